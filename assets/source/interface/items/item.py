"""How an item's model is posed and coloured for its pictures."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from interface.items import parts
from studio.colour import rgb
from studio.mesh import Mesh, Turn

# A pose spins the model, then tilts it.
Pose = tuple[Turn, Turn]
ASLANT: Pose = ((0, 0, -6), (-22, 41, -20))
FACING: Pose = ((0, 0, -14), (-24, 0, 0))
FROM_ABOVE: Pose = ((0, 0, -18), (-8, 0, 0))
LEANING: Pose = ((0, 20, -25), (-10, 0, 0))
FLAT: Pose = ((0, 0, 0), (-72, 0, -55))
PROPPED: Pose = ((0, 0, 0), (-52, 0, -20))
STANDING: Pose = ((0, 0, -15), (0, 0, 0))


# The colours of the models that each dye takes the place of, in any shade.
DYES = {
    "metal": (parts.SILVER, parts.DULL),
    "trim": (parts.GILT, parts.BRASS),
    "hide": (parts.HIDE, parts.DARK_HIDE),
    "cloth": (parts.WOOL, parts.BLUE),
    "gem": (parts.CRIMSON, parts.EMERALD),
    "bone": (parts.IVORY,),
}


@dataclass(frozen=True)
class Item:
    """`metres` is its length on the ground: larger than life, to be seen and clicked."""

    model: Callable[[Mesh], None]
    in_icon: Pose
    on_ground: Pose
    metres: float
    fill: float = 1  # Its share of the icon.
    halo: str = ""
    dyes: dict[str, str] = field(default_factory=dict)

    def dyed(self, halo: str = "", **dyes: str) -> "Item":
        """The same model in other colours, given by the keys of `DYES`."""
        return replace(self, halo=halo, dyes=dyes)

    def dye(self, mesh: Mesh) -> None:
        for piece in mesh.pieces:
            own = piece.colours[0]
            for name, code in self.dyes.items():
                if any(np.allclose(own / own.sum(), it / it.sum()) for it in DYES[name]):
                    shade = own.sum() / DYES[name][0].sum()
                    piece.colours = np.broadcast_to(rgb(code) * shade, piece.colours.shape)
