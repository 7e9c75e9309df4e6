"""The Huntress: a bare body, and the gear that shows on it."""

from dataclasses import replace

import numpy as np

from ..motion import archery, gaits, gestures, lunges, reactions, strikes
from ..motion.biped import BRACE, Biped
from ..rig.clips import Character, held, posed, worn
from ..rig.cloth import Cloth
from ..rig.figure import Figure
from ..rig.paint import (
    BLADE,
    BONE,
    BRONZE,
    DARK_LEATHER,
    GOLD,
    LEATHER,
    STEEL,
    Paint,
    fur,
    leather,
    light,
    skin,
)
from ..rig.shapes import ball, band, hoops, loft, plate, spike, tube
from . import faces, wardrobe, weapons

BUILD = Biped(shoulder_width=0.185, head_size=1.06)
TEAL, FLAXEN = Paint("14a0a8"), Paint("f0dca0")
ENAMEL = Paint("30b0b0", metallic=0.55, roughness=0.35)
WHITE = Paint("ece8dc", mottle=0.15)


def huntress() -> Character:
    """Bare-armed, with a flaxen ponytail and a long turquoise scarf."""
    flesh, hide = skin("dba078"), leather("7a4a2a")
    figure = BUILD.figure()
    wardrobe.body(figure, BUILD, TEAL.shaded(0.6), flesh, Paint("3e3a40"), girth=0.86)
    figure.add("chest", TEAL.shaded(0.6), ball((0.055, 0.082, 0.26), 0.06).paired())
    figure.add("chest", hide, loft((-0.02, 0.13, 0.102), (0.08, 0.124, 0.098), (0.19, 0.14, 0.116)))
    figure.add_both("arm", GOLD, band((-0.14, 0.053, 0.053), 0.009))
    wardrobe.bracers(figure, hide, WHITE, 0.86)
    wardrobe.fists(figure, BUILD, flesh, 0.88)
    wardrobe.boots(figure, hide, fur("d8ccb0"), 0.88)
    wardrobe.belt(figure, 0.145, 0.116)
    for y in (0.118, -0.125):
        wardrobe.tabard(figure, y, 0.115, 0.46, TEAL, trim=WHITE)
    weapons.quiver(figure, WHITE)
    figure.add("chest", TEAL, band((0.47, 0.088, 0.085, 0.005), 0.036))
    for x, drop in ((-0.1, 0.85), (-0.03, 0.62)):
        profile = [(0.47, 0.07, 0.02, -0.1), (0.47 - drop, 0.12, 0.02, -0.26)]
        tail = hoops(profile, 8, 3, (125, 235)) + np.linspace(0.6, 1.8, 8)[:, None, None] * (
            x,
            0,
            0,
        )
        figure.cloths.append(Cloth("chest", tail, TEAL, WHITE, stiffness=4, drag=6, clearance=0.05))
    _head(figure)

    guard = posed(
        gaits.GUARD,
        hips=(0, 0, -0.06),
        hand_l=(-0.22, 0.42, -0.66),
        held_l=(-14, 60, 0),
        hand_r=(0.28, 0.12, -0.8),
    )
    carry = posed(
        gaits.STANDING, hand_l=(-0.22, 0.1, -0.72), held_l=(-8, 35, 0), hand_r=(0.14, 0.1, -0.66)
    )
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(carry, gaits.RUN, swing=(0.3, 0.45), frames=10),
        "attack": archery.shoot(guard),
        "volley": archery.volley(guard),
        "cast": strikes.hurl(guard, elevation=10),
        "plant": gestures.plant(guard).without(3),
        "dash": lunges.vault(guard),
        "hit": reactions.flinch(guard),
        "death": reactions.fall_forward(guard, left_spin=90),
    }
    gear = {
        "bow": held(figure, lambda it: weapons.strung_bow(it, Paint("d2a25c"), WHITE)),
        "warbow": held(figure, _warbow),
        "cap": worn(figure, _cap),
        "helm": worn(figure, _helm),
        "mail": worn(figure, _mail),
        "plate": worn(figure, _plate),
    }
    return Character(figure, BUILD, clips, scale=0.96, gear=gear)


def _head(figure: Figure) -> None:
    faces.head(
        figure, faces.Face("dba078", Paint("b08c50"), "2a8a90", "b0524c", 0.9, 0.75, 0.8, 0.005)
    )
    faces.hair(figure, FLAXEN, 0.09)
    for z in (0.104, 0.088):
        stripe = tube(
            [(0.028, 0.093, z), (0.052, 0.085, z - 0.002), (0.071, 0.062, z + 0.004)], 0.004
        )
        figure.add("head", TEAL, stripe.paired())
    figure.add(
        "head", FLAXEN, tube([(0, -0.08, 0.2), (0, -0.15, 0.24), (0, -0.2, 0.2)], (0.03, 0.042))
    )
    figure.add("head", TEAL, ball((0, -0.125, 0.228), (0.04, 0.02, 0.04)))
    tail = [(0.22, 0.035, 0.035, -0.19), (0.05, 0.055, 0.05, -0.23), (-0.3, 0.008, 0.008, -0.27)]
    figure.cloths.append(
        Cloth(
            "head",
            hoops(tail, 6, 5),
            FLAXEN,
            closed=True,
            stiffness=30,
            drag=5,
            folds=0.008,
            clearance=0.04,
        )
    )


def _warbow(figure: Figure) -> None:
    weapons.strung_bow(figure, leather("4a3038"), TEAL, reach=0.74, stout=1.4)
    for end in (1, -1):
        blade = plate(
            [(0, 0.1), (0.13, 0.2), (0.03, 0.3), (-0.02, 0.5), (-0.04, 0.28)], 0.01, boss=0.014
        )
        figure.add("held_l", BLADE, blade.turned(yaw=-90).scaled((1, 1, end)))
        horn = tube([(0, -BRACE, 0.7), (0, -0.14, 0.83), (0, -0.05, 0.9)], (0.028, 0.004))
        figure.add("held_l", GOLD, horn.scaled((1, 1, end)), ball((0, 0, 0.1 * end), 0.042))
    figure.add("held_l", light("50f0f0"), ball((0, 0.06, 0), 0.03))


def _cap(figure: Figure) -> None:
    rim = (0.17, 0.118, 0.128, 0.004)
    figure.add("head", LEATHER, loft(rim, (0.235, 0.1, 0.11), (0.275, 0.05, 0.055), (0.285, 0, 0)))
    figure.add("head", BRONZE, band(rim, 0.014), ball((0, 0.132, 0.185), 0.022))
    figure.add(
        "head", LEATHER.shaded(0.7), ball((0.108, 0.01, 0.11), (0.018, 0.05, 0.075)).paired()
    )
    for paint, tip in ((WHITE, (0.19, -0.12, 0.42)), (Paint("c8402a"), (0.2, -0.19, 0.32))):
        figure.add("head", paint, tube([(0.115, 0.02, 0.18), tip], (0.008, 0.028, 0.026, 0.004)))


def _helm(figure: Figure) -> None:
    rim = (0.155, 0.118, 0.13, 0.004)
    dome = loft(rim, (0.23, 0.104, 0.114), (0.275, 0.055, 0.06), (0.29, 0, 0), keel=0.02)
    figure.add("head", STEEL, dome, loft((0.03, 0.112, 0.125), (0.16, 0.118, 0.128), arc=(52, 308)))
    figure.add("head", GOLD, band(rim, 0.012), spike((0, 0.14, 0.19), (0, 0.145, 0.1), 0.022))
    beam = np.array([(0.08, 0.02, 0.24), (0.18, 0, 0.32), (0.23, -0.04, 0.44), (0.19, -0.06, 0.56)])
    antler = tube(beam, (0.024, 0.018, 0.005))
    for root, tine in ((1, (-0.04, 0.08, 0.12)), (2, (0.1, 0.02, 0.07)), (2, (-0.1, 0.03, 0.05))):
        antler += spike(beam[root], beam[root] + tine, 0.016)
    figure.add("head", BONE.shaded(1.2), antler.paired())


def _mail(figure: Figure) -> None:
    trunk = [
        (0.4, 0.15, 0.105),
        (0.29, 0.168, 0.152, 0.008),
        (0.13, 0.142, 0.118),
        (0.02, 0.142, 0.114),
    ]
    wardrobe.scales(figure, "chest", ENAMEL, trunk, rows=8)
    wardrobe.scales(figure, "hips", ENAMEL, [(0.04, 0.16, 0.13), (-0.12, 0.2, 0.155)], rows=3)
    wardrobe.belt(figure, 0.158, 0.13, BRONZE)
    wardrobe.fur_collar(figure, 0.175, fur("8f8a86"))
    figure.add_both("arm", DARK_LEATHER, loft((-0.18, 0.06, 0.06), (0.02, 0.068, 0.068), sides=10))
    wardrobe.bracers(figure, BRONZE, DARK_LEATHER, 0.94)


def _plate(figure: Figure) -> None:
    gilt = replace(GOLD, metallic=0.75)
    wardrobe.cuirass(figure, ENAMEL, gilt, 0.9)
    figure.add("chest", light("50f0f0"), ball((0, 0.145, 0.35), 0.024))
    wardrobe.pauldrons(figure, gilt, STEEL, 0.88)
    for index in range(5):
        y = 0.07 - 0.045 * index
        tip = (0.27 - 0.02 * index, y * 1.8 - 0.05, 0.05 + 0.05 * index)
        figure.add_both(
            "shoulder", WHITE, tube([(0.05, y, 0.03), tip], (0.014, 0.034, 0.028, 0.004))
        )
    wardrobe.bracers(figure, gilt, STEEL, 0.95)
    wardrobe.tassets(figure, gilt, 0.92)
    wardrobe.greaves(figure, STEEL, gilt, 1.08)
    figure.add_both(
        "arm", STEEL.shaded(0.5), loft((-0.3, 0.048, 0.048), (-0.1, 0.06, 0.06), sides=10)
    )
