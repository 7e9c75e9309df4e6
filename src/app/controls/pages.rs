//! Opening the skill book, the talents and the journal, and finding one's way in them.

use super::{Controls, Situation, is_engaged};
use crate::app::keys::{Action, Page};
use crate::app::widget::Widget;
use crate::content::data::QuestId;
use crate::game::{Button, Command, EntityId, Refusal};

/// Where the player is in the open page.
#[derive(Debug, Default)]
pub struct Reading {
    /// The place in the bar that a skill is being chosen for.
    pub place: Option<Button>,
    /// The book was opened for that alone, and shuts after it.
    pub(super) is_one_pick: bool,
    /// Whose talents are shown, and which of their trees.
    pub learner: Option<EntityId>,
    pub tree: usize,
    /// The button that resets talents has been clicked once.
    pub is_resetting: bool,
    /// What has been chosen in the journal: a quest, or with none, the notes.
    pub entry: Option<Option<QuestId>>,
    /// The first row shown in each pane.
    pub rows: [usize; 2],
    /// The part of a notch that a touchpad has scrolled by.
    scrolled: f32,
}

impl Situation<'_> {
    /// Whether the wheel scrolls, and does not zoom.
    pub fn takes_wheel(&self) -> bool {
        let can_scroll = (self.canvas.widgets()).any(|(_, it)| matches!(it, Widget::Scroll { .. }));
        can_scroll && self.widget().is_some()
    }
}

impl Controls {
    pub(super) fn toggle_page(&mut self, page: Page, now: Situation) {
        let game = now.game;
        if self.open.page.take_if(|it| *it == page).is_some()
            || !Action::Page(page).is_offered(game)
        {
            return;
        }
        if is_engaged(game) {
            return self.send(Command::EndTalk);
        }
        let open = &mut self.open;
        (open.page, open.bag, open.character, open.map) = (Some(page), false, false, false);
        let mut members = [game.hero().id].into_iter().chain(game.members());
        self.reading = Reading {
            learner: members.find(|id| game.talents(*id).any(|it| it.next.is_ok())),
            ..Reading::default()
        };
    }

    pub(super) fn click_page(&mut self, widget: Widget, now: Situation) {
        let reading = &mut self.reading;
        let was_resetting = std::mem::take(&mut reading.is_resetting);
        match widget {
            Widget::Talent(member, talent) => {
                let learn = Command::Learn { member, talent };
                // Its tooltip already says why a talent is locked or complete.
                if matches!(now.game.check(&learn), Ok(()) | Err(Refusal::NoPoints)) {
                    self.send(learn);
                }
            }
            Widget::Respec(id)
                if was_resetting || now.game.check(&Command::Respec(id)).is_err() =>
            {
                self.send(Command::Respec(id))
            }
            Widget::Respec(_) => reading.is_resetting = true,
            Widget::Learner(id) => {
                (reading.learner, reading.tree, reading.rows) = (Some(id), 0, [0; 2])
            }
            Widget::Tree(tree) => (reading.tree, reading.rows) = (tree, [0; 2]),
            Widget::Entry(entry) => (reading.entry, reading.rows[1]) = (Some(entry), 0),
            Widget::Scroll { pane, to, .. } => reading.rows[pane] = to,
            Widget::Destination(index) => self.send(Command::Travel(index)),
            _ => {}
        }
    }

    /// Presses an arrow of the pane that the pointer is in.
    pub(super) fn scroll(&mut self, notches: f32, now: Situation) {
        let scrolled = self.reading.scrolled - notches;
        self.reading.scrolled = scrolled.fract();
        let x = now
            .held
            .pointer
            .map_or(0.0, |at| now.canvas.to_units(at)[0]);
        let arrows = now.canvas.widgets().filter(|(_, it)| {
            scrolled.abs() >= 1.0
                && matches!(it, Widget::Scroll { is_down, .. } if *is_down == (scrolled > 0.0))
        });
        if let Some((_, arrow)) = arrows.min_by_key(|(area, _)| area.right() < x) {
            self.click_page(arrow, now);
        }
    }
}
