"""The things that make noise: air, impacts, ringing bodies and throats. Each peaks near 1."""

from collections.abc import Sequence

import numpy as np

from sound.waves import (
    RATE,
    Wave,
    band,
    contour,
    held,
    level,
    mix,
    noise,
    path,
    phase,
    saturate,
    scatter,
    sculpt,
    struck,
    times,
    wobble,
)
from studio.dice import Dice
from studio.view import Floats

# The overtones of a bar or plate, and of a church bell: hum, prime, tierce, quint, nominal...
PLATE = (1, 1.59, 2.14, 2.76, 3.6, 4.53, 5.4)
WOOD = (1, 1.72, 2.57, 3.9, 5.3)
BELL = {
    0.5: 0.55,
    1: 0.7,
    1.2: 0.8,
    1.5: 0.25,
    2: 1,
    2.51: 0.3,
    2.67: 0.25,
    3: 0.55,
    4.1: 0.35,
    5.4: 0.2,
    6.8: 0.12,
}
# The first three resonances of a man's mouth.
VOWELS = {
    "a": (730, 1090, 2440),
    "e": (530, 1840, 2480),
    "o": (500, 840, 2410),
    "u": (320, 800, 2240),
    "r": (490, 1350, 1690),
}


def whoosh(dice: Dice, seconds: float, centres: Sequence[float], octaves: float = 0.7) -> Wave:
    """Rushing air, whose pitch passes through `centres`."""
    return level(
        sculpt(
            noise(dice, seconds),
            lambda f, t: np.exp(-((np.log2(f / path(t, centres)) / octaves) ** 2)) / np.sqrt(f),
        )
    )


def burst(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    return level(noise(dice, seconds, low, high) * struck(seconds, 0.0007))


def thud(dice: Dice, seconds: float, pitch: float) -> Wave:
    """Something heavy and soft, whose pitch drops as it lands."""
    drop = np.sin(phase(pitch * (1 + 1.3 * np.exp(-times(seconds) / 0.025))))
    return saturate(
        mix(drop * struck(seconds), 0.6 * burst(dice, seconds * 0.6, pitch, pitch * 7)), 2
    )


def ring(
    dice: Dice,
    seconds: float,
    pitch: float,
    overtones: Sequence[float] = PLATE,
    stray: float = 0.02,
) -> Wave:
    """A struck body; the higher an overtone, the sooner it dies. Each may `stray` in pitch."""
    layers = [0.5 * burst(dice, 0.012, min(pitch, 3000), 12000)]
    for ratio in overtones:
        frequency, length = pitch * ratio * (1 + dice.spread(stray)), seconds / ratio**0.6
        if frequency < 16000:
            tone = np.sin(2 * np.pi * frequency * times(length)) * struck(length, 0.0005)
            layers.append(tone * dice.uniform(0.4, 1) / ratio**0.5)
    return level(mix(*layers))


def knock(dice: Dice, pitch: float, seconds: float = 0.07) -> Wave:
    """Wood or bone."""
    return level(
        mix(ring(dice, seconds, pitch, WOOD), 0.7 * burst(dice, seconds / 2, pitch, pitch * 5))
    )


def bell(dice: Dice, seconds: float, pitch: float) -> Wave:
    """Each overtone is a close pair, as in a real casting, and so it throbs."""
    layers = [0.8 * burst(dice, 0.04, pitch * 2, min(pitch * 16, 12000))]
    for ratio, gain in BELL.items():
        length = seconds * (0.5 / ratio) ** 0.55
        t = 2 * np.pi * times(length)
        pair = np.sin(pitch * ratio * t) + 0.45 * np.sin(
            (pitch * ratio + dice.uniform(0.7, 2.6)) * t
        )
        layers.append(gain * pair * struck(length) * (pitch * ratio < 16000))
    return level(mix(*layers))


def clatter(dice: Dice, seconds: float, count: int, low: float, high: float) -> Wave:
    """Hard pieces that fall, thickly at first."""
    return level(
        scatter(
            seconds * dice.many.random(count) ** 1.6,
            lambda start: (
                knock(dice, dice.uniform(low, high), 0.05)
                * dice.uniform(0.3, 1)
                * (1 - 0.8 * start / seconds)
            ),
        )
    )


def jingle(dice: Dice, seconds: float, count: int, low: float, high: float) -> Wave:
    """Small pieces of metal or ice."""
    return level(
        scatter(
            seconds * np.linspace(0, 1, count) ** 1.4 * dice.many.uniform(0.8, 1, count),
            lambda start: (
                ring(dice, dice.uniform(0.12, 0.35), dice.uniform(low, high))
                * dice.uniform(0.4, 1)
                * (1 - 0.75 * start / seconds)
            ),
        )
    )


def crackle(dice: Dice, seconds: float, per_second: float, low: float, high: float) -> Wave:
    count = round(seconds * RATE)
    pops = (dice.many.random(count) < per_second / RATE) * dice.many.normal(size=count)
    return level(band(pops, low, high))


def creak(dice: Dice, seconds: float, slips: Sequence[float], body: float) -> Wave:
    """A hinge that sticks and slips so many times a second, and sounds the wood round it."""
    rate = contour(seconds, *slips) * (1 + 0.18 * wobble(dice, seconds, 22))
    jerks = np.diff(np.floor(phase(rate) / (2 * np.pi)), prepend=0)
    wave = np.convolve(jerks, ring(dice, 0.04, body, WOOD))[: len(jerks)]
    return level(wave * held(seconds, 0.05, 0.12) * (1 + 0.5 * wobble(dice, seconds, 9)))


def buzz(pitch: Wave, brightness: float = 1, highest: float = 5000) -> Wave:
    """Every harmonic of a pitch up to `highest`; at a `brightness` of 1, a sawtooth."""
    angle = phase(pitch)
    harmonics = range(1, max(int(highest / pitch.mean()), 1) + 1)
    return sum((np.sin(n * angle) / n ** (1 / brightness) for n in harmonics), np.zeros_like(pitch))


def mouth(wave: Wave, vowels: str, size: float = 1) -> Wave:
    """Speaks a wave through the vowels in turn; `size` is the head's, against a man's."""

    def gain(f: Floats, t: Floats) -> Floats:
        total = 0.03 / (1 + (f * size / 3000) ** 2) + 0 * t
        for index, (weight, width) in enumerate(((1, 90), (0.7, 110), (0.35, 170))):
            centre = path(t, [VOWELS[vowel][index] for vowel in vowels])
            total += weight / (1 + ((f * size - centre) / width) ** 2)
        return total

    return level(sculpt(wave, gain))


def cry(
    dice: Dice,
    seconds: float,
    pitches: Sequence[float],
    vowels: str,
    size: float = 1,
    rasp: float = 0.3,
) -> Wave:
    """A voice. `rasp` makes the cords flap unevenly and adds breath, from a moan to a roar."""
    pitch = contour(seconds, *pitches)
    pitch *= 1 + 0.025 * wobble(dice, seconds, 9) + 0.16 * rasp * wobble(dice, seconds, 90)
    cords = buzz(pitch, 1.2) * (1 + 0.7 * rasp * np.sin(phase(pitch) / 2))
    breath = noise(dice, seconds, 300, 6000) * (0.5 + 2.5 * rasp) * (1 + 0.6 * np.sin(phase(pitch)))
    flutter = 1 + rasp * wobble(dice, seconds, 34)
    spoken = saturate(mouth((cords + breath) * flutter, vowels, size), 1 + 2 * rasp)
    return spoken * held(seconds, min(seconds / 8, 0.12), seconds * 0.55)
