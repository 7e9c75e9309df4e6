"""Levels every sound and writes it as Ogg Vorbis."""

from collections.abc import Callable

import numpy as np
import soundfile
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from sound import combat, elements, fights, handling, loops, monsters
from sound.track import Track
from sound.waves import RATE, Wave, band, held
from studio.dice import Dice
from studio.paths import SOUNDS

# In decibels below full scale: an effect's loudest fifth of a second, and a loop's average.
EFFECT_LOUDNESS = -17
LOOP_LOUDNESS = -27
FIGHT_LOUDNESS = -25
# Vorbis overshoots a little, so peaks stay well under 1.
CEILING = 0.8
SILENCE = 0.002

EFFECTS = combat.SOUNDS | elements.SOUNDS | monsters.SOUNDS | handling.SOUNDS
LOOPS = dict.fromkeys(loops.LOOPS, LOOP_LOUDNESS) | dict.fromkeys(fights.LOOPS, FIGHT_LOUDNESS)


def _audible(wave: Wave) -> Wave:
    """The power at each sample, without the bass that the ear hardly counts."""
    return band(wave, 110, 16000) ** 2


def _limited(wave: Wave) -> Wave:
    """Turns the wave down for a few milliseconds round each peak that is over the ceiling."""
    window = RATE // 200
    allowed = CEILING / np.maximum(np.abs(wave), CEILING)
    return wave * uniform_filter1d(minimum_filter1d(allowed, 2 * window + 1), window)


def _mastered(wave: Wave, decibels: float) -> Wave:
    wave = band(wave, 28, 18000)
    loudest = uniform_filter1d(_audible(wave), RATE // 5, mode="constant").max()
    wave = _limited(wave * 10 ** (decibels / 20) / np.sqrt(loudest))
    heard = np.flatnonzero(np.abs(wave) > SILENCE)
    wave = wave[heard[0] : heard[-1]]
    return wave * held(len(wave) / RATE, 0.0005, 0.015)


def _write(name: str, samples: Wave) -> None:
    SOUNDS.mkdir(exist_ok=True)
    channels = samples.shape[1]
    with soundfile.SoundFile(
        SOUNDS / f"{name}.ogg", "w", RATE, channels, compression_level=0.65
    ) as file:
        # The encoder keeps each block on the stack, which a whole loop would overflow.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])


def write_effect(make: Callable[[Dice], Wave], louder: float) -> None:
    wave = _mastered(make(Dice(make.__name__)), EFFECT_LOUDNESS + louder)
    _write(make.__name__, wave[:, None])


def write_loop(compose: Callable[[Dice], Track], decibels: float) -> None:
    channels = compose(Dice(compose.__name__)).channels
    gain = 10 ** (decibels / 20) / np.sqrt(_audible(channels).mean())
    _write(compose.__name__, channels.T * gain)


def build() -> None:
    for make, louder in EFFECTS.items():
        write_effect(make, louder)
    for compose, decibels in LOOPS.items():
        write_loop(compose, decibels)
