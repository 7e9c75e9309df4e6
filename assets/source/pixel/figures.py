"""Pip, Nan, her ducks, and the jellies in her garden."""

import math

from PIL import Image

from pixel.paint import Picture, blank, box, disc, dot, drawn, lay, mirrored, outlined
from pixel.sheets import FOOT, SIDE, Clip, write

PIP = {
    "south": """
        ....rrrr.... ..rrrrrrrr.. .rrrrrrrrrr. .rrRBBBBRrr. .rRBBssBBRr. .rRskssksRr.
        .rRskssksRr. .RRpsssspRR. ..RRRyyRRR.. .sRuuuuuuRs. ..RBByyBBR..""",
    "east": """
        ...rrrrr.... .rrrrrrrrr.. rrrrrrrrrrr. rrrrrRBBBBr. RrrrRBBsBBB. .rrrRBsssks.
        .RrrRssssks. ..RRRsspsss. ..RRRRRRy... .RrrRusuu... .RRRBBBBy...""",
    "north": """
        ....rrrr.... ..rrrrrrrr.. .rrrrrrrrrr. .rrrrrrrrrr. .rrrrrrrrrr. .rrrRrrRrrr.
        .RrrrRRrrrR. .RRrrrrrrRR. ..RRRRRRRR.. .srrrrrrrrs. ..RrRrrRrR..""",
}
# Standing, and then with each foot ahead.
FRONT_LEGS = ["...UU..UU... ...BB..BB...", "...UU..BB... ...BB.......", "...BB..UU... .......BB..."]
SIDE_LEGS = ["....UUUU.... ....BBBBB...", "...UU..UU... ..BB....BB..", "....UUU..... .....BBB...."]
HEADINGS = {"east": 0, "south": 90, "north": -90}

NAN = """
    .....ww..... ....wwww.... ..wwweewww.. .wwwwwwwwww. .wwesssseww. .weskssksew.
    ..ssksskss.. ..spssssps.. ..vvvSSvvv.. .vvvPvvPvvv. .svPwwwwPvs. ..PPwwwwPP..
    ..PPPPPPPP.. ...BB..BB..."""
DUCK = "....www.. ....wkwYY w...wwwY. wwwwwww.. wweewww.. .wwwww..."
CROWN = "y..yy..y yy.yy.yy yyyyyyyy YrYuuYrY"
CAP = """
    ....rrrr.... ..rrwwrrrr.. .rrrwwrrrwr. rwrrrrrrrrrr rrrrrrwwrrrR RRRRRRRRRRRR"""
STALK = ["WWWWWW wkwwkw wkwwkw pwwwwp wwWWww", "WWWWWW wkwwkw pwkkwp wwkkww"]


def stood(picture: Picture, lift: int = 0, ahead: int = 0) -> Picture:
    """A picture standing on a frame's foot, still without its outline."""
    x, y = FOOT[0] - picture.width // 2, FOOT[1] - picture.height
    return lay(blank(SIDE, SIDE), picture, x + ahead, y - lift)


def pip(way: str, legs: int = 0, bob: int = 0) -> Picture:
    """The hero, with the upper body raised by `bob`."""
    figure = stood(drawn((SIDE_LEGS if way == "east" else FRONT_LEGS)[legs]))
    lay(figure, stood(drawn(PIP[way]), min(2, 2 + bob)), 0, 0)
    return lay(figure, stood(drawn(PIP[way]), 2 + bob), 0, 0)


def swing(way: str, angle: float, trail: float) -> Picture:
    """The hero with a sword at `angle` degrees from the way ahead, and a smear behind it."""
    sword, smear = blank(SIDE, SIDE), blank(SIDE, SIDE)
    turn = math.radians(HEADINGS[way] + angle)
    for step in range(8, 24):
        reach, letter = step / 2, "y" if step < 12 else "w"
        dot(sword, 16 + reach * math.cos(turn), 18 + reach * math.sin(turn), letter)
    for y in range(SIDE):
        for x in range(SIDE):
            behind = math.degrees(turn - math.atan2(y - 17.5, x - 15.5)) % 360
            inner = 8 + 4.5 * behind / max(trail, 1)
            if behind < trail and inner < math.hypot(x - 15.5, y - 17.5) < 13:
                dot(smear, x, y, "w" if behind < trail / 2 else "c")
    blade, body = lay(smear, outlined(sword), 0, 0), outlined(pip(way, 1 if trail else 0))
    return lay(blade, body, 0, 0) if way == "north" else lay(body, blade, 0, 0)


def four_ways(frames: dict[str, list[Picture]]) -> list[list[Picture]]:
    """The rows of an animation: south, west, east and north."""
    return [frames["south"], list(map(mirrored, frames["east"])), frames["east"], frames["north"]]


def hero() -> None:
    """Writes the hero's sheet."""
    idle = {way: [outlined(pip(way, 0, bob)) for bob in (0, -1)] for way in PIP}
    steps = [(1, 1), (0, 0), (2, 1), (0, 0)]
    walk = {way: [outlined(pip(way, *step)) for step in steps] for way in PIP}
    strokes = [(-75, 0), (-95, 0), (25, 110), (60, 70), (70, 0)]
    attack = {way: [swing(way, *stroke) for stroke in strokes] for way in PIP}
    whirl = [swing("south", 30, 170), mirrored(swing("east", -30, 0)), swing("north", 30, 170)]
    spin = [swing("south", -90, 0), *whirl, swing("east", 30, 170), swing("south", 20, 110)]
    figure = pip("south").crop((10, 11, 22, 24)).transpose(Image.Transpose.ROTATE_90)
    fall = [idle["south"][1], outlined(stood(figure, 2)), outlined(stood(figure, -2))]
    clips: dict[str, Clip] = {
        "idle": ({"fps": 2}, four_ways(idle)),
        "walk": ({"stride": 4}, four_ways(walk)),
        "attack": ({"strike": 2}, four_ways(attack)),
        "spin": ({"strike": 1}, [spin]),
        "death": ({"fps": 6, "loop": False}, [fall]),
    }
    write("pip", clips, order=["south", "west", "east", "north"])


def jelly(size: float, squash: float, lift: int = 0, ahead: int = 0) -> Picture:
    """A jelly, wider and lower by `squash`. A large one is the king."""
    is_king = size > 8
    light, body, shade = "pvP" if is_king else "cuU"
    across, tall = size * (1 + squash), round(1.6 * size * (1 - squash))
    x, ground = FOOT[0] + ahead, FOOT[1] - lift
    frame = blank(SIDE, SIDE)
    disc(frame, x, ground - 0.3 * tall, across, 0.7 * tall, shade)
    disc(frame, x - 0.4, ground - 0.3 * tall - 1, across - 0.8, 0.7 * tall - 1, body)
    box(frame, round(x - across + 2), ground - 1, round(2 * across - 4), 1, shade)
    frame.paste((0, 0, 0, 0), (0, ground, SIDE, SIDE))
    if tall > 0.85 * size:
        disc(frame, x - across * 0.4, ground - tall * 0.72, size * 0.25, size * 0.18, light)
        eyes, apart = ground - tall // 2, round(size / 3)
        for side in (-apart, apart):
            box(frame, x + side, eyes, 1 + is_king, 2 + is_king, "k")
        box(frame, x, eyes + 2 + is_king, 1 + is_king, 1, "k" if is_king else shade)
    if is_king:
        lay(frame, drawn(CROWN), x - 4, ground - tall - 3)
    return outlined(frame)


def puddle(size: float) -> Picture:
    """What is left of a jelly."""
    frame, (light, body, shade) = blank(SIDE, SIDE), list("pvP" if size > 8 else "cuU")
    disc(frame, 16, 23, size + 0.5, size / 2, shade)
    disc(frame, 16, 22.5, size - 0.5, size / 2 - 0.5, body)
    box(frame, 13, 21, 2, 1, light)
    box(frame, 18 + int(size), 24, 2, 1, shade)
    return lay(frame, outlined(stood(drawn(CROWN), 1)), 0, 0) if size > 8 else frame


def jellies() -> None:
    """Writes the sheets of the jelly and of its king."""
    for name, size in [("jelly", 5.5), ("king_jelly", 9.0)]:
        hop = [(0.2, 0), (-0.15, 2), (-0.05, 3), (0, 1)]
        lunge = [(0.15, 0, -1), (0.3, 0, -2), (-0.2, 3, 2), (0.25, 0, 3), (0.1, 0, 1)]
        melt = [*(jelly(size, it) for it in (-0.15, 0.3, 0.5)), puddle(size)]
        clips: dict[str, Clip] = {
            "idle": ({"fps": 3}, [[jelly(size, it) for it in (0, 0.1)]]),
            "walk": ({"fps": 8}, [[jelly(size, *it) for it in hop]]),
            "attack": ({"strike": 3}, [[jelly(size, *it) for it in lunge]]),
            "death": ({"loop": False}, [melt]),
        }
        write(name, clips, mirror=True)


def toadstool(face: int, sag: int, lift: int = 0) -> Picture:
    """A toadstool with one of its faces, and its cap lowered by `sag`."""
    stalk = drawn(STALK[face])
    cap = stood(drawn(CAP), stalk.height - sag + lift)
    return outlined(lay(stood(stalk, lift), cap, 0, 0))


def nan(bob: int = 0) -> Picture:
    """The gardener, with her head lowered by `bob`."""
    whole = stood(drawn(NAN))
    head, body = whole.crop((0, 0, SIDE, 18)), whole.crop((0, 18, SIDE, SIDE))
    return outlined(lay(lay(blank(SIDE, SIDE), body, 0, 18), head, 0, bob))


def duck(feet: str, lift: int = 0) -> Picture:
    """A duck on a row of feet."""
    return outlined(stood(drawn(f"{DUCK} {feet}"), lift))


def build() -> None:
    """Writes every character's sheet."""
    hero()
    jellies()
    write("nan", {"idle": ({"fps": 1.5}, [[nan(), nan(1)]])})
    waddle = [duck(".YY...Y.."), duck("...YY....", 1)]
    write(
        "duck", {"idle": ({}, [[duck("..Y.YY...")]]), "walk": ({"fps": 7}, [waddle])}, mirror=True
    )
    clips: dict[str, Clip] = {
        "idle": ({"fps": 2}, [[toadstool(0, 0), toadstool(0, 1)]]),
        "walk": ({"fps": 7}, [[toadstool(0, 1), toadstool(0, 0, 1)]]),
        "attack": ({"strike": 1}, [[toadstool(0, 2), toadstool(1, 0, 2), toadstool(1, 0)]]),
        "death": ({"loop": False}, [[toadstool(1, sag) for sag in (0, 2, 4)]]),
    }
    write("toadstool", clips)
