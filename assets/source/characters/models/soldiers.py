"""The levy. All wear blue; from above, spearmen are steel, archers gold and healers white."""

from dataclasses import replace

from ..motion import archery, gaits, reactions, strikes
from ..motion.biped import Biped
from ..rig.clips import Character, Edge, posed
from ..rig.paint import (
    BLADE,
    DARK_LEATHER,
    GOLD,
    LEATHER,
    LINEN,
    MAIL,
    STEEL,
    WOOD,
    Paint,
    leather,
    light,
    skin,
)
from ..rig.shapes import ball, band, loft, plate, tube
from . import faces, wardrobe, weapons

LIVERY = Paint("2450b4")
#: Smaller than the party, so that a rank does not hide the one behind it.
SCALE = 0.8


def spearman() -> Character:
    """In a kettle hat and a surcoat, with a shield and a long spear."""
    build = Biped(shoulder_width=0.22, head_size=1.12)
    figure = build.figure()
    wardrobe.body(figure, build, LIVERY, MAIL, Paint("4a4440"), girth=1.08)
    wardrobe.mantle(figure, 0.185, LIVERY, LINEN)
    wardrobe.skirt(figure, (0.165, 0.132), 0.42, 0.07, LIVERY, trim=LINEN)
    wardrobe.belt(figure, 0.17, 0.138, LEATHER)
    wardrobe.fists(figure, build, LEATHER, 1.05)
    wardrobe.boots(figure, DARK_LEATHER, LEATHER)
    faces.head(figure, faces.Face("cf9168", Paint("5a3a20"), jaw=1.1, frown=0.006))
    faces.moustache(figure, Paint("5a3a20"), 0.05)
    figure.add("head", MAIL, loft((0, 0.105, 0.11), (0.19, 0.1, 0.112), arc=(62, 298)))
    brim = (0.165, 0.168, 0.18)
    hat = loft(brim, (0.2, 0.108, 0.12), (0.27, 0.078, 0.086), (0.305, 0.001, 0.001))
    figure.add("head", STEEL, (hat + band(brim, 0.009)).turned(pitch=-10))
    weapons.heater_shield(figure, LIVERY.shaded(0.8))
    figure.add("held_r", WOOD.shaded(1.3), tube([(0, 0, -0.8), (0, 0, 1.15)], 0.02))
    point = loft((1.1, 0.015, 0.02), (1.22, 0.03, 0.055), (1.48, 0.001, 0.001), sides=4)
    figure.add("held_r", BLADE, point.faceted())
    figure.add("held_r", LIVERY, tube([(0, 0, 1.12), (0, 0, 0.94)], (0.022, 0.05)))

    guard = posed(
        gaits.GUARD,
        hand_l=(-0.1, 0.42, -0.52),
        held_l=(-24, 86, 0),
        hand_r=(0.26, 0.26, -0.62),
        held_r=(40, 85, 0),
    )
    carry = posed(
        gaits.STANDING,
        hand_l=(-0.2, 0.25, -0.6),
        held_l=(-55, 80, 0),
        hand_r=(0.22, 0.2, -0.58),
        held_r=(25, 76, 0),
    )
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(carry, gaits.RUN, swing=(0.15, 0.12)),
        "attack": strikes.thrust(guard),
        "death": reactions.fall_back(guard),
    }
    return Character(figure, build, clips, scale=SCALE, edge=Edge(1.1, 1.48))


def archer() -> Character:
    """In a saffron hood over a blue tunic."""
    saffron, hair = Paint("e8a820"), Paint("3a2818")
    build = Biped(shoulder_width=0.19, head_size=1.12)
    figure = build.figure()
    wardrobe.body(figure, build, LIVERY, LIVERY, Paint("6d6249"), girth=0.95)
    wardrobe.bracers(figure, LEATHER, leather("a8713c"), 0.95)
    wardrobe.fists(figure, build, skin("d9a078"), 0.92)
    wardrobe.boots(figure, LEATHER, DARK_LEATHER, 0.95)
    wardrobe.belt(figure, 0.152, 0.124)
    wardrobe.skirt(figure, (0.147, 0.119), 0.34, 0.06, LIVERY, trim=saffron)
    wardrobe.mantle(figure, 0.15, saffron.shaded(0.85), LIVERY)
    faces.head(figure, faces.Face("d9a078", hair, frown=0.004))
    faces.hood(figure, saffron, saffron.shaded(0.6), peak=(-0.26, 0.12))
    weapons.bow(figure, Paint("d2a25c"), saffron)

    guard = posed(
        gaits.GUARD,
        hips=(0, 0, -0.04),
        hand_l=(-0.18, 0.36, -0.7),
        held_l=(-12, 68, 0),
        hand_r=(0.2, 0.15, -0.85),
    )
    carry = posed(
        gaits.STANDING, hand_l=(-0.2, 0.1, -0.75), held_l=(-8, 45, 0), hand_r=(0.14, 0.1, -0.66)
    )
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(carry, gaits.RUN, swing=(0.3, 0.45)),
        "attack": archery.shoot(guard),
        "death": reactions.fall_forward(guard, left_spin=90),
    }
    return Character(figure, build, clips, scale=SCALE)


def bell_sister() -> Character:
    """A healer in white with a blue apron. The bell on her staff shows above a crowd."""
    white, hair = Paint("f0eee6"), Paint("33241e")
    build = Biped(shoulder_width=0.18, head_size=1.12, spell=("held_r", 1.02))
    figure = build.figure()
    wardrobe.body(figure, build, white, white, white, girth=0.9)
    apron = wardrobe.front_panel(0.14, 1)
    wardrobe.skirt(
        figure, (0.135, 0.11), 0.86, 0.14, white, trim=LIVERY, pattern=apron, clearance=0.035
    )
    wardrobe.belt(figure, 0.14, 0.118, LIVERY)
    wardrobe.mantle(figure, 0.165, LIVERY, white)
    wardrobe.wide_sleeves(figure, white, LIVERY)
    wardrobe.fists(figure, build, skin("c48c64"), 0.88)
    wardrobe.shoes(figure, LEATHER, 0.9)
    faces.head(figure, faces.Face("c48c64", hair, jaw=0.9, nose=0.85, brows=0.7))
    faces.hood(figure, white, LIVERY, peak=(-0.15, 0.14))
    weapons.pole(figure, 0.85, 0.86, Paint("d2b888"))
    figure.add("held_r", GOLD, band((0, 0.17, 0.17), 0.02).turned(pitch=90).moved(z=1.02))
    figure.add("held_r", GOLD, plate(weapons.BELL, 0.05, boss=0.03).scaled(0.8).moved(z=1.03))
    figure.add("spell", light("b8ffc8"), ball((0, 0, -0.09), 0.04))

    stance = posed(
        gaits.STANDING,
        hand_l=(0.05, 0.4, -0.5),
        hand_r=(0.42, 0.25, -0.5),
        held_r=(60, 86, -60),
        spell=(1,),
    )
    hurry = replace(gaits.WALK, stride=1.9, period=0.6, contact=0.36, lean=9, dip=0.015)
    clips = {
        "idle": gaits.idle(stance),
        "walk": gaits.travel(stance, hurry, swing=(0.16, 0.1)),
        "attack": strikes.hurl(stance, elevation=62, step=0.3),
        "death": reactions.fall_forward(stance),
    }
    return Character(figure, build, clips, scale=SCALE, aura=(130, 255, 160))
