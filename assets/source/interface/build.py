"""Writes the interface pictures that need no Blender."""

from interface import emblems, frames, orb, orders, skills
from interface.powers import catalogue
from studio.images import save_png
from studio.paths import UI


def build() -> None:
    for family in (frames, orb, emblems, orders, skills, catalogue):
        for name, picture in family.pictures().items():
            # A palette would band the gradients that the engine stretches over whole panels.
            save_png(picture, UI / f"{name}.png", colours=None)
