"""Farm animals that feed on the spot."""

import math

from props.prop import Model, Prop
from studio.colour import rgb
from studio.materials import CLOTH

FRAMES = 8


def sheep(model: Model) -> None:
    """A sheep that lifts its head between mouthfuls. It faces x."""
    dice = model.dice
    wool, face = rgb("b8b0a0"), rgb("38302c")
    for x in (-0.26, 0.24):
        for y in (-0.12, 0.12):
            model.tube([(x, y, 0.4), (x + dice.spread(0.04), y, 0)], (0.045, 0.028), face)
    model.blob((0, 0, 0.52), (0.42, 0.25, 0.23), wool)
    for outward in dice.directions(110):
        tuft = outward * (0.41, 0.24, 0.22)
        tuft[2] += 0.52
        model.blob(tuft, dice.uniform(0.055, 0.085), dice.vary(wool, 0.12), CLOTH, detail=1)
    chew = 3 * math.sin(model.phase * math.tau * 3)
    with model.at((0.34, 0, 0.56), (0, 52 - 48 * _raised(model.phase) + chew, 0)):
        model.blob((0.12, 0, 0), (0.18, 0.12, 0.13), wool, CLOTH, lumps=0.3)
        model.blob((0.35, 0, -0.03), (0.15, 0.07, 0.08), face, turn=(0, 25, 0))
        for y in (-0.11, 0.11):
            model.blob((0.26, y, 0.04), (0.03, 0.07, 0.02), face, detail=1)
    model.stand_on_box(0.8, 0.35)


def hen(model: Model) -> None:
    """A hen that pecks. It faces x."""
    plumage = rgb(model.dice.choice(["a85c28", "d8d0c0"]))
    beak = rgb("d8a030")
    for y in (-0.04, 0.04):
        model.tube([(0, y, 0.14), (y, y, 0)], 0.011, beak, sides=4)
    with model.at((0, 0, 0.17), (0, 62 * _raised(model.phase), 0)):
        model.blob((0, 0, 0.04), (0.15, 0.1, 0.1), plumage, CLOTH)
        model.blob((-0.15, 0, 0.14), (0.06, 0.035, 0.11), plumage * 0.5, CLOTH, (0, -35, 0))
        model.tube(
            [(0.07, 0, 0.06), (0.13, 0, 0.16), (0.15, 0, 0.24)], (0.07, 0.045, 0.04), plumage
        )
        model.blob((0.15, 0, 0.27), (0.04, 0.012, 0.03), rgb("d02820"), detail=1)
        model.tube([(0.18, 0, 0.21), (0.24, 0, 0.2)], (0.018, 0.002), beak, sides=4)


def _raised(phase: float) -> float:
    """A pulse that rests at 0 for half of the loop."""
    return max(0, -math.sin(phase * math.tau))


PROPS = [
    Prop("sheep_1", sheep, 200, frames=FRAMES, frame_ms=330, samples=10, colours=48),
    Prop("sheep_2", sheep, -35, frames=FRAMES, frame_ms=410, samples=10, colours=48),
    Prop("hen_1", hen, 190, frames=FRAMES, frame_ms=130, colours=48),
    Prop("hen_2", hen, -25, frames=FRAMES, frame_ms=170, colours=48),
    Prop("hen_3", hen, 230, frames=FRAMES, frame_ms=210, colours=48),
]
