"""What flies off a blow. It starts at chest height above the foot, and falls to the ground."""

from collections.abc import Sequence

import numpy as np

from effects import palettes
from effects.fields import Field, Noise, bump, ease, ramp, swatch, turned
from effects.glow import CHEST_HEIGHT, Burst, Frame, slowing
from effects.matter import liquid
from studio.images import Sprite


def hit_spark(t: float) -> Sprite:
    frame = Frame(46, CHEST_HEIGHT + 44, 46, 0)
    centre = (0, -CHEST_HEIGHT)
    for degrees, length in ((25, 32), (115, 20), (70, 13), (160, 15)):
        ray = turned(np.array([(-1, 0), (0, 0), (1, 0)]) * length * (0.7 + t), degrees, centre)
        frame.heat += frame.cover(frame.stroke(ray, (-0.4, 2.2, -0.4))) * (1 - t) ** 3
    frame.heat += 1.2 * bump(frame.circle(centre, 0), 11) * (1 - t) ** 4
    sparks = Burst(1, 16, 40, CHEST_HEIGHT, (-22, 34))
    frame.heat += frame.streaks(sparks.at(t - 0.1, 16), sparks.at(t + 0.12, 16), 1.2, 1 - t * t)
    return frame.shining(palettes.HOLY)


def _spray(t: float, tones: Sequence[str]) -> Sprite:
    """Thin jets that arc out of the wound, break into drops and spatter the ground."""
    frame = Frame(56, 96, 56, 28)
    chance = np.random.default_rng(2)
    drops = Burst(2, 60, 50, CHEST_HEIGHT, (0, 0))
    jet, along = np.arange(60) % 6, chance.uniform(0.25, 1, 60)
    drops.turns = np.array([0.02, 0.13, 0.4, 0.52, 0.63, 0.88])[jet] + chance.normal(0, 0.015, 60)
    drops.range = np.array([50, 34, 40, 48, 28, 36])[jet] * along
    drops.lift = np.array([36, 16, 22, 44, 58, 54])[jet] * along + chance.normal(0, 2.5, 60)
    size = 0.6 + 0.7 * drops.size**3
    wet = frame.streaks(drops.at(t + 0.1, 88), drops.at(t + 0.2 - 0.06 * t, 88), size, 1.6)
    mist = Burst(3, 50, 30, CHEST_HEIGHT, (-12, 24))
    wet += frame.specks(mist.at(t + 0.2, 30), 0.7, 0.7 * (1 - t))
    return liquid(frame, wet, tones, ease(1.1, 0.7, t))


def blood(t: float) -> Sprite:
    return _spray(t, palettes.BLOOD)


def ichor(t: float) -> Sprite:
    return _spray(t, palettes.SLIME)


def _debris(t: float, chips: Burst, size: tuple[float, float], tones: Sequence[str]) -> Sprite:
    """Tumbling chips of a size up to (length, width), in a puff of dust of the lightest tone."""
    frame = Frame(64, 96, 64, 34)
    faces: list[tuple[Field, float]] = []
    spun = min(t, 0.75) * 900
    for (x, y), share, turn in zip(chips.at(t + 0.05, 125), chips.size, chips.turns, strict=True):
        half = np.array([(-1, 0), (-0.5, 1), (1, 0.3)]) * size * (0.35 + 0.65 * share)
        for side, tone in ((1, 0.2), (-1, 0.55)):
            corners = turned(half * (1, side), turn * 3000 + spun * (share - 0.5), (x, y))
            faces.append((corners, tone + 0.45 * share))
    tone_of = frame.facets(faces)
    solid = (tone_of > 0) * ease(1.1, 0.75, t)

    away = -frame.circle((0, 10 * t - chips.height), 0)
    cloud = Noise(4, 5)(frame.x / 90, frame.y / 90 + t / 6)
    spread = 13 + 24 * slowing(t)
    dust = 0.55 * ease(spread, 0, away + cloud * spread / 7) * (1 - t) ** 1.5 * (1 - solid)
    colour = ramp(tone_of, tones) * solid[..., None] + swatch(tones[-1]) * 0.8 * dust[..., None]
    return frame.sprite(colour, solid + dust)


def bone_dust(t: float) -> Sprite:
    chips = Burst(5, 20, 44, CHEST_HEIGHT, (0, 44))
    return _debris(t, chips, (5, 2.2), palettes.BONE)


def bone_burst(t: float) -> Sprite:
    chips = Burst(9, 34, 54, CHEST_HEIGHT, (0, 66))
    return _debris(t, chips, (10, 2.6), palettes.BONE)


def splinters(t: float) -> Sprite:
    chips = Burst(6, 26, 52, 24, (10, 76))
    return _debris(t, chips, (10, 2.8), ["2c1c10", "74502c", "b89464"])


def stone_chips(t: float) -> Sprite:
    chips = Burst(7, 14, 44, CHEST_HEIGHT, (0, 40))
    return _debris(t, chips, (5, 3.6), palettes.STONE)


def rockfall(t: float) -> Sprite:
    """Rock that has just come down, and bursts."""
    chips = Burst(8, 30, 54, 10, (14, 84))
    return _debris(t, chips, (11, 8), palettes.STONE)
