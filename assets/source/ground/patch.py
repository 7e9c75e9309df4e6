"""A tile's worth of ground that joins seamlessly with itself and with its variants."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy.ndimage import map_coordinates

from studio.cache import cached
from studio.dice import Dice
from studio.mesh import Mesh
from studio.scene import Studio
from studio.tiled import TILE_HEIGHT, TILE_WIDTH
from studio.view import PIXELS_PER_METRE, Canvas, Floats

SIDE = TILE_WIDTH / PIXELS_PER_METRE
# Within this many metres of the edge, all variants are alike.
BORDER = 0.22
# The ground goes on this far past the edge, to lean and cast shadows into the tile.
APRON = 0.45
WHITE_HEIGHT = 0.2
FIELD_SIZE = 128
TRAITS = 8


@dataclass(frozen=True)
class Texture:
    """A rendered tile: sRGB colour, and height, both from 0 to 1."""

    colour: Floats
    height: Floats

    def hazed(self, haze: tuple[float, float, float]) -> "Texture":
        """With its shadows lifted towards a colour, so that it does not compete with figures."""
        return Texture(self.colour * 0.86 + haze, self.height)


def periodic_noise(seed: str, lowest: float, highest: float, shape: tuple[int, int]) -> Floats:
    """Noise of unit deviation that wraps round, with `lowest` to `highest` waves to a side."""
    waves = np.hypot(*np.meshgrid(*(np.fft.fftfreq(size) * size for size in shape[::-1])))
    band = ((waves >= lowest) & (waves <= highest)) / np.maximum(waves, 1)
    field = np.fft.ifft2(np.fft.fft2(Dice(seed).many.normal(size=shape)) * band).real
    return field / field.std()


def variant_noise(
    seed: str, variant: int, lowest: float, highest: float, shape: tuple[int, int]
) -> Floats:
    """Periodic noise that is the same along the edges for every variant."""
    down, across = (np.minimum(np.arange(size), size - np.arange(size)) / size for size in shape)
    inward = np.minimum.outer(down, across) * SIDE
    angle = np.clip((inward - BORDER / 2) / 0.45, 0, 1) * np.pi / 2
    shared = periodic_noise(seed, lowest, highest, shape)
    own = periodic_noise(f"{seed} {variant}", lowest, highest, shape)
    return shared * np.cos(angle) + own * np.sin(angle)


class Patch(Mesh):
    """The mesh of one variant. The tile covers 0 to `SIDE` in x and y."""

    def __init__(self, name: str, variant: int) -> None:
        super().__init__(name)
        self.name = name
        self.variant = variant

    def field(self, label: str, lowest: float, highest: float, points: Floats) -> Floats:
        """The value at each point of a seamless noise of unit deviation."""
        shape = (FIELD_SIZE, FIELD_SIZE)
        values = variant_noise(f"{self.name} {label}", self.variant, lowest, highest, shape)
        places = np.moveaxis(points[..., :2], -1, 0) * FIELD_SIZE / SIDE
        return map_coordinates(values, places, order=1, mode="grid-wrap")

    def scatter(self, label: str, count: int, edges: bool = True) -> tuple[Floats, Floats]:
        """Seamless random points, and for each `TRAITS` numbers from 0 to 1 to shape it by.

        Things that catch the eye should leave the `edges` empty, where they would repeat.
        """
        shared, own = (
            Dice(f"{self.name} {label} {seed}").many.uniform(size=(count, 2 + TRAITS))
            for seed in ("edge", self.variant)
        )
        rows = own[~_on_border(own[:, :2] * SIDE)]
        if edges:
            rows = np.vstack([rows, shared[_on_border(shared[:, :2] * SIDE)]])
        points, source = wrapped(rows[:, :2] * SIDE)
        return points, rows[source, 2:]

    def lattice(self, step: float = 1 / 32) -> Floats:
        """Points in rows over the tile and its apron, for a `surface`."""
        reach = round(APRON / step)
        line = np.arange(-reach, round(SIDE / step) + reach + 1) * step
        x, y = np.meshgrid(line, line)
        return np.stack([x, y, np.zeros_like(x)], axis=-1)


def wrapped(places: Floats) -> tuple[Floats, np.ndarray]:
    """Ground points with their copies on the apron, and the index that each came from."""
    shifts = [(x, y) for x in (-SIDE, 0, SIDE) for y in (-SIDE, 0, SIDE)]
    copies = np.vstack([places + shift for shift in shifts])
    near = (np.abs(copies - SIDE / 2) < SIDE / 2 + APRON).all(axis=1)
    return np.pad(copies[near], ((0, 0), (0, 1))), np.flatnonzero(near) % len(places)


def render_texture(name: str, variant: int, build: Callable[[Patch], None]) -> Texture:
    """Builds and renders one variant of a surface."""
    patch = Patch(name, variant)
    build(patch)
    canvas = Canvas(TILE_WIDTH, TILE_HEIGHT, 0, TILE_HEIGHT)

    def render() -> tuple[Image.Image, Image.Image]:
        studio = Studio(floor=False)
        studio.add(patch)
        colour = studio.render(canvas, may_touch_edge=True).convert("RGB")
        return colour, studio.render_height(canvas, WHITE_HEIGHT)

    colour, height = cached(f"{name}{variant}", patch.fingerprint(), render)
    return Texture(np.asarray(colour) / 255, np.asarray(height) / 255)


def _on_border(places: Floats) -> np.ndarray:
    return (np.abs(places - SIDE / 2) > SIDE / 2 - BORDER).any(axis=1)
