"""The cavern look's entrances, exits, bosses' arenas, treasures and set pieces."""

from deep.grotto import CLEARING, FUNGI, GEMS, MOSSY, TRODDEN, Design, Grotto
from deep.piece import around

ARENA = "eeeeee eeggee egggge egggge eeggee eeeeee"


def _way_up(cave: Grotto, x: float, y: float) -> None:
    cave.put("way_up", (x, y))
    cave.stairs("up", (x - 0.4, y + 1), (x - 1.4, y + 5))


def _way_down(cave: Grotto, x: float, y: float) -> None:
    cave.put("way_down", (x, y))
    cave.stairs("down", (x, y + 0.6), (x + 0.5, y + 4.8))


@Design(TRODDEN, "entrance", "cavern_landings")
def adit(cave: Grotto) -> None:
    _way_up(cave, 0.5, -2.5)
    cave.either("pit_props ore_heap tipped_cart", (4, 0.5))
    cave.put("barrel", (-3.6, -0.5), (-4.2, 0.2), chance=70)
    cave.put("tackle", (2.2, 2.5), chance=60)


@Design(MOSSY, "entrance", "cavern_landings")
def sinkhole(cave: Grotto) -> None:
    _way_up(cave, 0.5, -2.5)
    for kind in FUNGI:
        with cave.arrangement(kind):
            cave.put(f"{kind}_fungus", (4.2, -1), (-3.8, -1.5))
            cave.put(f"{kind}_caps", (2.5, 2.5), (-4, 3))
    cave.lay("skeleton", (1.5, 0.8), chance=60)


@Design(TRODDEN, "entrance", "cavern_waypoints")
def last_camp(cave: Grotto) -> None:
    _way_up(cave, -1, -2.5)
    cave.waypoint((3.2, 1.2))
    cave.put("blue_crystals", (4.6, -1.6), chance=70)
    cave.put("stores", (-5, -0.5), chance=70)
    cave.put("tackle", (0.5, 4), chance=60)


@Design(TRODDEN, "exit")
def shaft(cave: Grotto) -> None:
    _way_down(cave, 0, -1)
    cave.lay("rails", (-3.8, 1.5))
    cave.put("cart", (-4.4, 0.9), chance=70)
    cave.either("ore_heap pit_props stores", (4, -1.5))
    cave.put("barrel", (3.6, 1), (4.3, 1.4), chance=70)


@Design(CLEARING, "exit")
def throat(cave: Grotto) -> None:
    _way_down(cave, 0, -0.5)
    cave.put("stalagmites", (-3.8, -2.6), (3.6, -3), (4.6, 0.4), (-0.6, -4.4), chance=85)
    cave.put("violet_crystals", (-4.2, 1.4), (1.8, -4.2))
    cave.lay("bones", (2.4, 2), (-2, 2.6))


@Design(ARENA, "boss")
def heart_of_the_hill(cave: Grotto) -> None:
    for gem, other in zip(GEMS, GEMS[1:] + GEMS[:1], strict=True):
        with cave.arrangement(gem):
            cave.put(f"great_{gem}_crystal", (0, -7), (-4.4, -6), (4.6, -5.6))
            cave.put(f"{gem}_crystals", (-2.2, -5.6), (2.4, -5.4), (-6.6, -3.6), (6.8, -3))
            cave.put(f"{other}_crystals", (-6.8, 4.4), (7, 4.6))
            cave.lay(f"{gem}_shards", *around((0, -1), 3.6, 6))
    cave.put("dripstone", (-8, -0.5), (8.2, 0.4))
    cave.put("stubs", *around((0, 0), 6, 9), chance=60)
    cave.lay("skeleton", (-2, 2), (3.4, -1.4))
    cave.glow((0, 0), "b8c0e8", 480, 0.7)
    cave.lair((0, -2))


@Design(ARENA, "boss")
def wyrms_grave(cave: Grotto) -> None:
    cave.put("wyrm", (-1, -6.4))
    cave.put("great_bone_heap", (5, -5.4), (-6.6, -3))
    cave.put("fire_pit", (7, 0.4))
    cave.put("totem", *around((0, 0), 6.6, 7, 35), chance=80)
    cave.put("gold_heap", (1.6, -4.2), (-3.6, -4.2))
    cave.put("brazier", (-6.6, 2.6), (2.6, -7.4))
    cave.lay("bones", *around((0, 0), 4.4, 9), chance=70)
    cave.lay("blood", *around((0, 0), 2, 3))
    cave.glow((0, -1.5), "ff6848", 520, 0.7)
    cave.lair((0, -1))


@Design(CLEARING, "treasure")
def geode(cave: Grotto) -> None:
    for gem in GEMS:
        with cave.arrangement(gem):
            cave.put(f"great_{gem}_crystal", (0, -2.8))
            cave.put(f"{gem}_crystals", (-2.6, -1.6), (2.7, -1.4), (-3.8, 1.4), (4, 1.6))
            cave.lay(f"{gem}_shards", *around((0, 0.5), 2, 4))
    cave.put("chest", (0, -0.6))
    cave.lair((0, 2.5))


@Design(TRODDEN, "treasure")
def smugglers_cache(cave: Grotto) -> None:
    cave.put("stores", (-2.4, -2.6), (2.8, -2.2))
    cave.put("chest", (0.2, -2.4))
    cave.put("chest", (-3.6, 0), chance=35)
    cave.put("barrel", (-1, -3.6), (1.4, -3.8), (4, -0.6), (3.6, 0.4), (-4, -1.6), chance=75)
    cave.put("lamp_post", (-1.2, -1.6))
    cave.lay("skeleton", (1.4, -0.6), chance=60)
    cave.lair((0, 2))


@Design(CLEARING, "treasure")
def hoard_of_bones(cave: Grotto) -> None:
    cave.put("wyrm", (0, -3))
    cave.put("gold_heap", (-2.6, -0.8), (2.4, 0))
    cave.put("chest", (0, -0.4))
    cave.put("amber_crystals", (-4.2, -1.2), (4.2, -3.2))
    cave.lay("bones", *around((0, 1), 2.6, 5), chance=70)
    cave.lair((0, 3))


@Design("eeeee eegee eggge eegee eeeee", "set_piece")
def rotten_gallery(cave: Grotto) -> None:
    """The roof comes down on whoever walks under the old frames."""
    for x, y in ((-3.6, -3.6), (-0.6, -0.6), (2.4, 2.4)):
        cave.put("gantry", (x, y))
        cave.lay("rubble", (x + 0.5, y + 1), (x - 1, y))
        cave.zone((x, y), 2.5, casts="rotten_roof")
    cave.lay("rails", (-2.5, -2.5), (1.7, 1.7))
    cave.put("tipped_cart", (3.4, -2.6))
    cave.put("chest", (-5.2, -5.2), loot="rich")
    cave.put("stone", (-4.4, 1.4), (1, -5), chance=80)
    cave.lay("skeleton", (-1.4, 0.6))
    cave.lair((-1.5, 4.5))


@Design("eeeee eemee emmme eemee eeeee", "set_piece")
def hatchery(cave: Grotto) -> None:
    """A chest among eggs, which hatch when it is approached."""
    cave.put("eggs", *around((0, 0), 4.6, 7), chance=85)
    cave.put("dripstone", (-3, -5.6), (3.2, -5.6))
    cave.either("sw_cocoon se_cocoon", (-6.2, 0.4), (6.2, -1))
    cave.lay("web", *around((0, 0), 2.6, 6))
    cave.put("chest", (0, -0.6), loot="rich")
    cave.zone((0, 0), 5, sets="hatched", says="All round you, the eggs begin to split.")
    for place in ((-2.4, 1), (2.4, 1)):
        cave.pack("spider", 5, place, when="hatched")
    cave.lair((0, -2.6), when="hatched")


@Design(CLEARING, "set_piece")
def old_stones(cave: Grotto) -> None:
    """An altar that pays for being disturbed, once its keepers are dealt with."""
    cave.lay("ritual_circle", (0, 0.4))
    touch = {"sets": "woken", "says": "The stone is warm. Something answers it."}
    cave.place("obelisk", cave.spot(0, 0.2), kind="prop", label="Black stone", **touch)
    cave.put("stalagmites", *around((0, 0), 5.4, 6, 0), chance=85)
    cave.put("chest", (-2.6, -2.8), loot="rich", when="woken")
    cave.put("candles", *around((0, 0.4), 3.5, 5))
    cave.lair((-2.6, 1.6), (2.6, 1.6), when="woken")


PIECES = (
    adit,
    sinkhole,
    last_camp,
    shaft,
    throat,
    heart_of_the_hill,
    wyrms_grave,
    geode,
    smugglers_cache,
    hoard_of_bones,
    rotten_gallery,
    hatchery,
    old_stones,
)
