"""Writes props as a Tiled image collection, with their footprints, feet, lights and shadows."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from props.bake import Picture, bake
from props.prop import Prop
from studio import tiled
from studio.images import save_png
from studio.paths import PROPS, TILESETS
from studio.tiled import Json, Tint, Value
from studio.view import project


class PropSet:
    """A tileset in the making. Its images go to a folder of its own name, which it empties.

    Saved levels refer to tiles by id, so a tile keeps the id that its image had in the last build.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = PROPS / name
        self.tiles: list[Json] = []
        self._ids = _ids_by_image(TILESETS / f"{name}.tsj")
        if self.folder.exists():
            shutil.rmtree(self.folder)

    def add(self, prop: Prop, parts: list[list[Picture]]) -> None:
        """Adds a prop's pictures, as `bake` gives them."""
        for number, states in enumerate(parts, start=1):
            stem = prop.name if len(parts) == 1 else f"{prop.name}_part{number}"
            first = len(self.tiles)
            stems = [stem, *(f"{stem}_{frame}" for frame in range(1, prop.frames)), f"{stem}_used"]
            ids = [self._id_of(each) for each in stems[: len(states)]]
            for index, picture in enumerate(states):
                values: dict[str, Value] = {}
                if index == 0:
                    # By these the map scripts find a prop, and line up its parts.
                    origin = picture.sprite
                    values = {
                        "prop": prop.name,
                        "origin_x": origin.foot_x,
                        "origin_y": origin.foot_y,
                    }
                    if picture.part.smoke is not None:
                        x, y = project(picture.part.smoke)
                        values |= {"smoke_x": round(x), "smoke_y": round(y)}
                    if prop.usable:
                        values["used"] = ids[prop.frames]
                in_animation = 0 < index < prop.frames
                self._add_tile(prop, stems[index], picture, values, bare=in_animation)
            if prop.kind:
                self.tiles[first]["type"] = prop.kind
            if prop.frames > 1:
                self.tiles[first]["animation"] = [
                    {"tileid": ids[frame], "duration": prop.frame_ms}
                    for frame in range(prop.frames)
                ]

    def write(self) -> None:
        """Writes the tileset."""
        tiles = sorted(self.tiles, key=lambda tile: tile["id"])
        tiled.write_collection(self.name, tiles, {"objectalignment": "bottom"})

    def _id_of(self, stem: str) -> int:
        return self._ids.setdefault(stem, max(self._ids.values(), default=-1) + 1)

    def _add_tile(
        self, prop: Prop, stem: str, picture: Picture, values: dict[str, Value], bare: bool
    ) -> None:
        path = self.folder / f"{stem}.png"
        image = picture.sprite.image
        save_png(image, path, prop.colours)
        shapes = [] if bare else _shapes(picture)
        if not bare:
            values = values | _save_shadow(picture, self.folder / f"{stem}_shadow.png")
        tile = tiled.image_tile(self._ids[stem], path, image.size, shapes)
        self.tiles.append(tile | tiled.properties(values))


def export(name: str, props: Iterable[Prop]) -> None:
    """Renders the props that changed, and writes them all as one tileset."""
    baked = [(prop, bake(prop)) for prop in props]
    tileset = PropSet(name)
    for prop, parts in baked:
        tileset.add(prop, parts)
    tileset.write()


def _ids_by_image(tileset: Path) -> dict[str, int]:
    if not tileset.exists():
        return {}
    tiles = json.loads(tileset.read_text(encoding="utf-8"))["tiles"]
    return {Path(tile["image"]).stem: tile["id"] for tile in tiles}


def _save_shadow(picture: Picture, path: Path) -> dict[str, Value]:
    if picture.shadow is None:
        return {}
    save_png(picture.shadow.image, path)
    return {
        "shadow": path,
        "shadow_x": picture.sprite.foot_x - picture.shadow.foot_x,
        "shadow_y": picture.sprite.foot_y - picture.shadow.foot_y,
    }


def _shapes(picture: Picture) -> list[Json]:
    part = picture.part
    origin = np.array([picture.sprite.foot_x, picture.sprite.foot_y], dtype=float)
    shapes = []
    foot = origin
    if part.footprint is not None:
        corners = project(part.footprint) + origin
        foot = corners.mean(axis=0)
        shapes.append(tiled.polygon(corners, "" if part.solid else "footprint"))
    shapes.append(tiled.point(foot[0], foot[1], "foot"))
    for light in part.lights:
        x, y = project(light.place) + origin
        settings: dict[str, Value] = {
            "color": Tint(light.colour),
            "radius": light.radius,
            "flicker": float(light.flicker),
            "intensity": float(light.intensity),
        }
        shapes.append(tiled.point(x, y, "light") | tiled.properties(settings))
    return shapes
