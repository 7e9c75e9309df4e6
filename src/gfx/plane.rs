//! A kept picture of some quads, brought up to date in one instanced pass.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh3::xxh3_64;

use super::atlas::Atlas;
use super::damage::{BLOCK, Blocks, Damage, mix};
use super::frame::Frame;
use super::gpu::{Gpu, GraphicsError, Recorder, size_of_target};
use super::painter::{Brush, Ghost, Painter};
use crate::scene::{Pictures, Quad};
use crate::space::WorldRect;

/// The most quads that one frame draws: a buffer of them must fit in 256 MiB.
pub(super) const MOST_QUADS: usize = 7_000_000;
/// Looking for dirty rectangles is a loss when more than this share of the view is dirty. The search
/// then rests, twice as long each time, so a short flurry costs little and so does a long one.
const FRUITLESS_SHARE: f32 = 0.8;
const LONGEST_REST: u32 = 1024;
/// With more quads than this for each block, hashing them costs more than it can save.
const MOST_QUADS_PER_BLOCK: usize = 32;

/// The shader's view of the texture. There is one for each of the four repeats of the picture that
/// a view can touch, padded to the alignment of a dynamic offset.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Repeat {
    background: [f32; 4],
    corner: [f32; 2],
    size: [f32; 2],
    scale: f32,
    padding: [u32; 55],
}

/// A rectangle to draw, and the instances that touch it.
struct Patch {
    blocks: Blocks,
    quads: Range<usize>,
}

/// A texture that holds the quads round a view, and the pictures that they are drawn from.
pub(super) struct Plane {
    pub atlas: Atlas,
    pub target: wgpu::TextureView,
    /// Whether to redraw only what changed.
    pub reuse: bool,
    /// The share of the view that the last frame drew.
    pub redrawn: f32,
    damage: Damage,
    fruitless: u32,
    rest: u32,
    repeats: wgpu::Buffer,
    instances: wgpu::Buffer,
    ghosts: wgpu::Buffer,
    covers: wgpu::Buffer,
    bindings: Option<wgpu::BindGroup>,
    scratch: Scratch,
}

/// Lists that are kept for their memory.
#[derive(Default)]
struct Scratch {
    touched: Vec<Blocks>,
    dirty: Vec<Blocks>,
    patches: Vec<Patch>,
    quads: Vec<Quad>,
    ghosts: Vec<Ghost>,
}

impl Plane {
    pub fn new(gpu: &Gpu) -> Self {
        let buffer = |usage| gpu.buffer(size_of::<[Repeat; 4]>() as u64, usage);
        Self {
            atlas: Atlas::new(gpu),
            target: gpu.target([1, 1]),
            reuse: true,
            redrawn: 0.0,
            damage: Damage::default(),
            fruitless: 0,
            rest: 0,
            repeats: buffer(wgpu::BufferUsages::UNIFORM),
            instances: buffer(wgpu::BufferUsages::VERTEX),
            ghosts: buffer(wgpu::BufferUsages::VERTEX),
            covers: buffer(wgpu::BufferUsages::STORAGE),
            bindings: None,
            scratch: Scratch::default(),
        }
    }

    pub fn upload(&mut self, gpu: &Gpu, pictures: &mut Pictures) -> Result<(), GraphicsError> {
        (pictures.take_evicted().into_iter()).for_each(|id| self.atlas.remove(id));
        let fresh = pictures.take_pixels();
        let Some((first, _)) = fresh.first() else {
            return Ok(());
        };
        self.bindings = None;
        if first.index() == 0 {
            // Ids now mean other pictures.
            self.clear(gpu)?;
        }
        self.atlas.add(gpu, fresh)
    }

    pub fn clear(&mut self, gpu: &Gpu) -> Result<(), GraphicsError> {
        (self.bindings, self.damage) = (None, Damage::default());
        self.atlas.clear(gpu)
    }

    pub fn reserve(&mut self, gpu: &Gpu, pages: u32) {
        self.atlas.reserve(gpu, pages);
        self.bindings = None;
    }

    /// Makes the texture show `frame`'s quads within `view`, at `scale` texture pixels to a world
    /// pixel. Returns the texture pixel, counted from the world's origin, at the texture's corner.
    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        painter: &Painter,
        frame: &Frame,
        view: WorldRect,
        scale: f32,
    ) -> [f32; 2] {
        let view = Blocks::under(view, scale);
        let quads = &frame.quads[..frame.quads.len().min(MOST_QUADS)];
        let size = self.fit_target(recorder.gpu, &view);
        self.rest = self.rest.saturating_sub(1);
        let partly =
            self.reuse && self.rest == 0 && quads.len() <= view.count() * MOST_QUADS_PER_BLOCK;
        if !partly || self.damage.is_forgotten() {
            self.damage.forget(size, &view);
        }
        self.scratch.patches.clear();
        if partly {
            self.find_patches(frame, &view, scale);
        } else {
            self.scratch.patches.push(Patch {
                blocks: view.clone(),
                quads: 0..quads.len(),
            });
            self.redrawn = 1.0;
        }

        let corner = self.damage.corner_for(view.x.start, view.y.start);
        if !self.scratch.patches.is_empty() {
            let [r, g, b, a] = frame.background.to_unit();
            let background = [r * a, g * a, b * a, a];
            let repeats = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|repeat| Repeat {
                background,
                corner: [0, 1]
                    .map(|axis| ((corner[axis] + repeat[axis] * size[axis]) * BLOCK) as f32),
                size: size.map(|blocks| (blocks * BLOCK) as f32),
                scale,
                padding: [0; 55],
            });
            recorder.write(&mut self.repeats, &repeats);
            recorder.write(
                &mut self.instances,
                if partly { &self.scratch.quads } else { quads },
            );
            self.prepare_silhouettes(recorder, frame);
            self.bind(recorder.gpu, painter);
            let mut pass = recorder.pass(&self.target, (!partly).then_some(background));
            for patch in &self.scratch.patches {
                self.confine(&mut pass, &patch.blocks, corner);
                if partly {
                    pass.set_pipeline(&painter.background);
                    pass.draw(0..4, 0..1);
                }
                self.paint(
                    &mut pass,
                    painter,
                    if partly { &self.scratch.quads } else { quads },
                    patch,
                );
            }
        }
        corner.map(|block| (block * BLOCK) as f32)
    }

    /// Keeps the texture a little larger than the view, so that zooming does not replace it on
    /// every frame. Returns its size in blocks.
    fn fit_target(&mut self, gpu: &Gpu, view: &Blocks) -> [i32; 2] {
        let needed = [view.x.len() as i32, view.y.len() as i32];
        let size = size_of_target(&self.target).map(|pixels| pixels as i32 / BLOCK);
        if [0, 1]
            .iter()
            .all(|&axis| (needed[axis]..=needed[axis] * 2 + 4).contains(&size[axis]))
        {
            return size;
        }
        let most = gpu.device.limits().max_texture_dimension_2d as i32 / BLOCK;
        let size = needed.map(|blocks| (blocks + 2).min(most));
        self.target = gpu.target(size.map(|blocks| (blocks * BLOCK) as u32));
        self.damage.forget(size, view);
        size
    }

    fn find_patches(&mut self, frame: &Frame, view: &Blocks, scale: f32) {
        let Scratch {
            touched,
            dirty,
            patches,
            quads,
            ..
        } = &mut self.scratch;
        let under = |quad: &Quad| Blocks::under(self.atlas.bounds(quad), scale);
        let hash = |quad: &Quad| xxh3_64(bytemuck::bytes_of(quad));
        let background: u32 = bytemuck::cast(frame.background);
        self.damage
            .begin(view, mix(background.into(), scale.to_bits().into()));
        touched.clear();
        touched.extend(frame.quads.iter().map(under));
        for (quad, blocks) in frame.quads.iter().zip(touched.iter()) {
            self.damage.touch(blocks, hash(quad));
        }
        for silhouette in frame.silhouettes {
            let covers =
                &frame.covers[silhouette.covers.start as usize..silhouette.covers.end as usize];
            let hash = covers.iter().map(hash).fold(!hash(&silhouette.quad), mix);
            self.damage.touch(&under(&silhouette.quad), hash);
        }
        self.damage.settle(dirty);

        quads.clear();
        for blocks in dirty.drain(..) {
            let start = quads.len();
            let touching = frame
                .quads
                .iter()
                .zip(touched.iter())
                .filter(|(_, at)| at.within(&blocks).count() > 0);
            quads.extend(touching.map(|(quad, _)| quad));
            patches.push(Patch {
                blocks,
                quads: start..quads.len(),
            });
        }
        let drawn: usize = patches.iter().map(|patch| patch.blocks.count()).sum();
        self.redrawn = drawn as f32 / view.count() as f32;
        self.fruitless = if self.redrawn > FRUITLESS_SHARE {
            self.fruitless + 1
        } else {
            0
        };
        // The first frame after a rest has nothing to compare with, so each try takes two.
        if self.fruitless > 0 && self.fruitless.is_multiple_of(2) {
            self.rest = 2_u32.saturating_pow(self.fruitless / 2).min(LONGEST_REST);
        }
    }

    fn prepare_silhouettes(&mut self, recorder: &mut Recorder, frame: &Frame) {
        self.scratch.ghosts.clear();
        self.scratch
            .ghosts
            .extend(frame.silhouettes.iter().map(|silhouette| Ghost {
                quad: silhouette.quad,
                covers: [silhouette.covers.start, silhouette.covers.end],
            }));
        recorder.write(&mut self.ghosts, &self.scratch.ghosts);
        if recorder.write(&mut self.covers, frame.covers) {
            self.bindings = None;
        }
    }

    fn bind(&mut self, gpu: &Gpu, painter: &Painter) {
        self.bindings.get_or_insert_with(|| {
            let size = wgpu::BufferSize::new(size_of::<Repeat>() as u64);
            gpu.bind(
                &painter.layout,
                [
                    wgpu::BindingResource::Buffer(wgpu::BufferBinding {
                        buffer: &self.repeats,
                        offset: 0,
                        size,
                    }),
                    wgpu::BindingResource::TextureView(&self.atlas.texture),
                    self.atlas.table.as_entire_binding(),
                    self.covers.as_entire_binding(),
                ],
            )
        });
    }

    /// Points the pass at the place in the texture that holds `blocks`.
    fn confine(&self, pass: &mut wgpu::RenderPass, blocks: &Blocks, first_corner: [i32; 2]) {
        let [left, top] = self.damage.corner_for(blocks.x.start, blocks.y.start);
        let repeat = u32::from(left != first_corner[0]) + 2 * u32::from(top != first_corner[1]);
        pass.set_bind_group(0, &self.bindings, &[repeat * size_of::<Repeat>() as u32]);
        let [x, y, width, height] = [
            blocks.x.start - left,
            blocks.y.start - top,
            blocks.x.len() as i32,
            blocks.y.len() as i32,
        ]
        .map(|blocks| (blocks * BLOCK) as u32);
        pass.set_scissor_rect(x, y, width, height);
    }

    fn paint(&self, pass: &mut wgpu::RenderPass, painter: &Painter, quads: &[Quad], patch: &Patch) {
        let first = patch.quads.start as u32;
        pass.set_vertex_buffer(0, self.instances.slice(..));
        Brush::runs(&quads[patch.quads.clone()], |brush, run| {
            pass.set_pipeline(painter.brush(brush));
            pass.draw(0..4, first + run.start..first + run.end);
        });
        if !self.scratch.ghosts.is_empty() {
            pass.set_pipeline(&painter.silhouettes);
            pass.set_vertex_buffer(0, self.ghosts.slice(..));
            pass.draw(0..4, 0..self.scratch.ghosts.len() as u32);
        }
    }
}
