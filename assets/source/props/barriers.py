"""Fences, walls and the village gate. A length runs along x, and comes in two bearings."""

from collections.abc import Callable

import numpy as np

from props import carpentry, masonry, roofs, yard
from props.carpentry import timber
from props.palette import BARK, CUT_WOOD, MORTAR, PLANK, ROPE, TIMBER, WEATHERED
from props.prop import Model, Prop
from studio.colour import rgb
from studio.materials import WOOD
from studio.mesh import Mesh

# One length spans 1.5 m in both x and y when it stands at 45 degrees.
LENGTH = 1.5 * 2**0.5
BEARINGS = {"rising": 45, "falling": -45}


def fence(model: Model) -> None:
    """Split rails on three posts."""
    dice = model.dice
    half = LENGTH / 2
    for x in (-half + 0.08, 0, half - 0.08):
        top = (x + dice.spread(0.05), dice.spread(0.04), dice.uniform(0.88, 1.05))
        timber(model, (x, 0, 0), top, 0.1, WEATHERED * 0.8)
    for z in (0.36, 0.72):
        timber(
            model,
            (-half, -0.07, z + dice.spread(0.05)),
            (half, -0.07, z + dice.spread(0.05)),
            0.085,
            WEATHERED,
        )
    model.stand_on_box(LENGTH, 0.14)


def dry_wall(model: Model) -> None:
    """A low field wall with upright coping stones."""
    dice = model.dice
    model.box((0, 0, 0.27), (LENGTH - 0.2, 0.22, 0.6), MORTAR)
    masonry.coursed(model, LENGTH, 0, 0.62, thickness=0.46, scale=0.9)
    for x in np.arange(-LENGTH / 2 + 0.1, LENGTH / 2, 0.19):
        size = (0.19, 0.44, dice.uniform(0.16, 0.28))
        masonry.stone(
            model, (x, 0, 0.69), size, moss=dice.uniform(-0.4, 0.7), turn=(0, dice.spread(14), 0)
        )
    model.stand_on_box(LENGTH, 0.42)


def stake(mesh: Mesh, height: float, radius: float) -> None:
    """A sharpened trunk, standing on the origin."""
    dice = mesh.dice
    path = [(0, 0, z) for z in (-0.1, height * 0.5, height - radius * 3)]
    mesh.tube(path, radius, dice.vary(BARK * 1.1, 0.35), WOOD, sides=8, roughness=0.08)
    mesh.lathe(
        [(height - radius * 3, radius), (height, 0.01)], dice.vary(CUT_WOOD * 0.6), WOOD, 6, False
    )


def palisade(model: Model) -> None:
    """Sharpened trunks, lashed to two rails."""
    dice = model.dice
    for x in (np.arange(9) - 4) * LENGTH / 9:
        with model.at((x, dice.spread(0.03), 0), (dice.spread(1.5), dice.spread(1.5), 0)):
            stake(model, dice.uniform(1.95, 2.35), 0.125)
    for z in (0.55, 1.45):
        timber(
            model,
            (-LENGTH / 2, -0.15, z),
            (LENGTH / 2, -0.15, z + dice.spread(0.05)),
            0.1,
            WEATHERED * 0.7,
        )
        for x in (-0.7, 0.7):
            model.box((x, -0.15, z), (0.07, 0.14, 0.16), ROPE * 0.7)
    model.stand_on_box(LENGTH, 0.3)


def spikes(model: Model) -> None:
    """Crossed stakes through a log."""
    dice = model.dice
    carpentry.log(model, (-1.05, 0, 0.5), (1.05, 0, 0.5), 0.1)
    for index, x in enumerate(np.linspace(-0.9, 0.9, 7)):
        side = 1 if index % 2 else -1
        with model.at((x, side * 0.45, 0), (side * 42 + dice.spread(6), dice.spread(6), 0)):
            stake(model, dice.uniform(1.5, 1.8), 0.06)
    model.stand_on_box(2.1, 0.8)


def gate(model: Model) -> None:
    """Two piers with a roofed beam between them. The way through is 3.5 m wide."""
    for side in (-1, 1):
        with model.at((side * 2.4, 0, 0)):
            masonry.pier(model, 1.15, 1.15, 0, 2.3)
            masonry.stone(model, (0, 0, 2.35), (1.3, 1.3, 0.16))
            timber(model, (0, 0, 2.3), (0, 0, 3.75), 0.3)
            timber(model, (0, 0, 2.75), (-side * 0.85, 0, 3.55), 0.16)
            with model.at((0, -0.55, 2.05)):
                carpentry.bracket(model, 0.5)
            with model.at((0, -0.98, 2.03)):
                carpentry.lantern(model, 330)
            model.stand_on_box(1.2, 1.2)
        model.next_part()
    timber(model, (-3, 0, 3.6), (3, 0, 3.6), 0.28, TIMBER * 1.2)
    with model.at((0, 0, 4.4)):
        roofs.gabled(model, 6.1, 0.7, 0.62, roofs.SHAKES)
    with model.at((0, -0.18, 3.6)):
        yard.hanging_cloth(model, 0.95, 1.05, rgb("8a2c28"))
        with model.at((0, -0.12, -0.75), scale=(1, 0.2, 1)):
            model.lathe([(0, 0.25), (0.1, 0.17), (0.36, 0.13), (0.45, 0.03)], rgb("e0b048"))
    timber(model, (-2.4, 0, 3.95), (2.4, 0, 3.95), 0.14, PLANK)
    model.stand_on_box(3.6, 0.3, solid=False)


def lengths(name: str, build: Callable[[Model], None], variants: int) -> list[Prop]:
    """Variants of a barrier in both bearings, named as the maps' fences expect."""
    return [
        Prop(f"{name}_{bearing}_{variant + 1}", build, turn, colours=96)
        for bearing, turn in BEARINGS.items()
        for variant in range(variants)
    ]


PROPS = [
    *lengths("fence", fence, 2),
    *lengths("wall", dry_wall, 2),
    *lengths("palisade", palisade, 2),
    *lengths("spikes", spikes, 1),
    Prop("gate", gate, -45),
]
