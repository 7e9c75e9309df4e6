//! Turns characters into pictures, each with a dark rim so that text reads over anything.

use std::collections::HashMap;

use ab_glyph::{Font as _, FontArc, GlyphId, PxScale, ScaleFont};
use image::{Rgba, RgbaImage};

use crate::scene::{PictureId, Pictures};
use crate::space::{PixelRect, WorldPoint};

/// Each glyph is kept at this many offsets within a pixel, which keeps small text evenly spaced.
const PHASES: f32 = 3.0;

/// A glyph's picture, and the offset to its corner from the pen's pixel on the baseline.
type Stamp = Option<(PictureId, WorldPoint)>;

/// A typeface. What its first font lacks comes from the next.
pub struct Font {
    faces: Vec<FontArc>,
    stamps: HashMap<(char, u16, u8), Stamp>,
}

impl Font {
    /// `faces` must not be empty.
    pub fn new(faces: Vec<FontArc>) -> Self {
        Self {
            faces,
            stamps: HashMap::new(),
        }
    }

    /// Forgets its pictures, when the table that holds them is replaced.
    pub fn forget(&mut self) {
        self.stamps.clear();
    }

    fn glyph(&self, letter: char, pixels: u16) -> (&FontArc, GlyphId, PxScale) {
        let face = self
            .faces
            .iter()
            .find(|face| face.glyph_id(letter).0 != 0)
            .unwrap_or(&self.faces[0]);
        let per_em = face.height_unscaled() / face.units_per_em().unwrap_or(face.height_unscaled());
        (
            face,
            face.glyph_id(letter),
            PxScale::from(f32::from(pixels) * per_em),
        )
    }

    /// How far a letter moves the pen, when `next` follows it.
    pub fn advance(&self, letter: char, next: Option<char>, pixels: u16) -> f32 {
        let (face, glyph, scale) = self.glyph(letter, pixels);
        let face = face.as_scaled(scale);
        face.h_advance(glyph) + next.map_or(0.0, |next| face.kern(glyph, face.glyph_id(next)))
    }

    /// The picture of a letter written at `pen`, and where its corner goes.
    pub fn stamp(
        &mut self,
        pictures: &mut Pictures,
        letter: char,
        pixels: u16,
        pen: WorldPoint,
    ) -> Stamp {
        let phase = ((pen.x - pen.x.floor()) * PHASES) as u8;
        let key = (letter, pixels, phase);
        if !self.stamps.contains_key(&key) {
            let stamp = self.rasterise(pictures, key);
            self.stamps.insert(key, stamp);
        }
        let (picture, offset) = self.stamps[&key]?;
        Some((
            picture,
            WorldPoint::new(pen.x.floor(), pen.y.round()) + offset,
        ))
    }

    fn rasterise(
        &self,
        pictures: &mut Pictures,
        (letter, pixels, phase): (char, u16, u8),
    ) -> Stamp {
        let (face, glyph, scale) = self.glyph(letter, pixels);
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
