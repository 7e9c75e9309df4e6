"""Moves that throw the whole body, and the blows of those who carry no weapon."""

from ..rig.clips import Clip, Pose, between, nudged, posed


def rake(stance: Pose) -> Clip:
    """Rears with both claws spread, and tears them down and across each other."""
    reared = posed(
        nudged(stance, hips=(0, -0.1, 0.07), pelvis=(-12, 0, 0), head=(-10, 0, 0)),
        chest=(-6, 0, 20),
        hand_l=(-0.72, 0.1, 0.5),
        held_l=(-60, 70, 0),
        hand_r=(0.62, -0.15, 0.66),
        held_r=(70, 85, 0),
    )
    landed = posed(
        nudged(stance, hips=(0, 0.26, -0.03), foot_l=(0, 0.3, 0, 0, 0), foot_r=(0, 0, 0, 25, 0)),
        chest=(46, 0, -18),
        hand_l=(0.05, 0.85, -0.35),
        held_l=(25, -15, 0),
        hand_r=(-0.15, 0.92, -0.25),
        held_r=(-25, -15, 0),
    )
    through = posed(
        nudged(landed, chest=(6, 0, -8)),
        hand_l=(0.4, 0.4, -0.65),
        held_l=(70, -45, 0),
        hand_r=(-0.45, 0.5, -0.65),
        held_r=(-70, -45, 0),
    )
    poses = [between(stance, reared, 0.6), reared, landed, through, between(through, stance, 0.6)]
    return Clip(poses, fps=12, strike=2, streaks=(2,))


def pound(stance: Pose) -> Clip:
    """Heaves both fists overhead, and brings them down on the ground."""
    raised = posed(
        stance,
        hips=(0, -0.08, -0.02),
        pelvis=(-6, 0, 0),
        chest=(-16, 0, 0),
        head=(-16, 0, 0),
        hand_l=(0.05, 0.05, 0.9),
        hand_r=(-0.05, 0.05, 0.9),
    )
    heaving = posed(between(stance, raised, 0.5), hand_l=(-0.65, 0.4, 0.2), hand_r=(0.65, 0.4, 0.2))
    landed = posed(
        stance,
        hips=(0, 0.1, -0.3),
        pelvis=(25, 0, 0),
        chest=(52, 0, 0),
        head=(12, 0, 0),
        hand_l=(0.16, 0.55, -0.8),
        hand_r=(-0.16, 0.55, -0.8),
    )
    settled = nudged(landed, hips=(0, 0, -0.03), chest=(3, 0, 0))
    return Clip([heaving, raised, landed, settled, between(settled, stance, 0.55)], 7, strike=2)


def punch(stance: Pose) -> Clip:
    """A haymaker with the right fist."""
    coiled = posed(
        nudged(stance, hips=(0.04, -0.1, 0), pelvis=(0, 0, 26)),
        chest=(-4, -8, 52),
        hand_l=(-0.1, 0.7, -0.35),
        hand_r=(0.4, -0.45, 0.35),
    )
    landed = posed(
        nudged(stance, hips=(-0.03, 0.24, -0.08), pelvis=(10, 0, -22), foot_l=(0, 0.3, 0, 0, 0)),
        chest=(28, 4, -40),
        hand_l=(-0.4, -0.4, -0.55),
        hand_r=(-0.15, 0.92, -0.3),
    )
    held = nudged(landed, hips=(0, 0.02, -0.02), chest=(3, 0, -5), hand_r=(-0.08, 0, -0.06))
    poses = [between(stance, coiled, 0.6), coiled, landed, held, between(held, stance, 0.6)]
    return Clip(poses, fps=8, strike=2)


def pounce(stance: Pose) -> Clip:
    """Gathers itself on all fours, springs in a high arc, and lands claws first."""
    gathered = posed(
        nudged(stance, hips=(0, -0.14, -0.18)),
        pelvis=(45, 0, 0),
        chest=(62, 0, 0),
        hand_l=(-0.35, 0.2, -0.75),
        hand_r=(0.35, 0.2, -0.75),
    )
    sprung = posed(
        stance,
        hips=(0, 0.1, 0.3),
        pelvis=(45, 0, 0),
        chest=(45, 0, 0),
        foot_l=(-0.14, -0.5, 0.5, 90, 0),
        foot_r=(0.14, -0.6, 0.45, 90, 0),
        hand_l=(-0.3, 0.8, 0.45),
        hand_r=(0.3, 0.8, 0.45),
    )
    soaring = posed(
        sprung,
        hips=(0, 0.1, 0.5),
        pelvis=(15, 0, 0),
        chest=(20, 0, 0),
        foot_l=(-0.25, 0.1, 0.9, 40, 0),
        foot_r=(0.25, -0.1, 0.85, 50, 0),
        hand_l=(-0.7, 0.2, 0.6),
        hand_r=(0.7, 0.2, 0.6),
    )
    diving = posed(
        soaring,
        hips=(0, 0.15, 0.1),
        chest=(50, 0, 0),
        foot_l=(-0.25, 0.3, 0.35, 0, 0),
        foot_r=(0.25, 0.15, 0.3, 10, 0),
        hand_l=(-0.3, 0.92, -0.1),
        hand_r=(0.3, 0.92, -0.1),
    )
    landed = posed(gathered, hand_l=(-0.2, 0.6, -0.7), hand_r=(0.2, 0.6, -0.7))
    poses = [between(stance, gathered, 0.6), gathered, sprung, soaring, diving, landed]
    return Clip(poses, fps=10, strike=2)


def whirl(stance: Pose) -> Clip:
    """Spins on the spot, with the weapon at arm's length."""
    spinning = posed(
        stance,
        hips=(0, 0, -0.12),
        pelvis=(4, 0, -10),
        chest=(4, -8, -20),
        head=(0, 0, -40),
        foot_l=(-0.2, 0.06, 0, 0, -30),
        foot_r=(0.28, -0.1, 0.06, 35, 10),
        hand_l=(-0.8, -0.3, -0.2),
        held_l=(-115, 88, 0),
        hand_r=(0.85, 0.45, -0.12),
        held_r=(72, 2, -90),
    )
    return Clip([spinning], fps=22, loop=True, strike=2, wind=5, streaks=(0,), spin=True)


def vault(stance: Pose) -> Clip:
    """A light bound, with the legs split and the arms flung wide."""
    bounding = posed(
        stance,
        hips=(0, 0.08, 0.12),
        pelvis=(18, 0, 10),
        chest=(26, 0, -14),
        head=(4, 0, 0),
        foot_l=(-0.1, 0.4, 0.5, 30, 0),
        foot_r=(0.1, -0.66, 0.38, 95, 5),
        hand_l=(-0.65, -0.5, -0.1),
        held_l=(-20, 40, 0),
        hand_r=(0.35, 0.75, 0),
    )
    soaring = nudged(
        bounding, hips=(0, 0, 0.14), foot_l=(0, 0.3, 0.1, 0, 0), foot_r=(0, 0, 0.35, 20, 0)
    )
    landing = posed(
        nudged(bounding, hips=(0, 0.02, -0.34), chest=(8, 0, 0)),
        foot_l=(-0.12, 0.48, 0, -8, 0),
        foot_r=(0.1, -0.4, 0.14, 70, 5),
    )
    return Clip([bounding, soaring, landing], fps=12, wind=8)
