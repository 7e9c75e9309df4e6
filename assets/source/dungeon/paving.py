"""The three floors of the crypt. Their slabs lie at 45 degrees, like the walls."""

from dataclasses import dataclass

import numpy as np

from ground.patch import SIDE, Patch
from studio.colour import mix, rgb
from studio.dice import Dice
from studio.materials import PLAIN
from studio.view import Floats

# Slabs cover whole squares of a slanted grid, in which (a, b) lies at STEP * (a - b, a + b).
STEP = 0.25
PERIOD = round(SIDE / STEP)
SQUARE = STEP * 2**0.5
# With the share of the squares at which each size is tried.
SLAB_SIZES = {(3, 2): 0.08, (2, 3): 0.3, (2, 2): 1, (2, 1): 1, (1, 2): 1, (1, 1): 1}

Key = tuple[int, int]


@dataclass(frozen=True)
class Slab:
    """`traits` are four numbers from -1 to 1: its tone, its hue and its tilt each way."""

    a: int
    b: int
    size: tuple[int, int]
    traits: tuple[float, ...]

    def squares(self) -> dict[Key, tuple[int, int]]:
        """The squares that it covers, wrapped into one tile, and where each lies on the slab."""
        return {
            ((self.a + i - self.b - j) % PERIOD, (self.a + i + self.b + j) % PERIOD): (i, j)
            for i, j in np.ndindex(self.size)
        }

    def on_border(self) -> bool:
        return any(x == 0 or y == PERIOD - 1 for x, y in self.squares())


def _fill(slabs: list[Slab], dice: Dice) -> list[Slab]:
    """Covers what `slabs` leave bare, with the largest slabs that fit."""
    taken = {key for slab in slabs for key in slab.squares()}
    corners = [(a, b) for a in range(PERIOD) for b in range(PERIOD // 2)]
    for size, share in SLAB_SIZES.items():
        for a, b in dice.sample(corners, round(len(corners) * share)):
            slab = Slab(a, b, size, tuple(dice.spread(1) for _ in range(4)))
            if taken.isdisjoint(slab.squares()):
                taken.update(slab.squares())
                slabs = [*slabs, slab]
    return slabs


def _random_slabs(patch: Patch) -> list[Slab]:
    """Those on the border are the same in every variant, and plain, since they repeat."""
    shared = [
        Slab(slab.a, slab.b, slab.size, tuple(trait * 0.45 for trait in slab.traits))
        for slab in _fill([], Dice("paving"))
        if slab.on_border()
    ]
    return _fill(shared, Dice(f"{patch.name} {patch.variant}"))


def _lay(patch: Patch, points: Floats, slabs: list[Slab], chipped: float) -> tuple[Floats, ...]:
    """For each point: the height, how far inside its slab it lies, and the slab's traits."""
    table = np.zeros((PERIOD, PERIOD, 8))
    for slab in slabs:
        for key, offset in slab.squares().items():
            table[key] = (*offset, *slab.size, *slab.traits)
    x, y = points[..., 0], points[..., 1]
    slanted = np.stack([y + x, y - x], axis=-1) / (2 * STEP)
    a, b = np.moveaxis(np.floor(slanted).astype(int), -1, 0)
    row = table[(a - b) % PERIOD, (a + b) % PERIOD]
    size, traits = row[..., 2:4], row[..., 4:]
    local = (row[..., :2] + slanted % 1 - size / 2) * SQUARE
    past_corner = np.abs(local) - size * SQUARE / 2 + 0.06
    inside = 0.06 - np.linalg.norm(np.maximum(past_corner, 0), axis=-1)
    inside -= chipped * (0.6 + np.maximum(patch.field("chips", 6, 40, points), 0) ** 1.5)
    height = 0.035 * np.sqrt(np.clip(inside / 0.04, 0, 1))
    height += (local * traits[..., 2:]).sum(axis=-1) * 0.04 * (inside > 0)
    return height, inside, traits


def _flagstones(patch: Patch, buried: float) -> None:
    points = patch.lattice(1 / 64)
    height, inside, traits = _lay(patch, points, _random_slabs(patch), chipped=0.011)
    flaked = np.tanh(patch.field("flakes", 5, 30, points) * 5 - 3)
    height += 0.0016 * patch.field("pits", 14, 60, points) - 0.003 * flaked
    stone = mix(rgb("4f4d4e"), rgb("595248"), traits[..., 1] * 0.7 + 0.5)
    tone = 1 + 0.33 * traits[..., 0] + 0.1 * patch.field("stains", 3, 50, points) - 0.05 * flaked
    stone *= (tone * np.clip(0.55 + inside * 9, 0.3, 1))[..., None]

    grit = patch.field("grit", 16, 62, points)
    soil_height = buried + 0.012 * patch.field("soil", 2, 12, points) + 0.004 * grit
    soil = mix(rgb("322b22"), rgb("493d2f"), 0.5 + 0.22 * grit)
    soil *= np.clip(0.35 + soil_height * 18, 0.3, 1)[..., None]
    points[..., 2] = np.maximum(height, soil_height)
    patch.surface(points, mix(stone, soil, (soil_height - height) * 120 + 0.6), PLAIN)

    places, pebbles = patch.scatter("pebbles", round(24 + 5000 * max(buried, 0)))
    for place, (size, shade, spin, *_) in zip(places, pebbles, strict=True):
        radii = np.array([1, 0.75, 0.6]) * (0.018 + 0.05 * size**4)
        centre = place + np.array([0, 0, 0.042])
        colour = rgb("5a554e") * (0.4 + 0.7 * shade)
        patch.blob(centre, radii, colour, turn=(0, 0, spin * 180), detail=1, smooth=False)


def flags(patch: Patch) -> None:
    _flagstones(patch, buried=0)


def earth(patch: Patch) -> None:
    _flagstones(patch, buried=0.042)


def marble(patch: Patch) -> None:
    """A chequer of dark and darker stone."""
    points = patch.lattice(1 / 64)
    slabs = [
        Slab(a, b, (2, 2), ((a + b) // 2 % 2, 0, 0, 0))
        for a in range(0, PERIOD, 2)
        for b in range(0, PERIOD // 2, 2)
    ]
    height, inside, traits = _lay(patch, points, slabs, chipped=0.005)
    vein = np.exp(-((patch.field("veins", 2, 14, points) / 0.1) ** 2))
    stone = mix(rgb("38383b"), rgb("524e49"), traits[..., 0])
    tone = 1 + 0.12 * patch.field("clouds", 2, 40, points) + vein * (0.4 - 0.7 * traits[..., 0])
    points[..., 2] = height * 0.6
    patch.surface(points, stone * (tone * np.clip(0.4 + inside * 25, 0.2, 1))[..., None], PLAIN)
