"""What the miners left, and the ways up and down."""

from functools import partial

import numpy as np

from cavern.stone import GEMS, cluster, face, mass, stand_out
from dungeon.parts import BLACK, RUST, dim
from props import carpentry, containers
from props.carpentry import lantern, timber
from props.palette import PLANK, ROPE, WEATHERED
from props.prop import Model, Prop
from studio.colour import rgb
from studio.materials import IRON, STEEL, WOOD
from studio.mesh import Mesh
from studio.solids import circle

PIT_PROP = WEATHERED * 0.62
GAUGE = 0.42


def _frame(mesh: Mesh, half: float, height: float) -> None:
    """Two braced posts under a cap."""
    for side in (-1, 1):
        timber(mesh, (side * half, 0, 0), (side * (half - 0.08), 0, height), 0.2, PIT_PROP)
        brace = (side * (half - 0.06), 0, height - 0.6), (side * (half - 0.6), 0, height)
        timber(mesh, *brace, 0.12, PIT_PROP)
        mesh.box((side * (half - 0.06), 0, height - 0.3), (0.23, 0.23, 0.07), RUST, IRON)
    timber(mesh, (-half - 0.25, 0, height + 0.08), (half + 0.25, 0, height + 0.1), 0.22, PIT_PROP)


def _ladder(mesh: Mesh, foot: tuple[float, float, float], top: tuple[float, float, float]) -> None:
    across = np.array([0.25, 0, 0])
    for side in (-across, across):
        timber(mesh, side + foot, side + top, 0.07, PLANK * 1.3)
    for rung in np.linspace(foot, top, 12)[1:-1]:
        timber(mesh, rung - across, rung + across, 0.05, PLANK * 1.5)


def _coil(mesh: Mesh) -> None:
    turns = np.linspace(0, 31, 90)
    radius = 0.27 + 0.025 * np.sin(turns * 0.7)
    path = np.column_stack([radius * np.cos(turns), radius * np.sin(turns), 0.03 + turns * 0.006])
    mesh.tube(
        np.vstack([[(0.8, -0.5, 0.03), (0.4, -0.35, 0.03)], path]), 0.026, ROPE * 0.7, sides=5
    )


def _pick(mesh: Mesh) -> None:
    mesh.tube([(0, 0, 0), (0, 0, 0.95)], 0.025, PLANK * 1.5, WOOD)
    head = [(x, 0, 0.92 - x * x * 0.9) for x in np.linspace(-0.34, 0.34, 5)]
    mesh.tube(head, (0.005, 0.03, 0.045, 0.03, 0.005), rgb("787c80"), STEEL)


def _ore(mesh: Mesh, spread: tuple[float, float], count: int) -> None:
    dice = mesh.dice
    for index in range(count):
        x, y = dice.spread(1), dice.spread(1)
        with mesh.at((x * spread[0], y * spread[1], 0.2 * (1 - max(abs(x), abs(y))))):
            if index % 5:
                mass(mesh, (0, 0, 0), dice.uniform(0.09, 0.17))
            else:
                cluster(mesh, rgb(GEMS["amber"][0]), 0.34, 3)


def shoring(model: Model) -> None:
    """A rock face, held back by timbers."""
    face(model, 3.4)
    with model.at((0, -0.75, 0)):
        _frame(model, 1, 2.1)
        for z in (0.35, 0.62, 1.2):
            timber(model, (-1.1, 0.12, z), (1.1, 0.12, z + model.dice.spread(0.12)), 0.13, PIT_PROP)
        with model.at((0.15, -0.2, 2)):
            lantern(model, 200)
    stand_out(model)
    model.light((0, -1.4, 0.6), "ffb060", 480, flicker=0.15, intensity=0.9)


def lamp_post(model: Model) -> None:
    timber(model, (0, 0, 0), (0.04, 0, 2.2), 0.14, PIT_PROP)
    with model.at((0.04, 0, 2.05), (0, 0, 70)):
        carpentry.bracket(model, 0.62)
        with model.at((0, -0.52, -0.04)):
            lantern(model, 160)
    for around in circle(5):
        mass(model, around * 0.2, 0.16)
    model.stand_on_disc(0.2)
    model.light((0.4, -0.2, 0.5), "ffb060", 500, flicker=0.15)


def gantry(model: Model) -> None:
    """A frame that once held up the roof, and can be walked under."""
    _frame(model, 1.4, 2.5)
    with model.at((0.7, -0.05, 2.45)):
        lantern(model, 160)
    model.stand_on_box(3, 0.25, solid=False)
    model.light((0.5, -0.2, 0.5), "ffb060", 460, flicker=0.15, intensity=0.9)


def cart(model: Model, tipped: bool) -> None:
    with model.at((0, 0.45, 0.5), (78, 0, 0)) if tipped else model.at():
        for quarter, (length, out) in enumerate(((1.4, 0.42), (0.84, 0.7)) * 2):
            with model.at(turn=(0, 0, quarter * 90)), model.at((0, -out, 0)):
                carpentry.boards(model, length, 0.3, 0.9, PLANK * 0.8)
                for z in (0.36, 0.87):
                    model.box((0, -0.02, z), (length + 0.06, 0.06, 0.07), RUST, IRON)
        model.box((0, 0, 0.34), (1.4, 0.84, 0.06), PLANK * 0.3, WOOD)
        for x in (-0.42, 0.42):
            for y in (-0.5, 0.5):
                with model.at((x, y, 0.24)):
                    carpentry.wheel(model, 0.21)
    with model.at((0, -0.7, 0.04) if tipped else (0, 0, 0.8)):
        _ore(model, (0.58, 0.32), 36)
    model.stand_on_box(1.5, 1.1)


def ore_heap(model: Model) -> None:
    model.blob((0, 0, 0), (0.7, 0.7, 0.3), RUST * 0.4, lumps=0.3)
    with model.at((0, 0, 0.05), scale=(1, 1, 1.7)):
        _ore(model, (0.6, 0.6), 50)
    with model.at((0.3, -0.2, 1.15), (170, 25, 0)):
        _pick(model)
    model.stand_on_disc(0.6)


def tackle(model: Model) -> None:
    _coil(model)
    with model.at((-0.45, 0.25, 0), scale=0.55):
        containers.cask(model, lid=False)
    with model.at((-0.9, -0.4, 0.04), (88, 0, 100)):
        _pick(model)


def pit_props(model: Model) -> None:
    """Spare timbers."""
    for y, z in ((-0.28, 0.13), (0, 0.13), (0.28, 0.13), (-0.14, 0.37), (0.14, 0.37), (0, 0.6)):
        shift = model.dice.spread(0.15)
        carpentry.log(model, (shift - 1, y, z), (shift + 1, y, z), 0.135)
    model.stand_on_box(2, 0.8)


def rails(model: Model) -> None:
    """A length of track along x, whose ends are lost under the silt."""
    for x in np.arange(-3.3, 3.4, 0.55):
        skew = model.dice.spread(0.07)
        model.beam(
            (x + skew, -0.68, 0),
            (x - skew, 0.68, 0),
            0.17,
            model.dice.vary(PIT_PROP * 0.6),
            depth=0.08,
        )
    for y in (-GAUGE, GAUGE):
        model.box((0, y, 0.07), (7, 0.055, 0.07), rgb("6c5c54"), IRON)
    model.fade = lambda ground: (3.5 - np.linalg.norm(ground, axis=-1)) * 1.6


def way_up(model: Model) -> None:
    """Steps into a timbered mouth, in a pillar of rock."""
    for centre, radii in (
        ((-1.75, 0.3, 1), (0.85, 1.1, 2)),
        ((1.75, 0.3, 0.9), (0.85, 1.1, 1.9)),
        ((0, 0.6, 3.05), (1.7, 1.2, 0.7)),
        ((0, 1.7, 1.4), (2, 0.85, 2.5)),
        ((-2.3, -0.6, 0.2), (0.55, 0.55, 0.6)),
        ((2.2, -0.7, 0.1), (0.45, 0.45, 0.45)),
    ):
        mass(model, centre, radii)
    dim(model, (1.8, 3.9), (1, 0.3))
    for step in range(8):
        centre = (model.dice.spread(0.05), -1.5 + step * 0.3, step * 0.17)
        mass(model, centre, (1.05, 0.3, 0.17), squareness=0.3)
    for step in range(8, 14):
        mass(model, (0, 0.75 + step * 0.02, step * 0.2 - 0.25), (1.1, 0.2, 0.12), squareness=0.3)
    with model.at((0, -0.6, 0)):
        _frame(model, 1.1, 2.6)
        with model.at((-0.7, -0.15, 2.5)):
            lantern(model, 200)
    model.light((0, 0, 2), "a8c0ff", 200, intensity=0.5, watts=60)
    model.light((0, -2, 0.5), "ffc080", 540, flicker=0.1, intensity=0.9)
    model.stand_on([(-2.5, -0.9), (2.5, -0.9), (2, 2.2), (-2, 2.2)])


def way_down(model: Model) -> None:
    """A shaft with a ladder in it, under a hoist."""
    dice = model.dice
    for depth in (0.35, 1, 1.7):
        for around in circle(11):
            mass(model, around * 1.55 - (0, 0, depth), (0.45, 0.45, 0.44))
    for around in circle(15):
        mass(model, around * dice.uniform(1.45, 1.6), (0.29, 0.29, dice.uniform(0.12, 0.26)))
    model.lathe([(-2.6, 1.8), (-0.1, 1.8)], BLACK, capped=False)
    _ladder(model, (0.2, 0.75, -2), (0.2, 1.3, 1))
    dim(model, (-1.5, 0), (0.02, 1))
    model.open_ground(circle(12) * 1.45)
    with model.at((0, 0.3, 0)):
        _frame(model, 1.75, 2.6)
        with model.at((-0.5, -0.15, 2.35)):
            carpentry.wheel(model, 0.3)
        model.tube([(-0.8, -0.15, 2.35), (-0.8, -0.15, -1.2)], 0.022, ROPE * 0.7)
        model.tube([(-0.3, -0.15, 2.58), (1.7, -0.15, 0.9)], 0.022, ROPE * 0.7)
        with model.at((1.05, -0.15, 2.5)):
            lantern(model, 200)
    with model.at((-2, -0.7, 0)):
        _coil(model)
    model.light((0, 0, -0.6), "80a0ff", 300, intensity=0.6, watts=12)
    model.light((0.8, -1, 0.5), "ffb060", 520, flicker=0.15, intensity=0.9)
    model.stand_on_disc(1.6)


LINING = (Prop("shoring_1", shoring, turn=-15), Prop("shoring_2", shoring, turn=12))
PROPS = (
    Prop("lamp_post_1", lamp_post),
    Prop("lamp_post_2", lamp_post, turn=-140),
    Prop("gantry", gantry, turn=45),
    Prop("cart", partial(cart, tipped=False), turn=-45),
    Prop("tipped_cart", partial(cart, tipped=True), turn=-20),
    Prop("ore_heap", ore_heap),
    Prop("tackle", tackle),
    Prop("pit_props", pit_props, turn=35),
    Prop("rails", rails, turn=-45, shadow=False),
    Prop("way_up", way_up, turn=-20),
    Prop("way_down", way_down, turn=-12, shadow=False),
)
