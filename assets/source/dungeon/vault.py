"""Writes the tileset `vault_props`, which the Deep adds to the crypt's."""

from dungeon import fittings, ways
from dungeon.props import export_both_ways


def build() -> None:
    facing, upright = (*ways.FACING, *fittings.FACING), (*ways.UPRIGHT, *fittings.UPRIGHT)
    export_both_ways("vault_props", facing, upright)
