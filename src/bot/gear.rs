//! What gear is worth, who should wear it, and where gems go.

use super::items::bag;
use super::needs::Needs;
use crate::content::data::{Amount, Grants, ItemId, Modifier, ONE, Span, Stat};
use crate::game::{Command, EntityId, Game, ItemView, Slot};

/// The worth of a proc, a skill, an aura or a socket, against 1 for a point of most stats.
const POWER: i64 = 10;

/// Every place where a member of the party can wear something, the hero's first.
fn worn_slots(game: &Game) -> impl Iterator<Item = Slot> {
    members(game).flat_map(|id| {
        game.slots(id)
            .into_iter()
            .map(move |it| Slot::WornBy(id, it))
    })
}

fn members(game: &Game) -> impl Iterator<Item = EntityId> {
    let hero = game.hero().id;
    [hero]
        .into_iter()
        .chain(game.members().filter(move |it| *it != hero))
}

/// The kinds of all that is in the bag or worn by any member, sorted.
pub(super) fn kinds(game: &Game) -> Vec<ItemId> {
    let worn = worn_slots(game).filter_map(|it| game.item(it));
    let mut kinds: Vec<_> = bag(game)
        .map(|(_, item)| item)
        .chain(worn)
        .map(|it| *it.id)
        .collect();
    kinds.sort();
    kinds
}

fn weight(stat: Stat) -> i64 {
    match stat {
        Stat::Damage => 10,
        Stat::DamageTaken | Stat::StatusTime | Stat::Cooldown | Stat::Cost => -1,
        _ => 1,
    }
}

/// It reads only constants, so that no change of gear can make the last change look wrong.
fn worth_of_modifier(it: &Modifier) -> i64 {
    let size = |amount: &Option<Amount>, neutral: i64, scale: i64| {
        amount.as_ref().map_or(0, |it| {
            it.constant()
                .map_or(POWER / 2, |it| (it - neutral) * scale / ONE)
        })
    };
    let (weight, share) = (
        weight(it.stat),
        size(&it.percent, 0, 1) + size(&it.multiply, ONE, 100),
    );
    weight * size(&it.add, 0, 1) + weight.signum() * share
}

fn worth_of_grants(it: &Grants) -> i64 {
    let bonus: i64 = it
        .bonus
        .iter()
        .map(|(stat, it)| weight(*stat) * i64::from(*it))
        .sum();
    let modifiers: i64 = it.modifiers.iter().map(|it| worth_of_modifier(it)).sum();
    let powers =
        it.procs.len() + it.skills.len() + it.replace.len() + it.auras.len() + it.immune.len();
    bonus + modifiers + POWER * (powers + it.states.len()) as i64
}

/// What an item is worth to one whose own blow a weapon takes the place of.
fn worth(item: &ItemView, own: Span) -> i64 {
    let blow = |it: Span| 5 * (i64::from(it.least) + i64::from(it.most));
    let grants = item
        .grants
        .iter()
        .map(|(it, times)| worth_of_grants(it).saturating_mul(i64::from(*times)));
    let promise = item.sockets.len() + usize::from(item.item.set.is_some());
    // A weapon that is as good as bare hands is worn.
    let weapon = item.item.damage.map_or(0, |it| blow(it) - blow(own) + 1);
    grants.fold(weapon + promise as i64, i64::saturating_add)
}

/// The first member for whom an item is better than all that it would take the place of.
fn wearer(game: &Game, item: &ItemView) -> Option<EntityId> {
    item.item.worn?;
    members(game).find(|id| {
        let own = game
            .character(*id)
            .map(|it| it.kind.damage)
            .unwrap_or_default();
        game.worn_instead(*id, item.item).is_some_and(|slots| {
            let old = slots.into_iter().filter_map(|it| game.item(it));
            worth(item, own) > old.map(|it| worth(&it, own)).fold(0, i64::saturating_add)
        }) && game.may_use(*id, item)
    })
}

pub(super) fn is_upgrade(game: &Game, item: &ItemView) -> bool {
    wearer(game, item).is_some()
}

/// Puts on a better piece of gear, or else sets a gem.
pub(super) fn dress(game: &Game, needs: &Needs) -> Option<Command> {
    bag(game).find_map(|(slot, item)| {
        // The story does not count what a companion wears, or a gem that is set.
        let is_free = !needs.items.contains_key(item.id);
        let member = wearer(game, &item).filter(|it| is_free || *it == game.hero().id);
        let gear = (is_free && !item.item.gem.is_empty()).then(|| worn_slots(game));
        let settings = gear
            .into_iter()
            .flatten()
            .map(|into| Command::Socket { gem: slot, into });
        let equip = member.map(|member| Command::Equip { item: slot, member });
        equip
            .into_iter()
            .chain(settings)
            .find(|it| game.check(it).is_ok())
    })
}
