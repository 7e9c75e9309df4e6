"""The skeleton of people, ogres and the dead.

A pose says where things are, in the character's own axes, and the limbs bend to suit:

| Control | Values |
| --- | --- |
| `hips` | offset from standing straight |
| `pelvis`, `chest`, `head` | pitch, roll, yaw; none inherits from another |
| `foot_l`, `foot_r` | x, y, height of the sole, pitch, yaw |
| `hand_l`, `hand_r` | offset from the shoulder, in arm lengths |
| `held_l`, `held_r` | bearing, elevation and spin of what the hand holds, whose z it points |
| `grip` | how firmly the left hand holds the right hand's weapon, and where along it |
| `bow` | how far the string follows the right hand, and the size of the arrow |
| `spell` | the size of the light in the hand or on the staff |
| `collapse` | how far the bones have come apart and fallen into a heap |
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from ..rig.algebra import (
    FRONT,
    RIGHT,
    SIDES,
    UP,
    Array,
    Bones,
    frame,
    place,
    reach,
    turn,
    unit,
    upright,
    vector,
)
from ..rig.clips import Pose
from ..rig.figure import Figure

THIGH, SHIN, ANKLE = 0.43, 0.41, 0.09
TOE, HEEL = 0.16, 0.06
#: How far the string of a bow at rest is behind its grip.
BRACE = 0.17

#: Where the largest parts come to rest when a skeleton falls apart.
HEAP = {
    "hips": ((0.05, 0.05, 0.1), turn(-60, 0, 25)),
    "chest": ((0.02, -0.02, 0.11), turn(-76, 0, 20)),
    "head": ((-0.2, 0.3, 0.02), turn(-35, 22, -25)),
    "held_r": ((0.4, -0.25, 0.03), turn(90, 0, 5) @ turn(yaw=90)),
    "held_l": ((-0.42, -0.1, 0.03), turn(-90, 0, 10) @ turn(yaw=20)),
}

#: The pose in which models are built: limbs apart, so that their clay does not melt together.
REST: Pose = {
    "hips": (0, 0, 0),
    "pelvis": (0, 0, 0),
    "chest": (0, 0, 0),
    "head": (0, 0, 0),
    "foot_l": (-0.2, 0, 0, 0, 0),
    "foot_r": (0.2, 0, 0, 0, 0),
    "hand_l": (-0.7, 0.1, -0.66),
    "hand_r": (0.7, 0.1, -0.66),
    "held_l": (0, 90, 0),
    "held_r": (0, 90, 0),
    "grip": (0, 0.3),
    "bow": (0, 1),
    "spell": (1,),
    "collapse": (0,),
}


@dataclass(frozen=True)
class Biped:
    """Proportions, before the character is scaled. Called with a pose, it places the bones."""

    shoulder_width: float = 0.21
    hip_width: float = 0.095
    #: Legs, and all that a pose says of feet and hips, relative to a person's.
    legs: float = 1
    upper_arm: float = 0.29
    forearm: float = 0.31
    #: Where the head sits on the chest.
    neck: tuple[float, float, float] = (0, 0.015, 0.5)
    head_size: float = 1.06
    #: The bone that carries the spell's light, and how far along its z.
    spell: tuple[str, float] = ("held_r", 0)

    def figure(self) -> Figure:
        """An empty model, with the capsules that keep cloth out of its trunk and legs."""
        figure = Figure(self(REST) | {"head": self._head(self(REST)["chest"], REST, 1)})
        figure.repel_cloth("chest", (0, 0, -0.05), (0, 0, 0.27), self.shoulder_width * 0.74)
        for _, suffix in SIDES:
            figure.repel_cloth("thigh" + suffix, (0, 0, -0.05), (0, 0, -THIGH * self.legs), 0.125)
            figure.repel_cloth("shin" + suffix, (0, 0, 0), (0, 0, -SHIN * self.legs), 0.11)
        return figure

    def __call__(self, pose: Pose) -> Bones:
        height = (THIGH + SHIN) * self.legs + ANKLE + 0.02
        hips = frame(vector(pose["hips"]) * self.legs + UP * height, turn(*pose["pelvis"]))
        chest = frame(place(hips, (0, 0, 0.1)), turn(*pose["chest"]))
        bones = {"hips": hips, "chest": chest, "head": self._head(chest, pose, self.head_size)}
        # The right hand goes first, because the left may hold the same weapon.
        for side, suffix in reversed(SIDES):
            self._place_leg(bones, pose, side, suffix)
            self._place_arm(bones, pose, side, suffix)
        if pose["collapse"][0]:
            bones = _heaped(bones, pose["collapse"][0])
        self._place_string(bones, pose)
        carrier, distance = self.spell
        bones["spell"] = frame(place(bones[carrier], UP * distance), np.eye(3) * pose["spell"][0])
        return bones

    def _head(self, chest: Array, pose: Pose, size: float) -> Array:
        return frame(place(chest, self.neck), turn(*pose["head"]) * size)

    def _place_leg(self, bones: Bones, pose: Pose, side: int, suffix: str) -> None:
        x, y, lift, pitch, yaw = pose["foot" + suffix]
        sole = turn(pitch, 0, yaw)
        # A tilted foot stands on its toe or its heel, which raises the ankle.
        ankle_height = -min((sole @ (0, end, -ANKLE))[2] for end in (TOE, -HEEL))
        x += side * (self.hip_width - Biped.hip_width)
        target = vector((x, y * self.legs, lift * self.legs + ankle_height))
        hip = place(bones["hips"], (side * self.hip_width, 0, -0.03))
        pole = np.cross(turn(yaw=yaw) @ RIGHT + bones["hips"][:3, 0], target - hip)
        thigh, shin, ankle = reach(hip, target, (THIGH * self.legs, SHIN * self.legs), pole)
        bones.update({"thigh" + suffix: thigh, "shin" + suffix: shin})
        bones["foot" + suffix] = frame(ankle, sole)

    def _place_arm(self, bones: Bones, pose: Pose, side: int, suffix: str) -> None:
        axes = bones["chest"][:3, :3]
        shoulder = place(bones["chest"], (side * self.shoulder_width, 0, 0.385))
        arm = self.upper_arm + self.forearm
        offset = vector(pose["hand" + suffix])
        if side < 0:
            firmness, along = pose["grip"]
            on_haft = (place(bones["held_r"], UP * along) - shoulder) / arm
            offset += (on_haft - offset) * firmness
        target = shoulder + offset * arm
        # The collar bone lets the shoulder follow a hand that is raised or thrust out.
        shoulder += 0.035 * (offset + axes[:, 2] * 0.8)
        pole = vector(np.cross(offset, axes[:, 0]))
        pole += axes @ (side * 0.5, -0.15, -0.15)
        upper, fore, hand = reach(shoulder, target, (self.upper_arm, self.forearm), pole, flip=True)
        bearing, elevation, spin = pose["held" + suffix]
        pad = upright(axes[:, 2] * 1.6 + upper[:3, 2] * 0.7 + axes[:, 0] * side * 0.2, axes[:, 0])
        bones.update({"arm" + suffix: upper, "forearm" + suffix: fore})
        bones["shoulder" + suffix] = frame(shoulder, pad)
        bones["held" + suffix] = frame(hand, turn(90 - elevation, 0, bearing) @ turn(yaw=spin))

    @staticmethod
    def _place_string(bones: Bones, pose: Pose) -> None:
        drawn, arrow_size = pose["bow"]
        bow = bones["held_l"]
        nock = place(bow, -FRONT * BRACE)
        nock += (bones["held_r"][:3, 3] - nock) * drawn
        bones["nock"] = frame(nock, bow[:3, :3])
        bones["arrow"] = frame(nock, upright(bow[:3, 3] - nock, bow[:3, 0]) * arrow_size)


def _heaped(bones: Bones, progress: float) -> Bones:
    """Each bone falls by itself, the lowest first, and tumbles until it lies flat."""
    random = np.random.default_rng(5)
    heap = {}
    for name, bone in bones.items():
        origin, axes = bone[:3, 3], bone[:3, :3]
        share = np.clip(progress * 1.3 - 0.2 * origin[2], 0, 1) if progress < 1 else 1
        x, y, yaw = random.uniform(-1, 1, 3) * (0.14, 0.14, 180)
        landing, lying = HEAP.get(name, ((origin[0] + x, origin[1] + y, 0.05), turn(90, 0, yaw)))
        tumble = Rotation.from_matrix(lying @ unit(axes).T).as_rotvec()
        fallen = origin + (vector(landing) - origin) * (share, share, share**2)
        heap[name] = frame(fallen, Rotation.from_rotvec(tumble * share).as_matrix() @ axes)
    return heap
