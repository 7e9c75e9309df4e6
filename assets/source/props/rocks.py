"""Boulders, crags and standing stones."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import ConvexHull

from props.palette import MOSS, STONE_GREY, WARD_LIGHT
from props.prop import Model, Prop
from studio import solids
from studio.colour import mix, rgb
from studio.dice import noise, unit
from studio.materials import GLOW, Material
from studio.mesh import Mesh, Piece

ROCK = Material(roughness=0.85, grain=11, contrast=0.35, bump=0.7)
LICHEN = rgb("a8a880")


def rock(
    mesh: Mesh, centre: ArrayLike, radii: ArrayLike, moss: float = 0, squareness: float = 0
) -> Piece:
    """A stone split along random planes, then weathered into ledges and cracks."""
    dice = mesh.dice
    size = float(np.max(radii))
    ball, faces = solids.sphere(3 if size < 0.3 else 5 if size < 0.9 else 6)
    cuts = unit(
        np.vstack([dice.directions(20), np.eye(3), -np.eye(3)]) + dice.directions(26) * 0.15
    )
    depths = np.append(dice.many.uniform(0.72, 1, 20) + squareness, dice.many.uniform(0.85, 1, 6))
    reach = depths / np.maximum(ball @ cuts.T, 1e-3)
    facing = cuts[reach.argmin(axis=1)]
    points = ball * reach.min(axis=1, keepdims=True) * np.asarray(radii)

    sample = points + dice.many.uniform(0, 20, 3)
    strata = (sample @ (0.25, 0.1, 1) * 3.1 + noise(sample, 1.1) * 0.9) % 1
    cracks = np.clip(1 - np.abs(noise(sample * (1, 1, 0.45), 1.5, 2)) * 16, 0, 1)
    relief = (strata - 0.5) * 0.07 + noise(sample, 4, 3) * 0.04 - cracks * 0.05
    points += ball * (relief * min(1, size * 1.6))[:, None]

    colours = (
        dice.vary(STONE_GREY * 0.8, 0.12) * (1 + relief * 5 + noise(sample, 1.4) * 0.3)[:, None]
    )
    colours = mix(colours, LICHEN * 0.7, noise(sample, 9, 2) * 3 - 1.7)
    damp = np.clip(0.25 - points[:, 2] - np.asarray(centre)[2], 0, 1) * 2
    growth = (facing[:, 2] - 0.75 + moss + damp + noise(sample, 2.2, 3)) * 2.5
    colours = mix(colours, MOSS * (0.9 + noise(sample, 12)[:, None] * 0.5), growth)
    return mesh.add(points + np.asarray(centre), faces, colours, ROCK)


def boulder(model: Model, radius: float, moss: float = -0.1, height: float = 0.85) -> None:
    """A boulder with its splinters."""
    dice = model.dice
    main = rock(model, (0, 0, radius * 0.35), (radius, radius * 0.85, radius * height), moss)
    for share in (0.45, 0.28, 0.18, 0.12):
        x, y, _ = (
            unit(dice.direction() * (1, 1, 0) - (0, 0.5, 0)) * radius * dice.uniform(0.95, 1.3)
        )
        rock(model, (x, y, radius * share * 0.2), radius * share, moss - 0.2)
    _stand_under(model, [main])


def crag(model: Model, height: float) -> None:
    """An outcrop of several leaning masses."""
    dice = model.dice
    masses = []
    for x, y, share in ((0, 0.3, 1), (-1.1, 0, 0.66), (1.15, -0.1, 0.55), (0.15, -0.75, 0.38)):
        with model.at((x + dice.spread(0.2), y, 0), (0, dice.uniform(2, 14), dice.spread(40))):
            width = 0.55 + share * 0.5
            radii = (width, width * 0.85, height * share * 0.7)
            masses.append(rock(model, (0, 0, height * share * 0.3), radii, 0.05, squareness=0.1))
    for _ in range(6):
        rock(model, (dice.spread(1.9), dice.uniform(-1.4, -0.9), 0.03), dice.uniform(0.1, 0.28))
    _stand_under(model, masses)


def scree(model: Model) -> None:
    """Stones low enough to walk over."""
    for _ in range(7):
        radius = model.dice.uniform(0.06, 0.19)
        place = (model.dice.spread(0.55), model.dice.spread(0.5), 0.01)
        rock(model, place, (radius * 1.2, radius, radius * 0.7), moss=-0.4)


def menhir(model: Model, height: float) -> None:
    """A standing stone with a line of glowing runes."""
    dice = model.dice
    with model.at(turn=(dice.spread(3), dice.spread(6), 0)):
        slab = rock(model, (0, 0, height * 0.42), (0.5, 0.33, height * 0.6), -0.15, squareness=0.16)
    for z in np.arange(height * 0.33, height * 0.82, 0.34):
        _rune(model, slab, z)
    rock(model, (0.45, -0.3, 0.03), 0.2)
    model.light((0, -0.4, height * 0.55), WARD_LIGHT, 170, flicker=0.15, intensity=0.6)
    _stand_under(model, [slab])


def trilithon(model: Model) -> None:
    """Two uprights and a lintel, too close together to pass."""
    uprights = [rock(model, (x, 0, 1.1), (0.48, 0.4, 1.6), -0.15, 0.2) for x in (-0.85, 0.85)]
    rock(model, (0, 0, 2.8), (1.65, 0.48, 0.36), 0.1, squareness=0.25)
    _stand_under(model, uprights)


def altar(model: Model) -> None:
    """A slab on three stones."""
    for place in ((-0.6, -0.2, 0.2), (0.6, -0.2, 0.2), (0, 0.35, 0.2)):
        rock(model, place, (0.32, 0.3, 0.4))
    slab = rock(model, (0, 0, 0.68), (1.1, 0.72, 0.17), -0.6, squareness=0.1)
    ring = solids.circle(16) * 0.36 + (0, 0, slab.points[:, 2].max())
    model.tube([*ring, ring[0]], 0.018, rgb(WARD_LIGHT), GLOW, sides=4)
    model.light((0, 0, 1), WARD_LIGHT, 380, flicker=0.1, intensity=0.8, watts=10)
    model.stand_on_box(1.8, 1.1)


def _rune(mesh: Mesh, slab: Piece, height: float) -> None:
    """Draws on the side of the slab that faces the camera."""
    band = slab.points[np.abs(slab.points[:, 2] - height) < 0.14]
    middle = band[:, 0].mean()
    front = band[np.abs(band[:, 0] - middle) < 0.14, 1].min()
    strokes = [((0.0, -0.11), (0.0, 0.11))]
    for _ in range(2):
        start = mesh.dice.choice((-0.1, 0, 0.1))
        strokes.append(
            (
                (0, start),
                (mesh.dice.choice((-0.1, 0.1)), start * mesh.dice.choice((0, -0.5)) + 0.04),
            )
        )
    for stroke in strokes:
        path = [(middle + x, front, height + z) for x, z in stroke]
        mesh.tube(path, 0.016, rgb(WARD_LIGHT), GLOW, sides=4)


def _stand_under(model: Model, pieces: list[Piece]) -> None:
    """An eight-sided footprint just inside the foot of the pieces, which must not be turned."""
    points = np.vstack([piece.points for piece in pieces])
    low = points[(points[:, 2] > 0) & (points[:, 2] < 0.4), :2]
    extremes = low[(low @ solids.circle(8)[:, :2].T).argmax(axis=0)]
    model.stand_on(extremes[ConvexHull(extremes).vertices] * 0.88)


PROPS = [
    Prop("rock_1", partial(boulder, radius=0.55), colours=96),
    Prop("rock_2", partial(boulder, radius=0.42, moss=0.2), colours=96),
    Prop("rock_3", partial(boulder, radius=0.7, moss=-0.3), colours=96),
    Prop("boulder_1", partial(boulder, radius=1.05, moss=0.15, height=0.5), colours=96),
    Prop("boulder_2", partial(boulder, radius=0.92, moss=0.2), colours=96),
    Prop("boulder_3", partial(boulder, radius=0.8, height=1.1), colours=96),
    Prop("crag_1", partial(crag, height=2.9), samples=10, colours=96),
    Prop("crag_2", partial(crag, height=2.1), samples=10, colours=96),
    Prop("scree_1", scree, shadow=False, colours=48),
    Prop("scree_2", scree, shadow=False, colours=48),
    Prop("menhir_1", partial(menhir, height=2.5), colours=128),
    Prop("menhir_2", partial(menhir, height=2), colours=128),
    Prop("menhir_3", partial(menhir, height=1.6), colours=128),
    Prop("trilithon", trilithon, colours=96),
    Prop("altar", altar, colours=128),
]
