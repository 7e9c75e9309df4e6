"""Blessings, gates and markers. Each function draws the moment `t`, from 0 to 1."""

import numpy as np

from effects import palettes
from effects.fields import Field, Noise, bump, ease
from effects.glow import Frame, on_ground, slowing
from studio.images import Sprite


def _swell(t: float) -> float:
    """Comes up quickly and dies away slowly."""
    return float(ease(-0.1, 0.2, t) * ease(1.08, 0.45, t))


def _column(frame: Frame, t: float, radius: float, height: float) -> Field:
    """Rays that rise from a circle on the ground, seen through both of its sides."""
    across = np.clip(frame.x / radius, -1, 1)
    rays = Noise(1, 7)
    heat = np.zeros_like(frame.x)
    for side in (-1, 1):
        up = side * np.sqrt(1 - across**2) * radius / 2 - frame.y
        ray = rays(side * np.arccos(across) / (2 * np.pi), up / 1100 - t / 5)
        heat += (
            ease(-2, 2, up)
            * np.clip(1 - up / (height * (0.72 + 0.12 * ray)), 0, 1) ** 2
            * (1 + 0.4 * ray)
        )
    return heat * (0.55 + 0.45 * across**2) * ease(radius + 1, radius - 3, np.abs(frame.x))


def _motes(frame: Frame, t: float, count: int, radius: float, height: float) -> Field:
    """Twinkling points that spiral upwards."""
    turn, start, size = np.random.default_rng(2).random((3, count))
    age = np.clip(t * 1.5 + 0.1 - start * 0.55, 0, 1)
    places = on_ground(turn + age * 0.45, radius * (1 - 0.3 * age), height * age * (0.5 + size / 2))
    glint = np.sin(age * np.pi) ** 2
    heat = frame.specks(places, 1 + 1.2 * size, glint)
    for arm in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        heat += frame.streaks(places + np.outer(7 * size**3, arm), places, 0.7, 0.4 * glint)
    return heat


def _sigil(frame: Frame, radius: float, spin: float, points: int) -> Field:
    """A star in a double ring, on the ground."""
    star = on_ground(spin + np.arange(points + 1) * (points // 2) / points, radius * 0.82)
    rings = bump(frame.reach - radius, 1.8) + 0.7 * bump(frame.reach - radius * 0.82, 1.3)
    return np.maximum(rings, 0.8 * bump(frame.stroke(star, 0), 0.9))


def heal(t: float) -> Sprite:
    frame = Frame(44, 112, 44, 24)
    ground = bump(frame.reach - 20 - 14 * slowing(t), 3)
    frame.heat = (0.45 * ground + 0.2 * _column(frame, t, 29, 110)) * _swell(t)
    frame.heat += _motes(frame, t, 24, 32, 104)
    return frame.shining(palettes.LIFE)


def level_up(t: float) -> Sprite:
    frame = Frame(62, 170, 62, 34)
    column = _column(frame, t, 34, 90 + 140 * slowing(t * 2))
    frame.heat = (0.6 * _sigil(frame, 30 + 22 * slowing(t * 2), t / 8, 7) + 0.34 * column) * _swell(
        t
    )
    for delay in (0, 0.25):
        age = min(max(t - delay, 0) / 0.7, 1)
        halo = np.hypot(frame.x, 2.6 * (frame.y + 135 * age)) - 44 + 14 * age
        frame.heat += 0.55 * bump(halo, 2.6) * np.sin(age * np.pi)
    frame.heat += _motes(frame, t, 34, 48, 160)
    return frame.shining(palettes.HOLY)


def summon(t: float) -> Sprite:
    frame = Frame(54, 100, 54, 30)
    licks = Noise(3, 5)(frame.x / 60, frame.y / 170 + t * 0.7)
    flames = _column(frame, t, 30, 30 + 95 * slowing(t * 1.6)) * np.clip(0.3 + 0.17 * licks, 0, 1)
    frame.heat = (0.7 * _sigil(frame, 45, -t / 6, 5) + flames) * _swell(t)
    frame.heat += 0.7 * _motes(frame, t, 12, 30, 90)
    return frame.shining(palettes.GRAVE)


def portal(t: float) -> Sprite:
    frame = Frame(52, 130, 52, 18)
    x, y = frame.x / 33, (frame.y + 60) / 55
    out, turn = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi)
    swirl = Noise(4, 3, 1.6)(turn + out * 0.55 + t, out * 0.3)
    fringe = Noise(5, 8)(turn, out * 0.6 - t)
    rim = out - 1 + 0.035 * fringe
    frame.heat = ease(0.05, -0.05, rim) * (
        0.26 + 0.2 * out**2 + 0.13 * swirl * np.minimum(out * 2, 1)
    )
    frame.heat += 0.33 * bump(rim, 0.06) + bump(rim, 0.2) * (0.2 + 0.06 * fringe)
    frame.heat += 0.4 * bump(out, 0.2) + 0.22 * bump(frame.reach, 24)
    start, phase = np.random.default_rng(6).random((2, 20))
    age = (phase + t) % 1
    angle = (start - age * 0.2) * 2 * np.pi
    motes = np.column_stack([np.cos(angle) * 33, np.sin(angle) * 48]) * (1.45 - age)[:, None]
    frame.heat += frame.specks(motes - (0, 60), 1.2, 0.7 * np.sin(age * np.pi))
    return frame.shining(palettes.ICE, halo=0.2)


def click(t: float) -> Sprite:
    """Four arrowheads that close on the spot."""
    frame = Frame(36, 20, 36, 20)
    reach = 22 - 16 * slowing(t)
    heads = [
        (on_ground(turn + np.array([0, 0.055, 0, -0.055]), reach + np.array([0, 13, 9, 13])), 0.8)
        for turn in np.arange(4) / 4 + 1 / 8
    ]
    frame.heat = frame.facets(heads) + 0.35 * bump(frame.reach - reach - 6, 1.4)
    frame.heat *= ease(1.15, 0.5, t)
    return frame.shining(palettes.HOLY)
