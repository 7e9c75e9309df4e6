"""Things in flight. They point east, and their foot is the middle of the head."""

import numpy as np

from effects import palettes
from effects.fields import Field, Noise, bump, ease, ramp, swatch, turned
from effects.glow import Frame
from effects.matter import bolt, crystals, flash, liquid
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


def soul_wisp(t: float) -> Sprite:
    return _comet(t, 9, 8, sway=6).shining(palettes.GRAVE)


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


def _shed(seed: int, t: float, count: int, spread: float) -> tuple[Field, Field]:
    """Crumbs that fall behind, in a loop; and their ages."""
    phase, side = np.random.default_rng(seed).random((2, count))
    age = (phase + t) % 1
    return np.column_stack([-8 - 56 * age, (side - 0.5) * spread * (0.4 + age)]), age


def ice_shard(t: float) -> Sprite:
    frame = Frame(76, 20, 24, 20)
    roots, tips = [(-24, -5), (-22, 5), (-22, 0)], [(-2, -8), (0, 8), (18, 0)]
    shard = crystals(frame, roots, tips, (3, 3, 6))
    mist = Noise(3, 3)(frame.x / 70 + t, frame.y / 36)
    wake = bump(frame.y, 7) * ease(-74, -10, frame.x) * ease(6, -12, frame.x) * (0.3 + 0.08 * mist)
    snow, age = _shed(4, t, 12, 20)
    frame.heat = np.where(shard > 0, shard, wake) + frame.specks(snow, 1.1, 1 - age)
    return frame.shining(palettes.ICE)


def spark(t: float) -> Sprite:
    frame = Frame(66, 26, 26, 26)
    seed = int(t * 60)
    frame.heat = bolt(frame, seed, (0, 0), (-58, 5 * np.sin(t * 19)), 1.7)
    for arm in range(3):
        end = turned((17, 0), 120 * arm + 500 * t)
        frame.heat = np.maximum(frame.heat, bolt(frame, seed + arm + 1, (0, 0), end, 0.9))
    frame.heat += flash(frame, (0, 0), 6.5)
    return frame.shining(palettes.STORM)


def venom_glob(t: float) -> Sprite:
    frame = Frame(72, 18, 18, 18)
    along = np.linspace(0, 1, 7)
    body = np.column_stack([-26 * along, 3.5 * along * np.sin(along * 5 - t * 2 * np.pi)])
    drops, age = _shed(5, t, 9, 14)
    wet = frame.specks(body, 7.5 - 5.5 * along, 1) + frame.specks(drops, 2.8 - 2 * age, 1.4)
    return liquid(frame, wet, palettes.SLIME)


def bone_spear(t: float) -> Sprite:
    frame = Frame(84, 14, 24, 14)
    bone = frame.stroke([(-50, 0), (-4, 0)], (1, 2.2))
    bone = np.maximum(bone, frame.polygon([(21, 0), (-6, -5.5), (-2, 0), (-6, 5.5)]))
    for x in range(-44, -8, 8):
        barb = 7 + x / 12
        ribs = frame.stroke([(x - 6, -barb), (x, 0), (x - 6, barb)], (0.2, 1.7, 0.2))
        bone = np.maximum(bone, ribs)
    solid = frame.cover(bone)
    colour = ramp(0.55 + 0.15 * bone - 0.09 * frame.y, palettes.BONE) * solid[..., None]
    dust, age = _shed(6, t, 14, 14)
    wake = np.minimum(frame.specks(dust - (14, 0), 1.6, 1 - age), 0.8) * (1 - solid)
    outline = 0.6 * frame.cover(bone + 0.8)
    colour += swatch("a8f8d8") * wake[..., None]
    return frame.sprite(colour, np.maximum(solid + wake, outline))


def boulder(t: float) -> Sprite:
    frame = Frame(22, 22, 22, 22)
    radii = np.random.default_rng(7).uniform(14, 20, 8)
    corners = np.vstack([turned([(r, 0)], 45 * n + 360 * t) for n, r in enumerate(radii)])
    top = corners * 0.5 + (-2, -2)
    faces = [(top, 0.7)]
    for n in range(8):
        lit = 0.45 - float((corners[n] + corners[n - 1]).sum()) / 130
        faces.append((np.array([corners[n - 1], corners[n], top[n], top[n - 1]]), max(lit, 0.05)))
    tone = frame.facets(faces)
    solid = (tone > 0).astype(float)
    grain = Noise(8, 14, 1)(frame.x / 60, frame.y / 60)
    return frame.sprite(ramp(tone + 0.05 * grain, palettes.STONE) * solid[..., None], solid)
