"""A level of masonry: floors and walls follow from a plan, and places are given in bays."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.ndimage import binary_erosion

from dungeon import floors
from dungeon.plan import Bay, Plan
from maps.cells import Spot, cell_at, overlapped
from maps.checks import reachable
from maps.level import Level, Place
from studio.paths import TILESETS
from studio.tiled import TILE_HEIGHT, TILE_WIDTH, Value

LOW = ("low_wall",)


@dataclass(frozen=True)
class Side:
    """A side of a bay, and the step that leads out through it."""

    bay: Bay
    out: Bay

    @property
    def far(self) -> bool:
        """Whether it lies away from the camera."""
        return sum(self.out) < 0

    @property
    def middle(self) -> Place:
        return self.inside(0)

    def inside(self, depth: float, along: float = 0) -> Place:
        """The place so far in from its middle, and so far to one hand."""
        (u, v), (du, dv) = self.bay, self.out
        return u + 0.5 + du * (0.5 - depth) + dv * along, v + 0.5 + dv * (0.5 - depth) + du * along


class Site(Level):
    """A level with the crypt's floor laid."""

    def __init__(
        self, name: str, plan: Plan, more_tilesets: Sequence[str], **values: Value
    ) -> None:
        super().__init__(name, plan.size, [floors.NAME, "crypt_props", *more_tilesets], **values)
        self.plan = plan
        self._tall_piers: set[Place] = set()
        self._decals: list[Place] = []
        self._doorways: list[Place] = []
        self._lay_floor()

    def spot(self, u: float, v: float) -> Spot:
        return self.plan.spot(u, v)

    def lay(self, decal: str, *places: Place, **values: Value) -> None:
        super().lay(decal, *places, **values)
        self._decals += places

    def litter(self, bays: Sequence[Bay], **counts: int) -> None:
        """Scatters decals over the open floor of some bays, apart from each other and the walls."""
        for decal, count in counts.items():
            for _ in range(count):
                tries = [
                    (u + self.dice.uniform(0.3, 0.7), v + self.dice.uniform(0.3, 0.7))
                    for u, v in self.dice.choices(bays, k=4)
                ]
                self.lay(decal, max(tries, key=self._elbow_room))

    def doorway(self, prop: str, place: Place, name: str = "", **values: Value) -> None:
        """A door or an arch across the side of a bay; `place` is the middle of that side."""
        self.place(facing(prop, place), self.spot(*place), "objects", "", name, **values)
        self.lay(facing("threshold", place), place)
        self._tall_piers.update(ends(place))
        self._doorways.append(place)

    def sides(self, bays: Iterable[Bay]) -> Iterator[Side]:
        """The sides of these bays beyond which there is no floor."""
        for u, v in sorted(set(bays)):
            for du, dv in ((-1, 0), (0, -1), (1, 0), (0, 1)):
                if (u + du, v + dv) not in self.plan.floor:
                    yield Side((u, v), (du, dv))

    def wall(self, side: Side, style: Sequence[str]) -> None:
        """A wall on a side. Along a row of them, the props that `style` lists repeat."""
        along = side.bay[1] if side.out[0] else side.bay[0]
        self.put(facing(style[along % len(style)], side.middle), side.middle)

    def raise_walls(self, rooms: Iterable[tuple[Iterable[Bay], Sequence[str]]]) -> None:
        """Walls round each room's bays: low on the near sides, and in its style on the far."""
        corners: set[Place] = set()
        for bays, style in rooms:
            for side in self.sides(bays):
                corners.update(ends(side.middle))
                if side.far:
                    self._tall_piers.update(ends(side.middle))
                self.wall(side, style if side.far else LOW)
        for corner in sorted(corners):
            self.put("pier" if corner in self._tall_piers else "post", corner)

    def fill_pockets(self) -> None:
        """Blocks the gaps behind furniture, where loot could fall or a summons stand unreached."""
        start = next(feature for feature in self.features if feature.kind == "start")
        self.block(~self.blocked & ~reachable(self.blocked, start))

    def verify_doorways(self) -> None:
        """Fails unless a square of three cells is free in every doorway."""
        roomy = binary_erosion(~self.blocked, np.ones((3, 3)))
        for place in self._doorways:
            row, column = cell_at(self.spot(*place))
            # The middle of a doorway is the corner at which these four cells meet.
            if not roomy[row - 1 : row + 1, column - 1 : column + 1].any():
                raise ValueError(f"{self.name}: the doorway at {place} is too narrow")

    def _elbow_room(self, place: Place) -> float:
        if self.blocked[cell_at(self.spot(*place))]:
            return 0
        return min((math.dist(place, other) for other in self._decals), default=1)

    def _lay_floor(self) -> None:
        tileset = json.loads((TILESETS / f"{floors.NAME}.tsj").read_text(encoding="utf-8"))
        names = list(floors.TERRAINS)
        # The catalogue has read the brush by its corners, but this one goes by edges.
        self.catalogue.ground.clear()
        for member in tileset["wangsets"][0]["wangtiles"]:
            quarters = tuple(names[number - 1] for number in member["wangid"][::2])
            self.catalogue.ground[quarters].append(self.catalogue.by_gid[member["tileid"] + 1])
        for row, column in np.ndindex(self.rows, self.columns):
            tile = self._pick_ground(self.plan.quarters(row, column), row, column)
            self.ground[row, column] = tile.gid
            corner = np.array([column * TILE_WIDTH, row * TILE_HEIGHT])
            for outline in tile.solids:
                self.blocked[overlapped(outline + corner, self.blocked.shape)] = True


def grid(us: Iterable[float], vs: Iterable[float]) -> list[Place]:
    """Every pairing of the given u and v."""
    return list(product(us, vs))


def facing(prop: str, middle: Place) -> str:
    """The name of the prop that stands along the side with this middle."""
    return f"se_{prop}" if middle[0] % 1 == 0 else f"sw_{prop}"


def ends(middle: Place) -> list[Place]:
    """The ends of the side with this middle, the further first."""
    u, v = middle
    return [(math.floor(u), math.floor(v)), (math.ceil(u), math.ceil(v))]
