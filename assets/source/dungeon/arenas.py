"""What stands in the bosses' arenas. It can be struck, so it is baked as characters' sheets."""

import math

import numpy as np

from dungeon import clutter, parts
from dungeon.clutter import FAINTLY_SHINING, SILK
from dungeon.parts import BRONZE, RUST, skull
from props import containers
from props.carpentry import timber
from props.prop import Model
from props.wards import write_target
from props.yard import hanging_cloth
from studio.colour import rgb
from studio.materials import GLOSS, GLOW, IRON, PLASTER, WOOD
from studio.solids import circle


def powder_keg(model: Model) -> None:
    """A cask banded in red, with a fuse. It looks the same while that burns down."""
    with model.at((0, 0, 0), (0, 0, 0), 1.15):
        containers.cask(model)
        model.lathe([(0.26, 0.325), (0.4, 0.335), (0.54, 0.325)], rgb("c02818"), WOOD, capped=False)
        skull(model, (0, -0.32, 0.4), (0, 0, 0), 0.9)
        model.tube([(0, 0, 0.7), (0.02, 0, 0.92), (0.12, 0, 1), (0.2, 0, 0.96)], 0.02, SILK)
        if model.used:
            model.blob((0.2, 0, 0.96), 0.07, rgb("ffd460"), GLOW)


def camp_banner(model: Model) -> None:
    """A red rag under a skull. Once it is used, it lies on the ground."""
    for around in circle(6):
        parts.rock(model, around * 0.22 + (0, 0, 0.06), 0.14)
    with model.at((0, 0, 0.08), (-86, 0, 50) if model.used else (0, 0, 0)):
        timber(model, (0, 0, 0), (0, 0, 2.5), 0.08)
        timber(model, (-0.5, -0.05, 2.2), (0.5, -0.05, 2.2), 0.06)
        skull(model, (0, -0.03, 2.55), (0, 0, 0), 1.4)
        with model.at((0, -0.1, 2.18), (6 * math.sin(model.phase * math.tau) - 6, 0, 0)):
            hanging_cloth(model, 0.85, 1.25, rgb("a82418"), 0.25)


def _husk(model: Model, colour: np.ndarray) -> None:
    """The torn skin of something that has burst."""
    for around in circle(9):
        flap = np.outer((0.1, 0.3, model.dice.uniform(0.45, 0.65)), around)
        flap[:, 2] = (0.03, 0.12, 0.03)
        model.tube(flap, (0.08, 0.1, 0.01), model.dice.vary(colour * 0.5))


def egg_sac(model: Model) -> None:
    """Eggs heaped in silk, each of which throbs in its own time."""
    if model.used:
        return _husk(model, SILK)
    for height, reach, count in ((0.18, 0.36, 5), (0.5, 0.17, 3)):
        for around in circle(count):
            throb = math.sin((model.phase + model.dice.random()) * math.tau)
            size = model.dice.uniform(0.17, 0.27) * (1 + 0.08 * throb)
            colour = model.dice.vary(rgb("98a050"), hue=0.2)
            place = around * reach + (0, 0, height) + model.dice.direction() * 0.07
            model.blob(place, (size, size, size * 1.2), colour, FAINTLY_SHINING)
            model.blob(place + np.array([0, -0.55, 0.6]) * size, size * 0.42, rgb("402018"), GLOSS)
    for around in circle(7):
        strand = np.outer((0.05, 0.36, 0.52, model.dice.uniform(0.65, 0.85)), around)
        strand[:, 2] = (0.7, 0.55, 0.22, 0)
        model.tube(strand, 0.008, SILK)
    return None


def puffball(model: Model) -> None:
    """A warty fungus as tall as a child, which breathes."""
    skin = rgb("b89058")
    if model.used:
        return _husk(model, skin)
    girth = 0.5 * (1 + 0.04 * math.sin(model.phase * math.tau))
    model.lathe([(0, 0.42), (0.12, 0.28), (0.45, 0.32)], rgb("988868"), PLASTER)
    model.blob((0, 0, 0.72), (girth, girth, girth * 0.85), skin, PLASTER)
    for way in model.dice.directions(70):
        place = way * girth * (1, 1, 0.85) + (0, 0, 0.72)
        model.blob(place, model.dice.uniform(0.03, 0.065), rgb("b8e048"), FAINTLY_SHINING)
    model.blob((0, 0, 0.72 + girth * 0.82), (0.15, 0.15, 0.05), rgb("a8e030"), GLOW)
    for around in circle(5):
        model.blob(around * 0.5 + (0, 0, 0.08), model.dice.uniform(0.08, 0.15), skin, PLASTER)
    return None


def soul_brazier(model: Model) -> None:
    """The hall's brazier, larger and hung with skulls. Once it is used, it is a cold bowl."""
    for around in circle(7):
        skull(model, around * 0.55 + (0, 0, 0.08), (0, 0, model.dice.spread(50)), 1.2)
    if model.used:
        with model.at((0, 0, 0.05), (25, 0, 0)):
            bowl = [(0, 0), (0.02, 0.2), (0.12, 0.38), (0.38, 0.52), (0.42, 0.55)]
            model.lathe(bowl, RUST, IRON, capped=False)
        for around in circle(3):
            model.tube([around * 0.4, around * 0.9 + (0.2, 0, 0.05)], 0.04, BRONZE * 0.5, IRON)
        return
    with model.at((0, 0, 0), (0, 0, 45), 1.25):
        clutter.brazier(model, parts.GHOST_FIRE, parts.GHOSTLY)


def build() -> None:
    """Writes the five sheets."""
    write_target(powder_keg, 1, 10, turn=0)
    write_target(camp_banner, 4, 5, turn=15)
    write_target(egg_sac, 4, 6, turn=0)
    write_target(puffball, 4, 4, turn=0)
    write_target(soul_brazier, 6, 10, turn=0)
