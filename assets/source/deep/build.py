"""Writes `maps/deep`."""

import shutil

from deep import chambers, grottoes, halls, kits, landings, passages, rewards, story, undercroft
from studio.paths import MAPS


def build() -> None:
    shutil.rmtree(MAPS / "deep", ignore_errors=True)
    rooms = (*halls.ROOMS, *undercroft.ROOMS, *landings.ROOMS, *rewards.ROOMS)
    faults = []
    for write in (
        kits.write,
        passages.write,
        *rooms,
        *chambers.PIECES,
        *grottoes.PIECES,
        *story.PIECES,
    ):
        try:
            write()
        except ValueError as fault:
            faults.append(str(fault))
    if faults:
        raise ValueError("\n".join(faults))
