"""Triangle meshes for armour, gear and bones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicSpline, PchipInterpolator

from .algebra import Array, Indices, Vector, turn, unit, upright, vector


@dataclass(frozen=True)
class Shape:
    """A mesh that is shaded smoothly wherever its triangles share points."""

    points: Array
    triangles: Indices

    def __add__(self, other: "Shape") -> "Shape":
        triangles = np.vstack([self.triangles, other.triangles + len(self.points)])
        return Shape(np.vstack([self.points, other.points]), triangles)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return Shape(self.points + vector((x, y, z)), self.triangles)

    def turned(self, pitch: float = 0, roll: float = 0, yaw: float = 0) -> "Shape":
        return Shape(self.points @ turn(pitch, roll, yaw).T, self.triangles)

    def scaled(self, factor: float | Vector) -> "Shape":
        return Shape(self.points * np.array(factor), self.triangles)

    def on_side(self, side: int) -> "Shape":
        """A shape that was modelled for the right side, on the right (1) or the left (-1)."""
        return self.scaled((side, 1, 1))

    def paired(self) -> "Shape":
        return self + self.on_side(-1)

    def faceted(self) -> "Shape":
        corners = self.triangles.ravel()
        return Shape(self.points[corners], np.arange(len(corners)).reshape(-1, 3))


def joined(shapes: Sequence[Shape]) -> Shape:
    return sum(shapes[1:], shapes[0])


def split_quads(quads: Indices) -> Indices:
    return np.vstack([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])


def sheet(grid: Array, closed: bool = False) -> Shape:
    """The surface through rows of points; `closed` joins each row into a ring."""
    rows, columns, _ = grid.shape
    index = np.arange(rows * columns).reshape(rows, columns)
    if closed:
        index = np.hstack([index, index[:, :1]])
    quads = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]], axis=-1)
    return Shape(grid.reshape(-1, 3), split_quads(quads.reshape(-1, 4)))


def hoops(profile: Sequence[Vector], rows: int, columns: int, arc: Vector | None = None) -> Array:
    """Rows of points on ellipses that follow `profile`: (z, half width, half depth[, y]).

    `arc` keeps only the part between two bearings, where 0 is the front and 90 the right.
    """
    keys = np.array([[*ring, 0][:4] for ring in profile])
    curve = PchipInterpolator(np.linspace(0, 1, len(keys)), keys)
    z, width, depth, y = curve(np.linspace(0, 1, rows)).T[:, :, None]
    first, last = (0, 360) if arc is None else arc
    bearing = np.radians(np.linspace(first, last, columns, endpoint=arc is not None))
    coordinates = np.broadcast_arrays(width * np.sin(bearing), y + depth * np.cos(bearing), z)
    return np.stack(coordinates, axis=-1)


def loft(
    *profile: Vector, sides: int = 16, arc: Vector | None = None, keel: float = 0, folds: float = 0
) -> Shape:
    """The surface over `hoops`, with a ridge of height `keel` down its front, or cloth folds."""
    grid = hoops(profile, 2 * len(profile) - 1, sides, arc)
    outward = unit(grid[..., :2] - grid[..., :2].mean(axis=1, keepdims=True))
    grid[..., 1] += keel * np.clip(1 - 1.3 * abs(outward[..., 0]), 0, 1) * (outward[..., 1] > 0)
    ripple = np.sin(np.arange(sides) * 2.4 + np.arange(len(grid))[:, None] * 0.6)
    grid[..., :2] += outward * folds * ripple[..., None]
    return sheet(grid, closed=arc is None)


def tube(path: Sequence[Vector] | Array, radii: float | Vector, sides: int = 6) -> Shape:
    """A closed tube on a smooth curve through `path`. `radii` are spread along its length."""
    profile = np.atleast_1d(radii)
    steps = np.linspace(0, 1, max(3 * len(path) - 4, len(profile)))
    centres = CubicSpline(np.linspace(0, 1, len(path)), np.array(path))(steps)
    widths = np.interp(steps, np.linspace(0, 1, len(profile)), profile)
    bearing = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    circle = np.column_stack([np.cos(bearing), np.sin(bearing), np.zeros(sides)])
    right = vector((0.9, 0.31, 0.17))
    rings = []
    for centre, tangent, width in zip(centres, np.gradient(centres, axis=0), widths, strict=True):
        rotation = upright(tangent, right)
        right = rotation[:, 0]
        rings.append(centre + width * circle @ rotation.T)
    ends = [np.tile(centres[index], (sides, 1)) for index in (0, -1)]
    return sheet(np.array([ends[0], rings[0], *rings, rings[-1], ends[1]]), closed=True)


def spike(base: Vector, tip: Vector, radius: float) -> Shape:
    return tube([base, tip], (radius, 0.001), sides=5)


def band(ring: Vector, thickness: float, arc: Vector = (0, 360)) -> Shape:
    """A rolled edge round one ring of a loft's profile."""
    return tube(hoops([ring, ring], 1, 11, arc)[0], thickness, sides=5)


def ball(centre: Vector, radii: float | Vector, squareness: float = 0) -> Shape:
    """An ellipsoid, which `squareness` (0 to 1) swells towards a box."""
    latitudes = np.linspace(0.01, np.pi - 0.01, 8)
    rings = [(np.cos(angle), np.sin(angle), np.sin(angle)) for angle in latitudes]
    grid = hoops(rings, len(rings), 12)
    grid = np.sign(grid) * abs(grid) ** (1 - squareness)
    return sheet(grid, closed=True).scaled(radii).moved(*centre)


def plate(outline: Sequence[Vector], thickness: float, boss: float = 0) -> Shape:
    """A slab that faces the front, with an outline of (x, z) that its middle can see all of.

    `boss` raises the middle of both faces.
    """
    rim = np.insert(np.array(outline, dtype=np.float64), 1, 0, axis=1)
    middle = np.tile(rim.mean(axis=0), (len(rim), 1))
    edge, centre = vector((0, thickness / 2, 0)), vector((0, thickness / 2 + boss, 0))
    grid = np.array([middle + centre, rim + edge, rim - edge, middle - centre])
    return sheet(grid, closed=True).faceted()


def box(centre: Vector, size: Vector) -> Shape:
    corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
    return plate(corners, 1).scaled(size).moved(*centre)


def symmetric(half: Sequence[Vector]) -> list[Vector]:
    """A whole outline, from its right half."""
    return [*half, *((-x, z) for x, z in reversed(half) if x != 0)]
