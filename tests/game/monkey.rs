//! Sends random commands, valid and not.

use flagstone::content::data::Gear;
use flagstone::game::{Aim, Button, Command, EntityId, Game, Order, Slot};
use flagstone::space::GroundPoint;

use crate::dice::Dice;

pub struct Monkey(pub Dice);

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }

    /// One of some ids, or one that is not defined.
    fn key<T: Copy + Default>(&mut self, ids: impl Iterator<Item = T>) -> T {
        self.0.pick(&ids.chain([T::default()]).collect::<Vec<_>>())
    }

    fn index(&mut self, usual: usize) -> usize {
        if self.0.below(20) == 0 {
            usize::MAX
        } else {
            self.0.below(usual + 1)
        }
    }

    fn point(&mut self, game: &Game) -> GroundPoint {
        let wild = [i32::MIN, i32::MAX, 0, -1];
        let mut near = || (self.0.below(40 * 4096) as i32) - 20 * 4096;
        let offset = GroundPoint::new(near(), near());
        match self.0.below(20) {
            0 => GroundPoint::new(wild[self.0.below(4)], wild[self.0.below(4)]),
            1 => game.hero().position,
            _ => game.hero().position + offset,
        }
    }

    fn id(&mut self, game: &Game) -> EntityId {
        let things = (game.characters().map(|it| (it.id, it.position)))
            .chain(game.loot().map(|it| (it.id, it.position)))
            .chain(game.fixtures().map(|it| (it.id, it.position)))
            .chain(game.portal());
        let mut things: Vec<_> = things.collect();
        things.sort_by_key(|(_, at)| at.distance(game.hero().position));
        let wild = EntityId(self.0.below(1 << 32) as u32);
        things.get(self.index(16)).map_or(wild, |(id, _)| *id)
    }

    fn member(&mut self, game: &Game) -> EntityId {
        self.0
            .pick(&game.members().chain([EntityId(9)]).collect::<Vec<_>>())
    }

    fn slot(&mut self, game: &Game) -> Slot {
        let gear: Gear = self.key(game.campaign().data.slots.keys().copied());
        match self.0.below(8) {
            0 | 1 => Slot::Worn(gear),
            2 => Slot::WornBy(self.member(game), gear),
            3 => Slot::Stash(self.index(3)),
            _ => Slot::Bag(self.index(8)),
        }
    }

    /// Most ticks have no command, and some have several.
    pub fn commands(&mut self, game: &Game) -> Vec<Command> {
        let count = self.0.below(24).saturating_sub(20);
        (0..count).map(|_| self.command(game)).collect()
    }

    pub fn command(&mut self, game: &Game) -> Command {
        let (point, id) = (self.point(game), self.id(game));
        let (member, data) = (self.member(game), &game.campaign().data);
        match self.0.below(29) {
            0 | 1 => Command::Walk(point),
            2 => Command::Steer(GroundPoint::new(
                point.x.wrapping_mul(65_599),
                point.y.wrapping_mul(65_599),
            )),
            3..=5 => Command::Interact(id),
            6 => Command::AttackAt(point),
            7 | 8 => Command::Cast {
                slot: self.index(4),
                aim: [Aim::Point(point), Aim::Target(id)][self.0.below(2)],
            },
            9 => Command::UseBelt(self.index(3)),
            10 => Command::Order {
                units: game
                    .characters()
                    .skip(1)
                    .take(self.0.below(4))
                    .map(|it| it.id)
                    .collect(),
                order: [Order::Move(point), Order::Attack(id), Order::Follow][self.0.below(3)],
            },
            11 => Command::Choose(self.index(3)),
            12 => Command::EndTalk,
            13 => Command::Buy(self.index(12)),
            14 => Command::Sell(self.slot(game)),
            15 => Command::MoveItem {
                from: self.slot(game),
                to: self.slot(game),
            },
            16 => Command::UseItem(self.slot(game)),
            17 => Command::DropItem(self.slot(game)),
            18 => Command::Spend(self.index(4)),
            19 => Command::Respawn,
            20 => Command::Equip {
                item: self.slot(game),
                member,
            },
            21 => Command::Socket {
                gem: self.slot(game),
                into: self.slot(game),
            },
            22 => Command::Craft {
                recipe: self.key(data.recipes.keys().copied()),
                on: (self.0.below(2) == 0).then(|| self.slot(game)),
                with: (0..self.0.below(4).saturating_sub(1))
                    .map(|_| self.slot(game))
                    .collect(),
            },
            23 => Command::Learn {
                member,
                talent: self.key(data.talents.keys().copied()),
            },
            24 => Command::Respec(member),
            25 => Command::Bind {
                button: [Button::Left, Button::Right, Button::Key(self.index(6))][self.0.below(3)],
                skill: (self.0.below(4) > 0).then(|| self.key(data.skills.keys().copied())),
            },
            26 => Command::Control(member),
            27 => Command::Travel(self.index(2)),
            _ => Command::NoteHint(self.0.below(5000).to_string()),
        }
    }
}
