"""A ruined chapel, graves, and the barrow."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from ground.surfaces import GRASS_DARK, GRASS_LIGHT, STRAW
from props import fire, masonry, remains
from props.barriers import LENGTH, lengths
from props.building import ivy
from props.foliage import tufts
from props.palette import DARK_IRON, GLOOM, MORTAR, STONE_GREY, WARD_LIGHT
from props.prop import Model, Prop
from props.rocks import rock
from studio.colour import mix, rgb
from studio.dice import noise
from studio.materials import GLOW, IRON, STONE
from studio.solids import circle

MOUND = np.array([5.2, 4.0, 3.1])
MOUND_CENTRE = np.array([0, 0.6, 0])
# From the barrow's origin to its door, southwards.
PORCH = 5


def broken_wall(model: Model) -> None:
    """A length of wall with a ragged top."""
    height, offset = model.dice.uniform(0.9, 1.5), model.dice.uniform(0, 20)
    _ragged(model, LENGTH, lambda x: height + float(noise((x + offset, 0, 0), 1.1)) * 0.9)
    model.stand_on_box(LENGTH, 0.5)


def gable(model: Model) -> None:
    """The end wall of the chapel, with the empty frame of its great window."""
    length = LENGTH * 3

    def window(x: float, z: float) -> bool:
        return z > 1.2 and math.hypot(x, max(z - 2.7, 0)) < 0.85

    _ragged(
        model,
        length,
        lambda x: 5 - abs(x + 0.2) * (0.85 if x < 0 else 1.15) + math.sin(x * 4) * 0.2,
        window,
    )
    masonry.arch(model, 0.75, 2.7, 0.62, count=11)
    masonry.stone(model, (0, 0, 1.2), (1.9, 0.7, 0.16))
    for x in (-0.85, 0, 0.85):
        for z in np.arange(1.42, 2.8 if x else 3.4, 0.3):
            size = (0.3, 0.62, 0.3) if x else (0.14, 0.2, 0.3)
            masonry.stone(model, (x, 0, z), size, STONE_GREY * 1.2)
    with model.at((-1.9, -0.22, 0)):
        ivy(model, 2, 3)
    for x in (-0.5, -0.3, 0.45):
        fire.candle(model, (x, -0.26, 1.28), model.dice.uniform(0.12, 0.3))
    model.light((0, -0.6, 1.3), "ffc080", 300, flicker=0.25, watts=12)
    model.stand_on_box(length, 0.5)


def column(model: Model, drums: int) -> None:
    """A broken column, and a drum that has fallen from it."""
    dice = model.dice
    masonry.stone(model, (0, 0, 0.12), (0.85, 0.85, 0.28), moss=0.4)
    for drum in range(drums):
        with model.at(
            (dice.spread(0.02), dice.spread(0.02), 0.26 + drum * 0.46), (0, 0, dice.spread(20))
        ):
            rings = [(0, 0.26), (0.03, 0.29), (0.42, 0.29), (0.45, 0.26)]
            model.lathe(rings, dice.vary(STONE_GREY), STONE, sides=10, smooth=False)
    rock(model, (0, 0, 0.26 + drums * 0.46), (0.26, 0.26, 0.2), moss=0.2)
    with model.at((0, -0.24, 0.1)):
        ivy(model, 0.6, drums * 0.3)
    model.stand_on_box(0.7, 0.7)


def grave(model: Model, cross: bool) -> None:
    """A leaning headstone over a low mound."""
    dice = model.dice
    with model.at(turn=(dice.spread(8), dice.spread(9), 0)):
        if cross:
            masonry.stone(model, (0, 0, 0.55), (0.2, 0.16, 1.25), moss=0.15)
            masonry.stone(model, (0, 0, 0.82), (0.66, 0.15, 0.19))
        else:
            model.blob(
                (0, 0, 0.3),
                (0.3, 0.08, 0.58),
                dice.vary(STONE_GREY),
                STONE,
                roundness=0.55,
                detail=3,
            )
            for z in (0.62, 0.5, 0.38):
                model.box((0, -0.08, z), (dice.uniform(0.2, 0.36), 0.02, 0.035), MORTAR)
    masonry.stone(model, (0, 0, 0.04), (0.62, 0.32, 0.18), moss=0.6)
    model.blob((0, -0.72, 0), (0.34, 0.62, 0.13), rgb("463a28"), STONE, lumps=0.3, detail=3)
    model.stand_on_box(0.5, 0.25)


def barrow(model: Model) -> None:
    """A grassy mound in a kerb of stones, with a porch of great slabs that faces south."""
    _mound(model)
    model.box((0, -3.45, 1.1), (2.3, 0.1, 2.3), GLOOM)
    model.box((0, -4.2, 0), (2.2, 1.6, 0.04), GLOOM * 6, STONE)
    model.stand_on(circle(12) * MOUND + MOUND_CENTRE)
    for side in (-1, 1):
        model.next_part()
        for x, y, tall in (
            (1.5, -4.6, 2.5),
            (1.55, -3.6, 2.4),
            (2.45, -4.15, 1.7),
            (3.2, -3.5, 1.15),
        ):
            rock(model, (side * x, y, tall * 0.42), (0.55, 0.55, tall * 0.6), -0.1, squareness=0.2)
        model.stand_on(
            [(side * x, y) for x, y in ((1, -PORCH - 0.1), (2.6, -4.8), (3.7, -3.4), (1, -2.8))]
        )
    model.next_part()
    rock(model, (0, -3.2, 2.62), (1.9, 0.95, 0.34), 0.25, squareness=0.2)
    rock(model, (0, -4.55, 2.68), (2.35, 0.68, 0.42), 0, squareness=0.25)
    with model.at((0, -PORCH - 0.25, 2.55), scale=2.4):
        remains.skull(model, eyes=rgb(WARD_LIGHT))
    model.light((0, -PORCH - 1, 2.2), WARD_LIGHT, 260, flicker=0.2, intensity=0.7, watts=14)
    model.stand_on_box(2, 0.2, (0, -PORCH), solid=False)


def barrow_door(model: Model) -> None:
    """Two stone leaves under a glowing seal. They swing inwards."""
    for side in (-1, 1):
        with model.at((side * 0.98, 0, 0), (0, 0, -side * 72 * model.used), (-side, 1, 1)):
            model.box((0.485, 0, 1.12), (0.95, 0.14, 2.24), STONE_GREY * 0.5, STONE, jitter=0.01)
            for z in (0.3, 1.95):
                model.box((0.48, -0.08, z), (0.94, 0.03, 0.13), DARK_IRON, IRON)
            colour, material = (MORTAR, STONE) if model.used else (rgb(WARD_LIGHT) * 0.8, GLOW)
            for radius in (0.5, 0.2):
                half = circle(20)[5:16][:, [0, 2, 1]] * radius + np.array([0.97, -0.08, 1.15])
                model.tube(half, 0.022, colour, material, sides=4)
            for x, z in ((-0.3, 0), (-0.21, 0.21), (-0.21, -0.21)):
                ray = np.outer((0.9, 1.4), (x, 0, z)) + np.array([0.97, -0.08, 1.15])
                model.tube(ray, 0.018, colour, material, sides=4)
    model.stand_on_box(2, 0.4)


def _ragged(
    model: Model,
    length: float,
    top: Callable[[float], float],
    hole: Callable[[float, float], bool] = lambda x, z: False,
) -> None:
    def missing(x: float, z: float) -> bool:
        return z > top(x) or hole(x, z)

    for x in np.arange(-length / 2 + 0.2, length / 2 - 0.1, 0.2):
        for z in np.arange(0.1, 5, 0.2):
            if not any(missing(x + aside, z + 0.3) or hole(x + aside, z) for aside in (-0.3, 0.3)):
                model.box((x, 0, z), (0.2, 0.3, 0.2), MORTAR)
    masonry.coursed(model, length, 0, 5.2, missing, thickness=0.54, scale=1.15)
    for _ in range(round(length * 1.5)):
        place = (model.dice.spread(length / 2), model.dice.uniform(-0.75, -0.35), 0.06)
        turn = (model.dice.spread(20), model.dice.spread(20), model.dice.spread(90))
        masonry.stone(model, place, (0.36, 0.24, 0.2), moss=model.dice.random() * 0.7, turn=turn)


def _mound(model: Model) -> None:
    dice, many = model.dice, model.dice.many
    model.blob(MOUND_CENTRE, MOUND * 0.985, GRASS_DARK * 1.1, detail=5)
    outward = dice.directions(26_000)
    outward[:, 2] = np.abs(outward[:, 2])
    roots = outward * MOUND * 0.98 + MOUND_CENTRE
    green = mix(GRASS_DARK, GRASS_LIGHT, 0.7 + noise(roots, 1.2, 2))
    colours = mix(
        green,
        STRAW,
        outward[:, 2] - 0.75 + noise(roots, 0.6) * 0.6 + many.uniform(0, 0.3, len(roots)),
    )
    heights = 0.15 + noise(roots, 2.5) * 0.09
    tufts(
        model,
        roots,
        heights,
        colours * 1.25 + 0.008,
        many.random(len(roots)),
        blades=4,
        width=0.014,
    )
    for place in circle(34) * MOUND + MOUND_CENTRE:
        if place[1] < 2.5 and abs(place[0]) > 2:
            rock(model, place + np.array([0, 0, 0.2]), (0.46, 0.42, dice.uniform(0.45, 0.75)), 0.05)
    for x, y, tall in ((-1.3, 0.6, 0.75), (0.1, 1, 1.05), (1.4, 0.5, 0.6)):
        rock(model, (x, y, 3 + tall * 0.4), (0.34, 0.28, tall), -0.1, squareness=0.1)


PROPS = [
    *lengths("ruin", broken_wall, 3),
    Prop("ruin_gable", gable, -45),
    Prop("column_1", partial(column, drums=4), 45, colours=128),
    Prop("column_2", partial(column, drums=2), 45, colours=128),
    Prop("grave_1", partial(grave, cross=False), -35, colours=64),
    Prop("grave_2", partial(grave, cross=True), -40, colours=64),
    Prop("grave_3", partial(grave, cross=False), -50, colours=64),
    Prop("barrow", barrow, samples=10),
    Prop("barrow_door", barrow_door, kind="door", usable=True, shadow=False),
]
