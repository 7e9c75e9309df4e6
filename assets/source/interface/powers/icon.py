"""How an icon is put together. Its middle is (0, 0), and it reaches 32 pixels each way."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from PIL import Image

from effects.fields import Field, Noise, bump, ramp
from interface.emblems import blank_plate
from interface.relief import Relief
from interface.skills import painted

# A motif lays shapes on the plate, and gives nothing. A light gives its brightness at each sample.
Part = Callable[[Relief], Field | None]


@contextmanager
def _moved(plate: Relief, x: float, y: float, size: float, turn: float) -> Iterator[None]:
    before = plate.x, plate.y
    cos, sin = float(np.cos(np.radians(turn))), float(np.sin(np.radians(turn)))
    right, down = (plate.x - x) / size, (plate.y - y) / size
    plate.x, plate.y = right * cos + down * sin, down * cos - right * sin
    yield
    plate.x, plate.y = before


def at(part: Part, x: float = 0, y: float = 0, size: float = 1, turn: float = 0) -> Part:
    """The part scaled, turned clockwise by `turn` degrees, and moved."""

    def moved(plate: Relief) -> Field | None:
        with _moved(plate, x, y, size, turn):
            return part(plate)

    return moved


@dataclass(frozen=True)
class Icon:
    """Motifs and lights, from back to front, in the colours of a ramp."""

    hue: Sequence[str]
    parts: Sequence[Part]

    def picture(self) -> Image.Image:
        plate = blank_plate()
        heat = 0.14 + 0.02 * Noise(7, 8)(plate.x / 90, plate.y / 90)
        heat += 0.11 * bump(np.hypot(plate.x, plate.y), 24)
        shine = np.zeros_like(heat)
        for part in self.parts:
            light = part(plate)
            if light is None:
                shine *= 1 - plate.alpha
            else:
                heat += light
                shine += light * plate.alpha
        return painted(plate, ramp(heat, self.hue), ramp(shine, self.hue))


def icon(hue: Sequence[str], *parts: Part) -> Icon:
    return Icon(hue, parts)
