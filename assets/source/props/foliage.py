"""Leaves and blades of grass, thousands at a time."""

import numpy as np
from numpy.typing import ArrayLike

from studio.colour import Colour, mix
from studio.dice import unit
from studio.materials import LEAF, PLAIN
from studio.mesh import Mesh
from studio.view import Floats

UP = np.array([0.0, 0.0, 1.0])
GOLDEN_TURN = 2.39996


def headings(angles: ArrayLike) -> Floats:
    """Level unit vectors at these angles, in radians."""
    array = np.asarray(angles, dtype=float)
    return np.stack([np.cos(array), np.sin(array), np.zeros_like(array)], axis=-1)


def tufts(
    mesh: Mesh,
    roots: Floats,
    heights: ArrayLike,
    colours: Floats,
    twists: Floats,
    blades: int = 6,
    width: float = 0.011,
    lean: float = 0.75,
) -> None:
    """Tufts of grass. Their only chance is `twists`, from 0 to 1, so that they can be tiled."""
    for blade in range(blades):
        outward = headings(twists * np.pi * 2 + blade * GOLDEN_TURN)
        luck = (twists * 37.1 + blade * 0.618) % 1
        height = (np.asarray(heights) * (0.65 + 0.5 * luck))[:, None]
        bend = lean * (0.35 + (twists * 91.7 + blade * 0.41) % 1)[:, None]
        side = np.cross(UP, outward) * width
        root = roots + outward * 0.025 * luck[:, None]
        knee = root + height * (outward * bend * 0.3 + UP * 0.68)
        tip = root + height * (outward * bend + UP)
        shades = np.array([0.55, 0.55, 1.1, 1.65, 1.1])[:, None]
        outline = np.stack([root - side, root + side, knee + side, tip, knee - side], axis=1)
        mesh.polygons(outline, np.reshape(colours, (-1, 1, 3)) * shades, PLAIN)


def leaves(
    mesh: Mesh, centres: Floats, normals: Floats, along: Floats, sizes: ArrayLike, colours: Floats
) -> None:
    """Diamond leaves that face along `normals` and point roughly `along`."""
    across = unit(np.cross(normals, along))
    size = np.reshape(sizes, (-1, 1))
    length, width = np.cross(across, unit(normals)) * size, across * size * 0.58
    outline = np.stack([centres - length, centres - width, centres + length, centres + width], 1)
    mesh.polygons(outline, np.reshape(colours, (-1, 1, 3)), LEAF)


def clump(
    mesh: Mesh,
    centre: ArrayLike,
    radius: float,
    count: int,
    shades: tuple[Colour, Colour],
    size: float = 0.06,
    squash: float = 0.65,
) -> None:
    """A dome of leaves, dark inside and below, light on top."""
    dice = mesh.dice
    outward = dice.directions(count)
    outward[: count * 4 // 5, 2] = np.abs(outward[: count * 4 // 5, 2])
    depth = np.sqrt(dice.many.uniform(0.25, 1, count))
    centres = np.asarray(centre) + outward * (1, 1, squash) * radius * depth[:, None]
    normals = unit(outward + UP * 0.7 + dice.directions(count) * 0.55)
    colours = mix(*shades, depth * (outward[:, 2] * 0.7 + 0.35)) * dice.vary(np.ones(3), 0.2, 0.12)
    colours *= dice.many.uniform(0.8, 1.2, (count, 1))
    sizes = size * dice.many.uniform(0.7, 1.3, count)
    leaves(mesh, centres, normals, dice.directions(count), sizes, colours)


def fallen_leaves(mesh: Mesh, places: Floats, traits: Floats, colours: Floats) -> None:
    """Leaves lying on the ground, each shaped by four traits from 0 to 1."""
    normals = UP + headings(traits[:, 0] * 6.28) * 0.5
    lifted = places + UP * (0.015 + 0.03 * traits[:, 1:2])
    leaves(
        mesh, lifted, normals, headings(traits[:, 2] * 6.28), 0.035 + 0.03 * traits[:, 3], colours
    )
