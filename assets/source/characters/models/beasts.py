"""The rat and the boar."""

from dataclasses import replace

import numpy as np

from ..motion import quadruped
from ..motion.quadruped import PROWL, Quadruped
from ..rig.algebra import SIDES
from ..rig.clay import Clay
from ..rig.clips import Character, Clip, between, cycle, nudged, posed
from ..rig.figure import Figure
from ..rig.paint import BONE, SHADOW, Paint, fur, light, skin
from ..rig.shapes import ball, box, spike, tube


def _legs(clay: Clay, build: Quadruped, coat: Paint, paws: Paint, haunch: float) -> None:
    for pair, (upper, lower, pastern) in build.limbs():
        for _, suffix in SIDES:
            leg, top = pair + suffix, (0, 0, 0)
            clay.limb(leg, coat, top, (0, 0, -upper), (haunch, haunch * 0.85, 0.06), melt=0.03)
            clay.limb("low_" + leg, coat, top, (0, 0, -lower), (0.062, 0.04), melt=0.015)
            clay.limb("paw_" + leg, paws, top, (0, 0, -pastern), (0.038, 0.036), melt=0.01)
            clay.ball("paw_" + leg, paws, (0, 0.025, -pastern), (0.046, 0.065, 0.032), melt=0.015)


def rat() -> Character:
    """Humped and mangy, with pink ears and a long, bare tail."""
    coat, back, pink = fur("94765a"), fur("5e4a3c"), skin("eb9a94")
    build = Quadruped(legs=0.45, track=0.13, flank=0.19, neck=(0, 0.13, -0.02), head_size=1.5)
    figure = build.figure()
    clay = Clay(figure, grain=0.022, melt=0.08)
    clay.ball("chest", coat, (0, -0.02, 0), (0.16, 0.22, 0.15))
    clay.ball("rump", coat, (0, 0.13, 0.04), (0.21, 0.3, 0.21))
    clay.ball("rump", back, (0, 0.2, 0.13), (0.13, 0.32, 0.15))
    clay.limb("neck", coat, (0, 0, -0.02), (0, 0.12, -0.02), (0.13, 0.11))
    _legs(clay, build, coat, pink, 0.09)
    pelt = clay.fire()
    pelt.grow_fur(pelt.shape.points[:, 2] > 0.24, 520, (0, -0.12, -0.02), 0.028)
    tail = [(0, 0, 0), (0, -0.25, 0.05), (0.1, -0.5, 0.2), (-0.02, -0.7, 0.38), (-0.1, -0.8, 0.56)]
    figure.add("tail", pink, tube(tail, (0.055, 0.036, 0.026, 0.012)))

    clay = Clay(figure, grain=0.014, melt=0.03)
    clay.limb("head", coat.shaded(1.25), (0, 0.01, 0), (0, 0.22, -0.02), (0.088, 0.066, 0.024))
    clay.limb("jaw", coat.shaded(1.6), (0, 0, 0), (0, 0.13, -0.012), (0.04, 0.018), melt=0.01)
    clay.fire()
    ear = ball((0, 0, 0), (0.055, 0.016, 0.062)).turned(-15, 20, 25).moved(0.085, -0.01, 0.095)
    figure.add("head", pink, ear.paired(), ball((0, 0.245, -0.015), 0.022))
    figure.add("head", light("ff2a1a", 3), ball((0.052, 0.105, 0.038), 0.02).paired())
    figure.add("head", Paint("f2dc8a", glow=0.2), box((0, 0.215, -0.065), (0.034, 0.014, 0.06)))
    return Character(figure, build, quadruped.clips(build, frames=6), scale=0.57)


def boar() -> Character:
    """A russet wedge, all shoulders and tusks, under a black crest."""
    coat, crest, hoof = fur("a5532c"), fur("33282a"), Paint("2e2624")
    build = Quadruped(legs=0.76, track=0.15, flank=0.25, neck=(0, 0.17, -0.04), head_size=1.45)
    figure = build.figure()
    clay = Clay(figure, grain=0.02, melt=0.08)
    clay.ball("chest", coat, (0, -0.03, 0.05), (0.25, 0.3, 0.29))
    clay.ball("chest", crest, (0, -0.04, 0.24), (0.11, 0.28, 0.17))
    clay.limb("rump", coat, (0, 0.3, 0.02), (0, 0, 0), (0.22, 0.18))
    clay.limb("neck", coat, (0, 0, 0), (0, 0.14, -0.03), (0.21, 0.16))
    _legs(clay, build, coat.shaded(0.6), hoof, 0.115)
    pelt = clay.fire()
    pelt.grow_fur(pelt.shape.points[:, 2] > 0.33, 1300, (0, -0.085, -0.04), 0.019)
    for y in np.linspace(0.42, -0.3, 46):
        bone, along = ("chest", y - 0.24) if y > -0.05 else ("rump", y + 0.32)
        z = float(np.interp(y, (-0.3, -0.05, 0.2, 0.42), (0.16, 0.26, 0.38, 0.26)))
        x, height = figure.random.uniform(-0.05, 0.05), figure.random.uniform(0.4, 0.62) * z
        bristle = spike((x, along, z - 0.03), (x * 2, along - 0.08, z + height), 0.028)
        figure.add(bone, crest.shaded(figure.random.uniform(0.7, 2.2)), bristle)
    figure.add(
        "tail", crest, tube([(0, 0, 0), (0, -0.14, 0.03), (0, -0.3, 0)], (0.025, 0.015, 0.04, 0))
    )
    _boar_head(figure, coat, crest)
    clips = quadruped.clips(build) | {"attack": _gore(), "dash": _charge()}
    return Character(figure, build, clips, scale=1.08)


def _boar_head(figure: Figure, coat: Paint, dark: Paint) -> None:
    clay = Clay(figure, grain=0.013, melt=0.035)
    clay.ball("head", coat, (0, 0.01, 0.01), (0.12, 0.12, 0.12))
    clay.limb("head", dark.shaded(2.5), (0, 0.08, 0.01), (0, 0.24, -0.035), (0.078, 0.046))
    clay.limb("jaw", coat.shaded(0.7), (0, 0, -0.02), (0, 0.16, -0.035), (0.06, 0.03), melt=0.01)
    clay.fire()
    figure.add("head", skin("d98c80"), ball((0, 0.28, -0.035), (0.052, 0.018, 0.046), 0.3))
    figure.add("head", SHADOW, ball((0.02, 0.293, -0.032), 0.012).paired())
    figure.add("head", light("ffd030", 3), ball((0.072, 0.105, 0.056), 0.016).paired())
    ear = tube([(0.08, -0.02, 0.08), (0.14, -0.04, 0.15), (0.17, -0.08, 0.2)], (0.03, 0.042, 0.003))
    figure.add("head", dark.shaded(1.6), ear.paired())
    tusk = [(0.04, 0.19, -0.06), (0.115, 0.25, -0.035), (0.145, 0.3, 0.05), (0.12, 0.29, 0.15)]
    figure.add("head", replace(BONE, glow=0.25), tube(tusk, (0.027, 0.024, 0.003)).paired())


def _gore() -> Clip:
    """Backs away with its snout on the ground, then hooks upwards."""
    lowered = posed(PROWL, chest=(-0.16, -0.15, 14), rump=(-0.13, -0.03, 6), head=(22, 36, -18, 4))
    driving = posed(
        lowered, chest=(0.18, -0.14, 10), rump=(0.18, -0.04, 4), fore_l=(0.34, 0.1, -20)
    )
    tossed = posed(
        PROWL,
        chest=(0.34, 0.17, -22),
        rump=(0.3, -0.04, -16),
        head=(-16, -44, 22, 30),
        tail=(30, 0),
        fore_l=(0.5, 0.3, 20),
        fore_r=(0.4, 0.24, 40),
        hind_l=(-0.06, 0, 40),
    )
    held = nudged(tossed, chest=(0, -0.05, 4), head=(0, -6, 8, 0))
    poses = [
        between(PROWL, lowered, 0.6),
        lowered,
        driving,
        tossed,
        held,
        between(held, PROWL, 0.6),
    ]
    return Clip(poses, fps=12, strike=3)


def _charge() -> Clip:
    """Paws the ground twice, then runs with its head down."""
    braced = posed(
        PROWL, chest=(-0.1, -0.13, 12), rump=(-0.08, 0, 6), head=(20, 26, 0, 8), tail=(55, 0)
    )
    lifted = posed(braced, fore_r=(0.2, 0.2, 10), head=(14, 16, 8, 20))
    scraped = posed(braced, fore_r=(-0.36, 0.07, 70))
    running = [posed(quadruped.gallop(t), head=(20, 24, 0, 6), tail=(40, 0)) for t in cycle(4)]
    return Clip([lifted, scraped, lifted, scraped, *running, *running], fps=12, strike=4)
