"""The camera's geometry. Models are in metres: x east, y north (up the screen), z up."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

PIXELS_PER_METRE = 64
TILT = math.radians(60)
# Points at the sun, so shadows fall to the right and a little up the screen.
SUN = (-0.6, -0.45, 0.9)


def project(points: ArrayLike) -> Floats:
    """Screen pixels (y down) of model points, measured from the model's origin."""
    onto_screen = np.array([[1, 0], [0, -0.5], [0, -math.sin(TILT)]])
    return np.asarray(points, dtype=float) @ onto_screen * PIXELS_PER_METRE


def shadow_of(points: Floats) -> Floats:
    """Where the sun throws these points on the ground."""
    return points - np.outer(np.maximum(points[:, 2], 0) / SUN[2], SUN)


@dataclass(frozen=True)
class Canvas:
    """An image size, and the pixel on which the model's origin lands."""

    width: int
    height: int
    origin_x: int
    origin_y: int

    @staticmethod
    def around(points: Floats, margin: int = 4) -> "Canvas":
        """The smallest canvas that shows all the points with a margin."""
        pixels = project(points)
        left, top = np.floor(pixels.min(axis=0)).astype(int) - margin
        right, bottom = np.ceil(pixels.max(axis=0)).astype(int) + margin
        return Canvas(int(right - left), int(bottom - top), int(-left), int(-top))


def ground_under(canvas: Canvas) -> Floats:
    """The point of the ground that each pixel shows, shaped (rows, columns, 3)."""
    rows, columns = np.mgrid[: canvas.height, : canvas.width] + 0.5
    offsets = [columns - canvas.origin_x, (canvas.origin_y - rows) * 2, np.zeros_like(rows)]
    return np.stack(offsets, axis=-1) / PIXELS_PER_METRE
