"""The wolf."""

from ..motion import quadruped
from ..motion.quadruped import Quadruped
from ..rig.algebra import SIDES
from ..rig.clay import Clay
from ..rig.clips import Character
from ..rig.figure import Figure
from ..rig.paint import BONE, SHADOW, Paint, fur, light
from ..rig.shapes import ball, plate, spike

COAT, SADDLE, PALE = fur("958d84"), fur("4e4c55"), fur("d2cabb")


def wolf() -> Character:
    """Lean and grey, with a dark saddle and a heavy ruff."""
    build = Quadruped()
    return Character(_model(build), build, quadruped.clips(build), scale=0.92)


def _model(build: Quadruped) -> Figure:
    figure = build.figure()
    clay = Clay(figure, grain=0.017, melt=0.06)
    clay.ball("chest", COAT, (0, 0, -0.02), (0.145, 0.24, 0.18))
    clay.ball("chest", SADDLE, (0, -0.03, 0.08), (0.115, 0.25, 0.115))
    clay.ball("chest", PALE, (0, 0.14, -0.07), (0.1, 0.12, 0.13))
    clay.limb("rump", COAT, (0, 0.3, -0.01), (0, 0, 0), (0.115, 0.098, 0.115))
    clay.limb("rump", SADDLE, (0, 0.32, 0.06), (0, 0, 0.05), (0.08, 0.075), melt=0.02)
    clay.limb("neck", COAT, (0, 0, 0), (0, 0.2, 0.08), (0.145, 0.105))
    clay.ball("neck", PALE, (0, 0.15, -0.03), (0.095, 0.1, 0.1))
    clay.limb("tail", SADDLE, (0, 0, 0), (0, -0.4, 0), (0.03, 0.052, 0.058, 0.025), melt=0.02)
    for pair, (upper, lower, pastern) in build.limbs():
        haunch = 0.1 if pair == "hind" else 0.078
        for _, suffix in SIDES:
            leg, top = pair + suffix, (0, 0, 0)
            clay.limb(leg, COAT, top, (0, 0, -upper), (haunch, haunch * 0.85, 0.048), melt=0.025)
            clay.limb("low_" + leg, COAT, top, (0, 0, -lower), (0.05, 0.034), melt=0.015)
            clay.limb("paw_" + leg, PALE, top, (0, 0, -pastern), (0.03, 0.028), melt=0.01)
            clay.ball("paw_" + leg, PALE, (0, 0.025, -pastern), (0.04, 0.058, 0.03), melt=0.015)
    coat = clay.fire()
    _, y, z = coat.shape.points.T
    coat.grow_fur(z > 0.46, 900, (0, -0.08, -0.03), 0.017)
    coat.grow_fur((y > 0.15) & (z > 0.48), 380, (0, -0.11, -0.04), 0.026)
    coat.grow_fur(y < -0.52, 140, (0, -0.12, 0), 0.018)
    _head(figure)
    return figure


def _head(figure: Figure) -> None:
    clay = Clay(figure, grain=0.012, melt=0.03)
    clay.ball("head", COAT, (0, 0.02, 0.01), (0.088, 0.105, 0.08))
    clay.limb("head", COAT, (0, 0.08, 0), (0, 0.235, -0.018), (0.05, 0.03))
    clay.limb("head", SADDLE, (0, 0.02, 0.065), (0, 0.2, 0.005), (0.03, 0.016), melt=0.012)
    clay.limb("jaw", PALE, (0, 0, 0), (0, 0.17, -0.012), (0.038, 0.02), melt=0.01)
    for side, _ in SIDES:
        clay.limb(
            "head", PALE, (side * 0.05, 0.06, -0.03), (side * 0.115, -0.05, -0.04), (0.04, 0.015)
        )
    clay.fire()
    ear = plate([(-0.04, 0), (0.012, 0.115), (0.04, 0)], 0.01, boss=0.016)
    figure.add("head", SADDLE, ear.turned(-14, 14, 25).moved(0.055, -0.02, 0.055).paired())
    figure.add("head", SHADOW, ball((0, 0.258, -0.008), 0.022))
    figure.add("head", SHADOW, ball((0.047, 0.09, 0.04), (0.022, 0.028, 0.016)).paired())
    figure.add(
        "head", light("ff8c14", 2.5), ball((0.053, 0.098, 0.044), (0.015, 0.018, 0.012)).paired()
    )
    figure.add("jaw", Paint("a82a30"), ball((0, 0.09, 0.016), (0.028, 0.08, 0.014)))
    for y, size in ((0.225, 0.05), (0.18, 0.03), (0.14, 0.03)):
        figure.add(
            "head", BONE, spike((0.026, y, -0.035), (0.028, y, -0.04 - size), 0.011).paired()
        )
    figure.add("jaw", BONE, spike((0.016, 0.165, 0), (0.018, 0.17, 0.04), 0.009).paired())
