"""Measures, colours and small shapes that the crypt's models share. Their front faces -y."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from studio.colour import Colour, mix, rgb
from studio.dice import noise
from studio.materials import BONE, STONE, Material
from studio.mesh import Mesh, Piece, Turn

# The side of one square of the floor plan. Stood on its corner, it is exactly as wide as a tile.
BAY = 2 * math.sqrt(2)

GREY = rgb("7c776f")
PALE = rgb("9c968a")
SLATE = rgb("4c4c54")
DAMP = rgb("39422c")
IVORY = rgb("c4b694")
RUST = rgb("453a34")
OAK = rgb("5c4028")
BRONZE = rgb("a88444")
BLOOD = rgb("6c1618")
# For cloth on the floor, where red would hide the marks of danger.
WOAD = rgb("1c3462")
BLACK = rgb("0a0908")

WARM = "ffa858"
GHOSTLY = "58f0c0"
FIRE = (rgb("ffc848"), rgb("c83808"))
GHOST_FIRE = (rgb("88f0c0"), rgb("047058"))
FLAME = Material(specular=0, glow=1)


def weather(piece: Piece) -> None:
    """Stains stone with damp near the floor."""
    damp = (0.55 - piece.points[:, 2]) * 0.8 + noise(piece.points, 1.6) * 0.9
    piece.colours = mix(piece.colours, DAMP * 0.8, damp * 0.8)


def dim(mesh: Mesh, heights: Sequence[float], shades: Sequence[float]) -> None:
    """Darkens what has been built so far, so that it melts into the blackness round the rooms."""
    for piece in mesh.pieces:
        piece.colours = piece.colours * np.interp(piece.points[:, 2:], heights, shades)


def block(
    mesh: Mesh, centre: ArrayLike, size: ArrayLike, colour: Colour = GREY, turn: Turn = (0, 0, 0)
) -> None:
    """A dressed stone with worn edges."""
    shade = mesh.dice.vary(colour, 0.3, 0.07)
    radii = np.asarray(size) * 0.53
    weather(mesh.blob(centre, radii, shade, STONE, turn, roundness=0.17, lumps=0.05, detail=3))


def rock(mesh: Mesh, centre: ArrayLike, radius: float, colour: Colour = GREY) -> None:
    """A broken piece of masonry."""
    dice = mesh.dice
    radii = radius * dice.many.uniform(0.55, 1.1, 3)
    turn = (dice.spread(40), dice.spread(40), dice.spread(180))
    mesh.blob(centre, radii, dice.vary(colour, 0.35), STONE, turn, 0.55, lumps=0.35, smooth=False)


def skull(mesh: Mesh, place: ArrayLike, turn: Turn, scale: float = 1, tone: Colour = IVORY) -> None:
    colour = mesh.dice.vary(tone)
    with mesh.at(place, turn, scale):
        mesh.blob((0, 0.01, 0.03), (0.1, 0.115, 0.095), colour, BONE)
        mesh.blob((0, -0.05, -0.06), (0.062, 0.06, 0.06), colour, BONE, roundness=0.6)
        mesh.blob((0, -0.107, -0.035), (0.013, 0.012, 0.02), BLACK, detail=1)
        for side in (-1, 1):
            mesh.blob((side * 0.043, -0.085, 0.015), 0.031, BLACK, detail=1)


def bone(mesh: Mesh, centre: ArrayLike, turn: Turn, length: float = 0.42) -> None:
    colour = mesh.dice.vary(IVORY * 0.85)
    with mesh.at(centre, turn):
        path = np.outer((-0.5, -0.38, 0.38, 0.5), (length, 0, 0))
        mesh.tube(path, (0.036, 0.018, 0.018, 0.036), colour, BONE, sides=5)
