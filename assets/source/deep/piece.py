"""A map that the generator sets into a level, and that varies from one use to the next."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from itertools import product
from typing import ClassVar

import numpy as np
from scipy.ndimage import binary_dilation, binary_erosion, label

from maps.cells import METRES_PER_TILE, Cells, Spot, cell_at
from maps.checks import approach
from maps.level import OBJECT_LAYERS, Feature, Level, Place
from studio import tiled
from studio.tiled import Json, Value

# The cells that the largest monsters cover.
BULK = np.ones((3, 3), dtype=bool)


@dataclass
class Variant:
    """Layers of one name, which are used together or not at all."""

    values: dict[str, Value]
    blocked: Cells
    layers: dict[str, list[Json]] = field(default_factory=lambda: {it: [] for it in OBJECT_LAYERS})
    features: list[Feature] = field(default_factory=list)


class Piece(Level):
    """A level with variants. Its subclass says how its places are counted."""

    def __init__(
        self, name: str, size: tuple[int, int], tilesets: Sequence[str], **values: Value
    ) -> None:
        super().__init__(name, size, tilesets, **values)
        self.variants: dict[str, Variant] = {}
        self._choices = 0

    @contextmanager
    def variant(self, name: str, **values: Value) -> Iterator[None]:
        """What is added in the block goes on layers of this name, with these properties."""
        own = self.variants.setdefault(name, Variant(values, np.zeros_like(self.blocked)))
        base, first = (self.layers, self.blocked), len(self.features)
        self.layers, self.blocked = own.layers, own.blocked
        yield
        self.layers, self.blocked = base
        own.features += self.features[first:]

    def arrangement(self, name: str, of: str = "furniture") -> AbstractContextManager[None]:
        """A variant that is used in place of the others of its kind."""
        return self.variant(name, one_of=of)

    def either(self, props: str, *places: Place, **values: Value) -> None:
        """Stands one of some props on each place, chosen anew at each use."""
        for place in places:
            self._choices += 1
            for prop in props.split():
                self.put(prop, place, layer="objects", one_of=f"choice {self._choices}", **values)

    def lair(self, *places: Place, **values: Value) -> None:
        """Places for the dungeon's packs; in a boss's room, the first is for the boss."""
        for place in places:
            self.mark("monster", self.spot(*place), "", **values)

    def stairs(self, way: str, foot: Place, start: Place) -> None:
        """The exit round the foot of some stairs, and where those who come by them stand."""
        x, y = self.spot(*foot)
        self.mark_area("exit", (x - 2, y - 2), (4, 4), stairs=way)
        self.mark("start", self.spot(*start), "start")

    def waypoint(self, place: Place) -> None:
        self.place("waypoint", self.spot(*place), kind="prop", label="Waystone", waypoint=True)

    def zone(self, place: Place, side: float, **values: Value) -> None:
        """A square of so many metres, which does something when the hero steps on it."""
        x, y = self.spot(*place)
        self.mark_area("zone", (x - side / 2, y - side / 2), (side, side), "", **values)

    def furnished(self) -> Cells:
        """The cells that are blocked in any use."""
        return np.any([self.blocked, *(it.blocked for it in self.variants.values())], axis=0)

    def verify(self, ways: Sequence[Spot], ignored: Sequence[str] = ()) -> None:
        """Fails unless, however it is furnished, a large monster can walk between these spots and
        every lair, and the hero can reach everything."""
        groups: dict[Value, list[str]] = {}
        for name, variant in self.variants.items():
            if name not in ignored:
                groups.setdefault(variant.values.get("one_of", name), []).append(name)
        optional = {id(it) for variant in self.variants.values() for it in variant.features}
        fixed = [it for it in self.features if id(it) not in optional]
        faults = set()
        for names in product(*groups.values()):
            used = [self.variants[name] for name in names]
            free = ~np.any([self.blocked, *(it.blocked for it in used)], axis=0)
            features = fixed + [it for variant in used for it in variant.features]
            wide, _ = label(binary_erosion(free, BULK), BULK)
            main = wide == np.bincount(wide[wide > 0]).argmax()
            near = binary_dilation(main, BULK)
            areas, _ = label(free)
            reached = areas == areas[main][0]
            for spot in [*ways, *(it.spot for it in features if it.kind in ("monster", "start"))]:
                if not near[cell_at(spot)]:
                    faults.add(f"no wide way leads to {self.place_at(spot)} in {names}")
            for it in features:
                if it.kind != "light" and not (reached & approach(self, it)).any():
                    faults.add(f"the {it.kind} at {self.place_at(it.spot)} is cut off in {names}")
        if faults:
            raise ValueError("\n".join(f"{self.name}: {fault}" for fault in sorted(faults)))

    def place_at(self, spot: Spot) -> Place:
        """The inverse of `spot`."""
        origin = np.array(self.spot(0, 0))
        axes = np.array([self.spot(1, 0), self.spot(0, 1)]) - origin
        u, v = np.linalg.solve(axes.T, spot - origin).round(2).tolist()
        return u, v

    def _object_layers(self) -> list[Json]:
        layers = super()._object_layers()
        for name, variant in self.variants.items():
            for title, (order, role) in OBJECT_LAYERS.items():
                if variant.layers[title]:
                    values = variant.values | ({"layer": role} if role else {})
                    layer = tiled.layer("objectgroup", name) | {"draworder": order}
                    layers.append(
                        layer | tiled.properties(values) | {"objects": variant.layers[title]}
                    )
        return layers


def around(middle: Place, radius: float, count: int, turn: float = 17) -> list[Place]:
    """Places on a circle, the first at `turn` degrees."""
    angles = np.radians(turn + np.arange(count) * 360 / count)
    return [(middle[0] + radius * np.cos(it), middle[1] + radius * np.sin(it)) for it in angles]


class Plot(Piece):
    """A piece with ground and no walls. Places are in metres from its middle."""

    TERRAINS: ClassVar[Sequence[str]]
    TILESETS: ClassVar[tuple[str, ...]]

    def __init__(self, name: str, drawing: str, **values: Value) -> None:
        """The drawing has the first letter of the terrain at each corner of its tiles."""
        terrains = {terrain[0]: terrain for terrain in self.TERRAINS}
        corners = np.array([[terrains[letter] for letter in row] for row in drawing.split()])
        rows, columns = corners.shape
        super().__init__(name, (columns - 1, rows - 1), self.TILESETS, **values)
        self.lay_ground(corners)

    def spot(self, x: float, y: float) -> Spot:
        return x + self.columns * METRES_PER_TILE / 2, y + self.rows * METRES_PER_TILE / 2
