//! The pointer's shape, and the window's icon.

use std::collections::HashMap;

use ggez::winit::window::{Cursor, CustomCursor, Icon};
use image::imageops::{FilterType, resize};

use super::ui::Skin;
use super::window::Window;

/// What a click would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Arrow,
    Attack,
    Talk,
    Use,
}

/// The shapes made so far, by their magnification.
#[derive(Default)]
pub struct Cursors {
    made: HashMap<(Shape, u32), Cursor>,
    shown: Option<(Shape, u32)>,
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
            window.ggez.gfx.window().set_cursor(cursor.clone());
        }
    }
}

fn make((shape, times): (Shape, u32), window: &Window, skin: &Skin) -> Option<CustomCursor> {
    let path = match shape {
        Shape::Arrow => "assets/ui/cursor.png",
        Shape::Attack => "assets/ui/cursor_attack.png",
        Shape::Talk => "assets/ui/cursor_talk.png",
        Shape::Use => "assets/ui/cursor_use.png",
    };
    let image = skin.read(path).ok()?;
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
