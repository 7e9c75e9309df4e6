"""The nine-slice frames. Their edges are plain mouldings, which stretch without a trace."""

import numpy as np
from PIL import Image

from effects.fields import Field, curve, ease, swatch
from interface.relief import BRONZE, DARK_IRON, GOLD, IRON, RUBY, SOOT, STONE, Finish, Relief


class Frame(Relief):
    """A plate folded twice: `x` and `y` run inwards from the nearest corner.

    Whatever is drawn in one corner therefore shows in all four, each lit from the top left.
    """

    def __init__(self, width: int, height: int, chamfer: float) -> None:
        super().__init__((width, height))
        self.down = self.y / height
        self.x = np.minimum(self.x, width - self.x)
        self.y = np.minimum(self.y, height - self.y)
        self.inset = np.minimum(np.minimum(self.x, self.y), (self.x + self.y - chamfer) / 2**0.5)

    def moulding(self, outer: float, inner: float, finish: Finish, base: float) -> None:
        band = np.minimum(self.inset - outer, inner - self.inset)
        self.lay(band, finish, base, min((inner - outer) / 2, 3))

    def backed(self, start: float, colour: Field, opacity: float, shade: float) -> Image.Image:
        """Fills the frame from `start` inwards with a colour that darkens over `shade` pixels."""
        back = self.cover(self.inset - start) * (1 - self.alpha) * opacity
        tone = 0.25 + 0.75 * ease(start, start + shade, self.inset)
        filled = self.lit() + colour * (tone * back)[..., None]
        return self.picture(filled, np.maximum(self.alpha + back, self.outlined(0.8)))


def panel() -> Image.Image:
    frame = Frame(192, 192, chamfer=10)
    frame.lay(np.minimum(frame.inset - 3, 22 - frame.inset), STONE, 1, 1)
    frame.moulding(2, 9, IRON, 3)
    frame.moulding(9, 11.5, BRONZE, 2.5)
    frame.moulding(18, 22.5, GOLD, 2.5)
    frame.moulding(22.5, 25, DARK_IRON, 0)

    # Folding along the diagonal too makes the corner piece symmetrical.
    frame.x, frame.y = np.maximum(frame.x, frame.y), np.minimum(frame.x, frame.y)
    plate = [(1, 1), (30, 1), (35, 6), (47, 12), (36, 18), (33, 27), (29, 29), (1, 29)]
    frame.lay(frame.polygon(plate), BRONZE, 5, 1.5)
    frame.lay(frame.polygon(plate) - 2.2, DARK_IRON, 5, 1)
    frame.chisel(frame.polygon([(20, 20), (33, 26), (41, 41), (26, 33)]), GOLD, 7)
    scroll = curve((17, 11), (26, -1), (38, 8), (30, 22), (22, 12), (28, 10), steps=18)
    frame.lay(frame.stroke(scroll, (2.4, 1.9, 1.2, 1.8)), GOLD, 7, 2)
    frame.chisel(frame.stroke([(31, 11), (35, 12), (44, 12)], (1, 2.6, 0.3)), GOLD, 7)
    frame.chisel(frame.polygon([(1, 1), (13, 5), (14, 14), (5, 13)]), GOLD, 7)
    frame.lay(frame.circle((15, 15), 8.5), GOLD, 8, 2.5)
    frame.rivet((15, 15), 5.5, 9, RUBY)
    return frame.backed(21, swatch("1d1a1b"), 0.97, 26)


def button(rim: Finish, top: str, bottom: str) -> Image.Image:
    frame = Frame(96, 96, chamfer=9)
    frame.moulding(1, 7, IRON, 2)
    frame.moulding(7, 10.5, rim, 2)
    frame.chisel(frame.polygon([(2, 2), (19, 4), (13, 9), (15, 15), (9, 13), (4, 19)]), rim, 5)
    frame.rivet((8, 8), 2.6, 8, rim)
    fall = frame.down[..., None]
    return frame.backed(8, swatch(top) * (1 - fall) + swatch(bottom) * fall, 1, 9)


def slot() -> Image.Image:
    frame = Frame(96, 96, chamfer=4)
    frame.lay(np.minimum(frame.inset - 1, 10 - frame.inset), DARK_IRON, 6, 1)
    frame.carve(frame.inset - 4, 6, 6)
    frame.moulding(0.5, 4.5, IRON, 6)
    frame.lay(frame.polygon([(1, 1), (15, 1), (13, 4.5), (4.5, 13), (1, 15)]), BRONZE, 8, 1.5)
    frame.rivet((5.5, 5.5), 2, 9.5)
    return frame.backed(8, swatch("151315"), 0.96, 15)


def bar() -> Image.Image:
    frame = Frame(96, 48, chamfer=3)
    frame.moulding(5, 7, SOOT, 0)
    frame.moulding(0.5, 4, IRON, 2)
    frame.moulding(3.5, 6, GOLD, 2)
    frame.chisel(frame.polygon([(0.5, 0.5), (11, 2), (7.5, 7.5), (2, 11)]), GOLD, 4)
    return frame.finished(0.6)


def tooltip() -> Image.Image:
    frame = Frame(48, 48, chamfer=3)
    frame.moulding(0.5, 3, DARK_IRON, 1)
    frame.moulding(2.5, 5, BRONZE, 2)
    frame.chisel(frame.polygon([(0.5, 0.5), (10, 2.5), (7, 7), (2.5, 10)]), GOLD, 4)
    return frame.backed(4, swatch("131114"), 0.96, 7)


def knob() -> Image.Image:
    plate = Relief((40, 40), (20, 20))
    plate.chisel(plate.polygon([(0, -19), (19, 0), (0, 19), (-19, 0)]), IRON, 0)
    plate.lay(plate.circle((0, 0), 13.5), GOLD, 6, 3)
    plate.lay(plate.circle((0, 0), 9), SOOT, 6, 1)
    plate.rivet((0, 0), 8, 6, RUBY)
    return plate.finished()


def pictures() -> dict[str, Image.Image]:
    return {
        "panel": panel(),
        "button": button(BRONZE, "453c39", "1c1717"),
        "button_hover": button(Finish("f4c866", 0.8, 0.8, 0.5), "93301f", "3c110d"),
        "slot": slot(),
        "bar": bar(),
        "tooltip": tooltip(),
        "knob": knob(),
    }
