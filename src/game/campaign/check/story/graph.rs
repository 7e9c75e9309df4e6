//! Rules that turn facts into more facts, and how far they get.

use std::collections::{BTreeMap, VecDeque};

use super::fact::Fact;

/// A fact's index in its graph.
pub(super) type Id = usize;

/// The count of what can be done again and again.
pub(super) const ENDLESS: u32 = u32::MAX;
/// A rule whose runs have gone up this often is taken to feed itself.
const MOST_RAISES: u32 = 64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Need {
    pub fact: Id,
    pub count: u32,
    /// A *gate* is a need that the maker wrote, such as a key or a goal. This is its number.
    pub gate: Option<usize>,
}

/// How often a rule runs once its needs are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Runs {
    Once,
    Endlessly,
    /// As often as its first need comes about.
    EachTime,
}

#[derive(Debug)]
pub(super) struct Rule {
    pub runs: Runs,
    pub needs: Vec<Need>,
    /// What each run gives.
    pub gives: Vec<(Id, u32)>,
    /// It runs in the map where one of its first so many needs is met, or else in any.
    pub prompts: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Node {
    pub fact: Fact,
    /// It comes about no more often than this.
    pub most: u32,
    /// The rules that give it.
    pub sources: Vec<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub rules: Vec<Rule>,
    ids: BTreeMap<Fact, Id>,
}

/// The most that a player can do.
pub(super) struct Outcome {
    /// How often each fact comes about.
    pub counts: Vec<u32>,
    /// How often each rule runs.
    pub runs: Vec<u32>,
}

impl Outcome {
    pub fn meets(&self, need: &Need) -> bool {
        self.counts[need.fact] >= need.count
    }
}

impl Graph {
    pub fn id(&mut self, fact: Fact) -> Id {
        *self.ids.entry(fact).or_insert_with_key(|fact| {
            self.nodes.push(Node {
                fact: fact.clone(),
                most: ENDLESS,
                sources: Vec::new(),
            });
            self.nodes.len() - 1
        })
    }

    pub fn find(&self, fact: &Fact) -> Option<Id> {
        self.ids.get(fact).copied()
    }

    pub fn has(&self, outcome: &Outcome, fact: &Fact) -> bool {
        self.find(fact).is_some_and(|id| outcome.counts[id] > 0)
    }

    pub fn give(&mut self, rule: usize, fact: Fact, count: u32) {
        let id = self.id(fact);
        self.rules[rule].gives.push((id, count));
        let sources = &mut self.nodes[id].sources;
        if sources.last() != Some(&rule) {
            sources.push(rule);
        }
    }

    /// Runs rules until nothing more is gained, as if the gates that are `waived` were not there.
    /// Each need is looked at once, and each rule runs a bounded number of times.
    pub fn solve(&self, waived: &[bool]) -> Outcome {
        let mut counts = vec![0_u32; self.nodes.len()];
        let mut runs = vec![0; self.rules.len()];
        let mut raises = vec![0; self.rules.len()];
        let mut unmet = vec![0; self.rules.len()];
        // For each fact: the rules that wait for a count of it, the least last; those that follow it.
        let mut waiting = vec![Vec::new(); self.nodes.len()];
        let mut following = vec![Vec::new(); self.nodes.len()];
        for (index, rule) in self.rules.iter().enumerate() {
            let stands = |need: &&Need| need.gate.is_none_or(|gate| !waived[gate]);
            for need in rule.needs.iter().filter(stands) {
                unmet[index] += 1;
                waiting[need.fact].push((need.count, index));
            }
            if rule.runs == Runs::EachTime {
                following[rule.needs[0].fact].push(index);
            }
        }
        (waiting.iter_mut()).for_each(|rules| rules.sort_unstable_by(|a, b| b.cmp(a)));

        let mut due: Vec<usize> = (0..unmet.len()).filter(|it| unmet[*it] == 0).collect();
        // Followers wait until nothing else is due, so that they take many gains as one.
        let (mut grown, mut has_grown) = (VecDeque::new(), vec![false; self.nodes.len()]);
        loop {
            let Some(index) = due.pop() else {
                let Some(fact): Option<Id> = grown.pop_front() else {
                    return Outcome { counts, runs };
                };
                has_grown[fact] = false;
                due.extend(following[fact].iter().filter(|it| unmet[**it] == 0));
                continue;
            };
            let rule = &self.rules[index];
            let total = match rule.runs {
                Runs::Once => 1,
                Runs::EachTime if raises[index] < MOST_RAISES => counts[rule.needs[0].fact].max(1),
                Runs::EachTime | Runs::Endlessly => ENDLESS,
            };
            let more = match std::mem::replace(&mut runs[index], total) {
                before if before == total => continue,
                _ if total == ENDLESS => ENDLESS,
                before => total - before,
            };
            raises[index] += 1;
            for &(fact, each) in &rule.gives {
                let count = counts[fact].saturating_add(each.saturating_mul(more));
                let count = count.min(self.nodes[fact].most);
                if std::mem::replace(&mut counts[fact], count) == count {
                    continue;
                }
                while let Some((_, waiter)) = waiting[fact].pop_if(|(wanted, _)| *wanted <= count) {
                    unmet[waiter] -= 1;
                    due.extend((unmet[waiter] == 0).then_some(waiter));
                }
                if !std::mem::replace(&mut has_grown[fact], true) {
                    grown.push_back(fact);
                }
            }
        }
    }
}
