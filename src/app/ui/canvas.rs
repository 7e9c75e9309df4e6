//! One frame of the interface, as it is drawn.

use super::{Area, Border, Skin, palette};
use crate::scene::{PictureId, Quad, Style};
use crate::space::{Affine, Colour, PixelRect, ScreenPoint, WorldPoint};

/// The smallest interface that every layout fits in.
const LEAST_ROOM: [f32; 2] = [1024.0, 576.0];
/// Interface art has this many pixels to a unit.
const ART_SCALE: f32 = 2.0;

/// Collects quads, and the areas of the widgets `W` that can be clicked.
pub struct Canvas<W> {
    pub skin: Skin,
    /// The whole window.
    pub screen: Area,
    /// How much the player has enlarged small print.
    pub text_size: f32,
    /// Pixels to a unit.
    pub(super) scale: f32,
    pub(super) quads: Vec<Quad>,
    widgets: Vec<(Area, W)>,
    pointer: Option<[f32; 2]>,
    hovered: Option<W>,
}

impl<W: Copy + PartialEq> Canvas<W> {
    pub fn new(skin: Skin) -> Self {
        Self {
            skin,
            screen: Area::default(),
            text_size: 1.0,
            scale: 1.0,
            quads: Vec::new(),
            widgets: Vec::new(),
            pointer: None,
            hovered: None,
        }
    }

    /// Starts a frame in a window of `size`. `magnify` is the player's choice of scale.
    pub fn begin(&mut self, size: [u32; 2], magnify: f32, pointer: Option<ScreenPoint>) {
        self.hovered = pointer
            .and_then(|at| self.widget_at(at))
            .map(|(_, widget)| widget);
        let [width, height] = size.map(|side| side as f32);
        let natural = (width / 1280.0).min(height / 720.0);
        self.scale = (natural * magnify)
            .min(width / LEAST_ROOM[0])
            .min(height / LEAST_ROOM[1]);
        self.screen = Area::new(0.0, 0.0, width / self.scale, height / self.scale);
        self.pointer = pointer.map(|at| self.to_units(at));
        self.skin
            .fonts
            .iter_mut()
            .for_each(|it| it.typesetter.get_mut().next_frame());
        self.quads.clear();
        self.widgets.clear();
    }

    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub fn to_units(&self, at: ScreenPoint) -> [f32; 2] {
        [at.x / self.scale, at.y / self.scale]
    }

    /// The size of a pixel in units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    pub fn pointer(&self) -> Option<[f32; 2]> {
        self.pointer
    }

    /// Makes an area take clicks, over all that was drawn before it. Says if the pointer is on it.
    pub fn widget(&mut self, area: Area, widget: W) -> bool {
        self.widgets.push((area, widget));
        self.hovered == Some(widget)
    }

    /// The widgets drawn so far, from back to front.
    pub fn widgets(&self) -> impl Iterator<Item = (Area, W)> {
        self.widgets.iter().copied()
    }

    /// The widget that the pointer is on, once it has been drawn.
    pub fn hovered(&self) -> Option<(Area, W)> {
        self.widgets()
            .find(|(_, widget)| Some(*widget) == self.hovered)
    }

    /// Puts everything drawn so far out of the pointer's reach.
    pub fn forget_widgets(&mut self) {
        self.widgets.clear();
    }

    /// The front-most widget at a place in the window.
    pub fn widget_at(&self, at: ScreenPoint) -> Option<(Area, W)> {
        let at = self.to_units(at);
        self.widgets
            .iter()
            .rfind(|(area, _)| area.contains(at))
            .copied()
    }

    /// Stretches a picture over an area, with its edges on whole pixels.
    pub fn picture(&mut self, picture: PictureId, area: Area, tint: Colour) {
        let [left, top, right, bottom] =
            [area.x, area.y, area.right(), area.bottom()].map(|edge| (edge * self.scale).round());
        let [width, height] = self.skin.pictures.size(picture).map(|side| side as f32);
        if right > left && bottom > top && width * height > 0.0 {
            let place = Affine::scale((right - left) / width, (bottom - top) / height)
                .moved(WorldPoint::new(left, top));
            let is_blocky = right - left >= 1.5 * width && self.skin.blocky.contains(&picture);
            let style = if picture == self.skin.white || is_blocky {
                Style::empty()
            } else {
                Style::SMOOTH
            };
            self.quads.push(Quad {
                place,
                picture,
                tint,
                style,
            });
        }
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.picture(self.skin.white, area, colour);
    }

    /// A line round the inside of an area.
    pub fn stroke(&mut self, area: Area, width: f32, colour: Colour) {
        let width = width.max(1.0 / self.scale);
        for (x, y) in [(0.0, 0.0), (area.w - width, area.h - width)] {
            self.fill(area.part(0.0, y, area.w, width), colour);
            self.fill(area.part(x, width, width, area.h - 2.0 * width), colour);
        }
    }

    /// One of the game's images.
    pub fn image(&mut self, path: &str, area: Area, tint: Colour) {
        self.image_bottom(path, area, tint, 1.0);
    }

    /// The lower `share` of an image, where the whole would cover `area`.
    pub fn image_bottom(&mut self, path: &str, area: Area, tint: Colour, share: f32) {
        if let Some(whole) = self.skin.image(path) {
            let [width, height] = self.skin.pictures.size(whole);
            let cut = ((1.0 - share.clamp(0.0, 1.0)) * height as f32) as u32;
            let part = self
                .skin
                .pictures
                .part(whole, PixelRect::new(0, cut, width, height - cut));
            let top = area.h * cut as f32 / height as f32;
            self.picture(part, area.part(0.0, top, area.w, area.h - top), tint);
        }
    }

    /// An image that covers the whole window and keeps its shape.
    pub fn backdrop(&mut self, path: &str) {
        if let Some(picture) = self.skin.image(path) {
            let [width, height] = self.skin.pictures.size(picture).map(|side| side as f32);
            let scale = (self.screen.w / width).max(self.screen.h / height);
            self.picture(
                picture,
                Area::around(self.screen.middle(), width * scale, height * scale),
                Colour::WHITE,
            );
        }
    }

    /// A frame round an area. The corners of its image are a quarter of that image's height.
    pub fn border(&mut self, border: Border, area: Area) {
        let Some(whole) = self.skin.image(border.image()) else {
            return;
        };
        let [width, height] = self.skin.pictures.size(whole);
        let corner = width.min(height) / 4;
        let edge = (corner as f32 / ART_SCALE)
            .min(area.w / 2.0)
            .min(area.h / 2.0);
        let thirds = |pixels: u32, start: f32, length: f32| {
            [
                (0, corner, start, edge),
                (
                    corner,
                    pixels - 2 * corner,
                    start + edge,
                    length - 2.0 * edge,
                ),
                (pixels - corner, corner, start + length - edge, edge),
            ]
        };
        for (row, rows, y, h) in thirds(height, area.y, area.h) {
            for (column, columns, x, w) in thirds(width, area.x, area.w) {
                let part = self
                    .skin
                    .pictures
                    .part(whole, PixelRect::new(column, row, columns, rows));
                self.picture(part, Area::new(x, y, w, h), Colour::WHITE);
            }
        }
    }

    /// A framed bar, filled from the left by `share`.
    pub fn bar(&mut self, area: Area, share: f32, colour: Colour) {
        let inside = area.inset(2.0);
        let filled = Area {
            w: inside.w * share.clamp(0.0, 1.0),
            ..inside
        };
        self.fill(inside, palette::SHADE);
        self.fill(filled, colour);
        self.fill(
            Area {
                h: filled.h * 0.4,
                ..filled
            },
            Colour::WHITE.with_alpha(40),
        );
        self.border(Border::Bar, area);
    }
}
