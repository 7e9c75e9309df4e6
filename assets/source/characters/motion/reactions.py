"""Flinching and dying."""

from ..rig.clips import Clip, Pose, between, nudged, posed


def _struck(stance: Pose) -> Pose:
    return nudged(
        stance,
        hips=(0, -0.09, -0.025),
        pelvis=(-9, 0, 0),
        chest=(-27, 5, 16),
        head=(-30, 8, 14),
        hand_l=(-0.14, 0.08, 0.14),
        hand_r=(0.14, 0.08, 0.14),
        held_l=(-12, 8, 0),
        held_r=(14, 12, 0),
    )


def flinch(stance: Pose) -> Clip:
    """Thrown back at once, then hunched over the wound."""
    struck = _struck(stance)
    hunched = nudged(between(struck, stance, 0.55), hips=(0, 0, -0.03), head=(18, 0, 0))
    return Clip([struck, hunched], fps=9)


def fall_back(stance: Pose) -> Clip:
    """Staggers a step, loses its legs, lands on its back and bounces once."""
    struck = _struck(stance)
    stagger = posed(
        struck,
        hips=(0, -0.1, -0.14),
        pelvis=(-10, 0, 10),
        chest=(-26, -6, 24),
        head=(-34, 0, 20),
        foot_l=(-0.17, 0.3, 0.05, -20, -10),
        hand_l=(-0.6, 0.4, -0.25),
        hand_r=(0.65, 0.35, -0.1),
        held_l=(-45, 80, 0),
        held_r=(50, 55, 0),
        grip=(0, stance["grip"][1]),
        spell=(0,),
    )
    buckle = posed(
        stagger,
        hips=(0, -0.14, -0.45),
        pelvis=(-32, 0, 5),
        chest=(-38, -4, 12),
        head=(-12, 0, 10),
        foot_l=(-0.2, 0.45, 0.08, -30, -15),
        foot_r=(0.2, 0.12, 0, 0, 25),
        hand_l=(-0.6, 0.55, 0.1),
        hand_r=(0.6, 0.55, 0.2),
        held_l=(-50, 60, 0),
        held_r=(50, 45, 30),
    )
    landing = posed(
        buckle,
        hips=(0, -0.1, -0.8),
        pelvis=(-72, 0, 0),
        chest=(-72, 0, 4),
        head=(-45, 0, 0),
        foot_l=(-0.22, 0.62, 0.24, -50, -20),
        foot_r=(0.2, 0.42, 0.08, -25, 20),
        hand_l=(-0.75, 0.25, 0.35),
        hand_r=(0.75, 0.2, 0.4),
        held_l=(-30, 130, 0),
        held_r=(40, 25, 70),
    )
    lying = posed(
        landing,
        hips=(0, -0.08, -0.83),
        pelvis=(-88, 0, 0),
        chest=(-88, 0, -6),
        head=(-86, 0, -25),
        foot_l=(-0.27, 0.72, 0, -65, -40),
        foot_r=(0.22, 0.5, 0, -20, 35),
        hand_l=(-0.62, 0.45, -0.06),
        hand_r=(0.72, -0.1, -0.17),
        held_l=(-15, 174, 0),
        held_r=(12, 0, 90),
    )
    bounce = nudged(between(landing, lying, 0.8), chest=(5, 0, 0), head=(-14, 0, 0))
    return Clip([struck, stagger, buckle, landing, bounce, lying], fps=10)


def fall_forward(stance: Pose, left_spin: float = 0) -> Clip:
    """Sinks to its knees, hangs there, and pitches onto its face.

    `left_spin` turns what the left hand holds so that it lies flat.
    """
    struck = _struck(stance)
    sagging = posed(
        struck,
        hips=(0, -0.1, -0.25),
        pelvis=(5, 0, 5),
        chest=(8, -6, 5),
        head=(-22, 0, 0),
        foot_l=(-0.17, 0.02, 0, 20, -8),
        foot_r=(0.18, -0.35, 0, 45, 10),
        hand_l=(-0.3, 0.2, -0.8),
        hand_r=(0.4, 0.25, -0.7),
        held_l=(-50, 70, 0),
        held_r=(25, 15, 0),
        grip=(0, stance["grip"][1]),
        spell=(0,),
    )
    kneeling = posed(
        sagging,
        hips=(0, -0.14, -0.46),
        chest=(22, 4, 0),
        head=(35, 8, 0),
        foot_l=(-0.16, -0.42, 0, 75, 0),
        foot_r=(0.17, -0.48, 0, 75, 0),
        hand_l=(-0.25, 0.1, -0.9),
        hand_r=(0.3, 0.1, -0.9),
        held_r=(20, -12, 40),
    )
    toppling = posed(
        kneeling,
        hips=(0, 0, -0.56),
        pelvis=(48, 0, 0),
        chest=(58, 0, 0),
        head=(45, 0, 10),
        hand_l=(-0.45, 0.2, -0.7),
        hand_r=(0.45, 0, -0.75),
        held_l=(-30, 30, 0),
        held_r=(40, -6, 80),
    )
    lying = posed(
        toppling,
        hips=(0, 0.08, -0.8),
        pelvis=(88, 0, 0),
        chest=(88, 0, 5),
        head=(85, 0, 30),
        foot_l=(-0.28, -0.66, 0, 130, 25),
        foot_r=(0.18, -0.72, 0, 140, -10),
        hand_l=(-0.55, 0.5, -0.2),
        hand_r=(0.55, -0.1, -0.2),
        held_l=(-10, 2, left_spin),
        held_r=(160, 0, 90),
    )
    landing = nudged(lying, chest=(4, 0, 0), foot_l=(0, 0.08, 0.14, 0, 0), held_r=(-40, 4, 0))
    return Clip([struck, sagging, kneeling, toppling, landing, lying], fps=8)


def fall_apart(stance: Pose, fps: float = 11) -> Clip:
    """What held the bones together lets go."""
    struck = posed(_struck(stance), spell=(0,))
    sagging = nudged(struck, hips=(0, 0.04, -0.22), chest=(25, 0, 0))
    falling = [posed(sagging, collapse=(progress,)) for progress in (0.15, 0.5, 0.75, 0.9, 1)]
    return Clip([struck, *falling], fps)
