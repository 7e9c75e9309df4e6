"""Writes sprite sheets: trimmed frames packed into one image, and the JSON that names them."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from studio.images import Sprite, save_png
from studio.paths import SPRITES


@dataclass(frozen=True)
class Animation:
    """Frames in direction-major order: east first, then clockwise on the screen."""

    frames: Sequence[Sprite]
    fps: float
    loop: bool = True
    stride: float | None = None  # Cells covered by one cycle.
    strike: int | None = None  # The frame on which the blow lands.


def write_sheet(
    name: str,
    animations: Mapping[str, Animation],
    directions: int = 1,
    glow: bool = False,
    colours: int | None = 256,
) -> int:
    """Writes `name.png` and `name.json` among the sprites, and returns the frames' pixel count.

    A frame that appears more than once is stored once.
    """
    frames = {
        _content(frame): frame.trimmed()
        for animation in animations.values()
        for frame in animation.frames
    }
    image, corners = _pack([frame.image for frame in frames.values()])
    boxes = {
        key: [*corner, *frame.image.size, frame.foot_x, frame.foot_y]
        for (key, frame), corner in zip(frames.items(), corners, strict=True)
    }
    described = {}
    for title, animation in animations.items():
        if len(animation.frames) % directions:
            raise ValueError(f"{name}: the frames of {title} do not fill {directions} directions")
        fields = {
            "fps": animation.fps,
            "loop": None if animation.loop else False,
            "stride": animation.stride,
            "strike": animation.strike,
            "frames": [boxes[_content(frame)] for frame in animation.frames],
        }
        described[title] = {key: value for key, value in fields.items() if value is not None}
    header = {"image": f"{name}.png", "directions": directions} | ({"glow": True} if glow else {})
    save_png(image, SPRITES / f"{name}.png", colours)
    write_json(header | {"animations": described}, SPRITES / f"{name}.json")
    return sum(frame.image.width * frame.image.height for frame in frames.values())


def write_json(value: object, path: Path) -> None:
    """Writes indented JSON, with each list of plain numbers on one line."""
    text = re.sub(
        r"\[\n[-\d.,\s]+\]",
        lambda numbers: json.dumps(json.loads(numbers[0])),
        json.dumps(value, indent=1),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text + "\n", encoding="utf-8")


def _content(frame: Sprite) -> tuple[bytes, int, int, int]:
    return frame.image.tobytes(), frame.image.width, frame.foot_x, frame.foot_y


def _pack(images: Sequence[Image.Image]) -> tuple[Image.Image, list[tuple[int, int]]]:
    """Shelves the images, tallest first and a pixel apart, in a roughly square sheet."""
    area = sum((image.width + 1) * (image.height + 1) for image in images)
    width = max(math.isqrt(area) + 1, *(image.width for image in images))
    corners = [(0, 0)] * len(images)
    x = shelf = bottom = 0
    for index in sorted(range(len(images)), key=lambda index: -images[index].height):
        image = images[index]
        if x + image.width > width:
            x, shelf = 0, bottom + 1
        corners[index] = (x, shelf)
        x += image.width + 1
        bottom = max(bottom, shelf + image.height)
    sheet = Image.new("RGBA", (width, bottom))
    for image, corner in zip(images, corners, strict=True):
        sheet.paste(image, corner)
    return sheet, corners
