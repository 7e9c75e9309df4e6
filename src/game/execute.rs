//! Carries out a command that has passed its check.

use super::state::{Cast, HERO, Intent};
use super::{Aim, CELL, Command, Game, Order};
use crate::space::GroundPoint;

impl Game {
    pub(super) fn execute(&mut self, command: &Command) {
        match *command {
            Command::Walk(point) => self.intend(Intent::Walk(self.near_map(point))),
            Command::Steer(way) => self.intend(Intent::Steer(way.with_length(CELL))),
            Command::Interact(id) => {
                // A button still held from the click must not start the talk again.
                if self.world.talk.as_ref().is_none_or(|talk| talk.with != id) {
                    self.intend(Intent::Interact(id));
                }
            }
            Command::AttackAt(point) => self.intend(Intent::AttackAt(self.near_map(point))),
            Command::Cast { slot, aim } => {
                let skill = self.actor(HERO).stats.kind.skills[slot].clone();
                let aim = match aim {
                    Aim::Point(point) => Aim::Point(self.near_map(point)),
                    Aim::Target(_) => aim,
                };
                self.world.talk = None;
                self.world.hero.cast = Some(Cast {
                    skill,
                    aim,
                    is_walking_up: false,
                });
            }
            Command::UseBelt(index) => self.use_belt(index),
            Command::Order { ref units, order } => {
                let order = match order {
                    Order::Move(point) => Order::Move(self.near_map(point)),
                    Order::Attack(_) | Order::Follow => order,
                };
                let group = self.those(|actor| actor.is_alive() && units.contains(&actor.id));
                self.order_companions(group, order);
            }
            Command::Choose(index) => self.choose(index),
            Command::EndTalk => self.world.talk = None,
            Command::Buy(index) => self.buy(index),
            Command::Sell(slot) => self.sell(slot),
            Command::MoveItem { from, to } => self.swap(from, to),
            Command::UseItem(slot) => self.use_item(slot),
            Command::DropItem(slot) => self.discard(slot),
            Command::Spend(index) => {
                let attribute = self.campaign.manifest.attributes[index].id.clone();
                *self.world.hero.spent.entry(attribute).or_default() += 1;
                self.world.hero.points -= 1;
                self.refresh(HERO);
            }
            Command::Respawn => self.respawn(),
            Command::NoteHint(ref hint) => drop(self.world.story.hints.insert(hint.clone())),
        }
    }

    /// Brings a wild point near enough to the map that sums of points cannot overflow.
    fn near_map(&self, point: GroundPoint) -> GroundPoint {
        const MARGIN: i32 = 256;
        let walls = self.crowd.walls();
        let clamp = |steps: i32, cells: i32| steps.clamp(-MARGIN * CELL, (cells + MARGIN) * CELL);
        GroundPoint::new(
            clamp(point.x, walls.width()),
            clamp(point.y, walls.height()),
        )
    }
}
