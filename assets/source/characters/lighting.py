"""The light and the one material of all characters, which are brighter than the world."""

import bpy

from studio import shading
from studio.dice import unit

#: The layer on each point that holds metallic, roughness and glow.
FINISH_LAYER = "finish"

SKY_STRENGTH = 0.78
RIM_DIRECTION = (0.72, 0.62, 0.32)
RIM_COLOUR = (0.5, 0.68, 1.0)
FILL_DIRECTION = (0.35, -0.9, 0.2)
FILL_STRENGTH = 0.07

#: Colours from straight down (0) to straight up (1). Steel needs contrast to mirror.
SURROUNDINGS = (
    (0.0, (0.03, 0.03, 0.03)),
    (0.24, (0.13, 0.13, 0.155)),
    (0.42, (0.42, 0.38, 0.35)),
    (0.55, (0.95, 0.95, 1.0)),
    (1.0, (0.3, 0.38, 0.6)),
)


def surroundings() -> bpy.types.World:
    """A sky with its own ground, so that no floor has to be traced."""
    world = shading.sky(SKY_STRENGTH)
    tree = world.node_tree
    height = _facing(tree, tree.nodes.new("ShaderNodeTexCoord").outputs["Generated"], (0, 0, 1))
    ramp = tree.nodes.new("ShaderNodeValToRGB")
    tree.links.new(_mapped(tree, height, (-1, 1), (0, 1)), ramp.inputs[0])
    stops = ramp.color_ramp.elements
    for position, _ in SURROUNDINGS[1:-1]:
        stops.new(position)
    for stop, (_, colour) in zip(stops, SURROUNDINGS, strict=True):
        stop.color = (*colour, 1)
    tree.links.new(ramp.outputs[0], tree.nodes["Background"].inputs[0])
    return world


def material() -> bpy.types.Material:
    """Paint from the points. Rim and fill light are emitted: lamps would add noise, and time."""
    result = bpy.data.materials.new("character")
    result.use_nodes = True
    result.cycles.emission_sampling = "NONE"
    tree = result.node_tree
    shader = tree.nodes["Principled BSDF"]
    shader.distribution = "GGX"
    shader.inputs["Specular IOR Level"].default_value = 0.2
    shader.inputs["Emission Strength"].default_value = 1

    colour = _layer(tree, shading.COLOUR_LAYER)
    finish = tree.nodes.new("ShaderNodeSeparateXYZ")
    tree.links.new(_layer(tree, FINISH_LAYER), finish.inputs[0])
    metallic, roughness, glow = finish.outputs
    geometry = tree.nodes.new("ShaderNodeNewGeometry").outputs
    normal = geometry["Normal"]
    # Surfaces darken as they turn away, which parts a limb from the body behind it.
    facing = _combine(tree, "DOT_PRODUCT", normal, geometry["Incoming"])
    contoured = _combine(tree, "MULTIPLY", colour, _mapped(tree, facing, (0.1, 0.65), (0.4, 1)))
    tree.links.new(contoured, shader.inputs["Base Color"])
    tree.links.new(metallic, shader.inputs["Metallic"])
    tree.links.new(roughness, shader.inputs["Roughness"])

    fill = _mapped(tree, _facing(tree, normal, FILL_DIRECTION), (0, 1), (0, FILL_STRENGTH))
    rim = _mapped(tree, _facing(tree, normal, RIM_DIRECTION), (0.15, 0.85), (0, 1))
    lit = _combine(tree, "MULTIPLY_ADD", rim, RIM_COLOUR, _combine(tree, "ADD", fill, glow))
    sheen = _combine(tree, "MULTIPLY", rim, tuple(part * 0.07 for part in RIM_COLOUR))
    emitted = _combine(tree, "MULTIPLY_ADD", colour, lit, sheen)
    tree.links.new(emitted, shader.inputs["Emission Color"])
    return result


def _layer(tree: bpy.types.NodeTree, name: str) -> bpy.types.NodeSocket:
    node = tree.nodes.new("ShaderNodeVertexColor")
    node.layer_name = name
    return node.outputs[0]


def _combine(
    tree: bpy.types.NodeTree, operation: str, *inputs: bpy.types.NodeSocket | tuple[float, ...]
) -> bpy.types.NodeSocket:
    node = tree.nodes.new("ShaderNodeVectorMath")
    node.operation = operation
    for socket, source in zip(node.inputs, inputs, strict=False):
        if isinstance(source, tuple):
            socket.default_value = source
        else:
            tree.links.new(source, socket)
    return node.outputs["Value" if operation == "DOT_PRODUCT" else "Vector"]


def _facing(
    tree: bpy.types.NodeTree, normal: bpy.types.NodeSocket, direction: tuple[float, ...]
) -> bpy.types.NodeSocket:
    return _combine(tree, "DOT_PRODUCT", normal, tuple(unit(direction)))


def _mapped(
    tree: bpy.types.NodeTree,
    value: bpy.types.NodeSocket,
    source: tuple[float, float],
    target: tuple[float, float],
) -> bpy.types.NodeSocket:
    node = tree.nodes.new("ShaderNodeMapRange")
    tree.links.new(value, node.inputs[0])
    for socket, limit in enumerate((*source, *target), start=1):
        node.inputs[socket].default_value = limit
    return node.outputs[0]
