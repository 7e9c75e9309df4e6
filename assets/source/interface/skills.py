"""The skill icons: small full-bleed paintings, each in its own hue."""

import numpy as np
from PIL import Image

from effects.fields import Field, Noise, bump, curve, ease, ramp, turned
from effects.palettes import FIRE, ICE
from interface.emblems import blank_plate, lay_sword
from interface.relief import GOLD, STEEL, Finish, Relief


def painted(plate: Relief, backdrop: Field, shine: Field | float = 0) -> Image.Image:
    """The plate's relief over a backdrop that darkens towards the edges, and under `shine`."""
    vignette = 0.3 + 0.7 * ease(-1, 7, plate.box((0, 0), (32, 32)))
    colour = backdrop * (vignette * (1 - 0.8 * plate.outlined(0.8)))[..., None] + plate.lit()
    return plate.picture(colour + shine, np.ones_like(plate.x))


def cleave() -> Image.Image:
    plate = blank_plate()
    reach = np.hypot(plate.x + 17, plate.y - 20)
    swept = np.degrees(np.arctan2(plate.y - 20, plate.x + 17))
    streaks = Noise(1, 8)(reach / 50, swept / 1500)
    trail = ease(-130, -30, swept) * ease(-18, -26, swept)
    arc = ease(14, 46, reach) ** 2 * ease(48, 45.5, reach) * trail
    heat = 0.17 + 0.03 * streaks + arc * (0.85 + 0.16 * streaks) + 0.15 * bump(reach - 44, 12)
    lay_sword(plate, (29, -4), 64, 62)
    return painted(plate, ramp(heat, ["0e0608", "4c0e12", "a82a1c", "f0b890", "ffffff"]))


def fireball() -> Image.Image:
    plate = blank_plate()
    along = (plate.x - plate.y + 19) / 2**0.5
    across = (plate.x + plate.y) / 2**0.5
    licks = Noise(2, 6, 1.5)(along / 170, across / 60)
    tail = np.maximum(along, 0)
    ball = np.hypot(np.minimum(along, 0) + tail * 0.27, across * (1 + tail / 90))
    heat = ease(21, 0, ball + licks * (0.9 + tail * 0.085)) + 0.2 * bump(ball, 34)
    for x, y in np.random.default_rng(3).uniform(-26, 26, (10, 2)):
        heat += 0.5 * bump(plate.stroke([(x, y), (x + 2, y - 2)], 0), 0.7)
    return painted(plate, ramp(heat * 0.9 + 0.03, FIRE))


def frost_nova() -> Image.Image:
    plate = blank_plate()
    reach = np.hypot(plate.x, plate.y)
    rays = Noise(4, 14)(np.arctan2(plate.y, plate.x) / np.pi / 2, reach / 500)
    cold = 0.14 + 0.6 * bump(reach, 17) + bump(reach - 25, 5) * (0.3 + 0.12 * rays)
    crystal = Finish("c8ecff", metal=0.35, gloss=1, wear=0.2)
    for degrees in range(0, 360, 60):
        short = [(0, 0), (2.6, -11), (0, -19), (-2.6, -11)]
        plate.chisel(plate.polygon(turned(short, degrees + 30)), crystal, 0)
        for side in (-1, 1):
            plate.chisel(
                plate.stroke(turned([(0, -15), (side * 7, -22)], degrees), (2, 0.3)), crystal, 0
            )
        long = [(0, 0), (3.6, -12), (0, -30), (-3.6, -12)]
        plate.chisel(plate.polygon(turned(long, degrees)), crystal, 1)
    return painted(plate, ramp(cold, ICE))


def dash() -> Image.Image:
    """A winged boot in a rush of wind."""
    plate = blank_plate()
    gusts = Noise(5, 9)(plate.x / 900, (plate.y + plate.x * 0.15) / 70)
    wind = 0.2 + bump(plate.y - 3, 22) * ease(34, -20, plate.x) * (0.34 + 0.2 * gusts)
    boot = [(1, -21), (17, -18), (13, 3), (18, 11), (28, 18), (26, 23), (8, 21), (-4, 18), (-1, 4)]
    plate.lay(plate.polygon(boot), STEEL, 0, 6, 0.8)
    for seam in ([(-1, 4), (13, 4)], [(16, 10), (11, 21)], [(21, 14), (18, 22)]):
        plate.carve(plate.stroke(seam, 1), 1.5)
    plate.lay(plate.stroke([(1, -20), (17, -17)], 2.6), GOLD, 5, 2.6)
    feather = Finish("fff4d8", wear=0.3)
    for tip in ((-17, 11), (-24, 2), (-28, -10), (-26, -23)):
        plate.lay(plate.stroke(curve((5, 3), (-10, 3), tip), (2, 4, 3.6, 0.5)), feather, 6, 3)
    plate.rivet((5, 3), 3.6, 9)
    return painted(plate, ramp(wind, ["04100c", "0e3a2c", "2c8860", "a0e8b8", "ffffff"]))


def pictures() -> dict[str, Image.Image]:
    return {f"icons/{paint.__name__}": paint() for paint in (cleave, fireball, frost_nova, dash)}
