"""The Blender scene in which everything is photographed: one camera, one sun, one sky."""

import math
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image

from studio import shading
from studio.colour import rgb
from studio.images import touches_edge
from studio.materials import Material
from studio.mesh import Mesh
from studio.view import PIXELS_PER_METRE, SUN, TILT, Canvas, Floats

Triple = tuple[float, float, float]

CAMERA_DISTANCE = 80
SKY_STRENGTH = 0.85


class Studio:
    """An empty, lit scene. Blender has only one, so making a studio discards the one before."""

    def __init__(self, samples: int = 16, floor: bool = True) -> None:
        """`floor` adds ground that bounces light and hides nothing, not even what is below it."""
        bpy.ops.wm.read_factory_settings(use_empty=True)
        self.scene = bpy.context.scene
        self._materials: dict[Material, bpy.types.Material] = {}
        self._configure(samples)
        self.scene.world = shading.sky(SKY_STRENGTH)
        self.sun = self.add_sun(SUN, 4, (1, 0.88, 0.7), softness=4, shadows=True)
        self.scene.camera = self._link("camera", bpy.data.cameras.new("camera"))
        camera = self.scene.camera
        camera.data.type = "ORTHO"
        camera.data.sensor_fit = "HORIZONTAL"
        camera.data.clip_end = CAMERA_DISTANCE * 4
        camera.rotation_euler = (TILT, 0, 0)
        self.floor = self._add_floor() if floor else None

    def add(self, mesh: Mesh, parent: bpy.types.Object | None = None) -> bpy.types.Object:
        """Puts a mesh in the scene, and returns the object by which it can be moved."""
        pieces = mesh.pieces
        data = bpy.data.meshes.new("model")
        starts = np.cumsum([0] + [len(piece.points) for piece in pieces])
        corners = np.concatenate(
            [piece.faces.ravel() + start for piece, start in zip(pieces, starts, strict=False)]
        )
        face_counts = [len(piece.faces) for piece in pieces]
        sizes = np.repeat([piece.faces.shape[1] for piece in pieces], face_counts)
        data.vertices.add(int(starts[-1]))
        data.vertices.foreach_set("co", mesh.points().astype(np.float32).ravel())
        data.loops.add(len(corners))
        data.loops.foreach_set("vertex_index", corners.astype(np.int32))
        data.polygons.add(len(sizes))
        data.polygons.foreach_set("loop_start", (np.cumsum(sizes) - sizes).astype(np.int32))

        materials = list(dict.fromkeys(piece.material for piece in pieces))
        for material in materials:
            if material not in self._materials:
                self._materials[material] = shading.surface(material)
            data.materials.append(self._materials[material])
        slots = np.repeat([materials.index(piece.material) for piece in pieces], face_counts)
        data.polygons.foreach_set("material_index", slots.astype(np.int32))
        smooth = np.repeat([piece.smooth for piece in pieces], face_counts)
        data.polygons.foreach_set("use_smooth", smooth)
        colours = np.ones((starts[-1], 4), dtype=np.float32)
        colours[:, :3] = np.vstack([piece.colours for piece in pieces])
        layer = data.color_attributes.new(shading.COLOUR_LAYER, "FLOAT_COLOR", "POINT")
        layer.data.foreach_set("color", colours.ravel())
        data.update(calc_edges=True)

        model = self._link("model", data)
        model.parent = parent
        return model

    def add_joint(self, parent: bpy.types.Object | None = None) -> bpy.types.Object:
        """An invisible object to hang others on."""
        joint = self._link("joint", None)
        joint.parent = parent
        return joint

    def add_sun(
        self,
        towards: Triple,
        strength: float,
        colour: Triple,
        softness: float = 10,
        shadows: bool = False,
    ) -> bpy.types.Object:
        """A distant light, such as a rim light, that lies in the direction `towards`."""
        light = bpy.data.lights.new("sun", "SUN")
        light.energy = strength
        light.color = colour
        light.angle = math.radians(softness)
        light.use_shadow = shadows
        lamp = self._link("sun", light)
        lamp.rotation_euler = Vector(towards).to_track_quat("Z", "Y").to_euler()
        return lamp

    def add_lamp(self, place: Triple, watts: float, colour: Triple) -> bpy.types.Object:
        """A point light, for the glow that a flame throws on its own model."""
        light = bpy.data.lights.new("lamp", "POINT")
        light.energy = watts
        light.color = colour
        light.shadow_soft_size = 0.1
        lamp = self._link("lamp", light)
        lamp.location = place
        return lamp

    def render(self, canvas: Canvas, may_touch_edge: bool = False) -> Image.Image:
        """The scene as straight-alpha RGBA. Fails if the canvas cuts off part of the model."""
        self.scene.render.resolution_x = canvas.width
        self.scene.render.resolution_y = canvas.height
        camera = self.scene.camera
        camera.data.ortho_scale = canvas.width / PIXELS_PER_METRE
        right = (canvas.width / 2 - canvas.origin_x) / PIXELS_PER_METRE
        up = (canvas.origin_y - canvas.height / 2) / PIXELS_PER_METRE
        camera.location = camera.rotation_euler.to_matrix() @ Vector((right, up, CAMERA_DISTANCE))
        with tempfile.TemporaryDirectory() as folder, _muted():
            path = Path(folder) / "render.png"
            bpy.ops.render.render()
            bpy.data.images["Render Result"].save_render(str(path))
            image = Image.open(path).convert("RGBA")
        if not may_touch_edge and touches_edge(image):
            raise ValueError(f"the model does not fit {canvas}")
        return image

    def hide_underground(self, hole: Floats | None = None) -> None:
        """Makes the floor cut away whatever lies below it, except through a convex hole."""
        if self.floor and hole is not None:
            bpy.data.objects.remove(self.floor)
            ground, middle = Mesh(), hole.mean(axis=0)
            ground.surface([middle + (hole - middle) * 60, hole], rgb("55503a"), closed=True)
            self.floor = self.add(ground)
        if self.floor:
            self.floor.visible_camera = self.floor.is_holdout = True

    def render_glow(self, canvas: Canvas) -> Image.Image:
        """Only what glows, in linear values. The studio is good for nothing else after."""
        cycles = self.scene.cycles
        cycles.max_bounces = cycles.diffuse_bounces = cycles.glossy_bounces = 0
        self.scene.view_settings.view_transform = "Raw"
        self.scene.world = shading.sky(0)
        self.sun.hide_render = True
        return self.render(canvas, may_touch_edge=True)

    def render_height(self, canvas: Canvas, white_at: float) -> Image.Image:
        """The height of every pixel, in grey. The studio is good for nothing else after."""
        self.scene.cycles.samples = 2
        bpy.context.view_layer.material_override = shading.altitude(white_at)
        return self.render_glow(canvas).getchannel("R")

    def _configure(self, samples: int) -> None:
        render, cycles = self.scene.render, self.scene.cycles
        render.engine = "CYCLES"
        render.threads_mode = "FIXED"
        render.threads = 1
        render.film_transparent = True
        render.use_persistent_data = True
        render.dither_intensity = 0
        render.resolution_percentage = 100
        render.image_settings.color_mode = "RGBA"
        render.image_settings.compression = 0
        cycles.samples = samples
        cycles.use_adaptive_sampling = False
        cycles.use_denoising = False
        cycles.max_bounces = 3
        cycles.diffuse_bounces = cycles.glossy_bounces = 2
        cycles.caustics_reflective = cycles.caustics_refractive = False
        cycles.filter_width = 1.1
        cycles.use_light_tree = False
        cycles.sample_clamp_indirect = 3
        self.scene.view_settings.view_transform = "Standard"

    def _add_floor(self) -> bpy.types.Object:
        ground = Mesh()
        ground.polygons([(-90, -90, 0), (90, -90, 0), (90, 90, 0), (-90, 90, 0)], rgb("55503a"))
        floor = self.add(ground)
        floor.visible_camera = False
        return floor

    def _link(self, name: str, data: bpy.types.ID | None) -> bpy.types.Object:
        thing = bpy.data.objects.new(name, data)
        self.scene.collection.objects.link(thing)
        return thing


@contextmanager
def _muted() -> Iterator[None]:
    """Hides Blender's progress lines, which it writes straight to the standard output."""
    standard_output = os.dup(1)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 1)
        yield
    finally:
        os.dup2(standard_output, 1)
        os.close(standard_output)
