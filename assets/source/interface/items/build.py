"""Photographs every item twice: as an icon, and lying on the ground for the sheet `items`."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from interface.items import armour, arms, goods
from studio.cache import cached
from studio.images import Sprite, save_png
from studio.mesh import Mesh, Turn
from studio.paths import UI
from studio.scene import Studio
from studio.sheet import Animation, write_sheet
from studio.view import Canvas, project

ICON = 64
# Rendering larger and shrinking keeps thin blades and chains clean.
OVERSIZE = 2

# A pose spins the model, then tilts it.
Pose = tuple[Turn, Turn]
ASLANT: Pose = ((0, 0, -6), (-22, 41, -20))
FACING: Pose = ((0, 0, -14), (-24, 0, 0))
FROM_ABOVE: Pose = ((0, 0, -18), (-8, 0, 0))
LEANING: Pose = ((0, 20, -25), (-10, 0, 0))
FLAT: Pose = ((0, 0, 0), (-72, 0, -55))
PROPPED: Pose = ((0, 0, 0), (-52, 0, -20))
STANDING: Pose = ((0, 0, -15), (0, 0, 0))


@dataclass(frozen=True)
class Item:
    """`metres` is its length on the ground: larger than life, to be seen and clicked."""

    model: Callable[[Mesh], None]
    in_icon: Pose
    on_ground: Pose
    metres: float


ITEMS = (
    Item(goods.gold, STANDING, STANDING, 0.5),
    Item(goods.health_potion, FACING, STANDING, 0.45),
    Item(goods.mana_potion, FACING, STANDING, 0.45),
    Item(goods.town_scroll, ASLANT, FLAT, 0.6),
    Item(arms.dagger, ASLANT, FLAT, 0.65),
    Item(arms.sword, ASLANT, FLAT, 1.1),
    Item(arms.axe, ASLANT, FLAT, 0.9),
    Item(arms.mace, ASLANT, FLAT, 0.85),
    Item(arms.buckler, FACING, PROPPED, 0.5),
    Item(arms.kite_shield, FACING, FLAT, 0.85),
    Item(armour.cap, FROM_ABOVE, STANDING, 0.45),
    Item(armour.helm, FROM_ABOVE, STANDING, 0.45),
    Item(armour.leather_armour, FACING, PROPPED, 0.62),
    Item(armour.chain_mail, FACING, PROPPED, 0.62),
    Item(armour.plate_armour, FACING, PROPPED, 0.62),
    Item(armour.boots, FROM_ABOVE, STANDING, 0.55),
    Item(goods.ring, LEANING, PROPPED, 0.32),
    Item(goods.amulet, FACING, PROPPED, 0.48),
    Item(goods.crypt_key, ASLANT, FLAT, 0.65),
    Item(goods.bell_tongue, ASLANT, FLAT, 0.9),
    Item(goods.moonbloom, FACING, FACING, 0.7),
)


def _posed(item: Item, pose: Pose, scale: float) -> Mesh:
    mesh = Mesh(item.model.__name__)
    spin, tilt = pose
    with mesh.at(turn=tilt, scale=scale), mesh.at(turn=spin):
        item.model(mesh)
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


def icon(item: Item) -> Image.Image:
    extent = np.ptp(project(_posed(item, item.in_icon, 1).points()), axis=0).max()
    fitted = _posed(item, item.in_icon, (ICON - 7) * OVERSIZE / extent)
    return _on_shadow(_photograph(fitted), (ICON, ICON), drop=0)


def dropped(item: Item) -> Sprite:
    picture = _photograph(_posed(item, item.on_ground, item.metres * OVERSIZE))
    image = _on_shadow(picture, (picture.width + 6, picture.height + 6), drop=1)
    lying = item.on_ground in (FLAT, PROPPED)
    return Sprite(image, image.width // 2, round(image.height * (0.55 if lying else 0.78)))


def build() -> None:
    for item in ITEMS:
        save_png(icon(item), UI / "icons" / f"{item.model.__name__}.png", colours=None)
    animations = {item.model.__name__: Animation([dropped(item)], fps=1) for item in ITEMS}
    write_sheet("items", animations, colours=None)
