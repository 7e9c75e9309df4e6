"""The grid of cells, as the engine sees it. Map scripts count in metres, x east and y south."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from studio.tiled import CELL_HEIGHT, CELL_WIDTH
from studio.view import Floats

Cells = NDArray[np.bool_]
Spot = tuple[float, float]

CELLS_PER_METRE = 2
CELLS_PER_TILE = 8
METRES_PER_TILE = 4
CELL = np.array([CELL_WIDTH, CELL_HEIGHT])


def pixels(metres: ArrayLike) -> Floats:
    """Map pixels for a place or a size on the ground."""
    return np.asarray(metres, dtype=float) * CELLS_PER_METRE * CELL


def cell_at(spot: Spot) -> tuple[int, int]:
    """The row and column of the cell that holds a spot."""
    return int(spot[1] * CELLS_PER_METRE), int(spot[0] * CELLS_PER_METRE)


def overlapped(outline: Floats, shape: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of the cells that a convex polygon, in pixels, overlaps."""
    corners = outline / CELL
    left, top = np.maximum(np.floor(corners.min(axis=0)), 0).astype(int)
    right, bottom = np.minimum(np.ceil(corners.max(axis=0)), shape[::-1]).astype(int)
    rows, columns = np.mgrid[top : max(bottom, top), left : max(right, left)].reshape(2, -1)
    edges = np.roll(corners, -1, axis=0) - corners
    normals = np.column_stack([-edges[:, 1], edges[:, 0]])[edges.any(axis=1)]
    extent = corners @ normals.T
    centres = np.column_stack([columns + 0.5, rows + 0.5]) @ normals.T
    reach = np.abs(normals).sum(axis=1) / 2
    inside = (centres + reach > extent.min(axis=0)) & (centres - reach < extent.max(axis=0))
    hit = inside.all(axis=1)
    return rows[hit], columns[hit]


def rectangles(cells: Cells) -> Iterator[tuple[int, int, int, int]]:
    """Covers the set cells with few rectangles: left, top, width and height."""
    left_over = cells.copy()
    for top, left in np.argwhere(cells).tolist():
        if not left_over[top, left]:
            continue
        width = int(np.append(left_over[top, left:], False).argmin())
        height = int(np.append(left_over[top:, left : left + width].all(axis=1), False).argmin())
        left_over[top : top + height, left : left + width] = False
        yield left, top, width, height
