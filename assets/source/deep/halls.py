"""The crypt look's ordinary rooms: the halls of the honoured dead."""

from deep.piece import around
from deep.vault import Design, Vault, runner
from dungeon.site import grid


@Design(
    """
    fffff
    fffff
    fffff
    fffff
    fffff
    fffff
    fffff""",
    "ne2 sw2 nw3 se3",
    "arcade royal haunted",
)
def colonnade(room: Vault) -> None:
    room.put("pillar", *grid((1.3,), (1.2, 2.7, 4.3, 5.8)), (3.7, 1.2))
    room.either("pillar broken_pillar_1 broken_pillar_2", *grid((3.7,), (2.7, 4.3, 5.8)))
    room.fires((4.45, 1.9), (4.45, 5.1), (0.6, 6.4))
    with room.arrangement("graves"):
        room.lay("sw_grave_slab", *grid((2.5,), (1.5, 2.5, 3.5, 4.5, 5.5)))
        room.put("se_fallen_pillar", (4.3, 6.3))
    with room.arrangement("carpet"):
        runner(room, (2.5, 0.65), (2.5, 6.4))
        room.put("sw_statue", (1.5, 0.45), (3.5, 0.45))
    room.lair((2.5, 3.5))
    room.lair((2.5, 1.5), chance=35)


@Design(
    """
    ..fff..
    .fmmmf.
    fmmmmmf
    fmmmmmf
    fmmmmmf
    .fmmmf.
    ..fff..""",
    "ne3 sw3 nw3 se3",
    "arcade royal haunted",
)
def rotunda(room: Vault) -> None:
    room.fires(*grid((1.7, 5.3), (1.7, 5.3)))
    with room.arrangement("monument"):
        room.put("sw_statue", (3.5, 3.5))
        room.put("candles", *around((3.5, 3.5), 0.6, 5), chance=75)
        room.put("broken_pillar", *around((3.5, 3.5), 1.9, 8, 22.5), chance=70)
    with room.arrangement("seal"):
        room.lay("seal", (3.5, 3.5))
        room.put("se_effigy", (0.9, 2.5), (0.9, 4.5))
        room.put("sw_effigy", (2.5, 0.9), (4.5, 0.9))
        room.glow((3.5, 3.5), "c8c0b0", 420, 0.5)
    with room.arrangement("obelisk"):
        room.put("obelisk", (3.5, 3.5))
        room.lay("blood", *around((3.5, 3.5), 0.8, 3))
        room.lay("skeleton", (4.3, 3), (2.9, 4.4))
    room.lair((4.5, 4.4))


@Design(
    """
    ..fff..
    ..fff..
    fffffff
    fffffff
    fffffff
    ..fff..
    ..fff..""",
    "ne3 sw3 nw3 se3",
    "royal arcade bones",
)
def crossing(room: Vault) -> None:
    room.lay("seal", (3.5, 3.5))
    room.fires(*grid((2.4, 4.6), (2.4, 4.6)), kinds="brazier ghost_brazier")
    room.either("se_sarcophagus se_effigy se_robbed_tomb", *grid((0.9, 6.1), (2.45, 4.55)))
    room.either("sw_sarcophagus sw_effigy sw_robbed_tomb", *grid((2.45, 4.55), (0.9, 6.1)))
    with room.variant("carpets", chance=50):
        runner(room, (3.5, 0.6), (3.5, 2.4))
        runner(room, (3.5, 4.65), (3.5, 6.4))
    room.lair((3.5, 3.5))


@Design(
    """
    ffffffff
    ffffffff
    ffffffff
    ffffffff
    ffffffff""",
    "nw2 se2 ne4 sw3",
    "royal arcade",
)
def barracks_of_the_dead(room: Vault) -> None:
    runner(room, (0.65, 2.5), (7.4, 2.5))
    tombs = "sw_effigy sw_effigy sw_sarcophagus sw_robbed_tomb"
    room.either(
        tombs, *grid((1.5, 2.5, 3.5, 5.5, 6.5), (0.75,)), *grid((1.5, 2.4, 5.5, 6.5), (4.2,))
    )
    room.put("sw_tomb", (4.6, 4.2), chance=45)
    room.put("se_statue", (0.45, 1.5), (0.45, 3.5))
    room.fires((3, 3.3), (6, 3.3), kinds="brazier candelabrum")
    room.put("candles", (2, 1.3), (6, 1.3), chance=70)
    room.lair((5, 2.4))
    room.lair((1.8, 2.4), chance=40)


@Design(
    """
    .mmmmm.
    mmmmmmm
    mmmmmmm
    mmmmmmm
    .mmmmm.
    .mmmmm.""",
    "nw2 se2 sw3",
    "court royal haunted",
)
def chantry(room: Vault) -> None:
    room.put("sw_altar", (3.5, 0.7))
    room.put("sw_statue", (1.6, 0.5), (5.4, 0.5))
    room.fires((2.5, 0.7), (4.5, 0.7), (0.6, 3.4), (6.4, 3.4), (5.4, 5.5))
    with room.arrangement("service"):
        room.put("sw_pew", *grid((2.3, 4.7), (3.1, 3.8, 4.5)), chance=85)
        runner(room, (3.5, 1.6), (3.5, 5.6))
    with room.arrangement("defiled"):
        room.lay("ritual_circle", (3.5, 2.9))
        room.put("candles", *around((3.5, 2.9), 1.3, 5))
        room.put("sw_pew", (2.2, 5.1), (4.6, 4.8))
        room.lay("blood", (3.5, 1.4), (3.8, 3))
    room.lair((3.5, 2))


@Design(
    """
    fffffff
    fffffff
    ffeeeff
    ffeeeff
    ffeeeff
    fffffff
    fffffff""",
    "ne3 sw3 nw3 se3",
    "arcade haunted",
    small="urn mushrooms",
    shift=1,
)
def cloister(room: Vault) -> None:
    room.put("pillar", (2, 2), (5, 2), (2, 5))
    room.either("broken_pillar_1 broken_pillar_2", (5, 5), (3.5, 5), (5, 3.5))
    room.put("candelabrum", (6.3, 6.3), (0.7, 6.3), (6.3, 0.7))
    with room.arrangement("graveyard"):
        room.put("grave", *grid((2.8, 3.5, 4.2), (2.8, 4)), chance=85)
        room.put("candles", (3.1, 3.3), (4, 4.4))
        room.glow((3.5, 3.5), "90a0c8", 480, 0.6)
    with room.arrangement("overgrown"):
        room.put("se_statue", (3.4, 3.4))
        room.put("mushrooms", *around((3.5, 3.5), 0.95, 5), chance=80)
    room.lay("moss", *around((3.5, 3.5), 1.2, 4))
    room.lair((5.9, 4.5))
    room.lair((2.5, 1.1), chance=50)


@Design(
    """
    ffffff
    ffffff
    ffffff
    fff...
    fff...
    fff...""",
    "ne4 se1 sw1 nw4",
    "books",
    small="candles urn",
)
def library(room: Vault) -> None:
    room.put("sw_desk", (1.6, 1.1), (3.2, 1.1))
    room.put("se_desk", (1.1, 2.8))
    room.put("se_desk", (2.3, 4.7), chance=60)
    room.put("candelabrum", (5.4, 2.5), (2.5, 5.5))
    room.put("sw_pew", (4.2, 2.55), chance=50)
    room.key((0.5, 0.5))
    room.put("chest", (0.5, 5.5), chance=35)
    room.strew(pages=7)
    room.lair((2.3, 2.2))


@Design(
    """
    .ffff.
    ffffff
    ffffff
    ffffff
    .ffff.""",
    "ne2 sw3 nw2 se2",
    "arcade plain",
    small="urn urn barrel",
    shift=1,
)
def embalmers(room: Vault) -> None:
    room.lay("drain", (3, 2.5))
    with room.arrangement("in a row"):
        room.put("se_bier", (2, 1.7), (4, 1.7), (2, 3.4), (4.2, 3.3))
    with room.arrangement("abandoned"):
        room.put("sw_bier", (2.2, 1.7), (3.9, 3.2))
        room.put("sw_robbed_tomb", (1.9, 3.6))
        room.put("brazier", (4.3, 1.6))
    room.put("sw_coffins", (4.3, 0.7))
    room.put("stores", (0.5, 1.45), chance=70)
    room.strew(blood=4, puddle=1)
    room.lair((3, 2.5))


@Design(
    """
    fffff
    fmmmf
    fmmmf
    fmmmf
    fffff""",
    "ne1 sw3 nw3 se1",
    "haunted dark",
    small="mushrooms mushrooms urn",
)
def font(room: Vault) -> None:
    room.put("cistern", (2.5, 2.5))
    room.put("pillar", (0.8, 0.8))
    room.either("pillar broken_pillar_2", (4.2, 0.6), (0.6, 4.3))
    room.put("broken_pillar", (4.4, 4.4))
    room.strew(puddle=4, moss=4)
    room.lair((3.9, 3.4))


@Design(
    """
    ffff...
    ffff...
    fffffff
    fffffff
    ...ffff
    ...ffff""",
    "ne1 nw2 se3 sw5",
    "royal haunted bones",
)
def twin_tombs(room: Vault) -> None:
    for u, v in ((2.6, 1.3), (5.2, 4.4)):
        room.either("sw_tomb sw_effigy sw_effigy", (u, v))
        room.put("candles", (u - 0.45, v + 0.4), (u + 0.45, v - 0.4), chance=80)
    room.put("se_statue", (0.5, 0.6), (3.5, 5.4))
    room.fires((3.5, 0.5), (1, 3.5), (6.4, 5.4))
    room.lay("se_grave_slab", (3.5, 3), (4.5, 3), (2.5, 3))
    room.lair((3.6, 3))


@Design(
    """
    fffffffff
    fffffffff
    fffffffff""",
    "nw1 se1 ne4 sw4",
    "royal court",
)
def kings_walk(room: Vault) -> None:
    runner(room, (0.65, 1.5), (8.4, 1.5))
    room.either("sw_statue sw_statue broken_pillar_2", *grid((1.5, 3, 6, 7.5), (0.45,)))
    room.put("broken_pillar", *grid((1.5, 7.5), (2.5,)))
    room.fires((3, 2.5), (6, 2.5), (0.5, 0.5), (8.4, 0.5), kinds="brazier ghost_brazier")
    room.lair((4.5, 1.5))


@Design(
    """
    fffffff
    fffffff
    fffffff
    fffooff
    fffooff
    fffffff
    fffffff""",
    "ne3 sw3 nw4 se4",
    "arcade gaol haunted",
)
def well_of_souls(room: Vault) -> None:
    room.glow((4, 4), "58f0c0", 420, 0.8)
    room.put("sw_statue", (4, 2.5))
    room.put("se_statue", (2.5, 4))
    room.put("candles", (2.7, 2.7), (5.3, 5.3), (5.3, 3), (3, 5.3), chance=80)
    room.put("brazier", (6.4, 6.4), (6.4, 0.7), (0.7, 6.4))
    room.either("gibbet sw_coffins sw_robbed_tomb", (0.9, 0.9), (1.9, 0.8))
    room.strew(bones=3)
    room.lair((1.6, 2.2))
    room.lair((5.8, 5.9), chance=40)


ROOMS = (
    colonnade,
    rotunda,
    crossing,
    barracks_of_the_dead,
    chantry,
    cloister,
    library,
    embalmers,
    font,
    twin_tombs,
    kings_walk,
    well_of_souls,
)
