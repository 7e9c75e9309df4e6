"""Envelopes, filters and mixing. Times are in seconds and frequencies in hertz."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from scipy import signal

from studio.dice import Dice
from studio.view import Floats

RATE = 44100
Wave = Floats


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def contour(seconds: float, *values: float) -> Wave:
    """A line through evenly spaced values."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def struck(seconds: float, attack: float = 0.002) -> Wave:
    """An envelope that jumps up and dies away to nothing."""
    t = times(seconds)
    return np.minimum(t / attack, 1) * np.exp(-5 * t / seconds) * np.minimum(5 - 5 * t / seconds, 1)


def held(seconds: float, attack: float, release: float) -> Wave:
    t = times(seconds)
    return np.sin(np.pi / 2 * np.clip(np.minimum(t / attack, (seconds - t) / release), 0, 1)) ** 2


def level(wave: Wave) -> Wave:
    """The wave with a peak of 1."""
    return wave / np.abs(wave).max()


def phase(frequency: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(frequency) / RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), wave)


def noise(dice: Dice, seconds: float, low: float = 20, high: float = 20000) -> Wave:
    """Noise in a band, mostly within -1..1. Its end runs smoothly into its start."""
    count = round(seconds * RATE)
    frequency = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4))
    wave = np.fft.irfft(np.fft.rfft(dice.many.normal(size=count)) * gain, count)
    return wave / (3 * wave.std())


def wobble(dice: Dice, seconds: float, rate: float) -> Wave:
    """A random drift, mostly within -1..1, that turns about `rate` times a second."""
    return noise(dice, seconds, rate / 4, rate)


def sculpt(wave: Wave, gain: Callable[[Floats, Floats], Floats]) -> Wave:
    """A moving filter: `gain` takes a column of frequencies and a row of times from 0 to 1."""
    frequency, moments, spectrum = signal.stft(wave, RATE, nperseg=1024, noverlap=896)
    spectrum *= gain(np.maximum(frequency, 1)[:, None], moments[None] / moments[-1])
    return signal.istft(spectrum, RATE, nperseg=1024, noverlap=896)[1][: len(wave)]


def path(moments: Floats, values: Sequence[float]) -> Floats:
    """Evenly spaced values, read at times from 0 to 1."""
    return np.interp(moments, np.linspace(0, 1, len(values)), values)


def saturate(wave: Wave, drive: float) -> Wave:
    """Adds overtones, through which a low sound carries on small speakers."""
    return level(np.tanh(level(wave) * drive))


def mix(*layers: Wave | tuple[float, Wave]) -> Wave:
    """Adds waves up; one that starts late is given as (start, wave)."""
    timed = [layer if isinstance(layer, tuple) else (0, layer) for layer in layers]
    total = np.zeros(max(round(start * RATE) + len(wave) for start, wave in timed))
    for start, wave in timed:
        total[round(start * RATE) :][: len(wave)] += wave
    return total


def scatter(starts: Iterable[float], make: Callable[[float], Wave]) -> Wave:
    """Many small sounds; `make` is told when each one starts."""
    return mix(*((start, make(start)) for start in starts))


def room(dice: Dice, seconds: float) -> Wave:
    """The echo of a click in a room, in which high notes die first."""
    tail = sculpt(
        noise(dice, seconds, 120, 7000), lambda f, t: np.exp(-t * (6 + f / 700)) * (1 - t)
    )
    tail *= np.clip(times(seconds) / 0.02 - 0.5, 0, 1)
    return tail / np.linalg.norm(tail)


def reverb(dice: Dice, wave: Wave, seconds: float, wet: float) -> Wave:
    return mix(wave, wet * signal.fftconvolve(wave, room(dice, seconds)))
