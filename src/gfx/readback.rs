//! Drawing into an image in memory.

use image::{Rgba, RgbaImage};

use super::frame::Frame;
use super::gpu::{Gpu, GraphicsError, size_of_target};
use super::plane::MOST_QUADS;
use super::renderer::Renderer;
use crate::scene::Quad;
use crate::space::{PixelRect, WorldPoint, WorldRect};

/// A picture larger than this is drawn in pieces, since a texture cannot hold every size.
const LONGEST_PIECE: u32 = 4096;

impl Renderer {
    /// Draws a frame with no window, and returns it with straight alpha. The camera may have any
    /// size, but an overlay is drawn only on a picture of at most 4096×4096.
    pub fn picture(&mut self, frame: &Frame) -> Result<RgbaImage, GraphicsError> {
        let mut picture = RgbaImage::new(frame.camera.width, frame.camera.height);
        let whole = PixelRect::new(0, 0, picture.width(), picture.height());
        let mut pieces = vec![(whole, frame.quads.to_vec())];
        while let Some((piece, quads)) = pieces.pop() {
            let longest = piece.width.max(piece.height);
            if longest > LONGEST_PIECE || (quads.len() > MOST_QUADS && longest > 1) {
                for half in halves(piece) {
                    let view = view_of(frame, half).grown(1.0);
                    let seen = |quad: &&Quad| self.world.atlas.bounds(quad).overlaps(view);
                    pieces.push((half, quads.iter().filter(seen).copied().collect()));
                }
            } else if piece.width.min(piece.height) > 0 {
                let overlay = if piece == whole { frame.overlay } else { &[] };
                let frame = &Frame {
                    quads: &quads,
                    overlay,
                    ..*frame
                };
                let (target, mut commands) = (
                    self.gpu.target([piece.width, piece.height]),
                    self.gpu.commands(),
                );
                self.draw_view(&mut commands, &target, frame, view_of(frame, piece));
                read(&self.gpu, commands, &target, |x, y, pixel| {
                    picture.put_pixel(piece.x + x, piece.y + y, straighten(pixel));
                })?;
            }
        }
        Ok(picture)
    }
}

fn halves(piece: PixelRect) -> [PixelRect; 2] {
    let PixelRect {
        x,
        y,
        width,
        height,
    } = piece;
    if width > height {
        let cut = width / 2;
        [
            PixelRect::new(x, y, cut, height),
            PixelRect::new(x + cut, y, width - cut, height),
        ]
    } else {
        let cut = height / 2;
        [
            PixelRect::new(x, y, width, cut),
            PixelRect::new(x, y + cut, width, height - cut),
        ]
    }
}

fn view_of(frame: &Frame, piece: PixelRect) -> WorldRect {
    let world = |pixels: u32| pixels as f32 / frame.camera.zoom;
    let corner: WorldPoint = frame.camera.view().min;
    WorldRect::new(
        world(piece.x),
        world(piece.y),
        world(piece.width),
        world(piece.height),
    )
    .moved(corner)
}

/// Runs the commands, and hands each pixel of the target to `take`.
fn read(
    gpu: &Gpu,
    mut commands: wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    mut take: impl FnMut(u32, u32, [u8; 4]),
) -> Result<(), GraphicsError> {
    let [width, height] = size_of_target(target);
    let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.buffer(u64::from(stride * height), wgpu::BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout {
        bytes_per_row: Some(stride),
        ..Default::default()
    };
    let (from, to) = (
        target.texture(),
        wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        },
    );
    commands.copy_texture_to_buffer(from.as_image_copy(), to, from.size());
    commands.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., drop);
    gpu.finish(Some(commands))?;
    for (y, row) in (0..).zip(buffer.get_mapped_range(..).chunks(stride as usize)) {
        for (x, &pixel) in (0..width).zip(row.as_chunks().0) {
            take(x, y, pixel);
        }
    }
    Ok(())
}

/// Undoes premultiplied alpha.
fn straighten([r, g, b, a]: [u8; 4]) -> Rgba<u8> {
    if a == 0 || a == 255 {
        return Rgba([r, g, b, a]);
    }
    let divide =
        |channel: u8| ((u32::from(channel) * 255 + u32::from(a) / 2) / u32::from(a)).min(255) as u8;
    Rgba([divide(r), divide(g), divide(b), a])
}
