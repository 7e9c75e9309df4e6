"""The bat, with a skeleton and animations of its own. The engine lifts it off the ground.

| Control | Values |
| --- | --- |
| `body` | offset forward and up, pitch and roll |
| `wings` | how far the arms are raised, the hands beyond them, and how far both sweep back |
"""

import numpy as np

from ..rig.algebra import SIDES, Bones, child, frame, turn, vector
from ..rig.clay import Clay
from ..rig.clips import Character, Clip, Pose, between, cycle, posed, wave
from ..rig.figure import Figure
from ..rig.paint import BONE, Paint, fur, light
from ..rig.shapes import Shape, ball, plate, sheet, spike, tube

PELT, RUFF = fur("5e4a48"), fur("a8865e")
MEMBRANE = Paint("a8484e", roughness=0.55, glow=0.12)
HEIGHT = 0.3
SHOULDER, WRIST = vector((0.05, 0.05, 0.02)), vector((0.25, 0.14, 0.02))
#: Where the ribs of the wing end: three fingers, then the ankle.
TIPS = np.array([(0.6, 0.05, 0), (0.47, -0.15, -0.01), (0.27, -0.2, -0.01), (0.03, -0.17, 0)])

REST: Pose = {"body": (0, 0, 0, 0), "wings": (0, 0, 0)}


def _skeleton(pose: Pose) -> Bones:
    forward, up, pitch, roll = pose["body"]
    body = frame((0, forward, HEIGHT + up), turn(pitch, roll))
    bones = {"body": body, "head": child(body, (0, 0.13, 0.03), -pitch * 0.8)}
    arm, hand, sweep = pose["wings"]
    for side, suffix in SIDES:
        mirror = (side, 1, 1)
        wing = child(body, SHOULDER * mirror, 0, -side * arm, side * sweep)
        bones["arm" + suffix] = wing
        bones["hand" + suffix] = child(
            wing, (WRIST - SHOULDER) * mirror, 0, -side * hand, side * sweep
        )
    return bones


def _add_to_wings(figure: Figure, paint: Paint, shape: Shape) -> None:
    """Binds a part of the right wing, and its mirror image, by how far out each point lies."""
    reach = shape.points[:, 0]
    past_shoulder = vector(np.interp(reach, (0.03, 0.1), (0, 1)))[:, None]
    past_wrist = vector(np.interp(reach, (0.2, 0.3), (0, 1)))[:, None]
    shares = np.hstack([1 - past_shoulder, past_shoulder - past_wrist, past_wrist])
    for side, suffix in SIDES:
        weights = shares @ np.array(
            [figure.weight_of(bone) for bone in ("body", "arm" + suffix, "hand" + suffix)]
        )
        figure.add_skinned(shape.on_side(side).moved(z=HEIGHT), paint.values(), weights)


def _model() -> Figure:
    figure = Figure(_skeleton(REST))
    clay = Clay(figure, grain=0.013, melt=0.03)
    clay.limb("body", PELT, (0, 0.04, 0), (0, -0.12, 0), (0.07, 0.062, 0.035))
    clay.ball("body", RUFF, (0, 0.075, 0.005), (0.076, 0.05, 0.072))
    clay.ball("head", PELT, (0, 0.02, 0.01), (0.056, 0.056, 0.05))
    clay.ball("head", MEMBRANE, (0, 0.07, -0.005), (0.028, 0.03, 0.024), melt=0.012)
    pelt = clay.fire()
    pelt.grow_fur(pelt.shape.points[:, 1] < 0.12, 160, (0, -0.05, 0), 0.012)
    ear = plate([(-0.028, 0), (-0.025, 0.06), (0.01, 0.125), (0.03, 0.03)], 0.006, boss=0.008)
    figure.add("head", MEMBRANE, ear.turned(roll=22, yaw=20).moved(0.035, 0.01, 0.035).paired())
    figure.add("head", light("ffd23c", 3), ball((0.028, 0.062, 0.03), 0.013).paired())
    figure.add("head", BONE, spike((0.017, 0.085, -0.02), (0.017, 0.09, -0.065), 0.009).paired())
    claw = tube([(0.03, -0.12, 0), (0.05, -0.2, -0.02), (0.05, -0.23, -0.06)], (0.016, 0.005))
    figure.add("body", PELT, claw.paired())

    along = np.linspace(0, 1, 6)[:, None]
    ribs = [*TIPS, SHOULDER * (0.5, 1, 1)]
    for index in range(len(TIPS)):
        edge = ribs[index] + (ribs[index + 1] - ribs[index]) * along
        if index < len(TIPS) - 1:
            edge += (WRIST - edge) * 0.24 * np.sin(np.pi * along)
        panel = sheet(WRIST + (edge - WRIST) * along[:, None])
        _add_to_wings(figure, MEMBRANE.shaded(1 - 0.13 * index), panel)
    _add_to_wings(
        figure, RUFF.shaded(0.7), tube([SHOULDER, (0.15, 0.07, 0.03), WRIST], (0.024, 0.014))
    )
    for tip in TIPS[:3]:
        _add_to_wings(figure, PELT, tube([WRIST, (WRIST + tip) / 2, tip], (0.013, 0.007)))
    _add_to_wings(figure, BONE, spike(WRIST, WRIST + vector((0, 0.06, 0.01)), 0.012))
    return figure


def _flap(pitch: float, sweep: float, fps: float) -> Clip:
    """The hands trail the arms, and the body rises on the downstroke.

    `pitch` stays small, or the camera would see the wings edge-on.
    """
    poses = [
        posed(
            REST,
            body=(0, -0.035 * wave(phase - 0.05), pitch, 0),
            wings=(
                10 + 44 * wave(phase),
                36 * wave(phase - 0.22) - 10,
                sweep - 10 * wave(phase - 0.3),
            ),
        )
        for phase in cycle(6)
    ]
    return Clip(poses, fps, loop=True)


def bat() -> Character:
    """Red-winged, and over a metre across."""
    hovering = _flap(pitch=-4, sweep=0, fps=14)
    hover = hovering.poses[1]
    reared = posed(REST, body=(-0.12, 0.14, -55, 0), wings=(58, 16, -8))
    diving = posed(REST, body=(0.12, 0.02, 28, 0), wings=(34, -12, 34))
    bite = posed(REST, body=(0.34, -0.12, -12, 0), wings=(-28, -34, -14))
    struck = posed(REST, body=(-0.12, 0.04, -62, 24), wings=(36, -62, -12))
    falling = posed(REST, body=(-0.1, -0.06, 10, 65), wings=(62, 30, 20))
    lying = posed(REST, body=(-0.05, 0.05 - HEIGHT, 2, 6), wings=(0, -9, 20))
    landing = posed(lying, wings=(34, 24, 16))
    dying = [
        struck,
        between(struck, falling, 0.6),
        falling,
        landing,
        between(landing, lying, 0.7),
        lying,
    ]
    attack = [between(hover, reared, 0.6), reared, diving, bite, between(bite, hover, 0.6)]
    clips = {
        "idle": hovering,
        "walk": _flap(pitch=5, sweep=8, fps=18),
        "attack": Clip(attack, fps=13, strike=3),
        "hit": Clip([struck, between(struck, hover, 0.55)], fps=10),
        "death": Clip(dying, fps=12),
    }
    return Character(_model(), _skeleton, clips, scale=1.12)
