"""Motifs of flesh, bone and stone."""

import numpy as np

from effects.fields import curve
from interface.powers.motif import AMBER, CRYSTAL, FUR, IVORY, ROCK, VENOM, both
from interface.relief import BRONZE, DARK_IRON, GOLD, RUBY, SOOT, Finish, Relief


def _drop(plate: Relief, finish: Finish) -> None:
    plate.lay(plate.stroke([(0, -24), (0, -8), (0, 9)], (0.5, 6.5, 15)), finish, 0, 14, 0.8)


def blood(plate: Relief) -> None:
    _drop(plate, RUBY)


def venom(plate: Relief) -> None:
    _drop(plate, VENOM)


def heart(plate: Relief) -> None:
    half = curve((0.1, -11), (12, -33), (42, -8), (0.1, 23), steps=18)
    plate.lay(plate.polygon(both(half)), RUBY, 0, 13, 0.8)


def skull(plate: Relief) -> None:
    plate.lay(plate.box((0, 14), (7, 6)) + 3.5, IVORY, 2, 4)
    cheeks = plate.stroke([(-10, 4), (10, 4)], 7.5)
    plate.lay(np.maximum(plate.circle((0, -7), 18), cheeks), IVORY, 0, 14, 0.8)
    hollows = [plate.stroke([(side * 9, -2), (side * 6, 0)], 4.6) for side in (-1, 1)]
    hollows += [plate.polygon([(0, 4), (3, 10.5), (-3, 10.5)])]
    hollows += [plate.stroke([(x, 16), (x, 23)], 0.7) for x in (-5, 0, 5)]
    plate.carve(np.max(hollows, axis=0) + 1, 4, 2)
    plate.paint(plate.cover(np.max(hollows, axis=0)), SOOT)


def bone(plate: Relief) -> None:
    knobs = [plate.circle((x, y), 4.6) for x in (-3.6, 3.6) for y in (-25, 25)]
    plate.lay(np.max([plate.stroke([(0, -23), (0, 23)], 3.2), *knobs], axis=0), IVORY, 0, 4)


def feather(plate: Relief) -> None:
    vane = plate.stroke(curve((3, -29), (-4, -4), (0, 19)), (0.5, 8, 10, 7, 1))
    plate.lay(vane, Finish("fff4d8", wear=0.3), 0, 7, 0.5)
    plate.carve(np.minimum(vane, np.sin((plate.y + np.abs(plate.x + 1)) * 1.1) - 0.4), 1.2)
    plate.lay(plate.stroke(curve((3, -25), (-4, -4), (1, 31)), (0.3, 1.4)), GOLD, 4, 1.4)


def eye(plate: Relief) -> None:
    lids = np.minimum(plate.circle((0, 17), 31), plate.circle((0, -17), 31))
    plate.lay(lids + 2.5, BRONZE, 0, 2.5)
    plate.lay(lids, IVORY, 1, 9, 0.5)
    plate.lay(np.minimum(plate.circle((0, 0), 11), lids), AMBER, 5, 8, 0.4)
    plate.paint(plate.cover(plate.stroke([(0, -9), (0, 0), (0, 9)], (0.5, 3.4, 0.5))), SOOT)


def wolf(plate: Relief) -> None:
    half = [
        (0.1, -16),
        (8, -17),
        (19, -29),
        (21, -10),
        (26, 4),
        (19, 5),
        (21, 13),
        (9, 17),
        (0.1, 24),
    ]
    plate.lay(plate.polygon(both(half)), FUR, 0, 12, 0.6)
    plate.lay(plate.stroke([(0, -2), (0, 19)], (4, 7)), IVORY, 7, 6)
    plate.lay(plate.polygon([(-4.5, 17), (4.5, 17), (0, 23)]) + 1, SOOT, 13, 2)
    for side in (-1, 1):
        socket = plate.polygon([(side * 4, 2), (side * 15, -6), (side * 12, 2)])
        plate.paint(plate.cover(socket + 1.3), SOOT)
        plate.paint(plate.cover(socket), AMBER)
        ear = plate.polygon([(side * 12, -16), (side * 17.5, -23), (side * 18, -12)])
        plate.paint(plate.cover(ear), DARK_IRON)


def golem(plate: Relief) -> None:
    for side in (-1, 1):
        shoulder = [(side * x, y) for x, y in ((8, 2), (24, -4), (33, 10), (30, 31), (6, 31))]
        plate.lay(plate.polygon(shoulder), ROCK, 0, 6, 0.8)
    head = plate.polygon(both([(0.1, -26), (12, -23), (17, -8), (14, 14), (0.1, 18)]))
    plate.lay(head, ROCK, 6, 7, 0.8)
    plate.lay(plate.polygon(both([(0.1, -9), (16, -15), (16, -9), (0.1, -4)])), ROCK, 12, 2)
    plate.paint(plate.cover(plate.stroke([(-7, 9), (-2, 7), (3, 9), (7, 8)], 1.2)), SOOT)
    for side in (-1, 1):
        plate.lay(plate.stroke([(side * 5, -2), (side * 10, -4)], 2), VENOM, 14, 2)


def rock(plate: Relief) -> None:
    lump = [(-5, -17), (9, -15), (17, -3), (13, 12), (0, 17), (-14, 10), (-17, -6)]
    plate.lay(plate.polygon(lump), Finish("5c4038", gloss=0.05, wear=2), 0, 9, 0.8)
    for crack in ([(-12, -4), (-3, 0), (2, -11)], [(-3, 0), (2, 7), (12, 4)], [(2, 7), (-2, 14)]):
        plate.paint(plate.cover(plate.stroke(crack, 1)), AMBER)


def tomb(plate: Relief) -> None:
    stone = np.maximum(plate.circle((0, -9), 16), plate.box((0, 7), (16, 16)))
    plate.lay(stone, ROCK, 0, 4)
    mark = np.maximum(plate.box((0, -2), (2, 13)), plate.box((0, -7), (8, 2)))
    plate.carve(mark + 0.5, 3)
    plate.paint(plate.cover(mark), DARK_IRON)
    plate.lay(plate.box((0, 24), (21, 3.5)), ROCK, 4, 2)


def shard(plate: Relief) -> None:
    plate.chisel(plate.polygon([(0, -30), (8, 10), (0, 26), (-8, 10)]), CRYSTAL, 0)
