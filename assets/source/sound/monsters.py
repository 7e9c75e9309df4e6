"""The voices of vermin, outlaws and the restless dead: one as each is roused, one as it dies."""

import numpy as np

from sound.elements import poison, rockfall, seething, splat
from sound.instruments import choir, pitch_of
from sound.sources import clatter, creak, cry, jingle, knock, mouth, thud, whoosh
from sound.waves import Wave, contour, held, mix, noise, phase, reverb, struck, wobble
from studio.dice import Dice


def _falls(dice: Dice, voice: Wave, after: float, pitch: float = 80) -> Wave:
    return mix(voice, (after, 0.5 * thud(dice, 0.22, pitch)))


def _chitter(dice: Dice, count: int, pitch: float) -> Wave:
    ticks = [knock(dice, pitch * dice.uniform(0.85, 1.2), 0.025) for _ in range(count)]
    return mix(*((index * 0.045, tick) for index, tick in enumerate(ticks)))


def rat_squeak(dice: Dice) -> Wave:
    squeaks = ((0, 1700), (0.11, 1950), (0.2, 1800))
    return mix(*((at, cry(dice, 0.08, (p, p * 1.25, p), "e", 0.3, 0.1)) for at, p in squeaks))


def rat_death(dice: Dice) -> Wave:
    return cry(dice, 0.26, (1900, 2400, 1700, 1100), "ea", 0.3, 0.2)


def boar_grunt(dice: Dice) -> Wave:
    snort = whoosh(dice, 0.22, (900, 1500, 700)) * held(0.22, 0.03, 0.15)
    grunts = [(at, cry(dice, 0.17, (62, 88, 55), "ro", 1.1, 1)) for at in (0, 0.21)]
    return mix(*grunts, (0.42, 0.7 * snort))


def boar_death(dice: Dice) -> Wave:
    return _falls(dice, cry(dice, 0.7, (520, 880, 760, 420, 180), "eeeru", 0.7, 0.6), 0.55, 66)


def bandit_shout(dice: Dice) -> Wave:
    breath = mouth(noise(dice, 0.08), "e") * held(0.08, 0.04, 0.03)
    return mix(0.4 * breath, (0.05, cry(dice, 0.3, (170, 225, 190), "eae", 1, 0.45)))


def bandit_death(dice: Dice) -> Wave:
    groan = cry(dice, 0.55, (200, 215, 150, 95), "aaru", 1, 0.55)
    return mix(_falls(dice, groan, 0.45), (0.5, 0.15 * jingle(dice, 0.15, 4, 900, 2000)))


def shield_clash(dice: Dice) -> Wave:
    beat = mix(knock(dice, 190, 0.14), 0.5 * jingle(dice, 0.05, 3, 600, 1200))
    return mix(beat, (0.24, beat), (0.05, 0.3 * clatter(dice, 0.35, 9, 650, 1900)))


def chant(dice: Dice) -> Wave:
    notes = ((0, "D3"), (0, "A3"), (0.35, "Eb4"))
    return reverb(dice, mix(*((at, choir(dice, pitch_of(n), 0.1)) for at, n in notes)), 0.8, 0.4)


def grave_call(dice: Dice) -> Wave:
    throats = [cry(dice, 1, (p, p, p * 1.2, p * 0.9), "uoau", 1.25, 0.5) for p in (58, 87)]
    return reverb(dice, mix(*throats, 0.2 * clatter(dice, 0.7, 10, 700, 1600)), 1.1, 0.5)


def bloater_groan(dice: Dice) -> Wave:
    gargle = 0.6 + 0.4 * np.sin(phase(contour(0.9, 11, 19)))
    groan = cry(dice, 0.9, (70, 78, 120), "uoo", 1.5, 0.6) * gargle
    return mix(groan, 0.4 * seething(dice, 0.8, 18, 130, 420))


def bloater_burst(dice: Dice) -> Wave:
    return mix(thud(dice, 0.4, 55), splat(dice, 0.5), (0.06, 0.5 * poison(dice)))


def ghoul_shriek(dice: Dice) -> Wave:
    return reverb(dice, cry(dice, 0.55, (330, 620, 560, 400), "reaa", 0.8, 0.9), 0.5, 0.25)


def ghoul_death(dice: Dice) -> Wave:
    rattle = 0.6 + 0.4 * np.sin(phase(contour(0.7, 34, 14)))
    return _falls(dice, cry(dice, 0.7, (480, 300, 140, 70), "aaru", 0.85, 1) * rattle, 0.55)


def wraith_wail(dice: Dice) -> Wave:
    wails = [cry(dice, 1, (p, p * 1.5, p * 1.4, p * 1.1), "uou", 0.8, 0.03) for p in (392, 415)]
    wind = whoosh(dice, 1, (900, 2600, 1400), 0.3) * held(1, 0.4, 0.55)
    return reverb(dice, mix(*wails, 0.7 * wind), 1.3, 0.8)


def wraith_death(dice: Dice) -> Wave:
    wail = cry(dice, 0.8, (700, 900, 420, 200), "aou", 0.8, 0.1)
    sigh = whoosh(dice, 1.1, (1200, 3000, 7000), 0.4) * held(1.1, 0.3, 0.75)
    return reverb(
        dice, mix(wail, 0.5 * sigh, (0.3, 0.2 * jingle(dice, 0.5, 9, 2600, 5000))), 1, 0.7
    )


def spore_chirp(dice: Dice) -> Wave:
    pipes = [(at, cry(dice, 0.12, (p, p * 1.5), "uo", 0.6, 0)) for at, p in ((0, 380), (0.14, 460))]
    return mix(*pipes, 0.5 * seething(dice, 0.3, 6, 300, 800))


def spore_puff(dice: Dice) -> Wave:
    puff = whoosh(dice, 0.5, (500, 1700, 1100), 1.1) * struck(0.5, 0.02)
    return mix(0.7 * seething(dice, 0.03, 2, 180, 260), puff)


def golem_grind(dice: Dice) -> Wave:
    grit = noise(dice, 1.1, 50, 700) * (1 + wobble(dice, 1.1, 28)) * held(1.1, 0.2, 0.5)
    return reverb(dice, mix(grit, creak(dice, 1, (18, 42, 30, 14), 120)), 0.7, 0.25)


def golem_death(dice: Dice) -> Wave:
    return mix(0.6 * golem_grind(dice), (0.35, 0.6 * rockfall(dice)), (0.7, rockfall(dice)))


def brood_shriek(dice: Dice) -> Wave:
    voices = [
        gain * cry(dice, 1.5, (p, p * 1.7, p * 1.6, p * 0.9), "reea", size, 0.9)
        for p, size, gain in ((74, 1.3, 0.8), (520, 0.6, 0.7), (770, 0.45, 0.4))
    ]
    hiss = whoosh(dice, 1.5, (2200, 4400, 3000), 0.5) * held(1.5, 0.2, 0.9)
    return reverb(dice, mix(*voices, 0.4 * hiss, 0.4 * _chitter(dice, 16, 800)), 1.6, 0.45)


def brood_death(dice: Dice) -> Wave:
    wails = [0.6 * cry(dice, 2, (p, p * 1.2, p / 2, p / 4), "eaau", 0.7, 0.8) for p in (310, 660)]
    collapse = mix(bloater_burst(dice), (0.3, 0.25 * _chitter(dice, 12, 600)))
    return reverb(dice, mix(*wails, (1.3, collapse)), 1.8, 0.4)


# With how much louder or quieter than the usual effect each one is, in decibels.
SOUNDS = {
    rat_squeak: -11,
    rat_death: -10,
    boar_grunt: -2,
    boar_death: -4,
    bandit_shout: -4,
    bandit_death: -3,
    shield_clash: -4,
    chant: -4,
    grave_call: -2,
    bloater_groan: -2,
    bloater_burst: 1,
    ghoul_shriek: -4,
    ghoul_death: -3,
    wraith_wail: -5,
    wraith_death: -4,
    spore_chirp: -7,
    spore_puff: -5,
    golem_grind: 0,
    golem_death: 1,
    brood_shriek: 2,
    brood_death: 3,
}
