"""Photographs a posed character from several sides in one render."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from studio.images import Sprite, touches_edge
from studio.mesh import Mesh
from studio.scene import Studio
from studio.shading import COLOUR_LAYER
from studio.view import PIXELS_PER_METRE, TILT, Canvas

from . import lighting
from .rig.algebra import Array, turn
from .rig.figure import Figure
from .rig.paint import is_light

#: Metres between the copies along the line of sight. The camera cannot see the gap, but it
#: keeps them out of each other's light.
SPACING = 16
LINE_OF_SIGHT = np.array([0, np.sin(TILT), -np.cos(TILT)])


def heading(direction: int) -> Array:
    """The rotation that makes a character face a direction of a sheet: east, then clockwise."""
    return turn(yaw=90 + 45 * direction)


class Booth:
    """A studio that holds one copy of a figure for each rotation, all sharing one mesh."""

    def __init__(self, figure: Figure, rotations: Sequence[Array], samples: int) -> None:
        self.rotations = rotations
        self.studio = Studio(samples, floor=False)
        self.studio.scene.world = lighting.surroundings()
        self.studio.scene.cycles.max_bounces = 1
        self.studio.sun.data.color = (1, 0.92, 0.8)
        self.studio.sun.data.energy = 3.6

        shape, self.paints = figure.finish()
        mesh = Mesh()
        mesh.add(shape.points, shape.triangles, self.paints[:, :3], smooth=True)
        model = self.studio.add(mesh)
        self.mesh = model.data
        self.mesh.materials[0] = lighting.material()
        self.mesh.color_attributes.new(lighting.FINISH_LAYER, "FLOAT_COLOR", "POINT")
        self.kindle(1)

        self.copies = [model, *(model.copy() for _ in rotations[1:])]
        for copy in self.copies[1:]:
            self.studio.scene.collection.objects.link(copy)
        for copy, rotation in zip(self.copies, rotations, strict=True):
            copy.matrix_world = np.pad(rotation.T, (0, 1)) + np.diag([0, 0, 0, 1])

    def kindle(self, brightness: float) -> None:
        """Sets how brightly eyes and other lights burn, from 0 to 1."""
        paints = self.paints.astype(np.float32)
        paints[is_light(paints), :3] *= brightness
        layers = self.mesh.color_attributes
        colours = np.pad(paints[:, :3], ((0, 0), (0, 1)), constant_values=1)
        layers[COLOUR_LAYER].data.foreach_set("color", colours.ravel())
        layers[lighting.FINISH_LAYER].data.foreach_set("color", paints[:, 3:].ravel())

    def shoot(self, points: Array) -> list[Sprite]:
        """One sprite for each rotation. They are rendered in a row, each on a tight canvas."""
        cells = [Canvas.around(points @ rotation.T, margin=3) for rotation in self.rotations]
        lefts = np.cumsum([0] + [cell.width for cell in cells]).tolist()
        above = max(cell.origin_y for cell in cells)
        below = max(cell.height - cell.origin_y for cell in cells)
        for index, (copy, cell) in enumerate(zip(self.copies, cells, strict=True)):
            across = (lefts[index] + cell.origin_x) / PIXELS_PER_METRE
            copy.location = LINE_OF_SIGHT * SPACING * index + np.array([across, 0, 0])
        row = self.render(points, Canvas(lefts[-1], above + below, 0, above))
        sprites = []
        for left, cell in zip(lefts, cells, strict=False):
            image = row.crop((left, 0, left + cell.width, row.height))
            if touches_edge(image):
                raise ValueError(f"a frame touches the edge of {cell}")
            sprites.append(Sprite(image, cell.origin_x, above))
        return sprites

    def render(self, points: Array, canvas: Canvas) -> Image.Image:
        """Whatever `canvas` shows with the mesh's points moved to `points`."""
        self.mesh.vertices.foreach_set("co", points.astype(np.float32).ravel())
        self.mesh.update()
        return self.studio.render(canvas, may_touch_edge=True)
