"""What grows in the dark, and what was cut from it."""

from dataclasses import replace

import numpy as np

from ..motion import gaits, lunges, reactions
from ..motion.biped import SHIN, THIGH, Biped
from ..rig.algebra import SIDES, Vector, lumpiness, place, unit
from ..rig.clay import Clay
from ..rig.clips import Character, Clip, between, nudged, posed
from ..rig.figure import Figure
from ..rig.paint import SHADOW, Paint, light
from ..rig.shapes import Shape, ball, band, hoops, loft, sheet, tube

MOSS = Paint("5a7430", mottle=0.45)


def sporeling() -> Character:
    """A toadstool on stumps, under a cap of poison green with shining warts."""
    stalk = Paint("d9cfa8", mottle=0.18)
    build = Biped(0.17, 0.11, 0.36, 0.19, 0.2, neck=(0, 0, 0.42), head_size=1, spell=("head", 0.3))
    figure = build.figure()
    clay = Clay(figure, grain=0.015, melt=0.05)
    clay.ball("hips", stalk.shaded(0.8), (0, 0, 0.03), (0.21, 0.19, 0.17))
    clay.limb("chest", stalk, (0, 0, 0), (0, 0, 0.46), (0.17, 0.145, 0.13, 0.14))
    for side, suffix in SIDES:
        for bone, span, radii in (
            ("arm", build.upper_arm, (0.055, 0.04)),
            ("forearm", build.forearm, (0.04, 0.036, 0.055)),
            ("thigh", THIGH * build.legs, (0.085, 0.07)),
            ("shin", SHIN * build.legs, (0.07, 0.075)),
        ):
            clay.limb(bone + suffix, stalk.shaded(0.8), (0, 0, 0), (0, 0, -span), radii, melt=0.025)
        clay.ball("foot" + suffix, Paint("7a6444"), (0, 0.03, -0.045), (0.085, 0.11, 0.05))
        clay.ball("chest", SHADOW, (side * 0.065, 0.135, 0.19), (0.042, 0.04, 0.046), melt=-0.008)
    clay.ball("chest", SHADOW, (0, 0.17, 0.06), (0.055, 0.05, 0.05), melt=-0.008)
    clay.fire()
    figure.add("chest", light("e4ff40", 3), ball((0.062, 0.112, 0.185), 0.024).paired())
    _cap(figure, "head", (0, 0, 0), 1, pitch=-16)
    _cap(figure, "chest", (0.2, -0.12, 0.12), 0.3, roll=40)
    _cap(figure, "hips", (-0.2, -0.1, 0.1), 0.24, roll=-45)

    stance = posed(
        gaits.STANDING,
        hips=(0, 0, -0.08),
        foot_l=(-0.14, 0.05, 0, 0, -20),
        foot_r=(0.14, -0.05, 0, 0, 20),
        hand_l=(-0.62, 0.3, -0.55),
        hand_r=(0.62, 0.3, -0.55),
    )
    toddle = replace(gaits.LUMBER, stride=2, period=0.45, lift=0.3, lean=4, sway=0.12, track=0.12)
    walk = gaits.travel(stance, toddle, swing=(0.35, 0.35))
    wobbling = [posed(pose, head=(0, 1.2 * pose["chest"][1], 0)) for pose in walk.poses]
    reared = posed(stance, hips=(0, -0.2, -0.03), chest=(-24, 0, 0), head=(-32, 0, 0))
    butting = posed(
        stance,
        hips=(0, 0.4, -0.15),
        pelvis=(25, 0, 0),
        chest=(44, 0, 0),
        head=(72, 0, 0),
        foot_l=(-0.14, 0.6, 0, 0, -10),
        hand_l=(-0.6, -0.6, -0.2),
        hand_r=(0.6, -0.6, -0.2),
    )
    squat = posed(stance, hips=(0, 0, -0.5), chest=(16, 0, 0), head=(26, 0, 0), spell=(1,))
    puffed = posed(
        stance,
        hips=(0, 0, 0.4),
        chest=(-8, 0, 0),
        foot_l=(-0.2, 0, 0.4, 40, -20),
        foot_r=(0.2, 0, 0.4, 40, 20),
        hand_l=(-0.95, 0, 0.1),
        hand_r=(0.95, 0, 0.1),
        spell=(4.5,),
    )
    butt = [between(stance, reared, 0.6), reared, butting, nudged(butting, head=(8, 0, 0))]
    puff = [
        between(stance, squat, 0.6),
        squat,
        puffed,
        nudged(puffed, hips=(0, 0, -0.1), spell=(1,)),
    ]
    clips = {
        "idle": gaits.idle(stance),
        "walk": replace(walk, poses=wobbling, stride=toddle.stride * build.legs),
        "attack": Clip([*butt, between(butting, stance, 0.6)], fps=11, strike=2),
        "cast": Clip([*puff, between(squat, stance, 0.5)], fps=9, strike=2),
        "hit": reactions.flinch(stance),
        "death": reactions.fall_back(stance),
    }
    return Character(figure, build, clips, scale=0.88, aura=(170, 235, 60))


def _cap(figure: Figure, bone: str, at: Vector, size: float, **tilt: float) -> None:
    def add(paint: Paint, shape: Shape) -> None:
        figure.add(bone, paint, shape.scaled(size).turned(**tilt).moved(*at))

    heights, radii = (0, 0.1, 0.21, 0.3, 0.34), (0.43, 0.385, 0.28, 0.13, 0.001)
    dome = loft(*zip(heights, radii, radii, strict=True), sides=28, folds=0.008)
    add(Paint("558a1c", roughness=0.45, mottle=0.4), dome)
    add(
        Paint("6a3a78"),
        loft((0.04, 0.1, 0.1), (-0.035, 0.3, 0.3), (0, 0.42, 0.42), sides=40, folds=0.01),
    )
    add(Paint("b4d048"), band((0, 0.43, 0.43), 0.018))
    add(Paint("d9cfa8"), tube([(0, 0, -0.4 * (size < 1) - 0.01), (0, 0, 0.05)], 0.11))
    for index in range(17):
        radius = 0.38 * np.sqrt((index + 0.4) / 17)
        z = float(np.interp(radius, radii[::-1], heights[::-1]))
        wart = ball((0, radius, z), figure.random.uniform(0.028, 0.052))
        add(light("e8f040", 1), wart.turned(yaw=137.5 * index))


def golem() -> Character:
    """Mossy boulders with fists to the knee, held together by the amber light between them."""
    amber = light("ff7a14", 1.8)
    build = Biped(0.36, 0.16, legs=0.68, upper_arm=0.36, forearm=0.42, neck=(0, 0.15, 0.43))
    figure = build.figure()
    _boulder(figure, "hips", (0, 0, -0.03), (0.22, 0.16, 0.13))
    _boulder(figure, "chest", (0, -0.11, 0.36), (0.3, 0.19, 0.28))
    _boulder(figure, "head", (0, 0.02, 0.11), (0.125, 0.125, 0.125))
    _boulder(figure, "head", (0, 0.09, 0.2), (0.145, 0.085, 0.045))
    figure.add("head", amber, ball((0.052, 0.135, 0.125), (0.032, 0.022, 0.02)).paired())
    figure.add("chest", amber, ball((0, 0.04, 0.2), (0.14, 0.145, 0.2)), ball((0, 0, 0.02), 0.12))
    for side, suffix in SIDES:
        _boulder(figure, "chest", (side * 0.175, 0.09, 0.31), (0.16, 0.14, 0.15))
        _boulder(figure, "chest", (side * 0.125, 0.04, 0.1), (0.11, 0.15, 0.085))
        _boulder(figure, "shoulder" + suffix, (side * 0.05, 0, 0.04), (0.18, 0.19, 0.17))
        _boulder(figure, "arm" + suffix, (0, 0, -0.2), (0.1, 0.11, 0.15))
        _boulder(figure, "forearm" + suffix, (0, 0, -0.18), (0.135, 0.145, 0.16))
        _boulder(figure, "forearm" + suffix, (0, 0, -0.43), (0.155, 0.175, 0.13))
        _boulder(figure, "thigh" + suffix, (0, 0, -0.13), (0.125, 0.135, 0.15))
        _boulder(figure, "shin" + suffix, (0, 0, -0.15), (0.13, 0.14, 0.14))
        _boulder(figure, "foot" + suffix, (0, 0.05, -0.03), (0.14, 0.19, 0.07))
    figure.add_both(
        "forearm", amber, ball((0, 0, -0.01), 0.075), ball((0, 0, -0.32), (0.115, 0.125, 0.05))
    )
    figure.add_both("shin", amber, ball((0, 0, 0), 0.08))
    for x, z, reach in (
        (-0.13, 0.52, 0.3),
        (0.04, 0.55, 0.4),
        (0.17, 0.46, 0.26),
        (-0.02, 0.34, 0.26),
    ):
        root = np.array([x, -0.18, z])
        crystal = tube(
            [root, root + reach * unit(root - (0, 0.05, 0.25))], (0.045, 0.06, 0.05, 0), 5
        )
        figure.add("chest", Paint("e8701a", roughness=0.25, glow=0.35), crystal.faceted())

    stance = posed(
        gaits.GUARD,
        hips=(0, 0, -0.07),
        pelvis=(2, 0, 4),
        chest=(13, 0, 2),
        head=(-6, 0, 0),
        foot_l=(-0.19, 0.08, 0, 0, -14),
        foot_r=(0.19, -0.08, 0, 0, 16),
        hand_l=(-0.28, 0.22, -0.86),
        hand_r=(0.28, 0.22, -0.86),
    )
    plod = replace(gaits.LUMBER, period=1.15)
    walk = gaits.travel(posed(stance, chest=(8, 0, 0)), plod, swing=(0.28, 0.28))
    clips = {
        "idle": replace(gaits.idle(stance, frames=3), fps=2),
        "walk": replace(walk, stride=plod.stride * build.legs),
        "attack": lunges.punch(stance),
        "slam": lunges.pound(stance),
        "hit": replace(reactions.flinch(stance), fps=6).without(0),
        "death": reactions.fall_apart(stance, fps=8),
    }
    return Character(figure, build, clips, scale=1.3)


def _boulder(figure: Figure, bone: str, centre: Vector, radii: Vector) -> None:
    """A block with worn edges, pitted and cracked, and mossy on top if it is high on the body."""
    random = figure.random
    angles = np.linspace(0.01, np.pi - 0.01, 40)
    globe = sheet(hoops([(np.cos(a), np.sin(a), np.sin(a)) for a in angles], 40, 64), closed=True)
    outward = globe.points
    faces = unit(
        np.vstack([np.eye(3), -np.eye(3), random.normal(0, 1, (20, 3))])
        + random.normal(0, 0.12, (26, 3))
    )
    depths = np.r_[np.full(6, 0.92), random.uniform(0.92, 1.08, 20)]
    reaches = np.sort(depths / np.maximum(outward @ faces.T, 0.05), axis=1)
    points = outward * reaches[:, :1] * radii

    pits, veins = lumpiness(points, 60, random), abs(lumpiness(points, 13, random))
    cracked = np.clip(1 - veins / 0.13, 0, 1)
    worn = np.clip(1 - (reaches[:, 1] - reaches[:, 0]) / 0.05, 0, 1)
    paints = np.tile(Paint("85838a", mottle=0.2).values(), (len(points), 1))
    shade = random.uniform(0.75, 1.1) * (1 + 0.15 * pits + 0.5 * worn) * (1 - 0.75 * cracked)
    paints[:, :3] *= shade[:, None]
    damp = 0.55 if bone.startswith(("chest", "shoulder", "head")) else 0.95
    paints[outward[:, 2] + 0.2 * lumpiness(points, 28, random) > damp] = MOSS.values()
    points += outward * (0.003 * pits - 0.01 * cracked)[:, None] + centre
    shape = Shape(place(figure.rest[bone], points), globe.triangles)
    figure.add_skinned(shape, paints, figure.weight_of(bone))
