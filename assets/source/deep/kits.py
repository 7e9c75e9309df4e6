"""The kits: each look's light and sound, and the rules by which props are strewn over it."""

from collections.abc import Sequence

from deep.grotto import Grotto
from deep.piece import Piece
from deep.vault import Vault
from studio.tiled import Tint, Value


class Rule:
    """Props, and the properties of the layer that scatters them."""

    def __init__(self, name: str, props: str, flat: bool = False, **values: Value) -> None:
        self.name, self.props, self.values = name, props.split(), values
        self.layer = "decals" if flat else "objects"


CRYPT = (
    Rule("soot", "soot", flat=True, density=1.8, apart=8),
    Rule("cracks", "cracks", flat=True, density=3, apart=6),
    Rule("rubble", "rubble rubble bones", flat=True, density=3.2, apart=5),
)
ROCK = (
    Rule("cliffs", "cliff", on="wall", backdrop=True, density=3000, edge=3, apart=3),
    Rule("ledges", "ledge", on="wall", backdrop=True, density=600, edge=3, apart=5),
    Rule("rims", "rim", on="wall", density=3000, edge=2, apart=3),
    Rule("teeth", "stalagmites_1 stalagmites_2", on="wall", density=160, edge=1, clumps=True),
    Rule("stains", "lime lichen soot", flat=True, density=4, apart=6),
    Rule("chips", "chips chips cracks", flat=True, density=8, apart=4),
    Rule("bones", "bones bones skeleton", flat=True, density=0.8, apart=12),
    Rule("stalagmites", "stalagmites stone dripstone", density=45, edge=6, apart=4, clumps=True),
    Rule("glimmers", "mushrooms", density=0.7, apart=26),
    Rule("stubs", "stubs", density=22, edge=3, apart=4),
)


def _lights(faces: str, standing: str) -> tuple[Rule, ...]:
    """Lit faces in the far walls, and lights on the floor, close enough to leave no black reach."""
    return (
        Rule("faces", faces, backdrop=True, density=150, edge=1, apart=23),
        Rule("lights", standing, density=90, edge=7, apart=23),
    )


# Each kind of cave keeps to a few colours of light, so that a level reads as one place.
CAVES = {
    "mine": (
        "787490",
        [
            *_lights("shoring shoring amber_vein", "lamp_post lamp_post amber_crystals"),
            Rule("spoil", "shingle", flat=True, density=5, apart=7),
            Rule("seeps", "seep", flat=True, density=0.5, apart=24),
            Rule(
                "gear", "ore_heap pit_props tipped_cart stores cart", density=30, edge=7, apart=18
            ),
            Rule("tackle", "tackle", density=2, edge=4, apart=40),
            Rule("shards", "amber_shards", flat=True, density=6, edge=4, clumps=True),
            Rule("barrels", "barrel", density=22, edge=5, apart=2, clumps=True),
        ],
    ),
    "crystal_cave": (
        "70769c",
        [
            *_lights(
                "blue_vein blue_vein violet_vein", "blue_crystals blue_crystals violet_crystals"
            ),
            Rule("shingle", "shingle", flat=True, density=3, apart=8),
            Rule("seeps", "seep", flat=True, density=1.4, apart=14),
            Rule("shards", "blue_shards violet_shards", flat=True, density=20, edge=5, clumps=True),
            Rule("giants", "great_blue_crystal great_violet_crystal", density=8, edge=8, apart=45),
        ],
    ),
    "fungus_cave": (
        "6c7c8c",
        [
            *_lights("blue_vein", "green_fungus green_fungus purple_fungus"),
            Rule("moss", "moss_bed", flat=True, density=22, apart=4, clumps=True),
            Rule("seeps", "seep", flat=True, density=0.8, apart=20),
            Rule("caps", "green_caps green_caps purple_caps", density=14, edge=3, apart=11),
            Rule("puffballs", "puffballs", density=12, edge=6, apart=3, clumps=True),
        ],
    ),
}


def write_kit(kit: Piece, rules: Sequence[Rule]) -> None:
    for row, rule in enumerate(rules):
        names = [name for prop in rule.props for name in kit.catalogue.family(prop)]
        with kit.variant(rule.name, **rule.values):
            for column, prop in enumerate(names):
                kit.place(prop, (2 + column * 3, 4 + row * 4), rule.layer)
    kit.write()


def write() -> None:
    write_kit(
        Vault("deep/crypt", "ffffffff " * 8, "", ambient=Tint("62627e"), ambience="crypt"), CRYPT
    )
    for name, (ambient, own) in CAVES.items():
        rules = (*own, *ROCK)
        ground = f"{'e' * 11} " * (len(rules) + 3)
        write_kit(Grotto(f"deep/{name}", ground, ambient=Tint(ambient), ambience="crypt"), rules)
