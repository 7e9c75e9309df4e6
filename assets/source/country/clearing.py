"""A piece of open country: a patch of ground, and what stands on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from deep.piece import Plot
from maps.landscape import PRECEDENCE, Landscape
from maps.level import Place
from maps.roads import Way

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


class Clearing(Plot):
    TERRAINS = ("grass", *PRECEDENCE)
    TILESETS = TILESETS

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
