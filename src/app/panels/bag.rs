//! The inventory: what is worn, the bag, quest items and gold.

use super::grid;
use crate::app::hud::Hud;
use crate::app::keys::Action;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::Widget;
use crate::content::data::Gear;
use crate::game::Slot;
use crate::space::Colour;

const WORN: f32 = 56.0;

/// Where each piece of gear is shown, in slots from the left and the top.
fn place_of(gear: Gear) -> [f32; 2] {
    match gear {
        Gear::Weapon => [0.0, 0.5],
        Gear::Amulet => [1.1, 0.0],
        Gear::Ring => [1.1, 1.1],
        Gear::Head => [2.18, 0.0],
        Gear::Body => [2.18, 1.1],
        Gear::Feet => [3.26, 1.1],
        _ => [4.36, 0.5],
    }
}

impl Hud<'_> {
    pub(super) fn bag(&mut self, panel: Area) {
        let mut room = self
            .canvas
            .panel(panel, self.phrases.get("title_bag"), Widget::Panel);
        self.close_button(panel, Widget::Button(Action::Bag));
        let figure = room.cut_top(WORN * 2.1 + 6.0);
        let dragged = self
            .controls
            .dragged()
            .and_then(|slot| self.game.item(slot));
        for gear in Gear::ALL {
            let [x, y] = place_of(gear);
            let area = figure.part(x * WORN, y * WORN + 2.0, WORN, WORN);
            if !self.held_item(area, Slot::Worn(gear)) {
                self.canvas.text(
                    self.phrases.of("gear", gear),
                    area.inset(6.0),
                    Pen::new(11.0).centred().colour(palette::DIM),
                );
            }
            if dragged
                .as_ref()
                .is_some_and(|item| item.item.worn == Some(gear))
            {
                self.canvas.stroke(area, 2.0, palette::GOOD);
            }
        }
        self.canvas.rule(&mut room);

        for (index, area) in
            grid(room.cut_top(room.h - 50.0), self.game.bag_slots(), 6, 1.0).enumerate()
        {
            self.held_item(area, Slot::Bag(index));
        }

        let purse = room.part(room.w - 110.0, 8.0, 110.0, 36.0);
        let gold = self
            .phrases
            .fill("gold", &[("gold", &self.game.hero().gold)]);
        self.canvas.text(
            &gold,
            purse,
            Pen::new(15.0).bold().right().colour(palette::GOLD),
        );
        let places = grid(
            room.part(0.0, 6.0, room.w - 110.0, 40.0),
            self.game.quest_items().count(),
            5,
            1.0,
        );
        for (index, (area, (item, count))) in places.zip(self.game.quest_items()).enumerate() {
            self.item_slot(area, None, Widget::QuestItem(index), Colour::WHITE);
            self.canvas
                .image(&item.art.path(), area.inset(3.0), Colour::WHITE);
            if count > 1 {
                self.canvas.text(
                    &count.to_string(),
                    area.part(0.0, area.h - 17.0, area.w - 5.0, 14.0),
                    Pen::new(12.0).bold().right(),
                );
            }
        }
    }

    /// Draws one of the hero's slots, and says if it holds anything.
    fn held_item(&mut self, area: Area, slot: Slot) -> bool {
        let item = self.game.item(slot);
        let opacity = if self.controls.dragged() == Some(slot) {
            0.3
        } else {
            1.0
        };
        self.item_slot(
            area,
            item.as_ref(),
            Widget::Slot(slot),
            Colour::WHITE.faded(opacity),
        );
        item.is_some()
    }
}
