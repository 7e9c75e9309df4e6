"""What lies flat on the floor and blocks nothing."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from dungeon.clutter import SILK
from dungeon.parts import BAY, BLOOD, BRONZE, DAMP, PALE, SLATE, WOAD, block, bone, rock, skull
from props.prop import Model, Prop
from studio.colour import Colour, mix, rgb
from studio.dice import noise
from studio.materials import BONE, CLOTH, GOLD, Material
from studio.solids import circle
from studio.view import Floats

MATTE = Material(specular=0)
SMOULDERING = Material(specular=0, glow=0.5)


def line(model: Model, path: Floats, width: float, colour: Colour, material: Material) -> None:
    with model.at((0, 0, 0.012), scale=(1, 1, 0.2)):
        for start, end in pairwise(path):
            model.tube([start, end], width / 2, colour, material, sides=4)


def ring(radius: float, sides: int = 48) -> Floats:
    return circle(sides)[[*range(sides), 0]] * radius


def bones(model: Model) -> None:
    dice = model.dice
    for x, y in dice.many.normal(0, 0.4, (9, 2)):
        bone(model, (x, y, 0.03), (0, 0, dice.spread(180)), dice.uniform(0.2, 0.48))
    skull(
        model, (dice.spread(0.4), dice.spread(0.4), 0.09), (-15, dice.spread(40), dice.spread(60))
    )


def skeleton(model: Model) -> None:
    skull(model, (0.72, 0, 0.1), (-50, 60, 0))
    bone(model, (0.25, 0, 0.03), (0, 0, 0), 0.7)
    model.blob((-0.12, 0, 0.04), (0.09, 0.17, 0.05), PALE, BONE)
    for side in (-1, 1):
        for x in np.linspace(0.2, 0.52, 5):
            rib = [(x, 0, 0.03), (x, side * 0.17, 0.06), (x - 0.05, side * 0.1, 0.16)]
            model.tube(rib, 0.014, PALE * 1.3, BONE, sides=4)
        for x, y, degrees in (
            (0.42, 0.36, -50),
            (0.12, 0.52, 5),
            (-0.4, 0.17, -15),
            (-0.85, 0.2, 8),
        ):
            bone(model, (x, side * y, 0.03), (0, 0, side * degrees + model.dice.spread(14)))


def rubble(model: Model) -> None:
    for x, y in model.dice.many.normal(0, 0.45, (26, 2)):
        rock(model, (x, y, 0.02), 0.04 + 0.13 * model.dice.random() ** 3)


def stain(model: Model, colour: Colour, radius: float, edge: float, opacity: float) -> None:
    """A blot; the higher `edge` is, the sharper its outline."""
    offset = model.dice.many.uniform(0, 30, 3)
    rows = np.linspace(0.01, radius, 24)[:, None, None] * circle(48) + np.array([0, 0, 0.01])
    model.surface(rows, colour * (1 + noise(rows + offset, 5)[..., None]), MATTE, closed=True)

    def fade(ground: Floats) -> Floats:
        inward = 1 - np.linalg.norm(ground, axis=-1) / radius
        blot = inward - 0.42 + 0.45 * noise(ground + offset, 2.2 / radius, octaves=4)
        blot += 0.12 * noise(ground, 14, octaves=2)
        return np.clip(blot * edge, 0, 1) * np.clip(inward * 8, 0, opacity)

    model.fade = fade


def cracks(model: Model) -> None:
    for heading in model.dice.many.uniform(0, 1.2, 4) + np.arange(4) * 1.6:
        angles = heading + model.dice.many.normal(0, 0.6, 9)
        path = np.cumsum(np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]), axis=0)
        path = (path - path[0]) * 0.17
        for index in range(8):
            line(model, path[index : index + 2], 0.05 - index * 0.005, SLATE * 0.08, MATTE)
    for x, y in model.dice.many.normal(0, 0.25, (7, 2)):
        rock(model, (x, y, 0.01), 0.05)
    model.fade = lambda ground: 0.8 - 0.35 * np.linalg.norm(ground, axis=-1)


def web(model: Model) -> None:
    spokes = circle(11) * model.dice.many.uniform(0.9, 1.6, (11, 1))
    for spoke in spokes:
        line(model, np.array([spoke * 0, spoke]), 0.02, SILK, MATTE)
    sagging = (spokes + np.roll(spokes, -1, axis=0)) * 0.44
    thread = np.stack([spokes, sagging], axis=1).reshape(-1, 3)
    for share in np.linspace(0.12, 0.85, 7):
        line(model, np.vstack([thread, thread[:1]]) * share, 0.015, SILK, MATTE)
    model.fade = lambda ground: 0.45 + 0.5 * noise(ground, 1.5)


def grave_slab(model: Model) -> None:
    block(model, (0, 0, -0.02), (1.05, 1.95, 0.1), SLATE * 1.2)
    with model.at((0, 0, 0.03)):
        border = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0), (-1, -1, 0)])
        line(model, border * (0.42, 0.86, 0), 0.035, BRONZE * 0.5, GOLD)
        for y in np.linspace(-0.65, 0.05, 5):
            half = model.dice.uniform(0.14, 0.3)
            line(model, np.array([(-half, y, 0), (half, y, 0)]), 0.05, SLATE * 0.25, MATTE)
    with model.at((0, 0.48, 0.04), scale=(1, 1, 0.25)):
        skull(model, (0, 0, 0), (-90, 0, 0), 1.8, PALE * 0.6)


def threshold(model: Model) -> None:
    for x in (-0.73, 0, 0.73):
        block(model, (x, 0, -0.02), (0.72, 0.7, 0.1), PALE * 0.7)


def carpet(model: Model) -> None:
    """One bay of a runner along y. Its pattern and its wear repeat, so lengths join up."""
    x, y = np.meshgrid(np.linspace(-1, 1, 81), np.linspace(-BAY / 2 - 0.03, BAY / 2 + 0.03, 116))
    lozenge = np.abs(x) + np.abs((y / BAY * 2) % 1 - 0.5) * 1.1
    gilded = (np.abs(np.abs(x) - 0.82) < 0.04) | (np.abs(lozenge - 0.5) < 0.025) | (lozenge < 0.09)
    ground = np.dstack([x, y, np.full_like(x, 0.01)])
    wool = mix(WOAD * 0.7, WOAD * 0.3, (np.abs(x) > 0.82) | (lozenge < 0.5))
    lap = y / BAY * 2 * np.pi
    worn = noise(np.dstack([x, 0.45 * np.cos(lap), 0.45 * np.sin(lap)]), 4, octaves=2)
    model.surface(ground, mix(wool, BRONZE * 0.45, gilded * (0.75 + worn)), CLOTH)


def ritual_circle(model: Model) -> None:
    red, radius = rgb("b01c14"), 3.1
    for share, width in ((1, 0.08), (0.82, 0.06), (0.3, 0.05)):
        line(model, ring(radius * share), width, red, SMOULDERING)
    line(model, circle(7)[np.arange(8) * 3 % 7] * radius * 0.82, 0.06, red, SMOULDERING)
    for index in range(32):
        with model.at(turn=(0, 0, index * 360 / 32)), model.at((radius * 0.91, 0, 0)):
            rune = model.dice.many.integers(-1, 2, (4, 3)) * np.array([0.15, 0.13, 0])
            line(model, rune + np.outer(np.arange(4), (0.004, 0, 0)), 0.04, red, SMOULDERING)
    model.fade = lambda ground: 0.9 + 0.6 * noise(ground, 4, octaves=2)
    model.light((0, 0, 0), "ff5038", 420, flicker=0.15, intensity=0.8)


def seal(model: Model) -> None:
    """A compass rose of inlaid stone."""
    model.lathe([(0, 2), (0.01, 2)], SLATE * 0.35, CLOTH, sides=48)
    for radius in (2, 1.75, 0.5):
        line(model, ring(radius), 0.07, BRONZE * 0.6, GOLD)
    for index in range(16):
        reach, z = (1.2, 0.012) if index % 2 else (1.72, 0.014)
        with model.at((0, 0, z), (0, 0, index * 22.5)):
            for side, shade in ((-1, 0.4), (1, 0.16)):
                model.polygons(
                    [(0, 0, 0), (0.6, side * 0.22, 0), (reach, 0, 0)], PALE * shade, CLOTH
                )


def flat(name: str, build: Callable[[Model], None], count: int = 0, turn: float = 0) -> list[Prop]:
    names = [f"{name}_{number + 1}" for number in range(count)] or [name]
    return [Prop(each, build, turn, shadow=False, samples=8) for each in names]


PROPS = (
    *(Prop(f"bones_{number}", bones) for number in (1, 2, 3)),
    Prop("skeleton_1", skeleton, turn=30),
    Prop("skeleton_2", skeleton, turn=165),
    *(Prop(f"rubble_{number}", rubble) for number in (1, 2, 3)),
    *flat("blood", partial(stain, colour=BLOOD * 0.35, radius=1, edge=14, opacity=0.85), 2),
    *flat("moss", partial(stain, colour=DAMP * 0.6, radius=1.9, edge=4, opacity=0.6), 2),
    *flat("soot", partial(stain, colour=SLATE * 0.12, radius=2.6, edge=2.5, opacity=0.35), 2),
    *flat("puddle", partial(stain, colour=rgb("141e24"), radius=1.5, edge=18, opacity=0.65), 2),
    *flat("cracks", cracks, 3),
    *flat("web", web, 2),
    *flat("ritual_circle", ritual_circle),
    *flat("seal", seal),
    *flat("sw_grave_slab", grave_slab, turn=-45),
    *flat("se_grave_slab", grave_slab, turn=45),
    *flat("sw_threshold", threshold, turn=-45),
    *flat("se_threshold", threshold, turn=45),
    *flat("sw_carpet", carpet, turn=-45),
    *flat("se_carpet", carpet, turn=45),
)
