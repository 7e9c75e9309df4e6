"""Emberwick: the bell in its square, farms to the north, a pond to the south, a gate east."""

from maps.cells import Cells
from maps.checks import verify
from maps.landscape import Landscape
from maps.level import Level
from maps.roads import PATH, ROAD
from studio.tiled import Tint

TILESETS = ("ground", "decals", "nature", "buildings", "furnishings", "drifting", "vault_props")
START = (28, 38.4)
GATE = (57, 35.5)
VILLAGERS = [(33.4, 39.4), (25.6, 43.6), (39, 21), (19, 24.4), (30, 55), (43, 56)]
OUTLINE = [
    (7, 22), (11, 12), (22, 8), (36, 8), (46, 9), (49.5, 17), (48.5, 27), (52, 29.5),
    (55, 23), (63, 19.5), (72, 21), (76, 26.5), (80, 27), (80, 35), (75, 36), (70, 41),
    (63.5, 42.5), (60, 48), (56, 58), (47, 65), (36, 68), (22, 69), (12, 65), (6, 56),
    (7, 46), (10.5, 39), (8, 30),
]  # fmt: skip


def build() -> None:
    """Writes the map."""
    level = Level(
        "village",
        (20, 20),
        TILESETS,
        title="Emberwick",
        ambient=Tint("c4bcd0"),
        ambience="village",
        level=1,
    )
    land = Landscape(level)
    open_ground = land.ragged(land.area(OUTLINE), 1.2)
    _ground(land, open_ground)
    water = level.blocked.copy()
    _people(level)
    _loot(level)
    for quarter in (_square, _east_road, _farms, _south):
        quarter(land)
    land.protect_features()
    _greenery(land, open_ground, water)
    level.place("waypoint", (45.2, 45.2), kind="prop", label="Waystone", waypoint=True)
    level.place("chest_2", (29.8, 48.4), kind="prop", label="Your strongbox", stash=True)
    level.mark_area("zone", (41, 36), (8, 12), "by_the_waystone")
    level.mark_area("zone", (66, 30), (2, 2), "outside_the_gate")
    level.mark_area("zone", (75.6, 30), (2, 2), "east_road")
    level.mark_area("zone", (23.5, 39.1), (1, 1), "under_the_bell")
    land.seal_pockets("start")
    verify(level, "start")
    level.write()


def _ground(land: Landscape, open_ground: Cells) -> None:
    land.paint("meadow", land.patches(11) > 0.12)
    land.paint("forest", land.distance(open_ground) > 1.5)
    land.paint("dirt", land.disc((38, 20), 4.5, 3) | land.disc((48, 56), 4.5, 3))
    square = land.disc((28, 40), 8.5, 6.5)
    land.paint("cobble", square)
    land.paint("water", land.band([(12, 52), (16, 56)], 1) | land.disc((12, 56), 1))
    land.lay_ground()
    land.clear |= land.disc((28, 40), 7.5, 5.5)
    land.road(PATH, [(28.4, 34), (28.4, 29), (25.6, 23), (25.3, 18.6)])
    land.road(PATH, [(25.4, 20), (30, 20.4), (35, 20)])
    land.road(PATH, [(25.4, 22), (21, 24), (16, 25.6)])
    land.road(PATH, [(27.5, 45.5), (28.5, 51), (27, 57), (28.5, 62), (26, 65.5), (22.6, 64.6)])
    land.road(PATH, [(28.5, 51), (34, 52), (40, 54.5), (44, 56)])
    land.road(PATH, [(44, 42), (42, 47), (42, 52), (44, 55.5)])
    land.road(PATH, [(20, 42), (17, 45), (15.5, 49.5)])
    land.road(PATH, [(44.5, 41.5), (44.6, 37.6)])
    land.road(ROAD, [(37, 40), (44, 42), (51, 41), GATE, (62, 31), (69, 29.5), (75, 31), (81, 31)])


def _people(level: Level) -> None:
    level.mark("start", START, "start")
    level.mark("start", (61, 31.8), "from_wilds")
    level.mark_area(
        "exit", (78, 26), (2, 10), map="wilds.tmj", start="from_village", label="The Wilds"
    )
    level.place("belfry", (24, 35.6), kind="prop", name="bell", label="The Ward Bell")
    for kind, spot in (
        ("elder", (24, 39.6)),
        ("merchant", (32.6, 44.4)),
        ("healer", (20.3, 38.8)),
        ("warden", (26.4, 39.2)),
        ("ranger", (29.7, 39.2)),
    ):
        level.mark("npc", spot, kind, kind=kind)
    for index, spot in enumerate(VILLAGERS):
        level.mark("npc", spot, kind=("villager_woman", "villager_man")[index % 2], wander=6)
    level.mark("monster", (73.6, 30), "gate_wolves", kind="wolf", count=3)


def _loot(level: Level) -> None:
    level.place("chest_1", (45.5, 12.5))
    for x, y in ((39.4, 36), (50.4, 55.6), (41, 19.4), (52, 35.6), (66, 25.2)):
        level.place("barrel", (x, y))
        level.place("barrel", (x + 0.7, y - 0.6))


def _square(land: Landscape) -> None:
    put = land.put
    for doorstep in ((33.7, 35.6), (20.2, 35.6)):
        land.clear |= land.disc(doorstep, 1.3)
    put("rosette", (28.2, 39.8), layer="decals")
    put("inn", (35, 33.6))
    put("herbalist", (17.8, 35))
    put("stall", (35, 44.2))
    put("well", (22, 44.2))
    put("maple_1", (26.6, 31.6))
    put("leaves_1", (27.4, 31.6), (26, 33.6), layer="decals")
    put("lamp_left", (30.6, 46.6))
    put("lamp_right", (26.8, 35.4))
    put("table", (31, 36.6))
    put("planter", (35.4, 37.2), (22, 37.4))
    put("sacks", (37, 46))
    put("stores_1", (37.6, 43.9))
    put("bench_2", (19.4, 45.6))
    put("rosebush", (18.4, 47.6), (24.2, 48.6), (33.6, 48.6), (21.4, 33))
    put("beehives", (14.4, 39.4))
    put("pine_2", (21.5, 30))
    put("birch_1", (12.6, 36))
    put("flowers_4", (23, 46.8), (23.6, 47.4), (32, 47.6), (32.8, 47.2))
    put("flowers_2", (25.4, 47.6), (20.6, 47.4), (35.4, 47.8), (22, 35.4))
    put("flowers_3", (16.6, 38.6), (15.6, 40.6), (16.2, 39.6), (21.4, 34.4))
    put("hen_1", (20.4, 42.4))
    put("hen_2", (19.2, 41.6))
    put("hen_3", (24, 43.4))
    land.level.mark("light", (28.2, 39.6), color=Tint("ffc888"), radius=520, intensity=0.35)


def _east_road(land: Landscape) -> None:
    put = land.put
    put("townhouse", (45.6, 35.4))
    put("goods_cart", (49.6, 37.6))
    put("birch_2", (41.2, 32.6))
    put("lamp_right", (41, 38.8))
    put("lamp_left", (49.6, 44))
    put("gate", GATE)
    land.fence("palisade", (GATE[0] - 2.1, GATE[1] - 2.1), "77777")
    land.fence("palisade", (GATE[0] + 2.1, GATE[1] + 2.1), "33333")
    put("woodpile_2", (58.4, 41.4))
    put("stores_2", (53.6, 34.6))
    put("oak_1", (53.4, 53))
    land.inscribe("signpost", (63.6, 28), "Signpost", "East: the old bridge. Be home by the bell.")
    put("brazier", (75.6, 28.4))
    put("hay_cart", (68.6, 25))
    land.fence("fence", (65, 35.5), "99_3")
    put("boulder_1", (73, 24.4))
    put("stump", (61, 25.4), (67.4, 38), (58.6, 27))
    put("puddle", (47.4, 42.4), (65.6, 29.9), layer="decals")


def _farms(land: Landscape) -> None:
    put = land.put
    put("farmhouse", (27.4, 16.4))
    put("barn", (39, 15.6))
    put("haystack", (44.4, 17.6), (46.4, 20.4))
    put("hay_cart", (33.6, 16.6))
    put("trough", (42.6, 22))
    put("woodpile_1", (30.4, 17.4))
    put("lamp_left", (35.2, 18.4))
    put("hen", (23.4, 19.6), (27.6, 21.4), (37.4, 20.4))
    for along in range(3):
        for across in range(5):
            put("wheat", (11.6 + along * 1.75 + across * 0.62, 20.4 - along * 1.75 + across * 0.62))
    land.fence("fence", (9.5, 23), "333_9_9999")
    put("scarecrow", (17.4, 22))
    put("washing", (21, 14))


def _south(land: Landscape) -> None:
    put = land.put
    put("cottage", (23.6, 62.4))
    put("smithy", (47.4, 53))
    put("anvil", (48.6, 57.4))
    put("trough", (52.4, 57.4))
    land.fence("wall", (30.5, 60), "99_933")
    land.fence("fence", (30.5, 60), "333999")
    for row, crop in enumerate(("cabbages", "cabbages", "pumpkins", "pumpkins")):
        for along in range(2):
            put(crop, (32.9 + along * 1.8 + row * 0.85, 59.7 - along * 1.8 + row * 0.85))
    land.clear |= land.area([(30.5, 60), (35, 55.5), (39.5, 60), (35, 64.5)])
    put("sheep_1", (43.4, 62))
    put("sheep_2", (40.6, 63.6), (45.6, 60.6))
    put("lamp_right", (26.4, 54))
    put("birch_2", (39.6, 52))
    put("lamp_left", (17.4, 50.6))
    put("boat", (14.2, 54.4))
    put("lilies", (11.6, 55.6), (16, 57), layer="decals")
    put("birch_1", (9.4, 51))
    put("reeds", (9.8, 53), (10.6, 51.4), (18.4, 56.6), (17.6, 58.2), (10, 57.6))
    put("ripples", (13.6, 56.4), layer="decals")
    put("fireflies", (12, 54), (16.6, 56), (13, 42), (42, 62), layer="sky")


def _greenery(land: Landscape, open_ground: Cells, water: Cells) -> None:
    built = land.level.blocked & ~water
    conifers = land.patches(14, 2) > -0.1
    land.enclose(
        open_ground,
        [
            ({"pine": 8, "oak": 1, "birch": 0.5}, conifers),
            ({"oak": 5, "maple": 1, "birch": 1.5, "pine": 2}, ~conifers),
        ],
        [({"thicket": 4, "bush": 3, "sapling": 0.8, "boulder": 0.6, "rock": 0.6}, ~water)],
        water,
    )
    roomy = open_ground & (land.distance(land.level.blocked | land.clear) > 1.8)
    roomy &= ~land.disc(START, 13)
    land.scatter({"bush": 3, "rock": 2, "rosebush": 1, "stump": 0.4}, roomy, 6, land.clear)
    land.scatter({"flowers": 1}, land.disc(START, 20) & (land.distance(built) < 0.6), 4)
    land.undergrowth(open_ground, built, barren=water)
