"""Photographs every item twice: as an icon, and lying on the ground for the sheet `items`."""

import numpy as np
from PIL import Image, ImageFilter

from interface.items.catalogue import ITEMS
from interface.items.item import FLAT, PROPPED, Item, Pose
from studio.cache import cached
from studio.images import Sprite, save_png
from studio.mesh import Mesh
from studio.paths import UI
from studio.scene import Studio
from studio.sheet import Animation, write_sheet
from studio.view import Canvas, project

ICON = 64
# Rendering larger and shrinking keeps thin blades and chains clean.
OVERSIZE = 2


def _posed(item: Item, pose: Pose, scale: float) -> Mesh:
    mesh = Mesh(item.model.__name__)
    spin, tilt = pose
    with mesh.at(turn=tilt, scale=scale), mesh.at(turn=spin):
        item.model(mesh)
    item.dye(mesh)
    return mesh


def _photograph(mesh: Mesh) -> Image.Image:
    def render() -> Image.Image:
        studio = Studio(samples=14, floor=False)
        studio.add_sun((0.8, 0.5, 0.5), 3, (0.7, 0.8, 1), softness=30)
        studio.add_sun((0.35, -1, 0.15), 0.8, (1, 0.95, 0.9), softness=50)
        studio.add(mesh)
        return studio.render(Canvas.around(mesh.points()))

    large = cached("item", mesh.fingerprint(), render)
    size = (large.width // OVERSIZE, large.height // OVERSIZE)
    return large.resize(size, Image.Resampling.LANCZOS)


def _on_shadow(picture: Image.Image, size: tuple[int, int], drop: int) -> Image.Image:
    """The picture in the middle of `size`, over a dark halo that lies `drop` pixels lower."""
    left, top = (size[0] - picture.width) // 2, (size[1] - picture.height) // 2
    mask = Image.new("L", size)
    mask.paste(picture.getchannel("A"), (left + drop, top + drop))
    result = Image.new("RGBA", size)
    halo = np.asarray(mask.filter(ImageFilter.GaussianBlur(0.9)), dtype=float)
    result.putalpha(Image.fromarray(np.minimum(halo * 2, 190).astype(np.uint8)))
    result.alpha_composite(picture, (left, top))
    return result


def _haloed(picture: Image.Image, colour: str) -> Image.Image:
    glow = np.asarray(picture.getchannel("A").filter(ImageFilter.GaussianBlur(3)), dtype=float)
    margin = np.minimum(np.arange(ICON), np.arange(ICON)[::-1]).clip(0, 5) / 5
    result = Image.new("RGBA", picture.size, f"#{colour}")
    alpha = np.minimum(glow * 1.7, 200) * np.outer(margin, margin)
    result.putalpha(Image.fromarray(alpha.astype(np.uint8)))
    result.alpha_composite(picture)
    return result


def icon(item: Item) -> Image.Image:
    extent = np.ptp(project(_posed(item, item.in_icon, 1).points()), axis=0).max()
    fitted = _posed(item, item.in_icon, (ICON - 7) * OVERSIZE * item.fill / extent)
    picture = _on_shadow(_photograph(fitted), (ICON, ICON), drop=0)
    return _haloed(picture, item.halo) if item.halo else picture


def dropped(item: Item) -> Sprite:
    picture = _photograph(_posed(item, item.on_ground, item.metres * OVERSIZE))
    image = _on_shadow(picture, (picture.width + 6, picture.height + 6), drop=1)
    lying = item.on_ground in (FLAT, PROPPED)
    return Sprite(image, image.width // 2, round(image.height * (0.55 if lying else 0.78)))


def build() -> None:
    for name, item in ITEMS.items():
        save_png(icon(item), UI / "icons" / f"{name}.png", colours=None)
    animations = {name: Animation([dropped(item)], fps=1) for name, item in ITEMS.items()}
    write_sheet("items", animations, colours=None)
