"""Loops over a body, which tell what it is under. They keep to its edges, and leave it in view."""

import numpy as np

from effects import palettes
from effects.fields import Field, Noise, bump, ease, turned
from effects.glow import Frame, on_ground
from effects.matter import bolt, bubbles, crystals, flames, rising, smoke
from studio.images import Sprite


def _frame() -> Frame:
    return Frame(48, 124, 48, 26)


def _unhidden(frame: Frame) -> Field:
    """Dims what lies on the ground behind the legs, since the loop is drawn over them."""
    return 1 - 0.85 * ease(2, -4, frame.y) * ease(20, 10, np.abs(frame.x))


def burning(t: float) -> Sprite:
    frame = _frame()
    roots, age = rising(81, t, 7, 15, (14, 52))
    life = np.sin(age * np.pi)
    frame.heat = 0.7 * flames(frame, t, roots, 3 + 4 * life, 34 * life)
    embers, age = rising(82, t, 8, 20, (40, 104))
    frame.heat += frame.specks(embers, 1.1, 1 - age)
    return frame.shining(palettes.FIRE, halo=0.2)


def chilled(t: float) -> Sprite:
    frame = _frame()
    turns = np.linspace(-0.08, 0.58, 9)
    tall = np.random.default_rng(83).uniform(8, 20, 9)
    frame.heat = 0.8 * crystals(frame, on_ground(turns, 17), on_ground(turns, 24, tall), 3.4)
    snow, age = rising(84, t, 12, 24, (76, 36))
    frame.heat += frame.specks(snow, 1.3, 0.9 * np.sin(age * np.pi))
    frame.heat += 0.16 * bump(frame.reach - 18, 10) * _unhidden(frame)
    return frame.shining(palettes.ICE, halo=0.25)


def poisoned(t: float) -> Sprite:
    frame = _frame()
    places, age = rising(85, t, 7, 19, (46, 92))
    life = np.sin(age * np.pi)
    frame.heat = bubbles(frame, places, 1.8 + 3 * age, 0.85 * life**0.5)
    frame.heat += frame.specks(places + np.array((0, 8)), 8, 0.13 * life)
    return frame.shining(palettes.VENOM)


def cursed(t: float) -> Sprite:
    """Three wisps that circle the head."""
    frame = _frame()
    for wisp in range(3):
        trail = np.linspace(0, 1, 22)
        turns = (wisp + t) / 3 - 0.2 * trail
        places = on_ground(turns, 23, 100 + 4 * np.sin(turns * 4 * np.pi))
        near = 0.75 + 0.25 * np.sin(turns * 2 * np.pi)
        frame.heat += frame.specks(places, 3.4 - 2.6 * trail, 0.3 * near * (1 - 0.5 * trail))
    drips, age = rising(86, t, 5, 18, (80, 44))
    frame.heat += frame.streaks(drips - (0, 8), drips, 1.2, 0.6 * np.sin(age * np.pi))
    return frame.shining(palettes.SHADOW)


def warded(t: float) -> Sprite:
    """A shell that is bright only at its rim."""
    frame = _frame()
    x, y = frame.x / 40, (frame.y + 48) / 62
    out = np.hypot(x, y)
    ripple = np.sin(y * 7 + 2 * np.pi * t) + Noise(87, 3)(np.arctan2(y, x) / (2 * np.pi), t) / 2
    frame.heat = ease(1.02, 0.98, out) * out**7 * (0.4 + 0.1 * ripple)
    frame.heat += 0.22 * bump(out - 1, 0.025) + 0.4 * bump(np.hypot(x + 0.45, y + 0.62), 0.1)
    return frame.shining(palettes.HOLY, halo=0.2)


def sheltered(t: float) -> Sprite:
    """A ward that a whole pack can bear and still be told apart: a broken ring at the feet."""
    frame = _frame()
    links = ease(-0.6, 0.2, np.sin(2 * np.pi * (5 * frame.turn - t)))
    frame.heat = 0.6 * bump(frame.reach - 26, 2.6) * links * _unhidden(frame)
    return frame.shining(palettes.HOLY)


def haloed(t: float) -> Sprite:
    frame = _frame()
    turns = (np.arange(8) + t) / 8
    rays = crystals(frame, on_ground(turns, 17, 98), on_ground(turns, 21, 110), 2.4)
    frame.heat = np.maximum(0.8 * bump(np.hypot(frame.x, 2 * (frame.y + 98)) - 17, 2), rays)
    return frame.shining(palettes.HOLY)


def stunned(t: float) -> Sprite:
    frame = _frame()
    points = np.vstack([turned([(0, -7 if n % 2 else -2.8)], 36 * n + 72 * t) for n in range(10)])
    for turn in (np.arange(3) + t) / 3:
        size = 0.85 + 0.2 * np.sin(turn * 2 * np.pi)
        frame.heat += 0.8 * frame.cover(frame.polygon(points * size + on_ground(turn, 19, 110)))
        trail = np.linspace(0, 1, 14)
        frame.heat += frame.specks(on_ground(turn - 0.2 * trail, 19, 110), 1, 0.3 * (1 - trail))
    return frame.shining(palettes.HOLY)


def charged(t: float) -> Sprite:
    frame = _frame()
    seed = int(t * 70)
    chance = np.random.default_rng(seed)
    for side in (-1, 1):
        start = np.array([side * chance.uniform(8, 22), -chance.uniform(44, 92)])
        end = start + np.array([side * chance.uniform(-10, 12), chance.uniform(22, 40)])
        frame.heat += 0.9 * bolt(frame, seed + side + 1, start, end, 0.9)
    return frame.shining(palettes.STORM)


def enraged(t: float) -> Sprite:
    """Red heat that streams up from a ring at the feet."""
    frame = _frame()
    places, age = rising(88, t, 9, 27, (10, 80))
    frame.heat = frame.streaks(places + np.array((0, 16)), places, 1.5, 0.8 * np.sin(age * np.pi))
    ring = flames(frame, t, on_ground(np.arange(14) / 14, 28), 5, 20)
    frame.heat += 0.8 * ring * _unhidden(frame)
    return frame.shining(palettes.WRATH)


def thorned(t: float) -> Sprite:
    """A wheel of blades at the waist."""
    frame = _frame()
    turns = (np.arange(9) + t) / 9
    blades = crystals(frame, on_ground(turns, 22, 36), on_ground(turns + 0.03, 43, 38), 4)
    hoop = bump(np.hypot(frame.x, 2 * (frame.y + 36)) - 24, 1.5)
    behind = ease(-36, -42, frame.y) * ease(22, 12, np.abs(frame.x))
    frame.heat = np.maximum(blades, 0.5 * hoop) * (1 - 0.9 * behind)
    return frame.shining(palettes.STEEL, halo=0.2)


def haunted(t: float) -> Sprite:
    """The barrow's own cold fire, round the feet."""
    frame = _frame()
    ring = flames(frame, t, on_ground(np.arange(12) / 12, 28), 6, 28)
    wisps, age = rising(89, t, 6, 26, (20, 84))
    frame.heat = 0.8 * ring * _unhidden(frame) + 0.25 * smoke(frame, 0, wisps, 7 * (1 - age))
    return frame.shining(palettes.GRAVE)


def webbed(_: float) -> Sprite:
    """Silk that hangs from the waist to a ring on the ground."""
    frame = _frame()
    turns = np.arange(10) / 10
    lines = [on_ground(turn, np.array([8, 22, 42]), np.array([44, 16, 0])) for turn in turns]
    for reach, height in ((16, 28), (28, 11), (39, 2)):
        lines.append(on_ground(np.append(turns, 0), reach, height))
    silk = np.max([frame.stroke(line, 0.5) for line in lines], axis=0)
    frame.heat = (
        0.65 * frame.cover(silk) * ease(6, 22, np.abs(frame.x) + np.maximum(frame.y, 0) * 2)
    )
    return frame.shining(palettes.STEEL)
