"""A mesh builder on plain arrays. It needs no Blender, so models are cheap to build and hash."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from studio import solids
from studio.colour import Colour
from studio.dice import Dice, noise, unit
from studio.materials import PLAIN, WOOD, Material
from studio.solids import Faces
from studio.view import Floats

Turn = tuple[float, float, float]


@dataclass
class Piece:
    """Vertices, each with a colour, and faces that share a corner count and a material."""

    points: Floats
    faces: Faces
    colours: Floats
    material: Material
    smooth: bool


class Mesh:
    """Collects shapes, in metres and degrees. A colour is one for the shape or one a vertex."""

    def __init__(self, seed: str = "") -> None:
        self.dice = Dice(seed)
        self.pieces: list[Piece] = []
        self._basis: Floats = np.eye(3)
        self._origin: Floats = np.zeros(3)

    @contextmanager
    def at(
        self, place: ArrayLike = (0, 0, 0), turn: Turn = (0, 0, 0), scale: ArrayLike = 1
    ) -> Iterator[None]:
        """Scales, turns and moves whatever is added inside the `with` block. Blocks nest."""
        outer = self._basis, self._origin
        self._origin = self.placed(place)
        self._basis = self._basis @ (solids.rotation(*turn) * np.asarray(scale))
        yield
        self._basis, self._origin = outer

    def placed(self, points: ArrayLike) -> Floats:
        """Points of the current `at` block, in the model's own space."""
        return np.asarray(points, dtype=float) @ self._basis.T + self._origin

    def add(
        self,
        points: ArrayLike,
        faces: ArrayLike,
        colour: ArrayLike,
        material: Material = PLAIN,
        smooth: bool = False,
    ) -> Piece:
        """Adds faces that all have the same number of corners."""
        placed = self.placed(points).reshape(-1, 3)
        colours = np.broadcast_to(np.asarray(colour, dtype=float).reshape(-1, 3), placed.shape)
        piece = Piece(placed, np.asarray(faces, dtype=np.int64), colours, material, smooth)
        self.pieces.append(piece)
        return piece

    def polygons(self, corners: ArrayLike, colour: ArrayLike, material: Material = PLAIN) -> Piece:
        """Adds loose polygons, shaped (count, corners, 3), such as thousands of leaves at once.

        `colour` is anything that broadcasts to that shape. One polygon may be (corners, 3).
        """
        array = np.asarray(corners, dtype=float)
        faces = np.arange(array.size // 3).reshape(-1, array.shape[-2])
        return self.add(array, faces, np.broadcast_to(colour, array.shape), material)

    def surface(
        self, rows: ArrayLike, colour: ArrayLike, material: Material = PLAIN, closed: bool = False
    ) -> Piece:
        """Adds a smooth skin over points shaped (rows, columns, 3)."""
        array = np.asarray(rows, dtype=float)
        faces = solids.grid_faces(array.shape[0], array.shape[1], closed)
        return self.add(array, faces, np.broadcast_to(colour, array.shape), material, smooth=True)

    def box(
        self,
        centre: ArrayLike,
        size: ArrayLike,
        colour: Colour,
        material: Material = PLAIN,
        turn: Turn = (0, 0, 0),
        jitter: float = 0,
    ) -> Piece:
        """Adds a box whose corners stray by up to `jitter`."""
        return self._box(centre, size, solids.rotation(*turn), colour, material, jitter)

    def beam(
        self,
        start: ArrayLike,
        end: ArrayLike,
        width: float,
        colour: Colour,
        material: Material = WOOD,
        depth: float | None = None,
        jitter: float = 0,
    ) -> Piece:
        """Adds a box from one point to another; `width` is its level side."""
        along = np.subtract(end, start)
        size = (width, depth or width, float(np.linalg.norm(along)))
        return self._box(
            np.add(start, end) / 2, size, solids.aimed(along), colour, material, jitter
        )

    def blob(
        self,
        centre: ArrayLike,
        radii: ArrayLike,
        colour: Colour,
        material: Material = PLAIN,
        turn: Turn = (0, 0, 0),
        roundness: float = 1,
        lumps: float = 0,
        detail: int = 2,
        smooth: bool = True,
    ) -> Piece:
        """Adds an ellipsoid. A `roundness` near 0 squares it off, and `lumps` dents it."""
        ball, faces = solids.sphere(detail)
        points = np.sign(ball) * np.abs(ball) ** roundness * np.asarray(radii)
        if lumps:
            points *= 1 + lumps * noise(ball * 1.3 + self.dice.many.uniform(0, 32, 3))[:, None]
        turned = points @ solids.rotation(*turn).T
        return self.add(turned + np.asarray(centre), faces, colour, material, smooth)

    def lathe(
        self,
        rings: Sequence[Sequence[float]],
        colour: Colour,
        material: Material = PLAIN,
        sides: int = 12,
        smooth: bool = True,
        capped: bool = True,
    ) -> Piece:
        """Adds a body round the z axis. A ring is (z, radius), (z, rx, ry) or (z, rx, ry, y)."""
        outline = solids.circle(sides)
        rows = []
        for height, radius, *rest in rings:
            depth = rest[0] if rest else radius
            shift = rest[1] if len(rest) > 1 else 0
            rows.append(outline * (radius, depth, 0) + (0, shift, height))
        if capped:
            self._caps(rows[0], rows[-1], colour, material)
        piece = self.surface(rows, colour, material, closed=True)
        piece.smooth = smooth
        return piece

    def tube(
        self,
        path: ArrayLike,
        radii: ArrayLike,
        colour: Colour,
        material: Material = PLAIN,
        sides: int = 7,
        roughness: float = 0,
    ) -> Piece:
        """Adds a closed tube along a path, with one radius or one for each point."""
        centres = np.asarray(path, dtype=float)
        headings = unit(np.gradient(centres, axis=0))
        side = solids.aimed(headings[0])[:, 0]
        outline = solids.circle(sides)
        rows = []
        for centre, heading, radius in zip(
            centres, headings, np.broadcast_to(radii, len(centres)), strict=True
        ):
            # Carrying the side vector along the path keeps the tube from twisting.
            side = unit(side - heading * (side @ heading))
            ring = outline @ np.array([side, np.cross(heading, side), heading])
            bark = 1 + self.dice.many.uniform(-roughness, roughness, (sides, 1))
            rows.append(centre + ring * radius * bark)
        self._caps(rows[0], rows[-1], colour, material)
        return self.surface(rows, colour, material, closed=True)

    def points(self) -> Floats:
        """Every vertex."""
        return np.vstack([piece.points for piece in self.pieces])

    def fingerprint(self) -> str:
        """A hash that changes whenever the model would look different."""
        digest = hashlib.sha256()
        for piece in self.pieces:
            for array in (piece.points, piece.faces, piece.colours):
                digest.update(array.astype(np.float32).tobytes())
            digest.update(repr((piece.material, piece.smooth)).encode())
        return digest.hexdigest()

    def _box(
        self,
        centre: ArrayLike,
        size: ArrayLike,
        basis: Floats,
        colour: Colour,
        material: Material,
        jitter: float,
    ) -> Piece:
        corners = solids.CUBE_CORNERS * np.asarray(size)
        if jitter:
            corners += self.dice.many.uniform(-jitter, jitter, corners.shape)
        return self.add(corners @ basis.T + np.asarray(centre), solids.CUBE_FACES, colour, material)

    def _caps(self, first: Floats, last: Floats, colour: Colour, material: Material) -> None:
        self.polygons([first[::-1], last], np.reshape(colour, (-1, 3)).mean(axis=0), material)
