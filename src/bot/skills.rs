//! All that the bot knows of skills.

use super::CELL;
use super::items::is_below;
use crate::content::data::{Shape, Skill};
use crate::game::{Aim, CharacterView, Command, Game, Side};

/// The percentage of health below which it heals itself.
const HURT: u64 = 60;
/// How many enemies are worth an arc, and a nova, to a hero who has an ordinary attack.
const ARC_CROWD: usize = 2;
const NOVA_CROWD: usize = 4;

/// The ground between the hero's middle and a monster's edge.
pub(super) fn gap(game: &Game, monster: &CharacterView) -> i32 {
    monster.position.distance(game.hero().position) - monster.kind.size as i32 * CELL / 2
}

/// How near an enemy must be for a skill to hurt it, if it hurts at all.
fn reach(skill: &Skill) -> Option<i32> {
    let reach = match skill.shape {
        Shape::Arc { radius, .. } | Shape::Nova { radius } => radius.steps(),
        Shape::Summon { .. } | Shape::Heal { .. } => return None,
        _ => skill.range.steps() + CELL / 2,
    };
    skill.hurts().then_some(reach)
}

/// The reach of the hero's ordinary attack, if there is one that hurts.
pub(super) fn attack_reach(game: &Game) -> Option<i32> {
    let hero = game.character(game.hero().id);
    let attack = hero.and_then(|it| it.kind.attack.as_ref());
    reach(&game.campaign().data.skills[attack?])
}

/// Whether the hero can fight only by spending mana.
pub(super) fn needs_mana(game: &Game) -> bool {
    game.in_combat() && attack_reach(game).is_none()
}

/// How near the hero must be for every skill that hurts to reach.
pub(super) fn shortest_reach(game: &Game) -> Option<i32> {
    let learned = game.skills().filter(|it| it.learned);
    learned.filter_map(|it| reach(it.skill)).min()
}

/// The longest that the hero may have to wait for a skill, in ticks.
pub(super) fn longest_wait(game: &Game) -> u64 {
    let waits = game.skills().map(|it| it.skill.cooldown.ticks());
    waits.max().unwrap_or(0).into()
}

/// A skill that is worth using on a target among some enemies. An eager hero uses any that reaches.
pub(super) fn cast(
    game: &Game,
    target: &CharacterView,
    enemies: &[&CharacterView],
    is_eager: bool,
) -> Option<Command> {
    let hero = game.hero();
    let is_seen = game
        .crowd()
        .walls()
        .in_sight(hero.position, target.position);
    let is_useful = |skill: &Skill| {
        let reach = reach(skill).unwrap_or(i32::MIN);
        let reaches = is_seen && gap(game, target) <= reach;
        let caught = || enemies.iter().filter(|it| gap(game, it) <= reach).count();
        match &skill.shape {
            Shape::Heal { .. } => is_below(hero.health, hero.full_health, HURT),
            Shape::Summon { kind, count, .. } => {
                let allies = game.characters().filter(|it| it.side == Side::Companion);
                let servants = allies.filter(|it| it.kind_id == kind && it.dead_for.is_none());
                servants.count() < *count as usize
            }
            Shape::Arc { .. } => is_eager && reaches || caught() >= ARC_CROWD,
            Shape::Nova { .. } => is_eager && reaches || caught() >= NOVA_CROWD,
            Shape::Dash { .. } => is_eager && reaches,
            _ => reaches,
        }
    };
    let useful = game
        .skills()
        .enumerate()
        .filter(|(_, it)| is_useful(it.skill));
    let aim = Aim::Target(target.id);
    // A skill with no cooldown would otherwise keep those after it from ever being used.
    let ready = (useful.map(|(slot, it)| (Command::Cast { slot, aim }, it.skill)))
        .filter(|(command, _)| game.check(command).is_ok());
    let best =
        ready.min_by_key(|(_, it)| (reach(it).is_some(), std::cmp::Reverse(it.power.constant())));
    best.map(|(command, _)| command)
}
