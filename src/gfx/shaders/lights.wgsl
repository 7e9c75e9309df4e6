// Draws pools of light onto the light map.

struct View {
    min: vec2f,
    max: vec2f,
}

@group(0) @binding(0) var<uniform> view: View;

struct Pool {
    @builtin(position) position: vec4f,
    // From the middle, in radii.
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat) colour: vec3f,
}

@vertex
fn place_light(
    @builtin(vertex_index) vertex: u32,
    @location(0) at: vec2f,
    @location(1) radius: f32,
    @location(2) intensity: f32,
    @location(3) colour: vec4f,
) -> Pool {
    let offset = unit_corner(vertex) * 2.0 - 1.0;
    let world = at + offset * vec2f(radius, radius * 0.5);
    let position = to_clip((world - view.min) / (view.max - view.min));
    return Pool(position, offset, colour.rgb * colour.a * intensity * 0.5);
}

@fragment
fn glow(pool: Pool) -> @location(0) vec4f {
    let falloff = max(1.0 - dot(pool.offset, pool.offset), 0.0);
    return vec4f(pool.colour * falloff * falloff, 1.0);
}
