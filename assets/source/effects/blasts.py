"""Attacks that cover ground. Each function draws the moment `t`, from 0 to 1."""

import numpy as np

from effects import palettes
from effects.fields import Noise, bump, ease
from effects.glow import CELL, Burst, Frame, on_ground, slowing
from studio.images import Sprite


def explosion(t: float) -> Sprite:
    frame = Frame(100, 140, 100, 52)
    grown = slowing(t * 1.25 + 0.05, 3)
    puffs = Burst(1, 26, 52, 24, (-8, 56))
    places = puffs.at(t * 1.5 + 0.06, gravity=0) - (0, 22 * t * t)
    body = np.zeros_like(frame.x)
    for (x, y), size in zip(places, puffs.size, strict=True):
        body = np.maximum(body, frame.circle((x, y), 8 + (11 + 13 * size) * grown) / 26)
    billows = Noise(2, 7, 1.5)(
        frame.x / (110 + 90 * grown), (frame.y + 30) / (110 + 90 * grown) + t / 5
    )
    folds = np.abs(billows) - 0.7
    flame = ease(0, 0.3, body + 0.1 * folds - 0.5 * t**2.5) * ease(0, 0.06, body)
    core = bump(frame.circle((0, -34 - 30 * t), 0), 48)
    frame.heat = flame * (0.3 + 0.3 * body + 0.4 * core + 0.17 * folds) * (1.02 - t)
    frame.heat += 0.5 * bump(frame.reach - 92 * grown, 7) * (1 - t) ** 3 * (1 + 0.3 * billows)
    frame.heat += 0.5 * bump(frame.circle((0, -26), 0), 36) * (1 - t) ** 5
    sparks = Burst(3, 36, 92, 24, (10, 110))
    frame.heat += frame.streaks(
        sparks.at(t - 0.06, 70), sparks.at(t + 0.02, 70), 0.9 + 0.6 * sparks.size, 1 - t**2
    )
    return frame.shining(palettes.FIRE, halo=0.2)


def ring(t: float, cells: int, tall: int) -> tuple[Frame, float]:
    """A frame for a ring that spreads to `cells`, and how far it has come."""
    radius = cells * CELL
    frame = Frame(radius + 16, radius // 2 + tall, radius + 16, radius // 2 + 10)
    return frame, radius * (0.14 + 0.86 * slowing(t * 1.1, 1.7))


def frost_nova(t: float) -> Sprite:
    frame, front = ring(t, 7, tall=34)
    fade = ease(1.12, 0.5, t)
    rays = Noise(4, 26, 1.2)(frame.turn, frame.reach / 2400)
    mist = Noise(5, 9)(frame.x / 300, frame.y / 150)
    behind = front - frame.reach + 2.5 * rays
    wake = ease(-5, 3, behind) * np.exp(-np.abs(behind) / 30)
    frame.heat = wake * (0.42 + 0.1 * rays + 0.08 * mist) + 0.25 * bump(behind, 3)

    chance = np.random.default_rng(6)
    turns = (np.arange(96) + chance.random(96)) / 96
    faces = []
    for turn in sorted(turns, key=lambda turn: np.sin(turn * 2 * np.pi)):
        size = chance.uniform(0.4, 1) * (0.45 + 0.55 * np.sin(np.pi * min(t + 0.1, 0.85)))
        reach = front * chance.uniform(0.86, 0.97) - 6
        root = on_ground(turn, reach)
        tip = on_ground(turn, reach + 20 * size, 38 * size)
        for side, tone in ((-1, 0.85), (1, 0.5)):
            faces.append(
                ([np.add(root, (0, 3)), np.add(root, (side * 6 * size, -4 * size)), tip], tone)
            )
    shards = frame.facets(faces)
    frame.heat = np.where(shards > 0, shards, frame.heat) * fade
    snow = on_ground(chance.random(70), front * chance.uniform(0.5, 1, 70), chance.random(70) * 26)
    frame.heat += frame.specks(snow, 1.2, 0.8 * fade**0.5)
    return frame.shining(palettes.ICE, halo=0.3)


def shockwave(t: float) -> Sprite:
    frame, front = ring(t, 6, tall=26)
    fade = ease(1.15, 0.35, t)
    dust = Noise(7, 12, 1.2)(frame.x / 320, frame.y / 200 + t / 9)
    rays = Noise(8, 20)(frame.turn, frame.reach / 1500)
    behind = front - frame.reach + 2 * dust
    wake = ease(-4, 2, behind) * np.exp(-np.abs(behind) / 20)
    frame.heat = wake * (0.4 + 0.1 * dust + 0.08 * rays) + 0.25 * bump(behind, 2.5)

    chance = np.random.default_rng(9)
    for turn in np.arange(9) / 9:
        steps = np.linspace(4, chance.uniform(110, 175), 9)
        crack = on_ground(turn + chance.normal(0, 0.016, 9), steps)
        depth = frame.stroke(crack, (2.2, 0))
        frame.heat += (0.55 * frame.cover(depth) + 0.15 * bump(depth, 5)) * ease(0, 20, behind)
    frame.heat = frame.heat * fade + bump(frame.reach, 44) * (1 - t) ** 5
    grit = on_ground(chance.random(60), front * chance.uniform(0.75, 1, 60), 0)
    grit[:, 1] -= chance.uniform(6, 34, 60) * np.sin(np.pi * t)
    frame.heat += frame.specks(grit, 1.4, 0.7 * fade)
    return frame.shining(palettes.EMBER, halo=0.25)


def cleave(t: float, facing: float) -> Sprite:
    """The trail of a blade that sweeps clockwise through `facing`, in turns from east."""
    radius = 4 * CELL
    frame = Frame(radius + 10, radius // 2 + 34, radius + 10, radius // 2)
    # The blade passes at knee height, so the trail is drawn that far above the ground.
    y = 2 * (frame.y + 22)
    reach = np.hypot(frame.x, y)
    aside = (np.arctan2(y, frame.x) / (2 * np.pi) - facing + 0.5) % 1 - 0.5
    head, tail = -0.12 + 0.38 * slowing(t * 1.3), -0.27 + 0.3 * t**2
    along = ease(tail, head, aside) ** 0.7 * ease(head, head - 0.025, aside)
    width = 5 + 46 * np.cos(np.clip(aside / 0.27, -1, 1) * np.pi / 2) * (1 - 0.6 * t)
    inward = (radius - reach) / width
    grain = Noise(10, 12)(reach / 150, aside / 3)
    blade = ease(-0.06, 0.03, inward) * np.clip(1 - inward, 0, 1) ** 1.4
    frame.heat = along * blade * (1.25 + 0.2 * grain) * ease(1.4, 0.45, t)
    return frame.shining(palettes.STEEL, halo=0.2)
