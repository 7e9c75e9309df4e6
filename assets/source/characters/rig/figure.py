"""A character's model: painted shapes bound to bones, and the cloth that hangs from them."""

import numpy as np

from .algebra import SIDES, Array, Bones, Vector, place
from .cloth import Capsule, Cloth
from .paint import Paint, is_light
from .shapes import Shape, joined

#: How far all paint is mixed with grey.
FADE = 0.07


class Figure:
    """Collects the parts of a model in its rest pose, and bends them to any other."""

    def __init__(self, rest: Bones) -> None:
        self.rest = rest
        #: The body under a piece of gear.
        self.wearer: Figure | None = None
        #: Metres by which it is drawn nearer than it is, so that a tight fit covers the wearer.
        self.proud = 0.0
        self.random = np.random.default_rng(1)
        self.cloths: list[Cloth] = []
        self.capsules: list[Capsule] = []
        self._shapes: list[Shape] = []
        self._paints: list[Array] = []
        self._weights: list[Array] = []

    def layer(self, proud: float) -> "Figure":
        """An empty model of something that this one wears or holds."""
        layer = Figure(self.rest)
        layer.wearer, layer.proud = self, proud
        return layer

    def weight_of(self, bone: str) -> Array:
        """The weights of a point that follows `bone` alone."""
        return np.eye(len(self.rest))[list(self.rest).index(bone)]

    def add_skinned(self, shape: Shape, paints: Array, weights: Array) -> None:
        """Adds a shape in the character's space, with values for each point or one for all."""
        count = len(shape.points)
        self._shapes.append(shape)
        self._paints.append(np.broadcast_to(paints, (count, paints.shape[-1])))
        self._weights.append(np.broadcast_to(weights, (count, len(self.rest))))

    def add(self, bone: str, paint: Paint, *shapes: Shape) -> None:
        """Adds rigid shapes that were modelled in the space of `bone`."""
        shape = joined(shapes)
        placed = Shape(place(self.rest[bone], shape.points), shape.triangles)
        self.add_skinned(placed, paint.values(), self.weight_of(bone))

    def add_both(self, bone: str, paint: Paint, *shapes: Shape) -> None:
        """Adds shapes to the right bone of a pair, and their mirror image to the left."""
        for side, suffix in SIDES:
            self.add(bone + suffix, paint, joined(shapes).on_side(side))

    def add_bending(
        self, bones: tuple[str, str], heights: tuple[float, float], paint: Paint, shape: Shape
    ) -> None:
        """Adds a shape in the first bone's space that passes to the second between two heights."""
        share = np.clip((shape.points[:, 2:] - heights[0]) / (heights[1] - heights[0]), 0, 1)
        weights = self.weight_of(bones[0]) * (1 - share) + self.weight_of(bones[1]) * share
        placed = Shape(place(self.rest[bones[0]], shape.points), shape.triangles)
        self.add_skinned(placed, paint.values(), weights)

    def repel_cloth(self, bone: str, start: Vector, end: Vector, radius: float) -> None:
        self.capsules.append(Capsule(bone, np.array([start, end]), radius))

    def finish(self) -> tuple[Shape, Array]:
        """The whole mesh, cloth last, and the mottled paint of each of its points."""
        shape = joined([*self._shapes, *(cloth.surface(cloth.grid) for cloth in self.cloths)])
        paints = np.vstack([*self._paints, *(cloth.paints() for cloth in self.cloths)])
        mottle = np.random.default_rng(2).uniform(-1, 1, (len(paints), 1))
        paints[:, :3] *= 1 + 1.5 * mottle * paints[:, -1:]
        # Paint is a little faded, to sit in a muted world, and darkens towards the feet.
        colours = paints[:, :3]
        colours += (
            FADE * (colours.mean(axis=1, keepdims=True) - colours) * ~is_light(paints)[:, None]
        )
        height = self._heights() / (self.wearer or self)._heights().max()
        colours *= np.interp(height, (0, 0.55), (0.68, 1))[:, None]
        return shape, paints

    def _heights(self) -> Array:
        drapes = [place(self.rest[cloth.bone], cloth.grid) for cloth in self.cloths]
        return self.posed(self.rest, drapes)[:, 2]

    def posed(self, bones: Bones, drapes: list[Array]) -> Array:
        """The points of the finished mesh, given the bones and the simulated grid of each cloth."""
        moves = np.array([bones[name] @ np.linalg.inv(rest) for name, rest in self.rest.items()])
        blended = (np.vstack(self._weights) @ moves[:, :3].reshape(-1, 12)).reshape(-1, 3, 4)
        points = np.vstack([shape.points for shape in self._shapes])
        skinned = np.einsum("nij,nj->ni", blended[:, :, :3], points) + blended[:, :, 3]
        cloths = [
            cloth.surface(drape).points for cloth, drape in zip(self.cloths, drapes, strict=True)
        ]
        return np.vstack([skinned, *cloths])
