"""What a prop's model says about itself: its shape, its footprint and its lights."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from studio.mesh import Mesh
from studio.solids import circle
from studio.view import Floats


@dataclass(frozen=True)
class Light:
    """A light for the engine. With `watts`, it also shines on the model as that is rendered."""

    place: tuple[float, float, float]
    colour: str
    radius: int
    flicker: float
    intensity: float
    watts: float


@dataclass
class Part:
    """A convex part of a prop, which becomes one tile."""

    first_piece: int
    footprint: Floats | None = None
    solid: bool = True
    lights: list[Light] = field(default_factory=list)
    smoke: Floats | None = None  # Where a map may hang smoke over it.


class Model(Mesh):
    """A mesh that stands on the origin. Whatever lies below the ground is hidden."""

    def __init__(self, seed: str, used: bool = False, phase: float = 0) -> None:
        super().__init__(seed)
        self.name = seed
        self.used = used  # Whether to build it opened or broken.
        self.phase = phase  # How far through its animation, from 0 to 1.
        self.parts = [Part(0)]
        # For a decal: its opacity at points of the ground, shaped (rows, columns, 3).
        self.fade: Callable[[Floats], Floats] | None = None
        self.hole: Floats | None = None

    def open_ground(self, corners: ArrayLike) -> None:
        """Cuts a convex hole in the ground, through which what lies below is seen."""
        self.hole = self.placed(corners)

    def next_part(self) -> None:
        """Starts another convex part: shapes, footprint and lights from here on belong to it."""
        self.parts.append(Part(len(self.pieces)))

    def stand_on(self, corners: ArrayLike, solid: bool = True) -> None:
        """Sets the part's convex footprint, as (x, y) corners. If not `solid` it only orders."""
        flat = np.asarray(corners, dtype=float)[:, :2]
        self.parts[-1].footprint = self.placed(np.pad(flat, ((0, 0), (0, 1)))) * (1, 1, 0)
        self.parts[-1].solid = solid

    def stand_on_box(
        self, width: float, depth: float, centre: ArrayLike = (0, 0), solid: bool = True
    ) -> None:
        """Sets a rectangular footprint."""
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, depth / 2)
        self.stand_on(corners + np.asarray(centre), solid)

    def stand_on_disc(self, radius: float, centre: ArrayLike = (0, 0)) -> None:
        """Sets a round footprint."""
        self.stand_on(circle(8)[:, :2] * radius + np.asarray(centre))

    def smoke(self, place: ArrayLike) -> None:
        """Marks the top of the part's chimney."""
        self.parts[-1].smoke = self.placed(place)

    def light(
        self,
        place: ArrayLike,
        colour: str,
        radius: int,
        flicker: float = 0,
        intensity: float = 1,
        watts: float = 0,
    ) -> None:
        """Adds a light of an sRGB colour code and a radius in pixels."""
        x, y, z = self.placed(place).tolist()
        self.parts[-1].lights.append(Light((x, y, z), colour, radius, flicker, intensity, watts))


@dataclass(frozen=True)
class Prop:
    """An entry of a tileset. The name seeds the model's dice, so one builder gives variants."""

    name: str
    build: Callable[[Model], None]
    turn: float = 0  # Degrees anticlockwise, seen from above.
    kind: str = ""  # The tile's class, such as `barrel`.
    usable: bool = False  # Whether it has a second, used state.
    frames: int = 1
    frame_ms: int = 120
    shadow: bool = True
    samples: int = 16
    colours: int = 256

    def model(self, used: bool = False, phase: float = 0) -> Model:
        """Builds one state of the prop."""
        model = Model(self.name, used, phase)
        with model.at(turn=(0, 0, self.turn)):
            self.build(model)
        return model
