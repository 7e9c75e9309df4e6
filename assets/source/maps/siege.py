"""Emberwick under siege: a wall that points south, with a gate in each side and one at the tip.

The town is symmetrical, so its western half is laid out and mirrored.
"""

from collections.abc import Sequence

import numpy as np

from maps.cells import Cells, Spot
from maps.checks import verify
from maps.landscape import Landscape
from maps.level import Level
from maps.roads import PATH, ROAD
from studio.paths import MAPS, ROOT
from studio.tiled import Tint

TILESETS = (
    "ground",
    "decals",
    "nature",
    "buildings",
    "furnishings",
    "drifting",
    "wilds",
    "ramparts",
)
FOLDER = ROOT / "scenarios" / "siege" / "maps"
MIDDLE = 56
BELL = (MIDDLE, 43)
#: For each side: its gate, its beacon, and where its attackers gather.
SIDES = {
    "west": ((33.1, 48.8), (40, 41), (11, 72)),
    "south": ((MIDDLE, 66), (MIDDLE, 55.5), (MIDDLE, 99)),
    "east": ((78.9, 48.8), (72, 41), (101, 72)),
}
OUTLINE = [(MIDDLE, 13), (34, 15), (24, 22), (17, 30), (9, 38), (3, 52), (1, 66), (2, 82)]
OUTLINE += [(14, 90), (30, 94), (40, 104), (48, 110), (MIDDLE, 111)]
TOWN = [(MIDDLE, 10), (30, 10), (15.9, 31.6), (50.3, 66), (MIDDLE, 66)]
#: The ranks of one company, from the front.
RANKS = [*["spearman"] * 5, *["archer"] * 4, "bell_sister"]
FILES = 10
ROAD_COST, MUD_COST = 0.85, 2.0


def mirrored(spots: Sequence[Spot]) -> list[Spot]:
    """The same places on the other side of the town."""
    return [(2 * MIDDLE - x, y) for x, y in spots]


def both(*spots: Spot) -> list[Spot]:
    """These places, and their mirror images in the opposite order."""
    return [*spots, *mirrored(spots)[::-1]]


def build() -> None:
    """Writes the map."""
    level = Level(
        "siege",
        (28, 28),
        TILESETS,
        title="The Gates of Emberwick",
        ambient=Tint("bcb4cc"),
        ambience="wilds",
        level=1,
    )
    land = Landscape(level)
    open_ground = land.ragged(land.area(both(*OUTLINE)), 1.2)
    town = land.area(both(*TOWN))
    _ground(land, open_ground, town)
    _people(level)
    _walls(land)
    _town(land)
    _field(land, open_ground & ~town)
    land.protect_features()
    _greenery(land, open_ground, town)
    land.seal_pockets("start")
    verify(level, "start")
    level.write()
    _move_to_scenario()


def _ground(land: Landscape, open_ground: Cells, town: Cells) -> None:
    land.paint("meadow", (land.patches(12) > 0.05) & ~town)
    land.paint("forest", land.distance(open_ground) > 1.5)
    for gate, _, _ in SIDES.values():
        land.paint("dirt", land.disc(gate, 6.5))
    square = land.disc((MIDDLE, 28), 19, 9) | land.disc((MIDDLE, 39), 9, 9.5)
    land.paint("cobble", square)
    land.lay_ground()
    land.clear |= square
    west = [
        (49, 41),
        (44, 41.6),
        (39, 44),
        (33.1, 48.8),
        (24, 58),
        (17, 64),
        (11, 72),
        (5, 77),
        (-1, 80),
    ]
    south = [(MIDDLE, 48), (MIDDLE, 66), (MIDDLE, 78), (58, 88), (MIDDLE, 99), (55, 113)]
    for road in (west, mirrored(west), south):
        land.road(ROAD, road)
        land.level.weigh(land.band(road, 2.5) & ~town, ROAD_COST)
        land.clear |= land.band(road, 4.5) & open_ground
    lane = [(38.5, 45), (44, 51), (49, 57), (54, 60)]
    for path in (lane, mirrored(lane)):
        land.road(PATH, path)


def _people(level: Level) -> None:
    level.mark("start", (MIDDLE, 35), "start")
    level.mark("npc", BELL, "bell", kind="ward_bell")
    for side, (gate, beacon, camp) in SIDES.items():
        level.mark("npc", beacon, f"{side}_beacon", kind="beacon")
        # The story and the markers go by the names of these points.
        level.mark("", gate, f"{side}_gate")
        level.mark("", camp, f"{side}_road")
    for middle in (MIDDLE - 12, MIDDLE, MIDDLE + 12):
        for rank, kind in enumerate(RANKS):
            for file in range(FILES):
                # Each rank stands in the gaps of the one before it.
                x = middle + file - FILES / 2 + 0.25 + rank % 2 / 2
                level.mark("npc", (x, 31.75 - rank), kind=kind)


def _walls(land: Landscape) -> None:
    land.put("gate_tower", *both((50.3, 66), (36.7, 52.4), (29.5, 45.2)))
    land.put("tower", *both((15.9, 31.6), (29.5, 18)))
    for spot, moves in (((49.5, 65.2), "7" * 8), ((28.7, 44.4), "7" * 8), ((16.7, 30.8), "9" * 8)):
        land.fence("rampart", spot, moves)
        land.fence("rampart", mirrored([spot])[0], moves.translate(str.maketrans("79", "97")))
    for turn, spot in (
        (55, (51, 64.8)),
        (125, (61, 64.8)),
        (20, (37.4, 50.6)),
        (55, (31.2, 44.6)),
        (160, (74.6, 50.6)),
        (125, (80.8, 44.6)),
    ):
        land.put(f"leaf_{turn:03}", spot)
    for gate, _, _ in SIDES.values():
        land.level.mark("light", gate, color=Tint("ffb070"), radius=620, intensity=0.45)


def _town(land: Landscape) -> None:
    put = land.put
    put("rosette", BELL, layer="decals")
    put("inn", (63, 16.6))
    put("townhouse", (52, 16.4), (80.5, 25))
    put("herbalist", (43.6, 17.6))
    put("cottage", (72, 18.6), (25.6, 32.6))
    put("farmhouse", (34, 22.4))
    put("smithy", (87, 32))
    put("stall", (78.4, 31.4))
    put("well", (33, 31.4))
    put("tent_1", (46.4, 57.6))
    put("tent_2", (65.6, 57.6))
    put("rack", (43.6, 55.6), (68.4, 55.6), (28.4, 39.6))
    put("stores", (48.6, 60.6), (63.4, 60.6), (82.6, 39.6))
    put("goods_cart", (85, 37))
    put("hay_cart", (27, 36.8))
    put("campfire", *both((42.4, 34.6)))
    put("standard", *both((52.4, 45), (37.4, 31.6)))
    put("lamp_right", (38, 23), (49.9, 20.6))
    put("lamp_left", (74, 23), (62.1, 20.6))
    land.level.mark("light", (MIDDLE, 29), color=Tint("ffc888"), radius=1100, intensity=0.35)


def _field(land: Landscape, field: Cells) -> None:
    """Mud beside the roads, which slows whoever spreads out before a gate."""
    roads = land.clear.copy()
    bogs = np.zeros_like(field)
    for spot in both((23, 51), (31.5, 59.5), (48.5, 75)):
        bogs |= land.ragged(land.disc(spot, 4.6), 1.5) & field
    bogs &= land.distance(land.level.blocked) > 1
    land.strew("mud", bogs & (land.distance(~bogs) > 1.1), 1.9)
    land.level.weigh(bogs, MUD_COST)
    land.clear |= bogs
    for _, _, camp in SIDES.values():
        land.clear |= land.disc(camp, 11) & field
    land.put("banner", *both((19, 70.5), (10, 63.5), (49.5, 92)))
    land.put("totem", *both((22, 67), (50.5, 86)))
    land.put("spikes_falling", (26, 47), (41, 62), (43.4, 64.4), (22, 43))
    land.put("spikes_rising", *mirrored([(26, 47), (41, 62), (43.4, 64.4), (22, 43)]))
    land.put("haystack", (35, 76), (37.4, 78.4), (80, 80))
    land.put("hay_cart", (76, 77))
    land.put("scarecrow", (31, 73))
    land.put("dead_tree", (26, 84), (88, 86), (12, 46), (101, 48))
    land.fence("wall", (27, 78), "33_33")
    land.fence("fence", (76, 85), "99_99")
    land.strew("bones", field & ~roads & (land.patches(9, 4) > 0.3), 7)


def _greenery(land: Landscape, open_ground: Cells, town: Cells) -> None:
    built, nowhere = land.level.blocked.copy(), np.zeros_like(town)
    land.enclose(
        open_ground,
        [({"pine": 6, "oak": 2, "birch": 0.5, "maple": 0.4}, ~nowhere)],
        [({"thicket": 4, "bush": 3, "boulder": 0.8, "rock": 0.6}, ~nowhere)],
        nowhere,
    )
    roomy = open_ground & ~town & (land.distance(land.level.blocked | land.clear) > 4)
    land.scatter({"bush": 3, "rock": 2, "stump": 1}, roomy, 8, land.clear)
    land.undergrowth(open_ground, built, barren=~town)


def _move_to_scenario() -> None:
    """The scenario's map uses the game's tilesets."""
    written = MAPS / "siege.tmj"
    text = written.read_text(encoding="utf-8").replace('"tilesets/', '"../../../maps/tilesets/')
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / written.name).write_text(text, encoding="utf-8")
    written.unlink()
