"""Colours, as arrays of linear red, green and blue."""

import numpy as np
from numpy.typing import ArrayLike

from studio.view import Floats

Colour = Floats


def rgb(code: str) -> Colour:
    """The linear colour of an sRGB code such as `8a857a`."""
    return (np.array(list(bytes.fromhex(code))) / 255) ** 2.2


def mix(first: Colour, second: Colour, amount: ArrayLike) -> Colour:
    """Blends two colours; `amount` is clamped, and an array of amounts gives one colour each."""
    share = np.clip(np.asarray(amount, dtype=float), 0, 1)[..., None]
    return first * (1 - share) + second * share
