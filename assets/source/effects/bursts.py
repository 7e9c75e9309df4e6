"""Bursts round a fighter or a spot. They are hollow or thin, so that those inside stay in view."""

import numpy as np

from effects import palettes
from effects.blasts import ring
from effects.fields import Noise, bump, ease, swatch
from effects.glow import CELL, Burst, Frame, on_ground, slowing
from effects.matter import bolt, bubbles, flames, flash, smoke
from studio.images import Sprite


def whirlwind(t: float) -> Sprite:
    """Two blades' trails, which go half way round. It can be looped."""
    radius = 7 * CELL // 2
    frame = Frame(radius + 10, radius // 2 + 44, radius + 10, radius // 2)
    for height, share, lead, gain in ((20, 1, 0, 1), (44, 0.72, 0.2, 0.55)):
        y = 2 * (frame.y + height)
        reach = np.hypot(frame.x, y)
        behind = (t / 2 + lead - np.arctan2(y, frame.x) / (2 * np.pi)) % 0.5 * 2
        along = ease(0, 0.05, behind) * ease(0.9, 0, behind)
        inward = (radius * share - reach) / (4 + 30 * along * gain)
        blade = ease(-0.08, 0.04, inward) * np.clip(1 - inward, 0, 1) ** 1.4
        frame.heat += gain * along * blade * (1 + 0.2 * Noise(91, 12)(reach / 150, behind / 9))
    return frame.shining(palettes.STEEL, halo=0.2)


def thunderclap(t: float) -> Sprite:
    frame, front = ring(t, 5, tall=20)
    seed = int(t * 80)
    turns = (np.arange(9) + np.random.default_rng(seed).random(9) * 0.6) / 9
    for index, turn in enumerate(turns):
        spoke = on_ground(turn, np.array([front * t * 0.75, front]))
        rim = on_ground(turn + np.array([0, 0.1]), front - 4)
        for ends, width in ((spoke, 1.9 - t), (rim, 1.1)):
            frame.heat = np.maximum(frame.heat, bolt(frame, seed + index, ends[0], ends[1], width))
    wake = ease(3, -3, frame.reach - front) * np.exp(-np.abs(front - frame.reach) / 26)
    frame.heat = (frame.heat + 0.25 * wake) * ease(1.2, 0.45, t)
    frame.heat += 0.8 * bump(frame.reach, 36) * (1 - t) ** 5
    return frame.shining(palettes.STORM, halo=0.25)


def thunderbolt(t: float) -> Sprite:
    """Lightning from above, which strikes twice."""
    frame = Frame(70, 260, 70, 38)
    stroke = bolt(frame, 92 + int(t * 2.2), (0, 0), (14, -270), 3.4 - 2.6 * t)
    frame.heat = stroke * ease(-260, -170, frame.y) * ease(1.1, 0.5, t) * (1 + 0.3 * np.cos(t * 14))
    for index, turn in enumerate(np.arange(5) / 5 + t / 3):
        ends = on_ground(turn, np.array([24 * t, 30 + 30 * slowing(t)]))
        frame.heat += bolt(frame, int(t * 60) + index, ends[0], ends[1], 1.2) * (1 - t)
    frame.heat += bump(frame.reach, 30) * (1 - t) ** 3
    return frame.shining(palettes.STORM)


def poison_cloud(t: float) -> Sprite:
    frame = Frame(124, 116, 124, 62)
    chance = np.random.default_rng(93)
    turns = (np.arange(26) + chance.random(26)) / 26
    reach = chance.uniform(0.3, 1, 26) ** 0.5 * (16 + 78 * slowing(t * 1.3, 3))
    puffs = on_ground(turns, reach, 10 + chance.uniform(4, 40, 26) * t)
    frame.heat = 0.44 * smoke(frame, t, puffs, 11 + 9 * slowing(t))
    spores = Burst(94, 30, 100, 14, (6, 80))
    frame.heat += frame.specks(spores.at(t + 0.1, 10), 1.2, 0.6)
    frame.heat += bubbles(frame, spores.at(t * 0.8 + 0.1, 0)[:8], 2 + 3 * t, 0.4)
    frame.heat *= ease(1.1, 0.3, t)
    return frame.shining(palettes.VENOM, halo=0.15)


def shadow_nova(t: float) -> Sprite:
    frame, front = ring(t, 6, tall=44)
    behind = front - frame.reach
    claws = Noise(95, 16, 1.6)(frame.turn + frame.reach / 1300, frame.reach / 1400)
    wake = ease(-4, 3, behind) * np.exp(-np.abs(behind) / (26 + 9 * np.clip(claws, -2, 2)))
    chance = np.random.default_rng(96)
    roots = on_ground((np.arange(44) + chance.random(44)) / 44, front - 5)
    tall = chance.uniform(16, 44, 44) * np.sin(np.pi * min(t + 0.15, 0.9))
    frame.heat = np.maximum(wake * (0.42 + 0.1 * claws), flames(frame, t / 2, roots, 7, tall))
    frame.heat = (frame.heat + 0.2 * bump(behind, 2.5)) * ease(1.15, 0.45, t)
    return frame.shining(palettes.SHADOW, halo=0.25)


def arrow_rain(t: float) -> Sprite:
    """Arrows that fall on a circle of three cells, and stand in the ground."""
    frame = Frame(128, 220, 104, 54)
    index = np.arange(22)
    spots = on_ground(index * 0.381966, 92 * np.sqrt((index + 0.5) / 22))
    lands = np.random.default_rng(97).permutation(np.linspace(0.08, 0.7, 22))
    up = np.array([-0.2, -0.98])
    colour, alpha = np.zeros((*frame.x.shape, 3)), np.zeros_like(frame.x)
    for spot, landed in zip(spots, t - lands, strict=True):
        if landed < -0.2:
            continue
        tip = spot + up * max(-landed, 0) * 640
        shaft = frame.cover(frame.stroke([tip, tip + up * 28], 0.9))
        feather = frame.cover(frame.stroke([tip + up * 22, tip + up * 31], (0.8, 2.4)))
        if landed < 0:
            haze = 0.4 * frame.cover(frame.stroke([tip + up * 20, tip + up * 76], (1.4, -0.4)))
        else:
            haze = frame.specks([spot - (0, 3)], 4 + 40 * landed, max(0.7 - 3 * landed, 0))
        for cover, code in ((haze, "e8e0d0"), (shaft, "c89858"), (feather, "f4ecdc")):
            colour += (swatch(code) - colour) * cover[..., None]
            alpha += (1 - alpha) * cover
    fade = ease(1.08, 0.8, t) * ease(-220, -150, frame.y)
    return frame.sprite(colour * fade[..., None], alpha * fade)


def war_cry(t: float) -> Sprite:
    """Three rings of sound that spread from the head, and sink as they go."""
    frame = Frame(150, 132, 150, 60)
    for delay in (0, 0.2, 0.4):
        age = (t - delay) / 0.62
        if 0 < age < 1:
            y = 2 * (frame.y + 72 - 52 * age)
            rays = Noise(98, 22)(np.arctan2(y, frame.x) / (2 * np.pi), delay)
            behind = 16 + 124 * slowing(age, 1.6) - np.hypot(frame.x, y)
            wake = ease(-2, 1, behind) * np.exp(-np.abs(behind) / (9 + 3 * np.clip(rays, -2, 2)))
            frame.heat += wake * (0.75 + 0.12 * rays) * ease(1.1, 0.3, age)
    frame.heat += 0.5 * flash(frame, (0, -76), 14) * (1 - t) ** 5
    return frame.shining(palettes.EMBER, halo=0.25)
