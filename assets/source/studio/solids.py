"""Unit shapes and transforms from which meshes are built."""

import math
from functools import cache
from itertools import combinations, product

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import ConvexHull

from studio.dice import unit
from studio.view import Floats

Faces = NDArray[np.int64]

CUBE_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))
CUBE_FACES = np.array(
    [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
)


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Floats:
    """The 3x3 matrix that turns about x, then y, then z, in degrees."""
    (cx, sx), (cy, sy), (cz, sz) = (
        (math.cos(math.radians(angle)), math.sin(math.radians(angle))) for angle in (x, y, z)
    )
    return np.array(
        [
            [cy * cz, sx * sy * cz - cx * sz, cx * sy * cz + sx * sz],
            [cy * sz, sx * sy * sz + cx * cz, cx * sy * sz - sx * cz],
            [-sy, sx * cy, cx * cy],
        ]
    )


def aimed(direction: ArrayLike) -> Floats:
    """The 3x3 matrix that points z along `direction` and keeps x level."""
    forward = unit(direction)
    level = math.hypot(forward[0], forward[1])
    side = np.array([-forward[1], forward[0], 0]) / level if level > 0.2 else np.array([1.0, 0, 0])
    side = unit(side - forward * (side @ forward))
    return np.column_stack([side, np.cross(forward, side), forward])


def hull_faces(points: Floats) -> Faces:
    """The outward triangles of the convex hull of the points."""
    hull = ConvexHull(points)
    faces = hull.simplices.astype(np.int64)
    first, second, third = points[faces.T]
    inward = (np.cross(second - first, third - first) * hull.equations[:, :3]).sum(axis=1) < 0
    faces[inward] = faces[inward, ::-1]
    return faces


@cache
def sphere(detail: int) -> tuple[Floats, Faces]:
    """A unit icosphere: 12 vertices at detail 1, then 42, 162, 642 and so on."""
    if detail == 1:
        golden = (1 + math.sqrt(5)) / 2
        corners = [(0, a, b) for a in (-1, 1) for b in (-golden, golden)]
        points = unit([np.roll(corner, turn) for corner in corners for turn in range(3)])
    else:
        coarse, faces = sphere(detail - 1)
        edges = sorted({edge for face in faces for edge in combinations(sorted(face), 2)})
        points = np.vstack([coarse, unit(coarse[np.array(edges)].sum(axis=1))])
    return points, hull_faces(points)


@cache
def grid_faces(rows: int, columns: int, closed: bool) -> Faces:
    """Quads over rows of points; `closed` joins the last column to the first."""
    index = np.arange(rows * columns).reshape(rows, columns)
    if closed:
        index = np.column_stack([index, index[:, 0]])
    corners = [index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]]
    return np.stack(corners, axis=-1).reshape(-1, 4)


def circle(sides: int) -> Floats:
    """Points round the unit circle on the ground."""
    angles = np.arange(sides) * math.tau / sides
    return np.column_stack([np.cos(angles), np.sin(angles), np.zeros(sides)])
