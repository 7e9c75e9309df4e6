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

// All that is the same for a whole zone, or changes evenly across it, is worked out at its corners.
struct Zone {
    @builtin(position) position: vec4f,
    // Shares of the world's texture, which wraps round, and of the light map.
    @location(0) in_world: vec2f,
    @location(1) in_light: vec2f,
    // Only the part of the world's texture between these corners is known to be drawn.
    @location(2) @interpolate(flat) drawn: vec4f,
    @location(3) @interpolate(flat) ambient: vec3f,
}

// `rect` is a corner and a size, in the window's pixels.
@vertex
fn place_zone(@builtin(vertex_index) vertex: u32, @location(0) rect: vec4u) -> Zone {
    let pixel = vec2f(rect.xy) + vec2f(rect.zw) * unit_corner(vertex);
    let size = vec2f(textureDimensions(world));
    return Zone(
        to_clip(pixel / mapping.window),
        (mapping.corner + pixel * mapping.step) / size,
        pixel / mapping.window,
        vec4f(mapping.corner + 0.5, mapping.corner + mapping.extent - 0.5) / size.xyxy,
        mapping.ambient.rgb,
    );
}

fn world_at(zone: Zone) -> vec4f {
    var at = zone.in_world;
    if SCALED {
        at = clamp(at, zone.drawn.xy, zone.drawn.zw);
    }
    return textureSampleLevel(world, wrapped, at, 0.0);
}

fn light_at(zone: Zone) -> vec3f {
    var stored = zone.ambient;
    if LIT {
        stored = textureSampleLevel(light, clamped, zone.in_light, 0.0).rgb;
    }
    return stored * (255.0 / 128.0);
}

// From sRGB to linear light. The polynomial is within a sixth of a level of the standard's curve,
// and costs a software driver a fifth as much.
fn decode(colour: vec3f) -> vec3f {
    let curve = (((-0.109655 * colour + 0.511604) * colour + 0.569836) * colour + 0.026455) * colour + 0.001144;
    return select(curve, colour * (1.0 / 12.92), colour <= vec3f(0.04045));
}

@fragment
fn compose(zone: Zone) -> @location(0) vec4f {
    var colour = world_at(zone);
    // Light makes nothing brighter than white, but leaves a glow over clear ground as it is.
    colour = vec4f(min(colour.rgb * light_at(zone), max(colour.rgb, vec3f(colour.a))), colour.a);
    if OVERLAID {
        let over = textureLoad(overlay, vec2i(zone.position.xy), 0);
        colour = over + colour * (1.0 - over.a);
    }
    if LINEAR {
        colour = vec4f(decode(colour.rgb), colour.a);
    }
    return colour;
}
