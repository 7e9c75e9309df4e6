"""The pieces that the generator sets into the clearings of the wood and the moor."""

from country.clearing import Clearing, Design
from deep.piece import around
from maps.roads import PATH, ROAD

GREEN = "gggg gggg gggg gggg"
WIDE = "ggggg ggggg ggggg ggggg ggggg"
TRODDEN = "gggg gddg gddg gggg"
WALLOW = "gggggg ggddgg gddddg gddddg ggddgg gggggg"
HEATH = "gggggg gmmmmg gmmmmg gmmmmg gmmmmg gggggg"


def _gap(glade: Clearing, stairs: str, label: str, trees: str) -> None:
    """A track that leads out of sight between crags."""
    glade.road(PATH, [(0, -5), (0, -1), (-0.6, 2.4), (0.6, 6)])
    glade.put("crag_1", (-3.7, -2.8))
    glade.put("crag_2", (3.6, -2.6))
    glade.put(trees, (-1.6, -6), (1.4, -6.4), (-5, -5.6), (4.8, -5.4))
    glade.put("boulder", (0, -5.2), (-5.8, -1.2))
    glade.put("lamp_right", (-1.9, -0.2))
    glade.put("lamp_left", (1.9, -0.2))
    glade.way(stairs, (0, -2.4), (-0.2, 2.6), label)


@Design(WIDE, "entrance", "wood")
def from_the_wilds(glade: Clearing) -> None:
    _gap(glade, "up", "The Wilds", "oak")
    words = (
        "Clinker, by the wood and the moor. Added later: NOT AFTER DARK. Later still: OR BEFORE."
    )
    glade.landmark("signpost", (3, 2.6), "Signpost", words)


@Design(WIDE, "exit", "wood")
def to_the_moor(glade: Clearing) -> None:
    _gap(glade, "down", "Gallows Moor", "dead_tree")
    glade.put("totem", (3.4, 2))


@Design(WIDE, "entrance", "moor")
def from_the_wood(glade: Clearing) -> None:
    _gap(glade, "up", "Tanglewood", "pine")
    glade.waypoint((3.8, 3))


@Design(WIDE, "exit", "moor")
def to_clinker(glade: Clearing) -> None:
    glade.road(ROAD, [(-5, 5), (0, 0), (3.4, -3.4)])
    glade.put("gate", (0, 0))
    glade.fence("palisade", (-2.1, -2.1), "79")
    glade.fence("palisade", (2.1, 2.1), "39")
    glade.put("pine", (0.4, -5.6), (3.4, -5.4), (5.6, -3), (6.4, -0.4))
    glade.put("brazier", (-4.4, -0.6), (0.6, 4.4))
    glade.way("down", (1.2, -1.2), (-3, 3), "Clinker")


@Design(WALLOW, "boss", "wood")
def wallow(glade: Clearing) -> None:
    """Trunks and boulders stand all round, for a charge to end against."""
    glade.put("den", (-1, -7.6))
    glade.put("oak", (-6, -6), (4.6, -7))
    glade.put("boulder", *around((0, 0), 7.4, 5, 0)[:4])
    glade.put("stump", (-3, 3.4), (3.6, -2.6))
    glade.put("glowcaps", (-3.6, -5.6), (2, -5.8), (6, 3.6), (-6.4, 1))
    glade.put("goods_cart", (7, -4))
    glade.put("chest_1", (5, -4.2), loot="rich")
    glade.lay("puddle", *around((0, 0), 3, 5))
    glade.lay("bones", *around((0, 0), 5, 5, 50))
    glade.glow((0, -1), "d8c8a0", 520, 0.45)
    glade.lair((0, -2))


@Design(HEATH, "boss", "moor")
def gallows_hill(glade: Clearing) -> None:
    glade.put("gibbet", (-3.2, -6.4), (0.4, -7.2), (4, -6.2), (-6.6, -3.4), (7, -3))
    glade.put("dead_tree", (-6.4, -7.4), (7, -7))
    glade.put("grave", *around((0, 1), 7, 9, 10)[:5])
    glade.put("brazier", (-4.6, -4), (4.8, -3.6))
    glade.put("chest_2", (1.8, -5.4), loot="rich")
    glade.lay("flagstones", *around((0, -1), 1.8, 4))
    glade.lay("bones", *around((0, -1), 4, 5))
    glade.glow((0, -1), "8fd4ff", 560, 0.6)
    glade.lair((0, -2))


@Design(WIDE, "set_piece", "wood")
def broken_cart(glade: Clearing) -> None:
    """Bait: whoever opens the chest is set on from three sides."""
    glade.road(ROAD, [(-7, 3), (0, 1), (7, 2)])
    glade.put("goods_cart", (-1.6, -1.6))
    glade.put("sacks", (-3.8, -0.6), (3, -2))
    glade.put("lamp_left", (1.6, -2.8))
    glade.put("barrel", (3.8, -0.8), (-4.2, -2.4), chance=80)
    glade.put("chest_1", (1, -1), loot="rich")
    shout = 'A voice in the bracken: "Told you. They always stop for the chest."'
    glade.zone((0.6, 0), 7, sets="baited", says=shout)
    glade.pack("bandit", 4, (-5, 4.6), when="baited", elite=True)
    glade.pack("bandit", 4, (5, 5), when="baited")
    glade.pack("poacher", 3, (0, -6), when="baited")


@Design(HEATH, "set_piece", "moor")
def dancers(glade: Clearing) -> None:
    """A ring of stones, whose dead rise round whoever walks in."""
    glade.put("trilithon", (0, -6.6))
    glade.put("menhir", *around((0, 0), 6.4, 8, -45)[:7])
    glade.lay("flagstones", *around((0, 0), 1.4, 3))
    glade.put("chest_2", (0, -0.6), loot="rich")
    words = "Seven stones, they say, for seven who danced at a funeral. The band is still here."
    glade.zone((0, 0), 7, sets="dancing", says=words)
    glade.pack("skeleton", 4, (-3.6, 1.6), when="dancing", elite=True)
    glade.pack("skeleton", 3, (3.6, 1.6), when="dancing")
    glade.pack("skeleton_archer", 3, (0, -4), when="dancing")


@Design(GREEN)
def wayside_altar(glade: Clearing) -> None:
    glade.lay("flagstones", (0, 0.4), (-1, 1.4))
    glade.place("altar", glade.spot(0, -1), kind="prop", name="altar", label="Wayside altar")
    glade.put("menhir_2", (-2.8, -2.6), (2.8, -2.6))
    glade.put("flowers_1", (-1.6, -0.2), (1.7, -0.4))
    glade.put("fireflies", (0, 0), layer="sky")
    glade.lair((0, 4))


@Design(TRODDEN)
def poachers_camp(glade: Clearing) -> None:
    glade.put("campfire", (0, 0))
    glade.put("tent_2", (-3.6, -3))
    glade.either("tent_1 lookout cage", (3.8, -3.4))
    glade.put("rack", (0, -4.6), chance=70)
    glade.put("barrel", (4.4, 0.6), (4.8, 1.4), (-4.6, 1), chance=75)
    glade.put("chest_1", (-1.8, -4.8), chance=40)
    glade.lair((0, 3.2))
    glade.lair((-4, 4.6), chance=50)


@Design(GREEN)
def ruined_croft(glade: Clearing) -> None:
    glade.lay("flagstones", (0, -1), (-1.4, 0.4), (1.6, 0))
    glade.put("ruin_gable", (2.25, -2.75))
    glade.fence("ruin", (0, -5), "11_1")
    glade.put("column_2", (4.4, 1.6))
    glade.put("barrel", (0, -3.2), (-0.8, -2.8), chance=80)
    glade.either("hay_cart woodpile_1 well", (-4.4, 3.8))
    glade.lair((0.4, 2))


@Design("ggggg ggwwg gwwgg ggggg")
def pool(glade: Clearing) -> None:
    glade.put("reeds", (-6.2, 1.4), (-5.6, 3.6), (-2.6, -1), (6.2, -2.6), (2.4, 1.6), (3.6, 0.6))
    glade.lay("lilies", (-3.6, 2), (3.4, -2))
    glade.lay("ripples", (0, 0))
    glade.either("birch_1 birch_2 dead_tree_2", (-4.6, -3.6))
    glade.put("fireflies", (-3, 1), (3, -2), layer="sky")
    glade.glow((0, 0), "88b8e0", 420, 0.4)
    glade.lair((5, 4.4))


@Design(GREEN, folder="wood")
def woodcutters(glade: Clearing) -> None:
    glade.put("woodpile", (-2.6, -3), (3.4, -2.4))
    glade.put("stump", *around((0, 0), 4.8, 6, 5), chance=70)
    glade.put("campfire", (0.4, -2.4))
    glade.lay("bare", (0, 0))
    glade.lay("leaves", (-2, 2), (3, 1))
    glade.lair((0, 1.4))
    glade.lair((3, 5.4), chance=50)


@Design(GREEN, folder="wood")
def old_maple(glade: Clearing) -> None:
    glade.put("maple_1", (0, -3.4))
    glade.lay("leaves", *around((0, -2), 2, 6))
    glade.put("glowcaps", *around((0, 0.6), 3.6, 7))
    glade.put("fireflies", (-2, 0), (2, 1), layer="sky")
    glade.lair((0, 1))


@Design(GREEN, folder="moor")
def plague_graves(glade: Clearing) -> None:
    glade.put("grave", (-4, -3), (-1.6, -4), (1, -3.6), (3.6, -2.6), (-4.4, 0), (4.4, 0.6))
    glade.fence("wall", (-5.5, 3), "3")
    glade.put("dead_tree", (4.6, -5))
    glade.put("glowcaps", (-2.8, -2.2), (2.4, -2.2))
    glade.lay("bones", (0, -1), (2, 2.6))
    glade.lair((0, 0), (1, 4.6))


@Design(GREEN, folder="moor")
def sheepfold(glade: Clearing) -> None:
    glade.fence("wall", (-4.5, -1), "99933")
    glade.put("trough", (0, -3))
    glade.put("scarecrow", (4.4, 0.6))
    glade.put("brazier", (-3.6, 1))
    glade.lay("bones", *around((0, 0), 2.2, 4))
    glade.lair((0, 1.6))


@Design(TRODDEN, "treasure")
def stolen_goods(glade: Clearing) -> None:
    glade.put("stores", (-2.4, -2.6), (2.8, -2.2))
    glade.put("chest_1", (0.2, -2.4))
    glade.put("barrel", (-1, -3.8), (1.4, -3.8), (4, -0.6), (-4, -1.2), chance=75)
    glade.put("brazier", (-1.6, -0.8))
    glade.lair((0, 2.6), elite=True)


@Design(GREEN, "treasure")
def webbed_trees(glade: Clearing) -> None:
    glade.put("hung_web", (-3, -3.4), (3.2, -3))
    glade.put("dead_tree", (0, -5))
    glade.put("eggs", (-2.6, -1), (2.8, -0.6), (4.4, 1.6), chance=80)
    glade.put("glowcaps", (-1.4, -2.2), (1.6, -2))
    glade.put("chest_2", (0, -2))
    glade.lay("ground_web", *around((0, 0), 2.4, 4))
    glade.pack("spider", 10, (0, 2.4), elite=True)


PIECES = (
    from_the_wilds,
    to_the_moor,
    from_the_wood,
    to_clinker,
    wallow,
    gallows_hill,
    broken_cart,
    dancers,
    wayside_altar,
    poachers_camp,
    ruined_croft,
    pool,
    woodcutters,
    old_maple,
    plague_graves,
    sheepfold,
    stolen_goods,
    webbed_trees,
)
