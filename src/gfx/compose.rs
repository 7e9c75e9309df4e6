//! The last pass: scales the world to the window, lights it, and lays the overlay on it.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use wgpu::{AddressMode, FilterMode};

use super::gpu::{Gpu, Recipe, Recorder, buffer_binding, texture_binding};
use super::zones::{Needs, Zones};

/// Where the window's pixels are in the world's texture, and the light where no lamp reaches.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Mapping {
    pub ambient: [f32; 4],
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
struct Steps {
    scaled: bool,
    needs: Needs,
    format: wgpu::TextureFormat,
}

pub(super) struct Composer {
    pub zones: Zones,
    layout: wgpu::BindGroupLayout,
    nearest: wgpu::Sampler,
    linear: wgpu::Sampler,
    clamped: wgpu::Sampler,
    pipelines: HashMap<Steps, wgpu::RenderPipeline>,
    uniform: wgpu::Buffer,
    rects: wgpu::Buffer,
    bound: Option<(([wgpu::TextureView; 3], bool), wgpu::BindGroup)>,
}

impl Composer {
    pub fn new(gpu: &Gpu) -> Self {
        let texture = texture_binding(wgpu::TextureViewDimension::D2);
        let filtering = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let uniform = buffer_binding(wgpu::BufferBindingType::Uniform, false);
        let sampler = |filter, edge| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u: edge,
                address_mode_v: edge,
                mag_filter: filter,
                min_filter: filter,
                ..Default::default()
            })
        };
        Self {
            zones: Zones::default(),
            layout: gpu.layout(&[uniform, filtering, filtering, texture, texture, texture]),
            nearest: sampler(FilterMode::Nearest, AddressMode::Repeat),
            linear: sampler(FilterMode::Linear, AddressMode::Repeat),
            clamped: sampler(FilterMode::Linear, AddressMode::ClampToEdge),
            pipelines: HashMap::new(),
            uniform: gpu.buffer(size_of::<Mapping>() as u64, wgpu::BufferUsages::UNIFORM),
            rects: gpu.buffer(1024, wgpu::BufferUsages::VERTEX),
            bound: None,
        }
    }

    /// Covers `target`, zone by zone. The sources are the world, the light map and the overlay.
    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        target: &wgpu::TextureView,
        sources: [&wgpu::TextureView; 3],
        mut mapping: Mapping,
    ) {
        let (gpu, scaled) = (recorder.gpu, mapping.step != [1.0; 2]);
        if !scaled {
            // No pixel may fall on the line between two texels.
            mapping.corner = mapping.corner.map(|at| (at + 0.5).floor());
        }
        recorder.write(&mut self.uniform, &[mapping]);
        let wanted = (sources.map(Clone::clone), scaled);
        self.bound.take_if(|(bound, _)| *bound != wanted);
        let (_, bindings) = self.bound.get_or_insert_with(|| {
            let [world, light, overlay] = sources.map(wgpu::BindingResource::TextureView);
            let wrapped = if scaled { &self.linear } else { &self.nearest };
            let [wrapped, clamped] = [wrapped, &self.clamped].map(wgpu::BindingResource::Sampler);
            let uniform = self.uniform.as_entire_binding();
            let resources = [uniform, wrapped, clamped, world, light, overlay];
            (wanted, gpu.bind(&self.layout, resources))
        });

        let mut runs = Vec::from_iter(self.zones.runs());
        runs.sort_by_key(|(needs, _)| *needs);
        let rects = runs.iter().map(|(_, it)| [it.x, it.y, it.width, it.height]);
        recorder.write(&mut self.rects, &Vec::from_iter(rects));
        let (mut pass, mut first) = (recorder.pass(target, None), 0);
        pass.set_bind_group(0, &*bindings, &[]);
        pass.set_vertex_buffer(0, self.rects.slice(..));
        for alike in runs.chunk_by(|a, b| a.0 == b.0) {
            let steps = Steps {
                scaled,
                needs: alike[0].0,
                format: target.texture().format(),
            };
            let make = || steps.pipeline(gpu, &self.layout);
            pass.set_pipeline(self.pipelines.entry(steps).or_insert_with(make));
            pass.draw(0..4, first..first + alike.len() as u32);
            first += alike.len() as u32;
        }
    }
}

impl Steps {
    fn pipeline(self, gpu: &Gpu, layout: &wgpu::BindGroupLayout) -> wgpu::RenderPipeline {
        let (Needs { lit, overlaid }, Self { scaled, format, .. }) = (self.needs, self);
        let source = format!(
            "const SCALED = {scaled}; const LIT = {lit}; const OVERLAID = {overlaid}; const LINEAR = {};\n{}",
            format.is_srgb(),
            include_str!("shaders/compose.wgsl"),
        );
        gpu.pipeline(&Recipe {
            shader: &gpu.shader(&source),
            entries: ["place_zone", "compose"],
            layout,
            instance: &wgpu::vertex_attr_array![0 => Uint32x4],
            blend: None,
            format,
        })
    }
}
