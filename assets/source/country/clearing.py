"""A piece of open country: a patch of ground, and what stands on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from deep.piece import Piece
from maps.cells import METRES_PER_TILE, Spot
from maps.landscape import PRECEDENCE, Landscape
from maps.level import Place
from maps.roads import Way
from studio.tiled import Value

TILESETS = (
    "ground",
    "decals",
    "nature",
    "buildings",
    "furnishings",
    "drifting",
    "wilds",
    "vault_props",
)
TERRAINS = {terrain[0]: terrain for terrain in ("grass", *PRECEDENCE)}


class Clearing(Piece):
    """Places are in metres from its middle."""

    def __init__(self, name: str, drawing: str, **values: Value) -> None:
        """The drawing has the first letter of the terrain at each corner of its tiles."""
        corners = np.array([[TERRAINS[letter] for letter in row] for row in drawing.split()])
        rows, columns = corners.shape
        super().__init__(name, (columns - 1, rows - 1), TILESETS, **values)
        self.lay_ground(corners)

    def spot(self, x: float, y: float) -> Spot:
        return x + self.columns * METRES_PER_TILE / 2, y + self.rows * METRES_PER_TILE / 2

    def fence(self, kind: str, start: Place, moves: str) -> None:
        Landscape(self).fence(kind, self.spot(*start), moves)

    def road(self, way: Way, places: Sequence[Place]) -> None:
        Landscape(self).road(way, [self.spot(*place) for place in places])

    def way(self, stairs: str, foot: Place, start: Place, label: str) -> None:
        """An exit that says where it leads, and where those who come by it stand."""
        x, y = self.spot(*foot)
        self.mark_area("exit", (x - 1.5, y - 1.5), (3, 3), stairs=stairs, label=label)
        self.mark("start", self.spot(*start), "start")


@dataclass(frozen=True)
class Design:
    """A piece's ground. Used as a decorator, it takes the function that furnishes it."""

    drawing: str
    role: str = "room"
    folder: str = "anywhere"

    def __call__(self, furnish: Callable[[Clearing], None]) -> Callable[[], None]:
        def write() -> None:
            name = f"country/{self.folder}/{furnish.__name__}"
            glade = Clearing(name, self.drawing, role=self.role)
            furnish(glade)
            glade.verify([])
            glade.write()

        return write
