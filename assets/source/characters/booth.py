"""Photographs a posed character from several sides, alone or behind what hides it."""

import hashlib
from collections.abc import Sequence
from functools import cached_property

import bpy
import numpy as np
from PIL import Image

from studio.cache import cached
from studio.images import Sprite
from studio.mesh import Mesh
from studio.scene import Studio
from studio.shading import COLOUR_LAYER
from studio.view import PIXELS_PER_METRE, TILT, Canvas

from . import lighting
from .rig.algebra import RIGHT, Array, frame, turn
from .rig.figure import Figure
from .rig.paint import is_light
from .rig.shapes import Shape

#: Metres between the copies, which keeps them out of each other's picture and light.
SPACING = 16
LINE_OF_SIGHT = np.array([0, np.sin(TILT), -np.cos(TILT)])


def heading(direction: int) -> Array:
    """The rotation that makes a character face a direction of a sheet: east, then clockwise."""
    return turn(yaw=90 + 45 * direction)


class Booth:
    """A studio that holds one copy of a figure for each rotation, all sharing one mesh.

    A figure's wearer is there too, as a hold-out: it casts shadows, and is a hole in the picture.
    """

    def __init__(self, figure: Figure, rotations: Sequence[Array], samples: int) -> None:
        self.figure = figure
        self.rotations = rotations
        self.samples = samples
        self.shape, self.paints = figure.finish()
        self.meshes: list[bpy.types.Mesh] = []

    @cached_property
    def studio(self) -> Studio:
        """Set up for the first picture that is not in the cache."""
        studio = Studio(self.samples, floor=False)
        studio.scene.world = lighting.surroundings()
        studio.scene.cycles.max_bounces = 1
        studio.sun.data.color = (1, 0.92, 0.8)
        studio.sun.data.energy = 3.6
        self._stand(studio, self.shape, self.paints, self.figure.proud)
        if self.figure.wearer:
            for copy in self._stand(studio, *self.figure.wearer.finish(), proud=0):
                copy.is_holdout = True
        return studio

    def shoot(self, poses: Sequence[Array], kindled: float = 1) -> list[Sprite]:
        """One sprite for each rotation. `poses` are the points of the figure and of its wearer.

        `kindled` is how brightly eyes and other lights burn, from 0 to 1.
        """

        def photograph() -> list[Sprite]:
            self.pose(poses, kindled)
            return [self._side(index, poses[0]) for index in range(len(self.rotations))]

        digest = hashlib.sha256()
        for values in (*poses, self.paints, self.shape.triangles, *self.rotations):
            digest.update(values.tobytes())
        inputs = (digest.hexdigest(), self.samples, self.figure.proud, kindled)
        return cached("character", inputs, photograph)

    def pose(self, poses: Sequence[Array], kindled: float = 1) -> Studio:
        """The studio, with the points of its meshes moved."""
        studio = self.studio
        _paint(self.meshes[0], self.paints, kindled)
        for mesh, points in zip(self.meshes, poses, strict=True):
            mesh.vertices.foreach_set("co", points.astype(np.float32).ravel())
            mesh.update()
        return studio

    def _side(self, index: int, points: Array) -> Sprite:
        """Time goes by pixels, even empty ones, and moving the camera is free: so crop tightly."""
        cell = Canvas.around(points @ self.rotations[index].T, margin=2)
        origin_x = cell.origin_x - index * SPACING * PIXELS_PER_METRE
        view = Canvas(cell.width, cell.height, origin_x, cell.origin_y)
        image = Image.new("RGBA", (cell.width + 2, cell.height + 2))
        image.paste(self.studio.render(view, may_touch_edge=True), (1, 1))
        return Sprite(image, cell.origin_x + 1, cell.origin_y + 1)

    def _stand(
        self, studio: Studio, shape: Shape, paints: Array, proud: float
    ) -> list[bpy.types.Object]:
        mesh = Mesh()
        mesh.add(shape.points, shape.triangles, paints[:, :3], smooth=True)
        model = studio.add(mesh)
        model.data.materials[0] = lighting.material()
        model.data.color_attributes.new(lighting.FINISH_LAYER, "FLOAT_COLOR", "POINT")
        _paint(model.data, paints, 1)
        self.meshes.append(model.data)
        copies = [model, *(model.copy() for _ in self.rotations[1:])]
        for index, (copy, rotation) in enumerate(zip(copies, self.rotations, strict=True)):
            if index:
                studio.scene.collection.objects.link(copy)
            copy.matrix_world = frame(RIGHT * SPACING * index - LINE_OF_SIGHT * proud, rotation).T
        return copies


def _paint(mesh: bpy.types.Mesh, paints: Array, kindled: float) -> None:
    values = paints.astype(np.float32)
    values[is_light(values), :3] *= kindled
    colours = np.pad(values[:, :3], ((0, 0), (0, 1)), constant_values=1)
    mesh.color_attributes[COLOUR_LAYER].data.foreach_set("color", colours.ravel())
    mesh.color_attributes[lighting.FINISH_LAYER].data.foreach_set("color", values[:, 3:].ravel())
