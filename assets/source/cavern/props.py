"""Writes the tileset `cavern_props`."""

from dataclasses import replace

from cavern import life, mine, stone
from props.export import export


def build() -> None:
    lining = [
        replace(prop, shadow=False, samples=10, colours=96)
        for prop in (*stone.LINING, *mine.LINING)
    ]
    export("cavern_props", [*lining, *stone.PROPS, *life.PROPS, *mine.PROPS])
