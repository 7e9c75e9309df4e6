"""Trimming and saving images."""

import hashlib
import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.spatial import cKDTree

from studio.cache import cached
from studio.view import Floats

# Fainter pixels than this cannot be seen, and would only widen the trimmed box.
FAINTEST_ALPHA = 4
PALETTE_SAMPLE = 30_000
PALETTE_ROUNDS = 6


@dataclass(frozen=True)
class Sprite:
    """An RGBA image, and its ground point measured from the top-left corner."""

    image: Image.Image
    foot_x: int
    foot_y: int

    def trimmed(self) -> "Sprite":
        """The same picture without its clear border; one pixel if nothing is drawn."""
        box = _visible(self.image).getbbox() or (0, 0, 1, 1)
        return Sprite(self.image.crop(box), self.foot_x - box[0], self.foot_y - box[1])


def touches_edge(image: Image.Image) -> bool:
    """Whether anything is drawn on the outermost pixels."""
    drawn = np.asarray(_visible(image))
    return bool(drawn[[0, -1]].any() or drawn[:, [0, -1]].any())


def save_png(image: Image.Image, path: Path, colours: int | None = 256) -> None:
    """Saves with a palette of at most `colours`, or in full colour if that is `None`."""
    path.parent.mkdir(parents=True, exist_ok=True)

    def encode() -> bytes:
        encoded = io.BytesIO()
        (with_palette(image, colours) if colours else image).save(encoded, "PNG", optimize=True)
        return encoded.getvalue()

    pixels = hashlib.sha256(image.convert("RGBA").tobytes()).hexdigest()
    path.write_bytes(cached("png", (pixels, image.size, image.mode, colours), encode))


def with_palette(image: Image.Image, colours: int) -> Image.Image:
    """The image in few colours. Pillow's own quantiser for RGBA bands badly in dark tones."""
    pixels = np.array(image.convert("RGBA"))
    pixels[pixels[..., 3] < FAINTEST_ALPHA] = 0
    packed, inverse = np.unique(pixels.view(np.uint32).ravel(), return_inverse=True)
    palette = packed.view(np.uint8).reshape(-1, 4)
    if len(palette) > colours:
        counts = np.bincount(inverse)
        palette, nearest = _reduce(palette.astype(float), counts.astype(float), colours)
        inverse = nearest[inverse]
    result = Image.fromarray(inverse.astype(np.uint8).reshape(pixels.shape[:2]))
    result.putpalette(palette.tobytes(), "RGBA")
    return result


def _visible(image: Image.Image) -> Image.Image:
    return image.getchannel("A").point([0] * FAINTEST_ALPHA + [255] * (256 - FAINTEST_ALPHA))


def _reduce(colours: Floats, counts: Floats, size: int) -> tuple[np.ndarray, np.ndarray]:
    """A palette by k-means, and the entry for each colour. Entry 0 is clear."""
    alpha = colours[:, 3:]
    # Premultiplied, an error counts for as much as it shows. Opaque pixels are set far apart
    # from the rest, so that they stay exactly opaque.
    points = np.hstack([colours[:, :3] * alpha / 255, alpha + (alpha == 255) * 1000])
    # The root keeps a few entries for rare, bright details such as eyes and flames.
    weights = np.sqrt(counts) * (alpha[:, 0] > 0)
    chance = np.random.default_rng(0)
    sample = points[chance.choice(len(points), PALETTE_SAMPLE, p=weights / weights.sum())]
    centres = _spread_centres(sample[: PALETTE_SAMPLE // 6], size - 1, chance)
    for _ in range(PALETTE_ROUNDS):
        owner = cKDTree(centres).query(sample)[1]
        members = np.bincount(owner, minlength=len(centres))
        sums = np.column_stack([np.bincount(owner, axis, len(centres)) for axis in sample.T])
        centres = sums[members > 0] / members[members > 0, None]
    nearest = np.where(alpha[:, 0] > 0, cKDTree(centres).query(points)[1] + 1, 0)
    opacity = np.minimum(centres[:, 3:], 255)
    palette = np.vstack([np.zeros(4), np.hstack([centres[:, :3] * 255 / opacity, opacity])])
    return np.clip(palette.round(), 0, 255).astype(np.uint8), nearest


def _spread_centres(points: Floats, count: int, chance: np.random.Generator) -> Floats:
    """Starting centres by k-means++: each is likely to lie far from those before it."""
    centres = [points[0]]
    distance = ((points - points[0]) ** 2).sum(axis=1)
    while len(centres) < count and distance.any():
        centres.append(points[chance.choice(len(points), p=distance / distance.sum())])
        distance = np.minimum(distance, ((points - centres[-1]) ** 2).sum(axis=1))
    return np.array(centres)
