"""Bakes each character's animations into a sprite sheet."""

from dataclasses import replace

from studio.images import Sprite
from studio.sheet import Animation, write_sheet

from .booth import Booth, heading
from .retouch import haloed, outlined, streaked
from .rig.clips import Character, Clip
from .roster import ROSTER

DIRECTIONS = 8
SAMPLES = 20
#: One character has few hues, and a smaller palette makes a smaller file.
COLOURS = 128
CELLS_PER_METRE = 2


def film(character: Character, clip: Clip, booth: Booth, dying: bool) -> Animation:
    """The clip from each of the booth's sides. The eyes of the dying go out."""
    sides: list[list[Sprite]] = [[] for _ in booth.rotations]
    for frame, points in enumerate(character.perform(clip)):
        booth.kindle((1 - frame / (len(clip.poses) - 1)) ** 2 if dying else 1)
        streak, glow = character.streak(clip, frame), character.glow(clip.poses[frame])
        for side, rotation, shot in zip(sides, booth.rotations, booth.shoot(points), strict=True):
            sprite = replace(shot, image=outlined(shot.image))
            if character.edge and streak is not None:
                sprite = streaked(sprite, streak @ rotation.T, character.edge.colour)
            if character.aura and glow:
                sprite = haloed(sprite, rotation @ glow[0], glow[1], character.aura)
            side.append(sprite)
    stride = round(clip.stride * character.scale * CELLS_PER_METRE, 2) if clip.stride else None
    frames = [sprite for side in sides for sprite in side]
    return Animation(frames, round(clip.fps, 2), clip.loop, stride, clip.strike)


def bake(kind: str) -> None:
    """Writes the sheet of one kind of character."""
    character = ROSTER[kind]()
    booth = Booth(character.figure, [heading(side) for side in range(DIRECTIONS)], SAMPLES)
    animations = {
        name: film(character, clip, booth, dying=name == "death")
        for name, clip in character.clips.items()
    }
    pixels = write_sheet(kind, animations, DIRECTIONS, colours=COLOURS)
    print(f"{kind}: {pixels / 1e6:.2f} Mpx", flush=True)


def build() -> None:
    """Writes every character's sheet."""
    for kind in ROSTER:
        bake(kind)
