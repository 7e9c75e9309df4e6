"""Surfaces. Colour always comes from the vertices; a material adds grain, gloss or glow."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    """How a surface takes light. Make a new one wherever these do not fit."""

    roughness: float = 0.9
    metallic: float = 0.0
    specular: float = 0.12
    grain: float = 0.0  # Frequency of the mottling, per metre; 0 for none.
    stretch: tuple[float, float, float] = (1, 1, 1)
    contrast: float = 0.0
    bump: float = 0.0
    glow: float = 0.0


PLAIN = Material()
LEAF = Material(roughness=0.6)
STONE = Material(roughness=0.85, grain=7, contrast=0.5, bump=0.5)
WOOD = Material(roughness=0.8, grain=7, stretch=(3, 3, 0.7), contrast=0.55, bump=0.5)
PLASTER = Material(roughness=0.95, grain=2.2, stretch=(1, 1, 0.55), contrast=0.45, bump=0.25)
CLOTH = Material(grain=9, stretch=(1, 1, 0.4), contrast=0.25)
LEATHER = Material(roughness=0.6, specular=0.25, grain=18, contrast=0.3)
SKIN = Material(roughness=0.6, specular=0.2)
BONE = Material(roughness=0.7, grain=12, contrast=0.3)
IRON = Material(roughness=0.55, metallic=0.5, grain=14, contrast=0.4)
STEEL = Material(roughness=0.36, metallic=0.85, grain=14, contrast=0.3)
GOLD = Material(roughness=0.35, metallic=0.8)
GLOSS = Material(roughness=0.15, specular=0.6)
GLOW = Material(roughness=1, glow=1.6)
