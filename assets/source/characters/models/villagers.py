"""The people of Emberwick."""

from dataclasses import replace

import numpy as np

from ..motion import gaits
from ..motion.biped import Biped
from ..rig.clips import Character, Pose, posed
from ..rig.cloth import Cloth
from ..rig.figure import Figure
from ..rig.paint import DARK_LEATHER, GOLD, IRON, LEATHER, LINEN, WOOD, Paint, fur, light, skin
from ..rig.shapes import ball, band, hoops, loft, spike, tube
from . import faces, wardrobe, weapons

#: Short steps, which stay inside a long skirt.
STROLL = replace(gaits.WALK, stride=1.05, period=0.84, lift=0.05, crouch=0.028)


def _villager(
    figure: Figure, build: Biped, stance: Pose, swing: tuple[float, float], scale: float
) -> Character:
    clips = {"idle": gaits.idle(stance), "walk": gaits.travel(stance, STROLL, swing)}
    return Character(figure, build, clips, scale)


def elder() -> Character:
    """Bent and white-bearded, in a wine-red robe, with a lantern on his staff."""
    wine, white, ochre = Paint("8a2f48"), Paint("c9c6c0"), Paint("d9ae58")
    build = Biped(shoulder_width=0.19, neck=(0, 0.045, 0.49), head_size=1.1)
    figure = build.figure()
    wardrobe.body(figure, build, wine, wine, wine.shaded(0.7), girth=0.95)
    wardrobe.skirt(figure, (0.15, 0.122), 0.9, 0.12, wine, trim=ochre)
    wardrobe.belt(figure, 0.152, 0.124, ochre)
    wardrobe.mantle(figure, 0.18, Paint("7b7f8c"), ochre)
    wardrobe.fists(figure, build, skin("d6a686"), 0.92)
    wardrobe.shoes(figure, DARK_LEATHER)
    wardrobe.wide_sleeves(figure, wine, ochre)
    faces.head(
        figure, faces.Face("d6a686", white.shaded(1.4), "56707f", nose=1.4, brows=1.9, frown=-0.005)
    )
    faces.hair(figure, white, 0, bald=True)
    faces.beard(figure, white, 0.25)
    weapons.pole(figure, 1.08, 0.55)
    crook = [(0, 0, 0.53), (0, 0.02, 0.68), (0, 0.11, 0.73), (0, 0.18, 0.65)]
    figure.add("held_r", WOOD, tube(crook, (0.022, 0.014)))
    figure.add("held_r", light("ffc765"), ball((0, 0.18, 0.52), (0.042, 0.042, 0.055)))
    figure.add("held_r", IRON, spike((0, 0.18, 0.565), (0, 0.18, 0.65), 0.062))
    figure.add("held_r", IRON, ball((0, 0.18, 0.462), (0.05, 0.05, 0.014)))
    stance = posed(
        gaits.STANDING,
        hips=(0, -0.02, -0.035),
        chest=(15, 0, 0),
        head=(-4, 0, 0),
        hand_r=(0.2, 0.52, -0.42),
        held_r=(10, 88, 0),
        hand_l=(0.08, 0.25, -0.62),
    )
    return _villager(figure, build, stance, (0.05, 0.12), scale=0.98)


def merchant() -> Character:
    """Stout, in a saffron coat and a feathered hat, under a pedlar's pack."""
    saffron, plum, dark = Paint("cc8e28"), Paint("7a2a5e"), Paint("3a2a22")
    build = Biped(shoulder_width=0.225, hip_width=0.11, head_size=1.12)
    figure = build.figure()
    wardrobe.body(figure, build, saffron, saffron, plum, girth=1.2)
    paunch = (0.06, 0.225, 0.21, 0.04)
    coat = loft((-0.06, 0.21, 0.19, 0.03), paunch, (0.22, 0.205, 0.17, 0.025), (0.4, 0.13, 0.08))
    figure.add("chest", saffron, coat)
    figure.add(
        "chest",
        plum,
        loft(paunch, (0.22, 0.205, 0.17, 0.025), (0.4, 0.13, 0.09), arc=(-24, 24)).moved(y=0.008),
    )
    for y, z in ((0.257, 0.09), (0.232, 0.17), (0.19, 0.25)):
        figure.add("chest", GOLD, ball((0, y, z), 0.016))
    wardrobe.belt(figure, 0.228, 0.238)
    wardrobe.skirt(figure, (0.215, 0.215), 0.42, 0.04, saffron, trim=fur("6b4a30"))
    wardrobe.fur_collar(figure, 0.13, fur("6b4a30"))
    wardrobe.boots(figure, LEATHER, DARK_LEATHER, 1.15)
    wardrobe.fists(figure, build, skin("d29468"), 1.05)
    wardrobe.bracers(figure, saffron, LINEN, 1.15)
    figure.add("chest", LEATHER, ball((0, -0.25, 0.22), (0.18, 0.13, 0.22), squareness=0.4))
    figure.add(
        "chest", Paint("3f8a8c"), tube([(-0.25, -0.26, 0.49), (0.25, -0.26, 0.49)], 0.075, 10)
    )
    figure.add("chest", IRON, ball((0.05, -0.39, 0.18), (0.09, 0.025, 0.09)))
    faces.head(figure, faces.Face("d29468", dark, jaw=1.25, nose=1.35, brows=1.3, smile=0.008))
    faces.hair(figure, dark, 0.07)
    faces.moustache(figure, dark, 0.085)
    figure.add("head", dark, spike((0, 0.09, 0.035), (0, 0.11, -0.03), 0.02))
    faces.brimmed_hat(figure, plum, GOLD, 0.165)
    feather = [(0.1, 0.02, 0.23), (0.14, -0.05, 0.35), (0.13, -0.2, 0.37)]
    figure.add("head", Paint("f0ead8"), tube(feather, (0.008, 0.032, 0.028, 0.004)))
    stance = posed(
        gaits.STANDING, chest=(-5, 0, 0), hand_l=(-0.1, 0.16, -0.62), hand_r=(0.22, 0.45, -0.5)
    )
    return _villager(figure, build, stance, (0.12, 0.15), scale=0.95)


def healer() -> Character:
    """Veiled, in white and sea green, with a basket of herbs."""
    white, teal, dark = Paint("d9d5c8"), Paint("288a86"), Paint("33241e")
    build = Biped(shoulder_width=0.175)
    figure = build.figure()
    wardrobe.body(figure, build, white, white, white, girth=0.88)
    wardrobe.skirt(
        figure, (0.13, 0.108), 0.93, 0.14, white, trim=teal, pattern=wardrobe.front_panel(0.1, 1)
    )
    wardrobe.belt(figure, 0.136, 0.116, teal)
    wardrobe.mantle(figure, 0.155, teal, white)
    wardrobe.fists(figure, build, skin("a9714d"), 0.85)
    wardrobe.shoes(figure, LEATHER, 0.9)
    wardrobe.wide_sleeves(figure, white, teal)
    faces.head(
        figure,
        faces.Face("a9714d", dark, lips="8c453c", jaw=0.9, nose=0.85, brows=0.7, smile=0.006),
    )
    faces.hair(figure, dark, 0.06)
    faces.hood(figure, white, teal, peak=(-0.15, 0.1))
    veil = hoops([(0.16, 0.11, 0.14), (-0.42, 0.19, 0.24)], 5, 5, (125, 235))
    figure.cloths.append(Cloth("head", veil, white, teal, stiffness=40, folds=0.012))
    figure.add("chest", GOLD, ball((0, 0.15, 0.36), (0.028, 0.012, 0.028)))
    wicker = Paint("c29a55", mottle=0.35)
    figure.add("held_l", wicker, loft((-0.3, 0, 0), (-0.29, 0.08, 0.12), (-0.17, 0.11, 0.16)))
    figure.add("held_l", wicker, tube([(0, -0.15, -0.18), (0, 0, 0), (0, 0.15, -0.18)], 0.012))
    for index in range(14):
        x, y = figure.random.uniform(-1, 1, 2) * (0.07, 0.11)
        herb = Paint("b9c8ff", glow=0.3) if index % 3 == 0 else Paint("5aa343")
        figure.add("held_l", herb, ball((x, y, -0.15 - 0.02 * (index % 3)), 0.036))
    stance = posed(gaits.STANDING, hand_l=(-0.25, 0.3, -0.55), hand_r=(-0.12, 0.35, -0.52))
    return _villager(figure, build, stance, (0.04, 0.06), scale=0.95)


def villager_man() -> Character:
    """A farmhand in a straw hat, with a hay fork on his shoulder."""
    brown, jerkin = Paint("6a4526"), Paint("96602f")
    build = Biped()
    figure = build.figure()
    wardrobe.body(figure, build, LINEN, LINEN, Paint("566b86"))
    vest = (
        (0, 0.15, 0.12),
        (0.14, 0.16, 0.128),
        (0.3, 0.18, 0.138),
        (0.44, 0.15, 0.09),
        (0.48, 0.07, 0.06),
    )
    figure.add("chest", jerkin, loft(*vest, arc=(22, 338)))
    wardrobe.skirt(figure, (0.15, 0.122), 0.24, 0.04, LINEN.shaded(0.85))
    wardrobe.belt(figure, 0.155, 0.127)
    wardrobe.boots(figure, LEATHER, LINEN.shaded(0.6))
    wardrobe.bracers(figure, skin("cf9168"), LINEN, 0.92)
    wardrobe.fists(figure, build, skin("cf9168"))
    faces.head(figure, faces.Face("cf9168", brown, nose=1.15, brows=1.2))
    faces.hair(figure, brown, 0.07)
    faces.beard(figure, brown, 0.02)
    faces.brimmed_hat(figure, Paint("d9b964", mottle=0.25), Paint("8c3a28"), 0.2)
    weapons.pole(figure, 0.2, 0.85)
    for x in (-0.085, 0, 0.085):
        figure.add(
            "held_r", IRON, tube([(0, 0, 0.83), (x, 0, 0.92), (x, 0.03, 1.15)], (0.016, 0.007))
        )
    stance = posed(gaits.STANDING, hand_r=(0, 0.42, -0.16), held_r=(0, 148, 0))
    return _villager(figure, build, stance, (0.28, 0.02), scale=0.96)


def villager_woman() -> Character:
    """In a russet dress, an apron and a kerchief, with a pail."""
    russet, fair, blue = Paint("ad5232"), Paint("d2a350"), Paint("5f86c4")
    build = Biped(shoulder_width=0.175)
    figure = build.figure()
    wardrobe.body(figure, build, LINEN, LINEN, russet.shaded(0.7), girth=0.9)
    bodice = loft((-0.04, 0.14, 0.115), (0.08, 0.135, 0.11), (0.27, 0.155, 0.14, 0.012))
    strap = tube(
        [(0.09, 0.11, 0.27), (0.1, 0.05, 0.43), (0.1, -0.07, 0.44), (0.08, -0.11, 0.27)], 0.016
    )
    figure.add("chest", Paint("5a3a2c"), bodice, strap.paired())
    figure.add("chest", LINEN, ball((0.052, 0.085, 0.275), 0.06).paired())
    wardrobe.skirt(
        figure,
        (0.135, 0.11),
        0.84,
        0.15,
        russet,
        trim=LINEN,
        pattern=wardrobe.front_panel(0.26, 0.68),
    )
    wardrobe.bracers(figure, skin("e3b08c"), LINEN, 0.84)
    wardrobe.fists(figure, build, skin("e3b08c"), 0.85)
    wardrobe.shoes(figure, DARK_LEATHER, 0.9)
    faces.head(figure, faces.Face("e3b08c", fair, "476f9c", "bb6258", 0.9, 0.8, 0.7, smile=0.006))
    faces.hair(figure, fair, 0)
    kerchief = loft((0, 0.112, 0.122), (0.06, 0.1, 0.11), (0.11, 0.05, 0.055), (0.118, 0, 0))
    figure.add("head", blue, kerchief.turned(pitch=-35).moved(y=-0.005, z=0.165))
    figure.add("head", blue, spike((0, -0.12, 0.11), (0.05, -0.18, 0), 0.035).paired())
    figure.add("held_r", WOOD, loft((-0.36, 0, 0), (-0.355, 0.085, 0.085), (-0.15, 0.11, 0.11)))
    figure.add("held_r", Paint("6fa6c4", roughness=0.2), ball((0, 0, -0.18), (0.1, 0.1, 0.005)))
    handle = tube(np.array([(0, -0.11, -0.16), (0, 0, 0), (0, 0.11, -0.16)]), 0.008)
    figure.add("held_r", IRON, handle, band((-0.2, 0.107, 0.107), 0.01))
    stance = posed(
        gaits.STANDING, chest=(0, -3, 0), hand_r=(0.34, 0.05, -0.9), hand_l=(-0.26, 0.1, -0.86)
    )
    return _villager(figure, build, stance, (0.25, 0.1), scale=0.94)
