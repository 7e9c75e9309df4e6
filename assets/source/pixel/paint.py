"""The palette, and pictures made from letters and from discs."""

import math
from pathlib import Path

from PIL import Image, ImageChops

from studio.paths import ASSETS

GAME = ASSETS / "pixel_starter"

Picture = Image.Image
Rgba = tuple[int, int, int, int]

# A capital is the shade of its small letter.
CODES = {
    "k": "2b2137", "n": "453553", "w": "fff4e0", "W": "e3cdb0", "s": "f8c79a", "S": "d9906f",
    "r": "e0564c", "R": "9e3549", "b": "b87a4b", "B": "6e4238", "y": "ffd866", "Y": "e09f3e",
    "l": "a9d465", "g": "7dba57", "G": "62a352", "d": "3f8452", "D": "2a5a4c", "c": "b5edf2",
    "u": "5aa9e6", "U": "3f76bf", "e": "cfd4de", "E": "8a8fa8", "p": "f5a0b5", "P": "8a5aa8",
    "v": "c48ad9", "t": "ecd097", "T": "d1ac72",
}  # fmt: skip


def ink(letter: str, alpha: int = 255) -> Rgba:
    """The palette's colour for a letter."""
    red, green, blue = bytes.fromhex(CODES[letter])
    return red, green, blue, alpha


def blank(width: int, height: int) -> Picture:
    """A clear picture."""
    return Image.new("RGBA", (width, height))


def dot(picture: Picture, x: float, y: float, letter: str) -> None:
    """Sets a pixel, if it is within the picture."""
    if 0 <= x < picture.width and 0 <= y < picture.height:
        picture.putpixel((int(x), int(y)), ink(letter))


def box(picture: Picture, x: int, y: int, width: int, height: int, letter: str) -> None:
    """Fills a rectangle."""
    picture.paste(ink(letter), (x, y, x + width, y + height))


def disc(picture: Picture, x: float, y: float, across: float, down: float, letter: str) -> None:
    """Fills an ellipse, given its middle and its radii."""
    for row in range(picture.height):
        for column in range(picture.width):
            if math.hypot((column + 0.5 - x) / across, (row + 0.5 - y) / down) <= 1:
                dot(picture, column, row, letter)


def drawn(rows: str) -> Picture:
    """A picture with a letter for each pixel, and a dot for a clear one."""
    lines = rows.split()
    picture = blank(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter != ".":
                dot(picture, x, y, letter)
    return picture


def lay(under: Picture, over: Picture, x: int, y: int) -> Picture:
    """Paints one picture on another, and gives that back."""
    layer = blank(*under.size)
    layer.paste(over, (x, y))
    under.alpha_composite(layer)
    return under


def outlined(picture: Picture, letter: str = "k") -> Picture:
    """The picture with a line round it. It needs a clear border."""
    mask = shape = picture.getchannel("A")
    for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        mask = ImageChops.lighter(mask, ImageChops.offset(shape, x, y))
    line = Image.new("RGBA", picture.size, ink(letter))
    return lay(Image.composite(line, blank(*picture.size), mask), picture, 0, 0)


def sticker(rows: str) -> Picture:
    """A drawn picture, with a line round it."""
    picture = drawn(rows)
    return outlined(lay(blank(picture.width + 2, picture.height + 2), picture, 1, 1))


def mirrored(picture: Picture) -> Picture:
    """The picture facing the other way."""
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def enlarged(picture: Picture, times: int) -> Picture:
    """The picture with larger pixels."""
    return picture.resize((picture.width * times, picture.height * times), Image.Resampling.NEAREST)


def grid(rows: list[list[Picture]]) -> Picture:
    """Pictures of one size, in rows."""
    width, height = rows[0][0].size
    sheet = blank(width * max(map(len, rows)), height * len(rows))
    for y, row in enumerate(rows):
        for x, picture in enumerate(row):
            sheet.paste(picture, (x * width, y * height))
    return sheet


def save(picture: Picture, path: str) -> Path:
    """Writes a picture in the game's folder."""
    whole = GAME / path
    whole.parent.mkdir(parents=True, exist_ok=True)
    picture.save(whole, optimize=True)
    return whole
