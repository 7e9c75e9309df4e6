"""The crypt look's ordinary rooms: where the rest were put, and what has moved in since."""

from deep.piece import around
from deep.vault import Design, Vault
from dungeon.site import grid


@Design(
    """
    .fffff
    ffffff
    ffffff
    ffffff
    fffff.""",
    "ne3 sw2 nw2 se1",
    "bones charnel",
    small="bone_heap bone_heap urn candles",
)
def charnel_house(room: Vault) -> None:
    with room.arrangement("one heap"):
        room.put("great_bone_heap", (3, 2.5))
        room.put("candles", *around((3, 2.5), 0.95, 4))
    with room.arrangement("carted in"):
        room.put("great_bone_heap", (1.9, 1.3), (4.2, 3))
        room.put("sw_coffins", (1, 4.2))
        room.put("candles", (2.6, 1.7), (3.5, 3.5))
    room.fires((5.4, 3.4), (0.6, 3.3), kinds="brazier ghost_brazier")
    room.strew(bones=10, skeleton=2)
    room.lair((4.4, 1.4))


@Design(
    """
    .eeee..
    eeeeee.
    eeeeeee
    eeeeeee
    ..eeeee
    ...eee.""",
    "ne2 sw4 nw2 se3",
    "dark",
    doors="archway",
    small="mushrooms eggs",
)
def nest(room: Vault) -> None:
    room.put("eggs", (1.5, 0.6), (4.4, 0.6), (0.6, 3.4), (6.3, 4.4), (3.4, 5.4), (5.4, 1.5))
    room.either("sw_robbed_tomb rubble_heap", (3.6, 0.7), (0.7, 1.5), chance=80)
    room.either("sw_cocoon se_cocoon", (2.5, 4.3), (5.5, 5.2), (1.5, 3.4), chance=75)
    room.either("rubble_heap broken_pillar_2 eggs_1", (3.2, 2.4))
    room.glow((3.5, 3), "90a890", 560, 0.5)
    room.strew(web=8, moss=3, bones=3, skeleton=1)
    room.pack("spider", 5, (4.6, 3.2))
    room.lair((2, 2), chance=50)


@Design(
    """
    ffffeee
    fffeeee
    ffffeee
    fffffee
    fffffff""",
    "nw2 sw2 ne1 se4",
    "plain gaol",
    small="barrel barrel urn",
)
def cave_in(room: Vault) -> None:
    room.put("rubble_heap", (6.3, 0.7), (5.5, 0.6), (6.3, 1.5), (4.7, 0.7))
    room.put("rubble_heap", (5.5, 1.4), (6.3, 2.4), chance=60)
    room.put("pillar", (1.5, 1.4))
    room.put("broken_pillar", (3.5, 1.4), (3.5, 3.4), (1.5, 3.5))
    room.either("sw_fallen_pillar se_fallen_pillar", (4.3, 1.9))
    room.put("brazier", (4.4, 4.5), (5.6, 2.6))
    room.lay("skeleton", (5, 2.2))
    room.strew(rubble=8, cracks=4)
    room.lair((2.6, 2.5))


@Design(
    """
    .fffff.
    feeeeef
    feeeeef
    feeeeef
    feeeeef
    .fffff.""",
    "ne3 sw3 nw2 se3",
    "gaol plain",
    small="barrel barrel barrel stores",
    shift=1,
)
def robbers_camp(room: Vault) -> None:
    with room.arrangement("digging"):
        room.put("windlass", (3.5, 3))
        room.put("rubble_heap", (4.6, 1.7), (2.2, 4.2))
        room.put("sw_robbed_tomb", (1.7, 0.8))
    with room.arrangement("camping"):
        room.put("fire_pit", (3.6, 3.1))
        room.put("tent_1", (1.9, 1.1))
        room.put("tent_2", (1, 4))
        room.put("rack", (4.8, 0.6))
    room.put("brazier", (5.4, 5.4), (6.4, 1.6))
    room.put("chest", (5.5, 0.5), chance=40)
    room.strew(rubble=4, soot=2)
    room.lair((5, 4))
    room.lair((2.3, 2.5), chance=35)


@Design(
    """
    ffffff
    ffffff
    ffffff
    ffffff
    ..ff..""",
    "ne3 sw2 nw1 se2",
    "gaol",
    doors="door",
    small="urn bone_heap barrel",
)
def gaol(room: Vault) -> None:
    room.either("cage gibbet", (0.7, 0.6), (1.8, 0.6), (5.2, 0.6), (0.7, 3.2))
    room.put("rack", (2.7, 0.45), chance=70)
    room.either("sw_bier se_bier", (3.6, 2.2))
    room.put("brazier", (5.3, 3.4), (1.6, 3.5))
    room.lay("drain", (2.5, 2))
    room.strew(blood=4, skeleton=2, bones=2)
    room.lair((2.3, 2))


@Design(
    """
    ..ff..
    .ffff.
    ffffff
    ffffff
    .ffff.
    ..ff..""",
    "ne2 sw3 nw3 se2",
    "plain bones",
    small="urn",
)
def crematory(room: Vault) -> None:
    room.put("fire_pit", (3, 3))
    room.put("sw_coffins", (3.55, 0.75), chance=80)
    room.put("se_coffins", (0.75, 2.45), chance=80)
    room.put("urn", (1.4, 1.4), (1.75, 1.35), (1.35, 1.75), (4.6, 4.6), (4.3, 4.65), chance=80)
    room.lay("soot", *around((3, 3), 0.7, 4))
    room.strew(bones=4)
    room.lair((4.2, 2.6))


@Design(
    """
    fffff
    fffff
    fffff
    fffff""",
    "ne2 sw2 nw1 se2",
    "plain gaol bones",
    small="barrel urn barrel",
)
def coffin_store(room: Vault) -> None:
    room.either("sw_coffins sw_coffins stores", (0.7, 3.2), (3.6, 0.7), (4.4, 0.7), (1.4, 0.7))
    room.put("se_coffins", (4.1, 3.5), chance=70)
    room.either("sw_desk candelabrum", (1.5, 3.3))
    room.put("candles", (4.5, 1.5))
    room.put("candelabrum", (3.3, 3.5))
    room.lair((2.6, 2), chance=80)


@Design(
    """
    ..ffff
    .fffff
    ffffff
    fffff.
    ffff..""",
    "ne4 sw1 nw3 se1",
    "haunted dark",
    doors="archway",
    small="mushrooms mushrooms urn",
)
def drowned_vault(room: Vault) -> None:
    room.either("se_robbed_tomb sw_robbed_tomb se_sarcophagus", (2.7, 1), (1.5, 1.9), (3.9, 3.3))
    room.put("mushrooms", (3, 1.6), (2, 2.4), (3.4, 4.4), (5.4, 2.5), (0.5, 4.4))
    room.either("broken_pillar_1 se_fallen_pillar", (2.7, 4.1))
    room.lay("drain", (3.2, 2.5))
    room.glow((3, 2.5), "68a8c8", 520, 0.5)
    room.strew(puddle=9, moss=5)
    room.lair((3.3, 2.3))


@Design(
    """
    eeeeeee
    eeeeeee
    fffffff
    eeeeeee
    eeeeeee""",
    "nw2 se2 ne3 sw3",
    "charnel bones",
    small="candles bone_heap",
)
def paupers_field(room: Vault) -> None:
    room.put("grave", *grid((0.7, 1.5, 2.3, 4.7, 5.5, 6.3), (0.6, 1.4, 3.6, 4.4)), chance=75)
    room.fires((2.9, 1.7), (4.1, 3.3), (0.5, 3.15), kinds="ghost_brazier brazier")
    room.strew(bones=5, skeleton=2, moss=2)
    room.lair((4.6, 2.5))
    room.lair((1.9, 2.5), chance=40)


ROOMS = (
    charnel_house,
    nest,
    cave_in,
    robbers_camp,
    gaol,
    crematory,
    coffin_store,
    drowned_vault,
    paupers_field,
)
