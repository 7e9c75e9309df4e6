"""Shots with a bow."""

from ..rig.clips import Clip, Pose, between, nudged, posed


def shoot(stance: Pose) -> Clip:
    """Nocks an arrow, turns side-on to draw it to the cheek, and lets the hand fly back."""
    drawn = posed(
        stance,
        hips=(0, -0.02, -0.07),
        pelvis=(0, 0, 50),
        chest=(0, 4, 74),
        head=(2, 4, 12),
        hand_l=(0.12, 0.98, 0.1),
        held_l=(0, 92, 0),
        hand_r=(0.2, 0.25, 0.16),
        bow=(1, 1),
    )
    nocking = posed(
        between(stance, drawn, 0.45),
        hand_l=(0.25, 0.7, -0.3),
        held_l=(0, 66, 0),
        hand_r=(-0.15, 0.7, -0.2),
        bow=(1, 1),
    )
    loosed = posed(
        nudged(drawn, hips=(0, -0.02, 0), chest=(0, 3, 6)),
        hand_r=(0.3, -0.25, 0.2),
        held_l=(0, 84, 0),
        bow=(0, 0),
    )
    after = nudged(loosed, hand_r=(0.08, -0.2, -0.2), hand_l=(0, 0, -0.1), held_l=(0, -8, 0))
    drawing = between(nocking, drawn, 0.65)
    poses = [nocking, drawing, drawn, loosed, after, between(after, stance, 0.6)]
    return Clip(poses, fps=11, strike=3)


def volley(stance: Pose) -> Clip:
    """A shot at the sky, leaning back from the waist."""
    shot = shoot(stance)
    nocking, _, drawn, loosed, after, recovering = shot.poses
    aimed = [
        nudged(
            pose,
            hips=(0, -0.03, -0.06),
            chest=(0, 18, 0),
            head=(-38, 0, 0),
            hand_l=(0, -0.25, 0.55),
            held_l=(0, 42, 0),
            hand_r=(0, 0, -0.02),
        )
        for pose in (drawn, loosed, after)
    ]
    return Clip([nocking, *aimed, recovering], fps=9, strike=2)
