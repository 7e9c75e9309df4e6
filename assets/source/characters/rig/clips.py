"""Animations as one pose for each frame, and the characters that perform them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.interpolate import PchipInterpolator

from .algebra import Array, Bones, Vector, place, turn, vector
from .cloth import STEP, Drape
from .figure import Figure

#: The value of each of a skeleton's controls.
Pose = Mapping[str, Vector]
#: Places the bones for a pose.
Skeleton = Callable[[Pose], Bones]

#: Seconds for cloth to settle before the first frame.
SETTLE = 1.0
#: Blows are far quicker than life. Cloth sees them this much slower, or it would wrap its wearer.
SLOW_MOTION = 2.6


def posed(pose: Pose, **controls: Vector) -> Pose:
    """`pose` with some controls set."""
    return {**pose, **controls}


def nudged(pose: Pose, **controls: Vector) -> Pose:
    """`pose` with offsets added to some controls."""
    return posed(pose, **{name: vector(pose[name]) + by for name, by in controls.items()})


def between(first: Pose, second: Pose, share: float) -> Pose:
    return {
        name: vector(first[name]) * (1 - share) + vector(second[name]) * share for name in first
    }


def cycle(frames: int) -> list[float]:
    """The phase (0 to 1) of each frame of a loop."""
    return [frame / frames for frame in range(frames)]


def wave(phase: float) -> float:
    return float(np.cos(2 * np.pi * phase))


@dataclass(frozen=True)
class Clip:
    poses: list[Pose]
    fps: float
    loop: bool = False
    #: The frame on which the blow lands.
    strike: int | None = None
    #: Metres that one cycle covers, before the character is scaled.
    stride: float | None = None
    #: The speed of the air past a character that has no stride.
    wind: float = 0
    #: The frames that show the path of the weapon since the frame before.
    streaks: tuple[int, ...] = ()
    #: Whether its one pose is shown from each side in turn, as a whirl to the left.
    spin: bool = False

    @property
    def speed(self) -> float:
        return self.stride * self.fps / len(self.poses) if self.stride else self.wind

    def without(self, frame: int) -> "Clip":
        """The clip less one frame, for a character so large that each costs much memory."""

        def renumbered(index: int) -> int:
            return index - (index > frame)

        return replace(
            self,
            poses=self.poses[:frame] + self.poses[frame + 1 :],
            strike=self.strike and renumbered(self.strike),
            streaks=tuple(map(renumbered, self.streaks)),
        )

    def curve(self) -> Callable[[float], Pose]:
        """The pose at any time, in frames, for what moves between them: cloth and streaks."""
        poses = [*self.poses, self.poses[0 if self.loop else -1]]
        names = list(poses[0])
        keys = [np.concatenate([pose[name] for name in names]) for pose in poses]
        spline = PchipInterpolator(range(len(keys)), keys)
        splits = np.cumsum([len(poses[0][name]) for name in names])[:-1]

        def at(time: float) -> Pose:
            time = time % len(self.poses) if self.loop else max(time, 0)
            return dict(zip(names, np.split(spline(time), splits), strict=True))

        return at


@dataclass(frozen=True)
class Edge:
    """The part of a weapon that leaves a streak: a span of the z axis of `held_r`."""

    start: float
    end: float
    colour: tuple[int, int, int] = (226, 236, 255)


@dataclass(frozen=True)
class Gear:
    """Something worn or held that is a sheet of its own. Its figure is a `Figure.layer`."""

    figure: Figure
    edge: Edge | None = None


def held(body: Figure, build: Callable[[Figure], None], edge: Edge | None = None) -> Gear:
    """A weapon or a shield."""
    layer = body.layer(proud=0)
    build(layer)
    return Gear(layer, edge)


def worn(body: Figure, build: Callable[[Figure], None]) -> Gear:
    """A helm or armour, which covers the body even where it fits too tightly."""
    layer = body.layer(proud=0.025)
    build(layer)
    return Gear(layer)


@dataclass(frozen=True)
class Character:
    figure: Figure
    skeleton: Skeleton
    clips: dict[str, Clip]
    scale: float = 1
    edge: Edge | None = None
    #: The colour of the glow round the bone `spell`.
    aura: tuple[int, int, int] | None = None
    gear: Mapping[str, Gear] = field(default_factory=dict)

    def only(self, gear: Gear) -> "Character":
        """A piece of gear that goes through this character's motions."""
        return Character(gear.figure, self.skeleton, self.clips, self.scale, gear.edge)

    def perform(self, clip: Clip) -> Iterator[Array]:
        """The points of the mesh in each frame, with the cloth simulated up to that moment."""
        curve = clip.curve()
        rate = clip.fps if clip.loop or clip.wind else clip.fps / SLOW_MOTION
        time = -SETTLE * rate
        bones = self.skeleton(curve(time))
        capsules = (self.figure.wearer or self.figure).capsules
        drapes = [Drape(cloth, capsules, bones) for cloth in self.figure.cloths]
        for frame, pose in enumerate(clip.poses):
            while drapes and time < frame:
                time += STEP * rate
                if clip.loop or time > 0:
                    bones = self.skeleton(curve(time))
                for drape in drapes:
                    drape.step(bones, clip.speed, time / len(clip.poses))
            points = self.figure.posed(self.skeleton(pose), [drape.points for drape in drapes])
            # Whatever would sink into the ground lies flat on it instead, in the same order.
            points[:, 2] = np.maximum(points[:, 2], points[:, 2] * 0.05)
            yield points * self.scale

    def glow(self, pose: Pose) -> tuple[Array, float] | None:
        """The centre and the radius of the spell's glow, if there is one."""
        if self.aura is None or not pose["spell"][0]:
            return None
        return self.skeleton(pose)["spell"][:3, 3] * self.scale, 0.15 * pose["spell"][
            0
        ] * self.scale

    def streak(self, clip: Clip, frame: int) -> Array | None:
        """Both ends of the weapon's edge at even steps on its way to `frame`, if that shows."""
        if self.edge is None or frame not in clip.streaks:
            return None
        curve = clip.curve()
        ends = np.array([(0, 0, self.edge.start), (0, 0, self.edge.end)])
        if clip.spin:
            held = place(self.skeleton(clip.poses[frame])["held_r"], ends) * self.scale
            return np.array([held @ turn(yaw=yaw).T for yaw in np.linspace(110, 0, 20)])
        times = np.linspace(frame - 0.85, frame, 20)
        return (
            np.array([place(self.skeleton(curve(t))["held_r"], ends) for t in times]) * self.scale
        )
