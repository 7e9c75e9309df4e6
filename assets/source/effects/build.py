"""Writes one sheet for each effect."""

from collections.abc import Callable
from dataclasses import dataclass

from effects import blasts, bursts, deaths, grounds, hits, impacts, magic, marks, missiles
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
    Effect(missiles.soul_wisp, 8, 20, loop=True),
    Effect(missiles.arrow, 1, 1, loop=True, glow=False),
    Effect(missiles.ice_shard, 6, 20, loop=True),
    Effect(missiles.spark, 6, 24, loop=True),
    Effect(missiles.venom_glob, 6, 18, loop=True, glow=False),
    Effect(missiles.bone_spear, 4, 16, loop=True, glow=False),
    Effect(missiles.boulder, 10, 16, loop=True, glow=False),
    Effect(blasts.explosion, 9, 19),
    Effect(blasts.frost_nova, 6, 17),
    Effect(blasts.shockwave, 5, 15),
    Effect(bursts.whirlwind, 6, 24),
    Effect(bursts.thunderclap, 6, 18),
    Effect(bursts.thunderbolt, 6, 18),
    Effect(bursts.poison_cloud, 9, 13),
    Effect(bursts.shadow_nova, 6, 16),
    Effect(bursts.arrow_rain, 12, 18, glow=False),
    Effect(bursts.war_cry, 8, 16),
    Effect(hits.physical_hit, 4, 24),
    Effect(hits.fire_hit, 7, 22),
    Effect(hits.frost_hit, 6, 20),
    Effect(hits.lightning_hit, 5, 22),
    Effect(hits.poison_hit, 7, 20, glow=False),
    Effect(hits.shadow_hit, 6, 20),
    Effect(deaths.fire_death, 12, 14),
    Effect(deaths.frost_death, 12, 15),
    Effect(deaths.lightning_death, 9, 16),
    Effect(deaths.poison_death, 12, 12),
    Effect(deaths.shadow_death, 12, 14),
    Effect(deaths.gore, 12, 16, glow=False),
    Effect(deaths.ichor_burst, 12, 16, glow=False),
    Effect(grounds.fire_ground, 8, 12, loop=True),
    Effect(grounds.frost_ground, 5, 6, loop=True),
    Effect(grounds.poison_ground, 8, 8, loop=True),
    Effect(grounds.shadow_ground, 8, 10, loop=True),
    Effect(grounds.web_ground, 1, 1, loop=True, glow=False),
    Effect(grounds.trap, 8, 6, loop=True, glow=False),
    Effect(marks.burning, 10, 14, loop=True),
    Effect(marks.chilled, 10, 8, loop=True),
    Effect(marks.poisoned, 12, 10, loop=True),
    Effect(marks.cursed, 8, 14, loop=True),
    Effect(marks.warded, 8, 10, loop=True),
    Effect(marks.sheltered, 6, 10, loop=True),
    Effect(marks.haloed, 6, 10, loop=True),
    Effect(marks.stunned, 6, 16, loop=True),
    Effect(marks.charged, 8, 12, loop=True),
    Effect(marks.enraged, 8, 14, loop=True),
    Effect(marks.thorned, 5, 16, loop=True),
    Effect(marks.webbed, 1, 1, loop=True),
    Effect(marks.haunted, 8, 12, loop=True),
    Effect(impacts.hit_spark, 5, 24),
    Effect(impacts.blood, 9, 22, glow=False),
    Effect(impacts.bone_dust, 9, 20, glow=False),
    Effect(impacts.bone_burst, 10, 16, glow=False),
    Effect(impacts.splinters, 9, 20, glow=False),
    Effect(impacts.ichor, 9, 22, glow=False),
    Effect(impacts.stone_chips, 8, 20, glow=False),
    Effect(impacts.rockfall, 9, 18, glow=False),
    Effect(magic.heal, 11, 14),
    Effect(magic.level_up, 11, 11),
    Effect(magic.summon, 9, 13),
    Effect(magic.portal, 10, 12, loop=True),
    Effect(magic.click, 7, 20),
)


def _moments(frames: int) -> list[float]:
    return [(index + 0.4) / frames for index in range(frames)]


def write(effect: Effect) -> int:
    """Writes one effect's sheet, and returns its pixel count."""
    play = Animation([effect.draw(t) for t in _moments(effect.frames)], effect.fps, effect.loop)
    return write_sheet(effect.draw.__name__, {"play": play}, glow=effect.glow)


def build() -> None:
    pixels = sum(map(write, EFFECTS))
    arcs = [blasts.cleave(t, facing / 8) for facing in range(8) for t in _moments(CLEAVE_FRAMES)]
    pixels += write_sheet("cleave", {"play": Animation(arcs, 22, loop=False)}, 8, glow=True)
    print(f"effects: {pixels / 1e6:.2f} million pixels")
