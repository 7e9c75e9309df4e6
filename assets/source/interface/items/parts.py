"""Colours and shapes that several items share."""

import numpy as np
from numpy.typing import ArrayLike

from studio.colour import Colour, rgb
from studio.materials import BONE, GOLD, LEATHER, Material
from studio.mesh import Mesh
from studio.solids import circle
from studio.view import Floats

SILVER = rgb("a4a8b2")
DULL = rgb("77787e")
GILT = rgb("dca640")
BRASS = rgb("b88440")
HIDE = rgb("714628")
DARK_HIDE = rgb("4c2e1c")
BLACK = rgb("0c0a0a")
CRIMSON = rgb("8c1014")
IVORY = rgb("ddd0b0")
WOOL = rgb("3c6034")
BLUE = rgb("28488c")
EMERALD = rgb("0c7848")

GEM = Material(roughness=0.15, specular=0.5, glow=0.15)
SHINING = Material(roughness=0.6, glow=0.35)


def upright(outline: ArrayLike, y: float = 0) -> Floats:
    """Points (x, z) as points on the upright plane at `y`."""
    return np.insert(np.asarray(outline, dtype=float), 1, y, axis=-1)


def hoop(mesh: Mesh, path: Floats, radius: float, colour: Colour, material: Material) -> None:
    """A tube round a closed path."""
    mesh.tube(np.vstack([path, path[:2]]), radius, colour, material)


def band(
    mesh: Mesh, z: float, radii: tuple[float, float], thickness: float, colour: Colour
) -> None:
    """A level hoop of metal."""
    hoop(mesh, circle(24) * (*radii, 0) + (0, 0, z), thickness, colour, GOLD)


def face_on(radius: float, sides: int = 24, centre: ArrayLike = (0, 0, 0)) -> Floats:
    """A circle that faces the viewer."""
    return upright(circle(sides)[:, :2] * radius) + np.asarray(centre)


def grip(mesh: Mesh, low: float, high: float, radius: float) -> None:
    """A handle wound with leather."""
    heights = np.linspace(low, high, 13)
    mesh.lathe([(z, radius * (1 + 0.22 * (i % 2))) for i, z in enumerate(heights)], HIDE, LEATHER)


def studs(mesh: Mesh, places: ArrayLike, radius: float, colour: Colour = GILT) -> None:
    for place in np.asarray(places):
        mesh.blob(place, radius, colour, GOLD)


def skull(mesh: Mesh, eyes: Colour = BLACK) -> None:
    """A skull about two metres tall, round the origin."""
    mesh.blob((0, 0, 0.25), (0.8, 0.75, 0.75), IVORY, BONE, detail=3)
    mesh.blob((0, -0.2, -0.25), (0.62, 0.5, 0.35), IVORY, BONE, roundness=0.7)
    for x in (-0.3, -0.1, 0.1, 0.3):
        mesh.blob((x, -0.58, -0.68), (0.085, 0.1, 0.2), IVORY, BONE, roundness=0.6)
    mesh.blob((0, -0.69, -0.26), (0.1, 0.06, 0.15), BLACK)
    for side in (-1, 1):
        mesh.blob((side * 0.32, -0.6, 0.1), (0.24, 0.14, 0.22), BLACK)
        mesh.blob((side * 0.32, -0.72, 0.1), 0.1, eyes, SHINING)
