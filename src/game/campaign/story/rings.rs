//! Finds the gates that wait on themselves.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::fact::Origin;
use super::graph::{Id, Need, Outcome};
use super::model::Model;
use crate::content::data::Referent;

/// A need that holds a rule back.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wait {
    pub rule: usize,
    pub need: Need,
}

/// For each fact that is lacking, what holds back the rules that would give it.
pub(super) type Waits = BTreeMap<Id, Vec<Wait>>;

/// One gate of each knot of facts that wait only on each other, and the shortest ring from the
/// fact that the gate needs to the fact that it holds back.
pub(super) fn find(model: &Model, real: &Outcome, waits: &Waits) -> Vec<(Need, Vec<Id>)> {
    let rank = |(_, wait): &(Id, &Wait)| {
        let mut needs = model.graph.rules[wait.rule].needs.iter();
        // A gate that the player never comes to may be stuck only because of an earlier one.
        let is_further = needs.any(|need| need.gate.is_none() && !real.meets(need));
        let sort = match wait.need.gate.map(|gate| &model.gates[gate]) {
            Some(Origin::Property(_, "key")) => 0,
            Some(Origin::Data(Referent::Quest, ..)) => 1,
            _ => 2,
        };
        (is_further, sort, wait.need.gate)
    };
    let ring_in = |knot: Id| {
        let members = paths_from(waits, knot).into_keys();
        let all = members.flat_map(|fact| waits[&fact].iter().map(move |wait| (fact, wait)));
        let gates = all.filter(|(_, wait)| wait.need.gate.is_some());
        let (held_back, wait) = gates.min_by_key(rank)?;
        let paths = paths_from(waits, wait.need.fact);
        let back = std::iter::successors(Some(held_back), |fact| *paths.get(fact)?);
        let mut ring: Vec<_> = back.collect();
        ring.reverse();
        Some((wait.need, ring))
    };
    knots(waits).into_iter().filter_map(ring_in).collect()
}

/// Every fact that one waits for, however indirectly, with the one before it on the shortest way.
fn paths_from(waits: &Waits, start: Id) -> BTreeMap<Id, Option<Id>> {
    let (mut paths, mut open) = (BTreeMap::from([(start, None)]), VecDeque::from([start]));
    while let Some(fact) = open.pop_front() {
        for next in waits[&fact].iter().map(|wait| wait.need.fact) {
            paths.entry(next).or_insert_with(|| {
                open.push_back(next);
                Some(fact)
            });
        }
    }
    paths
}

/// One fact of each strongly connected component that waits on no other. It does not recurse, as a
/// story may be many thousands of facts deep.
fn knots(waits: &Waits) -> Vec<Id> {
    let mut waiters: BTreeMap<Id, Vec<Id>> = BTreeMap::new();
    for (fact, waits) in waits {
        (waits.iter()).for_each(|wait| waiters.entry(wait.need.fact).or_default().push(*fact));
    }
    // Keeps the facts that wait on none that was kept before them.
    let sift = |mut facts: Vec<Id>| {
        let mut seen = BTreeSet::new();
        facts.retain(|fact| {
            let (is_new, mut open) = (!seen.contains(fact), vec![*fact]);
            while let Some(fact) = open.pop() {
                if seen.insert(fact) {
                    open.extend(waiters.get(&fact).into_iter().flatten());
                }
            }
            is_new
        });
        facts.reverse();
        facts
    };
    // After one pass from each end, none that is left waits on another.
    sift(sift(waits.keys().copied().collect()))
}
