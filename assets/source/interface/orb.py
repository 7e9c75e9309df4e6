"""The health and mana orb: an ornate ring with its glass, and the liquid inside."""

import numpy as np
from PIL import Image

from effects.fields import Field, Noise, Plane, bump, curve, ease, turned
from interface.relief import BONE, BRONZE, DARK_IRON, GOLD, IRON, RUBY, SOOT, Relief

HOLE = 104


def _wings(plate: Relief) -> None:
    """Iron feathers that cradle the ring from below."""
    for tip, bend, root in (
        ((141, 8), (143, 70), (84, 104)),
        ((142, 48), (134, 100), (72, 114)),
        ((141, 84), (122, 122), (58, 122)),
        ((136, 116), (104, 138), (42, 128)),
        ((118, 139), (80, 141), (20, 132)),
    ):
        spine = curve(root, bend, tip)
        plate.chisel(plate.stroke(spine, (8, 12, 11, 7, 0.4)), IRON, 0, 0.55)
        plate.lay(plate.stroke(spine[:-1], (1.8, 1.5, 0.5)), BRONZE, 6, 1.5)


def _thorns(plate: Relief) -> None:
    for degrees, reach in ((22, 146), (45, 172), (68, 146)):
        thorn = [(-9, -118), (-5, -131), (0, -reach), (5, -131), (9, -118)]
        plate.chisel(plate.polygon(turned(thorn, degrees)), IRON, 1)
    for side in (-1, 1):
        curl = curve((0, -124), (0, -160), (34, -146), (22, -122), (8, -136), (16, -138), steps=16)
        plate.lay(plate.stroke(turned(curl * (side, 1), 45), (3.4, 2.4, 1.5, 2.4)), GOLD, 4, 2.5)


def _ring(plate: Relief, radius: Field) -> None:
    def band(inner: float, outer: float) -> Field:
        return np.minimum(radius - inner, outer - radius)

    around = np.arctan2(plate.x, -plate.y)
    plate.lay(band(HOLE, 128), DARK_IRON, 7, 2)
    zigzag = np.abs(around * 24 / np.pi % 2 - 1) * 9 + 110.5
    plate.lay(np.minimum(1.5 - np.abs(radius - zigzag), band(109, 121)), BRONZE, 9, 1.4)
    plate.lay(band(121, 129), BRONZE, 9, 4)
    twist = np.abs((around * 44 / np.pi + radius / 7) % 1 - 0.5)
    plate.carve(np.minimum(band(121, 129), (0.22 - twist) * 8), 1.6, 1.6)
    plate.lay(band(HOLE, 110), GOLD, 9, 3)
    for degrees in (45, 90, 135):
        clasp = turned([(0, -103), (8, -116), (0, -133), (-8, -116)], degrees)
        plate.chisel(plate.polygon(clasp), GOLD, 13)
    plate.chisel(plate.polygon([(0, -143), (22, -117), (0, -101), (-22, -117)]), GOLD, 12, 0.4)
    plate.lay(plate.circle((0, -119), 10.5), BRONZE, 17, 2)
    plate.rivet((0, -119), 8, 17, RUBY)


def _skull(plate: Relief) -> None:
    cranium = np.maximum(plate.circle((0, 116), 17), plate.stroke([(0, 124), (10, 125)], 6))
    plate.lay(np.maximum(cranium, plate.box((0, 132), (9, 8))), BONE, 12, 9, 0.7)
    socket = plate.stroke([(5.5, 121), (9, 119)], (3.6, 4.4))
    nose = plate.polygon([(0, 124), (3, 131), (-3, 131)])
    teeth = np.minimum(0.5 - np.abs((plate.x + 2) % 4 - 2), plate.box((0, 138), (8, 3.5)))
    for hollow in (socket, nose, teeth):
        plate.carve(hollow + 1, 3, 2)
        plate.paint(plate.cover(hollow), SOOT)


def frame() -> Image.Image:
    plate = Relief((288, 288), (144, 144), detail=2)
    x, y = plate.x / HOLE, plate.y / HOLE
    radius = np.hypot(plate.x, plate.y)
    plate.x = np.abs(plate.x)
    _wings(plate)
    _thorns(plate)
    _ring(plate, radius)
    _skull(plate)

    out = radius / HOLE
    angle = np.degrees(np.arctan2(y, x))
    glint = (
        0.5 * ease(0.62, 0.8, out) * ease(0.88, 0.85, out) * bump(angle + 125, 26)
        + 0.85 * ease(0.1, 0.03, np.hypot(x + 0.36, y + 0.5))
        + 0.13 * bump(np.hypot(x + 0.25, y + 0.4), 0.42)
        + 0.2 * bump(out - 0.88, 0.045) * bump(angle - 50, 34)
    )
    glass = plate.cover(HOLE + 1 - radius) * (1 - plate.alpha)
    darkness = 0.75 * ease(0.76, 1.04, out)
    alpha = plate.alpha + glass * (glint + darkness * (1 - glint))
    colour = plate.lit() + (glass * np.minimum(glint, 1))[..., None]
    return plate.picture(colour, np.maximum(alpha, plate.outlined(1.4)))


def fill() -> Image.Image:
    plane = Plane((2 * HOLE, 2 * HOLE), (HOLE, HOLE))
    out = np.minimum(np.hypot(plane.x, plane.y) / HOLE, 1)
    # The arc sine wraps the swirl round a ball, crowding it towards the rim.
    reach = np.arcsin(out) * 0.22
    angle = np.arctan2(plane.y, plane.x) + 2.6 * (1 - out) ** 1.4
    u, v = reach * np.cos(angle), reach * np.sin(angle)
    drift = Noise(3, 3, 2.4)
    smoke = Noise(4, 4, 1.8)(u + 0.035 * drift(u, v), v + 0.035 * drift(v + 0.4, u))
    body = 0.4 + 0.42 * np.sqrt(1 - out**2) + 0.17 * bump(plane.circle((14, 44), 0), 52)
    tone = body * (0.92 + 0.085 * smoke) + 0.1 * bump(smoke - 0.6, 0.25)
    for x, y, size in np.random.default_rng(5).uniform((-62, -50, 1), (62, 76, 3.4), (14, 3)):
        tone += 0.16 * bump(plane.circle((x, y), size), 0.7)
    alpha = plane.cover(plane.circle((0, 0), HOLE))
    return plane.picture(np.dstack([np.minimum(tone, 1) * alpha] * 3), alpha)


def pictures() -> dict[str, Image.Image]:
    return {"orb_frame": frame(), "orb_fill": fill()}
