"""The ground's tiles: grass, and paths and water that meet it at the corners of tiles."""

import math

from pixel.paint import Picture, blank, box, dot, drawn, grid, lay, save
from studio.dice import Dice
from studio.tiled import VERSION, Json, layer, properties, rectangle

TILE = 16
# The first tile of each row. A path's or a pond's adds a bit for each of its corners.
GRASS, PATH, WATER, RIPPLED = 0, 16, 32, 48
CORNERS = [(0, 0), (1, 0), (0, 1), (1, 1)]

TUFTS = ["G.G .G.", "l.l .G.", "G..G. .G.G. .G..."]
FLOWERS = [".w. wyw .w. .d.", ".p. pyp .p. .d.", ".y. yYy .y. .d.", "rwr rrr .w."]
SPROUT = "l.ll ldl. .d.. YYY. .Y.."
CABBAGE = "..ddd.. .dlldd. dlgllgd dgllgdd .ddddd."
PLAIN, FLOWERY, BEDS = range(6), range(6, 10), range(10, 12)


def grass(number: int) -> Picture:
    """A tile of the first row."""
    tile, dice = blank(TILE, TILE), Dice(f"grass {number}")
    box(tile, 0, 0, TILE, TILE, "g")
    if number in BEDS:
        box(tile, 0, 1, TILE, 14, "b")
        for y in (6, 14):
            box(tile, 0, y, TILE, 1, "B")
        for x, y in [(1, 1), (9, 1), (1, 9), (9, 9)]:
            lay(tile, drawn(CABBAGE if number % 2 else SPROUT), x - number % 2 + 1, y)
    elif number:
        for x, y in dice.sample([(1, 1), (9, 2), (2, 9), (9, 9)], 1 + number % 2):
            motif = FLOWERS[number % 4] if number in FLOWERY else dice.choice(TUFTS)
            lay(tile, drawn(motif), x + dice.randrange(3), y + dice.randrange(3))
    return tile


def depth(corners: int, x: int, y: int) -> float:
    """How far a pixel is inside the terrain at a tile's corners. It is 0 on the border."""
    across, down = (x + 0.5) / TILE, min(1, max(0, (y + 0.5) / TILE))
    shares = [abs(1 - right - across) * abs(1 - low - down) for right, low in CORNERS]
    inside = sum(share for bit, share in enumerate(shares) if corners >> bit & 1)
    return inside - 0.45 + 0.035 * (math.sin(x * math.pi / 4) + math.sin(y * math.pi / 4 + 1))


def patch(corners: int, row: int) -> Picture:
    """A tile of path or of water."""
    tile, dice = grass(0), Dice(f"patch {corners}")
    for y in range(TILE):
        for x in range(TILE):
            here, above = depth(corners, x, y), depth(corners, x, y - 2)
            if here <= 0:
                dot(tile, x, y, "G" if here > -0.09 else "g")
            elif row == PATH:
                dot(tile, x, y, "T" if here < 0.07 or dice.random() < 0.02 else "t")
            else:
                foam = 0.12 if row == WATER else 0.06
                shore = "b" if above <= 0 else "U" if depth(corners, x, y - 4) <= 0 else "u"
                dot(tile, x, y, "c" if shore == "u" and here < foam else shore)
    if corners == 15 and row != PATH:
        for x, y in [(2, 4), (10, 11)]:
            box(tile, x + (row == RIPPLED), y, 3 - (row == RIPPLED), 1, "c")
    return tile


def water_tile(corners: int) -> Json:
    """Water ripples, and stops feet in the quarters that it covers."""
    quarters = [it for bit, it in enumerate(CORNERS) if corners >> bit & 1]
    shapes = [{"id": n} | rectangle(8 * x, 8 * y, 8, 8) for n, (x, y) in enumerate(quarters, 1)]
    return {
        "id": WATER + corners,
        "animation": [{"tileid": row + corners, "duration": 700} for row in (WATER, RIPPLED)],
        "objectgroup": layer("objectgroup", "") | {"draworder": "index", "objects": shapes},
        **properties({"blocks_feet": True}),
    }


def brush() -> Json:
    """The terrain set, with which Tiled paints paths and ponds."""

    def wang(corners: int, colour: int) -> list[int]:
        return [it for bit in (1, 3, 2, 0) for it in (0, colour if corners >> bit & 1 else 1)]

    tiles = [{"tileid": GRASS + number, "wangid": wang(0, 1)} for number in PLAIN]
    for row, colour in [(PATH, 2), (WATER, 3)]:
        tiles += [{"tileid": row + it, "wangid": wang(it, colour)} for it in range(1, 16)]
    colours = [("Grass", "#7dba57"), ("Path", "#ecd097"), ("Water", "#5aa9e6")]
    listed = [{"name": name, "color": it, "probability": 1, "tile": -1} for name, it in colours]
    return {"name": "Ground", "type": "corner", "tile": -1, "colors": listed, "wangtiles": tiles}


def build() -> Json:
    """Writes the image, and gives its tileset."""
    rows = [[grass(number) for number in range(BEDS.stop)]]
    rows += [[patch(corners, row) for corners in range(16)] for row in (PATH, WATER, RIPPLED)]
    image = grid(rows)
    save(image, "assets/tiles/ground.png")
    return {
        "type": "tileset",
        **VERSION,
        "name": "ground",
        "image": "../../assets/tiles/ground.png",
        "imagewidth": image.width,
        "imageheight": image.height,
        "tilewidth": TILE,
        "tileheight": TILE,
        "tilecount": 64,
        "columns": 16,
        "margin": 0,
        "spacing": 0,
        "tiles": [water_tile(corners) for corners in range(1, 16)],
        "wangsets": [brush()],
    }
