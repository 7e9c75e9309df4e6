"""The starter game's hero, whose gear is part of his sheet, and the two companions."""

from ..motion import archery, gaits, reactions, strikes
from ..motion.biped import Biped
from ..rig.clips import Character, Edge, posed
from ..rig.cloth import Cloth, border
from ..rig.figure import Figure
from ..rig.paint import (
    BLADE,
    BRONZE,
    DARK_LEATHER,
    GOLD,
    LEATHER,
    LINEN,
    MAIL,
    SHADOW,
    STEEL,
    Paint,
    fur,
    leather,
    light,
    skin,
)
from ..rig.shapes import Shape, ball, band, hoops, joined, loft, spike, tube
from . import faces, wardrobe, weapons

CRIMSON = Paint("a81c1c")
BRAID = Paint("e2b04a")

KNIGHT_GUARD = posed(
    gaits.GUARD,
    hand_l=(-0.14, 0.42, -0.56),
    held_l=(-38, 86, 0),
    hand_r=(0.27, 0.3, -0.74),
    held_r=(18, 28, 0),
)
KNIGHT_CARRY = posed(
    gaits.STANDING,
    hand_l=(-0.2, 0.25, -0.6),
    held_l=(-68, 78, 0),
    hand_r=(0.24, 0.06, -0.7),
    held_r=(14, 42, 0),
)


def hero() -> Character:
    """A knight in plate, with a red cape and plume."""
    build = Biped(shoulder_width=0.225, head_size=1, spell=("held_r", 0.62))
    figure = build.figure()
    wardrobe.body(figure, build, MAIL, MAIL, MAIL)
    wardrobe.cuirass(figure, STEEL, GOLD)
    wardrobe.pauldrons(figure, STEEL, GOLD, 1.05)
    wardrobe.bracers(figure, STEEL, STEEL)
    wardrobe.fists(figure, build, DARK_LEATHER, 1.08)
    wardrobe.tassets(figure, STEEL)
    wardrobe.greaves(figure, STEEL, GOLD)
    wardrobe.belt(figure, 0.165, 0.138, LEATHER)
    wardrobe.tabard(figure, 0.145, 0.1, 0.5, CRIMSON, trim=BRAID)
    wardrobe.cape(figure, 0.21, 1.08, CRIMSON, trim=BRAID, pattern=border)
    limb_plates(figure)
    cowl(figure)
    knight_helm(figure)
    weapons.sword(figure, 0.92, 0.044, BLADE, GOLD)
    weapons.heater_shield(figure, CRIMSON.shaded(0.8))
    figure.add("spell", light("ffe0b0"), ball((0, 0, 0), 0.035))

    guard, carry = KNIGHT_GUARD, KNIGHT_CARRY
    clips = {
        "idle": gaits.idle(guard, frames=6),
        "walk": gaits.travel(carry, gaits.RUN, swing=(0.2, 0.4), frames=10),
        "attack": strikes.slash(guard),
        "cleave": strikes.cleave(guard),
        "cast": strikes.hurl(guard, elevation=14),
        "dash": strikes.dash(guard),
        "hit": reactions.flinch(guard),
        "death": reactions.fall_forward(guard),
    }
    return Character(figure, build, clips, scale=0.95, edge=Edge(0.25, 0.95), aura=(255, 200, 110))


def limb_plates(figure: Figure) -> None:
    cuisse = loft((-0.38, 0.066, 0.072), (-0.14, 0.095, 0.1), sides=9, arc=(-75, 110), keel=0.012)
    figure.add_both("thigh", STEEL, cuisse)
    figure.add_both("forearm", STEEL, ball((0.01, -0.02, 0), 0.058))


def cowl(figure: Figure) -> None:
    path = [(-0.15, -0.06, 0.47), (-0.12, 0.08, 0.44), (0, 0.145, 0.4), (0.12, 0.08, 0.44)]
    figure.add(
        "chest", CRIMSON, tube([*path, (0.15, -0.06, 0.47), (0, -0.12, 0.48), path[0]], 0.036)
    )
    figure.add("chest", GOLD, ball((0.1, 0.135, 0.42), (0.032, 0.016, 0.032)).paired())


def knight_helm(figure: Figure, size: float = 1) -> None:
    def add(paint: Paint, *shapes: Shape) -> None:
        figure.add("head", paint, joined(shapes).scaled((size, size, 1)))

    brow = (0.155, 0.108, 0.124, 0.004)
    skull = loft(brow, (0.21, 0.095, 0.108), (0.26, 0.052, 0.062), (0.28, 0.001, 0.001), keel=0.012)
    visor = loft(
        (-0.02, 0.085, 0.1, 0.01), (0.05, 0.103, 0.118, 0.008), (0.122, 0.106, 0.12), keel=0.04
    )
    nape = loft((0.11, 0.107, 0.121), (0.16, 0.107, 0.122), arc=(68, 292))
    add(STEEL, skull, visor, nape)
    add(SHADOW, loft((0.1, 0.098, 0.112), (0.17, 0.098, 0.112)))
    for x in (0.03, 0.052, 0.074):
        breath = tube([(x, 0.163 - x * 0.86, 0.045), (x, 0.162 - x * 0.84, 0.09)], 0.005)
        add(SHADOW, breath.paired())
    ridge = [(0, 0.15, 0), (0, 0.166, 0.06), (0, 0.145, 0.15), (0, 0.11, 0.225), (0, 0, 0.285)]
    add(GOLD, band((0.163, 0.108, 0.128, 0.008), 0.01), tube(ridge, 0.009))
    add(GOLD, tube([(0, -0.01, 0.26), (0, -0.025, 0.31)], 0.024))
    tail = [(0.31, 0.02, 0.02, -0.02), (0.36, 0.04, 0.04, -0.1), (0.29, 0.045, 0.045, -0.2)]
    grid = hoops([*tail, (0.16, 0.035, 0.035, -0.25), (0.04, 0.006, 0.006, -0.27)], 6, 5)
    plume = CRIMSON.shaded(1.3)
    add(plume, tube([(0, -0.02, 0.3), (0, -0.06, 0.35), (0, -0.14, 0.34)], (0.025, 0.04)))
    figure.cloths.append(
        Cloth("head", grid, plume, closed=True, stiffness=160, drag=6, folds=0.008, collides=False)
    )


def warden() -> Character:
    """A broad, red-bearded man in blue and bronze, with a great hammer."""
    blue, ginger = Paint("2d56a6"), Paint("a8501f")
    build = Biped(shoulder_width=0.255, hip_width=0.11, head_size=1.1)
    figure = build.figure()
    wardrobe.body(figure, build, blue, blue, Paint("4a4440"), girth=1.22)
    wardrobe.cuirass(figure, BRONZE, DARK_LEATHER, 1.16)
    wardrobe.pauldrons(figure, BRONZE, blue, 1.2)
    wardrobe.bracers(figure, BRONZE, DARK_LEATHER, 1.2)
    wardrobe.fists(figure, build, LEATHER, 1.2)
    wardrobe.boots(figure, DARK_LEATHER, fur("b9ab92"), 1.2)
    wardrobe.belt(figure, 0.195, 0.162)
    wardrobe.skirt(figure, (0.19, 0.155), 0.44, 0.07, blue, trim=LINEN)
    wardrobe.cape(figure, 0.21, 0.85, blue.shaded(0.7), trim=LINEN)
    wardrobe.fur_collar(figure, 0.16, fur("b9ab92"))
    faces.head(
        figure, faces.Face("d59a74", ginger, "3f6a96", jaw=1.15, nose=1.3, brows=1.6, frown=0.007)
    )
    faces.beard(figure, ginger, 0.13)
    faces.hair(figure, ginger, 0.03, bald=True)
    rim = (0.178, 0.104, 0.118)
    figure.add(
        "head", STEEL, loft(rim, (0.23, 0.088, 0.1), (0.28, 0.04, 0.046), (0.3, 0.001, 0.001))
    )
    figure.add("head", BRONZE, band(rim, 0.015), spike((0, 0, 0.28), (0, 0, 0.37), 0.02))
    figure.add("head", BRONZE, tube([(0, 0.118, 0.135), (0, 0.108, 0.225), (0, 0, 0.3)], 0.011))
    weapons.war_hammer(figure)

    guard = posed(gaits.GUARD, hand_r=(0, 0.42, -0.72), held_r=(-62, 36, 60), grip=(1, 0.36))
    carry = posed(guard, chest=(0, 0, 0), hand_r=(-0.08, 0.36, -0.68), held_r=(-78, 42, 70))
    swinging = strikes.smash(posed(guard, grip=(1, -0.16)))
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(carry, gaits.RUN, swing=(0, 0.1)),
        "attack": swinging,
        "hit": reactions.flinch(guard),
        "death": reactions.fall_back(guard),
    }
    return Character(figure, build, clips, scale=0.96, edge=Edge(0.5, 0.88))


def ranger() -> Character:
    """A slight archer in a green hood, with an auburn braid."""
    green, auburn, tan = Paint("4a8c36"), Paint("9a4420"), leather("a8713c")
    pale = Paint("b0b862")
    build = Biped(shoulder_width=0.18, head_size=1.04)
    figure = build.figure()
    wardrobe.body(figure, build, tan, LINEN, Paint("6d6249"), girth=0.88)
    figure.add("chest", tan, ball((0.055, 0.085, 0.26), 0.062).paired())
    figure.add("chest", DARK_LEATHER, band((0, 0.2, 0.138), 0.016).turned(roll=-48).moved(z=0.23))
    wardrobe.bracers(figure, LEATHER, tan, 0.9)
    wardrobe.fists(figure, build, skin("e0aa84"), 0.88)
    wardrobe.boots(figure, LEATHER, tan, 0.92)
    wardrobe.belt(figure, 0.145, 0.118)
    wardrobe.skirt(figure, (0.14, 0.113), 0.3, 0.06, green.shaded(0.7), trim=pale)
    wardrobe.mantle(figure, 0.165, green, pale)
    wardrobe.cape(figure, 0.17, 0.88, green, trim=pale, tatters=0.1)
    faces.head(figure, faces.Face("e0aa84", auburn, "3d7a40", "b45a50", 0.88, 0.75, 0.7, 0.003))
    faces.hair(figure, auburn, 0.06)
    faces.hood(figure, green, pale, peak=(-0.24, 0.1))
    for knot in range(7):
        centre = (-0.075 - 0.008 * (knot % 2), 0.085 + 0.014 * knot, 0.53 - 0.04 * knot)
        figure.add("chest", auburn, ball(centre, (0.024, 0.022, 0.03)))
    weapons.bow(figure, Paint("d2a25c"), Paint("d8d2c4"))

    guard = posed(
        gaits.GUARD,
        hips=(0, 0, -0.04),
        hand_l=(-0.18, 0.36, -0.78),
        held_l=(-12, 52, 0),
        hand_r=(0.2, 0.15, -0.85),
    )
    carry = posed(
        gaits.STANDING, hand_l=(-0.2, 0.1, -0.75), held_l=(-8, 35, 0), hand_r=(0.14, 0.1, -0.66)
    )
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(carry, gaits.RUN, swing=(0.3, 0.45)),
        "attack": archery.shoot(guard),
        "hit": reactions.flinch(guard),
        "death": reactions.fall_forward(guard, left_spin=90),
    }
    return Character(figure, build, clips, scale=0.94)
