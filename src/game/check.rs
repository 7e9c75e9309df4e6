//! Whether a command can be obeyed. Nothing here changes the game.

use super::rules::Subject;
use super::state::{HERO, Piece};
use super::{Aim, CELL, Command, EntityId, Game, Order, Refusal, SECOND, Side, Slot};
use crate::content::data::{Item, ItemId};

/// A skill that will be ready this soon is kept rather than refused.
const EARLY_CAST: u32 = SECOND as u32 / 5;
/// A town scroll is not needed this near to where it leads.
const TOWN_RADIUS: i32 = 25 * CELL;
/// The most hints remembered, and the most bytes in the id of one.
const HINT_LIMIT: usize = 256;

type Verdict = Result<(), Refusal>;

fn require(holds: bool, otherwise: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn valid(holds: bool) -> Verdict {
    require(holds, Refusal::Invalid)
}

impl Game {
    /// Says whether a command would be obeyed now, and if not, why.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let hero = &self.world.hero;
        let is_alive = self.actor(HERO).is_alive();
        match command {
            Command::EndTalk => Ok(()),
            Command::Respawn => valid(!is_alive),
            Command::NoteHint(hint) => {
                valid(hint.len().max(self.world.story.hints.len()) <= HINT_LIMIT)
            }
            _ if !is_alive => Err(Refusal::Dead),
            Command::Walk(_) | Command::Steer(_) => Ok(()),
            Command::Interact(id) => valid(self.subject(*id).is_some()),
            Command::AttackAt(_) => valid(self.actor(HERO).stats.kind.attack.is_some()),
            Command::Cast { slot, aim } => self.check_cast(*slot, *aim),
            Command::UseBelt(index) => {
                let id = self.campaign.manifest.belt.get(*index);
                self.check_belt(id.ok_or(Refusal::Invalid)?)
            }
            Command::Order { units, order } => self.check_order(units, *order),
            Command::Choose(index) => valid(self.choices().nth(*index).is_some()),
            Command::Buy(index) => {
                let offer = self.offers().and_then(|mut offers| offers.nth(*index));
                let offer = offer.ok_or(Refusal::Invalid)?;
                require(offer.price <= hero.gold, Refusal::NoGold)?;
                require(self.has_room_for(&offer.piece), Refusal::BagFull)
            }
            Command::Sell(slot) => valid(self.offers().is_some() && hero.piece(*slot).is_some()),
            Command::MoveItem { from, to } => {
                self.check_fit(self.piece_in(*from)?, *to)?;
                (hero.piece(*to)).map_or(Ok(()), |other| self.check_fit(other, *from))
            }
            Command::UseItem(slot) => match (slot, self.kind_of(self.piece_in(*slot)?)) {
                (Slot::Worn(_), _) => require(hero.free_slot().is_some(), Refusal::BagFull),
                (_, item) if item.worn.is_some() => Ok(()),
                (_, item) => self.check_use(item),
            },
            Command::DropItem(slot) => self.piece_in(*slot).map(drop),
            Command::Spend(index) => {
                valid(*index < self.campaign.manifest.attributes.len())?;
                require(hero.points > 0, Refusal::NoPoints)
            }
        }
    }

    fn piece_in(&self, slot: Slot) -> Result<&Piece, Refusal> {
        self.world.hero.piece(slot).ok_or(Refusal::Invalid)
    }

    fn check_fit(&self, piece: &Piece, slot: Slot) -> Verdict {
        match slot {
            Slot::Bag(index) => valid(index < self.bag_slots()),
            Slot::Worn(gear) => {
                require(self.kind_of(piece).worn == Some(gear), Refusal::DoesNotFit)
            }
        }
    }

    fn check_cast(&self, slot: usize, aim: Aim) -> Verdict {
        let view = self.skills().nth(slot).ok_or(Refusal::Invalid)?;
        if let Aim::Target(id) = aim {
            valid(self.find(id).is_some())?;
        }
        require(view.learned, Refusal::NotLearned)?;
        require(view.wait <= EARLY_CAST, Refusal::NotReady)?;
        require(view.skill.mana <= self.world.hero.mana, Refusal::NoMana)
    }

    fn check_belt(&self, id: &ItemId) -> Verdict {
        require(self.held(id) > 0, Refusal::NoneLeft)?;
        let wait = self.ticks_until(self.world.hero.belt_ready.get(id));
        require(wait == 0, Refusal::NotReady)?;
        self.check_use(&self.data().items[id])
    }

    /// Nothing is used up for no gain.
    fn check_use(&self, item: &Item) -> Verdict {
        let effect = item.on_use.as_ref().ok_or(Refusal::Invalid)?;
        let hero = self.hero();
        let town = self.campaign.town();
        let is_in_town = town.map == self.world.map
            && self.campaign.point_of(town).distance(hero.position) < TOWN_RADIUS;
        let helps = (effect.health > 0 && hero.health < hero.full_health)
            || (effect.mana > 0 && hero.mana < hero.full_mana)
            || (effect.town && !is_in_town)
            || !effect.actions.is_empty();
        require(helps, Refusal::NotNeeded)
    }

    fn check_order(&self, units: &[EntityId], order: Order) -> Verdict {
        let is_companion = |id: &EntityId| {
            (self.find(*id)).is_some_and(|who| self.actor(who).side == Side::Companion)
        };
        valid(!units.is_empty() && units.iter().all(is_companion))?;
        match order {
            Order::Attack(id) => valid(matches!(self.subject(id), Some(Subject::Monster(_)))),
            Order::Move(_) | Order::Follow => Ok(()),
        }
    }
}
