// Draws quads. Each is rasterised as the box of whole pixels round it, and each pixel works out
// its own texel from its position in the world. So the result does not depend on where in the
// texture the world happens to lie, and no pixel can read a neighbour in the atlas.

const GLOW = 2u;
const FLASH = 4u;
const SMOOTH = 8u;
const OUTLINE = 16u;
const OUTLINE_WIDTH = 2.0;
// More than rounding error, and less than any real fraction of a pixel. It settles ties.
const HAIR = 1.0 / 4096.0;

struct Repeat {
    background: vec4f,
    corner: vec2f,
    size: vec2f,
    scale: f32,
}

// Pairs of 16-bit numbers.
struct Region {
    corner: u32,
    size: u32,
    page_and_palette_columns: u32,
    palette_corner: u32,
}

struct Cover {
    place: array<f32, 6>,
    picture: u32,
    tint: u32,
    style: u32,
}

@group(0) @binding(0) var<uniform> repeat: Repeat;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var<storage> regions: array<Region>;
@group(0) @binding(3) var<storage> covers: array<Cover>;

struct Quad {
    @location(0) origin: vec2f,
    // The steps for one pixel across and one down.
    @location(1) axes: vec4f,
    @location(2) picture: u32,
    @location(3) tint: vec4f,
    @location(4) style: u32,
}

struct Placed {
    @builtin(position) position: vec4f,
    // The box's corner in the texture, then the same point in the picture.
    @location(0) @interpolate(flat) corner: vec4f,
    @location(1) @interpolate(flat) inverse: vec4f,
    // The picture's corner in the atlas, then its size.
    @location(2) @interpolate(flat) block: vec4f,
    @location(3) @interpolate(flat) tint: vec4f,
    // The page, the texels in a row of the palette (0 with no palette), and its corner.
    @location(4) @interpolate(flat) source: vec4f,
    @location(5) @interpolate(flat) style: u32,
    // A silhouette's range of covers.
    @location(6) @interpolate(flat) range: vec2u,
    // How far outside the picture a pixel may fall and still count as within it.
    @location(7) @interpolate(flat) slack: f32,
}

fn unpack(first: u32, second: u32) -> vec4f {
    return vec4f(vec4u(first & 0xffffu, first >> 16u, second & 0xffffu, second >> 16u));
}

fn invert(axes: vec4f) -> vec4f {
    return vec4f(axes.w, -axes.y, -axes.z, axes.x) / (axes.x * axes.w - axes.y * axes.z);
}

fn along(axes: vec4f, offset: vec2f) -> vec2f {
    return axes.xy * offset.x + axes.zw * offset.y;
}

fn place(vertex: u32, quad: Quad, range: vec2u) -> Placed {
    let region = regions[quad.picture];
    let block = unpack(region.corner, region.size);
    let axes = quad.axes * repeat.scale;
    let rim = select(0.0, OUTLINE_WIDTH, (quad.style & OUTLINE) != 0u);
    // Whole pixels are set apart, so that far from the world's origin no precision is lost.
    let whole = floor(quad.origin * repeat.scale);
    let origin = quad.origin * repeat.scale - whole;
    let middle = origin + along(axes, block.zw * 0.5);
    let reach = along(abs(axes), block.zw * 0.5 + rim);
    let first = floor(middle - reach + (0.5 + HAIR));
    let last = floor(middle + reach + (0.5 + HAIR));
    let corner = whole - repeat.corner + first;
    let at = clamp(corner + (last - first) * unit_corner(vertex), vec2f(0.0), repeat.size);
    let exact = invert(axes);
    // Tiled walks along a row in steps cut short at 16 binary places. A pixel exactly between two
    // texels takes the first, unless such steps run backwards and so fall short of it.
    let steps = trunc(exact.xy * 65536.0 + sign(exact.xy) / 32.0) / 65536.0;
    let inverse = vec4f(steps, exact.zw);
    let tie = select(vec2f(-HAIR), vec2f(HAIR), steps - exact.xy > vec2f(1.0 / 2097152.0));
    // An upright picture fills its box, so rounding must not drop a pixel at its edge.
    let upright = axes.x * axes.y == 0.0 && axes.z * axes.w == 0.0;
    return Placed(
        to_clip(at / repeat.size),
        vec4f(corner, along(exact, first - origin) + tie * f32(upright)),
        inverse,
        block,
        quad.tint,
        unpack(region.page_and_palette_columns, region.palette_corner),
        quad.style,
        range,
        select(0.0, 0.01, upright && rim == 0.0),
    );
}

@vertex
fn place_quad(@builtin(vertex_index) vertex: u32, quad: Quad) -> Placed {
    return place(vertex, quad, vec2u(0u));
}

@vertex
fn place_silhouette(@builtin(vertex_index) vertex: u32, quad: Quad, @location(5) range: vec2u) -> Placed {
    return place(vertex, quad, range);
}

// Where in the picture the middle of this pixel falls.
fn local(quad: Placed) -> vec2f {
    return quad.corner.zw + along(quad.inverse, quad.position.xy - quad.corner.xy);
}

// A page of 2048 rows lies on layers of 256.
fn stored(at: vec2f, page: f32) -> vec4f {
    let row = i32(at.y + page * 2048.0);
    return textureLoad(atlas, vec2i(i32(at.x), row & 255), row >> 8u, 0);
}

fn texel(block: vec4f, source: vec4f, at: vec2f) -> vec4f {
    let pixel = block.xy + clamp(ceil(at - 1.0), vec2f(0.0), block.zw - 1.0);
    let page = source.x;
    let columns = source.y;
    if columns == 0.0 {
        return stored(pixel, page);
    }
    let column = floor(pixel.x * 0.25);
    let four = stored(vec2f(column, pixel.y), page);
    let index = round(255.0 * dot(four, vec4f(vec4f(pixel.x - column * 4.0) == vec4f(0.0, 1.0, 2.0, 3.0))));
    let row = floor((index + 0.5) / columns);
    return stored(source.zw + vec2f(index - row * columns, row), page);
}

fn within(block: vec4f, at: vec2f, slack: f32) -> f32 {
    return f32(all(at >= vec2f(-slack)) && all(at < block.zw + slack));
}

fn premultiplied(quad: Placed, at: vec2f) -> vec4f {
    let colour = texel(quad.block, quad.source, at);
    return vec4f(colour.rgb * colour.a, colour.a);
}

fn filtered(quad: Placed, at: vec2f) -> vec4f {
    let first = floor(at - 0.5) + 0.5;
    let weight = at - first;
    let top = mix(premultiplied(quad, first), premultiplied(quad, first + vec2f(1.0, 0.0)), weight.x);
    let bottom = mix(premultiplied(quad, first + vec2f(0.0, 1.0)), premultiplied(quad, first + 1.0), weight.x);
    return mix(top, bottom, weight.y);
}

// The middle of the nearest texel, unless the quad is filtered.
fn sampled_at(quad: Placed, at: vec2f) -> vec2f {
    return select(ceil(at) - 0.5, at, (quad.style & SMOOTH) != 0u);
}

fn styled(quad: Placed, at: vec2f, colour: vec4f, tint: vec4f) -> vec4f {
    let style = quad.style;
    let washed = mix(colour.rgb * tint.rgb, vec3f(colour.a), select(0.0, 0.35, (style & FLASH) != 0u));
    let alpha = select(colour.a, 0.0, (style & GLOW) != 0u);
    return vec4f(washed, alpha) * tint.a * within(quad.block, at, quad.slack);
}

@vertex
fn fill_target(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
    return to_clip(unit_corner(vertex));
}

@fragment
fn background() -> @location(0) vec4f {
    return repeat.background;
}

@fragment
fn opaque(quad: Placed) -> @location(0) vec4f {
    return texel(quad.block, quad.source, local(quad)) * quad.tint;
}

@fragment
fn nearest(quad: Placed) -> @location(0) vec4f {
    let at = local(quad);
    return styled(quad, at, premultiplied(quad, at), quad.tint);
}

@fragment
fn smoothed(quad: Placed) -> @location(0) vec4f {
    let at = local(quad);
    return styled(quad, at, filtered(quad, sampled_at(quad, at)), quad.tint);
}

@fragment
fn outlined(quad: Placed) -> @location(0) vec4f {
    let at = local(quad);
    let colour = filtered(quad, sampled_at(quad, at));
    if (quad.style & OUTLINE) == 0u {
        return styled(quad, at, colour, quad.tint);
    }
    // Round pixel art, whose texels are three pixels or more across, one texel is bold enough.
    let width = select(OUTLINE_WIDTH, 1.0, length(quad.inverse.xy) < 0.4);
    var rim = 0.0;
    for (var turn = 0; turn < 8; turn++) {
        let angle = f32(turn) * 0.785398;
        let near = at + round(vec2f(cos(angle), sin(angle)) * width);
        rim = max(rim, texel(quad.block, quad.source, near).a * within(quad.block, near, 0.0));
    }
    let body = styled(quad, at, colour, vec4f(1.0));
    return body + vec4f(quad.tint.rgb, 1.0) * quad.tint.a * rim * (1.0 - body.a);
}

@fragment
fn silhouette(quad: Placed) -> @location(0) vec4f {
    let at = local(quad);
    let world = (quad.position.xy + repeat.corner) / repeat.scale;
    var seen = 1.0;
    for (var index = quad.range.x; index < quad.range.y; index++) {
        let cover = covers[index];
        let region = regions[cover.picture];
        let block = unpack(region.corner, region.size);
        let inverse = invert(vec4f(cover.place[2], cover.place[3], cover.place[4], cover.place[5]));
        let there = along(inverse, world - vec2f(cover.place[0], cover.place[1]));
        let source = unpack(region.page_and_palette_columns, region.palette_corner);
        let alpha = texel(block, source, there).a * unpack4x8unorm(cover.tint).a;
        seen *= 1.0 - alpha * within(block, there, 0.0);
    }
    let shape = texel(quad.block, quad.source, at).a * within(quad.block, at, quad.slack);
    return vec4f(quad.tint.rgb, 1.0) * quad.tint.a * shape * (1.0 - seen);
}
