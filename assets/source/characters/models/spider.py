"""The spider, with a skeleton and animations of its own.

| Control | Values |
| --- | --- |
| `body` | offset forward and up, and pitch |
| `abdomen` | pitch and yaw |
| `gait` | the phase of the walk, and how much of it shows |
| `forelegs` | offset forward and up of the first pair of feet |
| `curl` | how far the legs are drawn in |
| `tumble` | roll and rise of the whole animal |
"""

import numpy as np

from ..motion.gaits import footfall
from ..rig.algebra import SIDES, UP, Bones, child, frame, overturned, place, reach, turn, vector
from ..rig.clips import Character, Clip, Pose, between, cycle, posed, wave
from ..rig.figure import Figure
from ..rig.paint import BONE, Paint, light
from ..rig.shapes import ball, tube

SHELL = Paint("5e4566", roughness=0.3)
LEG = Paint("a08270", roughness=0.4)
MARKING = Paint("f0782a", roughness=0.4, glow=0.25)
#: The bearing of each leg on the right side, and how far out its foot stands.
LEGS = ((26, 0.42), (64, 0.37), (108, 0.36), (148, 0.42))
THIGH, SHANK = 0.23, 0.32
HEIGHT, STRIDE = 0.16, 0.55

REST: Pose = {
    "body": (0, 0, 0),
    "abdomen": (14, 0),
    "gait": (0, 0),
    "forelegs": (0, 0),
    "curl": (0,),
    "tumble": (0, 0),
}


def skeleton(pose: Pose) -> Bones:
    forward, up, pitch = pose["body"]
    body = frame((0, 0.04 + forward, HEIGHT + up), turn(pitch))
    pitch, yaw = pose["abdomen"]
    bones = {"body": body, "abdomen": child(body, (0, -0.07, 0.01), pitch, 0, yaw)}
    phase, walking = pose["gait"]
    for side, suffix in SIDES:
        for index, (bearing, spread) in enumerate(LEGS):
            outward = turn(yaw=side * bearing)[:, 1]
            # Neighbouring legs step in turn, so that four feet are always down.
            step, swing = footfall(phase + index / 2 + side / 4, STRIDE, contact=0.5)
            foot = outward * spread + walking * vector((0, step, 0.09 * np.sin(np.pi * swing)))
            if index == 0:
                foot += vector((0, *pose["forelegs"]))
            foot += (outward * 0.07 - UP * 0.04 - foot) * pose["curl"][0]
            leg = f"{index}{suffix}"
            root, pole = place(body, outward * 0.06), UP + outward * 0.6
            bones["thigh" + leg], bones["shank" + leg], _ = reach(root, foot, (THIGH, SHANK), pole)
    return overturned(bones, HEIGHT, *pose["tumble"])


def _model() -> Figure:
    figure = Figure(skeleton(REST))
    figure.add("body", SHELL, ball((0, 0, 0), (0.088, 0.11, 0.06)), ball((0, 0.09, 0.015), 0.056))
    eyes = ball((0.024, 0.135, 0.04), 0.016) + ball((0.046, 0.11, 0.05), 0.011)
    figure.add("body", light("ff3020", 3), eyes.paired())
    fang = tube([(0.03, 0.13, 0), (0.04, 0.185, -0.02), (0.015, 0.195, -0.08)], (0.02, 0.003))
    figure.add("body", BONE, fang.paired())
    figure.add("abdomen", SHELL, ball((0, -0.14, 0.02), (0.125, 0.165, 0.115)))
    for y, z, width in (
        (-0.06, 0.118, 0.055),
        (-0.13, 0.132, 0.085),
        (-0.2, 0.124, 0.07),
        (-0.26, 0.096, 0.04),
    ):
        chevron = tube([(0, y - 0.015, z), (width, y + 0.02, z - 4 * width**2)], (0.017, 0.008))
        figure.add("abdomen", MARKING, chevron.paired())
    for index in range(len(LEGS)):
        thigh = tube([(0, 0, 0), (0, 0, -THIGH)], (0.017, 0.024, 0.017))
        shank = tube([(0, 0, 0), (0, 0.035, -SHANK / 2), (0, 0, -SHANK)], (0.019, 0.015, 0.005))
        figure.add_both(f"thigh{index}", LEG.shaded(0.7), thigh)
        figure.add_both(f"shank{index}", LEG, shank)
        figure.add_both(f"shank{index}", MARKING, ball((0, 0, -0.01), (0.021, 0.021, 0.032)))
    return figure


def spider() -> Character:
    """As big as a dog, with orange knees and chevrons."""
    return Character(_model(), skeleton, clips())


def clips() -> dict[str, Clip]:
    waiting = [
        posed(
            REST,
            body=(0, 0.008 * wave(t), 0),
            abdomen=(14 + 4 * wave(t - 0.2), 0),
            forelegs=(0, 0.03 + 0.03 * wave(t)),
        )
        for t in cycle(4)
    ]
    scuttle = [
        posed(REST, gait=(t, 1), body=(0, 0.008 * wave(2 * t), 0), abdomen=(14, 7 * wave(t)))
        for t in cycle(6)
    ]
    reared = posed(REST, body=(-0.06, 0.07, -38), abdomen=(32, 0), forelegs=(-0.12, 0.52))
    bite = posed(REST, body=(0.17, -0.01, 16), abdomen=(20, 0), forelegs=(0.2, 0.02))
    pounce = posed(between(reared, bite, 0.55), forelegs=(0.16, 0.4))
    struck = posed(REST, body=(-0.08, -0.03, -16), abdomen=(30, 18), forelegs=(-0.1, 0.18))
    flips = (
        (0.1, 50, 0.16),
        (0.15, 125, 0.2),
        (0.2, 180, -0.02),
        (0.6, 188, 0),
        (0.92, 172, -0.04),
    )
    dying = [posed(REST, abdomen=(0, 0), curl=(curl,), tumble=tumble) for curl, *tumble in flips]
    attack = [between(REST, reared, 0.6), reared, pounce, bite, between(bite, REST, 0.55)]
    return {
        "idle": Clip(waiting, fps=5, loop=True),
        "walk": Clip(scuttle, fps=24, loop=True, stride=STRIDE),
        "attack": Clip(attack, fps=13, strike=3),
        "hit": Clip([struck, between(struck, REST, 0.55)], fps=10),
        "death": Clip([struck, *dying], fps=12),
    }
