"""Smooth numeric fields that the painted effects and the interface are built from."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor
from scipy import ndimage

Field = NDArray[np.floating]
Point = tuple[float, float]


def swatch(code: str) -> Field:
    """A colour such as "ff8020" as three display values from 0 to 1."""
    return np.array(ImageColor.getrgb(f"#{code}")) / 255


def ease(low: float, high: float, value: ArrayLike) -> Field:
    """Rises smoothly from 0 at `low` to 1 at `high`; `low` may be the larger one."""
    t = np.clip((np.asarray(value) - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def bump(value: ArrayLike, width: ArrayLike) -> Field:
    """A bell curve that is 1 where `value` is 0."""
    return np.exp(-np.square(np.asarray(value) / np.asarray(width)))


def ramp(value: ArrayLike, codes: Sequence[str]) -> Field:
    """Maps values from 0 to 1 onto evenly spaced colours."""
    colours = np.array([swatch(code) for code in codes])
    stops = np.linspace(0, 1, len(codes))
    return np.stack([np.interp(np.asarray(value, float), stops, c) for c in colours.T], axis=-1)


class Noise:
    """Cloudy noise with a deviation of 1 that repeats every 1 in both directions.

    Because it repeats, scrolling it by a whole number over an animation makes a seamless loop.
    """

    SIZE = 256

    def __init__(self, seed: int, features: float = 6, roughness: float = 1.4) -> None:
        """`features` is about how many blobs fit in a period; low `roughness` adds fine detail."""
        white = np.random.default_rng(seed).standard_normal((self.SIZE, self.SIZE))
        cycles = np.fft.fftfreq(self.SIZE, 1 / self.SIZE)
        frequency = np.hypot(*np.meshgrid(cycles, cycles)) / features
        weight = frequency**2 / (1 + frequency ** (2 + 1.5 * roughness))
        cloud = np.fft.ifft2(np.fft.fft2(white) * weight).real
        self.cloud = cloud / cloud.std()

    def __call__(self, u: ArrayLike, v: ArrayLike) -> Field:
        at = np.array(np.broadcast_arrays(v, u)) * self.SIZE
        return ndimage.map_coordinates(self.cloud, at, order=1, mode="grid-wrap")


class Plane:
    """Pixel coordinates with shapes on them.

    A shape is a field of depths: the distance to its outline, positive inside. `np.maximum`
    unites two shapes, `np.minimum` intersects them and negation turns one inside out.
    """

    def __init__(self, size: tuple[int, int], origin: Point = (0, 0), detail: int = 2) -> None:
        """Takes `detail` samples each way in a pixel; `origin` is measured from the top left."""
        self.size = size
        self.detail = detail
        self.x, self.y = np.meshgrid(
            ((np.arange(size[0] * detail) + 0.5) / detail - origin[0]).astype(np.float32),
            ((np.arange(size[1] * detail) + 0.5) / detail - origin[1]).astype(np.float32),
        )

    def circle(self, centre: Point, radius: float) -> Field:
        return radius - np.hypot(self.x - centre[0], self.y - centre[1])

    def box(self, centre: Point, half: Point) -> Field:
        return np.minimum(
            half[0] - np.abs(self.x - centre[0]), half[1] - np.abs(self.y - centre[1])
        )

    def stroke(self, points: ArrayLike, radii: ArrayLike) -> Field:
        """A line through `points`; `radii` are spread evenly along it."""
        path = np.asarray(points, np.float32)
        given = np.atleast_1d(np.asarray(radii, np.float32))
        widths = np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(given)), given)
        depth = np.full_like(self.x, -1e4)
        for i, (dx, dy) in enumerate(np.diff(path, axis=0)):
            x, y = self.x - path[i, 0], self.y - path[i, 1]
            along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
            radius = widths[i] + (widths[i + 1] - widths[i]) * along
            depth = np.maximum(depth, radius - np.hypot(x - along * dx, y - along * dy))
        return depth

    def polygon(self, points: ArrayLike) -> Field:
        corners = np.asarray(points, np.float32)
        ring = np.vstack([corners, corners[:1]])
        inside = np.zeros(self.x.shape, bool)
        for (x0, y0), (x1, y1) in pairwise(ring):
            if y0 != y1:
                crossing = x0 + (self.y - y0) * (x1 - x0) / (y1 - y0)
                inside ^= ((y0 > self.y) != (y1 > self.y)) & (self.x < crossing)
        outside = self.stroke(ring, 0)
        return np.where(inside, -outside, outside)

    def cover(self, depth: Field) -> Field:
        """How much of each sample the shape covers, from 0 to 1."""
        return np.clip(depth * self.detail + 0.5, 0, 1)

    def blur(self, field: Field, pixels: float) -> Field:
        spread = pixels * self.detail
        return ndimage.gaussian_filter(field, (spread, spread, 0)[: field.ndim], mode="nearest")

    def picture(self, colour: Field, alpha: Field) -> Image.Image:
        """Averages premultiplied samples into a picture with straight alpha."""
        samples = np.dstack([np.clip(colour, 0, 1), np.clip(alpha, 0, 1)])
        width, height = self.size
        pixels = samples.reshape(height, self.detail, width, self.detail, 4).mean(axis=(1, 3))
        pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-4)
        pixels[pixels[..., 3] < 3 / 255] = 0
        return Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8))


def curve(*controls: Point, steps: int = 12) -> Field:
    """Points along the Bezier curve with these control points."""
    t = np.linspace(0, 1, steps)[:, None, None]
    points = np.array(controls, float)[None]
    while points.shape[1] > 1:
        points = points[:, :-1] * (1 - t) + points[:, 1:] * t
    return points[:, 0]


def turned(points: ArrayLike, degrees: float, to: Point = (0, 0)) -> Field:
    """The points turned clockwise on the screen about the origin, which is then moved `to`."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(points, float) @ np.array([[cos, sin], [-sin, cos]]) + to
