"""Shadow masks. They are drawn from the faces directly, which is quick and has no noise."""

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import gaussian_filter

from studio.images import Sprite
from studio.mesh import Mesh
from studio.view import Canvas, Floats, project, shadow_of

SUN_DARKNESS = 0.5
CONTACT_DARKNESS = 0.45
CONTACT_HEIGHT = 0.45
# The shadow of anything higher than this, in metres, is softer.
SOFT_HEIGHT = 1.6
ALPHA_STEP = 6


def cast_shadow(mesh: Mesh) -> Sprite:
    """The sun's shadow and the dark ground at the model's foot, as black with alpha."""
    points = mesh.points()
    grounded = np.vstack([shadow_of(points), points[points[:, 2] < CONTACT_HEIGHT]]) * (1, 1, 0)
    canvas = Canvas.around(grounded, margin=20)
    sharp, soft, contact = (Image.new("L", (canvas.width, canvas.height)) for _ in range(3))
    origin = (canvas.origin_x, canvas.origin_y)
    for piece in mesh.pieces:
        if piece.material.glow:
            continue
        heights = piece.points[piece.faces, 2]
        thrown = (project(shadow_of(piece.points) * (1, 1, 0)) + origin)[piece.faces]
        below = (project(piece.points * (1, 1, 0)) + origin)[piece.faces]
        high = heights.min(axis=1) > SOFT_HEIGHT
        above_ground = heights.max(axis=1) > 0
        _fill(sharp, thrown[~high & above_ground])
        _fill(soft, thrown[high])
        _fill(contact, below[(heights.min(axis=1) < CONTACT_HEIGHT) & above_ground])
    sun = np.maximum(_blurred(sharp, 1.0), _blurred(soft, 1.8))
    light = (1 - sun * SUN_DARKNESS) * (1 - _blurred(contact, 4.5) * CONTACT_DARKNESS)
    pixels = np.zeros((*light.shape, 4), dtype=np.uint8)
    pixels[..., 3] = np.round((1 - light) * 255 / ALPHA_STEP) * ALPHA_STEP
    return Sprite(Image.fromarray(pixels), *origin).trimmed()


def _fill(mask: Image.Image, faces: Floats) -> None:
    pen = ImageDraw.Draw(mask)
    for face in faces.reshape(len(faces), faces.shape[1] * 2).tolist():
        pen.polygon(face, fill=255)


def _blurred(mask: Image.Image, radius: float) -> Floats:
    """Twice as wide as high, since the ground is foreshortened."""
    return gaussian_filter(np.asarray(mask) / 255, (radius, radius * 2))
