"""Weapons and shields."""

import numpy as np

from effects.fields import curve
from interface.items.parts import (
    BLUE,
    BRASS,
    CRIMSON,
    DULL,
    GEM,
    GILT,
    HIDE,
    SILVER,
    face_on,
    grip,
    hoop,
    studs,
    upright,
)
from studio.colour import rgb
from studio.materials import GOLD, IRON, PLASTER, STEEL, WOOD
from studio.mesh import Mesh


def _blade(mesh: Mesh, widths: list[tuple[float, float]]) -> None:
    rings = [(z, half, half * 0.3) for z, half in widths]
    mesh.lathe(rings, SILVER, STEEL, sides=4, smooth=False)


def dagger(mesh: Mesh) -> None:
    _blade(mesh, [(0.36, 0.07), (0.55, 0.095), (0.78, 0.065), (1, 0.002)])
    guard = curve((-0.17, 0.42), (-0.14, 0.32), (0.14, 0.38), (0.17, 0.28))
    mesh.tube(upright(guard), 0.03, BRASS, GOLD)
    grip(mesh, 0.08, 0.34, 0.04)
    mesh.blob((0, 0, 0.05), 0.06, BRASS, GOLD)


def sword(mesh: Mesh) -> None:
    _blade(mesh, [(0.24, 0.058), (0.88, 0.048), (1, 0.002)])
    guard = curve((-0.16, 0.28), (0, 0.19), (0.16, 0.28), steps=7)
    mesh.tube(upright(guard), (0.026, 0.016, 0.022, 0.034, 0.022, 0.016, 0.026), GILT, GOLD)
    mesh.blob((0, -0.03, 0.235), 0.024, CRIMSON, GEM)
    grip(mesh, 0.06, 0.22, 0.022)
    mesh.blob((0, 0, 0.04), (0.042, 0.025, 0.042), GILT, GOLD)


def axe(mesh: Mesh) -> None:
    mesh.lathe([(0, 0.038), (0.04, 0.028), (0.95, 0.028)], HIDE, WOOD)
    grip(mesh, 0.06, 0.3, 0.03)
    edge = curve((-0.24, 1.0), (-0.42, 0.78), (-0.26, 0.5))
    waist = curve((-0.13, 0.88), (-0.2, 0.78), (-0.14, 0.68))
    eye = curve((0, 0.87), (0, 0.72))
    for side in (-1, 1):
        cheek = upright(edge * 0.72 + waist * 0.28, side * 0.022)
        mesh.surface([upright(eye, side * 0.04), upright(waist, side * 0.03), cheek], DULL, STEEL)
        mesh.surface([cheek, upright(edge)], SILVER * 1.3, STEEL)
    mesh.lathe([(0.7, 0.047), (0.89, 0.047)], BRASS, GOLD)
    mesh.tube([(0.03, 0, 0.8), (0.12, 0, 0.8), (0.21, 0, 0.75)], (0.05, 0.035, 0.002), DULL, STEEL)


def mace(mesh: Mesh) -> None:
    mesh.lathe([(0.03, 0.028), (0.9, 0.028), (0.92, 0.045), (1.02, 0.002)], DULL, STEEL)
    grip(mesh, 0.07, 0.33, 0.034)
    studs(mesh, [(0, 0, 0.04), (0, 0, 0.35), (0, 0, 0.58)], 0.052, BRASS)
    flange = [(0.6, 0.03), (0.68, 0.12), (0.74, 0.12), (0.8, 0.2), (0.86, 0.12), (0.93, 0.03)]
    for degrees in (0, 45, 90, 135):
        with mesh.at(turn=(0, 0, degrees + 12)):
            mesh.lathe([(z, r, 0.035) for z, r in flange], SILVER, STEEL, sides=4, smooth=False)


def buckler(mesh: Mesh) -> None:
    for left in np.arange(-0.5, 0.49, 0.2):
        x = np.linspace(left + 0.008, left + 0.192, 6)
        half = np.sqrt(0.25 - x**2)
        rows = [upright(np.column_stack([x, side * half])) for side in (-1, 1)]
        mesh.surface(rows, mesh.dice.vary(rgb("8c6238")), WOOD)
    mesh.polygons(face_on(0.5, centre=(0, 0.02, 0)), DULL * 0.1)
    hoop(mesh, face_on(0.5), 0.04, DULL, STEEL)
    hoop(mesh, face_on(0.2), 0.03, BRASS, GOLD)
    mesh.blob((0, 0, 0), (0.18, 0.14, 0.18), SILVER, STEEL, detail=3)
    studs(mesh, face_on(0.39, 10), 0.03, SILVER)


def kite_shield(mesh: Mesh) -> None:
    half = np.vstack([curve((0.01, 1), (0.18, 0.93), (0.36, 0.93), steps=5)[:-1], _kite_side()])
    outline = np.vstack([half, half[::-1] * (-1, 1)])
    heart = np.array([0, 0.6])
    rows = [
        upright(heart + (outline - heart) * share, -0.09 * (1 - share**2))
        for share in (1, 0.7, 0.4, 0.01)
    ]
    mesh.surface(rows, BLUE, PLASTER, closed=True)
    hoop(mesh, rows[0], 0.028, SILVER, STEEL)
    for arm in ((0, 0.9), (0, 0.14), (-0.27, 0.62), (0.27, 0.62)):
        mesh.beam((0, -0.095, 0.62), (arm[0], -0.05, arm[1]), 0.075, GILT, IRON)
    mesh.blob((0, -0.12, 0.62), 0.065, CRIMSON, GEM)


def _kite_side() -> np.ndarray:
    return curve((0.36, 0.93), (0.4, 0.4), (0.2, 0.16), (0.01, 0))


def greatblade(mesh: Mesh) -> None:
    _blade(
        mesh, [(0.29, 0.05), (0.38, 0.05), (0.4, 0.105), (0.44, 0.075), (0.88, 0.08), (1, 0.002)]
    )
    guard = curve((-0.21, 0.22), (0, 0.34), (0.21, 0.22), steps=7)
    mesh.tube(upright(guard), (0.006, 0.022, 0.028, 0.036, 0.028, 0.022, 0.006), GILT, GOLD)
    mesh.beam((0, -0.02, 0.45), (0, -0.022, 0.8), 0.016, CRIMSON, GEM)
    grip(mesh, 0.05, 0.27, 0.022)
    mesh.blob((0, 0, 0.03), 0.04, CRIMSON, GEM)


def war_axe(mesh: Mesh) -> None:
    for degrees in (0, 180):
        with mesh.at(turn=(0, 0, degrees), scale=(0.85, 1 - degrees / 9000, 1)):
            axe(mesh)


def morning_star(mesh: Mesh) -> None:
    mesh.lathe([(0.03, 0.028), (0.7, 0.028)], DULL, STEEL)
    grip(mesh, 0.07, 0.33, 0.034)
    studs(mesh, [(0, 0, 0.04), (0, 0, 0.35), (0, 0, 0.6)], 0.052)
    with mesh.at((0, 0, 0.77)):
        mesh.blob((0, 0, 0), 0.14, SILVER, STEEL, detail=3)
        for ray in [*face_on(1, 8), *face_on(0.65, 4, (0, -0.76, 0))]:
            mesh.tube([ray * 0.12, ray * 0.25], (0.045, 0.002), GILT, GOLD)


def tower_shield(mesh: Mesh) -> None:
    across = np.linspace(-0.32, 0.32, 9)
    rows = [
        [(x, x * x - 0.1, z + bow * (0.1 - x * x)) for x in across]
        for z, bow in ((0.1, -1), (0.9, 1))
    ]
    mesh.surface(rows, CRIMSON, PLASTER)
    hoop(mesh, np.array(rows[0] + rows[1][::-1]), 0.032, SILVER, STEEL)
    for ray in face_on(1, 8):
        middle = np.array([0, -0.11, 0.5])
        mesh.tube(
            [middle, middle + ray * (0.24, 1, 0.36) + (0, 0.02, 0)], (0.06, 0.004), GILT, GOLD
        )
    mesh.blob((0, -0.13, 0.5), (0.11, 0.08, 0.11), SILVER, STEEL, detail=3)
