"""Lays out the garden, and writes all of the pixel game's art."""

import math
from itertools import pairwise

from pixel import effects, figures, ground, interface, props
from pixel.ground import CORNERS, TILE
from pixel.paint import GAME, Picture
from studio.dice import Dice
from studio.sheet import write_json
from studio.tiled import VERSION, Json, Value, layer, point, properties, rectangle

WIDTH, HEIGHT, FIRST_PROP = 40, 24, 65
ROAD = [(9, 9), (9, 12), (14, 12), (17, 10), (23, 10), (26, 13), (30, 13), (32, 10)]
PONDS = [(16, 16, 3.2), (19, 16, 2.4)]


def is_path(x: float, y: float) -> bool:
    """Whether the road runs through a corner of tiles, or the king's clearing does."""
    steps = [
        (ax + (bx - ax) * it / 20, ay + (by - ay) * it / 20)
        for (ax, ay), (bx, by) in pairwise(ROAD)
        for it in range(21)
    ]
    return min(math.dist((x, y), it) for it in steps) < 0.75 or math.dist((x, y), (32, 9)) < 2.5


def is_water(x: float, y: float) -> bool:
    """Whether a corner of tiles is in the pond."""
    return any(math.hypot(x - across, (y - down) * 1.4) < radius for across, down, radius in PONDS)


def tile(x: int, y: int, dice: Dice) -> int:
    """The ground's tile in a square."""
    for row, holds in [(ground.PATH, is_path), (ground.WATER, is_water)]:
        if corners := sum(holds(x + it[0], y + it[1]) << bit for bit, it in enumerate(CORNERS)):
            return row + corners
    if 4 <= x < 8 and 14 <= y < 16:
        return ground.BEDS[y % 2]
    chance = dice.random()
    return dice.choice(ground.FLOWERY if chance < 0.09 else ground.PLAIN if chance < 0.6 else [0])


def objects(pictures: dict[str, Picture], dice: Dice) -> list[Json]:
    """The props and the cast. Places are in tiles."""
    placed: list[Json] = []

    def put(prop: str, x: float, y: float, kind: str = "", **values: Value) -> None:
        shape = rectangle(x * TILE, y * TILE, *pictures[prop].size, kind)
        placed.append(shape | {"gid": FIRST_PROP + list(pictures).index(prop)} | properties(values))

    def mark(role: str, x: float, y: float, name: str = "", **values: Value) -> None:
        placed.append(point(x * TILE + 4, y * TILE + 4, role) | {"name": name} | properties(values))

    mark("start", 10, 12, "start")
    mark("npc", 7.5, 10.5, kind="nan")
    for x, y in [(12, 14), (13, 13.5), (21.5, 14)]:
        mark("npc", x, y, kind="duck", wander=4)
    mark("monster", 21, 8, "jellies", kind="jelly", count=3)
    mark("monster", 27, 16, "jellies", kind="jelly", count=2)
    mark("monster", 29, 18, kind="toadstool", count=2)
    mark("monster", 32, 8.5, "king", kind="king_jelly")
    put("cottage", 9, 9)
    put("chest", 34.5, 7)
    put("sign", 15.25, 10, "prop", label="Sign", says="Beware of the jelly.")
    for prop, places in {
        "pot": [(11.75, 9), (12.75, 9.5), (29.25, 7.5), (24.25, 18)],
        "fence": [(x + 0.5, y) for x in range(4, 8) for y in (13.5, 17)],
        "apple_tree": [(4.75, 9.5), (14.25, 7), (10.75, 18.5), (26.25, 8)],
        "lilac_tree": [(21.25, 13), (35.25, 15), (17.75, 6.5)],
        "bush": [(6, 11.5), (13, 17.5), (23.5, 6), (33, 14), (22, 19), (28.5, 10.5)],
        "rock": [(19, 12.5), (12.5, 16), (24.5, 15.5), (35, 11.5), (31.5, 19)],
    }.items():
        for x, y in places:
            put(prop, x, y)
    for row in range(17):
        for column in range(24):
            x, y = column * 1.75 + row % 2 - 0.25, row * 1.5 + 1
            if max(abs(x - 20) / 17.6, abs(y - 12.8) / 9) > 1 and 0 < x < WIDTH:
                put("oak", round(2 * x) / 2 + 0.25, min(HEIGHT, y + dice.choice([-0.5, 0])))
    return [{"id": number} | it for number, it in enumerate(placed, 1)]


def build() -> None:
    """Writes everything but the game's data."""
    figures.build()
    effects.build()
    tileset, pictures = props.build()
    interface.build(pictures)
    write_json(tileset, GAME / "maps/tilesets/props.tsj")
    write_json(ground.build(), GAME / "maps/tilesets/ground.tsj")
    dice, size = Dice("garden"), {"width": WIDTH, "height": HEIGHT}
    tiles = [1 + tile(x, y, dice) for y in range(HEIGHT) for x in range(WIDTH)]
    things = objects(pictures, dice)
    garden = {
        "type": "map",
        **VERSION,
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        **size,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextlayerid": 3,
        "nextobjectid": len(things) + 1,
        **properties(
            {"title": "Nan's Garden", "ambience": "village", "cell_width": 8, "cell_height": 8}
        ),
        "tilesets": [
            {"firstgid": 1, "source": "tilesets/ground.tsj"},
            {"firstgid": FIRST_PROP, "source": "tilesets/props.tsj"},
        ],
        "layers": [
            layer("tilelayer", "Ground") | {"id": 1, **size, "data": tiles},
            layer("objectgroup", "Things") | {"id": 2, "draworder": "topdown", "objects": things},
        ],
    }
    write_json(garden, GAME / "maps/garden.tmj")
