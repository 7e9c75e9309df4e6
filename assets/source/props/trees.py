"""Trees, living and dead."""

import math
from functools import partial

import numpy as np

from props import carpentry
from props.foliage import GOLDEN_TURN, UP, clump, headings
from props.palette import BARK, MOSS
from props.prop import Model, Prop
from studio.colour import Colour, mix, rgb
from studio.dice import noise, unit
from studio.materials import LEAF, WOOD
from studio.mesh import Mesh, Piece
from studio.view import Floats

Shades = tuple[Colour, Colour]

SUMMER = (rgb("1f3a22"), rgb("668038"))
OLIVE = (rgb("283820"), rgb("7a823a"))
AUTUMN = (rgb("4a2c18"), rgb("b0702a"))
GOLDEN = (rgb("4a4a1c"), rgb("b0a840"))
NEEDLES = (rgb("16302a"), rgb("486a42"))
DEAD_WOOD = rgb("686054")


def oak(model: Model, shades: Shades, size: float) -> None:
    """A broad crown of several lobes on a thick trunk."""
    dice = model.dice
    with model.at(scale=size):
        fork = np.array([dice.spread(0.2), dice.spread(0.2), 1.9])
        _trunk(model, fork, 0.3)
        start = dice.uniform(0, math.tau)
        for lobe in range(11):
            rise = lobe / 10
            reach = 1.85 * math.sqrt(1 - rise**1.7) * dice.uniform(0.85, 1.1)
            centre = fork + headings(start + lobe * GOLDEN_TURN) * reach + UP * (1.15 + rise * 2)
            limb = _bent(model, fork - UP * dice.uniform(0, 0.4), centre, 0.15, BARK)
            for outward in dice.directions(10):
                tip = centre + outward * (0.72, 0.72, 0.42)
                _bent(model, limb[3], tip, 0.04, BARK)
                clump(model, tip, dice.uniform(0.36, 0.56), 270, shades, 0.066)
    model.stand_on_disc(0.36 * size)


def birch(model: Model, shades: Shades) -> None:
    """Two slim white stems under an airy crown."""
    dice = model.dice
    for lean, tall in ((-0.45, 4.8), (0.7, 3.9)):
        rise = np.linspace(0, 1, 40)
        path = np.column_stack(
            [lean * (0.2 + rise**0.8), 0.12 * np.sin(rise * 5 + lean), rise * tall]
        )
        bark = np.where(dice.many.random((40, 7, 1)) < 0.2, rgb("302c28"), rgb("c8c4b4"))
        model.tube(path, 0.11 * (1.1 - rise), bark)
        for index in range(19, 40):
            reach = 1.05 * math.sin((index - 15) / 26 * math.pi) * dice.uniform(0.5, 1)
            tip = path[index] + headings(index * GOLDEN_TURN) * reach + UP * 0.2
            _bent(model, path[index - 4], tip, 0.025, BARK)
            clump(model, tip, dice.uniform(0.3, 0.44), 200, shades, 0.052, squash=1.15)
    model.stand_on_disc(0.22)


def pine(model: Model, height: float, spread: float) -> None:
    """Whorls of drooping boughs."""
    dice = model.dice
    model.tube([UP * z for z in (0, 0.3, 2, height)], [0.27, 0.17, 0.12, 0.02], BARK * 0.7, WOOD)
    boughs = round(height * 19)
    for bough in range(boughs):
        rise = bough / boughs
        tier = 1 + 0.16 * math.sin(rise * height * 9)
        length = (spread * (1 - rise) ** 0.9 + 0.14) * dice.uniform(0.78, 1.12) * tier
        _bough(model, 1.25 + (height - 1.15) * rise, headings(bough * GOLDEN_TURN), length)
    model.stand_on_disc(0.3)


def dead_tree(model: Model) -> None:
    """Bare, crooked limbs."""
    dice = model.dice
    fork = np.array([dice.spread(0.35), 0, 1.7])
    _trunk(model, fork, 0.25, DEAD_WOOD)

    def branch(start: Floats, heading: Floats, length: float, radius: float) -> None:
        path = _bent(model, start, start + heading * length, radius, DEAD_WOOD, crook=0.13)
        if radius > 0.025:
            for joint in (2, 3, 4):
                onward = unit(heading + dice.direction() * 0.9 + UP * 0.15)
                branch(path[joint], onward, length * dice.uniform(0.45, 0.7), radius * 0.45)

    for limb in range(4):
        heading = unit(headings(limb * GOLDEN_TURN + dice.random()) + UP * (0.4 + limb * 0.5))
        branch(fork - UP * 0.15, heading, dice.uniform(1.3, 1.8), 0.16)
    model.stand_on_disc(0.3)


def stump(model: Model) -> None:
    """A sawn stump with its roots."""
    carpentry.log(model, (0, 0, 0), (0.02, -0.03, 0.5), 0.29)
    _roots(model, 0.26, BARK)
    model.stand_on_disc(0.3)


def fallen_log(model: Model) -> None:
    """A mossy trunk on the ground."""
    along = np.linspace(-1.4, 1.4, 14)
    path = np.column_stack([along, 0.06 * np.sin(along * 2), np.full(14, 0.2)])
    _mossy(model.tube(path, 0.26 - along * 0.03, BARK, WOOD, 12, roughness=0.1), 0.3, 3)
    carpentry.log(model, (-1.45, 0, 0.2), (-1.3, 0, 0.2), 0.28)
    for index in (4, 9):
        _bent(model, path[index], path[index] + (0.25, model.dice.spread(0.4), 0.65), 0.08, BARK)
    model.stand_on_box(2.7, 0.45)


def _trunk(mesh: Mesh, top: Floats, radius: float, colour: Colour = BARK) -> None:
    rise = np.linspace(0, 1, 9)
    path = np.outer(rise, top) + np.outer(np.sin(rise * math.tau), (0.06, 0.03, 0))
    widths = radius * (0.85 + 0.45 * (1 - rise) ** 3 + 0.15 * rise**4)
    furrows = colour * mesh.dice.many.uniform(0.55, 1.25, (1, 16, 1))
    _mossy(mesh.tube(path, widths, furrows, WOOD, sides=16, roughness=0.1), 0.5, -0.8)
    _roots(mesh, radius, colour)


def _roots(mesh: Mesh, radius: float, colour: Colour) -> None:
    for root in range(7):
        outward = headings(root * 0.9 + mesh.dice.spread(0.2)) * radius
        path = [
            outward * 0.5 + UP * 0.42,
            outward * 1.3 + UP * 0.1,
            outward * mesh.dice.uniform(2, 3),
        ]
        _mossy(mesh.tube(path, np.array([0.45, 0.4, 0.08]) * radius, colour, WOOD), 0.4, -0.8)


def _mossy(piece: Piece, level: float, gain: float) -> None:
    """Moss that grows above a height if `gain` is positive, and below it if not."""
    growth = (piece.points[:, 2] - level) * gain + noise(piece.points, 3)
    piece.colours = mix(piece.colours, MOSS, growth)


def _bent(
    mesh: Mesh, start: Floats, end: Floats, radius: float, colour: Colour, crook: float = 0.06
) -> Floats:
    """A tapering limb. Returns its five joints."""
    share = np.linspace(0, 1, 5)[:, None]
    wobble = mesh.dice.directions(5) * crook * np.linalg.norm(end - start) * (share > 0)
    path = start + (end - start) * share + wobble
    mesh.tube(
        path, radius * (1 - share[:, 0] * 0.65), colour, WOOD, sides=7 if radius > 0.05 else 4
    )
    return path


def _bough(mesh: Mesh, height: float, outward: Floats, length: float) -> None:
    many = mesh.dice.many
    count = int(240 * length)
    along, aside = many.uniform(0.1, 1, (count, 1)), many.uniform(-1, 1, (count, 1))
    across = np.cross(UP, outward)
    droop = length * (0.22 * along**3 - 0.5 * along) - np.abs(aside) * 0.1
    roots = outward * length * along + across * aside * 0.32 * length * (1.05 - along)
    roots += UP * (height + droop + many.uniform(-0.04, 0.04, (count, 1)))
    needle = unit(outward + across * aside + mesh.dice.directions(count) * 0.35 - UP * 0.3) * 0.17
    side = np.cross(needle, UP) * 0.18
    colours = mix(*NEEDLES, along[:, 0] ** 2) * many.uniform(0.75, 1.25, (count, 1))
    colours *= mesh.dice.vary(np.ones(3), 0.25, 0.15)
    mesh.polygons(np.stack([roots - side, roots + needle, roots + side], 1), colours[:, None], LEAF)


def _tree(name: str, build: partial[None]) -> Prop:
    return Prop(name, build, samples=10, colours=96)


PROPS = [
    _tree("oak_1", partial(oak, shades=SUMMER, size=1)),
    _tree("oak_2", partial(oak, shades=OLIVE, size=0.88)),
    _tree("oak_3", partial(oak, shades=SUMMER, size=0.72)),
    _tree("maple_1", partial(oak, shades=AUTUMN, size=0.9)),
    _tree("birch_1", partial(birch, shades=GOLDEN)),
    _tree("birch_2", partial(birch, shades=OLIVE)),
    _tree("pine_1", partial(pine, height=6.2, spread=1.85)),
    _tree("pine_2", partial(pine, height=5.2, spread=1.6)),
    _tree("pine_3", partial(pine, height=4.3, spread=1.45)),
    _tree("sapling_1", partial(pine, height=2.7, spread=0.95)),
    Prop("dead_tree_1", dead_tree, colours=64),
    Prop("dead_tree_2", dead_tree, colours=64),
    Prop("dead_tree_3", dead_tree, colours=64),
    Prop("stump_1", stump),
    Prop("log_1", fallen_log, 30),
    Prop("log_2", fallen_log, -50),
]
