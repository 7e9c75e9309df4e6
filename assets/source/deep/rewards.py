"""The crypt look's treasure rooms, and its set pieces, which have something to do."""

from deep.piece import around
from deep.vault import Design, Vault, runner
from dungeon.site import grid


@Design(
    """
    ffff
    ffff
    ffff
    ffff""",
    "ne2 nw2 se2 sw2",
    "bones royal",
    "treasure",
    doors="door",
    small="urn",
)
def treasury(room: Vault) -> None:
    room.put("gold_heap", (0.55, 0.55), (1.25, 0.5))
    room.put("gold_heap", (0.5, 1.25), (3.45, 3.45), chance=60)
    room.put("chest", (1.3, 1.3))
    room.put("chest", (3.45, 0.55), chance=40)
    room.key((0.55, 3.3))
    room.put("candelabrum", (3.5, 1.4))
    room.put("candles", (0.95, 0.95))
    room.lair((2.4, 2.4))


@Design(
    """
    .mmm.
    mmmmm
    mmmmm
    mmmmm
    .mmm.""",
    "ne2 nw2 se2 sw2",
    "court royal",
    "treasure",
    doors="door slab_door",
    shift=1,
)
def princes_tomb(room: Vault) -> None:
    room.put("sw_tomb", (2.5, 2.5))
    room.fires(*grid((1.8, 3.2), (1.7, 3.3)), kinds="candelabrum ghost_brazier")
    room.put("sw_statue", (1.45, 0.5))
    room.put("se_statue", (0.5, 1.45))
    room.key((3.5, 1.3))
    room.lair((3.9, 2.5))


@Design(
    """
    fffff
    fffff
    fffff""",
    "nw1 se1 sw2 ne2",
    "gaol royal",
    "treasure",
    doors="door",
    small="barrel",
)
def armoury(room: Vault) -> None:
    room.put("rack", (1.5, 0.4), (3.5, 0.4))
    room.put("chest", (4.45, 0.5))
    room.either("stores chest stores", (0.55, 2.45))
    room.key((0.5, 0.45))
    room.put("brazier", (4.45, 2.5))
    room.lair((2.5, 1.6))


@Design(
    """
    .fff
    ffff
    ffff
    fff.""",
    "ne2 nw2 se1 sw1",
    "books",
    "treasure",
    doors="door",
    small="candles",
)
def study(room: Vault) -> None:
    room.put("sw_desk", (1.5, 0.6))
    room.put("chest", (0.5, 1.45))
    room.key((3.25, 0.3))
    room.lay("seal", (2, 2), chance=60)
    room.put("candelabrum", (2.6, 3.5))
    room.strew(pages=4, skeleton=1)
    room.lair((2, 2), chance=70)


@Design(
    """
    eee..
    eeeee
    eeeee
    .eeee""",
    "ne1 nw1 se2 sw3",
    "dark",
    "treasure",
    doors="archway",
    small="mushrooms",
)
def larder(room: Vault) -> None:
    room.put("chest", (2.5, 0.5))
    room.put("eggs", (0.5, 0.5), (4.4, 1.45), (1.5, 3.45))
    room.put("bone_heap", (3.5, 1.45))
    room.either("sw_cocoon se_cocoon", (0.6, 2.45), (4.4, 3.5))
    room.mark("item", room.spot(2, 1.1))
    room.glow((2.5, 2), "90a890", 420, 0.5)
    room.strew(web=6, skeleton=2)
    room.pack("spider", 6, (2.6, 2.2), elite=True)


@Design(
    """
    ..m..
    .mmm.
    mmmmm
    .mmm.
    ..m..""",
    "ne2 nw2 se2 sw2",
    "charnel haunted",
    "treasure",
    small="candles",
)
def reliquary(room: Vault) -> None:
    room.put("chest", (1.5, 1.5), spawns="skeleton", count=4, says="The relic had keepers.")
    room.key((3.4, 1.45))
    room.either("bone_heap gold_heap", (1.45, 3.5))
    room.put("ghost_brazier", (3.55, 3.55))
    room.lay("seal", (2.5, 2.5))


@Design(
    """
    ..fffff..
    fffffffff
    fffffffff
    fffffffff
    ..fffff..""",
    "nw2 se2 sw4",
    "gaol plain",
    "set_piece",
    small="urn bone_heap",
    shift=1,
)
def hall_of_embers(room: Vault) -> None:
    """Vents that spit fire at whoever treads on them, and a chest for those who pick their way."""
    for name, vents in (
        ("chequer", [*grid((2.5, 4.5, 6.5), (1.5, 3.5)), *grid((3.5, 5.5), (2.5,))]),
        ("rows", [*grid((2.5, 6.5), (1.5, 2.5)), *grid((3.7, 5.3), (1.2, 3.5)), (4.5, 1.9)]),
    ):
        with room.arrangement(name):
            room.lay("vent", *vents)
            room.lay("soot", *vents[::2])
            for vent in vents:
                room.zone(vent, 1.5, casts="vent_fire")
    room.put("chest", (4.5, 0.5), loot="rich")
    room.put("obelisk", (3.3, 0.5), (5.7, 0.5))
    room.put("brazier", (0.5, 3.5), (8.5, 3.5))
    room.strew(skeleton=3)
    room.lair((4.5, 2.7))


@Design(
    """
    ...fo..
    ...foo.
    fffffff
    fffffff
    fffffff
    fffffff
    fffffff""",
    "nw4 se4 sw3",
    "royal arcade",
    "set_piece",
)
def barred_vault(room: Vault) -> None:
    """A lever lowers the gate of a strongroom, and wakes those who lie beside it."""
    room.doorway("gate", (3.5, 2), "strongroom", when="lever")
    room.put("chest", (3.5, 0.5), loot="rich")
    room.put("candles", (3.25, 1), (3.75, 0.3))
    pull = {
        "opens": "strongroom",
        "sets": "lever",
        "says": "The gate sinks. Stone grinds on stone.",
    }
    room.place("lever", room.spot(5.5, 2.5), kind="prop", label="Lever", **pull)
    room.either("se_robbed_tomb se_sarcophagus", *grid((0.75,), (2.6, 3.4, 5.6, 6.4)))
    room.put("sw_statue", (2.4, 2.45))
    room.fires((5, 6.3), (2, 6.3), (4.7, 2.5))
    runner(room, (3.5, 2.65), (3.5, 6.4))
    room.lair((1.8, 3.4), (1.8, 5.4), when="lever")


@Design(
    """
    .mmmmm.
    mmmmmmm
    mmmmmmm
    mmmmmmm
    mmmmmmm
    mmmmmmm
    .mmmmm.""",
    "ne3 sw3 nw3 se3",
    "court dark",
    "set_piece",
)
def summoning(room: Vault) -> None:
    """An empty room, until somebody steps into the circle."""
    room.lay("ritual_circle", (3.5, 3.5))
    room.put("obelisk", (1.6, 1.6), (5.4, 1.6), (1.6, 5.4))
    room.put("brazier", (5.7, 5.7))
    room.put("candles", *around((3.5, 3.5), 1.3, 7))
    room.put("chest", (3.5, 3.5), loot="rich", when="sprung")
    room.zone((3.5, 3.5), 6, sets="sprung", says="The circle was waiting for one more.")
    room.strew(blood=4, skeleton=2)
    room.lair((2.2, 4.3), (4.6, 2.2), when="sprung")


@Design(
    """
    fffffff
    fffffff
    fffffff
    fffffff
    fffffff
    ..fff..""",
    "nw2 se2 sw3",
    "royal charnel",
    "set_piece",
)
def sleepers(room: Vault) -> None:
    """Gilded tombs, of which some are still slept in."""
    for index, place in enumerate(grid((1.3, 2.4, 4.6, 5.7), (1.1,)) + grid((1.7, 5.3), (3.9,))):
        room.put("sw_tomb", place, one_of=f"tomb {index}", loot="barrel")
        room.put("sw_tomb", place, one_of=f"tomb {index}", spawns="skeleton", count=3)
    room.landmark("sw_statue", (3.5, 0.5), "The Chamberlain", "Cut into the plinth: Let them lie.")
    runner(room, (3.5, 1.5), (3.5, 5.5))
    room.fires((2.7, 4.3), (4.3, 4.3), (3, 0.5), (4, 0.5), kinds="candelabrum ghost_brazier")


ROOMS = (
    treasury,
    princes_tomb,
    armoury,
    study,
    larder,
    reliquary,
    hall_of_embers,
    barred_vault,
    summoning,
    sleepers,
)
