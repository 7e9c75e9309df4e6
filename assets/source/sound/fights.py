"""Music that rises over a map's own during a fight.

It may come in at any bar of that, so it is mostly drums, and keeps to notes that all share.
"""

from sound.instruments import choir, drum, horn
from sound.sources import bell, burst, buzz, knock
from sound.track import Track
from sound.waves import Wave, band, contour, held, level, mix, noise
from studio.dice import Dice


def _bow(dice: Dice, pitch: float, seconds: float) -> Wave:
    """A short, hard stroke on the viols."""
    length = seconds + 0.06
    players = [buzz(contour(length, pitch, pitch) * d, highest=3200) for d in (0.996, 1, 1.005)]
    bowed = mix(*players, 0.8 * noise(dice, length, 900, 3500))
    return level(band(bowed, 90, 1700)) * held(length, 0.018, length * 0.8)


def _tabor(dice: Dice, pitch: float, _: float) -> Wave:
    """A small drum with a snare."""
    return level(mix(drum(dice, pitch, 0.16), 0.7 * burst(dice, 0.13, 1200, 6500)))


def _sticks(dice: Dice, pitch: float, _: float) -> Wave:
    return knock(dice, pitch, 0.05)


def _war_drum(dice: Dice, pitch: float, _: float) -> Wave:
    return drum(dice, pitch, 0.8)


def _knell(dice: Dice, pitch: float, _: float) -> Wave:
    return bell(dice, 5, pitch)


def battle(dice: Dice) -> Track:
    """Drums and driving viols; in its second half, horns take up the tune."""
    track = Track(dice, beat=0.4375, beats=64)
    bar = "D2:1.5 D2:0.5 A2:1 D2:0.5 A2 "
    track.play(_war_drum, (bar * 3 + "D2:0.5 D2 A2 A2 D3:0.25 D3 A2 A2 D2:0.5 D2 ") * 4, 0.4)
    track.play(_tabor, "-:1 G3:0.75 G3:0.25 -:1 G3:0.5 G3:0.25 G3 " * 16, 0.13, pan=0.35)
    track.play(_sticks, "A5:0.5 E5:0.25 E5 " * 64, 0.045, pan=-0.55)
    riff = "D3:0.5 D3 A3 D3 D3 G3 D3 A3 " * 3 + "C3:0.5 C3 G3 C3 A2 A2 E3 A3 "
    track.play(_bow, riff * 4, 0.25, pan=-0.25)
    track.play(_bow, "A4:0.5 D4 D4 A4 D4 D4 G4 E4 " * 4, 0.09, 16, 0.5)
    track.play(horn, "D3+A3:1.5 D3+A3:0.5 -:14 " * 2, 0.13, pan=0.15)
    tune = "D4:1 A4:2 G4:1 | F4:1.5 E4:0.5 D4:2 | D4:1 F4 A4:2 | G4:2 E4 |"
    close = "D4:1 A4:2 G4:1 | A4:1.5 C5:0.5 D5:2 | A4:1 G4 F4 D4 | E4:2 A3"
    track.play(horn, tune + close, 0.2, 32, 0.15)
    track.echo(1.5, 0.45)
    return track


def boss(dice: Dice) -> Track:
    """Faster and in six time, with a choir and the bell."""
    track = Track(dice, beat=0.2, beats=192)
    bars = "D2:2 D2:1 A1:2 A2:1 " * 3 + "D2:1 D2 A2 A2:0.5 A2 D3 D3 A2 A2 "
    track.play(_war_drum, bars * 8, 0.42)
    track.play(_tabor, "-:3 F3:2 F3:0.5 F3 " * 32, 0.14, pan=0.35)
    riff = "D3:1 D3 D3 Eb3 D3 D3 " * 2 + "D3:1 D3 D3 A3 G3 F3 | Eb3 Eb3 G3 A2 A2 C#3 "
    track.play(_bow, riff * 8, 0.24, pan=-0.3)
    track.play(_bow, "D5:1 A4 D4 Eb5 A4 D4 " * 8, 0.08, 144, 0.55)
    track.play(_knell, "D3:24 " * 8, 0.2, pan=0.2)
    track.play(horn, "D2+A2:5 -:13 Eb2+Bb2:3 A2+E3 " * 8, 0.12, pan=-0.1)
    track.play(choir, "D4+A4:12 D4+Bb4 F4+A4 Eb4+G4:6 C#4+A4", 0.2, 48, 0.3)
    tune = "D4:3 A4:6 G4:3 | F4:4 Eb4:2 D4:3 C#4 | D4:3 A4:6 Bb4:3 | A4:4 F4:2 Eb4:3 E4 "
    track.play(horn, tune * 2, 0.2, 96, 0.1)
    track.play(choir, "D4+A4:12 F4+D5 A4+D5 G4+Eb5:6 A4+C#5", 0.18, 144, -0.3)
    track.echo(2, 0.55)
    return track


LOOPS = (battle, boss)
