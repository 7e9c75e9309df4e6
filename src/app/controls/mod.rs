//! Turns the pointer and the keys into the game's commands.
//!
//! This is the only place where a click becomes an entity or a point on the ground.

mod actions;
mod clicks;
mod items;
mod pages;
mod party;
mod situation;
mod skills;
#[cfg(test)]
mod tests;

use super::input::{Button, Input};
use super::keys::{Action, Keys, Page};
use super::world::Emphasis;
use crate::content::data::SkillId;
use crate::game::{self, Command, EntityId, Game, Side, Slot};
use crate::space::{GroundPoint, WorldPoint, WorldRect};
use actions::steering;
pub use items::{Beside, Handling, Shortcut, moves_across, sheets};
pub use pages::Reading;
pub use situation::Situation;

/// A press becomes a hold after this many ticks. Before that the camera's own movement would drag
/// the goal away from the point that was clicked.
const HOLD_TICKS: u32 = 12;

/// The panels that are open.
#[derive(Debug, Default)]
pub struct Open {
    pub bag: bool,
    pub character: bool,
    pub map: bool,
    pub debug: bool,
    pub page: Option<Page>,
}

/// What a mouse button does while it stays down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hold {
    Walk,
    Attack(EntityId),
    StandAndAttack,
    Cast(usize),
    /// Dragging a selection box, from one corner to the other.
    Box([WorldPoint; 2]),
    Item(Slot),
    /// Dragging one of the hero's skills, from the bar or else from the book.
    Skill(usize, Option<game::Button>),
}

/// The state of the player's hands.
#[derive(Debug, Default)]
pub struct Controls {
    pub open: Open,
    pub handling: Handling,
    pub hover: Option<EntityId>,
    /// The villager who was clicked.
    pub focus: Option<EntityId>,
    pub selection: Vec<EntityId>,
    pub reading: Reading,
    /// Where the ground was clicked, until the view has marked it.
    pub clicked: Option<GroundPoint>,
    hold: Option<(Button, Hold)>,
    held_for: u32,
    last_skill: Option<SkillId>,
    /// The place in the bar whose key is down.
    held_key: Option<usize>,
    /// The frame that was last clicked, and the tick.
    last_frame: Option<(EntityId, u64)>,
    commands: Vec<Command>,
}

impl Controls {
    pub fn input(&mut self, input: Input, now: Situation) {
        match input {
            Input::Press(button) => {
                self.held_for = 0;
                self.hold = self.press(button, now).map(|hold| (button, hold));
            }
            Input::Release(button) => match self.hold.take_if(|(held, _)| *held == button) {
                Some((_, Hold::Item(from))) => self.drop_item(from, now),
                Some((_, Hold::Skill(slot, from))) => self.drop_skill(slot, from, now),
                Some((_, Hold::Box(corners))) => {
                    let boxed: Vec<_> = now
                        .view
                        .select(WorldRect::around(corners).grown(1.0))
                        .collect();
                    self.selection = now
                        .companions()
                        .into_iter()
                        .filter(|id| boxed.contains(id))
                        .collect();
                }
                _ => {}
            },
            Input::Move(to) => {
                if let Some((_, Hold::Box([_, corner]))) = &mut self.hold {
                    *corner = now.view.camera.to_world(to);
                }
            }
            Input::KeyDown(key) => match (now.game.talk(), Keys::digit(key)) {
                (Some(talk), Some(_)) if talk.choices.is_empty() => self.send(Command::EndTalk),
                (Some(_), Some(digit)) => self.send(Command::Choose(digit - 1)),
                _ => now
                    .keys
                    .action(key)
                    .into_iter()
                    .for_each(|action| self.act(action, now)),
            },
            Input::Unfocus => self.let_go(),
            Input::KeyUp(key) => {
                let is_up = |held: &mut usize| now.keys.action(key) == Some(Action::Skill(*held));
                self.held_key.take_if(is_up);
            }
            Input::Wheel(notches) => self.scroll(notches, now),
            Input::Close => {}
        }
    }

    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn has_commands(&self) -> bool {
        !self.commands.is_empty()
    }

    /// Forgets the button that is down, as when a menu opens over the game.
    pub fn let_go(&mut self) {
        (self.hold, self.held_key) = (None, None);
    }

    /// Undoes the nearest thing that Escape can, and says if there was any.
    pub fn back_out(&mut self, game: &Game) -> bool {
        let Open {
            bag,
            character,
            map,
            page,
            ..
        } = &mut self.open;
        if game.talk().is_some() || game.shop().is_some() || game.offering().is_some() {
            self.commands.push(Command::EndTalk);
        } else if page.is_some() {
            *page = None;
        } else if *bag || *character || *map {
            (*bag, *character, *map) = (false, false, false);
        } else if self.selection.is_empty() && self.focus.is_none() {
            return false;
        } else {
            self.selection.clear();
        }
        (self.focus, self.hold) = (None, None);
        true
    }

    /// Looks again at what the pointer is on, since the world moves under it.
    pub fn refresh(&mut self, now: Situation) {
        self.tidy_panels(now.game);
        self.hover = match self.hold {
            Some((_, Hold::Attack(id))) if now.is_foe(id) => Some(id),
            Some((_, Hold::Walk | Hold::Box(_) | Hold::Item(_) | Hold::Skill(..))) => None,
            _ => now.target(),
        };
        self.selection
            .retain(|id| now.side_of(*id) == Some(Side::Companion));
        if now.game.talk().is_some() || now.game.shop().is_some() || now.game.offering().is_some() {
            self.open.page = None;
        }
    }

    /// The commands for one tick: those given since the last, and those of what is held.
    pub fn commands(&mut self, now: Situation) -> Vec<Command> {
        self.held_for += 1;
        if let Some((_, Hold::Attack(id))) = &mut self.hold
            && !now.is_foe(*id)
        {
            *id = now.target().filter(|next| now.is_foe(*next)).unwrap_or(*id);
        }
        let held = match self.hold {
            Some((_, Hold::Walk | Hold::Attack(_) | Hold::StandAndAttack)) if now.held.shift() => {
                Some(now.attack(None))
            }
            Some((_, Hold::Walk | Hold::StandAndAttack)) => Some(Command::Walk(now.ground())),
            Some((_, Hold::Attack(id))) if now.is_foe(id) => Some(now.attack(Some(id))),
            Some((_, Hold::Cast(slot))) => Some(now.cast(slot)),
            _ => None,
        };
        let key = self
            .held_key
            .and_then(|key| now.slot_on(game::Button::Key(key)));
        let key = key.map(|slot| now.cast(slot));
        let held = (key.filter(|it| now.repeats(it, false)))
            .or(held.filter(|it| now.repeats(it, self.held_for > HOLD_TICKS)));
        // What was just asked for comes last, so that it wins over what is merely held.
        let mut commands: Vec<_> = steering(now).into_iter().chain(held).collect();
        commands.append(&mut self.commands);
        commands.dedup_by(|a, b| matches!(a, Command::Steer(_) | Command::Cast { .. }) && a == b);
        commands
    }

    pub fn dragged(&self) -> Option<Slot> {
        match self.hold {
            Some((_, Hold::Item(slot))) => Some(slot),
            _ => None,
        }
    }

    /// The top-left and bottom-right corners of the box being dragged.
    pub fn selection_box(&self) -> Option<[WorldPoint; 2]> {
        let Some((_, Hold::Box(corners))) = self.hold else {
            return None;
        };
        let WorldRect { min, max } = WorldRect::around(corners);
        Some([min, max])
    }

    pub fn emphasis(&self) -> Emphasis<'_> {
        Emphasis {
            hover: self.hover,
            focus: self.focus,
            selection: &self.selection,
        }
    }
}
