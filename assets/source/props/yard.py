"""What stands about in the streets and farmyards."""

import math

import numpy as np

from props import carpentry, containers, masonry
from props.carpentry import timber
from props.foliage import UP, clump, headings, tufts
from props.palette import DARK_IRON, HAY, PLANK, ROPE, TIMBER, WEATHERED
from props.prop import Model, Prop
from studio.colour import Colour, rgb
from studio.dice import noise
from studio.materials import CLOTH, GLOSS, IRON, STONE, WOOD
from studio.mesh import Mesh


def awning(
    mesh: Mesh,
    width: float,
    back: tuple[float, float],
    front: tuple[float, float],
    stripes: tuple[Colour, Colour],
) -> None:
    """Striped cloth that sags from the back (y, z) to the front, and hangs there in scallops."""
    count = 9
    along = np.linspace(0, 1, 8)
    profile = np.outer(1 - along, back) + np.outer(along, front)
    profile[:, 1] -= np.sin(along * math.pi) * 0.1
    for stripe in range(count):
        rows = []
        for share in np.linspace(0, 1, 5):
            x = ((stripe + share) / count - 0.5) * width
            hem = (front[0] - 0.02, front[1] - 0.14 - 0.1 * math.sin(share * math.pi))
            rows.append([(x, y, z + 0.015 * math.sin(x * 9)) for y, z in (*profile, hem)])
        mesh.surface(rows, mesh.dice.vary(stripes[stripe % 2], 0.08), CLOTH)


def hanging_cloth(mesh: Mesh, width: float, drop: float, colour: Colour, tatter: float = 0) -> None:
    """Cloth that hangs in folds from a line along x."""
    across, down = np.meshgrid(np.linspace(-0.5, 0.5, 15), np.linspace(0, 1, 8))
    hem = 1 - tatter * mesh.dice.many.uniform(0, 1, 15)
    folds = np.sin(across * width * 14 + down * 2 + mesh.dice.random() * 6) * 0.06 * down
    mesh.surface(
        np.stack([across * width, folds - 0.1 * down**2, -down * drop * hem], -1), colour, CLOTH
    )


def hay_heap(mesh: Mesh, radii: tuple[float, float, float]) -> None:
    """A mound of straw on the origin."""
    dice = mesh.dice
    mesh.blob((0, 0, 0), np.multiply(radii, 0.95), HAY * 0.5, STONE, detail=3)
    count = int(radii[0] * (radii[1] + radii[2]) * 2600)
    outward = dice.directions(count)
    outward[:, 2] = np.abs(outward[:, 2])
    roots = outward * radii * (1 + noise(outward, 2.5) * 0.07)[:, None]
    falling = outward * outward[:, 2:] - UP + outward * 0.25 + dice.directions(count) * 0.35
    side = np.cross(outward, falling) * 0.014
    colours = HAY * dice.many.uniform(0.6, 1.4, (count, 1, 1))
    mesh.polygons(np.stack([roots - side, roots + side, roots + falling * 0.3], axis=1), colours)


def haystack(model: Model) -> None:
    """A rick round a pole."""
    hay_heap(model, (1, 1, 1.75))
    timber(model, (0, 0, 1.5), (0.04, 0, 2.25), 0.07, WEATHERED)
    roots = headings(model.dice.many.uniform(0, 7, 90)) * model.dice.many.uniform(0.9, 1.3, (90, 1))
    tufts(model, roots, np.full(90, 0.08), HAY, model.dice.many.uniform(size=90), lean=3)
    model.stand_on_disc(0.9)


def cart(model: Model) -> None:
    """A two-wheeled cart that rests on its shafts: with hay, or with goods if it is the second."""
    for y in (-0.68, 0.68):
        with model.at((0.15, y, 0.55)):
            carpentry.wheel(model, 0.52)
    with model.at((0.15, 0, 0.62), (0, -13, 0)):
        carpentry.decking(model, 1.9, 1.1, 0)
        for y in (-0.55, 0.55):
            timber(model, (-2.3, y * 0.7, -0.05), (0.95, y, -0.05), 0.08, PLANK)
            for z in (0.16, 0.38):
                model.box((0, y, z), (1.95, 0.04, 0.15), model.dice.vary(PLANK * 1.2), WOOD)
            for x in (-0.85, 0, 0.85):
                timber(model, (x, y * 1.06, -0.05), (x, y * 1.1, 0.55), 0.06)
        if model.name == "hay_cart":
            with model.at((0, 0, 0.25)):
                hay_heap(model, (1, 0.56, 0.75))
        else:
            with model.at((0.45, 0.05, 0.03)):
                containers.cask(model)
            for place in ((-0.2, 0.2, 0), (-0.55, -0.15, 0)):
                with model.at(place):
                    containers.sack(model)
    model.stand_on_box(2.3, 1.3, (-0.1, 0))


def woodpile(model: Model) -> None:
    """Split logs stacked between stakes, and an axe in its block."""
    dice = model.dice
    for row in range(5):
        for index in range(8 - row // 2):
            x, z = -0.72 + index * 0.2 + row % 2 * 0.1, 0.1 + row * 0.17
            carpentry.log(
                model, (x, -0.3 + dice.spread(0.06), z), (x, 0.3, z), dice.uniform(0.085, 0.11)
            )
    for x in (-0.88, 0.92):
        timber(model, (x, 0, 0), (x, 0, 1), 0.08, WEATHERED)
    carpentry.log(model, (0.4, -0.85, 0), (0.4, -0.85, 0.35), 0.22)
    timber(model, (0.4, -0.85, 0.42), (-0.05, -1, 0.75), 0.04, PLANK * 1.5)
    model.box((0.4, -0.85, 0.41), (0.12, 0.03, 0.2), DARK_IRON * 5, IRON, (0, 30, 15))
    model.stand_on_box(1.8, 0.7)


def lamp_post(model: Model) -> None:
    """A lantern on a wooden post."""
    masonry.stone(model, (0, 0, 0.1), (0.36, 0.36, 0.3), moss=0.3)
    timber(model, (0, 0, 0), (0, 0, 2.55), 0.12, TIMBER * 1.4)
    with model.at((0, 0, 2.4)):
        carpentry.bracket(model, 0.62)
    with model.at((0, -0.52, 2.38)):
        carpentry.lantern(model, 170)
    model.light((0, -0.5, 0.3), "ffb060", 340, flicker=0.12, intensity=0.8)
    model.stand_on_disc(0.12)


def signpost(model: Model) -> None:
    """Two pointing boards on a post."""
    timber(model, (0, 0, 0), (0.04, 0, 1.85), 0.11, WEATHERED * 0.7)
    for z, turn in ((1.6, 15), (1.27, 160)):
        with model.at((0, 0, z), (0, -4, turn)):
            board = [(-0.25, -0.11), (0.55, -0.11), (0.72, 0), (0.55, 0.11), (-0.25, 0.11)]
            for y in (-0.07, 0.07):
                model.polygons([(x, y, up) for x, up in board], WEATHERED * 1.6, WOOD)
                for x in np.arange(-0.1, 0.5, 0.09):
                    size = (0.05, 0.01, model.dice.uniform(0.05, 0.1))
                    model.box((x, y, 0), size, TIMBER * 0.4)
    model.stand_on_disc(0.1)


def bench(model: Model) -> None:
    """A plain bench."""
    _trestle(model, 0, 0.34, 0.42)
    model.stand_on_box(1.4, 0.3)


def table(model: Model) -> None:
    """An inn's table, with benches and tankards."""
    _trestle(model, 0, 0.75, 0.72)
    for y in (-0.68, 0.68):
        _trestle(model, y, 0.28, 0.4)
    for place in ((-0.45, 0.1, 0.75), (0.1, -0.18, 0.75), (0.5, 0.15, 0.75)):
        with model.at(place):
            model.lathe([(0, 0.055), (0.14, 0.05)], rgb("a8a8a0"), IRON)
    model.blob((-0.1, 0.15, 0.8), (0.16, 0.09, 0.06), rgb("c89048"))
    model.stand_on_box(1.5, 1.4)


def trough(model: Model) -> None:
    """A stone trough of water."""
    for y in (-0.27, 0.27):
        masonry.stone(model, (0, y, 0.22), (1.5, 0.14, 0.48), moss=0.3)
    for x in (-0.7, 0.7):
        masonry.stone(model, (x, 0, 0.22), (0.14, 0.6, 0.48), moss=0.2)
    model.box((0, 0, 0.2), (1.35, 0.5, 0.36), rgb("284854"), GLOSS)
    model.stand_on_box(1.5, 0.6)


def washing(model: Model) -> None:
    """Linen on a line."""
    for x in (-1.6, 1.6):
        timber(model, (x, 0, 0), (x * 1.03, 0, 1.85), 0.08, WEATHERED)
    line = np.linspace(-1.62, 1.62, 9)
    model.tube(np.column_stack([line, line * 0, 1.66 + 0.05 * line**2]), 0.012, ROPE, sides=4)
    for x, width, drop, colour in (
        (-0.9, 0.9, 1, "d8d0bc"),
        (0.05, 0.55, 0.7, "5870a0"),
        (0.9, 0.75, 0.85, "c8b090"),
    ):
        with model.at((x, 0, 1.66 + 0.05 * x * x), (0, -x * 5, 0)):
            hanging_cloth(model, width, drop, rgb(colour))
    model.stand_on_box(3.2, 0.1)


def scarecrow(model: Model) -> None:
    """A coat and a hat on a cross of sticks."""
    timber(model, (0, 0, 0), (0.05, 0, 1.7), 0.07, WEATHERED)
    timber(model, (-0.65, 0, 1.3), (0.7, 0, 1.4), 0.06, WEATHERED)
    with model.at((0.03, -0.06, 1.4), (0, -4, 0)):
        hanging_cloth(model, 1.1, 0.32, rgb("7a4034"), tatter=0.4)
        hanging_cloth(model, 0.48, 0.85, rgb("6e3a30"), tatter=0.3)
    model.blob((0.05, 0, 1.6), 0.15, ROPE, CLOTH)
    with model.at((0.05, 0, 1.68), (0, 12, 0)):
        model.lathe([(0, 0.3), (0.04, 0.15), (0.24, 0.07)], HAY * 0.6, CLOTH)
    model.stand_on_disc(0.1)


def beehives(model: Model) -> None:
    """Straw skeps on a bench."""
    _trestle(model, 0, 0.5, 0.35)
    for x in (-0.48, 0, 0.48):
        for coil in range(6):
            radius = 0.22 * math.sqrt(1 - (coil / 6) ** 2)
            model.blob(
                (x, 0, 0.42 + coil * 0.07), (radius, radius, 0.05), model.dice.vary(HAY), WOOD
            )
    model.stand_on_box(1.5, 0.5)


def planter(model: Model) -> None:
    """Half a barrel, full of flowers."""
    dice = model.dice
    with model.at(scale=(1.1, 1.1, 0.45)):
        containers.cask(model)
    clump(model, (0, 0, 0.42), 0.36, 300, (rgb("2c4a22"), rgb("5c8438")), 0.05)
    petals = rgb(dice.choice(["e05848", "e8c858", "d880b0"]))
    for outward in dice.directions(34):
        model.blob(
            (outward[0] * 0.33, outward[1] * 0.33, 0.5 + abs(outward[2]) * 0.2),
            0.033,
            dice.vary(petals),
            detail=1,
        )
    model.stand_on_disc(0.22)


def _trestle(mesh: Mesh, y: float, depth: float, height: float) -> None:
    with mesh.at((0, y, 0), (0, 0, 90)):
        carpentry.decking(mesh, depth, 1.55, height, PLANK * 1.3)
    for x in (-0.58, 0.58):
        for side in (-1, 1):
            timber(
                mesh,
                (x, y + side * depth * 0.45, 0),
                (x, y + side * depth * 0.25, height - 0.02),
                0.07,
            )


PROPS = [
    Prop("haystack", haystack),
    Prop("hay_cart", cart, 40),
    Prop("goods_cart", cart, 140),
    Prop("woodpile_1", woodpile, 45),
    Prop("woodpile_2", woodpile, -45),
    Prop("lamp_left", lamp_post, -60),
    Prop("lamp_right", lamp_post, 60),
    Prop("signpost", signpost),
    Prop("bench_1", bench, 45),
    Prop("bench_2", bench, -45),
    Prop("table", table, -45),
    Prop("trough", trough, 45),
    Prop("washing", washing, -30),
    Prop("scarecrow", scarecrow, -15),
    Prop("beehives", beehives, -45),
    Prop("planter_1", planter),
    Prop("planter_2", planter),
]
