//! What the hero's skills are for, and how far they reach.

use super::CELL;
use super::items::is_below;
use crate::content::data::{Affects, Data, Effect, Effects, ItemId, Shape, Skill, Verb, Whom};
use crate::game::{CharacterView, Game, Refusal, SkillView};

/// One whose attack reaches this far fights from a distance.
pub(super) const RANGED: i32 = 6 * CELL;

/// One of the hero's skills.
pub(super) struct Move<'a> {
    pub slot: usize,
    pub view: SkillView<'a>,
    /// How near an enemy must be for it to hurt, if it hurts at all.
    pub reach: Option<i32>,
}

/// The hero's skills as they stand at one thought.
pub(super) struct Kit<'a> {
    /// Those that have been learned.
    pub moves: Vec<Move<'a>>,
    /// The ordinary attack and its reach, if there is one that hurts and can be paid for.
    pub attack: Option<(SkillView<'a>, i32)>,
}

impl<'a> Kit<'a> {
    pub fn of(game: &'a Game) -> Self {
        let learned = game.skills().enumerate().filter(|(_, it)| it.learned);
        let moves = learned.map(|(slot, view)| Move {
            slot,
            reach: reach(game, &view),
            view,
        });
        Self {
            moves: moves.collect(),
            attack: attack(game),
        }
    }

    pub fn attack_reach(&self) -> Option<i32> {
        self.attack.as_ref().map(|it| it.1)
    }

    /// How near the hero must be for each skill that hurts to reach.
    pub fn reaches(&self) -> impl Iterator<Item = i32> {
        self.moves.iter().filter_map(|it| it.reach)
    }

    pub fn is_ranged(&self) -> bool {
        let reach = self.attack_reach().or_else(|| self.reaches().min());
        reach.is_some_and(|it| it >= RANGED)
    }

    /// The longest that the hero may have to wait for a skill, in ticks.
    pub fn longest_wait(&self) -> u64 {
        let waits = self.moves.iter().map(|it| it.view.cooldown);
        waits.max().unwrap_or(0).into()
    }
}

/// The ground between the hero's middle and a monster's edge.
pub(super) fn gap(game: &Game, monster: &CharacterView) -> i32 {
    monster.position.distance(game.hero().position) - monster.kind.size as i32 * CELL / 2
}

pub(super) fn effects(skill: &Skill) -> impl Iterator<Item = &Effect> {
    skill.lists().into_iter().flat_map(Effects::all)
}

pub(super) fn moves_user(skill: &Skill) -> bool {
    matches!(skill.shape, Shape::Dash { .. } | Shape::Teleport { .. })
}

/// Whether a skill hurts enemies at once or over time, when it is aimed at them or at a corpse.
fn is_weapon(data: &Data, skill: &Skill) -> bool {
    let is_aimed = matches!(skill.affects, Affects::Enemies | Affects::All);
    let harms = |effect: &Effect| match &effect.verb {
        _ if effect.manner.to == Whom::Source => false,
        Verb::Cast(cast) => data.skills[&cast.skill].hurts(),
        _ if !is_aimed => false,
        Verb::Apply(apply) => {
            let pulse = data.statuses[&apply.status].effects.all();
            pulse.iter().any(|it| matches!(it.verb, Verb::Damage(_)))
        }
        verb => matches!(verb, Verb::Damage(_) | Verb::Kill),
    };
    skill.toggle.is_none()
        && (is_aimed || skill.affects == Affects::Corpses)
        && (skill.hurts() || effects(skill).any(harms))
}

/// How near something must be for a skill to reach it.
pub(super) fn range(view: &SkillView) -> i32 {
    match view.skill.shape {
        Shape::Arc { .. } | Shape::Nova { .. } | Shape::Ground { follows: true, .. } => view.radius,
        _ => view.range + CELL / 2,
    }
}

fn reach(game: &Game, view: &SkillView) -> Option<i32> {
    is_weapon(&game.campaign().data, view.skill).then(|| range(view))
}

pub(super) fn is_unpaid(view: &SkillView) -> bool {
    matches!(
        view.usable,
        Err(Refusal::NoMana | Refusal::NoResource(_) | Refusal::NoItems)
    )
}

fn attack(game: &Game) -> Option<(SkillView<'_>, i32)> {
    let view = game.attack_of(game.hero().id).filter(|it| !is_unpaid(it))?;
    reach(game, &view).map(|reach| (view, reach))
}

/// Whether the hero can fight only with skills.
pub(super) fn needs_mana(game: &Game) -> bool {
    game.in_combat() && attack(game).is_none()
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
