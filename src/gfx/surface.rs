//! Drawing straight onto a window.
//!
//! ggez's graphics context keeps its surface to itself and copies every frame to it. It also waits
//! without end for a covered window, and gives OpenGL no display. So the game has its own surface.

use std::sync::Arc;

use ggez::winit::window::Window;
use wgpu::CurrentSurfaceTexture as Current;

use super::damage::BLOCK;
use super::driver::{self, Backend};
use super::gpu::{Gpu, GraphicsError};

/// A window, and the device that draws on it.
pub struct Surface {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Whether the configuration has yet to be applied.
    is_stale: bool,
    instance: wgpu::Instance,
    gpu: Gpu,
    window: Arc<Window>,
}

/// One picture of a window: [`Renderer::draw`](super::Renderer::draw) takes its two fields.
pub struct Target {
    /// What is run before it is shown.
    pub commands: wgpu::CommandEncoder,
    /// Its pixels.
    pub view: wgpu::TextureView,
    texture: wgpu::SurfaceTexture,
}

impl Surface {
    /// Opens a device for a window that nothing else draws on.
    pub fn new(window: Window, backend: Backend) -> Result<Self, GraphicsError> {
        let window = Arc::new(window);
        backend.find(|backends| {
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends,
                ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()))
            });
            let surface =
                (instance.create_surface(window.clone())).map_err(|_| GraphicsError::NoDriver)?;
            let (adapter, gpu) = driver::open(&instance, Some(&surface))?;
            let usual =
                (surface.get_default_config(&adapter, 1, 1)).ok_or(GraphicsError::NoDriver)?;
            // The world is blended in sRGB already, so a plain format saves converting each pixel.
            let plain = usual.format.remove_srgb_suffix();
            let has_plain = surface.get_capabilities(&adapter).formats.contains(&plain);
            let mut opened = Self {
                surface,
                config: wgpu::SurfaceConfiguration {
                    format: if has_plain { plain } else { usual.format },
                    present_mode: wgpu::PresentMode::AutoVsync,
                    ..usual
                },
                is_stale: true,
                instance,
                gpu,
                window: window.clone(),
            };
            opened.fit();
            Ok(opened)
        })
    }

    /// The device, for a [`Renderer`](super::Renderer).
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// The window.
    pub fn window(&self) -> &Window {
        &self.window
    }

    /// The size of the picture in physical pixels: the window's, as far as a texture can hold it.
    pub fn size(&self) -> [u32; 2] {
        [self.config.width, self.config.height]
    }

    /// Takes the window's size. Call it when that has changed.
    pub fn fit(&mut self) {
        let most = self.gpu.device.limits().max_texture_dimension_2d - 2 * BLOCK as u32;
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(most));
        // Windows gives a minimised window no size.
        if !size.contains(&0) && size != self.size() {
            [self.config.width, self.config.height] = size;
            self.is_stale = true;
        }
    }

    /// The next picture to draw, or none for now, as when the window is covered.
    pub fn acquire(&mut self) -> Result<Option<Target>, GraphicsError> {
        if std::mem::take(&mut self.is_stale) {
            self.surface.configure(&self.gpu.device, &self.config);
        }
        let current = self.surface.get_current_texture();
        if let Current::Lost = current {
            self.surface = (self.instance.create_surface(self.window.clone()))
                .map_err(GraphicsError::driver)?;
        }
        match current {
            Current::Success(texture) | Current::Suboptimal(texture) => Ok(Some(Target {
                commands: self.gpu.commands(),
                view: texture.texture.create_view(&Default::default()),
                texture,
            })),
            Current::Timeout | Current::Occluded => Ok(None),
            Current::Outdated | Current::Lost => {
                self.fit();
                self.is_stale = true;
                Ok(None)
            }
            Current::Validation => Err(GraphicsError::driver("the window cannot be drawn on")),
        }
    }

    /// Runs a picture's commands, and shows it.
    pub fn present(&self, target: Target) {
        self.gpu.queue.submit([target.commands.finish()]);
        self.window.pre_present_notify();
        target.texture.present();
    }
}
