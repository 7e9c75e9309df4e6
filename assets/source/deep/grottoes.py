"""The cavern look's pieces, which the generator sets into its chambers."""

from deep.grotto import Design, Grotto
from deep.piece import around

GEMS = ("blue", "violet", "amber")
FUNGI = ("green", "purple")
CLEARING = "eeee eeee eeee eeee"
TRODDEN = "eeee egge egge eeee"
MOSSY = "eeee emme emme eeee"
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


@Design("eeeee emmme emmme eemme eeeee")
def fungus_grove(cave: Grotto) -> None:
    for kind in FUNGI:
        with cave.arrangement(kind):
            cave.put(f"{kind}_fungus_2", (-3.4, -3.6), (3.8, -2.6), (-4.4, 2))
            cave.put(f"{kind}_fungus_1", (0.4, -5), (4.4, 3), chance=80)
            cave.put(f"{kind}_caps", *around((0, 0), 2.6, 4), chance=70)
    cave.put("puffballs", (-1.6, -3.2), (5.4, 0), (-5.4, -1), (1.4, 4.6), chance=75)
    cave.lair((0, 0))


@Design("eeeee eewwe ewwee eeeee")
def mere(cave: Grotto) -> None:
    cave.put("blue_crystals", (-5.4, -2.6), (5.6, 2.6))
    cave.put("mushrooms", (-1.4, -4.4), (2.6, 2.2), (-6.6, 3), chance=80)
    cave.put("stalagmites", (-3.6, -3.6), chance=70)
    cave.glow((0, 0), "58b8e0", 520, 0.8)
    cave.lair((3.5, 4.4))


@Design(CLEARING)
def terraces(cave: Grotto) -> None:
    cave.put("pool", (0, -1.4))
    cave.put("dripstone", (-3.8, -3), (4, -2.2), chance=80)
    cave.put("stubs", (-2.6, 1), (2.8, 0.8), (1.6, -4), chance=80)
    cave.lay("puddle", (-1, 1.4), (2, 1.8))
    cave.lay("lime", (0, 0), (-2, -1))
    cave.lair((0, 3))


@Design(TRODDEN)
def diggings(cave: Grotto) -> None:
    cave.lay("rails", (-2, -2), (2.2, 2.2))
    cave.put("gantry", (-2.6, -2.6))
    cave.either("cart tipped_cart", (2.4, 2.4))
    cave.put("ore_heap", (2.6, -3), (4, -1.6), chance=80)
    cave.put("pit_props", (-4, 2), chance=70)
    cave.put("tackle", (0.6, -2.6))
    cave.put("lamp_post", (4.6, 0.6))
    cave.lair((-1, 2))


@Design(CLEARING)
def outlaws_camp(cave: Grotto) -> None:
    cave.put("fire_pit", (0, 0))
    cave.put("tent_2", (-3.8, -3))
    cave.either("tent_1 cage", (3.8, -3.2))
    cave.put("rack", (0, -4.4), chance=70)
    cave.put("barrel", (4.4, 0.6), (4.8, 1.4), (-4.6, 1), chance=75)
    cave.put("chest", (-1.8, -4.6), chance=30)
    cave.lair((0, 3.4))


@Design("eeeee eeeee eeree eeeee eeeee")
def great_column(cave: Grotto) -> None:
    cave.put("cliff", (0, 0))
    cave.put("dripstone", (-1.6, 0.8), (1.5, -0.6))
    cave.put("stalagmites", (1.4, 1.6), (-5, -3), (5.4, -2.4), chance=85)
    for gem in GEMS:
        with cave.arrangement(gem):
            cave.put(f"{gem}_crystals", (-0.2, 2), (-4.6, 3.6))
    cave.lair((4, 3.6))
    cave.lair((-1, -5), chance=40)


@Design(CLEARING)
def stone_forest(cave: Grotto) -> None:
    cave.either(
        "dripstone stalagmites_4 stalagmites_3", (-3.6, -3.6), (0.4, -4.6), (4, -2.6), (-4.6, 1)
    )
    cave.put("stalagmites", (4.4, 2.6), (-0.6, 4.4), chance=80)
    cave.put("stubs", *around((0, 0), 2.6, 5), chance=70)
    cave.either("blue_crystals amber_crystals green_fungus_1", (-1.8, -3.2))
    cave.lay("lime", *around((0, 0), 3, 3))
    cave.lair((0, 0))


@Design(CLEARING)
def sunken_shrine(cave: Grotto) -> None:
    """A piece of the crypt that fell through the roof."""
    cave.lay("seal", (0, 0.4))
    cave.either("sw_statue se_statue", (0, -3))
    cave.put("broken_pillar", (-3.4, -2), (3.4, -2), (-3.4, 3), chance=85)
    cave.either("sw_fallen_pillar se_robbed_tomb sw_tomb", (3.8, 2.6))
    cave.put("rubble_heap", (-2, -4.4), (2.2, -4.6), chance=80)
    cave.either("ghost_brazier brazier", (1.5, -2.4))
    cave.lay("rubble", *around((0, 0), 3, 5))
    cave.lair((0, 0.6))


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
    fungus_grove,
    mere,
    terraces,
    diggings,
    outlaws_camp,
    great_column,
    stone_forest,
    sunken_shrine,
)
