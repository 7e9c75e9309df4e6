"""The wilds: glades in a forest, cut in two by a river.

The road runs from the village over the bridge to the camp, and on round to the barrow. The den,
the spiders' hollow, the stones, the shore and the chapel lie off it, and a path leaves it for
Tanglewood.
"""

import math
from collections.abc import Sequence

import numpy as np

from maps.cells import Cells, Spot
from maps.checks import verify
from maps.landscape import Landscape
from maps.level import Level
from maps.roads import PATH, ROAD
from maps.wilds_places import BARROW, BRIDGE, CAMP, CHAPEL, DEN, HOLLOW, PLACES, SHORE, STONES
from studio.tiled import Tint, Value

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
RIVER = [
    (57, -2),
    (53, 12),
    (57, 26),
    (52, 42),
    (56, 54),
    BRIDGE,
    (74, 72),
    (78, 86),
    (72, 102),
    (76, 120),
    (85, 138),
]
ROADS: list[list[Spot]] = [
    [
        (-1, 101),
        (10, 101),
        (20, 99),
        (29, 94),
        (34, 85),
        (39, 77),
        (48, 74.6),
        (56, 71.6),
        (61.4, 66.6),
    ],
    [
        (68.6, 59.4),
        (73, 55.4),
        (80, 54),
        (89, 58),
        (98, 63),
        (101, 72),
        (101, 80),
        (104, 88),
        (105, 90),
    ],
]
PATHS: list[list[Spot]] = [
    [(28, 95), (29, 103), (25, 111), (24, 118)],
    [(31, 92), (41, 98), (51, 103), (62, 103)],
    [(38, 78), (30, 71), (23, 65)],
    [(41, 76), (42, 66), (38, 56), (37, 44)],
    [(78, 54), (79, 45), (76, 37), (78.6, 30)],
    [(115, 92), (123, 87), (129, 77), (126, 66), (119, 57), (119, 47), (122, 38), (122, 28)],
    [(97, 62), (107, 58), (119, 56)],
    [(129, 78), (136, 76), (145, 77)],
]
# Ways through the trees that have no path.
TRAILS: list[list[Spot]] = [
    [(23, 65), HOLLOW, (17, 43), (26, 38), STONES],
    [(86, 27), (96, 33), (107, 34), (118, 36)],
    [(116, 102), (124, 109), (129, 117)],
]
# Centre, and radius east to west and north to south.
GLADES = [
    ((27, 96), 9, 8), (DEN, 8, 7.5), ((39, 76), 9, 8), (SHORE, 13, 8), ((23, 65), 6, 6),
    (HOLLOW, 8.5, 9), (STONES, 10, 11), (BRIDGE, 14, 14), ((78, 53), 8, 8), (CHAPEL, 11, 12),
    ((98, 62), 9, 8.5), ((101, 79), 7, 6), (CAMP, 13, 13), ((129, 77), 7.5, 7.5),
    ((119, 54), 9, 9), ((122, 33), 11, 13), ((129, 118), 5.5, 5),
]  # fmt: skip
# Kind, count, place, level and whether an elite leads them. Markers close together are one pack.
PACKS = [
    ("wolf", 3, (28, 96), 2, False),
    ("wolf", 4, (28.6, 107), 2, True),
    ("wolf", 3, (39, 77), 2, False),
    ("spider", 6, (55, 103), 2, False),
    ("spider", 6, (23, 65), 2, False),
    ("spider", 7, (14, 53), 2, True),
    ("cultist", 3, (37, 39), 2, False),
    ("bat", 4, (55, 72), 2, False),
    ("cultist", 2, (79, 45), 3, False), ("wolf", 2, (79.4, 46.4), 3, False),
    ("bat", 5, (76.6, 36), 3, False),
    ("skeleton", 3, (80, 26), 3, False), ("skeleton_archer", 2, (82, 24.6), 3, False),
    ("ogre", 1, (98, 63), 3, False),
    ("cultist", 3, (101, 80), 4, False),
    ("cultist", 2, (112.6, 98), 4, False),
    ("wolf", 4, (127, 75), 4, False),
    ("skeleton", 2, (119, 56), 4, False), ("skeleton_archer", 2, (120, 54), 4, False),
    ("skeleton", 4, (121.4, 41.6), 4, True),
]  # fmt: skip
# Saves go by the order of a map's objects, so these come after all the others.
MORE_PACKS = [
    ("rat", 9, (40, 98), 2, False),
    ("boar", 1, (34, 85), 2, False),
    ("rat", 8, (47, 75), 2, False),
    ("boar", 2, (39, 58), 3, False),
    ("rat", 8, (62, 104.6), 3, True),
    ("bat", 6, (22, 40), 3, False),
    ("acolyte", 1, (39.6, 38.6), 3, False),
    ("bandit", 3, (74, 55), 2, False), ("poacher", 1, (77, 56), 2, False),
    ("boar", 3, (89, 58), 4, False),
    ("rat", 8, (99, 61), 4, False),
    ("wolf", 5, (100, 33.6), 4, True),
    ("bandit", 5, (102, 83), 4, True), ("poacher", 2, (103, 86), 4, False),
    ("bandit", 5, (125, 111), 5, True), ("poacher", 2, (127, 115), 5, False),
]  # fmt: skip
# These come out of the barrow to meet the new key.
WELCOME = [
    ("ghoul", 7, (122, 60), 13, True),
    ("skeleton", 6, (120, 46), 13, False), ("bone_guard", 3, (119.4, 48), 13, False),
    ("skeleton_archer", 4, (121, 43), 13, False),
]  # fmt: skip
KEGS = [(104.6, 91.6), (109.4, 91), (103, 98.6), (107.4, 102.4), (113.4, 101), (115, 94.6)]


def build() -> None:
    """Writes the map."""
    level = Level(
        "wilds",
        (36, 34),
        TILESETS,
        title="The Wilds",
        ambient=Tint("bcc2d8"),
        ambience="wilds",
        level=2,
    )
    land = Landscape(level)
    open_ground = _open_ground(land)
    water = _ground(land, open_ground)
    _travel(level)
    level.mark("monster", (110.6, 96.6), "gorm", kind="gorm", level=5)
    _packs(level, PACKS)
    for place in PLACES:
        place(land)
    _way_east(land)
    _packs(level, MORE_PACKS)
    _packs(level, WELCOME, when="key_mended")
    level.mark("monster", (72.4, 56.4), "crake", kind="crake", level=3)
    for spot in KEGS:
        level.mark("monster", spot, kind="powder_keg", level=5)
    _way_into_the_den(level)
    level.glow((111, 95), "ff6030", 560, 0.45)
    land.protect_features()
    _greenery(land, open_ground, water)
    land.seal_pockets("from_village")
    verify(level, "from_village", sealed={"barrow_door": "crypt", "bridge": "gorm"})
    level.write()


def _packs(
    level: Level, packs: Sequence[tuple[str, int, Spot, int, bool]], **values: Value
) -> None:
    for kind, count, spot, strength, elite in packs:
        level.mark(
            "monster", spot, "", kind=kind, count=count, level=strength, elite=elite, **values
        )


def _way_east(land: Landscape) -> None:
    level = land.level
    level.mark("start", (140, 76.4), "from_wood")
    level.mark_area("exit", (142, 72), (2, 10), "to_wood", dungeon="wood", label="Tanglewood")
    level.place("waypoint", (131.6, 80.6), kind="prop", label="Waystone", waypoint=True)
    land.inscribe(
        "signpost", (135, 74), "Signpost", "North: the barrow. East: Clinker, eventually."
    )
    land.put("lamp_left", (139, 74))


def _way_into_the_den(level: Level) -> None:
    level.mark("start", (20.6, 120.4), "from_den")
    level.mark_area("exit", (18.4, 116), (2.4, 2), "to_den", dungeon="warren", label="The Den")
    level.mark_area("zone", (26, 88), (10, 14), "fork")


def _open_ground(land: Landscape) -> Cells:
    ways = [land.band(road, 4) for road in ROADS] + [land.band(way, 3.1) for way in PATHS + TRAILS]
    glades = [land.disc(*glade) for glade in GLADES]
    return land.ragged(np.any(ways + glades, axis=0), 1.3)


def _ground(land: Landscape, open_ground: Cells) -> Cells:
    """Lays the ground and the roads, and returns the cells of the river."""
    land.paint(
        "meadow", (land.patches(12) > 0.2) | land.disc(STONES, 8) | land.disc((121, 42), 10, 20)
    )
    land.paint("forest", (land.distance(open_ground) > 1.5) | land.disc(HOLLOW, 11, 13))
    land.paint(
        "dirt", land.disc(CAMP, 9.5) | land.disc((104, 88), 1) | land.disc((24, 118), 4.5, 3)
    )
    land.paint("water", land.band(RIVER, 2.9))
    land.lay_ground(bridged=land.band([_along_bridge(-6), _along_bridge(6)], 2.2))
    water = land.level.blocked.copy()
    for path in PATHS:
        land.road(PATH, path)
    for road in ROADS:
        land.road(ROAD, road)
    for trail in TRAILS:
        land.clear |= land.band(trail, 0.8)
    land.clear |= land.band([_along_bridge(-6), _along_bridge(6)], 2.6)
    return water


def _along_bridge(metres: float) -> Spot:
    return BRIDGE[0] + metres / math.sqrt(2), BRIDGE[1] - metres / math.sqrt(2)


def _travel(level: Level) -> None:
    x, y = BARROW
    level.mark("start", (6, 101), "from_village")
    level.mark("start", (6, 101), "start")
    level.mark("start", (x, y + 7.2), "from_crypt")
    level.mark_area(
        "exit",
        (0, 95),
        (2, 12),
        "village",
        map="village.tmj",
        start="from_wilds",
        label="Emberwick",
    )
    level.mark_area(
        "exit",
        (x - 1, y + 3.5),
        (2, 1),
        "crypt",
        dungeon="tombs",
        label="The Barrow",
    )
    level.mark_area("zone", (BRIDGE[0] - 3, BRIDGE[1] - 3), (6, 6), "bridge")
    level.mark_area("zone", (STONES[0] - 7, STONES[1] - 7), (14, 14), "stones")
    level.mark_area("zone", (CAMP[0] - 13, CAMP[1] - 12), (26, 24), "camp")


def _greenery(land: Landscape, open_ground: Cells, water: Cells) -> None:
    built = land.level.blocked & ~water
    blighted = land.disc(HOLLOW, 13, 16) | land.disc((121, 36), 17, 27)
    conifers = (land.patches(16, 2) + (land.x - 60) / 250 > 0) & ~blighted
    land.enclose(
        open_ground,
        [
            ({"dead_tree": 5, "pine": 4, "crag": 1}, blighted),
            ({"pine": 9, "birch": 0.6, "crag": 0.5}, conifers),
            ({"oak": 5, "maple": 1.2, "birch": 1.5, "pine": 2}, ~conifers & ~blighted),
        ],
        [
            ({"bramble": 2, "thicket_1": 2, "boulder": 1, "rock": 1, "sapling": 1.5}, blighted),
            ({"thicket": 4, "bush": 3, "sapling": 0.8, "boulder": 0.8, "rock": 0.6}, ~blighted),
        ],
        water,
    )
    roomy = open_ground & (land.distance(land.level.blocked | land.clear) > 2)
    for landmark in (STONES, CHAPEL, CAMP, HOLLOW, SHORE, (122, 30)):
        roomy &= ~land.disc(landmark, 9)
    land.scatter({"bush": 2, "rock": 3, "stump": 0.6, "log": 0.6}, roomy, 7, land.clear)
    land.strew("bare", roomy & (land.patches(6, 9) > 0.1), 9)
    land.strew("leaves", open_ground & (land.distance(~open_ground) < 2) & ~conifers & ~water, 6)
    bank = (land.distance(water) < 0.6) & (land.distance(open_ground) < 8) & ~land.disc(BRIDGE, 6.5)
    land.scatter({"reeds": 5, "scree": 1}, bank & (land.patches(3, 4) > -0.1), 1.1)
    midstream = (land.distance(~water) > 1.6) & (land.distance(open_ground) < 12)
    land.strew("ripples", midstream & (land.distance(land.clear) > 3), 2.6)
    land.undergrowth(open_ground, built, blighted | land.disc(CAMP, 16) | land.disc(DEN, 9))
