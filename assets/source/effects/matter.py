"""Flames, lightning, ice, smoke and liquid, from which the effects of each element are made."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from effects.fields import Field, Noise, Point, bump, ease, ramp
from effects.glow import Frame
from studio.images import Sprite


def flames(frame: Frame, t: float, roots: ArrayLike, widths: ArrayLike, tall: ArrayLike) -> Field:
    """A tongue of flame on each root. They flicker in a loop as `t` goes from 0 to 1."""
    licks = Noise(21, 4, 1.5)(frame.x / 44, frame.y / 84 + t)
    sway = Noise(22, 2, 2)(frame.x / 120, frame.y / 90 + t)
    heat = np.zeros_like(frame.x)
    xs, ys = np.asarray(roots).T
    for x, y, width, height in np.broadcast(xs, ys, np.asarray(widths), np.asarray(tall)):
        up = (y - frame.y) / max(height, 0.1)
        high = np.clip(up, 0, 1)
        across = (frame.x - x + sway * high * width * 0.45) / (width * (1 - 0.65 * high))
        along = (up - 0.18) / np.where(up > 0.18, 0.85, 0.28)
        body = 1 - np.hypot(across, along) + 0.2 * licks * (0.25 + high)
        heat = np.maximum(heat, ease(0, 0.25, body) * (0.42 + 0.45 * body))
    return heat


def bolt(frame: Frame, seed: int, start: ArrayLike, end: ArrayLike, width: float) -> Field:
    """Lightning that thins towards its end, and forks once."""
    chance = np.random.default_rng(seed)

    def jagged(a: Field, b: Field) -> Field:
        length = float(np.hypot(*(b - a)))
        steps = max(int(length / 11), 3)
        stray = chance.normal(0, min(1.5 + length / 22, 6), (steps + 1, 2))
        stray[[0, -1]] = 0
        return np.linspace(a, b, steps + 1) + stray

    trunk = jagged(np.asarray(start, float), np.asarray(end, float))
    fork, run = trunk[len(trunk) // 2], trunk[-1] - trunk[0]
    twig = jagged(fork, fork + run * 0.25 + run[::-1] * (1, -1) * chance.choice((-0.2, 0.2)))
    depth = np.maximum(
        frame.stroke(trunk, (width, width * 0.4)), frame.stroke(twig, (width * 0.5, 0))
    )
    halo = bump(np.minimum(depth, 0), 1 + 1.6 * width)
    return np.add(0.75 * frame.cover(depth), 0.3 * halo)


def crystals(frame: Frame, roots: ArrayLike, tips: ArrayLike, widths: ArrayLike) -> Field:
    """Spikes with a light and a dark face; those lower on the screen are in front."""
    feet, ends = np.broadcast_arrays(np.asarray(roots, float), np.asarray(tips, float))
    girths = np.broadcast_to(widths, len(feet))
    faces = []
    for index in np.argsort(feet[:, 1]):
        root, run = feet[index], ends[index] - feet[index]
        side = run[::-1] * (1, -1) / max(np.hypot(*run), 0.01) * girths[index]
        for sign, tone in ((1, 0.85), (-1, 0.5)):
            faces.append(([root, root + 0.3 * run + sign * side, root + run], tone))
    return frame.facets(faces)


def smoke(frame: Frame, t: float, places: ArrayLike, sizes: ArrayLike, seed: int = 23) -> Field:
    """Puffs from 0 to about 1, with billows that rise through them."""
    folds = Noise(seed, 4, 2)(frame.x / 190, frame.y / 150 + t / 4)
    body = np.tanh(0.8 * frame.specks(places, sizes, 1))
    return body * np.clip(0.8 + 0.22 * folds, 0.2, 1.3)


def bubbles(frame: Frame, places: ArrayLike, sizes: ArrayLike, strengths: ArrayLike) -> Field:
    """Thin rings, each with a glint."""
    heat = np.zeros_like(frame.x)
    xs, ys = np.asarray(places).T
    for x, y, size, strength in np.broadcast(xs, ys, np.asarray(sizes), np.asarray(strengths)):
        skin = 0.7 * bump(frame.circle((x, y), size), 0.8)
        heat += strength * (skin + bump(frame.circle((x - size / 3, y - size / 3), 0), 1))
    return heat


def flash(frame: Frame, centre: Point, radius: float) -> Field:
    return bump(frame.circle(centre, 0), radius)


def rising(seed: int, t: float, count: int, radius: float, climb: Point) -> tuple[Field, Field]:
    """Things that climb round a body from one height to another, in a loop; and their ages."""
    chance = np.random.default_rng(seed)
    age = (np.arange(count) / count + t) % 1
    x = chance.permutation(np.linspace(-radius, radius, count))
    x = x + 2.5 * np.sin(age * 7 + chance.random(count) * 6)
    start = climb[0] + chance.uniform(-8, 8, count)
    return np.column_stack([x, -start - (climb[1] - climb[0]) * age]), age


def liquid(frame: Frame, wet: Field, tones: Sequence[str], opacity: ArrayLike = 1) -> Sprite:
    """Drops wherever `wet` nears 1: dark where they are thick, and lit from the upper left."""
    soft = frame.blur(np.minimum(wet, 1.5), 0.6)
    shine = np.gradient(soft, axis=0) + np.gradient(soft, axis=1)
    colour = ramp(0.56 - 0.16 * soft + 0.9 * shine, tones)
    alpha = np.maximum(ease(0.3, 0.65, wet), 0.9 * np.minimum(wet, 0.35)) * opacity
    return frame.sprite(colour * alpha[..., None], alpha)
