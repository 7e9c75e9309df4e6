"""Ground that lasts, in loops. The game stretches each to its circle, except for the trap."""

import numpy as np

from effects import palettes
from effects.fields import Field, Noise, bump, curve, ease, ramp, swatch
from effects.glow import CELL, Frame, on_ground
from effects.matter import bubbles, crystals, flames
from studio.images import Sprite

RADIUS = 3 * CELL


def _patch(seed: int, tall: int) -> tuple[Frame, Field]:
    """A frame, and the depth inside a ragged circle that fills it."""
    frame = Frame(RADIUS + 4, RADIUS // 2 + tall, RADIUS + 4, RADIUS // 2 + 6)
    return frame, RADIUS - 5 - frame.reach + 2.5 * Noise(seed, 9)(frame.x / 260, frame.y / 130)


def _strewn(count: int, reach: float = RADIUS - 14) -> Field:
    """Points spread evenly over the circle, as the seeds of a sunflower are."""
    index = np.arange(count)
    return on_ground(index * 0.381966, reach * np.sqrt((index + 0.5) / count))


def _ages(seed: int, t: float, count: int) -> Field:
    return np.mod(np.random.default_rng(seed).random(count) + t, 1)


def fire_ground(t: float) -> Sprite:
    frame, depth = _patch(51, tall=30)
    seams = bump(Noise(52, 7, 1.6)(frame.x / 220, frame.y / 110), 0.22)
    throb = 1 + 0.25 * np.sin(2 * np.pi * t + 2 * Noise(53, 3)(frame.x / 200, frame.y / 100))
    coals = ease(0, 8, depth) * (0.17 + 0.27 * seams * throb)
    size = np.random.default_rng(54).uniform(0.45, 1, 26)
    tall = 34 * size * (0.85 + 0.2 * np.sin(2 * np.pi * _ages(55, t, 26)))
    frame.heat = np.maximum(coals, 0.85 * flames(frame, t, _strewn(26), 4 + 5 * size, tall))
    age = _ages(56, t, 16)
    frame.heat += frame.specks(_strewn(16) - np.outer(age, (-5, 32)), 1, np.sin(age * np.pi))
    return frame.shining(palettes.FIRE, halo=0.15)


def frost_ground(t: float) -> Sprite:
    frame, depth = _patch(57, tall=16)
    cracks = bump(Noise(58, 5, 1.2)(frame.x / 240, frame.y / 120), 0.1)
    ferns = Noise(59, 30, 1.2)(frame.turn, frame.reach / 900)
    rime = ease(0, 3, depth) * (0.2 + 0.18 * cracks + bump(depth, 14) * (0.16 + 0.08 * ferns))
    chance = np.random.default_rng(60)
    roots = np.repeat(_strewn(15), 3, axis=0) + chance.normal(0, 2, (45, 2))
    tips = roots + np.column_stack([chance.uniform(-8, 8, 45), -chance.uniform(5, 17, 45)])
    spikes = crystals(frame, roots, tips, 2.6)
    frame.heat = np.where(spikes > 0, 0.8 * spikes, rime)
    frame.heat += frame.specks(tips, 1.5, 0.8 * np.sin(np.pi * _ages(61, t, 45)) ** 8)
    return frame.shining(palettes.ICE, halo=0.15)


def poison_ground(t: float) -> Sprite:
    frame, depth = _patch(62, tall=12)
    scum = np.sin(2.2 * Noise(63, 4, 2)(frame.x / 220, frame.y / 110) + 2 * np.pi * t)
    frame.heat = ease(0, 3, depth) * (0.24 + 0.05 * scum + 0.1 * bump(scum, 0.25))
    frame.heat += 0.2 * bump(depth - 2, 2.5)
    age = _ages(64, t, 20)
    size = np.random.default_rng(65).uniform(2.5, 6, 20) * (0.3 + age)
    frame.heat += bubbles(
        frame, _strewn(20) - np.outer(size, (0, 0.7)), size, ease(1, 0.8, age) / 2
    )
    return frame.shining(palettes.VENOM, halo=0.15)


def shadow_ground(t: float) -> Sprite:
    frame, depth = _patch(66, tall=26)
    arms = np.sin(frame.turn * 10 * np.pi + frame.reach / 11 + 2 * np.pi * t)
    grain = Noise(67, 9)(frame.x / 220, frame.y / 110)
    whirl = ease(0, 8, depth) * (0.2 + 0.2 * np.maximum(arms + 0.25 * grain, 0) ** 2)
    wisps = flames(frame, t, _strewn(12), 5, 28 * np.sin(np.pi * _ages(68, t, 12)))
    frame.heat = np.maximum(whirl + 0.2 * bump(depth - 2, 3), 0.8 * wisps)
    return frame.shining(palettes.SHADOW, halo=0.15)


def web_ground(_: float) -> Sprite:
    frame, depth = _patch(69, tall=6)
    chance = np.random.default_rng(70)
    turns = (np.arange(11) + chance.uniform(-0.25, 0.25, 11)) / 11
    silk = np.max([frame.stroke(on_ground(turn, [0, RADIUS]), 0.55) for turn in turns], axis=0)
    for reach in range(12, RADIUS - 6, 12):
        knots = on_ground(turns, reach + chance.uniform(-2.5, 2.5, 11))
        for a, b in zip(knots, np.roll(knots, 1, axis=0), strict=True):
            if chance.random() < 0.92:
                sag = curve(tuple(a), tuple((a + b) * 0.43), tuple(b), steps=5)
                silk = np.maximum(silk, frame.stroke(sag, 0.35))
    fluff = ease(0, 30, depth) * ease(0, 2.5, Noise(71, 10, 1)(frame.x / 200, frame.y / 100))
    white = np.maximum(0.85 * frame.cover(silk), 0.3 * fluff)
    shadow = 0.4 * np.roll(frame.cover(silk), 3, axis=0)
    return frame.sprite(swatch("e8ecf0") * white[..., None], white + shadow * (1 - white))


def trap(t: float) -> Sprite:
    """Iron jaws, set open round a plate that glints."""
    frame = Frame(32, 26, 32, 16)
    hoop = frame.cover(2.6 - np.abs(frame.reach - 23)) * (0.42 - 0.012 * frame.x - 0.01 * frame.y)
    bar = frame.cover(frame.stroke([(-29, 0), (29, 0)], 1.4)) * 0.25
    plate = frame.cover(8 - frame.reach) * (0.6 - 0.04 * frame.y)
    turns = np.array([n / 16 for n in range(16) if n % 8])
    teeth = crystals(frame, on_ground(turns, 23), on_ground(turns, 19, 10), 3)
    tone = np.zeros_like(frame.x)
    for part in (bar, hoop, plate, teeth):
        tone = np.where(part > 0.05, part, tone)
    solid = (tone > 0).astype(float)
    tone = tone + 0.5 * bump(frame.x - 120 * (t - 0.5), 6)
    colour = ramp(tone, ("1c1a1c", "5c5854", "a8a8ac", "f4f4f8")) * solid[..., None]
    return frame.sprite(colour, np.maximum(solid, np.minimum(frame.blur(solid, 1.2), 0.6)))
