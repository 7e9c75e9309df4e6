"""The stonework that stands in the rooms: pillars, tombs, statues, the altar and the throne."""

from functools import partial

import numpy as np

from dungeon import parts
from dungeon.parts import (
    BLACK,
    BLOOD,
    BRONZE,
    GREY,
    PALE,
    SLATE,
    WOAD,
    block,
    bone,
    rock,
    skull,
    weather,
)
from props.fire import candle
from props.prop import Model, Prop
from studio.colour import mix, rgb
from studio.dice import noise
from studio.materials import CLOTH, GLOSS, GOLD, STONE, Material
from studio.solids import circle


def _drum(model: Model, low: float, high: float) -> None:
    """A fluted length of column."""
    flutes = circle(32) * (0.33 + 0.022 * (np.arange(32) % 2))[:, None]
    rings = ((low, 0.94), (low + 0.025, 1), (high - 0.025, 1), (high, 0.94))
    rows = [flutes * share + np.array([0, 0, z]) for z, share in rings]
    colour = model.dice.vary(PALE * 0.75, 0.15)
    shaft = model.surface(rows, colour, STONE, closed=True)
    shaft.smooth = False
    weather(shaft)
    model.polygons([rows[0], rows[-1]], colour * 0.7, STONE)


def pillar(model: Model, drums: int) -> None:
    block(model, (0, 0, 0.13), (0.95, 0.95, 0.28))
    weather(model.lathe([(0.26, 0.44), (0.34, 0.46), (0.44, 0.36)], GREY, STONE, sides=20))
    for index in range(drums):
        _drum(model, 0.42 + index * 0.58, 1 + index * 0.58)
    top = 0.42 + drums * 0.58
    if drums == 4:
        capital = [(top, 0.39), (top + 0.07, 0.35), (top + 0.2, 0.39), (top + 0.33, 0.5)]
        model.lathe(capital, GREY * 0.7, STONE, sides=8, smooth=False)
        block(model, (0, 0, top + 0.41), (0.95, 0.95, 0.18), GREY * 0.35)
    else:
        for around in circle(5):
            rock(model, around * 0.15 + np.array([0, 0, top]), 0.2, PALE * 0.7)
            rock(model, around * model.dice.uniform(0.6, 0.85), 0.15)
    model.stand_on_box(0.9, 0.9)


def fallen_pillar(model: Model) -> None:
    for index, x in enumerate((-1, -0.36, 0.42)):
        with model.at((x, model.dice.spread(0.08), 0.33), (0, 90, index * 9 - 8)):
            _drum(model, 0, 0.58)
    for _ in range(9):
        rock(model, (model.dice.spread(1.2), model.dice.spread(0.6), 0.03), 0.13)
    model.stand_on_box(2, 0.65)


def coffer(model: Model) -> None:
    block(model, (0, 0, 0.08), (1.1, 2.2, 0.18))
    for side in (-1, 1):
        block(model, (side * 0.39, 0, 0.42), (0.13, 1.95, 0.6), GREY)
        block(model, (0, side * 0.92, 0.42), (0.85, 0.13, 0.6), GREY)
        for y in np.linspace(-0.93, 0.93, 5):
            block(model, (side * 0.45, y, 0.42), (0.1, 0.11, 0.56), PALE)
    skull(model, (0, -0.98, 0.46), (0, 0, 0), 1.1, PALE)
    model.box((0, 0, 0.3), (0.75, 1.8, 0.4), GREY * 0.06)
    model.stand_on_box(1, 2.1)


def lid(model: Model) -> None:
    block(model, (0, 0, 0.07), (1.05, 2.1, 0.15), PALE * 0.8)


def _sword(model: Model, colour: np.ndarray) -> None:
    """A sword that stands on its point."""
    blade = [(0, 0.005, 0.005), (0.14, 0.06, 0.03), (0.95, 0.07, 0.03)]
    model.lathe(blade, colour, STONE, sides=4, smooth=False)
    model.box((0, 0, 0.97), (0.4, 0.06, 0.06), colour, STONE)
    model.lathe([(1, 0.03), (1.18, 0.03), (1.22, 0.055), (1.28, 0.02)], colour, STONE)


def _knight(model: Model) -> None:
    """A cloaked figure, 1.8 m tall, with both hands on a sword."""
    stone = PALE * 0.9
    rings = (
        (0, 0.36, 0.24),
        (0.9, 0.27, 0.19),
        (1.3, 0.3, 0.19),
        (1.47, 0.26, 0.14),
        (1.54, 0.08, 0.08),
    )
    folds = circle(28) * (1 + 0.07 * (np.arange(28) % 2))[:, None]
    rows = [folds * (x, y, 0) + np.array([0, 0, z]) for z, x, y in rings]
    model.surface(rows, stone * 0.8, STONE, closed=True)
    with model.at((0, -0.02, 0)):
        model.lathe([(1.5, 0.135), (1.72, 0.135), (1.8, 0.09), (1.87, 0.005)], stone, STONE)
    model.box((0, -0.13, 1.67), (0.19, 0.06, 0.03), BLACK)
    model.box((0, -0.14, 1.6), (0.03, 0.05, 0.14), BLACK)
    for side in (-1, 1):
        model.blob((side * 0.3, 0, 1.42), (0.15, 0.15, 0.11), stone, STONE)
        arm = [(side * 0.32, 0, 1.38), (side * 0.34, -0.12, 1.1), (side * 0.03, -0.29, 1.12)]
        model.tube(arm, (0.09, 0.08, 0.06), stone, STONE)
    with model.at((0, -0.3, 0.02)):
        _sword(model, stone * 1.3)


def sarcophagus(model: Model) -> None:
    coffer(model)
    with model.at((0, 0, 0.72)):
        lid(model)
        with model.at((0, -0.8, 0.15), (-90, 0, 0), 1.25):
            _sword(model, BRONZE * 0.7)


def effigy(model: Model) -> None:
    coffer(model)
    with model.at((0, 0, 0.72)):
        lid(model)
        block(model, (0, 0.72, 0.18), (0.55, 0.36, 0.1))
        with model.at((0, -0.88, 0.24), (-90, 0, 0), (1, 0.75, 0.95)):
            _knight(model)


def robbed_tomb(model: Model) -> None:
    coffer(model)
    skull(model, (0.05, -0.55, 0.63), (-30, 0, 20))
    for y in (-0.7, -0.3, -0.1):
        bone(model, (model.dice.spread(0.1), y, 0.58), (0, 10, model.dice.spread(90)))
    with model.at((0.05, 0.5, 0.72), (0, 0, 28), (1, 0.6, 1)):
        lid(model)
    for place in ((-0.7, -0.7, 0.08), (-0.65, -0.2, 0.05), (0.2, -1.25, 0.05)):
        rock(model, place, 0.2, PALE * 0.8)


def statue(model: Model) -> None:
    block(model, (0, 0, 0.12), (1.1, 1.1, 0.26))
    block(model, (0, 0, 0.45), (0.9, 0.9, 0.45), SLATE)
    block(model, (0, 0, 0.7), (1.02, 1.02, 0.12))
    with model.at((0, 0.05, 0.75), scale=1.2):
        _knight(model)
    model.stand_on_box(1, 1)


def altar(model: Model) -> None:
    block(model, (0, 0, 0.08), (2.4, 1.3, 0.18))
    block(model, (0, 0, 0.5), (1.8, 0.8, 0.75), SLATE)
    block(model, (0, 0, 0.92), (2.2, 1.05, 0.16), PALE * 0.7)
    drape = [(0.5, 1.015), (-0.55, 1.015), (-0.58, 0.9), (-0.57, 0.3)]
    model.surface([[(x, y, z) for y, z in drape] for x in (-0.4, 0.4)], BLOOD, CLOTH)
    skull(model, (0, 0.05, 1.18), (0, 0, 0), 1.7)
    for side in (-1, 1):
        horn = [(side * 0.12, 0.05, 1.3), (side * 0.38, 0.05, 1.42), (side * 0.34, 0, 1.75)]
        model.tube(horn, (0.06, 0.05, 0.005), parts.RUST)
        for x, y, height in ((0.7, 0.2, 0.4), (0.9, -0.1, 0.25), (0.62, -0.25, 0.16)):
            candle(model, (side * x, y, 1), height)
    model.stand_on_box(2.3, 1.2)
    model.light((0, -0.5, 0.9), "ff9060", 340, flicker=0.2)


def throne(model: Model) -> None:
    for step, (width, depth) in enumerate(((4.6, 3.2), (3.7, 2.5), (2.8, 1.8))):
        for x in np.linspace(-0.375, 0.375, 4) * width:
            block(model, (x, 1.6 - depth / 2, 0.1 + step * 0.2), (width / 4, depth, 0.21), SLATE)
    runner = [(y, z) for step in range(3) for y, z in _tread(step)] + [(0.4, 0.63)]
    carpet = model.surface([[(x, y, z) for y, z in runner] for x in (-0.7, 0.7)], WOAD, CLOTH)
    carpet.smooth = False
    block(model, (0, 0.8, 0.92), (1.5, 1, 0.65), SLATE)
    model.blob((0, 0.75, 1.27), (0.62, 0.45, 0.08), WOAD, CLOTH, roundness=0.5)
    model.box((0, 1.17, 2), (0.9, 0.06, 1.4), WOAD, CLOTH)
    for x in np.linspace(-0.9, 0.9, 7):
        top = 3.9 - 1.2 * abs(x)
        with model.at((x, 1.35, 0.6)):
            spire = [(0, 0.2), (top - 1.1, 0.2), (top - 0.6, 0.01)]
            model.lathe(spire, model.dice.vary(SLATE), STONE, sides=4, smooth=False)
            model.lathe([(top - 1.2, 0.22), (top - 1.1, 0.22)], BRONZE, GOLD, 4, smooth=False)
    skull(model, (0, 1.1, 2.95), (0, 0, 0), 2.3, BRONZE)
    for side in (-1, 1):
        block(model, (side * 0.88, 0.7, 1.15), (0.32, 1.2, 1.1), SLATE)
        skull(model, (side * 0.88, 0.2, 1.82), (0, 0, 0), 1.5)
        for index in range(4):
            place = (side * (1.35 + 0.17 * index), 0.6 - 0.45 * index, 0.68 - 0.13 * index)
            skull(model, place, (0, model.dice.spread(25), model.dice.spread(50)))
    model.stand_on_box(4.5, 3.1)


def _tread(step: int) -> list[tuple[float, float]]:
    y = -1.72 + step * 0.71
    return [(y, step * 0.2 + 0.03), (y, step * 0.2 + 0.23)]


def cistern(model: Model) -> None:
    """A round basin of faintly shining water."""
    radius = 2.1
    for index in range(20):
        with model.at(turn=(0, 0, index * 18)):
            block(model, (radius, 0, 0.17), (0.3, 0.66, 0.36))
        with model.at(turn=(0, 0, index * 18 + 9)):
            block(model, (radius, 0, 0.42), (0.42, 0.68, 0.15), PALE * 0.7)
    out = np.linspace(0.01, radius, 60)
    water = out[:, None, None] * circle(64) + np.array([0, 0, 0.25])
    ripple = np.sin(out[:, None] * 13 + 3 * noise(water, 1.5)) ** 6
    tint = mix(rgb("2c8c98"), rgb("08242c"), out[:, None] / radius + 0.1 - 0.22 * ripple)
    model.surface(water, tint * 0.6, Material(GLOSS.roughness, glow=0.6), closed=True)
    model.lathe([(0, 0.55), (0.5, 0.5), (0.55, 0.42)], GREY, STONE, sides=8, smooth=False)
    with model.at((0, 0, 0.55), (0, 0, -20)):
        _knight(model)
    model.stand_on_disc(radius + 0.25)
    model.light((0, 0, 0.3), "68c8e8", 520, flicker=0.08, intensity=1.1)


FACING = (
    Prop("sarcophagus", sarcophagus),
    Prop("effigy", effigy),
    Prop("robbed_tomb", robbed_tomb),
    Prop("statue", statue),
    Prop("fallen_pillar", fallen_pillar),
    Prop("altar", altar),
    Prop("throne", throne),
)
UPRIGHT = (
    Prop("pillar", partial(pillar, drums=4), turn=45),
    Prop("broken_pillar_1", partial(pillar, drums=1), turn=45),
    Prop("broken_pillar_2", partial(pillar, drums=2), turn=45),
    Prop("cistern", cistern),
)
