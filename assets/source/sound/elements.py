"""The sounds of each type of damage, and of the skills that several fighters share."""

import numpy as np

from sound.instruments import drum, horn
from sound.sources import (
    burst,
    buzz,
    clatter,
    crackle,
    cry,
    jingle,
    knock,
    mouth,
    ring,
    thud,
    whoosh,
)
from sound.waves import (
    Wave,
    band,
    contour,
    held,
    level,
    mix,
    noise,
    phase,
    reverb,
    saturate,
    scatter,
    struck,
    wobble,
)
from studio.dice import Dice


def _arc(dice: Dice, seconds: float) -> Wave:
    """A spark that sputters."""
    hum = buzz(contour(seconds, 150, 95) * (1 + 0.3 * wobble(dice, seconds, 60)), 3, 8000)
    gate = np.clip(0.5 + 2 * wobble(dice, seconds, 70), 0, 1)
    return level((level(band(hum, 400, 9000)) + crackle(dice, seconds, 900, 2000, 11000)) * gate)


def seething(dice: Dice, seconds: float, count: int, low: float, high: float) -> Wave:
    """Bubbles that burst, thickly at first."""

    def bubble(start: float) -> Wave:
        pitch = dice.uniform(low, high)
        pop = np.sin(phase(contour(0.05, pitch, pitch * 1.8))) * struck(0.05, 0.003)
        return pop * dice.uniform(0.4, 1) * (1 - 0.7 * start / seconds)

    return level(scatter(seconds * dice.many.random(count) ** 1.4, bubble))


def splat(dice: Dice, seconds: float) -> Wave:
    wet = whoosh(dice, seconds, (1900, 750, 420)) * (1 + 1.2 * wobble(dice, seconds, 55))
    return level(wet * struck(seconds))


def physical_hit(dice: Dice) -> Wave:
    return mix(0.8 * thud(dice, 0.09, 150), burst(dice, 0.06, 1400, 7000))


def fire_hit(dice: Dice) -> Wave:
    flare = whoosh(dice, 0.34, (420, 1100, 500, 300), 1.2) * struck(0.34, 0.015)
    embers = crackle(dice, 0.36, 170, 1800, 8000) * struck(0.36, 0.03)
    return mix(flare, 0.6 * embers, 0.3 * thud(dice, 0.12, 90))


def frost_hit(dice: Dice) -> Wave:
    crack = crackle(dice, 0.12, 1500, 2000, 10000) * struck(0.12)
    return mix(
        crack, 0.5 * knock(dice, 1250, 0.05), (0.02, 0.5 * jingle(dice, 0.12, 6, 2800, 5600))
    )


def lightning_hit(dice: Dice) -> Wave:
    return mix(_arc(dice, 0.26) * struck(0.26) ** 0.6, 0.8 * burst(dice, 0.025, 1500, 12000))


def poison_hit(dice: Dice) -> Wave:
    hiss = noise(dice, 0.36, 3500, 8000) * struck(0.36, 0.05)
    return mix(splat(dice, 0.16), 0.25 * hiss, (0.04, 0.4 * seething(dice, 0.22, 7, 400, 1200)))


def shadow_hit(dice: Dice) -> Wave:
    breath = mouth(noise(dice, 0.3), "eou", 1.3) * held(0.3, 0.03, 0.26)
    sink = saturate(np.sin(phase(contour(0.3, 260, 110, 60))), 2) * struck(0.3, 0.01)
    return reverb(dice, mix(breath, 0.6 * sink), 0.35, 0.4)


def shatter(dice: Dice) -> Wave:
    freezing = crackle(dice, 0.24, 500, 1500, 8000) * held(0.24, 0.2, 0.02)
    pieces = mix(burst(dice, 0.12, 1500, 11000), 0.8 * jingle(dice, 0.45, 30, 1500, 5200))
    return mix(0.5 * freezing, (0.24, pieces), (0.24, 0.4 * thud(dice, 0.14, 120)))


def gore(dice: Dice) -> Wave:
    drops = scatter(dice.many.uniform(0.25, 0.55, 6), lambda _: 0.2 * splat(dice, 0.07))
    return mix(0.8 * thud(dice, 0.25, 68), splat(dice, 0.4), 0.4 * knock(dice, 540), drops)


def lightning(dice: Dice) -> Wave:
    roll = whoosh(dice, 1.2, (900, 240, 140, 90), 1.4) * (1 + 0.8 * wobble(dice, 1.2, 14))
    crack = mix(burst(dice, 0.1, 900, 12000), 0.9 * _arc(dice, 0.4) * struck(0.4))
    return reverb(dice, mix(saturate(crack, 2), (0.03, 0.8 * roll * struck(1.2, 0.03))), 0.9, 0.3)


def poison(dice: Dice) -> Wave:
    gas = whoosh(dice, 0.9, (900, 3400, 2600, 1800), 0.9) * held(0.9, 0.06, 0.8)
    return mix(0.6 * gas, 0.6 * splat(dice, 0.22), (0.05, 0.6 * seething(dice, 0.7, 26, 220, 900)))


def war_cry(dice: Dice) -> Wave:
    throats = [
        cry(dice, 0.9, (p, p * 1.4, p * 1.45, p * 1.1), "raaa", 1.05, 0.6) for p in (132, 99)
    ]
    return reverb(
        dice, mix(*throats, 0.7 * drum(dice, 73, 0.7), 0.3 * horn(dice, 147, 0.6)), 1, 0.35
    )


def trap(dice: Dice) -> Wave:
    jaws = mix(ring(dice, 0.22, 760), ring(dice, 0.16, 1130), 0.8 * thud(dice, 0.1, 150))
    chain = 0.25 * jingle(dice, 0.2, 6, 1600, 3000)
    return mix(0.4 * knock(dice, 1500, 0.02), (0.05, jaws), (0.1, chain))


def block(dice: Dice) -> Wave:
    return mix(ring(dice, 0.32, 540), 0.8 * knock(dice, 240, 0.1), 0.5 * thud(dice, 0.1, 130))


def rockfall(dice: Dice) -> Wave:
    crash = saturate(mix(thud(dice, 0.35, 58), burst(dice, 0.22, 150, 2200)), 2)
    return mix(crash, (0.04, 0.6 * clatter(dice, 0.6, 30, 220, 1000)))


def fuse(dice: Dice) -> Wave:
    fizz = whoosh(dice, 1.1, (3000, 4200, 6000), 0.6) + crackle(dice, 1.1, 200, 2000, 9000)
    return fizz * held(1.1, 0.05, 0.1) * contour(1.1, 0.5, 1)


# With how much louder or quieter than the usual effect each one is, in decibels.
SOUNDS = {
    physical_hit: -9,
    fire_hit: -6,
    frost_hit: -8,
    lightning_hit: -8,
    poison_hit: -7,
    shadow_hit: -6,
    shatter: -4,
    gore: -1,
    lightning: 0,
    poison: -4,
    war_cry: 1,
    trap: -3,
    block: -4,
    rockfall: -1,
    fuse: -7,
}
