"""What stands on the ground: trees, the cottage, and things to open and break."""

from pathlib import Path

from pixel.paint import Picture, blank, box, disc, dot, drawn, ink, lay, outlined, save, sticker
from studio.dice import Dice
from studio.tiled import VERSION, Json, image_tile, properties, rectangle

CHEST_BASE = "YYYYYyyYYYYY YbbbbkkbbbbY YbbbbbbbbbbY YBBBBBBBBBBY YYYYYYYYYYYY"
CHEST = (
    f"............ ............ .yybbbbbbyy. yYbbbbbbbbYy YYbbbbbbbbYY YYBBByyBBBYY {CHEST_BASE}"
)
OPEN = f".YYYYYYYYYY. YBBBBBBBBBBY YBBBBBBBBBBY YYYYYYYYYYYY YkkkkkkkkkkY YnnnnnnnnnnY {CHEST_BASE}"
POT = """..SSSSSS.. ..SkkkkS.. ...bbbb... .SSSSSSbb. SsSSSSSSbb SwyywyywYb
    SSSSSSSbbb .bSSSbbbb. ..bbbbbb.."""
SHARDS = f"{'.......... ' * 6} S......S.. Sb..S..Sb. .bb.bb...b"
SIGN = """tttttttttttt tBBtBBBtBBtb tttttttttttb tBBBtBBtBttb bbbbbbbbbbbb
    .....bB..... .....bB..... .....bB....."""
ROCK = "...eeeee.... .eewweeeeE.. eeweeeeeeEE. eeeeeeeeEEEE EeeeeeEEEEEE .EEEEEEEEEE."
FENCE = """
    ...ww......ww... ...wW......wW... wwwwWwwwwwwwWwww ...wW......wW... WWWwWWWWWWWwWWWW
    ...wW......wW... ...WW......WW..."""
WINDOW = "BBBBBBBBB BccuBccuB BcuuBcuuB BBBBBBBBB BuuuBuuuB BBBBBBBBB pdydpdwdp bbbbbbbbb"
DOOR = f"..BBBBBB.. .BUuUuUuB. {'BuUuUuUuUB ' * 4} BuUuUuUyUB {'BuUuUuUuUB ' * 4} eeeeeeeeee"


def shaded(picture: Picture, across: float) -> Picture:
    """The picture on a soft-coloured shadow, which lies round its bottom edge."""
    under = blank(picture.width, picture.height + 2)
    disc(under, picture.width / 2, picture.height - 2, across, min(4, across / 2), "D")
    shadow = blank(*under.size)
    shadow.paste(ink("D", 90), mask=under.getchannel("A"))
    return lay(shadow, picture, 0, 0)


def leaves(picture: Picture, clumps: list[tuple[int, int, int]], letters: str) -> Picture:
    """Round clumps, lit from the upper left, with a few leaves picked out."""
    dark, middle, light = list(letters)
    dice = Dice(f"leaves {letters}")
    for x, y, radius in clumps:
        disc(picture, x, y, radius, radius * 0.9, dark)
        disc(picture, x - 0.5, y - 1.5, radius - 1, radius * 0.9 - 1.5, middle)
        disc(picture, x - 1.5, y - radius * 0.45, radius * 0.5, radius * 0.28, light)
        for _ in range(radius // 2):
            leaf = drawn(dice.choice([f"{light}.{light} .{light}.", f"{dark}.{dark} .{dark}."]))
            lay(picture, leaf, x + dice.randint(-4, 2), y + dice.randint(-3, 1))
    return picture


def tree(letters: str, fruit: str = "") -> Picture:
    """A round tree."""
    picture = blank(32, 38)
    lay(picture, drawn(f"{'..BBBBBB.. ' * 4} {'..bbbBbB.. ' * 5} .bbBbbbBB. bbB.bbB.BB"), 11, 26)
    leaves(
        picture,
        [(9, 21, 8), (23, 21, 8), (16, 23, 7), (10, 13, 7), (22, 13, 7), (16, 9, 8)],
        letters,
    )
    for x, y in [(7, 20), (21, 15), (14, 24), (25, 22), (12, 9)] if fruit else []:
        lay(picture, drawn(f"w{fruit} {fruit}{fruit}"), x, y)
    return shaded(outlined(picture), 12)


def bush() -> Picture:
    """A bush with berries."""
    picture = leaves(blank(18, 14), [(6, 8, 5), (12, 8, 5), (9, 6, 5)], "dGl")
    for x, y in [(4, 8), (10, 5), (13, 9)]:
        dot(picture, x, y, "p")
    return shaded(outlined(picture), 8)


def cottage() -> Picture:
    """A timbered cottage with a red roof."""
    picture = blank(64, 58)
    box(picture, 5, 32, 54, 25, "w")
    box(picture, 5, 34, 54, 3, "W")
    for x in (5, 22, 40, 57):
        box(picture, x, 32, 2, 25, "b")
    box(picture, 5, 53, 54, 4, "E")
    for x in range(5, 57, 6):
        box(picture, x, 53, 5, 2, "e")
    for y in range(8, 34):
        inset = 1 + (33 - y) // 4
        for x in range(inset, 64 - inset):
            along, down = (x + 3 * ((y - 9) // 5)) % 6, (y - 9) % 5
            is_edge = down == 4 or (down == 3 and along in (0, 5)) or (down == 2 and along == 0)
            dot(picture, x, y, "R" if is_edge else "S" if (down, along) == (1, 2) else "r")
    lay(picture, drawn(f"eeeeeeee EEEEEEEE {'.eeEeeE. .EeeeEE. ' * 5}"), 42, 2)
    for x, part in [(10, WINDOW), (45, WINDOW)]:
        lay(picture, drawn(part), x, 40)
    return outlined(lay(picture, drawn(DOOR), 27, 45))


def build() -> tuple[Json, dict[str, Picture]]:
    """Writes the images, and gives their tileset and each picture, in the order of their ids."""
    fence = outlined(lay(blank(48, 9), drawn(" ".join(3 * it for it in FENCE.split())), 0, 1))
    # Each blocks a box of this width and height, in the middle of its bottom.
    props = {
        "oak": (tree("DdG"), 8, 8),
        "apple_tree": (tree("dGl", "r"), 8, 8),
        "lilac_tree": (tree("Pvp"), 8, 8),
        "bush": (bush(), 14, 8),
        "rock": (shaded(sticker(ROCK), 7), 12, 6),
        "cottage": (cottage(), 48, 24),
        "fence": (fence.crop((16, 0, 32, 9)), 16, 4),
        "sign": (shaded(sticker(SIGN), 4), 6, 4),
        "chest": (shaded(sticker(CHEST), 7), 12, 6),
        "open_chest": (shaded(sticker(OPEN), 7), 12, 6),
        "pot": (shaded(sticker(POT), 6), 6, 6),
        "broken_pot": (shaded(sticker(SHARDS), 1), 0, 0),
    }
    tiles = []
    for number, (name, (picture, across, down)) in enumerate(props.items()):
        path = save(picture, f"assets/props/{name}.png")
        shape = rectangle((picture.width - across) / 2, picture.height - down, across, down)
        tile = image_tile(number, path, picture.size, [shape] if across else [])
        tile["image"] = Path("../../assets/props", path.name).as_posix()
        if kind := {"chest": "chest", "pot": "barrel"}.get(name):
            tile |= {"type": kind, **properties({"used": number + 1})}
        tiles.append(tile)
    tileset = {
        "type": "tileset",
        **VERSION,
        "name": "props",
        "tilewidth": 64,
        "tileheight": 58,
        "tilecount": len(tiles),
        "columns": 0,
        "margin": 0,
        "spacing": 0,
        "objectalignment": "bottom",
        "tiles": tiles,
    }
    return tileset, {name: picture for name, (picture, _, _) in props.items()}
