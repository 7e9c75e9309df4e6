"""The town's wall, its towers and its gates, and the mud before them."""

import math
from functools import partial

import numpy as np

from props import carpentry, decals, masonry, roofs, yard
from props.barriers import LENGTH, lengths
from props.carpentry import timber
from props.palette import DARK_IRON, GLOOM, MORTAR, PLANK, STONE_GREY, TIMBER
from props.prop import Model, Prop
from studio.colour import rgb
from studio.materials import IRON
from studio.mesh import Mesh

LIVERY = rgb("2a50a8")
BRAID = rgb("e0b048")
THICKNESS = 1.1
TOWER = 2.4
LEAF = 2.5


def rampart(model: Model) -> None:
    """A length of wall, paved on top, with battlements on its southern face."""
    dice, top = model.dice, 1.65
    model.box((0, 0, top / 2 - 0.05), (LENGTH - 0.06, THICKNESS - 0.3, top), MORTAR)
    for side in (-1, 1):
        with model.at((0, side * (THICKNESS / 2 - 0.12), 0)):
            masonry.coursed(model, LENGTH, 0, top, thickness=0.3, scale=1.25)
    for x in (np.arange(4) - 1.5) * LENGTH / 4:
        for y in (-0.02, 0.36):
            size = (LENGTH / 4, 0.4, 0.14)
            masonry.stone(model, (x, y, top), size, STONE_GREY * 1.15, dice.uniform(-0.8, 0.35))
    with model.at((0, 0.12 - THICKNESS / 2, top)):
        masonry.coursed(model, LENGTH, 0, 0.24, thickness=0.42, scale=1.25)
        for x in (-LENGTH / 4, LENGTH / 4):
            for z in (0.35, 0.57):
                masonry.stone(model, (x, 0, z), (0.62, 0.38, 0.24), STONE_GREY * 1.15)
    model.stand_on_box(LENGTH, THICKNESS)


def colours(mesh: Mesh, width: float, drop: float) -> None:
    """The town's banner, which hangs from the origin: a gold bell on blue."""
    timber(mesh, (-width * 0.62, 0, 0), (width * 0.62, 0, 0), 0.06)
    yard.hanging_cloth(mesh, width, drop, LIVERY)
    with mesh.at((0, -0.11, -drop * 0.62), scale=(width, 0.2, width)):
        mesh.lathe([(0, 0.27), (0.1, 0.18), (0.38, 0.14), (0.47, 0.03)], BRAID)


def tower(model: Model, roofed: bool) -> None:
    """A square tower. Those beside the gates are roofed, and carry a banner and a lantern."""
    top, half = 2.9, TOWER / 2
    masonry.pier(model, TOWER + 0.25, TOWER + 0.25, 0, 0.4, scale=1.5)
    masonry.pier(model, TOWER, TOWER, 0.4, top, scale=1.25)
    carpentry.decking(model, TOWER - 0.2, TOWER - 0.2, top + 0.05, PLANK * 0.8)
    for quarter in range(4):
        with model.at(turn=(0, 0, quarter * 90)), model.at((0, -half, 0)):
            masonry.coursed(model, TOWER + 0.3, top - 0.05, top + 0.25, thickness=0.4, scale=1.25)
            for x in (-half, -half / 3, half / 3):
                for z in (0.36, 0.58):
                    masonry.stone(model, (x, 0.02, top + z), (0.46, 0.4, 0.24), STONE_GREY * 1.15)
            if roofed:
                timber(model, (0.3 - half, 0.3, top), (0.3 - half, 0.3, top + 1.35), 0.15)
            if not (roofed and quarter == 0):
                model.box((0, -0.01, 1.9), (0.13, 0.12, 0.62), GLOOM)
    if roofed:
        with model.at((0, 0, top + 2.15)):
            roofs.gabled(model, TOWER + 0.1, 1.25, 0.95, roofs.SLATE)
        with model.at((0, -half - 0.26, top - 0.1)):
            colours(model, 1.15, 1.8)
        with model.at(turn=(0, 0, -90)), model.at((0.7, -half, 2.2)):
            carpentry.bracket(model, 0.5)
            with model.at((0, -0.43, -0.02)):
                carpentry.lantern(model, 420)
    model.stand_on_box(TOWER + 0.2, TOWER + 0.2)


def leaf(model: Model) -> None:
    """Half of a gate that has been broken in. It hangs from the origin."""
    dice = model.dice
    with model.at(turn=(0, 2.5, 0)):
        for index, x in enumerate(np.arange(0.12, LEAF, 0.24)):
            tall = 2.5 - 0.5 * math.cos(x / LEAF * math.pi / 2)
            tall *= dice.uniform(0.45, 0.85) if index > 6 else 1
            with model.at((x, 0, 0)):
                carpentry.boards(model, 0.24, 0.12, tall, PLANK * 0.9, width=0.24)
        for z, reach in ((0.5, LEAF), (1.15, LEAF - 0.3), (1.8, LEAF - 0.8)):
            model.box((reach / 2, 0, z), (reach, 0.11, 0.13), DARK_IRON * 1.6, IRON)
    timber(model, (0, 0, 0), (0, 0, 2.3), 0.2, TIMBER)
    model.stand_on_box(LEAF, 0.2, (LEAF / 2, 0))


def standard(model: Model) -> None:
    """The banner on a pole."""
    timber(model, (0, 0, 0), (0, 0, 3), 0.08, PLANK)
    model.blob((0, 0, 3.05), 0.08, BRAID)
    with model.at((0, -0.08, 2.8)):
        colours(model, 0.85, 1.35)
    model.stand_on_disc(0.1)


PROPS = [
    *lengths("rampart", rampart, 2),
    Prop("tower", partial(tower, roofed=False), 45),
    Prop("gate_tower", partial(tower, roofed=True), 45),
    # Named by where the free end points.
    *(Prop(f"leaf_{turn:03}", leaf, turn, colours=96) for turn in (20, 55, 125, 160)),
    Prop("standard", standard, -10, colours=96),
    *(decals.decal(f"mud_{variant}", decals.mud) for variant in (1, 2, 3)),
]
