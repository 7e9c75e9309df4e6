"""Sparks, twinkles and the other small effects."""

import math

from pixel.paint import Picture, blank, box, disc, dot, drawn, lay, sticker
from pixel.sheets import FOOT, SIDE, write

STARS = ["..... ..... ..w..", "..... ..y.. .ywy. ..y..", "..y.. ..w.. ywwwy ..w.. ..y.."]


def burst(letters: str) -> list[Picture]:
    """Drops that fly out from the chest, and fall."""
    frames = [blank(SIDE, SIDE) for _ in range(5)]
    for step, frame in enumerate(frames):
        for drop in range(7):
            turn, reach = drop * 0.9 + 0.4, (3 + 1.8 * step) * (0.7 + 0.15 * (drop % 3))
            x, y = 16 + reach * math.cos(turn), 16 + reach * math.sin(turn) + 0.2 * step**2
            side = 2 if step < 3 else 1
            box(frame, int(x), int(y), side, side, letters[drop % len(letters)])
    return frames


def twinkles() -> list[Picture]:
    """Stars that rise round a figure."""
    frames = [blank(SIDE, SIDE) for _ in range(10)]
    for start, (x, y) in enumerate([(6, 17), (21, 14), (12, 8), (19, 19), (8, 10), (18, 7)]):
        for age, star in enumerate([0, 1, 2, 1, 0]):
            lay(frames[start + age], drawn(STARS[star]), x, y - age)
    return frames


def ripple(radius: float) -> Picture:
    """A dotted ring on the ground."""
    frame = blank(SIDE, SIDE)
    for step in range(8):
        turn = step * math.pi / 4
        dot(frame, 16.5 + radius * math.cos(turn), 24.5 + 0.7 * radius * math.sin(turn), "w")
    return frame


def portal(phase: int) -> Picture:
    """An oval of rings that move inwards."""
    frame = blank(SIDE, SIDE)
    for ring in range(7):
        disc(frame, 16, 14, 7 - ring, 10 - 1.4 * ring, "Uucw"[(ring - phase) % 4] if ring else "k")
    return frame


def build() -> None:
    """Writes every effect's sheet."""
    spore = lay(blank(SIDE, SIDE), sticker(".yy. ywyy Yyyy .YY."), FOOT[0] - 3, FOOT[1] - 3)
    for name, fps, frames in [
        ("splash", 20, burst("cuw")),
        ("sparks", 20, burst("wy")),
        ("shards", 16, burst("bBS")),
        ("twinkle", 14, twinkles()),
        ("click", 16, [ripple(it) for it in (5, 4, 3, 2)]),
        ("portal", 8, [portal(it) for it in range(4)]),
        ("spore", 10, [spore]),
    ]:
        write(name, {"play": ({"fps": fps}, [frames])})
