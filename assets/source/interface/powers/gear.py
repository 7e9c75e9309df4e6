"""Motifs of arms, armour and other made things."""

import numpy as np

from effects.fields import curve, turned
from interface.emblems import BRIGHT_GOLD, lay_sword
from interface.powers.motif import AMBER, FEATHER, IVORY, VENOM, WOOD, both
from interface.relief import DARK_IRON, GOLD, LEATHER, RUBY, SOOT, STEEL, Finish, Relief


def sword(plate: Relief) -> None:
    lay_sword(plate, (0, -33), 0, 66)


def axe(plate: Relief) -> None:
    plate.lay(plate.stroke([(0, -28), (0, 32)], 2.4), WOOD, 0, 2.4)
    edge = curve((17, -31), (31, -14), (17, 3))
    blade = np.vstack([[(-7, -19), (6, -20)], edge, [(6, -9), (-7, -11)]])
    plate.chisel(plate.polygon(blade), STEEL, 2, 0.35)
    plate.lay(plate.box((0, -15), (3.6, 7)), GOLD, 5, 2)


def shield(plate: Relief) -> None:
    half = np.vstack([[(0.1, -26), (20, -21)], curve((21, -14), (22, 14), (0.1, 28))])
    outline = plate.polygon(both(half))
    plate.lay(outline, STEEL, 0, 3)
    plate.lay(outline - 3.5, Finish("2c4c98", gloss=0.3), 2, 10, 0.4)
    cross = np.maximum(plate.box((0, 0), (2.8, 19)), plate.box((0, -6), (14, 2.8)))
    plate.lay(cross, BRIGHT_GOLD, 6, 2)


def helm(plate: Relief) -> None:
    shell = both(np.vstack([curve((1, -25), (17, -23), (18, -6)), [(18, 17), (1, 26)]]))
    plate.lay(plate.polygon(shell), STEEL, 0, 16, 0.7)
    plate.lay(plate.box((0, -4), (18, 5)), GOLD, 11, 1.5)
    plate.lay(plate.box((0, 0), (2.8, 24)), GOLD, 12, 2)
    for side in (-1, 1):
        plate.paint(plate.cover(plate.box((side * 10, -4), (6, 2))), SOOT)


def cuirass(plate: Relief) -> None:
    half = [(0.1, -17), (8, -23), (16, -21), (19, -4), (13, 12), (17, 24), (0.1, 27)]
    plate.lay(plate.polygon(both(half)), STEEL, 0, 13, 0.7)
    plate.lay(plate.box((0, 13), (14, 2.4)), GOLD, 9, 2)
    plate.carve(plate.stroke([(0, -15), (0, 9)], 1), 1.5)
    for side in (-1, 1):
        plate.lay(plate.stroke([(side * 17, -18), (side * 23, -10)], 6.5), BRIGHT_GOLD, 6, 6)


def horn(plate: Relief) -> None:
    path = curve((-25, 6), (-10, 28), (12, 16), (16, -14), steps=16)
    body = np.minimum(plate.stroke(path, (2, 4.5, 7, 12)), plate.y + 14 - (plate.x - 16) * 0.15)
    plate.lay(body, IVORY, 0, 8)
    for x, y in path[[3, 9]]:
        plate.paint(
            plate.cover(np.minimum(body, 1.6 - np.abs(plate.x - x + (plate.y - y) * x / -12))), GOLD
        )
    plate.lay(plate.stroke([(4, -16), (28, -12)], 2.8), BRIGHT_GOLD, 7, 2.8)


def banner(plate: Relief) -> None:
    plate.lay(plate.stroke([(0, -30), (0, 32)], 1.8), WOOD, 0, 1.8)
    cloth = plate.polygon(both([(0.1, -20), (16, -20), (16, 22), (0.1, 12)]))
    plate.lay(cloth, Finish("b82820", gloss=0.05, wear=0.5), 2, 3)
    plate.height += np.sin(plate.x * 0.55) * plate.cover(cloth)
    plate.lay(plate.stroke([(-20, -21), (20, -21)], 2.2), BRIGHT_GOLD, 6, 2.2)
    plate.chisel(plate.polygon([(0, -14), (8, -4), (0, 6), (-8, -4)]), BRIGHT_GOLD, 6)


def bell(plate: Relief) -> None:
    plate.lay(2 - np.abs(plate.circle((0, -20), 3.5)), BRIGHT_GOLD, 0, 2)
    plate.rivet((0, 19), 4.5, 0, STEEL)
    side = np.vstack([curve((1, -17), (15, -17), (6, 4), (19, 13)), [(19, 15)]])
    plate.lay(plate.polygon(both(side)), BRIGHT_GOLD, 1, 10, 0.8)
    plate.lay(plate.stroke([(-18, 14.5), (18, 14.5)], 2.3), BRIGHT_GOLD, 7, 2.3)


def cross(plate: Relief) -> None:
    for degrees in range(0, 360, 90):
        arm = turned([(0, 3), (8, -19), (0, -23), (-8, -19)], degrees)
        plate.chisel(plate.polygon(arm), BRIGHT_GOLD, 0, 0.5)
    plate.rivet((0, 0), 5, 3, RUBY)


def spear(plate: Relief) -> None:
    for y in range(-8, 30, 7):
        plate.chisel(plate.polygon(both([(0.1, y - 5), (7, y + 4), (0.1, y + 2)])), IVORY, 0)
    plate.lay(plate.stroke([(0, -12), (0, 32)], 2.2), IVORY, 2, 2.2)
    plate.chisel(plate.polygon(both([(0.1, -36), (7, -13), (0.1, -16)])), IVORY, 3)


def scythe(plate: Relief) -> None:
    plate.lay(plate.stroke(curve((15, -27), (10, 4), (19, 32)), 2.2), WOOD, 0, 2.2)
    blade = np.vstack(
        [curve((17, -27), (-14, -33), (-28, 0)), curve((-28, 0), (-10, -20), (16, -16))]
    )
    plate.chisel(plate.polygon(blade), STEEL, 2, 0.45)
    plate.rivet((14, -21), 3.6, 5)


def arrow(plate: Relief) -> None:
    vanes = both([(0.1, 12), (6.5, 20), (6.5, 33), (0.1, 27)])
    plate.chisel(plate.polygon(vanes), FEATHER, 0, 0.4)
    plate.lay(plate.stroke([(0, -18), (0, 30)], 1.6), WOOD, 2, 1.6)
    plate.chisel(plate.polygon(both([(0.1, -35), (7.5, -14), (0.1, -18)])), STEEL, 3)


def bow(plate: Relief) -> None:
    plate.lay(plate.stroke([(-28, 3), (0, 20), (28, 3)], 0.7), IVORY, 0, 0.7)
    limb = curve((-30, 3), (-20, 2), (-18, -18), (18, -18), (20, 2), (30, 3), steps=20)
    plate.lay(plate.stroke(limb, (1.4, 2.8, 3.4, 2.8, 1.4)), WOOD, 0, 3)
    plate.lay(plate.stroke([(0, -18), (0, 20)], 1.4), WOOD, 4, 1.4)
    plate.chisel(plate.polygon(both([(0.1, -32), (6, -16), (0.1, -19)])), STEEL, 5)


def boot(plate: Relief) -> None:
    shape = [(-13, -24), (6, -24), (4, 2), (11, 10), (23, 16), (22, 23), (-15, 23), (-12, 4)]
    plate.lay(plate.polygon(shape), WOOD, 0, 7, 0.8)
    plate.lay(plate.box((-3.5, -20), (12, 5)), LEATHER, 6, 3)
    plate.lay(plate.stroke([(-12, 5), (5, 3)], 2), GOLD, 6, 2)
    plate.lay(plate.stroke([(-14, 23), (22, 23)], 2), LEATHER, 3, 2)


def sights(plate: Relief) -> None:
    plate.lay(2.2 - np.abs(plate.circle((0, 0), 20)), BRIGHT_GOLD, 0, 2.2)
    for degrees in range(0, 360, 90):
        plate.chisel(
            plate.polygon(turned([(0, -11), (4, -29), (-4, -29)], degrees)), BRIGHT_GOLD, 2
        )


def hood(plate: Relief) -> None:
    half = np.vstack([curve((0.1, -28), (20, -16), (19, 12)), [(27, 27), (0.1, 30)]])
    plate.lay(plate.polygon(both(half)), Finish("5c7064", gloss=0.02), 0, 12, 0.7)
    opening = plate.polygon(both(curve((0.1, -14), (18, -2), (13, 13), (0.1, 21))))
    plate.carve(opening + 1.5, 5, 3)
    plate.paint(plate.cover(opening), SOOT)
    for side in (-1, 1):
        plate.lay(plate.stroke([(side * 3, 2), (side * 7.5, 0)], (1.6, 0.9)), AMBER, 8, 1.5)


def jaws(plate: Relief) -> None:
    for side in (-1, 1):
        for x in (-18, -9, 0, 9, 18):
            rim = side * (19 - x * x / 50)
            tooth = [(x - 4.5, rim), (x + 4.5, rim), (x, rim - side * 12)]
            plate.chisel(plate.polygon(tooth), STEEL, 0)
        arch = curve((-26, 0), (-20, side * 27), (20, side * 27), (26, 0))
        plate.lay(plate.stroke(arch, 2.8), STEEL, 2, 2.8)
    for side in (-1, 1):
        plate.rivet((side * 26, 0), 4.5, 4)


def bomb(plate: Relief) -> None:
    for degrees in range(0, 360, 45):
        plate.chisel(plate.polygon(turned([(4, -14), (0, -25), (-4, -14)], degrees)), STEEL, 0)
    plate.rivet((0, 0), 16, 0, DARK_IRON)
    plate.lay(2 - np.abs(plate.circle((0, 0), 7)), BRIGHT_GOLD, 15, 2)
    plate.rivet((0, 0), 5, 15, RUBY)


def caltrop(plate: Relief) -> None:
    for degrees in (0, 120, 240):
        plate.chisel(
            plate.polygon(turned([(0, 3), (6, -3), (0, -28), (-6, -3)], degrees)), STEEL, 0
        )
    plate.rivet((0, 0), 4.5, 3, STEEL)


def flask(plate: Relief) -> None:
    glass = np.maximum(plate.circle((0, 8), 17), plate.box((0, -13), (5.5, 9)))
    plate.lay(glass, Finish("a8c8c0", metal=0.3, gloss=1.2, wear=0), 0, 14, 0.8)
    plate.paint(plate.cover(np.minimum(glass - 1.5, plate.y + 1)), VENOM)
    plate.lay(plate.box((0, -25), (4.5, 4)), WOOD, 4, 2)
    plate.lay(plate.stroke([(-6, -20), (6, -20)], 2), GOLD, 8, 2)


def chalice(plate: Relief) -> None:
    half = np.vstack(
        [[(0.1, -12)], curve((18, -12), (18, 6), (3, 9)), [(3, 20), (13, 27), (0.1, 27)]]
    )
    plate.lay(plate.polygon(both(half)), BRIGHT_GOLD, 0, 9, 0.8)
    plate.lay(plate.stroke([(-18, -12), (18, -12)], 2), GOLD, 6, 2)
    plate.rivet((0, -2), 4, 7, RUBY)
