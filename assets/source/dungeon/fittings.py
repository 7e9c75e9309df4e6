"""The furniture of the deeper vaults."""

import numpy as np

from dungeon import parts, tombs
from dungeon.decals import SMOULDERING, flat, line, ring
from dungeon.parts import (
    BLACK,
    BLOOD,
    BRONZE,
    GREY,
    IVORY,
    OAK,
    PALE,
    RUST,
    SLATE,
    block,
    bone,
    rock,
    skull,
)
from dungeon.ways import BARS, BINDINGS
from props import containers
from props.fire import candle, embers
from props.prop import Model, Prop
from studio.colour import rgb
from studio.materials import CLOTH, GOLD, IRON, LEATHER, STONE, WOOD, Material
from studio.solids import circle


def tomb(model: Model) -> None:
    """A gilded sarcophagus, whose lid can be pushed aside."""
    tombs.coffer(model)
    for y in (-0.6, -0.35):
        bone(model, (0, y, 0.56), (0, 10, model.dice.spread(90)))
    with model.at((0.1, 0.55, 0.72), (0, 0, 32)) if model.used else model.at((0, 0, 0.72)):
        tombs.lid(model)
        with model.at((0, 0, 0.15)):
            border = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0), (-1, -1, 0)])
            line(model, border * (0.42, 0.92, 0), 0.08, BRONZE * 1.6, GOLD)
        skull(model, (0, 0.35, 0.2), (-70, 0, 0), 2, BRONZE * 1.7)
        for side in (-1, 1):
            model.beam((side * 0.25, -0.6, 0.17), (-side * 0.25, 0, 0.17), 0.06, BRONZE * 1.6, GOLD)


def _coffin(model: Model) -> None:
    outline = np.array([(0.2, -1), (0.36, 0.45), (0.22, 1), (-0.22, 1), (-0.36, 0.45), (-0.2, -1)])
    wood = model.dice.vary(OAK * 1.2, 0.35)
    for low, high, wide in ((0, 0.33, 0.95), (0.34, 0.41, 1.02)):
        rows = [np.insert(outline * wide, 2, z, axis=1) for z in (low, high)]
        model.surface(rows, wood * wide**4, WOOD, closed=True).smooth = False
        model.polygons(rows[1], wood, WOOD)
    for y, width in ((-0.55, 0.54), (0.45, 0.76)):
        model.box((0, y, 0.22), (width, 0.07, 0.41), RUST * 0.7, IRON)


def coffins(model: Model) -> None:
    for place in ((-0.38, 0, 0), (0.4, 0.1, 0), (0, 0, 0.42)):
        with model.at(place, (0, 0, model.dice.spread(5 + place[2] * 30))):
            _coffin(model)
    model.stand_on_box(1.4, 2)


def _table(model: Model) -> None:
    for y in (-0.3, 0, 0.3):
        model.box((0, y, 0.8), (1.9, 0.29, 0.07), model.dice.vary(OAK * 1.3), WOOD)
    for x in (-0.8, 0.8):
        for side in (-1, 1):
            model.beam((x, side * 0.4, 0), (x, -side * 0.3, 0.78), 0.1, OAK * 0.8)
    candle(model, (-0.75, 0.25, 0.83), 0.25)
    candle(model, (-0.62, 0.3, 0.83), 0.14)
    model.stand_on_box(1.9, 0.85)
    model.light((-0.6, 0, 0.8), "ffc078", 320, flicker=0.2, intensity=0.85)


def desk(model: Model) -> None:
    _table(model)
    dice = model.dice
    for side in (-1, 1):
        model.box((side * 0.17, -0.1, 0.88), (0.33, 0.44, 0.05), IVORY, turn=(0, -side * 8, 0))
    for x, y, base, count in ((0.65, 0.15, 0.87, 4), (1.15, -0.35, 0.04, 6), (-0.5, -0.6, 0.04, 2)):
        for index in range(count):
            colour, turn = rgb(dice.choice(BINDINGS)) * 1.5, (0, 0, dice.spread(30))
            model.box((x, y, base + index * 0.085), (0.3, 0.4, 0.08), colour, LEATHER, turn)
    skull(model, (-0.3, 0.28, 0.93), (0, 0, 20))


def bier(model: Model) -> None:
    """An embalmer's table, with his work on it."""
    _table(model)
    for x, girth in zip(np.linspace(-0.6, 0.55, 14), np.hanning(22)[3:17], strict=True):
        radii = (0.07, 0.08 + girth * 0.13, 0.06 + girth * 0.08)
        model.blob((x, -0.1, 0.92), radii, model.dice.vary(IVORY * 0.7), CLOTH)
    skull(model, (0.72, -0.1, 0.95), (-60, 60, 0))
    for x, code in ((0.1, "48884c"), (0.35, "903028"), (0.6, "b09038")):
        with model.at((x, 0.3, 0.83)):
            containers.flask(model, rgb(code))


def candelabrum(model: Model) -> None:
    stem = [
        (0, 0.26),
        (0.08, 0.2),
        (0.16, 0.04),
        (0.7, 0.03),
        (0.76, 0.07),
        (0.82, 0.03),
        (1.6, 0.03),
    ]
    model.lathe(stem, BRONZE * 0.6, GOLD)
    candle(model, (0, 0, 1.6), 0.24)
    for around in circle(5):
        arm = np.outer((0, 0.22, 0.34, 0.34), around) + np.outer((1.2, 1.15, 1.28, 1.42), (0, 0, 1))
        model.tube(arm, (0.02, 0.02, 0.02, 0.06), BRONZE * 0.6, GOLD)
        candle(model, arm[-1], model.dice.uniform(0.1, 0.22))
    model.stand_on_disc(0.2)
    model.light((0, 0, 0.9), "ffc888", 380, flicker=0.15, intensity=0.9)


def pedestal(model: Model) -> None:
    """A bronze hand-bowl on a column. A key lies before it."""
    block(model, (0, 0, 0.08), (0.8, 0.8, 0.18))
    column = [(0.15, 0.3), (0.28, 0.2), (0.85, 0.17), (0.98, 0.32), (1.05, 0.34)]
    model.lathe(column, PALE * 0.8, STONE, sides=8, smooth=False)
    model.blob((0, 0, 1.1), (0.27, 0.27, 0.08), BLOOD, CLOTH, roundness=0.6)
    skull(model, (0, -0.2, 0.62), (0, 0, 0), 1.1, BRONZE)
    model.stand_on_disc(0.3)
    model.light((0, -0.4, 0.5), "ffe0a0", 300, intensity=0.9)


def obelisk(model: Model) -> None:
    """Black stone, with runes that smoulder."""
    block(model, (0, 0, 0.14), (1.15, 1.15, 0.3), SLATE)
    with model.at(turn=(0, 0, 45)):
        shaft = [(0.28, 0.6), (2.7, 0.38), (3.2, 0.01)]
        model.lathe(shaft, SLATE * 0.6, STONE, sides=4, smooth=False)
    for quarter in (0, 90):
        for z in np.arange(6) * 0.34 + 0.65:
            rune = model.dice.many.integers(-1, 2, (4, 3)) * np.array([0.11, 0, 0.11])
            rune += np.outer(np.arange(4), (0.004, 0, 0)) + np.array([0, z * 0.064 - 0.45, z])
            with model.at(turn=(0, 0, quarter)):
                for index in range(3):
                    model.tube(rune[index : index + 2], 0.022, rgb("f04020"), parts.FLAME, sides=4)
    model.stand_on_box(1, 1)
    model.light((0, -0.5, 0.6), "ff5840", 430, flicker=0.2)


def fire_pit(model: Model) -> None:
    """A round hearth of coals, where the dead were burnt."""
    for index in range(14):
        with model.at(turn=(0, 0, index * 360 / 14)):
            block(model, (1.25, 0, 0.2), (0.34, 0.58, 0.42), GREY * 0.6)
    model.lathe([(0.1, 1.15), (0.2, 1.15)], rgb("902008"), SMOULDERING)
    for place in (*circle(6) * 0.62, np.zeros(3)):
        embers(model, (place[0], place[1], 0.26), 0.5)
    for around in circle(5):
        bone(model, around * 0.6 + (0, 0, 0.36), (0, 10, model.dice.spread(180)), 0.55)
    skull(model, (0.1, -0.2, 0.42), (-20, 15, 20), 1.3, IVORY * 0.4)
    model.stand_on_disc(1.4)
    model.light((0, 0, 0.5), "ff7030", 640, flicker=0.35, intensity=1.25, watts=25)


def gibbet(model: Model) -> None:
    model.beam((-0.6, 0, 0), (-0.6, 0, 2.8), 0.16, OAK)
    model.beam((-0.75, 0, 2.7), (0.45, 0, 2.7), 0.14, OAK)
    model.beam((-0.6, 0, 2.1), (0, 0, 2.7), 0.1, OAK)
    cage = np.array([(0.3, 0.6), (0.36, 1.2), (0.34, 1.8), (0.2, 2.1), (0.01, 2.25), (0.01, 2.7)])
    with model.at((0.25, 0, 0)):
        for around in circle(9):
            bar = np.outer(cage[:, 0], around) + np.outer(cage[:, 1], (0, 0, 1))
            model.tube(bar, 0.016, BARS, IRON, sides=4)
        for radius, z in cage[:3]:
            model.tube(ring(radius, 12) + np.array([0, 0, z]), 0.025, BARS, IRON, sides=4)
        skull(model, (0, -0.1, 1.35), (20, 20, 0), 1.2)
        for _ in range(8):
            place = (model.dice.spread(0.12), model.dice.spread(0.12), model.dice.uniform(0.6, 1.1))
            bone(model, place, (0, model.dice.uniform(30, 90), model.dice.spread(180)))
    for around in circle(5):
        rock(model, around * 0.2 - (0.6, 0, 0), 0.18)
    model.stand_on_box(1.2, 0.5)


def vent(model: Model) -> None:
    """A grate in the floor, with fire under it."""
    model.box((0, 0, 0.004), (1.2, 1.2, 0.008), rgb("c03808"), SMOULDERING)
    for quarter in range(4):
        with model.at(turn=(0, 0, quarter * 90)):
            block(model, (0, 0.68, 0), (1.56, 0.2, 0.1), SLATE)
    for offset in np.linspace(-0.45, 0.45, 5):
        for size in ((0.11, 1.2, 0.03), (1.2, 0.07, 0.034)):
            place = (offset, 0, 0.02) if size[0] < 1 else (0, offset, 0.02)
            model.box(place, size, RUST * 0.4, IRON)
    model.light((0, 0, 0), "ff6028", 170, flicker=0.4, intensity=0.7)


def drain(model: Model) -> None:
    model.lathe([(0, 0.55), (0.01, 0.55)], BLACK, Material(specular=0), sides=20)
    line(model, ring(0.58, 20), 0.13, SLATE, STONE)
    for x in np.linspace(-0.4, 0.4, 5):
        half = (0.3 - x * x) ** 0.5
        line(model, np.array([(x, -half, 0.01), (x, half, 0.01)]), 0.07, RUST, IRON)


def pages(model: Model) -> None:
    dice = model.dice
    for index, (x, y) in enumerate(dice.many.normal(0, 0.45, (9, 2))):
        turn = (dice.spread(5), dice.spread(5), dice.spread(180))
        colour = dice.vary(IVORY * 0.55) if index else rgb(BINDINGS[0]) * 1.5
        model.box((x, y, 0.02), (0.2, 0.28, 0.005 if index else 0.08), colour, turn=turn)


FACING = (
    Prop("tomb", tomb, kind="chest", usable=True),
    Prop("coffins", coffins),
    Prop("desk", desk),
    Prop("bier", bier),
)
UPRIGHT = (
    Prop("candelabrum", candelabrum),
    Prop("pedestal", pedestal, turn=-20),
    Prop("obelisk", obelisk, turn=-35),
    Prop("fire_pit", fire_pit),
    Prop("gibbet", gibbet, turn=-20),
    *flat("vent", vent, turn=45),
    *flat("drain", drain, turn=45),
    *flat("pages", pages, 2),
)
