"""The grave robbers' camp."""

import math

import numpy as np

from props import barriers, carpentry, remains, yard
from props.carpentry import timber
from props.foliage import headings
from props.palette import DARK_IRON, FIRELIGHT, GLOOM, OLD_BONE, PLANK, ROPE, TIMBER, WEATHERED
from props.prop import Model, Prop
from studio.colour import rgb
from studio.dice import noise
from studio.materials import BONE, IRON, STEEL, Material

CANVAS = Material(grain=3.5, stretch=(1, 1, 0.5), contrast=0.45, bump=0.3)
CULT_PURPLE = rgb("502c50")
HIDES = ("7c6c52", "70604a", "80725a", "665a4a")


def tent(model: Model) -> None:
    """A ridge tent of patched hides, open towards -y."""
    dice = model.dice
    half, depth, height = 1.3, 2.8, 1.85
    down = np.linspace(0, 1, 9)[:, None]
    for side in (-1, 1):
        for panel in range(4):
            y = (panel + np.linspace(0, 1.04, 6)) * depth / 4 - depth / 2
            sag = np.sin(down * math.pi) * (0.1 + 0.05 * np.sin(y * 9)) + np.cos(
                y / depth * math.pi
            ) * 0.1 * (1 - down)
            rows = np.stack(
                np.broadcast_arrays(
                    side * half * down, y, height * (1 - down) - sag + panel * 0.004
                ),
                -1,
            )
            model.surface(rows, dice.vary(rgb(dice.choice(HIDES))), CANVAS)
        flap = [
            (0, -depth / 2, height),
            (side * half, -depth / 2, 0),
            (side * 0.8, -depth / 2 - 0.1, 0),
            (side * 0.62, -depth / 2 - 0.12, 0.7),
        ]
        model.polygons(flap, rgb(HIDES[0]), CANVAS)
        for end in (-depth / 2, depth / 2):
            timber(
                model,
                (side * half, end, 0),
                (-side * 0.22, end, height + 0.32),
                0.06,
                WEATHERED * 0.6,
            )
    model.polygons([(-half * 0.8, -0.6, 0), (half * 0.8, -0.6, 0), (0, -0.6, height * 0.8)], GLOOM)
    model.box((0, -0.3, 0.01), (half * 1.8, depth * 0.75, 0.02), GLOOM * 8)
    timber(
        model, (0, -depth / 2 - 0.25, height), (0, depth / 2 + 0.25, height), 0.07, WEATHERED * 0.6
    )
    model.stand_on_box(half * 2, depth)


def pavilion(model: Model) -> None:
    """The chief's round tent, with tusks at its door."""
    panels = 14
    profile = np.array(
        [(2.25, 0), (2.1, 0.9), (2.15, 1.75), (2.3, 1.7), (1.4, 2.25), (0.6, 2.95), (0.08, 3.6)]
    )
    for panel in range(panels):
        share = np.linspace(0, 1, 5)
        outward = headings((panel + share - 0.5) * math.tau / panels - math.pi / 2)
        slack = 1 - 0.04 * np.sin(share * math.pi)[:, None]
        rows = np.array([outward * slack * radius + np.array([0, 0, z]) for radius, z in profile])
        rows[..., 2] += noise(rows, 3) * 0.04
        colour = model.dice.vary(
            CULT_PURPLE if panel in (0, 1, panels - 1) else rgb("5a4a3a"), 0.35, 0.15
        )
        model.surface(rows[2:] if panel == 0 else rows, colour, CANVAS)
        peg = outward[0] * 2.85
        model.tube([rows[3, 0], peg], 0.014, ROPE, sides=4)
        timber(model, peg, peg * 1.02 + np.array([0, 0, 0.2]), 0.05)
    model.lathe([(0, 1.9), (1.7, 1.9)], GLOOM * 3)
    timber(model, (0, 0, 3.3), (0, 0, 4.05), 0.08)
    with model.at((0, -0.05, 3.9), (0, 0, 25), 1.6):
        remains.skull(model)
    for side in (-1, 1):
        tusk = [
            (side * x, -2.35, z)
            for x, z in ((0.7, 0), (0.92, 0.7), (0.85, 1.4), (0.55, 1.95), (0.2, 2.2))
        ]
        model.tube(tusk, (0.12, 0.115, 0.09, 0.06, 0.01), OLD_BONE, BONE)
    model.stand_on_disc(2.3)


def banner(model: Model) -> None:
    """The cult's tattered standard."""
    timber(model, (0, 0, 0), (0.04, 0, 2.9), 0.08, WEATHERED * 0.6)
    timber(model, (-0.5, -0.06, 2.6), (0.55, -0.06, 2.62), 0.06, WEATHERED * 0.6)
    with model.at((0.03, -0.1, 2.58)):
        yard.hanging_cloth(model, 0.85, 1.5, CULT_PURPLE * 1.3, tatter=0.3)
    with model.at((0.03, -0.2, 1.85), scale=(2, 0.5, 2)):
        remains.skull(model)
    model.stand_on_disc(0.1)


def totem(model: Model) -> None:
    """Skulls on stakes."""
    for x, tall, lean in ((0, 1.75, 2), (-0.22, 1.25, -12), (0.2, 1, 15)):
        with model.at((x, -abs(x) * 0.5, 0), (0, lean, 0)):
            barriers.stake(model, tall + 0.4, 0.04)
            with model.at((0, -0.02, tall), (0, 0, lean * 2), 1.25):
                remains.skull(model)
    model.stand_on_disc(0.2)


def cage(model: Model) -> None:
    """A cage whose prisoner was forgotten."""
    carpentry.decking(model, 1.4, 1.4, 0.08, PLANK * 0.7)
    for quarter in range(4):
        with model.at(turn=(0, 0, quarter * 90)):
            timber(model, (-0.68, -0.68, 0), (-0.68, -0.68, 1.7), 0.1)
            timber(model, (-0.78, -0.68, 1.6), (0.78, -0.68, 1.6), 0.09)
            for x in np.linspace(-0.45, 0.45, 5):
                model.tube(
                    [(x, -0.68, 0.1), (x, -0.68, 1.6), (x, 0, 1.62)], 0.018, DARK_IRON * 2, IRON, 4
                )
    with model.at((0, 0, 0.12), scale=0.8):
        remains.bones(model)
    model.stand_on_box(1.4, 1.4)


def rack(model: Model) -> None:
    """Spears and spades on a rack."""
    for x in (-0.75, 0.75):
        timber(model, (x, 0, 0), (x, 0, 1.25), 0.08)
    timber(model, (-0.88, 0, 1.12), (0.88, 0, 1.12), 0.07, TIMBER * 1.4)
    for index, x in enumerate(np.linspace(-0.55, 0.55, 5)):
        with model.at((x, -0.42, 0), (-18, model.dice.spread(5), 0)):
            model.tube([(0, 0, 0), (0, 0, 1.6)], 0.022, PLANK * 1.4)
            blade = (
                [(1.55, 0.1, 0.02), (1.85, 0.12, 0.01)]
                if index % 2
                else [(1.55, 0.02), (1.68, 0.06, 0.02), (2, 0.003)]
            )
            model.lathe(blade, rgb("a8acb0"), STEEL, sides=4, smooth=False)
    model.stand_on_box(1.6, 0.45, (0, -0.15))


def lookout(model: Model) -> None:
    """A platform on four trunks, with a ladder and a lantern."""
    floor = 2.5
    for quarter in range(4):
        with model.at(turn=(0, 0, quarter * 90)):
            carpentry.log(model, (-0.95, -0.95, 0), (-0.8, -0.8, floor + 1.05), 0.1)
            timber(model, (-0.92, -0.95, 0.4), (0.84, -0.88, floor - 0.2), 0.08, WEATHERED * 0.7)
            with model.at((0, -0.9, 0)):
                carpentry.boards(model, 1.7, floor - 0.1, floor + 0.62, WEATHERED * 0.7, width=0.26)
    carpentry.decking(model, 1.8, 1.8, floor)
    for y in (-0.25, 0.25):
        timber(model, (-1.55, y, 0), (-0.98, y, floor + 0.6), 0.06, PLANK)
    for share in np.arange(0.1, 0.95, 0.11):
        x, z = -1.55 + 0.57 * share, (floor + 0.6) * share
        timber(model, (x, -0.3, z), (x, 0.3, z), 0.045, PLANK)
    with model.at((0, -0.98, floor + 0.55)):
        yard.hanging_cloth(model, 0.8, 1.2, CULT_PURPLE * 1.3, tatter=0.3)
    with model.at((-0.95, -0.95, floor + 1)):
        carpentry.lantern(model, 200)
    model.light((-1, -1, 0.5), FIRELIGHT, 260, intensity=0.5)
    model.stand_on_box(2, 2)


PROPS = [
    Prop("tent_1", tent, -45, colours=128),
    Prop("tent_2", tent, 45, colours=128),
    Prop("pavilion", pavilion, -25),
    Prop("banner", banner, -10, colours=96),
    Prop("totem", totem, colours=64),
    Prop("cage", cage, 40, colours=96),
    Prop("rack", rack, -40, colours=96),
    Prop("lookout", lookout, 45),
]
