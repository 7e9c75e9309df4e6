"""Walls, piers, doors and stairs. A wall runs along x between two piers, a bay apart.

The walls on the far sides of a room are tall. Those on the near sides are cut away to a low
course, so that they hide nobody.
"""

from collections.abc import Callable

import numpy as np

from dungeon import parts
from dungeon.parts import BAY, BLACK, BLOOD, BRONZE, GREY, OAK, PALE, RUST, block, bone, dim, skull
from effects.fields import curve
from props.fire import flames
from props.prop import Model, Prop
from studio.colour import mix, rgb
from studio.materials import CLOTH, GOLD, IRON, STONE, WOOD
from studio.solids import circle
from studio.view import Floats

# Anything thicker than 0.7 m would block five cells across instead of three.
PIER = 0.64
THICKNESS = 0.42
SPAN = BAY - PIER
HEIGHT = 2.9
LOW = 0.55
FACE = -THICKNESS / 2
COURSE = 0.29

Opening = Callable[[float, float], bool]


def courses(model: Model, height: float, opening: Opening = lambda x, z: False) -> None:
    """Lays the stones of a wall's front, leaving out those whose middle is in the opening."""
    for row in range(round(height / COURSE)):
        count = 4 + row % 2
        joints = np.linspace(-SPAN / 2, SPAN / 2, count + 1)
        joints[1:-1] += model.dice.many.uniform(-0.12, 0.12, count - 1)
        z = (row + 0.5) * COURSE
        for x, width in zip((joints[1:] + joints[:-1]) / 2, np.diff(joints), strict=True):
            if not opening(x, z):
                y = FACE + 0.1 + model.dice.spread(0.018)
                block(model, (x, y, z), (width - 0.015, 0.2, COURSE - 0.015))


def coping(model: Model, z: float) -> None:
    for x in np.linspace(-0.375, 0.375, 4) * SPAN:
        block(model, (x, 0, z + model.dice.spread(0.012)), (SPAN / 4, THICKNESS + 0.06, 0.14))


def tall_wall(model: Model, opening: Opening = lambda x, z: False) -> None:
    model.box((0, 0.17, HEIGHT / 2), (SPAN, 0.08, HEIGHT), GREY * 0.05)
    courses(model, HEIGHT, opening)
    for x in np.linspace(-1, 1, 3) * SPAN / 3:
        block(model, (x, FACE, 0.12), (SPAN / 3, 0.18, 0.26), GREY * 0.8)
    coping(model, HEIGHT)
    dim(model, (1.7, HEIGHT), (1, 0.3))
    model.stand_on_box(SPAN, THICKNESS)


def plain(model: Model) -> None:
    tall_wall(model)


def low(model: Model) -> None:
    model.box((0, 0.03, LOW / 2), (SPAN, THICKNESS - 0.1, LOW), GREY * 0.05)
    courses(model, LOW)
    coping(model, LOW + 0.05)
    dim(model, (0, LOW + 0.1), (0.04, 0.55))
    model.stand_on_box(SPAN, THICKNESS)


def pointed(half_width: float, spring: float, apex: float) -> Floats:
    """One side of a pointed arch, as (x, z) from where it springs to its top."""
    return curve(
        (half_width, spring), (half_width, apex * 0.65 + spring * 0.35), (0, apex), steps=7
    )


def arch(model: Model, side: Floats, y: float, depth: float) -> None:
    for sign in (-1, 1):
        for (x, z), (dx, dz) in zip((side[1:] + side[:-1]) / 2, np.diff(side, axis=0), strict=True):
            slope = (0, -sign * np.degrees(np.arctan2(dz, dx)), 0)
            block(model, (sign * x, y, z), (np.hypot(dx, dz), depth, 0.2), PALE * 0.8, slope)
    block(model, (0, y, side[-1, 1] + 0.03), (0.2, depth + 0.06, 0.32), PALE * 0.8)


def arcade(model: Model) -> None:
    """A blind arch with a memorial tablet."""
    tall_wall(model)
    arch(model, pointed(0.75, 1.5, 2.45), FACE, 0.22)
    for side in (-1, 1):
        with model.at((side * 0.75, FACE - 0.04, 0)):
            shaft = [(0.25, 0.12), (0.35, 0.075), (1.36, 0.075), (1.5, 0.13)]
            model.lathe(shaft, PALE * 0.7, STONE)
    block(model, (0, FACE, 1.15), (0.7, 0.12, 0.9), parts.SLATE)
    for z in np.linspace(0.9, 1.4, 5):
        model.box((0, FACE - 0.065, z), (model.dice.uniform(0.25, 0.5), 0.01, 0.03), BRONZE)
    skull(model, (0, FACE - 0.06, 1.86), (0, 0, 0), 1.2, PALE)


def niches(model: Model) -> None:
    """Three shelves of the dead."""
    tall_wall(model, lambda x, z: int(z / COURSE) in (2, 4, 6))
    dice = model.dice
    for row in (2, 4, 6):
        z = row * COURSE + 0.11
        for x in np.linspace(-0.95, 0.95, 9):
            if dice.random() < 0.65:
                skull(
                    model, (x, FACE + 0.06, z), (dice.spread(15), dice.spread(20), dice.spread(35))
                )
            else:
                bone(model, (x, FACE + 0.02, z - 0.05), (0, dice.spread(25), dice.spread(40)))


def torch(model: Model) -> None:
    tall_wall(model)
    block(model, (0, FACE, 1.35), (0.16, 0.06, 0.42), RUST * 0.5)
    model.tube([(0, FACE - 0.04, 1.2), (0, FACE - 0.3, 1.72)], (0.03, 0.05), OAK, WOOD)
    with model.at((0, FACE - 0.31, 1.66)):
        model.lathe([(0, 0.05), (0.12, 0.11)], RUST * 0.4, IRON, sides=8)
        with model.at((0, 0, 0.12)):
            flames(model, 0.11, 0.55)
    model.light((0, FACE - 0.9, 1.5), parts.WARM, 430, flicker=0.3, intensity=0.85, watts=14)


def banner(model: Model) -> None:
    """The Barrow King's colours, in tatters."""
    tall_wall(model)
    model.tube([(-0.62, FACE - 0.12, 2.5), (0.62, FACE - 0.12, 2.5)], 0.03, BRONZE, GOLD)
    x, drop = np.meshgrid(np.linspace(-0.5, 0.5, 21), np.linspace(0, 1, 12))
    length = 1.9 - 0.7 * np.abs(x) + model.dice.many.uniform(-0.12, 0.05, 21)
    y = FACE - 0.1 + 0.035 * np.sin(x * 19) * drop
    colour = mix(BLOOD, BRONZE * 0.6, np.abs(np.abs(x) - 0.4) < 0.02)
    model.surface(np.dstack([x, y, 2.5 - drop * length]), colour, CLOTH)
    with model.at((0, FACE - 0.14, 1.6), scale=(1, 0.25, 1)):
        skull(model, (0, 0, 0), (0, 0, 0), 1.9)
        for spike in np.linspace(-0.17, 0.17, 4):
            model.tube([(spike, -0.1, 0.2), (spike * 1.3, -0.1, 0.48)], (0.07, 0), BRONZE * 1.4)


def chains(model: Model) -> None:
    tall_wall(model)
    for path in (curve((-0.8, 2), (-0.2, 0.6), (0.3, 2.1), steps=22), curve((0.7, 2), (0.7, 1))):
        for index, (x, z) in enumerate(path):
            link = (0.04, 0.015, 0.06) if index % 2 else (0.015, 0.04, 0.06)
            model.blob((x, FACE - 0.06, z), link, RUST * 0.5, IRON, detail=1)
    skull(model, (0.5, FACE - 0.1, 0.35), (0, 20, -20))


def _pier(model: Model, height: float) -> None:
    for row in range(round(height / 0.4)):
        width = PIER - (0.08 if row else 0)
        block(model, (0, 0, 0.2 + row * 0.4), (width, width, 0.385), GREY * 1.1)
    block(model, (0, 0, height + 0.06), (PIER + 0.03, PIER + 0.03, 0.16))
    model.stand_on_box(PIER, PIER)


def pier(model: Model) -> None:
    _pier(model, 3.2)
    block(model, (0, 0, 1.6), (PIER + 0.02, PIER + 0.02, 0.12), PALE * 0.8)
    dim(model, (1.7, 3.2), (1, 0.3))


def post(model: Model) -> None:
    _pier(model, 0.8)
    dim(model, (0, 0.95), (0.1, 0.55))


DOORWAY = pointed(SPAN / 2 + 0.02, 1.75, 2.85)


def door_frame(model: Model) -> None:
    arch(model, DOORWAY, 0, THICKNESS)
    model.stand_on_box(SPAN, THICKNESS, solid=not model.used)


def door_height(x: float) -> float:
    return float(np.interp(abs(x), DOORWAY[::-1, 0], DOORWAY[::-1, 1]))


def archway(model: Model) -> None:
    arch(model, DOORWAY, 0, THICKNESS)
    for side in (-1, 1):
        for row in range(5):
            block(model, (side * SPAN / 2, 0, 0.17 + row * 0.35), (0.16, THICKNESS, 0.34), PALE)
    model.stand_on_box(SPAN, THICKNESS, solid=False)


def door(model: Model) -> None:
    """Two leaves of oak. They swing towards the camera: behind the arch, they would top it."""
    door_frame(model)
    leaf = SPAN / 2 - 0.03
    for side in (-1, 1):
        hinge = (side * leaf, -0.2 if model.used else 0.1, 0)
        with model.at(hinge, (0, 0, (112 if side > 0 else -88) * model.used), (side, 1, 1)):
            for x in (np.arange(6) + 0.5) / 6 * leaf:
                tall = door_height(leaf - x)
                plank = model.dice.vary(OAK * 1.3)
                model.box((-x, 0, tall / 2), (leaf / 6 - 0.014, 0.08, tall), plank, WOOD)
            for z in (0.4, 1.65):
                model.box((-leaf / 2, 0, z), (leaf, 0.11, 0.12), RUST * 0.5, IRON)
                for x in np.linspace(0.12, leaf - 0.1, 5):
                    model.blob((-x, -0.06, z), 0.028, BRONZE, GOLD, detail=1)
            ring = circle(10)[[*range(10), 0]][:, [0, 2, 1]] * 0.1
            model.tube(ring + np.array([0.2 - leaf, -0.07, 1.05]), 0.02, BRONZE, GOLD)


def slab_door(model: Model) -> None:
    """The king's door: one stone, which sinks into the floor."""
    door_frame(model)
    with model.at((0, 0, -2.82 * model.used)):
        outline = np.vstack([[(SPAN / 2, 0)], DOORWAY, DOORWAY[-2::-1] * (-1, 1), [(-SPAN / 2, 0)]])
        front = np.insert(outline, 1, -0.1, axis=1)
        model.polygons(front, parts.SLATE, STONE)
        model.tube(front * (0.8, 1, 0.84) + np.array([0, 0, 0.18]), 0.035, BRONZE, GOLD)
        skull(model, (0, -0.08, 1.45), (0, 0, 0), 3.4, BRONZE)
        for side in (-1, 1):
            model.blob((side * 0.146, -0.44, 1.5), 0.045, parts.GHOST_FIRE[1], parts.FLAME)
            bone(model, (0, -0.14, 0.75), (0, side * 28, 0), 1.1)


def stairs(model: Model) -> None:
    """Steps up to the dusk outside. They stand against a wall, whose middle is the origin."""
    steps, tread, rise = 7, 0.3, 0.17
    for step in range(steps):
        y, top = -0.5 - tread * (steps - 1 - step), rise * (step + 1)
        for x in (-0.55, 0.55):
            block(model, (x, y, top - rise / 2), (1.1, tread, rise), GREY * 0.3)
            block(model, (x, y - 0.02, top), (1.1, tread + 0.04, 0.05), PALE * 0.75)
        for x in (-1.2, 1.2):
            for z in np.arange(top + 0.15, -0.15, -0.3):
                block(model, (x, y, z), (0.26, tread, 0.3))
    landing = steps * rise
    side = pointed(0.9, landing + 1.3, landing + 2.15)
    arch(model, side, -0.42, 0.36)
    for x in (-0.92, 0.92):
        for z in np.arange(4) * 0.33 + landing + 0.16:
            block(model, (x, -0.42, z), (0.26, 0.36, 0.32), PALE * 0.8)
    outline = np.vstack([[(0.9, landing)], side, side[-2::-1] * (-1, 1), [(-0.9, landing)]])
    model.polygons(np.insert(outline, 1, -0.3, axis=1), BLACK)
    # The steps beyond the arch are only painted on, treads and risers in turn.
    for step in range(20):
        z = landing + 0.05 + step * 0.105
        half = float(np.interp(z, side[:, 1], side[:, 0])) - 0.08
        daylight = mix(rgb("484850"), rgb("b8c4e0"), (step / 17) ** 2)
        daylight *= 0.6 if step % 2 else 0.1 + 0.5 * (step / 19) ** 2
        model.box((0, -0.32, z), (half * 2, 0.02, 0.105), daylight, parts.FLAME)
    model.stand_on_box(2.6, 1.3, centre=(0, -1))
    model.light((0, -2, 0.6), "a8c0ff", 460, intensity=0.7)


FACING = (
    *(Prop(f"wall_{number}", plain) for number in (1, 2, 3)),
    *(Prop(f"low_wall_{number}", low) for number in (1, 2, 3)),
    *(Prop(f"niches_{number}", niches) for number in (1, 2)),
    Prop("arcade", arcade),
    Prop("banner", banner),
    Prop("chains", chains),
    Prop("torch", torch, frames=5, frame_ms=100),
    Prop("archway", archway),
    Prop("door", door, kind="door", usable=True),
    Prop("slab_door", slab_door, kind="door", usable=True),
    Prop("stairs", stairs),
)
UPRIGHT = (
    *(Prop(f"pier_{number}", pier, turn=45, shadow=False) for number in (1, 2)),
    *(Prop(f"post_{number}", post, turn=45, shadow=False) for number in (1, 2)),
)
