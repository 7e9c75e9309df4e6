"""Colours and shapes that several items share."""

import numpy as np
from numpy.typing import ArrayLike

from studio.colour import Colour, rgb
from studio.materials import GOLD, LEATHER, Material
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

GEM = Material(roughness=0.15, specular=0.5, glow=0.15)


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
