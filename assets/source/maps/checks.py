"""Proves that a level can be played, on the same grid of cells that the engine uses."""

import math

import numpy as np
from scipy.ndimage import binary_dilation, label

from maps.cells import CELLS_PER_METRE, Cells, cell_at, overlapped
from maps.level import Feature, Level

STANDING = ("start", "npc", "monster", "item")
# In cells: no pack may wake as the hero arrives.
SAFE_DISTANCE = 25


def verify(level: Level, start: str, sealed: dict[str, str] | None = None) -> None:
    """Fails unless every feature can be reached from the start of that name.

    `sealed` gives, for a door's name, the name of a feature that it must shut off.
    """
    named = {feature.name: feature for feature in level.features}
    faults = []
    reached = reachable(level.blocked, named[start])
    for feature in level.features:
        where = f"{feature.kind} {feature.name or feature.values} at {feature.spot}"
        if feature.kind in STANDING and not _has_room(level, feature):
            faults.append(f"{where} has no room to stand")
        elif feature.kind != "light" and not (reached & approach(level, feature)).any():
            faults.append(f"{where} cannot be reached")
        if feature.kind == "monster" and _near_a_start(level, feature):
            faults.append(f"{where} is within {SAFE_DISTANCE} cells of a start")
    for door, beyond in (sealed or {}).items():
        shut = reachable(level.blocked | _covered(level, named[door]), named[start])
        if (shut & approach(level, named[beyond])).any():
            faults.append(f"{beyond} can be reached while {door} is shut")
    if faults:
        raise ValueError("\n".join(f"{level.name}: {fault}" for fault in faults))


def reachable(blocked: Cells, start: Feature) -> Cells:
    """Where a unit can walk. It never cuts a corner, so diagonal steps add nothing."""
    regions, _ = label(~blocked)
    return (regions == regions[cell_at(start.spot)]) & ~blocked


def _has_room(level: Level, feature: Feature) -> bool:
    """A pack needs the cells round its point as well."""
    row, column = cell_at(feature.spot)
    reach = 1 if feature.kind == "monster" else 0
    around = level.blocked[row - reach : row + reach + 1, column - reach : column + reach + 1]
    return not around.any()


def _near_a_start(level: Level, monster: Feature) -> bool:
    return any(
        math.dist(other.spot, monster.spot) * CELLS_PER_METRE < SAFE_DISTANCE
        for other in level.features
        if other.kind == "start"
    )


def _covered(level: Level, feature: Feature) -> Cells:
    cells = np.zeros_like(level.blocked)
    for outline in feature.outlines:
        cells[overlapped(outline, cells.shape)] = True
    if not feature.outlines:
        top, left = cell_at(feature.spot)
        width, height = (max(round(side * CELLS_PER_METRE), 1) for side in feature.size)
        cells[top : top + height, left : left + width] = True
    return cells


def approach(level: Level, feature: Feature) -> Cells:
    """The cells from which the hero uses a feature: beside it if it is solid, else on it."""
    cells = _covered(level, feature)
    return binary_dilation(cells) if feature.outlines else cells
