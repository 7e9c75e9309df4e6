"""The buildings of the village."""

from dataclasses import replace

import numpy as np

from props import carpentry, containers, fire, masonry, roofs, yard
from props.building import House, Storey, ivy
from props.carpentry import timber
from props.foliage import clump
from props.palette import DARK_IRON, FIRELIGHT, GLOOM, PLANK, ROPE, STONE_GREY, WHITEWASH
from props.prop import Model, Prop
from studio.colour import rgb
from studio.materials import GOLD, IRON, STEEL, WOOD
from studio.solids import circle

# Turned by -45 degrees, a mirrored house shows the same two walls, with the sun on its front.
MIRRORED = (-1, 1, 1)
BRONZE = rgb("d8a048")


def farmhouse(model: Model) -> None:
    """One storey under red tiles, with the door in the gable."""
    storeys = [Storey("framed", 2.5, "/ff\\", "ldw")]
    House(4.8, 3.6, storeys, roofs.RED_TILE, 2, chimney=1.3, dormers=[-0.7]).build(model)
    with model.at((1.7, -1.82, 0)):
        ivy(model, 1.3, 2.1)


def cottage(model: Model) -> None:
    """Stone walls under thatch."""
    storeys = [Storey("stone", 2.5, "fdlf", ".w.")]
    with model.at(scale=MIRRORED):
        House(4.8, 3.3, storeys, roofs.THATCH, 1.9, chimney=-1.3, shutters=rgb("8a4434")).build(
            model
        )
        with model.at((-2.42, 1, 0), (0, 0, -90)):
            ivy(model, 1.2, 2.4)


def herbalist(model: Model) -> None:
    """A small thatched house, with herbs drying under its eaves."""
    storeys = [Storey("framed", 2.5, "fld", "/f\\")]
    plaster, shutters = rgb("c8c4a8"), rgb("54508a")
    House(3.9, 3.5, storeys, roofs.THATCH, 2, 1, (), plaster, shutters).build(model)
    for x in (-1.85, -0.6, -0.35, 0.35, 0.55):
        shades = (rgb("3a4a28"), rgb(model.dice.choice(["8a9a50", "8a6aa0", "b0a050"])))
        clump(model, (x, -2, 1.6), 0.1, 60, shades, 0.04, squash=2.4)


def townhouse(model: Model) -> None:
    """Two storeys under slate; the upper one overhangs."""
    storeys = [
        Storey("stone", 2.15, "wdl", ".w."),
        Storey("framed", 1.6, "fxf", "/w\\", jetty=0.22),
    ]
    house = House(3.9, 3.2, storeys, roofs.SLATE, 1.8, chimney=1.1, plaster=rgb("d0b080"))
    with model.at(scale=MIRRORED):
        replace(house, shutters=rgb("3a5478")).build(model)


def barn(model: Model) -> None:
    """Boards on a stone plinth."""
    House(5.2, 4, [Storey("boarded", 2.4, "/.x\\", "b")], roofs.SHAKES, 2.1).build(model)
    with model.at((0.6, -2.22, 0.55), (-10, 0, 0)):
        carpentry.wheel(model, 0.52)


def inn(model: Model) -> None:
    """A tall hall and a low wing, which make an L round a yard that faces the camera."""
    hall = [
        Storey("stone", 2.15, "fdl..", ".w."),
        Storey("framed", 1.55, "fxfx.", "/f\\", jetty=0.2),
    ]
    with model.at((-1.3, 1.8, 0)):
        House(6.2, 3.6, hall, roofs.RED_TILE, 2, chimney=1.9, dormers=[-1.6]).build(model)
        with model.at((-3.1, -1.85, 2.5), (0, 0, -45)):
            _sign(model)
        with model.at((-3.12, 1, 0), (0, 0, -90)):
            ivy(model, 1.4, 2.2)
    model.next_part()
    wing = [Storey("framed", 2.3, "/f.", "/w\\")]
    with model.at((0.35, -1.55, 0), (0, 0, 90), (1, -1, 1)):
        House(2.85, 2.9, wing, roofs.RED_TILE, 1.45).build(model)


def smithy(model: Model) -> None:
    """A stone house, with a forge under an open roof beside it."""
    storeys = [Storey("stone", 2.4, "w.w", ".d.")]
    with model.at((1.2, 0, 0)):
        House(3.6, 3.2, storeys, roofs.SLATE, 1.8, plaster=WHITEWASH * 0.8).build(model)
    model.next_part()
    with model.at((1.5, -2.35, 0)):
        masonry.pier(model, 1.7, 1.2, 0, 0.75)
        fire.embers(model, (0, -0.1, 0.76), 0.42)
        with model.at((0, 0.42, 0)):
            masonry.pier(model, 1.3, 0.5, 0.7, 1.6)
        with model.at((0, 0.18, 0)):
            masonry.pier(model, 1.4, 1, 1.6, 2.1)
        with model.at((0, 0.35, 0)):
            masonry.pier(model, 0.8, 0.7, 2.1, 4.2, scale=0.8)
            model.box((0, 0, 4.2), (0.45, 0.36, 0.04), GLOOM)
            model.smoke((0, 0, 4.2))
        model.light((0, -0.3, 1), FIRELIGHT, 300, flicker=0.4, watts=45)
        model.stand_on_box(1.7, 1.2)


def anvil(model: Model) -> None:
    """An anvil on a stump, with a blade on it."""
    carpentry.log(model, (0, 0, 0), (0, 0, 0.42), 0.27)
    for z, size in (
        (0.46, (0.36, 0.24, 0.08)),
        (0.56, (0.18, 0.13, 0.16)),
        (0.68, (0.46, 0.19, 0.11)),
    ):
        model.box((0, 0, z), size, DARK_IRON * 2, IRON)
    model.tube([(0.22, 0, 0.68), (0.48, 0, 0.71)], [0.06, 0.01], DARK_IRON * 2, IRON)
    model.beam((-0.1, -0.35, 0.75), (0, 0.3, 0.75), 0.05, rgb("c0c4c8"), STEEL, depth=0.015)
    model.stand_on_disc(0.24)


def belfry(model: Model) -> None:
    """The ward bell, in an open frame on a stone base."""
    base, head = 1.9, 4.15
    masonry.pier(model, 2.5, 2.5, 0, 0.3, scale=1.3)
    masonry.stone(model, (0, 0, 0.26), (2.35, 2.35, 0.1))
    masonry.pier(model, 1.95, 1.95, 0.3, base)
    carpentry.decking(model, 2.15, 2.15, base + 0.1)
    for quarter in range(4):
        with model.at(turn=(0, 0, quarter * 90)):
            timber(model, (-1.15, -1, base), (1.15, -1, base), 0.19)
            timber(model, (-0.9, -0.9, base), (-0.82, -0.82, head), 0.19)
            timber(model, (-1.05, -0.82, head), (1.05, -0.82, head), 0.17)
            for side in (-1, 1):
                timber(model, (side * 0.83, -0.83, head - 0.5), (side * 0.35, -0.83, head), 0.1)
    # The corner post hides the middle of the frame, so the bell hangs in the sunny opening.
    with model.at((-0.55, 0, head - 0.3)):
        bell(model)
    with model.at((0, 0, head + 1.3)):
        roofs.gabled(model, 2.5, 1.2, 1.15, roofs.SLATE)
    with model.at((-0.9, 0, head), (0, 0, -90)):
        model.polygons([(-1, 0, 0), (1, 0, 0), (0, 0, 1.2)], PLANK, WOOD)
        timber(model, (0, -0.05, 0), (0, -0.05, 1.15), 0.12)
    model.tube([(-1.1, 0, head + 1.3), (-1.1, 0, head + 2)], [0.04, 0.012], BRONZE, GOLD)
    model.blob((-1.1, 0, head + 1.62), 0.09, BRONZE, GOLD)
    with model.at((-1.02, 0, 0), (0, 0, -90)):
        model.box((0, 0, 0.8), (0.7, 0.08, 1), GLOOM)
        masonry.arch(model, 0.3, 1.05, 0.24, count=7)
        model.tube([(0.62, -0.2, head - 0.4), (0.66, -0.22, 0.7)], 0.022, ROPE)
        for x, tall in ((-0.2, 0.26), (0, 0.4), (0.17, 0.2), (-0.62, 0.18), (0.5, 0.24)):
            fire.candle(model, (x, -0.13, 0.32), tall)
        model.light((0, -0.3, 0.8), "ffc880", 220, flicker=0.25, watts=8)
    with model.at((0.4, -0.98, 0.3)):
        ivy(model, 1, 1.6)
    model.light((-1.5, -0.2, head - 1), "ffd8a0", 130, intensity=0.6, watts=25)
    model.stand_on_box(2.5, 2.5)


def bell(model: Model) -> None:
    timber(model, (0, -0.85, 0.1), (0, 0.85, 0.1), 0.2)
    profile = [
        (-1.12, 0.58),
        (-1.05, 0.57),
        (-0.92, 0.46),
        (-0.68, 0.37),
        (-0.3, 0.32),
        (-0.14, 0.24),
    ]
    model.lathe([*profile, (-0.07, 0.08), (0.05, 0.07)], BRONZE, GOLD, sides=20)
    for z, radius in ((-0.92, 0.475), (-0.36, 0.34)):
        model.lathe(
            [(z - 0.025, radius + 0.01), (z + 0.025, radius - 0.01)], BRONZE * 0.4, GOLD, 20
        )


def _sign(model: Model) -> None:
    """A board with a golden tankard, turned to face the camera."""
    with model.at(turn=(0, 0, -90)):
        carpentry.bracket(model, 1.25)
    with model.at((-0.8, 0, -0.5)):
        carpentry.boards(model, 0.7, -0.3, 0.32, rgb("35503c"))
        for x in (-0.25, 0.25):
            model.tube([(x, 0, 0.3), (x, 0, 0.5)], 0.014, DARK_IRON, IRON, sides=4)
        model.box((-0.04, -0.04, -0.03), (0.26, 0.03, 0.32), rgb("e0b040"))
        model.blob((-0.04, -0.05, 0.15), (0.16, 0.03, 0.06), rgb("f0e8d0"))
        handle = circle(8)[:, [0, 2, 1]] * 0.1 + np.array([0.1, -0.04, -0.03])
        model.tube(handle[[6, 7, 0, 1, 2]], 0.022, rgb("e0b040"))


def well(model: Model) -> None:
    """A round well with a windlass under a little roof."""
    masonry.ring(model, 0.62, 4, 12)
    model.lathe([(0, 0.6), (0.35, 0.6)], rgb("102028"))
    for x in (-0.74, 0.74):
        timber(model, (x, 0, 0), (x, 0, 2.15), 0.13, PLANK * 0.7)
    carpentry.log(model, (-0.85, 0, 1.3), (0.85, 0, 1.3), 0.07)
    model.tube([(-0.16, 0, 1.3), (0.16, 0, 1.3)], 0.1, ROPE, WOOD)
    model.tube([(0, -0.09, 1.3), (0, -0.09, 0.4)], 0.018, ROPE)
    model.tube(
        [(-0.85, 0, 1.3), (-0.95, 0, 1.3), (-0.96, -0.1, 1.08), (-1.12, -0.1, 1.08)],
        0.02,
        DARK_IRON,
    )
    with model.at((0, 0, 2.25)):
        roofs.gabled(model, 1.85, 0.62, 0.5, roofs.RED_TILE)
    with model.at((-0.3, -0.55, 0.72), scale=0.42):
        containers.cask(model, lid=False)
    masonry.stone(model, (-0.55, -0.85, 0.02), (0.7, 0.4, 0.12), STONE_GREY, turn=(0, 0, -30))
    model.stand_on_disc(0.72)


def stall(model: Model) -> None:
    """A market stall under a striped awning."""
    for x in (-1.3, 1.3):
        for y, tall in ((-0.6, 2.04), (0.65, 2.46)):
            timber(model, (x, y, 0), (x, y, tall), 0.1, PLANK)
    with model.at((0, -0.62, 0)):
        carpentry.boards(model, 2.6, 0.05, 0.75)
    with model.at((0, -0.2, 0)):
        carpentry.decking(model, 2.75, 1.05, 0.78, PLANK * 1.3)
    yard.awning(model, 2.9, (0.75, 2.58), (-0.85, 2.08), (rgb("84302a"), rgb("aca488")))
    for x, colour in ((-0.95, "c03828"), (-0.35, "d89830")):
        with model.at((x, -0.4, 0.82), (14, 0, 0)):
            containers.tray(model, rgb(colour))
    for index, colour in enumerate(("d02838", "3058d0", "d02838", "40a860", "3058d0")):
        with model.at((0.2 + index * 0.22, -0.55 + index % 2 * 0.25, 0.81)):
            containers.flask(model, rgb(colour))
    for place in ((1, 0.45, 0), (0.3, 0.5, 0)):
        with model.at(place):
            containers.cask(model)
    with model.at((1.3, -0.8, 1.95)):
        carpentry.lantern(model, 280)
    model.stand_on_box(2.7, 1.35)


PROPS = [
    Prop("farmhouse", farmhouse, 45),
    Prop("cottage", cottage, -45),
    Prop("herbalist", herbalist, 45),
    Prop("townhouse", townhouse, -45),
    Prop("barn", barn, 45),
    Prop("inn", inn, 45),
    Prop("smithy", smithy, 45),
    Prop("anvil", anvil, 20),
    Prop("belfry", belfry, 45),
    Prop("well", well, 45),
    Prop("stall", stall, -45),
]
