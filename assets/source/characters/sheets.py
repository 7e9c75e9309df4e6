"""Bakes each character's animations into a sprite sheet, and its gear into layers."""

from dataclasses import dataclass, replace

from studio.images import Sprite
from studio.sheet import Animation, write_sheet

from .booth import Booth, heading
from .retouch import haloed, layered, outlined, streaked
from .rig.algebra import Array
from .rig.clips import Character, Clip
from .roster import ROSTER

DIRECTIONS = 8
SAMPLES = 16
#: One character has few hues, and a smaller palette makes a smaller file.
COLOURS = 128
#: Enough for gear that leaves no streak.
GEAR_COLOURS = 64
CELLS_PER_METRE = 2


@dataclass(frozen=True)
class Take:
    """One frame of a clip: the points of the mesh, and their picture from each side."""

    points: Array
    shots: list[Sprite]


def film(character: Character, name: str, booth: Booth, body: list[Take] | None) -> list[Take]:
    """A clip, with holes where the takes of `body` hide it. The eyes of the dying go out."""
    clip = character.clips[name]
    takes = []
    for frame, points in enumerate(character.perform(clip)):
        kindled = (1 - frame / (len(clip.poses) - 1)) ** 2 if name == "death" else 1
        poses = [points, body[frame].points] if body else [points]
        takes.append(Take(points, booth.shoot(poses, kindled)))
    return takes


def finish(
    character: Character, clip: Clip, takes: list[Take], booth: Booth, body: list[Take] | None
) -> Animation:
    """The takes with their outlines, streaks and glows, in the order of a sheet."""
    sides: list[list[Sprite]] = [[] for _ in booth.rotations]
    for frame, take in enumerate(takes):
        streak, glow = character.streak(clip, frame), character.glow(clip.poses[frame])
        for side, (rotation, shot) in enumerate(zip(booth.rotations, take.shots, strict=True)):
            sprite = replace(shot, image=outlined(shot.image))
            if character.edge and streak is not None:
                sprite = streaked(sprite, streak @ rotation.T, character.edge.colour)
            if character.aura and glow:
                sprite = haloed(sprite, rotation @ glow[0], glow[1], character.aura)
            sides[side].append(layered(sprite, shot, body[frame].shots[side]) if body else sprite)
    if clip.spin:
        count = len(sides)
        sides = [[sides[side - step][0] for step in range(count)] for side in range(count)]
    stride = round(clip.stride * character.scale * CELLS_PER_METRE, 2) if clip.stride else None
    frames = [sprite for side in sides for sprite in side]
    return Animation(frames, round(clip.fps, 2), clip.loop, stride, clip.strike)


def bake(kind: str) -> None:
    """Writes the sheet of one kind of character, and one named `KIND_PIECE` for each piece."""
    character = ROSTER[kind]()
    body = _write(kind, character, {})
    for piece, gear in character.gear.items():
        _write(f"{kind}_{piece}", character.only(gear), body)


def _write(sheet: str, character: Character, body: dict[str, list[Take]]) -> dict[str, list[Take]]:
    booth = Booth(character.figure, [heading(side) for side in range(DIRECTIONS)], SAMPLES)
    takes = {name: film(character, name, booth, body.get(name)) for name in character.clips}
    animations = {
        name: finish(character, clip, takes[name], booth, body.get(name))
        for name, clip in character.clips.items()
    }
    colours = GEAR_COLOURS if body and not character.edge else COLOURS
    pixels = write_sheet(sheet, animations, DIRECTIONS, colours=colours)
    print(f"{sheet}: {pixels / 1e6:.2f} Mpx", flush=True)
    return takes


def build() -> None:
    """Writes every character's sheet."""
    for kind in ROSTER:
        bake(kind)
