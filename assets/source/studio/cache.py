"""Keeps finished renders, so that only a model that changed is rendered again."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from studio.paths import CACHE

Result = TypeVar("Result")


def cached(name: str, inputs: object, make: Callable[[], Result]) -> Result:
    """What `make` returns, from disk if it has run before with the same `repr` of `inputs`.

    Lights and shading are not part of the key: delete the cache folder after changing them.
    """
    key = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
    path = CACHE / f"{name}-{key}.pickle"
    if path.exists():
        return pickle.loads(path.read_bytes())
    result = make()
    CACHE.mkdir(exist_ok=True)
    partial = Path(f"{path}.partial")
    partial.write_bytes(pickle.dumps(result))
    partial.replace(path)
    return result
