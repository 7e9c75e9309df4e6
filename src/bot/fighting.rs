//! Choosing an enemy, fighting it, and knowing when that is in vain.

use std::cmp::Reverse;

use super::items::is_below;
use super::memory::{Memory, Setback};
use super::{Bot, CELL, REACTION, SECOND, Style, skills, walking};
use crate::game::{CharacterView, Command, EntityId, Game, Order, Side, Telegraph};
use crate::space::{Facing, GroundPoint};

/// It takes note of what is about a screen away.
pub(super) const NEARBY: i32 = 24 * CELL;
/// The most monsters, the nearest, that it thinks about.
const MOST_MINDED: usize = 32;
/// After so long without hurting a monster it tries every skill, and from nearer; then it gives up.
const STALL: u64 = 4 * SECOND;
const PATIENCE: u64 = 30 * SECOND;
/// After so long in one fight it goes for the leader, and with no progress it stops dodging and resting.
const SIEGE: u64 = 60 * SECOND;
/// About how far the hero walks between two thoughts.
const STRIDE: i32 = 2 * CELL;
/// The percentage of health below which it rests between fights.
const WEARY: u64 = 50;

/// The living monsters that are nearby or roused, nearest first.
pub(super) struct Monsters<'a>(pub Vec<CharacterView<'a>>);

impl<'a> Monsters<'a> {
    /// This is the one pass over a map's monsters, of which there may be thousands.
    pub fn round(game: &'a Game, memory: &mut Memory) -> Self {
        let hero = game.hero().position;
        let (mut minded, mut living) = (Vec::new(), 0);
        for monster in game.characters() {
            if monster.side != Side::Monster || monster.dead_for.is_some() {
                continue;
            }
            living += 1;
            if monster.health < monster.full_health {
                memory.note_health(game, &monster);
            }
            let distance = monster.position.distance(hero) - monster.kind.size as i32 * CELL / 2;
            if (monster.fighting || distance < NEARBY)
                && memory.tries(game.map(), monster.id).setback.is_none()
            {
                let is_leader = monster.fighting && monster.kind.boss;
                minded.push(((!is_leader, !monster.fighting, distance), monster));
            }
        }
        memory.note_crowd(game.map(), living);
        if minded.len() > MOST_MINDED {
            minded.select_nth_unstable_by_key(MOST_MINDED, |(rank, it)| (*rank, it.id));
            minded.truncate(MOST_MINDED);
        }
        minded.sort_by_key(|((.., distance), it)| (*distance, it.id));
        Self(minded.into_iter().map(|(_, monster)| monster).collect())
    }

    pub fn roused(&self) -> impl Iterator<Item = &CharacterView<'a>> {
        self.0.iter().filter(|it| it.fighting)
    }

    pub fn is_boss_roused(&self) -> bool {
        self.roused().any(|it| it.kind.boss)
    }
}

impl Bot {
    /// The marked ground nearby that it keeps out of. Where none is ever safe, it stands and fights.
    fn marks(&self, game: &Game) -> Vec<Telegraph> {
        let hero = game.hero().position;
        if self.style != Style::Careful || game.ticks() > self.memory.progress_at + SIEGE {
            return Vec::new();
        }
        let marks = game.telegraphs().filter(|it| it.hostile);
        (marks.filter(|it| it.centre.distance(hero) <= it.radius + NEARBY)).collect()
    }

    pub(super) fn dodge(&self, game: &Game) -> Option<Command> {
        let (hero, marks) = (game.hero().position, self.marks(game));
        let is_marked = |point| covers(&marks, point);
        if !is_marked(hero) {
            return None;
        }
        let ways = Facing::ALL.map(|it| GroundPoint::new(it.step().x, it.step().y));
        let mut points =
            (2..12).flat_map(|cells| ways.map(|way| hero + way.with_length(cells * CELL)));
        let is_clear = |point| {
            let shot = (game.crowd()).shoot(hero, point, CELL / 4, |it| it.body().team != 0);
            shot.hit.is_none()
        };
        let refuge = points.find(|it| !is_marked(*it) && is_clear(*it));
        refuge.map(Command::Walk)
    }

    /// Fights back, if anything that can be got at is after the party.
    pub(super) fn defend(&mut self, game: &Game, monsters: &Monsters) -> Option<Vec<Command>> {
        let mut enemies = (monsters.roused()).filter(|it| walking::is_connected(game, it.position));
        let nearest = enemies.next();
        self.fight_began = nearest.and(self.fight_began.or(Some(game.ticks())));
        // Servants may keep coming for as long as their master lives.
        let is_siege = game.ticks() > self.fight_began? + SIEGE;
        let rivals = nearest.into_iter().chain(enemies.filter(|_| is_siege));
        let target = rivals.min_by_key(|it| Reverse(it.full_health))?;
        Some(self.attack(game, target, monsters))
    }

    pub(super) fn rest(&self, game: &Game) -> Option<Vec<Command>> {
        let hero = game.hero();
        let is_restful = game.campaign().manifest.rules.rest_percent > 0
            && !game.in_combat()
            && game.ticks() < self.memory.progress_at + SIEGE;
        let is_weary = is_below(hero.health, hero.full_health, WEARY);
        (is_restful && is_weary).then(|| vec![Command::Walk(hero.position)])
    }

    pub(super) fn attack(
        &mut self,
        game: &Game,
        target: &CharacterView,
        monsters: &Monsters,
    ) -> Vec<Command> {
        let (hero, can_attack) = (game.hero(), skills::attack_reach(game).is_some());
        let is_recharging = !can_attack && hero.mana < hero.full_mana;
        let wound = self.memory.wound(target);
        wound.in_vain += if is_recharging {
            REACTION / 4
        } else {
            REACTION
        };
        let in_vain = wound.in_vain;
        if in_vain > PATIENCE + skills::longest_wait(game) {
            self.memory.tries_mut(game.map(), target.id).setback = Some(Setback::Unhurt);
        }
        let enemies: Vec<_> = monsters.roused().collect();
        let is_eager = !can_attack || in_vain > STALL;
        // A missile can catch on a corner that sight passes.
        let is_closing_in = in_vain / STALL % 2 == 1 && skills::gap(game, target) > 3 * CELL;
        let is_in_range = skills::gap(game, target)
            <= skills::shortest_reach(game).unwrap_or(NEARBY)
            && (game.crowd().walls()).in_sight(hero.position, target.position);
        let ahead = hero.position + (target.position - hero.position).with_length(STRIDE);
        let is_kept_back = covers(&self.marks(game), ahead)
            && skills::attack_reach(game).is_none_or(|it| skills::gap(game, target) > it);
        let own = match skills::cast(game, target, &enemies, is_eager) {
            _ if is_closing_in => Command::Walk(target.position),
            Some(cast) => cast,
            None if is_kept_back => Command::Walk(hero.position),
            None if can_attack => Command::Interact(target.id),
            None if is_in_range => Command::Walk(hero.position),
            None => Command::Walk(target.position),
        };
        let order = (is_eager && !target.fighting).then(|| set_on(game, target.id));
        [own].into_iter().chain(order).collect()
    }
}

fn covers(marks: &[Telegraph], point: GroundPoint) -> bool {
    (marks.iter()).any(|it| it.centre.distance(point) <= it.radius + CELL)
}

/// Companions start a fight only when they are told to.
fn set_on(game: &Game, target: EntityId) -> Command {
    let companions = game.characters().filter(|it| it.side == Side::Companion);
    Command::Order {
        units: companions.map(|it| it.id).collect(),
        order: Order::Attack(target),
    }
}
