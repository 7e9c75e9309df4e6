"""Icons, frames and the title's backdrop, in the game's own pixels."""

from pixel import figures, ground
from pixel.paint import (
    Picture,
    blank,
    box,
    disc,
    drawn,
    enlarged,
    ink,
    lay,
    outlined,
    save,
    sticker,
)

ICONS = {
    "sword": """........ww .......wwe ......wwe. .....wwe.. .y..wwe... .yywwe.... ..yye.....
        .bByy..... bB..y..... B.........""",
    "spin": """...wwww... .wwc..cww. .w......c. wc..yy.... w..ywwy... w..ywwy..w wc..yy..cw
        .w......w. .wwc..cww. ...wwww...""",
    "jam": """.rwrwrwrw. wrwrwrwrwr .cccccccc. crrrrrrrRc cpwwwwwrRc cpwwrwwrRc crwwwwwrRc
        crrrrrrRRc cRRRRRRRRc .cccccccc.""",
    "pot_lid": """...eeee... .eewwweeE. .ewweeeeE. eweebbeeEE eweebBeeEE eeeeeeeeEE eeeeeeeEEE
        .eeeeeEEE. .EEEEEEEE. ...EEEE...""",
    "gold": "..yyy.. .ywyyY. ywyYyyY yyyYyyY yyyYyyY .yyyyY. ..YYY..",
    "bag": """..bb..bb.. ...bbbb... ...yyyy... ..bbbbbB.. .btbbbbbB. btbbbbbbbB btbbbbbbbB
        bbbbbbbbBB BbbbbbbBBB .BBBBBBBB.""",
    "character": " ".join(row[1:-1] for row in figures.PIP["south"].split()[:10]),
    "skill_book": """.UUUUUUUU. UuuuuuuuuU UuuuyyuuuU UuuywwyuuU UuuuyyuuuU UuuuuuuuuU UuuuuuuuuU
        UUUUUUUUUU UwwwwwwwW. .UUUUUUUUU""",
    "talents": """....yy.... ....yy.... ...ywyy... yyyywyyyyy .yyyyyyyY. ..yyyyyY.. ..yyyyyY..
        .yyyYYyyY. .yYY..YYY. yY......YY""",
    "quest": """.wwwwwwwww WWwwwwwwwW ..wBBBBww. ..wwwwwww. ..wBBBBBw. ..wwwwwww. ..wBBwrrw.
        ..wwwwrrw. tttttttwW. .TTTTTTW..""",
    "map": """ttt...Tttt ttttTTTttt tggtTTrtrt tgggTTTrtt ttgtTTrtrt ttttBTTttt ttBtTTTuut
        tBttTTuuut ttttTTTttt ...tTTT...""",
    "menu": " .......... ".join(["wwwwwwwwww WWWWWWWWWW"] * 3),
}


def frame(rings: str, fill: tuple[int, int, int, int], side: int = 16) -> Picture:
    """A frame with a line for each letter, and its corners cut."""
    picture = blank(side, side)
    for inset, letter in enumerate(rings):
        length = side - 2 * inset
        cut = int(inset < 2)
        box(picture, inset + cut, inset, length - 2 * cut, length, letter)
        box(picture, inset, inset + cut, length, length - 2 * cut, letter)
    picture.paste(fill, (len(rings), len(rings), side - len(rings), side - len(rings)))
    return enlarged(picture, 4)


def orb() -> tuple[Picture, Picture]:
    """The ring round an orb, and its liquid."""
    ring, hole, liquid = blank(36, 36), blank(36, 36), blank(26, 26)
    for radius, letter in [(17, "k"), (16, "t"), (15, "b"), (13.8, "k")]:
        disc(ring, 18, 18, radius, radius, letter)
    disc(hole, 18, 18, 12.8, 12.8, "k")
    ring.paste((0, 0, 0, 0), mask=hole.getchannel("A"))
    lay(ring, drawn("..ww .w.. w... w..."), 9, 9)
    disc(liquid, 13, 13, 13, 13, "e")
    disc(liquid, 12, 11.5, 11, 10.5, "w")
    return enlarged(ring, 8), enlarged(liquid, 8)


def title(props: dict[str, Picture]) -> Picture:
    """The garden at dusk. Its middle is left quiet for the menu."""
    picture = blank(320, 180)
    for top, letter in [(0, "k"), (34, "n"), (84, "P"), (112, "v"), (126, "p")]:
        box(picture, 0, top, 320, 180 - top, letter)
        for x in range(320):
            box(picture, x, top - 1 - x % 2 * 2, 1, 1, letter)
    for star in range(40):
        box(picture, star * 97 % 320, star * star * 7 % 76, 1, 1, "wyE"[star % 3])
    disc(picture, 268, 16, 11, 11, "w")
    disc(picture, 273, 13, 9, 9, "k")
    for x, y, across, letter in [(60, 150, 110, "D"), (270, 152, 100, "D"), (160, 176, 260, "d")]:
        disc(picture, x, y, across, 32, letter)
    disc(picture, 160, 190, 280, 36, "G")
    for name, x, y in [("oak", 2, 112), ("cottage", 28, 102), ("lilac_tree", 284, 120)]:
        lay(picture, props[name], x, y)
    for number in range(16):
        lay(picture, drawn(ground.FLOWERS[number % 3]), number * 53 % 316, 164 + number * 7 % 12)
    cast = [outlined(figures.pip("east")), figures.duck("..Y.YY..."), figures.jelly(9.0, 0)]
    for figure, x in zip([*cast, figures.jelly(5.5, 0)], [84, 66, 248, 228], strict=True):
        lay(picture, figure, x, 144)
    return enlarged(picture, 4)


def build(props: dict[str, Picture]) -> None:
    """Writes the interface's pictures."""
    for name, rows in ICONS.items():
        icon = sticker(rows)
        side = max(icon.size)
        save(
            lay(blank(side, side), icon, 0, (side - icon.height) // 2),
            f"assets/ui/icons/{name}.png",
        )
    ring, liquid = orb()
    for name, picture in {
        "panel": frame("ktbk", ink("k", 244)),
        "tooltip": frame("kE", ink("k", 244), 12),
        "button": frame("kbB", ink("n")),
        "button_hover": frame("kyY", ink("n")),
        "slot": frame("kB", ink("n")),
        "bar": frame("b", (0, 0, 0, 0), 8),
        "knob": frame("kt", ink("y"), 10),
        "orb_frame": ring,
        "orb_fill": liquid,
        "title": title(props),
        "window_icon": enlarged(sticker(ICONS["character"]), 4),
    }.items():
        save(picture, f"assets/ui/{name}.png")
