"""What the siege is fought over. They can be hurt, so they are baked as characters' sheets."""

import math
from collections.abc import Callable

from props import fire, houses, masonry
from props.bake import bake
from props.carpentry import timber
from props.palette import DARK_IRON, TIMBER
from props.prop import Model, Prop
from props.ramparts import colours
from studio.materials import IRON
from studio.sheet import Animation, write_sheet
from studio.solids import circle


def beacon(model: Model) -> None:
    """A fire basket on a pillar. Once it is used, it lies cold beside the stump."""
    masonry.pier(model, 1.3, 1.3, 0, 0.3, scale=1.2)
    masonry.stone(model, (0, 0, 0.27), (1.2, 1.2, 0.1))
    masonry.pier(model, 0.75, 0.75, 0.3, 0.7 if model.used else 1.7)
    place, turn = ((0.2, -1, 0.45), (75, 0, 20)) if model.used else ((0, 0, 1.7), (0, 0, 0))
    with model.at(place, turn):
        model.lathe([(0, 0.25), (0.12, 0.48), (0.2, 0.52)], DARK_IRON, IRON)
        for out in circle(10):
            timber(model, out * 0.48 + (0, 0, 0.12), out * 0.62 + (0, 0, 0.62), 0.05, DARK_IRON)
        if not model.used:
            fire.embers(model, (0, 0, 0.3), 0.42)
            with model.at((0, 0, 0.25)):
                fire.flames(model, 0.42, 1.5)
    if model.used:
        _rubble(model, 1.1)


def ward_bell(model: Model) -> None:
    """The bell swinging in a trestle. Once it is used, it lies among the beams."""
    masonry.pier(model, 2.1, 2.1, 0, 0.35, scale=1.3)
    masonry.stone(model, (0, 0, 0.3), (2, 2, 0.1))
    head = 1.1 if model.used else 3.1
    for side in (-1, 1):
        for x in (-0.8, 0.8):
            timber(model, (x, side * 0.92, 0.3), (x * 0.1, side * 0.92, head), 0.19, TIMBER * 1.3)
    if model.used:
        with model.at((0.6, 0, 0.95), (0, 80, 20), 1.2):
            houses.bell(model)
        return _rubble(model, 1.4)
    timber(model, (0, -1.25, head), (0, 1.25, head), 0.24, TIMBER * 1.3)
    with model.at((0, 0, head - 0.3), (0, 20 * math.sin(model.phase * math.tau), 0), 1.25):
        houses.bell(model)
    for side in (-1, 1):
        timber(model, (0, side * 0.92, head), (0, side * 0.92, head + 1.25), 0.07)
        with model.at((-0.06, side * 0.92, head + 1.15), (0, 0, -90)):
            colours(model, 0.6, 0.85)
    return None


def _rubble(model: Model, reach: float) -> None:
    for x, y in model.dice.many.uniform(-reach, reach, (12, 2)):
        masonry.stone(model, (x, y, 0.08), (0.3, 0.24, 0.2), turn=(0, 0, x * 200))


def write_target(model: Callable[[Model], None], frames: int, fps: float, turn: float = 55) -> None:
    """Writes the sheet of something that stands until it is destroyed, under its builder's name."""
    name = model.__name__
    [states] = bake(Prop(name, model, turn, usable=True, frames=frames, shadow=False, samples=12))
    *standing, fallen = (state.sprite for state in states)
    death = Animation([fallen], fps, loop=False)
    write_sheet(name, {"idle": Animation(standing, fps), "death": death})


def build() -> None:
    """Writes both sheets."""
    write_target(beacon, fire.FRAMES, 10)
    write_target(ward_bell, 12, 7)
