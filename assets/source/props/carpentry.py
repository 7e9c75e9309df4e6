"""Woodwork, windows, doors and lanterns. A wall runs along x and faces -y."""

import numpy as np
from numpy.typing import ArrayLike

from props import masonry
from props.foliage import clump
from props.palette import BARK, CANDLE, CUT_WOOD, DARK_IRON, LAMPLIGHT, PLANK, TIMBER
from props.prop import Model
from studio.colour import Colour, rgb
from studio.dice import unit
from studio.materials import GLOW, IRON, WOOD
from studio.mesh import Mesh
from studio.solids import circle

DOOR_WIDTH, DOOR_HEIGHT = 0.95, 1.85


def timber(
    mesh: Mesh, start: ArrayLike, end: ArrayLike, width: float = 0.15, colour: Colour = TIMBER
) -> None:
    """A hewn, not quite straight beam."""
    mesh.beam(start, end, width, mesh.dice.vary(colour), jitter=min(0.012, width / 8))


def boards(
    mesh: Mesh,
    length: float,
    bottom: float,
    top: float,
    colour: Colour = PLANK,
    width: float = 0.19,
) -> None:
    """Upright boards."""
    count = max(1, round(length / width))
    for index in range(count):
        centre = ((index + 0.5) / count - 0.5) * length, mesh.dice.spread(0.01), (bottom + top) / 2
        size = (length / count - 0.016, 0.05, top - bottom)
        mesh.box(centre, size, mesh.dice.vary(colour, 0.3), WOOD, jitter=0.006)


def decking(mesh: Mesh, length: float, width: float, height: float, colour: Colour = PLANK) -> None:
    """Level boards, laid across x."""
    with mesh.at((0, 0, height), (90, 0, 0)):
        boards(mesh, length, -width / 2, width / 2, colour)


def log(mesh: Mesh, start: ArrayLike, end: ArrayLike, radius: float) -> None:
    """A sawn log, pale at both ends."""
    mesh.tube(np.array([start, end]), radius, mesh.dice.vary(BARK), WOOD, sides=9, roughness=0.08)
    beyond = unit(np.subtract(end, start)) * 0.006
    ends = [np.asarray(start) - beyond, np.asarray(end) + beyond]
    mesh.tube(ends, radius * 0.8, mesh.dice.vary(CUT_WOOD), WOOD, sides=9)


def wheel(mesh: Mesh, radius: float) -> None:
    """A spoked wheel that stands in the x-z plane."""
    with mesh.at(turn=(90, 0, 0)):
        rim = circle(16) * radius
        for index, point in enumerate(rim):
            mesh.beam(point, rim[index - 1], 0.08, mesh.dice.vary(TIMBER * 1.5))
            if index % 2:
                mesh.beam((0, 0, 0), point, 0.045, PLANK)
        mesh.lathe([(-0.09, 0.09), (0.09, 0.09)], DARK_IRON, IRON)


def window(
    model: Model, shutters: Colour | None, width: float = 0.52, height: float = 0.62
) -> None:
    """A lit window, centred on the origin."""
    left, right, low, high = -width / 2, width / 2, -height / 2, height / 2
    pane = [(left, -0.1, low), (right, -0.1, low), (right, -0.1, high), (left, -0.1, high)]
    model.polygons(pane, [rgb("ffc060"), rgb("f8b050"), rgb("c06820"), rgb("d88030")], GLOW)
    for side in (-1, 0, 1):
        bar = 0.08 if side else 0.035
        x, z = side * right, side * high
        timber(model, (x, -0.13, low), (x, -0.13, high), bar, TIMBER * 0.7)
        timber(model, (left - 0.05, -0.13, z), (right + 0.05, -0.13, z), bar, TIMBER * 0.7)
    if shutters is not None:
        for side in (-1, 1):
            with model.at((side * (right + 0.16), -0.16, 0), (0, 0, -side * 14)):
                boards(model, 0.24, low - 0.02, high + 0.02, shutters, width=0.12)
    model.light((0, -0.3, -0.1), LAMPLIGHT, 120, flicker=0.08, intensity=0.55)


def flower_box(mesh: Mesh) -> None:
    """A trough of flowers, with its top on the origin."""
    dice = mesh.dice
    mesh.box((0, -0.24, -0.08), (0.72, 0.2, 0.16), PLANK, WOOD, jitter=0.008)
    petals = rgb(dice.choice(["d04838", "e0c050", "d878a0"]))
    for x in (-0.24, 0, 0.24):
        clump(mesh, (x, -0.27, 0.02), 0.17, 50, (rgb("2c4a22"), rgb("5c8438")), 0.04)
        for _ in range(5):
            place = (x + dice.spread(0.14), -0.32 + dice.spread(0.08), dice.uniform(0.04, 0.16))
            mesh.blob(place, 0.03, dice.vary(petals), detail=1)


def door(mesh: Mesh, width: float = DOOR_WIDTH, colour: Colour = PLANK) -> None:
    """A plank door in its frame, with a step."""
    with mesh.at((0, -0.12, 0)):
        boards(mesh, width, 0.06, DOOR_HEIGHT, colour, width=0.16)
    post = width / 2 + 0.07
    for x in (-post, post):
        timber(mesh, (x, -0.13, 0), (x, -0.13, DOOR_HEIGHT + 0.05), 0.17)
    timber(
        mesh,
        (-post - 0.2, -0.15, DOOR_HEIGHT + 0.06),
        (post + 0.2, -0.15, DOOR_HEIGHT + 0.06),
        0.19,
    )
    for z in (0.45, 1.45):
        mesh.box((-width * 0.1, -0.16, z), (width * 0.78, 0.02, 0.07), DARK_IRON, IRON)
    mesh.blob((width * 0.32, -0.18, 0.95), 0.045, DARK_IRON, IRON, detail=1)
    masonry.stone(mesh, (0, -0.38, 0.03), (width + 0.35, 0.55, 0.17))


def lantern(model: Model, radius: int = 260) -> None:
    """A lit iron lantern that hangs from the origin."""
    model.tube([(0, 0, 0), (0, 0, -0.1)], 0.012, DARK_IRON, IRON, sides=4)
    model.lathe([(-0.2, 0.16), (-0.08, 0.025)], DARK_IRON, IRON, sides=4, smooth=False)
    model.lathe([(-0.45, 0.09), (-0.2, 0.12)], CANDLE * (1.1, 1.4, 2), GLOW, sides=4, smooth=False)
    model.lathe([(-0.49, 0.07), (-0.45, 0.115)], DARK_IRON, IRON, sides=4, smooth=False)
    for corner in circle(4):
        ends = corner * [[0.1], [0.13]] + [(0, 0, -0.45), (0, 0, -0.2)]
        model.tube(ends, 0.011, DARK_IRON, IRON, sides=4)
    model.light((0, -0.2, -0.55), LAMPLIGHT, radius, flicker=0.15, watts=9)


def bracket(mesh: Mesh, reach: float) -> None:
    """An arm that sticks out of a wall or post at the origin, towards -y."""
    timber(mesh, (0, 0.1, 0), (0, -reach, 0), 0.09)
    timber(mesh, (0, 0, -reach * 0.55), (0, -reach * 0.55, 0), 0.06)
