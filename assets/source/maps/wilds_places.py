"""The landmarks of the wilds."""

import math

from maps.cells import Spot
from maps.landscape import Landscape
from studio.tiled import Tint

DEN = (24, 119)
SHORE = (62, 103)
HOLLOW = (14, 53)
STONES = (37, 36)
BRIDGE = (65, 63)
CHAPEL = (81, 27)
CAMP = (108, 96)
BARROW = (122, 21)
SIGNPOSTS = [
    ((11.6, 98.4), "Keep to the road for the bridge. Wolves den to the south."),
    ((38.6, 73), "East: the bridge. North: the old stones. The third arm is thick with web."),
    ((81.4, 57.4), "North: the chapel. East: the barrow."),
    ((99.6, 59), "East: the barrow. Below it, in charcoal, an arrow south: GORM. KEEP OWT."),
]


def roadside(land: Landscape) -> None:
    """What the robbers left along the road."""
    put = land.put
    put("lamp_right", (8, 98.6))
    for spot, words in SIGNPOSTS:
        land.inscribe("signpost", spot, "Signpost", words)
    put("lamp_left", (44, 78.4), (33.6, 91))
    land.fence("wall", (13.5, 98.5), "99")
    land.fence("fence", (26.5, 91), "99")
    put("goods_cart", (23, 93.6))
    put("sacks", (25.6, 92.6))
    put("bones", (31.6, 98.6), (44, 79), (95, 65.4), (101.6, 64.6), layer="decals")
    put("puddle", (16, 100.4), (35, 83.4), (86, 56.4), (100.6, 70), layer="decals")
    put("maple_1", (44.6, 71))
    put("leaves_1", (44, 72.6), (46.4, 72), layer="decals")
    put("oak_1", (94, 56))
    put("birch_1", (132.6, 73))
    put("leaves_2", (132, 74.6), layer="decals")
    put("crag_1", (104.6, 55))
    put("totem", (103.4, 68), (98, 73))
    put("fireflies", (20, 102), (33, 79), (45, 99), (41, 61), layer="sky")
    put("fireflies", (89, 60), (127, 70), (101, 34), layer="sky")
    _barrels(land, (21, 95), (21.7, 95.6))


def den(land: Landscape) -> None:
    """The wolves' lair."""
    land.put("den", (19.6, 115.6))
    land.put("crag_2", (29.6, 115.4))
    land.put("glowcaps", (22.6, 116.6), (29.6, 119.4))
    land.put("bones", (20.4, 118.4), (26, 122), (22, 123), layer="decals")
    land.level.place("chest_1", (28.4, 118.4))


def shore(land: Landscape) -> None:
    """A fisherman's abandoned camp."""
    land.put("bare_1", (62.6, 102), layer="decals")
    land.put("tent_2", (60, 98.6))
    land.put("campfire", (63.4, 101.6))
    land.put("log_1", (64.6, 104.6))
    land.put("birch_2", (66, 97.4))
    land.put("boat", (71.2, 103))
    land.put("fireflies", (68, 102), (67, 106), layer="sky")
    land.level.place("chest_1", (63.6, 98.6))
    _barrels(land, (57.4, 100.4))


def hollow(land: Landscape) -> None:
    """Dead trees hung with webs."""
    put = land.put
    put("dead_tree", (9, 47.6), (20.6, 50), (7.6, 56), (26.6, 61.4))
    put("hung_web_2", (11.6, 46.4), (19.4, 61.6))
    put("hung_web_1", (20, 53.6), (8.4, 59.6))
    put("ground_web", (12, 51), (16, 56), (11, 57), (17, 48), layer="decals")
    put("ground_web", (22, 66.6), (19, 62.6), (26, 68), layer="decals")
    put("bones", (15.6, 51), (12.4, 58.6), layer="decals")
    put("glowcaps", (10, 49.6), (18.6, 51.6), (9, 55.6), (17.6, 58.6), (25, 63), (13.4, 47))
    for spot in ((11, 48.4), (18.4, 55.6), (9.6, 57.6), (20.6, 63)):
        land.level.place("eggs", spot)
    land.level.place("chest_2", (8.4, 52.6), loot="rich")
    _moonbloom(land, (12.6, 49.4))


def stones(land: Landscape) -> None:
    """A ring of standing stones round an altar."""
    x, y = STONES
    land.put("flagstones", (x - 1, y + 0.6), (x + 1.2, y - 0.2), (x, y + 3.6), layer="decals")
    land.put("altar", (x, y - 1))
    land.put("trilithon", (x, y - 6))
    for degrees, size in ((-50, 1), (-15, 2), (20, 2), (55, 3)):
        east, south = 5.8 * math.cos(math.radians(degrees)), 5.8 * math.sin(math.radians(degrees))
        land.put(f"menhir_{size}", (x + east, y + south))
        land.put(f"menhir_{max(size - (degrees < 0), 1)}", (x - east, y + south + 0.4))
    land.put("fireflies", (x - 3, y), (x + 3, y + 2), layer="sky")
    land.clear |= land.disc(STONES, 4.6)
    _moonbloom(land, (x + 2, y + 0.4))


def bridge(land: Landscape) -> None:
    """The one way over the river."""
    x, y = BRIDGE
    land.put("bridge_deck", BRIDGE, layer="decals")
    land.put("parapet", (x - 1.42, y - 1.42), (x + 1.42, y + 1.42))
    land.put("birch_1", (54.6, 65))
    land.put("lilies", (58, 57.6), (71, 68.4), (59.4, 58.6), layer="decals")
    land.put("banner", (71.4, 53))
    land.fence("spikes", (72, 50), "3")
    land.fence("spikes", (75.6, 57.6), "3")
    land.put("brazier", (76, 51))
    land.put("stores_1", (82.6, 50))
    land.put("fireflies", (57, 61), (70, 73), layer="sky")
    _barrels(land, (84, 51), (81.2, 49.4))


def chapel(land: Landscape) -> None:
    """A roofless chapel among its graves."""
    put = land.put
    put("flagstones", (82.6, 24), (81, 26), (79.4, 27.6), layer="decals")
    put("flagstones", (83, 26.4), (80.4, 24), (78, 29.6), layer="decals")
    put("ruin_gable", (84.25, 22.25))
    land.fence("ruin", (82, 20), "11_11")
    land.fence("ruin", (86.5, 24.5), "1__11")
    put("column_1", (74.6, 27.8))
    put("column_2", (79.6, 32.6))
    epitaph = "Here lies the bell's founder. He asked to be buried within earshot."
    land.inscribe("grave_1", (82.4, 31.4), "Headstone", epitaph)
    put("grave", (88, 29), (86, 31.6), (89.4, 33), (84, 34), (73.4, 32), (72.4, 24), (75, 21.6))
    put("dead_tree", (89.6, 24))
    land.clear |= land.band([(83, 24), (78, 29)], 2.2)
    land.level.place("chest_1", (84.4, 24.4), loot="rich")
    _moonbloom(land, (82, 22.6))


def camp(land: Landscape) -> None:
    """Tents round a fire, behind stakes."""
    put = land.put
    land.fence("palisade", (99, 85), "1111")
    land.fence("palisade", (106, 84), "9")
    land.fence("palisade", (107.5, 82.5), "333333")
    land.fence("spikes", (95.5, 80.5), "9")
    land.fence("spikes", (104.5, 78.5), "3")
    put("lookout", (109, 87.6))
    put("banner", (99.4, 85.8), (105.6, 85), (115.6, 95.6))
    put("brazier", (98.6, 81), (104.6, 82.6), (110.2, 93.2))
    put("pavilion", (113.4, 91.6))
    put("tent_2", (99.6, 91.6), (98.6, 98.6))
    put("tent_1", (118, 99.6))
    put("campfire", (106.4, 96))
    put("log_1", (104, 94.4))
    put("cage", (102.4, 102.6))
    put("rack", (106.6, 90))
    put("stores_2", (96.6, 95))
    put("goods_cart", (111.6, 105))
    put("totem", (119.6, 92.4))
    put("boulder_2", (105, 104.6), (117.6, 102.6))
    put("totem", (109, 105.6), (100.4, 88.4))
    put("brazier", (100.6, 101.6), (115.6, 101))
    put("bones", (108.6, 99.6), layer="decals")
    land.clear |= land.disc(CAMP, 6)
    land.level.place("chest_1", (116.6, 96.4), loot="rich")
    _barrels(land, (101.6, 95), (101, 95.6), (114.6, 103.6), (115.4, 103))
    # The robbers' hoard lies in the trees behind.
    put("stores_1", (131.4, 115.6))
    put("lamp_left", (132.6, 117.6))
    land.level.place("chest_1", (130, 117.6))
    _barrels(land, (127, 119.6), (131.4, 119.6))


def barrow(land: Landscape) -> None:
    """The mound, at the end of an avenue of stones and graves."""
    x, y = BARROW
    put = land.put
    put("barrow", BARROW)
    lock = {"key": "crypt_key", "when": "key_mended"}
    land.level.place("barrow_door", (x, y + 4.75), "objects", "", "barrow_door", **lock)
    put("flagstones", (x, y + 6.6), (x - 0.4, y + 9), (x + 0.4, y + 12), layer="decals")
    put("brazier", (x - 2.8, y + 6.6), (x + 2.8, y + 6.6))
    put("menhir_2", (x - 4.6, y + 11), (x + 4.6, y + 11.4))
    put("menhir_3", (x - 4.4, y + 17.6), (x + 3.8, y + 18))
    put("dead_tree", (x - 8, y + 7), (x + 8.4, y + 8.4), (113, 50), (125.6, 51))
    put("grave", (115.4, 35), (114, 31.6), (129.6, 34), (128, 38), (114.6, 53.6))
    put("grave", (116, 49.6), (123.6, 54), (124, 58.6), (122.6, 48.6))
    put("bones", (x + 1.8, y + 9.6), (117, 58.6), layer="decals")
    put("glowcaps", (113.8, 51.4), (125, 52.4), (116, 59), (117.4, 44), (126, 62.6), (108, 55.6))
    land.clear |= land.disc((x, y + 6), 2.4, 3)


PLACES = (roadside, den, shore, hollow, stones, bridge, chapel, camp, barrow)


def _barrels(land: Landscape, *spots: Spot) -> None:
    for spot in spots:
        land.level.place("barrel", spot)


def _moonbloom(land: Landscape, spot: Spot) -> None:
    land.level.mark("item", spot, kind="moonbloom")
    land.level.mark("light", spot, color=Tint("b8d0ff"), radius=150, flicker=0.1)
