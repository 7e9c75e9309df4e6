"""Blender node trees for the materials, the sky and the height pass."""

import bpy

from studio.materials import Material

COLOUR_LAYER = "colour"


def surface(material: Material) -> bpy.types.Material:
    """The Blender material for one of ours."""
    result, tree = _blank()
    shader = tree.nodes["Principled BSDF"]
    shader.inputs["Roughness"].default_value = material.roughness
    shader.inputs["Metallic"].default_value = material.metallic
    shader.inputs["Specular IOR Level"].default_value = material.specular
    painted = tree.nodes.new("ShaderNodeVertexColor")
    painted.layer_name = COLOUR_LAYER
    colour = painted.outputs[0]
    if material.grain:
        colour = _mottled(tree, shader, colour, material)
    tree.links.new(colour, shader.inputs["Base Color"])
    if material.glow:
        tree.links.new(colour, shader.inputs["Emission Color"])
        shader.inputs["Emission Strength"].default_value = material.glow
    return result


def altitude(white_at: float) -> bpy.types.Material:
    """A surface that shines with its height: black on the ground, white at `white_at` metres."""
    result, tree = _blank()
    axes = tree.nodes.new("ShaderNodeSeparateXYZ")
    tree.links.new(tree.nodes.new("ShaderNodeNewGeometry").outputs["Position"], axes.inputs[0])
    scaled = tree.nodes.new("ShaderNodeMath")
    scaled.operation = "DIVIDE"
    scaled.inputs[1].default_value = white_at
    tree.links.new(axes.outputs[2], scaled.inputs[0])
    tree.links.new(scaled.outputs[0], tree.nodes["Material Output"].inputs[0])
    return result


def sky(strength: float) -> bpy.types.World:
    """A sky that is grey at the horizon and blue overhead."""
    world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    world.cycles.sampling_method = "NONE"
    tree = world.node_tree
    axes = tree.nodes.new("ShaderNodeSeparateXYZ")
    tree.links.new(tree.nodes.new("ShaderNodeTexCoord").outputs["Generated"], axes.inputs[0])
    ramp = tree.nodes.new("ShaderNodeValToRGB")
    tree.links.new(axes.outputs[2], ramp.inputs[0])
    horizon, zenith = ramp.color_ramp.elements
    horizon.color = (0.2, 0.19, 0.2, 1)
    zenith.position = 0.5
    zenith.color = (0.42, 0.52, 0.75, 1)
    background = tree.nodes["Background"]
    tree.links.new(ramp.outputs[0], background.inputs[0])
    background.inputs[1].default_value = strength
    return world


def _blank() -> tuple[bpy.types.Material, bpy.types.NodeTree]:
    material = bpy.data.materials.new("surface")
    material.use_nodes = True
    # Sampling small glowing faces as lamps only adds noise at so few samples.
    material.cycles.emission_sampling = "NONE"
    return material, material.node_tree


def _mottled(
    tree: bpy.types.NodeTree,
    shader: bpy.types.Node,
    colour: bpy.types.NodeSocket,
    material: Material,
) -> bpy.types.NodeSocket:
    mapping = tree.nodes.new("ShaderNodeMapping")
    mapping.inputs["Scale"].default_value = material.stretch
    tree.links.new(tree.nodes.new("ShaderNodeTexCoord").outputs["Object"], mapping.inputs[0])
    grain = tree.nodes.new("ShaderNodeTexNoise")
    grain.inputs["Scale"].default_value = material.grain
    grain.inputs["Detail"].default_value = 3
    grain.inputs["Roughness"].default_value = 0.7
    tree.links.new(mapping.outputs[0], grain.inputs[0])

    shade = tree.nodes.new("ShaderNodeMapRange")
    tree.links.new(grain.outputs[0], shade.inputs[0])
    limits = (0.3, 0.7, 1 - material.contrast, 1 + material.contrast * 0.6)
    for socket, limit in enumerate(limits, start=1):
        shade.inputs[socket].default_value = limit
    shaded = tree.nodes.new("ShaderNodeVectorMath")
    shaded.operation = "SCALE"
    tree.links.new(colour, shaded.inputs[0])
    tree.links.new(shade.outputs[0], shaded.inputs["Scale"])

    if material.bump:
        bump = tree.nodes.new("ShaderNodeBump")
        bump.inputs["Strength"].default_value = material.bump
        bump.inputs["Distance"].default_value = 0.04
        tree.links.new(grain.outputs[0], bump.inputs["Height"])
        tree.links.new(bump.outputs[0], shader.inputs["Normal"])
    return shaded.outputs[0]
