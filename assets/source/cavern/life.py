"""What grows in the caves, and what died there."""

from functools import partial

import numpy as np

from cavern.stone import drift
from dungeon.decals import stain
from dungeon.parts import BLACK, IVORY, bone
from effects.fields import curve
from props.foliage import UP, tufts
from props.prop import Model, Prop
from studio.colour import Colour, mix, rgb
from studio.dice import noise
from studio.materials import BONE, PLASTER, Material
from studio.mesh import Mesh
from studio.solids import circle

FLESH = Material(roughness=0.45, specular=0.25, grain=8, contrast=0.35, glow=0.16)
SHINING = Material(specular=0, glow=1.1)
STALK = rgb("a09c84")
# For each kind of fungus, the colour of its cap and that of its light.
KINDS = {"green": ("2c6850", "80f0a8"), "purple": ("583468", "d890f0")}


def toadstool(mesh: Mesh, height: float, cap: Colour, shine: Colour) -> None:
    """A bent stalk under a spotted cap, from whose rim shining threads hang."""
    dice = mesh.dice
    radius = height * dice.uniform(0.36, 0.46)
    rise = np.linspace(0, 1, 9)
    path = np.column_stack([rise**2 * height * 0.2, rise * 0, rise * height])
    girth = radius * (0.15 + 0.2 * (1 - rise) ** 3 + 0.07 * (np.arange(9) == 5))
    mesh.tube(path, girth, mix(STALK * 0.3, STALK, rise)[:, None], PLASTER, 10, 0.08)
    with mesh.at(path[-1], (dice.spread(8), 12, 0), radius):
        out = np.linspace(1, 0.01, 10)
        rows = circle(36) * out[:, None, None]
        rows[..., 2] = 0.55 * (1 - out[:, None] ** 2.4) - 0.1
        rows[..., 2] += 0.16 * noise(rows + dice.uniform(0, 20), 2) * out[:, None]
        streaks = out[:, None] ** 7 * (0.25 + 0.3 * (np.arange(36) % 2))
        mesh.surface(rows, mix(dice.vary(cap) * 0.7, shine, streaks), FLESH, closed=True)
        for _ in range(round(8 + height * 12)):
            spot = rows[dice.randrange(2, 9), dice.randrange(36)]
            size = dice.uniform(0.025, 0.07)
            mesh.blob(spot, (size, size, size * 0.6), shine * 0.7, SHINING, detail=1)
        for end in rows[0, ::2] if height > 1 else ():
            mesh.tube([end, end - (0, 0, dice.uniform(0.08, 0.5))], 0.011, shine * 0.6, SHINING, 4)


def fungus(model: Model, kind: str, height: float) -> None:
    cap, light = KINDS[kind]
    for index, share in enumerate((1, 0.58, 0.4, 0.27, 0.2, 0.15)):
        with (
            model.at(turn=(0, 0, index * 137 + model.dice.spread(30) + 60)),
            model.at((index**0.5 * (0.12 + height * 0.1), 0, 0)),
        ):
            toadstool(model, max(height * share, 0.16), rgb(cap), rgb(light))
    if height > 1:
        model.stand_on_disc(height * 0.2)
    reach = round(210 + height * 110)
    model.light((0, 0, height * 0.3), light, reach, flicker=0.1, intensity=0.55 + height * 0.13)


def puffballs(model: Model) -> None:
    """They burst, and sometimes give up what they grew over."""
    for x, y, size in ((0, 0.08, 0.3), (-0.33, -0.12, 0.18), (0.28, -0.2, 0.15)):
        colour = model.dice.vary(rgb("a89860"))
        with model.at((x, y, 0), scale=size):
            if model.used:
                model.lathe([(0, 0.5), (0.3, 0.9), (0.55, 1)], colour * 0.5, BONE, 7, capped=False)
                model.blob((0, 0, 0), (1.5, 1.4, 0.12), colour * 0.25, PLASTER, lumps=0.5)
                continue
            model.blob((0, 0, 0.95), (1, 1, 1.05), colour, BONE, lumps=0.15, detail=3)
            for wart in model.dice.directions(40):
                model.blob(wart + np.array([0, 0, 0.95]), 0.09, colour * 0.45, detail=1)
    model.stand_on_disc(0.26)


def wyrm(model: Model) -> None:
    """The bones of something that never saw the sun."""
    dice = model.dice
    for index, x in enumerate(np.linspace(-3, 1.5, 19)):
        girth = float(np.interp(x, (-3, -1.6, 0, 1.5), (0.05, 0.5, 1, 0.55)))
        y, z, colour = 0.25 * np.sin(x * 1.3), girth * 1.5, dice.vary(IVORY * 0.75)
        model.blob((x, y, z), (0.13, 0.13, 0.12), colour, BONE, roundness=0.6)
        model.tube([(x, y, z), (x - 0.12, y, z + girth * 0.42)], (0.07, 0.01), colour, BONE)
        for side in (-1, 1) if index % 2 and girth > 0.3 else ():
            rib = curve((0, z), (girth * 1.35, z), (girth * 0.85, 0), steps=10)
            rib = rib[: dice.choice((10, 10, 10, 6))]
            path = [(x, y + side * out, up) for out, up in rib]
            model.tube(path, np.linspace(0.075, 0.035, len(rib)), colour, BONE)
    with model.at((2.1, 0.1, 0.42), (0, 14, -25)):
        model.blob((0, 0, 0), (0.55, 0.42, 0.38), IVORY * 0.75, BONE, lumps=0.2, detail=3)
        model.blob((0.7, 0, 0), (0.6, 0.27, 0.18), IVORY * 0.75, BONE, roundness=0.7, detail=3)
        for side in (-1, 1):
            model.blob((0.22, side * 0.31, 0.12), (0.16, 0.1, 0.12), BLACK)
            horn = [(-0.2, side * 0.25, 0.2), (-0.6, side * 0.55, 0.4), (-0.7, side * 0.5, 0.9)]
            model.tube(horn, (0.13, 0.08, 0.01), IVORY * 0.4, BONE)
            for x in np.linspace(0.45, 1.2, 6):
                tooth = [(x, side * 0.24, -0.05), (x, side * 0.27, -0.28)]
                model.tube(tooth, (0.04, 0.005), IVORY, BONE)
    for _ in range(9):
        bone(model, (dice.spread(2.4), dice.spread(1.3), 0.04), (0, 0, dice.spread(180)), 0.6)
    model.stand_on([(-2.6, 0), (-0.2, -1), (2.9, -0.6), (2.6, 0.5), (0, 1)])


def moss_bed(model: Model, radius: float) -> None:
    """Moss that thins out raggedly, for where there is no space for the terrain."""
    dice = model.dice
    places = drift(model, round(1500 * radius**2), radius)
    lush = noise(places, 3) + dice.many.uniform(0, 0.6, len(places))
    colours = mix(rgb("2a3a2c"), rgb("50664a"), lush)
    tufts(model, places, 0.04 + 0.04 * np.clip(lush, 0, 1), colours, dice.many.random(len(places)))
    for place in places[: round(radius * 14)]:
        model.blob(place + UP * 0.08, dice.uniform(0.012, 0.03), rgb("70c0a0"), SHINING, detail=1)


_lichen = partial(stain, colour=rgb("4c6858") * 0.7, radius=1.5, edge=7, opacity=0.45)
_lime = partial(stain, colour=rgb("8c806c") * 0.7, radius=2, edge=3, opacity=0.35)

PROPS = (
    *(
        Prop(f"{kind}_fungus_{n}", partial(fungus, kind=kind, height=0.9 + n * 0.7))
        for kind in KINDS
        for n in (1, 2)
    ),
    *(
        Prop(f"{kind}_caps_{n}", partial(fungus, kind=kind, height=0.35 + n * 0.15))
        for kind in KINDS
        for n in (1, 2)
    ),
    Prop("puffballs", puffballs, kind="barrel", usable=True),
    Prop("wyrm", wyrm, turn=-22),
    *(
        Prop(f"moss_bed_{n}", partial(moss_bed, radius=1.1 + n * 0.5), shadow=False, colours=48)
        for n in (1, 2, 3)
    ),
    *(Prop(f"lichen_{n}", _lichen, shadow=False, samples=4) for n in (1, 2)),
    *(Prop(f"lime_{n}", _lime, shadow=False, samples=4) for n in (1, 2)),
)
