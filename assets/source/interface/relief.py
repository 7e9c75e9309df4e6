"""Embossed metalwork: shapes are stacked into a height map, which is then lit."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from effects.fields import Field, Noise, Plane, Point, bump, ease, swatch

LIGHT = np.array([-0.45, -0.65, 0.61])
GAMMA = 2.2


@dataclass(frozen=True)
class Finish:
    """How a surface looks: `metal` mirrors the room, `gloss` glints and `wear` pits and stains."""

    colour: str
    metal: float = 0
    gloss: float = 0.1
    wear: float = 1


IRON = Finish("5b5a60", metal=0.7, gloss=0.3)
DARK_IRON = Finish("39373b", metal=0.5, gloss=0.15)
STEEL = Finish("c4cad4", metal=0.9, gloss=0.7, wear=0.35)
GOLD = Finish("d4a650", metal=0.9, gloss=0.6, wear=0.8)
BRONZE = Finish("8f6c3c", metal=0.85, gloss=0.4)
STONE = Finish("45403d", gloss=0.03, wear=1.3)
BONE = Finish("cbbd9c", gloss=0.12, wear=0.8)
RUBY = Finish("c4141c", metal=0.5, gloss=1.2, wear=0)
LEATHER = Finish("6b4226", gloss=0.06)
PARCHMENT = Finish("dcc694", gloss=0, wear=0.6)
SOOT = Finish("0c0a0a", gloss=0, wear=0)


class Relief(Plane):
    """A plate that shapes are laid on, each one over those before it."""

    def __init__(self, size: tuple[int, int], origin: Point = (0, 0), detail: int = 3) -> None:
        super().__init__(size, origin, detail)
        self.height = np.zeros_like(self.x)
        self.alpha = np.zeros_like(self.x)
        # Red, green, blue, metal, gloss and wear, each weighted by `alpha`.
        self.surface = np.zeros((*self.x.shape, 6), np.float32)

    def lay(self, depth: Field, finish: Finish, base: float, bevel: float, flat: float = 1) -> None:
        """Adds a shape at height `base` with a round edge `bevel` wide; `flat` scales its rise."""
        edge = np.clip(depth / bevel, 0, 1)
        self._put(depth, finish, base + bevel * flat * np.sqrt(edge * (2 - edge)))

    def chisel(self, depth: Field, finish: Finish, base: float, slope: float = 0.7) -> None:
        """Adds a shape whose flat facets meet in a ridge, like a blade or a cut gem."""
        self._put(depth, finish, base + np.maximum(depth, 0) * slope)

    def carve(self, depth: Field, amount: float, bevel: float = 1) -> None:
        self.height -= amount * np.clip(depth / bevel, 0, 1)

    def paint(self, cover: Field, finish: Finish) -> None:
        """Changes the finish of what is already there."""
        values = np.array(
            [*swatch(finish.colour) ** GAMMA, finish.metal, finish.gloss, finish.wear]
        )
        self.surface += (values * self.alpha[..., None] - self.surface) * cover[..., None]

    def rivet(self, centre: Point, radius: float, base: float, finish: Finish = GOLD) -> None:
        self.lay(self.circle(centre, radius), finish, base, radius)

    def _put(self, depth: Field, finish: Finish, height: Field) -> None:
        cover = self.cover(depth)
        self.height += (height - self.height) * cover
        self.alpha = np.maximum(self.alpha, cover)
        self.paint(cover, finish)

    def lit(self) -> Field:
        """The premultiplied display colour of every sample."""
        surface = self.surface / np.maximum(self.alpha, 1e-4)[..., None]
        metal, gloss, wear = surface[..., 3], surface[..., 4], surface[..., 5]
        pits = Noise(1, 40, 1)(self.x / 200, self.y / 200)
        stains = Noise(2, 12, 0.9)(self.x / 200, self.y / 200)
        height = self.blur(self.height + wear * (0.035 * pits + 0.05 * stains), 0.3)

        down, right = np.gradient(height, 1 / self.detail)
        normal = np.dstack([-right, -down, np.ones_like(height)])
        normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
        facing = np.clip(normal @ LIGHT, 0, 1)
        mirrored = 2 * normal[..., 2:] * normal - (0, 0, 1)
        lamp = mirrored @ LIGHT
        room = 0.1 + 1.5 * ease(0.2, 1, lamp) ** 2 + 0.35 * bump(lamp + 0.55, 0.25)

        hollow = np.clip(self.blur(height, 2.5) - height, 0, None)
        toward_light = ndimage.shift(height, (2 * self.detail, 1.4 * self.detail), order=0)
        shadow = self.blur(ease(1.2, 3.5, toward_light - height), 0.7)
        exposure = np.exp(-0.55 * hollow) * (1 - 0.6 * shadow)
        exposure *= np.clip(1 + wear * (0.17 * stains + 0.07 * pits), 0.3, 2)

        light = (0.16 + 1.15 * facing) * (1 - metal) + room * metal
        glint = gloss * np.clip(lamp, 0, 1) ** 28 * 0.6
        linear = surface[..., :3] * light[..., None] + glint[..., None] * (1, 0.92, 0.8)
        return np.clip(linear * exposure[..., None], 0, 1) ** (1 / GAMMA) * self.alpha[..., None]

    def outlined(self, width: float = 1) -> Field:
        """The alpha with a soft dark edge added, so that the picture reads on any ground."""
        return np.maximum(self.alpha, np.clip(self.blur(self.alpha, width * 0.7) * 3.2, 0, 0.9))

    def finished(self, outline: float = 1) -> Image.Image:
        return self.picture(self.lit(), self.outlined(outline))
