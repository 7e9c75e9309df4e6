"""The outdoor ground: six terrains, each of which borders on grass."""

from collections.abc import Iterator
from itertools import product

from ground import blend, surfaces
from ground.blend import Edge
from ground.export import GroundTile, export_ground
from ground.patch import Texture, render_texture

# With the colour of each in Tiled's terrain brush.
TERRAINS = {
    "grass": "4c8a2e",
    "meadow": "b0b848",
    "forest": "28482a",
    "dirt": "8a6238",
    "cobble": "909090",
    "water": "3878b8",
}
VARIANTS = {
    surfaces.grass: 6,
    surfaces.meadow: 4,
    surfaces.forest: 3,
    surfaces.dirt: 4,
    surfaces.cobble: 4,
    surfaces.shingle: 2,
}
HAZE = {"grass": (0.07, 0.078, 0.05), "meadow": (0.06, 0.07, 0.05), "forest": (0.02, 0.04, 0.03)}

Textures = dict[str, list[Texture]]


def build() -> None:
    """Writes the tileset `ground`."""
    textures = {
        model.__name__: [render_texture(model.__name__, index, model) for index in range(count)]
        for model, count in VARIANTS.items()
    }
    for name, haze in HAZE.items():
        textures[name] = [texture.hazed(haze) for texture in textures[name]]
    tiles = [tile for terrain in TERRAINS for tile in _tiles(terrain, textures)]
    export_ground("ground", TERRAINS, tiles, colours=96)


def _tiles(terrain: str, textures: Textures) -> Iterator[GroundTile]:
    for index, texture in enumerate(textures.get(terrain, [])):
        yield GroundTile(f"{terrain}_{index + 1}", [terrain] * 4, texture.colour)
    if terrain == "grass":
        return
    for number, corners in enumerate(product((False, True), repeat=4)):
        if not any(corners) or (all(corners) and terrain in textures):
            continue
        # Straight edges and open water come in runs, where a single tile would repeat.
        in_runs = all(corners) or (sum(corners) == 2 and corners[0] != corners[3])
        for variant in range(2 if in_runs else 1):
            yield _transition(terrain, Edge(corners, number * 3 + variant), textures)


def _transition(terrain: str, edge: Edge, textures: Textures) -> GroundTile:
    def texture(name: str) -> Texture:
        return textures[name][edge.variant % len(textures[name])]

    grass, solid = texture("grass"), None
    if terrain == "water":
        colour, solid = blend.shore(grass, texture("shingle"), edge)
    elif terrain == "cobble":
        colour = blend.pave(grass, texture("dirt"), texture("cobble"), edge)
    elif terrain == "dirt":
        colour = blend.wear(grass, texture("dirt"), edge)
    else:
        colour = blend.mingle(grass, texture(terrain), edge)
    pattern = "".join(str(int(corner)) for corner in edge.corners)
    corners = [terrain if corner else "grass" for corner in edge.corners]
    return GroundTile(f"{terrain}_{pattern}_{edge.variant % 3 + 1}", corners, colour, solid)
