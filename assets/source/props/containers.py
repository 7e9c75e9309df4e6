"""Chests, barrels, crates and other things that hold things."""

import math

import numpy as np

from props import carpentry
from props.palette import DARK_IRON, GLOOM, PLANK, ROPE, TIMBER
from props.prop import Model, Prop
from studio.colour import Colour, rgb
from studio.materials import CLOTH, GLOSS, GOLD, IRON, WOOD
from studio.mesh import Mesh

STAVES = 14
CASK_PROFILE = [(0, 0.25), (0.2, 0.305), (0.41, 0.325), (0.62, 0.305), (0.82, 0.25)]
BRASS = rgb("d8a848")


def cask(mesh: Mesh, lid: bool = True) -> None:
    """A barrel of separate staves, standing on the origin."""
    for stave in range(STAVES):
        _stave(mesh, stave, len(CASK_PROFILE))
    for z, radius in ((0.1, 0.29), (0.27, 0.325), (0.55, 0.325), (0.7, 0.295)):
        mesh.lathe([(z, radius), (z + 0.04, radius)], DARK_IRON * 1.6, IRON, STAVES, capped=False)
    mesh.lathe([(0.7, 0.25), (0.77, 0.25)], PLANK * 1.25 if lid else rgb("203840"), WOOD)


def barrel(model: Model) -> None:
    """A barrel that can be smashed."""
    if not model.used:
        cask(model)
        model.stand_on_disc(0.22)
        return
    dice = model.dice
    model.lathe([(0, 0.24), (0.04, 0.24)], TIMBER, WOOD)
    model.lathe([(0.1, 0.29), (0.14, 0.29)], DARK_IRON * 1.6, IRON, STAVES, capped=False)
    for stave in range(STAVES):
        if dice.random() < 0.6:
            _stave(model, stave, dice.choice((2, 2, 3)))
        else:
            with model.at(turn=(0, 0, stave * 360 / STAVES)):
                end = (dice.uniform(0.5, 0.7), dice.spread(0.35), 0.02)
                model.beam((0.28, 0, 0.06), end, 0.11, dice.vary(PLANK * 1.3), depth=0.025)


def chest(model: Model) -> None:
    """A brass-bound chest with a rounded lid."""
    wood = rgb("80502c")
    for z in (0.08, 0.22, 0.36):
        model.box((0, 0, z), (0.92, 0.56, 0.13), model.dice.vary(wood), WOOD)
    model.box((0, 0, 0.42), (0.82, 0.46, 0.02), GLOOM * 3)
    for x in (-0.43, 0.43):
        model.box((x, 0, 0.21), (0.08, 0.585, 0.44), BRASS, GOLD)
    model.box((0, -0.29, 0.33), (0.15, 0.03, 0.17), BRASS, GOLD)
    with model.at((0, 0.28, 0.44), (-105 if model.used else 0, 0, 0)):
        angles = np.linspace(0, math.pi, 7)
        arc = np.column_stack([np.zeros(7), 0.28 * np.cos(angles) - 0.28, 0.2 * np.sin(angles)])
        for index in range(6):
            ends = [arc[index : index + 2] + np.array([x, 0, 0]) for x in (-0.46, 0.46)]
            model.surface(ends, model.dice.vary(wood * 1.2), WOOD)
            for x in (-0.43, 0, 0.43):
                start, end = arc[index : index + 2] + np.array([x, 0, 0])
                model.beam(start, end, 0.08, BRASS, GOLD, depth=0.035)
        for x in (-0.46, 0.46):
            model.polygons(arc + np.array([x, 0, 0]), wood, WOOD)
    model.stand_on_box(0.85, 0.5)


def crate(mesh: Mesh, side: float) -> None:
    """A battened box, standing on the origin."""
    half = side / 2
    carpentry.decking(mesh, side, side, side, PLANK * 1.3)
    for quarter in range(4):
        with mesh.at(turn=(0, 0, quarter * 90)), mesh.at((0, -half + 0.02, 0)):
            carpentry.boards(mesh, side, 0, side, PLANK * 1.2, width=0.15)
            for low, high in ((0.04, 0.04), (0.04, side - 0.04), (side - 0.04, side - 0.04)):
                carpentry.timber(mesh, (-half, -0.02, low), (half, -0.02, high), 0.07, PLANK * 0.7)


def sack(mesh: Mesh) -> None:
    """A full sack, tied at the neck."""
    colour = mesh.dice.vary(rgb("a89068"))
    mesh.blob((0, 0, 0.24), (0.25, 0.22, 0.3), colour, CLOTH, roundness=0.8, lumps=0.2, detail=3)
    mesh.lathe([(0.48, 0.1), (0.56, 0.05), (0.66, 0.11)], colour, CLOTH, sides=7)
    mesh.lathe([(0.54, 0.065), (0.57, 0.065)], ROPE * 0.4)


def tray(mesh: Mesh, fruit: Colour) -> None:
    """A shallow box heaped with fruit."""
    dice = mesh.dice
    mesh.box((0, 0, 0.04), (0.52, 0.46, 0.1), PLANK * 0.7, WOOD)
    for _ in range(26):
        place = (dice.spread(0.2), dice.spread(0.17), dice.uniform(0.1, 0.17))
        mesh.blob(place, 0.052, dice.vary(fruit, 0.3, 0.2), GLOSS, detail=1)


def flask(mesh: Mesh, colour: Colour) -> None:
    """A round bottle."""
    mesh.blob((0, 0, 0.08), 0.08, colour, GLOSS)
    mesh.lathe([(0.12, 0.03), (0.25, 0.025)], ROPE)


def stores(model: Model) -> None:
    """A stack of crates and sacks."""
    dice = model.dice
    for place, side in (((-0.3, 0.1, 0), 0.72), ((0.45, 0.15, 0), 0.6), ((-0.22, 0.1, 0.74), 0.5)):
        with model.at(place, (0, 0, dice.spread(18))):
            crate(model, side)
    for x in (-0.45, 0.1):
        with model.at((x, -0.5, 0), (dice.spread(10), dice.spread(10), 0)):
            sack(model)
    model.stand_on_box(1.35, 1, (0, -0.1))


def sacks(model: Model) -> None:
    """Three sacks and a tray of apples."""
    for place in ((-0.25, 0.1, 0), (0.22, 0.2, 0), (0.05, -0.2, 0)):
        with model.at(place, (model.dice.spread(12), model.dice.spread(12), 0)):
            sack(model)
    with model.at((0.6, -0.2, 0), (0, 0, 30)):
        tray(model, rgb("a8b040"))
    model.stand_on_disc(0.4)


def _stave(mesh: Mesh, index: int, rings: int) -> None:
    angles = (index + np.array([0.03, 0.97])) * math.tau / STAVES
    rows = [
        [(radius * math.cos(angle), radius * math.sin(angle), z) for angle in angles]
        for z, radius in CASK_PROFILE[:rings]
    ]
    mesh.surface(rows, mesh.dice.vary(PLANK * 1.15, 0.3), WOOD)


PROPS = [
    Prop("barrel", barrel, kind="barrel", usable=True),
    Prop("chest_1", chest, -35, kind="chest", usable=True),
    Prop("chest_2", chest, 30, kind="chest", usable=True),
    Prop("stores_1", stores, 40),
    Prop("stores_2", stores, -40),
    Prop("sacks", sacks),
]
