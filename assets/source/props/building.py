"""Builds a house from a description. Only its front (-y) and its left gable (-x) can be seen.

A wall is a string with one letter for each bay: `w` window, `f` window with flowers, `d` door,
`b` barn door, `l` lantern, `/` `\\` `x` braces, `.` nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from props import carpentry, masonry, roofs
from props.carpentry import timber
from props.foliage import clump
from props.palette import GLOOM, MORTAR, TIMBER, WEATHERED, WHITEWASH
from props.prop import Model
from studio.colour import Colour, rgb
from studio.materials import PLASTER, WOOD

EAVES = 0.34
PLINTH = 0.66


@dataclass(frozen=True)
class Storey:
    """One floor of a house."""

    style: Literal["stone", "framed", "boarded"]
    height: float
    front: str
    gable: str
    jetty: float = 0  # How far it overhangs the ground floor.


@dataclass(frozen=True)
class House:
    """A rectangular building under one ridge."""

    length: float
    depth: float
    storeys: Sequence[Storey]
    covering: roofs.Covering
    rise: float
    chimney: float | None = None  # Its place along the ridge.
    dormers: Sequence[float] = ()
    plaster: Colour = field(default_factory=lambda: WHITEWASH)
    shutters: Colour = field(default_factory=lambda: rgb("3d5f5a"))

    def build(self, model: Model) -> None:
        """Adds the house, centred on the origin."""
        floor = 0.0
        for storey in self.storeys:
            length, depth = self.length + storey.jetty * 2, self.depth + storey.jetty * 2
            core = self.plaster if storey.style == "framed" else MORTAR
            model.box(
                (0, 0, floor + storey.height / 2), (length, depth, storey.height), core, PLASTER
            )
            with model.at((0, -depth / 2, 0)):
                self._wall(model, storey, storey.front, length, floor)
            with model.at((-length / 2, 0, 0), (0, 0, -90)):
                self._wall(model, storey, storey.gable, depth, floor)
            floor += storey.height
        with model.at((-length / 2, 0, floor), (0, 0, -90)):
            self._gable(model, depth, self.rise, boarded=storey.style == "boarded")
        self._roof(model, length, depth, floor)
        model.stand_on_box(self.length + 0.25, self.depth + 0.25)

    def _wall(self, model: Model, storey: Storey, bays: str, length: float, floor: float) -> None:
        width = length / len(bays)
        centres = [(index + 0.5) * width - length / 2 for index in range(len(bays))]
        top = floor + storey.height
        sill = floor + (0.05 if floor else PLINTH)
        eye = floor + min(storey.height - 0.75, 0.85 if floor else 1.4)

        def opening(x: float, z: float) -> bool:
            half_widths = {"d": 0.4, "b": 0.9} | dict.fromkeys("wf", 0.3 * (abs(z - eye) < 0.3))
            return z < floor + 1.9 and any(
                abs(x - centre) < half_widths.get(bay, 0)
                for centre, bay in zip(centres, bays, strict=True)
            )

        if storey.style == "stone" or not floor:
            height = top if storey.style == "stone" else PLINTH
            with model.at((0, 0.02, 0)):
                masonry.coursed(model, length + 0.16, floor, height, opening)
        if storey.style == "boarded":
            with model.at((0, -0.03, 0)):
                carpentry.boards(model, length, sill, top, WEATHERED * 0.8, width=0.24)
        if storey.style != "stone":
            _frame(model, bays, length, sill, top)
        for x in np.arange(-length / 2 + 0.1, length / 2, 0.45) if storey.jetty else ():
            timber(model, (x, -0.1, floor - 0.08), (x, storey.jetty, floor - 0.08), 0.12)
        for centre, bay in zip(centres, bays, strict=True):
            with model.at((centre, 0, 0)):
                self._fitting(model, bay, eye)

    def _fitting(self, model: Model, bay: str, eye: float) -> None:
        if bay in "wf":
            with model.at((0, 0, eye)):
                carpentry.window(model, self.shutters)
        if bay == "f":
            with model.at((0, 0, eye - 0.38)):
                carpentry.flower_box(model)
        if bay == "d":
            carpentry.door(model)
        if bay == "b":
            carpentry.door(model, 2, rgb("70402e"))
            for side in (-1, 1):
                timber(model, (side, -0.18, 0.15), (0, -0.18, 1.8), 0.1, WEATHERED)
        if bay == "l":
            with model.at((0, 0, 2)):
                carpentry.bracket(model, 0.55)
            with model.at((0, -0.48, 1.98)):
                carpentry.lantern(model)

    def _gable(self, model: Model, width: float, rise: float, boarded: bool) -> None:
        half = width / 2
        corners = [(-half, 0, 0), (half, 0, 0), (0, 0, rise)]
        model.polygons(corners, MORTAR if boarded else self.plaster, PLASTER)
        if boarded:
            for x in np.arange(-half + 0.2, half - 0.1, 0.22):
                tall = rise * (1 - abs(x) / half)
                colour = model.dice.vary(WEATHERED * 0.8, 0.3)
                model.box((x, -0.03, tall / 2 - 0.05), (0.2, 0.05, tall), colour, WOOD)
            model.box((0, -0.06, rise * 0.3), (0.7, 0.04, 0.75), GLOOM)
            return
        post, collar = half * 0.3, rise * 0.6
        for side in (-1, 1):
            timber(model, (side * post, -0.03, 0), (side * post, -0.03, rise * 0.68), 0.13)
            timber(model, (side * post, -0.03, 0), (side * half * 0.63, -0.03, rise * 0.35), 0.11)
        timber(model, (-half * 0.4, -0.04, collar), (half * 0.4, -0.04, collar), 0.13)
        timber(model, (0, -0.03, collar), (0, -0.03, rise - 0.1), 0.11)
        with model.at((0, 0.03, rise * 0.3)):
            carpentry.window(model, None, 0.42, 0.5)

    def _roof(self, model: Model, length: float, depth: float, eaves: float) -> None:
        ridge = eaves + self.rise
        steepness = self.rise / (depth / 2)
        run = depth / 2 + EAVES * 0.8
        with model.at((0, 0, ridge + 0.1)):
            roofs.gabled(model, length + EAVES * 2, run, run * steepness, self.covering)
        for x in self.dormers:
            with model.at((x, -depth / 2 + 0.12, eaves + 0.2)):
                self._dormer(model)
        if self.chimney is not None:
            with model.at((self.chimney, -0.45, 0)):
                masonry.pier(model, 0.66, 0.66, ridge - 0.9, ridge + 0.7, scale=0.8)
                masonry.stone(model, (0, 0, ridge + 0.74), (0.8, 0.8, 0.12))
                model.lathe([(ridge + 0.7, 0.17), (ridge + 1.02, 0.14)], rgb("8a5236"), PLASTER)
                model.lathe([(ridge + 1, 0.1), (ridge + 1.03, 0.1)], GLOOM)
                model.smoke((0, 0, ridge + 1.03))

    def _dormer(self, model: Model) -> None:
        model.box((0, 0.5, 0.42), (0.95, 1, 0.85), self.plaster, PLASTER)
        model.polygons([(-0.48, 0, 0.84), (0.48, 0, 0.84), (0, 0, 1.3)], self.plaster, PLASTER)
        _frame(model, ".", 0.92, 0.05, 0.95)
        with model.at((0, 0.04, 0.5)):
            carpentry.window(model, None, 0.46, 0.46)
        with model.at((0, 0.5, 1.33), (0, 0, 90)):
            roofs.gabled(model, 1.45, 0.66, 0.6, self.covering)


def ivy(model: Model, width: float, height: float) -> None:
    """A creeper on the wall that runs along x, thinning towards the top."""
    dice = model.dice
    for _ in range(int(width * height * 16)):
        rise = dice.random() ** 1.4
        place = (dice.spread(width / 2) * (1.1 - rise * 0.8), -0.08, rise * height)
        clump(model, place, 0.19, 36, (rgb("223c1e"), rgb("567a34")), 0.052, squash=1)


def _frame(model: Model, bays: str, length: float, sill: float, top: float) -> None:
    head = top - 0.08
    for z in (sill, head):
        timber(model, (-length / 2 - 0.12, -0.03, z), (length / 2 + 0.12, -0.03, z), 0.17)
    edges = np.linspace(-length / 2, length / 2, len(bays) + 1)
    for x in edges:
        timber(model, (x, -0.02, sill), (x + model.dice.spread(0.035), -0.02, head), 0.16)
    for bay, left, right in zip(bays, edges, edges[1:], strict=False):
        if bay in "/x":
            timber(model, (left, -0.01, sill), (right, -0.01, head), 0.12)
        if bay in "\\x":
            timber(model, (right, -0.012, sill), (left, -0.012, head), 0.12)
        if bay in ".l":
            middle = (sill + head) / 2
            timber(model, (left, 0, middle), (right, 0, middle), 0.1, TIMBER)
