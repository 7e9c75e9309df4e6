"""Blows, spells and the voices of those who fight."""

import numpy as np

from sound import instruments
from sound.sources import burst, clatter, crackle, cry, jingle, knock, mouth, ring, thud, whoosh
from sound.waves import Wave, contour, held, mix, noise, phase, reverb, saturate, struck, wobble
from studio.dice import Dice


def swing(dice: Dice) -> Wave:
    air = whoosh(dice, 0.26, (350, 900, 1900, 800, 400))
    edge = whoosh(dice, 0.26, (1500, 2600, 3400, 2200, 1400), 0.12)
    return (air + 0.3 * edge) * held(0.26, 0.1, 0.16) ** 1.5


def hit_flesh(dice: Dice) -> Wave:
    wet = whoosh(dice, 0.2, (2400, 900, 500)) * struck(0.2) * (1 + wobble(dice, 0.2, 70))
    return mix(thud(dice, 0.17, 95), 0.8 * burst(dice, 0.05, 900, 6000), (0.012, 0.9 * wet))


def hit_bone(dice: Dice) -> Wave:
    return mix(
        knock(dice, 620, 0.1),
        0.5 * thud(dice, 0.1, 130),
        (0.015, 0.6 * clatter(dice, 0.14, 6, 900, 2400)),
    )


def bow(dice: Dice) -> Wave:
    string = instruments.string(dice, 118, 0.24, 0.8) * struck(0.24)
    flight = whoosh(dice, 0.28, (4200, 2600, 1500), 0.4) * struck(0.28, 0.04)
    return mix(string, 0.5 * knock(dice, 320, 0.04), (0.02, 0.7 * flight))


def fireball(dice: Dice) -> Wave:
    roar = whoosh(dice, 0.8, (200, 1100, 700, 420, 260), 1.3) * (1 + 0.6 * wobble(dice, 0.8, 35))
    flames = (roar + 0.3 * crackle(dice, 0.8, 90, 1500, 7000)) * held(0.8, 0.07, 0.68)
    return mix(flames, 0.4 * thud(dice, 0.25, 70))


def explosion(dice: Dice) -> Wave:
    blast = whoosh(dice, 1.2, (1300, 300, 170, 110, 80), 1.8) * struck(1.2, 0.004)
    embers = crackle(dice, 1.1, 70, 1200, 6000) * struck(1.1, 0.1)
    body = saturate(mix(blast, 0.6 * thud(dice, 0.6, 52), 0.5 * burst(dice, 0.1, 600, 7000)), 2.5)
    return reverb(dice, mix(body, 0.35 * embers), 0.8, 0.25)


def frost(dice: Dice) -> Wave:
    wind = whoosh(dice, 0.9, (1400, 5200, 3600, 2400), 0.8) * struck(0.9, 0.05)
    cracks = crackle(dice, 0.6, 260, 1500, 9000) * struck(0.6)
    shards = jingle(dice, 0.6, 26, 1800, 4800)
    return reverb(
        dice, mix(wind, 0.7 * cracks, 0.5 * thud(dice, 0.25, 85), (0.04, 0.5 * shards)), 0.9, 0.4
    )


def dash(dice: Dice) -> Wave:
    air = whoosh(dice, 0.4, (250, 1300, 800, 300), 1.1) * (1 + 0.5 * wobble(dice, 0.4, 45))
    return mix(air * held(0.4, 0.08, 0.3), 0.35 * burst(dice, 0.07, 200, 2500))


def shadow_bolt(dice: Dice) -> Wave:
    whisper = mouth(noise(dice, 0.65), "eaou") * held(0.65, 0.08, 0.5)
    moans = [0.35 * cry(dice, 0.6, (pitch, pitch * 0.5), "ou", rasp=0.1) for pitch in (310, 438)]
    return reverb(dice, mix(whisper, *moans), 0.7, 0.5)


def slam(dice: Dice) -> Wave:
    rumble = noise(dice, 0.9, 40, 260) * struck(0.9)
    blow = saturate(mix(thud(dice, 0.5, 48), rumble, 0.7 * burst(dice, 0.16, 200, 2500)), 2.2)
    return reverb(dice, mix(blow, (0.08, 0.25 * clatter(dice, 0.6, 22, 350, 1500))), 0.7, 0.25)


def summon(dice: Dice) -> Wave:
    moans = [0.4 * cry(dice, 1.3, (p, p * 1.1, p * 1.4), "uoa", 1.2, 0.2) for p in (73, 104, 155)]
    rising = whoosh(dice, 1.2, (150, 500, 1800)) * held(1.2, 0.9, 0.3)
    return reverb(
        dice, mix(*moans, 0.45 * rising, (0.7, 0.4 * clatter(dice, 0.5, 14, 600, 1700))), 1.2, 0.5
    )


def hero_hurt(dice: Dice) -> Wave:
    return mix(cry(dice, 0.24, (165, 150, 105), "aru", rasp=0.4), 0.18 * ring(dice, 0.12, 1300))


def hero_death(dice: Dice) -> Wave:
    groan = cry(dice, 1, (175, 195, 160, 120, 78), "aaaou", rasp=0.45)
    fall = mix(thud(dice, 0.3, 70), 0.5 * jingle(dice, 0.3, 7, 600, 1600))
    return reverb(dice, mix(groan, (0.75, 0.7 * fall)), 1, 0.25)


def wolf_growl(dice: Dice) -> Wave:
    snarl = cry(dice, 0.85, (68, 84, 96, 74), "orar", 0.95, 1)
    return snarl * (0.65 + 0.35 * np.sin(phase(contour(0.85, 24, 31, 21))))


def wolf_death(dice: Dice) -> Wave:
    yelp = cry(dice, 0.2, (620, 1050, 760), "ea", 0.7, 0.15)
    whine = cry(dice, 0.5, (820, 700, 430), "aou", 0.7, 0.08)
    return mix(yelp, (0.2, 0.5 * whine), (0.4, 0.4 * thud(dice, 0.18, 85)))


def spider_hiss(dice: Dice) -> Wave:
    hiss = whoosh(dice, 0.5, (3200, 5200, 4200), 0.5) * (1 + 0.8 * wobble(dice, 0.5, 60))
    ticks = [
        (index * 0.034, 0.4 * knock(dice, dice.uniform(1500, 2100), 0.015)) for index in range(9)
    ]
    return mix(hiss * held(0.5, 0.06, 0.35), *ticks)


def bat_screech(dice: Dice) -> Wave:
    calls = [
        (start, gain * cry(dice, length, (2300, 3100, 1900), "ea", 0.25, 0.3))
        for start, length, gain in ((0, 0.15, 1), (0.17, 0.08, 0.7), (0.27, 0.07, 0.45))
    ]
    wings = [
        (beat * 0.1, 0.4 * noise(dice, 0.07, 200, 1200) * held(0.07, 0.03, 0.04))
        for beat in range(4)
    ]
    return mix(*calls, *wings)


def cultist_death(dice: Dice) -> Wave:
    scream = cry(dice, 0.75, (230, 290, 240, 170, 110), "eaaor", 0.92, 0.5)
    return reverb(dice, mix(scream, (0.6, 0.45 * thud(dice, 0.2, 80))), 0.6, 0.2)


def ogre_roar(dice: Dice) -> Wave:
    throats = [cry(dice, 1.15, (p, p * 1.5, p * 1.4, p * 0.9), "oaar", 1.4, 0.85) for p in (62, 81)]
    return reverb(dice, mix(*throats), 0.6, 0.2)


def ogre_death(dice: Dice) -> Wave:
    groan = cry(dice, 1.4, (105, 112, 80, 58, 40), "aaoou", 1.4, 0.7)
    return reverb(dice, mix(groan, (1.05, 0.9 * thud(dice, 0.5, 50))), 0.7, 0.2)


def bones_rattle(dice: Dice) -> Wave:
    return mix(*((start, clatter(dice, 0.13, 7, 650, 1900)) for start in (0, 0.15, 0.29)))


def bones_fall(dice: Dice) -> Wave:
    bounces = [(start, (0.9 - start) * knock(dice, 430, 0.09)) for start in (0.3, 0.48, 0.6, 0.68)]
    return mix(knock(dice, 520, 0.1), clatter(dice, 0.65, 36, 500, 2100), *bounces)


def boss_roar(dice: Dice) -> Wave:
    throats = [
        gain * cry(dice, 1.9, (p, p * 1.45, p * 1.5, p * 1.3, p * 0.8), "uaaao", size, 0.8)
        for p, size, gain in ((46, 1.7, 1), (69, 1.4, 0.8), (196, 1, 0.35))
    ]
    return reverb(dice, mix(*throats), 1.8, 0.5)


def boss_death(dice: Dice) -> Wave:
    wails = [
        0.6 * cry(dice, 2.4, (p, p * 1.2, p * 0.8, p * 0.4), "aaou", 1.4, 0.6)
        for p in (78, 110, 233)
    ]
    soul = whoosh(dice, 2, (300, 1200, 4500), 0.4) * held(2, 0.8, 1.1)
    collapse = mix(slam(dice), 0.6 * bones_fall(dice), 0.3 * jingle(dice, 0.6, 8, 500, 1400))
    return reverb(dice, mix(*wails, (1.2, 0.25 * soul), (1.7, 0.8 * collapse)), 2, 0.45)


# With how much louder or quieter than the usual effect each one is, in decibels.
SOUNDS = {
    swing: -5,
    hit_flesh: -1,
    hit_bone: -2,
    bow: -4,
    fireball: -1,
    explosion: 2,
    frost: 0,
    dash: -3,
    shadow_bolt: -3,
    slam: 2,
    summon: 0,
    hero_hurt: -2,
    hero_death: 1,
    wolf_growl: -2,
    wolf_death: -3,
    spider_hiss: -6,
    bat_screech: -7,
    cultist_death: -2,
    ogre_roar: 1,
    ogre_death: 1,
    bones_rattle: -5,
    bones_fall: -3,
    boss_roar: 3,
    boss_death: 3,
}
