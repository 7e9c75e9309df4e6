"""The sounds of loot, doors, the interface and good news."""

import numpy as np

from sound import sources
from sound.instruments import choir, drum, horn, lute, pitch_of
from sound.sources import burst, clatter, crackle, creak, jingle, knock, ring, thud, whoosh
from sound.waves import Wave, contour, held, mix, noise, phase, reverb, struck, wobble
from studio.dice import Dice


def _rustle(dice: Dice, seconds: float) -> Wave:
    cloth = noise(dice, seconds, 700, 5000) * np.abs(wobble(dice, seconds, 40))
    return cloth * held(seconds, seconds / 4, seconds * 0.7)


def _chimes(dice: Dice, notes: str, gap: float) -> Wave:
    return mix(
        *(
            (index * gap, ring(dice, 1.1, pitch_of(note), (1, 2.76, 5.4), stray=0))
            for index, note in enumerate(notes.split())
        )
    )


def gold(dice: Dice) -> Wave:
    return mix(jingle(dice, 0.26, 9, 2300, 3900), 0.3 * _rustle(dice, 0.15))


def pickup(dice: Dice) -> Wave:
    return mix(
        _rustle(dice, 0.18), (0.08, 0.4 * knock(dice, 340)), (0.09, 0.15 * ring(dice, 0.15, 2100))
    )


def drop(dice: Dice) -> Wave:
    flip = whoosh(dice, 0.14, (600, 1500, 900)) * held(0.14, 0.07, 0.07)
    landing = mix(thud(dice, 0.13, 120), 0.5 * knock(dice, 420), (0.09, 0.3 * knock(dice, 510)))
    return mix(0.3 * flip, (0.12, landing))


def good_drop(dice: Dice) -> Wave:
    return reverb(dice, _chimes(dice, "A5 E6", 0.09), 0.9, 0.4)


def unique_drop(dice: Dice) -> Wave:
    voices = [(0.1, 0.22 * choir(dice, pitch_of(note), 0.7)) for note in ("D4", "A4", "F#5")]
    chimes = 0.6 * _chimes(dice, "D5 A5 D6 F#6 A6 D7", 0.075)
    return reverb(dice, mix(sources.bell(dice, 2.4, pitch_of("D5")), chimes, *voices), 1.6, 0.5)


def equip(dice: Dice) -> Wave:
    buckle = mix(0.6 * ring(dice, 0.25, 880), 0.6 * thud(dice, 0.1, 140))
    return mix(_rustle(dice, 0.22), 0.35 * jingle(dice, 0.16, 8, 2600, 5000), (0.12, buckle))


def potion(dice: Dice) -> Wave:
    def bubble(pitch: float, seconds: float) -> Wave:
        return np.sin(phase(contour(seconds, pitch, pitch * 1.9))) * struck(seconds, 0.004)

    cork = mix(bubble(620, 0.05), 0.5 * burst(dice, 0.02, 800, 4000), 0.15 * ring(dice, 0.25, 2600))
    gulps = [
        (0.16 + 0.17 * n, mix(bubble(190 + 25 * n, 0.13), 0.3 * burst(dice, 0.1, 200, 900)))
        for n in range(3)
    ]
    fizz = [
        (dice.uniform(0.14, 0.62), 0.18 * bubble(dice.uniform(500, 1500), 0.04)) for _ in range(16)
    ]
    return mix(cork, *gulps, *fizz)


def heal(dice: Dice) -> Wave:
    voices = [0.3 * choir(dice, pitch_of(note), 0.5) for note in ("D4", "A4")]
    return reverb(dice, mix(0.5 * _chimes(dice, "D5 F#5 A5 D6", 0.08), *voices), 1.2, 0.6)


def portal(dice: Dice) -> Wave:
    swirls = [whoosh(dice, 1.3, (p, p * 4, p * 7, p * 2), 0.15) for p in (160, 240, 400)]
    gate = mix(*swirls, noise(dice, 1.3, 50, 180)) * held(1.3, 0.45, 0.8)
    return reverb(dice, mix(gate, (0.4, 0.3 * _chimes(dice, "A5 E6 B5", 0.11))), 1.2, 0.5)


def level_up(dice: Dice) -> Wave:
    call = [
        (start, 0.6 * horn(dice, pitch_of(note), 0.16)) for start, note in ((0, "A3"), (0.15, "D4"))
    ]
    chord = [(0.3, 0.4 * horn(dice, pitch_of(note), 0.9)) for note in ("D3", "D4", "F#4", "A4")]
    sparkle = 0.3 * _chimes(dice, "D5 A5 D6 F#6 A6", 0.07)
    return reverb(
        dice, mix(*call, *chord, (0.3, 0.6 * drum(dice, 73, 1)), (0.3, sparkle)), 1.5, 0.45
    )


def quest(dice: Dice) -> Wave:
    notes = enumerate(["D3", "A3", "D4", "E4", "A4"])
    strum = [(index * 0.07, lute(dice, pitch_of(note), 0.6)) for index, note in notes]
    return reverb(
        dice, mix(*strum, (0.3, 0.4 * sources.bell(dice, 1.8, pitch_of("D5")))), 1.2, 0.35
    )


def door(dice: Dice) -> Wave:
    latch = mix(knock(dice, 260), 0.5 * ring(dice, 0.12, 950))
    hinge = creak(dice, 0.7, (28, 70, 115, 90, 40), 330)
    return reverb(
        dice, mix(0.8 * latch, (0.08, 0.7 * hinge), (0.74, 0.8 * thud(dice, 0.25, 75))), 0.7, 0.3
    )


def locked(dice: Dice) -> Wave:
    tugs = [
        (start, mix(knock(dice, 190, 0.1), 0.6 * jingle(dice, 0.06, 3, 700, 1400)))
        for start in (0, 0.14, 0.25)
    ]
    return mix(*tugs)


def chest(dice: Dice) -> Wave:
    lid = creak(dice, 0.36, (60, 150, 210), 520)
    stop = mix(knock(dice, 170, 0.14), 0.35 * jingle(dice, 0.2, 6, 2400, 3800))
    return mix(0.7 * ring(dice, 0.1, 1250), (0.06, 0.55 * lid), (0.4, stop))


def barrel(dice: Dice) -> Wave:
    split = crackle(dice, 0.18, 900, 500, 6000) * struck(0.18)
    return mix(
        0.8 * thud(dice, 0.18, 105),
        knock(dice, 210, 0.14),
        split,
        (0.05, 0.6 * clatter(dice, 0.45, 16, 260, 1100)),
    )


def bell(dice: Dice) -> Wave:
    return reverb(dice, sources.bell(dice, 8, pitch_of("D4")), 2.5, 0.35)


def click(dice: Dice) -> Wave:
    return mix(knock(dice, 880, 0.035), 0.4 * thud(dice, 0.045, 210))


def refuse(dice: Dice) -> Wave:
    return mix(knock(dice, 220, 0.11), (0.11, knock(dice, 165, 0.16)))


def order(dice: Dice) -> Wave:
    """A tap on a drum, and harness that stirs."""
    return mix(drum(dice, 150, 0.2), (0.04, 0.3 * jingle(dice, 0.16, 4, 1800, 3000)))


def alert(dice: Dice) -> Wave:
    """A horn call from far off."""
    call = mix(horn(dice, pitch_of("A3"), 0.2), (0.24, horn(dice, pitch_of("D4"), 0.6)))
    return reverb(dice, call, 1.5, 0.4)


def step(dice: Dice) -> Wave:
    grit = crackle(dice, 0.11, 1400, 900, 4500) * struck(0.11, 0.01)
    return mix(burst(dice, 0.08, 70, 420), (0.015, 0.35 * grit))


def victory(dice: Dice) -> Wave:
    """The village's tune, in the major at last."""
    tune = (
        ("D4", 0, 0.45),
        ("A4", 0.5, 0.7),
        ("G4", 1.25, 0.22),
        ("F#4", 1.5, 0.45),
        ("E4", 2, 0.45),
        ("A4", 2.5, 0.45),
        ("D5", 3, 2),
    )
    chords = (
        ("D3 A3", 0, 1.4),
        ("G2 D3 B3", 1.5, 0.45),
        ("A2 E3 C#4", 2, 0.95),
        ("D2 D3 A3 F#4", 3, 2),
    )
    layers = [(start, horn(dice, pitch_of(note), length)) for note, start, length in tune]
    for notes, start, length in chords:
        layers += [(start, 0.4 * horn(dice, pitch_of(note), length)) for note in notes.split()]
        layers.append((start, 0.8 * drum(dice, 73, 1)))
    layers += [(3, 0.5 * choir(dice, pitch_of(note), 2)) for note in ("D4", "F#4", "A4")]
    return reverb(dice, mix(*layers, (3, sources.bell(dice, 5, pitch_of("D5")) * 0.5)), 2.2, 0.5)


# With how much louder or quieter than the usual effect each one is, in decibels.
SOUNDS = {
    gold: -5,
    pickup: -7,
    drop: -6,
    good_drop: -3,
    unique_drop: 1,
    equip: -5,
    potion: -4,
    heal: -2,
    portal: -1,
    level_up: 1,
    quest: -1,
    door: -2,
    locked: -4,
    chest: -3,
    barrel: -1,
    bell: 4,
    click: -11,
    refuse: -7,
    order: -9,
    alert: -2,
    step: -16,
    victory: 3,
}
