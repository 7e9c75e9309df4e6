//! What a button or a key does while it stays down.
//!
//! It sends the same command from tick to tick wherever it can, which keeps recordings small.

use super::actions::steering;
use super::orders::Drag;
use super::{Controls, Situation};
use crate::game::{self, Aim, Command, EntityId, Slot};
use crate::space::{GroundPoint, WorldPoint};

/// A press becomes a hold after this many ticks. Before that the camera's own movement would drag
/// the goal away from the point that was clicked.
pub(super) const HOLD_TICKS: u32 = 12;
/// What is held is aimed afresh no sooner than this.
const AIM_TICKS: u32 = 6;

/// What a mouse button does while it stays down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hold {
    Walk,
    Attack(EntityId),
    StandAndAttack,
    Cast(usize),
    /// On a companion. Let go at once it selects, and else it is a walk.
    Choose(EntityId),
    /// Dragging a selection box from one corner to the other. If it stays small, it is a click on one.
    Box([WorldPoint; 2], Option<EntityId>),
    /// An order that is given on release, and may be dragged out into a line.
    Order(Drag),
    /// Moving the camera about on a map.
    Chart,
    Item(Slot),
    /// Dragging one of the hero's skills, from the bar or else from the book.
    Skill(usize, Option<game::Button>),
}

/// Where and at whom the hero was last told to act.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sights {
    pub ground: GroundPoint,
    pub foe: Option<EntityId>,
    age: u32,
}

impl Sights {
    pub fn new(foe: Option<EntityId>, now: Situation) -> Self {
        Self {
            ground: now.ground(),
            foe,
            age: 0,
        }
    }

    /// Keeps to its enemy for as long as that can be attacked, and to its point for as long as the
    /// pointer is in the same cell.
    fn follow(&mut self, now: Situation) {
        self.age += 1;
        self.foe.take_if(|id| !now.is_foe(*id));
        if self.age.is_multiple_of(AIM_TICKS) {
            // A stick that is tilted aims afresh.
            self.foe = (self.foe.filter(|_| now.aim().is_none())).or_else(|| now.foe());
            let cell = now.ground().cell();
            if cell != self.ground.cell() {
                self.ground = cell.centre();
            }
        }
    }
}

impl Controls {
    /// The commands for one tick: those given since the last, and those of what is held.
    pub fn commands(&mut self, now: Situation) -> Vec<Command> {
        self.held_for += 1;
        let key = self.held_key.as_mut().and_then(|(key, sights)| {
            sights.follow(now);
            Some(now.cast(now.slot_on(game::Button::Key(*key))?, *sights))
        });
        let is_long = self.held_for > HOLD_TICKS;
        let button = self.held_button(now);
        let held = (key.filter(|it| now.repeats(it, false)))
            .or(button.filter(|it| now.repeats(it, is_long)))
            .filter(|it| self.presses.allows(it, now.game));
        // What was just asked for comes last, so that it wins over what is merely held.
        let mut commands: Vec<_> =
            (steering(now).map(Command::Steer).into_iter().chain(held)).collect();
        commands.extend(
            self.presses
                .time(std::mem::take(&mut self.commands), now.game),
        );
        commands.dedup_by(|a, b| matches!(a, Command::Steer(_) | Command::Cast { .. }) && a == b);
        if !now.is_army() && commands.iter().any(moves_hero) {
            self.camera.free = None;
        }
        commands
    }

    fn held_button(&mut self, now: Situation) -> Option<Command> {
        let ((_, hold), sights) = (self.hold.as_mut()?, &mut self.sights);
        sights.follow(now);
        match hold {
            Hold::Choose(_) if self.held_for > 2 * HOLD_TICKS => *hold = Hold::Walk,
            // When its enemy has fallen, it goes on to the next that the pointer meets.
            Hold::Attack(id) if !now.is_foe(*id) => *id = sights.foe.unwrap_or(*id),
            _ => {}
        }
        match *hold {
            Hold::Attack(_) | Hold::StandAndAttack if now.is_aimed() => {
                Some(now.attack(sights.foe, *sights))
            }
            Hold::Walk | Hold::Attack(_) | Hold::StandAndAttack if now.held.shift() => {
                Some(now.attack(None, *sights))
            }
            Hold::Walk | Hold::StandAndAttack => Some(Command::Walk(sights.ground)),
            Hold::Attack(id) if now.is_foe(id) => Some(now.attack(Some(id), *sights)),
            Hold::Cast(slot) => Some(now.cast(slot, *sights)),
            _ => None,
        }
    }
}

fn moves_hero(command: &Command) -> bool {
    matches!(
        command,
        Command::Walk(_)
            | Command::Steer(_)
            | Command::Interact(_)
            | Command::Cast {
                aim: Aim::Target(_),
                ..
            }
    )
}
