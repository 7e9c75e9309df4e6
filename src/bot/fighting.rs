//! Choosing an enemy, fighting it, and knowing when that is in vain.

use std::cmp::Reverse;

use super::items::is_below;
use super::memory::{Memory, Setback};
use super::walking::{Hazard, covers};
use super::{Bot, CELL, REACTION, SECOND, Style, skills, walking};
use crate::game::{CharacterView, Command, EntityId, Game, Order, Side};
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
            // A fight between others is no reason to cross the map.
            if (monster.fighting && game.in_combat() || distance < NEARBY)
                && !monster.hidden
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
    /// The marked and hostile ground nearby that it keeps out of. Where none is ever safe, it stands
    /// and fights.
    pub(super) fn marks(&self, game: &Game) -> Vec<Hazard> {
        let hero = game.hero().position;
        if self.style != Style::Careful || game.ticks() > self.memory.progress_at + SIEGE {
            return Vec::new();
        }
        let marks = game
            .telegraphs()
            .filter(|it| it.hostile)
            .map(|it| (it.centre, it.radius));
        let patches = game
            .patches()
            .filter(|it| it.hostile)
            .map(|it| (it.centre, it.radius));
        let near = marks
            .chain(patches)
            .filter(|(centre, radius)| centre.distance(hero) <= radius + NEARBY);
        near.map(|(centre, radius)| Hazard {
            centre,
            radius: radius + CELL,
        })
        .collect()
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
            let shot = game
                .hero_crowd()
                .shoot(hero, point, CELL / 4, |it| it.body().team != 0);
            shot.hit.is_none()
        };
        let refuge = points.find(|it| !is_marked(*it) && is_clear(*it));
        refuge.map(Command::Walk)
    }

    /// Fights back, if anything that can be got at is after the party.
    pub(super) fn defend(&mut self, game: &Game, monsters: &Monsters) -> Option<Vec<Command>> {
        let reach = skills::reaches(game)
            .chain(skills::attack_reach(game))
            .max()
            .unwrap_or(0);
        let mut enemies = monsters.roused().filter(|it| {
            walking::is_connected(game, it.position)
                || skills::gap(game, it) <= reach
                    && game.in_sight(game.hero().position, it.position)
        });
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
        let (hero, is_afoot) = (game.hero(), walking::is_connected(game, target.position));
        let can_attack = skills::attack_reach(game)
            .is_some_and(|it| is_afoot || skills::gap(game, target) <= it);
        let is_recharging = !can_attack && skills::is_spent(game, 100);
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
        let is_closing_in =
            is_afoot && in_vain / STALL % 2 == 1 && skills::gap(game, target) > 3 * CELL;
        let is_in_range = is_afoot
            && skills::gap(game, target) <= skills::reaches(game).min().unwrap_or(NEARBY)
            && game.in_sight(hero.position, target.position);
        let ahead = hero.position + (target.position - hero.position).with_length(STRIDE);
        let is_kept_back = covers(&self.marks(game), ahead)
            && skills::attack_reach(game).is_none_or(|it| skills::gap(game, target) > it);

        let cast = (!is_closing_in).then(|| self.skills.cast(game, target, &enemies, is_eager));
        let own = match cast.flatten() {
            Some(cast) => cast,
            None if is_closing_in => Command::Walk(target.position),
            None if is_kept_back => Command::Walk(hero.position),
            None if can_attack => Command::Interact(target.id),
            None if is_in_range => Command::Walk(hero.position),
            None => Command::Walk(target.position),
        };
        let order = (is_eager && !target.fighting).then(|| set_on(game, target.id));
        [own].into_iter().chain(order).collect()
    }
}

/// Companions start a fight only when they are told to.
fn set_on(game: &Game, target: EntityId) -> Command {
    let companions = game.characters().filter(|it| it.side == Side::Companion);
    Command::Order {
        units: companions.map(|it| it.id).collect(),
        order: Order::Attack(target),
    }
}
