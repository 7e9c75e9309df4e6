//! Finds what leads back to itself: loot tables, talents, and effects that never stop.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::Faults;
use crate::content::data::{
    Data, Deed, Effect, Index, Moment, ONE, Proc, Referent, Shape, Skill, SkillId, Stacking,
    StatusId, TriggerId, Verb, Whom,
};
use crate::game::campaign::{Campaign, Holder};

/// Something whose effects can set off another such.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    Trigger(TriggerId),
    Skill(SkillId),
    Status(StatusId),
}

pub(super) fn check(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let data = &campaign.data;
    let draws = (data.loot.iter())
        .map(|(id, lines)| (*id, lines.iter().filter_map(|it| it.one_of).collect()));
    for (id, last) in rings(&draws.collect()) {
        let cause = format!("this table names itself{}", through(&id, &last));
        faults.push_with(|| index.fault(Referent::Loot, &id, &format!("loot.{id}"), cause));
    }
    let needs = data.talents.iter().map(|(id, talent)| {
        let needed = talent.requires.iter().filter(|(_, ranks)| **ranks > 0);
        (*id, needed.map(|(other, _)| *other).collect())
    });
    for (id, last) in rings(&needs.collect()) {
        let cause = format!("this talent requires itself{}", through(&id, &last));
        let keys = format!("talents.{id}.requires");
        faults.push_with(|| index.fault(Referent::Talent, &id, &keys, cause));
    }
    let links = links(campaign);
    for (link, last) in rings(&links) {
        let ((referent, section, id), (.., last)) = (link.entry(), last.entry());
        let cause = format!(
            "this {} sets itself off without end{}; give a link a \"when\" or an \"after\"",
            referent.noun(),
            through(id, last),
        );
        faults.push_with(|| index.fault(referent, id, &format!("{section}.{id}"), cause));
    }
    for Holder {
        referent,
        id,
        keys,
        grants,
    } in campaign.holders()
    {
        for (nth, _) in (grants.procs.iter().enumerate()).filter(|(_, it)| feeds_itself(data, it)) {
            let cause = "this proc sets itself off without end; give it a chance, a cooldown, or a narrower \"tag\", \"skill\" or \"when\"";
            faults.push_with(|| index.fault(referent, id, &format!("{keys}.procs[{nth}]"), cause));
        }
    }
}

fn through(id: &str, last: &str) -> String {
    match id == last {
        true => String::new(),
        false => format!(", through \"{last}\""),
    }
}

impl Link {
    fn entry(&self) -> (Referent, &'static str, &str) {
        match self {
            Self::Trigger(id) => (Referent::Trigger, "triggers", id),
            Self::Skill(id) => (Referent::Skill, "skills", id),
            Self::Status(id) => (Referent::Status, "statuses", id),
        }
    }
}

/// A node of each ring, with the one that leads back to it. It does not recurse, as a ring may be long.
fn rings<T: Copy + Ord>(edges: &BTreeMap<T, Vec<T>>) -> BTreeMap<T, T> {
    let (mut seen, mut on_path, mut found) = (BTreeSet::new(), BTreeSet::new(), BTreeMap::new());
    for start in edges.keys() {
        let mut path = Vec::from_iter(seen.insert(*start).then_some((*start, 0)));
        while let Some((node, nth)) = path.pop() {
            let Some(next) = edges.get(&node).and_then(|it| it.get(nth)) else {
                on_path.remove(&node);
                continue;
            };
            on_path.insert(node);
            path.push((node, nth + 1));
            if on_path.contains(next) {
                found.entry(*next).or_insert(node);
            } else if seen.insert(*next) {
                path.push((*next, 0));
            }
        }
    }
    found
}

/// The effects of a list that surely happen, at once, in order.
fn sure(effects: &[Effect]) -> Vec<&Effect> {
    let is_sure = |it: &&Effect| {
        let (manner, times) = (&it.manner, it.manner.times.as_ref());
        matches!(
            manner.to,
            Whom::Target | Whom::Source | Whom::Hero | Whom::Party
        ) && manner.actor.is_none()
            && manner.at.is_none()
            && manner.when.is_sure()
            && manner.after.ticks() == 0
            && times.is_none_or(|it| it.constant() >= Some(ONE))
    };
    let sure_ones = effects.iter().filter(is_sure);
    let flat = sure_ones.flat_map(|effect| match &effect.verb {
        Verb::Do(inner) => sure(inner),
        _ => vec![effect],
    });
    flat.collect()
}

/// Whether putting a status on one who has it does anything.
fn is_renewed(data: &Data, id: StatusId) -> bool {
    (data.statuses.get(&id))
        .is_some_and(|it| it.stacking != Stacking::Keep && it.grants.immune.is_empty())
}

/// What each link surely sets off.
fn links(campaign: &Campaign) -> BTreeMap<Link, Vec<Link>> {
    let data = &campaign.data;
    let hearers = |deed: Deed| {
        let ids = campaign
            .listeners
            .get(&deed)
            .into_iter()
            .flat_map(|it| &it.triggers);
        ids.map(|id| Link::Trigger(*id))
    };
    let next = |effects: &[Effect]| {
        let (mut next, mut cleared) = (Vec::new(), BTreeSet::new());
        for effect in sure(effects) {
            match &effect.verb {
                Verb::Cast(cast) if cast.aim.is_none() => next.push(Link::Skill(cast.skill)),
                Verb::Apply(it) if is_renewed(data, it.status) && it.stacks.is_none() => {
                    next.push(Link::Status(it.status));
                }
                Verb::Clear(flag) => _ = cleared.insert(*flag),
                Verb::Set(flag) if cleared.contains(flag) => {
                    next.extend(hearers(Deed::Flag(*flag)))
                }
                Verb::Give(items) => {
                    next.extend(items.0.keys().flat_map(|it| hearers(Deed::PickUp(*it))))
                }
                Verb::Add(counters) => {
                    let raised = counters.iter().filter(|(_, by)| by.constant() >= Some(ONE));
                    next.extend(raised.flat_map(|(id, _)| hearers(Deed::Counter(*id))));
                }
                Verb::Travel(place) => next.extend(hearers(Deed::Enter((*place.map).into()))),
                _ => {}
            }
        }
        next
    };
    // One with a count may take its counter back below that.
    let triggers = (data.triggers.iter())
        .filter(|(_, it)| it.repeat && it.when.is_sure() && it.count <= Some(1));
    let triggers = triggers.map(|(id, it)| (Link::Trigger(*id), next(&it.actions)));
    let skills = data.skills.iter().map(|(id, skill)| {
        let on_user = matches!(skill.shape, Shape::User).then(|| next(&skill.actions));
        (
            Link::Skill(*id),
            [next(&skill.on_release), on_user.unwrap_or_default()].concat(),
        )
    });
    let statuses = (data.statuses.iter()).map(|(id, it)| (Link::Status(*id), next(&it.on_apply)));
    triggers.chain(skills).chain(statuses).collect()
}

/// Whether a proc always brings its own moment about again.
fn feeds_itself(data: &Data, proc: &Proc) -> bool {
    let is_certain = (proc.chance.as_ref()).is_none_or(|it| it.constant() >= Some(100 * ONE));
    let hits_again = |skill: &Skill| {
        matches!(
            skill.shape,
            Shape::Strike | Shape::Arc { .. } | Shape::Nova { .. } | Shape::Beam { .. }
        ) && skill.hurts()
            && proc.skill.is_none_or(|id| id == skill.id)
            && proc
                .tag
                .is_none_or(|tag| skill.tags.contains(&tag) || *tag == *skill.damage_type)
    };
    let is_again = |effect: &&Effect| match (&effect.verb, proc.on) {
        (Verb::Cast(cast), Moment::Hit) if cast.aim.is_none() => data
            .skills
            .get(&cast.skill)
            .is_some_and(|it| hits_again(it)),
        (Verb::Apply(apply), Moment::StatusStart) => {
            effect.manner.to == Whom::Source
                && is_renewed(data, apply.status)
                && proc.skill.is_none()
                && (proc.tag)
                    .is_none_or(|tag| data.statuses[&apply.status].answers_to(apply.status, tag))
        }
        _ => false,
    };
    is_certain
        && !proc.linked
        && proc.cooldown.ticks() == 0
        && proc.when.is_sure()
        && sure(&proc.effects).iter().any(is_again)
}
