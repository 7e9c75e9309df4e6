"""Things in flight. They point east, and their foot is the middle of the head."""

import numpy as np

from effects import palettes
from effects.fields import Noise, bump, ease, swatch
from effects.glow import Frame
from studio.images import Sprite


def _comet(t: float, seed: int, radius: float, sway: float) -> Frame:
    frame = Frame(88, 30, 30, 30)
    tail = np.maximum(-frame.x, 0)
    across = frame.y + sway * tail / 40 * np.sin(tail / 9 - t * 2 * np.pi)
    licks = Noise(seed, 3, 1.5)(frame.x / 90 + t, across / 42)
    ball = np.hypot(np.maximum(frame.x, 0) + tail * radius / 66, across * (1 + tail / 130))
    frame.heat = 0.8 * ease(radius * 1.15, 0, ball + licks * (0.7 + tail * 0.05))
    frame.heat += 0.14 * bump(frame.circle((0, 0), 0), radius * 1.1)
    phase, side = np.random.default_rng(seed).random((2, 14))
    age = (phase + t) % 1
    embers = np.column_stack([-8 - 72 * age, (side - 0.5) * (16 + 26 * age)])
    frame.heat += frame.streaks(np.add(embers, (5, 0)), embers, 1.1, 0.9 * (1 - age))
    return frame


def fireball(t: float) -> Sprite:
    return _comet(t, 1, 16, sway=0).shining(palettes.FIRE)


def shadow_bolt(t: float) -> Sprite:
    frame = _comet(t, 2, 13, sway=4)
    away = -frame.circle((0, 0), 0)
    swirl = np.sin(3 * np.arctan2(frame.y, frame.x) + away / 2 + t * 4 * np.pi)
    frame.heat *= 0.35 + 0.6 * ease(3, 8, away + swirl)
    frame.heat += bump(away - 8.5, 2) * (0.4 + 0.2 * swirl)
    return frame.shining(palettes.SHADOW)


def arrow(_: float) -> Sprite:
    frame = Frame(50, 8, 12, 8)
    fletching = frame.polygon([(-24, 0), (-30, -4), (-38, -4), (-35, 0), (-38, 4), (-30, 4)])
    shaft = frame.stroke([(-37, 0), (2, 0)], 1.1)
    head = frame.polygon([(10, 0), (-1, -3.4), (1, 0), (-1, 3.4)])
    colour = np.zeros((*frame.x.shape, 3))
    for shape, code in ((fletching, "e8dcc8"), (shaft, "c89858"), (head, "eef2f8")):
        lit = swatch(code) * np.where(frame.y < 0, 1, 0.68)[..., None]
        colour += (lit - colour) * frame.cover(shape)[..., None]
    outline = np.max([fletching, shaft, head], axis=0)
    return frame.sprite(colour, np.maximum(frame.cover(outline), 0.6 * frame.cover(outline + 0.8)))
