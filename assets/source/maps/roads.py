"""Roads, laid as a chain of straight decals along a smooth curve."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import make_interp_spline

from maps.cells import Spot
from studio.view import Floats

# A piece serves a direction and its opposite, so these cover half a turn.
BEARINGS = 10


@dataclass(frozen=True)
class Way:
    """A kind of road, and the size of its pieces in metres."""

    name: str
    width: float
    length: float

    def piece(self, bearing: int) -> str:
        """The prop that points in the nth direction, anticlockwise from east."""
        return f"{self.name}_{bearing % BEARINGS * 180 // BEARINGS:03}"


ROAD = Way("road", 2.7, 3.0)
PATH = Way("path", 1.25, 1.9)


def curve(spots: Sequence[Spot], step: float = 0.25) -> Floats:
    """Points about `step` apart on a smooth line through the spots."""
    along = np.append(0, np.cumsum(np.linalg.norm(np.diff(spots, axis=0), axis=1)))
    spline = make_interp_spline(along, spots, k=min(2, len(spots) - 1))
    return spline(np.linspace(0, along[-1], int(along[-1] / step) + 2))


def pieces(way: Way, line: Floats) -> Iterator[tuple[str, Spot]]:
    """The props that follow a line end to end, each with the spot for its middle."""
    here, ahead = line[0], 0
    while ahead < len(line) - 1 or math.dist(here, line[-1]) > way.length * 0.6:
        while ahead < len(line) - 1 and math.dist(here, line[ahead]) < way.length * 1.2:
            ahead += 1
        east, south = line[ahead] - here
        bearing = round(math.atan2(-south, east) / math.pi * BEARINGS)
        angle = bearing * math.pi / BEARINGS
        stride = np.array([math.cos(angle), -math.sin(angle)]) * way.length
        x, y = here + stride / 2
        yield way.piece(bearing), (x, y)
        here = here + stride
