"""Clinker: a foundry yard between the moor's gate and the mine, with a graveyard too near."""

from maps.cells import Cells
from maps.checks import verify
from maps.landscape import Landscape
from maps.level import Level
from maps.roads import PATH, ROAD
from studio.tiled import Tint

TILESETS = (
    "ground",
    "decals",
    "nature",
    "buildings",
    "furnishings",
    "drifting",
    "wilds",
    "vault_props",
    "cavern_props",
)
YARD = (36, 34)
GATE = (19, 45)
SHAFT = (54, 23)
QUARRY = (44.6, 20.6)
GRAVES = (52, 48)
OUTLINE = [
    (8, 52), (14, 43), (17, 32), (22, 22), (33, 18), (45, 19), (54, 17), (61, 22), (59, 32),
    (55, 38), (60, 46), (57, 55), (47, 56), (38, 50), (27, 52), (19, 55), (13, 59),
]  # fmt: skip


def build() -> None:
    """Writes the map."""
    level = Level(
        "hamlet",
        (19, 18),
        TILESETS,
        title="Clinker",
        ambient=Tint("9894b8"),
        ambience="village",
        level=13,
    )
    land = Landscape(level)
    open_ground = land.ragged(land.area(OUTLINE), 1)
    _ground(land, open_ground)
    _people(level)
    for quarter in (_yard, _pithead, _outskirts):
        quarter(land)
    land.protect_features()
    _greenery(land, open_ground)
    land.seal_pockets("start")
    verify(level, "start")
    level.write()


def _ground(land: Landscape, open_ground: Cells) -> None:
    land.paint("meadow", land.patches(9) > 0)
    land.paint("forest", land.distance(open_ground) > 1.5)
    land.paint("dirt", land.disc(YARD, 9, 7.5) | land.band([(42, 30), (52, 24), (56, 24)], 3.4))
    land.lay_ground()
    land.clear |= land.disc(YARD, 8, 6.5)
    land.road(ROAD, [(8, 56), (14, 50), GATE, (24, 40), (30, 37)])
    land.road(PATH, [(41, 39), (46, 43), GRAVES, (55, 51)])
    land.road(PATH, [(29, 31), (26.6, 28), (26, 24.6)])
    land.clear |= land.band([(42, 30), (52, 26)], 2)


def _people(level: Level) -> None:
    level.mark("start", (22.4, 41.6), "start")
    level.mark("start", (52.6, 27.6), "from_mine")
    moor = {"dungeon": "moor", "start": "below", "label": "Gallows Moor"}
    level.mark_area("exit", (10, 48), (6, 7), "to_moor", **moor)
    mine = {"dungeon": "workings", "label": "The Old Workings"}
    level.mark_area("exit", (SHAFT[0] - 2, SHAFT[1] - 1.4), (4, 4), "to_mine", **mine)
    level.mark("start", (45.6, 25.4), "from_quarry")
    quarry = {"dungeon": "quarry", "label": "The Quarry"}
    level.mark_area("exit", (QUARRY[0] - 1.2, QUARRY[1] + 0.4), (2.4, 2), "to_quarry", **quarry)
    for kind, spot in (("maud", (36.4, 31.6)), ("hob", (48, 28)), ("pedlar", (29.6, 40.6))):
        level.mark("npc", spot, kind, kind=kind)
    level.mark("npc", (41.6, 41.6), "fence", kind="fence", when="crake_spared")
    level.place("waypoint", (29, 34), kind="prop", label="Waystone", waypoint=True)
    level.place("chest_2", (30.4, 30.4), kind="prop", label="Your strongbox", stash=True)
    # Where the dead come from when the forge is lit.
    for name, (x, y) in (("gate", (22, 42)), ("graves", (49, 45)), ("pithead", (50, 27))):
        level.mark_area("zone", (x - 1, y - 1), (2, 2), f"clinker_{name}")


def _yard(land: Landscape) -> None:
    put = land.put
    put("smithy", (35, 26.4))
    put("anvil", (34.6, 31))
    put("fire_pit", (40, 28.6))
    put("trough", (42.6, 26.6))
    put("ore_heap", (39.6, 25), (44.6, 35))
    put("woodpile_2", (31, 26.4))
    put("stall", (32, 42.6))
    put("sacks", (34.6, 44))
    put("tent_2", (42.6, 45))
    put("lamp_left", (39.4, 42))
    put("lamp_right", (25, 37))
    put("cottage", (27.4, 22))
    put("farmhouse", (21.4, 33))
    put("hen", (26, 31.6), (27, 29))
    put("puddle", (33, 37), (40, 35), layer="decals")
    words = "The first page: One bell, for Emberwick. A shade flat. Nobody will notice."
    land.inscribe("sw_desk", (43.6, 31.4), "The foundry's ledger", words)
    land.level.glow((37, 32), "ff9850", 620, 0.5)
    for spot in ((28.4, 27.4), (29, 28.2), (36, 43.4)):
        land.level.place("barrel", spot)


def _pithead(land: Landscape) -> None:
    put = land.put
    put("way_down", SHAFT)
    put("crag_1", (50.4, 18.6), (59, 20))
    put("crag_2", (55, 17.4))
    put("rails", (55.6, 28.6), layer="decals")
    put("cart", (56.4, 29.4))
    put("den", QUARRY)
    land.clear |= land.disc((QUARRY[0], QUARRY[1] + 2.4), 2)
    put("ore_heap", (58, 26))
    put("lamp_post", (50.4, 24.6), (53, 32))
    put("tackle", (49.4, 30.6))


def _outskirts(land: Landscape) -> None:
    put = land.put
    put("gate", GATE)
    land.fence("palisade", (GATE[0] - 2.1, GATE[1] - 2.1), "777")
    land.fence("palisade", (GATE[0] + 2.1, GATE[1] + 2.1), "33333")
    put("brazier", (14.6, 45.6), (19, 50))
    land.fence("wall", (43.5, 48.5), "99_999")
    put("grave", (50, 51), (53, 53), (55.6, 47.6), (57.4, 50.6), (53.6, 44.6), (48, 53.4))
    put("dead_tree", (57.6, 44))
    put("glowcaps", (51.6, 52), (56, 45.6))
    land.clear |= land.disc(GRAVES, 2.6)


def _greenery(land: Landscape, open_ground: Cells) -> None:
    built = land.level.blocked.copy()
    everywhere = land.x > -1
    land.enclose(
        open_ground,
        [({"pine": 7, "crag": 2, "dead_tree": 1, "birch": 0.6}, everywhere)],
        [({"bramble": 3, "thicket": 2, "boulder": 2, "rock": 1, "sapling": 1}, everywhere)],
        ~everywhere,
    )
    land.undergrowth(open_ground, built, barren=land.disc(SHAFT, 14) | land.disc(YARD, 10))
