"""Head-and-shoulders portraits of the party and the villagers, from the same models."""

import numpy as np
from PIL import Image

from studio.images import save_png
from studio.paths import UI
from studio.view import PIXELS_PER_METRE, Canvas

from .booth import Booth
from .motion.gaits import STANDING
from .retouch import outlined
from .rig.algebra import place, turn
from .rig.clips import Character, Clip, posed
from .roster import ROSTER

SIZE = 96
OVERSAMPLING = 2
SAMPLES = 14
#: Metres of the sitter that the picture spans.
FIELD = 0.46
#: The sitter leans back until the camera, which looks down, is nearly level with the face.
VIEW = turn(pitch=25) @ turn(yaw=158)
#: The sun, as Euler angles. It stands further to the side than usual, to model the face.
KEY_LIGHT = (52, 0, -68)
#: Arms are down, and whatever they hold points away.
SITTING = posed(
    STANDING, head=(0, 0, 4), chest=(0, 0, -8), held_l=(0, -90, 0), held_r=(180, -10, 0)
)

BACKDROPS = {
    "hero": (64, 78, 108),
    "knight": (64, 78, 108),
    "huntress": (112, 66, 60),
    "occultist": (52, 92, 88),
    "warden": (58, 82, 116),
    "ranger": (112, 92, 52),
    "elder": (74, 70, 104),
    "merchant": (52, 96, 92),
    "healer": (104, 84, 112),
    "villager_man": (70, 96, 64),
    "villager_woman": (108, 76, 60),
    "spearman": (96, 84, 64),
    "archer": (52, 68, 104),
    "bell_sister": (52, 96, 76),
}


def portrait(character: Character, backdrop: tuple[int, int, int]) -> Image.Image:
    side = SIZE * OVERSAMPLING
    points = next(character.perform(Clip([SITTING], fps=1))) / character.scale
    eyes = place(character.skeleton(SITTING)["head"], (0, 0.03, 0.105))
    booth = Booth(character.figure, [VIEW], SAMPLES)
    booth.studio.sun.rotation_euler = np.radians(KEY_LIGHT)
    zoom = side / PIXELS_PER_METRE / FIELD
    canvas = Canvas(side, side, side // 2, side // 2)
    sitter = booth.pose([(points - eyes) * zoom]).render(canvas, may_touch_edge=True)

    rows, columns = np.indices((side, side)) / side
    glow = np.clip(1.1 - 1.35 * np.hypot(columns - 0.5, rows - 0.42), 0.2, 1)
    image = Image.fromarray((glow[..., None] * backdrop).astype(np.uint8)).convert("RGBA")
    image.alpha_composite(outlined(sitter))
    vignette = np.clip(1.65 - 2 * np.hypot(columns - 0.5, rows - 0.42), 0.3, 1)
    shaded = (np.asarray(image)[..., :3] * vignette[..., None]).astype(np.uint8)
    return Image.fromarray(shaded).resize((SIZE, SIZE), Image.Resampling.LANCZOS)


def build() -> None:
    """Writes every portrait."""
    for kind, backdrop in BACKDROPS.items():
        save_png(portrait(ROSTER[kind](), backdrop), UI / "portraits" / f"{kind}.png", colours=None)
