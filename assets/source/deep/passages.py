"""The crypt look's passages: straights and bends, each on both kinds of corner."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from deep.vault import Vault
from maps.level import Place

BENDS = {
    "north": ("fff f.. f..", "se0 sw0"),
    "east": ("fff ..f ..f", "nw0 sw2"),
    "south": ("..f ..f fff", "ne2 nw2"),
    "west": ("f.. f.. fff", "ne0 se2"),
}


@dataclass(frozen=True)
class Shape:
    """`nooks` are places off the way, and `lair` is where a pack may wait."""

    name: str
    drawing: str
    ways: str
    nooks: tuple[Place, ...] = ()
    lair: Place | None = None


def _shapes() -> Iterator[Shape]:
    for length in (2, 3):
        yield Shape(f"falling_{length}", "f" * length, "nw0 se0")
        yield Shape(f"rising_{length}", "f " * length, "ne0 sw0")
    yield Shape("falling_recess", "..f.. fffff ..f..", "nw1 se1", ((2.5, 0.55), (2.5, 2.45)))
    yield Shape("rising_recess", ".f. .f. fff .f. .f.", "ne1 sw1", ((0.55, 2.5), (2.45, 2.5)))
    tombs = ((2.5, 0.6), (3.5, 0.6), (3, 2.45))
    yield Shape("falling_gallery", "..ff.. ffffff ..ff..", "nw1 se1", tombs, (3, 1.5))
    mirrored = tuple((v, u) for u, v in tombs)
    yield Shape("rising_gallery", ".f. .f. fff fff .f. .f.", "ne1 sw1", mirrored, (1.5, 3))
    for corner, (drawing, ways) in BENDS.items():
        yield Shape(f"{corner}_bend", drawing, ways)
    yield Shape("north_lobby", "ff.. ffff .f.. .f..", "se1 sw1", ((0.6, 0.6),), (1.4, 1.4))
    yield Shape("east_lobby", "..ff ffff ..f. ..f.", "nw1 sw2", ((3.4, 0.6),), (2.6, 1.4))
    yield Shape("south_lobby", "..f. ..f. ffff ..ff", "ne2 nw2", ((3.4, 3.4),), (2.6, 2.6))
    yield Shape("west_lobby", ".f.. .f.. ffff ff..", "ne1 se2", ((0.6, 3.4),), (1.4, 2.6))


def _furnish(passage: Vault, shape: Shape) -> None:
    facing = "se" if shape.name.startswith(("rising", "west")) else "sw"
    tall = f"{facing}_statue {facing}_effigy {facing}_robbed_tomb {facing}_coffins gibbet"
    for nook in shape.nooks:
        is_far = min(nook) < 1
        passage.either(tall if is_far else "brazier candelabrum ghost_brazier bone_heap", nook)
    if shape.lair:
        passage.lair(shape.lair, chance=30)
    sides = [it for it in passage.sides(passage.bays) if it.far and it not in passage.ways]
    for side in sides:
        place = side.inside(0.22, passage.dice.spread(0.25))
        if all(math.dist(place, nook) > 0.7 for nook in shape.nooks):
            passage.either("candles candles mushrooms", place, chance=14)
    passage.strew(bones=1, rubble=1, cracks=1)
    passage.lay("skeleton", sides[0].inside(0.4), chance=12)
    passage.lay("web", sides[-1].inside(0.45), chance=15)


def write() -> None:
    for shape in _shapes():
        folder = "recesses" if shape.nooks else "passages"
        for shift, letter in enumerate("ab"):
            name = f"deep/{folder}/{shape.name}_{letter}"
            passage = Vault(name, shape.drawing, shape.ways, shift, role="passage")
            _furnish(passage, shape)
            passage.enclose(("plain", "arcade", "gaol", "bones", "dark"))
            passage.finish()
