"""Capes, skirts and hair: coarse grids of particles, simulated and then drawn finely."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import map_coordinates

from .algebra import UP, Array, Bones, from_segment, length, place, unit
from .paint import Paint
from .shapes import Shape, sheet

STEP = 1 / 80
GRAVITY = 9.8
#: The pull of each row towards its modelled shape, in the units of `Cloth.stiffness`.
SPREAD = 40
#: Points of the drawn surface for each simulated particle, in both directions.
DETAIL = 3

#: Tells from `across` (-1 to 1) and `down` (0 to 1) which points of a cloth are trimmed.
Pattern = Callable[[Array, Array], np.ndarray]


def hem(across: Array, down: Array) -> np.ndarray:
    return down > 0.9


def border(across: Array, down: Array) -> np.ndarray:
    return (down > 0.93) | (abs(across) > 0.93)


@dataclass(frozen=True)
class Capsule:
    """A part of the body that cloth stays out of."""

    bone: str
    ends: Array
    radius: float


@dataclass(frozen=True)
class Cloth:
    """A grid in the space of `bone` that hangs from its first row."""

    bone: str
    grid: Array
    paint: Paint
    trim: Paint | None = None
    pattern: Pattern = hem
    #: Whether each row is a ring, as in a skirt.
    closed: bool = False
    #: The pull towards the modelled shape, in m/s^2 for each metre away from it.
    stiffness: float = 10
    #: How quickly it takes on the speed of the air, per second.
    drag: float = 3.2
    #: The depth of the folds at the hem.
    folds: float = 0.02
    #: The share of its length that is torn away, at most.
    tatters: float = 0
    collides: bool = True
    #: Room that it leaves round the body, for what is worn under it.
    clearance: float = 0

    def _fine_coordinates(self) -> tuple[Array, Array]:
        rows, columns, _ = self.grid.shape
        across = np.linspace(0, 1, columns * DETAIL, endpoint=not self.closed)
        kept = 1 - self.tatters * np.random.default_rng(3).random(len(across)) ** 1.5
        down = np.linspace(0, 1, rows * DETAIL)[:, None] * kept
        return np.broadcast_to(across, down.shape), down

    def _ripple(self) -> Array:
        across, down = self._fine_coordinates()
        phase = across * self.grid.shape[1] * np.pi * 1.4
        return np.sin(phase + 1.2 * np.sin(phase * 0.4 + down * 2)) * down**0.6

    def surface(self, drape: Array) -> Shape:
        """The drawn mesh, with its folds, for the particles in `drape`."""
        across, down = self._fine_coordinates()
        if self.closed:
            drape = np.concatenate([drape, drape[:, :1]], axis=1)
        at = [down * (drape.shape[0] - 1), across * (drape.shape[1] - 1)]
        axes = [map_coordinates(drape[..., axis], at, order=2, mode="nearest") for axis in range(3)]
        fine = np.stack(axes, axis=-1)
        normal = unit(np.cross(np.gradient(fine, axis=0), np.gradient(fine, axis=1)))
        return sheet(fine + normal * self.folds * self._ripple()[..., None], self.closed)

    def paints(self) -> Array:
        across, down = self._fine_coordinates()
        trimmed = self.pattern(across * 2 - 1, down)[..., None]
        paints = np.where(trimmed, (self.trim or self.paint).values(), self.paint.values())
        # Painted folds still read where the light is flat.
        paints[..., :3] *= 1 + 0.3 * self._ripple()[..., None]
        return paints.reshape(-1, paints.shape[-1])


class Drape:
    """The moving state of one cloth."""

    def __init__(self, cloth: Cloth, capsules: list[Capsule], bones: Bones) -> None:
        self.cloth = cloth
        self.capsules = capsules if cloth.collides else []
        self.points = place(bones[cloth.bone], cloth.grid)
        self.velocity = np.zeros_like(self.points)
        self.warp = length(np.diff(self.points, axis=0))
        self.weft = length(np.roll(self.points, -1, axis=1) - self.points) * 1.15
        if not cloth.closed:
            self.weft[:, -1] = np.inf

    def step(self, bones: Bones, speed: float, phase: float) -> None:
        """Advances by `STEP`, with the wearer moving at `speed`. Gusts repeat with `phase`."""
        modelled = place(bones[self.cloth.bone], self.cloth.grid)
        rows, columns, _ = np.indices(modelled.shape)
        gust = np.sin(2 * np.pi * phase * (2 if speed > 2 else 1) - rows * 1.1 + columns * 0.7)
        wind = gust * (0.12 + speed * np.array([0.25, 0.2, 0.55])) - np.array([0, speed, 0])
        pull = self.cloth.stiffness * (modelled - self.points) - GRAVITY * UP
        # Each row also springs back to its modelled spread, or a cape would hang like a rope.
        astray = modelled - self.points
        pull += SPREAD * (astray - astray.mean(axis=1, keepdims=True))
        self.velocity += (pull + self.cloth.drag * (wind - self.velocity)) * STEP
        moved = self.points + self.velocity * STEP
        moved[0] = modelled[0]
        for _ in range(3):
            self._keep_lengths(moved)
        self._collide(moved[1:], bones)
        self.velocity = (moved - self.points) / STEP
        self.velocity[moved[..., 2] < 0.03] *= 0.6
        self.points = moved

    def _keep_lengths(self, points: Array) -> None:
        threads = np.roll(points, -1, axis=1) - points
        slack = 0.4 * threads * np.maximum(1 - self.weft / length(threads), 0)
        points[1:] += (slack - np.roll(slack, 1, axis=1))[1:]
        for row, warp in enumerate(self.warp):
            thread = points[row + 1] - points[row]
            excess = thread * (1 - warp / length(thread))
            upper_share = 0.45 if row else 0
            points[row] += excess * upper_share
            points[row + 1] -= excess * (1 - upper_share)

    def _collide(self, points: Array, bones: Bones) -> None:
        for capsule in self.capsules:
            offset, _ = from_segment(points, *place(bones[capsule.bone], capsule.ends))
            points += offset * np.maximum(
                (capsule.radius + self.cloth.clearance) / length(offset) - 1, 0
            )
        points[..., 2] = np.maximum(points[..., 2], 0.02)
