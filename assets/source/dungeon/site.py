"""The crypt as a level: floors and walls follow from the plan, and places are given in bays."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

import numpy as np
from scipy.ndimage import binary_erosion

from dungeon import floors, plan
from dungeon.plan import FLOOR, ROOMS, spot
from maps.cells import cell_at, overlapped
from maps.checks import reachable
from maps.level import Level
from studio.paths import TILESETS
from studio.tiled import TILE_HEIGHT, TILE_WIDTH, Tint, Value

Place = tuple[float, float]


class Site(Level):
    """A level with the crypt's floor laid."""

    def __init__(self, **values: Value) -> None:
        super().__init__("crypt", plan.SIZE, [floors.NAME, "crypt_props"], **values)
        self._tall_piers: set[Place] = set()
        self._decals: list[Place] = []
        self._doorways: list[Place] = []
        self._lay_floor()

    def put(self, prop: str, *places: Place, layer: str = "objects", **values: Value) -> None:
        """Stands a prop on each place. A name without its number picks among the variants."""
        for place in places:
            names = [prop] if prop in self.catalogue.props else self.catalogue.family(prop)
            self.place(self.dice.choice(names), spot(*place), layer, "", "", **values)

    def landmark(self, prop: str, place: Place, label: str, says: str) -> None:
        """A prop that tells a line of the story when it is clicked."""
        self.place(prop, spot(*place), kind="prop", label=label, says=says)

    def lay(self, decal: str, *places: Place) -> None:
        self.put(decal, *places, layer="decals")
        self._decals += places

    def litter(self, room: str, **counts: int) -> None:
        """Scatters decals over the open floor of a room, apart from each other and the walls."""
        bays = [bay for part in ROOMS[room] for bay in part.bays()]
        for decal, count in counts.items():
            for _ in range(count):
                tries = [
                    (u + self.dice.uniform(0.3, 0.7), v + self.dice.uniform(0.3, 0.7))
                    for u, v in self.dice.choices(bays, k=4)
                ]
                self.lay(decal, max(tries, key=self._elbow_room))

    def pack(self, kind: str, count: int, place: Place, **values: Value) -> None:
        self.mark("monster", spot(*place), "", kind=kind, count=count, **values)

    def glow(self, place: Place, colour: str, radius: int, intensity: float) -> None:
        """A steady light with no source to be seen."""
        self.mark("light", spot(*place), color=Tint(colour), radius=radius, intensity=intensity)

    def doorway(self, prop: str, place: Place, name: str = "") -> None:
        """A door or an arch across the side of a bay; `place` is the middle of that side."""
        self.place(_facing(prop, place), spot(*place), name=name)
        self.lay(_facing("threshold", place), place)
        self._tall_piers.update(_ends(place))
        self._doorways.append(place)

    def raise_walls(self, styles: Mapping[str, Sequence[str]]) -> None:
        """Walls in every room. Its tall walls repeat the props that `styles` lists for it."""
        corners: set[Place] = set()
        for room, parts in ROOMS.items():
            for u, v in sorted({bay for part in parts for bay in part.bays()}):
                for du, dv in ((-1, 0), (0, -1), (1, 0), (0, 1)):
                    if (u + du, v + dv) in FLOOR:
                        continue
                    middle = (u + 0.5 + du / 2, v + 0.5 + dv / 2)
                    corners.update(_ends(middle))
                    wall = "low_wall"
                    if du + dv < 0:
                        wall = styles[room][(v if du else u) % len(styles[room])]
                        self._tall_piers.update(_ends(middle))
                    self.put(_facing(wall, middle), middle)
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
            row, column = cell_at(spot(*place))
            # The middle of a doorway is the corner at which these four cells meet.
            if not roomy[row - 1 : row + 1, column - 1 : column + 1].any():
                raise ValueError(f"crypt: the doorway at {place} is too narrow")

    def _elbow_room(self, place: Place) -> float:
        if self.blocked[cell_at(spot(*place))]:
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
            tile = self._pick_ground(plan.quarters(row, column), row, column)
            self.ground[row, column] = tile.gid
            corner = np.array([column * TILE_WIDTH, row * TILE_HEIGHT])
            for outline in tile.solids:
                self.blocked[overlapped(outline + corner, self.blocked.shape)] = True


def grid(us: Iterable[float], vs: Iterable[float]) -> list[Place]:
    """Every pairing of the given u and v."""
    return list(product(us, vs))


def _facing(prop: str, middle: Place) -> str:
    return f"se_{prop}" if middle[0] % 1 == 0 else f"sw_{prop}"


def _ends(middle: Place) -> list[Place]:
    u, v = middle
    return [(math.floor(u), math.floor(v)), (math.ceil(u), math.ceil(v))]
