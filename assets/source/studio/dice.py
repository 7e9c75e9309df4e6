"""Seeded chance and smooth noise, so that every build gives the same pixels."""

import random
import zlib

import numpy as np
from numpy.typing import ArrayLike
from scipy.ndimage import map_coordinates

from studio.colour import Colour
from studio.view import Floats

_LATTICE = np.random.default_rng(1).uniform(-1, 1, (32, 32, 32))


class Dice(random.Random):
    """A generator seeded by a name. `many` draws whole arrays."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.many = np.random.default_rng(zlib.crc32(seed.encode()))

    def spread(self, reach: float) -> float:
        """A number between `-reach` and `reach`."""
        return self.uniform(-reach, reach)

    def vary(self, colour: Colour, value: float = 0.25, hue: float = 0.06) -> Colour:
        """The colour, a little lighter or darker and a little warmer or cooler."""
        tint = np.array([1 + self.spread(hue), 1, 1 + self.spread(hue)])
        return colour * tint * (1 + self.spread(value))

    def directions(self, count: int) -> Floats:
        """Unit vectors, even over the sphere."""
        return unit(self.many.normal(size=(count, 3)))

    def direction(self) -> Floats:
        """One unit vector."""
        return self.directions(1)[0]


def unit(vectors: ArrayLike) -> Floats:
    """The vectors (along the last axis) scaled to length one."""
    array = np.asarray(vectors, dtype=float)
    return array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-9)


def noise(points: ArrayLike, frequency: float = 1, octaves: int = 1) -> Floats:
    """Smooth noise, mostly within -0.7..0.7, at 3D points (along the last axis)."""
    array = np.asarray(points, dtype=float)
    flat = array.reshape(-1, 3).T * frequency
    total = np.zeros(flat.shape[1])
    for octave in range(octaves):
        place = flat * 2**octave + 7.3 * octave
        corner = np.floor(place)
        part = place - corner
        eased = corner + part * part * (3 - 2 * part)
        total += map_coordinates(_LATTICE, eased, order=1, mode="grid-wrap") * 0.5**octave
    return total.reshape(array.shape[:-1])
