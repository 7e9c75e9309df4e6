"""Writes sheets as plain grids, which any paint program can edit."""

from typing import Any

from pixel.paint import GAME, Picture, grid, save
from studio.sheet import write_json

SIDE, FOOT = 32, (16, 24)

# An animation's keys, and its frames in one direction or in four.
Clip = tuple[dict[str, Any], list[list[Picture]]]


def write(name: str, clips: dict[str, Clip], **keys: object) -> None:
    """Writes a sheet whose frames are `SIDE` square, and stand on `FOOT`."""
    rows: list[list[Picture]] = []
    animations = {}
    for animation, (own, directions) in clips.items():
        lone = {"directions": 1} if "order" in keys and len(directions) == 1 else {}
        animations[animation] = {"row": len(rows), "count": len(directions[0]), **lone, **own}
        rows += directions
    save(grid(rows), f"assets/sprites/{name}.png")
    sheet = {
        "$schema": "../../schemas/sheet.json",
        "image": f"{name}.png",
        "grid": {"width": SIDE, "height": SIDE, "foot": FOOT},
        **keys,
        "animations": animations,
    }
    write_json(sheet, GAME / f"assets/sprites/{name}.json")
