"""One frame of a shining effect, and the particles that several effects throw."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from effects.fields import Field, Plane, Point, bump, ease, ramp
from studio.images import Sprite

CELL = 32
CHEST_HEIGHT = 48
# Dimmer haze cannot be seen, and would only make the frames larger.
FAINTEST = 0.025


class Frame(Plane):
    """A canvas whose origin is the effect's ground point, and which gathers `heat`."""

    def __init__(self, left: int, top: int, right: int, bottom: int) -> None:
        super().__init__((left + right, top + bottom), (left, top))
        self.foot = (left, top)
        self.heat: Field = np.zeros_like(self.x)
        # Polar coordinates on the ground, which is foreshortened 2:1. A whole turn is 1.
        self.reach = np.hypot(self.x, 2 * self.y)
        self.turn = np.arctan2(2 * self.y, self.x) / (2 * np.pi)

    def specks(self, places: ArrayLike, sizes: ArrayLike, strengths: ArrayLike) -> Field:
        """A field of soft dots, each worked out only on the samples near it."""
        field = np.zeros_like(self.x)
        xs, ys = np.asarray(places).T
        for x, y, size, strength in np.broadcast(xs, ys, np.asarray(sizes), np.asarray(strengths)):
            columns = slice(*np.searchsorted(self.x[0], (x - 3 * size, x + 3 * size)))
            rows = slice(*np.searchsorted(self.y[:, 0], (y - 3 * size, y + 3 * size)))
            away = np.hypot(self.x[rows, columns] - x, self.y[rows, columns] - y)
            field[rows, columns] += strength * bump(away, max(size, 0.01))
        return field

    def streaks(self, tails: Field, heads: Field, sizes: ArrayLike, strengths: ArrayLike) -> Field:
        """Dots smeared from their tails to their heads."""
        smear = [
            self.specks(tails + (heads - tails) * share, sizes, np.multiply(strengths, share))
            for share in np.linspace(0.15, 1, 10)
        ]
        return np.max(smear, axis=0)

    def facets(self, polygons: Sequence[tuple[ArrayLike, float]]) -> Field:
        """A field of flat polygons, each with its value and each over those before it."""
        sheet = Image.new("F", (self.x.shape[1], self.x.shape[0]))
        pen = ImageDraw.Draw(sheet)
        for corners, value in polygons:
            samples = (np.asarray(corners) + self.foot) * self.detail
            pen.polygon(samples.ravel().tolist(), fill=float(value))
        return np.array(sheet)

    def shining(self, palette: Sequence[str], halo: float = 0.35) -> Sprite:
        """The heat as light, for a sheet that is drawn additively."""
        heat = np.clip(self.heat, 0, 1.3)
        light = ramp((heat + halo * self.blur(heat, 4) - FAINTEST) * self._inside(), palette)
        return self.sprite(light, light.max(axis=-1))

    def sprite(self, colour: Field, alpha: Field) -> Sprite:
        """A sprite from premultiplied samples."""
        return Sprite(self.picture(colour, alpha), *self.foot)

    def _inside(self) -> Field:
        """Fades to nothing at the border, so that no halo ends in a straight line."""
        width, height = self.size
        middle = (width / 2 - self.foot[0], height / 2 - self.foot[1])
        return ease(0, 6, self.box(middle, (width / 2, height / 2)))


def on_ground(turns: ArrayLike, reach: ArrayLike, height: ArrayLike = 0) -> Field:
    """Screen points above the ground, `reach` from the origin and `turns` clockwise from east."""
    angle = np.asarray(turns) * 2 * np.pi
    x, y = np.multiply(reach, np.cos(angle)), np.multiply(reach, np.sin(angle)) / 2 - height
    return np.stack(np.broadcast_arrays(x, y), axis=-1)


def slowing(t: float, power: float = 2) -> float:
    """From 0 to 1, fast at first."""
    return float(1 - (1 - min(max(t, 0), 1)) ** power)


class Burst:
    """Particles thrown from a point, which slow down, fall and come to rest on the ground."""

    def __init__(self, seed: int, count: int, spread: float, height: float, lift: Point) -> None:
        chance = np.random.default_rng(seed)
        self.turns = chance.random(count)
        self.range = spread * chance.uniform(0.05, 1, count) ** 0.6
        self.lift = chance.uniform(*lift, count)
        self.size = chance.random(count)
        self.height = height

    def at(self, t: float, gravity: float) -> Field:
        """Where they are; over the whole effect they would fall `gravity` pixels."""
        flown = slowing(t)
        height = np.maximum(self.height + self.lift * flown - gravity * t * t, 0)
        return on_ground(self.turns, self.range * flown, height)
