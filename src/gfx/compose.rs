//! The last pass: scales the world to the window, lights it, and lays the overlay on it.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};

use super::gpu::{Gpu, Recipe, Recorder, buffer_binding, texture_binding};

/// Holds linear light with no visible banding.
pub(super) const LINEAR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;

/// Where the window's pixels are in the world's texture.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Mapping {
    /// The texture pixel at the window's top-left corner.
    pub corner: [f32; 2],
    /// Texture pixels to one pixel of the window.
    pub step: [f32; 2],
    /// The view's size in texture pixels.
    pub extent: [f32; 2],
    /// The window's size.
    pub window: [f32; 2],
}

/// What the pass must do. A software driver pays for every line of a shader on every pixel, so
/// each combination gets a pipeline with nothing else in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Steps {
    pub scaled: bool,
    pub lit: bool,
    pub overlaid: bool,
}

pub(super) struct Composer {
    layout: wgpu::BindGroupLayout,
    linear: wgpu::Sampler,
    pipelines: HashMap<(Steps, wgpu::TextureFormat), wgpu::RenderPipeline>,
    uniform: wgpu::Buffer,
    bound: Option<([wgpu::TextureView; 3], wgpu::BindGroup)>,
}

impl Composer {
    pub fn new(gpu: &Gpu) -> Self {
        let texture = texture_binding(wgpu::TextureViewDimension::D2);
        Self {
            layout: gpu.layout(&[
                buffer_binding(wgpu::BufferBindingType::Uniform, false),
                wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
                texture,
                texture,
                texture,
            ]),
            linear: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u: wgpu::AddressMode::Repeat,
                address_mode_v: wgpu::AddressMode::Repeat,
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            pipelines: HashMap::new(),
            uniform: gpu.buffer(size_of::<Mapping>() as u64, wgpu::BufferUsages::UNIFORM),
            bound: None,
        }
    }

    /// Covers `target`. The sources are the world, the light map and the overlay.
    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        target: &wgpu::TextureView,
        sources: [&wgpu::TextureView; 3],
        mapping: Mapping,
        steps: Steps,
    ) {
        let gpu = recorder.gpu;
        recorder.write(&mut self.uniform, &[mapping]);
        self.bound.take_if(|(bound, _)| bound.each_ref() != sources);
        let (_, bindings) = self.bound.get_or_insert_with(|| {
            let [world, light, overlay] = sources.map(wgpu::BindingResource::TextureView);
            let sampler = wgpu::BindingResource::Sampler(&self.linear);
            let resources = [
                self.uniform.as_entire_binding(),
                sampler,
                world,
                light,
                overlay,
            ];
            (sources.map(Clone::clone), gpu.bind(&self.layout, resources))
        });
        let format = target.texture().format();
        let pipeline = self.pipelines.entry((steps, format)).or_insert_with(|| {
            let Steps { scaled, lit, overlaid } = steps;
            let source = format!(
                "const SCALED = {scaled}; const LIT = {lit}; const OVERLAID = {overlaid}; const LINEAR = {};\n{}",
                format.is_srgb() || format == LINEAR_FORMAT,
                include_str!("shaders/compose.wgsl"),
            );
            gpu.pipeline(&Recipe {
                shader: &gpu.shader(&source),
                entries: ["fill_target", "compose"],
                layout: &self.layout,
                instance: &[],
                blend: None,
                format,
            })
        });
        let mut pass = recorder.pass(target, None);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &*bindings, &[]);
        pass.draw(0..4, 0..1);
    }
}
