//! The light map: a small picture of the view that multiplies the world.

use super::frame::Lighting;
use super::gpu::{FORMAT, Gpu, Recipe, Recorder, buffer_binding, size_of_target};
use crate::space::WorldRect;

/// Light changes slowly from place to place, so the map has this fraction of the window's size.
pub(super) const SHRINK: u32 = 8;
/// The stored level that leaves the art as it is. Those above it brighten.
const NEUTRAL: f32 = 128.0;

/// What the map holds where no light falls.
pub(super) fn ambient(lighting: &Lighting) -> [f32; 4] {
    (lighting.ambient.to_unit()).map(|channel| (channel * NEUTRAL).round() / 255.0)
}

pub(super) struct LightMap {
    pub target: wgpu::TextureView,
    pipeline: wgpu::RenderPipeline,
    view: wgpu::Buffer,
    instances: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

impl LightMap {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = gpu.layout(&[buffer_binding(wgpu::BufferBindingType::Uniform, false)]);
        // A screen blend: lights that overlap brighten less and less, and never clip.
        let screen = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::OneMinusDst,
            dst_factor: wgpu::BlendFactor::One,
            operation: wgpu::BlendOperation::Add,
        };
        let pipeline = gpu.pipeline(&Recipe {
            shader: &gpu.shader(include_str!("shaders/lights.wgsl")),
            entries: ["place_light", "glow"],
            layout: &layout,
            instance: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32, 2 => Float32, 3 => Unorm8x4],
            blend: Some(wgpu::BlendState { color: screen, alpha: wgpu::BlendComponent::REPLACE }),
            format: FORMAT,
        });
        let view = gpu.buffer(size_of::<WorldRect>() as u64, wgpu::BufferUsages::UNIFORM);
        Self {
            target: gpu.target([1, 1]),
            pipeline,
            instances: gpu.buffer(1024, wgpu::BufferUsages::VERTEX),
            bindings: gpu.bind(&layout, [view.as_entire_binding()]),
            view,
        }
    }

    /// Draws the light over `view`, for a window of `size`.
    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        lighting: &Lighting,
        view: WorldRect,
        size: [u32; 2],
    ) {
        let size = size.map(|pixels| pixels.div_ceil(SHRINK));
        if size_of_target(&self.target) != size {
            self.target = recorder.gpu.target(size);
        }
        recorder.write(&mut self.view, &[view]);
        recorder.write(&mut self.instances, lighting.lights);
        let mut pass = recorder.pass(&self.target, Some(ambient(lighting)));
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, 0..lighting.lights.len() as u32);
    }
}
