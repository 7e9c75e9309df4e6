//! What the thing under the pointer is, and how it compares with what is worn.

use crate::app::describe::{ASIDE, BODY, Describer, TITLE};
use crate::app::hud::Hud;
use crate::app::keys::{Action, Keys};
use crate::app::ui::{Line, palette};
use crate::app::widget::Widget;
use crate::content::data::ItemId;
use crate::game::{EntityId, ItemView, Slot};

impl<'a> Hud<'a> {
    /// Words for things, as they are for a character.
    pub fn describer(&self, who: EntityId) -> Describer<'a> {
        Describer::new(self.game, self.phrases, who)
    }

    pub(super) fn tooltips(&mut self) {
        if let Some((area, widget)) = self.canvas.hovered()
            && let Some(notes) = self.notes_on(widget)
        {
            self.canvas.tooltip(area, &notes);
        }
    }

    fn notes_on(&self, widget: Widget) -> Option<Vec<Vec<Line>>> {
        let (game, gold) = (self.game, BODY.colour(palette::GOLD));
        let words = self.describer(game.hero().id);
        let note = match widget {
            Widget::Slot(slot) => {
                let item = game.item(slot)?;
                let help = match slot {
                    Slot::Worn(_) => "item_to_remove",
                    _ if game.shop().is_some() => "item_to_sell",
                    _ if item.item.worn.is_some() => "item_to_wear",
                    _ if item.item.on_use.is_some() => "item_to_use",
                    _ => "",
                };
                let footer = [
                    words.line("item_value", &[("gold", &item.value)], gold),
                    words.line(help, &[], ASIDE),
                ];
                return Some(self.compared(&item, matches!(slot, Slot::Bag(_)), &footer));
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
                    words.line("item_to_buy", &[], ASIDE),
                ];
                return Some(self.compared(&ware.item, true, &footer));
            }
            Widget::Label(id) if !game.in_combat() => {
                return Some(self.compared(
                    &game.loot().find(|loot| loot.id == id)?.item?,
                    true,
                    &[],
                ));
            }
            Widget::QuestItem(index) => words.item(&game.pouch().nth(index)?),
            Widget::Button(Action::Belt(index)) => self.plain_item(*game.belt().nth(index)?.id)?,
            Widget::Button(Action::Skill(index)) => self.skill(index)?,
            Widget::Button(action) => {
                let (_, name) = Keys::actions().find(|(known, _)| *known == action)?;
                vec![(
                    format!(
                        "{}  ({})",
                        self.phrases.of("key", name),
                        self.keys.label(action)
                    ),
                    BODY,
                )]
            }
            Widget::Pause => vec![(format!("{}  (Esc)", self.phrases.get("key_menu")), BODY)],
            Widget::Experience => {
                let hero = game.hero();
                vec![
                    words.line("level", &[("level", &hero.level)], TITLE),
                    words.line(
                        "experience",
                        &[("now", &hero.experience), ("needed", &hero.next_level?)],
                        BODY,
                    ),
                ]
            }
            _ => return None,
        };
        Some(vec![note])
    }

    fn skill(&self, index: usize) -> Option<Vec<Line>> {
        let (view, words) = (
            self.game.skills().nth(index)?,
            self.describer(self.game.hero().id),
        );
        let mut lines = words.skill(&view);
        if view.learned && index == self.controls.last_skill {
            lines.push(words.line("skill_on_right_click", &[], ASIDE));
        }
        Some(lines)
    }

    fn plain_item(&self, kind: ItemId) -> Option<Vec<Line>> {
        Some(
            self.describer(self.game.hero().id)
                .item(&self.game.plain_item(kind)?),
        )
    }

    /// An item's note and, if it would replace anything, the changes and notes on that too.
    fn compared(&self, item: &ItemView, compare: bool, footer: &[Line]) -> Vec<Vec<Line>> {
        let who = self.game.hero().id;
        let words = self.describer(who);
        let mut lines = words.item(item);
        let slots = self.game.worn_instead(who, item.item).filter(|_| compare);
        let worn: Vec<_> = slots
            .iter()
            .flatten()
            .filter_map(|slot| self.game.item(*slot))
            .collect();
        let changes = words.changes(item, &worn);
        if !worn.is_empty() && !changes.is_empty() {
            lines.push(words.line("item_instead", &[], ASIDE));
            lines.extend(changes);
        }
        lines.extend_from_slice(footer);
        let note = |worn| [vec![words.line("item_worn", &[], ASIDE)], words.item(worn)].concat();
        [lines].into_iter().chain(worn.iter().map(note)).collect()
    }
}
