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

/// Of the facts that a knot's gates ask for, only so many are tried as its cause.
const MOST_TRIALS: usize = 32;

/// The fault of a knot of facts that wait only on each other.
pub(super) struct Ring {
    /// The gates that ask for one fact. The first is reported.
    pub gates: Vec<usize>,
    /// The shortest way from that fact to the one that the first gate holds back.
    pub facts: Vec<Id>,
}

struct Knot {
    members: Vec<Id>,
    /// The gates by the fact that they ask for, the likeliest first, each with what it holds back.
    suspects: Vec<Vec<(Id, Need)>>,
    /// The suspect without which the most members come about, and how many do.
    culprit: usize,
    freed: usize,
}

impl Knot {
    fn round(fact: Id, model: &Model, real: &Outcome, waits: &Waits) -> Self {
        let rank = |(_, wait): &(Id, &Wait)| {
            let mut needs = model.graph.rules[wait.rule].needs.iter();
            // A gate that the player never comes to may be stuck only because of an earlier one.
            let is_further = needs.any(|need| need.gate.is_none() && !real.meets(need));
            let sort = match wait.need.gate.map(|gate| &model.gates[gate]) {
                Some(Origin::Property(_, "key")) => 0,
                Some(Origin::Property(..)) => 1,
                Some(Origin::Data(Referent::Quest, _, keys)) if !keys.ends_with(".goal") => 2,
                Some(Origin::Data(Referent::Quest, ..)) => 3,
                _ => 4,
            };
            (is_further, sort, wait.need.gate)
        };
        let members: Vec<_> = paths_from(waits, fact).into_keys().collect();
        let all = (members.iter()).flat_map(|fact| waits[fact].iter().map(|wait| (*fact, wait)));
        let mut gates: Vec<_> = all.filter(|(_, wait)| wait.need.gate.is_some()).collect();
        gates.sort_by_cached_key(rank);
        let (mut suspects, mut places) = (Vec::new(), BTreeMap::new());
        for (held_back, Wait { need, .. }) in gates {
            let place = *places.entry(need.fact).or_insert_with(|| {
                suspects.push(Vec::new());
                suspects.len() - 1
            });
            suspects[place].push((held_back, *need));
        }
        Self {
            members,
            suspects,
            culprit: 0,
            freed: 0,
        }
    }

    fn gates(&self, suspect: usize) -> impl Iterator<Item = usize> {
        (self.suspects[suspect].iter()).filter_map(|(_, need)| need.gate)
    }

    fn ring(&self, waits: &Waits) -> Option<Ring> {
        let (held_back, need) = *self.suspects.get(self.culprit)?.first()?;
        let paths = paths_from(waits, need.fact);
        let back = std::iter::successors(Some(held_back), |fact| *paths.get(fact)?);
        let mut facts: Vec<_> = back.collect();
        facts.reverse();
        let gates = self.gates(self.culprit).collect();
        Some(Ring { gates, facts })
    }
}

/// One ring for each knot. Most of a knot's gates only stand behind the one at fault, so that one
/// is found by solving the game without each in turn. All knots share each trial.
pub(super) fn find(model: &Model, waived: &[bool], real: &Outcome, waits: &Waits) -> Vec<Ring> {
    let round = |fact| Knot::round(fact, model, real, waits);
    let mut knots: Vec<_> = knots(waits).into_iter().map(round).collect();
    for nth in 0..MOST_TRIALS {
        let is_open = |it: &&mut Knot| it.freed < it.members.len() && nth < it.suspects.len();
        let open: Vec<_> = knots.iter_mut().filter(is_open).collect();
        if open.is_empty() {
            break;
        }
        let mut waived = waived.to_vec();
        (open.iter().flat_map(|knot| knot.gates(nth))).for_each(|gate| waived[gate] = true);
        let trial = model.graph.solve(&waived);
        for knot in open {
            let is_freed = |fact: &&Id| trial.counts[**fact] > real.counts[**fact];
            let freed = knot.members.iter().filter(is_freed).count();
            if freed > knot.freed {
                (knot.culprit, knot.freed) = (nth, freed);
            }
        }
    }
    knots.iter().filter_map(|knot| knot.ring(waits)).collect()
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
