//! What each frame shows of the player's hands.

use super::pointing::{Mood, rank};
use super::{Controls, Deed, Hold, Muster, Pointing, Situation, is_engaged};
use crate::app::cursor::Shape;
use crate::app::input::Mode;
use crate::app::keys::Action;
use crate::app::world::Emphasis;
use crate::game::{Command, EntityId};
use crate::space::{WorldPoint, WorldRect};

/// The selection is summed up as often as keeps it to this many heads in a second.
const MUSTERED_PER_SECOND: f64 = 20_000.0;
/// For this long after a click on an enemy or a thing, one on a companion is a slip.
const BUSY_SECONDS: f64 = 1.5;

impl Controls {
    fn mood(&self, now: Situation) -> Mood<'_> {
        let hero = now.game.hero().id;
        Mood {
            is_fighting: now.game.in_combat() && !self.is_paused,
            is_busy: self
                .last_deed
                .is_some_and(|it| self.clock - it < BUSY_SECONDS),
            armed: self.armed,
            selection: &self.selection,
            is_hero_alone: self.selection.iter().all(|id| *id == hero),
            ..now.mood()
        }
    }

    /// What a click would do now.
    pub(super) fn point(&self, now: Situation) -> Pointing {
        let Some(under) = now.under() else {
            return Pointing::default();
        };
        let mut pointing = rank(under, self.mood(now));
        // Nothing but an order can be aimed on a map.
        for deed in [&mut pointing.left, &mut pointing.right] {
            if now.chart().is_some() && !matches!(deed, Deed::Order(_) | Deed::Cancel) {
                *deed = Deed::Nothing;
            }
        }
        pointing
    }

    /// Looks again at what the pointer is on, since the world moves under it. Gives its shape.
    pub fn refresh(&mut self, now: Situation) -> Shape {
        let game = now.game;
        self.tidy_panels(game);
        if !now.settings.toggles {
            self.shows_all_labels = now.actions().any(|it| it == Action::Labels);
        }
        if self.mode(game) != Mode::Panel && self.is_latched {
            (self.hold).take_if(|it| matches!(it.1, Hold::Item(_) | Hold::Skill(..)));
        }
        if is_engaged(game) {
            self.open.page = None;
        }
        if game.in_combat() {
            self.drop_casual_selection();
        }
        let is_current = !(self.commands.iter()).any(|it| matches!(it, Command::Select(_)));
        if self.clock >= self.next_muster && is_current {
            self.selection = game.selection();
            self.selection.sort_unstable();
            self.muster = Muster::of(&self.selection, game, now.view.frame);
            self.next_muster = self.clock + self.muster.heads as f64 / MUSTERED_PER_SECOND;
            self.armed.take_if(|_| self.selection.is_empty());
        }
        self.stretch_box(now);
        self.preview_orders(now);

        self.shown = Some(self.point(now));
        let only = |left| Pointing {
            left,
            right: Deed::Nothing,
        };
        let pointing = match (self.hold.map(|it| it.1), self.sights.foe) {
            (Some(Hold::Attack(id)), _) if now.is_foe(id) => only(Deed::Attack(id)),
            (Some(Hold::Cast(_)), Some(id)) => only(Deed::Attack(id)),
            (Some(Hold::Order(drag)), _) => only(Deed::Order(drag.order(self.clock, now))),
            (Some(Hold::Walk | Hold::Box(..) | Hold::Item(_) | Hold::Skill(..)), _) => {
                Pointing::default()
            }
            _ => self.shown.unwrap_or_default(),
        };
        self.pointed = [pointing.left, pointing.right].map(Deed::subject);
        let thing = now.is_aimed().then(|| now.thing_ahead()).flatten();
        self.prompt = thing.filter(|it| self.is_pointed(it.0)).map(|it| it.1);
        self.aim = (now.is_aimed() && now.aim().is_some()).then(|| now.ground());
        pointing.shape(self.mood(now))
    }

    pub(super) fn stretch_box(&mut self, now: Situation) {
        if let (Some((_, Hold::Box([_, corner], _))), Some(at)) = (&mut self.hold, now.held.pointer)
        {
            *corner = now.view.camera.to_world(at);
        }
    }

    pub fn is_pointed(&self, id: EntityId) -> bool {
        self.pointed.contains(&Some(id))
    }

    pub fn is_selected(&self, id: EntityId) -> bool {
        self.selection.binary_search(&id).is_ok()
    }

    /// The top-left and bottom-right corners of the box being dragged.
    pub fn selection_box(&self) -> Option<[WorldPoint; 2]> {
        let Some((_, Hold::Box(corners, _))) = self.hold else {
            return None;
        };
        let WorldRect { min, max } = WorldRect::around(corners);
        Some([min, max])
    }

    pub fn emphasis(&self) -> Emphasis<'_> {
        Emphasis {
            pointed: self.pointed,
            focus: self.focus,
            selection: &self.selection,
        }
    }
}
