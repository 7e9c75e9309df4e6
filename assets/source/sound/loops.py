"""The music and ambience of the title screen and the areas.

They all share one tune, which opens with a rising fifth and then steps down.
"""

import numpy as np

from sound.instruments import choir, drum, flute, lute, viols
from sound.sources import bell, clatter, crackle, creak, cry, jingle
from sound.track import Track
from sound.waves import Wave, contour, held, mix, noise, phase, struck, times, wobble
from studio.dice import Dice

CHORDS = {
    "Dm": "D3 A3 D4 F4",
    "C": "C3 G3 C4 E4",
    "Bb": "Bb2 F3 Bb3 D4",
    "Am": "A2 E3 A3 C4",
    "A": "A2 E3 A3 C#4",
    "G": "G2 D3 G3 B3",
    "Gm": "G2 D3 G3 Bb3",
    "F": "F2 F3 A3 C4",
}


def _picked(chords: str, pattern: str, beats: float) -> str:
    """A score that picks the strings of each chord in the order of `pattern`."""
    return " ".join(
        f"{CHORDS[chord].split()[int(string)]}:{beats}"
        for chord in chords.split()
        for string in pattern
    )


def _bowed(chords: str, beats: float) -> str:
    return " ".join(f"{'+'.join(CHORDS[chord].split()[:2])}:{beats}" for chord in chords.split())


def _toll(dice: Dice, pitch: float, _: float) -> Wave:
    return bell(dice, 9, pitch)


def _wind(track: Track, gain: float, highest: float) -> None:
    dice, seconds = track.dice, track.seconds
    for pan in (-0.8, 0.8):
        for low, high, share in ((60, highest / 4, 1), (highest / 3, highest, 0.5)):
            gusts = (0.6 + 0.55 * wobble(dice, seconds, 0.2)) ** 2
            track.add(noise(dice, seconds, low, high) * gusts * gain * share, pan=pan)


def _crickets(track: Track, gain: float) -> None:
    dice = track.dice
    for pitch, gap, pan in ((4300, 0.62, -0.7), (4750, 0.81, 0.6)):
        t = times(0.13)
        chirp = np.sin(2 * np.pi * pitch * t) * np.sin(np.pi * t / 0.13 * 4) ** 4
        for start in np.arange(0, track.seconds - gap / 2, gap):
            mood = max(np.sin(start / track.seconds * 6 * np.pi + pan * 3) + 0.4, 0)
            track.add(chirp * gain * mood, start + dice.spread(0.03), pan)


def _owl(dice: Dice) -> Wave:
    hoots = ((0, 0.35), (0.7, 0.14), (0.92, 0.6))
    return mix(*((start, flute(dice, 385 - 18 * start, length)) for start, length in hoots))


def _drip(dice: Dice) -> Wave:
    pitch = dice.uniform(800, 1700)
    return np.sin(phase(contour(0.06, pitch, pitch * 1.7))) * struck(0.06, 0.001)


def title(dice: Dice) -> Track:
    """Slow and solemn, with the bell as it is remembered."""
    track = Track(dice, beat=1, beats=48)
    chords = "Dm Dm Bb C Dm F Gm A Bb Gm A A"
    track.play(viols, _bowed(chords, 4), 0.2, pan=-0.2)
    track.play(lute, _picked(chords, "01232121", 0.5), 0.2, pan=0.3)
    tune = "D4:1 A4:2 G4:1 | F4:1.5 E4:0.5 D4:1 E4 | F4 A4 D5:2 | C5:1.5 Bb4:0.5 A4:2"
    track.play(flute, tune + " | Bb4:2 A4:1 G4 | E4:4", 0.17, beat=8, pan=-0.1)
    track.play(choir, "D4+F4:4 D4+G4 C#4+E4:7", 0.17, beat=32)
    track.play(_toll, "D3:16 D3 D3", 0.3, pan=0.15)
    track.play(drum, "D2:1.5 D2:1.5 -:5 " * 6, 0.2)
    track.echo(3.2, 0.9)
    _wind(track, 0.05, 900)
    return track


def village(dice: Dice) -> Track:
    """A lute by the fire, in three time."""
    track = Track(dice, beat=0.75, beats=72)
    chords = "Dm Dm C C Dm G Am Am  F C Dm Am Bb C Dm Dm  F G Dm Am Bb F C Am"
    track.play(lute, _picked(chords, "012321", 0.5), 0.2, pan=-0.25)
    verse = "D4:1 A4:2 | A4:1 G4 F4 | E4:2 G4:1 | E4:3 | D4:1 A4:2 | B4:1.5 C5:0.5 B4:1 | A4:3"
    track.play(lute, verse, 0.3, pan=0.2)
    reply = "A4:1 C5:2 | E5:1.5 D5:0.5 C5:1 | D5:2 A4:1 | C5:2 A4:1 | F4 G4 Bb4 | G4:2 E4:1 | D4:4"
    track.play(flute, reply, 0.12, beat=24, pan=0.3)
    close = "C5:1 A4 F4 | B4:2 G4:1 | A4:1.5 G4:0.5 F4:1 | E4:3 | F4:1 G4 Bb4 | A4:3 | G4:2 E4:1"
    track.play(lute, close, 0.28, beat=48, pan=0.2)
    track.play(viols, _bowed(" ".join(chords.split()[8:]), 3), 0.07, beat=24)
    track.add(0.02 * creak(dice, 0.8, (40, 90, 60), 480), 16.5, 0.8)
    track.echo(1.8, 0.55)
    track.add(0.025 * crackle(dice, track.seconds, 7, 900, 5000), pan=-0.5)
    _crickets(track, 0.004)
    _wind(track, 0.035, 1100)
    return track


def wilds(dice: Dice) -> Track:
    """A far drum and a lone flute, in the wind."""
    track = Track(dice, beat=0.875, beats=64)
    track.play(viols, "A2+E3:8 A2+E3 F2+C3 G2+D3 A2+E3 Bb2+F3 G2+D3 E2+B2", 0.14)
    track.play(drum, "A1:1.5 A1:0.5 E2:1 -:1 A1:1.5 E2:0.5 E2:0.5 -:1.5 " * 6, 0.24, 16, -0.2)
    track.play(flute, "A4:1 E5:3 D5:0.5 C5 B4:1 A4:3 -:3 C5:1 A4 F4:2 G4:4", 0.12, 6, 0.35)
    track.play(
        flute, "A4:1 E5:2 F5:1 E5:2 D5:1 -:1 D5 F5 D5 Bb4:3 -:2 B4:1 G4 E4:4", 0.12, 33, 0.35
    )
    track.play(lute, "A2:0.5 E3 A3 B3 C4:2 -:4 " * 2, 0.18, pan=-0.4)
    track.play(lute, "G2:0.5 D3 G3 A3 B3:2 -:4 E2:0.5 B2 E3 F3 E3:2", 0.18, 48, -0.4)
    track.add(0.035 * _owl(dice), 23.5, -0.8)
    track.add(0.03 * cry(dice, 3.4, (300, 470, 490, 480, 440, 330), "uoou", 0.85, 0), 49, 0.7)
    track.echo(2.8, 0.8)
    _crickets(track, 0.002)
    _wind(track, 0.1, 1800)
    return track


def crypt(dice: Dice) -> Track:
    """The tune gone sour, over a heartbeat."""
    track = Track(dice, beat=1, beats=56)
    track.play(viols, "D2+A2:14 D2+Ab2 D2+Bb2 C#2+A2", 0.17)
    track.play(
        choir, "D3:3 Ab3:5 G3:2 F3 Eb3:5 -:9 D3+A3:5 Eb3+Bb3 D3+Ab3:4 C#3+G3:7", 0.15, 4, -0.2
    )
    track.play(choir, "D5:5 Eb5:6", 0.035, 34, 0.6)
    for start in np.arange(0, 56, 3.5):
        track.add(mix(drum(dice, 49, 0.8), (0.36, 0.6 * drum(dice, 46, 0.9))) * 0.2, start)
    track.play(_toll, "Ab2:28 D3", 0.11, 20, 0.4)
    track.play(lute, "D4:1 Ab4:2 G4:1 Eb4:3", 0.1, 23, 0.5)
    for start in dice.many.uniform(0, 56, 20):
        track.add(_drip(dice) * dice.uniform(0.02, 0.07), start, dice.spread(0.9))
    track.add(0.025 * jingle(dice, 1.1, 12, 700, 1500), 13, -0.8)
    track.add(0.035 * clatter(dice, 0.9, 14, 300, 900), 45, 0.8)
    track.add(0.1 * noise(dice, 6, 40, 130) * held(6, 3, 3), 27)
    track.echo(4.5, 1.5)
    _wind(track, 0.05, 420)
    return track


def cavern(dice: Dice) -> Track:
    """Water in a great hollow, and things that scuttle; the tune comes from far below."""
    track = Track(dice, beat=1, beats=44)
    track.play(viols, "D2+A2:11 D2+G2 C2+G2 D2+A2", 0.12)
    track.play(flute, "D3:2 A3:4 G3:2 F3:3 -:11 D3:2 A3:3 Bb3:2 A3:4", 0.07, 5, -0.3)
    track.play(lute, "D5:1.5 A5:3 -:13 G5:1.5 E5 F5:3 -:10 A4:1.5 D5:3", 0.07, 1, 0.5)
    for gap, pitch, pan in ((2.75, 1175, -0.7), (4, 880, 0.6), (5.5, 1568, 0.1)):
        drop = np.sin(phase(contour(0.08, pitch, pitch * 1.5))) * struck(0.08, 0.001)
        for start in np.arange(0, 44, gap):
            track.add(drop * dice.uniform(0.03, 0.07), start + dice.spread(0.2), pan)
    for start, pan in ((9, 0.8), (24.5, -0.9), (25.6, -0.5), (39, 0.4)):
        track.add(0.025 * clatter(dice, 0.6, 18, 1300, 2300), start, pan)
    track.add(0.04 * clatter(dice, 1.6, 20, 180, 600), 17.5, -0.6)
    track.add(0.14 * noise(dice, 7, 35, 150) * held(7, 2, 4.5), 15)
    for start in dice.many.uniform(0, 44, 420):
        track.add(_drip(dice) * dice.uniform(0.002, 0.008), start, dice.uniform(0.3, 0.9))
    track.echo(5.5, 1.7)
    _wind(track, 0.07, 600)
    return track


LOOPS = (title, village, wilds, crypt, cavern)
