//! A portrait for a character that has none, cut from its sprite sheet.

use image::RgbaImage;
use image::imageops::{crop_imm, overlay};

use crate::content::{Files, Sheet};
use crate::space::Facing;

/// A pixel fainter than this is taken for a shadow or a glow.
const SOLID: u8 = 200;
/// The least of a figure's height that is shown.
const BUST: f32 = 0.6;

/// The figure of a sheet as it stands. What is wrong with a sheet is told when the world draws it.
pub fn likeness(files: &Files, path: &str) -> Option<RgbaImage> {
    let (sheet, files) = Sheet::of_game(files, path).ok()?;
    let standing = ["idle", "walk"]
        .iter()
        .find_map(|name| sheet.animations.get(*name))?;
    let frame = standing.frames()[standing.index(Facing::SouthEast, 0)];
    bust(&files.bitmap(&sheet.image).ok()?.cut(frame.rect)?)
}

/// A square that holds the upper part of a tall figure, or all of a wide one.
fn bust(frame: &RgbaImage) -> Option<RgbaImage> {
    let solid = || frame.enumerate_pixels().filter(|it| it.2[3] >= SOLID);
    let (left, right) = (solid().map(|it| it.0).min()?, solid().map(|it| it.0).max()?);
    let (top, bottom) = (solid().map(|it| it.1).min()?, solid().map(|it| it.1).max()?);
    let (width, height) = (right + 1 - left, bottom + 1 - top);
    let side = width.max((height as f32 * BUST) as u32);
    let mut square = RgbaImage::new(side, side);
    let [x, y] = [width, height].map(|it| i64::from(side.saturating_sub(it) / 2));
    overlay(
        &mut square,
        &*crop_imm(frame, left, top, width, height),
        x,
        y,
    );
    Some(square)
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn a_tall_figure_is_cut_from_its_head_down_and_its_shadow_is_left_out() {
        let frame = RgbaImage::from_fn(40, 40, |x, y| match (x, y) {
            (10..14, 5..25) => Rgba([y as u8, 0, 0, 255]),
            _ => Rgba([0, 0, 0, 90]),
        });
        let square = bust(&frame).unwrap();

        assert_eq!(square.dimensions(), (12, 12));
        assert_eq!(square[(4, 0)], Rgba([5, 0, 0, 255]));
        assert_eq!(square[(3, 0)][3], 0);
        assert_eq!(bust(&RgbaImage::new(4, 4)), None);
    }
}
