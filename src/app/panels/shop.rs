//! A merchant's wares.

use super::slots::grid;
use super::{FRAME, INSIDE};
use crate::app::hud::Hud;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::{ItemWidget, List, Widget};
use crate::game::ShopView;
use crate::space::Colour;

/// The height of the button that sells junk, and of the line under it.
const FOOT: f32 = 58.0;

impl Hud<'_> {
    pub(super) fn shop(&mut self, shop: &ShopView) {
        let (count, row) = (shop.wares.len(), INSIDE / 5.0 * 1.3);
        let panel = self.side_panel(0.0, FRAME + count.div_ceil(5) as f32 * row + FOOT);
        let name = self
            .game
            .character(shop.merchant)
            .map(|merchant| merchant.name)
            .unwrap_or_default();
        let mut room = self
            .canvas
            .panel(panel, &self.phrases.text(&name), Widget::Shop);
        self.close_button(panel, Widget::EndTalk);
        let mut shelves = room.cut_top(room.h - FOOT);
        let shown = self.paged(List::Wares, &mut shelves, count, 7, row * 5.0 / 7.0);
        let columns = if shown.len() < count { 7 } else { 5 };
        for (cell, index) in grid(shelves, shown.len(), columns, 1.3).zip(shown) {
            let ware = &shop.wares[index];
            let is_dear = ware.price > self.game.hero().gold;
            let tint = if is_dear {
                Colour::rgb(150, 150, 150)
            } else {
                Colour::WHITE
            };
            self.item_slot(
                Area { h: cell.w, ..cell }.inset(2.0),
                Some(&ware.item),
                Widget::Ware(index),
                tint,
            );
            let pen =
                Pen::new(12.0)
                    .centred()
                    .colour(if is_dear { palette::BAD } else { palette::GOLD });
            self.canvas.text(
                &ware.price.to_string(),
                cell.part(0.0, cell.w - 2.0, cell.w, cell.h - cell.w),
                pen,
            );
        }
        self.junk_button(Area::around(room.cut_top(36.0).middle(), 250.0, 32.0));
        self.canvas.text(
            &self.instruction("shop_help", &[]),
            room,
            Pen::new(12.0).centred().colour(palette::DIM),
        );
    }

    /// While it is pointed at, what it would sell is marked in the bag.
    fn junk_button(&mut self, area: Area) {
        let (junk, widget) = (self.game.junk(), Widget::Item(ItemWidget::SellJunk));
        let items = junk.iter().filter_map(|it| self.game.item(*it));
        let gold: u64 = items.map(|it| u64::from(it.value)).sum();
        let phrase = if junk.is_empty() {
            "junk_none"
        } else {
            "junk_sell"
        };
        let label = self
            .phrases
            .fill(phrase, &[("count", &junk.len()), ("gold", &gold)]);
        self.canvas.button(area, &label, widget, false);
        if self.canvas.hovered().is_some_and(|it| it.1 == widget) {
            let is_junk =
                |it: &(Area, Widget)| matches!(it.1, Widget::Slot(it) if junk.contains(&it));
            for (slot, _) in self.canvas.widgets().filter(is_junk).collect::<Vec<_>>() {
                self.canvas.stroke(slot.inset(1.0), 2.0, palette::BAD);
            }
        }
    }
}
