"""Writes one sheet for each effect."""

from collections.abc import Callable
from dataclasses import dataclass

from effects import blasts, impacts, magic, missiles
from studio.images import Sprite
from studio.sheet import Animation, write_sheet

CLEAVE_FRAMES = 5


@dataclass(frozen=True)
class Effect:
    """`draw` takes the time from 0 to 1, and gives the sheet its name."""

    draw: Callable[[float], Sprite]
    frames: int
    fps: float
    loop: bool = False
    glow: bool = True


EFFECTS = (
    Effect(missiles.fireball, 8, 24, loop=True),
    Effect(missiles.shadow_bolt, 8, 20, loop=True),
    Effect(missiles.arrow, 1, 1, loop=True, glow=False),
    Effect(blasts.explosion, 9, 19),
    Effect(blasts.frost_nova, 6, 17),
    Effect(blasts.shockwave, 5, 15),
    Effect(impacts.hit_spark, 5, 24),
    Effect(impacts.blood, 9, 22, glow=False),
    Effect(impacts.bone_dust, 9, 20, glow=False),
    Effect(impacts.splinters, 9, 20, glow=False),
    Effect(magic.heal, 11, 14),
    Effect(magic.level_up, 11, 11),
    Effect(magic.summon, 9, 13),
    Effect(magic.portal, 10, 12, loop=True),
    Effect(magic.click, 7, 20),
)


def _moments(frames: int) -> list[float]:
    return [(index + 0.4) / frames for index in range(frames)]


def build() -> None:
    pixels = 0
    for effect in EFFECTS:
        play = Animation([effect.draw(t) for t in _moments(effect.frames)], effect.fps, effect.loop)
        pixels += write_sheet(effect.draw.__name__, {"play": play}, glow=effect.glow)
    arcs = [blasts.cleave(t, facing / 8) for facing in range(8) for t in _moments(CLEAVE_FRAMES)]
    pixels += write_sheet("cleave", {"play": Animation(arcs, 22, loop=False)}, 8, glow=True)
    print(f"effects: {pixels / 1e6:.2f} million pixels")
