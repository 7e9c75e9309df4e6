"""The ogre."""

from dataclasses import replace

from ..motion import gaits, reactions, strikes
from ..motion.biped import SHIN, THIGH, Biped
from ..rig.algebra import SIDES
from ..rig.clay import Clay
from ..rig.clips import Character, Edge, posed
from ..rig.figure import Figure
from ..rig.paint import BONE, DARK_LEATHER, IRON, LEATHER, RUST, SHADOW, STEEL, Paint, fur, light
from ..rig.shapes import ball, band, loft, spike, tube
from . import wardrobe, weapons

HIDE = Paint("9e8a5a", roughness=0.55, mottle=0.1)
BELLY = Paint("c4a677", roughness=0.55, mottle=0.07)
BACK = Paint("8a7248", roughness=0.6, mottle=0.2)


def ogre() -> Character:
    """Hunched and pot-bellied, on short legs, with tusks and a spiked club."""
    build = Biped(
        0.31, 0.14, legs=0.76, upper_arm=0.35, forearm=0.37, neck=(0, 0.13, 0.43), head_size=1.2
    )
    figure = build.figure()
    _flesh(figure, build)
    _head(figure)
    _gear(figure)
    weapons.club(figure)
    stance = posed(
        gaits.GUARD,
        hips=(0, 0, -0.08),
        pelvis=(2, 0, 8),
        chest=(12, 0, 4),
        head=(-8, 0, 0),
        foot_l=(-0.19, 0.14, 0, 0, -20),
        foot_r=(0.2, -0.12, 0, 0, 28),
        hand_l=(-0.27, 0.2, -0.84),
        hand_r=(0.24, 0.3, -0.62),
        held_r=(8, 48, 0),
    )
    lumber = replace(gaits.LUMBER, period=0.8)
    walk = gaits.travel(posed(stance, chest=(8, 0, 0)), lumber, swing=(0.3, 0.16))
    clips = {
        "idle": gaits.idle(stance),
        "walk": replace(walk, stride=lumber.stride * build.legs),
        "attack": replace(strikes.smash(stance), fps=8),
        "hit": reactions.flinch(stance),
        "death": replace(reactions.fall_back(stance), fps=8),
    }
    return Character(figure, build, clips, scale=1.44, edge=Edge(0.4, 0.8, (240, 220, 185)))


def _flesh(figure: Figure, build: Biped) -> None:
    clay = Clay(figure, grain=0.018, melt=0.045)
    clay.ball("chest", HIDE, (0, 0, 0.28), (0.26, 0.18, 0.2))
    clay.ball("chest", BACK, (0, -0.07, 0.39), (0.2, 0.15, 0.16))
    clay.ball("chest", BELLY, (0, 0.115, 0.05), (0.22, 0.19, 0.185), melt=0.025)
    clay.ball("chest", HIDE, (0, 0, 0.06), (0.22, 0.17, 0.18))
    clay.ball("hips", HIDE, (0, -0.02, -0.02), (0.21, 0.16, 0.13))
    clay.limb("chest", HIDE, (0, 0, 0.42), (0, 0.1, 0.48), (0.11, 0.085))
    clay.ball("chest", HIDE.shaded(0.4), (0, 0.3, 0.02), (0.018, 0.02, 0.018), melt=-0.012)
    for side, suffix in SIDES:
        arm, forearm, foot = "arm" + suffix, "forearm" + suffix, "foot" + suffix
        clay.ball("chest", BELLY, (side * 0.115, 0.13, 0.29), (0.12, 0.075, 0.085), melt=0.015)
        clay.ball("chest", BACK, (side * 0.13, -0.12, 0.27), (0.11, 0.08, 0.14), melt=0.02)
        clay.limb("chest", BACK, (0, -0.03, 0.46), (side * 0.27, -0.01, 0.39), (0.1, 0.085))
        clay.ball(arm, BACK, (side * 0.01, 0, -0.02), (0.108, 0.118, 0.135))
        clay.limb(arm, HIDE, (0, 0, -0.05), (0, 0, -0.35), (0.08, 0.085, 0.066), melt=0.015)
        clay.ball(arm, HIDE, (0, 0.045, -0.2), (0.07, 0.072, 0.1), melt=0.012)
        clay.limb(forearm, HIDE, (0, 0, 0), (0, 0, -0.3), (0.07, 0.094, 0.075, 0.056), melt=0.02)
        clay.ball(forearm, HIDE, (0, 0, -0.36), (0.062, 0.085, 0.075), melt=0.02)
        for y in (-0.055, -0.018, 0.018, 0.055):
            clay.ball(forearm, BELLY, (side * 0.02, y, -0.42), (0.04, 0.022, 0.03), melt=0.006)
        knee, ankle = (0, 0, -THIGH * build.legs), (0, 0, -SHIN * build.legs)
        clay.limb("thigh" + suffix, HIDE, (0, 0, 0), knee, (0.12, 0.122, 0.088), melt=0.02)
        clay.limb("shin" + suffix, HIDE, (0, 0, 0), ankle, (0.085, 0.096, 0.07, 0.066), melt=0.02)
        clay.ball(foot, HIDE, (0, 0.045, -0.045), (0.085, 0.135, 0.048))
        for x in (-0.055, 0, 0.055):
            clay.ball(foot, BELLY, (x, 0.165, -0.06), (0.028, 0.04, 0.03), melt=0.008)
    hide = clay.fire()
    x, y, z = hide.shape.points.T
    hide.grow_fur((abs(x) < 0.17) & (y < -0.05) & (z > 1.1), 130, (0, -0.03, -0.05), 0.008, 0.25)


def _head(figure: Figure) -> None:
    clay = Clay(figure, grain=0.01, melt=0.025)
    clay.ball("head", HIDE, (0, 0.01, 0.14), (0.083, 0.095, 0.088))
    clay.ball("head", HIDE, (0, 0.05, 0.04), (0.1, 0.095, 0.06))
    clay.ball("head", HIDE.shaded(0.85), (0, 0.118, 0.108), (0.032, 0.026, 0.022), melt=0.01)
    for side, _ in SIDES:
        brow = (side * 0.012, 0.098, 0.152), (side * 0.066, 0.078, 0.172)
        clay.limb("head", BACK, *brow, (0.018, 0.016), melt=0.01)
        clay.ball("head", SHADOW, (side * 0.042, 0.1, 0.132), (0.023, 0.016, 0.012), melt=-0.006)
        clay.limb("head", HIDE, (side * 0.085, 0, 0.12), (side * 0.15, -0.03, 0.16), (0.028, 0.008))
    clay.ball("head", Paint("3a1210"), (0, 0.135, 0.062), (0.066, 0.04, 0.013), melt=-0.006)
    clay.fire()
    figure.add("head", light("ffcc30"), ball((0.042, 0.091, 0.131), (0.013, 0.008, 0.008)).paired())
    tusk = tube([(0.052, 0.122, 0.04), (0.068, 0.145, 0.08), (0.072, 0.14, 0.13)], (0.017, 0.003))
    figure.add("head", BONE.shaded(1.3), tusk.paired())
    knot = [(0, 0, 0.21), (0, -0.02, 0.29), (0, -0.1, 0.29), (0, -0.14, 0.2)]
    figure.add("head", fur("35261e"), tube(knot, (0.034, 0.02, 0.036, 0.03, 0.004)))


def _gear(figure: Figure) -> None:
    pelt = fur("64382a")
    wardrobe.skirt(figure, (0.235, 0.2), 0.42, 0.05, pelt, tatters=0.35)
    figure.add("hips", DARK_LEATHER, loft((-0.02, 0.255, 0.25, 0.035), (0.07, 0.255, 0.26, 0.04)))
    figure.add("hips", BONE, ball((0, 0.295, 0.015), (0.055, 0.035, 0.06)))
    figure.add("hips", SHADOW, ball((0.023, 0.324, 0.025), 0.014).paired())
    strap = band((0, 0.33, 0.235, 0.015), 0.022).turned(roll=42).moved(z=0.27)
    figure.add("chest", LEATHER.shaded(0.7), strap)
    rim = (0, 0.155, 0.165)
    dome = loft(rim, (0.08, 0.125, 0.135), (0.135, 0, 0)).turned(roll=-24).moved(x=-0.02, z=0.015)
    figure.add("shoulder_l", IRON, dome)
    figure.add("shoulder_l", RUST, band(rim, 0.016).turned(roll=-24).moved(x=-0.02, z=0.015))
    for y in (-0.08, 0, 0.08):
        figure.add("shoulder_l", STEEL, spike((-0.08, y, 0.09), (-0.16, y * 1.6, 0.24), 0.028))
    figure.add_both("forearm", DARK_LEATHER, loft((-0.3, 0.07, 0.07), (-0.18, 0.092, 0.092)))
    figure.add_both("forearm", IRON, band((-0.24, 0.082, 0.082), 0.012))
    figure.add_both("shin", pelt, loft((-0.29, 0.082, 0.082), (-0.17, 0.095, 0.095), folds=0.008))
