"""The crypt look's passages: straights and bends, each on both kinds of corner."""

from collections.abc import Iterator

from deep.vault import Vault

BENDS = {
    "north": ("fff f.. f..", "se0 sw0"),
    "east": ("fff ..f ..f", "nw0 sw2"),
    "south": ("..f ..f fff", "ne2 nw2"),
    "west": ("f.. f.. fff", "ne0 se2"),
}


def _shapes() -> Iterator[tuple[str, str, str]]:
    for length in (2, 3, 4):
        yield f"falling_{length}", "f" * length, "nw0 se0"
        yield f"rising_{length}", "f " * length, "ne0 sw0"
    for corner, (drawing, ways) in BENDS.items():
        yield f"{corner}_bend", drawing, ways


def write() -> None:
    for name, drawing, ways in _shapes():
        for shift, letter in enumerate("ab"):
            passage = Vault(f"deep/passages/{name}_{letter}", drawing, ways, shift, role="passage")
            sides = [it for it in passage.sides(passage.bays) if it.far and it not in passage.ways]
            for side in sides:
                passage.either(
                    "candles mushrooms", side.inside(0.22, passage.dice.spread(0.25)), chance=16
                )
            passage.strew(bones=1, rubble=1, cracks=1)
            passage.lay("skeleton", sides[0].inside(0.4), chance=12)
            passage.enclose(("plain", "arcade", "bones", "gaol", "royal", "haunted"))
            passage.finish()
