"""The skeleton that shields the others."""

from dataclasses import replace

import numpy as np

from ..motion import gaits, reactions, strikes
from ..motion.biped import Biped
from ..rig.clips import Character, Edge, posed
from ..rig.figure import Figure
from ..rig.paint import BLADE, BONE, BRONZE, SHADOW, WOOD, Paint, light, metal
from ..rig.shapes import ball, band, box, loft, plate, sheet, spike, tube
from . import undead, wardrobe

BLACK_IRON = metal("596070", 0.45, 0.25)
BRASS = replace(BRONZE, colour="dba24a", metallic=0.6, glow=0.1)


def bone_guard() -> Character:
    """In black iron and a crested helm, with a short spear and a shield like a door."""
    build = Biped(shoulder_width=0.235, hip_width=0.105, head_size=1.2)
    figure = build.figure()
    undead.bones(figure, build, light("ff4a1e", 3))
    wardrobe.pauldrons(figure, BLACK_IRON, BRASS, 1.15)
    wardrobe.greaves(figure, BLACK_IRON, BRASS)
    wardrobe.tassets(figure, BLACK_IRON, 0.9)
    wardrobe.belt(figure, 0.15, 0.115)
    for y in (0.115, -0.115):
        wardrobe.tabard(figure, y, 0.09, 0.5, Paint("7a3a22"), tatters=0.4)
    brow = (0.17, 0.102, 0.12, 0.005)
    dome = loft(brow, (0.23, 0.085, 0.1), (0.275, 0.001, 0.001))
    cheeks = loft((0.02, 0.115, 0.125), (0.17, 0.1, 0.118), arc=(55, 305))
    figure.add("head", BLACK_IRON, dome, cheeks)
    fan = [(0.19 * np.sin(a), 0.2 + 0.2 * np.cos(a)) for a in np.linspace(-1.4, 1.4, 9)]
    figure.add("head", BRASS, band(brow, 0.012), plate(fan, 0.02, boss=0.012))
    _tower_shield(figure)
    figure.add("held_r", WOOD.shaded(0.7), tube([(0, 0, -0.5), (0, 0, 0.75)], 0.021))
    point = loft((0.7, 0.015, 0.02), (0.82, 0.035, 0.06), (1.08, 0.001, 0.001), sides=4)
    figure.add("held_r", replace(BLADE, colour="aab0b6"), point.faceted())

    guard = posed(
        gaits.GUARD,
        hips=(0, 0, -0.1),
        chest=(10, 0, 18),
        hand_l=(0.12, 0.5, -0.52),
        held_l=(-6, 92, 0),
        hand_r=(0.34, 0.1, -0.5),
        held_r=(8, 62, 0),
    )
    # The shield stays to the front, where it does its work.
    stab = strikes.thrust(guard)
    covered = [posed(pose, hand_l=(-0.05, 0.5, -0.42), held_l=(-20, 90, 0)) for pose in stab.poses]
    tramp = replace(gaits.MARCH, stride=1.4, period=0.85, lean=4, twist=5, crouch=0.09)
    clips = {
        "idle": gaits.idle(guard),
        "walk": gaits.travel(posed(guard, chest=(4, 0, 0)), tramp, swing=(0.03, 0.12)),
        "attack": replace(stab, poses=covered),
        "bash": strikes.bash(guard),
        "hit": reactions.flinch(guard),
        "death": reactions.fall_apart(guard),
    }
    return Character(figure, build, clips, scale=1.02, edge=Edge(0.7, 1.08, (215, 220, 225)))


def _tower_shield(figure: Figure) -> None:
    x = np.linspace(-0.33, 0.33, 9)
    heights = np.linspace(0.42, -0.74, 9)[:, None]
    grid = np.stack(np.broadcast_arrays(x, 0.12 - 1.1 * x**2, heights), axis=-1)
    figure.add("held_l", Paint("4b5568", metallic=0.4, roughness=0.5, mottle=0.3), sheet(grid))
    figure.add("held_l", WOOD.shaded(0.6), sheet(grid).moved(y=-0.015))
    for edge in (grid[0], grid[-1], grid[:, 0], grid[:, -1]):
        figure.add("held_l", BRASS, tube(edge, 0.026))
    figure.add("held_l", BRASS, tube(grid[6], 0.016), tube(grid[4:, 4], 0.016))
    for top in grid[0, ::2]:
        figure.add("held_l", BRASS, spike(top, top + np.array([0, 0, 0.12]), 0.028))
    jaw = box((0, 0.13, -0.06), (0.13, 0.05, 0.1))
    figure.add("held_l", BONE, ball((0, 0.125, 0.08), (0.13, 0.06, 0.13)), jaw)
    figure.add("held_l", SHADOW, ball((0.052, 0.165, 0.06), (0.036, 0.022, 0.038)).paired())
