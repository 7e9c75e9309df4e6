"""The wolf, with a skeleton and animations of its own.

| Control | Values |
| --- | --- |
| `chest`, `rump` | offset forward and up, and pitch |
| `head` | pitch of the neck, pitch and yaw of the head, and the gape of the jaw |
| `tail` | pitch and yaw |
| `fore_l`, `fore_r`, `hind_l`, `hind_r` | the paw: offset forward, lift and pitch |
| `tumble` | roll and rise of the whole animal |
"""

import numpy as np

from ..motion.gaits import footfall
from ..rig.algebra import FRONT, SIDES, Bones, child, frame, overturned, place, reach, turn, vector
from ..rig.clay import Clay
from ..rig.clips import Character, Clip, Pose, between, cycle, nudged, posed, wave
from ..rig.figure import Figure
from ..rig.paint import BONE, SHADOW, Paint, fur, light
from ..rig.shapes import ball, plate, spike

COAT, SADDLE, PALE = fur("958d84"), fur("4e4c55"), fur("d2cabb")
STRIDE = 2.1

#: For each pair of legs: what carries it, where it stands, the lengths of its three bones, and
#: which way its middle joint points.
LEGS = {
    "fore": ("chest", 0.3, (0.25, 0.23, 0.12), -1),
    "hind": ("rump", -0.42, (0.26, 0.24, 0.19), 1),
}

REST: Pose = {
    "chest": (0, 0, 0),
    "rump": (0, 0, 0),
    "head": (0, 0, 0, 25),
    "tail": (0, 0),
    "tumble": (0, 0),
} | {pair + suffix: (0, 0, 0) for pair in LEGS for _, suffix in SIDES}
PROWL = posed(
    REST,
    chest=(0, -0.03, 4),
    head=(12, 4, 0, 10),
    tail=(-35, 0),
    fore_l=(0.07, 0, 0),
    fore_r=(-0.04, 0, 0),
    hind_l=(-0.1, 0, 0),
    hind_r=(0.06, 0, 0),
)


def _skeleton(pose: Pose) -> Bones:
    bones = {}
    for name, y, z in (("chest", 0.24, 0.66), ("rump", -0.32, 0.67)):
        forward, up, pitch = pose[name]
        bones[name] = frame((0, y + forward, z + up), turn(pitch))
    neck_pitch, pitch, yaw, gape = pose["head"]
    bones["neck"] = child(bones["chest"], (0, 0.1, 0.04), neck_pitch, 0, yaw / 2)
    bones["head"] = frame(place(bones["neck"], (0, 0.24, 0.1)), turn(pitch, 0, yaw) * 1.25)
    bones["jaw"] = child(bones["head"], (0, 0.05, -0.05), gape)
    pitch, yaw = pose["tail"]
    bones["tail"] = child(bones["rump"], (0, -0.12, 0.04), pitch, 0, yaw)
    for pair, (carrier, stand, (upper, lower, pastern), bend) in LEGS.items():
        for side, suffix in SIDES:
            leg = pair + suffix
            forward, lift, pitch = pose[leg]
            root = place(bones[carrier], (side * 0.1, 0.02, -0.05))
            paw = turn(pitch)
            target = vector((side * 0.11, stand + forward, lift + 0.03)) + paw[:, 2] * pastern
            bones[leg], bones["low_" + leg], end = reach(root, target, (upper, lower), FRONT * bend)
            bones["paw_" + leg] = frame(end, paw)
    return overturned(bones, 0.62, *pose["tumble"])


def _model() -> Figure:
    figure = Figure(_skeleton(REST))
    clay = Clay(figure, grain=0.017, melt=0.06)
    clay.ball("chest", COAT, (0, 0, -0.02), (0.145, 0.24, 0.18))
    clay.ball("chest", SADDLE, (0, -0.03, 0.08), (0.115, 0.25, 0.115))
    clay.ball("chest", PALE, (0, 0.14, -0.07), (0.1, 0.12, 0.13))
    clay.limb("rump", COAT, (0, 0.3, -0.01), (0, 0, 0), (0.115, 0.098, 0.115))
    clay.limb("rump", SADDLE, (0, 0.32, 0.06), (0, 0, 0.05), (0.08, 0.075), melt=0.02)
    clay.limb("neck", COAT, (0, 0, 0), (0, 0.2, 0.08), (0.145, 0.105))
    clay.ball("neck", PALE, (0, 0.15, -0.03), (0.095, 0.1, 0.1))
    clay.limb("tail", SADDLE, (0, 0, 0), (0, -0.4, 0), (0.03, 0.052, 0.058, 0.025), melt=0.02)
    for pair, (_, _, (upper, lower, pastern), _) in LEGS.items():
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


def _gallop(phase: float) -> Pose:
    stretch = wave(phase - 0.42)
    fore_up, hind_up = wave(phase - 0.25), wave(phase - 0.62)
    pose = posed(
        REST,
        chest=(0.035 * stretch, 0.045 * fore_up - 0.085, -7 * wave(phase - 0.15)),
        rump=(-0.055 * stretch, 0.045 * hind_up - 0.085, 12 * wave(phase - 0.5) - 4),
        head=(16 + 6 * fore_up, 6, 0, 20),
        tail=(-6 - 16 * wave(phase - 0.7), 0),
    )
    for leg, lands in (("hind_l", 0), ("hind_r", 0.09), ("fore_l", 0.5), ("fore_r", 0.6)):
        forward, swing = footfall(phase - lands, STRIDE, contact=0.26)
        lift = np.sin(np.pi * swing)
        pose = posed(pose, **{leg: (forward, 0.17 * lift, -95 * forward + 40 * lift)})
    return pose


def _bite() -> Clip:
    crouch = posed(
        PROWL, chest=(-0.13, -0.16, 10), rump=(-0.1, -0.09, 4), head=(12, -6, 0, 22), tail=(5, 0)
    )
    leap = posed(
        PROWL,
        chest=(0.14, 0.13, -20),
        rump=(0.17, -0.02, -16),
        head=(14, -18, 0, 52),
        tail=(8, 0),
        fore_l=(0.5, 0.36, -40),
        fore_r=(0.42, 0.3, -10),
        hind_l=(-0.1, 0, 35),
    )
    snap = posed(
        leap,
        chest=(0.3, 0.02, 2),
        rump=(0.27, 0.02, -4),
        head=(14, 12, 0, 2),
        fore_l=(0.55, 0.1, -45),
        fore_r=(0.46, 0.02, -25),
        hind_l=(-0.04, 0.04, 50),
    )
    tear = posed(
        between(snap, PROWL, 0.25), head=(24, 18, 32, 4), fore_l=(0.44, 0, 0), fore_r=(0.36, 0, 0)
    )
    poses = [between(PROWL, crouch, 0.6), crouch, leap, snap, tear, between(tear, PROWL, 0.6)]
    return Clip(poses, fps=13, strike=3)


def wolf() -> Character:
    """Lean and grey, with a dark saddle and a heavy ruff."""
    panting = [
        nudged(
            PROWL,
            chest=(0, 0.008 * wave(t), 0),
            head=(2 * wave(t - 0.2), 0, 0, 6 * wave(t)),
            tail=(0, 12 * wave(t - 0.25)),
        )
        for t in cycle(4)
    ]
    yelp = posed(
        PROWL,
        chest=(-0.11, 0.02, -10),
        rump=(-0.07, -0.08, -8),
        head=(-18, -30, -24, 36),
        tail=(-65, 0),
    )
    lying = posed(
        PROWL,
        head=(22, 20, 4, 22),
        tail=(-25, 15),
        fore_l=(0.2, 0.1, 30),
        fore_r=(0, 0.08, 50),
        hind_l=(-0.2, 0.08, 40),
        tumble=(80, -0.49),
    )
    falling = [posed(between(yelp, lying, t), tumble=(80 * t, -0.49 * t**1.6)) for t in (0.25, 0.6)]
    kick = nudged(lying, tumble=(30, 0.01), head=(0, 0, -20, 8))
    clips = {
        "idle": Clip(panting, fps=6, loop=True),
        "walk": Clip([_gallop(phase) for phase in cycle(8)], fps=16, loop=True, stride=STRIDE),
        "attack": _bite(),
        "hit": Clip([yelp, between(yelp, PROWL, 0.55)], fps=9),
        "death": Clip([yelp, *falling, kick, between(kick, lying, 0.7), lying], fps=11),
    }
    return Character(_model(), _skeleton, clips, scale=0.92)
