//! The skill bar.

use crate::content::data::SkillId;
use crate::game::command::Button;
use crate::game::state::Actor;

/// The place among an actor's skills of one, or of what it has become.
fn index_of(actor: &Actor, id: SkillId) -> Option<usize> {
    let replaced = actor.stats.replaced.iter().find(|(old, _)| *old == id);
    let id = replaced.map_or(id, |(_, new)| *new);
    actor.stats.skills.iter().position(|it| it.skill.id == id)
}

/// The id under which the bar keeps a skill, which outlasts a `replace`.
fn lasting_id(actor: &Actor, id: SkillId) -> SkillId {
    let replaced = actor.stats.replaced.iter().find(|(_, new)| *new == id);
    replaced.map_or(id, |(old, _)| *old)
}

/// Each button that has a skill, and that skill's place among the actor's. Keys that the player has
/// not set take, in order, the skills that are on no button.
pub fn bar(actor: &Actor) -> Vec<(Button, usize)> {
    let skills = &actor.stats.skills;
    let set = actor.member.iter().flat_map(|it| &it.bar);
    // A button whose skill is no longer known fills itself again.
    let set: Vec<_> = set
        .filter_map(|(button, id)| {
            Some((
                *button,
                id.map_or(Some(None), |id| index_of(actor, id).map(Some))?,
            ))
        })
        .collect();
    let spare = (0..skills.len()).filter(|index| !set.iter().any(|(_, it)| *it == Some(*index)));
    let free = (0..Button::KEYS)
        .map(Button::Key)
        .filter(|key| !set.iter().any(|(it, _)| it == key));
    let chosen = set
        .iter()
        .filter_map(|(button, index)| Some((*button, (*index)?)));
    let mut bar: Vec<_> = chosen.chain(free.zip(spare)).collect();
    bar.sort();
    bar
}

/// Puts a skill on a button, and leaves the others as they are. If the skill was on another key, the
/// two change places.
pub fn bind(actor: &mut Actor, button: Button, skill: Option<SkillId>) {
    let (shown, skill) = (
        bar(actor).into_iter(),
        skill.map(|id| lasting_id(actor, id)),
    );
    let mut shown: Vec<_> = shown
        .map(|(button, index)| {
            (
                button,
                Some(lasting_id(actor, actor.stats.skills[index].skill.id)),
            )
        })
        .collect();
    let old = shown
        .iter()
        .find(|(it, _)| *it == button)
        .and_then(|(_, id)| *id);
    let is_key = |button: &Button| matches!(button, Button::Key(_));
    for (_, id) in shown
        .iter_mut()
        .filter(|(it, id)| is_key(it) && is_key(&button) && *id == skill)
    {
        *id = old;
    }
    let bar = &mut actor.member.get_or_insert_default().bar;
    bar.retain(|(it, id)| id.is_none() && !shown.iter().any(|(other, _)| other == it));
    bar.extend(shown);
    bar.retain(|(it, _)| *it != button);
    bar.push((button, skill));
}
