"""What only the campaign uses: a few pieces, and the kits of the den and the catacombs."""

from deep import grotto, kits, vault
from deep.kits import Rule
from deep.piece import around
from studio.tiled import Tint, Value


@grotto.Design("eeeee emmme emmme emmme eeeee", "set_piece", "story")
def tams_garden(cave: grotto.Grotto) -> None:
    cave.put("purple_fungus_2", (-2.2, -4.4), (2.6, -4.2))
    cave.put("green_fungus", (-5.4, -1.6), (5.6, -1.2))
    cave.put("purple_caps", *around((0, 0), 4.2, 7))
    cave.put("tipped_cart", (-5, 4))
    cave.put("lamp_post", (1.6, -1.8))
    cave.put("tackle", (-1.6, -1.6))
    cave.mark("npc", cave.spot(0, -0.8), "tam", kind="tam")


@vault.Design(
    """
    .mmm.
    mmmmm
    mmmmm
    mmmmm
    .mmm.""",
    "ne2 se2 sw2",
    "haunted",
    "entrance",
    "story",
)
def queens_porch(room: vault.Vault) -> None:
    room.put("se_stairs", (0, 2.5))
    room.stairs("up", (0.45, 2.5), (2.2, 2.7))
    room.waypoint((1.5, 4.1))
    room.put("sw_effigy", (3.55, 0.75))
    room.put("candles", (4.4, 1.5), (3.1, 1.3), (4.4, 3.5))
    room.lay("seal", (2.5, 2.5))
    room.mark("npc", room.spot(3.3, 1.9), "queen_at_the_door", kind="queen")


@grotto.Design("eeee emme emme eeee", "exit", "story")
def back_door(cave: grotto.Grotto) -> None:
    """The far end of the den, which comes out in the wilds again."""
    cave.put("way_up", (0.5, -2.5))
    x, y = cave.spot(0.1, -1.5)
    cave.mark_area("exit", (x - 2, y - 2), (4, 4), stairs="down", label="The Wilds")
    cave.mark("start", cave.spot(-0.9, 2.5), "start")
    cave.put("green_caps", (3.6, 1), (-3.8, -0.6))


@grotto.Design("eeeeee eeggee egggge egggge eeggee eeeeee", "exit", "story")
def mums_parlour(cave: grotto.Grotto) -> None:
    """The far end of the quarry, with room for a fight."""
    cave.put("way_up", (5, -6.4))
    x, y = cave.spot(4.6, -5.4)
    # It waits, so that nobody dodges or is thrown out of the fight with her.
    cave.mark_area(
        "exit", (x - 2, y - 2), (4, 4), stairs="down", label="Clinker", when="mum_settled"
    )
    cave.mark("start", cave.spot(3.6, -1.4), "start")
    cave.put("pavilion", (-4.4, -6))
    cave.put("fire_pit", (-0.4, -4.4))
    cave.put("stores", (-7, -1.6), (7.4, -1))
    cave.put("cage", (-6.6, 3))
    cave.put("barrel", (-7.2, 0.2), (7, 1), (7.4, 1.8))
    cave.put("brazier", (6, 5), (-3.6, 6.4))
    cave.lay("se_carpet", (-2.4, -2), (-0.4, 0))
    cave.lay("bones", *around((0, 0), 4.4, 6))
    cave.mark("npc", cave.spot(-1.6, -1.4), "mum", kind="mum")


def own_kits() -> None:
    ice = Rule("ice", "puddle", flat=True, density=4, apart=6)
    glimmer = Rule("glimmer", "mushrooms", density=14, edge=2, apart=12)
    blood = Rule("blood", "blood blood skeleton", flat=True, density=2.5, apart=7)
    for name, ambient, own in (("cold", "4868a8", (ice, glimmer)), ("red", "805058", (blood,))):
        values: dict[str, Value] = {"ambient": Tint(ambient), "ambience": "crypt"}
        kit = vault.Vault(f"deep/{name}_crypt", "ffffffff " * 8, "", 0, **values)
        kits.write_kit(kit, (*kits.CRYPT, *own))
    rules = (
        Rule("lights", "mushrooms green_caps", density=90, edge=6, apart=13),
        Rule("leavings", "bones bones skeleton moss_bed", flat=True, density=7, apart=5),
        *kits.ROCK,
    )
    ground = f"{'e' * 11} " * (len(rules) + 3)
    den = grotto.Grotto("deep/den", ground, ambient=Tint("8c8478"), ambience="cavern")
    kits.write_kit(den, rules)


PIECES = (tams_garden, queens_porch, back_door, mums_parlour, own_kits)
