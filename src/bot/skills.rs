//! Choosing the skill to use.

use std::collections::BTreeMap;

use super::fighting::NEARBY;
use super::forecast::{Forecast, dash_length};
use super::items::is_below;
use super::kit::{Kit, Move, effects, gap, is_spent, is_unpaid, moves_user, range};
use super::walking::{self, Hazard};
use super::{CELL, REACTION, SECOND};
use crate::content::data::{Affects, Effect, Shape, SkillId, Verb, Whom};
use crate::game::{Aim, CharacterView, Command, Game, Side, SkillView};

/// The percentage of health below which it heals itself.
const HURT: u64 = 60;
/// A skill must do this many times the harm of the ordinary attack.
const BETTER: f64 = 1.1;
/// A skill whose good it cannot judge is used no more often than this.
const SPARINGLY: u64 = 4 * SECOND;
/// A blessing that takes longer than this to come back is kept for a fight of so many seconds.
const PRECIOUS: u64 = 15 * SECOND;
const LONG_FIGHT: f64 = 6.0;
/// An enemy who is further than this beyond its reach is worth a dash.
const FAR: i32 = 2 * CELL;

/// The hero's use of skills.
#[derive(Default)]
pub(super) struct Skills {
    /// The tick at which each was last chosen.
    chosen_at: BTreeMap<SkillId, u64>,
    /// The key that is down, of a skill that is held or charged.
    pressed: Option<Command>,
}

/// A fight, as it stands at one thought.
pub(super) struct Fight<'a> {
    pub kit: &'a Kit<'a>,
    pub target: &'a CharacterView<'a>,
    pub enemies: &'a [&'a CharacterView<'a>],
    pub hazards: &'a [Hazard],
    /// Any weapon that reaches will do.
    pub is_eager: bool,
}

impl Skills {
    /// What keeps a key down between two thoughts, and through them until a skill is fully charged.
    /// With none, the bot is free to think.
    pub fn hold(&mut self, game: &Game, is_due_to_think: bool) -> Option<Vec<Command>> {
        let key = self.pressed.take().filter(|it| game.check(it).is_ok())?;
        match game
            .character(game.hero().id)?
            .action
            .and_then(|it| it.charge)
        {
            Some(1.0..) => return Some(Vec::new()),
            None if is_due_to_think => return None,
            _ => self.pressed = Some(key.clone()),
        }
        Some(vec![key])
    }

    /// A skill that would help now, or else the weapon that does most harm in a second.
    pub fn cast(&mut self, game: &Game, fight: &Fight) -> Option<Command> {
        // A skill that was asked for too early would come before a step out of danger.
        let is_busy = busy_for(game) > REACTION as u32;
        let ready = fight.kit.moves.iter().filter(|it| {
            it.view.wait <= REACTION as u32 && (!is_busy || it.view.skill.held.is_some())
        });
        let ready: Vec<_> = ready.collect();
        ready.first()?;
        let forecast = Forecast::new(game, fight.target, fight.enemies);
        let plain = (fight.kit.attack.as_ref()).map_or(0.0, |it| forecast.rate(&it.0));
        let order = |it: &Move, aim| {
            Some(Command::Cast { slot: it.slot, aim }).filter(|it| game.check(it).is_ok())
        };
        let is_weapon = |it: &Move| it.reach.is_some() || moves_user(it.view.skill);
        let mut helps = ready
            .iter()
            .filter(|it| !is_weapon(it) && !is_unpaid(&it.view));
        let help = helps.find_map(|it| {
            let aim = self.support(game, &it.view, fight, plain)?;
            Some((*it, order(it, aim)?))
        });
        let (used, command) = help.or_else(|| {
            let weapons = ready.iter().filter(|it| is_weapon(it));
            let mut blows: Vec<_> = weapons
                .filter_map(|it| Some((*it, strike(game, it, fight, forecast, plain)?)))
                .collect();
            blows.sort_by(|(_, one), (_, other)| other.1.total_cmp(&one.1));
            blows.iter().find_map(|(it, (aim, rate))| {
                let is_saving = |(better, (_, its_rate)): &(&Move, (Aim, f64))| {
                    saves_for(
                        game,
                        (&better.view, its_rate - plain),
                        (&it.view, rate - plain),
                    )
                };
                let is_free = fight.is_eager || !blows.iter().any(is_saving);
                Some((*it, order(it, *aim).filter(|_| is_free)?))
            })
        })?;
        let skill = used.view.skill;
        self.chosen_at.insert(skill.id, game.ticks());
        self.pressed = skill.held.or(skill.charged).map(|_| command.clone());
        Some(command)
    }

    /// Where to aim a skill that is no weapon, if it would help now.
    fn support(&self, game: &Game, view: &SkillView, fight: &Fight, plain: f64) -> Option<Aim> {
        let (hero, skill, target) = (game.hero(), view.skill, fight.target);
        let health: f64 = fight.enemies.iter().map(|it| f64::from(it.health)).sum();
        let is_worth_it =
            u64::from(view.cooldown) < PRECIOUS || fight.is_eager || health > LONG_FIGHT * plain;
        let is_rested = is_worth_it
            && (self.chosen_at.get(&skill.id)).is_none_or(|it| game.ticks() > it + SPARINGLY);
        let is_own = matches!(skill.shape, Shape::User)
            || matches!(skill.affects, Affects::Friends | Affects::Summons);
        let bearer = if is_own { hero.id } else { target.id };
        let helps = |effect: &Effect| match &effect.verb {
            Verb::Heal(_) => is_below(hero.health, hero.full_health, HURT),
            Verb::Apply(apply) => {
                let bearer = if effect.manner.to == Whom::Source {
                    hero.id
                } else {
                    bearer
                };
                is_rested && !game.statuses(bearer).any(|it| it.id == apply.status)
            }
            Verb::Summon(summon) => {
                let most = summon.most.as_ref().or(summon.count.as_ref());
                let most = most.map_or(1.0, |it| game.work_out(hero.id, it, Some(skill.id), 1));
                let allies = game.characters().filter(|it| it.side == Side::Companion);
                (allies
                    .filter(|it| *it.kind_id == summon.kind && it.dead_for.is_none())
                    .count() as f64)
                    < most
            }
            Verb::Gain(_) => is_rested && is_spent(game, HURT),
            Verb::Show(_) | Verb::Say(_) | Verb::Push(_) | Verb::Do(_) | Verb::Pick(_) => false,
            Verb::Teleport | Verb::Swap | Verb::Town | Verb::Travel(_) => false,
            _ => is_rested,
        };
        if skill.affects == Affects::Corpses {
            let corpse = is_rested.then(|| corpse(game, view, target))?;
            return corpse.map(|it| Aim::Target(it.id));
        }
        let is_call = matches!(skill.shape, Shape::Summon { .. });
        let is_of_use = !view.is_on
            && (is_own || is_call || is_near(game, view, target))
            && effects(skill).any(helps);
        is_of_use.then_some(Aim::Target(bearer))
    }
}

/// The ticks until the hero can do something else.
pub(super) fn busy_for(game: &Game) -> u32 {
    let action = game.character(game.hero().id).and_then(|it| it.action);
    let action = action.filter(|it| it.wind_up > 0);
    action.map_or(0, |it| it.total.saturating_sub(it.elapsed))
}

fn is_near(game: &Game, view: &SkillView, it: &CharacterView) -> bool {
    // The hero takes the last step to a strike, and stands further off than its range says.
    let step = if matches!(view.skill.shape, Shape::Strike) {
        FAR
    } else {
        0
    };
    gap(game, it) <= range(view) + step && game.in_sight(game.hero().position, it.position)
}

/// Of the corpses that a skill can be used on, the nearest to an enemy.
fn corpse<'a>(game: &'a Game, view: &SkillView, to: &CharacterView) -> Option<CharacterView<'a>> {
    // The hero walks up to the target of a strike.
    let is_strike = matches!(view.skill.shape, Shape::Strike);
    let corpses = game.characters().filter(|it| {
        it.dead_for.is_some()
            && it.side != Side::Companion
            && (is_near(game, view, it) || is_strike && gap(game, it) < NEARBY / 2)
    });
    corpses.min_by_key(|it| it.position.distance(to.position))
}

/// Whether a skill that cannot yet be paid for would gain more from a resource than one that can.
fn saves_for(game: &Game, better: (&SkillView, f64), other: (&SkillView, f64)) -> bool {
    let cost = |view: &SkillView, id| Some(view.costs.iter().find(|it| it.0 == id)?.1);
    is_unpaid(better.0)
        && game.resources(game.hero().id).any(|pool| {
            let costs = cost(better.0, pool.id).zip(cost(other.0, pool.id));
            costs.is_some_and(|(dear, cheap)| {
                (pool.amount + 1..=pool.full).contains(&dear)
                    && better.1 * f64::from(cheap) > other.1 * f64::from(dear)
            })
        })
}

/// Where to aim a weapon or a dash, if it is worth using now, and its harm in a second.
fn strike(
    game: &Game,
    Move { view, reach, .. }: &Move,
    fight: &Fight,
    forecast: Forecast,
    plain: f64,
) -> Option<(Aim, f64)> {
    let (hero, skill, target) = (game.hero().position, view.skill, fight.target);
    if skill.affects == Affects::Corpses {
        let corpse = view.usable.ok().and_then(|()| corpse(game, view, target))?;
        let rate = forecast.at(corpse.position).rate(view);
        return (rate > BETTER * plain).then_some((Aim::Target(corpse.id), rate));
    }
    let is_laid = || {
        (game.patches()).any(|it| {
            !it.hostile
                && it.skill.id == skill.id
                && it.centre.is_within(target.position, it.radius)
        })
    };
    if !is_near(game, view, target) || matches!(skill.shape, Shape::Ground { .. }) && is_laid() {
        return None;
    }
    let (mut aim, rate) = (Aim::Target(target.id), forecast.rate(view));
    let mut is_useful = reach.is_some() && (fight.is_eager || rate > BETTER * plain);
    if moves_user(skill) {
        let mut end = target.position;
        if let Shape::Dash { through: true, .. } = skill.shape {
            end = hero + (end - hero).with_length(dash_length(view, hero.distance(end)));
            aim = Aim::Point(end);
        }
        let is_far = (fight.kit.attack_reach()).is_some_and(|it| gap(game, target) > it + FAR);
        // One who fights from afar, or a boss, keeps it for getting away.
        let is_kept = fight.kit.is_ranged() || view.cooldown > 0 && target.kind.boss && !is_far;
        is_useful = (is_useful || is_far && view.costs.is_empty())
            && (!is_kept || fight.is_eager && reach.is_some())
            && !walking::covers(fight.hazards, end)
            && !walking::passes_exit(game, end);
    }
    is_useful.then_some((aim, rate))
}
