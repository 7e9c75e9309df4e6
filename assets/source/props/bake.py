"""Renders a prop: one picture for each of its states and convex parts."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from scipy.ndimage import binary_dilation

from props.prop import Model, Part, Prop
from props.shadow import cast_shadow
from studio.cache import cached
from studio.colour import rgb
from studio.images import Sprite
from studio.materials import Material
from studio.mesh import Mesh
from studio.scene import Studio
from studio.view import Canvas, Floats, ground_under

LABEL = Material(specular=0, glow=1)


@dataclass(frozen=True)
class Picture:
    """One tile of a prop. The sprites' feet are the model's origin."""

    sprite: Sprite
    part: Part
    shadow: Sprite | None = None


def bake(prop: Prop) -> list[list[Picture]]:
    """For each part, its states on one canvas: the frames of its animation, then the used one."""
    models = [prop.model(phase=frame / prop.frames) for frame in range(prop.frames)]
    if prop.usable:
        models.append(prop.model(used=True))
    points = np.vstack([model.points() for model in models])
    canvas = Canvas.around(np.maximum(points, (-np.inf, -np.inf, 0)))
    states = [_state(prop, model, canvas) for model in models]
    return [on_one_canvas(list(part)) for part in zip(*states, strict=True)]


def on_one_canvas(states: list[Picture]) -> list[Picture]:
    """Trims pictures of one size alike. The width is even, since Tiled places them by its half."""
    union = states[0].sprite.image.copy()
    for state in states[1:]:
        union.alpha_composite(state.sprite.image)
    drawn = Sprite(union, 0, 0).trimmed()
    left, top = -drawn.foot_x, -drawn.foot_y
    width, height = drawn.image.size
    box = (left, top, left + width + width % 2, top + height)
    trimmed = []
    for state in states:
        whole = state.sprite
        sprite = Sprite(whole.image.crop(box), whole.foot_x - left, whole.foot_y - top)
        trimmed.append(replace(state, sprite=sprite))
    return trimmed


def _state(prop: Prop, model: Model, canvas: Canvas) -> list[Picture]:
    shape = model.fingerprint() + ("" if model.hole is None else repr(model.hole))
    lamps = [light for part in model.parts for light in part.lights if light.watts]
    inputs = (
        shape,
        canvas,
        prop.samples,
        [(lamp.place, lamp.colour, lamp.watts) for lamp in lamps],
    )

    def render() -> Image.Image:
        studio = _studio_with(model, prop.samples, model.hole)
        for lamp in lamps:
            studio.add_lamp(lamp.place, lamp.watts, tuple(rgb(lamp.colour)))
        return studio.render(canvas)

    pixels = np.array(cached(prop.name, inputs, render))
    if model.fade:
        pixels[..., 3] = pixels[..., 3] * np.clip(model.fade(ground_under(canvas)), 0, 1)
    shadow = None
    if prop.shadow:
        shadow = cached(f"{prop.name}-shadow", shape, lambda: cast_shadow(model))
    owners = np.zeros(pixels.shape[:2], dtype=int)
    if len(model.parts) > 1:
        split = (shape, canvas, [part.first_piece for part in model.parts])
        owners = cached(f"{prop.name}-parts", split, lambda: _owners(model, canvas))

    pictures = []
    for index, part in enumerate(model.parts):
        # Parts overlap by a little, so that no seam opens between them when the view zooms.
        own = pixels * binary_dilation(owners == index, iterations=2)[..., None]
        sprite = Sprite(Image.fromarray(own), canvas.origin_x, canvas.origin_y)
        pictures.append(Picture(sprite, part, shadow if index == 0 else None))
    return pictures


def _studio_with(mesh: Mesh, samples: int, hole: Floats | None = None) -> Studio:
    studio = Studio(samples)
    studio.hide_underground(hole)
    studio.add(mesh)
    return studio


def _owners(model: Model, canvas: Canvas) -> np.ndarray:
    """Which part each pixel shows, or -1, from a render in which a part's red is its number."""
    starts = [part.first_piece for part in model.parts]
    labelled = Mesh()
    for index, piece in enumerate(model.pieces):
        number = int(np.searchsorted(starts, index, side="right")) - 1
        labelled.add(piece.points, piece.faces, (number / len(starts), 0, 0), LABEL)
    labels = np.asarray(_studio_with(labelled, 1).render_glow(canvas))
    numbers = np.round(labels[..., 0] / 255 * len(starts)).astype(int)
    return np.where(labels[..., 3] > 0, numbers, -1)
