"""Vectors, rotations and inverse kinematics.

A character's x is its right, y its front and z up. Lengths are metres and angles degrees.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.int64]
Vector = Sequence[float] | Array
#: The 4x4 matrix that takes each bone's own space to the character's.
Bones = dict[str, Array]

RIGHT = np.array([1.0, 0.0, 0.0])
FRONT = np.array([0.0, 1.0, 0.0])
UP = np.array([0.0, 0.0, 1.0])
#: The sign of x and the suffix of bone names, for the left side and the right.
SIDES = ((-1, "_l"), (1, "_r"))


def vector(values: Vector) -> Array:
    return np.array(values, dtype=np.float64)


def length(vectors: Array) -> Array:
    """The length along the last axis, which is kept so that the result can divide `vectors`."""
    return np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)) + 1e-9


def unit(vectors: Array) -> Array:
    return vectors / length(vectors)


def turn(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Array:
    """The rotation that leans right by `roll`, forward by `pitch`, then turns right by `yaw`."""
    angles = np.radians([pitch, roll, yaw])
    (cos_p, cos_r, cos_y), (sin_p, sin_r, sin_y) = np.cos(angles), np.sin(angles)
    about_x = np.array([[1, 0, 0], [0, cos_p, sin_p], [0, -sin_p, cos_p]])
    about_y = np.array([[cos_r, 0, sin_r], [0, 1, 0], [-sin_r, 0, cos_r]])
    about_z = np.array([[cos_y, sin_y, 0], [-sin_y, cos_y, 0], [0, 0, 1]])
    return about_z @ about_x @ about_y


def frame(origin: Vector, rotation: Array) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3] = rotation
    matrix[:3, 3] = origin
    return matrix


def place(matrix: Array, points: Vector) -> Array:
    """Takes one point or many from the space of `matrix` to its parent's."""
    return vector(points) @ matrix[:3, :3].T + matrix[:3, 3]


def upright(axis: Array, right: Array) -> Array:
    """The rotation whose z lies along `axis` and whose x is as near to `right` as it can be."""
    z = unit(axis)
    x = unit(right - z * (right @ z))
    return np.column_stack([x, np.cross(z, x), z])


def child(parent: Array, origin: Vector, *angles: float) -> Array:
    """A bone at `origin` in its parent's space, turned by pitch, roll and yaw."""
    return parent @ frame(origin, turn(*angles))


def overturned(bones: Bones, pivot_height: float, roll: float, rise: float) -> Bones:
    """All the bones, rolled about the body's long axis and then raised."""
    move = child(frame(UP * (pivot_height + rise), turn(roll=roll)), -UP * pivot_height)
    return {name: move @ bone for name, bone in bones.items()}


def reach(
    root: Array, target: Array, lengths: tuple[float, float], pole: Array, flip: bool = False
) -> tuple[Array, Array, Array]:
    """Bends a limb of two bones towards `pole` so that it ends as near to `target` as it can.

    Returns both bones and the limb's end. A bone hangs down its own z, and its y faces the pole,
    as a knee does, or with `flip` away from it, as the inside of an elbow does.
    """
    upper, lower = lengths
    along = unit(target - root)
    span = np.clip(length(target - root)[0], abs(upper - lower) + 0.02, upper + lower - 0.001)
    bend = unit(pole - along * (pole @ along))
    run = (upper**2 - lower**2 + span**2) / (2 * span)
    joint = root + along * run + bend * np.sqrt(upper**2 - run**2)
    end = root + along * span
    hinge = np.cross(along, -bend if flip else bend)
    return frame(root, upright(root - joint, hinge)), frame(joint, upright(joint - end, hinge)), end


def from_segment(points: Array, start: Array, end: Array) -> tuple[Array, Array]:
    """The offset of each point from a segment, and how far along it (0 to 1) it is nearest."""
    axis = end - start
    share = ((points - start) * axis).sum(axis=-1, keepdims=True) / length(axis) ** 2
    share = np.clip(share, 0, 1)
    return points - start - share * axis, share


def lumpiness(points: Array, frequency: float, random: np.random.Generator) -> Array:
    """Smooth noise at each point, mostly within -1 to 1. `frequency` is in radians a metre."""
    waves = random.normal(0, frequency / 2, (3, 8))
    return np.sin(points @ waves + random.uniform(0, 2 * np.pi, 8)).sum(axis=1) / 2.5
