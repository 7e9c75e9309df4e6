"""The crypt look's entrances, exits and halls for bosses."""

from deep.piece import around
from deep.vault import Design, Vault, runner
from dungeon.site import grid


def _up_from_the_west(room: Vault, v: float) -> None:
    room.put("se_stairs", (0, v))
    room.stairs("up", (0.45, v), (2.2, v + 0.2))


def _up_from_the_north(room: Vault, u: float) -> None:
    room.put("sw_stairs", (u, 0))
    room.stairs("up", (u, 0.45), (u + 0.2, 2.2))


def _down(room: Vault, u: float, v: float) -> None:
    room.put("sw_stairs_down", (u, v))
    room.stairs("down", (u, v + 0.3), (u, v + 1.9))


@Design(
    """
    ffff
    ffff
    ffff""",
    "ne2 se1 sw2",
    "plain arcade",
    "entrance",
    "crypt_landings",
)
def landing(room: Vault) -> None:
    _up_from_the_west(room, 1.5)
    room.lay("seal", (2.5, 1.5), chance=60)
    room.either("candelabrum brazier", (3.5, 2.55))
    room.strew(moss=1, skeleton=1)


@Design(
    """
    .fff.
    fffff
    fffff
    .fff.""",
    "nw1 se2 sw2",
    "royal bones",
    "entrance",
    "crypt_landings",
)
def vestibule(room: Vault) -> None:
    _up_from_the_north(room, 2.5)
    room.either("sw_statue candelabrum", (1.45, 0.5), (3.55, 0.5))
    runner(room, (2.5, 1.5), (2.5, 3.5))
    room.fires((1.4, 3.5), (3.6, 3.5))


@Design(
    """
    .fff.
    fmmmf
    fmmmf
    fmmmf
    .fff.""",
    "ne2 se2 sw2",
    "arcade royal",
    "entrance",
    "crypt_waypoints",
    shift=1,
)
def pilgrims_rest(room: Vault) -> None:
    _up_from_the_west(room, 2.5)
    room.waypoint((3.3, 1.5))
    room.put("candelabrum", (1.4, 4.4), (4.5, 3.5))
    room.put("sw_pew", (3.4, 3.7), chance=50)


@Design(
    """
    fff..
    fffff
    fffff
    fffff""",
    "nw2 se2 sw1",
    "plain haunted",
    "entrance",
    "crypt_waypoints",
)
def wayshrine(room: Vault) -> None:
    _up_from_the_north(room, 1.5)
    room.lay("seal", (3.4, 2))
    room.waypoint((3.4, 1.9))
    room.put("brazier", (0.5, 3.5), (4.5, 3.55))


@Design(
    """
    .mmm.
    mmmmm
    mmmmm
    mmmmm
    .mmm.""",
    "nw2 se2 sw2",
    "royal haunted",
    "exit",
)
def stairhead(room: Vault) -> None:
    _down(room, 2.5, 1.2)
    room.put("sw_statue", (1.45, 0.55), (3.55, 0.55))
    room.fires((1.4, 4.4), (3.6, 4.4), kinds="ghost_brazier brazier")
    runner(room, (2.5, 2.5), (2.5, 4.5))


@Design(
    """
    fffff
    feeef
    feeef
    fffff
    fffff""",
    "nw3 se3 sw2 ne4",
    "bones gaol",
    "exit",
)
def breach(room: Vault) -> None:
    _down(room, 2.3, 1)
    room.put("rubble_heap", (0.8, 0.8), (1.1, 1.7))
    room.either("sw_robbed_tomb sw_coffins", (3.3, 0.8))
    room.put("brazier", (4.4, 4.4), (0.6, 4.4))
    room.strew(rubble=5, bones=2)


@Design(
    """
    ..mmmmmmm..
    .mmmmmmmmm.
    mmmmmmmmmmm
    mmmmmmmmmmm
    mmmmmmmmmmm
    .mmmmmmmmm.
    ..mmmmmmm..""",
    "se3 ne6 sw6",
    "court",
    "boss",
    doors="slab_door",
    small="urn bone_heap",
    shift=1,
)
def usurpers_hall(room: Vault) -> None:
    room.put("se_throne", (0.7, 3.5))
    room.put("gold_heap", (1.5, 1.55), (0.5, 2.35), (1.5, 5.4))
    room.put("se_statue", (2.5, 0.6), (2.5, 6.4))
    room.put("pillar", *grid((3.8, 5.4, 7.8), (1.4,)), (9.4, 1.6))
    room.put("broken_pillar", *grid((3.8, 5.4, 7.8), (5.6,)))
    room.either("sw_effigy sw_robbed_tomb", (3.6, 0.6), (4.6, 0.6), (8.2, 0.6))
    room.put("gibbet", (9.4, 5.3), (5.5, 0.5))
    room.put("se_fallen_pillar", (4.6, 6.2))
    runner(room, (1.6, 3.5), (10.4, 3.5))
    room.lay("seal", (5.5, 3.5))
    # The throne blazes and the far end is left dim, so that the hall has a direction.
    for fire, colour in (("ghost_brazier", "58f0c0"), ("brazier", "ff7038")):
        with room.arrangement(f"lit by {fire}", of="lights"):
            room.put(fire, *grid((1.9,), (2.3, 4.7)))
            room.glow((2.4, 3.5), colour, 480, 0.6)
    room.put("candelabrum", (4.6, 1.4), (8.6, 1.2), (8.5, 6.3), (3.1, 5.6))
    room.put("candles", *grid((3.5, 7.3, 9.2), (2.85, 4.15)))
    room.glow((5.5, 3.5), "b8c0e8", 440, 0.8)
    room.strew(bones=7, skeleton=3, blood=2)
    room.lair((3, 3.5))


@Design(
    """
    ...fff...
    .fffffff.
    .ffeeeff.
    ffeeeeeff
    ffeeeeeff
    ffeeeeeff
    .ffeeeff.
    .fffffff.
    ...fff...""",
    "ne4 sw4 nw4 se4",
    "charnel dark",
    "boss",
    doors="slab_door",
    small="bone_heap urn",
)
def pit_of_offerings(room: Vault) -> None:
    # Not a ritual circle, whose red would be taken for one of the boss's warnings.
    room.lay("seal", (4.5, 4.5))
    room.put("obelisk", (2.2, 3.2), (3.2, 2.2), (6.8, 2.6), (2.6, 6.8))
    room.put("fire_pit", (1.9, 1.9))
    room.put("great_bone_heap", (6.1, 1.7), (1.7, 6.1), chance=80)
    room.put("gibbet", (3.4, 0.6), (0.7, 3.4), (5.55, 0.55), (0.7, 5.5))
    room.put("broken_pillar", (7, 6.3), (6.3, 7))
    room.put("brazier", (7.4, 7.4))
    room.put("candles", *around((4.5, 4.5), 1.4, 7))
    room.strew(bones=12, skeleton=4, blood=6)
    room.lair((4.3, 4.3))


ROOMS = (
    landing,
    vestibule,
    pilgrims_rest,
    wayshrine,
    stairhead,
    breach,
    usurpers_hall,
    pit_of_offerings,
)
