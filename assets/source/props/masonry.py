"""Stonework. A wall runs along x and faces -y."""

import math
from collections.abc import Callable

from numpy.typing import ArrayLike

from props.palette import MORTAR, MOSS, STONE_GREY
from studio.colour import Colour, mix
from studio.materials import STONE
from studio.mesh import Mesh, Turn


def stone(
    mesh: Mesh,
    centre: ArrayLike,
    size: tuple[float, float, float],
    colour: Colour = STONE_GREY,
    moss: float = 0,
    turn: Turn = (0, 0, 0),
) -> None:
    """One roughly squared block."""
    shade = mix(mesh.dice.vary(colour, 0.38, 0.12), MOSS * 0.7, moss)
    radii = [side * 0.515 for side in size]
    mesh.blob(centre, radii, shade, STONE, turn, roundness=0.36, lumps=0.12)


def coursed(
    mesh: Mesh,
    length: float,
    bottom: float,
    top: float,
    gap: Callable[[float, float], bool] | None = None,
    thickness: float = 0.22,
    scale: float = 1,
    colour: Colour = STONE_GREY,
) -> None:
    """Courses of stones, mossy near the ground, left out wherever `gap(x, z)` holds."""
    dice = mesh.dice
    courses = max(1, round((top - bottom) / (0.23 * scale)))
    height = (top - bottom) / courses
    for course in range(courses):
        z = bottom + (course + 0.5) * height
        x = -length / 2
        while x < length / 2 - 0.01:
            width = dice.uniform(0.26, 0.56) * scale
            if length / 2 - x - width < 0.16 * scale:
                width = length / 2 - x
            if not (gap and gap(x + width / 2, z)):
                centre = (x + width / 2, dice.spread(0.02), z)
                moss = (0.7 - z) * dice.uniform(0, 1.5)
                stone(mesh, centre, (width, thickness, height), colour, moss)
            x += width


def pier(
    mesh: Mesh, width: float, depth: float, bottom: float, top: float, scale: float = 1
) -> None:
    """A rectangular mass of stone round the z axis."""
    mesh.box((0, 0, (bottom + top) / 2 - 0.03), (width - 0.16, depth - 0.16, top - bottom), MORTAR)
    for quarter in range(4):
        along, out = (depth, width) if quarter % 2 else (width, depth)
        with mesh.at(turn=(0, 0, quarter * 90)), mesh.at((0, 0.1 - out / 2, 0)):
            coursed(mesh, along, bottom, top, scale=scale)


def ring(mesh: Mesh, radius: float, courses: int, count: int, thickness: float = 0.26) -> None:
    """A round wall of `count` stones to a course."""
    for course in range(courses):
        for index in range(count):
            with mesh.at(turn=(0, 0, (index + course / 2) * 360 / count)):
                size = (math.tau * radius / count * 1.05, thickness, 0.19)
                moss = mesh.dice.uniform(-0.5, 0.8) - course * 0.2
                stone(mesh, (0, radius, 0.09 + course * 0.18), size, moss=moss)


def arch(mesh: Mesh, radius: float, spring: float, depth: float, count: int = 9) -> None:
    """A half circle of wedge stones over an opening, rising from the height `spring`."""
    for index in range(count):
        with mesh.at((0, 0, spring), (0, (index + 0.5) * 180 / count - 90, 0)):
            tall = 0.44 if index == count // 2 else 0.34
            width = math.pi * (radius + 0.2) / count
            stone(mesh, (0, 0, radius + tall / 2), (width, depth, tall), STONE_GREY * 1.2)
