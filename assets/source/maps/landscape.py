"""Tools for composing an outdoor level: terrain, roads, fences, woods and undergrowth."""

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import binary_dilation, distance_transform_edt

from maps import roads
from maps.cells import (
    CELL,
    CELLS_PER_METRE,
    CELLS_PER_TILE,
    Cells,
    Spot,
    cell_at,
    overlapped,
    pixels,
)
from maps.checks import reachable
from maps.level import Level
from studio.dice import noise
from studio.tiled import CELL_HEIGHT, CELL_WIDTH
from studio.view import Floats

# Families of props, each with its share.
Mixture = Mapping[str, float]
# Mixtures, each with the region where it grows.
Stands = Sequence[tuple[Mixture, Cells]]

FENCE_STEP = 1.5
# Where two terrains would meet in a tile, the later one gives way to grass.
PRECEDENCE = ("water", "cobble", "dirt", "forest", "meadow")


class Landscape:
    """A level, with what the decorating must respect."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.dice = level.dice
        rows, columns = np.indices(level.blocked.shape)
        self.x, self.y = (columns + 0.5) / CELLS_PER_METRE, (rows + 0.5) / CELLS_PER_METRE
        self.terrain = np.full((level.rows + 1, level.columns + 1), "grass", dtype=object)
        # Roads, paving and the ground round features: nothing grows there, or hides it.
        self.clear: Cells = np.zeros_like(level.blocked)

    def patches(self, size: float, seed: int = 0) -> Floats:
        """Noise for each cell, in blotches about `size` metres across."""
        return noise(np.stack([self.x, self.y, np.full_like(self.x, seed * size)], -1), 1 / size, 2)

    def distance(self, cells: Cells) -> Floats:
        """Metres from each cell to the nearest of these."""
        return distance_transform_edt(~cells) / CELLS_PER_METRE

    def disc(self, centre: Spot, radius: float, depth: float | None = None) -> Cells:
        """The cells of a circle, or of an ellipse that reaches `depth` north and south."""
        return np.hypot((self.x - centre[0]) / radius, (self.y - centre[1]) / (depth or radius)) < 1

    def band(self, spots: Sequence[Spot], radius: float) -> Cells:
        """The cells within `radius` of a smooth line through the spots."""
        columns, rows = (roads.curve(spots) * CELLS_PER_METRE).astype(int).T
        line = np.zeros_like(self.clear)
        line[rows.clip(0, line.shape[0] - 1), columns.clip(0, line.shape[1] - 1)] = True
        return self.distance(line) <= radius

    def area(self, corners: Sequence[Spot]) -> Cells:
        """The cells of a polygon."""
        mask = Image.fromarray(np.zeros_like(self.clear)).copy()
        ImageDraw.Draw(mask).polygon((np.array(corners) * CELLS_PER_METRE).ravel().tolist(), fill=1)
        return np.array(mask)

    def ragged(self, cells: Cells, reach: float) -> Cells:
        """The same region with an edge that wanders by about `reach` metres."""
        return self.distance(~cells) - self.distance(cells) + self.patches(4, 1) * reach > 0

    def paint(self, terrain: str, cells: Cells) -> None:
        """Gives a terrain to the tile corners that lie on these cells."""
        padded = np.pad(cells, ((0, 1), (0, 1)), mode="edge")
        self.terrain[padded[::CELLS_PER_TILE, ::CELLS_PER_TILE]] = terrain

    def lay_ground(self, bridged: Cells | None = None) -> None:
        """Turns the painted terrain into tiles."""
        for index, terrain in enumerate(PRECEDENCE):
            beside = binary_dilation(self.terrain == terrain, np.ones((3, 3), dtype=bool))
            self.terrain[beside & np.isin(self.terrain, PRECEDENCE[index + 1 :])] = "grass"
        self.level.lay_ground(self.terrain, bridged)

    def road(self, way: roads.Way, spots: Sequence[Spot]) -> None:
        """Lays a road or path through the spots."""
        for prop, spot in roads.pieces(way, roads.curve(spots)):
            self.level.place(prop, spot, "paths")
        self.clear |= self.band(spots, way.width / 2)

    def put(self, prop: str, *spots: Spot, layer: str = "objects") -> None:
        """Places a prop, or any of a family, on each spot; and smoke over its chimney."""
        for spot in spots:
            name = self._choose({prop: 1})
            self.level.place(name, spot, layer)
            for tile in self.level.catalogue.props[name]:
                if "smoke_x" in tile.properties:
                    x, y = spot + np.array(
                        [tile.properties[f"smoke_{axis}"] for axis in "xy"]
                    ) / pixels((1, 1))
                    self.level.place("smoke", (x, y), "sky")

    def inscribe(self, prop: str, spot: Spot, label: str, words: str) -> None:
        """Places a prop that shows its words when clicked."""
        self.level.place(prop, spot, kind="prop", label=label, says=words)

    def fence(self, kind: str, start: Spot, moves: str) -> None:
        """Runs a barrier from a spot, one length for each move.

        The moves are the corner keys of a number pad: 7 north-west, 9 north-east, 1 south-west
        and 3 south-east. A move after `_` leaves a gap.
        """
        x, y = start
        for before, move in zip(" " + moves, moves, strict=False):
            if move == "_":
                continue
            east = FENCE_STEP if move in "93" else -FENCE_STEP
            south = FENCE_STEP if move in "13" else -FENCE_STEP
            if before != "_":
                bearing = "rising" if move in "91" else "falling"
                self.put(f"{kind}_{bearing}", (x + east / 2, y + south / 2))
            x, y = x + east, y + south

    def protect_features(self) -> None:
        """Keeps the ground round every feature so far clear, and in view."""
        for feature in self.level.features:
            if feature.size == (0, 0):
                self.clear |= self.disc(feature.spot, 2.2 if feature.kind == "monster" else 1.3)

    def scatter(
        self,
        mixture: Mixture,
        where: Cells,
        spacing: float,
        in_view: Cells | None = None,
        stretch: float = 1,
    ) -> Cells:
        """Fills a region with props at least `spacing` apart, and returns the cells under them.

        None hides a cell that is `in_view`, or stands on a clear or blocked one. Tall things
        can stand `stretch` times further apart from north to south, and still close ranks.
        """

        def plant(spot: Spot) -> bool:
            prop = self._choose(mixture)
            fits = self._fits(prop, spot, in_view)
            if fits:
                self.level.place(prop, spot)
            return fits

        return self._spaced(where, spacing, stretch, plant)

    def strew(self, decal: str, where: Cells, spacing: float) -> None:
        """Fills a region with a decal."""

        def lay(spot: Spot) -> bool:
            self.put(decal, spot, layer="decals")
            return True

        self._spaced(where, spacing, 1, lay)

    def enclose(self, open_ground: Cells, trees: Stands, hedges: Stands, water: Cells) -> None:
        """Grows woods on all the rest, behind a hedge that shows where the walking ends."""
        self.clear |= self.level.blocked & ~water
        beyond = self.distance(open_ground)
        dry = self.distance(water) > 0.7
        in_view = self.clear | (self.distance(~open_ground) > 1.6)
        for mixture, region in hedges:
            self.scatter(mixture, region & dry & (beyond > 0.4) & (beyond < 1.3), 1.55, self.clear)
        planted = np.zeros_like(open_ground)
        for mixture, region in trees:
            free = region & dry & (beyond > 1.2) & (self.distance(planted) > 2.5)
            planted |= self.scatter(mixture, free, 2.9, in_view, stretch=1.45)
        # South of open ground there is no room for trees, so scrub fills in.
        bare = dry & (beyond > 1.6) & ~self._hidden_by_trees(planted)
        for mixture, region in hedges:
            self.scatter(mixture, bare & region, 1.9, in_view, stretch=1.15)
        self.level.block(~open_ground)

    def undergrowth(self, open_ground: Cells, built: Cells, barren: Cells) -> None:
        """Weeds at the feet of what is `built`, ferns along the woods, and drifts of flowers."""
        self.scatter({"weeds": 1}, open_ground & (self.distance(built) < 0.6), 1.5)
        fringe = open_ground & (self.distance(~open_ground) < 1.1)
        self.scatter({"fern": 3, "weeds": 2, "toadstools": 0.2}, fringe & ~barren, 2)
        self.scatter({"fern_3": 2, "weeds": 2, "scree": 1}, fringe & barren, 2)
        # Flowers are few and keep off the ways, where they would be mistaken for loot.
        blooming = open_ground & ~barren & (self.distance(self.clear) > 1)
        for index, flower in enumerate(self.level.catalogue.family("flowers")):
            drift = blooming & (self.patches(4, 3 + index) > 0.76)
            self.scatter({flower: 3, "weeds": 1}, drift, 1.05)
            blooming &= self.distance(drift) > 2.5
        self.scatter({"weeds": 4, "scree": 1}, open_ground, 3.4)

    def seal_pockets(self, start: str) -> None:
        """Blocks ground that cannot be reached, so that nothing is ever dropped there."""
        origin = next(feature for feature in self.level.features if feature.name == start)
        self.level.block(~self.level.blocked & ~reachable(self.level.blocked, origin))

    def _spaced(
        self, where: Cells, spacing: float, stretch: float, accept: Callable[[Spot], bool]
    ) -> Cells:
        """Offers the cells in random order, but none near one that was accepted."""
        taken = np.zeros_like(where)
        accepted = np.zeros_like(where)
        reach = math.ceil(spacing * stretch * CELLS_PER_METRE)
        down, across = np.mgrid[-reach : reach + 1, -reach : reach + 1] / CELLS_PER_METRE
        near = np.argwhere(np.hypot(across, down / stretch) < spacing) - reach
        for row, column in self.dice.many.permutation(np.argwhere(where)):
            if taken[row, column]:
                continue
            x = self.x[row, column] + self.dice.spread(0.2)
            y = self.y[row, column] + self.dice.spread(0.2)
            if accept((x, y)):
                accepted[row, column] = True
                taken[self._on_map(near + np.array([row, column]))] = True
        return accepted

    def _on_map(self, cells: np.ndarray) -> tuple[np.ndarray, ...]:
        """An index for cells given as rows and columns, each moved onto the map if it is off."""
        return tuple(np.clip(cells, 0, np.subtract(self.clear.shape, 1)).T)

    def _hidden_by_trees(self, trunks: Cells) -> Cells:
        crown = np.zeros((25, 7), dtype=bool)
        crown[:14] = True
        return binary_dilation(trunks, crown)

    def _choose(self, mixture: Mixture) -> str:
        catalogue = self.level.catalogue
        name = self.dice.choices(list(mixture), list(mixture.values()))[0]
        return name if name in catalogue.props else self.dice.choice(catalogue.family(name))

    def _fits(self, prop: str, spot: Spot, in_view: Cells | None) -> bool:
        level = self.level
        if self.clear[cell_at(spot)] or level.blocked[cell_at(spot)]:
            return False
        for tile, corner in level.parts(prop, spot):
            for outline in tile.solids:
                if self.clear[overlapped(outline + corner, self.clear.shape)].any():
                    return False
            if in_view is not None:
                samples = tile.drawn[CELL_HEIGHT // 2 :: CELL_HEIGHT, CELL_WIDTH // 2 :: CELL_WIDTH]
                cells = np.argwhere(samples) + np.round(corner / CELL)[::-1].astype(int)
                if in_view[self._on_map(cells)].any():
                    return False
        return True
