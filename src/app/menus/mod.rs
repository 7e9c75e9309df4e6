//! The screens that stop the game: title, new game, pause, saves, settings, death, victory and defeat.
//!
//! This module only draws them. The shell acts on the [`Choice`]s.

mod endings;
mod new_game;
mod pages;
mod preferences;
mod slots;
mod title;

pub use new_game::Picked;
pub use pages::Pages;

use super::keys::Action;
use super::services::Services;
use super::ui::{Area, Pen};
use super::widget::{Choice, Exit, Widget};
use crate::game::{Campaign, Game, Listing, Scenario};
use crate::space::Colour;

const BUTTON_HEIGHT: f32 = 46.0;
const QUIT: (&str, Choice) = ("menu_quit", Choice::Leave(Exit::Desktop));

/// One screen.
#[derive(Debug)]
pub enum Menu {
    Title {
        has_saves: bool,
        scenarios: Vec<Scenario>,
    },
    Pause {
        can_save: bool,
    },
    NewGame(Picked),
    Load(Pages),
    /// The newest save in each numbered slot.
    Save(Vec<Listing>),
    Settings,
    /// The action that waits for a key, if any.
    Keys(Option<Action>),
    /// A question, and what yes chooses.
    Ask(String, Choice),
    Death {
        can_load: bool,
    },
    /// A recording has been watched to its end.
    Ended,
    Victory(String),
    Defeat {
        words: String,
        can_load: bool,
    },
}

/// Draws menus.
pub struct Painter<'a> {
    pub services: &'a mut Services,
    pub campaign: &'a Campaign,
    pub game: Option<&'a Game>,
}

impl Painter<'_> {
    pub fn draw(&mut self, menu: &Menu) {
        let canvas = &mut self.services.canvas;
        canvas.forget_widgets();
        canvas.widget(canvas.screen, Widget::Panel);
        match (menu, self.game) {
            (_, None) | (Menu::Victory(_), _) => canvas.backdrop("assets/ui/title.jpg"),
            (Menu::Death { .. } | Menu::Defeat { .. }, _) => {
                canvas.fill(canvas.screen, Colour::rgb(50, 0, 0).with_alpha(140))
            }
            _ => canvas.fill(canvas.screen, Colour::BLACK.with_alpha(130)),
        }
        match menu {
            Menu::Title {
                has_saves,
                scenarios,
            } => self.title(*has_saves, scenarios),
            Menu::Pause { can_save } => self.pause(*can_save),
            Menu::NewGame(picked) => self.new_game(*picked),
            Menu::Load(pages) => self.loads(pages),
            Menu::Save(listings) => self.saves(listings),
            Menu::Settings => self.settings(),
            Menu::Keys(waiting) => self.keys(*waiting),
            Menu::Ask(question, yes) => self.dialog(
                "",
                question,
                &[("menu_no", Choice::Back), ("menu_yes", *yes)],
            ),
            Menu::Death { can_load } => self.death(*can_load),
            Menu::Ended => self.dialog("", &self.phrase("replay_ended"), &[QUIT]),
            Menu::Victory(words) => self.victory(words),
            Menu::Defeat { words, can_load } => self.defeat(words, *can_load),
        }
    }

    fn phrase(&self, key: &str) -> String {
        self.services.phrases.get(key).to_owned()
    }

    fn button(&mut self, area: Area, label: &str, choice: Choice) {
        let widget = Widget::Menu(choice);
        let has_focus = self.services.hands.focus.widget() == Some(widget);
        self.services.canvas.button(area, label, widget, has_focus);
    }

    /// A text of the game's data, in the player's language.
    fn text(&self, source: &str) -> String {
        self.services.phrases.text(source).into_owned()
    }

    /// Buttons named by phrases, one under another at the top of `room`.
    fn column(&mut self, room: &mut Area, buttons: &[(&str, Choice)]) {
        for (label, choice) in buttons {
            let area = Area::around(
                room.cut_top(BUTTON_HEIGHT).middle(),
                260.0,
                BUTTON_HEIGHT - 6.0,
            );
            self.button(area, &self.phrase(label), *choice);
        }
    }

    /// Two such buttons side by side in the middle of `room`, with the first on the right.
    fn pair(&mut self, room: Area, buttons: [(&str, Choice); 2]) {
        let (width, [middle, y]) = ((room.w / 2.0).min(260.0), room.middle());
        for (side, (label, choice)) in [0.5, -0.5].into_iter().zip(buttons) {
            let area = Area::around(
                [middle + side * width, y],
                width - 10.0,
                BUTTON_HEIGHT - 6.0,
            );
            self.button(area, &self.phrase(label), choice);
        }
    }

    /// A panel in the middle of the window with this much room in it.
    fn panel(&mut self, title: &str, width: f32, height: f32) -> Area {
        let (title, middle) = (self.phrase(title), self.services.canvas.screen.middle());
        let height = height + if title.is_empty() { 44.0 } else { 83.0 };
        self.services.canvas.panel(
            Area::around(middle, width + 40.0, height),
            &title,
            Widget::Panel,
        )
    }

    fn dialog(&mut self, title: &str, text: &str, buttons: &[(&str, Choice)]) {
        self.dialog_with(title, text, 0.0, buttons);
    }

    /// The same with room of some height over the buttons, which it gives.
    fn dialog_with(
        &mut self,
        title: &str,
        text: &str,
        more: f32,
        buttons: &[(&str, Choice)],
    ) -> Area {
        let pen = Pen::new(16.0).centred();
        let (width, gap) = if text.is_empty() && more == 0.0 {
            (300.0, 0.0)
        } else {
            (self.services.canvas.widened(500.0), 12.0)
        };
        // Words that would push the buttons out of the window are written smaller.
        let (canvas, rest) = (
            &self.services.canvas,
            more + buttons.len() as f32 * BUTTON_HEIGHT,
        );
        let height = (canvas.paragraph_height(text, width - 2.0 * gap, pen) + 2.0 * gap + 0.5)
            .min(canvas.screen.h - rest - 110.0);
        let mut room = self.panel(title, width, height + rest);
        let words = room.cut_top(height).inset(gap);
        (self.services.canvas).paragraphs(words, &[(text.to_owned(), pen)]);
        let more = room.cut_top(more);
        self.column(&mut room, buttons);
        more
    }

    fn pause(&mut self, can_save: bool) {
        let buttons = [
            (true, ("menu_resume", Choice::Back)),
            (can_save, ("menu_save", Choice::ListSaves)),
            (can_save, ("menu_load", Choice::ListLoads)),
            (true, ("menu_settings", Choice::Settings)),
            (can_save, ("menu_to_title", Choice::Leave(Exit::Title))),
            (true, QUIT),
        ];
        self.dialog("title_paused", "", &offered(buttons));
    }
}

fn offered<T, const N: usize>(buttons: [(bool, T); N]) -> Vec<T> {
    buttons
        .into_iter()
        .filter_map(|(is_offered, button)| is_offered.then_some(button))
        .collect()
}
