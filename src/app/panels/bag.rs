//! The inventory: what is worn, the bag, quest items and gold. Also the stash.

use super::slots::{MOST_COLUMNS, figure_places, grid};
use super::{FRAME, INSIDE};
use crate::app::controls::Beside;
use crate::app::hud::Hud;
use crate::app::keys::Action;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::{ItemWidget, List, Widget};
use crate::game::Slot;
use crate::space::Colour;

/// The height of the row of quest items and gold.
const FOOT: f32 = 50.0;

impl Hud<'_> {
    /// A panel for a shelf of so many slots, and for a height of other things.
    fn shelf_panel(&self, side: f32, count: usize, others: f32) -> Area {
        let tallest = self.side_panel(side, f32::MAX).h;
        let heights = (6..=MOST_COLUMNS)
            .map(|columns| count.div_ceil(columns) as f32 * INSIDE / columns as f32);
        let fitting = heights
            .map(|shelf| FRAME + others + shelf)
            .find(|it| *it <= tallest);
        self.side_panel(side, fitting.unwrap_or(tallest))
    }

    pub(super) fn bag(&mut self) {
        let (game, hero) = (self.game, self.game.hero());
        let (_, figure) = figure_places(&game.slots(hero.id), INSIDE);
        let panel = self.shelf_panel(1.0, game.bag_slots(), figure + 13.0 + FOOT);
        let mut room = self
            .canvas
            .panel(panel, self.phrases.get("title_bag"), Widget::Panel);
        self.close_button(panel, Widget::Button(Action::Bag));
        if game.offering().is_none() && game.shop().is_none() && game.recipes().next().is_some() {
            self.canvas.button(
                panel.part(22.0, 19.0, 66.0, 28.0),
                self.phrases.get("recipe_open"),
                Widget::Item(ItemWidget::Crafting),
                self.controls.beside(game) == Some(Beside::Crafting),
            );
        }
        if !game.slots(hero.id).is_empty() {
            self.figure(&mut room, hero.id);
            self.canvas.rule(&mut room);
        }
        self.shelf(
            room.cut_top(room.h - FOOT),
            List::Bag,
            game.bag_slots(),
            Slot::Bag,
        );

        let sort = room.part(room.w - 70.0, 3.0, 70.0, 26.0);
        (self.canvas).button(
            sort,
            self.phrases.get("bag_sort"),
            Widget::Item(ItemWidget::Sort),
            false,
        );
        let purse = room.part(room.w - 110.0, 30.0, 110.0, 20.0);
        let gold = self.phrases.fill("gold", &[("gold", &hero.gold)]);
        self.canvas.text(
            &gold,
            purse,
            Pen::new(15.0).bold().right().colour(palette::GOLD),
        );
        let places = grid(
            room.part(0.0, 6.0, room.w - 110.0, 40.0),
            game.pouch().count(),
            5,
            1.0,
        );
        for (index, (area, item)) in places.zip(game.pouch()).enumerate() {
            self.item_slot(area, Some(&item), Widget::QuestItem(index), Colour::WHITE);
        }
    }

    pub(super) fn stash(&mut self) {
        let (count, words) = (self.game.stash_slots(), self.instruction("stash_help", &[]));
        let pen = Pen::new(12.0).centred().colour(palette::DIM).apart();
        let help = self.canvas.paragraph_height(&words, INSIDE, pen);
        let panel = self.shelf_panel(0.0, count, help + 4.0);
        let title = self.phrases.get("title_stash");
        let mut room = self
            .canvas
            .panel(panel, title, Widget::Item(ItemWidget::Stash));
        self.close_button(panel, Widget::EndTalk);
        self.shelf(
            room.cut_top(room.h - help - 3.0),
            List::Stash,
            count,
            Slot::Stash,
        );
        self.canvas.paragraph(&words, &mut room, pen);
    }
}
