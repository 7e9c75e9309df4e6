//! A merchant's wares.

use super::slots::grid;
use super::{FRAME, INSIDE};
use crate::app::hud::Hud;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::{List, Widget};
use crate::game::ShopView;
use crate::space::Colour;

impl Hud<'_> {
    pub(super) fn shop(&mut self, shop: &ShopView) {
        let (count, row) = (shop.wares.len(), INSIDE / 5.0 * 1.3);
        let panel = self.side_panel(0.0, FRAME + count.div_ceil(5) as f32 * row + 24.0);
        let name = self
            .game
            .character(shop.merchant)
            .map(|merchant| merchant.name)
            .unwrap_or_default();
        let mut room = self.canvas.panel(panel, &name, Widget::Shop);
        self.close_button(panel, Widget::EndTalk);
        let mut shelves = room.cut_top(room.h - 24.0);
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
        self.canvas.text(
            self.phrases.get("shop_help"),
            room,
            Pen::new(12.0).centred().colour(palette::DIM),
        );
    }
}
