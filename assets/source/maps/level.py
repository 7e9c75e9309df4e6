"""A map in the making. Places are in metres on the ground, x east and y south."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from maps.catalogue import Catalogue, Tile
from maps.cells import CELL, CELLS_PER_TILE, Cells, Spot, overlapped, pixels, rectangles
from studio import tiled
from studio.dice import Dice
from studio.paths import MAPS
from studio.tiled import TILE_HEIGHT, TILE_WIDTH, Json, Tint, Value
from studio.view import Floats

Place = tuple[float, float]

# Saves refer to objects by id. Those that the game knows count from 1 and the scenery from
# here, so that redecorating renumbers none of them.
FIRST_SCENERY_ID = 1000
OBJECT_LAYERS = {
    "paths": ("index", "ground"),
    "decals": ("index", "ground"),
    "objects": ("topdown", "object"),
    "sky": ("topdown", "sky"),
    "collision": ("index", None),
    "costs": ("index", None),
    "markers": ("index", None),
}


@dataclass
class Feature:
    """An object that the game knows, kept for the checks."""

    kind: str
    name: str
    spot: Spot
    values: dict[str, Value]
    size: Spot = (0, 0)
    outlines: list[Floats] = field(default_factory=list)


class Level:
    """Collects a map's ground and objects, and tracks the cells that they block."""

    def __init__(
        self, name: str, size: tuple[int, int], tilesets: Sequence[str], **values: Value
    ) -> None:
        """`size` is in tiles, and `values` are the map's properties."""
        self.name = name
        self.columns, self.rows = size
        self.values = values
        self.dice = Dice(name)
        self.catalogue = Catalogue(tilesets, "../" * name.count("/"))
        self.ground = np.zeros((self.rows, self.columns), dtype=int)
        self.layers: dict[str, list[Json]] = {title: [] for title in OBJECT_LAYERS}
        self.features: list[Feature] = []
        # Doors are left out: the checks open and close them.
        self.blocked: Cells = np.zeros(np.multiply(self.ground.shape, CELLS_PER_TILE), dtype=bool)
        self._next_scenery_id = FIRST_SCENERY_ID

    def lay_ground(self, corners: np.ndarray, bridged: Cells | None = None) -> None:
        """Picks tiles for the terrain names at the tiles' corners, shaped (rows + 1, columns + 1).

        The ground does not block on the `bridged` cells.
        """
        for row, column in np.ndindex(self.rows, self.columns):
            terrains = tuple(corners[row : row + 2, column : column + 2].ravel())
            tile = self._pick_ground(terrains, row, column)
            solid = np.zeros_like(self.blocked)
            for outline in tile.solids:
                corner = np.array([column * TILE_WIDTH, row * TILE_HEIGHT])
                solid[overlapped(outline + corner, solid.shape)] = True
            self.ground[row, column] = tile.gid
            if bridged is not None and (solid & bridged).any():
                self.ground[row, column] += tile.properties["bridged"] - tile.entry["id"]
                self.block(solid & ~bridged)
            else:
                self.blocked |= solid

    def place(
        self,
        prop: str,
        spot: Spot,
        layer: str = "objects",
        kind: str = "",
        name: str = "",
        **values: Value,
    ) -> None:
        """Stands a prop's origin on a spot. Its first part gets the class, name and values."""
        for index, (tile, corner) in enumerate(self.parts(prop, spot)):
            width, height = tile.size
            outlines = [outline + corner for outline in tile.solids]
            entry = tiled.rectangle(corner[0] + width // 2, corner[1] + height, width, height)
            entry["gid"] = tile.gid
            role = (kind or tile.entry.get("type", "")) if index == 0 else ""
            if role:
                self._add_feature(layer, entry, Feature(role, name, spot, values, (0, 0), outlines))
            else:
                self._add_scenery(layer, entry | tiled.properties(values))
            if role != "door" and layer != "sky":
                for outline in outlines:
                    self.blocked[overlapped(outline, self.blocked.shape)] = True

    def spot(self, x: float, y: float, /) -> Spot:
        """Where a place lies, in metres. A kind of level may count its places in its own way."""
        return x, y

    def lay(self, decal: str, *places: Place, **values: Value) -> None:
        """Lays a prop on the ground at each place."""
        self.put(decal, *places, layer="decals", **values)

    def put(self, prop: str, *places: Place, layer: str = "objects", **values: Value) -> None:
        """Stands a prop on each place. A name without its number picks among the variants."""
        for place in places:
            names = self.catalogue.family(prop)
            self.place(self.dice.choice(names), self.spot(*place), layer, "", "", **values)

    def landmark(self, prop: str, place: Place, label: str, says: str) -> None:
        """A prop that tells a line of the story when it is clicked."""
        self.place(prop, self.spot(*place), kind="prop", label=label, says=says)

    def pack(self, kind: str, count: int, place: Place, **values: Value) -> None:
        self.mark("monster", self.spot(*place), "", kind=kind, count=count, **values)

    def glow(self, place: Place, colour: str, radius: int, intensity: float) -> None:
        """A steady light with no source to be seen."""
        self.mark(
            "light", self.spot(*place), color=Tint(colour), radius=radius, intensity=intensity
        )

    def parts(self, prop: str, spot: Spot) -> Iterator[tuple[Tile, Floats]]:
        """The tiles of a prop on a spot, each with the pixel of its top-left corner."""
        for tile in self.catalogue.props[prop]:
            origin = (tile.properties["origin_x"], tile.properties["origin_y"])
            yield tile, np.round(pixels(spot)) - origin

    def mark(self, role: str, spot: Spot, name: str = "", **values: Value) -> None:
        """Adds a point object of the class `role`: a start, npc, monster, item or light."""
        x, y = pixels(spot)
        self._add_feature("markers", tiled.point(x, y, role), Feature(role, name, spot, values))

    def mark_area(
        self, role: str, corner: Spot, size: Spot, name: str = "", **values: Value
    ) -> None:
        """Adds a rectangle object of the class `role`: an exit or a zone."""
        entry = tiled.rectangle(*pixels([corner, size]).ravel().tolist())
        self._add_feature("markers", entry, Feature(role, name, corner, values, size))

    def block(self, cells: Cells) -> None:
        """Makes cells solid, with rectangles on the collision layer."""
        for box in rectangles(cells):
            self._add_scenery("collision", tiled.rectangle(*(np.tile(CELL, 2) * box).tolist()))
        self.blocked |= cells

    def weigh(self, cells: Cells, cost: float) -> None:
        """Gives cells a cost to cross, with rectangles on a layer of their own."""
        for box in rectangles(cells):
            shape = tiled.rectangle(*(np.tile(CELL, 2) * box).tolist())
            self._add_scenery("costs", shape | tiled.properties({"cost": cost}))

    def write(self) -> None:
        """Writes the map, with one line for each object."""
        size = {"width": self.columns, "height": self.rows}
        layers = [
            tiled.layer("tilelayer", "ground") | size | {"data": self.ground.ravel().tolist()}
        ]
        layers += self._object_layers()
        document = {
            "type": "map",
            **tiled.VERSION,
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "infinite": False,
            **size,
            "tilewidth": TILE_WIDTH,
            "tileheight": TILE_HEIGHT,
            "nextlayerid": len(layers) + 1,
            "nextobjectid": self._next_scenery_id,
            **tiled.properties(self.values),
            "tilesets": self.catalogue.references,
            "layers": [{"id": number} | layer for number, layer in enumerate(layers, start=1)],
        }
        text = json.dumps(document, separators=(",", ":")).replace('{"id":', '\n{"id":')
        path = MAPS / f"{self.name}.tmj"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text + "\n", encoding="utf-8")

    def _object_layers(self) -> list[Json]:
        layers = []
        for title, (order, role) in OBJECT_LAYERS.items():
            if self.layers[title]:
                layer = tiled.layer("objectgroup", title) | {"draworder": order}
                layer |= tiled.properties({"layer": role} if role else {})
                # Hidden, it still blocks, and does not cover the picture in Tiled.
                layer["visible"] = title != "collision"
                layers.append(layer | {"objects": self.layers[title]})
        return layers

    def _pick_ground(self, terrains: tuple[str, ...], row: int, column: int) -> Tile:
        choices = self.catalogue.ground[terrains]
        if not choices:
            raise ValueError(f"{self.name}: no tile joins {terrains} at {column}, {row}")
        near = self.ground[max(row - 1, 0) : row + 1, max(column - 1, 0) : column + 2]
        fresh = [tile for tile in choices if tile.gid not in near] or choices
        return self.dice.choices(fresh, [tile.entry.get("probability", 1) for tile in fresh])[0]

    def _add_feature(self, layer: str, entry: Json, feature: Feature) -> None:
        self.features.append(feature)
        described = {"name": feature.name, "type": feature.kind} | tiled.properties(feature.values)
        self.layers[layer].append({"id": len(self.features)} | entry | described)

    def _add_scenery(self, layer: str, entry: Json) -> None:
        self.layers[layer].append({"id": self._next_scenery_id} | entry)
        self._next_scenery_id += 1
