//! The pointer's shape, and the window's icon.

use std::collections::HashMap;

use ggez::winit::window::{Cursor, CursorGrabMode, CustomCursor, Icon};
use image::imageops::{FilterType, resize};

use super::keys::Verb;
use super::ui::Skin;
use super::window::Window;
use crate::content::Phrases;

/// What a click would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Arrow,
    Attack,
    Talk,
    Use,
    Order(Verb),
}

impl Shape {
    /// The path of its image.
    pub fn image(self) -> String {
        let name = match self {
            Self::Arrow => "cursor",
            Self::Attack => "cursor_attack",
            Self::Talk => "cursor_talk",
            Self::Use => "cursor_use",
            Self::Order(verb) => &Phrases::key("cursor", verb),
        };
        format!("assets/ui/{name}.png")
    }
}

/// The shapes made so far, by their magnification.
#[derive(Default)]
pub struct Cursors {
    made: HashMap<(Shape, u32), Cursor>,
    shown: Option<(Shape, u32)>,
    is_confined: bool,
    is_hidden: bool,
}

impl Cursors {
    /// Gives the pointer a shape. One whose image is broken is the system's arrow.
    pub fn show(&mut self, shape: Shape, window: &Window, skin: &Skin) {
        let wanted = (shape, (window.size()[1] / 900).max(1));
        if self.shown.replace(wanted) != Some(wanted) {
            let cursor = self.made.entry(wanted).or_insert_with(|| {
                make(wanted, window, skin)
                    .map(Cursor::from)
                    .unwrap_or_default()
            });
            window.surface.window().set_cursor(cursor.clone());
        }
    }

    pub fn hide(&mut self, wanted: bool, window: &Window) {
        if std::mem::replace(&mut self.is_hidden, wanted) != wanted {
            window.surface.window().set_cursor_visible(!wanted);
        }
    }

    /// Keeps the pointer in the window, so that it can rest on an edge, or lets it go.
    pub fn confine(&mut self, wanted: bool, window: &Window) {
        let window = window.surface.window();
        let wanted = wanted && window.has_focus();
        if std::mem::replace(&mut self.is_confined, wanted) != wanted {
            let mode = match wanted {
                true => CursorGrabMode::Confined,
                false => CursorGrabMode::None,
            };
            // Where the system cannot, the edges still scroll until the pointer leaves.
            window.set_cursor_grab(mode).ok();
        }
    }
}

fn make((shape, times): (Shape, u32), window: &Window, skin: &Skin) -> Option<CustomCursor> {
    let image = skin.read(&shape.image()).ok()?;
    let [width, height] = [image.width(), image.height()].map(|side| (side * times).min(256));
    let pixels = resize(&image, width, height, FilterType::CatmullRom).into_raw();
    Some(
        window
            .make_cursor(CustomCursor::from_rgba(pixels, width as u16, height as u16, 0, 0).ok()?),
    )
}

pub fn window_icon(skin: &Skin) -> Option<Icon> {
    let image = skin.read("assets/ui/window_icon.png").ok()?;
    Icon::from_rgba(image.to_vec(), image.width(), image.height()).ok()
}
