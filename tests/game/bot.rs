//! A player made of rules of thumb. It reads the views and sends commands, and knows no content.

use flagstone::content::data::{Shape, Stat};
use flagstone::game::{
    Aim, CharacterView, Command, EntityId, FixtureKind, Game, ItemView, Side, Slot, Telegraph,
};
use flagstone::space::{Facing, GroundPoint};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

const CELL: i32 = GroundPoint::PER_CELL;
/// It acts four times a second, about as fast as a person does.
const REACTION_TICKS: u64 = 15;
/// It goes out of its way for what is about a screen away.
const CURIOSITY: i32 = 24 * CELL;
const POTIONS_WANTED: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Uses skills, potions and gear, and steps out of marked ground.
    Careful,
    /// The same, but never steps aside.
    Stubborn,
    /// Follows the quests, but never fights back, heals or equips.
    Passive,
}

pub struct Bot {
    style: Style,
    dice: Pcg32,
    /// The kills that it had made when it last went shopping.
    shopped_at: u32,
    /// What it has set out to deal with, so that it does not dither between two things.
    errand: Option<EntityId>,
}

impl Bot {
    pub fn new(style: Style, seed: u64) -> Self {
        Self {
            style,
            dice: Pcg32::seed_from_u64(seed),
            shopped_at: 0,
            errand: None,
        }
    }

    pub fn think(&mut self, game: &Game) -> Vec<Command> {
        if !game.ticks().is_multiple_of(REACTION_TICKS) {
            return Vec::new();
        }
        if game.hero().health == 0 {
            return vec![Command::Respawn];
        }
        if self.style == Style::Passive {
            return self
                .converse(game)
                .or_else(|| self.follow_quests(game))
                .into_iter()
                .collect();
        }
        let main = (self.converse(game))
            .or_else(|| self.dodge(game))
            .or_else(|| fight(game))
            .or_else(|| self.run_errand(game))
            .or_else(|| self.follow_quests(game));
        let spend = Command::Spend(self.below(game.attributes().count()));
        let chores = [drink(game), dress(game), Some(spend), main]
            .into_iter()
            .flatten();
        chores
            .filter(|command| game.check(command).is_ok())
            .collect()
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound.max(1)
    }

    fn converse(&mut self, game: &Game) -> Option<Command> {
        if let Some(talk) = game.talk() {
            return Some(match talk.choices.len() {
                0 => Command::EndTalk,
                choices => Command::Choose(self.below(choices)),
            });
        }
        let shop = game.shop()?;
        self.shopped_at = game.hero().kills;
        let junk = bag(game).find(|(_, item)| !is_upgrade(game, item));
        let is_wanted = |item: &ItemView| {
            let mut short = game.belt().filter(|it| it.count < POTIONS_WANTED);
            let heals = item.item.on_use.as_ref().is_some_and(|it| it.health > 0);
            is_upgrade(game, item) || heals && short.any(|it| it.id == item.id)
        };
        let wanted = (0..shop.wares.len()).filter(|it| is_wanted(&shop.wares[*it].item));
        let purchase = wanted.map(Command::Buy).find(|it| game.check(it).is_ok());
        (junk.map(|(slot, _)| Command::Sell(slot)).or(purchase)).or(Some(Command::EndTalk))
    }

    fn dodge(&self, game: &Game) -> Option<Command> {
        let hero = game.hero().position;
        let is_marked = |point: GroundPoint| {
            let covers =
                |it: Telegraph| it.hostile && it.centre.distance(point) <= it.radius + CELL;
            game.telegraphs().any(covers)
        };
        if self.style != Style::Careful || !is_marked(hero) {
            return None;
        }
        let ways = Facing::ALL.map(|it| GroundPoint::new(it.step().x, it.step().y));
        let mut points =
            (2..12).flat_map(|cells| ways.map(|way| hero + way.with_length(cells * CELL)));
        let is_clear = |point: GroundPoint| {
            let shot = game
                .crowd()
                .shoot(hero, point, CELL / 4, |it| it.body().team != 0);
            shot.hit.is_none()
        };
        points
            .find(|it| !is_marked(*it) && is_clear(*it))
            .map(Command::Walk)
    }

    /// Loot, chests, monsters nearby, people with news, and the shop.
    fn run_errand(&mut self, game: &Game) -> Option<Command> {
        let has_room = bag(game).count() < game.bag_slots();
        let loot = game
            .loot()
            .filter(|loot| has_room || loot.item.as_ref().is_none_or(|it| it.item.worn.is_none()));
        let chests = game
            .fixtures()
            .filter(|it| it.kind == FixtureKind::Chest && !it.used && !it.locked);
        let people = game.characters().filter(|it| {
            let has_wares = !it.kind.sells.is_empty() && self.shopped_at != game.hero().kills;
            it.has_news || has_wares || is_enemy(it)
        });
        let errands = (loot.map(|it| (it.id, it.position)))
            .chain(chests.map(|it| (it.id, it.position)))
            .chain(people.map(|it| (it.id, it.position)));
        let hero = game.hero().position;
        let errands = errands.filter(|(id, at)| {
            let is_near = at.distance(hero) < CURIOSITY && is_short_walk(game, *at);
            Some(*id) == self.errand || is_near
        });
        let best = errands.min_by_key(|(id, at)| (Some(*id) != self.errand, at.distance(hero)));
        self.errand = best.map(|(id, _)| id);
        self.errand.map(Command::Interact)
    }

    fn follow_quests(&self, game: &Game) -> Option<Command> {
        let hero = game.hero().position;
        let quests = game.quests();
        let steps = quests.iter().filter_map(|quest| quest.step);
        let goals = steps.filter_map(|step| Some((step, game.goal_of(step)?)));
        let is_exit = |goal| {
            game.exits().any(|exit| exit.position == goal)
                || game.portal().is_some_and(|(_, at)| at == goal)
        };
        let (step, goal) = goals.min_by_key(|(_, goal)| {
            (is_exit(*goal), !is_exit(*goal) as i32 * goal.distance(hero))
        })?;
        if is_exit(goal) {
            let town = &game.campaign().sites[&game.campaign().manifest.start.map];
            let is_in_town = |name: &str| town.terrain.markers.iter().any(|it| it.is_named(name));
            let scroll = game
                .belt()
                .position(|it| it.count > 0 && it.item.on_use.as_ref().is_some_and(|it| it.town));
            if let Some(scroll) = scroll.filter(|_| step.at.as_deref().is_some_and(is_in_town)) {
                return Some(Command::UseBelt(scroll));
            }
        }
        if !is_connected(game, goal) {
            let doors = game
                .fixtures()
                .filter(|it| it.kind == FixtureKind::Door && !it.used && !it.locked);
            let doors = doors.filter(|door| is_connected(game, door.position));
            if let Some(door) = doors.min_by_key(|door| door.position.distance(goal)) {
                return Some(Command::Interact(door.id));
            }
        }
        let is_fair_game = |it: &CharacterView| self.style != Style::Passive || !is_enemy(it);
        let people = game
            .characters()
            .filter(is_fair_game)
            .map(|it| (it.id, it.position));
        let things = (people.chain(game.loot().map(|it| (it.id, it.position))))
            .chain(game.fixtures().map(|it| (it.id, it.position)))
            .chain(game.portal());
        let mut there = things
            .filter(|(_, at)| *at == goal)
            .map(|(id, _)| Command::Interact(id));
        there
            .find(|it| game.check(it).is_ok())
            .or(Some(Command::Walk(goal)))
    }
}

fn is_enemy(character: &CharacterView) -> bool {
    character.side == Side::Monster && character.dead_for.is_none()
}

/// Whether the hero can get to a point or, if something stands on it, to a place beside it.
fn is_connected(game: &Game, point: GroundPoint) -> bool {
    let (router, hero) = (game.crowd().router(), game.hero().position.cell());
    let beside = (1..=3).flat_map(|cells| Facing::ALL.map(|it| point.cell() + it.step() * cells));
    let is_open = |cell| !router.walls().is_solid(cell);
    match is_open(point.cell()) {
        true => router.connected(hero, point.cell()),
        false => beside
            .into_iter()
            .any(|cell| is_open(cell) && router.connected(hero, cell)),
    }
}

fn is_short_walk(game: &Game, point: GroundPoint) -> bool {
    let route = || {
        game.crowd()
            .router()
            .route(game.hero().position.cell(), point.cell())
    };
    is_connected(game, point) && (route().cells().count() as i32) < 2 * CURIOSITY / CELL
}

fn fight(game: &Game) -> Option<Command> {
    let hero = game.hero().position;
    let distance = |it: &CharacterView| it.position.distance(hero) - it.kind.size as i32 * CELL / 2;
    let enemies = || game.characters().filter(|it| is_enemy(it) && it.fighting);
    let target = enemies()
        .filter(|it| is_connected(game, it.position))
        .min_by_key(distance)?;
    let within = |reach: i32| enemies().filter(|it| distance(it) <= reach).count();
    let is_seen = game.crowd().walls().in_sight(hero, target.position);
    let useful = game
        .skills()
        .enumerate()
        .filter(|(_, it)| match it.skill.shape {
            Shape::Arc { radius, .. } => within(radius.steps()) >= 2,
            Shape::Nova { radius } => within(radius.steps()) >= 4,
            Shape::Missile { .. } => is_seen && distance(&target) <= it.skill.range.steps(),
            _ => false,
        });
    let aim = Aim::Target(target.id);
    let mut casts = useful.map(|(slot, _)| Command::Cast { slot, aim });
    casts
        .find(|it| game.check(it).is_ok())
        .or(Some(Command::Interact(target.id)))
}

fn drink(game: &Game) -> Option<Command> {
    let hero = game.hero();
    let is_boss_near = game.characters().any(|it| it.kind.boss && it.fighting);
    let slot = game.belt().position(|it| {
        it.item.on_use.as_ref().is_some_and(|effect| {
            effect.health > 0 && hero.health * 5 < hero.full_health * 2
                || effect.mana > 0 && is_boss_near && hero.mana * 5 < hero.full_mana
        })
    });
    slot.map(Command::UseBelt)
}

fn bag(game: &Game) -> impl Iterator<Item = (Slot, ItemView<'_>)> {
    let slots = (0..game.bag_slots()).map(Slot::Bag);
    slots.filter_map(|slot| Some((slot, game.item(slot)?)))
}

fn dress(game: &Game) -> Option<Command> {
    let (slot, _) = bag(game).find(|(_, item)| is_upgrade(game, item))?;
    Some(Command::UseItem(slot))
}

fn is_upgrade(game: &Game, item: &ItemView) -> bool {
    let worth = |item: &ItemView| {
        let weight = |stat: &Stat| if *stat == Stat::Damage { 10 } else { 1 };
        let bonus: i32 = item
            .bonus
            .iter()
            .map(|(stat, amount)| weight(stat) * amount)
            .sum();
        bonus
            + item
                .item
                .damage
                .map_or(0, |it| 5 * (it.least + it.most) as i32)
    };
    let is_better = |gear| {
        game.item(Slot::Worn(gear))
            .is_none_or(|worn| worth(item) > worth(&worn))
    };
    item.item.worn.is_some_and(is_better)
}
