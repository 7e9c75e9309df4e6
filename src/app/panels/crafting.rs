//! Crafting and gambling: the recipes on offer, what the chosen one needs, and the gear that it alters.

use super::FRAME;
use crate::app::hud::Hud;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::{ItemWidget, List, Widget};
use crate::content::data::{IconId, Recipe};
use crate::game::{RecipeView, Refusal};
use crate::space::Colour;

const ROW: f32 = 30.0;
/// The room kept for the chosen recipe's words, and for the gear and the button under them.
const DETAILS: f32 = 150.0;
const FOOT: f32 = 56.0;
/// The row of the items that the player picks.
const PICKS: f32 = 38.0;

impl Hud<'_> {
    pub(super) fn crafting(&mut self) {
        let (game, recipes) = (
            self.game,
            self.controls
                .handling
                .recipes(self.game)
                .collect::<Vec<_>>(),
        );
        let picks = if recipes.iter().any(|it| it.recipe.picks.is_some()) {
            PICKS
        } else {
            0.0
        };
        let (list, below) = (recipes.len() as f32 * ROW, 13.0 + DETAILS + picks + FOOT);
        let panel = self.wordy_panel(FRAME + list + below);
        let mut room = self
            .canvas
            .panel(panel, self.phrases.get("title_crafting"), Widget::Panel);
        let close = game
            .offering()
            .map_or(Widget::Item(ItemWidget::Crafting), |_| Widget::EndTalk);
        self.close_button(panel, close);
        let Some(chosen) = self.controls.handling.recipe(game) else {
            let pen = Pen::new(13.0).centred().colour(palette::DIM);
            return self
                .canvas
                .paragraph(self.phrases.get("recipe_none"), &mut room, pen);
        };
        let mut rows = room.cut_top(list.min(room.h - below));
        for recipe in &recipes[self.paged(List::Recipes, &mut rows, recipes.len(), 1, ROW)] {
            self.recipe_row(rows.cut_top(ROW), recipe, recipe.id == chosen.id);
        }
        self.canvas.rule(&mut room);
        let lines = self.describer(game.hero().id).recipe(&chosen);
        self.canvas
            .paragraphs(room.cut_top(room.h - picks - FOOT), &lines);
        self.picked(room.cut_top(picks), chosen.recipe);
        self.workbench(room, &chosen);
    }

    fn recipe_row(&mut self, row: Area, view: &RecipeView, is_chosen: bool) {
        self.list_row(row, Widget::Item(ItemWidget::Recipe(view.id)), is_chosen);
        let verdict = self.game.check(&self.controls.handling.craft(view));
        let is_lacking = matches!(verdict, Err(Refusal::NoGold | Refusal::NoItems));
        if let Some(icon) = self.icon_of(view.recipe) {
            let tint = Colour::WHITE.faded(if is_lacking { 0.5 } else { 1.0 });
            self.canvas
                .image(&icon.path(), row.part(2.0, 2.0, ROW - 4.0, ROW - 4.0), tint);
        }
        let pen = Pen::new(14.0).colour(if is_lacking {
            palette::UNLIT
        } else {
            palette::TEXT
        });
        self.canvas.text(
            &self.phrases.text(&view.recipe.name),
            row.part(ROW + 4.0, 0.0, row.w - ROW - 60.0, ROW),
            pen,
        );
        if view.price > 0 {
            let colour = if verdict == Err(Refusal::NoGold) {
                palette::BAD
            } else {
                palette::GOLD
            };
            let corner = row.part(row.w - 54.0, 0.0, 50.0, ROW);
            self.canvas.text(
                &view.price.to_string(),
                corner,
                Pen::new(12.0).right().colour(colour),
            );
        }
    }

    /// A recipe's own picture, or else that of something that it gives or takes.
    fn icon_of(&self, recipe: &Recipe) -> Option<IconId> {
        let items = &self.game.campaign().data.items;
        let given = recipe.gives.iter().filter_map(|it| it.item.or(it.of));
        let named = given
            .chain(recipe.takes.0.keys().copied())
            .find_map(|id| items.get(&id));
        let slots: Vec<_> = recipe.gives.iter().flat_map(|it| &it.worn).collect();
        let like = || {
            items
                .values()
                .find(|it| it.worn.is_some_and(|worn| slots.contains(&&worn)))
        };
        recipe.icon.or(named.or_else(like).map(|it| it.art))
    }

    /// A place for each item that the player is to pick. A stack fills as many as it can.
    fn picked(&mut self, row: Area, recipe: &Recipe) {
        let (game, wanted) = (self.game, recipe.picks.as_ref().map_or(0, |it| it.count));
        let slots = self.controls.handling.picks.iter().enumerate();
        let mut items = slots
            .filter_map(|(nth, slot)| Some((nth, game.item(*slot)?)))
            .flat_map(|(nth, mut item)| {
                let count = std::mem::replace(&mut item.count, 1);
                std::iter::repeat_n((nth, item), count as usize)
            });
        let pitch = PICKS.min(row.w / wanted.max(1) as f32);
        for place in 0..wanted {
            let (area, item) = (
                row.part(place as f32 * pitch, 0.0, pitch - 2.0, pitch - 2.0),
                items.next(),
            );
            let widget = ItemWidget::Picked(item.as_ref().map_or(usize::MAX, |it| it.0));
            self.item_slot(
                area,
                item.as_ref().map(|it| &it.1),
                Widget::Item(widget),
                Colour::WHITE,
            );
        }
    }

    /// The place for the gear that a recipe alters, and the button that makes it.
    fn workbench(&mut self, room: Area, view: &RecipeView) {
        let on = self
            .controls
            .handling
            .subject
            .filter(|_| view.recipe.alters.is_some());
        let verdict = self.game.check(&self.controls.handling.craft(view));
        let mut button = Area::around([room.middle()[0], room.middle()[1] + 2.0], 96.0, 36.0);
        if view.recipe.alters.is_some() {
            button.x = room.right() - button.w;
            let (place, item) = (
                room.part(0.0, 4.0, 52.0, 52.0),
                on.and_then(|it| self.game.item(it)),
            );
            self.item_slot(
                place,
                item.as_ref(),
                Widget::Item(ItemWidget::Subject),
                Colour::WHITE,
            );
            let (words, colour) = match &item {
                None => (&*self.instruction("recipe_pick", &[]), palette::DIM),
                Some(_) if verdict == Err(Refusal::DoesNotFit) && view.recipe.picks.is_none() => {
                    (self.phrases.get("recipe_unfit"), palette::DIM)
                }
                Some(item) => (&*self.phrases.text(&item.name), palette::TEXT),
            };
            let beside = room.part(60.0, 12.0, room.w - 66.0 - button.w, 42.0);
            self.canvas
                .paragraphs(beside, &[(words.to_owned(), Pen::new(12.0).colour(colour))]);
        }
        self.canvas.button(
            button,
            self.phrases.get("recipe_make"),
            Widget::Item(ItemWidget::Make),
            false,
        );
        if verdict.is_err() {
            self.canvas
                .fill(button.inset(2.0), palette::SHADE.with_alpha(140));
        }
    }
}
