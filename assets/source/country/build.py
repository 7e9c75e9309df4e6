"""Writes `maps/country`: the kits of the wood and the moor, and their pieces."""

import shutil

from country import places
from country.clearing import Clearing
from deep.kits import Rule, write_kit
from studio.paths import MAPS
from studio.tiled import Tint


def _woods(trees: str, hedge: str, scrub: str) -> tuple[Rule, ...]:
    """A hedge shows where the walking ends. Behind it are trees, or scrub where they would hide."""
    return (
        Rule("hedge", hedge, on="wall", density=2500, edge=3, apart=3),
        Rule("trees", trees, on="wall", backdrop=True, density=160, apart=7),
        Rule("scrub", scrub, on="wall", density=260, edge=15, apart=4),
    )


KITS = {
    "wood": (
        "a8b4cc",
        (
            *_woods(
                "oak oak maple birch pine", "thicket thicket bush sapling", "thicket bush fern"
            ),
            Rule("lone trees", "birch oak_1 maple", backdrop=False, density=2, edge=7, apart=30),
            Rule("litter", "leaves", flat=True, density=9, edge=7, apart=7),
            Rule("bare", "bare", flat=True, density=0.8, apart=18),
            Rule("rocks", "rock bush stump log", density=3, apart=11),
            Rule("ferns", "fern fern weeds toadstools", density=70, edge=4, apart=3),
            Rule("flowers", "flowers_2 flowers_4 weeds", density=26, apart=2, clumps=True),
            Rule("weeds", "weeds", density=9, apart=6),
            Rule("glowcaps", "glowcaps", density=12, edge=4, apart=20),
            Rule("reeds", "reeds", on="water", density=40, apart=3, clumps=True),
        ),
    ),
    "moor": (
        "9c9cc4",
        (
            *_woods(
                "dead_tree pine_1 pine_2 crag crag",
                "bramble bramble bramble boulder rock",
                "bramble bramble bramble thicket_1 boulder_2 fern_3",
            ),
            Rule("stones", "menhir grave_2 dead_tree_2", density=1.4, edge=9, apart=26),
            Rule("peat", "bare puddle", flat=True, density=2.4, apart=10),
            Rule("bones", "bones", flat=True, density=0.5, apart=20),
            Rule("rocks", "rock rock boulder bramble", density=3.5, apart=10),
            Rule("bracken", "fern_3 fern_3 weeds scree", density=70, edge=5, apart=3),
            Rule("heather", "flowers_3", density=45, apart=2, clumps=True),
            Rule("scree", "scree weeds", density=9, apart=6),
            Rule("glowcaps", "glowcaps", density=12, edge=4, apart=22),
            Rule("reeds", "reeds", on="water", density=60, apart=3, clumps=True),
        ),
    ),
}


def build() -> None:
    shutil.rmtree(MAPS / "country", ignore_errors=True)
    for name, (ambient, rules) in KITS.items():
        ground = f"{'g' * 16} " * (len(rules) + 3)
        kit = Clearing(f"country/{name}", ground, ambient=Tint(ambient), ambience="wilds")
        write_kit(kit, rules)
    for write in places.PIECES:
        write()
