//! All that the bot knows of skills and talents.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::fighting::NEARBY;
use super::items::is_below;
use super::{CELL, SECOND};
use crate::content::data::{Affects, Data, Effect, ItemId, Shape, Skill, SkillId, Verb, Whom};
use crate::game::{Aim, CharacterView, Command, Game, Refusal, Side, SkillView};

/// The percentage of health below which it heals itself.
const HURT: u64 = 60;
/// How many enemies are worth an arc, and a nova, to a hero who has an ordinary attack.
const ARC_CROWD: usize = 2;
const NOVA_CROWD: usize = 4;
/// A skill whose good it cannot judge is used no more often than this.
const SPARINGLY: u64 = 4 * SECOND;

/// The hero's use of skills.
#[derive(Default)]
pub(super) struct Skills {
    /// The tick at which each was last chosen.
    chosen_at: BTreeMap<SkillId, u64>,
    /// The key that is down, of a skill that is held or charged.
    pressed: Option<Command>,
}

/// The ground between the hero's middle and a monster's edge.
pub(super) fn gap(game: &Game, monster: &CharacterView) -> i32 {
    monster.position.distance(game.hero().position) - monster.kind.size as i32 * CELL / 2
}

fn effects(skill: &Skill) -> impl Iterator<Item = &Effect> {
    [
        &skill.effects,
        &skill.on_release,
        &skill.on_impact,
        &skill.on_flight,
    ]
    .into_iter()
    .flat_map(|it| it.all())
}

/// Whether a skill is aimed at enemies, and hurts them at once or over time.
fn is_weapon(data: &Data, skill: &Skill) -> bool {
    let harms = |effect: &Effect| match &effect.verb {
        _ if effect.manner.to == Whom::Source => false,
        Verb::Apply(apply) => {
            let pulse = data.statuses[&apply.status].effects.all();
            pulse.iter().any(|it| matches!(it.verb, Verb::Damage(_)))
        }
        Verb::Cast(cast) => data.skills[&cast.skill].hurts(),
        verb => matches!(verb, Verb::Damage(_) | Verb::Kill),
    };
    skill.toggle.is_none()
        && matches!(skill.affects, Affects::Enemies | Affects::All)
        && effects(skill).any(harms)
}

/// How near something must be for a skill to reach it.
fn range(view: &SkillView) -> i32 {
    match view.skill.shape {
        Shape::Arc { .. } | Shape::Nova { .. } | Shape::Ground { follows: true, .. } => view.radius,
        _ => view.range + CELL / 2,
    }
}

/// How near an enemy must be for a skill to hurt it, if it hurts at all.
fn reach(game: &Game, view: &SkillView) -> Option<i32> {
    is_weapon(&game.campaign().data, view.skill).then(|| range(view))
}

fn is_unpaid(view: &SkillView) -> bool {
    matches!(
        view.usable,
        Err(Refusal::NoMana | Refusal::NoResource(_) | Refusal::NoItems)
    )
}

/// The reach of the hero's ordinary attack, if there is one that hurts and can be paid for.
pub(super) fn attack_reach(game: &Game) -> Option<i32> {
    reach(
        game,
        &game.attack_of(game.hero().id).filter(|it| !is_unpaid(it))?,
    )
}

/// Whether the hero can fight only with skills.
pub(super) fn needs_mana(game: &Game) -> bool {
    game.in_combat() && attack_reach(game).is_none()
}

/// The items that the hero's weapons take, if none of them can be used for lack of those.
pub(super) fn lacks(game: &Game) -> Vec<(ItemId, u32)> {
    let all = game
        .attack_of(game.hero().id)
        .into_iter()
        .chain(game.skills());
    let weapons = all.filter(|it| it.learned && reach(game, it).is_some());
    let takes = weapons.map(|it| (it.usable == Err(Refusal::NoItems)).then_some(&it.skill.takes.0));
    let takes = takes
        .collect::<Option<Vec<_>>>()
        .into_iter()
        .flatten()
        .flatten();
    takes.map(|(item, count)| (*item, *count)).collect()
}

/// Whether any of the hero's resources is below a percentage.
pub(super) fn is_spent(game: &Game, percent: u64) -> bool {
    (game.resources(game.hero().id)).any(|it| is_below(it.amount, it.full, percent))
}

/// How near the hero must be for each skill that hurts to reach.
pub(super) fn reaches(game: &Game) -> impl Iterator<Item = i32> {
    let learned = game.skills().filter(|it| it.learned);
    learned.filter_map(|it| reach(game, &it))
}

/// The longest that the hero may have to wait for a skill, in ticks.
pub(super) fn longest_wait(game: &Game) -> u64 {
    game.skills()
        .map(|it| it.cooldown)
        .max()
        .unwrap_or(0)
        .into()
}

/// A talent for each member who has points: a new skill first, and then the one with the fewest ranks.
pub(super) fn learn(game: &Game) -> impl Iterator<Item = Command> {
    game.members().filter_map(|member| {
        let open = game.talents(member).filter(|it| it.next.is_ok());
        let talent = open
            .min_by_key(|it| (it.rank, it.talent.grants.skills.is_empty()))?
            .id;
        Some(Command::Learn { member, talent })
    })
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

    /// A skill that is worth using on a target among some enemies. An eager hero uses any that reaches.
    pub fn cast(
        &mut self,
        game: &Game,
        target: &CharacterView,
        enemies: &[&CharacterView],
        is_eager: bool,
    ) -> Option<Command> {
        let useful = game.skills().enumerate().filter_map(|(slot, view)| {
            let aim = match reach(game, &view) {
                Some(reach) => strike(game, &view, reach, target, enemies, is_eager),
                None => self.support(game, &view, target),
            };
            Some((Command::Cast { slot, aim: aim? }, view))
        });
        // A skill with no cooldown would otherwise keep those after it from ever being used.
        let ready = useful.filter(|(command, _)| game.check(command).is_ok());
        let (command, view) = ready.min_by_key(|(_, it)| {
            (
                reach(game, it).is_some(),
                Reverse((it.damage.most, it.cooldown)),
            )
        })?;
        self.chosen_at.insert(view.skill.id, game.ticks());
        self.pressed = view
            .skill
            .held
            .or(view.skill.charged)
            .map(|_| command.clone());
        Some(command)
    }

    /// Where to aim a skill that is no weapon, if it would help now.
    fn support(&self, game: &Game, view: &SkillView, target: &CharacterView) -> Option<Aim> {
        let (hero, skill) = (game.hero(), view.skill);
        let is_rested =
            (self.chosen_at.get(&skill.id)).is_none_or(|it| game.ticks() > it + SPARINGLY);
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
        let is_near = |it: &CharacterView| {
            gap(game, it) <= range(view) && game.in_sight(hero.position, it.position)
        };
        if skill.affects == Affects::Corpses {
            // The hero walks up to the target of a strike.
            let is_strike = matches!(skill.shape, Shape::Strike);
            let corpses = game
                .characters()
                .filter(|it| it.dead_for.is_some() && it.side != Side::Companion);
            let corpses = corpses
                .filter(|it| is_rested && (is_near(it) || is_strike && gap(game, it) < NEARBY / 2));
            return corpses
                .min_by_key(|it| it.position.distance(target.position))
                .map(|it| Aim::Target(it.id));
        }
        let is_call = matches!(skill.shape, Shape::Summon { .. });
        let is_of_use =
            !view.is_on && (is_own || is_call || is_near(target)) && effects(skill).any(helps);
        is_of_use.then_some(Aim::Target(bearer))
    }
}

/// Where to aim a weapon, if it is worth using now.
fn strike(
    game: &Game,
    view: &SkillView,
    reach: i32,
    target: &CharacterView,
    enemies: &[&CharacterView],
    is_eager: bool,
) -> Option<Aim> {
    let reaches =
        gap(game, target) <= reach && game.in_sight(game.hero().position, target.position);
    let caught = || enemies.iter().filter(|it| gap(game, it) <= reach).count();
    let is_laid = || {
        (game.patches()).any(|it| {
            !it.hostile
                && it.skill.id == view.skill.id
                && it.centre.distance(target.position) <= it.radius
        })
    };
    let is_useful = match view.skill.shape {
        Shape::Arc { .. } => is_eager && reaches || caught() >= ARC_CROWD,
        Shape::Nova { .. } => is_eager && reaches || caught() >= NOVA_CROWD,
        Shape::Dash { .. } | Shape::Teleport { .. } => is_eager && reaches,
        Shape::Ground { .. } => reaches && !is_laid(),
        // One that only poisons would keep the hero from ever striking.
        _ if !view.skill.hurts() && !is_eager => reaches && !effects(view.skill).any(|effect| {
            matches!(&effect.verb, Verb::Apply(it) if game.statuses(target.id).any(|own| own.id == it.status))
        }),
        _ => reaches,
    };
    is_useful.then_some(Aim::Target(target.id))
}
