"""Flames, and the things that burn."""

import math

import numpy as np
from numpy.typing import ArrayLike

from props import carpentry, masonry
from props.palette import DARK_IRON, FIRELIGHT, GLOOM, OLD_BONE, TIMBER
from props.prop import Model, Prop
from studio.colour import Colour, mix, rgb
from studio.materials import GLOW, IRON
from studio.mesh import Mesh
from studio.solids import circle

FRAMES = 6
EMBER, FLAME = rgb("c83808"), rgb("ffc848")


def flames(
    model: Model, radius: float, height: float, shades: tuple[Colour, Colour] = (FLAME, EMBER)
) -> None:
    """Tongues of fire on the origin, which rise and sway through the model's animation."""
    dice = model.dice
    rise = np.linspace(0, 1, 7)
    for _ in range(14):
        out, angle, delay = dice.random(), dice.uniform(0, math.tau), dice.random()
        beat = (model.phase + delay) * math.tau
        tall = height * (1 - out * 0.6) * (0.8 + 0.25 * math.sin(beat))
        reach = radius * out * (1 - rise * 0.55)
        sway = np.sin(rise * 5 - beat) * rise * radius * 0.3
        path = np.column_stack(
            [reach * math.cos(angle) + sway, reach * math.sin(angle), rise * tall]
        )
        widths = radius * 0.36 * np.sin((rise * 0.8 + 0.2) * math.pi) + 0.003
        colours = mix(*shades, rise * 0.9 + out * 0.45 - 0.2)[:, None]
        model.tube(path, widths, colours, GLOW, sides=5)


def embers(mesh: Mesh, centre: tuple[float, float, float], radius: float) -> None:
    """A bed of coals, hottest in the middle."""
    dice = mesh.dice
    for _ in range(70):
        offset = dice.direction() * (radius, radius, 0.05)
        heat = 1 - float(np.linalg.norm(offset)) / radius + dice.spread(0.4)
        if heat > 0.1:
            mesh.blob(offset + centre, 0.055, mix(EMBER * 0.6, FLAME, heat**2), GLOW, detail=1)
        else:
            mesh.blob(offset + centre, 0.06, GLOOM * 4, detail=1)


def candle(mesh: Mesh, foot: ArrayLike, height: float) -> None:
    """A lit candle."""
    with mesh.at(foot):
        mesh.lathe([(0, 0.04), (height, 0.032)], OLD_BONE * 1.3, sides=6)
        mesh.blob((0, 0, height + 0.05), (0.025, 0.025, 0.055), FLAME, GLOW, detail=1)


def campfire(model: Model) -> None:
    """Logs burning in a ring of stones."""
    masonry.ring(model, 0.62, 1, 11)
    model.lathe([(0, 0.6), (0.03, 0.5)], GLOOM * 5)
    embers(model, (0, 0, 0.06), 0.42)
    for foot in circle(5):
        model.tube([foot * 0.5, foot * 0.08 + (0, 0, 0.45)], [0.07, 0.04], TIMBER * 0.4)
    flames(model, 0.33, 1.15)
    model.light((0, 0, 0.6), FIRELIGHT, 460, flicker=0.45, intensity=1.2, watts=40)
    model.stand_on_disc(0.62)


def brazier(model: Model) -> None:
    """An iron fire basket on three legs."""
    for foot in circle(3):
        carpentry.timber(model, foot * 0.3, foot * -0.14 + (0, 0, 0.95), 0.05, DARK_IRON)
    model.lathe([(0.85, 0.1), (0.93, 0.24), (1.08, 0.3)], DARK_IRON, IRON, capped=False)
    embers(model, (0, 0, 1.05), 0.2)
    with model.at((0, 0, 1.05)):
        flames(model, 0.19, 0.65)
    model.light((0, 0, 1.3), FIRELIGHT, 320, flicker=0.4, watts=12)
    model.stand_on_disc(0.2)


PROPS = [
    Prop("campfire", campfire, frames=FRAMES, frame_ms=95, samples=12),
    Prop("brazier", brazier, 15, frames=FRAMES, frame_ms=95, samples=12),
]
