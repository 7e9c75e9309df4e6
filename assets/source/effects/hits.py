"""Where each type of damage lands. They are small and brief, since a fight shows dozens."""

from collections.abc import Sequence

import numpy as np

from effects import palettes
from effects.fields import bump, ease, turned
from effects.glow import CHEST_HEIGHT, Burst, Frame, slowing
from effects.matter import bolt, crystals, flames, flash, liquid, smoke
from studio.images import Sprite

CHEST = (0, -CHEST_HEIGHT)


def _frame() -> Frame:
    return Frame(48, CHEST_HEIGHT + 52, 48, 14)


def _dimmed(frame: Frame, palette: Sequence[str]) -> Sprite:
    """Light adds up, and a pack that is struck all at once must not turn white."""
    frame.heat *= 0.78
    return frame.shining(palette, halo=0.15)


def physical_hit(t: float) -> Sprite:
    """A cut, drawn from the upper right."""
    frame = _frame()
    along = np.linspace(-1 + 1.5 * t**2, 0.3 + 0.7 * slowing(t * 2), 7)
    cut = turned(np.column_stack([along * 30, along**2 * 5]), 140, CHEST)
    frame.heat = frame.cover(frame.stroke(cut, (-0.4, 2.4 * (1 - t), -0.4))) * (1 - t * t)
    frame.heat += 0.7 * flash(frame, CHEST, 8) * (1 - t) ** 4
    sparks = Burst(11, 7, 32, CHEST_HEIGHT, (-18, 22))
    frame.heat += frame.streaks(sparks.at(t - 0.1, 12), sparks.at(t + 0.12, 12), 1, 0.9 - t * t)
    return frame.shining(palettes.STEEL)


def fire_hit(t: float) -> Sprite:
    frame = _frame()
    roots = np.array([(-9, 8), (1, 13), (10, 6), (-2, -2)]) * (0.7 + t) + CHEST - (0, 14 * t)
    tall = np.array([24, 32, 22, 28]) * (0.55 + 0.6 * np.sin(np.pi * t))
    frame.heat = flames(frame, t * 0.6, roots, 8 - 4 * t, tall) * 0.8 * ease(1.2, 0.3, t)
    frame.heat += 0.7 * flash(frame, CHEST, 12) * (1 - t) ** 4
    embers = Burst(12, 12, 36, CHEST_HEIGHT, (-8, 42))
    frame.heat += frame.streaks(embers.at(t - 0.06, 0), embers.at(t + 0.08, 0), 1.1, 1 - t * t)
    return _dimmed(frame, palettes.FIRE)


def frost_hit(t: float) -> Sprite:
    frame = _frame()
    chance = np.random.default_rng(13)
    angle = (np.arange(9) + chance.random(9) * 0.7) / 9 * 2 * np.pi
    ways = np.column_stack([np.cos(angle), np.sin(angle)]) * chance.uniform(0.55, 1, (9, 1))
    roots = ways * (2 + 24 * t) + CHEST + (0, 12 * t * t)
    tips = roots + ways * 24 * (1 - 0.7 * t)
    frame.heat = crystals(frame, roots, tips, 3.6 - 2 * t) * ease(1.2, 0.5, t)
    frame.heat += 0.6 * flash(frame, CHEST, 11) * (1 - t) ** 4
    snow = Burst(14, 16, 36, CHEST_HEIGHT, (-14, 28))
    frame.heat += frame.specks(snow.at(t + 0.1, 18), 1.1, 0.9 - 0.6 * t)
    return _dimmed(frame, palettes.ICE)


def lightning_hit(t: float) -> Sprite:
    frame = _frame()
    seed = int(t * 50)
    for arm in range(4 if t < 0.6 else 2):
        ray = turned([(2 + 14 * t, 0), (30 + 8 * t, 0)], arm * 95 + t * 400, CHEST)
        frame.heat = np.maximum(frame.heat, bolt(frame, seed + arm, ray[0], ray[1], 1.1 - 0.6 * t))
    frame.heat = frame.heat * (1.1 - 0.5 * t) + 0.5 * flash(frame, CHEST, 10) * (1 - t) ** 4
    return _dimmed(frame, palettes.STORM)


def poison_hit(t: float) -> Sprite:
    frame = _frame()
    drops = Burst(15, 18, 34, CHEST_HEIGHT, (-6, 34))
    size = (1.2 + 1.8 * drops.size**2) * (1.1 - 0.4 * t)
    wet = frame.streaks(drops.at(t + 0.02, 70), drops.at(t + 0.14, 70), size, 1.6)
    wet += 0.3 * smoke(frame, t, drops.at(t * 0.5 + 0.1, 0), 7) * (1 - t)
    return liquid(frame, wet, palettes.SLIME, ease(1.15, 0.65, t))


def shadow_hit(t: float) -> Sprite:
    """Wisps that wind inwards, as a ring closes."""
    frame = _frame()
    away = -frame.circle(CHEST, 0)
    angle = np.arctan2(frame.y - CHEST[1], frame.x)
    radius = 27 - 21 * t
    arms = np.maximum(np.sin(3 * angle + away / 4 + t * 7), 0) ** 3
    frame.heat = arms * bump(away - radius, 9 - 4 * t) * 0.85 * ease(1.25, 0.6, t)
    frame.heat += 0.3 * bump(away - radius * 0.7, 1.6) + 0.8 * bump(away, 5) * bump(t - 0.75, 0.25)
    return _dimmed(frame, palettes.SHADOW)
