"""Spells, cries and other acts that are not blows. Each gathers, lets go at once, and holds."""

from ..rig.clips import Clip, Pose, between, nudged, posed


def _act(stance: Pose, gathered: Pose, released: Pose, held: Pose, fps: float = 10) -> Clip:
    recovering = posed(between(held, stance, 0.6), spell=stance["spell"])
    return Clip(
        [between(stance, gathered, 0.6), gathered, released, held, recovering], fps, strike=2
    )


def point(stance: Pose) -> Clip:
    """Gathers a spell at the chest, and thrusts it out with the left hand."""
    gathered = posed(
        nudged(stance, hips=(0, -0.08, -0.03), pelvis=(0, 0, -22), chest=(-12, -3, -44)),
        hand_l=(-0.3, -0.15, 0.1),
        hand_r=(0.15, 0.55, -0.4),
        spell=(1.5,),
    )
    thrust = posed(
        nudged(stance, hips=(0, 0.14, -0.07), foot_l=(0, 0.24, 0, 0, 0)),
        pelvis=(8, 0, 22),
        chest=(16, 3, 42),
        head=(0, 0, 4),
        hand_l=(0.1, 0.98, 0.06),
        hand_r=(0.42, -0.2, -0.5),
        held_r=(30, 72, 0),
        spell=(2.1,),
    )
    held = posed(nudged(thrust, chest=(2, 0, 4), hand_l=(0, -0.03, -0.08)), spell=(0.6,))
    return _act(stance, gathered, thrust, held, fps=11)


def invoke(stance: Pose) -> Clip:
    """Bows over its hands, then flings them up at the sky."""
    bowed = posed(
        nudged(stance, hips=(0, -0.03, -0.13), chest=(20, 0, 0), head=(24, 0, 0)),
        hand_l=(0.22, 0.45, -0.3),
        hand_r=(-0.15, 0.5, -0.3),
        held_r=(0, 80, 0),
        spell=(1.4,),
    )
    exalted = posed(
        stance,
        hips=(0, 0.03, -0.01),
        chest=(-14, 0, 0),
        head=(-28, 0, 0),
        hand_l=(-0.6, 0.2, 0.72),
        hand_r=(0.42, 0.22, 0.84),
        held_r=(60, 82, 0),
        spell=(2.3,),
    )
    held = posed(nudged(exalted, chest=(-3, 0, 0), hand_l=(-0.1, 0, -0.08)), spell=(1.7,))
    return _act(stance, bowed, exalted, held, fps=8)


def raise_dead(stance: Pose) -> Clip:
    """Lifts a staff high, and drives its butt into the ground as the other hand claws upwards."""
    lifted = posed(
        stance,
        hips=(0, -0.03, -0.01),
        chest=(-10, -4, 10),
        head=(-18, 0, 0),
        hand_l=(-0.35, 0.3, -0.75),
        hand_r=(0.15, 0.4, 0.75),
        held_r=(0, 92, 0),
        spell=(1.3,),
    )
    driven = posed(
        nudged(stance, hips=(0, 0.03, -0.12), foot_l=(-0.04, 0.1, 0, 0, 0)),
        chest=(20, 8, -10),
        head=(-14, 0, 0),
        hand_l=(-0.62, 0.3, 0.66),
        hand_r=(0.1, 0.72, -0.3),
        held_r=(0, 88, 0),
        spell=(2.3,),
    )
    held = posed(nudged(driven, hips=(0, 0, -0.02), hand_l=(0.08, 0, 0.08)), spell=(1.7,))
    return _act(stance, lifted, driven, held, fps=8)


def shout(stance: Pose) -> Clip:
    """Hunches to draw breath, then roars with its weapon held high."""
    hunched = posed(
        nudged(stance, hips=(0, -0.03, -0.13), chest=(24, 0, 0), head=(22, 0, 0)),
        hand_l=(0.12, 0.4, -0.45),
        hand_r=(-0.1, 0.35, -0.55),
    )
    roaring = posed(
        stance,
        hips=(0, 0.04, -0.05),
        pelvis=(-4, 0, 6),
        chest=(-18, -5, 0),
        head=(-30, 0, 0),
        hand_l=(-0.75, 0, -0.3),
        held_l=(-80, 88, 0),
        hand_r=(0.35, 0.1, 0.92),
        held_r=(70, 82, 0),
    )
    return _act(stance, hunched, roaring, nudged(roaring, chest=(-3, 0, 0), head=(-5, 0, 0)), fps=8)


def plant(stance: Pose) -> Clip:
    """Takes something from the belt, and drops to one knee to set it on the ground."""
    fetching = posed(
        nudged(stance, hips=(0, -0.04, -0.06), chest=(-4, 0, 36)), hand_r=(0.4, -0.45, -0.3)
    )
    kneeling = posed(
        stance,
        hips=(0, 0.1, -0.42),
        pelvis=(22, 0, 0),
        chest=(46, 0, -26),
        head=(22, 0, 0),
        foot_l=(-0.2, 0.4, 0, 0, -8),
        foot_r=(0.17, -0.36, 0, 65, 8),
        hand_l=(-0.6, 0, -0.2),
        held_l=(-40, 60, 0),
        hand_r=(-0.05, 0.55, -0.82),
    )
    return _act(stance, fetching, kneeling, nudged(kneeling, hips=(0, 0, -0.02), head=(-18, 0, 0)))
