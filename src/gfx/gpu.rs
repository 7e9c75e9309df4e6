//! The graphics device, and shorthand for the wgpu objects that every pass needs.

use bytemuck::Pod;
use wgpu::util::StagingBelt;

/// The format of all our own textures. It is not sRGB, so blending is done as image editors do it.
pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Why nothing can be drawn.
#[derive(Debug, thiserror::Error)]
pub enum GraphicsError {
    /// No driver offers a device.
    #[error(
        "no graphics driver was found: Flagstone needs Vulkan, Metal, DirectX 12 or OpenGL 4.3 \
         (on Debian or Ubuntu, install `libvulkan1` and `mesa-vulkan-drivers`)"
    )]
    NoDriver,
    /// The driver failed.
    #[error("the graphics driver failed: {0}")]
    Driver(String),
    /// The pictures do not fit in one texture array.
    #[error("the images are past the limit of {0} texture pages of 2048×2048 pixels")]
    TooManyPictures(u32),
}

impl GraphicsError {
    pub(super) fn driver(cause: impl ToString) -> Self {
        Self::Driver(cause.to_string())
    }
}

/// A graphics device and its queue.
#[derive(Clone, Debug)]
pub struct Gpu {
    /// Makes textures, buffers and pipelines.
    pub device: wgpu::Device,
    /// Runs recorded commands.
    pub queue: wgpu::Queue,
}

impl Gpu {
    /// The device behind a ggez window.
    pub fn of_window(gfx: &ggez::graphics::GraphicsContext) -> Self {
        Self {
            device: gfx.wgpu().device.clone(),
            queue: gfx.wgpu().queue.clone(),
        }
    }

    /// Runs the commands and waits until they, and all before them, are done.
    pub fn finish(&self, commands: Option<wgpu::CommandEncoder>) -> Result<(), GraphicsError> {
        self.queue
            .submit(commands.map(wgpu::CommandEncoder::finish));
        let waited = self.device.poll(wgpu::PollType::wait_indefinitely());
        waited.map(drop).map_err(GraphicsError::driver)
    }

    /// A new, empty list of commands.
    pub fn commands(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    pub(super) fn texture(
        &self,
        [width, height, layers]: [u32; 3],
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width,
                height,
                depth_or_array_layers: layers,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        })
    }

    /// A texture to draw on, which can then be sampled or copied.
    pub fn target(&self, [width, height]: [u32; 2]) -> wgpu::TextureView {
        let texture = self.texture([width, height, 1], wgpu::TextureUsages::RENDER_ATTACHMENT);
        texture.create_view(&Default::default())
    }

    pub(super) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    pub(super) fn shader(&self, source: &str) -> wgpu::ShaderModule {
        let source = [include_str!("shaders/common.wgsl"), source].concat();
        self.device
            .create_shader_module(wgpu::ShaderModuleDescriptor {
                label: None,
                source: wgpu::ShaderSource::Wgsl(source.into()),
            })
    }

    /// A layout with these bindings, numbered from 0 and visible to both stages.
    pub(super) fn layout(&self, bindings: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
        let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
            ty,
            count: None,
        };
        let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
        let descriptor = wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        };
        self.device.create_bind_group_layout(&descriptor)
    }

    pub(super) fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        })
    }

    /// A pipeline that draws one four-cornered strip for each instance.
    pub(super) fn pipeline(&self, recipe: &Recipe) -> wgpu::RenderPipeline {
        let layout = self
            .device
            .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(recipe.layout)],
                ..Default::default()
            });
        let instances = recipe.instance.last().map(|last| wgpu::VertexBufferLayout {
            array_stride: last.offset + last.format.size(),
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: recipe.instance,
        });
        self.device
            .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(recipe.entries[1]),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: recipe.shader,
                    entry_point: Some(recipe.entries[0]),
                    compilation_options: Default::default(),
                    buffers: instances.as_slice(),
                },
                fragment: Some(wgpu::FragmentState {
                    module: recipe.shader,
                    entry_point: Some(recipe.entries[1]),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        format: recipe.format,
                        blend: recipe.blend,
                        write_mask: wgpu::ColorWrites::ALL,
                    })],
                }),
                primitive: wgpu::PrimitiveState {
                    topology: wgpu::PrimitiveTopology::TriangleStrip,
                    ..Default::default()
                },
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
    }
}

/// What our pipelines differ in.
#[derive(Clone, Copy)]
pub(super) struct Recipe<'a> {
    pub shader: &'a wgpu::ShaderModule,
    /// The names of the vertex and the fragment function.
    pub entries: [&'a str; 2],
    pub layout: &'a wgpu::BindGroupLayout,
    pub instance: &'a [wgpu::VertexAttribute],
    pub blend: Option<wgpu::BlendState>,
    pub format: wgpu::TextureFormat,
}

pub(super) const fn buffer_binding(
    ty: wgpu::BufferBindingType,
    has_dynamic_offset: bool,
) -> wgpu::BindingType {
    wgpu::BindingType::Buffer {
        ty,
        has_dynamic_offset,
        min_binding_size: None,
    }
}

pub(super) const fn texture_binding(
    view_dimension: wgpu::TextureViewDimension,
) -> wgpu::BindingType {
    wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension,
        multisampled: false,
    }
}

pub(super) fn size_of_target(target: &wgpu::TextureView) -> [u32; 2] {
    [target.texture().width(), target.texture().height()]
}

/// One frame's commands as they are recorded.
pub(super) struct Recorder<'a> {
    pub gpu: &'a Gpu,
    pub commands: &'a mut wgpu::CommandEncoder,
    /// Staging memory that is used again each frame: fresh memory costs more than the copy.
    pub belt: &'a mut StagingBelt,
}

impl Recorder<'_> {
    /// Fills `buffer` from its start, first replacing it if it is too small. Says if it did.
    pub fn write<T: Pod>(&mut self, buffer: &mut wgpu::Buffer, items: &[T]) -> bool {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) else {
            return false;
        };
        let outgrown = size.get() > buffer.size();
        if outgrown {
            *buffer = self
                .gpu
                .buffer(size.get().next_power_of_two(), buffer.usage());
        }
        self.belt
            .write_buffer(self.commands, buffer, 0, size)
            .copy_from_slice(bytes);
        outgrown
    }

    /// Starts a pass that clears the target to `clear`, or keeps what is on it.
    pub fn pass(
        &mut self,
        target: &wgpu::TextureView,
        clear: Option<[f32; 4]>,
    ) -> wgpu::RenderPass<'_> {
        let load = match clear.map(|channels| channels.map(f64::from)) {
            Some([r, g, b, a]) => wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
            None => wgpu::LoadOp::Load,
        };
        self.commands
            .begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view: target,
                    depth_slice: None,
                    resolve_target: None,
                    ops: wgpu::Operations {
                        load,
                        store: wgpu::StoreOp::Store,
                    },
                })],
                ..Default::default()
            })
    }
}
