"""What is drawn on a rendered frame: its outline, a weapon's streak, a spell's glow."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from studio.images import Sprite
from studio.view import PIXELS_PER_METRE, Canvas, project

from .rig.algebra import Array

OUTLINE_COLOUR = (12, 9, 12)
OUTLINE_OPACITY = 0.62
SHARPNESS = 0.45
#: The share of a layer's outline and streak that shows over the body.
OVER_BODY = 0.3
STREAK_OPACITY = 230
#: The width in pixels of the widest step in a streak's opacity.
STREAK_BAND = 7
OVERSAMPLING = 3


def outlined(image: Image.Image) -> Image.Image:
    """The image a little sharper, over a faint dark line one pixel wide."""
    pixels = np.asarray(image, dtype=np.float64)
    colour, alpha = pixels[..., :3], pixels[..., 3:] / 255
    blur = (0.8, 0.8, 0)
    # Weighing by alpha keeps the clear background out of the blur, or edges would brighten.
    weight = ndimage.gaussian_filter(alpha, blur) + 1e-6
    colour = colour + SHARPNESS * (colour - ndimage.gaussian_filter(colour * alpha, blur) / weight)
    cross = ndimage.generate_binary_structure(2, 1)[..., None]
    line = ndimage.grey_dilation(alpha, footprint=cross) * OUTLINE_OPACITY * (1 - alpha)
    colour = (colour * alpha + np.array(OUTLINE_COLOUR) * line) / (alpha + line + 1e-6)
    result = np.concatenate([colour, (alpha + line) * 255], axis=-1)
    return Image.fromarray(np.clip(result.round(), 0, 255).astype(np.uint8))


def streaked(sprite: Sprite, path: Array, colour: tuple[int, int, int]) -> Sprite:
    """The sprite over a crescent that follows `path`: pairs of points, from hilt to tip."""
    hilts, tips = path[:, 0], path[:, 1]
    freshness = np.linspace(0, 1, len(path))
    inner = tips + (hilts - tips) * freshness[:, None] ** 1.3
    canvas = _widened(sprite, path.reshape(-1, 3), margin=2)
    mask = Image.new("L", (canvas.width * OVERSAMPLING, canvas.height * OVERSAMPLING))
    pen = ImageDraw.Draw(mask)
    # Ever narrower and stronger bands make the crescent brightest along its outer edge.
    blade = np.linalg.norm(tips[0] - hilts[0]) * PIXELS_PER_METRE
    for depth in np.linspace(1, 0.15, max(6, int(blade / STREAK_BAND))):
        band = project(np.stack([tips + (inner - tips) * depth, tips], axis=1))
        band = (band + np.array([canvas.origin_x, canvas.origin_y])) * OVERSAMPLING
        for step in range(1, len(path)):
            quad = np.vstack([band[step - 1], band[step, ::-1]])
            opacity = STREAK_OPACITY * (1.15 - depth) * freshness[step] ** 0.6
            pen.polygon(quad.ravel().tolist(), fill=int(opacity))
    return _backed(sprite, canvas, colour, mask.reduce(OVERSAMPLING))


def haloed(sprite: Sprite, centre: Array, radius: float, colour: tuple[int, int, int]) -> Sprite:
    """The sprite over a soft glow of `radius` metres."""
    reach = radius * PIXELS_PER_METRE
    canvas = _widened(sprite, centre[None], margin=int(reach) + 2)
    x, y = project(centre) + np.array([canvas.origin_x, canvas.origin_y]) - 0.5
    rows, columns = np.indices((canvas.height, canvas.width))
    strength = np.clip(1.25 * (1 - np.hypot(columns - x, rows - y) / reach), 0, 1) ** 2
    return _backed(sprite, canvas, colour, Image.fromarray((strength * 255).astype(np.uint8)))


def layered(sprite: Sprite, shot: Sprite, body: Sprite) -> Sprite:
    """A layer's sprite, with what was added to its bare `shot` faded where it lies on `body`."""

    def opacity(other: Sprite) -> Array:
        left, top = other.foot_x - sprite.foot_x, other.foot_y - sprite.foot_y
        box = (left, top, left + sprite.image.width, top + sprite.image.height)
        return np.asarray(other.image.getchannel("A").crop(box)) / 255

    added = opacity(sprite) - opacity(shot)
    alpha = opacity(sprite) - added * opacity(body) * (1 - OVER_BODY)
    image = sprite.image.copy()
    image.putalpha(Image.fromarray((alpha * 255).round().astype(np.uint8)))
    return Sprite(image, sprite.foot_x, sprite.foot_y)


def _widened(sprite: Sprite, points: Array, margin: int) -> Canvas:
    """A canvas for both the sprite and the points."""
    box = Canvas.around(points, margin)
    left, top = max(box.origin_x, sprite.foot_x), max(box.origin_y, sprite.foot_y)
    right = max(box.width - box.origin_x, sprite.image.width - sprite.foot_x)
    bottom = max(box.height - box.origin_y, sprite.image.height - sprite.foot_y)
    return Canvas(left + right, top + bottom, left, top)


def _backed(
    sprite: Sprite, canvas: Canvas, colour: tuple[int, int, int], mask: Image.Image
) -> Sprite:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    corner = (canvas.origin_x - sprite.foot_x, canvas.origin_y - sprite.foot_y)
    image.alpha_composite(sprite.image, corner)
    return Sprite(image, canvas.origin_x, canvas.origin_y)
