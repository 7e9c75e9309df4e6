"""Writes the tileset `crypt_floor`.

Walls run along the diagonals of the tiles, so each of a tile's four triangles has its own floor.
That is what Tiled calls an edge set, and the tileset carries one as a terrain brush.
"""

import shutil
from itertools import product

import numpy as np
from PIL import Image

from dungeon import paving
from dungeon.plan import VOID
from ground.patch import render_texture
from studio import tiled
from studio.images import save_png
from studio.paths import TILES
from studio.tiled import TILE_HEIGHT, TILE_WIDTH
from studio.view import Floats

NAME = "crypt_floor"
# With the colour of each in Tiled's terrain brush.
TERRAINS = {VOID: "202028", "flags": "909090", "marble": "6868a0", "earth": "8a6238"}
VARIANTS = {paving.flags: 6, paving.marble: 3, paving.earth: 4}
FIRST_JOINS = (
    ("flags", "flags", VOID, "earth"),
    ("flags", VOID, VOID, "earth"),
    ("marble", "earth", VOID, "marble"),
    ("marble", "marble", VOID, "flags"),
    ("marble", VOID, "flags", "marble"),
    (VOID, "flags", "marble", "marble"),
)
CORNERS = [(0, 0), (TILE_WIDTH, 0), (TILE_WIDTH, TILE_HEIGHT), (0, TILE_HEIGHT)]
MIDDLE = (TILE_WIDTH // 2, TILE_HEIGHT // 2)


def _patterns() -> list[tuple[str, ...]]:
    """Every way in which a floor meets the void, or flags and the void.

    Saved levels refer to tiles by id, so new patterns go last.
    """
    brush = [each for floor in TERRAINS for each in product((VOID, floor), repeat=4)]
    joins = [each for floor in TERRAINS for each in product((VOID, "flags", floor), repeat=4)]
    return list(dict.fromkeys([*brush, *FIRST_JOINS, *joins]))


def _compose(quarters: list[Floats]) -> Image.Image:
    y, x = np.mgrid[:TILE_HEIGHT, :TILE_WIDTH] + 0.5
    x, y = x / TILE_WIDTH - 0.5, y / TILE_HEIGHT - 0.5
    quarter = np.argmax([-y, x, y, -x], axis=0)
    return Image.fromarray(np.round(np.choose(quarter[..., None], quarters) * 255).astype(np.uint8))


def build() -> None:
    textures = {VOID: [np.zeros((TILE_HEIGHT, TILE_WIDTH, 3))]} | {
        floor.__name__: [
            render_texture(f"crypt_{floor.__name__}", index, floor).colour for index in range(count)
        ]
        for floor, count in VARIANTS.items()
    }
    folder = TILES / NAME
    shutil.rmtree(folder, ignore_errors=True)
    tiles: list[tiled.Json] = []
    brush = []
    for pattern in _patterns():
        for variant in range(len(textures[pattern[0]]) if len(set(pattern)) == 1 else 1):
            number = len(tiles)
            image = _compose([textures[each][number % len(textures[each])] for each in pattern])
            path = folder / f"{'_'.join(pattern)}_{variant + 1}.png"
            save_png(image, path, colours=64)
            solids = [
                tiled.polygon([CORNERS[side], CORNERS[(side + 1) % 4], MIDDLE])
                for side, floor in enumerate(pattern)
                if floor == VOID
            ]
            if len(solids) == len(pattern):
                solids = [tiled.rectangle(0, 0, TILE_WIDTH, TILE_HEIGHT)]
            tiles.append(tiled.image_tile(number, path, image.size, solids))
            edges = [list(TERRAINS).index(floor) + 1 for floor in pattern]
            brush.append({"tileid": number, "wangid": [n for edge in edges for n in (edge, 0)]})
    palette = [
        {"name": terrain, "color": f"#{code}", "probability": 1, "tile": -1}
        for terrain, code in TERRAINS.items()
    ]
    wangset = {"name": NAME, "type": "edge", "tile": -1, "colors": palette, "wangtiles": brush}
    tiled.write_collection(NAME, tiles, {"wangsets": [wangset]})
