"""The skeleton of beasts, and their animations. Poses are a wolf's, and shrink with the legs.

| Control | Values |
| --- | --- |
| `chest`, `rump` | offset forward and up, and pitch |
| `head` | pitch of the neck, pitch and yaw of the head, and the gape of the jaw |
| `tail` | pitch and yaw |
| `fore_l`, `fore_r`, `hind_l`, `hind_r` | the paw: offset forward, lift and pitch |
| `tumble` | roll and rise of the whole animal |
"""

from dataclasses import dataclass

import numpy as np

from ..rig.algebra import (
    FRONT,
    SIDES,
    Array,
    Bones,
    child,
    frame,
    overturned,
    place,
    reach,
    turn,
    vector,
)
from ..rig.clips import Clip, Pose, between, cycle, nudged, posed, wave
from ..rig.figure import Figure
from .gaits import footfall

STRIDE = 2.1
#: How far a wolf's spine drops when it rolls onto its side.
FALL = 0.49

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


@dataclass(frozen=True)
class Quadruped:
    """Proportions, before the beast is scaled. Called with a pose, it places the bones."""

    #: The length of the legs, relative to a wolf's.
    legs: float = 1
    #: Half the distance between a pair of legs, and half the width of the body.
    track: float = 0.1
    flank: float = 0.13
    #: Where the head sits on the neck.
    neck: tuple[float, float, float] = (0, 0.24, 0.1)
    head_size: float = 1.25

    def figure(self) -> Figure:
        return Figure(self(REST))

    def limbs(self) -> list[tuple[str, Array]]:
        """Each pair of legs, with the lengths of its three bones."""
        return [(pair, vector(leg[2]) * self.legs) for pair, leg in LEGS.items()]

    def __call__(self, pose: Pose) -> Bones:
        bones = {}
        spine = 0.61 * self.legs + 0.05
        for name, y, z in (("chest", 0.24, spine), ("rump", -0.32, spine + 0.01)):
            forward, up, pitch = pose[name]
            bones[name] = frame((0, y + forward * self.legs, z + up * self.legs), turn(pitch))
        neck_pitch, pitch, yaw, gape = pose["head"]
        bones["neck"] = child(bones["chest"], (0, 0.1, 0.04), neck_pitch, 0, yaw / 2)
        bones["head"] = frame(place(bones["neck"], self.neck), turn(pitch, 0, yaw) * self.head_size)
        bones["jaw"] = child(bones["head"], (0, 0.05, -0.05), gape)
        pitch, yaw = pose["tail"]
        bones["tail"] = child(bones["rump"], (0, -0.12, 0.04), pitch, 0, yaw)
        for pair, (upper, lower, pastern) in self.limbs():
            carrier, stand, _, bend = LEGS[pair]
            for side, suffix in SIDES:
                leg = pair + suffix
                forward, lift, pitch = vector(pose[leg]) * (self.legs, self.legs, 1)
                root = place(bones[carrier], (side * self.track, 0.02, -0.05))
                paw = turn(pitch)
                sole = vector((side * (self.track + 0.01), stand + forward, lift + 0.03))
                bones[leg], bones["low_" + leg], end = reach(
                    root, sole + paw[:, 2] * pastern, (upper, lower), FRONT * bend
                )
                bones["paw_" + leg] = frame(end, paw)
        roll, rise = pose["tumble"]
        pivot = spine - 0.04
        return overturned(bones, pivot, roll, rise * (pivot - self.flank) / FALL)


def gallop(phase: float) -> Pose:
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


def clips(build: Quadruped, frames: int = 8) -> dict[str, Clip]:
    """What every beast does, with a gallop of so many frames."""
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
        tumble=(80, -FALL),
    )
    falling = [posed(between(yelp, lying, t), tumble=(80 * t, -FALL * t**1.6)) for t in (0.25, 0.6)]
    kick = nudged(lying, tumble=(30, 0.01), head=(0, 0, -20, 8))
    running = [gallop(phase) for phase in cycle(frames)]
    return {
        "idle": Clip(panting, fps=6, loop=True),
        "walk": Clip(running, fps=2 * frames, loop=True, stride=STRIDE * build.legs),
        "attack": _bite(),
        "hit": Clip([yelp, between(yelp, PROWL, 0.55)], fps=9),
        "death": Clip([yelp, *falling, kick, between(kick, lying, 0.7), lying], fps=11),
    }
