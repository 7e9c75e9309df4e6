"""The Occultist's gear."""

import numpy as np

from effects.fields import curve
from interface.items.armour import TORSO
from interface.items.parts import (
    BLACK,
    BLUE,
    BRASS,
    CRIMSON,
    DULL,
    GEM,
    GILT,
    HIDE,
    IVORY,
    SILVER,
    band,
    face_on,
    grip,
    hoop,
    skull,
    studs,
    upright,
)
from studio.colour import rgb
from studio.materials import BONE, CLOTH, GOLD, LEATHER, STEEL, WOOD
from studio.mesh import Mesh

GRAVE_LIGHT = rgb("30e0a0")


def _shaft(mesh: Mesh, top: float) -> None:
    path = curve((0, 0), (0.05, top / 3), (-0.05, top * 2 / 3), (0, top))
    mesh.tube(upright(path), np.linspace(0.022, 0.034, 12), HIDE * 1.3, WOOD, roughness=0.12)
    grip(mesh, top * 0.42, top * 0.62, 0.034)
    studs(mesh, [(0, 0, 0)], 0.034, BRASS)


def staff(mesh: Mesh) -> None:
    _shaft(mesh, 0.74)
    for side, top in ((-1, 1.04), (1, 0.97)):
        prong = curve((0, 0.72), (side * 0.24, 0.84), (side * 0.04, top), steps=8)
        mesh.tube(upright(prong), np.linspace(0.036, 0.008, 8), HIDE * 1.3, WOOD)
    mesh.blob((0, -0.01, 0.87), (0.075, 0.07, 0.095), CRIMSON * 1.5, GEM, detail=1, smooth=False)
    band(mesh, 0.7, (0.04, 0.04), 0.016, GILT)


def skull_staff(mesh: Mesh) -> None:
    _shaft(mesh, 0.76)
    with mesh.at((0, -0.02, 0.84), scale=0.135):
        skull(mesh, GRAVE_LIGHT)
    for side in (-1, 1):
        horn = curve((side * 0.07, 0.9), (side * 0.24, 0.92), (side * 0.13, 1.07), steps=6)
        mesh.tube(upright(horn), np.linspace(0.034, 0.003, 6), GILT, GOLD)


def scythe(mesh: Mesh) -> None:
    _shaft(mesh, 1)
    back = curve((0, 1), (-0.36, 1.04), (-0.56, 0.66))
    edge = curve((0, 0.85), (-0.3, 0.9), (-0.56, 0.66))
    ridge = upright(back * 0.6 + edge * 0.4, -0.02)
    mesh.surface([upright(back), ridge], DULL, STEEL)
    mesh.surface([ridge, upright(edge)], SILVER * 1.4, STEEL)
    mesh.lathe([(0.83, 0.045), (1.01, 0.045)], BRASS, GOLD)
    mesh.blob((0, -0.04, 0.92), 0.035, CRIMSON, GEM)


def _book(mesh: Mesh, cover: np.ndarray) -> None:
    mesh.box((0.01, 0, 0.5), (0.7, 0.17, 0.9), IVORY, BONE)
    for y in (-0.1, 0.1):
        mesh.box((0, y, 0.5), (0.76, 0.04, 0.96), cover, LEATHER)
    with mesh.at((-0.37, 0, 0)):
        mesh.lathe([(0.02, 0.06, 0.125), (0.98, 0.06, 0.125)], cover, LEATHER)
        for z in (0.2, 0.5, 0.8):
            band(mesh, z, (0.06, 0.125), 0.02, GILT)
    for x in (-0.25, 0.31):
        for z in (0.1, 0.9):
            mesh.blob((x, -0.12, z), (0.08, 0.025, 0.08), GILT, GOLD, roundness=0.5)
    mesh.box((0.35, 0, 0.5), (0.12, 0.27, 0.12), GILT, GOLD)


def tome(mesh: Mesh) -> None:
    _book(mesh, BLUE)
    hoop(mesh, face_on(0.19, centre=(0.02, -0.125, 0.5)), 0.025, GILT, GOLD)
    mesh.blob((0.02, -0.12, 0.5), (0.1, 0.06, 0.1), CRIMSON, GEM)


def grimoire(mesh: Mesh) -> None:
    _book(mesh, CRIMSON * 0.6)
    with mesh.at((0.02, -0.12, 0.5), scale=(0.25, 0.12, 0.25)):
        skull(mesh, GRAVE_LIGHT)


def bone_mask(mesh: Mesh) -> None:
    with mesh.at((0, 0, 0.38), scale=0.42):
        skull(mesh, CRIMSON * 2)
    for side in (-1, 1):
        horn = curve((side * 0.24, 0.64), (side * 0.62, 0.72), (side * 0.34, 1.08), steps=8)
        mesh.tube(upright(horn), np.linspace(0.09, 0.005, 8), DULL * 0.5, BONE)
    band(mesh, 0.62, (0.31, 0.29), 0.03, GILT)


def _gown(mesh: Mesh, cloth: np.ndarray, trim: np.ndarray) -> None:
    mesh.lathe(
        [(z * 0.6 + 0.45, x * 0.7, y * 0.7) for z, x, y in TORSO[1:]], cloth, CLOTH, sides=20
    )
    turns = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    skirt = [
        np.column_stack([np.cos(turns) * folded, np.sin(turns) * folded * 0.65, np.full(48, z)])
        for z, width, depth in ((0, 0.32, 0.025), (0.35, 0.24, 0.015), (0.63, 0.17, 0))
        for folded in [width + depth * np.sin(turns * 12)]
    ]
    mesh.surface(skirt, cloth, CLOTH, closed=True)
    hoop(mesh, skirt[0], 0.018, trim, CLOTH)
    band(mesh, 0.62, (0.18, 0.12), 0.025, trim)
    mesh.blob((0, -0.01, 1.01), (0.09, 0.07, 0.015), BLACK)
    for side in (-1, 1):
        with mesh.at((side * 0.18, 0, 0.93), (0, side * 152, 0)):
            mesh.lathe([(0, 0.06), (0.25, 0.075), (0.45, 0.11)], cloth, CLOTH)
            band(mesh, 0.45, (0.11, 0.11), 0.016, trim)


def robe(mesh: Mesh) -> None:
    _gown(mesh, rgb("6c6070"), HIDE)


def mantle(mesh: Mesh) -> None:
    _gown(mesh, BLUE, GILT)
    mesh.lathe([(0.8, 0.31, 0.18), (0.96, 0.25, 0.14), (1.03, 0.1, 0.08)], CRIMSON, CLOTH, sides=20)
    band(mesh, 0.8, (0.31, 0.18), 0.014, GILT)
    studs(mesh, [(0, -0.17, 0.9)], 0.045)


def shroud(mesh: Mesh) -> None:
    _gown(mesh, BLUE * 0.3, SILVER)
    mesh.beam((0, -0.16, 0.68), (0, -0.13, 0.97), 0.035, IVORY, BONE)
    for side in (-1, 1):
        for z in (0.74, 0.82, 0.9):
            rib = [(0, -0.16, z), (side * 0.11, -0.145, z - 0.03), (side * 0.2, -0.07, z)]
            mesh.tube(rib, 0.018, IVORY, BONE)
        with mesh.at((side * 0.26, -0.03, 0.98), scale=0.11):
            skull(mesh)
