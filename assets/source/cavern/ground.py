"""Writes the tileset `cavern_ground`: five terrains, each of which borders on earth."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.spatial import cKDTree

from ground import surfaces
from ground.blend import SHAPE, Edge, between, by_cell, over, relief, step
from ground.export import GroundTile, export_ground
from ground.patch import Patch, Texture, render_texture, variant_noise
from ground.surfaces import pebbles
from props.foliage import UP, tufts
from studio.colour import mix, rgb
from studio.view import Floats

NAME = "cavern_ground"
# With the colour of each in Tiled's terrain brush.
TERRAINS = {
    "earth": "8a7258",
    "rock": "202028",
    "gravel": "a0a0a0",
    "moss": "3c8a60",
    "water": "3878b8",
}
STONE = rgb("5e5850")
# Where, from earth (0) to rock or water (1), walking ends.
FOOT_OF_ROCK = 0.47
WATERLINE = 0.45

Textures = dict[str, list[Texture]]


def earth(patch: Patch) -> None:
    """Bedrock in cracked plates, with silt and grit in its hollows."""

    seeds, shapes = patch.scatter("plates", 60)
    plates = cKDTree(seeds)

    def bed(points: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """The heights of stone and silt, the way to the nearest crack, and the plate's tone."""
        warp = np.stack([patch.field(axis, 4, 30, points) for axis in "xy"], axis=-1) * 0.03
        distances, nearest = plates.query(np.insert(points[..., :2] + warp, 2, 0, axis=-1), 2)
        inside, own = distances[..., 1] - distances[..., 0], shapes[nearest[..., 0]]
        tilt = ((points - seeds[nearest[..., 0]])[..., :2] * (own[..., :2] - 0.5)).sum(axis=-1)
        stone = (0.03 + 0.045 * own[..., 2] + 0.12 * tilt) * np.sqrt(np.clip(inside * 12, 0, 1))
        stone += 0.004 * np.tanh(patch.field("flakes", 5, 30, points) * 4)
        silt = 0.036 + 0.017 * patch.field("silt", 1, 7, points)
        return stone + 0.002 * patch.field("pits", 14, 60, points), silt, inside, own[..., 3]

    rows = patch.lattice(1 / 64)
    stone, silt, inside, tone = bed(rows)
    grit = patch.field("grit", 18, 62, rows)
    rows[..., 2] = np.maximum(stone, silt + 0.0025 * grit)
    bare = mix(rgb("48433e"), rgb("5a534a"), tone * 0.7 + 0.2 * patch.field("stains", 3, 50, rows))
    bare *= np.clip(0.5 + inside * 6, 0, 1)[..., None]
    soil = mix(rgb("3e372f"), rgb("4e463b"), 0.5 + 0.22 * grit)
    soil *= np.clip(0.35 + silt * 16, 0.3, 1)[..., None]
    patch.surface(rows, mix(soil, bare, (stone - silt) * 90 + 0.4))
    for label, count, largest in (("grit", 420, 0.014), ("stones", 36, 0.06)):
        places, traits = patch.scatter(label, count, edges=label == "grit")
        places[:, 2] = np.maximum(*bed(places)[:2])
        pebbles(patch, places, 0.012 + largest * traits[:, 4] ** 3, traits, STONE)


def gravel(patch: Patch) -> None:
    """Small stones, trodden flat."""
    rows = patch.lattice(1 / 16)
    tone = 0.5 + 0.3 * patch.field("dust", 4, 30, rows)
    patch.surface(rows, mix(rgb("443c32"), rgb("554c40"), tone))
    places, traits = patch.scatter("stones", 3000)
    pebbles(patch, places, 0.016 + 0.045 * traits[:, 4] ** 4, traits, STONE * 1.1)


def scree(patch: Patch) -> None:
    """What has fallen from the walls."""
    patch.surface(patch.lattice(1 / 4), STONE * 0.15)
    for label, count, size in (("chips", 900, 0.05), ("blocks", 230, 0.15)):
        places, traits = patch.scatter(label, count)
        pebbles(patch, places, size * (0.5 + traits[:, 4] ** 2), traits, STONE * 0.9)


def moss(patch: Patch) -> None:
    """Cushions of pale moss, and the spores that settle on them."""

    def cushions(points: Floats) -> Floats:
        return 0.02 + 0.028 * np.abs(patch.field("cushions", 6, 16, points))

    rows = patch.lattice()
    rows[..., 2] = cushions(rows)
    patch.surface(rows, mix(rgb("1e2a22"), rgb("3a4838"), rows[..., 2] * 14))
    places, traits = patch.scatter("fronds", 2600)
    places[:, 2] = cushions(places)
    colours = mix(rgb("2e3c32"), rgb("4c5e46"), places[:, 2] * 9 + traits[:, 0] * 0.4 - 0.2)
    tufts(patch, places, 0.025 + 0.03 * traits[:, 1], colours, traits[:, 2])
    places, traits = patch.scatter("spores", 70, edges=False)
    pebbles(patch, places + UP * 0.1, 0.01 + 0.012 * traits[:, 4], traits, rgb("80c0a8"))


VARIANTS = {earth: 6, gravel: 3, scree: 3, moss: 3, surfaces.shingle: 1}


def _spread(floor: Texture, other: Texture, level: Floats, until: float, reach: float) -> Floats:
    """The other surface, whose highest parts stray furthest over the floor."""
    proud = (relief(other) - relief(floor) * 0.5) * reach * between(level)
    return over(floor.colour, other.colour, step(level + proud, until, 12))


def _rock(floor: Texture, fallen: Texture, level: Floats) -> Floats:
    light = np.interp(level, (0.1, 0.45, 0.65, 0.9), (1, 0.8, 0.45, 0))
    return _spread(floor, fallen, level, 0.4, 0.09) * light[..., None]


def _water(floor: Texture, bed: Texture, level: Floats, variant: int) -> Floats:
    depth = level - WATERLINE - relief(floor) * 0.025 * between(level)
    wet = floor.colour * (1 - 0.42 * step(depth, -0.07, 9))[..., None]
    swell = variant_noise("still", variant, 3, 9, SHAPE)
    ripples = variant_noise("drips", variant, 8, 22, SHAPE)
    shallow = bed.colour * (0.3, 0.62, 0.66) + (0.02, 0.08, 0.1)
    deep = np.array([0.04, 0.15, 0.2]) + swell[..., None] * (0.002, 0.006, 0.008)
    body = over(shallow, deep, np.clip(depth * 3, 0, 0.93))
    glints = np.clip(np.roll(ripples, 1, axis=0) - ripples - 0.5, 0, 1) * 0.22
    lip = (1 - step(depth, 0.012, 50)) * 0.3
    return over(wet, over(body, np.array([0.4, 0.62, 0.68]), glints + lip), step(depth, 0, 70))


def _tile(terrain: str, edge: Edge, textures: Textures) -> GroundTile:
    def texture(name: str) -> Texture:
        return textures[name][edge.variant % len(textures[name])]

    floor, solid = texture("earth"), None
    level = edge.level(terrain, {"rock": 0.3, "water": 0.2}.get(terrain, 0.45))
    # Smoothed, so that no cell of floor is left alone among solid ones.
    cells = gaussian_filter(by_cell(level), 0.8, mode="nearest")
    if terrain == "rock":
        colour, solid = _rock(floor, texture("scree"), level), cells > FOOT_OF_ROCK
    elif terrain == "water":
        colour = _water(floor, texture("shingle"), level, edge.variant)
        solid = cells > WATERLINE
    else:
        colour = _spread(floor, texture(terrain), level, 0.5, 0.13)
    pattern = "".join(str(int(corner)) for corner in edge.corners)
    corners = [terrain if corner else "earth" for corner in edge.corners]
    name = f"{terrain}_{pattern}_{edge.variant % 5 + 1}"
    return GroundTile(name, corners, colour, solid, wall=terrain == "rock")


def _tiles(terrain: str, textures: Textures) -> Iterator[GroundTile]:
    for index, texture in enumerate(textures.get(terrain, [])):
        yield GroundTile(f"{terrain}_{index + 1}", [terrain] * 4, texture.colour)
    if terrain == "earth":
        return
    for number, corners in enumerate(product((False, True), repeat=4)):
        if not any(corners) or (all(corners) and terrain in textures):
            continue
        # Edges of rock, straight edges and open water come in runs, where one tile would repeat.
        straight = sum(corners) == 2 and corners[0] != corners[3]
        in_runs = terrain == "water" if all(corners) else straight or terrain == "rock"
        for variant in range(2 if in_runs else 1):
            yield _tile(terrain, Edge(corners, number * 5 + variant), textures)


def build() -> None:
    textures = {
        model.__name__: [render_texture(f"cave_{model.__name__}", n, model) for n in range(count)]
        for model, count in VARIANTS.items()
    }
    tiles = [tile for terrain in TERRAINS for tile in _tiles(terrain, textures)]
    export_ground(NAME, TERRAINS, tiles, colours=64)
