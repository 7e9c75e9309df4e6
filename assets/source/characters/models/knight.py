"""The Knight: a bare body, and the gear that shows on it."""

from dataclasses import replace

import numpy as np

from ..motion import gaits, gestures, lunges, reactions, strikes
from ..motion.biped import Biped
from ..rig.clips import Character, Edge, held, worn
from ..rig.cloth import border
from ..rig.figure import Figure
from ..rig.paint import (
    BLADE,
    DARK_LEATHER,
    GOLD,
    IRON,
    LEATHER,
    MAIL,
    STEEL,
    WOOD,
    Paint,
    light,
    metal,
)
from ..rig.shapes import ball, band, loft, plate, spike, tube
from . import faces, party, wardrobe, weapons
from .party import BRAID, CRIMSON

BUILD = Biped(shoulder_width=0.225, head_size=1.04)
RINGS = metal("747a86", 0.62, 0.62)


def knight() -> Character:
    """Bareheaded, in a quilted coat and a red cape."""
    quilt, brown = Paint("c2ab80"), Paint("4e3220")
    figure = BUILD.figure()
    wardrobe.body(figure, BUILD, quilt, quilt, Paint("4a4440"))
    for z, width, depth in ((0.12, 0.14, 0.108), (0.2, 0.166, 0.117), (0.28, 0.178, 0.124)):
        figure.add("chest", quilt.shaded(0.55), band((z, width, depth, 0.003), 0.006))
    figure.add("chest", LEATHER, band((0, 0.2, 0.122), 0.014).turned(roll=48).moved(z=0.25))
    wardrobe.skirt(figure, (0.15, 0.118), 0.3, 0.035, CRIMSON, trim=BRAID, clearance=0)
    wardrobe.belt(figure, 0.152, 0.122, LEATHER)
    wardrobe.bracers(figure, LEATHER, DARK_LEATHER, 0.92)
    wardrobe.fists(figure, BUILD, DARK_LEATHER, 1.08)
    wardrobe.boots(figure, LEATHER, DARK_LEATHER, 0.92)
    figure.repel_cloth("hips", (-0.07, -0.03, -0.08), (0.07, -0.03, -0.08), 0.12)
    wardrobe.cape(figure, 0.2, 1.0, CRIMSON, trim=BRAID, pattern=border, clearance=0.085)
    party.cowl(figure)
    faces.head(figure, faces.Face("d69c74", brown, "4a6a8a", jaw=1.1, brows=1.3, frown=0.005))
    faces.hair(figure, brown, 0.07)
    faces.beard(figure, brown, 0.012)
    figure.add("spell", light("ffe0b0"), ball((0, 0, 0), 0.045))

    guard, carry = party.KNIGHT_GUARD, party.KNIGHT_CARRY
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(carry, gaits.RUN, swing=(0.2, 0.4), frames=10),
        "attack": strikes.slash(guard),
        "cleave": strikes.cleave(guard).without(5),
        "slam": strikes.smash(guard),
        "whirl": lunges.whirl(guard),
        "cast": strikes.hurl(guard, elevation=14),
        "shout": gestures.shout(guard).without(3),
        "dash": strikes.dash(guard),
        "hit": reactions.flinch(guard),
        "death": reactions.fall_forward(guard),
    }
    gear = {
        "sword": held(
            figure, lambda it: weapons.sword(it, 0.92, 0.044, BLADE, GOLD), Edge(0.25, 0.95)
        ),
        "axe": held(figure, _axe, Edge(0.42, 0.8)),
        "mace": held(figure, _mace, Edge(0.45, 0.78, (255, 232, 190))),
        "greatblade": held(figure, _greatblade, Edge(0.4, 1.28, (255, 214, 160))),
        "buckler": held(figure, _buckler),
        "kite": held(figure, _kite),
        "cap": worn(figure, _cap),
        "helm": worn(figure, _helm),
        "mail": worn(figure, _mail),
        "plate": worn(figure, _plate),
    }
    return Character(figure, BUILD, clips, scale=0.95, aura=(255, 200, 110), gear=gear)


def _axe(figure: Figure) -> None:
    figure.add("held_r", WOOD, tube([(0, 0, -0.16), (0, 0.012, 0.3), (0, 0, 0.76)], 0.023))
    figure.add(
        "held_r",
        IRON,
        tube([(0, 0, 0.58), (0, 0, 0.72)], 0.036),
        spike((0, 0, 0.65), (0, -0.16, 0.65), 0.034),
    )
    edge = [(0.2 + 0.08 * np.cos(a), 0.62 + 0.19 * np.sin(a)) for a in np.linspace(1.4, -1.4, 7)]
    bit = plate([(0, 0.7), (0.1, 0.72), *edge, (0.12, 0.56), (0, 0.6)], 0.012, boss=0.022)
    figure.add("held_r", BLADE.shaded(0.8), bit.turned(yaw=-90))


def _mace(figure: Figure) -> None:
    figure.add("held_r", IRON, tube([(0, 0, -0.12), (0, 0, 0.7)], 0.022))
    figure.add("held_r", GOLD, ball((0, 0, -0.13), 0.034), ball((0, 0, 0.62), (0.06, 0.06, 0.11)))
    figure.add(
        "held_r", GOLD, spike((0, 0, 0.7), (0, 0, 0.82), 0.03), band((0.1, 0.03, 0.03), 0.014)
    )
    flange = plate([(0.02, 0.47), (0.135, 0.62), (0.1, 0.7), (0.02, 0.74)], 0.014, boss=0.01)
    figure.add("held_r", BLADE.shaded(0.7), *(flange.turned(yaw=60 * index) for index in range(6)))


def _greatblade(figure: Figure) -> None:
    weapons.sword(figure, 1.26, 0.072, replace(BLADE, colour="aab4c6"), GOLD)
    figure.add("held_r", CRIMSON, tube([(0, 0, -0.26), (0, 0, -0.1)], 0.021))
    figure.add("held_r", GOLD, ball((0, 0, -0.28), 0.042))
    runes = [ball((0, 0, z), (0.031, 0.018, 0.04)) for z in np.linspace(0.2, 0.95, 9)]
    figure.add("held_r", light("ff7a28"), *runes)


def _buckler(figure: Figure) -> None:
    for x, half in ((-0.15, 0.15), (-0.05, 0.205), (0.05, 0.205), (0.15, 0.15)):
        inner = 0.2 * np.sign(x) * (abs(x) > 0.1)
        outline = [
            (x - 0.05, -half + max(-inner, 0) * 0.4),
            (x + 0.05, -half + max(inner, 0) * 0.4),
        ]
        plank = plate([*outline, *((across, -z) for across, z in reversed(outline))], 0.022)
        figure.add(
            "held_l", WOOD.shaded(1.3) if x * (abs(x) - 0.1) > 0 else CRIMSON, plank.moved(y=0.07)
        )
    rim = band((-0.072, 0.205, 0.205), 0.022).turned(pitch=-90)
    figure.add("held_l", STEEL, rim, ball((0, 0.085, 0), (0.068, 0.05, 0.068)))


def _kite(figure: Figure) -> None:
    weapons.heater_shield(figure, CRIMSON.shaded(0.8), size=(1.12, 1.1, 1.32))


def _cap(figure: Figure) -> None:
    rim = (0.158, 0.118, 0.13)
    figure.add("head", STEEL, loft(rim, (0.225, 0.104, 0.116), (0.28, 0.055, 0.06), (0.32, 0, 0)))
    figure.add("head", RINGS, loft((-0.01, 0.128, 0.135), (0.16, 0.116, 0.128), arc=(62, 298)))
    nasal = tube([(0, 0.135, 0.085), (0, 0.13, 0.17), (0, 0.1, 0.255), (0, 0, 0.325)], 0.012)
    figure.add("head", IRON.shaded(1.5), band(rim, 0.014), nasal)


def _helm(figure: Figure) -> None:
    party.knight_helm(figure, size=1.1)


def _mail(figure: Figure) -> None:
    wardrobe.body(figure, BUILD, RINGS, RINGS, None, girth=1.1)
    wardrobe.skirt(
        figure, (0.165, 0.132), 0.44, 0.06, RINGS, trim=GOLD, folds=0.008, clearance=0.025
    )
    surcoat = (0, 0.155, 0.125), (0.26, 0.19, 0.136), (0.42, 0.15, 0.095)
    figure.add("chest", CRIMSON, loft(*surcoat, sides=9, arc=(-40, 40)))
    figure.add("chest", BRAID, plate(weapons.BELL, 0.012).scaled(0.66).moved(y=0.138, z=0.23))
    wardrobe.belt(figure, 0.172, 0.14, DARK_LEATHER)
    wardrobe.bracers(figure, IRON.shaded(1.4), DARK_LEATHER, 1.02)
    figure.add_both("shoulder", STEEL, ball((0.02, 0, 0.01), (0.095, 0.1, 0.062)).turned(roll=18))


def _plate(figure: Figure) -> None:
    wardrobe.body(figure, BUILD, MAIL, MAIL, MAIL, girth=1.04)
    wardrobe.skirt(figure, (0.155, 0.122), 0.32, 0.035, MAIL, folds=0.006, clearance=0.005)
    wardrobe.cuirass(figure, STEEL, GOLD, 1.03)
    wardrobe.pauldrons(figure, STEEL, GOLD, 1.2)
    wardrobe.bracers(figure, STEEL, GOLD, 1.05)
    wardrobe.tassets(figure, STEEL, 1.1)
    wardrobe.greaves(figure, STEEL, GOLD, 1.14)
    wardrobe.belt(figure, 0.17, 0.143, LEATHER)
    wardrobe.tabard(figure, 0.16, 0.1, 0.5, CRIMSON, trim=BRAID, clearance=0.03)
    party.limb_plates(figure)
