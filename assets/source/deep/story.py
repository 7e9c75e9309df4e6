"""What only the campaign uses: two pieces in which someone waits, and the Cold Vaults' kit."""

from deep import grotto, kits, vault
from deep.piece import around
from studio.tiled import Tint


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


def cold_crypt() -> None:
    ground = "ffffffff " * 8
    kit = vault.Vault("deep/cold_crypt", ground, "", ambient=Tint("4868a8"), ambience="crypt")
    ice = kits.Rule("ice", "puddle", flat=True, density=4, apart=6)
    glimmer = kits.Rule("glimmer", "mushrooms", density=14, edge=2, apart=12)
    kits.write_kit(kit, (*kits.CRYPT, ice, glimmer))


PIECES = (tams_garden, queens_porch, cold_crypt)
