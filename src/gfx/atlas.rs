//! Packs pictures into one texture array, so that a single draw can interleave any of them.

use std::cmp::Reverse;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use etagere::AtlasAllocator;
use image::RgbaImage;

use super::gpu::{Gpu, GraphicsError};
use crate::scene::{PictureId, Pictures, Pixels, Quad, Style};
use crate::space::{Affine, PixelRect, WorldPoint, WorldRect};

const PAGE: u32 = Pictures::MAX_SIDE;
/// Uploads wait for the device after this many pixels, so that staging memory stays small.
const PIXELS_IN_FLIGHT: u32 = 1 << 20;

/// Where one picture is in the texture array. The shader reads the same layout.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Region {
    corner: [u16; 2],
    size: [u16; 2],
    page: u32,
}

/// A picture that has pixels of its own.
struct Block {
    id: PictureId,
    image: Arc<RgbaImage>,
    rect: PixelRect,
}

/// Every uploaded picture of one table.
pub(super) struct Atlas {
    pages: Vec<AtlasAllocator>,
    regions: Vec<Region>,
    pub texture: wgpu::TextureView,
    pub table: wgpu::Buffer,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            pages: Vec::new(),
            regions: Vec::new(),
            texture: texture_array(gpu, [1, 1, 1]),
            table: gpu.buffer(size_of::<Region>() as u64, wgpu::BufferUsages::STORAGE),
        }
    }

    /// Copies new pictures to the device, dropping each image as soon as it is there.
    pub fn add(&mut self, gpu: &Gpu, fresh: Vec<(PictureId, Pixels)>) -> Result<(), GraphicsError> {
        let count = fresh
            .iter()
            .map(|(id, _)| id.index() + 1)
            .fold(self.regions.len(), usize::max);
        self.regions.resize(count, Region::default());
        let (mut blocks, mut parts) = (Vec::new(), Vec::new());
        for (id, pixels) in fresh {
            match pixels {
                Pixels::Image(image, rect) if rect.width * rect.height > 0 => {
                    blocks.push(Block { id, image, rect })
                }
                Pixels::Image(..) => {}
                Pixels::Part(whole, rect) => parts.push((id, whole, rect)),
            }
        }

        let blocks = packing_order(blocks);
        let pages_before = self.pages.len();
        for block in &blocks {
            self.regions[block.id.index()] = self.allocate(gpu, block.rect)?;
        }
        if self.pages.len() > pages_before {
            self.grow(gpu, pages_before as u32);
        }
        let mut in_flight = 0;
        for block in blocks {
            self.write(gpu, &block);
            in_flight += block.rect.width * block.rect.height;
            if in_flight > PIXELS_IN_FLIGHT {
                in_flight = 0;
                gpu.finish(None)?;
            }
        }

        for (id, whole, rect) in parts {
            let Region {
                corner: [x, y],
                page,
                ..
            } = self.regions[whole.index()];
            let corner = [x + rect.x as u16, y + rect.y as u16];
            self.regions[id.index()] = Region {
                corner,
                size: [rect.width as u16, rect.height as u16],
                page,
            };
        }
        let table: &[u8] = bytemuck::cast_slice(&self.regions);
        if table.len() as u64 > self.table.size() {
            self.table = gpu.buffer((table.len() as u64).next_power_of_two(), self.table.usage());
        }
        gpu.queue.write_buffer(&self.table, 0, table);
        Ok(())
    }

    /// The box round every pixel that a quad can draw.
    #[inline]
    pub fn bounds(&self, quad: &Quad) -> WorldRect {
        let region = self
            .regions
            .get(quad.picture.index())
            .copied()
            .unwrap_or_default();
        let rim = if quad.style.contains(Style::OUTLINE) {
            Style::OUTLINE_WIDTH
        } else {
            0.0
        };
        let [width, height] = region.size.map(|side| f32::from(side) + 2.0 * rim);
        let origin = quad.place.apply(WorldPoint::new(-rim, -rim));
        Affine {
            origin,
            ..quad.place
        }
        .bounds(width, height)
    }

    fn allocate(&mut self, gpu: &Gpu, rect: PixelRect) -> Result<Region, GraphicsError> {
        let size = etagere::size2(rect.width as i32, rect.height as i32);
        let limit = gpu.device.limits().max_texture_array_layers;
        for page in 0..limit {
            if page as usize == self.pages.len() {
                self.pages.push(AtlasAllocator::new(etagere::size2(
                    PAGE as i32,
                    PAGE as i32,
                )));
            }
            if let Some(room) = self.pages[page as usize].allocate(size) {
                let corner = [room.rectangle.min.x as u16, room.rectangle.min.y as u16];
                return Ok(Region {
                    corner,
                    size: [rect.width as u16, rect.height as u16],
                    page,
                });
            }
        }
        Err(GraphicsError::TooManyPictures(limit))
    }

    /// Replaces the texture with one that has a layer for each page, and keeps its `used` layers.
    fn grow(&mut self, gpu: &Gpu, used: u32) {
        let larger = texture_array(gpu, [PAGE, PAGE, self.pages.len() as u32]);
        if used > 0 {
            let (from, mut commands) = (self.texture.texture(), gpu.commands());
            commands.copy_texture_to_texture(
                from.as_image_copy(),
                larger.texture().as_image_copy(),
                from.size(),
            );
            gpu.queue.submit([commands.finish()]);
        }
        self.texture = larger;
    }

    fn write(&self, gpu: &Gpu, Block { id, image, rect }: &Block) {
        let Region {
            corner: [x, y],
            page,
            ..
        } = self.regions[id.index()];
        let origin = wgpu::Origin3d {
            x: x.into(),
            y: y.into(),
            z: page,
        };
        let first_pixel = u64::from(rect.y) * u64::from(image.width()) + u64::from(rect.x);
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin,
                ..self.texture.texture().as_image_copy()
            },
            image,
            wgpu::TexelCopyBufferLayout {
                offset: first_pixel * 4,
                bytes_per_row: Some(image.width() * 4),
                rows_per_image: None,
            },
            wgpu::Extent3d {
                width: rect.width,
                height: rect.height,
                depth_or_array_layers: 1,
            },
        );
    }
}

/// Tallest first, which fills shelves well, but with the blocks of one image together, so that
/// images are freed as fast as pages fill.
fn packing_order(blocks: Vec<Block>) -> Vec<Block> {
    let mut images: Vec<Vec<Block>> = Vec::new();
    for block in blocks {
        match images.last_mut() {
            Some(last) if Arc::ptr_eq(&last[0].image, &block.image) => last.push(block),
            _ => images.push(vec![block]),
        }
    }
    for blocks in &mut images {
        blocks.sort_by_key(|block| Reverse(block.rect.height));
    }
    images.sort_by_key(|blocks| Reverse(blocks[0].rect.height));
    images.into_iter().flatten().collect()
}

fn texture_array(gpu: &Gpu, size: [u32; 3]) -> wgpu::TextureView {
    gpu.texture(size, wgpu::TextureUsages::COPY_DST)
        .create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(wgpu::TextureViewDimension::D2Array),
            ..Default::default()
        })
}
