"""The dungeon of the game that `flagstone new` writes: as few rooms as show every role."""

import shutil

from deep.passages import BENDS
from deep.vault import Vault
from studio.paths import ASSETS, MAPS
from studio.tiled import Tint, Value

SQUARE = "fffff " * 5
WAYS = "ne2 se2 sw2 nw2"


def _room(name: str, role: str, drawing: str = SQUARE, ways: str = WAYS, **values: Value) -> Vault:
    return Vault(f"cellar/{name}", drawing, ways, 0, role=role, **values)


def _rooms() -> list[Vault]:
    entrance = _room("entrance", "entrance", ways="ne2 se2 sw2", ambient=Tint("7a7890"))
    entrance.values["ambience"] = "crypt"
    entrance.put("se_stairs", (0, 2.5))
    entrance.stairs("up", (0.45, 2.5), (2.2, 2.7))
    entrance.put("brazier", (4.4, 4.4))

    hall = _room("hall", "room")
    hall.either("pillar broken_pillar_1", (1.3, 1.3), (3.7, 1.3), (1.3, 3.7))
    hall.put("brazier", (4.4, 4.4))
    hall.lair((2.5, 2.5))

    store = _room("store", "room", "fffffff " * 5)
    with store.arrangement("barrels"):
        store.put("stores", (5.5, 0.6))
        store.put("barrel", (6.5, 0.5), (6.5, 0.9), (4.5, 0.5), chance=70)
    with store.arrangement("tombs"):
        store.put("sw_sarcophagus", (4.5, 0.7), (5.5, 0.7))
    store.put("brazier", (6.4, 4.4))
    store.lair((3.5, 2.8))

    hoard = _room("hoard", "treasure", "fff " * 3, "ne0 se2 sw2 nw0")
    hoard.put("chest", (2.4, 0.5))
    hoard.key((0.5, 2.3))
    hoard.lair((1.5, 1.5), chance=50)

    den = _room("den", "boss")
    den.put("bone_heap", (0.6, 0.6), (4.4, 0.6), (0.6, 4.4))
    den.put("ghost_brazier", (4.4, 4.4))
    den.lair((2.5, 2.5))

    stairs = _room("stairs", "exit", ways="se2 sw2 nw2")
    stairs.put("sw_stairs_down", (2.5, 1.2))
    stairs.stairs("down", (2.5, 1.5), (2.5, 3.1))
    stairs.put("brazier", (4.4, 4.4))
    return [entrance, hall, store, hoard, den, stairs]


def build() -> None:
    for room in _rooms():
        room.strew(rubble=1, cracks=1, bones=1)
        room.enclose(["plain"], "archway door")
        room.finish()
    straights = {"falling": ("fff", "nw0 se0"), "rising": ("f f f", "ne0 sw0")}
    bends = {f"{corner}_bend": shape for corner, shape in BENDS.items()}
    for name, (drawing, ways) in (straights | bends).items():
        # Rooms and passages are all an odd number of bays long, so they take turns on the grid.
        passage = Vault(f"cellar/passages/{name}", drawing, ways, 1, role="passage")
        passage.enclose(["plain"])
        passage.finish()
    target = ASSETS / "starter" / "maps" / "cellar"
    shutil.rmtree(target, ignore_errors=True)
    (MAPS / "cellar").replace(target)
