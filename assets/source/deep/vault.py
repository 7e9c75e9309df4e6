"""A room or passage of the crypt look: its floor and walls, and the dressing of its doorways."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from deep.piece import Piece
from dungeon.plan import STEP, Bay, Plan
from dungeon.site import LOW, Side, Site, ends, facing
from maps.cells import METRES_PER_TILE, cell_at, pixels
from maps.level import Place
from studio import tiled
from studio.tiled import Value

# The letters of a drawing. Walls that face an `o` are low, so that they hide nothing behind it.
FLOORS = {"f": "flags", "m": "marble", "e": "earth"}
OPEN_PIT = "o"
COMPASS = {"nw": (-1, 0), "ne": (0, -1), "se": (1, 0), "sw": (0, 1)}
STATES = ("open", "shut", "locked", "secret")
# Rows of tall walls. Each has a light in it.
STYLES = {
    "plain": ("wall", "torch", "wall"),
    "arcade": ("arcade", "torch", "arcade", "wall"),
    "bones": ("niches", "torch", "niches"),
    "royal": ("banner", "arcade", "torch"),
    "gaol": ("chains", "torch", "wall", "wall"),
    "books": ("shelves", "shelves", "torch"),
    "haunted": ("arcade", "shrine", "wall", "wall"),
    "charnel": ("niches", "shrine", "niches", "niches"),
    "court": ("banner", "arcade"),
    "dark": ("wall", "wall", "niches", "wall", "chains"),
}


class Vault(Site, Piece):
    """Places are in bays, from the top corner of the drawing, whose rows run along u."""

    def __init__(self, name: str, drawing: str, ways: str, shift: int = 0, **values: Value) -> None:
        """`ways` lists the doorways, as in `ne2 se0`: a side, and the column or row.

        A `shift` of 1 moves it by half a tile, which decides whose doorways it can meet.
        """
        rows = drawing.split()
        letters = {(u, v): it for v, row in enumerate(rows) for u, it in enumerate(row)}
        floor = {bay: FLOORS[it] for bay, it in letters.items() if it in FLOORS}
        margin = METRES_PER_TILE + shift * STEP
        origin = ((len(rows) + 1) // 2 * METRES_PER_TILE + margin, margin)
        side = (len(rows) + len(rows[0])) // 2 + 4
        super().__init__(
            name, Plan((side, side), origin, floor), ["vault_props", "wilds"], **values
        )
        self.bays = sorted(floor)
        self.ways = [self._outermost(COMPASS[way[:2]], int(way[2:])) for way in ways.split()]
        self._pits = {bay for bay, it in letters.items() if it == OPEN_PIT}
        self._walls = [side for side in self.sides(floor) if side not in self.ways]
        for way in self.ways:
            line = tiled.polygon(pixels([self.spot(*end) for end in ends(way.middle)]), "doorway")
            line["polyline"] = line.pop("polygon")
            self._add_scenery("markers", line)

    def fires(self, *places: Place, kinds: str = "brazier ghost_brazier candelabrum") -> None:
        """Lights that are all of one kind in each use."""
        for kind in kinds.split():
            with self.arrangement(f"lit by {kind}", of="lights"):
                self.put(kind, *places)

    def key(self, place: Place) -> None:
        """A pedestal, before which the generator may lay a key."""
        self.put("pedestal", place)
        self.mark("item", self.spot(place[0] + 0.33, place[1] + 0.33))

    def skirt(self, props: str, count: int) -> None:
        """Small things against the walls, where nothing else ever stands. Each comes and goes."""
        spaces = [(side, along) for side in self._walls for along in (-0.2, 0.2)]
        self.dice.shuffle(spaces)
        for side, along in spaces:
            place = side.inside(0.3, along)
            row, column = cell_at(self.spot(*side.inside(0.55, along)))
            is_free = not self.furnished()[row - 1 : row + 2, column - 1 : column + 2].any()
            if count and is_free and self._is_roomy(side):
                self.put(self.dice.choice(props.split()), place, chance=60)
                count -= 1

    def strew(self, **counts: int) -> None:
        """Decals, of which each use shows about half."""
        first = len(self.layers["decals"])
        self.litter(self.bays, **{decal: count * 2 for decal, count in counts.items()})
        for entry in self.layers["decals"][first:]:
            entry |= tiled.properties({"chance": 50})

    def enclose(self, styles: Sequence[str], door: str = "") -> None:
        """Raises the walls, in one of some styles. With a `door`, it also dresses the doorways."""
        tall = [side for side in self._walls if side.far and not self._would_hide(side)]
        for side in self._walls:
            if side not in tall:
                self.wall(side, LOW)
        for style in styles:
            with self.arrangement(f"{style} walls", of="walls"):
                for side in tall:
                    self.wall(side, STYLES[style])
        piers = self._tall_piers | {end for side in tall for end in ends(side.middle)}
        jambs = {end for way in self.ways for end in ends(way.middle)}
        for corner in sorted({end for side in self._walls for end in ends(side.middle)} - jambs):
            self.put("pier" if corner in piers else "post", corner)
        for way in self.ways:
            if door:
                self._dress(way, piers, door, styles[0])
                continue
            # The generator makes one of two equal objects, so these suit any neighbour.
            for end in ends(way.middle):
                self.put("pier_1" if end in piers else "slim_post", end)

    def finish(self) -> None:
        self.verify([self.spot(*way.inside(0.4)) for way in self.ways], ignored=STATES)
        self.write()

    def _dress(self, way: Side, piers: set[Place], door: str, style: str) -> None:
        def stand(props: str) -> None:
            self.either(" ".join(facing(it, way.middle) for it in props.split()), way.middle)

        def flank(*tall: bool) -> None:
            for end, is_tall in zip(ends(way.middle), tall, strict=True):
                self.put("pier_1" if is_tall or way.far or end in piers else "post", end)

        for state, props in (("open", door), ("locked", "gate")):
            with self.variant(state):
                stand(props)
                flank(True, True)
                self.lay(facing("threshold", way.middle), way.middle)
        with self.variant("secret"):
            stand("cracked_wall" if way.far else "cracked_low_wall")
            # The passage beyond has a tall wall on its far side.
            flank(True, False)
        with self.variant("shut"):
            stand(" ".join(sorted({*STYLES[style][:2], "arcade"})) if way.far else "low_wall")
            flank(False, False)

    def _would_hide(self, side: Side) -> bool:
        """Whether a far side faces a pit, or is only a step in the room's near edge."""
        (u, v), (du, dv) = side.bay, side.out
        is_step = (u - 1, v - 1) in self.plan.floor and (u - dv, v - du) not in self.plan.floor
        return is_step or (u + du, v + dv) in self._pits

    def _outermost(self, out: Bay, line: int) -> Side:
        bays = [bay for bay in self.bays if bay[bool(out[0])] == line]
        return Side(max(bays, key=lambda bay: int(np.dot(bay, out))), out)

    def _is_roomy(self, side: Side) -> bool:
        """Whether something can stand against it and leave a wide way past."""
        (u, v), (du, dv) = side.bay, side.out
        return (u - du, v - dv) in self.plan.floor and all(it.bay != side.bay for it in self.ways)


@dataclass(frozen=True)
class Design:
    """A room's plan. Used as a decorator, it takes the function that furnishes it."""

    drawing: str
    ways: str
    walls: str
    role: str = "room"
    folder: str = "crypt"
    doors: str = "archway archway door"
    small: str = "urn urn urn candles bone_heap"
    # Shifting some rooms of each role gives either kind of doorway as many rooms to lead to.
    shift: int = 0

    def __call__(self, furnish: Callable[[Vault], None]) -> Callable[[], None]:
        def write() -> None:
            name = f"deep/{self.folder}/{furnish.__name__}"
            room = Vault(name, self.drawing, self.ways, self.shift, role=self.role)
            furnish(room)
            room.skirt(self.small, len(room.bays) // 3 + 2)
            room.enclose(self.walls.split(), self.doors)
            room.finish()

        return write


def runner(room: Vault, start: Place, end: Place) -> None:
    """A carpet, between the middles of its first and last lengths."""
    lengths = int(np.ceil(np.ptp([start, end], axis=0).max())) + 1
    # Whole lengths apart, so that the pattern joins up.
    step = np.sign(np.subtract(end, start))
    places = [np.minimum(start + step * index, end) for index in range(lengths)]
    room.lay("se_carpet" if step[0] else "sw_carpet", *((u, v) for u, v in places))
