"""Writes ground tiles as a Tiled image collection with a terrain brush."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from maps.cells import Cells, rectangles
from studio import tiled
from studio.images import save_png
from studio.paths import TILES
from studio.tiled import CELL_HEIGHT, CELL_WIDTH, Json
from studio.view import Floats


@dataclass(frozen=True)
class GroundTile:
    """An opaque tile. Tiles with the same corners are variants, picked by their `chance`."""

    name: str
    corners: Sequence[str]  # Terrains: top left, top right, bottom left, bottom right.
    colour: Floats  # sRGB from 0 to 1.
    solid: Cells | None = None
    chance: float = 1
    wall: bool = False  # Whether its solid cells stop sight and missiles too.


def export_ground(
    name: str, terrains: Mapping[str, str], tiles: Sequence[GroundTile], colours: int = 128
) -> None:
    """Writes the tileset; `terrains` gives each terrain's colour code in Tiled's brush.

    A tile that blocks feet gets a twin that does not, for the ground under a bridge.
    """
    folder = TILES / name
    if folder.exists():
        shutil.rmtree(folder)
    entries: list[Json] = []
    twins: list[Json] = []
    brush = []
    for number, tile in enumerate(tiles):
        image = Image.fromarray(np.round(np.clip(tile.colour, 0, 1) * 255).astype(np.uint8))
        path = folder / f"{tile.name}.png"
        save_png(image, path, colours)
        shapes = [] if tile.solid is None else _solid_shapes(tile.solid)
        entry = tiled.image_tile(number, path, image.size, shapes) | {"probability": tile.chance}
        if shapes and not tile.wall:
            twin = len(tiles) + len(twins)
            twins.append(tiled.image_tile(twin, path, image.size, []))
            entry |= tiled.properties({"bridged": twin, "blocks_feet": True})
        entries.append(entry)
        top_left, top_right, bottom_left, bottom_right = (
            list(terrains).index(corner) + 1 for corner in tile.corners
        )
        corners = [0, top_right, 0, bottom_right, 0, bottom_left, 0, top_left]
        brush.append({"tileid": number, "wangid": corners})
    palette = [
        {"name": terrain, "color": f"#{code}", "probability": 1, "tile": -1}
        for terrain, code in terrains.items()
    ]
    wangset = {"name": name, "type": "corner", "tile": -1, "colors": palette, "wangtiles": brush}
    tiled.write_collection(name, entries + twins, {"wangsets": [wangset]})


def _solid_shapes(solid: Cells) -> list[Json]:
    return [
        tiled.rectangle(x * CELL_WIDTH, y * CELL_HEIGHT, width * CELL_WIDTH, height * CELL_HEIGHT)
        for x, y, width, height in rectangles(solid)
    ]
