"""Gabled roofs. The ridge runs along x, through the origin."""

import math
from dataclasses import dataclass

import numpy as np

from props.carpentry import timber
from props.palette import MOSS, TIMBER
from studio.colour import Colour, mix, rgb
from studio.dice import noise
from studio.materials import PLAIN, STONE
from studio.mesh import Mesh
from studio.view import Floats


@dataclass(frozen=True)
class Covering:
    """What a roof is made of."""

    colour: Colour
    moss: float = 0.0
    thatch: bool = False


RED_TILE = Covering(rgb("844c38"), moss=-0.35)
SLATE = Covering(rgb("4c5866"), moss=-0.55)
SHAKES = Covering(rgb("6e5c46"), moss=-0.15)
THATCH = Covering(rgb("82704a"), moss=-0.25, thatch=True)


def gabled(mesh: Mesh, length: float, run: float, drop: float, covering: Covering) -> None:
    """Two slopes that each reach `run` from the ridge and fall by `drop`."""
    pitch = math.degrees(math.atan2(drop, run))
    slope = math.hypot(run, drop)
    for side in (0, 180):
        with mesh.at(turn=(pitch, 0, side)):
            mesh.box((0, -slope / 2, -0.04), (length - 0.1, slope - 0.05, 0.04), TIMBER * 0.25)
            (_thatch if covering.thatch else _shingles)(mesh, length, slope, covering)
            if not covering.thatch:
                for x in (-length / 2, length / 2):
                    timber(
                        mesh, (x, 0.05, 0.01), (x, -slope, 0.01), min(0.17, slope / 9), TIMBER * 1.4
                    )
    if covering.thatch:
        _thatch_ridge(mesh, length, covering)
        return
    count = round(length / 0.33)
    for index in range(count):
        x = ((index + 0.5) / count - 0.5) * length
        colour = mesh.dice.vary(covering.colour * 0.9)
        centre = (x, 0, 0.1 + _sag(x, length) * 1.4)
        mesh.blob(centre, (0.2, 0.12, 0.08), colour, STONE, (0, 5, 0), roundness=0.6)


def _sag(x: float, length: float) -> float:
    """Old roofs dip between their gables."""
    return length * 0.016 * (1 - math.cos(x / length * math.pi))


def _shingles(mesh: Mesh, length: float, slope: float, covering: Covering) -> None:
    dice = mesh.dice
    rows = max(2, round(slope / 0.21))
    for row in range(rows):
        y = -(row + 0.7) / rows * slope
        x = -length / 2
        while x < length / 2 - 0.05:
            width = min(dice.uniform(0.17, 0.3), length / 2 - x)
            centre = (
                x + width / 2,
                y + dice.spread(0.02),
                0.05 + _sag(x, length) + dice.spread(0.008),
            )
            place = mesh.placed(centre)
            damp = float(noise(place, 0.9, 2)) * 1.3 + covering.moss + row / rows * 0.3
            colour = mix(
                dice.vary(covering.colour, 0.32, 0.12), dice.vary(MOSS), damp + dice.spread(0.2)
            )
            turn = (-10 + dice.spread(2.5), dice.spread(2.5), dice.spread(2.5))
            mesh.box(centre, (width - 0.018, 0.34, 0.032), colour, STONE, turn, jitter=0.007)
            x += width


def _thatch(mesh: Mesh, length: float, slope: float, covering: Covering) -> None:
    many = mesh.dice.many
    radii = (length / 2 + 0.03, slope / 2 + 0.06, 0.17)
    mesh.blob((0, -slope / 2, 0.02), radii, covering.colour * 0.42, STONE, roundness=0.16, detail=3)
    count = int(length * slope * 900)
    layers = max(2, round(slope / 0.5))
    x = many.uniform(-length / 2 - 0.05, length / 2 + 0.05, count)
    layer = many.integers(0, layers, count)
    along = many.uniform(0, 1, count) ** 0.6
    y = -(layer + along) / layers * (slope + 0.1)
    tips = np.column_stack([x, y, 0.2 + along * 0.075 + many.uniform(0, 0.03, count)])
    tips[:, 1] += noise(tips * (1, 0.3, 0), 3) * 0.09
    tips[:, 2] += noise(mesh.placed(tips), 1.6) * 0.04
    tips[:, 2] -= np.clip(np.abs(x) - length / 2 + 0.2, 0, 1) ** 2 * 3.2
    roots = tips + np.column_stack(
        [many.normal(0, 0.025, count), np.full((count, 2), (0.3, -0.05))]
    )
    roots[:, 1] = np.minimum(roots[:, 1], 0.1)
    place = mesh.placed(tips)
    colours = (
        covering.colour * (many.uniform(0.6, 1.3, count) + noise(place, 1.2, 2) * 0.3)[:, None]
    )
    colours = mix(colours, MOSS, noise(place + 9, 0.8, 2) * 1.1 + covering.moss)
    _straws(mesh, roots, tips, colours)


def _straws(mesh: Mesh, roots: Floats, tips: Floats, colours: Floats) -> None:
    side = np.array([0.014, 0, 0])
    outline = np.stack([roots + side, roots - side, tips - side, tips + side], axis=1)
    mesh.polygons(outline, colours[:, None] * np.array([0.7, 0.7, 1.15, 1.15])[:, None], PLAIN)


def _thatch_ridge(mesh: Mesh, length: float, covering: Covering) -> None:
    count = round(length / 0.14)
    for index in range(count + 1):
        x = (index / count - 0.5) * length
        bound = index % 5 == 2
        colour = TIMBER if bound else mesh.dice.vary(covering.colour * 0.8)
        radii = (0.04 if bound else 0.13, 0.3, 0.25)
        mesh.blob((x, 0, 0.13 + mesh.dice.spread(0.012)), radii, colour, STONE, roundness=0.8)
