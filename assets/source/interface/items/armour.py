"""Things to wear."""

import numpy as np

from effects.fields import curve
from interface.items.parts import (
    BLACK,
    BRASS,
    CRIMSON,
    DARK_HIDE,
    DULL,
    GEM,
    GILT,
    HIDE,
    IVORY,
    SILVER,
    band,
    studs,
    upright,
)
from studio.colour import Colour
from studio.materials import BONE, CLOTH, GOLD, LEATHER, STEEL, Material
from studio.mesh import Mesh
from studio.solids import circle

# Rings of (z, half width, half depth), from the hem to the neck.
TORSO = [
    (0, 0.33, 0.2),
    (0.28, 0.25, 0.16),
    (0.5, 0.29, 0.2),
    (0.7, 0.33, 0.21),
    (0.85, 0.3, 0.15),
    (0.93, 0.14, 0.11),
]


def dome(radius: float, height: float, base: float) -> list[tuple[float, float]]:
    return [
        (base + height * np.sin(angle), radius * np.cos(angle) + 0.002)
        for angle in np.linspace(0, np.pi / 2, 8)
    ]


def cap(mesh: Mesh) -> None:
    shell = dome(0.4, 0.5, 0.3)
    mesh.lathe(shell, HIDE, LEATHER, sides=24)
    for degrees in range(30, 390, 60):
        with mesh.at(turn=(0, 0, degrees)):
            mesh.tube([(r, 0, z) for z, r in shell], 0.025, DARK_HIDE, LEATHER)
    mesh.lathe([(0.22, 0.43), (0.36, 0.42)], DARK_HIDE, LEATHER, sides=24)
    studs(mesh, circle(14) * 0.425 + (0, 0, 0.29), 0.028, BRASS)
    studs(mesh, [(0, 0, 0.81)], 0.05, BRASS)
    for side in (-1, 1):
        mesh.blob((side * 0.38, 0, 0.12), (0.05, 0.2, 0.28), HIDE, LEATHER)


def helm(mesh: Mesh) -> None:
    shell = [(0, 0.37), (0.1, 0.34), *dome(0.36, 0.4, 0.55)]
    mesh.lathe(shell, SILVER, STEEL, sides=24)
    band(mesh, 0.01, (0.37, 0.37), 0.025, GILT)
    band(mesh, 0.6, (0.36, 0.36), 0.03, GILT)
    mesh.tube([(0, -r, z) for z, r in shell], 0.04, GILT, GOLD)
    sweep = np.radians(np.linspace(-150, -30, 12))
    slit = [[(0.365 * np.cos(a), 0.365 * np.sin(a), z) for a in sweep] for z in (0.45, 0.55)]
    mesh.surface(slit, BLACK)
    for angle in sweep[[2, 3, 4, 7, 8, 9]]:
        place = (0.335 * np.cos(angle), 0.335 * np.sin(angle), 0.25)
        mesh.blob(place, (0.018, 0.018, 0.09), BLACK)


def torso(mesh: Mesh, colour: Colour, material: Material, belt: Colour) -> None:
    mesh.lathe(TORSO, colour, material, sides=20)
    mesh.blob((0, -0.01, 0.93), (0.125, 0.1, 0.015), BLACK)
    mesh.lathe([(0.24, 0.285, 0.195), (0.33, 0.28, 0.195)], belt, LEATHER, sides=20)
    mesh.blob((0, -0.2, 0.285), (0.06, 0.02, 0.06), GILT, GOLD, roundness=0.4)


def pauldrons(mesh: Mesh, colour: Colour, material: Material, trim: Colour) -> None:
    for side in (-1, 1):
        for lame in range(3):
            place = (side * (0.42 - 0.045 * lame), 0, 0.62 + 0.09 * lame)
            with mesh.at(place, (0, side * 32, 0), 0.8 + 0.1 * lame):
                mesh.lathe(dome(0.17, 0.16, 0), colour, material)
                band(mesh, 0, (0.17, 0.17), 0.015, trim)


def leather_armour(mesh: Mesh) -> None:
    torso(mesh, HIDE, LEATHER, DARK_HIDE)
    pauldrons(mesh, HIDE * 0.6, LEATHER, DARK_HIDE)
    band(mesh, 0.93, (0.14, 0.11), 0.028, DARK_HIDE)
    for z in (0.42, 0.53, 0.64):
        for side in (-1, 1):
            mesh.beam((side * 0.06, -0.21, z), (-side * 0.06, -0.21, z + 0.1), 0.02, BRASS * 1.6)
        studs(mesh, [(side * 0.17, -0.175, z + 0.05) for side in (-1, 1)], 0.02, BRASS)
    for around in circle(14):
        mesh.beam(
            around * (0.28, 0.19, 0) + (0, 0, 0.24), around * (0.36, 0.23, 0), 0.03, DARK_HIDE
        )


def chain_mail(mesh: Mesh) -> None:
    torso(mesh, DULL * 0.15, CLOTH, HIDE)
    heights, widths, depths = np.transpose(TORSO)
    for row, z in enumerate(np.arange(0, 0.92, 0.042)):
        girth = np.array([np.interp(z, heights, widths), np.interp(z, heights, depths), 0])
        if not 0.23 < z < 0.34:
            studs(mesh, circle(60)[row % 2 :: 2] * girth + (0, 0, z), 0.022, SILVER)
    for side in (-1, 1):
        with mesh.at((side * 0.27, 0, 0.8), (0, side * 140, 0)):
            mesh.lathe([(0, 0.1), (0.36, 0.1)], DULL * 0.15)
            for row in range(9):
                studs(mesh, circle(24)[row % 2 :: 2] * 0.1 + (0, 0, row * 0.042), 0.022, SILVER)
    band(mesh, 0.93, (0.14, 0.11), 0.03, BRASS)


def plate_armour(mesh: Mesh) -> None:
    torso(mesh, SILVER, STEEL, CRIMSON)
    pauldrons(mesh, SILVER, STEEL, GILT)
    band(mesh, 0.94, (0.145, 0.115), 0.03, GILT)
    for z, width, depth in ((0, 0.335, 0.205), (0.12, 0.305, 0.19)):
        band(mesh, z, (width, depth), 0.018, GILT)
    mesh.tube([(0, -depth, z) for z, _, depth in TORSO[1:]], 0.02, GILT, GOLD)
    mesh.blob((0, -0.21, 0.66), (0.09, 0.04, 0.11), GILT, GOLD, roundness=1.8)


def boots(mesh: Mesh) -> None:
    for place in ((0.2, 0.2, 0.06), (-0.12, -0.16, 0)):
        with mesh.at(place, (0, 0, -58)):
            shaft = [(0.05, 0.12, 0.15), (0.3, 0.105, 0.12), (0.52, 0.14, 0.15), (0.7, 0.14, 0.15)]
            mesh.lathe(shaft, HIDE, LEATHER)
            mesh.lathe([(0.6, 0.17), (0.78, 0.185)], HIDE * 1.6, LEATHER)
            mesh.blob((0, 0, 0.78), (0.15, 0.15, 0.01), BLACK)
            mesh.blob((0, -0.17, 0.1), (0.125, 0.28, 0.11), HIDE, LEATHER, detail=3)
            mesh.blob((0, -0.15, 0.03), (0.135, 0.31, 0.035), DARK_HIDE * 0.6, roundness=0.7)
            mesh.lathe([(0.26, 0.125, 0.14), (0.33, 0.125, 0.14)], DARK_HIDE, LEATHER)
            studs(mesh, [(0.125, -0.03, 0.295)], 0.04)


def horned_helm(mesh: Mesh) -> None:
    helm(mesh)
    for side in (-1, 1):
        horn = curve((side * 0.3, 0.68), (side * 0.72, 0.66), (side * 0.52, 1.2), steps=8)
        mesh.tube(upright(horn), np.linspace(0.11, 0.005, 8), IVORY, BONE)


def crown(mesh: Mesh) -> None:
    mesh.lathe([(0, 0.42), (0.2, 0.44)], GILT, GOLD, sides=24, capped=False)
    for z in (0, 0.2):
        band(mesh, z, (0.44, 0.44), 0.025, GILT)
    for index, around in enumerate(circle(10)):
        foot, tip = around * 0.43, around * 0.5 + (0, 0, 0.62 - 0.17 * (index % 2))
        mesh.tube([around * 0.43 + (0, 0, 0.17), tip], (0.085, 0.005), GILT, GOLD)
        mesh.blob(foot * 1.04 + (0, 0, 0.1), 0.055, CRIMSON, GEM)


def greaves(mesh: Mesh) -> None:
    for place in ((0.2, 0.2, 0.06), (-0.12, -0.16, 0)):
        with mesh.at(place, (0, 0, -58)):
            shin = [(0.05, 0.12, 0.15), (0.25, 0.1, 0.115), (0.52, 0.14, 0.15), (0.72, 0.13, 0.14)]
            mesh.lathe(shin, SILVER, STEEL)
            mesh.blob((0, 0, 0.72), (0.12, 0.13, 0.01), BLACK)
            mesh.blob((0, -0.11, 0.7), (0.11, 0.08, 0.15), GILT, GOLD, roundness=1.4)
            for lame in range(4):
                size = (0.13 - 0.016 * lame, 0.13, 0.12 - 0.02 * lame)
                mesh.blob((0, -0.08 - 0.09 * lame, size[2]), size, SILVER, STEEL)
            band(mesh, 0.25, (0.11, 0.125), 0.022, GILT)
