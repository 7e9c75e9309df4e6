"""Heads, hair and headgear, in the space of the head bone: the chin is at 0, the crown at 0.25."""

from dataclasses import dataclass

import numpy as np

from ..rig.algebra import SIDES, Array, vector
from ..rig.clay import Clay
from ..rig.figure import Figure
from ..rig.paint import SHADOW, Paint, skin
from ..rig.shapes import Shape, ball, loft, sheet, tube

EYE_SPACING, EYE_HEIGHT = 0.037, 0.128
EYE_WHITE = Paint("e6ded2", glow=0.12, mottle=0)


@dataclass(frozen=True)
class Face:
    tone: str
    hair: Paint
    eyes: str = "3c2a18"
    lips: str = "a3604e"
    #: Sizes, relative to a young man's.
    jaw: float = 1
    nose: float = 1
    brows: float = 1
    #: How far the inner ends of the brows drop, and the corners of the mouth rise.
    frown: float = 0
    smile: float = 0.002


def head(figure: Figure, face: Face) -> None:
    """A bald head with its neck and features."""
    flesh, jaw, nose = skin(face.tone), face.jaw, face.nose
    clay = Clay(figure, grain=0.0075, melt=0.025)
    clay.ball("head", flesh, (0, 0, 0.155), (0.088, 0.103, 0.098))
    clay.ball("head", flesh, (0, 0.03, 0.078), (0.067 * jaw, 0.068, 0.068))
    clay.ball("head", flesh, (0, 0.072, 0.022), (0.028 * jaw**2, 0.022, 0.02))
    clay.limb("head", flesh, (0, -0.015, 0.06), (0, -0.02, -0.05), (0.046 * jaw, 0.05 * jaw))
    for side, _ in SIDES:
        clay.ball("head", flesh, (side * 0.038, 0.058, 0.085), (0.029, 0.029, 0.032), melt=0.015)
        clay.ball("head", flesh, (side * 0.09, 0, 0.12), (0.011, 0.017, 0.027), melt=0.006)
        socket = (side * EYE_SPACING, 0.108, EYE_HEIGHT + 0.003)
        clay.ball("head", flesh.shaded(0.8), socket, (0.024, 0.015, 0.012), melt=-0.014)
    tip = (0, 0.097 + 0.015 * nose, 0.1 - 0.01 * nose)
    clay.limb("head", flesh, (0, 0.092, 0.135), tip, (0.007, 0.012 * nose), melt=0.012)
    surface = clay.fire()

    def line(*points: tuple[float, float]) -> list[Array]:
        return [surface.front("head", x, z, 0.001) for x, z in points]

    eye = surface.front("head", EYE_SPACING, EYE_HEIGHT)
    figure.add("head", EYE_WHITE, ball(eye, (0.0165, 0.006, 0.008)).paired())
    iris = eye + vector((0, 0.003, 0.001))
    figure.add("head", Paint(face.eyes), ball(iris, (0.0085, 0.005, 0.0085)).paired())
    lid = [
        eye + vector(by) for by in ((-0.017, 0.003, 0), (0, 0.006, 0.008), (0.02, -0.003, 0.002))
    ]
    figure.add("head", SHADOW, (tube(lid, 0.0022) + ball(iris, (0.004, 0.0056, 0.004))).paired())
    brow = line((0.015, 0.15 - face.frown), (0.04, 0.155), (0.064, 0.149))
    figure.add(
        "head", face.hair.shaded(0.6), tube(brow, vector((5, 5, 2)) * face.brows / 1e3).paired()
    )
    mouth = line((-0.025, 0.058 + face.smile), (0, 0.056), (0.025, 0.058 + face.smile))
    figure.add("head", skin(face.lips), tube(mouth, (0.002, 0.0065, 0.002)).moved(z=-0.002))
    figure.add("head", skin(face.lips).shaded(0.2), tube(mouth, (0.002, 0.0018)).moved(y=0.004))


def _lock(figure: Figure, paint: Paint, lock: Shape) -> None:
    figure.add("head", paint.shaded(figure.random.uniform(0.7, 1.25)), lock)


def hair(figure: Figure, paint: Paint, end: float, bald: bool = False) -> None:
    """Locks from the crown, or from a fringe round a bald one, down to the height `end`."""
    for bearing in np.linspace(72, 288, 17):
        tip = end + figure.random.uniform(-0.015, 0.015)
        path = [(0, 0.01, 0.252), (0, 0.068, 0.225), (0, 0.094, 0.16), (0, 0.098, tip)]
        fringe = [(0, 0.078, 0.19), (0, 0.095, 0.13), (0, 0.1, tip)]
        lock = tube(fringe if bald else path, (0.014, 0.021, 0.021, 0.006))
        _lock(figure, paint, lock.turned(yaw=bearing).scaled((0.92, 1.04, 1)))
    for sweep in () if bald else np.linspace(0, 1, 4):
        parting = (0.004, 0.092 - 0.06 * sweep, 0.205 + 0.045 * sweep)
        temple = (0.056, 0.078 - 0.04 * sweep, 0.192 + 0.03 * sweep)
        lock = tube([parting, temple, (0.088, 0.035 - 0.02 * sweep, 0.135)], (0.012, 0.018, 0.007))
        _lock(figure, paint, lock.paired())


def moustache(figure: Figure, paint: Paint, tips: float) -> None:
    """A moustache that ends at the height `tips`."""
    path = [(0.002, 0.108, 0.074), (0.028, 0.104, 0.064), (0.056, 0.096, tips)]
    figure.add("head", paint, tube(path, (0.008, 0.012, 0.003)).paired())


def beard(figure: Figure, paint: Paint, drop: float) -> None:
    """A full beard that reaches `drop` below the chin."""
    for across in np.linspace(-1, 1, 13):
        x, y = 0.077 * np.sin(across * 1.4), 0.015 + 0.074 * np.cos(across * 1.4)
        tip = -drop * (1 - 0.7 * abs(across)) * figure.random.uniform(0.85, 1.1)
        root = 0.04 + 0.06 * across**2
        path = [
            (x, y, root),
            (x * 0.95, y + 0.02, (root + tip) / 2),
            (x * 0.4, 0.1 + drop / 4, tip),
        ]
        _lock(figure, paint, tube(path, (0.011, 0.023, 0.019, 0.004)))
    moustache(figure, paint.shaded(1.15), 0.025)


def hood(figure: Figure, paint: Paint, trim: Paint, peak: tuple[float, float]) -> None:
    """A hood that is open round the face and comes to a point at `peak` (y, z)."""
    angle = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    up, across = np.cos(angle), np.sin(angle)

    def ring(y: float, width: float, top: float, bottom: float, jut: float = 0) -> Array:
        z = (top + bottom) / 2 + (top - bottom) / 2 * up + 0.018 * np.maximum(up, 0) ** 8
        return np.column_stack([width * across, y + jut * up**2, z])

    rings = [
        ring(0.06, 0.103, 0.245, -0.035, jut=0.055),
        ring(0.03, 0.128, 0.275, -0.06, jut=0.02),
        ring(-0.04, 0.13, 0.29 + max(peak[1] - 0.3, 0) * 0.6, -0.07),
        ring(-0.11, 0.095, 0.265 + max(peak[1] - 0.3, 0) * 0.9, -0.03),
        ring((peak[0] - 0.14) / 2, 0.045, (0.24 + peak[1]) / 2, (0.03 + peak[1]) / 2),
        ring(peak[0], 0.002, peak[1], peak[1]),
    ]
    cloth = np.array(rings)
    cloth[1:4, :, 0] *= 1 + 0.07 * np.sin(angle * 7 + np.arange(3)[:, None] * 1.5)
    figure.add("head", paint, sheet(cloth, closed=True))
    figure.add("head", trim, tube(rings[0][[*range(0, 20, 2), 0]], 0.007))


def brimmed_hat(figure: Figure, paint: Paint, ribbon: Paint, brim: float) -> None:
    """It is pushed back, so that the camera, which looks down, still sees the face."""
    crown = loft(
        (-0.015, brim, brim), (0.015, 0.11, 0.12), (0.09, 0.09, 0.1), (0.115, 0.001, 0.001)
    )
    band = loft((0.015, 0.118, 0.128), (0.05, 0.108, 0.118))
    figure.add("head", paint, crown.turned(pitch=-20).moved(y=-0.01, z=0.19))
    figure.add("head", ribbon, band.turned(pitch=-20).moved(y=-0.01, z=0.19))
