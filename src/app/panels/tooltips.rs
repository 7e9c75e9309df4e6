//! What the thing under the pointer is, and how it compares with what is worn.

use std::fmt::Display;

use crate::app::hud::{Hud, rarity_colour};
use crate::app::keys::{Action, Keys};
use crate::app::ui::{Line, Pen, palette};
use crate::app::widget::Widget;
use crate::content::Phrases;
use crate::content::data::{Item, Span, Stat};
use crate::game::{ItemView, Slot};
use crate::space::Colour;

const TITLE: Pen = Pen::new(15.0).bold();
const BODY: Pen = Pen::new(13.0);
const ASIDE: Pen = Pen::new(12.0).colour(palette::DIM);

impl Hud<'_> {
    pub(super) fn tooltips(&mut self) {
        if let Some((area, widget)) = self.canvas.hovered()
            && let Some(notes) = self.notes_on(widget)
        {
            self.canvas.tooltip(area, &notes);
        }
    }

    fn line(&self, key: &str, values: &[(&str, &dyn Display)], pen: Pen) -> Line {
        (self.phrases.fill(key, values), pen)
    }

    /// A bonus in words, such as "+5% speed".
    pub(super) fn bonus(&self, stat: Stat, amount: i32) -> String {
        Phrases::substitute(self.phrases.of("stat", stat), |_| {
            Some(format!("{amount:+}"))
        })
    }

    fn notes_on(&self, widget: Widget) -> Option<Vec<Vec<Line>>> {
        let (game, gold) = (self.game, BODY.colour(palette::GOLD));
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
                    self.line("item_value", &[("gold", &item.value)], gold),
                    self.line(help, &[], ASIDE),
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
                    self.line(price, &[("gold", &ware.price)], gold),
                    self.line("item_to_buy", &[], ASIDE),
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
            Widget::QuestItem(index) => plain_item(game.quest_items().nth(index)?.0),
            Widget::Button(Action::Belt(index)) => plain_item(game.belt().nth(index)?.item),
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
                    self.line("level", &[("level", &hero.level)], TITLE),
                    self.line(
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
        let view = self.game.skills().nth(index)?;
        let skill = view.skill;
        let facts = [
            (view.damage.most > 0, self.damage(view.damage)),
            (
                skill.mana > 0,
                self.line(
                    "skill_mana",
                    &[("mana", &skill.mana)],
                    BODY.colour(Colour::rgb(135, 165, 255)),
                ),
            ),
            (
                skill.cooldown.ticks() > 0,
                self.line(
                    "skill_cooldown",
                    &[("seconds", &((skill.cooldown.get() * 10.0).round() / 10.0))],
                    ASIDE,
                ),
            ),
            (
                !view.learned,
                self.line(
                    "skill_level",
                    &[("level", &skill.level)],
                    BODY.colour(palette::BAD),
                ),
            ),
            (
                view.learned && index == self.controls.last_skill,
                self.line("skill_on_right_click", &[], ASIDE),
            ),
        ];
        let mut lines = vec![
            (skill.name.clone(), TITLE.colour(palette::GOLD)),
            (skill.description.clone(), BODY),
        ];
        lines.extend(
            facts
                .into_iter()
                .filter_map(|(applies, line)| applies.then_some(line)),
        );
        Some(lines)
    }

    fn damage(&self, span: Span) -> Line {
        self.line(
            "skill_damage",
            &[("least", &span.least), ("most", &span.most)],
            BODY,
        )
    }

    fn item_lines(&self, item: &ItemView) -> Vec<Line> {
        let mut lines = vec![(item.name.clone(), TITLE.colour(rarity_colour(item.rarity)))];
        if let Some(gear) = item.item.worn {
            lines.push((
                format!(
                    "{}  ·  {}",
                    self.phrases.of("gear", gear),
                    self.phrases.of("rarity", item.rarity)
                ),
                ASIDE,
            ));
        }
        lines.extend(item.item.damage.map(|span| self.damage(span)));
        lines.extend(
            item.bonus
                .iter()
                .map(|(stat, amount)| (self.bonus(*stat, *amount), BODY)),
        );
        lines.push((item.item.description.clone(), ASIDE));
        lines
    }

    /// An item's note and, if it would replace something, the changes and a note on that too.
    fn compared(&self, item: &ItemView, compare: bool, footer: &[Line]) -> Vec<Vec<Line>> {
        let mut lines = self.item_lines(item);
        let worn = item
            .item
            .worn
            .filter(|_| compare)
            .and_then(|gear| self.game.item(Slot::Worn(gear)));
        if let Some(worn) = &worn {
            let pen = |change: f32| {
                BODY.colour(if change > 0.0 {
                    palette::GOOD
                } else {
                    palette::BAD
                })
            };
            let mean = |item: &ItemView| {
                item.item
                    .damage
                    .map_or(0.0, |span| (span.least + span.most) as f32 / 2.0)
            };
            let amount = |item: &ItemView, stat| item.bonus.get(&stat).copied().unwrap_or(0);
            let blow = |item: &ItemView| mean(item) + amount(item, Stat::Damage) as f32;
            let (heavier, mut changes) = (blow(item) - blow(worn), Vec::new());
            if heavier != 0.0 {
                changes.push(self.line(
                    "stat_damage",
                    &[("amount", &format!("{heavier:+}"))],
                    pen(heavier),
                ));
            }
            let differences = Stat::ALL.map(|stat| (stat, amount(item, stat) - amount(worn, stat)));
            let differences = differences
                .into_iter()
                .filter(|(stat, change)| *stat != Stat::Damage && *change != 0);
            changes.extend(
                differences.map(|(stat, change)| (self.bonus(stat, change), pen(change as f32))),
            );
            if !changes.is_empty() {
                lines.push(self.line("item_instead", &[], ASIDE));
                lines.extend(changes);
            }
        }
        lines.extend_from_slice(footer);
        let worn = worn.map(|worn| {
            [
                vec![self.line("item_worn", &[], ASIDE)],
                self.item_lines(&worn),
            ]
            .concat()
        });
        [lines].into_iter().chain(worn).collect()
    }
}

fn plain_item(item: &Item) -> Vec<Line> {
    vec![
        (item.name.clone(), TITLE.colour(rarity_colour(item.rarity))),
        (item.description.clone(), BODY),
    ]
}
