"""Bushes, weeds, flowers and crops."""

import math
from functools import partial

import numpy as np

from props.foliage import GOLDEN_TURN, UP, clump, headings, leaves, tufts
from props.palette import HAY, OLD_BONE, WARD_LIGHT
from props.prop import Model, Prop
from studio.colour import Colour, mix, rgb
from studio.materials import PLAIN, SKIN, Material
from studio.view import Floats

GREEN = (rgb("243e22"), rgb("62843c"))
DUSKY = (rgb("1c3424"), rgb("486c40"))
RUSSET = (rgb("3a3018"), rgb("8a7430"))
FAINT_GLOW = Material(glow=0.3)


def bush(
    model: Model, shades: tuple[Colour, Colour], radius: float, blossom: Colour | None = None
) -> None:
    """A mound of leaves, too thick to walk through."""
    dice = model.dice
    model.blob((0, 0, 0.1), (radius * 0.75, radius * 0.75, radius * 0.6), shades[0] * 0.5)
    for outward in dice.directions(round(radius**2 * 34)):
        centre = outward * radius * 0.75
        centre[2] = abs(centre[2]) * 0.95 + 0.15
        clump(model, centre, dice.uniform(0.26, 0.4), 170, shades, 0.056)
        if blossom is not None:
            for place in centre + dice.directions(4) * 0.22 + UP * 0.16:
                model.blob(place, 0.03, dice.vary(blossom), detail=1)
    model.stand_on_disc(radius * 0.7)


def weeds(model: Model, petals: Colour | None = None, height: float = 0.3) -> None:
    """A few tall tufts, perhaps in flower."""
    many = model.dice.many
    roots = _cluster(model, 11, 0.45)
    colours = mix(rgb("4c6430"), rgb("84884a"), many.random(11))
    tufts(model, roots, many.uniform(0.55, 1.1, 11) * height, colours, many.random(11), blades=13)
    if petals is not None:
        for root in _cluster(model, 24, 0.48):
            head = root + UP * model.dice.uniform(0.7, 1.35) * height
            model.tube([root, head], 0.006, GREEN[1], sides=3)
            model.blob(head, (0.034, 0.034, 0.022), model.dice.vary(petals), detail=1)


def fern(model: Model, colour: Colour) -> None:
    """Arching fronds."""
    dice = model.dice
    along = np.linspace(0.15, 1, 16)
    for root in _cluster(model, 3, 0.45):
        for frond in range(9):
            outward, length = headings(frond * GOLDEN_TURN + dice.random()), dice.uniform(0.4, 0.7)
            rib = (
                root
                + np.outer(along, outward) * length
                + np.outer(np.sin(along * 2.3), UP) * length * 0.65
            )
            sizes = 0.065 * np.sin(along * 2.6 + 0.4) + 0.008
            for side in (-1, 1):
                across = np.tile(np.cross(UP, outward) * side, (16, 1))
                shades = np.outer(0.6 + along * 0.7, dice.vary(colour))
                leaves(
                    model, rib + across * sizes[:, None], UP + across * 0.3, across, sizes, shades
                )


def reeds(model: Model) -> None:
    """Bulrushes for the water's edge."""
    many = model.dice.many
    roots = _cluster(model, 16, 0.5)
    colours = mix(rgb("4c6a38"), rgb("8a8c4c"), many.random(16))
    tufts(model, roots, many.uniform(0.55, 1, 16), colours, many.random(16), 7, 0.015, lean=0.3)
    for root in roots[:7]:
        top = root + np.array([model.dice.spread(0.12), 0, model.dice.uniform(0.95, 1.25)])
        model.tube([root, top], 0.009, GREEN[1], sides=3)
        model.blob(top, (0.028, 0.028, 0.1), rgb("5c3c22"), detail=1)


def toadstools(model: Model, glowing: bool) -> None:
    """A ring of caps."""
    for root in _cluster(model, 8, 0.38):
        with model.at(
            root, (model.dice.spread(14), model.dice.spread(14), 0), model.dice.uniform(0.5, 1.2)
        ):
            model.lathe([(0, 0.03), (0.18, 0.022)], OLD_BONE, sides=6)
            colour, material = (rgb("4c9aa8"), FAINT_GLOW) if glowing else (rgb("b04028"), SKIN)
            model.lathe(
                [(0.16, 0.11), (0.21, 0.085), (0.24, 0.02)], model.dice.vary(colour), material, 9
            )
    if glowing:
        model.light((0, 0, 0.2), WARD_LIGHT, 240, flicker=0.1, intensity=0.6)


def cabbages(model: Model) -> None:
    """A row of cabbages."""
    dice = model.dice
    for x in _ridge(model, 5):
        model.blob((x, 0, 0.2), 0.11, dice.vary(rgb("90b068")))
        outward = headings(np.arange(11) * GOLDEN_TURN + dice.random())
        colours = mix(rgb("38603c"), rgb("5c8858"), dice.many.random(11))
        leaves(model, outward * 0.13 + (x, 0, 0.17), UP - outward * 0.7, outward, 0.15, colours)


def pumpkins(model: Model) -> None:
    """A row of pumpkins among their leaves."""
    dice = model.dice
    for x in _ridge(model, 4):
        clump(model, (x + 0.25, 0.05, 0.12), 0.3, 26, GREEN, 0.1, squash=0.4)
        with model.at((x, dice.spread(0.15), 0.08), scale=dice.uniform(0.7, 1.15)):
            for outward in headings(np.arange(8) * math.tau / 8):
                model.blob(
                    outward * 0.1 + UP * 0.13,
                    (0.1, 0.1, 0.15),
                    dice.vary(rgb("c06820"), 0.12),
                    SKIN,
                )
            model.tube([(0, 0, 0.24), (0.03, 0, 0.35)], 0.02, GREEN[0])


def wheat(model: Model) -> None:
    """A strip of ripe wheat."""
    many = model.dice.many
    count = 1100
    roots = many.uniform(-1, 1, (count, 3)) * (1.28, 0.42, 0)
    tips = roots + many.normal((0.08, 0, 0.72), (0.05, 0.05, 0.07), (count, 3))
    colours = (HAY * many.uniform(0.7, 1.3, (count, 1)))[:, None]
    side = headings(many.uniform(0, math.tau, count))
    model.polygons(np.stack([roots - side * 0.012, roots + side * 0.012, tips], 1), colours * 0.7)
    ears = np.stack(
        [
            tips - UP * 0.08,
            tips + side * 0.022,
            tips + np.array([0.04, 0, 0.09]),
            tips - side * 0.022,
        ],
        1,
    )
    model.polygons(ears, colours * 1.15, PLAIN)
    model.stand_on_box(2.5, 0.7)


def _cluster(model: Model, count: int, radius: float) -> Floats:
    many = model.dice.many
    return headings(many.uniform(0, math.tau, count)) * np.sqrt(many.random((count, 1))) * radius


def _ridge(model: Model, count: int) -> list[float]:
    """A ridge of dug soil. Returns the places along it for plants."""
    for x in np.linspace(-1.15, 1.15, 12):
        soil = model.dice.vary(rgb("463626"), 0.15)
        model.blob((x, 0, 0), (0.26, 0.36, 0.11), soil, lumps=0.5, smooth=False)
    model.stand_on_box(2.4, 0.4, solid=False)
    return np.linspace(-1, 1, count).tolist()


def _small(name: str, build: partial[None]) -> Prop:
    return Prop(name, build, shadow=False, colours=48)


PROPS = [
    Prop("bush_1", partial(bush, shades=GREEN, radius=0.7), colours=64),
    Prop("bush_2", partial(bush, shades=DUSKY, radius=0.85), colours=64),
    Prop("bush_3", partial(bush, shades=GREEN, radius=0.55), colours=64),
    Prop("rosebush_1", partial(bush, shades=GREEN, radius=0.6, blossom=rgb("d87088")), colours=96),
    Prop("rosebush_2", partial(bush, shades=DUSKY, radius=0.7, blossom=rgb("e0dcc8")), colours=96),
    Prop("thicket_1", partial(bush, shades=DUSKY, radius=1.25), colours=64),
    Prop("thicket_2", partial(bush, shades=GREEN, radius=1.1), colours=64),
    Prop("thicket_3", partial(bush, shades=DUSKY, radius=1.1, blossom=rgb("a83028")), colours=64),
    Prop("bramble_1", partial(bush, shades=RUSSET, radius=1), colours=64),
    _small("weeds_1", partial(weeds)),
    _small("weeds_2", partial(weeds, height=0.42)),
    _small("weeds_3", partial(weeds, height=0.24)),
    _small("flowers_1", partial(weeds, petals=rgb("e0dcd0"))),
    _small("flowers_2", partial(weeds, petals=rgb("e0b838"))),
    _small("flowers_3", partial(weeds, petals=rgb("9078d0"), height=0.36)),
    _small("flowers_4", partial(weeds, petals=rgb("d04030"))),
    _small("fern_1", partial(fern, colour=rgb("4c7838"))),
    _small("fern_2", partial(fern, colour=rgb("5c7c34"))),
    _small("fern_3", partial(fern, colour=rgb("80702e"))),
    _small("reeds_1", partial(reeds)),
    _small("reeds_2", partial(reeds)),
    _small("toadstools", partial(toadstools, glowing=False)),
    _small("glowcaps", partial(toadstools, glowing=True)),
    Prop("cabbages", cabbages, 45),
    Prop("pumpkins", pumpkins, 45),
    Prop("wheat_1", wheat, 45, colours=48),
    Prop("wheat_2", wheat, 45, colours=48),
]
