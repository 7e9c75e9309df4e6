"""The Brood Mother's lair: the miners' last camp, a webbed gallery, and the nest on the lode."""

import numpy as np
from scipy.ndimage import binary_dilation

from cavern import ground
from deep.piece import around
from maps.cells import Cells
from maps.checks import verify
from maps.landscape import Landscape
from maps.level import Level
from studio.tiled import Tint

TILESETS = (ground.NAME, "cavern_props", "crypt_props", "vault_props", "wilds")
CAMP = (16, 60)
LARDER = (40, 56)
NEST = (62, 30)
NOOK = (82, 20)
# Centre, and radius east to west and north to south.
CHAMBERS = [(CAMP, 8.5, 8.5), (LARDER, 10, 9), (NEST, 14.5, 14.5), (NOOK, 6.5, 6.5)]
TUNNELS = [[CAMP, (28, 61), LARDER], [LARDER, (51, 51), (57, 42), NEST], [NEST, (73, 24), NOOK]]


def build() -> None:
    """Writes the map."""
    level = Level(
        "lair",
        (24, 19),
        TILESETS,
        title="The Mother Lode",
        ambient=Tint("646c8c"),
        ambience="cavern",
        level=13,
    )
    land = Landscape(level)
    _ground(land)
    rock = level.blocked.copy()
    for place in (_camp, _larder, _nest, _nook):
        place(land)
    land.protect_features()
    _stone(land, rock)
    land.seal_pockets("start")
    verify(level, "start")
    level.write()


def _ground(land: Landscape) -> None:
    hollows = [land.disc(*it) for it in CHAMBERS] + [land.band(it, 3.6) for it in TUNNELS]
    land.terrain[:] = "rock"
    land.paint("earth", np.any(hollows, axis=0))
    land.paint("gravel", land.disc(CAMP, 3) | land.disc(NEST, 5.5))
    beside_rock = binary_dilation(land.terrain == "rock", np.ones((3, 3), dtype=bool))
    land.terrain[beside_rock & (land.terrain != "rock")] = "earth"
    land.level.lay_ground(land.terrain)
    for tunnel in TUNNELS:
        land.clear |= land.band(tunnel, 1.6)
    land.clear |= land.disc(NEST, 9.5)


def _camp(land: Landscape) -> None:
    level, (x, y) = land.level, CAMP
    level.put("way_up", (x - 2, y - 4))
    way_up = {"dungeon": "rot", "start": "below", "label": "The Rot"}
    level.mark_area("exit", (x - 4.4, y - 5), (4, 4), "to_rot", **way_up)
    level.mark("start", (x - 2, y + 1), "start")
    level.place("waypoint", (x + 3, y - 3), kind="prop", label="Waystone", waypoint=True)
    level.put("lamp_post", (x + 6, y - 1.6), (x - 5, y + 2))
    words = "Chalked on the tub: STRUCK BELL METAL. And under that: IT STRUCK BACK."
    level.landmark("tipped_cart", (x + 1.6, y + 4.6), "Ore tub", words)
    level.lay("skeleton", (x + 4, y + 2.6))


def _larder(land: Landscape) -> None:
    level, (x, y) = land.level, LARDER
    level.put("hung_web", (x - 4, y - 6), (x + 1, y - 7))
    level.put("sw_cocoon", (x - 6.4, y - 3), (x + 3.6, y + 5.4))
    level.put("se_cocoon", (x - 1.4, y - 4.6), (x + 6.4, y + 2.6))
    level.put("green_caps", (x - 5, y - 4.6), (x + 3, y - 5.6), (x, y + 6), (27, 58.4), (53, 53))
    level.lay("ground_web", *around(LARDER, 4, 7), (28, 61), (50, 52), (54, 47))
    level.pack("spider", 12, (x, y + 1), elite=True)
    level.pack("weaver", 3, (x + 3.6, y - 1.6))


def _nest(land: Landscape) -> None:
    """The lode blazes behind her. Her eggs and puffballs light the rest, until they are burst."""
    level, (x, y) = land.level, NEST
    level.put("great_amber_crystal", (x, y - 11.4), (x - 4.4, y - 10.6), (x + 4.4, y - 10.8))
    level.put("amber_crystals", (x - 2.2, y - 10), (x + 2.4, y - 9.8), (x - 7, y - 8.6))
    level.put("hung_web", (x - 9.6, y - 6.4), (x + 7.6, y - 9.4), (x - 11.6, y - 1.6))
    level.put("dripstone", (x - 11, y + 3.6), (x + 11.6, y + 0.6))
    level.put("wyrm", (x + 7.6, y + 8.6))
    level.put("sw_cocoon", (x - 8.6, y + 7), (x + 10.6, y + 4))
    level.put("purple_caps", (x - 10, y + 1), (x + 10.4, y - 1.4), (x + 2.6, y + 11))
    level.lay("amber_shards", *around((x, y - 8), 2.4, 5))
    level.lay("ground_web", *around(NEST, 9, 13), *around(NEST, 3.6, 4))
    level.put("green_fungus", (x - 3.6, y + 11.6), (x + 11.4, y + 6.4), (x - 12, y - 4.4))
    level.lay("skeleton", (x - 3, y + 3), (x + 5, y - 2))
    level.lay("bones", *around(NEST, 6, 7))
    level.glow((x, y - 6), "ffb050", 700, 0.3)
    level.mark_area("zone", (x - 11, y - 11), (22, 23), "nest")
    level.mark("monster", (x, y - 4.6), "brood_mother", kind="brood_mother")
    for place in around((x, y - 2), 5.6, 6, 0):
        level.pack("egg_sac", 1, place)
    for place in around((x, y - 1), 7.6, 3, 90):
        level.pack("puffball", 1, place)


def _nook(land: Landscape) -> None:
    level, (x, y) = land.level, NOOK
    level.put("way_up", (x + 0.6, y - 2.6))
    way_out = {"map": "hamlet.tmj", "start": "from_mine", "label": "Clinker"}
    level.mark_area("exit", (x - 1.8, y - 3.6), (4, 4), "to_clinker", **way_out)
    level.place("chest", (x + 2.6, y + 2.6), loot="rich")
    level.put("lamp_post", (x - 3.6, y - 0.6))
    land.clear |= land.disc(NOOK, 3)


def _stone(land: Landscape, rock: Cells) -> None:
    depth, gap = land.distance(~rock), land.distance(rock)
    # The rock's own cells would leave no room for what stands on it.
    blocked, land.level.blocked = land.level.blocked, np.zeros_like(rock)
    land.scatter({"cliff": 6, "ledge": 1}, (depth > 0.4) & (depth < 1.6), 1.5, gap > 1.2)
    land.scatter({"rim": 1}, (depth > 0) & (depth < 1.1), 1.5)
    land.level.blocked |= blocked
    fringe = (gap > 0.4) & (gap < 1.8)
    land.scatter({"stalagmites": 2, "stubs": 4, "eggs_1": 1.5, "stone": 1}, fringe, 3.2, land.clear)
    land.strew("chips", gap > 1, 4)
    land.strew("lichen", fringe, 6)
