"""The smaller things in the rooms: lights, urns, heaps and what the spiders left."""

from functools import partial

import numpy as np

from dungeon import parts
from dungeon.parts import BLACK, BRONZE, IVORY, OAK, RUST, bone, rock, skull
from props import containers
from props.fire import candle, flames
from props.prop import Model, Prop
from studio.colour import Colour, rgb
from studio.materials import CLOTH, GOLD, IRON, PLASTER, STONE, WOOD, Material
from studio.solids import circle
from studio.view import Floats

SILK = rgb("b8b8ac")
FAINTLY_SHINING = Material(roughness=0.5, glow=0.3)


def brazier(model: Model, shades: tuple[Colour, Colour], light: str) -> None:
    model.lathe([(0.62, 0.08), (0.72, 0.3), (0.92, 0.42), (0.95, 0.44)], RUST * 0.7, IRON)
    model.lathe([(0.95, 0.37), (1, 0.2)], shades[1] * 0.35, parts.FLAME)
    for around in circle(4):
        leg = np.outer((0.4, 0.3, 0.14, 0.3, 0.47, 0.44), around)
        leg[:, 2] = (0, 0.1, 0.42, 0.68, 0.95, 1.18)
        model.tube(leg, (0.05, 0.035, 0.035, 0.035, 0.03, 0.005), BRONZE * 0.5, IRON)
    with model.at((0, 0, 0.95)):
        flames(model, 0.28, 0.95, shades)
    model.stand_on_disc(0.32)
    model.light((0, 0, 0.8), light, 480, flicker=0.3, intensity=1)


def candles(model: Model) -> None:
    for index in range(7):
        out = 0.13 * index**0.5
        place = (out * np.cos(index * 2.4), out * np.sin(index * 2.4), 0)
        candle(model, place, model.dice.uniform(0.1, 0.42 - 0.04 * index))
    model.light((0, 0, 0.3), "ffc078", 220, flicker=0.2, intensity=0.8)


def urn(model: Model, clay: str, height: float) -> None:
    colour = rgb(clay)
    profile = [(0, 0.17), (0.06, 0.14), (0.3, 0.27), (0.55, 0.33), (0.72, 0.27), (0.84, 0.14)]
    rings = [(z * height, radius) for z, radius in [*profile, (0.92, 0.15), (0.95, 0.2)]]
    model.stand_on_disc(0.24)
    if model.used:
        model.lathe([*rings[:2], (0.16, 0.22)], colour, PLASTER, capped=False)
        model.blob((0, 0, 0.05), (0.26, 0.26, 0.07), parts.GREY * 0.4, STONE)
        for around in circle(11):
            turn = (model.dice.spread(30), model.dice.spread(30), model.dice.spread(180))
            place = around * model.dice.uniform(0.2, 0.5) + np.array([0, 0, 0.03])
            model.box(place, (0.17, 0.12, 0.025), model.dice.vary(colour), turn=turn, jitter=0.03)
        return
    model.lathe(rings, colour, PLASTER, sides=16)
    model.lathe([(0.95 * height, 0.17), (1.03 * height, 0.05), (1.1 * height, 0.05)], colour * 0.6)
    for z, radius in ((0.42, 0.308), (0.62, 0.315)):
        model.lathe([(z * height, radius), (z * height + 0.04, radius)], BRONZE, GOLD, sides=16)
    for side in (-1, 1):
        handle = [(side * x, 0, z * height) for x, z in ((0.15, 0.88), (0.34, 0.88), (0.3, 0.66))]
        model.tube(handle, 0.028, colour, PLASTER)


def _on_heap(model: Model, count: int, radius: float, height: float) -> Floats:
    """Places spread evenly over a cone."""
    index = np.arange(count)
    out = np.sqrt((index + 0.5) / count)
    places = [
        out * radius * np.cos(index * 2.4),
        out * radius * np.sin(index * 2.4),
        (1 - out) * height,
    ]
    return np.column_stack(places) + model.dice.many.uniform(0, 0.06, (count, 3))


def bone_heap(model: Model, radius: float) -> None:
    dice = model.dice
    model.lathe([(0, radius), (radius * 0.85, 0.02)], IVORY * 0.08)
    for index, place in enumerate(_on_heap(model, int(150 * radius**2), radius, radius * 0.95)):
        if index % 5 in (0, 2):
            skull(model, place, (dice.spread(25) - 10, dice.spread(25), dice.spread(55)))
        else:
            bone(model, place, (0, dice.spread(35), dice.spread(180)))
    model.stand_on_disc(radius * 0.9)


def rubble_heap(model: Model) -> None:
    model.blob((0, 0, 0), (1, 1, 0.5), rgb("4c4032"), STONE, lumps=0.3, detail=3)
    for place in _on_heap(model, 44, 1.15, 0.7):
        rock(model, place, model.dice.uniform(0.1, 0.3))
    model.stand_on_disc(0.95)


def gold_heap(model: Model) -> None:
    dice, gilt = model.dice, rgb("e0a838")
    model.lathe([(0, 0.7), (0.38, 0.02)], gilt * 0.4, GOLD)
    for place in _on_heap(model, 320, 0.9, 0.42):
        with model.at(place, (dice.spread(35), dice.spread(35), 0)):
            model.lathe([(0, 0.05), (0.015, 0.05)], dice.vary(gilt, 0.4), GOLD, sides=6)
    with model.at((0.1, 0, 0.36), (10, 20, 0)):
        model.lathe(
            [(0, 0.1), (0.04, 0.025), (0.18, 0.025), (0.25, 0.11), (0.38, 0.13)], gilt, GOLD
        )
    for place, code in (((-0.3, -0.3, 0.27), "c01820"), ((0.4, -0.35, 0.22), "18a060")):
        model.blob(place, 0.07, rgb(code), FAINTLY_SHINING, detail=1, smooth=False)
    model.stand_on_disc(0.6)


def eggs(model: Model) -> None:
    for place in _on_heap(model, 10, 0.45, 0.3):
        size = model.dice.uniform(0.14, 0.22)
        colour = model.dice.vary(rgb("78845c"))
        model.blob(
            place + np.array([0, 0, 0.1]), (size, size, size * 1.25), colour, FAINTLY_SHINING
        )
    for around in circle(16):
        model.tube(
            [around * 0.3 + np.array([0, 0, 0.42]), around * model.dice.uniform(0.7, 1)],
            0.006,
            SILK,
        )
    model.stand_on_disc(0.45)
    model.light((0, 0, 0.2), "a8e070", 330, flicker=0.1, intensity=0.7)


def cocoon(model: Model) -> None:
    with model.at((-0.75, 0, 0.2), (0, 86, 0)):
        girth = np.interp(np.arange(24), (0, 5, 16, 20, 23), (0.06, 0.17, 0.27, 0.14, 0.12))
        for index, radius in enumerate(girth):
            with model.at((0, 0, index * 0.06), (model.dice.spread(14), model.dice.spread(14), 0)):
                model.blob((0, 0, 0), (radius, radius, 0.07), model.dice.vary(SILK * 0.7), CLOTH)
    skull(model, (0.72, -0.03, 0.28), (-40, 50, 0))
    model.stand_on_box(1.4, 0.4)


def mushrooms(model: Model) -> None:
    for x, y, _ in _on_heap(model, 8, 0.38, 0):
        tall, wide = model.dice.uniform(0.12, 0.45), model.dice.uniform(0.06, 0.14)
        with model.at((x, y, 0), (y * -40, x * 40, 0)):
            model.lathe([(0, 0.03), (tall, 0.018)], SILK * 0.6, sides=6)
            cap = [(tall, wide), (tall + wide * 0.5, wide * 0.7), (tall + wide * 0.7, 0.01)]
            model.lathe(cap, model.dice.vary(rgb("307890")), FAINTLY_SHINING)
    model.light((0, 0, 0.2), "58c0e8", 290, intensity=0.7)


def pew(model: Model) -> None:
    """Seen from behind."""
    for y, z, size in ((0, 0.45, (2.1, 0.42, 0.06)), (-0.22, 0.82, (2.1, 0.05, 0.26))):
        model.box((0, y, z), size, model.dice.vary(OAK), WOOD, jitter=0.012)
    for x in (-1, 1):
        model.box((x, 0, 0.3), (0.08, 0.46, 0.6), OAK * 0.7, WOOD)
        model.beam((x, -0.22, 0), (x, -0.25, 1.08), 0.1, OAK * 0.7)
    model.stand_on_box(2.1, 0.45)


def windlass(model: Model) -> None:
    """The shaft that the grave robbers sank, with their hoist over it."""
    model.lathe([(0.01, 1), (0.02, 1)], BLACK * 0.2, Material(specular=0), sides=16)
    for around in circle(22):
        model.blob(around * 1.2, (0.32, 0.32, 0.16), rgb("54442e"), STONE, lumps=0.5)
        rock(model, around * model.dice.uniform(1, 1.5) + np.array([0, 0, 0.1]), 0.16)
    for x in (-1.15, 1.15):
        for y in (-0.7, 0.7):
            model.beam((x, y, 0), (x, -y * 0.12, 2.3), 0.13, OAK * 1.4)
    model.tube([(-1.5, 0, 2.1), (1.5, 0, 2.1)], 0.08, OAK * 1.6, WOOD)
    model.tube([(0, 0, 2.1), (0, 0, 0.8)], 0.02, rgb("a8946c"))
    model.lathe([(0.45, 0.16), (0.8, 0.22)], OAK * 1.3, WOOD)
    model.blob((-0.8, -0.1, 1.75), (0.08, 0.08, 0.13), parts.FIRE[0], parts.FLAME)
    model.tube([(-0.8, -0.1, 1.85), (-0.8, 0, 2.1)], 0.02, RUST, IRON)
    model.stand_on_disc(1.4)
    model.light((-0.8, -0.1, 1.2), "ffc078", 480, flicker=0.15, intensity=1.1)


FACING = (Prop("cocoon", cocoon), Prop("pew", pew))
UPRIGHT = (
    Prop("brazier", partial(brazier, shades=parts.FIRE, light=parts.WARM), frames=6, frame_ms=90),
    Prop(
        "ghost_brazier",
        partial(brazier, shades=parts.GHOST_FIRE, light=parts.GHOSTLY),
        frames=6,
        frame_ms=110,
    ),
    *(Prop(f"candles_{number}", candles) for number in (1, 2)),
    Prop("urn_1", partial(urn, clay="94583a", height=0.9), turn=20, kind="barrel", usable=True),
    Prop("urn_2", partial(urn, clay="5c7068", height=1.05), turn=-25, kind="barrel", usable=True),
    Prop("urn_3", partial(urn, clay="a08c68", height=0.75), kind="barrel", usable=True),
    Prop("bone_heap", partial(bone_heap, radius=0.7)),
    Prop("great_bone_heap", partial(bone_heap, radius=1.6)),
    *(Prop(f"rubble_heap_{number}", rubble_heap) for number in (1, 2)),
    Prop("gold_heap", gold_heap),
    *(Prop(f"eggs_{number}", eggs) for number in (1, 2)),
    *(Prop(f"mushrooms_{number}", mushrooms) for number in (1, 2)),
    Prop("windlass", windlass, turn=-30),
    Prop("barrel", containers.barrel, kind="barrel", usable=True),
    Prop("chest", containers.chest, turn=-35, kind="chest", usable=True),
    Prop("stores", containers.stores, turn=-40),
)
