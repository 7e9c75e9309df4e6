"""What floats on the water."""

import math

import numpy as np

from props.carpentry import timber
from props.foliage import headings
from props.palette import PLANK, WEATHERED
from props.prop import Model, Prop
from studio.colour import rgb
from studio.materials import LEAF, WOOD


def boat(model: Model) -> None:
    """A clinker-built rowing boat, with its oars shipped."""
    along = np.linspace(-1, 1, 15)
    beam = (1 - np.abs(along) ** 2.4) * 0.58

    def line(share: float, side: int) -> np.ndarray:
        """The edge of a strake, a `share` of the way up from the keel."""
        height = 0.02 + share**1.6 * (0.36 + along**2 * 0.2)
        return np.column_stack([along * (1.25 + share * 0.25), side * beam * share**0.5, height])

    for side in (-1, 1):
        for strake in range(5):
            edges = [line(strake / 5, side), line((strake + 1.15) / 5, side)]
            colour = rgb("3c6068") if strake == 4 else PLANK
            model.surface(edges, model.dice.vary(colour), WOOD)
        model.tube(line(1.03, side), 0.03, WEATHERED, WOOD)
        oar = [(-0.9, side * 0.1, 0.38), (0.6, side * 0.3, 0.4), (1, side * 0.36, 0.46)]
        model.tube(oar, (0.02, 0.02, 0.06), WEATHERED * 1.5, WOOD)
    for x in (-0.5, 0.4):
        timber(model, (x, -0.48, 0.26), (x, 0.48, 0.26), 0.15, PLANK * 1.4)
    model.stand_on_box(2.6, 0.9)


def lilies(model: Model) -> None:
    """Water lilies."""
    dice = model.dice
    for pad in range(13):
        outline = headings(np.linspace(0.25, math.tau - 0.25, 10)) * dice.uniform(0.1, 0.2)
        with model.at(
            (dice.spread(0.8), dice.spread(0.7), 0.01 + pad * 0.002), (0, 0, dice.spread(180))
        ):
            model.polygons([(0, 0, 0), *outline], dice.vary(rgb("446834")), LEAF)
            if pad % 5 == 0:
                model.lathe([(0, 0.03), (0.08, 0.08)], rgb("e8c8d0"), sides=6, smooth=False)


PROPS = [
    Prop("boat", boat, 25, colours=96),
    Prop("lilies_1", lilies, shadow=False, colours=32),
    Prop("lilies_2", lilies, shadow=False, colours=32),
]
