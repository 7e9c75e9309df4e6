"""Colours and finishes, which are stored on a character's points."""

from dataclasses import dataclass, replace

import numpy as np

from studio.colour import rgb

from .algebra import Array


@dataclass(frozen=True)
class Paint:
    """A colour in sRGB hex. `mottle` varies its brightness from point to point."""

    colour: str
    metallic: float = 0
    roughness: float = 0.9
    glow: float = 0
    mottle: float = 0.1
    brightness: float = 1

    def shaded(self, brightness: float) -> "Paint":
        return replace(self, brightness=self.brightness * brightness)

    def values(self) -> Array:
        """Linear red, green and blue, then metallic, roughness, glow and mottle."""
        linear = rgb(self.colour) * self.brightness
        return np.array([*linear, self.metallic, self.roughness, self.glow, self.mottle])


def is_light(values: np.ndarray) -> np.ndarray:
    """Which rows of `Paint.values` shine by themselves."""
    return values[:, 5] >= 1


def metal(colour: str, roughness: float = 0.36, mottle: float = 0.1) -> Paint:
    return Paint(colour, metallic=0.92, roughness=roughness, mottle=mottle)


def leather(colour: str) -> Paint:
    return Paint(colour, roughness=0.5, mottle=0.16)


def skin(colour: str) -> Paint:
    return Paint(colour, roughness=0.55, mottle=0.03)


def fur(colour: str) -> Paint:
    return Paint(colour, mottle=0.22)


def light(colour: str, glow: float = 2) -> Paint:
    return Paint(colour, glow=glow, mottle=0)


STEEL = metal("c6ccd8", 0.3, 0.07)
BLADE = Paint("dde6f2", metallic=0.7, roughness=0.3, glow=0.3, mottle=0.03)
IRON = metal("6f737d", 0.45, 0.2)
MAIL = metal("4a4e58", 0.55, 0.45)
RUST = Paint("8c6247", metallic=0.5, roughness=0.5, mottle=0.4)
GOLD = metal("e9b548", 0.38)
BRONZE = metal("c58a4c", 0.34, 0.14)
LEATHER = leather("6b4426")
DARK_LEATHER = leather("3d2a1e")
WOOD = Paint("8a5f36", mottle=0.25)
LINEN = Paint("cdc2a6")
BONE = Paint("dcd0ae", roughness=0.6, mottle=0.14)
SHADOW = Paint("09080a", roughness=1, mottle=0)
