"""Writes props as a Tiled image collection, with their footprints, feet, lights and shadows."""

import shutil
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from props.bake import Picture, bake
from props.prop import Prop
from studio import tiled
from studio.images import save_png
from studio.paths import PROPS
from studio.tiled import Json, Tint, Value
from studio.view import project


class PropSet:
    """A tileset in the making. Its images go to a folder of its own name, which it empties."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = PROPS / name
        self.tiles: list[Json] = []
        if self.folder.exists():
            shutil.rmtree(self.folder)

    def add(self, prop: Prop, parts: list[list[Picture]]) -> None:
        """Adds a prop's pictures, as `bake` gives them."""
        for number, states in enumerate(parts, start=1):
            stem = prop.name if len(parts) == 1 else f"{prop.name}_part{number}"
            first = len(self.tiles)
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
                        values["used"] = first + prop.frames
                suffix = "_used" if index == prop.frames else f"_{index}" if index else ""
                in_animation = 0 < index < prop.frames
                self._add_tile(prop, stem + suffix, picture, values, bare=in_animation)
            if prop.kind:
                self.tiles[first]["type"] = prop.kind
            if prop.frames > 1:
                self.tiles[first]["animation"] = [
                    {"tileid": first + frame, "duration": prop.frame_ms}
                    for frame in range(prop.frames)
                ]

    def write(self) -> None:
        """Writes the tileset."""
        tiled.write_collection(self.name, self.tiles, {"objectalignment": "bottom"})

    def _add_tile(
        self, prop: Prop, stem: str, picture: Picture, values: dict[str, Value], bare: bool
    ) -> None:
        path = self.folder / f"{stem}.png"
        image = picture.sprite.image
        save_png(image, path, prop.colours)
        shapes = [] if bare else _shapes(picture)
        if not bare:
            values = values | _save_shadow(picture, self.folder / f"{stem}_shadow.png")
        tile = tiled.image_tile(len(self.tiles), path, image.size, shapes)
        self.tiles.append(tile | tiled.properties(values))


def export(name: str, props: Iterable[Prop]) -> None:
    """Renders the props that changed, and writes them all as one tileset."""
    baked = [(prop, bake(prop)) for prop in props]
    tileset = PropSet(name)
    for prop, parts in baked:
        tileset.add(prop, parts)
    tileset.write()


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
