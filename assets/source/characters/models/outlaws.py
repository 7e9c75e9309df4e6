"""The men of the woods."""

from dataclasses import replace

import numpy as np

from ..motion import archery, gaits, gestures, reactions, strikes
from ..motion.biped import Biped
from ..rig.clips import Character, Edge, posed
from ..rig.cloth import Cloth
from ..rig.paint import BLADE, DARK_LEATHER, IRON, LEATHER, LINEN, STEEL, Paint, fur, leather, skin
from ..rig.shapes import ball, band, hoops, loft, spike, tube
from . import faces, wardrobe, weapons


def bandit() -> Character:
    """Crouched and bare-armed, masked in yellow, with a knife in each hand."""
    yellow, black, flesh = Paint("dca416", mottle=0.2), leather("35302f"), skin("c98a5e")
    build = Biped(shoulder_width=0.21, head_size=1.1)
    figure = build.figure()
    wardrobe.body(figure, build, black, flesh, Paint("5d5348"), girth=0.98)
    wardrobe.bracers(figure, black, IRON, 0.95)
    wardrobe.fists(figure, build, flesh, 0.95)
    wardrobe.boots(figure, DARK_LEATHER, LINEN.shaded(0.6), 0.95)
    figure.add("hips", yellow, loft((0, 0.165, 0.13), (0.13, 0.148, 0.12), folds=0.006))
    wardrobe.tabard(figure, 0.13, 0.07, 0.4, yellow, tatters=0.3)
    figure.add("chest", LEATHER, band((0, 0.22, 0.138), 0.02).turned(roll=48).moved(z=0.25))
    for step in (-1, 0, 1):
        x, z = 0.055 * step, 0.25 - 0.06 * step
        figure.add(
            "chest", STEEL, spike((x + 0.03, 0.155, z + 0.04), (x - 0.04, 0.16, z - 0.05), 0.016)
        )
    figure.add("shoulder_l", black.shaded(1.6), ball((-0.02, 0, 0.01), (0.09, 0.1, 0.06)))
    for y in (-0.045, 0.045):
        figure.add("shoulder_l", STEEL, spike((-0.04, y, 0.04), (-0.09, y * 1.4, 0.14), 0.02))
    faces.head(figure, faces.Face("c98a5e", Paint("1e1816"), brows=1.6, frown=0.01))
    mask = loft((-0.07, 0.04, 0.05, 0.06), (0.02, 0.088, 0.1, 0.01), (0.11, 0.094, 0.11), keel=0.02)
    scarf = loft((0.165, 0.098, 0.113), (0.225, 0.078, 0.09), (0.265, 0.001, 0.001), folds=0.003)
    figure.add("head", yellow, mask, scarf, ball((0, -0.115, 0.17), 0.032))
    ends = hoops([(0.17, 0.03, 0.02, -0.11), (-0.2, 0.1, 0.04, -0.24)], 5, 4, (110, 250))
    figure.cloths.append(Cloth("head", ends, yellow, stiffness=25, drag=6, tatters=0.4))
    knife = tube([(0, 0, 0.07), (0, 0.015, 0.26), (0, -0.05, 0.46)], (0.03, 0.046, 0.002), 4)
    figure.add_both("held", BLADE, knife.scaled((0.45, 1, 1)).faceted())
    figure.add_both("held", IRON, tube([(0, -0.06, 0.07), (0, 0.06, 0.07)], 0.015))

    guard = posed(
        gaits.GUARD,
        hips=(0, 0, -0.17),
        pelvis=(14, 0, 16),
        chest=(24, 0, 8),
        head=(-8, 0, 0),
        foot_l=(-0.23, 0.22, 0, 0, -14),
        foot_r=(0.25, -0.2, 0, 10, 38),
        hand_l=(-0.36, 0.5, -0.4),
        held_l=(-25, 25, 0),
        hand_r=(0.46, 0.15, -0.48),
        held_r=(25, 30, 0),
    )
    sprint = replace(gaits.RUN, period=0.58, crouch=0.11, lean=22)
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(posed(guard, chest=(8, 0, 0)), sprint, swing=(0.3, 0.35)),
        "attack": replace(strikes.slash(guard), fps=16),
        "dash": strikes.dash(guard),
        "hit": reactions.flinch(guard),
        "death": reactions.fall_back(guard),
    }
    return Character(figure, build, clips, scale=0.92, edge=Edge(0.12, 0.48))


def poacher() -> Character:
    """In pale buckskin and a fox's pelt, under a wide hat with a pheasant's feather."""
    buckskin, fox, felt = Paint("c9ac78"), fur("d2641e"), Paint("4b4238")
    whiskers = Paint("6e6256")
    build = Biped(shoulder_width=0.2, head_size=1.08)
    figure = build.figure()
    wardrobe.body(figure, build, buckskin, buckskin, Paint("4d4a3a"), girth=0.95)
    wardrobe.skirt(figure, (0.15, 0.12), 0.46, 0.07, buckskin, trim=LEATHER, tatters=0.3)
    wardrobe.belt(figure, 0.153, 0.125)
    wardrobe.fur_collar(figure, 0.17, fox)
    wardrobe.bracers(figure, DARK_LEATHER, LEATHER, 0.95)
    wardrobe.fists(figure, build, skin("cf9168"), 0.92)
    wardrobe.boots(figure, DARK_LEATHER, fur("8a7c68"))
    brush = [(-0.14, -0.1, 0.44), (-0.17, -0.18, 0.27), (-0.16, -0.18, 0.08)]
    figure.add("chest", fox, tube(brush, (0.035, 0.062, 0.05), 8))
    figure.add("chest", fur("efe6d8"), spike(brush[-1], (-0.15, -0.17, -0.06), 0.052))
    faces.head(figure, faces.Face("cf9168", whiskers, nose=1.3, brows=1.4, frown=0.008))
    faces.beard(figure, whiskers, 0.05)
    faces.hair(figure, whiskers, 0.02, bald=True)
    faces.brimmed_hat(figure, felt, fox, 0.25)
    quill = np.array([(0.1, 0, 0.24), (0.15, -0.08, 0.4), (0.16, -0.26, 0.5)])
    figure.add("head", Paint("f0e4c8", mottle=0.3), tube(quill, (0.012, 0.034, 0.026, 0.004)))
    weapons.bow(figure, Paint("7a4e2c"), Paint("e8e0d0"))

    guard = posed(
        gaits.GUARD,
        hips=(0, 0, -0.09),
        chest=(12, 0, 14),
        hand_l=(-0.18, 0.42, -0.66),
        held_l=(-12, 62, 0),
        hand_r=(0.2, 0.2, -0.8),
    )
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(posed(guard, chest=(2, 0, 0)), gaits.RUN, swing=(0.2, 0.4)),
        "attack": archery.shoot(guard),
        "cast": gestures.plant(guard),
        "hit": reactions.flinch(guard),
        "death": reactions.fall_forward(guard, left_spin=90),
    }
    return Character(figure, build, clips, scale=0.94)
