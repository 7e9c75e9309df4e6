"""Deaths that suit the blow. Each is drawn over the falling body, and is gone in a second."""

from collections.abc import Sequence

import numpy as np

from effects import palettes
from effects.fields import Noise, bump, ease
from effects.glow import CHEST_HEIGHT, Burst, Frame, on_ground, slowing
from effects.matter import bolt, bubbles, crystals, flames, flash, liquid, rising, smoke
from studio.images import Sprite


def _frame() -> Frame:
    return Frame(68, 132, 68, 36)


def fire_death(t: float) -> Sprite:
    """A pyre flares up, and sinks into embers."""
    frame = _frame()
    chance = np.random.default_rng(31)
    reach = chance.uniform(4, 30, 11)
    flare = ease(-0.15, 0.22, t) * ease(1.15, 0.25, t)
    tall = (104 - 2.4 * reach) * flare + 7
    frame.heat = flames(frame, t * 1.5, on_ground(np.arange(11) / 11, reach), 6 + 6 * flare, tall)
    frame.heat = (0.72 * frame.heat + 0.1 * bump(frame.reach, 34)) * ease(1.1, 0.6, t)
    embers = Burst(32, 26, 46, 20, (20, 104))
    frame.heat += frame.streaks(embers.at(t - 0.04, 0), embers.at(t, 0), 1.2, 1 - t**3)
    return frame.shining(palettes.FIRE, halo=0.2)


def frost_death(t: float) -> Sprite:
    """Ice closes over the body, holds, and shatters."""
    frame = _frame()
    chance = np.random.default_rng(33)
    broken = (t - 0.3) / 0.7
    if broken < 0:
        turns, reach = np.arange(12) / 12, chance.uniform(5, 22, 12)
        tips = on_ground(turns, reach * 1.7, (104 - 3 * reach) * slowing(t * 5 + 0.2))
        frame.heat = 0.8 * crystals(frame, on_ground(turns, reach), tips, 8)
    else:
        shards = Burst(34, 30, 58, 40, (-24, 56))
        places = shards.at(broken + 0.12, 110)
        angle = shards.turns * 40 + min(broken, 0.7) * 9 * (shards.size - 0.5)
        half = np.column_stack([np.cos(angle), np.sin(angle)]) * (3 + 7 * shards.size[:, None])
        frame.heat = crystals(frame, places - half, places + half, 1.5 + 2.5 * shards.size)
        frame.heat += 0.2 * smoke(frame, t, shards.at(broken * 0.6 + 0.1, 60), 13) * (1 - broken)
        frame.heat += 0.6 * flash(frame, (0, -40), 24) * (1 - broken) ** 6
    frame.heat = (frame.heat + 0.2 * bump(frame.reach, 34)) * ease(1.1, 0.7, t)
    return frame.shining(palettes.ICE, halo=0.25)


def lightning_death(t: float) -> Sprite:
    """The charge runs down the body, and out along the ground."""
    frame = _frame()
    seed = int(t * 90)
    chance = np.random.default_rng(seed)
    top = -100 * float(ease(1.1, 0.2, t)) - 8
    for strand in range(2 if t < 0.5 else 1):
        start = (chance.uniform(-14, 14), top)
        arc = bolt(frame, seed + strand, start, (chance.uniform(-18, 18), 0), 1.15 - t / 2)
        frame.heat = np.maximum(frame.heat, arc)
    for turn in (np.arange(4) + chance.random(4)) / 4:
        ends = on_ground(turn, np.array([30 * t, 30 + 28 * slowing(t)]))
        frame.heat = np.maximum(
            frame.heat, bolt(frame, seed + int(turn * 40), ends[0], ends[1], 0.9 - t / 3)
        )
    frame.heat = frame.heat * ease(1.2, 0.5, t) + 0.4 * flash(frame, (0, -48), 22) * (1 - t) ** 6
    sparks = Burst(35, 22, 54, CHEST_HEIGHT, (0, 60))
    frame.heat += frame.streaks(sparks.at(t - 0.04, 90), sparks.at(t + 0.03, 90), 1.1, 1 - t * t)
    return frame.shining(palettes.STORM)


def poison_death(t: float) -> Sprite:
    """The body seethes in a spreading pool."""
    frame = _frame()
    swell = ease(-0.1, 0.2, t) * ease(1.1, 0.5, t)
    edge = 14 + 28 * slowing(t * 1.4) - frame.reach + 3 * Noise(36, 6)(frame.x / 120, frame.y / 60)
    frame.heat = 0.26 * ease(0, 3, edge)
    frame.heat += 0.22 * bump(edge, 2.5)
    fumes = Burst(37, 12, 26, 10, (10, 78))
    frame.heat += 0.36 * smoke(frame, t, fumes.at(t + 0.1, 0), 8 + 7 * t)
    places, age = rising(38, t, 12, 28, (0, 70))
    frame.heat += bubbles(frame, places, 2 + 3.5 * age, 0.7 * np.sin(age * np.pi))
    frame.heat *= swell
    return frame.shining(palettes.VENOM, halo=0.2)


def shadow_death(t: float) -> Sprite:
    """The soul is wound out of the body, and looks back once."""
    frame = _frame()
    head = -44 - 62 * slowing(t, 1.5)
    below = frame.y - head
    across = frame.x + np.clip(below, 0, 60) / 9 * np.sin(below / 9 - t * 9)
    licks = Noise(39, 4)(across / 50, frame.y / 140 + t)
    ghost = ease(14, 6, np.hypot(across, np.where(below > 0, below / 4.5, below)) + 1.5 * licks)
    face = frame.specks([(-4.2, head), (4.2, head), (0, head + 8), (0, head + 11)], 2.8, 1.3)
    frame.heat = ghost * (0.55 + 0.07 * licks) * np.clip(1 - face, 0, 1)
    arms = np.maximum(np.sin(frame.turn * 8 * np.pi + frame.reach / 6 + t * 9), 0) ** 2
    frame.heat += 0.6 * arms * bump(frame.reach - 44 + 34 * t, 12)
    motes, age = rising(40, t, 12, 26, (6, 90))
    frame.heat += frame.specks(motes, 1.3, 0.8 * np.sin(age * np.pi))
    frame.heat *= ease(-0.15, 0.15, t) * ease(1.08, 0.6, t)
    return frame.shining(palettes.SHADOW)


def _burst(t: float, tones: Sequence[str]) -> Sprite:
    """A heavy blow's burst, which rains down and stains the ground."""
    frame = Frame(84, 132, 84, 44)
    drops = Burst(41, 80, 74, 44, (0, 104))
    size = 0.8 + 1.5 * drops.size**3
    wet = frame.streaks(drops.at(t * 1.1 + 0.1, 150), drops.at(t * 1.1 + 0.18, 150), size, 1.6)
    lumps = Burst(42, 9, 56, 44, (10, 66))
    for side in (-1.5, 1.5):
        offset = np.outer(lumps.size - 0.3, (side * 2, side))
        wet += frame.specks(lumps.at(t * 1.1 + 0.18, 160) + offset, 2.2 + 1.6 * lumps.size, 1.5)
    wet += 0.3 * smoke(frame, t, drops.at(t * 0.5 + 0.1, 0)[:20], 9) * (1 - t) ** 2
    stain = 17 * ease(0.25, 0.8, t) - frame.reach + 6 * Noise(43, 9)(frame.x / 130, frame.y / 65)
    wet += ease(0, 6, stain) * ease(0.25, 0.5, t)
    return liquid(frame, wet, tones, ease(1.08, 0.75, t))


def gore(t: float) -> Sprite:
    return _burst(t, palettes.BLOOD)


def ichor_burst(t: float) -> Sprite:
    return _burst(t, palettes.SLIME)
