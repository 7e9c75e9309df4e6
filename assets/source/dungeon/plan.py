"""Floor plans, in bays. `u` runs down the screen to the right, and `v` down to the left."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from maps.cells import METRES_PER_TILE, Spot

Bay = tuple[int, int]

STEP = METRES_PER_TILE / 2
VOID = "void"


@dataclass(frozen=True)
class Plan:
    """The floor of each bay, on a map of `size` tiles."""

    size: tuple[int, int]
    # Where u and v are 0, in metres. On a tile's corner or middle, so that walls run along tile
    # diagonals.
    origin: Spot
    floor: Mapping[Bay, str]

    def spot(self, u: float, v: float) -> Spot:
        """The place on the map, in metres."""
        return self.origin[0] + (u - v) * STEP, self.origin[1] + (u + v) * STEP

    def floor_at(self, place: Spot) -> str:
        """The kind of floor at a place on the map."""
        across, down = (place[0] - self.origin[0]) / STEP, (place[1] - self.origin[1]) / STEP
        bay = math.floor((down + across) / 2), math.floor((down - across) / 2)
        return self.floor.get(bay, VOID)

    def quarters(self, row: int, column: int) -> tuple[str, ...]:
        """The floors of the four triangles between a tile's diagonals, clockwise from the top."""
        middles = ((0.5, 0.2), (0.8, 0.5), (0.5, 0.8), (0.2, 0.5))
        return tuple(
            self.floor_at(((column + x) * METRES_PER_TILE, (row + y) * METRES_PER_TILE))
            for x, y in middles
        )
