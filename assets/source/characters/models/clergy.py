"""The cult's healer, and the one who calls up its dead."""

from dataclasses import replace

import numpy as np

from ..motion import gaits, gestures, reactions, strikes
from ..motion.biped import Biped
from ..rig.clips import Character, posed
from ..rig.figure import Figure
from ..rig.paint import (
    BONE,
    BRONZE,
    DARK_LEATHER,
    GOLD,
    IRON,
    LINEN,
    WOOD,
    Paint,
    light,
    skin,
)
from ..rig.shapes import ball, band, box, loft, plate, spike, symmetric, tube
from . import faces, undead, wardrobe, weapons

#: As fast as a long robe allows.
HURRY = replace(gaits.WALK, stride=1.8, period=0.62, contact=0.36, lean=10, dip=0.015)


def acolyte() -> Character:
    """Shaven and blindfold, in ivory, with a spiked halo and a censer that burns green."""
    ivory, violet, glow = Paint("e6dcc0"), Paint("643592"), light("7dff5a", 2.5)
    build = Biped(shoulder_width=0.18, head_size=1.08, spell=("held_r", 0.46))
    figure = build.figure()
    wardrobe.body(figure, build, ivory, ivory, ivory, girth=0.88)
    panel = wardrobe.front_panel(0.08, 1)
    wardrobe.skirt(
        figure,
        (0.138, 0.112),
        0.9,
        0.15,
        ivory,
        trim=violet,
        pattern=panel,
        drag=0.6,
        clearance=0.035,
    )
    wardrobe.belt(figure, 0.142, 0.118, violet)
    wardrobe.wide_sleeves(figure, ivory, violet)
    wardrobe.fists(figure, build, skin("d2b8ac"), 0.88)
    wardrobe.shoes(figure, DARK_LEATHER, 0.9)
    stole = [
        (0.05, -0.125, 0.1),
        (0.09, -0.1, 0.4),
        (0.1, 0, 0.465),
        (0.08, 0.11, 0.37),
        (0.05, 0.115, 0.08),
    ]
    figure.add("chest", violet, tube(stole, 0.03).paired())
    faces.head(figure, faces.Face("d2b8ac", Paint("8a7a70"), lips="5a3a50", jaw=0.9, smile=-0.004))
    figure.add("head", Paint("b02438"), loft((0.11, 0.094, 0.115), (0.16, 0.096, 0.113)))
    gilt = replace(GOLD, metallic=0.5, glow=0.35)
    halo = band((0, 0.21, 0.21), 0.02).turned(pitch=90)
    for angle in np.linspace(-110, 110, 9):
        halo += spike((0, 0, 0.21), (0, 0, 0.35), 0.028).turned(roll=angle)
    figure.add("chest", gilt, halo.moved(y=-0.15, z=0.68))
    figure.add("held_r", BRONZE, tube([(0, 0, -0.2), (0, 0, 0.36)], 0.017))
    for bearing in range(0, 360, 90):
        bar = tube([(0, 0, 0.34), (0, 0.09, 0.46), (0, 0, 0.6)], 0.013)
        figure.add("held_r", GOLD, bar.turned(yaw=bearing))
    figure.add("spell", glow, ball((0, 0, 0), 0.058))

    stance = posed(
        gaits.STANDING,
        head=(8, 0, 0),
        hand_l=(0.2, 0.42, -0.3),
        hand_r=(0.3, 0.42, -0.48),
        held_r=(30, 62, 0),
        spell=(1.1,),
    )
    clips = {
        "idle": gaits.idle(stance),
        "walk": gaits.travel(stance, HURRY, swing=(0.05, 0.12)),
        "attack": strikes.hurl(stance, elevation=25, step=0.4),
        "cast": gestures.invoke(stance),
        "hit": reactions.flinch(stance),
        "death": reactions.fall_forward(stance),
    }
    return Character(figure, build, clips, scale=0.9, aura=(130, 255, 100))


def gravecaller() -> Character:
    """Bent under a candlelit coffin, in a sea-green shroud, with a spade and a handbell."""
    shroud, black = Paint("2f7a72", mottle=0.2), Paint("262a30")
    build = Biped(
        shoulder_width=0.215, head_size=1.15, neck=(0, 0.08, 0.47), spell=("held_l", -0.2)
    )
    figure = build.figure()
    wardrobe.body(figure, build, shroud, shroud, shroud)
    wardrobe.skirt(
        figure,
        (0.155, 0.125),
        0.86,
        0.17,
        shroud,
        trim=black,
        tatters=0.25,
        drag=0.6,
        clearance=0.035,
    )
    figure.add("hips", LINEN, band((0.07, 0.16, 0.13), 0.018))
    wardrobe.mantle(figure, 0.19, black, shroud)
    wardrobe.wide_sleeves(figure, shroud, black)
    wardrobe.fists(figure, build, BONE, 0.9)
    wardrobe.shoes(figure, DARK_LEATHER)
    undead.skull(figure, undead.GRAVE_LIGHT)
    faces.hood(figure, black, shroud.shaded(1.5), peak=(-0.16, 0.2))
    _coffin(figure)
    weapons.pole(figure, 0.75, 0.5, WOOD.shaded(0.7))
    blade = plate(
        symmetric([(0, 0.84), (0.08, 0.76), (0.105, 0.64), (0.1, 0.5)]), 0.016, boss=0.012
    )
    figure.add("held_r", IRON.shaded(2), blade)
    bell = loft((-0.22, 0.095, 0.095), (-0.16, 0.062, 0.062), (-0.08, 0.05, 0.05), (-0.05, 0, 0))
    figure.add("held_l", GOLD, bell)
    figure.add("spell", undead.GRAVE_LIGHT, ball((0, 0, -0.02), 0.036))

    stance = posed(
        gaits.STANDING,
        hips=(0, -0.03, -0.06),
        chest=(20, 0, 2),
        head=(-6, 0, 0),
        hand_l=(-0.32, 0.55, -0.3),
        hand_r=(0.32, 0.45, -0.38),
        held_r=(16, 82, 0),
        spell=(1,),
    )
    trudge = replace(HURRY, stride=1.5, period=0.7, lean=4, sway=0.04)
    clips = {
        "idle": gaits.idle(stance),
        "walk": gaits.travel(stance, trudge, swing=(0.14, 0.1)),
        "attack": gestures.point(stance),
        "cast": gestures.raise_dead(stance),
        "hit": reactions.flinch(stance),
        "death": reactions.fall_forward(stance),
    }
    return Character(figure, build, clips, scale=1, aura=(90, 255, 215))


def _coffin(figure: Figure) -> None:
    outline = symmetric([(0.13, 0.92), (0.25, 0.58), (0.14, -0.22)])
    figure.add("chest", Paint("7a5236", mottle=0.3), plate(outline, 0.17).moved(y=-0.25))
    for y in (-0.165, -0.335):
        for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
            edge = tube([(start[0], y, start[1]), (end[0], y, end[1])], 0.016, sides=4)
            figure.add("chest", IRON, edge)
    emblem = plate(weapons.BELL, 0.02).scaled((1.3, 1, 1.3)).moved(y=-0.34, z=0.5)
    figure.add("chest", undead.GRAVE_LIGHT.shaded(0.14), emblem)
    figure.add("chest", LINEN.shaded(0.7), box((0, -0.25, 0.16), (0.43, 0.19, 0.035)))
    for x, height in ((-0.09, 0.09), (0, 0.15), (0.09, 0.07)):
        wick = 0.92 + height
        figure.add("chest", BONE, tube([(x, -0.25, 0.9), (x, -0.25, wick)], 0.024))
        flame = tube([(x, -0.25, wick), (x, -0.28, wick + 0.1)], (0.01, 0.027, 0.014, 0.002))
        figure.add("chest", undead.GRAVE_LIGHT, flame)
