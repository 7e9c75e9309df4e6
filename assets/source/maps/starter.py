"""The first map of the game that `flagstone new` writes: a cottage in a glade, and a path east."""

from maps.checks import verify
from maps.landscape import Landscape
from maps.level import Level
from maps.roads import PATH
from maps.village import TILESETS
from studio.paths import ASSETS, MAPS
from studio.tiled import Tint


def build() -> None:
    """Writes the map. Nothing blocks but its props, so that a maker can move any of them."""
    level = Level(
        "glade",
        (10, 10),
        (*TILESETS, "vault_props"),
        title="The Glade",
        ambient=Tint("e6dcd2"),
        ambience="village",
        level=1,
    )
    land = Landscape(level)
    glade = land.ragged(land.disc((20, 21), 16, 13), 1.2)
    land.paint("meadow", land.patches(11) > 0.12)
    land.paint("forest", land.distance(glade) > 1.5)
    land.paint("dirt", land.disc((12, 20), 1))
    land.lay_ground()
    land.road(PATH, [(12.5, 19.5), (16, 22), (23, 22.5), (30, 20), (40, 21)])

    level.mark("start", (15, 22.5), "start")
    level.mark("npc", (12.5, 21), kind="herbalist")
    level.mark("monster", (32, 24), "wolves", kind="wolf", count=2)
    level.place("chest_1", (33, 17))
    level.place("barrel", (7.5, 20.5))
    level.place("signpost", (36, 19.2), kind="prop", label="Signpost", says="East: nothing yet.")
    level.place("sw_stairs_down", (22, 26.5))
    level.mark_area("exit", (20, 25.5), (3, 3), dungeon="cellar")
    level.mark("start", (17.5, 29.5), "from_cellar")
    land.put("cottage", (10.5, 16))
    land.put("well", (18, 17))
    land.put("campfire", (13, 25.5))
    land.put("boulder", (25, 15), (27, 30))
    land.protect_features()

    in_view = land.clear | (land.distance(~glade) > 2.5)
    land.scatter({"oak": 2, "birch": 1, "pine": 2}, ~glade, 3.4, in_view, stretch=1.3)
    land.scatter({"bush": 2, "fern": 1}, land.distance(~glade) < 1, 3.2)
    land.scatter({"flowers": 2, "weeds": 1}, glade & (land.patches(5, 3) > 0.3), 1.8)
    verify(level, "start")
    level.write()
    (MAPS / "glade.tmj").replace(ASSETS / "starter" / "maps" / "glade.tmj")
