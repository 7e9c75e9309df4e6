"""The Occultist: a bare body, and the gear that shows on it."""

from dataclasses import replace

import numpy as np

from ..motion import gaits, gestures, reactions, strikes
from ..motion.biped import Biped
from ..rig.clips import Character, Edge, held, posed, worn
from ..rig.cloth import Cloth
from ..rig.figure import Figure
from ..rig.paint import BLADE, BONE, DARK_LEATHER, GOLD, LINEN, SHADOW, Paint, light, metal, skin
from ..rig.shapes import Shape, ball, band, box, hoops, loft, plate, sheet, spike, tube
from . import faces, wardrobe, weapons

BUILD = Biped(shoulder_width=0.2, head_size=1.06, spell=("held_l", 0.17))
SLATE, EMBER = Paint("383a4c"), Paint("de8420")
SOUL = light("9450ff", 1.8)
OBSIDIAN = metal("4c4860", 0.3, 0.1)


def occultist() -> Character:
    """White-haired, in a long, open coat of slate and ember with a standing collar."""
    white = Paint("eeeae4")
    figure = BUILD.figure()
    wardrobe.body(figure, BUILD, SLATE, SLATE, Paint("2a2830"), girth=0.92)
    lapel = [(0.02, 0.1, 0.04), (0.05, 0.118, 0.26), (0.09, 0.075, 0.43)]
    figure.add("chest", EMBER, tube(lapel, (0.014, 0.026)).paired())
    figure.add("chest", LINEN, ball((0, 0.09, 0.31), (0.05, 0.036, 0.12)))
    collar = (0.42, 0.12, 0.1), (0.5, 0.115, 0.11, -0.01), (0.6, 0.175, 0.155, -0.02)
    figure.add("chest", EMBER, loft(*collar, arc=(68, 292)))
    figure.add("chest", GOLD, band(collar[-1], 0.009, arc=(68, 292)))
    sigil = band((0, 0.06, 0.06), 0.011).turned(pitch=90) + tube(
        [(0, 0, -0.12), (0, 0, 0.1)], 0.011
    )
    figure.add("chest", EMBER, sigil.moved(y=-0.115, z=0.27))
    tails = hoops([(0.06, 0.145, 0.118), (-0.35, 0.24, 0.21), (-0.76, 0.3, 0.27)], 7, 14, (24, 336))

    def facings(across: np.ndarray, down: np.ndarray) -> np.ndarray:
        return (down > 0.78) | (abs(across) > 0.88)

    figure.cloths.append(
        Cloth("hips", tails, SLATE, EMBER, facings, stiffness=45, folds=0.024, clearance=0.02)
    )
    figure.add(
        "hips", EMBER.shaded(0.8), loft((0.02, 0.158, 0.128), (0.13, 0.138, 0.11), folds=0.005)
    )
    figure.add("hips", BONE, ball((0, 0.13, 0.07), (0.04, 0.025, 0.045)))
    wardrobe.wide_sleeves(figure, SLATE, EMBER)
    wardrobe.fists(figure, BUILD, skin("96684c"), 0.92)
    wardrobe.boots(figure, DARK_LEATHER, SLATE, 0.92)
    faces.head(figure, faces.Face("96684c", white, "8a50d8", "6a3c34", 0.95, 1.05, 1.1, 0.006))
    faces.hair(figure, white, 0.02)
    figure.add("head", white, spike((0, 0.088, 0.025), (0, 0.115, -0.07), 0.024))
    figure.add("spell", SOUL, ball((0, 0, 0), 0.036))

    stance = posed(
        gaits.GUARD,
        hips=(0, 0, -0.035),
        chest=(3, 0, 6),
        foot_l=(-0.15, 0.14, 0, 0, -8),
        foot_r=(0.17, -0.12, 0, 0, 32),
        hand_l=(-0.22, 0.48, -0.5),
        hand_r=(0.38, 0.34, -0.48),
        held_r=(25, 84, 0),
    )
    carry = posed(
        gaits.STANDING, hand_l=(-0.2, 0.3, -0.56), hand_r=(0.28, 0.14, -0.68), held_r=(10, 52, 0)
    )
    jab = strikes.hurl(stance, elevation=32, step=0.8)
    clips = {
        "idle": gaits.idle(stance),
        "walk": gaits.travel(carry, replace(gaits.RUN, lift=0.26), swing=(0.12, 0.25), frames=10),
        "attack": replace(jab, poses=[posed(pose, spell=(0,)) for pose in jab.poses]),
        "cast": gestures.point(stance),
        "summon": gestures.raise_dead(stance),
        "cleave": strikes.cleave(stance).without(5),
        "dash": strikes.dash(stance),
        "hit": reactions.flinch(stance),
        "death": reactions.fall_forward(stance),
    }
    gear = {
        "staff": held(figure, _staff, Edge(0.6, 1, (210, 170, 255))),
        "scythe": held(figure, _scythe, Edge(0.5, 1.05, (210, 170, 255))),
        "tome": held(figure, _tome),
        "cap": worn(figure, _cap),
        "helm": worn(figure, _helm),
        "mail": worn(figure, _mail),
        "plate": worn(figure, _plate),
    }
    return Character(figure, BUILD, clips, scale=0.96, aura=(180, 120, 255), gear=gear)


def _skull(figure: Figure, bone: str, size: float, at: tuple[float, float, float]) -> None:
    """A trophy, which faces the front."""
    cranium = ball((0, 0, 0.2), (0.85, 1, 0.85)) + ball((0, 0.45, -0.5), (0.5, 0.45, 0.45), 0.3)
    figure.add(bone, BONE, cranium.scaled(size).moved(*at))
    figure.add(bone, SHADOW, ball((0.38, 0.78, 0.05), 0.26).paired().scaled(size).moved(*at))


def _staff(figure: Figure) -> None:
    wood = Paint("a88a64", mottle=0.3)
    weapons.pole(figure, 0.85, 0.7, wood)
    crook = [(0, 0, 0.66), (0, -0.1, 0.8), (0, -0.08, 0.98), (0, 0.05, 1.04), (0, 0.13, 0.95)]
    figure.add("held_r", wood, tube(crook, (0.03, 0.024, 0.006)).turned(yaw=40))
    gem = loft((0.76, 0, 0), (0.87, 0.055, 0.055), (0.98, 0, 0), sides=5)
    figure.add("held_r", SOUL, gem.faceted())
    figure.add("held_r", EMBER, tube([(0, 0, 0.5), (0, 0, 0.64)], 0.032))


def _scythe(figure: Figure) -> None:
    weapons.pole(figure, 0.8, 0.95, Paint("6a5a64"))
    along = np.linspace(0, 1, 9)
    back = np.column_stack([0 * along, 0.68 * along, 0.98 + 0.22 * along - 0.5 * along**2])
    depth = 0.15 * (1 - along**2)[:, None] * np.array([0, -0.25, -1])
    thick = 0.018 * (1 - along)[:, None] * np.array([1, 0, 0])
    blade = sheet(np.stack([back, back + depth / 3 + thick, back + depth], axis=1)).paired()
    figure.add("held_r", BLADE.shaded(0.75), blade)
    figure.add("held_r", SOUL, tube(back[::2] + depth[::2], (0.011, 0.005)))
    figure.add(
        "held_r",
        GOLD,
        spike((0, 0, 0.93), (0, -0.18, 0.98), 0.03),
        spike((0, 0, -0.76), (0, 0, -0.9), 0.028),
    )
    _skull(figure, "held_r", 0.062, (0, 0, 0.95))


def _tome(figure: Figure) -> None:
    def opened(shape: Shape) -> Shape:
        return shape.turned(roll=-14).paired().turned(pitch=-24).moved(y=0.03, z=0.07)

    figure.add("held_l", Paint("8a2030"), opened(box((0.085, 0, 0), (0.17, 0.25, 0.018))))
    figure.add(
        "held_l", Paint("efe2bc", glow=0.2), opened(box((0.076, 0, 0.022), (0.145, 0.22, 0.03)))
    )
    for y in (-0.06, 0, 0.06):
        figure.add("held_l", SOUL.shaded(0.25), opened(box((0.08, y, 0.038), (0.09, 0.02, 0.004))))
    for y in (-0.11, 0.11):
        figure.add("held_l", GOLD, opened(box((0.155, y, -0.002), (0.045, 0.045, 0.028))))


def _cap(figure: Figure) -> None:
    faces.hood(figure, EMBER.shaded(0.8), SLATE, peak=(-0.25, 0.14))
    for x, height in ((0, 0.13), (0.05, 0.1), (0.095, 0.06)):
        root = np.array([x, 0.1 - 4 * x**2, 0.255 - 6 * x**2])
        figure.add("head", BONE, spike(root, root + np.array([x * 0.7, 0, height]), 0.02).paired())


def _helm(figure: Figure) -> None:
    brow = (0.15, 0.118, 0.13, 0.004)
    figure.add("head", BONE, loft(brow, (0.225, 0.106, 0.12), (0.27, 0.06, 0.066), (0.285, 0, 0)))
    figure.add(
        "head",
        BONE,
        loft((0.06, 0.085, 0.125, 0.01), (0.16, 0.116, 0.132), arc=(-70, 70), keel=0.03),
    )
    figure.add("head", SHADOW, ball((0.046, 0.13, 0.135), (0.031, 0.02, 0.024)).paired())
    figure.add("head", SOUL, ball((0.046, 0.146, 0.135), 0.014).paired())
    horn = [
        (0.07, 0.03, 0.24),
        (0.17, -0.02, 0.32),
        (0.25, -0.07, 0.22),
        (0.22, 0.02, 0.1),
        (0.25, 0.13, 0.16),
    ]
    figure.add(
        "head", Paint("b08c58", mottle=0.35), tube(horn, (0.046, 0.046, 0.032, 0.004), 8).paired()
    )
    for bearing, height in ((-35, 0.13), (0, 0.2), (35, 0.13)):
        point = plate([(-0.03, 0), (0, height), (0.03, 0)], 0.008, boss=0.01)
        figure.add("head", GOLD, point.moved(y=0.118, z=0.21).turned(yaw=bearing))


def _mail(figure: Figure) -> None:
    for z, width, depth in (
        (0.12, 0.135, 0.115),
        (0.19, 0.158, 0.13),
        (0.26, 0.172, 0.142),
        (0.33, 0.168, 0.135),
    ):
        rib = band((0, width, depth), 0.017, arc=(8, 352))
        figure.add("chest", BONE, rib.turned(pitch=10).moved(y=0.005, z=z))
    figure.add("chest", BONE, tube([(0, 0.125, 0.1), (0, 0.15, 0.25), (0, 0.12, 0.38)], 0.024))
    figure.add(
        "chest",
        BONE,
        tube([(0, -0.11, 0.05), (0, -0.14, 0.25), (0, -0.11, 0.42)], (0.03, 0.02) * 4),
    )
    for side, suffix in ((-1, "_l"), (1, "_r")):
        _skull(figure, "shoulder" + suffix, 0.088, (side * 0.045, 0, 0.03))
    for z, radius in ((-0.12, 0.068), (-0.19, 0.062)):
        figure.add_both("arm", BONE, band((z, radius, radius), 0.015))
    for bearing in (45, 70, 95, 120):
        charm = tube([(0, 0.165, 0.04), (0, 0.21, -0.08), (0, 0.23, -0.2)], (0.02, 0.018, 0.004))
        figure.add("hips", BONE, charm.turned(yaw=bearing).scaled((1.1, 0.9, 1)).paired())


def _plate(figure: Figure) -> None:
    wardrobe.cuirass(figure, OBSIDIAN, GOLD, 0.95)
    figure.add(
        "chest", GOLD, band((0, 0.052, 0.052), 0.014).turned(pitch=90).moved(y=0.178, z=0.27)
    )
    figure.add("chest", SOUL, ball((0, 0.175, 0.27), 0.04))
    wardrobe.pauldrons(figure, OBSIDIAN, GOLD, 1.15)
    for y, height in ((-0.06, 0.2), (0.02, 0.28), (0.09, 0.16)):
        horn = [(0.07, y, 0.04), (0.17, y * 1.3, 0.09), (0.22, y * 1.5, height)]
        figure.add_both("shoulder", GOLD, tube(horn, (0.03, 0.002)))
    wardrobe.greaves(figure, OBSIDIAN, GOLD, 1.1)
    wardrobe.tabard(figure, 0.15, 0.085, 0.62, Paint("7040b0"), trim=GOLD, clearance=0.03)
    for angle in np.linspace(-62, 62, 5):
        shard = loft((0.36, 0, 0), (0.43, 0.036, 0.036), (0.58, 0, 0), sides=4).faceted()
        figure.add("chest", SOUL.shaded(0.5), shard.turned(roll=angle).moved(y=-0.22, z=0.36))
