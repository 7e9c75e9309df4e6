//! Runs the passes of one frame.

use ggez::graphics::GraphicsContext;
use wgpu::util::StagingBelt;

use super::compose::{Composer, Mapping};
use super::damage::BLOCK;
use super::frame::Frame;
use super::gpu::{Gpu, GraphicsError, Recorder, size_of_target};
use super::lights::{self, LightMap};
use super::painter::Painter;
use super::plane::Plane;
use crate::scene::Pictures;
use crate::space::WorldRect;

/// Draws [`Frame`]s.
pub struct Renderer {
    pub(super) gpu: Gpu,
    pub(super) world: Plane,
    overlay: Plane,
    painter: Painter,
    lights: LightMap,
    composer: Composer,
    belt: StagingBelt,
}

impl Renderer {
    /// A renderer with no pictures yet.
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            world: Plane::new(gpu),
            overlay: Plane::new(gpu),
            painter: Painter::new(gpu),
            lights: LightMap::new(gpu),
            composer: Composer::new(gpu),
            belt: StagingBelt::new(gpu.device.clone(), 1 << 18),
        }
    }

    /// Takes the pixels that were added to the world's pictures since the last call. With none it
    /// costs nothing, so it can be called on every frame. A new table replaces the last one.
    pub fn upload(&mut self, pictures: &mut Pictures) -> Result<(), GraphicsError> {
        self.world.upload(&self.gpu, pictures)
    }

    /// Frees the world's pictures ahead of a new table, so that the two are never held together.
    pub fn clear(&mut self) -> Result<(), GraphicsError> {
        self.world.clear(&self.gpu)
    }

    /// Sets aside room for the world's pictures, in pages of 16 MiB. Room grows as it is needed
    /// anyway, but for a moment that takes the old and the new together.
    pub fn reserve(&mut self, pages: u32) {
        self.world.reserve(&self.gpu, pages);
    }

    /// The same as [`Self::upload`], for the pictures of [`Frame::overlay`].
    pub fn upload_overlay(&mut self, pictures: &mut Pictures) -> Result<(), GraphicsError> {
        self.overlay.upload(&self.gpu, pictures)
    }

    /// Switches between redrawing only dirty rectangles, which is the default, and redrawing the
    /// whole world. The picture is the same.
    pub fn set_dirty_rectangles(&mut self, on: bool) {
        self.world.reuse = on;
    }

    /// The share of the world's view that the last frame had to draw, from 0 to 1.
    pub fn redrawn(&self) -> f32 {
        self.world.redrawn
    }

    /// Draws onto a ggez window's frame. Call it from `draw`; `Canvas::from_frame(gfx, None)` can
    /// then draw over it.
    pub fn draw_in_window(&mut self, gfx: &mut GraphicsContext, frame: &Frame) {
        let target = gfx.frame().wgpu().clone();
        if let Some(commands) = gfx.commands() {
            self.draw(commands, &target, frame);
        }
    }

    /// Records a frame onto a target of the camera's size. The commands must be submitted before
    /// the next call.
    pub fn draw(
        &mut self,
        commands: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        frame: &Frame,
    ) {
        self.draw_view(commands, target, frame, frame.camera.view());
    }

    pub(super) fn draw_view(
        &mut self,
        commands: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        frame: &Frame,
        view: WorldRect,
    ) {
        let (size, zoom) = (size_of_target(target), frame.camera.zoom);
        let scale = self.world_scale(frame, view);
        self.belt.recall();
        let recorder = &mut Recorder {
            gpu: &self.gpu,
            commands,
            belt: &mut self.belt,
        };

        let corner = self.world.draw(recorder, &self.painter, frame, view, scale);
        let zones = &mut self.composer.zones;
        zones.begin(size);
        (frame.lighting.lights.iter()).for_each(|it| zones.light(it, view, lights::SHRINK as f32));
        (frame.overlay.iter()).for_each(|it| zones.overlay(self.overlay.atlas.bounds(it)));
        if !frame.lighting.lights.is_empty() {
            self.lights.draw(recorder, &frame.lighting, view, size);
        }
        if !frame.overlay.is_empty() {
            let screen = WorldRect::new(0.0, 0.0, size[0] as f32, size[1] as f32);
            let overlay = Frame::new(frame.camera, frame.overlay);
            self.overlay
                .draw(recorder, &self.painter, &overlay, screen, 1.0);
        }

        let mapping = Mapping {
            ambient: lights::ambient(&frame.lighting),
            corner: [
                view.min.x * scale - corner[0],
                view.min.y * scale - corner[1],
            ],
            step: [scale / zoom; 2],
            extent: [view.width() * scale, view.height() * scale],
            window: size.map(|side| side as f32),
        };
        let sources = [
            &self.world.target,
            &self.lights.target,
            &self.overlay.target,
        ];
        self.composer.draw(recorder, target, sources, mapping);
        self.belt.finish();
    }

    /// Texture pixels to a world pixel: a whole number or a power of a half, so that the edges of
    /// tiles fall between pixels.
    fn world_scale(&self, frame: &Frame, view: WorldRect) -> f32 {
        let zoom = frame.camera.zoom;
        let room = (self.gpu.device.limits().max_texture_dimension_2d - 2 * BLOCK as u32) as f32;
        let mut scale = if frame.crisp {
            zoom.floor().max(1.0)
        } else {
            1.0
        };
        while scale > 2.0 * zoom || view.width().max(view.height()) * scale > room {
            scale = if scale > 1.0 {
                scale - 1.0
            } else {
                scale / 2.0
            };
        }
        scale
    }
}
