"""Transitions from grass to another surface, blended by noise and by the rendered heights."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ground.patch import Texture, variant_noise
from maps.cells import CELLS_PER_TILE, Cells
from studio.tiled import CELL_HEIGHT, CELL_WIDTH, TILE_HEIGHT, TILE_WIDTH
from studio.view import Floats

SHAPE = (TILE_HEIGHT, TILE_WIDTH)
BANK_HEIGHT = 13
BANK_LEVEL = 0.3
WATER_LEVEL = 0.42


@dataclass(frozen=True)
class Edge:
    """Which corners of a tile (top left, top right, bottom left, bottom right) are not grass."""

    corners: Sequence[bool]
    variant: int

    def level(self, label: str, wander: float, rest: int = 0, drop: int = 0) -> Floats:
        """From 0 on grass to 1 on the other surface, and the same on both sides of a seam.

        It holds still for the last `rest` rows, and so can `drop` that far down the screen
        with no knowledge of the tile above.
        """
        down = np.clip((np.arange(TILE_HEIGHT)[:, None] + 0.5 - drop) / (TILE_HEIGHT - rest), 0, 1)
        across = (np.arange(TILE_WIDTH) + 0.5) / TILE_WIDTH
        top_left, top_right, bottom_left, bottom_right = self.corners
        top = top_left * (1 - across) + top_right * across
        bottom = bottom_left * (1 - across) + bottom_right * across
        share = top * (1 - down) + bottom * down
        wobble = np.roll(variant_noise(label, self.variant, 1, 14, SHAPE), drop, axis=0)
        return share + wobble * wander * share * (1 - share)


def mingle(grass: Texture, other: Texture, edge: Edge) -> Floats:
    """A wide, ragged change from one kind of growth to another."""
    level = edge.level("mingle", 0.55)
    return over(other.colour, grass.colour, _blades(grass, level, 0.5, reach=0.16, sharpness=3))


def wear(grass: Texture, earth: Texture, edge: Edge) -> Floats:
    """Grass that thins out over bare earth."""
    return _grow(earth.colour, grass, edge.level("wear", 0.36), 0.5)


def pave(grass: Texture, earth: Texture, stones: Texture, edge: Edge) -> Floats:
    """Stones that sink one by one into a verge of earth."""
    level = edge.level("pave", 0.3)
    proud = relief(stones) * 0.07 * between(level)
    floor = over(earth.colour, stones.colour, step(level + proud, 0.48, 14))
    return _grow(floor, grass, edge.level("verge", 0.42), 0.34)


def shore(grass: Texture, bed: Texture, edge: Edge) -> tuple[Floats, Cells]:
    """A bank, a stony shore and water; and the cells that are too wet to walk on."""
    level = edge.level("shore", 0.3, rest=BANK_HEIGHT)
    below = edge.level("shore", 0.3, rest=BANK_HEIGHT, drop=BANK_HEIGHT)
    depth = below - WATER_LEVEL - relief(bed) * 0.02 * between(below)
    wet = bed.colour * (1 - 0.35 * step(depth, -0.04, 14))[..., None]
    floor = over(wet, _water(bed, depth, edge.variant), step(depth, 0, 60))
    # The turf's edge, seen again lower down, is the foot of the bank that faces the camera.
    cliff = np.array([0.2, 0.15, 0.1]) * (0.6 + bed.colour.mean(axis=-1, keepdims=True) * 1.5)
    floor = over(floor, cliff, 1 - step(below, BANK_LEVEL, 30))
    turf = _blades(grass, level, BANK_LEVEL, reach=0.015, sharpness=40)
    return over(floor, grass.colour, turf), by_cell(level) > BANK_LEVEL + 0.06


def by_cell(level: Floats) -> Floats:
    """The mean over each of a tile's cells."""
    return level.reshape(CELLS_PER_TILE, CELL_HEIGHT, CELLS_PER_TILE, CELL_WIDTH).mean(axis=(1, 3))


def _water(bed: Texture, depth: Floats, variant: int) -> Floats:
    swell = variant_noise("swell", variant, 3, 12, SHAPE)
    ripples = variant_noise("ripples", variant, 12, 34, SHAPE)
    slope = np.roll(ripples + swell, 1, axis=0) - (ripples + swell)
    shallow = bed.colour * (0.5, 0.72, 0.72) + (0.02, 0.06, 0.07)
    deep = np.array([0.1, 0.21, 0.26]) + swell[..., None] * (0.005, 0.008, 0.01)
    body = over(shallow, deep, np.clip(depth * 3.2, 0, 0.9))
    sky = np.clip(slope * 0.11 + 0.04, 0, 1) + np.clip(slope + swell * 0.25 - 1.2, 0, 1) * 0.4
    foam = (1 - step(depth, 0.015, 40)) * np.clip(0.25 + ripples * 0.2, 0, 1)
    return over(body, np.array([0.5, 0.64, 0.72]), np.clip(sky + foam, 0, 1))


def _grow(floor: Floats, grass: Texture, level: Floats, until: float) -> Floats:
    damp = 1 - 0.24 * np.clip(1 - (level - until + 0.06) * 6, 0, 1)
    parched = grass.colour * (1 + np.clip(level / until, 0, 1)[..., None] * (0.2, 0.04, 0.05))
    return over(floor * damp[..., None], parched, _blades(grass, level, until, 0.075, 16))


def _blades(grass: Texture, level: Floats, until: float, reach: float, sharpness: float) -> Floats:
    """How much grass shows: the taller the blade, the further past the edge it grows."""
    return 1 - step(level - relief(grass) * reach * between(level), until, sharpness)


def relief(texture: Texture) -> Floats:
    return (texture.height - texture.height.mean()) / texture.height.std()


def between(level: Floats) -> Floats:
    """Zero on pure ground, which must not differ from the plain tiles beside it."""
    return np.clip(6 * level * (1 - level), 0, 1)


def step(level: Floats, at: float, sharpness: float) -> Floats:
    return np.clip((level - at) * sharpness + 0.5, 0, 1)


def over(below: Floats, above: Floats, amount: Floats) -> Floats:
    return below + (above - below) * amount[..., None]
