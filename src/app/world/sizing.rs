//! How large sheets are drawn on a map, and whether their pixels are kept sharp.

use super::WorldView;
use crate::content::data::Look;
use crate::game::Game;
use crate::scene::{LayerId, Sprite, Style};
use crate::space::{Affine, WorldPoint};
use crate::stage::Pose;

/// However small a map's cells are, a window shows at least this many of its pixels from top to bottom.
const FEWEST_LINES: f32 = 180.0;

#[derive(Clone, Copy)]
pub struct Sizing {
    /// The size of art that was drawn for the usual cells.
    pub scale: f32,
    /// Every sheet is drawn at that size, and not only those that ask to be.
    pub fits_all: bool,
    pub is_pixel_art: bool,
    /// The world pixels that the game wants a window to show from top to bottom.
    pub lines: Option<u32>,
}

impl Sizing {
    pub fn of(game: &Game) -> Self {
        let (manifest, scale) = (
            &game.campaign().manifest,
            game.site().terrain.character_scale(),
        );
        Self {
            scale,
            fits_all: manifest.fit_sheets,
            is_pixel_art: manifest.pixel_art.unwrap_or(scale < 1.0),
            lines: manifest.view_height,
        }
    }

    /// World pixels to one of a sheet's.
    pub fn factor(self, fit: bool) -> f32 {
        if fit || self.fits_all {
            self.scale
        } else {
            1.0
        }
    }

    /// The zoom that suits a window of some height, which is whole unless the map is a usual one.
    pub fn zoom(self, height: u32) -> f32 {
        match self.lines {
            None if self.scale == 1.0 => height as f32 / 720.0,
            None => (height as f32 / (720.0 * self.scale).max(FEWEST_LINES)).round(),
            Some(lines) => (height as f32 / lines.max(1) as f32).round(),
        }
    }

    /// The style for a sprite that is turned or stretched.
    pub fn filter(self) -> Style {
        match self.is_pixel_art {
            true => Style::empty(),
            false => Style::SMOOTH,
        }
    }
}

impl WorldView {
    /// A sheet's frame as a sprite, at `size` times the size that suits the map.
    pub(super) fn posed(&self, pose: Pose, layer: LayerId, foot: WorldPoint, size: f32) -> Sprite {
        let scale = size * self.sizing.factor(pose.fit);
        let place = pose.place.then(Affine::scale(scale, scale));
        let is_enlarged = place.across.x.abs() * self.camera.zoom >= 1.0;
        let is_sharp = scale == 1.0
            || !pose.fit && (scale.fract() == 0.0 || self.sizing.is_pixel_art && is_enlarged);
        let mut style = pose.style;
        style.set(Style::SMOOTH, !is_sharp || style.contains(Style::SMOOTH));
        Sprite {
            place,
            style,
            ..Sprite::new(layer, pose.picture, foot)
        }
    }

    /// World pixels to one of the pixels of a look's sheet, before its own `scale`.
    pub(super) fn factor_of(&mut self, look: &Look) -> f32 {
        let sheet = self.sheet_cache.sheet(look.sheet);
        self.sizing.factor(sheet.is_none_or(|it| it.fits()))
    }

    /// How many world pixels above the ground a look is.
    pub(super) fn lift_of(&mut self, look: &Look) -> f32 {
        match look.lift {
            0.0 => 0.0,
            lift => lift * self.factor_of(look),
        }
    }

    /// The place to draw something that is moving. Pixel art goes by the window's pixels, since in
    /// steps of its own, which are several times as long, the whole view would judder.
    pub(super) fn snapped(&self, at: WorldPoint) -> WorldPoint {
        let grain = match self.sizing.is_pixel_art {
            true => self.camera.zoom.max(1.0),
            false => 1.0,
        };
        let WorldPoint { x, y } = (at * grain).round();
        WorldPoint::new(x / grain, y / grain)
    }
}
