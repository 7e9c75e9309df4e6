"""Standing, walking and running."""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from ..rig.algebra import SIDES
from ..rig.clips import Clip, Pose, cycle, nudged, posed, wave
from .biped import REST

#: At ease, with the weight on the right leg.
STANDING = posed(
    REST,
    hips=(0.015, 0, -0.012),
    pelvis=(0, -2, 4),
    chest=(1, 2, -2),
    foot_l=(-0.13, 0.06, 0, 0, -16),
    foot_r=(0.11, -0.03, 0, 0, 12),
    hand_l=(-0.14, 0.12, -0.92),
    hand_r=(0.14, 0.12, -0.92),
    bow=(0, 0),
    spell=(0,),
)

#: Ready to fight: left foot forward and knees bent.
GUARD = posed(
    STANDING,
    hips=(0, 0, -0.065),
    pelvis=(3, 0, 20),
    chest=(6, 0, 12),
    head=(0, 0, 0),
    foot_l=(-0.17, 0.19, 0, 0, -8),
    foot_r=(0.2, -0.17, 0, 0, 38),
)


@dataclass(frozen=True)
class Gait:
    #: Metres and seconds for two steps.
    stride: float
    period: float
    #: The share of the cycle that each foot is on the ground.
    contact: float
    #: How high a foot is lifted, and how far it points down as it leaves the ground.
    lift: float
    push: float
    #: How far the hips sink on average, and how far when the weight is over a foot.
    crouch: float
    dip: float
    lean: float
    twist: float
    sway: float
    track: float = 0.09


RUN = Gait(2.6, 0.65, 0.3, 0.33, 62, 0.06, 0.04, lean=16, twist=15, sway=0.015, track=0.075)
WALK = Gait(1.2, 0.96, 0.58, 0.07, 38, 0.04, -0.02, lean=3, twist=6, sway=0.022)
MARCH = Gait(1.7, 0.75, 0.45, 0.17, 45, 0.075, 0.015, lean=10, twist=11, sway=0.03)
LUMBER = Gait(1.6, 0.95, 0.52, 0.15, 30, 0.1, -0.025, lean=6, twist=12, sway=0.07, track=0.15)


def footfall(phase: float, stride: float, contact: float) -> tuple[float, float]:
    """How far forward a foot is, and how far through its swing (0 on the ground).

    On the ground it moves back by exactly `stride` a cycle, so that it does not slide.
    """
    phase %= 1
    half = stride * contact / 2
    if phase <= contact:
        return half - stride * phase, 0
    swing = (phase - contact) / (1 - contact)
    slope = -0.6 * stride * (1 - contact)
    return float(CubicHermiteSpline([0, 1], [-half, half], [slope, slope])(swing)), swing


def idle(stance: Pose, frames: int = 4) -> Clip:
    """Breathing: the chest rises, and the head and hands follow a little late."""
    poses = []
    for phase in cycle(frames):
        breath, late = wave(phase), wave(phase - 0.15)
        poses.append(
            nudged(
                stance,
                hips=(0.004 * late, 0, 0.008 * breath - 0.004),
                chest=(-1.6 * breath, 0, 0),
                head=(-1.5 * late, 0, 0),
                hand_l=(-0.012 * late, 0, 0.012 * late),
                hand_r=(0.012 * late, 0, 0.012 * late),
                held_r=(0, 1.5 * late, 0),
            )
        )
    return Clip(poses, fps=frames / 1.2, loop=True)


def travel(carry: Pose, gait: Gait, swing: tuple[float, float], frames: int = 8) -> Clip:
    """A walk or a run. `carry` sets the arms, and `swing` how far each hand swings from there."""
    poses = [_step(carry, gait, swing, phase) for phase in cycle(frames)]
    return Clip(poses, fps=frames / gait.period, loop=True, stride=gait.stride)


def _step(carry: Pose, gait: Gait, swing: tuple[float, float], phase: float) -> Pose:
    # The left foot lands at phase 0. Shoulders and arms turn against the hips.
    left_ahead = wave(phase + 0.08)
    on_left = wave(phase - gait.contact / 2)
    loaded = wave(2 * phase - gait.contact)
    pose = posed(
        carry,
        hips=(-gait.sway * on_left, gait.lean * 0.004, -gait.crouch - gait.dip * loaded),
        pelvis=(gait.lean * 0.6, 3 * on_left, gait.twist * 0.7 * left_ahead),
        chest=(
            carry["chest"][0] + gait.lean + 1.5 * loaded,
            -gait.sway * 70 * on_left,
            -gait.twist * left_ahead,
        ),
        head=(carry["head"][0] + gait.lean * 0.25, 0, -2 * left_ahead),
    )
    for (side, suffix), reach, start in zip(SIDES, swing, (0, 0.5), strict=True):
        forward, through = footfall(phase - start, gait.stride, gait.contact)
        lift = gait.lift * np.sin(np.pi * through**0.8)
        rolls = [0, gait.contact * 0.3, gait.contact * 0.6, gait.contact + 0.1, 0.88, 1]
        pitch = float(np.interp((phase - start) % 1, rolls, [-14, 0, 0, gait.push, 0, -14]))
        pose = posed(pose, **{"foot" + suffix: (side * gait.track, forward, lift, pitch, side * 6)})
        ahead = side * left_ahead * reach
        hand = (-side * 0.2 * ahead, ahead, 0.3 * ahead * reach + 0.6 * ahead**2)
        pose = nudged(pose, **{"hand" + suffix: hand, "held" + suffix: (0, 35 * ahead, 0)})
    return pose
