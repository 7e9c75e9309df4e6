"""Flesh: lumps that melt into one skin, which takes its paint and bones from the nearest."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .algebra import Array, Indices, Vector, from_segment, length, place, unit, vector
from .figure import Figure
from .paint import Paint
from .shapes import Shape, split_quads


@dataclass(frozen=True)
class Lump:
    bone: str
    paint: Paint
    #: The signed distance from points in the character's space.
    distance: Callable[[Array], Array]
    #: The lowest and the highest corner of a box that holds it.
    bounds: Array
    #: How far it melts into what was there before. A negative value carves a hollow.
    melt: float


class Clay:
    """One continuous skin. Lumps are given in their bone's space; `grain` is the mesh's spacing."""

    def __init__(self, figure: Figure, grain: float, melt: float) -> None:
        self.figure = figure
        self.grain = grain
        self.melt = melt
        self.lumps: list[Lump] = []

    def ball(
        self, bone: str, paint: Paint, centre: Vector, radii: Vector, melt: float | None = None
    ) -> None:
        inverse = np.linalg.inv(self.figure.rest[bone])

        def distance(points: Array) -> Array:
            scaled = (place(inverse, points) - vector(centre)) / vector(radii)
            return ((length(scaled) - 1) * length(scaled) / length(scaled / vector(radii)))[..., 0]

        middle = place(self.figure.rest[bone], centre)
        bounds = np.array([middle - max(radii), middle + max(radii)])
        self.lumps.append(Lump(bone, paint, distance, bounds, melt or self.melt))

    def limb(
        self,
        bone: str,
        paint: Paint,
        start: Vector,
        end: Vector,
        radii: Vector,
        melt: float | None = None,
    ) -> None:
        """A rounded cone. `radii` are spread along its length."""
        ends = place(self.figure.rest[bone], np.array([start, end]))

        def distance(points: Array) -> Array:
            offset, share = from_segment(points, *ends)
            return (length(offset) - np.interp(share, np.linspace(0, 1, len(radii)), radii))[..., 0]

        bounds = np.array([ends.min(axis=0) - max(radii), ends.max(axis=0) + max(radii)])
        self.lumps.append(Lump(bone, paint, distance, bounds, melt or self.melt))

    def fire(self) -> "Skin":
        """Turns the lumps into a mesh, and adds it to the figure."""
        shape = _surface(*self._field(), self.grain)
        distances = abs(np.column_stack([lump.distance(shape.points) for lump in self.lumps]))

        def blend(values: list[Array], softness: float) -> Array:
            shares = np.exp((distances.min(axis=1, keepdims=True) - distances) / softness)
            return shares @ np.array(values) / shares.sum(axis=1, keepdims=True)

        paints = blend([lump.paint.values() for lump in self.lumps], self.grain / 4)
        weights = blend([self.figure.weight_of(lump.bone) for lump in self.lumps], self.melt / 3)
        self.figure.add_skinned(shape, paints, weights)
        return Skin(self.figure, shape, paints, weights)

    def _field(self) -> tuple[Array, Array]:
        """The signed distance on a grid, and where the grid starts."""
        margin = 2 * self.grain + max(abs(lump.melt) for lump in self.lumps)
        origin = np.min([lump.bounds[0] for lump in self.lumps], axis=0) - margin
        top = np.max([lump.bounds[1] for lump in self.lumps], axis=0) + margin
        field = np.ones(((top - origin) / self.grain).astype(int) + 1)
        for lump in self.lumps:
            low, high = (lump.bounds + np.array([[-margin], [margin]]) - origin) / self.grain
            near = tuple(slice(int(a), int(b)) for a, b in zip(low, high, strict=True))
            distance = lump.distance(origin + np.moveaxis(np.mgrid[near], 0, -1) * self.grain)
            sign, melt = np.sign(lump.melt), abs(lump.melt)
            before = field[near] * sign
            overlap = np.maximum(melt - abs(before - distance), 0)
            field[near] = sign * (np.minimum(before, distance) - overlap**2 / (4 * melt))
        return field, origin


@dataclass(frozen=True)
class Skin:
    """Fired clay, on which features and fur can be placed."""

    figure: Figure
    shape: Shape
    paints: Array
    weights: Array

    def front(self, bone: str, x: float, z: float, proud: float = 0) -> Array:
        """The foremost point of the skin at `x` and `z`, in the space of `bone`."""
        points = place(np.linalg.inv(self.figure.rest[bone]), self.shape.points)
        miss = np.hypot(points[:, 0] - x, points[:, 2] - z)
        return vector((x, points[np.argmax(points[:, 1] - 8 * miss), 1] + proud, z))

    def grow_fur(
        self, where: np.ndarray, count: int, flow: Vector, width: float, shade: float = 1
    ) -> None:
        """Scatters tufts, as long as `flow` and combed along it, over the points in `where`."""
        random = self.figure.random
        roots = random.choice(np.flatnonzero(where), count)
        base, normal = self.shape.points[roots], self._normals()[roots]
        comb = vector(flow) + length(vector(flow)) * random.normal(0, 0.15, (count, 3))
        comb -= normal * (comb * normal).sum(axis=1, keepdims=True)
        tip = base + (comb + 0.27 * normal * length(comb)) * random.uniform(0.6, 1.2, (count, 1))
        across = unit(np.cross(comb, normal)) * width
        points = np.stack([base - across, base + normal * width * 0.7, base + across, tip], axis=1)
        triangles = np.arange(count)[:, None, None] * 4 + np.array([[0, 1, 3], [1, 2, 3]])
        paints = np.repeat(self.paints[roots, None], 4, axis=1)
        paints[..., :3] *= random.uniform(0.75, 1.2, (count, 1, 1)) * shade
        paints[:, 3, :3] *= 1.5
        self.figure.add_skinned(
            Shape(points.reshape(-1, 3), triangles.reshape(-1, 3)),
            paints.reshape(count * 4, -1),
            np.repeat(self.weights[roots], 4, axis=0),
        )

    def _normals(self) -> Array:
        first, second, third = np.moveaxis(self.shape.points[self.shape.triangles], 1, 0)
        normals = np.zeros_like(self.shape.points)
        np.add.at(normals, self.shape.triangles, np.cross(second - first, third - first)[:, None])
        return unit(normals)


def _surface(field: Array, origin: Array, grain: float) -> Shape:
    """Surface nets: a quad round each grid edge that the surface crosses.

    Its corners are the cells round that edge, each at the mean of the crossings that it holds.
    """
    quads: list[Indices] = []
    crossings: list[Array] = []
    steps = np.eye(3, dtype=np.int64)
    for axis in range(3):
        along, left, right = np.roll(steps, -axis, axis=0)
        starts = np.argwhere(np.diff(field < 0, axis=axis))
        near, far = field[tuple(starts.T)], field[tuple((starts + along).T)]
        crossings.append(starts + along * (near / (near - far))[:, None])
        round_edge = (starts, starts - left, starts - left - right, starts - right)
        cells = np.column_stack([np.ravel_multi_index(tuple(c.T), field.shape) for c in round_edge])
        quads.append(np.where((near < 0)[:, None], cells, cells[:, ::-1]))
    _, corners, counts = np.unique(np.vstack(quads), return_inverse=True, return_counts=True)
    sums = np.zeros((len(counts), 3))
    np.add.at(sums, corners.reshape(-1, 4), np.vstack(crossings)[:, None])
    return Shape(origin + grain * sums / counts[:, None], split_quads(corners.reshape(-1, 4)))
