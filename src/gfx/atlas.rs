//! Packs pictures into one texture array, so that a single draw can interleave any of them.

use std::cmp::Reverse;

use bytemuck::{Pod, Zeroable};
use etagere::{AllocId, AtlasAllocator};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::gpu::{Gpu, GraphicsError};
use crate::scene::{PictureId, Pictures, Pixels, Quad, Style, Texels};
use crate::space::{Affine, PixelRect, WorldPoint, WorldRect};

const PAGE: u32 = Pictures::MAX_SIDE;
/// A page lies on several layers of the texture, each this high. A layer takes memory only once it
/// is used, but then all of it. The shader has the same numbers.
const STRIP: u32 = 256;
const STRIPS: u32 = PAGE / STRIP;
const MOST_PAGES: u32 = 256;
/// Uploads wait for the device after this many bytes, so that staging memory stays small.
const BYTES_IN_FLIGHT: usize = 1 << 20;

/// Where one picture is in the texture array. The shader reads the same layout.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Region {
    /// An indexed picture's x counts bytes, not texels.
    corner: [u16; 2],
    size: [u16; 2],
    page: u16,
    /// The palette's texels to a row. It is 0 for a picture that is not indexed.
    palette_columns: u16,
    palette_corner: [u16; 2],
}

impl Region {
    fn new(texels: &Texels, place: wgpu::Origin3d) -> Self {
        let [x, y, page] = [place.x, place.y, place.z].map(|at| at as u16);
        let size = texels.size().map(|side| side as u16);
        let (per_texel, palette_columns) = if texels.is_indexed() {
            (4, texels.stored().width() as u16)
        } else {
            (1, 0)
        };
        Self {
            corner: [x * per_texel, y],
            size,
            page,
            palette_columns,
            palette_corner: [x, y + size[1]],
        }
    }

    fn part(self, rect: PixelRect) -> Self {
        let [x, y] = self.corner;
        Self {
            corner: [x + rect.x as u16, y + rect.y as u16],
            size: [rect.width as u16, rect.height as u16],
            ..self
        }
    }
}

/// Every uploaded picture of one table.
pub(super) struct Atlas {
    pages: Vec<AtlasAllocator>,
    /// How many layers have been written on.
    layers: u32,
    regions: Vec<Region>,
    /// The room of each picture that has pixels of its own.
    rooms: FxHashMap<PictureId, AllocId>,
    pub texture: wgpu::TextureView,
    pub table: wgpu::Buffer,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            pages: Vec::new(),
            layers: 1,
            regions: Vec::new(),
            rooms: FxHashMap::default(),
            texture: view_of(&texture_array(gpu, [1, 1, 2]), 1),
            table: gpu.buffer(size_of::<Region>() as u64, wgpu::BufferUsages::STORAGE),
        }
    }

    /// Copies new pictures to the device, dropping each as soon as it is there.
    pub fn add(&mut self, gpu: &Gpu, fresh: Vec<(PictureId, Pixels)>) -> Result<(), GraphicsError> {
        let count = fresh
            .iter()
            .map(|(id, _)| id.index() + 1)
            .fold(self.regions.len(), usize::max);
        self.regions.resize(count, Region::default());
        let (mut blocks, mut parts) = (Vec::new(), Vec::new());
        for (id, pixels) in fresh {
            match pixels {
                Pixels::Own(texels) if texels.stored().is_empty() => {}
                Pixels::Own(texels) => blocks.push((id, texels)),
                Pixels::Part(whole, rect) => parts.push((id, whole, rect)),
            }
        }

        // Tallest first fills the shelves best.
        blocks.sort_by_key(|(_, texels)| Reverse(texels.stored().height()));
        let places = blocks
            .iter()
            .map(|(id, texels)| self.allocate(gpu, *id, texels.stored()))
            .collect::<Result<Vec<_>, _>>()?;
        self.reserve(gpu, self.pages.len() as u32);
        let mut in_flight = 0;
        for ((id, texels), place) in blocks.into_iter().zip(places) {
            self.regions[id.index()] = Region::new(&texels, place);
            self.write(gpu, texels.stored(), place);
            in_flight += texels.stored().len();
            if in_flight > BYTES_IN_FLIGHT {
                in_flight = 0;
                gpu.finish(None)?;
            }
        }
        for (id, whole, rect) in parts {
            self.regions[id.index()] = self.regions[whole.index()].part(rect);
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

    fn allocate(
        &mut self,
        gpu: &Gpu,
        id: PictureId,
        block: &RgbaImage,
    ) -> Result<wgpu::Origin3d, GraphicsError> {
        let size = etagere::size2(block.width() as i32, block.height() as i32);
        let limit = MOST_PAGES.min(gpu.device.limits().max_texture_array_layers / STRIPS);
        for page in 0..limit {
            if page as usize == self.pages.len() {
                self.pages.push(AtlasAllocator::new(etagere::size2(
                    PAGE as i32,
                    PAGE as i32,
                )));
            }
            if let Some(room) = self.pages[page as usize].allocate(size) {
                self.rooms.insert(id, room.id);
                let [x, y] = room.rectangle.min.to_array().map(|at| at as u32);
                self.layers =
                    (self.layers).max(page * STRIPS + (y + block.height()).div_ceil(STRIP));
                return Ok(wgpu::Origin3d { x, y, z: page });
            }
        }
        Err(GraphicsError::TooManyPictures(limit))
    }

    /// Makes sure that the texture has room for this many pages, and keeps what is on them.
    pub fn reserve(&mut self, gpu: &Gpu, pages: u32) {
        let mut texture = self.texture.texture().clone();
        if pages * STRIPS > texture.depth_or_array_layers() {
            let larger = texture_array(gpu, [PAGE, STRIP, pages * STRIPS]);
            let mut commands = gpu.commands();
            commands.copy_texture_to_texture(
                texture.as_image_copy(),
                larger.as_image_copy(),
                texture.size(),
            );
            gpu.queue.submit([commands.finish()]);
            texture = larger;
        }
        self.texture = view_of(&texture, self.layers);
    }

    /// Makes a picture's room free again.
    pub fn remove(&mut self, id: PictureId) {
        if let Some(room) = self.rooms.remove(&id) {
            let region = std::mem::take(&mut self.regions[id.index()]);
            self.pages[usize::from(region.page)].deallocate(room);
        }
    }

    /// Forgets every picture, and gives their memory back. As much room is set aside as before.
    pub fn clear(&mut self, gpu: &Gpu) -> Result<(), GraphicsError> {
        if !self.pages.is_empty() {
            let old = std::mem::replace(self, Self::new(gpu)).texture;
            old.texture().destroy();
            gpu.finish(None)?;
            self.reserve(gpu, old.texture().depth_or_array_layers() / STRIPS);
        }
        Ok(())
    }

    fn write(&self, gpu: &Gpu, block: &RgbaImage, place: wgpu::Origin3d) {
        let (width, mut done) = (block.width(), 0);
        while done < block.height() {
            let row = place.z * PAGE + place.y + done;
            let (y, z) = (row % STRIP, row / STRIP);
            let height = (STRIP - y).min(block.height() - done);
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d { y, z, ..place },
                    ..self.texture.texture().as_image_copy()
                },
                &block.as_raw()[(done * width * 4) as usize..],
                wgpu::TexelCopyBufferLayout {
                    bytes_per_row: Some(width * 4),
                    ..Default::default()
                },
                wgpu::Extent3d {
                    width,
                    height,
                    depth_or_array_layers: 1,
                },
            );
            done += height;
        }
    }
}

/// On OpenGL, wgpu takes one layer for a plain texture, and six square ones for a cube.
fn texture_array(gpu: &Gpu, size: [u32; 3]) -> wgpu::Texture {
    gpu.texture(size, wgpu::TextureUsages::COPY_DST)
}

/// Only the layers in use. wgpu clears all that a view shows, which would make the rest take memory.
fn view_of(texture: &wgpu::Texture, layers: u32) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor {
        dimension: Some(wgpu::TextureViewDimension::D2Array),
        array_layer_count: Some(layers),
        ..Default::default()
    })
}
