"""The grave robbers' priest."""

from dataclasses import replace

from ..motion import gaits, reactions, strikes
from ..motion.biped import Biped
from ..rig.clips import Character, posed
from ..rig.paint import BONE, DARK_LEATHER, Paint, light, skin
from ..rig.shapes import ball, tube
from . import faces, undead, wardrobe, weapons


def cultist() -> Character:
    """In a violet robe and a tall hood, masked with a skull, with a horned staff."""
    violet, black, blood = Paint("643592"), Paint("2c2238"), Paint("c23a52")
    witchlight = light("d070ff", 2.5)
    build = Biped(shoulder_width=0.195, head_size=1.08, spell=("held_r", 0.7))
    figure = build.figure()
    wardrobe.body(figure, build, violet, violet, violet.shaded(0.6), girth=0.92)
    panel = wardrobe.front_panel(0.09, 1)
    wardrobe.skirt(
        figure,
        (0.145, 0.118),
        0.9,
        0.14,
        violet,
        trim=blood,
        pattern=panel,
        tatters=0.1,
        drag=0.6,
        clearance=0.035,
    )
    wardrobe.belt(figure, 0.148, 0.122)
    wardrobe.mantle(figure, 0.21, black, blood)
    wardrobe.wide_sleeves(figure, violet, blood)
    wardrobe.fists(figure, build, skin("c4b4b0"), 0.92)
    wardrobe.shoes(figure, DARK_LEATHER)
    undead.skull(figure, witchlight)
    faces.hood(figure, violet, black, peak=(-0.16, 0.46))
    for x in (-0.07, -0.035, 0, 0.035, 0.07):
        tooth = tube([(x, 0.15, 0.37 + x**2 * 8), (x * 1.2, 0.175, 0.3 + x**2 * 8)], (0.013, 0.003))
        figure.add("chest", BONE, tooth)
    weapons.pole(figure, 0.85, 0.58, Paint("5d4a42"))
    horn = tube([(0, 0, 0.54), (0.09, 0, 0.62), (0.105, 0, 0.74), (0.04, 0, 0.86)], (0.026, 0.004))
    figure.add("held_r", BONE, horn.paired().turned(yaw=35))
    figure.add("spell", witchlight, ball((0, 0, 0), 0.042))

    stance = posed(
        gaits.STANDING,
        hips=(0, 0, -0.035),
        chest=(9, 0, 4),
        head=(-4, 0, 0),
        hand_l=(-0.15, 0.42, -0.5),
        hand_r=(0.24, 0.42, -0.5),
        held_r=(12, 84, 0),
        spell=(1,),
    )
    hurry = replace(gaits.WALK, stride=1.8, period=0.62, contact=0.36, lean=10, dip=0.015)
    clips = {
        "idle": gaits.idle(stance),
        "walk": gaits.travel(posed(stance, chest=(4, 0, 0)), hurry, swing=(0.16, 0.12)),
        "attack": strikes.hurl(stance, elevation=42, step=0.4),
        "hit": reactions.flinch(stance),
        "death": reactions.fall_forward(stance),
    }
    return Character(figure, build, clips, scale=0.95, aura=(190, 90, 255))
