"""The barrow's worse dead: one that bursts, one that leaps and one that flies."""

from dataclasses import replace

import numpy as np

from ..motion import gaits, gestures, lunges, reactions
from ..motion.biped import SHIN, THIGH, Biped
from ..rig.algebra import SIDES, lumpiness, unit
from ..rig.clay import Clay
from ..rig.clips import Character, Clip, Edge, Pose, between, cycle, nudged, posed, wave
from ..rig.cloth import Cloth
from ..rig.figure import Figure
from ..rig.paint import BONE, RUST, SHADOW, Paint, light
from ..rig.shapes import ball, band, hoops, loft, spike, tube
from . import faces, undead, wardrobe


def _limbs(clay: Clay, build: Biped, flesh: Paint, hands: Paint, girth: float) -> None:
    for _, suffix in SIDES:
        for bone, span, radii in (
            ("arm", build.upper_arm, (0.062, 0.05, 0.036, 0.04)),
            ("forearm", build.forearm, (0.042, 0.046, 0.03, 0.026)),
            ("thigh", THIGH * build.legs, (0.075, 0.07, 0.048, 0.05)),
            ("shin", SHIN * build.legs, (0.048, 0.052, 0.032, 0.03)),
        ):
            clay.limb(bone + suffix, flesh, (0, 0, 0), (0, 0, -span), np.array(radii) * girth, 0.02)
        clay.ball("forearm" + suffix, hands, (0, 0, -build.forearm), (0.05, 0.055, 0.075), 0.02)
        clay.ball("foot" + suffix, flesh, (0, 0.05, -0.05), (0.05 * girth, 0.13, 0.04), 0.03)


def _claws(figure: Figure, build: Biped, paint: Paint, reach: float) -> None:
    for spread in (-1, 0, 1):
        y = 0.045 * spread
        path = [(0, y * 0.7, 0), (0.03, y * 1.6, -reach * 0.55), (-0.04, y * 2, -reach)]
        figure.add_both("forearm", paint, tube(path, (0.021, 0.016, 0.003)).moved(z=-build.forearm))


def _maw(figure: Figure, flesh: Paint, eyes: Paint) -> None:
    """A bald head with pointed ears, whose jaw hangs open."""
    clay = Clay(figure, grain=0.011, melt=0.025)
    clay.ball("head", flesh, (0, 0, 0.15), (0.086, 0.11, 0.088))
    clay.ball("head", flesh, (0, 0.05, 0.03), (0.064, 0.07, 0.09))
    clay.limb("head", flesh, (0, 0, 0.08), (0, -0.07, -0.03), (0.05, 0.055))
    for side, _ in SIDES:
        clay.ball("head", SHADOW, (side * 0.04, 0.1, 0.145), (0.028, 0.03, 0.02), melt=-0.006)
        clay.limb("head", flesh, (side * 0.08, 0, 0.13), (side * 0.16, -0.07, 0.21), (0.03, 0.008))
    clay.ball("head", Paint("4a0c12"), (0, 0.115, 0.035), (0.046, 0.05, 0.055), melt=-0.006)
    clay.fire()
    figure.add("head", eyes, ball((0.04, 0.088, 0.143), 0.016).paired())
    for x in (0.013, 0.035):
        fangs = spike((x, 0.105, 0.09), (x, 0.115, 0.04), 0.011)
        figure.add("head", BONE, (fangs + spike((x, 0.095, -0.02), (x, 0.11, 0.02), 0.01)).paired())


def ghoul() -> Character:
    """Starved and livid, crouched on its toes, with a ridged back and bloody claws."""
    flesh, bruise = Paint("a9a6c4", roughness=0.5), Paint("625a86", roughness=0.5, mottle=0.2)
    blood = Paint("b01e24", roughness=0.35)
    build = Biped(0.22, upper_arm=0.35, forearm=0.39, neck=(0, 0.07, 0.47), head_size=1.2)
    figure = build.figure()
    clay = Clay(figure, grain=0.015, melt=0.04)
    clay.ball("chest", flesh, (0, 0.01, 0.28), (0.155, 0.12, 0.15))
    clay.ball("chest", bruise, (0, -0.06, 0.33), (0.09, 0.09, 0.16))
    clay.limb("chest", bruise, (0, -0.02, 0.2), (0, -0.02, -0.1), (0.075, 0.06, 0.08))
    clay.ball("hips", flesh, (0, -0.01, -0.02), (0.125, 0.085, 0.075))
    for side, _ in SIDES:
        clay.limb("chest", flesh, (0, -0.02, 0.43), (side * 0.2, 0, 0.39), (0.05, 0.045))
        for z in (0.17, 0.23, 0.29):
            rib = (side * 0.05, -0.105, z + 0.03), (side * 0.15, -0.02, z)
            clay.limb("chest", flesh.shaded(1.3), *rib, (0.018, 0.02), melt=0.006)
    _limbs(clay, build, flesh, blood, 1)
    clay.fire()
    for z in np.linspace(0, 0.45, 6):
        y = -0.07 - 0.07 * np.sin(z * 5)
        figure.add("chest", BONE, spike((0, y, z), (0, y - 0.1 - 0.2 * z, z + 0.03), 0.03))
    _maw(figure, flesh, light("ffe640", 3))
    _claws(figure, build, blood.shaded(1.5), 0.27)
    wardrobe.skirt(figure, (0.125, 0.095), 0.26, 0.04, Paint("4a3a34"), tatters=0.6)

    crouch = posed(
        gaits.GUARD,
        hips=(0, -0.1, -0.3),
        pelvis=(28, 0, 6),
        chest=(48, 0, 2),
        head=(-12, 6, 0),
        foot_l=(-0.27, 0.1, 0, 22, -28),
        foot_r=(0.27, -0.14, 0, 22, 32),
        hand_l=(-0.48, 0.42, -0.42),
        hand_r=(0.52, 0.3, -0.46),
        held_r=(20, -20, 0),
    )
    lope = replace(gaits.RUN, stride=2.2, period=0.6, crouch=0.22, lift=0.24, lean=30, track=0.15)
    clips = {
        "idle": gaits.idle(crouch),
        "walk": gaits.travel(posed(crouch, chest=(26, 0, 0)), lope, swing=(0.42, 0.42)),
        "attack": lunges.rake(crouch),
        "leap": lunges.pounce(crouch),
        "hit": reactions.flinch(crouch),
        "death": reactions.fall_back(crouch),
    }
    return Character(figure, build, clips, scale=0.95, edge=Edge(0, 0.3, (255, 120, 110)))


def bloater() -> Character:
    """A corpse, split by the fire inside it. Its belly swells with the bone `spell`."""
    flesh = Paint("94645e", roughness=0.45, mottle=0.12)
    build = Biped(0.27, 0.15, legs=0.62, neck=(0, 0.05, 0.52), spell=("chest", 0.1))
    figure = build.figure()
    clay = Clay(figure, grain=0.02, melt=0.05)
    clay.ball("chest", flesh, (0, -0.02, 0.36), (0.24, 0.16, 0.17))
    clay.ball("chest", Paint("4a1a14"), (0, 0, 0.08), (0.15, 0.11, 0.2))
    clay.ball("hips", flesh, (0, 0, -0.03), (0.21, 0.15, 0.12))
    _limbs(clay, build, flesh, flesh.shaded(0.7), 1.5)
    clay.fire()
    for z in (0.02, 0.11, 0.2):
        rib = tube([(0.1, -0.06, z), (0.21, 0.05, z), (0.17, 0.2, z + 0.03)], (0.022, 0.018, 0.005))
        figure.add("chest", BONE, rib.paired())
    _maw(figure, flesh, light("ffb020", 3))
    _belly(figure, flesh)
    figure.add_both("shin", RUST, band((-0.19, 0.062, 0.062), 0.022))
    figure.add_both("forearm", RUST, band((-0.23, 0.056, 0.056), 0.022))
    figure.add("chest", RUST, band((0.51, 0.105, 0.11, 0.02), 0.026))

    stance = posed(
        gaits.STANDING,
        hips=(0, 0, -0.07),
        chest=(-5, 0, 0),
        head=(-8, 12, 0),
        foot_l=(-0.18, 0.04, 0, 0, -25),
        foot_r=(0.18, -0.03, 0, 0, 25),
        hand_l=(-0.66, 0.25, -0.42),
        hand_r=(0.66, 0.25, -0.42),
        spell=(1,),
    )
    breathing = gaits.idle(stance)
    throbs = [
        posed(pose, spell=(1 + 0.03 * wave(t),))
        for pose, t in zip(breathing.poses, cycle(4), strict=True)
    ]
    waddle = replace(gaits.LUMBER, period=0.6, lean=0, sway=0.11, twist=14)
    walk = gaits.travel(stance, waddle, swing=(0.2, 0.2))
    bursting = posed(
        stance, chest=(-16, 0, 0), head=(-40, 0, 0), hand_l=(-0.8, 0, 0.5), hand_r=(0.8, 0, 0.5)
    )

    def swollen(share: float, shudder: float) -> Pose:
        pose = nudged(between(stance, bursting, share), chest=(0, shudder, 0), head=(0, shudder, 0))
        return posed(pose, spell=(1 + 0.35 * share,))

    swelling = [swollen(*step) for step in ((0.25, 6), (0.45, -7), (0.65, 8), (0.85, -8), (1, 0))]
    falling = reactions.fall_back(stance)
    clips = {
        "idle": replace(breathing, poses=throbs),
        "walk": replace(walk, stride=waddle.stride * build.legs),
        "attack": Clip([*swelling, swelling[1]], fps=8, strike=4),
        "hit": reactions.flinch(stance),
        "death": replace(falling, poses=[swelling[-1], *falling.poses[1:]]),
    }
    return Character(figure, build, clips, scale=1)


def _belly(figure: Figure, flesh: Paint) -> None:
    radius, middle = 0.42, np.array([0, 0.08, -0.03])
    clay = Clay(figure, grain=0.011, melt=0.03)
    clay.ball("spell", flesh, middle, (radius,) * 3)
    for towards in unit(figure.random.normal(0, 1, (22, 3))):
        size = figure.random.uniform(0.04, 0.08)
        boil = Paint("f09a30", roughness=0.3, glow=0.45)
        clay.ball("spell", boil, middle + towards * (radius - 0.02), (size,) * 3, melt=0.012)
    belly = clay.fire()
    split = abs(lumpiness(belly.shape.points, 15, figure.random))
    belly.paints[:, :3] *= 1 - np.clip(1 - split / 0.5, 0, 1)[:, None] * (0.35, 0.85, 0.9)
    belly.paints[split < 0.1] = light("ff6410", 2).values()


def wraith() -> Character:
    """A frozen shroud with nothing in it but a skull and two long hands."""
    pale = Paint("9cc8ea", glow=0.22, mottle=0.15)
    deep, ice = Paint("3f68a8", glow=0.15), Paint("dcf4ff", roughness=0.25, glow=0.6, mottle=0)
    build = Biped(0.2, upper_arm=0.32, forearm=0.35, neck=(0, 0.05, 0.48), head_size=1.15)
    figure = Figure(build.figure().rest)
    figure.repel_cloth("chest", (0, 0, 0), (0, 0, 0.27), 0.13)
    trunk = loft((-0.15, 0.07, 0.06), (0.1, 0.11, 0.085), (0.33, 0.18, 0.115), (0.48, 0.07, 0.06))
    figure.add("chest", deep, trunk)
    wardrobe.mantle(figure, 0.17, pale, ice)
    tail = hoops([(0.12, 0.11, 0.09), (-0.2, 0.17, 0.14, -0.04), (-0.78, 0.05, 0.05, -0.26)], 7, 10)
    figure.cloths.append(
        Cloth("hips", tail, deep, pale, lambda _, down: down > 0.5, True, 45, 5, 0.03, 0.4)
    )
    wardrobe.cape(figure, 0.18, 1.05, pale, tatters=0.6, drag=6)
    figure.add_both("arm", pale, loft((-0.33, 0.06, 0.065), (0.02, 0.055, 0.055), folds=0.005))
    figure.add_both("forearm", pale, loft((-0.2, 0.07, 0.09), (0.02, 0.055, 0.06), folds=0.008))
    figure.add_both("forearm", ice, tube([(0, 0, -0.1), (0, 0, -0.36)], (0.02, 0.02, 0.034)))
    for side, suffix in SIDES:
        rag = np.array(
            [
                [(side * 0.02, -0.05 - y, z) for z in (0.02, -0.1, -0.22)]
                for y in np.linspace(0, 0.45, 4)
            ]
        )
        figure.cloths.append(
            Cloth("forearm" + suffix, rag, pale, stiffness=2, tatters=0.6, collides=False)
        )
    _claws(figure, build, ice, 0.24)
    undead.skull(figure, light("60d8ff", 4))
    faces.hood(figure, deep, ice, peak=(-0.26, 0.2))
    for angle in (-56, -28, 0, 28, 56):
        icicle = spike((0, 0, 0.1), (0, 0, 0.36 - abs(angle) / 600), 0.034).turned(roll=angle)
        figure.add("head", ice, icicle.moved(z=0.15))
    figure.add("spell", light("c8f0ff"), ball((0, 0, 0), 0.04))

    hover = posed(
        gaits.STANDING,
        hips=(0, 0, 0.04),
        pelvis=(10, 0, 0),
        chest=(16, 0, 0),
        head=(-8, 0, 0),
        hand_l=(-0.6, 0.45, -0.35),
        hand_r=(0.6, 0.45, -0.35),
    )
    swoop = posed(
        hover,
        pelvis=(35, 0, 0),
        chest=(36, 0, 0),
        hand_l=(-0.5, 0.75, -0.1),
        hand_r=(0.5, 0.75, -0.1),
    )
    struck = reactions.flinch(hover)
    wail = posed(gestures.invoke(hover).poses[2], spell=(0,))
    sinking = [posed(wail, collapse=(progress,)) for progress in (0.2, 0.45, 0.7, 0.88, 1)]
    clips = {
        "idle": _drift(hover, wind=1.2),
        "walk": _drift(swoop, wind=4),
        "attack": lunges.rake(hover),
        "cast": gestures.invoke(hover),
        "hit": struck,
        "death": Clip([wail, *sinking], fps=9),
    }
    frost = (160, 220, 255)
    return Character(figure, build, clips, scale=0.98, edge=Edge(0, 0.3, frost), aura=frost)


def _drift(pose: Pose, wind: float) -> Clip:
    poses = [
        nudged(
            pose,
            hips=(0, 0, 0.035 * wave(t)),
            chest=(3 * wave(t - 0.2), 0, 0),
            hand_l=(0, 0, 0.09 * wave(t - 0.25)),
            hand_r=(0, 0, 0.09 * wave(t - 0.35)),
        )
        for t in cycle(6)
    ]
    return Clip(poses, fps=7, loop=True, wind=wind)
