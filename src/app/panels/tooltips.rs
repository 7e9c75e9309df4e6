//! What the thing under the pointer is.

use crate::app::describe::{BODY, Describer, TITLE};
use crate::app::hud::Hud;
use crate::app::keys::{Action, Pad};
use crate::app::ui::Line;
use crate::app::widget::{ItemWidget, Widget};
use crate::game::EntityId;

impl<'a> Hud<'a> {
    /// Words for things, as they are for a character.
    pub fn describer(&self, who: EntityId) -> Describer<'a> {
        Describer::new(self.game, self.phrases, who)
    }

    /// A speech or a line of a quest, with its formulas filled in, in the player's language.
    pub fn told(&self, source: &str) -> String {
        self.phrases.text(&self.game.fill_in(source)).into_owned()
    }

    pub(super) fn tooltips(&mut self) {
        if let Some((area, widget)) = self.canvas.hovered()
            && let Some(notes) = self.notes_on(widget)
        {
            self.canvas.tooltip(area, &notes);
        }
    }

    fn notes_on(&self, widget: Widget) -> Option<Vec<Vec<Line>>> {
        if let Some(notes) = self.item_notes(widget) {
            return Some(notes);
        }
        let game = self.game;
        let words = self.describer(game.hero().id);
        let note = match widget {
            Widget::Minimap if !game.campaign().manifest.rules.army => {
                return self.notes_on(Widget::Button(Action::Map));
            }
            Widget::Button(Action::Order(_) | Action::Group(_)) => return None,
            Widget::Button(action) => {
                let (_, name) = self.keys.actions().find(|(known, _)| *known == action)?;
                vec![(
                    format!(
                        "{}  ({})",
                        self.phrases.of("key", name),
                        self.keys.label(action)
                    ),
                    BODY,
                )]
            }
            Widget::Item(ItemWidget::SellJunk) => vec![words.line("junk_help", &[], BODY)],
            Widget::Pause => {
                let key = self.keys.pad.map_or("Esc".into(), |it| it.sign(Pad::Start));
                vec![(format!("{}  ({key})", self.phrases.get("key_menu")), BODY)]
            }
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
}
