"""The skeletons of the barrow, and their king."""

from dataclasses import replace

import numpy as np

from ..motion import archery, gaits, reactions, strikes
from ..motion.biped import SHIN, THIGH, Biped
from ..rig.algebra import SIDES
from ..rig.clay import Clay
from ..rig.clips import Character, Clip, Edge, Pose, posed
from ..rig.cloth import border
from ..rig.figure import Figure
from ..rig.paint import (
    BLADE,
    BONE,
    DARK_LEATHER,
    GOLD,
    IRON,
    RUST,
    SHADOW,
    Paint,
    fur,
    light,
    metal,
)
from ..rig.shapes import Shape, ball, band, box, loft, plate, spike, tube
from . import faces, wardrobe, weapons

GRAVE_LIGHT = light("3df5d0", 2.5)


def skull(figure: Figure, eyes: Paint) -> None:
    clay = Clay(figure, grain=0.011, melt=0.02)
    clay.ball("head", BONE, (0, 0.005, 0.16), (0.086, 0.104, 0.09))
    clay.ball("head", BONE, (0, 0.062, 0.085), (0.048, 0.045, 0.04))
    for side, _ in SIDES:
        clay.ball("head", BONE, (side * 0.056, 0.062, 0.1), (0.025, 0.03, 0.018))
        clay.ball("head", SHADOW, (side * 0.04, 0.098, 0.135), (0.029, 0.036, 0.029), melt=-0.006)
    clay.ball("head", SHADOW, (0, 0.11, 0.092), (0.012, 0.02, 0.018), melt=-0.004)
    clay.fire()
    figure.add("head", eyes, ball((0.04, 0.086, 0.131), 0.012).paired())
    jaw = tube([(0.066, 0, 0.09), (0.055, 0.04, 0.02), (0, 0.095, -0.002)], 0.016)
    figure.add("head", BONE, jaw.paired())
    figure.add("head", SHADOW, ball((0, 0.05, 0.04), (0.044, 0.042, 0.035)))
    for x in (-0.03, -0.01, 0.01, 0.03):
        figure.add("head", BONE, box((x, 0.102 - 14 * x**2, 0.046), (0.014, 0.012, 0.022)))


def _long_bone(span: float, radius: float) -> Shape:
    shaft = tube(
        [(0, 0, -0.01), (0, 0.01, -span / 2), (0, 0, 0.01 - span)],
        np.array([1.6, 1, 0.9, 1, 1.5]) * radius,
    )
    return shaft + ball((0, 0, -0.01), radius * 1.8)


def bones(figure: Figure, build: Biped, eyes: Paint) -> None:
    """A whole skeleton, stouter than life so that its bones are wider than a pixel."""
    skull(figure, eyes)
    spine = [(0, -0.04, -0.08), (0, -0.03, 0.08), (0, -0.085, 0.3), (0, 0, 0.54)]
    figure.add("chest", BONE, tube(spine, (0.03, 0.02) * 4))
    for z, width in ((0.17, 0.125), (0.235, 0.15), (0.3, 0.155), (0.365, 0.13)):
        rib = band((0, width, width * 0.72), 0.0145, arc=(14, 346))
        figure.add("chest", BONE, rib.turned(pitch=12).moved(y=0.01, z=z))
    figure.add("chest", SHADOW, ball((0, 0.01, 0.27), (0.115, 0.075, 0.125)))
    collar = tube([(0, 0.09, 0.39), (0.1, 0.05, 0.42), (build.shoulder_width, 0, 0.4)], 0.018)
    figure.add("chest", BONE, collar.paired(), tube([(0, 0.12, 0.22), (0, 0.095, 0.39)], 0.022))
    wing = ball((0, 0, 0), (0.065, 0.06, 0.04)).turned(roll=-45).moved(x=0.085, z=0.02)
    figure.add("hips", BONE, wing.paired(), ball((0, 0, -0.04), (0.08, 0.05, 0.04)))
    figure.add_both("arm", BONE, _long_bone(build.upper_arm, 0.022))
    figure.add_both("forearm", BONE, _long_bone(build.forearm - 0.04, 0.02))
    figure.add_both("thigh", BONE, _long_bone(THIGH, 0.026))
    figure.add_both("shin", BONE, _long_bone(SHIN, 0.024))
    wardrobe.fists(figure, build, BONE, 0.78)
    for x in (-0.032, 0, 0.032):
        toe = tube(
            [(0, -0.03, -0.05), (x * 0.6, 0.04, -0.04), (x * 1.2, 0.15, -0.07)], (0.028, 0.012)
        )
        figure.add_both("foot", BONE, toe)


def _drill(guard: Pose, attack: Clip, stoop: float, swing: tuple[float, float]) -> dict[str, Clip]:
    """The animations of a common skeleton."""
    return {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(posed(guard, chest=(stoop, 0, 0)), gaits.MARCH, swing),
        "attack": attack,
        "hit": reactions.flinch(guard),
        "death": reactions.fall_apart(guard),
    }


def skeleton() -> Character:
    """Bare bones with a rusty sword and what is left of a shield."""
    build = Biped(shoulder_width=0.2, head_size=1.18)
    figure = build.figure()
    bones(figure, build, light("ff4a1e", 3))
    figure.add("hips", DARK_LEATHER, band((0.04, 0.14, 0.09), 0.022))
    for y in (0.09, -0.09):
        wardrobe.tabard(figure, y, 0.11, 0.42, Paint("6d4a35"), tatters=0.5)
    figure.add("shoulder_r", RUST, ball((0.02, 0, 0.01), (0.085, 0.095, 0.055)).turned(roll=20))
    weapons.sword(figure, 0.72, 0.04, replace(BLADE, colour="9aa0a6", mottle=0.3), RUST)
    weapons.round_shield(figure)
    guard = posed(
        gaits.GUARD,
        chest=(13, -3, 10),
        head=(-2, 9, 0),
        hand_l=(-0.2, 0.42, -0.62),
        held_l=(-32, 84, 0),
        hand_r=(0.3, 0.32, -0.66),
        held_r=(14, 52, 0),
    )
    clips = _drill(guard, strikes.slash(guard), stoop=4, swing=(0.14, 0.26))
    return Character(figure, build, clips, scale=0.95, edge=Edge(0.25, 0.74, (215, 220, 225)))


def skeleton_archer() -> Character:
    """A skeleton in a ragged, rust-red hood."""
    rag = Paint("9a4a22", mottle=0.25)
    build = Biped(shoulder_width=0.19, head_size=1.12)
    figure = build.figure()
    bones(figure, build, light("ffb020", 3))
    faces.hood(figure, rag, rag.shaded(0.6), peak=(-0.22, 0.16))
    shawl = loft((0.35, 0.235, 0.14), (0.44, 0.19, 0.11), (0.51, 0.06, 0.06), sides=22, folds=0.01)
    figure.add("chest", rag, shawl)
    wardrobe.cape(figure, 0.15, 0.72, rag.shaded(0.8), tatters=0.45)
    figure.add("hips", DARK_LEATHER, band((0.04, 0.14, 0.09), 0.022))
    wardrobe.tabard(figure, 0.09, 0.09, 0.34, rag.shaded(0.6), tatters=0.5)
    weapons.bow(figure, Paint("8d7f6c"), Paint("b03028"))
    guard = posed(
        gaits.GUARD,
        chest=(10, 0, 14),
        hand_l=(-0.18, 0.4, -0.72),
        held_l=(-12, 60, 0),
        hand_r=(0.25, 0.2, -0.8),
    )
    clips = _drill(guard, archery.shoot(guard), stoop=3, swing=(0.16, 0.32))
    return Character(figure, build, clips, scale=0.95)


def barrow_king() -> Character:
    """A crowned giant in green bronze, lit from within, with a sword as long as a man."""
    verdigris = metal("86ada0", 0.42, 0.3)
    pall = Paint("452868")
    build = Biped(shoulder_width=0.26, hip_width=0.11, head_size=1.15, spell=("held_l", 0.08))
    figure = build.figure()
    bones(figure, build, GRAVE_LIGHT)
    figure.add("chest", GRAVE_LIGHT.shaded(0.35), ball((0, 0.025, 0.26), (0.115, 0.078, 0.115)))
    back = (0.02, 0.15, 0.12), (0.25, 0.215, 0.15), (0.38, 0.215, 0.135), (0.45, 0.1, 0.09)
    figure.add("chest", verdigris, loft(*back, arc=(42, 318)))
    torn_edge = [(0.1, 0.09, 0.02), (0.144, 0.112, 0.25), (0.144, 0.1, 0.38), (0.067, 0.067, 0.45)]
    figure.add("chest", GOLD, tube(torn_edge, 0.012).paired())
    figure.add("chest", verdigris, loft((-0.03, 0.16, 0.128), (0.1, 0.15, 0.12), keel=0.02))
    wardrobe.pauldrons(figure, verdigris, GOLD, 1.3)
    for y, height in ((-0.07, 0.2), (0, 0.27), (0.07, 0.2)):
        horn = tube(
            [(0.07, y, 0.05), (0.15, y * 1.3, 0.13), (0.17, y * 1.5, height)], (0.03, 0.002)
        )
        figure.add_both("shoulder", BONE, horn)
    wardrobe.bracers(figure, verdigris, GOLD, 1.1)
    wardrobe.tassets(figure, verdigris, 1.1)
    wardrobe.greaves(figure, verdigris, GOLD, 1.2)
    figure.add_both(
        "thigh", IRON.shaded(0.6), loft((-0.42, 0.06, 0.065), (0, 0.09, 0.095), sides=10)
    )
    figure.add_both(
        "arm", IRON.shaded(0.6), loft((-0.26, 0.052, 0.052), (0, 0.065, 0.065), sides=10)
    )
    wardrobe.belt(figure, 0.18, 0.15)
    wardrobe.tabard(
        figure, 0.17, 0.11, 0.72, pall, trim=GOLD, pattern=border, tatters=0.2, clearance=0.02
    )
    wardrobe.cape(figure, 0.23, 1.3, pall, tatters=0.25)
    wardrobe.fur_collar(figure, 0.15, fur("57525c"))
    faces.hair(figure, Paint("a3aeab"), -0.04, bald=True)
    _crown(figure)
    weapons.sword(figure, 0.98, 0.066, replace(BLADE, colour="8b9ba3", mottle=0.2), GOLD)
    runes = [ball((0, 0, z), (0.028, 0.018, 0.04)) for z in np.linspace(0.18, 0.8, 11)]
    figure.add("held_r", GRAVE_LIGHT, *runes)
    figure.add("spell", GRAVE_LIGHT, ball((0, 0, 0), 0.035))

    guard = posed(
        gaits.GUARD,
        hips=(0, 0, -0.045),
        chest=(7, 0, 6),
        head=(-4, 0, 0),
        hand_l=(-0.3, 0.25, -0.76),
        hand_r=(0.25, 0.15, -0.78),
        held_r=(-5, -44, 0),
    )
    stalk = replace(gaits.LUMBER, stride=1.25, period=1.05, crouch=0.06, sway=0.035, track=0.11)
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(posed(guard, chest=(2, 0, 0), held_r=(5, -36, 0)), stalk, (0.25, 0.1)),
        "attack": replace(strikes.slash(guard), fps=8, streaks=(3,)).without(2),
        "slam": replace(strikes.smash(posed(guard, grip=(1, -0.1))), fps=5).without(4),
        "cast": strikes.summon(guard),
        "hit": replace(reactions.flinch(guard), fps=6).without(0),
        "death": reactions.fall_apart(guard, fps=6),
    }
    ghostly = (110, 255, 220)
    return Character(figure, build, clips, scale=1.75, edge=Edge(0.3, 1, ghostly), aura=ghostly)


def _crown(figure: Figure) -> None:
    figure.add("head", GOLD, loft((0.185, 0.094, 0.11, 0.005), (0.24, 0.102, 0.116, 0.005)))
    for index in range(8):
        top = 0.18 if index % 2 == 0 else 0.11
        point = plate([(-0.036, 0), (0, top), (0.036, 0)], 0.008, boss=0.008).turned(pitch=10)
        figure.add("head", GOLD, point.moved(y=0.105, z=0.23).turned(yaw=45 * index))
    figure.add("head", light("ff3040", 1), spike((0, 0.112, 0.22), (0, 0.135, 0.22), 0.022))
