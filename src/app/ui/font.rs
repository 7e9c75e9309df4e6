//! Turns glyphs into pictures, each with a dark rim so that text reads over anything.

use std::cell::RefCell;

use ab_glyph::{Font as _, FontRef, GlyphId, PxScale, VariableFont};
use image::{Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::typesetter::{Glyph, Typesetter};
use crate::content::{FontFile, Fonts};
use crate::scene::{PictureId, Pictures};
use crate::space::{PixelRect, WorldPoint};

/// Each glyph is kept at this many offsets within a pixel, which keeps small text evenly spaced.
const PHASES: f32 = 3.0;

/// A glyph's picture, and the offset to its corner from the pen's pixel on the baseline.
type Stamp = Option<(PictureId, WorldPoint)>;

/// A typeface. What its first font lacks comes from the next.
pub struct Font {
    faces: Vec<FontFile>,
    weight: u16,
    pub typesetter: RefCell<Typesetter>,
    stamps: FxHashMap<(u8, u16, u16, u8), Stamp>,
}

impl Font {
    pub fn new(fonts: &Fonts, is_bold: bool, is_right_to_left: bool) -> Self {
        let (faces, weight) = (fonts.faces(is_bold), if is_bold { 700 } else { 400 });
        Self {
            typesetter: Typesetter::new(&faces, weight, is_right_to_left).into(),
            faces,
            weight,
            stamps: FxHashMap::default(),
        }
    }

    /// Forgets its pictures, when the table that holds them is replaced.
    pub fn forget(&mut self) {
        self.stamps.clear();
    }

    /// The picture of a glyph of a row that begins at `start`, and where its corner goes.
    pub fn stamp(
        &mut self,
        pictures: &mut Pictures,
        glyph: Glyph,
        pixels: u16,
        start: WorldPoint,
    ) -> Stamp {
        let [x, y] = glyph.offset.map(|it| it * f32::from(pixels));
        let pen = start + WorldPoint::new(x, y);
        let phase = ((pen.x - pen.x.floor()) * PHASES) as u8;
        let key = (glyph.face, glyph.id, pixels, phase);
        let stamp = self.stamps.get(&key).copied().unwrap_or_else(|| {
            let stamp = self.rasterise(pictures, glyph, pixels, phase);
            self.stamps.insert(key, stamp);
            stamp
        });
        let (picture, offset) = stamp?;
        Some((
            picture,
            WorldPoint::new(pen.x.floor(), pen.y.round()) + offset,
        ))
    }

    fn rasterise(&self, pictures: &mut Pictures, glyph: Glyph, pixels: u16, phase: u8) -> Stamp {
        let mut face =
            FontRef::try_from_slice((*self.faces[usize::from(glyph.face)]).as_ref()).ok()?;
        face.set_variation(b"wght", self.weight.into());
        let per_em = face.height_unscaled() / face.units_per_em()?;
        let (glyph, scale) = (GlyphId(glyph.id), PxScale::from(f32::from(pixels) * per_em));
        let outline = face.outline_glyph(
            glyph.with_scale_and_position(scale, (f32::from(phase) / PHASES, 0.0)),
        )?;
        let bounds = outline.px_bounds();
        let rim = u32::from(pixels).div_ceil(24);
        let [width, height] =
            [bounds.width(), bounds.height()].map(|side| (side as u32).saturating_add(2 * rim));
        if width.max(height) > Pictures::MAX_SIDE {
            return None;
        }
        let mut ink = vec![0.0_f32; (width * height) as usize];
        let mut halo = ink.clone();
        outline.draw(|x, y, coverage| {
            // Light text on dark looks thin when blended in sRGB, so edges get a little more ink.
            let coverage = coverage.clamp(0.0, 1.0).powf(0.8);
            ink[((y + rim) * width + x + rim) as usize] = coverage;
            for row in y..=y + 2 * rim {
                for shade in &mut halo[(row * width + x) as usize..][..=2 * rim as usize] {
                    *shade = shade.max(coverage * 0.75);
                }
            }
        });
        let image = RgbaImage::from_fn(width, height, |x, y| {
            let (ink, halo) = (
                ink[(y * width + x) as usize],
                halo[(y * width + x) as usize],
            );
            let alpha = ink + halo * (1.0 - ink);
            let grey = (255.0 * ink / alpha.max(f32::EPSILON)) as u8;
            Rgba([grey, grey, grey, (255.0 * alpha) as u8])
        });
        let picture = pictures.add(&image, PixelRect::new(0, 0, width, height));
        Some((
            picture,
            WorldPoint::new(bounds.min.x - rim as f32, bounds.min.y - rim as f32),
        ))
    }
}
