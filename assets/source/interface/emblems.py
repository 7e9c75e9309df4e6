"""Cursors, the window icon and the icons of the menu buttons."""

import numpy as np
from PIL import Image

from effects.fields import Field, Point, curve, turned
from interface.relief import (
    BRONZE,
    DARK_IRON,
    GOLD,
    IRON,
    LEATHER,
    PARCHMENT,
    RUBY,
    SOOT,
    STEEL,
    Finish,
    Relief,
)

INK = Finish("4a2f1a", gloss=0, wear=0)
RED_INK = Finish("b01c14", gloss=0.2, wear=0)
BRIGHT_GOLD = Finish("f8d078", metal=0.6, gloss=0.6, wear=0.2)


def lay_sword(plate: Relief, tip: Point, degrees: float, length: float) -> None:
    """A sword that hangs down from `tip`, then is turned about it."""

    def placed(points: list[Point]) -> Field:
        return turned(np.array(points) * length, degrees, tip)

    blade = [(0, 0), (0.075, 0.13), (0.065, 0.7), (-0.065, 0.7), (-0.075, 0.13)]
    plate.chisel(plate.polygon(placed(blade)), STEEL, 0, 0.5)
    plate.lay(plate.stroke(placed([(0, 0.72), (0, 0.92)]), 0.04 * length), LEATHER, 1, 2)
    guard = placed([(-0.2, 0.66), (-0.1, 0.71), (0.1, 0.71), (0.2, 0.66)])
    plate.lay(plate.stroke(guard, 0.04 * length), BRIGHT_GOLD, 2, 1.5)
    x, y = placed([(0, 0.94)])[0]
    plate.rivet((x, y), 0.06 * length, 2, BRIGHT_GOLD)


def pointer(scale: float) -> Relief:
    plate = Relief((32, 32), detail=6)
    outline = np.array([(0, 0), (23, 11), (14.5, 14.5), (11, 23)]) * scale + 0.7
    plate.lay(plate.polygon(outline), BRIGHT_GOLD, 0, 1.5)
    return plate


def cursor() -> Image.Image:
    plate = pointer(1.08)
    plate.lay(plate.stroke([(16, 16), (23, 23)], (2.6, 1.8)), BRIGHT_GOLD, 0, 2)
    plate.chisel(plate.polygon([(4, 4), (21, 12.3), (15, 15), (12.3, 21)]), STEEL, 1.5)
    plate.rivet((24, 24), 2.8, 1, RUBY)
    return plate.finished(0.9)


def cursor_attack() -> Image.Image:
    plate = Relief((32, 32), detail=6)
    lay_sword(plate, (0.7, 0.7), -45, 41)
    plate.paint(np.clip((20 - plate.x - plate.y) / 8, 0, 1), Finish("f03020", 0.3, 0.6, 0))
    return plate.finished(0.9)


def cursor_talk() -> Image.Image:
    plate = pointer(0.55)
    bubble = np.maximum(
        plate.stroke([(17, 19), (23, 19)], 7), plate.polygon([(12, 22), (20, 24), (10, 30.5)])
    )
    plate.lay(bubble, Finish("fff0cc", wear=0), 2, 2)
    for x in (15.5, 20, 24.5):
        plate.paint(plate.cover(plate.circle((x, 19), 1.5)), INK)
    return plate.finished(0.9)


def cursor_use() -> Image.Image:
    """A gauntlet that points at the hot spot."""
    plate = Relief((32, 32), detail=6)
    plate.lay(plate.stroke([(16, 17), (20, 21)], 6.5), STEEL, 0, 5, 0.6)
    fingers = (
        ((23.5, 16), (21.5, 11.5)),
        ((20.5, 14), (17.5, 9.5)),
        ((17, 14), (13, 8.5)),
        ((15, 22), (6.5, 18.5)),
        ((13.5, 15), (2.8, 2.8)),
    )
    for finger in fingers:
        plate.lay(plate.stroke(finger, (2.7, 2.1)), STEEL, 2.5, 2.4)
    plate.lay(plate.polygon([(16, 26), (26, 17), (31, 22), (21, 31)]), BRIGHT_GOLD, 4, 2)
    return plate.finished(0.9)


def blank_plate() -> Relief:
    return Relief((64, 64), (32, 32), detail=4)


def _mirrored(half: Field) -> Field:
    return np.vstack([half, half[::-1] * (-1, 1)])


def window_icon() -> Image.Image:
    """The ward bell on an iron roundel."""
    plate = blank_plate()
    plate.lay(plate.circle((0, 0), 31), GOLD, 1, 2)
    plate.lay(plate.circle((0, 0), 27.5), Finish("4a1414", wear=0.6), 0, 1)
    plate.lay(2 - np.abs(plate.circle((0, -19), 3.5)), BRIGHT_GOLD, 3, 2)
    plate.rivet((0, 19), 4.5, 2, STEEL)
    side = np.vstack([curve((1, -17), (15, -17), (6, 4), (19, 13)), [(19, 15)]])
    plate.lay(plate.polygon(_mirrored(side)), BRIGHT_GOLD, 3, 10, 0.8)
    plate.lay(plate.stroke([(-18, 14.5), (18, 14.5)], 2.3), BRIGHT_GOLD, 9, 2.3)
    plate.carve(plate.stroke([(-12, 7), (12, 7)], 1), 1)
    return plate.finished()


def bag() -> Image.Image:
    plate = blank_plate()
    hide = Finish("96602f", gloss=0.08)
    plate.lay(2.5 - np.abs(plate.circle((0, -15), 11)), LEATHER, 0, 2.5)
    plate.lay(plate.box((0, 7), (16, 11)) + 9, LEATHER, 1, 9)
    flap = _mirrored(np.vstack([[(22, -15)], curve((25, -12), (27, 8), (14, 10), (1, 12))]))
    plate.lay(plate.polygon(flap), hide, 10, 4)
    stitches = np.minimum(0.7 - np.abs(plate.polygon(flap) - 3), np.sin(plate.x + plate.y * 1.3))
    plate.paint(plate.cover(stitches), PARCHMENT)
    plate.lay(plate.box((0, 4), (4, 19)), LEATHER, 14, 1.5)
    plate.lay(1.6 - np.abs(plate.box((0, 9), (6, 5))), BRIGHT_GOLD, 16, 1.6)
    return plate.finished()


def character() -> Image.Image:
    """A plumed great helm."""
    plate = blank_plate()
    plate.lay(
        plate.stroke(curve((0, -18), (2, -33), (22, -28), (25, -6)), (3, 6, 5, 1)), RUBY, 0, 5
    )
    shell = _mirrored(np.vstack([curve((1, -22), (17, -20), (19, -4)), [(19, 20), (1, 29)]]))
    plate.lay(plate.polygon(shell), STEEL, 3, 17, 0.7)
    plate.lay(plate.box((0, -1), (19, 5)), GOLD, 14, 1.5)
    plate.lay(plate.box((0, 3), (2.8, 24)), GOLD, 15, 2)
    plate.x = np.abs(plate.x)
    plate.paint(plate.cover(plate.box((10, -1), (6.5, 2))), SOOT)
    for hole in ((8, 11), (13, 10), (8, 17), (13, 16)):
        plate.paint(plate.cover(plate.circle(hole, 1.3)), SOOT)
    return plate.finished()


def folded_map() -> Image.Image:
    plate = blank_plate()
    top = [(-27, -19), (-9, -24), (9, -19), (27, -24)]
    plate.lay(plate.polygon(top + [(x, y + 43) for x, y in top[::-1]]), PARCHMENT, 0, 1.5)
    plate.height += np.abs((plate.x + 9) % 36 - 18) * 0.35 * plate.alpha
    river = plate.stroke(curve((-25, -4), (-8, -18), (-4, 2), (3, -19)), 1.5)
    plate.paint(plate.cover(river), Finish("4f7890", wear=0))
    trail = plate.stroke(curve((-20, 16), (-8, -2), (6, 26), (15, -2)), 1.4)
    plate.paint(plate.cover(np.minimum(trail, np.sin(plate.x * 0.95) + 0.4)), INK)
    for slant in (-5, 5):
        plate.paint(plate.cover(plate.stroke([(12, -8 - slant), (22, -8 + slant)], 2)), RED_INK)
    return plate.finished()


def menu() -> Image.Image:
    """A cog."""
    plate = blank_plate()
    teeth = np.clip(np.cos(8 * np.arctan2(plate.y, plate.x)) * 7, -3.5, 3.5)
    plate.lay(np.minimum(plate.circle((0, 0), 24) + teeth, -plate.circle((0, 0), 7)), STEEL, 0, 3)
    plate.lay(2.5 - np.abs(plate.circle((0, 0), 14)), DARK_IRON, 1, 1)
    plate.lay(2.6 - np.abs(plate.circle((0, 0), 9)), GOLD, 3, 2.6)
    return plate.finished()


def quest() -> Image.Image:
    """A sealed writ."""
    plate = blank_plate()
    plate.lay(plate.box((0, 0), (19, 22)), PARCHMENT, 0, 2)
    for y, end in ((-11, 13), (-5, 9), (1, 13), (7, 0)):
        line = plate.stroke([(-13, y), (end, y)], 1.1) + 0.4 * np.sin(plate.x * 1.7 + y)
        plate.paint(plate.cover(line), INK)
    for y in (-22, 22):
        plate.lay(plate.stroke([(-26, y), (26, y)], 2.6), BRONZE, 2, 2.6)
        plate.lay(plate.box((0, y), (21, 5)), PARCHMENT, 3, 5)
    plate.lay(plate.circle((11, 15), 9), RED_INK, 8, 3)
    plate.carve(plate.circle((11, 15), 5.5), 1.5)
    plate.rivet((11, 15), 2.5, 10, IRON)
    return plate.finished()


def skill_book() -> Image.Image:
    """A clasped tome."""
    plate = blank_plate()
    plate.lay(plate.box((2, 3), (20, 25)), PARCHMENT, 0, 2)
    plate.lay(plate.box((-1, -1), (20, 25)), Finish("34508c", gloss=0.15), 3, 3)
    plate.lay(plate.box((-19, 0), (4, 27)), LEATHER, 5, 4)
    plate.lay(plate.box((19, -1), (6, 4)), BRIGHT_GOLD, 7, 2)
    reach = np.tile([15, 5], 4)
    turns = np.arange(8) * np.pi / 4
    star = np.stack([np.sin(turns) * reach * 0.8, np.cos(turns) * reach - 1], axis=1)
    plate.chisel(plate.polygon(star), BRIGHT_GOLD, 7)
    return plate.finished()


def talents() -> Image.Image:
    """Studs on a branching stem."""
    plate = blank_plate()
    for tip in ((-20, -13), (0, -21), (20, -13)):
        plate.lay(plate.stroke(curve((0, 22), (0, 4), (tip[0], 6), tip), 2.8), BRIGHT_GOLD, 0, 2.8)
    for stud in ((-20, -13), (0, -21), (20, -13), (0, 21)):
        plate.lay(plate.circle(stud, 9), BRIGHT_GOLD, 3, 2)
        plate.rivet(stud, 6, 5, RUBY)
    return plate.finished()


def pictures() -> dict[str, Image.Image]:
    return {
        "cursor": cursor(),
        "cursor_attack": cursor_attack(),
        "cursor_talk": cursor_talk(),
        "cursor_use": cursor_use(),
        "window_icon": window_icon(),
        "icons/bag": bag(),
        "icons/character": character(),
        "icons/map": folded_map(),
        "icons/menu": menu(),
        "icons/skill_book": skill_book(),
        "icons/talents": talents(),
        "icons/quest": quest(),
    }
