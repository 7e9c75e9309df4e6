//! What the pointer is on.

use crate::app::input::Held;
use crate::app::keys::Keys;
use crate::app::widget::{Canvas, Widget};
use crate::app::world::WorldView;
use crate::game::{CharacterView, EntityId, Game, Side};
use crate::space::GroundPoint;

/// A click this many pixels from a sprite, in a window of 720 lines, still picks it.
pub(super) const SLOP: f32 = 7.0;
pub(super) const MELEE_SLOP: f32 = 48.0;

/// What the player sees and holds, by which input is understood.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub game: &'a Game,
    pub view: &'a WorldView,
    pub canvas: &'a Canvas,
    pub keys: &'a Keys,
    pub held: &'a Held,
}

impl Situation<'_> {
    pub(super) fn widget(&self) -> Option<Widget> {
        match self.canvas.widget_at(self.held.pointer?)?.1 {
            // A monster's status can be read, but must not take a click in the fight.
            Widget::Status(who, _) if self.is_foe(who) => None,
            widget => Some(widget),
        }
    }

    pub(super) fn ground(&self) -> GroundPoint {
        self.held
            .pointer
            .map_or(self.game.hero().position, |at| self.view.ground_at(at))
    }

    pub(super) fn side_of(&self, id: EntityId) -> Option<Side> {
        self.game.character(id).map(|character| character.side)
    }

    pub(super) fn is_foe(&self, id: EntityId) -> bool {
        self.game
            .character(id)
            .is_some_and(|it| it.side == Side::Monster && it.health > 0)
    }

    /// What a click would act on. In a fight a monster beats all else, and a click on a friend who
    /// stands close to one was meant for the monster. A label beats all but a monster.
    pub(super) fn target(&self) -> Option<EntityId> {
        let at = self.held.pointer?;
        let monster = |slop| self.view.pick(at, slop, |id| self.is_foe(id));
        // Summoned friends may be dozens, and would take every click that was meant for the ground.
        let is_passed_over = |it: CharacterView| {
            it.side == Side::Hero || (it.side == Side::Companion && it.summoned)
        };
        let anything = || {
            self.view.pick(at, SLOP, |id| {
                !self.game.character(id).is_some_and(is_passed_over)
            })
        };
        match self.widget() {
            Some(Widget::Label(loot)) => monster(SLOP).or(Some(loot)),
            Some(_) => None,
            None if self.game.in_combat() => monster(SLOP).or_else(|| {
                let front = anything()?;
                self.side_of(front)
                    .and_then(|_| monster(MELEE_SLOP))
                    .or(Some(front))
            }),
            None => anything(),
        }
    }

    pub(super) fn companions(&self) -> Vec<EntityId> {
        self.game
            .characters()
            .filter(|it| it.side == Side::Companion)
            .map(|it| it.id)
            .collect()
    }
}
