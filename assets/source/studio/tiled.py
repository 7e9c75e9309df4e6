"""The pieces of Tiled's JSON that tilesets and maps share."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from studio.paths import TILESETS
from studio.sheet import write_json

Json = dict[str, Any]

VERSION = {"version": "1.10", "tiledversion": "1.10.2"}
TILE_WIDTH, TILE_HEIGHT = 256, 128
CELL_WIDTH, CELL_HEIGHT = 32, 16


@dataclass(frozen=True)
class Tint:
    """A colour property, as an sRGB code such as `ffb060`."""

    code: str


Value = bool | int | float | str | Tint | Path


def properties(values: Mapping[str, Value]) -> Json:
    """The `properties` field for these values, or no field if there are none."""
    listed: list[Json] = []
    for name, value in sorted(values.items()):
        if isinstance(value, Tint):
            listed.append({"name": name, "type": "color", "value": f"#ff{value.code}"})
        elif isinstance(value, Path):
            listed.append({"name": name, "type": "file", "value": from_tilesets(value)})
        else:
            kind = {bool: "bool", int: "int", float: "float", str: "string"}[type(value)]
            listed.append({"name": name, "type": kind, "value": value})
    return {"properties": listed} if listed else {}


def read_properties(owner: Json) -> Json:
    """The properties of a tile or object, by name."""
    return {entry["name"]: entry["value"] for entry in owner.get("properties", [])}


def from_tilesets(path: Path) -> str:
    """The path as a tileset refers to it."""
    return Path(os.path.relpath(path, TILESETS)).as_posix()


def rectangle(x: float, y: float, width: float, height: float, kind: str = "") -> Json:
    """A rectangle object, still without its id."""
    box = {"x": round(x), "y": round(y), "width": round(width), "height": round(height)}
    return {"name": "", "type": kind, **box, "rotation": 0, "visible": True}


def point(x: float, y: float, kind: str) -> Json:
    """A point object, still without its id."""
    return rectangle(x, y, 0, 0, kind) | {"point": True}


def polygon(corners: ArrayLike, kind: str = "") -> Json:
    """A polygon object, still without its id."""
    pixels = np.round(np.asarray(corners)).astype(int)
    outline = [{"x": x, "y": y} for x, y in (pixels - pixels[0]).tolist()]
    left, top = pixels[0].tolist()
    return rectangle(left, top, 0, 0, kind) | {"polygon": outline}


def layer(kind: str, name: str) -> Json:
    """The fields that every layer has."""
    return {"type": kind, "name": name, "x": 0, "y": 0, "opacity": 1, "visible": True}


def image_tile(number: int, path: Path, size: tuple[int, int], shapes: list[Json]) -> Json:
    """A tile of an image collection, with the shapes of its collision editor."""
    width, height = size
    tile = {"id": number, "image": from_tilesets(path), "imagewidth": width, "imageheight": height}
    if shapes:
        objects = [{"id": index} | shape for index, shape in enumerate(shapes, start=1)]
        tile["objectgroup"] = layer("objectgroup", "") | {"draworder": "index", "objects": objects}
    return tile


def write_collection(name: str, tiles: list[Json], extra: Json) -> None:
    """Writes an image collection among the tilesets."""
    tileset = {
        "type": "tileset",
        **VERSION,
        "name": name,
        "tilewidth": max(tile["imagewidth"] for tile in tiles),
        "tileheight": max(tile["imageheight"] for tile in tiles),
        "tilecount": len(tiles),
        "columns": 0,
        "margin": 0,
        "spacing": 0,
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1},
        **extra,
        "tiles": tiles,
    }
    write_json(tileset, TILESETS / f"{name}.tsj")
