"""Bodies, clothes and armour that several people share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..motion.biped import Biped
from ..rig.algebra import SIDES, Vector
from ..rig.clay import Clay
from ..rig.cloth import Cloth, Pattern, hem
from ..rig.figure import Figure
from ..rig.paint import DARK_LEATHER, GOLD, Paint
from ..rig.shapes import ball, band, box, hoops, loft, plate, tube


def body(
    figure: Figure, build: Biped, shirt: Paint, sleeves: Paint, hose: Paint | None, girth: float = 1
) -> None:
    """A clothed trunk with its limbs. `girth` thickens them; without `hose` it has no legs."""
    clay = Clay(figure, grain=0.022, melt=0.04)
    width = build.shoulder_width
    clay.ball("chest", shirt, (0, 0.005, 0.27), (width * 0.8, 0.122, 0.18))
    clay.ball("chest", shirt, (0, 0, 0.07), (0.135 * girth, 0.103 * girth, 0.17))
    clay.ball("hips", hose or shirt, (0, -0.005, -0.03), (build.hip_width + 0.055, 0.11, 0.11))
    for side, suffix in SIDES:
        clay.limb("chest", shirt, (0, -0.02, 0.42), (side * width * 0.9, 0, 0.375), (0.055, 0.05))
        limbs = (
            ("arm", sleeves, build.upper_arm, (0.064, 0.062, 0.056, 0.046)),
            ("forearm", sleeves, build.forearm - 0.09, (0.047, 0.051, 0.04, 0.033)),
            ("thigh", hose, 0.43, (0.088, 0.089, 0.074, 0.057)),
            ("shin", hose, 0.39, (0.056, 0.063, 0.046, 0.038)),
        )
        for bone, paint, span, radii in limbs:
            if paint:
                thickness = np.array(radii) * girth
                clay.limb(bone + suffix, paint, (0, 0, 0), (0, 0, -span), thickness, melt=0.02)
    clay.fire()


def fists(figure: Figure, build: Biped, paint: Paint, size: float = 1) -> None:
    palm = ball((0, 0, 0.008), (0.036, 0.047, 0.056), squareness=0.3)
    thumb = tube([(-0.01, 0.02, 0.045), (-0.025, 0.048, 0.01), (-0.02, 0.045, -0.02)], 0.017)
    wrist = tube([(0, 0, 0.11), (0, 0, 0.03)], 0.03)
    figure.add_both("forearm", paint, (palm + thumb + wrist).scaled(size).moved(z=-build.forearm))


def bracers(figure: Figure, paint: Paint, trim: Paint, size: float = 1) -> None:
    cuff = (-0.08, 0.062 * size, 0.064 * size)
    figure.add_both("forearm", paint, loft((-0.245, 0.042 * size, 0.044 * size), cuff, sides=10))
    figure.add_both("forearm", trim, band(cuff, 0.011))


def wide_sleeves(figure: Figure, paint: Paint, trim: Paint) -> None:
    cuff = (-0.23, 0.07, 0.09, -0.025)
    figure.add_both("forearm", paint, loft(cuff, (0, 0.054, 0.056), sides=12, folds=0.004))
    figure.add_both("forearm", trim, band(cuff, 0.013))


def shoes(figure: Figure, paint: Paint, size: float = 1) -> None:
    foot = ball((0, 0.055, -0.052), (0.053, 0.125, 0.04), squareness=0.25)
    instep = ball((0, 0.005, -0.02), (0.05, 0.072, 0.066))
    figure.add_both("foot", paint, (foot + instep).scaled((size, size, 1)))


def boots(figure: Figure, paint: Paint, cuff: Paint, size: float = 1) -> None:
    shoes(figure, paint, size)
    leg = loft((-0.42, 0.05, 0.056), (-0.33, 0.05, 0.054), (-0.14, 0.07, 0.074), sides=10)
    top = loft((-0.16, 0.078, 0.082), (-0.08, 0.084, 0.088), (-0.07, 0.05, 0.05), sides=10)
    figure.add_both("shin", paint, leg.scaled((size, size, 1)))
    figure.add_both("shin", cuff, top.scaled((size, size, 1)))


def belt(figure: Figure, width: float, depth: float, paint: Paint = DARK_LEATHER) -> None:
    """A buckled belt with a pouch on the right hip."""
    figure.add("hips", paint, loft((0.035, width + 0.008, depth + 0.008), (0.1, width, depth)))
    figure.add("hips", GOLD, box((0, depth + 0.008, 0.068), (0.06, 0.02, 0.062)))
    pouch = ball((width * 0.9, -depth * 0.55, 0), (0.05, 0.055, 0.065), squareness=0.3)
    figure.add("hips", paint.shaded(1.6), pouch)


def skirt(
    figure: Figure, waist: Vector, drop: float, flare: float, paint: Paint, **style: Any
) -> None:
    """Cloth all round the hips, from a waist of (half width, half depth). `style` is `Cloth`'s."""
    width, depth = waist
    profile = [
        (0.06, width, depth),
        (0.06 - drop / 2, width + flare * 0.7, depth + flare * 0.75),
        (0.06 - drop, width + flare, depth + flare * 1.15),
    ]
    grid = hoops(profile, 3 + int(drop * 5), 18)
    folds = 0.014 + 0.018 * drop
    cloth = Cloth(
        "hips", grid, paint, closed=True, stiffness=170, drag=2, folds=folds, clearance=0.015
    )
    figure.cloths.append(replace(cloth, **style))


def front_panel(half_width: float, drop: float) -> Pattern:
    """The trim of a skirt that has an apron. Both sizes are shares of the skirt's."""
    return lambda across, down: (abs(across) > 1 - half_width) & (down < drop) | hem(across, down)


def tabard(figure: Figure, y: float, width: float, drop: float, paint: Paint, **style: Any) -> None:
    """A panel that hangs from the belt, in front or, with a negative `y`, behind."""
    grid = hoops([(0.05, width * 1.6, y), (0.05 - drop, width * 1.9, y * 1.35)], 5, 4, (-36, 36))
    figure.cloths.append(replace(Cloth("hips", grid, paint, stiffness=30, folds=0.006), **style))


def cape(figure: Figure, width: float, drop: float, paint: Paint, **style: Any) -> None:
    """A cape from the nape, over shoulders of half width `width`."""
    profile = [
        (0.46, width * 0.9, 0.13, -0.01),
        (0.46 - drop * 0.25, width * 1.25, 0.21, -0.02),
        (0.46 - drop * 0.6, width * 1.5, 0.25, -0.04),
        (0.46 - drop, width * 1.75, 0.29, -0.06),
    ]
    grid = hoops(profile, 8, 9, (112, 248))
    cloth = Cloth("chest", grid, paint, stiffness=7, folds=0.028, clearance=0.05)
    figure.cloths.append(replace(cloth, **style))


def mantle(figure: Figure, width: float, paint: Paint, trim: Paint) -> None:
    """A short cape all round the shoulders."""
    edge = (0.28, width + 0.115, 0.158)
    profile = (edge, (0.41, width + 0.095, 0.14), (0.475, width * 0.85, 0.1), (0.51, 0.06, 0.06))
    figure.add("chest", paint, loft(*profile, sides=26, folds=0.008))
    figure.add("chest", trim, band(edge, 0.014))


def fur_collar(figure: Figure, width: float, paint: Paint) -> None:
    clay = Clay(figure, grain=0.025, melt=0.04)
    for side, _ in SIDES:
        nape, shoulder = (0, -0.11, 0.46), (side * width, -0.04, 0.46)
        clay.limb("chest", paint, nape, shoulder, (0.075, 0.065))
        clay.limb("chest", paint, shoulder, (side * width * 0.7, 0.11, 0.39), (0.065, 0.04))
    pelt = clay.fire()
    pelt.grow_fur(pelt.shape.points[:, 2] > 0, 420, (0, -0.035, -0.055), 0.016)


def cuirass(figure: Figure, paint: Paint, trim: Paint, size: float = 1) -> None:
    """A keeled breastplate over a waist of overlapping hoops, and a gorget."""
    bulk = (size, size, 1)
    ribs = (0.115, 0.158, 0.128, 0.005)
    profile = (ribs, (0.25, 0.198, 0.152, 0.012), (0.37, 0.195, 0.135), (0.45, 0.1, 0.085))
    figure.add("chest", paint, loft(*profile, sides=20, keel=0.028).scaled(bulk))
    for z in (0.06, 0):
        hoop = loft((z, 0.158, 0.13), (z + 0.075, 0.144, 0.114), keel=0.012)
        figure.add("chest", paint.shaded(0.75), hoop.scaled(bulk))
    figure.add("chest", trim, band((0.118, 0.16, 0.14, 0.014), 0.011).scaled(bulk))
    figure.add("chest", paint, loft((0.43, 0.115, 0.11), (0.52, 0.075, 0.08)))


def scales(figure: Figure, bone: str, paint: Paint, profile: Sequence[Vector], rows: int) -> None:
    """Rows of small plates on a lining that follows a loft's `profile`, from the top down."""
    figure.add(bone, paint.shaded(0.25), loft(*profile))
    scale = plate(
        [(-0.025, 0.02), (0.025, 0.02), (0.022, -0.025), (0, -0.05), (-0.022, -0.025)], 0.004, 0.006
    )
    for row, ring in enumerate(hoops(profile, rows, 40)):
        for index in range(row % 2, 40, 2):
            hung = scale.turned(pitch=-16).moved(y=0.008).turned(yaw=9 * index).moved(*ring[index])
            figure.add(bone, paint.shaded(figure.random.uniform(0.65, 1.2)), hung)


def pauldrons(figure: Figure, paint: Paint, trim: Paint, size: float = 1) -> None:
    """A dome with a raised guard for the neck, over two plates that follow the arm."""
    rim = (-0.03, 0.112, 0.122)
    dome = loft(rim, (0.025, 0.103, 0.112), (0.07, 0.062, 0.07), (0.085, 0.001, 0.001), sides=12)
    guard = plate([(-0.1, 0.02), (-0.075, 0.115), (0.075, 0.115), (0.1, 0.02)], 0.014)
    shell = dome + guard.turned(yaw=90).moved(x=-0.035)
    figure.add_both("shoulder", paint, shell.turned(roll=16).scaled(size).moved(x=0.02))
    figure.add_both("shoulder", trim, band(rim, 0.011).turned(roll=16).scaled(size).moved(x=0.02))
    for z, radius in ((-0.11, 0.092), (-0.17, 0.078)):
        lame = loft((z, radius, radius), (z + 0.09, radius * 0.8, radius * 0.8), sides=10)
        figure.add_both("arm", paint.shaded(0.85), lame.scaled((size, size, 1)))


def tassets(figure: Figure, paint: Paint, size: float = 1) -> None:
    """Overlapping plates on each hip, which swing with the thigh."""
    figure.repel_cloth("hips", (-0.07, -0.03, -0.08), (0.07, -0.03, -0.08), 0.16 * size)
    for side, suffix in SIDES:
        for row in range(3):
            z, width = -0.035 - 0.07 * row, 0.19 + 0.02 * row
            rings = (z, width, width * 0.8), (z + 0.085, width - 0.028, width * 0.8 - 0.022)
            lame = loft(*rings, sides=7, arc=(28, 135)).scaled((size * side, size, 1))
            figure.add_bending(("hips", "thigh" + suffix), (0.05, -0.4), paint, lame)


def greaves(figure: Figure, paint: Paint, trim: Paint, size: float = 1) -> None:
    bulk = (size, size, 1)
    calf = (-0.15, 0.071, 0.077, -0.006)
    leg = loft((-0.41, 0.058, 0.066), (-0.33, 0.05, 0.054), calf, (-0.04, 0.062, 0.064), keel=0.014)
    knee = plate([(0, 0.085), (0.062, 0.01), (0, -0.075), (-0.062, 0.01)], 0.03, boss=0.035)
    figure.add_both("shin", paint, leg.scaled(bulk), knee.moved(y=0.055).scaled(bulk))
    figure.add_both("shin", trim, band((-0.075, 0.068, 0.072), 0.011).scaled(bulk))
    shoes(figure, paint.shaded(0.8), size)
