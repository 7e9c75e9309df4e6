//! A rough worth of gear, and the gear that is of use to nobody.

use crate::content::data::{Amount, Condition, Grants, Modifier, ONE, Rarity, Span, Stat, Test};
use crate::game::rules::items::gear;
use crate::game::{EntityId, Game, ItemView, Slot};

/// The worth of a proc, a skill, an aura or a socket, against 1 for a point of most stats.
const POWER: i64 = 10;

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

impl ItemView<'_> {
    /// Roughly what it is worth to one whose `own` blow a weapon takes the place of.
    pub fn worth(&self, own: Span) -> i64 {
        let blow = |it: Span| 5 * (i64::from(it.least) + i64::from(it.most));
        let grants = (self.grants.iter())
            .map(|(it, times)| worth_of_grants(it).saturating_mul(i64::from(*times)));
        let promise = self.sockets.len() + usize::from(self.item.set.is_some());
        // A weapon that is as good as bare hands is worn.
        let weapon = self.item.damage.map_or(0, |it| blow(it) - blow(own) + 1);
        grants.fold(weapon + promise as i64, i64::saturating_add)
    }
}

impl Game {
    /// The places in the bag that hold junk: everyday gear, with or without affixes, that the story
    /// does not speak of and that is worth no more to any member than what that one wears.
    pub fn junk(&self) -> Vec<Slot> {
        let is_junk = |item: ItemView| {
            self.is_everyday(&item) && !self.members().any(|id| self.could_want(id, &item))
        };
        let slots = (0..self.bag_slots()).map(Slot::Bag);
        slots
            .filter(|it| self.item(*it).is_some_and(is_junk))
            .collect()
    }

    fn is_everyday(&self, view: &ItemView) -> bool {
        let item = view.item;
        let is_special = item.rarity != Rarity::Common
            || view.rarity == Rarity::Unique
            || item.set.is_some()
            || item.carried
            || item.on_use.is_some()
            || view.is_unidentified
            || view.sockets.iter().any(Option::is_some)
            || self.sim.campaign.story_items.contains(view.id);
        item.worn.is_some() && !is_special
    }

    /// A level or a stat that is too low may rise, so only a class rules an item out.
    fn could_want(&self, member: EntityId, view: &ItemView) -> bool {
        let Some(who) = self.sim.find(member) else {
            return false;
        };
        let (actor, item) = (&self.sim[who], view.item);
        let own = actor.stats.kind.damage;
        let is_better = |gear| {
            let worn = self.item(Slot::WornBy(member, gear));
            gear::is_for(&self.sim, item, gear)
                && worn.is_none_or(|it| view.worth(own) > it.worth(own))
        };
        fn bars(test: &Test, is_own: &dyn Fn(&Test) -> bool) -> bool {
            match test {
                Test::Class(_) | Test::Tag(_) => !is_own(test),
                Test::Any(ways) => (ways.iter()).all(|it| it.0.iter().any(|it| bars(it, is_own))),
                _ => false,
            }
        }
        let is_own = |test: &Test| self.holds(member, &Condition(vec![test.clone()]));
        !item.requires.0.iter().any(|it| bars(it, &is_own))
            && self.slots(member).into_iter().any(is_better)
    }
}
