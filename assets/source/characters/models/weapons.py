"""What characters hold. The hand is at the origin; a weapon points along z, its edge along y."""

import numpy as np

from ..motion.biped import BRACE
from ..rig.algebra import Vector, place
from ..rig.figure import Figure
from ..rig.paint import BRONZE, DARK_LEATHER, GOLD, IRON, LEATHER, LINEN, STEEL, WOOD, Paint, metal
from ..rig.shapes import Shape, ball, band, box, loft, plate, sheet, spike, symmetric, tube

BELL = symmetric([(0, 0.125), (0.045, 0.105), (0.062, 0.05), (0.072, -0.03), (0.11, -0.085)])


def sword(figure: Figure, reach: float, width: float, blade: Paint, hilt: Paint) -> None:
    """A sword whose point is `reach` from the hand. It is thick, to show when seen edge-on."""
    sections = ((0.08, 1), (0.2, 0.9), (reach - 0.16, 0.8), (reach, 0.02))
    rings = [(z, 0.4 * width * share, width * share) for z, share in sections]
    figure.add("held_r", blade, loft(*rings, sides=4).faceted())
    quillons = [(0, -width * 3, 0.105), (0, 0, 0.07), (0, width * 3, 0.105)]
    figure.add("held_r", hilt, tube(quillons, (0.014, 0.022, 0.014)), ball((0, 0, -0.115), 0.031))
    figure.add("held_r", DARK_LEATHER, tube([(0, 0, -0.1), (0, 0, 0.07)], 0.019))


def heater_shield(figure: Figure, field: Paint, size: Vector = (1, 1, 1)) -> None:
    """A curved shield that bears the village's bell."""
    heights = np.array([0.27, 0.12, -0.02, -0.14, -0.25, -0.34])[:, None]
    widths = np.array([0.205, 0.21, 0.2, 0.165, 0.1, 0.004])[:, None]
    x = widths * np.linspace(-1, 1, 7)
    grid = np.stack(np.broadcast_arrays(x, 0.09 - 1.3 * x**2, heights), axis=-1)
    grid[0, :, 2] += 0.035 - 0.17 * abs(x[0])
    grid *= size
    figure.add("held_l", field, sheet(grid))
    figure.add("held_l", WOOD.shaded(0.6), sheet(grid).moved(y=-0.012))
    for edge in (grid[0], grid[:, 0], grid[:, -1]):
        figure.add("held_l", STEEL, tube(edge, 0.017))
    emblem = plate(BELL, 0.008).moved(y=0.096, z=0.06) + ball(
        (0, 0.098, -0.05), (0.026, 0.01, 0.026)
    )
    figure.add(
        "held_l", Paint(GOLD.colour, metallic=0.3, roughness=0.4, glow=0.15), emblem.scaled(size)
    )


def round_shield(figure: Figure) -> None:
    """Planks, one of them broken off short."""
    for x, half, lost in ((-0.15, 0.14, 0), (-0.05, 0.2, 0), (0.05, 0.2, 0.08), (0.15, 0.14, 0)):
        plank = box((x, 0.05, -lost / 2), (0.092, 0.02, 2 * half - lost))
        figure.add("held_l", WOOD.shaded(figure.random.uniform(0.5, 1)), plank)
    rim = band((0.055, 0.21, 0.21), 0.017, arc=(-130, 150)).turned(pitch=90)
    figure.add("held_l", IRON, rim, ball((0, 0.06, 0), (0.06, 0.045, 0.06)))


def war_hammer(figure: Figure) -> None:
    figure.add("held_r", WOOD, tube([(0, 0, -0.34), (0, 0, 0.8)], 0.024))
    figure.add("held_r", BRONZE, ball((0, 0, -0.35), 0.04), spike((0, 0, 0.8), (0, 0, 0.96), 0.035))
    faces = ((-0.19, 0.1), (-0.16, 0.125), (-0.06, 0.1), (0.06, 0.1), (0.16, 0.125), (0.19, 0.1))
    rings = [(-0.191, 0, 0), *((z, size, size) for z, size in faces), (0.191, 0, 0)]
    block = loft(*rings, sides=4).turned(yaw=45).turned(pitch=90).faceted()
    figure.add("held_r", metal("9aa2b0", 0.6), block.moved(z=0.74))
    figure.add("held_r", BRONZE, box((0, 0, 0.74), (0.165, 0.09, 0.17)))


def club(figure: Figure) -> None:
    """A young tree, bound with iron and driven through with spikes."""
    trunk = tube([(0, 0, -0.14), (0.01, 0, 0.25), (0, 0.02, 0.72)], (0.03, 0.034, 0.07, 0.095), 8)
    figure.add("held_r", WOOD.shaded(0.8), trunk, ball((0, 0.02, 0.72), (0.093, 0.093, 0.06)))
    figure.add("held_r", IRON, band((0.45, 0.074, 0.074, 0.008), 0.016))
    for index in range(10):
        z = 0.54 + 0.02 * index
        nail = spike((0, 0.06, z), (0, 0.17, z + 0.02), 0.024).turned(yaw=137 * index)
        figure.add("held_r", STEEL, nail.moved(y=0.015))


def bow(figure: Figure, wood: Paint, fletching: Paint) -> None:
    """A bow in the hand, and a quiver on the back."""
    strung_bow(figure, wood, fletching)
    quiver(figure, fletching)


def strung_bow(
    figure: Figure, wood: Paint, fletching: Paint, reach: float = 0.58, stout: float = 1
) -> None:
    """A recurved bow whose string ends `reach` from the hand, and the arrow on it."""
    path = [(0, 0, 0), (0, -0.025, 0.2), (0, -0.13, 0.44), (0, -BRACE, 0.58), (0, -0.14, 0.66)]
    limb = tube(path, (0.024 * stout, 0.012 * stout)).scaled((1, 1, reach / 0.58))
    figure.add("held_l", wood, limb, limb.scaled((1, 1, -1)))
    figure.add("held_l", DARK_LEATHER, tube([(0, 0, -0.08), (0, 0, 0.08)], 0.028))
    string = tube([(0, -BRACE, -reach), (0, -BRACE, reach)], (0.004,) * 3, sides=3)
    pulled = 1 - abs(string.points[:, 2:]) / reach
    figure.add_skinned(
        Shape(place(figure.rest["held_l"], string.points), string.triangles),
        LINEN.values(),
        figure.weight_of("held_l") * (1 - pulled) + figure.weight_of("nock") * pulled,
    )
    figure.add("arrow", LINEN, tube([(0, 0, 0), (0, 0, 0.8)], 0.009, sides=4))
    figure.add("arrow", STEEL, spike((0, 0, 0.78), (0, 0, 0.89), 0.024))
    figure.add("arrow", fletching, spike((0, 0, 0.02), (0, 0, 0.16), 0.026))


def quiver(figure: Figure, fletching: Paint) -> None:
    def slung(shape: Shape) -> Shape:
        return shape.turned(roll=24).moved(y=-0.2, z=0.24)

    figure.add("chest", LEATHER, slung(tube([(0, 0, -0.26), (0, 0, 0.24)], (0.042, 0.058), 8)))
    figure.add("chest", BRONZE, slung(band((0.22, 0.058, 0.058), 0.012)))
    for x, y in ((-0.03, 0), (0.03, 0.01), (0, -0.03)):
        feather = tube([(x, y, 0.24), (x * 1.6, y * 1.6, 0.42)], (0.006, 0.008, 0.024, 0.012))
        figure.add("chest", fletching, slung(feather))


def pole(figure: Figure, below: float, above: float, paint: Paint = WOOD) -> None:
    """A slightly crooked staff."""
    path = [(0, 0, -below), (0.012, 0, -below / 2), (0, 0, 0), (-0.01, 0, above / 2), (0, 0, above)]
    figure.add("held_r", paint, tube(path, (0.016, 0.022)))
