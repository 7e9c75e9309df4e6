"""Writes the tileset `crypt_props`."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from PIL import ImageOps

from dungeon import clutter, decals, tombs, walls
from props.bake import Picture, bake
from props.export import PropSet
from props.prop import Prop
from props.shadow import cast_shadow
from studio.images import Sprite
from studio.mesh import Mesh

MIRROR = np.array([-1, 1, 1])
# Torchlight comes from all sides, so only this much of a wall or tomb, in metres, shades the floor.
SHADOW_HEIGHT = 0.5


def _mirrored(picture: Picture) -> Picture:
    sprite, part = picture.sprite, picture.part
    lights = [replace(light, place=(-light.place[0], *light.place[1:])) for light in part.lights]
    footprint = None if part.footprint is None else part.footprint * MIRROR
    return Picture(
        Sprite(ImageOps.mirror(sprite.image), sprite.image.width - sprite.foot_x, sprite.foot_y),
        replace(part, footprint=footprint, lights=lights),
    )


def _grounded(prop: Prop, states: list[Picture], flip: np.ndarray) -> list[Picture]:
    """The pictures with a short shadow. A door has none, since it would outlast the door."""
    stump = Mesh()
    for piece in prop.model().pieces:
        if piece.points[:, 2].min() < SHADOW_HEIGHT and not prop.usable:
            points = np.minimum(piece.points, (np.inf, np.inf, SHADOW_HEIGHT))
            stump.add(points * flip, piece.faces, piece.colours)
    shadow = cast_shadow(stump) if stump.pieces else None
    return [replace(picture, shadow=shadow) for picture in states]


def _both_ways(prop: Prop) -> list[tuple[Prop, list[list[Picture]]]]:
    """The prop facing south-west and south-east.

    The studio's sun leaves a face that looks south-east almost black, so that one is the mirror
    image of the other.
    """
    lit = replace(prop, turn=-45, shadow=False)
    (states,) = bake(lit)
    mirrored = [_mirrored(picture) for picture in states]
    return [
        (replace(lit, name=f"sw_{prop.name}"), [_grounded(lit, states, np.abs(MIRROR))]),
        (replace(lit, name=f"se_{prop.name}"), [_grounded(lit, mirrored, MIRROR)]),
    ]


def export_both_ways(name: str, facing: Iterable[Prop], upright: Iterable[Prop]) -> None:
    """Writes a tileset, in which each `facing` prop is there twice: as `sw_` and as `se_`."""
    baked = [pair for prop in facing for pair in _both_ways(prop)]
    baked += [(prop, bake(prop)) for prop in upright]
    tileset = PropSet(name)
    for prop, parts in baked:
        tileset.add(prop, parts)
    tileset.write()


def build() -> None:
    facing = (*walls.FACING, *tombs.FACING, *clutter.FACING)
    upright = (*walls.UPRIGHT, *tombs.UPRIGHT, *clutter.UPRIGHT, *decals.PROPS)
    export_both_ways("crypt_props", facing, upright)
