//! The tooltips of items and of the sheets, and how gear compares with what is worn.

use crate::app::controls::{Shortcut, moves_across};
use crate::app::describe::{ASIDE, BODY};
use crate::app::hud::Hud;
use crate::app::keys::Action;
use crate::app::ui::{Line, palette};
use crate::app::widget::{ItemWidget, Widget};
use crate::game::{EntityId, ItemView, Slot};

impl Hud<'_> {
    pub(super) fn item_notes(&self, widget: Widget) -> Option<Vec<Vec<Line>>> {
        let (game, gold) = (self.game, BODY.colour(palette::GOLD));
        let words = self.describer(game.hero().id);
        let note = match widget {
            Widget::Slot(slot) => {
                let item = game.item(slot)?;
                let footer = [
                    words.line("item_value", &[("gold", &item.value)], gold),
                    self.help(slot, &item),
                ];
                let who = match slot {
                    Slot::Bag(_) | Slot::Stash(_) => return Some(self.compared(&item, &footer)),
                    Slot::Worn(_) => game.hero().id,
                    Slot::WornBy(id, _) => id,
                };
                [&self.describer(who).item(&item), &footer[..]].concat()
            }
            Widget::Ware(index) => {
                let ware = game.shop()?.wares.into_iter().nth(index)?;
                let price = if ware.buy_back {
                    "item_buy_back"
                } else {
                    "item_price"
                };
                let footer = [
                    words.line(price, &[("gold", &ware.price)], gold),
                    (self.instruction("item_to_buy", &[]), ASIDE),
                ];
                return Some(self.compared(&ware.item, &footer));
            }
            Widget::Label(id) if !game.in_combat() => {
                return Some(self.compared(&game.loot().find(|loot| loot.id == id)?.item?, &[]));
            }
            Widget::QuestItem(index) => {
                let item = game.pouch().nth(index)?;
                let mut lines = words.item(&item);
                let is_usable = item.item.on_use.is_some();
                lines.extend(is_usable.then(|| (self.instruction("item_to_use", &[]), ASIDE)));
                lines
            }
            Widget::Button(Action::Belt(index)) => {
                words.item(&game.plain_item(*game.belt().nth(index)?.id)?)
            }
            Widget::Item(ItemWidget::Picked(nth)) => {
                words.item(&game.item(*self.controls.handling.picks.get(nth)?)?)
            }
            Widget::Item(ItemWidget::Subject) => {
                words.item(&game.item(self.controls.handling.subject?)?)
            }
            Widget::Item(ItemWidget::Tab(id)) => vec![(self.name_of(id), BODY)],
            Widget::Item(ItemWidget::Skill(id, index)) => {
                self.describer(id).skill(&game.skills_of(id).nth(index)?)
            }
            Widget::Item(ItemWidget::Attribute(index)) => {
                let (attribute, spent) = game.attributes().nth(index)?;
                words.attribute(attribute, spent)
            }
            _ => return None,
        };
        Some(vec![note])
    }

    fn name_of(&self, id: EntityId) -> String {
        self.game
            .character(id)
            .map(|it| self.phrases.text(&it.name).into_owned())
            .unwrap_or_default()
    }

    /// What can be done with an item.
    fn help(&self, slot: Slot, item: &ItemView) -> Line {
        let (game, who) = (self.game, self.controls.wearer(self.game, item));
        let key = match (self.controls.shortcut(game, slot, item), slot) {
            (Shortcut::Sell, _) => "item_to_sell",
            (Shortcut::MoveAcross, Slot::Stash(_)) => "item_to_take",
            (Shortcut::MoveAcross, _) if moves_across(game, slot).is_empty() => "stash_full",
            (Shortcut::MoveAcross, _) => "item_to_stash",
            (Shortcut::Pick, _) => "item_to_pick",
            (Shortcut::WorkOn, _) => "item_to_work_on",
            (_, Slot::Worn(_) | Slot::WornBy(..)) => "item_to_remove",
            _ if item.item.worn.is_some() && game.worn_instead(who, item.item).is_none() => {
                "item_does_not_suit"
            }
            _ if item.item.worn.is_some() && !game.may_use(who, item) => {
                return (String::new(), ASIDE);
            }
            (Shortcut::Give(_), _) => "item_to_give",
            _ if item.item.worn.is_some() => "item_to_wear",
            _ if item.item.on_use.is_some() => "item_to_use",
            _ if !item.item.gem.is_empty() => "item_to_set",
            _ => return (String::new(), ASIDE),
        };
        let is_bad = matches!(key, "stash_full" | "item_does_not_suit");
        let pen = if is_bad {
            ASIDE.colour(palette::BAD)
        } else {
            ASIDE
        };
        (self.instruction(key, &[("name", &self.name_of(who))]), pen)
    }

    /// An item's note and, if it would replace anything, the changes and a note on that too.
    fn compared(&self, item: &ItemView, footer: &[Line]) -> Vec<Vec<Line>> {
        let who = self.controls.wearer(self.game, item);
        let words = self.describer(who);
        let mut lines = words.item(item);
        let slots = self.game.worn_instead(who, item.item).unwrap_or_default();
        let worn: Vec<_> = slots
            .iter()
            .filter_map(|slot| self.game.item(*slot))
            .collect();
        let changes = words.changes(item, &worn);
        if !worn.is_empty() && !changes.is_empty() {
            lines.push(words.line("item_instead", &[], ASIDE.apart()));
            lines.extend(changes);
        }
        lines.extend_from_slice(footer);
        let key = if who == self.game.hero().id {
            "item_worn"
        } else {
            "item_worn_by"
        };
        let mut beside = vec![words.line(key, &[("name", &self.name_of(who))], ASIDE)];
        for (index, worn) in worn.iter().enumerate() {
            let mut note = words.item(worn);
            note.iter_mut()
                .take(index.min(1))
                .for_each(|(_, pen)| *pen = pen.apart());
            beside.extend(note);
        }
        [lines]
            .into_iter()
            .chain((!worn.is_empty()).then_some(beside))
            .collect()
    }
}
