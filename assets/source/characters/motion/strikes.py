"""Blows. Each coils slowly, crosses in one or two frames, carries through and recovers."""

from ..rig.clips import Clip, Pose, between, nudged, posed


def _lunge(stance: Pose) -> Pose:
    """The legs of a blow: a step with the front foot, and the weight thrown onto it."""
    return posed(
        stance,
        hips=(-0.02, 0.22, -0.15),
        pelvis=(12, 0, -8),
        foot_l=(-0.17, 0.5, 0, 0, -8),
        foot_r=(0.2, -0.24, 0, 28, 25),
    )


def slash(stance: Pose) -> Clip:
    """A one-handed cut, from over the right shoulder down to the left hip."""
    coiled = posed(
        stance,
        hips=(0.04, -0.09, -0.05),
        pelvis=(-3, 0, 36),
        chest=(-9, 6, 58),
        head=(2, 0, 8),
        foot_l=(-0.17, 0.2, 0.07, 10, -8),
        hand_r=(0.35, -0.2, 0.55),
        held_r=(10, 158, 0),
        hand_l=(-0.15, 0.7, -0.25),
        held_l=(-5, 85, 0),
    )
    rising = posed(between(stance, coiled, 0.6), hand_r=(0.55, 0.15, 0.1), held_r=(25, 105, 0))
    whipping = posed(
        between(coiled, _lunge(stance), 0.55),
        chest=(8, 0, 18),
        foot_l=(-0.17, 0.42, 0.06, -15, -8),
        hand_r=(0.25, 0.5, 0.7),
        held_r=(15, 108, 0),
    )
    landed = posed(
        _lunge(stance),
        chest=(24, -6, -28),
        head=(8, 0, -4),
        hand_r=(-0.12, 0.93, -0.25),
        held_r=(-8, 2, -10),
        hand_l=(-0.45, -0.05, -0.55),
        held_l=(-80, 80, 0),
    )
    through = posed(
        nudged(landed, hips=(-0.01, 0.02, -0.025)),
        chest=(29, -8, -46),
        hand_r=(-0.5, 0.45, -0.68),
        held_r=(-58, -30, 10),
        held_l=(-100, 80, 0),
    )
    recovering = nudged(between(through, stance, 0.6), foot_l=(0, 0, 0.05, 0, 0))
    poses = [rising, coiled, whipping, landed, through, recovering]
    return Clip(poses, fps=13, strike=3, streaks=(3, 4))


def cleave(stance: Pose) -> Clip:
    """A level sweep with the whole body, from behind the right hip to behind the left."""
    coiled = posed(
        stance,
        hips=(0.08, -0.08, -0.19),
        pelvis=(8, 0, 48),
        chest=(14, 0, 88),
        head=(4, 0, 22),
        hand_r=(0.1, -0.8, -0.25),
        held_r=(175, 22, -90),
        hand_l=(0.35, 0.55, -0.3),
        held_l=(40, 88, 0),
    )
    opening = posed(
        between(coiled, _lunge(stance), 0.5),
        chest=(14, 4, 38),
        foot_l=(-0.24, 0.36, 0.05, -10, -15),
        hand_r=(0.88, 0.2, -0.28),
        held_r=(100, 8, -90),
    )
    landed = posed(
        _lunge(stance),
        hips=(-0.05, 0.18, -0.19),
        foot_l=(-0.3, 0.44, 0, 0, -25),
        chest=(18, -3, -32),
        head=(5, 0, -8),
        hand_r=(0, 0.97, -0.2),
        held_r=(-8, 0, -90),
        hand_l=(-0.6, -0.35, -0.35),
        held_l=(-110, 85, 0),
    )
    through = posed(
        landed,
        pelvis=(10, 0, -34),
        chest=(16, -6, -82),
        head=(4, 0, -30),
        hand_r=(-0.9, 0.15, -0.15),
        held_r=(-105, 4, -90),
        hand_l=(0, -0.7, -0.4),
        held_l=(-165, 85, 0),
    )
    spent = nudged(through, chest=(-4, 0, -10), hand_r=(0.15, -0.2, 0.15), held_r=(-35, 24, 0))
    recovering = nudged(between(spent, stance, 0.62), hand_r=(0, 0.25, 0))
    poses = [between(stance, coiled, 0.6), coiled, opening, landed, through, spent, recovering]
    return Clip(poses, fps=14, strike=3, streaks=(3, 4))


def smash(stance: Pose) -> Clip:
    """A heavy weapon, heaved overhead and brought down on the ground in front."""
    raised = posed(
        stance,
        hips=(0.02, -0.08, -0.02),
        pelvis=(-6, 0, 18),
        chest=(-17, 3, 22),
        head=(-6, 0, 0),
        foot_l=(-0.17, 0.24, 0.1, 5, -8),
        hand_r=(-0.1, 0.12, 0.8),
        held_r=(5, 168, 0),
        hand_l=(-0.5, 0.5, -0.1),
    )
    heaving = posed(
        nudged(stance, hips=(0.03, -0.05, -0.05), chest=(-4, 0, 18)),
        hand_r=(0.05, 0.6, 0.1),
        held_r=(15, 112, 0),
    )
    falling = posed(
        between(raised, _lunge(stance), 0.5),
        chest=(8, 0, 6),
        foot_l=(-0.17, 0.43, 0.08, -15, -8),
        hand_r=(-0.22, 0.6, 0.6),
        held_r=(0, 98, 0),
    )
    landed = posed(
        _lunge(stance),
        hips=(0, 0.16, -0.21),
        chest=(40, 0, -10),
        head=(14, 0, 0),
        hand_r=(-0.28, 0.6, -0.66),
        held_r=(0, -16, 0),
        hand_l=(-0.55, -0.4, -0.45),
    )
    settled = nudged(landed, hips=(0, 0, -0.03), chest=(4, 0, 0), held_r=(0, 4, 0))
    recovering = nudged(between(settled, stance, 0.55), foot_l=(0, 0, 0.05, 0, 0))
    poses = [heaving, raised, falling, landed, settled, recovering]
    return Clip(poses, fps=10, strike=3, streaks=(3,))


def thrust(stance: Pose) -> Clip:
    """A spear, levelled over the shield, drawn back and driven home."""
    drawn = posed(
        stance,
        hips=(0.03, -0.1, -0.08),
        pelvis=(-2, 0, 40),
        chest=(-5, 3, 52),
        head=(2, 0, 8),
        hand_r=(0.35, -0.5, 0.15),
        held_r=(0, 8, 0),
        hand_l=(0.05, 0.6, -0.35),
        held_l=(-5, 85, 0),
    )
    landed = posed(
        _lunge(stance),
        chest=(20, -3, -26),
        head=(6, 0, -2),
        hand_r=(-0.1, 0.95, 0.05),
        held_r=(-4, -3, 0),
        hand_l=(-0.35, 0.15, -0.55),
        held_l=(-55, 82, 0),
    )
    driving = nudged(between(drawn, landed, 0.5), foot_l=(0, 0, 0.06, -10, 0))
    held = nudged(landed, hips=(0, 0.02, -0.02), chest=(3, 0, -4), held_r=(0, -3, 0))
    recovering = nudged(between(held, stance, 0.55), foot_l=(0, 0, 0.05, 0, 0))
    poses = [between(stance, drawn, 0.65), drawn, driving, landed, held, recovering]
    return Clip(poses, fps=12, strike=3, streaks=(3,))


def hurl(stance: Pose, elevation: float, step: float = 1) -> Clip:
    """Gathers a spell over the right shoulder and throws it, with the weapon at `elevation`.

    `step` is the share of a full lunge, which a long robe does not allow.
    """
    gathered = posed(
        stance,
        hips=(0.03, -0.08, -0.04),
        pelvis=(-3, 0, 30),
        chest=(-12, 4, 42),
        head=(-6, 0, 6),
        hand_r=(0.4, 0, 0.4),
        held_r=(10, 105, 0),
        hand_l=(-0.15, 0.8, -0.05),
        spell=(1.5,),
    )
    thrown = posed(
        between(stance, _lunge(stance), step),
        chest=(17, -3, -34),
        head=(2, 0, 0),
        hand_r=(-0.12, 0.98, 0),
        held_r=(0, elevation, 0),
        hand_l=(-0.5, -0.35, -0.5),
        held_l=(-90, 85, 0),
        spell=(1.9,),
    )
    spent = posed(nudged(thrown, chest=(3, 0, -4), hand_r=(0, -0.03, -0.12)), spell=(0.5,))
    recovering = posed(between(spent, stance, 0.6), spell=stance["spell"])
    return Clip([between(stance, gathered, 0.6), gathered, thrown, spent, recovering], 11, strike=2)


def summon(stance: Pose) -> Clip:
    """Stoops as if to lift something out of the ground, and throws both arms wide."""
    stooped = posed(
        nudged(stance, hips=(0, 0, -0.12), chest=(20, 0, -10), head=(18, 0, 0)),
        hand_l=(-0.05, 0.5, -0.7),
        spell=(0.9,),
    )
    risen = posed(
        stance,
        hips=(0, 0.02, -0.02),
        chest=(-15, 0, 4),
        head=(-26, 0, 0),
        hand_l=(-0.5, 0.3, 0.75),
        hand_r=(0.6, 0.25, -0.5),
        spell=(1.9,),
    )
    lifting = posed(between(stooped, risen, 0.55), hand_l=(-0.4, 0.8, 0))
    return Clip([stooped, lifting, risen, posed(lifting, spell=(0,))], fps=6, strike=2)


def dash(stance: Pose) -> Clip:
    """A low leap behind the shield."""
    flying = posed(
        stance,
        hips=(0, 0.1, -0.2),
        pelvis=(35, 0, 18),
        chest=(42, 0, 28),
        head=(12, 0, 0),
        foot_l=(-0.1, 0.38, 0.2, 15, 0),
        foot_r=(0.1, -0.62, 0.12, 80, 5),
        hand_l=(0.2, 0.6, -0.25),
        held_l=(-5, 78, 0),
        hand_r=(0.35, -0.7, -0.4),
        held_r=(160, 8, 0),
    )
    stretched = nudged(flying, hips=(0, 0.02, 0.04), foot_r=(0, 0, 0.14, 15, 0))
    reaching = nudged(flying, foot_l=(0, 0.22, -0.12, -30, 0), foot_r=(0, 0.12, 0.2, 15, 0))
    return Clip([flying, stretched, reaching], fps=12, wind=8)


def bash(stance: Pose) -> Clip:
    """Draws the shield in, and rams it forward with the shoulder behind it."""
    coiled = posed(
        nudged(stance, hips=(0, -0.14, -0.07), pelvis=(0, 0, -20), chest=(-4, 0, -42)),
        hand_l=(-0.1, 0.2, -0.42),
        held_l=(-35, 92, 0),
    )
    rammed = posed(
        _lunge(stance),
        hips=(0, 0.28, -0.14),
        pelvis=(12, 0, 30),
        chest=(22, 0, 48),
        hand_l=(0.15, 0.9, -0.12),
        held_l=(0, 96, 0),
        hand_r=(0.35, -0.4, -0.5),
    )
    held = nudged(rammed, hips=(0, 0.02, -0.02), chest=(3, 0, 3))
    poses = [between(stance, coiled, 0.6), coiled, rammed, held, between(held, stance, 0.6)]
    return Clip(poses, fps=11, strike=2)
