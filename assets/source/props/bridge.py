"""A stone bridge along x: a deck for the ground layer, and a parapet to stand on either side."""

import math

import numpy as np

from ground.surfaces import paving
from props import carpentry, masonry
from props.building import ivy
from props.palette import GLOOM, MORTAR, STONE_GREY
from props.prop import Model, Prop
from studio.colour import rgb
from studio.solids import rotation
from studio.view import TILT

TURN = 45
LENGTH, WIDTH = 10.4, 4.2
# How far the water seems to lie below the deck.
CLEARANCE = 1.15
SPANS = (-2.15, 0, 2.15)
SPAN_RADIUS = 0.72


def deck(model: Model) -> None:
    """Paving over three arches. It is built high and moved south, so as to look level."""
    many = model.dice.many
    south = rotation(z=-TURN) @ (0, -CLEARANCE * math.tan(TILT), 0)
    with model.at(south):
        model.box((0, 0, CLEARANCE - 0.05), (LENGTH - 0.8, WIDTH, 0.1), rgb("403828"))
        x, y = np.mgrid[
            -LENGTH / 2 - 0.9 : LENGTH / 2 + 0.9 : 0.3, -WIDTH / 2 + 0.1 : WIDTH / 2 : 0.3
        ]
        centres = np.stack([x, y, np.full_like(x, CLEARANCE)], axis=-1).reshape(-1, 3)
        centres[:, :2] += many.uniform(-0.11, 0.11, (len(centres), 2))
        laid = np.abs(centres[:, 0]) < LENGTH / 2 - 0.4 + many.random(len(centres)) ** 2 * 1.3
        paving(model, centres, many.random((len(centres), 5)), laid)
        with model.at((0, -WIDTH / 2 - 0.1, 0)):
            _arches(model)


def parapet(model: Model) -> None:
    """A low wall between two posts, one of which carries a lantern."""
    model.box((0, 0, 0.22), (LENGTH - 1, 0.2, 0.5), MORTAR)
    masonry.coursed(model, LENGTH - 1, 0, 0.5, thickness=0.4)
    for x in np.linspace(-LENGTH / 2 + 0.9, LENGTH / 2 - 0.9, 14):
        masonry.stone(
            model,
            (x, 0, 0.56),
            (0.66, 0.48, 0.14),
            STONE_GREY * 1.15,
            model.dice.uniform(-0.8, 0.5),
        )
    for side in (-1, 1):
        with model.at((side * (LENGTH / 2 - 0.4), 0, 0)):
            masonry.pier(model, 0.62, 0.62, 0, 0.95)
            masonry.stone(model, (0, 0, 1), (0.72, 0.72, 0.16))
            with model.at((0, 0, 1.57)):
                carpentry.lantern(model, 260)
    with model.at((1.8, -0.16, 0)):
        ivy(model, 1.6, 0.6)
    model.stand_on_box(LENGTH - 0.2, 0.5)


def _arches(model: Model) -> None:
    def open_air(x: float, z: float) -> bool:
        in_bank = abs(x) > 3.3 + z / CLEARANCE * 1.3
        return in_bank or any(math.hypot(x - span, z) < SPAN_RADIUS + 0.1 for span in SPANS)

    model.box((0, 0.12, CLEARANCE / 2), (6.6, 0.1, CLEARANCE), GLOOM * 2)
    masonry.coursed(model, LENGTH - 1, 0, CLEARANCE, open_air, scale=0.85)
    for span in SPANS:
        with model.at((span, -0.05, 0)):
            masonry.arch(model, SPAN_RADIUS, 0, 0.3)
    for x in (-1.08, 1.08):
        with model.at((x, -0.12, 0), (0, 0, 45)):
            masonry.pier(model, 0.5, 0.5, 0, 0.55)


PROPS = [
    Prop("bridge_deck", deck, TURN, shadow=False, samples=10, colours=128),
    Prop("parapet", parapet, TURN, colours=128),
]
