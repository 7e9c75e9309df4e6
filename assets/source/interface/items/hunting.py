"""The Huntress's gear."""

import numpy as np

from effects.fields import curve
from interface.items.armour import TORSO, pauldrons, torso
from interface.items.parts import (
    BLACK,
    BRASS,
    CRIMSON,
    DARK_HIDE,
    GEM,
    GILT,
    HIDE,
    IVORY,
    SILVER,
    WOOL,
    band,
    face_on,
    hoop,
    studs,
    upright,
)
from studio.materials import BONE, CLOTH, GOLD, LEATHER, STEEL, WOOD
from studio.mesh import Mesh
from studio.solids import circle
from studio.view import Floats


def _strung(mesh: Mesh, limb: Floats, thickness: float) -> None:
    """A bow from the outline of one limb, which starts at the grip."""
    for side in (-1, 1):
        path = upright(limb * (1, side) + (0, 0.5))
        mesh.tube(path, np.linspace(thickness, 0.014, len(limb)), HIDE * 1.7, WOOD)
        studs(mesh, path[-1:], 0.026)
    x, z = limb[-1]
    mesh.beam((x, 0, 0.5 - z), (x, 0, 0.5 + z), 0.012, IVORY)
    with mesh.at((limb[0, 0], 0, 0)):
        mesh.lathe([(0.42, thickness * 1.25), (0.58, thickness * 1.25)], DARK_HIDE, LEATHER)
        for height in (0.42, 0.58):
            band(mesh, height, (thickness * 1.2, thickness * 1.2), 0.012, GILT)


def bow(mesh: Mesh) -> None:
    _strung(mesh, curve((-0.15, 0), (-0.15, 0.28), (0.08, 0.5)), 0.034)


def warbow(mesh: Mesh) -> None:
    limb = curve((-0.11, 0), (-0.12, 0.1), (-0.3, 0.26), (0.14, 0.36), (0.07, 0.52), steps=16)
    _strung(mesh, limb, 0.042)
    mesh.blob((-0.11, -0.045, 0.5), 0.036, CRIMSON, GEM)
    for side in (-1, 1):
        spur = curve(
            (-0.14, 0.5 + side * 0.13),
            (-0.22, 0.5 + side * 0.2),
            (-0.21, 0.5 + side * 0.33),
            steps=5,
        )
        mesh.tube(upright(spur, -0.01), np.linspace(0.04, 0.003, 5), GILT, GOLD)


def quiver(mesh: Mesh) -> None:
    mesh.lathe([(0, 0.06), (0.04, 0.1), (0.66, 0.135)], HIDE, LEATHER, sides=16)
    for z, radius in ((0.06, 0.1), (0.5, 0.125), (0.66, 0.135)):
        band(mesh, z, (radius, radius), 0.022, GILT)
    mesh.tube(upright(curve((0.1, 0.1), (0.38, 0.3), (0.12, 0.55))), 0.022, DARK_HIDE, LEATHER)
    for x, y, top in ((-0.1, 0, 0.95), (0, 0.04, 1.04), (0.1, 0, 0.97), (0, -0.07, 0.9)):
        mesh.beam((x / 2, y, 0.6), (x, y, top), 0.018, IVORY)
        with mesh.at((x, y, top)):
            vanes = [(-0.17, 0.005, 0.005), (-0.11, 0.05, 0.015), (0, 0.05, 0.015)]
            mesh.lathe(vanes, CRIMSON * 1.6, CLOTH, sides=4, smooth=False)


def hood(mesh: Mesh) -> None:
    cape = mesh.lathe(
        [(0, 0.46, 0.3), (0.14, 0.38, 0.27), (0.27, 0.22, 0.2)], WOOL, CLOTH, sides=28
    )
    cape.points = (
        cape.points + mesh.dice.many.uniform(-1, 1, cape.points.shape) * np.ptp(cape.points) / 90
    )
    head = [
        (0.22, 0.22, 0.2),
        (0.4, 0.31, 0.27),
        (0.6, 0.3, 0.28),
        (0.78, 0.2, 0.22),
        (0.95, 0.01, 0.02, 0.06),
    ]
    mesh.lathe(head, WOOL, CLOTH, sides=20)
    mesh.blob((0, -0.21, 0.5), (0.19, 0.09, 0.22), BLACK * 0.3)
    hoop(mesh, face_on(1) * (0.2, 1, 0.24) + (0, -0.26, 0.5), 0.035, WOOL * 1.7, CLOTH)
    mesh.blob((0, -0.28, 0.2), (0.07, 0.03, 0.07), GILT, GOLD)


def antler_helm(mesh: Mesh) -> None:
    with mesh.at(scale=0.8):
        hood(mesh)
        mesh.tube([(-0.27, -0.16, 0.66), (0, -0.31, 0.7), (0.27, -0.16, 0.66)], 0.045, GILT, GOLD)
    for side in (-1, 1):
        beam = curve((side * 0.17, 0.58), (side * 0.55, 0.7), (side * 0.42, 1.15), steps=8)
        mesh.tube(upright(beam, -0.05), np.linspace(0.045, 0.01, 8), IVORY, BONE)
        for (x, z), lean in zip(beam[[2, 3, 5]], (-0.08, 0.18, -0.17), strict=True):
            tine = [(x, z), (x + side * lean * 0.7, z + 0.08), (x + side * lean, z + 0.2)]
            mesh.tube(upright(tine, -0.05), (0.03, 0.022, 0.004), IVORY, BONE)


def _rows(step: float, count: int) -> list[Floats]:
    """Staggered places all over the torso, but for its belt."""
    heights, widths, depths = np.transpose(TORSO)
    return [
        around * (np.interp(z, heights, widths), np.interp(z, heights, depths), 0) + (0, 0, z)
        for row, z in enumerate(np.arange(0.04, 0.88, step))
        for around in circle(2 * count)[row % 2 :: 2]
        if not 0.22 < z < 0.37
    ]


def studded_coat(mesh: Mesh) -> None:
    torso(mesh, WOOL, LEATHER, DARK_HIDE)
    pauldrons(mesh, HIDE, LEATHER, BRASS)
    studs(mesh, _rows(0.1, 12), 0.022, SILVER)
    band(mesh, 0.93, (0.14, 0.11), 0.035, HIDE)


def scale_coat(mesh: Mesh) -> None:
    torso(mesh, WOOL * 0.3, LEATHER, DARK_HIDE)
    pauldrons(mesh, WOOL * 1.3, STEEL, GILT)
    for place in _rows(0.075, 16):
        mesh.blob(
            place, (0.05, 0.028, 0.065), WOOL * mesh.dice.uniform(1.2, 2.2), STEEL, (-20, 0, 0), 1.3
        )
    band(mesh, 0.93, (0.15, 0.12), 0.04, GILT)
