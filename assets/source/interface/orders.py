"""The sign of each order, as an icon and on a cursor."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from effects.fields import Field, Point, turned
from interface.emblems import BRIGHT_GOLD, lay_sword, pointer
from interface.relief import STEEL, Finish, Relief

GREEN = Finish("58d048", 0.3, 0.6, 0.1)
RED = Finish("e83420", 0.3, 0.6, 0.1)
BLUE = Finish("58b0f0", 0.3, 0.6, 0.1)


class Sign:
    """Lays shapes that are given round the origin, within 28 of it, anywhere on a plate."""

    def __init__(self, plate: Relief, middle: Point, scale: float) -> None:
        self.plate, self.middle, self.scale = plate, middle, scale

    def at(self, points: list[Point] | Field, degrees: float = 0) -> Field:
        return turned(np.array(points) * self.scale, degrees, self.middle)

    def lay(self, depth: Field, finish: Finish, base: float = 0) -> None:
        self.plate.lay(depth, finish, 2 + base * self.scale, 3 * self.scale)

    def shape(self, points: list[Point] | Field, finish: Finish, degrees: float = 0) -> None:
        self.lay(self.plate.polygon(self.at(points, degrees)), finish)

    def stroke(self, points: list[Point] | Field, radius: float, finish: Finish) -> None:
        self.lay(self.plate.stroke(self.at(points), radius * self.scale), finish, 3)


def _move(sign: Sign) -> None:
    sign.shape([(-26, -8), (2, -8), (2, -21), (28, 0), (2, 21), (2, 8), (-26, 8)], GREEN, -30)


def _stop(sign: Sign) -> None:
    sign.shape([turned([(26, 0)], 22.5 + 45 * side)[0] for side in range(8)], RED)
    sign.stroke([(-12, 0), (12, 0)], 4.5, Finish("fff0dc", wear=0))


def _hold(sign: Sign) -> None:
    shield = np.array([(0, -26), (22, -20), (21, 5), (12, 19), (0, 28)])
    shield = np.vstack([shield, shield[-2:0:-1] * (-1, 1)])
    sign.shape(shield, BRIGHT_GOLD)
    sign.lay(sign.plate.polygon(sign.at(shield * 0.74)), STEEL, 2)
    sign.stroke([(0, -1), (0, 0)], 5, BRIGHT_GOLD)


def _patrol(sign: Sign) -> None:
    arrow: list[tuple[float, float]] = [
        (-22, -17),
        (6, -17),
        (6, -27),
        (27, -12),
        (6, 1),
        (6, -8),
        (-22, -8),
    ]
    for degrees in (0, 180):
        sign.shape(arrow, BLUE, degrees)


def _attack_move(sign: Sign) -> None:
    for side in (-1, 1):
        x, y = sign.at([(24 * side, -26)])[0]
        lay_sword(sign.plate, (x, y), 43 * side, 70 * sign.scale)
    tips = np.clip((sign.middle[1] - sign.plate.y) / (14 * sign.scale), 0, 1)
    sign.plate.paint(tips * (sign.plate.y > sign.middle[1] - 27 * sign.scale), RED)


def _focus(sign: Sign) -> None:
    ring = sign.plate.circle(sign.middle, 18 * sign.scale)
    sign.lay(3.6 * sign.scale - np.abs(ring), RED)
    for degrees in range(0, 360, 90):
        sign.stroke(turned([(12, 0), (26, 0)], degrees), 2.8, RED)
    sign.stroke([(0, -0.1), (0, 0)], 4.5, BRIGHT_GOLD)


def _follow(sign: Sign) -> None:
    for x in (-27, -13):
        sign.shape([(x, -17), (x + 8, -17), (x + 21, 0), (x + 8, 17), (x, 17), (x + 13, 0)], BLUE)
    sign.stroke([(20, -0.1), (20, 0)], 8.5, BRIGHT_GOLD)


def _pause(sign: Sign) -> None:
    for x in (-16, 4):
        sign.shape([(x, -14), (x + 12, -14), (x + 12, 24), (x, 24)], BRIGHT_GOLD)


def _icon(draw: Callable[[Sign], None]) -> Image.Image:
    plate = Relief((64, 64), (32, 32), detail=4)
    draw(Sign(plate, (0, 0), 1))
    return plate.finished()


def _cursor(draw: Callable[[Sign], None]) -> Image.Image:
    plate = pointer(0.5)
    draw(Sign(plate, (20, 20), 0.38))
    return plate.finished(0.9)


def pictures() -> dict[str, Image.Image]:
    aimed = {
        "move": _move,
        "patrol": _patrol,
        "attack_move": _attack_move,
        "focus": _focus,
        "follow": _follow,
    }
    signs = aimed | {"stop": _stop, "hold": _hold}
    return (
        {f"icons/order_{name}": _icon(draw) for name, draw in signs.items()}
        | {f"cursor_{name}": _cursor(draw) for name, draw in aimed.items()}
        | {"icons/pause": _icon(_pause)}
    )
