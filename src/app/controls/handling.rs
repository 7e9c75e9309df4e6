//! What the player has chosen in the sheets and at the workbench.

use crate::app::widget::List;
use crate::content::data::RecipeId;
use crate::game::{Command, EntityId, Game, RecipeView, Slot};

#[derive(Debug, Default)]
pub struct Handling {
    pub(super) member: Option<EntityId>,
    /// The recipes that need no place have been opened from the inventory.
    pub(super) is_crafting: bool,
    pub(super) recipe: Option<RecipeId>,
    /// The gear that a recipe is to alter.
    pub subject: Option<Slot>,
    /// The items that it is to use up.
    pub picks: Vec<Slot>,
    pub(super) pages: [usize; List::COUNT],
}

impl Handling {
    pub fn page_of(&self, list: List) -> usize {
        self.pages[list as usize]
    }

    /// The recipe that was picked, or else the first on offer.
    pub fn recipe<'a>(&self, game: &'a Game) -> Option<RecipeView<'a>> {
        self.recipes(game)
            .min_by_key(|it| Some(it.id) != self.recipe)
    }

    /// The recipes on offer, with their prices for the gear that was picked.
    pub fn recipes<'a>(&self, game: &'a Game) -> impl Iterator<Item = RecipeView<'a>> + use<'a> {
        let subject = self.subject;
        game.recipes().map(move |view| RecipeView {
            price: game.price_for(view.recipe, subject),
            ..view
        })
    }

    /// Makes a recipe of what is on the bench.
    pub fn craft(&self, view: &RecipeView) -> Command {
        Command::Craft {
            recipe: view.id,
            on: self.subject.filter(|_| view.recipe.alters.is_some()),
            with: view
                .recipe
                .picks
                .as_ref()
                .map_or(Vec::new(), |_| self.picks.clone()),
        }
    }

    pub fn is_on_bench(&self, slot: Slot) -> bool {
        self.subject == Some(slot) || self.picks.contains(&slot)
    }

    pub(super) fn can_pick(&self, game: &Game, slot: Slot) -> bool {
        self.recipe(game)
            .is_some_and(|it| game.can_pick(it.recipe, slot))
    }

    /// Adds an item to those to be used up, or takes it back. The oldest give way.
    pub(super) fn pick(&mut self, game: &Game, slot: Slot) {
        let Some(wanted) = self.recipe(game).and_then(|it| it.recipe.picks.as_ref()) else {
            return;
        };
        if self.picks.contains(&slot) {
            return self.picks.retain(|it| *it != slot);
        }
        let count = |slots: &[Slot]| {
            slots
                .iter()
                .filter_map(|it| game.item(*it))
                .map(|it| it.count)
                .sum::<u32>()
        };
        while count(&self.picks) >= wanted.count {
            self.picks.remove(0);
        }
        self.subject.take_if(|it| *it == slot);
        self.picks.push(slot);
    }
}
