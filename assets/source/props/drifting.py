"""Smoke, fireflies and ripples: looping pictures that are painted, not rendered."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from PIL import Image

from props.bake import Picture, on_one_canvas
from props.prop import Light, Part, Prop
from studio.dice import Dice, noise
from studio.images import Sprite
from studio.view import Canvas, Floats

# Opacity, from pixel offsets to the right of and below the origin, and the loop's phase.
Painter = Callable[[Floats, Floats, float], Floats]


def smoke(x: Floats, y: Floats, phase: float) -> Floats:
    """Puffs that rise, swell and thin. In one loop each takes the place of the next."""
    puffs = 6
    density = np.zeros_like(x)
    for puff in range(puffs):
        age = (puff + phase) / puffs
        radius = 8 + age * 24
        across = (x - 44 * age**1.7 - 5 * math.sin(age * 9)) / radius
        up = (y + age * 118) / radius
        billow = noise(np.stack([across, up, np.full_like(x, age * 2)], axis=-1), 1.5, 2)
        body = np.clip(1.05 - np.hypot(across, up * 0.85) + billow * 0.45, 0, 1)
        density += body * min(1, age * 14) * (1 - age)
    return np.clip(density * 1.1, 0, 0.8)


def fireflies(x: Floats, y: Floats, phase: float) -> Floats:
    """Sparks that circle and blink."""
    dice = Dice("fireflies")
    glow = np.zeros_like(x)
    for _ in range(6):
        beat = (phase + dice.random()) * math.tau
        across = x - dice.spread(42) - 6 * math.cos(beat) * dice.choice((-1, 1))
        distance = np.hypot(across, y + dice.uniform(12, 56) - 4 * math.sin(beat))
        glow += (np.exp(-((distance / 1.6) ** 2)) + np.exp(-distance / 2.5) * 0.5) * max(
            0, math.sin(beat) + 0.3
        )
    return glow


def ripples(x: Floats, y: Floats, phase: float) -> Floats:
    """Glints that slide downstream, each fading in and out."""
    dice = Dice("ripples")
    glow = np.zeros_like(x)
    for _ in range(18):
        age = (phase + dice.random()) % 1
        across = (x - dice.spread(58)) / dice.uniform(6, 15)
        down = y - dice.spread(24) - (age - 0.5) * 12 + across**2 * 1.5
        glow += np.exp(-(across**2) - (down / 0.9) ** 2) * math.sin(age * math.pi) ** 2 * 0.55
    return glow


def pictures() -> Iterator[tuple[Prop, list[list[Picture]]]]:
    """Each of them, as `bake` would give it."""
    lit = Part(0, lights=[Light((0, 0, 0.6), "d8f080", 110, 0.5, 0.6, 0)])
    for painter, canvas, colour, part in (
        (smoke, Canvas(124, 176, 32, 162), (205, 205, 212), Part(0)),
        (fireflies, Canvas(120, 80, 60, 76), (240, 255, 150), lit),
        (ripples, Canvas(180, 80, 90, 40), (190, 220, 235), Part(0)),
    ):
        prop = Prop(painter.__name__, lambda _: None, frames=12, frame_ms=110)
        frames = [
            Picture(_paint(painter, canvas, colour, frame / prop.frames), part)
            for frame in range(prop.frames)
        ]
        yield prop, [on_one_canvas(frames)]


def _paint(painter: Painter, canvas: Canvas, colour: tuple[int, int, int], phase: float) -> Sprite:
    rows, columns = np.indices((canvas.height, canvas.width), dtype=float)
    opacity = painter(columns - canvas.origin_x, rows - canvas.origin_y, phase)
    image = Image.new("RGB", (canvas.width, canvas.height), colour)
    image.putalpha(Image.fromarray((np.clip(opacity, 0, 1) * 63).astype(np.uint8) * 4))
    return Sprite(image, canvas.origin_x, canvas.origin_y)
