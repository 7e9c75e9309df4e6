//! The panels that open during play: inventory, character, shop and talk, and their tooltips.

mod bag;
mod character;
mod shop;
mod talk;
mod tooltips;

use super::describe::rarity_colour;
use super::hud::Hud;
use super::ui::{Area, Border, palette};
use super::widget::Widget;
use crate::content::data::Rarity;
use crate::game::ItemView;
use crate::space::Colour;

const WIDTH: f32 = 340.0;
const HEIGHT: f32 = 470.0;

impl Hud<'_> {
    pub fn panels(&mut self) {
        let screen = self.canvas.screen;
        let top = ((screen.h - 110.0 - HEIGHT) / 2.0).clamp(4.0, 10.0);
        let [left, right] = [8.0, screen.w - WIDTH - 8.0].map(|x| Area::new(x, top, WIDTH, HEIGHT));
        let shop = self.game.shop();
        if self.controls.open.bag || shop.is_some() {
            self.bag(right);
        }
        match shop {
            Some(shop) => self.shop(left, &shop),
            None if self.controls.open.character => self.character(left),
            None => {}
        }
        if let Some(talk) = self.game.talk() {
            self.talk(&talk);
        }
        match (
            self.controls
                .dragged()
                .and_then(|slot| self.game.item(slot)),
            self.canvas.pointer(),
        ) {
            (Some(item), Some(at)) => self.canvas.image(
                &item.item.art.path(),
                Area::around(at, 46.0, 46.0),
                Colour::WHITE,
            ),
            _ => self.tooltips(),
        }
    }

    pub fn close_button(&mut self, panel: Area, widget: Widget) {
        self.canvas.button(
            panel.part(panel.w - 50.0, 19.0, 28.0, 28.0),
            "×",
            widget,
            false,
        );
    }

    /// A sunken square, and the item in it on a ground of its rarity's colour.
    fn item_slot(&mut self, area: Area, item: Option<&ItemView>, widget: Widget, tint: Colour) {
        let pointed = self.canvas.widget(area, widget);
        self.canvas.border(Border::Slot, area);
        if let Some(item) = item {
            if item.rarity != Rarity::Common {
                self.canvas.fill(
                    area.inset(4.0),
                    rarity_colour(&self.game.campaign().data, item.rarity).with_alpha(48),
                );
            }
            self.canvas
                .image(&item.item.art.path(), area.inset(4.0), tint);
        }
        if pointed {
            self.canvas.stroke(area.inset(2.0), 1.0, palette::GOLD);
        }
    }
}

/// `count` cells in rows, as large as fit in `room`, but at least `columns` to a row. A cell is
/// `tallness` times as high as it is wide.
fn grid(room: Area, count: usize, columns: usize, tallness: f32) -> impl Iterator<Item = Area> {
    let height =
        |columns: usize| count.div_ceil(columns) as f32 * room.w / columns as f32 * tallness;
    let columns = (columns..)
        .find(|&columns| height(columns) <= room.h + 0.5)
        .unwrap_or(columns);
    let side = room.w / columns as f32;
    (0..count).map(move |at| {
        room.part(
            (at % columns) as f32 * side,
            (at / columns) as f32 * side * tallness,
            side,
            side * tallness,
        )
    })
}
