"""A piece of the cavern look: a patch of ground with no walls, and what stands on it."""

from collections.abc import Callable
from dataclasses import dataclass

from cavern import ground
from deep.piece import Plot

TILESETS = (ground.NAME, "cavern_props", "crypt_props", "vault_props", "wilds")
GEMS = ("blue", "violet", "amber")
FUNGI = ("green", "purple")
# Drawings that several pieces share.
CLEARING = "eeee eeee eeee eeee"
TRODDEN = "eeee egge egge eeee"
MOSSY = "eeee emme emme eeee"


class Grotto(Plot):
    TERRAINS = tuple(ground.TERRAINS)
    TILESETS = TILESETS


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
