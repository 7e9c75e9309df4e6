"""The plan of the crypt.

The way leads up the screen, from the stairs to the throne. Rooms lie at least two bays apart,
because a tall wall hides more than one.
"""

from dataclasses import dataclass
from itertools import product

from dungeon.plan import Bay, Plan


@dataclass(frozen=True)
class Room:
    """A rectangle of floor, from its top corner."""

    u: int
    v: int
    along_u: int
    along_v: int
    floor: str = "flags"

    def bays(self) -> list[Bay]:
        return list(
            product(range(self.u, self.u + self.along_u), range(self.v, self.v + self.along_v))
        )


ROOMS = {
    "stair hall": [Room(26, 27, 4, 3), Room(28, 24, 1, 3)],
    "gallery": [Room(26, 17, 5, 7), Room(23, 19, 3, 1), Room(29, 15, 1, 2)],
    "cistern": [Room(27, 10, 5, 5)],
    "ossuary": [Room(17, 17, 6, 5), Room(14, 19, 3, 1)],
    "den": [Room(20, 22, 1, 3, "earth"), Room(17, 25, 6, 4, "earth"), Room(16, 27, 4, 5, "earth")],
    "hall of knights": [Room(9, 16, 5, 8), Room(11, 13, 1, 3)],
    "chapel": [Room(9, 6, 5, 7, "marble"), Room(8, 7, 7, 5, "marble")],
    "dig": [Room(15, 9, 3, 1, "earth"), Room(18, 7, 6, 6, "earth"), Room(21, 5, 1, 2, "earth")],
    "processional": [Room(21, 2, 1, 3), Room(13, -1, 10, 3), Room(11, 0, 2, 1)],
    "throne hall": [Room(3, -3, 8, 7, "marble")],
    "hoard": [Room(6, -5, 1, 2), Room(5, -8, 3, 3), Room(8, -9, 3, 4)],
}
BAYS = {name: [bay for room in rooms for bay in room.bays()] for name, rooms in ROOMS.items()}
FLOOR = {bay: room.floor for rooms in ROOMS.values() for room in rooms for bay in room.bays()}
PLAN = Plan((26, 37), (44, 16), FLOOR)
