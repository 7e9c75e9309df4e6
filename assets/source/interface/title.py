"""The title picture: the silent bell at dusk, and the barrow across the valley.

The middle is left to mist and sky, since the menu stands there.
"""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from effects.fields import Field, Noise, Plane, bump, ease, ramp, swatch
from props import barriers, houses, plants, rocks, trees
from props.prop import Model
from studio import shading
from studio.cache import cached
from studio.colour import mix, rgb
from studio.dice import noise
from studio.materials import STONE
from studio.paths import UI
from studio.scene import CAMERA_DISTANCE, Studio
from studio.solids import rotation
from studio.view import Canvas, Floats

SIZE = (1280, 720)
EYE = (0, -12, 1.9)
PITCH = 94
# In pixels of the picture.
HORIZON = 450
MOON = (1010, 150)
BARROW = (1040, 452)


def _stand(
    scene: Model, build: Callable[[Model], None], place: tuple[float, float], turn: float = 0
) -> None:
    with scene.at((*place, float(_height(np.array([*place, 0.0])))), (0, 0, turn)):
        build(scene)


def _height(points: Floats) -> Floats:
    """A knoll that falls away behind the bell, and sooner in the middle."""
    brow = 1.5 + 0.45 * np.abs(points[..., 0])
    return 0.12 * noise(points, 0.5) - 0.05 * np.maximum(points[..., 1] - brow, 0) ** 2


def _knoll(scene: Model) -> None:
    x, y = np.meshgrid(np.linspace(-16, 16, 120), np.linspace(-8, 14, 90))
    ground = np.dstack([x, y, np.zeros_like(x)])
    ground[..., 2] = _height(ground)
    scene.surface(ground, mix(rgb("242c18"), rgb("40382c"), noise(ground, 0.6) + 0.4), STONE)

    many = scene.dice.many
    roots = many.uniform((-11, -6.5, 0), (11, 7, 0), (70_000, 3))
    roots = roots[np.abs(roots[:, 0] + 0.55 * roots[:, 1] + 2.6 + 0.4 * noise(roots)) > 0.6]
    roots[:, 2] = _height(roots)
    tall = many.uniform(0.06, 0.3, len(roots)) * (1 + noise(roots, 1.2))
    tips = roots + np.column_stack([many.normal(0.03, 0.06, (len(roots), 2)), tall])
    side = np.array([0.011, 0, 0])
    colours = mix(rgb("38482a"), rgb("847c44"), many.random(len(roots)) ** 2)[:, None]
    scene.polygons(np.stack([roots - side, roots + side, tips], axis=1), colours)


def _foreground() -> Model:
    scene = Model("title")
    _knoll(scene)
    _stand(scene, houses.belfry, (-4.5, 0.4), 102)
    _stand(scene, partial(trees.pine, height=7.5, spread=2), (-9.2, 4))
    _stand(scene, trees.dead_tree, (6.1, -0.6), 40)
    for place, turn in (((3.6, -1.4), -15), ((5.4, -2.3), -35)):
        _stand(scene, barriers.fence, place, turn)
    for place, radius in (((3.4, -4.4), 0.45), ((-3.4, -4.6), 0.3)):
        _stand(scene, partial(rocks.boulder, radius=radius), place)
    for place in ((2.6, -4.4), (-2.7, -0.9), (-3, -5), (4.2, -3)):
        _stand(scene, partial(plants.weeds, petals=rgb("b8c8f0"), height=0.45), place)
    return scene


def _photograph(scene: Model) -> Image.Image:
    studio = Studio(samples=14, floor=False)
    studio.scene.cycles.use_denoising = True
    studio.scene.world = shading.sky(0.3)
    studio.sun.hide_render = True
    studio.add_sun((0.75, 0.6, 0.2), 3.2, (1, 0.45, 0.22), shadows=True)
    studio.add_sun((0.7, -0.4, 0.6), 0.35, (0.5, 0.65, 1), shadows=True)
    studio.add(scene)
    for light in scene.parts[0].lights:
        studio.add_lamp(light.place, light.watts * 3, tuple(rgb(light.colour)))

    # The studio always sets its camera straight back from the origin, so it rides on a mount.
    camera, mount = studio.scene.camera, studio.add_joint()
    camera.data.type, camera.data.lens = "PERSP", 32
    camera.parent, camera.rotation_euler = mount, (0, 0, 0)
    mount.rotation_euler = (math.radians(PITCH), 0, 0)
    mount.location = np.subtract(EYE, rotation(PITCH)[:, 2] * CAMERA_DISTANCE)
    return studio.render(Canvas(*SIZE, SIZE[0] // 2, SIZE[1] // 2), may_touch_edge=True)


def _over(below: Field, colour: Field, cover: Field) -> Field:
    return below + (colour - below) * cover[..., None]


def _sky(plane: Plane) -> Field:
    afterglow = np.clip(plane.y / HORIZON, 0, 1) * (0.72 + 0.28 * bump(plane.x - 900, 520))
    sky = ramp(afterglow, ["080a1a", "11162e", "222444", "443454", "84484c", "d8844c"])
    chance = np.random.default_rng(1)
    stars = plane.blur(chance.random(plane.x.shape) ** 2200, 0.6) * ease(300, 0, plane.y)
    moon = plane.circle(MOON, 40)
    seas = Noise(2, 4)(plane.x / 170, plane.y / 170)
    sky += (
        1.3 * stars[..., None]
        + swatch("8890b8") * 0.4 * np.exp(np.minimum(moon, 0) / 70)[..., None]
    )
    sky = _over(sky, ramp(0.65 + 0.14 * seas, ["9098a8", "f4f0dc"]), ease(-1, 1, moon))

    # Clouds lie on a ceiling, so they crowd together towards the horizon.
    distance = 260 / np.maximum(HORIZON + 110 - plane.y, 40)
    clouds = Noise(3, 3, 1.15)
    u, v = (plane.x - 640) * distance / 2600, distance * 0.55
    thick, below = clouds(u, v), clouds(u, v + 0.008)
    edge = np.clip(thick - below, 0, 1) * (0.15 + afterglow**2 + bump(moon, 110) * 0.6)
    lit = sky * 0.25 + swatch("101020") + swatch("e08c64") * 0.6 * edge[..., None]
    return _over(sky, lit, 0.85 * ease(0, 1.4, thick))


def _valley(plane: Plane, picture: Field) -> Field:
    """Wooded ridges, one behind the other, with mist between them."""
    chance = np.random.default_rng(4)
    columns = plane.x[0]
    mist = Noise(5, 4)(plane.x / 1500, plane.y / 260)
    ridges = ((-28, 0, "3c3450"), (6, 9, "2a2a44"), (44, 0, "181e30"), (92, 34, "0e1420"))
    for index, (drop, tree, code) in enumerate(ridges):
        crest = HORIZON + drop + 13 * Noise(index, 2, 1.9)(columns / 1900, 0)
        if index == 2:
            crest += (BARROW[1] - crest) * bump(columns - BARROW[0], 150)
        skyline = crest.copy()
        for x in chance.integers(0, SIZE[0], 5000 // tree if tree else 0):
            tip = crest[x] - tree * chance.uniform(0.5, 1.5)
            skyline = np.minimum(skyline, tip + np.abs(columns - x) * chance.uniform(2.6, 3.6))
        fog = ease(0, 85, plane.y - crest + 9 * mist) * 0.5
        land = _over(swatch(code), swatch("4c5070") * (1 - 0.12 * index), fog)
        boughs = tree * 0.16 * Noise(7, 40)(plane.x / 700, plane.y / 260)
        picture = _over(picture, land, ease(-1, 1, plane.y - skyline + boughs))
        if index == 2:
            picture = _barrow(plane, picture, swatch(code))
    return picture


def _barrow(plane: Plane, picture: Field, stone: Field) -> Field:
    """Standing stones on the mound, against the light that rises from it."""
    x, y = plane.x - BARROW[0], plane.y - BARROW[1]
    wisps = Noise(6, 5)(plane.x / 260, plane.y / 700)
    beam = bump(x, 22 - np.minimum(y, 0) * 0.15) * bump(y, 120) * (0.4 + 0.13 * wisps)
    shine = (bump(np.hypot(x, y * 1.5), 60) + beam) * ease(22, -4, y)
    picture = _over(picture, swatch("48e8b0"), 0.6 * shine)
    shapes = [plane.stroke(np.add([(-15, -33), (15, -34)], BARROW), 4)]
    for offset, tall in ((-66, 12), (-40, 21), (-11, 31), (11, 31), (38, 24), (63, 10)):
        shapes.append(
            plane.stroke(np.add([(offset, 10), (offset * 1.05, -tall)], BARROW), (6, 3.5))
        )
    return _over(picture, stone, plane.cover(np.max(shapes, axis=0)))


def build() -> None:
    scene = _foreground()
    near = np.asarray(cached("title", scene.fingerprint(), lambda: _photograph(scene))) / 255
    plane = Plane(SIZE, detail=1)
    picture = _over(_valley(plane, _sky(plane)), near[..., :3], near[..., 3])
    picture += 0.55 * plane.blur(np.maximum(picture - 0.55, 0), 12)
    picture *= (1 - 0.5 * ease(0.55, 1.45, np.hypot(plane.x / 640 - 1, plane.y / 360 - 1)))[
        ..., None
    ]
    image = plane.picture(picture, np.ones_like(plane.x)).convert("RGB")
    image.save(UI / "title.jpg", quality=92, subsampling=0)
