"""Sorts the outdoor props into tilesets."""

from props import (
    animals,
    barriers,
    bridge,
    camp,
    containers,
    decals,
    drifting,
    fire,
    houses,
    plants,
    ramparts,
    remains,
    rocks,
    ruins,
    trees,
    waterside,
    yard,
)
from props.export import PropSet, export


def build() -> None:
    """Writes them all."""
    export("buildings", [*houses.PROPS, *barriers.PROPS])
    export(
        "furnishings",
        [*containers.PROPS, *yard.PROPS, *fire.PROPS, *animals.PROPS, *waterside.PROPS],
    )
    export("nature", [*trees.PROPS, *plants.PROPS, *rocks.PROPS])
    export("wilds", [*bridge.PROPS, *ruins.PROPS, *remains.PROPS, *camp.PROPS])
    export("ramparts", ramparts.PROPS)
    export("decals", decals.PROPS)
    painted = PropSet("drifting")
    for prop, parts in drifting.pictures():
        painted.add(prop, parts)
    painted.write()
