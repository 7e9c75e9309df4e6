//! Choosing an enemy, fighting it, and knowing when that is in vain.

use std::cmp::Reverse;

use super::items::is_below;
use super::kit::{self, Kit, gap};
use super::memory::{Memory, Setback};
use super::skills::Fight;
use super::{Bot, CELL, REACTION, SECOND, Style, walking};
use crate::content::data::{Character, Stat, Verb};
use crate::game::{CharacterView, Command, EntityId, Game, Order, Side};

/// It takes note of what is about a screen away.
pub(super) const NEARBY: i32 = 24 * CELL;
/// The most monsters, the nearest, that it thinks about.
const MOST_MINDED: usize = 32;
/// After so long without hurting a monster it tries every skill, and from nearer; then it gives up.
const STALL: u64 = 4 * SECOND;
const PATIENCE: u64 = 30 * SECOND;
/// After so long in one fight it goes for the leader, and with no progress it stops dodging and resting.
pub(super) const SIEGE: u64 = 60 * SECOND;
/// About how far the hero walks between two thoughts.
const STRIDE: i32 = 2 * CELL;
/// The percentage of health below which it rests between fights.
const WEARY: u64 = 60;
/// An enemy who takes this much less damage, in percent, is left for later.
const WARDED: i32 = 30;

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
            } else if !monster.fighting {
                memory.note_recovery(&monster);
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

/// Whether a monster heals its friends, or brings more.
fn is_support(game: &Game, kind: &Character) -> bool {
    let skills = kind.grants.skills.iter();
    let mut effects = skills.flat_map(|id| game.campaign().data.skills[id].effects.iter());
    !kind.boss && effects.any(|it| matches!(it.verb, Verb::Heal(_) | Verb::Summon(_)))
}

impl Bot {
    /// Fights back, if anything that can be got at is after the party.
    pub(super) fn defend(&mut self, game: &Game, monsters: &Monsters) -> Option<Vec<Command>> {
        let (hero, fight) = (game.hero(), self.fight.take());
        monsters.roused().next()?;
        let kit = Kit::of(game);
        let reach = kit.reaches().chain(kit.attack_reach()).max().unwrap_or(0);
        let is_seen = |it: &CharacterView| game.in_sight(hero.position, it.position);
        let enemies = monsters.roused().filter(|it| {
            walking::is_connected(game, it.position) || gap(game, it) <= reach && is_seen(it)
        });
        let (began, place) = fight.unwrap_or((game.ticks(), hero.position));
        // Servants may keep coming for as long as their master lives.
        let is_siege = game.ticks() > began + SIEGE;
        let target = enemies.min_by_key(|it| {
            let is_warded = game.stat_of(it.id, Stat::DamageTaken) <= -WARDED;
            let is_first = (kit.is_ranged() || it.kind.scenery) && is_support(game, it.kind);
            // Each counts as so many cells further off.
            let reasons = [
                (is_warded, 30),
                (it.kind.scenery, 14),
                (kit.is_ranged() && !is_seen(it), 8),
                (is_first, -8),
                (hero.target == Some(it.id), -2),
            ];
            let cells: i32 = reasons.iter().filter(|it| it.0).map(|it| it.1).sum();
            let leader = (is_siege && !is_warded).then_some(it.full_health);
            (Reverse(leader), gap(game, it) + cells * CELL)
        })?;
        self.fight = Some((began, place));
        let step = self.keep_away(game, &kit, monsters);
        Some(step.map_or_else(|| self.attack(game, &kit, target, monsters), |it| vec![it]))
    }

    pub(super) fn rest(&self, game: &Game) -> Option<Vec<Command>> {
        let hero = game.hero();
        let is_restful = self.style == Style::Careful
            && game.campaign().manifest.rules.rest_percent > 0
            && !game.in_combat()
            && game.ticks() < self.memory.progress_at + SIEGE;
        let is_weary = is_below(hero.health, hero.full_health, WEARY);
        (is_restful && is_weary).then(|| vec![Command::Walk(hero.position)])
    }

    pub(super) fn attack(
        &mut self,
        game: &Game,
        kit: &Kit,
        target: &CharacterView,
        monsters: &Monsters,
    ) -> Vec<Command> {
        let (hero, is_afoot) = (game.hero(), walking::is_connected(game, target.position));
        let (gap, hazards) = (gap(game, target), self.hazards(game));
        let can_attack = kit.attack_reach().is_some_and(|it| is_afoot || gap <= it);
        let is_recharging = !can_attack && kit::is_spent(game, 100);
        let wound = self.memory.wound(target);
        wound.in_vain += if is_recharging || walking::covers(&hazards, target.position) {
            REACTION / 4
        } else {
            REACTION
        };
        let in_vain = wound.in_vain;
        if in_vain > PATIENCE + kit.longest_wait() {
            self.memory.tries_mut(game.map(), target.id).setback = Some(Setback::Unhurt);
        }
        let enemies: Vec<_> = monsters.0.iter().filter(|it| !it.kind.scenery).collect();
        let is_eager = !can_attack || in_vain > STALL;
        // A missile can catch on a corner that sight passes, so by turns it walks up and strikes.
        let is_trying_by_hand = is_afoot && in_vain / STALL % 2 == 1;
        let is_closing_in = is_trying_by_hand && gap > CELL * 3 / 2;
        let is_in_range = is_afoot
            && gap <= kit.reaches().min().unwrap_or(NEARBY)
            && game.in_sight(hero.position, target.position);
        let ahead = hero.position + (target.position - hero.position).with_length(STRIDE);
        let is_kept_back =
            walking::covers(&hazards, ahead) && kit.attack_reach().is_none_or(|it| gap > it);
        let way_round = || {
            let is_open = !walking::covers(&hazards, target.position);
            is_open
                .then(|| walking::skirt(game, &walking::route(game, target.position), &hazards))?
        };

        let fight = Fight {
            kit,
            target,
            enemies: &enemies,
            hazards: &hazards,
            is_eager,
        };
        let holds_fire = is_closing_in || is_trying_by_hand && can_attack;
        let cast = (!holds_fire).then(|| self.skills.cast(game, &fight));
        let own = match cast.flatten() {
            Some(cast) => cast,
            None if is_kept_back => Command::Walk(way_round().unwrap_or(hero.position)),
            None if is_closing_in => Command::Walk(target.position),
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
