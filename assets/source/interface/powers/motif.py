"""What the motifs share. Each fills the icon, and those with a point have it at the top."""

import numpy as np
from numpy.typing import ArrayLike

from effects.fields import Field
from interface.relief import Finish

IVORY = Finish("eadfc0", gloss=0.15, wear=0.7)
WOOD = Finish("a06c38", gloss=0.1)
FEATHER = Finish("e8483a", gloss=0.05, wear=0.3)
CRYSTAL = Finish("c8ecff", metal=0.35, gloss=1, wear=0.2)
FUR = Finish("a8adb4", gloss=0.03, wear=1.6)
ROCK = Finish("8a8478", gloss=0.03, wear=1.8)
VENOM = Finish("6cd028", metal=0.2, gloss=1.2, wear=0)
AMBER = Finish("ffd040", gloss=1, wear=0)


def both(half: ArrayLike) -> Field:
    """An outline from its right half."""
    points = np.asarray(half, float)
    return np.vstack([points, points[::-1] * (-1, 1)])
