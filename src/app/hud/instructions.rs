//! Words that tell the player what to press, for whatever the player holds.

use std::fmt::Display;

use super::Hud;
use crate::app::input::Guide;
use crate::app::keys::{Action, Button, Sign};

impl Hud<'_> {
    /// A phrase's key, or that of its twin with a suffix, if that applies and there is one.
    fn variant(&self, key: &str, suffix: &str, applies: bool) -> String {
        let twin = Some(format!("{key}_{suffix}")).filter(|it| applies && self.phrases.has(it));
        twin.unwrap_or_else(|| key.to_owned())
    }

    fn click(&self, button: Button) -> String {
        let key = match button {
            Button::Right => "right_click",
            _ => "click",
        };
        self.phrases.get(key).to_owned()
    }

    /// An action's key, where a click is written out.
    pub(super) fn key_name(&self, action: Action) -> String {
        match self.keys.click_of(action) {
            Some(button) => self.click(button),
            None => self.keys.label(action),
        }
    }

    /// A hint, with the player's own keys in place of the names of actions.
    pub fn hint(&self, name: &str) -> String {
        let labels = Vec::from_iter(
            self.keys
                .actions()
                .map(|(it, name)| (name, self.key_name(it))),
        );
        let values = Vec::from_iter(labels.iter().map(|(name, it)| (*name, it as &dyn Display)));
        let key = self.variant(&format!("hint_{name}"), "pad", self.keys.pad.is_some());
        self.phrases.fill(&key, &values)
    }

    /// A phrase on how to work a widget, with `{click}` and `{right_click}` filled in.
    pub fn instruction(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let has_mouse = self.held.guide == Guide::Mouse;
        let [left, right] = [
            (Sign::Click, Button::Left),
            (Sign::RightClick, Button::Right),
        ]
        .map(|(sign, button)| match has_mouse {
            true => self.click(button),
            false => sign.label(self.held.pad, self.phrases),
        });
        let clicks: [(_, &dyn Display); 2] = [("click", &left), ("right_click", &right)];
        let key = self.variant(key, "keys", !has_mouse);
        self.phrases.fill(&key, &[&clicks, values].concat())
    }
}
