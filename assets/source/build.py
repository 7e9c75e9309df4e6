"""Rebuilds the demo's art, sound and maps: `python3 assets/source/build.py [TARGET...]`."""

import argparse
import importlib
import time

# Each target is a module with a `build()` function. They run in this order, and are imported
# only when asked for, so that a target that needs no Blender runs without it.
TARGETS = {
    "interface": "interface.build",
    "items": "interface.items.build",
    "title": "interface.title",
    "effects": "effects.build",
    "ground": "ground.tileset",
    "props": "props.tilesets",
    "village": "maps.village",
    "wilds": "maps.wilds",
    "siege": "maps.siege",
    "wards": "props.wards",
    "crypt_floor": "dungeon.floors",
    "crypt_props": "dungeon.props",
    "vault_props": "dungeon.vault",
    "crypt": "dungeon.rooms",
    "arenas": "dungeon.arenas",
    "cavern_ground": "cavern.ground",
    "cavern_props": "cavern.props",
    "deep": "deep.build",
    "hamlet": "maps.hamlet",
    "lair": "cavern.lair",
    "country": "country.build",
    "sound": "sound.build",
    "characters": "characters.sheets",
    "portraits": "characters.portraits",
    "starter": "maps.starter",
    "cellar": "deep.cellar",
    "pixel": "pixel.build",
}


def main() -> None:
    """Builds the targets named on the command line, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    wanted = parser.parse_args().targets or list(TARGETS)
    for name in wanted:
        if name not in TARGETS:
            parser.error(f"no target {name!r}; choose from {', '.join(TARGETS)}")
    for name, module in TARGETS.items():
        if name in wanted:
            started = time.process_time()
            importlib.import_module(module).build()
            print(f"{name}: {time.process_time() - started:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
