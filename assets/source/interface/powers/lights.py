"""Fire, lightning and motion, as fields of brightness. Those with a direction point up."""

from functools import cache

import numpy as np

from effects.fields import Field, Noise, bump, curve, ease
from interface.relief import Relief

_noise = cache(Noise)


def _polar(plate: Relief) -> tuple[Field, Field]:
    """The distance from the middle, and the share of a turn round it."""
    return np.hypot(plate.x, plate.y), np.arctan2(plate.y, plate.x) / np.pi / 2


def _line(depth: Field) -> Field:
    """A white core with a halo."""
    return np.add(0.6 * ease(-0.8, 0.6, depth), 0.3 * bump(np.minimum(depth, 0), 4.5))


def rays(plate: Relief) -> Field:
    reach, round_ = _polar(plate)
    return bump(reach, 27) * (0.27 + 0.11 * _noise(4, 14)(round_, reach / 600))


def burst(plate: Relief) -> Field:
    reach, round_ = _polar(plate)
    spikes = _noise(8, 16)(round_, reach / 400)
    return 0.82 * ease(29, 2, reach - spikes * reach * 0.17)


def rings(plate: Relief) -> Field:
    reach, round_ = _polar(plate)
    waves = sum(bump(reach - radius, 1.6) * (0.75 - radius / 80) for radius in (17, 24, 31))
    return waves * (1 + 0.2 * _noise(4, 14)(round_, reach / 200))


def pool(plate: Relief) -> Field:
    """A glowing circle on the ground."""
    reach = np.hypot(plate.x, plate.y * 2.6)
    mottled = _noise(3, 9)(plate.x / 80, plate.y / 40)
    return np.add(0.5 * bump(reach - 25, 2.6), ease(27, 20, reach) * (0.24 + 0.07 * mottled))


def swirl(plate: Relief) -> Field:
    reach, round_ = _polar(plate)
    arms = (3 * round_ + reach / 19) % 1
    threads = 1 + 0.2 * _noise(1, 8)(reach / 25, round_)
    return 0.7 * arms**3 * ease(1, 0.93, arms) * ease(36, 24, reach) * ease(1, 9, reach) * threads


def sweep(plate: Relief) -> Field:
    """The trail of a blade over the top of the icon."""
    reach = np.hypot(plate.x, plate.y - 8)
    swept = np.degrees(np.arctan2(plate.x, 8 - plate.y))
    trail = ease(-120, 30, swept) * ease(62, 52, swept) * ease(10, 31, reach) ** 2
    return trail * ease(33, 31, reach) * (0.8 + 0.15 * _noise(1, 8)(reach / 40, swept / 1500))


def streaks(plate: Relief) -> Field:
    gusts = _noise(5, 9)(plate.x / 60, plate.y / 900)
    return bump(plate.x, 22) * ease(-34, 20, plate.y) * (0.26 + 0.17 * gusts)


def mist(plate: Relief) -> Field:
    billows = _noise(6, 4, 1.8)(plate.x / 70, plate.y / 70)
    return ease(33, 6, np.hypot(plate.x, plate.y) - 5 * billows) * (0.36 + 0.07 * billows)


def flame(plate: Relief) -> Field:
    tail = np.maximum(12 - plate.y, 0)
    licks = _noise(2, 6, 1.5)(plate.y / 170, plate.x / 60)
    ball = np.hypot(np.maximum(plate.y - 12, 0) + tail * 0.33, plate.x * (1 + tail / 70))
    return 0.78 * ease(19, 0, ball + licks * (0.9 + tail * 0.085))


def bolt(plate: Relief) -> Field:
    trunk = [(5, -36), (-4, -19), (4, -14), (-6, 3), (3, 7), (-2, 19), (0, 32)]
    depth = plate.stroke(trunk, (2.4, 1.7, 0.7))
    for fork in ([(4, -14), (13, -8), (11, -1), (19, 7)], [(-6, 3), (-14, 8), (-13, 16)]):
        depth = np.maximum(depth, plate.stroke(fork, (1, 0.1)))
    return _line(depth)


def chain(plate: Relief) -> Field:
    """Lightning that leaps between three points."""
    path = [(-30, 28), (-24, 12), (-17, 9), (-17, -13), (-8, -6), (-4, -4), (-3, 6), (7, 15)]
    path += [(9, 3), (17, 1), (14, -9), (21, -19)]
    nodes = sum(bump(plate.circle(path[index], 0), 6) for index in (3, 7, 11))
    return _line(plate.stroke(path, 0.9)) + 0.55 * nodes


def gashes(plate: Relief) -> Field:
    cuts = [
        plate.stroke(
            curve((x + 3, -27 + abs(x) / 2), (x - 6, 0), (x + 3, 27 - abs(x) / 2)), (0, 3, 0)
        )
        for x in (-12, 0, 12)
    ]
    return _line(np.max(cuts, axis=0))


def wisp(plate: Relief) -> Field:
    """A soul: a small face that trails away below."""
    tail = curve((0, -12), (-3, 6), (14, 8), (-4, 29), steps=20)
    depth = plate.stroke(tail, (11, 7, 3, 0.3))
    holes = [plate.stroke([(x, -15), (x * 1.2, -12)], 2.2) for x in (-4, 4)]
    face = np.max([*holes, plate.stroke([(0, -6), (0, -2)], 1.9)], axis=0)
    body = 0.6 * ease(-2, 6, depth) + 0.22 * bump(np.minimum(depth, 0), 6)
    return np.multiply(body, 1 - plate.cover(face))
