"""The cavern look's ordinary pieces."""

from deep.grotto import CLEARING, FUNGI, GEMS, MOSSY, TRODDEN, Design, Grotto
from deep.piece import around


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


@Design("eeeee ewwee eewwe eeeee")
def tarn(cave: Grotto) -> None:
    for kind in FUNGI:
        with cave.arrangement(kind):
            cave.put(f"{kind}_fungus", (4.6, -2.6), (-4.8, 2.6))
            cave.put(f"{kind}_caps", (2, -3.6), (-2.6, 3.4), (6.8, 0.4), chance=80)
    cave.either("stone_3 stalagmites_4", (-2, -1.6), (2.4, 1.8), chance=70)
    cave.glow((0, 0), "58b8e0", 480, 0.6)
    cave.lair((0, 5.2))


@Design("eee ewe eee")
def wishing_well(cave: Grotto) -> None:
    cave.either("sw_statue dripstone_1 great_blue_crystal", (0, -0.2))
    cave.put("candles", *around((0, 0), 3, 6), chance=70)
    cave.lay("skeleton", (2.6, 2), chance=50)
    cave.lair((-2.6, 3))


@Design(TRODDEN)
def rockslide(cave: Grotto) -> None:
    cave.put("stone_3", (-2.6, -3), (0.6, -3.8))
    cave.put("rubble_heap", (-0.8, -2.2), (2.6, -2.8))
    cave.put("stone", (-4.4, -0.8), (4, -0.4), (3, 3.4), chance=75)
    cave.either("tipped_cart pit_props", (-3.4, 2.6))
    cave.either("lamp_post amber_crystals_2", (1.4, -1))
    cave.lay("skeleton", (-0.6, -0.6), (2.4, 1), chance=70)
    cave.lay("rubble", *around((0, 0), 2.4, 6))
    cave.lair((0, 1.6))


@Design(MOSSY)
def lost_graves(cave: Grotto) -> None:
    """Where the miners buried their own."""
    rows = [(x + y / 4, y) for x in (-3.6, -1.8, 1.8, 3.6) for y in (-3, -0.6)]
    cave.put("grave", *rows, chance=80)
    cave.either("ghost_brazier lamp_post_1", (0, -3.6))
    cave.put("candles", (-2.6, 0.2), (2.6, -2.2), chance=80)
    cave.either("sw_coffins se_coffins", (4, 3), chance=60)
    cave.lair((-0.5, 2.4))


@Design(CLEARING)
def crystal_ring(cave: Grotto) -> None:
    for gem in GEMS:
        with cave.arrangement(gem):
            cave.put(f"{gem}_crystals", *around((0, 0), 4.2, 6), chance=85)
            cave.lay(f"{gem}_shards", *around((0, 0), 2.4, 5))
    cave.lay("seep", (0, 0), chance=60)
    cave.lair((0, 0))


@Design(CLEARING)
def ogres_kitchen(cave: Grotto) -> None:
    cave.put("fire_pit", (1.6, -1.6))
    cave.put("great_bone_heap", (-3, -3))
    cave.either("gibbet cage", (4.6, -3.6), (-4.8, 1))
    cave.put("totem", (-1.4, 4.2), (4.6, 2.4), chance=75)
    cave.lay("blood", (-1, 0), (3, 1))
    cave.lay("bones", *around((0, 0), 3, 5), chance=70)
    cave.lair((0, 1.8))


PIECES = (
    fungus_grove,
    mere,
    terraces,
    diggings,
    outlaws_camp,
    great_column,
    stone_forest,
    sunken_shrine,
    tarn,
    wishing_well,
    rockslide,
    lost_graves,
    crystal_ring,
    ogres_kitchen,
)
