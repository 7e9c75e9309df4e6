"""A piece of the cavern look: a patch of ground with no walls, and what stands on it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cavern import ground
from deep.piece import Piece
from maps.cells import METRES_PER_TILE, Spot
from studio.tiled import Value

TILESETS = (ground.NAME, "cavern_props", "crypt_props", "vault_props", "wilds")
GEMS = ("blue", "violet", "amber")
FUNGI = ("green", "purple")
# Drawings that several pieces share.
CLEARING = "eeee eeee eeee eeee"
TRODDEN = "eeee egge egge eeee"
MOSSY = "eeee emme emme eeee"


class Grotto(Piece):
    """Places are in metres from its middle."""

    def __init__(self, name: str, drawing: str, **values: Value) -> None:
        """The drawing has the first letter of the terrain at each corner of its tiles."""
        terrains = {terrain[0]: terrain for terrain in ground.TERRAINS}
        corners = np.array([[terrains[letter] for letter in row] for row in drawing.split()])
        rows, columns = corners.shape
        super().__init__(name, (columns - 1, rows - 1), TILESETS, **values)
        self.lay_ground(corners)

    def spot(self, x: float, y: float) -> Spot:
        return x + self.columns * METRES_PER_TILE / 2, y + self.rows * METRES_PER_TILE / 2


@dataclass(frozen=True)
class Design:
    """A piece's ground. Used as a decorator, it takes the function that furnishes it."""

    drawing: str
    role: str = "room"
    folder: str = "cavern"

    def __call__(self, furnish: Callable[[Grotto], None]) -> Callable[[], None]:
        def write() -> None:
            cave = Grotto(f"deep/{self.folder}/{furnish.__name__}", self.drawing, role=self.role)
            furnish(cave)
            cave.verify([])
            cave.write()

        return write
