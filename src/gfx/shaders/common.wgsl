// Put before every other shader.

// A corner of the unit square, for each of a strip's four vertices.
fn unit_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

// From a fraction of the target, y down, to clip space.
fn to_clip(fraction: vec2f) -> vec4f {
    return vec4f(fraction.x * 2.0 - 1.0, 1.0 - fraction.y * 2.0, 0.0, 1.0);
}
