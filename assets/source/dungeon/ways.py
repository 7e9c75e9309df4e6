"""More walls, and the ways through and below them: gates, secret doors, stairs and waypoints."""

from functools import partial
from itertools import pairwise

import numpy as np

from dungeon import parts, walls
from dungeon.decals import MATTE, SMOULDERING, line, ring
from dungeon.parts import BLACK, BRONZE, GREY, OAK, PALE, RUST, SLATE, block, dim, rock, skull
from dungeon.walls import COURSE, FACE, HEIGHT, LOW, SPAN, THICKNESS
from props.fire import candle, flames
from props.prop import Model, Prop
from studio.colour import rgb
from studio.materials import GOLD, IRON, LEATHER, STONE, WOOD
from studio.solids import circle, rotation

BARS = rgb("58585c")
WAYLIGHT = "70b8ff"
BINDINGS = ("5c2420", "2c4034", "28344c", "6c5430", "3c2c24")


def gate(model: Model) -> None:
    """Iron bars, which sink into the floor."""
    walls.door_frame(model)
    with model.at((0, 0, -2.55 * model.used)):
        for x in np.linspace(-0.96, 0.96, 9):
            top = walls.door_height(x) - 0.12
            bar = [(x, 0, z) for z in (0, top - 0.25, top - 0.2, top)]
            model.tube(bar, (0.033, 0.033, 0.065, 0.004), model.dice.vary(BARS), IRON, sides=5)
        for z in (0.3, 1, 1.7):
            model.box((0, 0, z), (SPAN, 0.09, 0.1), BARS * 0.7, IRON)
        model.box((0, -0.06, 1.15), (0.42, 0.08, 0.5), BRONZE * 1.3, GOLD)
        model.blob((0, -0.1, 1.22), (0.06, 0.02, 0.06), BLACK)
        model.box((0, -0.1, 1.1), (0.05, 0.02, 0.18), BLACK)


def cracked(model: Model, height: float) -> None:
    """A wall that gives way at a touch, and leaves a ragged gap."""
    dice, tall = model.dice, height > LOW
    if model.used:
        walls.courses(model, height, lambda x, z: abs(x) < 0.6 or z > 0.6 + dice.random() * 2)
        # Nothing is left hanging over a gap.
        model.pieces = [piece for piece in model.pieces if piece.points[:, 2].mean() < COURSE * 2]
    else:
        (walls.plain if tall else walls.low)(model)
        heart = np.array([0, FACE, 1.1 if tall else LOW])
        # The stones round the weak place have shifted, and the nearest has fallen out.
        stones = [piece for piece in model.pieces if piece.material == STONE]
        stones.sort(key=lambda piece: float(np.linalg.norm(piece.points.mean(axis=0) - heart)))
        for rank, piece in enumerate(stones[: 16 if tall else 7]):
            middle = piece.points.mean(axis=0)
            askew = rotation(dice.spread(12), dice.spread(11), dice.spread(16))
            size = 0.88 if rank else 0.2
            piece.points = (
                (piece.points - middle) @ askew * size + middle - (0, dice.random() * 0.08, 0)
            )
        for heading in circle(5) if tall else ():
            steps = (heading + dice.many.normal(0, 0.7, (9, 3)))[:, [0, 2, 1]] * (0.09, 0, 0.15)
            path = heart + np.cumsum(steps, axis=0) - (0, 0.03, 0)
            model.tube(path, np.linspace(0.03, 0.006, 9), BLACK, MATTE, sides=4)
        model.light((0, -0.3, 0.3), WAYLIGHT, 130, flicker=0.3, intensity=0.5)
    for _ in range(26 if model.used else 8):
        place = (dice.spread(0.95), dice.spread(0.7 if model.used else 0.45), 0.03)
        rock(model, place, dice.uniform(0.07, 0.2), GREY * 0.8)
    model.stand_on_box(SPAN, THICKNESS, solid=not model.used)


def shelves(model: Model) -> None:
    """The rolls of the dead."""
    dice = model.dice
    walls.tall_wall(model, lambda x, z: COURSE < z < COURSE * 8)
    for x in (-1.05, 0, 1.05):
        model.box((x, FACE + 0.08, 1.3), (0.09, 0.3, 2.1), OAK, WOOD)
    for z in np.arange(5) * 0.5 + 0.32:
        model.box((0, FACE + 0.08, z), (SPAN, 0.32, 0.06), OAK * 1.2, WOOD)
        for x in np.arange(-0.95, 1, 0.095) if z < 2.2 else ():
            if dice.random() < 0.8:
                tall, colour = dice.uniform(0.24, 0.38), rgb(dice.choice(BINDINGS)) * 1.5
                place = (x, FACE + 0.06 + dice.spread(0.03), z + tall / 2)
                model.box(place, (0.08, 0.2, tall), colour, LEATHER, (0, dice.spread(7), 0))


def shrine(model: Model) -> None:
    """A niche with a cold flame in it."""
    walls.tall_wall(model, lambda x, z: abs(x) < 0.3 and 1.15 < z < 2)
    walls.arch(model, walls.pointed(0.5, 1.55, 2.2), FACE, 0.24)
    block(model, (0, FACE - 0.08, 1.05), (1.2, 0.42, 0.16), PALE * 0.8)
    skull(model, (0, FACE - 0.08, 1.26), (0, 0, 0), 1.4)
    with model.at((0, FACE - 0.05, 1.38)):
        flames(model, 0.12, 0.55, parts.GHOST_FIRE)
    model.light((0, FACE - 0.9, 1.3), parts.GHOSTLY, 400, flicker=0.25, intensity=0.75, watts=10)


def slim_post(model: Model) -> None:
    """Joins two low walls, and is hidden by a pier that stands in the same place."""
    for z in (0.18, 0.54):
        block(model, (0, 0, z), (0.5, 0.5, 0.35))
    dim(model, (0, 0.75), (0.08, 0.55))
    model.stand_on_box(0.5, 0.5, centre=(0.04, 0.04))


def stairs_down(model: Model) -> None:
    """A well of steps that sink towards +y, under an arch."""
    for step in range(11):
        for x in (-0.5, 0.5):
            place = (x, -1.3 + step * 0.42, -0.12 - step * 0.085)
            model.box(place, (0.98, 0.31, 0.2), model.dice.vary(PALE), STONE, jitter=0.012)
    for row in range(-3, 2):
        for side in (-1, 1):
            for y in np.arange(5) * 0.62 - 1.24:
                block(model, (side * 1.15, y, 0.15 + row * 0.3 - 0.2), (0.32, 0.61, 0.29))
    model.box((0, 2, -1.3), (9, 9, 0.1), BLACK, MATTE)
    dim(model, (-0.9, -0.45, 0), (0.01, 0.3, 1))
    for x in (-0.7, 0, 0.7):
        block(model, (x, -1.68, 0), (0.7, 0.34, 0.08), PALE * 0.8)
        block(model, (x, 1.62, 0.2), (0.7, 0.3, 0.4))
    walls.arch(model, walls.pointed(1.15, 1.3, 2.4), 1.6, 0.36)
    skull(model, (0, 1.38, 2.42), (0, 0, 0), 1.7)
    for side in (-1, 1):
        for row in range(4):
            block(model, (side * 1.15, 1.6, 0.17 + row * 0.33), (0.38, 0.4, 0.32), PALE * 0.8)
        block(model, (side * 1.15, -1.5, 0.3), (0.44, 0.44, 0.62), PALE * 0.8)
        candle(model, (side * 1.15, -1.5, 0.62), 0.26)
    model.open_ground([(-1.1, -1.55, 0), (1.1, -1.55, 0), (1.1, 1.5, 0), (-1.1, 1.5, 0)])
    model.stand_on_box(2.6, 3.1, centre=(0, 0.2))
    model.light((0, -0.3, 0.3), "90a8ff", 460, flicker=0.05, intensity=0.9, watts=16)


def waypoint(model: Model) -> None:
    """A runed stone, with a crystal that hangs over its cleft."""
    shine = rgb("58a8f8")
    for index in range(8):
        with model.at(turn=(0, 0, index * 45)):
            block(model, (0.62, 0, 0.07), (0.5, 0.62, 0.16), SLATE * 1.4)
    with model.at((0, 0, 0.16)):
        line(model, ring(0.72, 24), 0.05, shine, parts.FLAME)
    with model.at(turn=(0, 0, 45)):
        shaft = [(0.1, 0.5), (0.4, 0.42), (1.45, 0.3), (1.55, 0.4), (1.65, 0.36)]
        model.lathe(shaft, SLATE * 1.7, STONE, sides=4, smooth=False)
    for z in np.arange(4) * 0.25 + 0.55:
        strokes = model.dice.many.integers(-1, 2, (4, 3)) * np.array([0.08, 0, 0.08])
        strokes[:, 0] += np.arange(4) * 0.004
        for stroke in pairwise(strokes):
            model.tube(np.add(stroke, (0, z * 0.08 - 0.35, z)), 0.017, shine, parts.FLAME, sides=4)
    for around in circle(4):
        horn = np.outer((0.3, 0.44, 0.3), around) + np.outer((1.6, 1.95, 2.3), (0, 0, 1))
        model.tube(horn, (0.06, 0.045, 0.005), BRONZE, GOLD)
    with model.at((0, 0, 2.15 + 0.05 * np.sin(model.phase * 2 * np.pi)), (0, 0, model.phase * 60)):
        gem = model.lathe([(-0.32, 0.005), (0, 0.17), (0.4, 0.005)], shine, SMOULDERING, 6, False)
        gem.colours = gem.colours * np.repeat((0.3, 1, 2.2), 6)[:, None]
    model.stand_on_disc(0.6)
    model.light((0, -0.4, 0.9), WAYLIGHT, 420, flicker=0.1, watts=8)


def lever(model: Model) -> None:
    block(model, (0, 0, 0.25), (0.7, 0.55, 0.5), SLATE * 1.4)
    model.box((0, 0, 0.52), (0.55, 0.2, 0.05), RUST, IRON)
    with model.at((0, 0, 0.5), (0, 38 if model.used else -38, 0)):
        model.tube([(0, -0.12, 0), (0, 0.12, 0)], 0.16, BRONZE * 0.7, GOLD, sides=10)
        model.tube([(0, 0, 0), (0, 0, 0.85)], 0.035, BARS, IRON)
        model.blob((0, 0, 0.9), 0.09, BRONZE * 1.5, GOLD)
    model.stand_on_box(0.6, 0.5)
    model.light((0, -0.2, 0.4), "ffd8a0", 170, intensity=0.6)


FACING = (
    Prop("gate", gate, kind="door", usable=True),
    Prop("cracked_wall", partial(cracked, height=HEIGHT), kind="door", usable=True),
    Prop("cracked_low_wall", partial(cracked, height=LOW), kind="door", usable=True),
    *(Prop(f"shelves_{number}", shelves) for number in (1, 2)),
    Prop("shrine", shrine, frames=4, frame_ms=120),
)
UPRIGHT = (
    Prop("slim_post", slim_post, turn=45, shadow=False),
    Prop("sw_stairs_down", stairs_down, turn=-45, shadow=False),
    Prop("waypoint", waypoint, turn=-15, frames=6, frame_ms=160),
    Prop("lever", lever, turn=-20, usable=True),
)
