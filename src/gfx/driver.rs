//! Finding a driver, and opening a device on it.

use serde::{Deserialize, Serialize};
use wgpu::Backends;

use super::gpu::{Gpu, GraphicsError};

/// The graphics interface to try first. The variable `WGPU_BACKEND` overrules it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    /// Vulkan, Metal or DirectX 12, and OpenGL where there is none of them.
    #[default]
    Auto,
    /// Vulkan.
    Vulkan,
    /// DirectX 12.
    Dx12,
    /// OpenGL 4.3 or OpenGL ES 3.1.
    OpenGl,
}

impl Backend {
    /// The next that this system may have, round and round. macOS has only Metal.
    pub fn next(self) -> Self {
        match self {
            Self::Auto if !cfg!(target_vendor = "apple") => Self::Vulkan,
            Self::Vulkan if cfg!(windows) => Self::Dx12,
            Self::Vulkan | Self::Dx12 => Self::OpenGl,
            Self::Auto | Self::OpenGl => Self::Auto,
        }
    }

    /// Tries this and then the others, so that a wrong choice cannot keep the game from starting.
    /// Each loads its own drivers, which takes time and memory, so they are not tried together.
    pub(super) fn find<T>(
        self,
        open: impl Fn(Backends) -> Result<T, GraphicsError>,
    ) -> Result<T, GraphicsError> {
        let first = match self {
            Self::Auto => Backends::PRIMARY,
            Self::Vulkan => Backends::VULKAN,
            Self::Dx12 => Backends::DX12,
            Self::OpenGl => Backends::GL,
        };
        match Backends::from_env() {
            Some(named) => open(named),
            None => open(first).or_else(|error| {
                let others = [Backends::PRIMARY - first, Backends::GL - first];
                (others.into_iter().find_map(|it| open(it).ok())).ok_or(error)
            }),
        }
    }
}

impl Gpu {
    /// Opens a device that needs no display.
    pub fn headless() -> Result<Self, GraphicsError> {
        Backend::Auto.find(|backends| {
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends,
                ..wgpu::InstanceDescriptor::new_without_display_handle()
            });
            Ok(open(&instance, None)?.1)
        })
    }
}

/// A device on the strongest adapter that can draw quads, onto `surface` if there is one.
pub(super) fn open(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface>,
) -> Result<(wgpu::Adapter, Gpu), GraphicsError> {
    let wanted = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::HighPerformance,
        compatible_surface: surface,
        ..Default::default()
    };
    let needed = wgpu::DownlevelFlags::VERTEX_STORAGE | wgpu::DownlevelFlags::FRAGMENT_STORAGE;
    let adapter = (pollster::block_on(instance.request_adapter(&wanted)).ok())
        .filter(|it| it.get_downlevel_capabilities().flags.contains(needed))
        .ok_or(GraphicsError::NoDriver)?;
    let wanted = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        // Large textures get blocks of their own, which are given back when they are dropped.
        memory_hints: wgpu::MemoryHints::Manual {
            suballocated_device_memory_block_size: 4 << 20..8 << 20,
        },
        ..Default::default()
    };
    let (device, queue) =
        pollster::block_on(adapter.request_device(&wanted)).map_err(GraphicsError::driver)?;
    Ok((adapter, Gpu { device, queue }))
}
