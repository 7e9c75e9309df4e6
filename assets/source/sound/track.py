"""A stereo loop. Whatever runs past its end, echoes included, comes round to its start."""

from collections.abc import Callable

import numpy as np

from sound.instruments import pitch_of
from sound.waves import RATE, Wave, room
from studio.dice import Dice

Instrument = Callable[[Dice, float, float], Wave]


class Track:
    """`beat` is in seconds, and the loop lasts `beats` of them."""

    def __init__(self, dice: Dice, beat: float, beats: int) -> None:
        self.dice = dice
        self.beat = beat
        self.seconds = beat * beats
        self.channels = np.zeros((2, round(self.seconds * RATE)))

    def add(self, wave: Wave, start: float = 0, pan: float = 0) -> None:
        """Adds a sound at a time in seconds; `pan` is -1 for left and 1 for right."""
        samples = (np.arange(len(wave)) + round(start * RATE)) % self.channels.shape[1]
        angle = (pan + 1) * np.pi / 4
        self.channels[:, samples] += np.outer((np.cos(angle), np.sin(angle)), wave)

    def play(
        self, instrument: Instrument, score: str, gain: float, beat: float = 0, pan: float = 0
    ) -> None:
        """Plays notes such as `D4:2 -:1 D3+A3:4` from a beat on: pitches, or a rest, and beats.

        A note without a length is as long as the one before it, and bar lines are ignored.
        """
        beats = 1.0
        for word in score.replace("|", " ").split():
            notes, _, length = word.partition(":")
            beats = float(length or beats)
            for note in [] if notes == "-" else notes.split("+"):
                wave = instrument(self.dice, pitch_of(note), beats * self.beat)
                # No player is exact, and exact playing sounds like a machine.
                start = beat * self.beat + self.dice.spread(0.012)
                self.add(wave * gain * self.dice.uniform(0.78, 1), start, pan)
            beat += beats

    def echo(self, seconds: float, wet: float) -> None:
        """Puts all that has been added so far in a room."""
        count = self.channels.shape[1]
        both = np.fft.rfft(self.channels.mean(axis=0))
        for channel in self.channels:
            channel += wet * np.fft.irfft(
                both * np.fft.rfft(room(self.dice, seconds), count), count
            )
