//! The pipelines that draw quads, and the choice of the cheapest one that is right for each.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::gpu::{FORMAT, Gpu, Recipe, buffer_binding, texture_binding};
use crate::scene::{Quad, Style};

/// Changing pipeline pays for runs of tiles, but not between every two sprites of a crowd.
const MOST_RUNS: usize = 64;

/// A silhouette as the shader takes it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Ghost {
    pub quad: Quad,
    pub covers: [u32; 2],
}

/// A way to draw quads. Each can draw all that those before it can, with the same result.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Brush {
    Opaque,
    Blended,
    Smooth,
    Outlined,
}

impl Brush {
    #[inline]
    fn of(quad: &Quad) -> Self {
        if quad.style == Style::OPAQUE
            && quad.place.across.x * quad.place.across.y == 0.0
            && quad.place.down.x * quad.place.down.y == 0.0
        {
            Self::Opaque
        } else if !quad.style.intersects(Style::SMOOTH | Style::OUTLINE) {
            Self::Blended
        } else if !quad.style.contains(Style::OUTLINE) {
            Self::Smooth
        } else {
            Self::Outlined
        }
    }

    /// Cuts quads into runs that share a brush, and hands them to `draw` in order.
    pub fn runs(quads: &[Quad], mut draw: impl FnMut(Self, Range<u32>)) {
        let mut start = 0;
        for run in quads
            .chunk_by(|a, b| Self::of(a) == Self::of(b))
            .take(MOST_RUNS)
        {
            draw(Self::of(&run[0]), start..start + run.len() as u32);
            start += run.len() as u32;
        }
        if let Some(brush) = quads[start as usize..].iter().map(Self::of).max() {
            draw(brush, start..quads.len() as u32);
        }
    }
}

/// The pipelines that all planes share.
pub(super) struct Painter {
    pub layout: wgpu::BindGroupLayout,
    brushes: [wgpu::RenderPipeline; 4],
    pub background: wgpu::RenderPipeline,
    pub silhouettes: wgpu::RenderPipeline,
}

impl Painter {
    pub fn new(gpu: &Gpu) -> Self {
        let storage = buffer_binding(wgpu::BufferBindingType::Storage { read_only: true }, false);
        let layout = gpu.layout(&[
            buffer_binding(wgpu::BufferBindingType::Uniform, true),
            texture_binding(wgpu::TextureViewDimension::D2Array),
            storage,
            storage,
        ]);
        let ghost = wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Float32x4, 2 => Uint32, 3 => Unorm8x4, 4 => Uint32, 5 => Uint32x2
        ];
        let blended = Recipe {
            shader: &gpu.shader(include_str!("shaders/quads.wgsl")),
            entries: ["place_quad", "nearest"],
            layout: &layout,
            instance: &ghost[..5],
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            format: FORMAT,
        };
        let brushes = [
            Recipe {
                entries: ["place_quad", "opaque"],
                blend: None,
                ..blended
            },
            blended,
            Recipe {
                entries: ["place_quad", "smoothed"],
                ..blended
            },
            Recipe {
                entries: ["place_quad", "outlined"],
                ..blended
            },
        ];
        let background = Recipe {
            entries: ["fill_target", "background"],
            instance: &[],
            blend: None,
            ..blended
        };
        let silhouettes = Recipe {
            entries: ["place_silhouette", "silhouette"],
            instance: &ghost,
            ..blended
        };
        Self {
            brushes: brushes.map(|recipe| gpu.pipeline(&recipe)),
            background: gpu.pipeline(&background),
            silhouettes: gpu.pipeline(&silhouettes),
            layout,
        }
    }

    pub fn brush(&self, brush: Brush) -> &wgpu::RenderPipeline {
        &self.brushes[brush as usize]
    }
}
