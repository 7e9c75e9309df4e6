// Scales and lights the world, and lays the overlay on it.
// SCALED, LIT, OVERLAID and LINEAR are constants that the Rust side puts before this text.

struct Mapping {
    ambient: vec4f,
    corner: vec2f,
    step: vec2f,
    extent: vec2f,
    window: vec2f,
}

@group(0) @binding(0) var<uniform> mapping: Mapping;
@group(0) @binding(1) var wrapped: sampler;
@group(0) @binding(2) var clamped: sampler;
@group(0) @binding(3) var world: texture_2d<f32>;
@group(0) @binding(4) var light: texture_2d<f32>;
@group(0) @binding(5) var overlay: texture_2d<f32>;

// The world's texture wraps round, and only the part within the view is known to be drawn.
fn world_at(pixel: vec2f) -> vec4f {
    var inside = pixel;
    if SCALED {
        inside = clamp(pixel * mapping.step, vec2f(0.5), mapping.extent - 0.5);
    }
    return textureSampleLevel(world, wrapped, (mapping.corner + inside) / vec2f(textureDimensions(world)), 0.0);
}

fn light_at(pixel: vec2f) -> vec3f {
    var stored = mapping.ambient;
    if LIT {
        stored = textureSampleLevel(light, clamped, pixel / mapping.window, 0.0);
    }
    return stored.rgb * (255.0 / 128.0);
}

// From sRGB to linear light. The polynomial is within a sixth of a level of the standard's curve,
// and costs a software driver a fifth as much.
fn decode(colour: vec3f) -> vec3f {
    let curve = (((-0.109655 * colour + 0.511604) * colour + 0.569836) * colour + 0.026455) * colour + 0.001144;
    return select(curve, colour * (1.0 / 12.92), colour <= vec3f(0.04045));
}

@fragment
fn compose(@builtin(position) position: vec4f) -> @location(0) vec4f {
    var colour = world_at(position.xy);
    // Light makes nothing brighter than white, but leaves a glow over clear ground as it is.
    colour = vec4f(min(colour.rgb * light_at(position.xy), max(colour.rgb, vec3f(colour.a))), colour.a);
    if OVERLAID {
        let over = textureLoad(overlay, vec2i(position.xy), 0);
        colour = over + colour * (1.0 - over.a);
    }
    if LINEAR {
        colour = vec4f(decode(colour.rgb), colour.a);
    }
    return colour;
}
