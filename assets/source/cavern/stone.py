"""The rock that lines a cave, and what has dripped or crystallised in it."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from dungeon.parts import dim
from ground.surfaces import pebbles
from props import rocks
from props.prop import Model, Prop
from studio.colour import Colour, mix, rgb
from studio.dice import noise
from studio.materials import Material
from studio.mesh import Mesh
from studio.solids import circle
from studio.view import Floats

# No gloss, which would leave a grey sheen on what should melt into black.
CAVE_ROCK = Material(specular=0, grain=11, contrast=0.35, bump=0.7)
CALCITE = Material(roughness=0.5, specular=0.15, grain=6, stretch=(3, 3, 0.4), contrast=0.4)
CRYSTAL = Material(roughness=0.2, specular=0.6, grain=5, contrast=0.5, glow=0.55)
STILL_WATER = Material(roughness=0.15, glow=0.6)
LIME = rgb("8c806c")
# For each kind of crystal, its colour and that of its light.
GEMS = {
    "blue": ("3c9ce0", "60b8ff"),
    "violet": ("9058d8", "b080ff"),
    "amber": ("e08028", "ffa050"),
}


def mass(mesh: Mesh, centre: ArrayLike, radii: ArrayLike, squareness: float = 0.05) -> None:
    """A bare rock, banded with rust."""
    piece = rocks.rock(mesh, centre, radii, moss=-9, squareness=squareness)
    bands = noise(piece.points * (0.3, 0.3, 2.4), 1.2, 2) + 0.45
    piece.colours = piece.colours * mix(
        np.array([0.62, 0.6, 0.66]), np.array([0.9, 0.7, 0.55]), bands
    )
    piece.material = CAVE_ROCK


def spire(mesh: Mesh, place: ArrayLike, radius: float, height: float) -> None:
    """A stalagmite: knobbed by the drip, and fluted by what ran down it."""
    rise = np.linspace(0, 1, 30)
    girth = 0.05 + (1 - rise) ** 1.25 * 0.71 + 0.3 * (1 - rise) ** 9
    girth[-1] = 0.01
    rows = circle(22) * (girth * radius)[:, None, None] + np.outer(rise, (0, 0, height))[:, None]
    sample = rows + mesh.dice.many.uniform(0, 20, 3)
    swell = noise(sample * (0.4, 0.4, 1), 6) * 0.26 + noise(sample * (1, 1, 0.1), 11) * 0.2
    rows[..., :2] *= 1 + swell[..., None]
    colour = mix(LIME * 0.3, mesh.dice.vary(LIME), rise[:, None] * 0.8 + 0.2 + swell * 1.4)
    mesh.surface(rows + np.asarray(place), colour, CALCITE, closed=True)


def cluster(mesh: Mesh, colour: Colour, size: float, count: int) -> None:
    """Six-sided crystals that fan out from the origin, the tallest in the middle."""
    dice = mesh.dice
    for index in range(count):
        out = (index / count) ** 0.6
        length = size * (1 - out * 0.68) * dice.uniform(0.65, 1.15)
        radius = length**0.7 * dice.uniform(0.07, 0.12)
        with (
            mesh.at(turn=(0, 0, index * 137.5)),
            mesh.at((out * size * 0.22, 0, 0), (dice.spread(10), 6 + out * 48, 0)),
        ):
            rings = ((0, 0.7), (0.45, 0.95), (0.86, 1), (1, 0.02))
            rows = [circle(6) * radius * wide + (0, 0, z * length) for z, wide in rings]
            shade = dice.vary(colour, 0.3, 0.2)
            tones = [shade * 0.02, shade * 0.14, shade * 0.55, shade * 0.8 + 0.2]
            facets = dice.many.uniform(0.35, 1.3, (4, 6, 1))
            mesh.surface(rows, np.array(tones)[:, None] * facets, CRYSTAL, True).smooth = False


def face(model: Model, height: float) -> None:
    """Buttresses of rock that melt into the dark above and behind."""
    dice = model.dice
    for x, y, share in ((0, 0.45, 1), (-0.85, 0.2, 0.85), (0.85, 0.25, 0.8), (0, -0.3, 0.45)):
        tall = height * share * dice.uniform(0.88, 1.05)
        with model.at((x + dice.spread(0.25), y, 0), (dice.spread(5), dice.spread(7), 0)):
            wide = 0.4 + share * 0.38
            mass(model, (0, 0, tall * 0.35), (wide, wide * 0.85, tall * 0.65), 0.1)
    for _ in range(4):
        mass(model, (dice.spread(1.2), dice.uniform(-0.65, -0.4), 0.05), dice.uniform(0.15, 0.29))
    for _ in range(dice.choice((0, 1, 3))):
        spire(model, (dice.spread(1.1), -0.5, 0), 0.26, height * dice.uniform(0.25, 0.55))
    reach = max(height, 2.9)
    dim(model, (0, reach * 0.3, reach * 0.62, reach * 0.95), (0.9, 1.1, 0.3, 0.05))
    model.stand_on_disc(0.7, (0, 0.1))


def stand_out(model: Model) -> None:
    """Puts a face's foot at its very front. On the floor's edge, no neighbour hides it."""
    model.stand_on_box(1.6, 0.3, (0, -0.7), solid=False)


def vein(model: Model, gem: str) -> None:
    """A face with crystals breaking out of it."""
    face(model, 3.3)
    colour, light = GEMS[gem]
    for place, size in (
        ((-0.55, -0.5, 0.1), 1.15),
        ((0.6, -0.35, 0.85), 0.7),
        ((0, -0.2, 1.6), 0.55),
    ):
        with model.at(place, (28, 0, 0)):
            cluster(model, rgb(colour), size, 9)
    stand_out(model)
    model.light((0, -1.2, 0.6), light, 430, flicker=0.05, intensity=0.9, watts=14)


def rim(model: Model) -> None:
    """Low rocks for the near side, where they hide nobody. Only their tops catch light."""
    dice = model.dice
    for x, y, size in ((0, 0, 0.62), (-0.62, 0.1, 0.42), (0.62, -0.05, 0.45), (0.2, 0.45, 0.28)):
        wide = size * dice.uniform(0.85, 1.15)
        with model.at((x, y + dice.spread(0.2), 0), (0, dice.spread(14), dice.spread(90))):
            mass(model, (0, 0, wide * 0.4), (wide, wide * 0.85, wide * dice.uniform(0.7, 1)))
    dim(model, (0, 0.7), (0.12, 0.7))
    model.stand_on_disc(0.45)


def stone(model: Model, radius: float) -> None:
    """A block that fell from the roof."""
    dice = model.dice
    mass(model, (0, 0, radius * 0.4), (radius, radius * 0.85, radius * 0.8))
    for around in circle(5):
        mass(model, around * radius * dice.uniform(0.9, 1.3), radius * dice.uniform(0.12, 0.36))
    model.stand_on_disc(radius * 0.85)


def stalagmites(model: Model, height: float) -> None:
    dice = model.dice
    radius = 0.2 + height * 0.14
    spire(model, (0, 0, 0), radius, height)
    for around in circle(5):
        share = dice.uniform(0.18, 0.62)
        spire(
            model,
            around * radius * dice.uniform(0.8, 1.3),
            radius * (0.3 + share * 0.5),
            height * share,
        )
    if height > 0.7:
        model.stand_on_disc(radius)


def dripstone(model: Model) -> None:
    """Columns that rise until they are lost in the dark."""
    stalagmites(model, 2.2)
    spire(model, (0, 0.1, 0), 0.75, 3.9)
    for around in circle(3):
        spire(model, around * 0.42, 0.48, model.dice.uniform(1.6, 3))
    dim(model, (1.6, 3.9), (1, 0.25))
    model.stand_on_disc(0.7)


def crystals(model: Model, gem: str, size: float) -> None:
    colour, light = GEMS[gem]
    for around in circle(6):
        mass(model, around * size * 0.28, size * model.dice.uniform(0.1, 0.2))
    cluster(model, rgb(colour), size, 8 + round(size * 9))
    model.stand_on_disc(size * 0.33)
    reach = round(240 + size * 150)
    model.light((0, -0.3, size * 0.2), light, reach, flicker=0.05, intensity=0.75 + size * 0.15)


def pool(model: Model) -> None:
    """Terraces of lime, each brimming with water that shines."""
    for x, y, radius, top in ((0.2, -0.3, 1.5, 0.14), (-0.6, 0.5, 1, 0.36), (0.3, 0.9, 0.62, 0.6)):
        outline = circle(56)
        outline *= radius * (1 + 0.22 * noise(outline + top * 30, 1.6, 2))[:, None]
        lip = (
            (1.16, 0, 0.3),
            (1.07, top * 0.6, 0.6),
            (1.03, top, 1),
            (0.95, top, 1.1),
            (0.9, top - 0.05, 0.5),
        )
        rows = np.array([outline * wide + (x, y, z) for wide, z, _ in lip])
        tones = np.array([[LIME * shade * 0.62] for *_, shade in lip])
        model.surface(rows, tones * (1 + noise(rows * (1, 1, 0), 12))[..., None], CALCITE, True)
        out = np.linspace(0.93, 0.01, 12)
        water = out[:, None, None] * outline + (x, y, top - 0.03)
        tint = mix(rgb("0c3844"), rgb("38a0a0"), out[:, None] ** 3 + noise(water, 5) * 0.2)
        model.surface(water, tint * 0.36, STILL_WATER, closed=True)
    for x, y, height in ((0.9, 1.2, 1.7), (-0.3, 1.5, 1.2), (-1.5, 0.6, 0.8)):
        spire(model, (x, y, 0), 0.38, height)
    model.stand_on_disc(1.6, (0, 0.1))
    model.light((0, 0, 0.3), "68d8e0", 500, flicker=0.08)


def drift(mesh: Mesh, count: int, radius: float) -> Floats:
    """Up to `count` places on the ground, in a ragged patch that thins towards its edge."""
    places = mesh.dice.many.uniform(-radius, radius, (count, 3)) * (1, 1, 0)
    inward = 1 - np.linalg.norm(places, axis=1) / radius
    ragged = inward + 0.55 * noise(places + mesh.dice.uniform(0, 20), 1.2, 2)
    return places[(inward > 0) & (ragged > mesh.dice.many.uniform(0.2, 0.55, count))]


def shingle(model: Model) -> None:
    places = drift(model, 2200, 2.3)
    traits = model.dice.many.random((len(places), 5))
    pebbles(model, places, 0.018 + 0.07 * traits[:, 4] ** 5, traits, rgb("6a6258"))


def seep(model: Model) -> None:
    """Water no deeper than a boot, in a lip of lime."""
    outline = circle(64)
    outline *= (1.1 + 0.55 * noise(outline + model.dice.uniform(0, 20), 1.3, 2))[:, None]
    out = np.linspace(1, 0.01, 14)
    water = out[:, None, None] * outline + (0, 0, 0.015)
    tint = mix(rgb("0c2834"), rgb("28606c"), out[:, None] ** 4 + noise(water * (1, 3, 1), 3) * 0.2)
    model.surface(water, tint * 0.5, STILL_WATER, closed=True)
    places = np.repeat(outline, 3, axis=0) + model.dice.many.normal(0, 0.06, (192, 3)) * (1, 1, 0)
    traits = model.dice.many.random((192, 5))
    pebbles(model, places, 0.03 + 0.08 * traits[:, 4] ** 4, traits, rgb("585048"))


def chips(model: Model) -> None:
    for x, y in model.dice.many.normal(0, 0.42, (14, 2)):
        size = 0.04 + 0.14 * model.dice.random() ** 3
        mass(model, (x, y, 0.01), (size * 1.2, size, size * 0.7))


def shards(model: Model, gem: str) -> None:
    for x, y in model.dice.many.normal(0, 0.4, (6, 2)):
        with model.at((x, y, 0)):
            cluster(model, rgb(GEMS[gem][0]), model.dice.uniform(0.12, 0.3), 3)


LINING = (
    *(Prop(f"cliff_{n}", partial(face, height=2.9 + n * 0.16)) for n in range(1, 8)),
    *(Prop(f"ledge_{n}", partial(face, height=1.5 + n * 0.2)) for n in (1, 2, 3)),
    *(Prop(f"{gem}_vein", partial(vein, gem=gem)) for gem in GEMS),
    *(Prop(f"rim_{n}", rim, turn=n * 25 - 75) for n in range(1, 6)),
)
PROPS = (
    *(Prop(f"stone_{n}", partial(stone, radius=0.3 + n * 0.2)) for n in (1, 2, 3)),
    *(Prop(f"stalagmites_{n}", partial(stalagmites, height=0.6 + n * 0.4)) for n in (1, 2, 3, 4)),
    *(Prop(f"stubs_{n}", partial(stalagmites, height=0.3 + n * 0.12)) for n in (1, 2)),
    *(Prop(f"dripstone_{n}", dripstone) for n in (1, 2)),
    *(
        Prop(f"{gem}_crystals_{n}", partial(crystals, gem=gem, size=0.5 + n * 0.4))
        for gem in GEMS
        for n in (1, 2)
    ),
    *(Prop(f"great_{gem}_crystal", partial(crystals, gem=gem, size=3)) for gem in GEMS),
    Prop("pool", pool),
    *(Prop(f"shingle_{n}", shingle, shadow=False, colours=48) for n in (1, 2)),
    *(Prop(f"seep_{n}", seep, shadow=False, colours=96) for n in (1, 2, 3)),
    *(Prop(f"chips_{n}", chips) for n in (1, 2, 3)),
    *(Prop(f"{gem}_shards", partial(shards, gem=gem), shadow=False) for gem in GEMS),
)
