//! A merchant's wares.

use super::grid;
use crate::app::hud::Hud;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::Widget;
use crate::game::ShopView;
use crate::space::Colour;

impl Hud<'_> {
    pub(super) fn shop(&mut self, panel: Area, shop: &ShopView) {
        let name = self
            .game
            .character(shop.merchant)
            .map(|merchant| merchant.name)
            .unwrap_or_default();
        let mut room = self.canvas.panel(panel, &name, Widget::Shop);
        self.close_button(panel, Widget::EndTalk);
        let cells = grid(room.cut_top(room.h - 24.0), shop.wares.len(), 5, 1.3);
        for (index, (cell, ware)) in cells.zip(&shop.wares).enumerate() {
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
