//! Finds the root causes of what cannot be finished.
//!
//! The graph is solved with no gates at all, which gives the *best* that the game has to offer. A
//! gate that asks for more than that is at fault by itself. If a goal is stuck and no such gate is
//! in its way, some gates wait on each other in a ring. A gate that has been reported is waived,
//! so that what lies behind it is judged as if it had been mended.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::fact::{Fact, Object, Origin};
use super::graph::{Id, Need, Outcome, Runs};
use super::model::Model;
use super::rings::{self, Wait, Waits};
use crate::content::Faults;
use crate::content::data::Deed;
use crate::game::campaign::Role;

/// Faults that hide behind one another are followed this deep.
const MOST_ROUNDS: usize = 16;

struct Inquiry<'a> {
    model: &'a Model<'a>,
    best: Outcome,
    waived: Vec<bool>,
    /// The maps that exits lead to, whether or not the hero can get to the exits.
    linked: Vec<bool>,
    /// What has been reported already.
    explained: BTreeSet<(Id, u32)>,
    unreached: BTreeSet<Object>,
    causes: BTreeSet<String>,
    faults: &'a mut Faults,
}

pub(super) fn check(model: &Model, faults: &mut Faults) {
    let best = model.graph.solve(&vec![true; model.gates.len()]);
    let is_entered = |map: &usize| model.graph.has(&best, &Fact::In(*map));
    let entered: Vec<_> = (0..model.sites.len()).filter(is_entered).collect();
    let mut inquiry = Inquiry {
        model,
        linked: linked(model, entered.clone()),
        best,
        waived: vec![false; model.gates.len()],
        explained: BTreeSet::new(),
        unreached: BTreeSet::new(),
        causes: BTreeSet::new(),
        faults,
    };
    for object in entered.into_iter().flat_map(|map| model.objects(map)) {
        if matches!(
            model.placement(object).role,
            Role::Exit(_) | Role::Npc { .. }
        ) && !model.graph.has(&inquiry.best, &Fact::Near(object))
        {
            inquiry.report_unreached(object, None);
        }
    }
    for _ in 0..MOST_ROUNDS {
        if !inquiry.round() {
            break;
        }
    }
}

fn linked(model: &Model, mut maps: Vec<usize>) -> Vec<bool> {
    let mut linked = vec![false; model.sites.len()];
    while let Some(map) = maps.pop() {
        if !std::mem::replace(&mut linked[map], true) {
            let leads_to = |object| match &model.placement(object).role {
                Role::Exit(place) => model.map_index(&place.map),
                _ => None,
            };
            maps.extend(model.objects(map).filter_map(leads_to));
        }
    }
    linked
}

impl<'a> Inquiry<'a> {
    /// Reports the gates that are now at fault, and waives them. Says whether there were any.
    fn round(&mut self) -> bool {
        let model = self.model;
        let real = model.graph.solve(&self.waived);
        let (waits, hopeless) = self.trace(&real);
        hopeless.iter().for_each(|need| self.explain(need));
        let mut culprits: Vec<_> = hopeless.iter().filter_map(|need| need.gate).collect();
        if culprits.is_empty() {
            for ring in rings::find(model, &self.waived, &real, &waits) {
                let origin = &model.gates[ring.gates[0]];
                self.faults.push(model.ring_fault(origin, &ring.facts));
                culprits.extend(ring.gates);
            }
        }
        culprits.iter().for_each(|gate| self.waived[*gate] = true);
        !culprits.is_empty()
    }

    /// Follows every stuck quest, ending and lock back. Gives what each fact on the way waits for,
    /// and the gates there that ask for more than the game has.
    fn trace(&self, real: &Outcome) -> (Waits, Vec<Need>) {
        let (model, graph) = (self.model, &self.model.graph);
        let is_unmet =
            |need: &Need| !real.meets(need) && !need.gate.is_some_and(|it| self.waived[it]);
        let is_shut =
            |object| graph.has(real, &Fact::Near(object)) && !graph.has(real, &Fact::Done(object));
        let locks = model.locks.iter().filter(|(object, _)| is_shut(*object));
        let goals = model.goals.iter().chain(&model.victory);
        let goals = goals.chain(locks.map(|(_, need)| need)).copied();
        let mut open: VecDeque<Need> = goals.filter(is_unmet).collect();
        let (mut waits, mut hopeless) = (Waits::new(), BTreeMap::new());
        while let Some(need) = open.pop_front() {
            if let Some(gate) = need.gate.filter(|_| !self.best.meets(&need)) {
                hopeless.insert(gate, need);
                continue;
            }
            waits.entry(need.fact).or_insert_with(|| {
                let mut found = Vec::new();
                let sources = graph.nodes[need.fact].sources.iter().copied();
                for rule in sources.filter(|it| real.runs[*it] < self.best.runs[*it]) {
                    for (nth, need) in graph.rules[rule].needs.iter().enumerate() {
                        let is_scarce = (nth, graph.rules[rule].runs) == (0, Runs::EachTime)
                            && real.counts[need.fact] < self.best.counts[need.fact];
                        if is_unmet(need) {
                            found.push(Wait { rule, need: *need });
                        } else if is_scarce {
                            let need = Need {
                                gate: None,
                                count: 1,
                                ..*need
                            };
                            found.push(Wait { rule, need });
                        }
                    }
                }
                open.extend(found.iter().map(|wait| wait.need));
                found
            });
        }
        (waits, hopeless.into_values().collect())
    }

    /// Reports why the game has less than a gate asks for.
    fn explain(&mut self, need: &Need) {
        let model = self.model;
        let Some(gate) = need
            .gate
            .filter(|_| self.explained.insert((need.fact, need.count)))
        else {
            return;
        };
        let (origin, fact) = (&model.gates[gate], &model.graph.nodes[need.fact].fact);
        let (mut unlinked, mut missing, mut is_reported) = (None, None, false);
        for end in self.dead_ends(need.fact) {
            match *end {
                Fact::Near(object) if model.graph.has(&self.best, &Fact::In(object.map)) => {
                    self.report_unreached(object, Some((origin, fact)));
                    is_reported = true;
                }
                // That nothing changes, starts or offers it has been reported where it is named.
                Fact::Did(Deed::Counter(_) | Deed::Timer(_)) | Fact::Offered(_) => {
                    is_reported = true
                }
                // A map that is linked has been reported at the exit that should lead there.
                Fact::Near(Object { map, .. }) | Fact::In(map) => match self.linked[map] {
                    true => is_reported = true,
                    false => unlinked = unlinked.or(Some(map)),
                },
                _ => missing = missing.or_else(|| Some((end, model.lack(end)?))),
            }
        }
        let most = self.best.counts[need.fact];
        let (root, cause) = match (unlinked, missing) {
            _ if is_reported => return,
            (Some(map), _) => {
                let root = format!("nothing leads to {}", model.sites[map].0);
                (root.clone(), model.because(fact, &Fact::In(map), &root))
            }
            (_, Some((end, root))) if most == 0 => (root.clone(), model.because(fact, end, &root)),
            _ => {
                let root = model.shortfall(fact, need.count, most);
                (root.clone(), root)
            }
        };
        if self.causes.insert(root) {
            self.faults.push_with(|| model.fault(origin, cause));
        }
    }

    /// Where the trail ends that leads back from a fact to all that could have given more of it.
    fn dead_ends(&self, from: Id) -> Vec<&'a Fact> {
        let graph = &self.model.graph;
        let (mut open, mut seen) = (VecDeque::from([from]), BTreeSet::from([from]));
        let mut ends = Vec::new();
        while let Some(id) = open.pop_front() {
            let node = &graph.nodes[id];
            let is_place = matches!(
                node.fact,
                Fact::Near(_) | Fact::In(_) | Fact::Lair(..) | Fact::Armed
            );
            if self.best.counts[id] == 0 && (is_place || node.sources.is_empty()) {
                ends.push(&node.fact);
                continue;
            }
            for rule in node.sources.iter().map(|it| &graph.rules[*it]) {
                for (nth, need) in rule.needs.iter().enumerate() {
                    let is_followed = (nth, rule.runs) == (0, Runs::EachTime);
                    if need.gate.is_none()
                        && (is_followed || !self.best.meets(need))
                        && seen.insert(need.fact)
                    {
                        open.push_back(need.fact);
                    }
                }
            }
        }
        ends
    }

    fn report_unreached(&mut self, object: Object, wanted: Option<(&Origin, &Fact)>) {
        if self.unreached.insert(object) {
            self.faults.push(self.model.unreached_fault(object, wanted));
        }
    }
}
