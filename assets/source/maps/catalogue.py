"""Reads the tilesets back, so that maps are built from the files that the engine will load."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from studio.paths import TILESETS
from studio.tiled import Json, read_properties
from studio.view import Floats


@dataclass(frozen=True)
class Tile:
    """A tile, with its global id in the map."""

    gid: int
    entry: Json

    @cached_property
    def properties(self) -> Json:
        """Its properties, by name."""
        return read_properties(self.entry)

    @cached_property
    def size(self) -> tuple[int, int]:
        """Its image's width and height."""
        return self.entry["imagewidth"], self.entry["imageheight"]

    @cached_property
    def drawn(self) -> np.ndarray:
        """Which of its pixels hide what is behind them."""
        image = Image.open(TILESETS / self.entry["image"]).convert("RGBA")
        return np.asarray(image.getchannel("A")) > 127

    @cached_property
    def solids(self) -> list[Floats]:
        """The outlines that block, in pixels from its top-left corner."""
        outlines = []
        for shape in self.entry.get("objectgroup", {}).get("objects", []):
            if shape.get("point") or shape["type"] == "footprint":
                continue
            width, height = shape["width"], shape["height"]
            box = [(0, 0), (width, 0), (width, height), (0, height)]
            corners = [(corner["x"], corner["y"]) for corner in shape.get("polygon", [])] or box
            outlines.append(np.array(corners, dtype=float) + np.array([shape["x"], shape["y"]]))
        return outlines


class Catalogue:
    """The tiles of a map's tilesets. Of two props with one name, the first tileset's is used."""

    def __init__(self, names: Sequence[str], up: str = "") -> None:
        """`up` leads from the map's folder to `maps`."""
        self._up = up
        self.references: list[Json] = []
        self.by_gid: dict[int, Tile] = {}
        self.props: dict[str, list[Tile]] = {}
        # By the terrains at the top left, top right, bottom left and bottom right.
        self.ground: dict[tuple[str, ...], list[Tile]] = defaultdict(list)
        for name in names:
            self._load(name)

    def family(self, stem: str) -> list[str]:
        """The props named `stem_1`, `stem_2` and so on, or else the one named `stem`."""
        names = [name for name in self.props if name.rstrip("0123456789") == f"{stem}_"]
        if not names and stem in self.props:
            return [stem]
        if not names:
            raise KeyError(f"no props are named {stem}_1 and so on")
        return names

    def _load(self, name: str) -> None:
        first = max(self.by_gid, default=0) + 1
        self.references.append({"firstgid": first, "source": f"{self._up}tilesets/{name}.tsj"})
        tileset = json.loads((TILESETS / f"{name}.tsj").read_text(encoding="utf-8"))
        taken = set(self.props)
        for entry in tileset["tiles"]:
            tile = self.by_gid[first + entry["id"]] = Tile(first + entry["id"], entry)
            if "prop" in tile.properties and tile.properties["prop"] not in taken:
                self.props.setdefault(tile.properties["prop"], []).append(tile)
        for wangset in tileset.get("wangsets", []):
            terrains = [colour["name"] for colour in wangset["colors"]]
            for member in wangset["wangtiles"]:
                corners = tuple(terrains[member["wangid"][index] - 1] for index in (7, 1, 5, 3))
                self.ground[corners].append(self.by_gid[first + member["tileid"]])
