//! The arithmetic of a hit: conversions, multipliers and defences.

use crate::content::data::{DamageTypeId, ONE, Stat, times};
use crate::game::sim::Scope;
use crate::game::units::natural;

/// The damage of each type in one hit. Most have one type, and so need no list.
pub struct Parts {
    pub first: (DamageTypeId, u32),
    pub others: Vec<(DamageTypeId, u32)>,
}

impl Parts {
    pub fn iter(&self) -> impl Iterator<Item = (DamageTypeId, u32)> {
        std::iter::once(self.first).chain(self.others.iter().copied())
    }

    fn add(&mut self, kind: DamageTypeId, amount: u32) {
        let is_empty = self.first.1 == 0;
        let mut all = std::iter::once(&mut self.first).chain(&mut self.others);
        match all.find(|it| it.0 == kind) {
            Some((_, sum)) => *sum = sum.saturating_add(amount),
            None if is_empty => self.first = (kind, amount),
            None => self.others.extend((amount > 0).then_some((kind, amount))),
        }
    }
}

/// What is left of so many thousandths of damage of a type: at least 1, unless the target is immune.
pub fn mitigate(
    attack: &Scope,
    kind: DamageTypeId,
    raw: i64,
    critical: bool,
    blocked: u8,
) -> Parts {
    let mut parts = Parts {
        first: (kind, 0),
        others: Vec::new(),
    };
    convert(attack, false, kind, raw, |attack, kind, raw| {
        let boost = if critical {
            attack.stat(Stat::CriticalDamage)
        } else {
            100 * ONE
        };
        if let Some(dealt) = shared(raw, [boost, attack.stat(Stat::DamageDealt)]) {
            convert(
                &attack.turned(),
                true,
                kind,
                dealt,
                |defence, kind, dealt| {
                    parts.add(kind, after_defences(attack, defence, dealt, blocked));
                },
            );
        }
    });
    parts
}

/// Calls `each` with every part into which the conversions of a scope's source split some damage,
/// and with a scope that is about that part. Shares that come to more than the whole are scaled down.
fn convert(
    scope: &Scope,
    taken: bool,
    kind: DamageTypeId,
    amount: i64,
    mut each: impl FnMut(&Scope, DamageTypeId, i64),
) {
    let mut part = |kind, amount| {
        let mut scope = scope.clone();
        (scope.damage_type, scope.amount) = (Some(kind), natural(amount));
        each(&scope, kind, amount);
    };
    let held = scope
        .source
        .map_or(&[][..], |who| &scope.sim[who].stats.converts);
    let applying = || {
        held.iter().filter(|(it, held)| {
            it.taken == taken
                && it.from.is_none_or(|from| from == kind)
                && scope.is_about(it.tag, None)
                && (!it.linked || scope.is_linked(*held))
        })
    };
    let shares = || {
        applying()
            .filter(|it| it.0.percent > 0)
            .map(|(it, held)| (it, i64::from(it.percent) * i64::from(held.count)))
    };
    let moved: i64 = shares().filter(|it| !it.0.extra).map(|it| it.1).sum();
    if moved < 100 {
        part(kind, amount * (100 - moved) / 100);
    }
    for (conversion, share) in shares() {
        let whole = if conversion.extra {
            100
        } else {
            moved.max(100)
        };
        part(conversion.to, times(amount, share * ONE / whole));
    }
    for (conversion, held) in applying().filter(|_| scope.skill.is_some()) {
        let added = conversion.add.as_ref().map_or(0, |it| scope.value(it));
        if added > 0 {
            part(conversion.to, times(added, i64::from(held.count) * ONE));
        }
    }
}

/// An amount multiplied by some percentages, unless one of them leaves nothing.
fn shared<const N: usize>(amount: i64, shares: [i64; N]) -> Option<i64> {
    (shares.into_iter()).try_fold(amount, |amount, share| {
        (share > 0).then(|| times(amount, share / 100))
    })
}

fn after_defences(attack: &Scope, defence: &Scope, dealt: i64, blocked: u8) -> u32 {
    let kind = defence
        .damage_type
        .and_then(|id| defence.sim.data().damage_types.get(&id));
    let resistance = (kind.and_then(|it| it.resist)).map_or(0, |stat| {
        defence.stat(stat) - attack.stat(Stat::Penetration)
    });
    let shares = [
        100 * ONE - resistance,
        defence.stat(Stat::DamageTaken),
        i64::from(100 - blocked.min(100)) * ONE,
    ];
    let armour = kind
        .filter(|it| it.armour)
        .map_or(0, |_| defence.whole(Stat::Armour));
    shared(dealt, shares).map_or(0, |amount| {
        natural(amount * 100 / (100 + i64::from(armour))).max(1)
    })
}
