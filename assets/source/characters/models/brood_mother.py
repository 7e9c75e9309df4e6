"""The queen of the spiders, on their skeleton."""

from dataclasses import replace

import numpy as np

from ..rig.algebra import SIDES, Bones, frame, unit
from ..rig.clay import Clay
from ..rig.clips import Character, Clip, Pose, between, nudged, posed
from ..rig.figure import Figure
from ..rig.paint import BONE, Paint, fur, light
from ..rig.shapes import ball, spike, tube
from . import spider
from .spider import LEGS, REST, SHANK, THIGH

CHITIN = Paint("4c3c58", roughness=0.36, mottle=0.35)
PALE = Paint("d8ccb4", roughness=0.4, mottle=0.15)
CRIMSON = Paint("c8242c", roughness=0.35, glow=0.3)
VENOM = light("a8ff38", 2.5)


def brood_mother() -> Character:
    """As big as a cart, on bone-white legs, with her shining eggs on her back."""
    figure = Figure(spider.skeleton(REST))
    _forebody(figure)
    _abdomen(figure)
    for index in range(len(LEGS)):
        _leg(figure, index)

    arched = posed(REST, body=(-0.04, 0.03, -20), abdomen=(20, 0), forelegs=(-0.08, 0.22))
    spitting = posed(REST, body=(0.09, -0.04, 10), abdomen=(52, 0), forelegs=(0.04, 0))
    towering = posed(REST, body=(-0.07, 0.14, -52), abdomen=(50, 0), forelegs=(-0.14, 0.68))
    crashed = posed(REST, body=(0.1, -0.12, 20), abdomen=(26, 0), forelegs=(0.16, 0))
    heaving = posed(REST, body=(0.02, -0.03, 14), abdomen=(48, 0))
    laying = posed(REST, body=(-0.04, 0.04, -18), abdomen=(4, 0), forelegs=(0, 0.16))
    settled = nudged(crashed, body=(0, -0.01, 2), abdomen=(-10, 0))
    common = spider.clips()
    clips = {
        "idle": replace(common["idle"], fps=4),
        "walk": common["walk"],
        "attack": replace(common["attack"], fps=9),
        "cast": Clip([arched, spitting, between(spitting, REST, 0.5)], fps=5, strike=1),
        "slam": Clip([arched, towering, crashed, settled], fps=5, strike=2),
        "summon": Clip([between(REST, heaving, 0.5), heaving, laying], fps=4, strike=2),
        "hit": replace(common["hit"], fps=6).without(0),
        "death": _death(),
    }
    return Character(figure, _skeleton, clips, scale=3.1)


def _skeleton(pose: Pose) -> Bones:
    """She carries her head high, and it is large."""
    bones = spider.skeleton(nudged(pose, body=(0.02, 0.06, -12), abdomen=(8, 0)))
    return bones | {"body": bones["body"] @ frame((0, 0.02, 0), np.eye(3) * 1.3)}


def _death() -> Clip:
    """She rears, her legs give way, and she rolls over with them drawn in."""
    reared = posed(REST, body=(-0.06, 0.09, -40), abdomen=(36, 10), forelegs=(-0.1, 0.55))
    sunk = posed(REST, body=(0, -0.14, 14), abdomen=(4, -14), curl=(0.1,), tumble=(10, 0))
    fallen = posed(REST, body=(0, -0.06, 12), abdomen=(-8, 0), curl=(0.7,), tumble=(150, -0.03))
    return Clip([reared, sunk, between(sunk, fallen, 0.45), posed(fallen, curl=(0.25,)), fallen], 5)


def _forebody(figure: Figure) -> None:
    clay = Clay(figure, grain=0.005, melt=0.015)
    clay.ball("body", CHITIN, (0, 0, 0), (0.085, 0.105, 0.055))
    clay.ball("body", CHITIN, (0, 0.09, 0.02), (0.058, 0.058, 0.048))
    clay.ball("body", PALE, (0, 0.085, 0.05), (0.04, 0.05, 0.024), melt=0.006)
    clay.limb("body", CRIMSON, (0, 0.03, 0.048), (0, -0.06, 0.042), (0.014, 0.01), melt=0.004)
    for side, _ in SIDES:
        jaw = (side * 0.024, 0.135, 0.005), (side * 0.032, 0.17, -0.02)
        clay.limb("body", CRIMSON.shaded(0.6), *jaw, (0.022, 0.018), melt=0.005)
    shell = clay.fire()
    shell.grow_fur(shell.shape.points[:, 1] < 0.09, 260, (0, -0.03, 0.005), 0.004, 1.5)
    for x, y, z, size in (
        (0.016, 0.142, 0.04, 0.012),
        (0.04, 0.128, 0.044, 0.009),
        (0.052, 0.105, 0.05, 0.007),
        (0.022, 0.122, 0.064, 0.006),
    ):
        figure.add("body", VENOM, ball((x, y, z), size).paired())
    fang = tube([(0.032, 0.17, -0.02), (0.04, 0.21, -0.045), (0.012, 0.215, -0.1)], (0.016, 0.001))
    palp = tube([(0.05, 0.11, 0), (0.085, 0.17, 0.03), (0.075, 0.23, -0.02)], (0.01, 0.011, 0.004))
    figure.add("body", BONE, fang.paired())
    figure.add("body", CHITIN.shaded(1.5), palp.paired())
    for angle in (-60, -30, 0, 30, 60):
        horn = tube([(0, 0, 0.04), (0, -0.012, 0.085), (0, -0.045, 0.125)], (0.012, 0.001))
        figure.add("body", PALE, horn.turned(roll=angle).moved(y=0.06, z=0.012))


def _abdomen(figure: Figure) -> None:
    middle, radii = np.array([0, -0.17, 0.03]), np.array([0.155, 0.19, 0.14])
    clay = Clay(figure, grain=0.006, melt=0.012)
    clay.ball("abdomen", CHITIN, middle, radii)
    for forward, width in ((0.72, 0.3), (0.45, 0.42), (0.12, 0.3), (-0.25, 0.2), (-0.6, 0.12)):
        for side, _ in SIDES:
            ends = np.array([(0, forward - 0.16), (side * width, forward)])
            ends = middle + radii * 0.95 * np.column_stack(
                [ends, np.sqrt(1 - (ends**2).sum(axis=1))]
            )
            clay.limb("abdomen", CRIMSON, ends[0], ends[1], (0.016, 0.009), melt=0.003)
    shell = clay.fire()
    shell.grow_fur(shell.shape.points[:, 2] < 0.25, 500, (0, -0.035, -0.01), 0.004, 1.4)
    for side, _ in SIDES:
        for _ in range(26):
            towards = unit(figure.random.normal((side * 0.8, -0.35, 0.42), (0.15, 0.42, 0.26)))
            egg = Paint("a4c44c", roughness=0.25, glow=figure.random.uniform(0, 0.45))
            figure.add(
                "abdomen", egg, ball(middle + radii * towards, figure.random.uniform(0.018, 0.03))
            )
        for forward in (0.7, 0.35, 0, -0.4):
            towards = unit(np.array([side * 0.5, forward, 0.8]))
            root = middle + radii * towards * 0.95
            figure.add("abdomen", PALE, spike(root, root + 0.08 * towards - (0, 0.03, 0), 0.014))
    figure.add("abdomen", PALE, spike((0.015, -0.345, 0.02), (0.03, -0.41, 0.02), 0.016).paired())


def _leg(figure: Figure, index: int) -> None:
    stout = 1.2 if index == 0 else 1
    thigh = tube(
        [(0, 0, 0), (0, 0.01, -THIGH / 2), (0, 0, -THIGH)], (0.014, 0.022, 0.018, 0.013), 8
    )
    path = [(0, 0, 0), (0, 0.04, -SHANK / 2), (0, 0, -SHANK)]
    shank = tube(path, np.array([0.014, 0.019, 0.011, 0.014, 0.008, 0.002]) * stout, 8)
    figure.add_both(f"thigh{index}", CHITIN.shaded(1.5), thigh)
    figure.add_both(f"shank{index}", PALE, shank, spike((0, 0, 0), (0, 0.02, 0.065), 0.012))
    joints = ball((0, 0, -0.005), (0.019, 0.019, 0.024)), ball(path[1], (0.016, 0.016, 0.014))
    figure.add_both(f"shank{index}", CRIMSON, *joints)
    for z in np.linspace(-0.05, -0.2, 5):
        barb = spike((0, 0.015, z), (0, 0.055, z - 0.025), 0.006)
        figure.add_both(f"thigh{index}", fur("8a7c88"), barb)
        figure.add_both(f"shank{index}", CHITIN, barb.moved(y=0.018))
