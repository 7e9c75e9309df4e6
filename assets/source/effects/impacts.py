"""What flies off a blow. It starts at chest height above the foot, and falls to the ground."""

import numpy as np

from effects import palettes
from effects.fields import Field, Noise, bump, ease, ramp, swatch, turned
from effects.glow import CHEST_HEIGHT, Burst, Frame, slowing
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


def blood(t: float) -> Sprite:
    frame = Frame(48, 88, 48, 26)
    drops = Burst(2, 38, 40, CHEST_HEIGHT, (-8, 40))
    size = (1 + 2.4 * drops.size**3) * (1.1 - 0.35 * t)
    wet = frame.streaks(drops.at(t - 0.03, 100), drops.at(t + 0.07, 100), size, 1.6)
    gout = Burst(3, 12, 20, CHEST_HEIGHT, (-8, 18))
    wet += frame.specks(gout.at(t * 2 + 0.15, 6), 4.2, max(1 - 2.4 * t, 0))
    soft = frame.blur(np.minimum(wet, 1.5), 0.6)
    shine = np.gradient(soft, axis=0) + np.gradient(soft, axis=1)
    colour = ramp(0.42 + 1.1 * shine, ["400406", "a00e10", "e03428"])
    alpha = ease(0.35, 0.7, wet) * ease(1.1, 0.7, t)
    return frame.sprite(colour * alpha[..., None], alpha)


def _debris(t: float, chips: Burst, size: tuple[float, float], tones: list[str]) -> Sprite:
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
    return _debris(t, chips, (5, 2.2), ["5c5444", "b8ac90", "ece4cc"])


def splinters(t: float) -> Sprite:
    chips = Burst(6, 26, 52, 24, (10, 76))
    return _debris(t, chips, (10, 2.8), ["2c1c10", "74502c", "b89464"])
