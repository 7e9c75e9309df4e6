"""Bones, webs and the lairs of beasts."""

import math

import numpy as np

from props.foliage import headings
from props.palette import GLOOM, OLD_BONE
from props.prop import Model, Prop
from props.rocks import rock
from props.trees import DEAD_WOOD
from studio.colour import Colour, rgb
from studio.dice import noise
from studio.materials import BONE, CLOTH, GLOSS, GLOW, PLAIN, WOOD
from studio.mesh import Mesh

SILK = rgb("c8ccc8")


def skull(mesh: Mesh, eyes: Colour | None = None) -> None:
    """A skull on the origin, facing -y."""
    mesh.blob((0, 0, 0.1), (0.095, 0.11, 0.095), OLD_BONE, BONE)
    mesh.box((0, -0.055, 0.02), (0.1, 0.09, 0.07), OLD_BONE * 0.85, BONE)
    for x in (-0.04, 0.04):
        colour, material = (GLOOM, PLAIN) if eyes is None else (eyes, GLOW)
        mesh.blob((x, -0.092, 0.095), (0.026, 0.018, 0.026), colour, material, detail=1)


def bones(model: Model) -> None:
    """A skull, a rib cage and scattered long bones."""
    dice = model.dice
    with model.at((0.42, -0.1, 0), (-15, 15, dice.spread(40)), 1.15):
        skull(model)
    arc = np.linspace(0.2, math.pi - 0.2, 7)
    for rib, radius in enumerate((0.12, 0.17, 0.19, 0.18, 0.14)):
        path = np.column_stack(
            [np.full(7, 0.15 - rib * 0.09), np.cos(arc) * radius, np.sin(arc) * radius]
        )
        model.tube(path, 0.016, OLD_BONE, BONE, sides=4)
    for _ in range(6):
        middle = np.array([dice.spread(0.65), dice.spread(0.55), 0.03])
        half = headings(dice.uniform(0, math.pi)) * dice.uniform(0.1, 0.2)
        path = middle + np.outer((-1, -0.75, 0.75, 1), half)
        model.tube(path, (0.036, 0.018, 0.018, 0.036), dice.vary(OLD_BONE), BONE, sides=5)


def web(mesh: Mesh, radius: float) -> None:
    """An orb web that lies flat round the origin."""
    dice = mesh.dice
    count = 11
    angles = (np.arange(count) + dice.many.uniform(-0.3, 0.3, count)) * math.tau / count
    spokes = headings(angles) * dice.many.uniform(0.8, 1.15, (count, 1)) * radius
    for index, spoke in enumerate(spokes):
        mesh.tube([spoke * 0, spoke * 1.15], 0.009, SILK, sides=3)
        for share in np.arange(0.14, 0.95, 0.13):
            if dice.random() < 0.86:
                strand = np.array([spoke, (spoke + spokes[index - 1]) * 0.45, spokes[index - 1]])
                mesh.tube(strand * share, 0.0065, SILK, sides=3)


def ground_web(model: Model) -> None:
    """A web spun over the ground."""
    with model.at((0, 0, 0.03)):
        web(model, 1.25)
    model.fade = lambda points: 0.5 + noise(points, 1.5) * 0.6


def hung_web(model: Model) -> None:
    """A web between two snags, with something wrapped up in it."""
    for side, tall in ((-1, 2.7), (1, 2.3)):
        path = [
            (side * x, 0, z * tall) for x, z in ((1.15, 0), (1.22, 0.3), (1.08, 0.65), (1.3, 1))
        ]
        model.tube(path, (0.17, 0.11, 0.08, 0.02), DEAD_WOOD * 0.7, WOOD, roughness=0.15)
        model.tube([path[2], (side * 0.5, 0, tall * 0.98)], (0.05, 0.012), DEAD_WOOD * 0.7, WOOD)
    with model.at((0, 0, 1.3), (90, 0, 0)):
        web(model, 1.1)
    with model.at((0.35, -0.08, 0.6), (0, 14, 0)):
        for coil in range(9):
            girth = 0.08 + 0.11 * math.sin((coil + 0.7) / 10 * math.pi)
            model.blob(
                (0, 0, coil * 0.1), (girth, girth, 0.1), model.dice.vary(SILK * 0.7, 0.15), CLOTH
            )
    model.stand_on_box(2.5, 0.25)


def eggs(model: Model) -> None:
    """A clutch of spider's eggs that can be burst."""
    dice = model.dice
    with model.at((0, 0, 0.02)):
        web(model, 0.55)
    for x, y, size in (
        (-0.17, 0.1, 0.22),
        (0.2, 0.12, 0.19),
        (0.03, -0.17, 0.17),
        (-0.3, -0.2, 0.11),
    ):
        colour = dice.vary(rgb("b8c4a0"), 0.12)
        with model.at((x, y, 0), scale=size):
            if model.used:
                model.lathe(
                    [(0, 0.5), (0.3, 0.9), (0.6, 0.95)], colour * 0.7, CLOTH, 7, capped=False
                )
                model.blob((0.3, -0.4, 0), (1.3, 1.2, 0.15), rgb("587828"), GLOSS, lumps=0.5)
            else:
                model.blob((0, 0, 1.1), (1, 1, 1.35), colour, BONE, lumps=0.12, detail=3)
    if not model.used:
        model.stand_on_disc(0.25)


def den(model: Model) -> None:
    """A dark mouth under a heap of boulders."""
    model.blob((0, 0.2, 0), (1.3, 0.9, 1.55), GLOOM)
    for centre, radii in (
        ((-1.6, -0.2, 0.6), (0.85, 1, 1.25)),
        ((1.6, -0.1, 0.5), (0.88, 1, 1.2)),
        ((0, 0.2, 1.8), (1.9, 1.2, 0.55)),
        ((0.3, 1.2, 0.9), (1.9, 0.9, 1.6)),
        ((-2.5, -0.5, 0.2), (0.55, 0.55, 0.55)),
        ((2.4, -0.7, 0.1), (0.45, 0.45, 0.4)),
    ):
        rock(model, centre, radii, moss=0.1)
    model.stand_on([(-2.8, -1), (2.7, -1), (2, 1.8), (-1.8, 1.8)])


PROPS = [
    Prop("bones_1", bones, 20, shadow=False, colours=32),
    Prop("bones_2", bones, -50, shadow=False, colours=32),
    Prop("ground_web_1", ground_web, shadow=False, colours=32),
    Prop("ground_web_2", ground_web, shadow=False, colours=32),
    Prop("hung_web_1", hung_web, -25, colours=96),
    Prop("hung_web_2", hung_web, 30, colours=96),
    Prop("eggs", eggs, kind="barrel", usable=True, shadow=False, colours=96),
    Prop("den", den, -12, samples=10, colours=96),
]
