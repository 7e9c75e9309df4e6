"""Flat pictures that lie on the ground tiles: roads, paths, paving and litter."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from ground.surfaces import (
    EARTH_DARK,
    EARTH_LIGHT,
    GRASS_DARK,
    GRASS_LIGHT,
    PEBBLE,
    paving,
    pebbles,
)
from maps.roads import BEARINGS, PATH, ROAD, Way
from props.foliage import UP, fallen_leaves, headings, tufts
from props.prop import Model, Prop
from studio.colour import Colour, mix, rgb
from studio.dice import noise
from studio.materials import Material
from studio.view import Floats

Field = Callable[[Floats], Floats]

# The soil lies a little above the floor, which would cut away its hollows.
LIFT = 0.07
OVERLAP = 0.55
PUDDLE = Material(roughness=0.3, specular=0.1)


def way(model: Model, kind: Way) -> None:
    """A straight length of road along x, whose ends fade into the next."""
    rutted = kind is ROAD

    def ruts(points: Floats) -> Floats:
        return np.exp(-(((np.abs(points[..., 1]) - 0.55) / 0.16) ** 2)) * rutted

    def inside(points: Floats) -> Floats:
        ends = (kind.length / 2 + OVERLAP - np.abs(points[..., 0])) * 0.4
        return np.minimum(kind.width / 2 - np.abs(points[..., 1]), ends)

    _soil(model, (kind.length / 2 + OVERLAP + 0.2, kind.width / 2 + 0.4), inside, ruts)


def bare_patch(model: Model, radius: float) -> None:
    """Earth worn bare, as before a door or round a fire."""
    offset = model.dice.uniform(0, 20)

    def inside(points: Floats) -> Floats:
        ragged = noise(points + offset, 0.9) * 0.3
        return (radius * (0.85 + ragged) - np.linalg.norm(points[..., :2], axis=-1)) * 0.6

    _soil(model, (radius + 0.5, radius + 0.5), inside, lambda points: points[..., 0] * 0)


def rosette(model: Model) -> None:
    """Rings of pale and red setts round a compass star."""
    many = model.dice.many
    radius = 2.5
    model.lathe([(0, radius), (0.005, radius)], rgb("3a3426"), sides=48)
    rings = [np.zeros((1, 3))]
    for reach in np.arange(0.27, radius + 0.3, 0.27):
        count = round(math.tau * reach / 0.33)
        rings.append(
            headings((np.arange(count) + many.uniform(0, 0.25, count) + reach) * math.tau / count)
            * reach
        )
    centres = np.vstack(rings)
    first = len(model.pieces)
    paving(model, centres + UP * 0.005, many.random((len(centres), 5)))
    for piece, (x, y, _) in zip(model.pieces[first:], centres, strict=True):
        reach = math.hypot(x, y)
        star = reach < 0.7 + 1.15 * abs(math.cos(math.atan2(y, x) * 4)) ** 3
        tint = (2.1, 1.85, 1.4) if star or reach > 2.3 else (1.3, 0.85, 0.7) if reach > 2 else 0.75
        piece.colours = piece.colours * tint
    model.fade = lambda points: (radius + 0.07 - np.linalg.norm(points, axis=-1)) * 20


def stepping_stones(model: Model) -> None:
    """Old flagstones that the grass has half taken back."""
    many = model.dice.many
    centres = many.uniform(-1.5, 1.5, (150, 3)) * (1, 1, 0)
    laid = np.linalg.norm(centres, axis=1) + many.uniform(0, 0.9, 150) < 1.6
    with model.at(scale=(1.35, 1.35, 1)):
        paving(model, centres, many.random((150, 5)), laid)


def litter(model: Model, shades: tuple[Colour, Colour]) -> None:
    """Fallen leaves, thinning outwards."""
    many = model.dice.many
    places = np.clip(many.normal(0, 0.7, (420, 3)), -1.7, 1.7) * (1, 1, 0)
    fallen_leaves(model, places, many.random((420, 4)), mix(*shades, many.random(420)))


def puddle(model: Model) -> None:
    """Rainwater in a muddy hollow, with stones standing in it."""
    many = model.dice.many
    offset = model.dice.uniform(0, 20)
    rows = _lattice((1.2, 1))

    def depth(points: Floats) -> Floats:
        reach = np.linalg.norm(points * (0.8, 1.1, 0), axis=-1)
        return 0.45 + noise(points + offset, 2.2, 3) * 0.3 - reach

    sky = mix(rgb("2c3438"), rgb("4c5a64"), 0.4 + rows[..., 1] + noise(rows * (1, 3, 1), 4) * 0.5)
    water = mix(EARTH_DARK * 0.6, sky, depth(rows) * 5 + 0.25)
    rows[..., 2] = 0.01
    model.surface(rows, np.where(depth(rows)[..., None] > 0, water, EARTH_DARK * 0.6), PUDDLE)
    stones = many.uniform(-0.7, 0.7, (16, 3)) * (1, 0.7, 0)
    pebbles(model, stones, many.uniform(0.025, 0.06, 16), many.random((16, 4)), PEBBLE)
    model.fade = lambda points: (depth(points) + 0.25) * 3.4


def mud(model: Model) -> None:
    """Wet, churned earth, with water standing in its hollows."""
    many = model.dice.many
    offset = many.uniform(0, 20, 3)
    rows = _lattice((2.7, 2.7))
    churn = noise(rows + offset, 1.1, 2) * 0.05 + np.abs(noise(rows + offset, 4.5, 2)) * 0.07
    depth = -churn - 0.004
    earth = mix(EARTH_DARK * 0.32, EARTH_DARK * 0.95, churn * 11 + noise(rows + offset, 9) * 0.4)
    water = mix(rgb("2a2c28"), rgb("46525a"), depth * 90)
    rows[..., 2] = 0.02 + np.maximum(churn, -0.004)
    model.surface(rows, np.where(depth[..., None] > 0, water, earth), PUDDLE)

    def fade(points: Floats) -> Floats:
        ragged = noise(points + offset, 0.9, 2) * 0.6 + noise(points + offset, 12) * 0.25
        return (2.05 + ragged - np.linalg.norm(points, axis=-1)) * 2.5

    model.fade = fade


def _lattice(reach: tuple[float, float]) -> Floats:
    x, y = np.meshgrid(*(np.arange(-side, side, 1 / 30) for side in reach))
    return np.stack([x, y, np.zeros_like(x)], axis=-1)


def _soil(model: Model, reach: tuple[float, float], inside: Field, ruts: Field) -> None:
    """Earth wherever `inside` is positive, with a ragged edge and tufts along it."""
    many = model.dice.many
    offset = many.uniform(0, 20, 3)

    def height(points: Floats) -> Floats:
        clods = np.abs(noise(points + offset, 7, 2)) * 0.03 - noise(points + offset, 24) * 0.012
        return (
            LIFT
            + noise(points + offset, 2) * 0.025
            - clods * (1 - ruts(points) * 0.6)
            - ruts(points) * 0.03
        )

    def strewn(count: int) -> Floats:
        places = many.uniform(-1, 1, (count, 3)) * (*reach, 0)
        places[:, 2] = height(places)
        return places

    rows = _lattice(reach)
    tone = (
        0.55
        + noise(rows + offset, 2.5, 4) * 0.45
        + noise(rows * (0.1, 1, 1), 14) * ruts(rows) * 0.5
    )
    colours = mix(EARTH_DARK, EARTH_LIGHT, tone - ruts(rows) * 0.3)
    # Only the sides are damp: dark ends would show as stripes across a road.
    colours *= np.clip(0.62 + inside(rows * (0, 1, 1)) * 1.2, 0.62, 1)[..., None]
    rows[..., 2] = np.maximum(height(rows), 0.004)
    model.surface(rows, colours)
    area = reach[0] * reach[1] * 4
    stones = strewn(int(area * 55))
    stones = stones[ruts(stones) < 0.4]
    radii = 0.012 + 0.055 * many.random(len(stones)) ** 9
    pebbles(model, stones, radii, many.random((len(stones), 4)), PEBBLE)
    roots = strewn(int(area * 40))
    verge = np.abs(roots[:, 1]) / reach[1] - 0.55 + noise(roots + offset, 2) * 0.3
    roots = roots[many.random(len(roots)) < np.maximum(verge * 1.6, 0.012)]
    greens = mix(GRASS_DARK, GRASS_LIGHT, many.uniform(0.3, 1, len(roots)))
    tufts(model, roots, many.uniform(0.04, 0.1, len(roots)), greens, many.random(len(roots)))

    into_model = np.linalg.inv(model.placed(np.eye(3)))

    def fade(points: Floats) -> Floats:
        # Noise that is long on the ground's y shows as upright blades on the screen.
        blades = noise(points * (1, 0.22, 1) + offset, 34) * 0.17
        ragged = noise(points + offset, 2.2, 2) * 0.17
        return (inside((points - (0, LIFT * 1.5, 0)) @ into_model) + ragged + blades) * 7 + 0.4

    model.fade = fade


def decal(name: str, build: Callable[[Model], None], turn: float = 0) -> Prop:
    return Prop(name, build, turn, shadow=False, samples=8, colours=96)


PROPS = [
    *(
        decal(kind.piece(bearing), partial(way, kind=kind), bearing * 180 / BEARINGS)
        for kind in (ROAD, PATH)
        for bearing in range(BEARINGS)
    ),
    decal("bare_1", partial(bare_patch, radius=1.7)),
    decal("bare_2", partial(bare_patch, radius=1.2)),
    decal("rosette", rosette, 45),
    decal("flagstones_1", stepping_stones),
    decal("flagstones_2", stepping_stones),
    decal("leaves_1", partial(litter, shades=(rgb("6a3c1c"), rgb("b87828")))),
    decal("leaves_2", partial(litter, shades=(rgb("5a5024"), rgb("a09038")))),
    decal("puddle_1", puddle),
    decal("puddle_2", puddle, 60),
]
