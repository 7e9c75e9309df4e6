"""Furnishes and peoples each room of the plan, and writes the map."""

import math

import numpy as np

from dungeon.barrow import BAYS, PLAN
from dungeon.site import Site, grid
from maps.checks import verify
from studio.tiled import Tint

WALLS = {
    "stair hall": ("wall", "torch", "wall", "torch"),
    "gallery": ("arcade", "torch", "arcade", "wall"),
    "cistern": ("wall", "arcade", "wall", "wall", "chains"),
    "ossuary": ("torch", "niches", "niches"),
    "den": ("wall", "wall", "niches", "wall"),
    "hall of knights": ("banner", "arcade", "torch"),
    "chapel": ("arcade", "banner"),
    "dig": ("chains", "torch", "wall", "wall"),
    "processional": ("torch", "banner", "arcade"),
    "throne hall": ("banner", "arcade"),
    "hoard": ("torch", "niches"),
}
# It musters once the key is mended: kind, count and place.
GARRISON = [
    ("bone_guard", 3, (28.5, 20.6)), ("acolyte", 1, (29.6, 19.4)),
    ("wraith", 4, (28.2, 12.8)),
    ("ghoul", 6, (21.4, 20.6)), ("bloater", 3, (18.6, 20.4)), ("gravecaller", 1, (18.6, 18.4)),
    ("weaver", 4, (19.6, 27.8)),
    ("bone_guard", 4, (11.5, 19.6)), ("wraith", 3, (11.2, 18.2)), ("skeleton", 4, (11.9, 20.8)),
    ("gravecaller", 2, (10.4, 8.6)), ("acolyte", 2, (12.6, 8.4)), ("ghoul", 5, (11.5, 10.6)),
    ("golem", 2, (20.2, 10.4)), ("rat", 10, (22.4, 9.2)),
    ("bone_guard", 3, (17.6, 0.5)), ("gravecaller", 1, (14.4, 0.5)),
]  # fmt: skip


def stair_hall(site: Site) -> None:
    site.put("se_stairs", (26, 28.5))
    x, y = site.spot(26.45, 28.5)
    way_out = {"dungeon": "vaults", "start": "below", "label": "The Cold Vaults"}
    site.mark_area("exit", (x - 2, y - 2), (4, 4), "to_wilds", **way_out)
    for name in ("start", "from_wilds"):
        site.mark("start", site.spot(28.2, 28.7), name)
    site.doorway("door", (28.5, 27))
    site.put("urn", (29.55, 27.45), (29.6, 27.8), (26.45, 29.6))
    site.put("candles", (29.55, 29.55))
    site.lay("seal", (28.5, 28.5))
    site.lay("skeleton", (27.4, 29.45))
    site.lay("moss", (27.2, 28.4), (27.1, 27.7))
    site.litter(BAYS["stair hall"], rubble=2, cracks=2, soot=1, bones=1)


def gallery(site: Site) -> None:
    site.doorway("archway", (28.5, 24))
    site.doorway("door", (26, 19.5), "gallery_door")
    site.doorway("archway", (29.5, 17))
    site.put("pillar", *grid((27.4,), (18.5, 20.5, 22.5)), (29.6, 18.5), (29.6, 22.5))
    site.put("broken_pillar_1", (29.6, 20.5))
    site.put("se_fallen_pillar", (30.3, 20.9))
    site.landmark(
        "sw_statue",
        (28.5, 17.45),
        "The First Warden",
        "Cut into the plinth: While the bell speaks, we sleep.",
    )
    site.put("candles", (28.1, 17.7), (29, 17.4), (30.05, 17.35))
    site.put("brazier", (30.4, 23.4), (30.4, 19.4))
    site.put("se_sarcophagus", (26.65, 21.5), (26.65, 23.4))
    site.put("urn", (26.4, 17.45), (26.75, 17.4), (26.4, 17.85), (30.55, 17.5))
    site.lay("sw_grave_slab", *grid((28.5,), (19, 20, 21, 22)))
    site.litter(BAYS["gallery"], soot=4, moss=3, cracks=4, rubble=5, bones=4)
    site.pack("skeleton", 3, (28.6, 22.1))
    site.pack("skeleton_archer", 3, (28.5, 18.1))


def cistern(site: Site) -> None:
    site.landmark(
        "cistern",
        (29.5, 12.5),
        "Cistern",
        "They washed the dead here. The water has not forgotten.",
    )
    site.put("pillar", (28, 11), (31, 11), (28, 14))
    site.put("broken_pillar_2", (31, 14))
    site.put("chest", (29.3, 10.45))
    site.put("mushrooms", (27.4, 12.2), (29.8, 10.4), (31.5, 12.9), (27.45, 14.5), (28.1, 10.4))
    site.put("urn", (31.55, 10.45), (31.55, 10.85))
    site.lay("moss", (28.6, 12.9), (30.3, 13.2), (29.4, 11.4), (28, 11.6), (30.8, 11.8))
    site.lay("puddle", (29.2, 13.9), (30.9, 12.4), (28.1, 12.2), (29.5, 16), (29.9, 10.9))
    site.litter(BAYS["cistern"], cracks=2, rubble=2, skeleton=1)
    site.pack("bat", 5, (30.3, 11.2))


def ossuary(site: Site) -> None:
    site.doorway("archway", (23, 19.5))
    site.doorway("archway", (20.5, 22))
    site.doorway("door", (17, 19.5), "ossuary_door")
    site.put("great_bone_heap", (20, 19.3))
    site.put("candles", (20.9, 19.6), (19.5, 20.1), (20.2, 18.4), (17.5, 21.4))
    site.put("bone_heap", (17.55, 17.55), (18.1, 17.45), (22.4, 17.5), (18.3, 21.5), (22.4, 21.4))
    site.put("sw_robbed_tomb", (19.5, 17.6))
    site.put("sw_sarcophagus", (20.5, 17.6))
    site.put("urn", (21.5, 17.4), (21.8, 17.45), (17.4, 18.4), (17.4, 20.6), (21.6, 21.55))
    site.put("brazier", (22.4, 20.5))
    site.litter(BAYS["ossuary"], soot=4, bones=13, skeleton=3, cracks=3)
    site.pack("skeleton", 4, (21.7, 18.7))
    site.pack("skeleton_archer", 2, (18.2, 19.2))


def den(site: Site) -> None:
    site.put(
        "eggs", (17.6, 25.6), (19.4, 25.5), (22.4, 28.3), (16.6, 27.6), (16.5, 30.1), (19.3, 31.3)
    )
    site.put("sw_cocoon", (21.8, 25.5), (17.8, 31.4))
    site.put("se_cocoon", (16.5, 29), (19.5, 29.6))
    site.put("rubble_heap", (18.6, 26.9), (22.4, 25.7))
    site.put("broken_pillar_2", (18.2, 26.5))
    site.put("mushrooms", (20.25, 23.6), (20.6, 28.5), (22.5, 26.8), (18.3, 28.4))
    site.put("chest", (16.6, 31.4), loot="rich")
    site.lay("web", (20.5, 21.3), (20.5, 23), (17.8, 25.8), (16.9, 27.9), (17, 30.8), (22, 28.1))
    site.litter(BAYS["den"], web=8, moss=4, bones=4, skeleton=2, rubble=3)
    site.glow((20.5, 26.8), "90a890", 520, 0.45)
    site.pack("spider", 6, (20.8, 26.9))
    site.pack("spider", 6, (17.8, 30), elite=True)


def hall_of_knights(site: Site) -> None:
    site.doorway("archway", (14, 19.5))
    site.doorway("door", (11.5, 16), "chapel_door")
    site.put("se_effigy", *grid((9.75,), (17.5, 19.5, 21.5)), (13.2, 17.5), (13.2, 22.5))
    site.put("se_robbed_tomb", (9.75, 18.5), (13.2, 21.3))
    site.put("se_sarcophagus", (9.75, 20.5), (9.75, 22.5))
    site.put("sw_statue", (10.5, 16.45), (12.5, 16.45))
    site.put("brazier", (12.5, 18.6), (12.5, 20.4))
    site.put("candles", (10.4, 18), (10.4, 22), (11.9, 23.5), (11.1, 23.5))
    site.put("chest", (11.5, 23.45))
    site.put("urn", (9.4, 16.45), (9.75, 16.4), (13.55, 16.5), (9.4, 23.5), (13.55, 23.5))
    site.lay("sw_carpet", *grid((11.5,), np.arange(16.65, 23)))
    site.litter(BAYS["hall of knights"], soot=2, cracks=3, rubble=3, bones=3)
    site.pack("skeleton", 4, (11.5, 21.8), elite=True)
    site.pack("skeleton_archer", 3, (11.5, 17.3))


def chapel(site: Site) -> None:
    site.doorway("archway", (11.5, 13))
    site.doorway("door", (15, 9.5), "dig_door")
    site.lay("ritual_circle", (11.5, 9.2))
    for angle in np.arange(5) * math.tau / 5 + 0.3:
        site.put("candles", (11.5 + 1.3 * math.cos(angle), 9.2 + 1.3 * math.sin(angle)))
    site.landmark(
        "sw_altar",
        (11.5, 6.7),
        "Defiled altar",
        "The cloth still bears the shape of the bell's tongue.",
    )
    site.put("brazier", (10.2, 6.6), (12.8, 6.6), (8.6, 10.6), (14.4, 10.8))
    site.put("sw_pew", *grid((10.3, 12.7), (11.3, 12.2)))
    site.put("pillar", (9.6, 7.7), (13.4, 7.7))
    site.put("se_statue", (8.5, 9.5))
    site.put("chest", (8.5, 8.3))
    site.put("urn", (14.55, 7.45), (14.2, 7.4), (8.4, 11.55))
    site.lay("blood", (11.5, 7.4), (11.7, 9.3), (12.9, 8.2))
    site.lay("skeleton", (11.4, 9.1))
    site.litter(BAYS["chapel"], soot=3, cracks=3, rubble=2)
    site.pack("cultist", 3, (11.5, 8.4), elite=True)
    site.pack("skeleton", 2, (11.5, 9.4))


def dig(site: Site) -> None:
    site.doorway("archway", (18, 9.5))
    site.doorway("archway", (21.5, 7))
    site.landmark(
        "windlass",
        (21.6, 10.7),
        "Robbers' shaft",
        "They dug for gold. Something down there dug back.",
    )
    site.put("rubble_heap", (18.65, 7.65), (19.3, 7.55), (23.3, 12.3), (22.8, 11.7), (18.7, 12.3))
    site.put("sw_robbed_tomb", (23.3, 7.7))
    site.put("se_robbed_tomb", (18.75, 11.2))
    site.put("broken_pillar_1", (20, 11.8))
    site.put("sw_fallen_pillar", (20.8, 12.4))
    site.put("stores", (23.4, 9.3))
    site.put("barrel", (23.5, 10), (23.2, 10.3), (20.15, 7.4), (18.4, 8.5))
    site.put("chest", (23.4, 8.6))
    site.put("brazier", (19.3, 12.45), (20.75, 7.45))
    site.litter(BAYS["dig"], rubble=9, soot=3, bones=3, blood=1)
    site.pack("ogre", 1, (20.6, 9))
    site.pack("cultist", 2, (21.5, 8.6))


def processional(site: Site) -> None:
    site.doorway("door", (21.5, 2), "processional_door")
    site.doorway("slab_door", (13, 0.5), "throne_door")
    site.put("sw_statue", *grid((14.5, 16.5, 19.5, 22.4), (-0.55,)))
    site.put("ghost_brazier", (13.5, -0.35), (13.5, 1.35))
    site.put("broken_pillar", *grid((15.5, 17.5, 19.5), (1.5,)))
    site.put("candles", (22.5, 1.5), (18.5, 1.55))
    site.put("urn", (17.5, -0.6), (17.85, -0.55), (20.5, 1.55), (20.6, -0.6))
    site.lay("seal", (21.5, 0.5))
    site.lay("se_carpet", *grid(np.arange(13.65, 20), (0.5,)), (11.5, 0.5), (12.4, 0.5))
    site.litter(BAYS["processional"], soot=2, rubble=3, bones=4, cracks=2)
    site.pack("bat", 4, (20.6, 0.5))
    site.pack("skeleton", 4, (16.4, 0.5))
    site.pack("skeleton_archer", 2, (15.4, 0.5))


def throne_hall(site: Site) -> None:
    site.doorway("door", (6.5, -3), "hoard_door")
    site.landmark(
        "se_throne",
        (3.7, 0.5),
        "The king's throne",
        "The stone is worn hollow by centuries of waiting.",
    )
    # Nothing on this floor is red but danger. The nave has only the soul braziers for light.
    site.put("brazier", (3.9, -0.6), (3.9, 1.6))
    site.put("gold_heap", (4.5, 2.3), (4.4, -1.4))
    site.put("pillar", *grid((5.4, 7.4, 9.4), (-1.3,)), (5.4, 2.3))
    site.put("broken_pillar_1", (7.4, 2.3), (9.4, 2.3))
    site.put("sw_effigy", (5.3, -2.4), (8.5, -2.4))
    site.put("sw_robbed_tomb", (5.6, 3.4))
    site.put("se_fallen_pillar", (8.4, 3.4))
    site.put("gibbet", (10.4, -1.1), (10.5, 2.3))
    site.put("candles", *grid((6.4, 8.4, 10.2), (-0.15, 1.15)))
    site.put("se_statue", (3.5, -2.3), (3.5, 3.3))
    site.put("bone_heap", (3.45, -1.4), (3.45, 2.45), (10.4, -2.4), (10.4, 3.4))
    site.put("urn", (4.4, -2.6), (7.6, -2.6), (9.5, -2.6), (6.9, 3.55), (4.3, 3.55))
    site.lay("se_carpet", *grid(np.arange(4.5, 11), (0.5,)))
    site.lay("seal", (7.5, 0.5))
    site.litter(BAYS["throne hall"], soot=3, cracks=6, bones=6, skeleton=2, rubble=3)
    site.lay("puddle", (4.9, 0.1), (6.2, 1.4), (8.8, -0.6))
    site.glow((4.4, 0.5), "ffd8a0", 560, 0.6)
    x, y = site.spot(7, 0.5)
    site.mark_area("zone", (x - 10, y - 10), (18, 18), "throne")
    site.mark("monster", site.spot(5.3, 0.5), "barrow_king", kind="barrow_king", level=18)


def hoard(site: Site) -> None:
    site.put("gold_heap", (5.55, -7.45), (5.5, -6.7), (7.4, -7.5))
    site.put("chest", (6.5, -7.45), (5.5, -5.8), loot="rich")
    site.put("urn", (8.45, -8.55), (7.55, -5.45))
    site.put("candles", (6.1, -7.2))
    site.mark("item", site.spot(6.6, -6.4), kind="town_scroll")
    site.litter(BAYS["hoard"], skeleton=1, cracks=1)


def descent(site: Site) -> None:
    site.put("sw_stairs_down", (9.7, -7.8))
    site.put("candelabrum", (8.7, -7.7), (10.55, -6.9))
    site.put("rubble_heap", (10.4, -5.6))
    site.lay("seal", (9.5, -6.2))
    site.lay("rubble", (9.1, -7), (10.1, -6.3), (8.2, -5.7))
    x, y = site.spot(9.7, -7.5)
    way_down = {"dungeon": "deep", "label": "The Deep", "when": "king_slain"}
    site.mark_area("exit", (x - 2, y - 2), (4, 4), "to_deep", **way_down)
    site.mark("start", site.spot(8.9, -5.9), "from_deep")


def garrison(site: Site) -> None:
    """Saves go by the order of a map's objects, so these come after all the others."""
    site.place("waypoint", site.spot(22.35, 0.45), kind="prop", label="Waystone", waypoint=True)
    site.mark("npc", site.spot(28.9, 27.7), "queen_below", kind="queen", when="queen_met")
    for kind, count, place in GARRISON:
        site.pack(kind, count, place, when="key_mended")
    for place in grid((6.4, 8.4), (-1.2, 2.2)):
        site.pack("soul_brazier", 1, place, level=18, when="key_mended")
    site.doorway("gate", (11, 0.5), "throne_gate", ajar=True)
    x, y = site.spot(7, 0.5)
    site.mark_area("zone", (x - 6.5, y - 6.5), (13, 13), "nave")
    site.mark("npc", site.spot(27.1, 27.7), kind="late_tolliver")


def build() -> None:
    site = Site(
        "crypt",
        PLAN,
        ["vault_props"],
        title="The King's House",
        ambient=Tint("565672"),
        ambience="crypt",
        level=17,
    )
    for furnish in (
        stair_hall,
        gallery,
        cistern,
        ossuary,
        den,
        hall_of_knights,
        chapel,
        dig,
        processional,
        throne_hall,
        hoard,
        descent,
        garrison,
    ):
        furnish(site)
    site.raise_walls((BAYS[room], style) for room, style in WALLS.items())
    site.fill_pockets()
    on_the_way = ("gallery", "ossuary", "chapel", "dig", "processional", "throne")
    verify(site, "from_wilds", sealed={f"{door}_door": "barrow_king" for door in on_the_way})
    site.verify_doorways()
    site.write()
