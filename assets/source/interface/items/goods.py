"""Gold, potions, jewellery and the things that quests ask for."""

from itertools import pairwise

import numpy as np

from effects.fields import curve
from interface.items.parts import (
    BLACK,
    BRASS,
    CRIMSON,
    DARK_HIDE,
    EMERALD,
    GEM,
    GILT,
    SHINING,
    SILVER,
    band,
    face_on,
    hoop,
    skull,
    studs,
    upright,
)
from studio.colour import Colour, mix, rgb
from studio.materials import BONE, CLOTH, GLOSS, GOLD, IRON, LEAF, LEATHER, WOOD, Material
from studio.mesh import Mesh
from studio.solids import circle


def gold(mesh: Mesh) -> None:
    dice = mesh.dice
    coin = [(0, 0.125), (0.035, 0.125), (0.035, 0.1), (0.025, 0.09)]
    for x, y, count in ((-0.16, 0.16, 9), (0.14, 0.2, 12), (0.3, -0.02, 5)):
        for level in range(count):
            with mesh.at((x + dice.spread(0.015), y + dice.spread(0.015), level * 0.045)):
                mesh.lathe(coin, dice.vary(GILT), GOLD, smooth=False)
    for index in range(20):
        out = 0.1 * index**0.5
        place = (out * np.cos(index * 2.4), out * 0.7 * np.sin(index * 2.4) - 0.12, 0.22 - out / 2)
        with mesh.at(place, (dice.uniform(0, 35), dice.spread(25), 0)):
            mesh.lathe(coin, dice.vary(GILT), GOLD, smooth=False)


def _flask(mesh: Mesh, body: list[tuple[float, float]], dark: Colour, bright: Colour) -> None:
    liquid = mesh.lathe(body, dark, GEM, sides=24)
    liquid.colours = mix(bright, dark, liquid.points[:, 2] / liquid.points[:, 2].max())
    mesh.lathe([body[-1], (0.68, 0.1), (0.84, 0.09), (0.86, 0.13)], rgb("9cb4bc"), GLOSS, sides=16)
    mesh.lathe([(0.86, 0.08), (1, 0.1)], rgb("a87c48"), WOOD)
    band(mesh, 0.72, (0.1, 0.1), 0.028, GILT)


def health_potion(mesh: Mesh) -> None:
    angles = np.linspace(-1.1, 0.85, 10)
    body = [(0.32 + 0.36 * np.sin(a), 0.37 * np.cos(a)) for a in angles]
    _flask(mesh, body, rgb("400408"), rgb("d8180c"))


def mana_potion(mesh: Mesh) -> None:
    body = [(0, 0.3), (0.04, 0.36), (0.12, 0.37), (0.3, 0.29), (0.45, 0.215), (0.58, 0.15)]
    _flask(mesh, body, rgb("080e50"), rgb("1c54e0"))


def town_scroll(mesh: Mesh) -> None:
    paper = rgb("e0cc9c")
    mesh.lathe([(0.08, 0.13), (0.5, 0.105), (0.92, 0.13)], paper, BONE, sides=16)
    flap = curve((0.02, -0.125), (0.14, -0.12), (0.2, 0), (0.26, -0.08), steps=6)
    mesh.surface([[(x, y, z) for x, y in flap] for z in (0.1, 0.9)], paper * 0.75, BONE)
    mesh.lathe([(0, 0.035), (1, 0.035)], DARK_HIDE, WOOD)
    studs(mesh, [(0, 0, 0), (0, 0, 1)], 0.055)
    ribbon = rgb("2c58c8")
    mesh.lathe([(0.44, 0.135), (0.56, 0.135)], ribbon, CLOTH, sides=16)
    for z in (0.36, 0.58):
        mesh.beam((0, -0.15, 0.5), (0.32, -0.13, z), 0.03, ribbon, CLOTH, depth=0.08)
    mesh.blob((0, -0.15, 0.5), (0.085, 0.03, 0.085), GILT, GOLD)


def ring(mesh: Mesh) -> None:
    for y in (-0.04, 0.04):
        hoop(mesh, face_on(0.33, centre=(0, y, 0.35)), 0.055, GILT, GOLD)
    mesh.lathe([(0.66, 0.1), (0.78, 0.2)], GILT, GOLD, sides=8, smooth=False)
    mesh.lathe([(0.78, 0.17), (0.85, 0.2), (0.97, 0.1)], CRIMSON, GEM, sides=8, smooth=False)
    studs(mesh, [(side * 0.21, 0, 0.68) for side in (-1, 1)], 0.075)


def amulet(mesh: Mesh) -> None:
    chain = curve((0, 0.5), (-0.95, 1.12), (0.95, 1.12), (0, 0.5), steps=34)
    studs(mesh, upright(chain), 0.028)
    with mesh.at((0, 0, 0.27)):
        hoop(mesh, face_on(0.17), 0.04, GILT, GOLD)
        for ray in face_on(1, 8):
            mesh.tube([ray * 0.17, ray * 0.31], (0.06, 0.005), GILT, GOLD)
        mesh.blob((0, 0, 0), (0.15, 0.1, 0.15), EMERALD, GEM, smooth=False)


def crypt_key(mesh: Mesh) -> None:
    bronze = rgb("98a078")
    mesh.lathe([(0, 0.035), (0.6, 0.035)], bronze, GOLD)
    for z in (0.02, 0.5, 0.57):
        band(mesh, z, (0.04, 0.04), 0.022, BRASS)
    for z, length in ((0.07, 0.2), (0.14, 0.11), (0.21, 0.2)):
        mesh.box((length / 2, 0, z), (length, 0.04, 0.065), bronze, GOLD)
    with mesh.at((0, 0, 0.8)):
        hoop(mesh, face_on(0.2), 0.032, bronze, GOLD)
        mesh.blob((0, 0, 0.03), (0.135, 0.09, 0.125), rgb("ddd0b0"), BONE)
        mesh.box((0, -0.02, -0.1), (0.13, 0.09, 0.1), rgb("ddd0b0"), BONE)
        for side in (-1, 1):
            mesh.blob((side * 0.055, -0.07, 0), 0.04, BLACK)


def bell_tongue(mesh: Mesh) -> None:
    ball = [(0.27 + 0.16 * np.sin(a), 0.16 * np.cos(a)) for a in np.linspace(-1.2, 1.1, 8)]
    mesh.lathe([(0, 0.06), (0.1, 0.045), *ball, (0.5, 0.05), (0.82, 0.033)], BRASS, GOLD, sides=16)
    hoop(mesh, face_on(0.075, centre=(0, 0, 0.89)), 0.03, SILVER * 0.5, IRON)
    mesh.lathe([(0.68, 0.05), (0.78, 0.048)], DARK_HIDE, LEATHER)
    for z in (0.2, 0.34):
        band(mesh, z, (0.145, 0.145), 0.014, GILT)
    for around in np.arange(10) * np.pi / 5:
        place = (0.158 * np.cos(around), 0.158 * np.sin(around), 0.27)
        mesh.blob(place, (0.016, 0.016, 0.04), rgb("a0e8ff"), SHINING)


def _petal(mesh: Mesh, length: float, root: Colour, tip: Colour, material: Material) -> None:
    share = np.linspace(0, 1, 7)
    width = np.sin(share**1.2 * np.pi) * length * 0.26
    rows = [
        np.column_stack([side * width, -abs(side) * width * 0.5 - 0.1 * share, share * length])
        for side in (-1, 0, 1)
    ]
    mesh.surface(rows, mix(root, tip, share * 1.3), material)


def moonbloom(mesh: Mesh) -> None:
    green = rgb("3c7850")
    mesh.tube(upright(curve((-0.08, 0), (0.08, 0.3), (0, 0.66)), 0.04), 0.022, green, LEAF)
    for degrees in (-62, 55):
        with mesh.at((-0.04, 0.04, 0.08), (0, degrees, 0)):
            _petal(mesh, 0.42, green * 0.5, green * 1.5, LEAF)
    for index in range(12):
        inner = index % 2
        with mesh.at((0, -0.04 * inner, 0.68), (0, index * 30, 0)):
            _petal(mesh, 0.37 - 0.1 * inner, rgb("2848c0"), rgb("b8ccf0"), SHINING)
    mesh.blob((0, -0.08, 0.68), 0.055, rgb("fff0a0"), SHINING)


def talisman(mesh: Mesh) -> None:
    cord = curve((0, 0.6), (-0.85, 1.12), (0.85, 1.12), (0, 0.6), steps=24)
    mesh.tube(upright(cord), 0.024, SILVER, GOLD)
    mesh.lathe([(0.47, 0.13), (0.55, 0.1), (0.62, 0.03)], SILVER, GOLD, sides=6, smooth=False)
    mesh.lathe([(0, 0.002), (0.2, 0.17), (0.48, 0.12)], CRIMSON, GEM, sides=6, smooth=False)


def beads(mesh: Mesh) -> None:
    cord = curve((0, 0.45), (-0.95, 1.12), (0.95, 1.12), (0, 0.45), steps=18)
    for index, place in enumerate(upright(cord)):
        mesh.blob(place, 0.052, CRIMSON if index % 2 else BRASS, GEM)
    with mesh.at((0, -0.03, 0.25), scale=0.24):
        skull(mesh, CRIMSON)


def chipped_gem(mesh: Mesh) -> None:
    with mesh.at((0, 0, 0.4), (90, 25, 0)):
        _facets(mesh, [(-0.1, 0.15, 0.2), (0, 0.3, 0.42), (0.2, 0.12, 0.22)], 5)


def cut_gem(mesh: Mesh) -> None:
    with mesh.at((0, 0, 0.5), (90, 0, 0)):
        rings = [(-0.1, 0.2, 0.28), (0, 0.38, 0.5), (0.12, 0.3, 0.4), (0.2, 0.15, 0.2)]
        _facets(mesh, rings, 6)


def royal_gem(mesh: Mesh) -> None:
    with mesh.at((0, 0, 0.5), (90, 0, 0)):
        _facets(mesh, [(0, 0.45, 0.45), (0.13, 0.36, 0.36), (0.22, 0.18, 0.18)], 10)
    hoop(mesh, face_on(0.46, centre=(0, 0, 0.5)), 0.035, GILT, GOLD)
    studs(mesh, face_on(0.46, 5, (0, -0.04, 0.5)), 0.065)


def _facets(mesh: Mesh, rings: list[tuple[float, float, float]], sides: int) -> None:
    """Each facet has a shade of its own, which stands in for the light inside the stone."""
    rows = [circle(sides) * (width, height, 0) + (0, 0, z) for z, width, height in rings]
    for low, high in pairwise(rows):
        for one, other in pairwise([*range(sides), 0]):
            for corners in (
                [low[one], low[other], high[one]],
                [low[other], high[other], high[one]],
            ):
                mesh.polygons(corners, CRIMSON * mesh.dice.uniform(0.35, 1.15) ** 2, GEM)
    mesh.polygons(rows[-1], CRIMSON * 1.3, GEM)
