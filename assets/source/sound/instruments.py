"""Each instrument plays one note: it takes a pitch and how long the note is held."""

import numpy as np
from scipy.signal import lfilter

from sound.sources import burst, buzz, mouth
from sound.waves import RATE, Wave, band, held, level, mix, noise, phase, struck, times, wobble
from studio.dice import Dice

SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch_of(note: str) -> float:
    """The frequency of a note such as `A4`, `Bb2` or `F#5`."""
    steps = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (steps / 12)


def string(dice: Dice, pitch: float, seconds: float, brightness: float) -> Wave:
    """A plucked string by Karplus and Strong's method: a pluck that circles a lossy delay."""
    # Averaging two samples delays by half of one, and blending two averages tunes the rest.
    whole, part = divmod(RATE / pitch - 0.5, 1)
    period = int(whole)
    loss = np.convolve((0.5, 0.5), (1 - part, part)) * np.exp(-1.7 / pitch)
    plucked = np.interp(np.arange(period), (0, period * 0.17, period), (0, 1, 0))
    plucked += 0.12 * brightness * dice.many.normal(size=period)
    wave = np.zeros(round(seconds * RATE) + 2 * period + 2)
    wave[2 : period + 2] = lfilter([brightness], [1, brightness - 1], plucked - plucked.mean())
    for start in range(period + 2, len(wave) - period, period):
        wave[start : start + period] = np.convolve(wave[start - period - 2 : start], loss, "valid")
    return level(wave[: round(seconds * RATE)])


def lute(dice: Dice, pitch: float, seconds: float) -> Wave:
    """A pair of strings, not quite in tune, on a wooden body."""
    length = seconds + 1.3
    pair = mix(*(string(dice, pitch * detune, length, 0.35) for detune in (0.9992, 1.0008)))
    body = 0.6 * band(pair, 180, 260) + 0.8 * band(pair, 400, 620) + band(pair, 110, 4500)
    return level(body) * held(length, 0.003, 1.1)


def _sung(dice: Dice, pitch: float, seconds: float, vibrato: float) -> Wave:
    """A pitch that drifts, with a vibrato that sets in as the note is held."""
    t = times(seconds)
    shake = np.sin(2 * np.pi * dice.uniform(4.6, 5.6) * t) * np.minimum(t / 0.7, 1)
    return pitch * (1 + vibrato * shake + 0.003 * wobble(dice, seconds, 5))


def flute(dice: Dice, pitch: float, seconds: float) -> Wave:
    length = seconds + 0.12
    angle = phase(_sung(dice, pitch, length, 0.005))
    tone = np.sin(angle) + 0.22 * np.sin(2 * angle) + 0.13 * np.sin(3 * angle)
    breath = noise(dice, length, pitch, pitch * 5) * (0.1 + 0.4 * struck(length) ** 4)
    swell = held(length, 0.07, min(0.3, length / 2)) * (1 + 0.12 * wobble(dice, length, 5))
    return level((tone + breath) * swell)


def _section(dice: Dice, pitch: float, seconds: float, highest: float) -> Wave:
    players = [_sung(dice, pitch * detune, seconds, 0.004) for detune in (0.997, 1, 1.003)]
    return mix(*(buzz(player, highest=highest) for player in players))


def viols(dice: Dice, pitch: float, seconds: float) -> Wave:
    length = seconds + 1
    bowed = _section(dice, pitch, length, 2200) + noise(dice, length, 800, 3000) * 0.15
    return level(band(bowed, 70, 900) + 0.6 * band(bowed, 280, 480)) * held(length, 0.9, 1.2)


def choir(dice: Dice, pitch: float, seconds: float) -> Wave:
    length = seconds + 0.9
    voices = _section(dice, pitch, length, 3000) + noise(dice, length, 400, 4000) * 0.7
    return mouth(voices, "uoao") * held(length, length * 0.35, length * 0.5)


def horn(dice: Dice, pitch: float, seconds: float) -> Wave:
    """Brass grows brighter as it grows louder."""
    length = seconds + 0.15
    force = held(length, 0.06, min(length * 0.6, 0.7))
    scoop = 1 - 0.03 * np.exp(-times(length) / 0.03)
    players = [
        phase(_sung(dice, pitch * detune, length, 0.002) * scoop) for detune in (0.999, 1.002)
    ]
    harmonics = [
        np.sin(n * angle) * force ** (0.6 + n * 0.4) / (1 + (n * pitch / 800) ** 2) / n**0.4
        for angle in players
        for n in range(1, int(5000 / pitch))
    ]
    return level(mix(*harmonics))


def drum(dice: Dice, pitch: float, seconds: float) -> Wave:
    """A large skin, with the overtones of a round membrane."""
    layers = [0.35 * burst(dice, 0.07, 150, 1400)]
    for ratio in (1, 1.59, 2.14, 2.65, 3.5):
        length = seconds / ratio
        sag = 1 + 0.18 * np.exp(-times(length) / 0.04)
        layers.append(np.sin(phase(pitch * ratio * sag)) * struck(length) / ratio)
    return level(mix(*layers))
