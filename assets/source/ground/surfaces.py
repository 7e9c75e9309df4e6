"""The models of the ground: every blade, pebble and cobble is real geometry."""

import numpy as np
from scipy.spatial import cKDTree

from ground.patch import BORDER, SIDE, Patch, wrapped
from props.foliage import UP, fallen_leaves, headings, leaves, tufts
from studio import solids
from studio.colour import Colour, mix, rgb
from studio.dice import Dice
from studio.materials import PLAIN
from studio.mesh import Mesh
from studio.view import Floats

GRASS_DARK, GRASS_LIGHT, STRAW = rgb("38502a"), rgb("5a6e34"), rgb("857c48")
EARTH_DARK, EARTH_LIGHT = rgb("463b2a"), rgb("675a42")
PEBBLE = rgb("7a7062")
COBBLES_TO_A_SIDE = 15
ALL = slice(None)


def pebbles(mesh: Mesh, places: Floats, radii: Floats, traits: Floats, colour: Colour) -> None:
    """Small stones, each shaped by four traits from 0 to 1."""
    ball, faces = solids.sphere(1)
    dents = 0.75 + 0.45 * ((traits[:, :1] * 53 + np.arange(len(ball)) * traits[:, 1:2] * 7) % 1)
    along = headings(traits[:, 2] * 6.28)
    axes = np.stack([along * 1.3, np.cross(UP, along), np.tile(UP * 0.7, (len(along), 1))], axis=1)
    points = places[:, None] + (ball @ axes) * (dents * radii[:, None])[..., None]
    tones = mix(colour * (0.9, 1, 1.12), colour * (1.15, 1, 0.8), traits[:, 0])
    colours = np.repeat(tones * (0.55 + 0.75 * traits[:, 3:4]), len(ball), axis=0)
    offsets = np.arange(len(places))[:, None, None] * len(ball)
    mesh.add(points, (faces + offsets).reshape(-1, 3), colours, PLAIN)


def grass(patch: Patch) -> None:
    """Green turf in soft clumps, with clover."""
    _turf(patch, GRASS_DARK, GRASS_LIGHT, dryness=0)
    places, traits = patch.scatter("clover", 2600, edges=False)
    thick = patch.field("clover", 3, 7, places) > 1.25
    places, traits = places[thick], traits[thick]
    normals = UP + headings(traits[:, 0] * 6.28) * 0.4
    colours = mix(rgb("3c5a30"), rgb("587c42"), traits[:, 1])
    leaves(patch, places + UP * 0.1, normals, headings(traits[:, 2] * 6.28), 0.035, colours)


def meadow(patch: Patch) -> None:
    """Paler, drier grass, with a few small flowers."""
    _turf(patch, rgb("4c5c2c"), rgb("737a3c"), dryness=0.3)
    places, traits = patch.scatter("flowers", 260, edges=False)
    chosen = patch.field("flowers", 2, 6, places) > 0.9
    places, traits = places[chosen], traits[chosen]
    petals = rgb("d8d0a8") if patch.variant % 2 else rgb("d0b040")
    pebbles(patch, places + UP * 0.15, 0.012 + 0.008 * traits[:, 4], traits, petals)


def forest(patch: Patch) -> None:
    """Dark soil under moss, twigs and fallen leaves."""
    rows = patch.lattice()
    moss = 0.45 + 0.35 * patch.field("moss", 3, 24, rows)
    rows[..., 2] = 0.012 * patch.field("lumps", 4, 24, rows)
    patch.surface(rows, mix(rgb("382c1e"), rgb("303e20"), moss))
    places, traits = patch.scatter("leaves", 2400)
    thick = traits[:, 5] > 0.45 + 0.3 * patch.field("moss", 3, 24, places)
    colours = mix(rgb("3a2c1c"), rgb("6a4e28"), traits[thick, 4] ** 2)
    fallen_leaves(patch, places[thick], traits[thick], colours)
    places, traits = patch.scatter("grass", 2200)
    thick = traits[:, 5] < 0.2 + 0.35 * patch.field("moss", 3, 24, places)
    places, traits = places[thick], traits[thick]
    colours = mix(rgb("2a3e22"), rgb("44582c"), traits[:, 0])
    tufts(patch, places, 0.05 + 0.09 * traits[:, 1], colours, traits[:, 2])
    for place, trait in zip(*patch.scatter("twigs", 22, edges=False), strict=True):
        half = headings(trait[0] * 6.28) * (0.08 + 0.14 * trait[1])
        lifted = place + UP * 0.04
        patch.tube(
            [lifted - half, lifted + UP * 0.02, lifted + half], 0.012, rgb("54442e"), sides=4
        )


def dirt(patch: Patch) -> None:
    """Trodden earth with clods, grit and stones."""

    def relief(points: Floats) -> Floats:
        clods = np.abs(patch.field("clods", 8, 30, points))
        hollows = patch.field("hollows", 3, 9, points)
        return 0.03 + 0.018 * hollows - 0.02 * clods + 0.007 * patch.field("grit", 30, 64, points)

    rows = patch.lattice()
    tone = 0.5 + 0.17 * patch.field("hollows", 3, 9, rows) + 0.2 * patch.field("tone", 8, 64, rows)
    rows[..., 2] = relief(rows)
    patch.surface(rows, mix(EARTH_DARK, EARTH_LIGHT, tone))
    for label, count, largest in (("grit", 1100, 0.016), ("stones", 110, 0.06)):
        places, traits = patch.scatter(label, count, edges=label == "grit")
        places[:, 2] = relief(places)
        pebbles(patch, places, 0.012 + largest * traits[:, 4] ** 3, traits, PEBBLE)
    places, traits = patch.scatter("weeds", 12, edges=False)
    places[:, 2] = relief(places)
    tufts(
        patch,
        places,
        0.04 + 0.06 * traits[:, 0],
        mix(GRASS_DARK, STRAW, traits[:, 1]),
        traits[:, 2],
    )


def shingle(patch: Patch) -> None:
    """The stony bed and shore of a river."""
    rows = patch.lattice(1 / 16)
    patch.surface(
        rows, mix(rgb("3e3528"), rgb("5e523c"), 0.5 + 0.3 * patch.field("mud", 4, 30, rows))
    )
    places, traits = patch.scatter("stones", 1300)
    pebbles(patch, places, 0.025 + 0.075 * traits[:, 4] ** 3, traits, rgb("77736a"))


def cobble(patch: Patch) -> None:
    """Worn setts, with moss and weeds in the joints."""
    rows = patch.lattice(1 / 16)
    moss = 0.35 + 0.45 * patch.field("moss", 2, 12, rows)
    patch.surface(rows, mix(rgb("403426"), rgb("424e26"), moss))
    step = SIDE / COBBLES_TO_A_SIDE
    down, across = np.mgrid[:COBBLES_TO_A_SIDE, :COBBLES_TO_A_SIDE].reshape(2, -1)
    regular = np.column_stack([across + 0.25 + 0.5 * (down % 2), down + 0.5]) * step
    shared, own = (
        Dice(f"cobble {seed}").many.uniform(size=(len(regular), 8))
        for seed in ("edge", patch.variant)
    )
    # A stone's outline depends on its neighbours, so two rows of them must be shared.
    on_edge = (np.abs(regular - SIDE / 2) > SIDE / 2 - BORDER - step).any(axis=1)
    traits = np.where(on_edge[:, None], shared, own)
    centres, source = wrapped(regular + (traits[:, :2] - 0.5) * step * 0.75)
    paving(patch, centres, traits[source, 2:])
    places, traits = patch.scatter("weeds", 500)
    lush = patch.field("moss", 2, 12, places) > 1.1
    places, traits = places[lush], traits[lush]
    tufts(
        patch,
        places,
        0.04 + 0.03 * traits[:, 0],
        mix(GRASS_DARK, GRASS_LIGHT, traits[:, 1]),
        traits[:, 2],
    )


def paving(mesh: Mesh, centres: Floats, traits: Floats, laid: np.ndarray | slice = ALL) -> None:
    """A domed stone in the Voronoi cell of each `laid` centre, shaped by five traits."""
    spokes = solids.circle(14)
    neighbours = cKDTree(centres).query(centres, 10)[1][:, 1:]
    profile = (
        (1, -0.1, 0.5),
        (0.93, 0.6, 0.85),
        (0.78, 0.95, 1),
        (0.4, 1.05, 1.05),
        (0, 1.05, 1.05),
    )
    for centre, near, trait in zip(centres[laid], neighbours[laid], traits[laid], strict=True):
        towards = centres[near] - centre
        facing = np.maximum(spokes @ towards.T, 1e-6)
        reach = np.minimum(((towards**2).sum(axis=1) / 2 / facing).min(axis=1), 0.22) - 0.009
        rim = spokes * reach[:, None]
        rim[:, 2] = rim[:, :2] @ (trait[:2] - 0.5) * 0.22
        height = 0.026 + 0.02 * trait[2]
        colour = mix(rgb("575a58"), rgb("6a6250"), trait[3]) * (0.68 + 0.6 * trait[4])
        rings = [centre + rim * width + UP * height * rise for width, rise, _ in profile]
        mesh.surface(rings, [[colour * shade] for _, _, shade in profile], closed=True)


def _turf(patch: Patch, dark: Colour, light: Colour, dryness: float) -> None:
    rows = patch.lattice(1 / 16)
    patch.surface(
        rows, mix(dark * 0.8, rgb("453f24"), 0.4 + 0.3 * patch.field("soil", 5, 30, rows))
    )
    places, traits = patch.scatter("tufts", 4600)
    clumps = patch.field("clumps", 6, 18, places)
    green = mix(dark, light, 0.45 + 0.16 * patch.field("tone", 2, 10, places) + 0.1 * clumps)
    colours = mix(green, STRAW, traits[:, 0] * 1.7 - 1.35 + dryness) * (0.85 + 0.3 * traits[:, 3:4])
    heights = np.maximum(0.035, 0.085 + 0.024 * clumps) * (0.7 + 0.6 * traits[:, 1])
    tufts(patch, places, heights, colours, traits[:, 2])
    places, traits = patch.scatter("tall", 26, edges=False)
    colours = mix(light, STRAW, traits[:, 0] - 0.4 + dryness)
    tufts(patch, places, 0.16 + 0.1 * traits[:, 1], colours, traits[:, 2], blades=14)
