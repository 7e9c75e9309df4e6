//! Finds speeches that an earlier one of the same character always hides.

use std::collections::{BTreeMap, BTreeSet};

use super::fact::{Fact, Origin};
use super::model::Model;
use crate::content::Faults;
use crate::content::data::{Condition, Deed, Demand, Referent, SpeechId, Tag};

/// How many facts are looked at to learn which flags are set before those of a condition.
const MOST_STEPS: usize = 64;

/// The ids that some demands name. A condition that follows from them names no others.
fn subjects(demands: &[Demand]) -> impl Iterator<Item = Tag> {
    demands.iter().filter_map(|demand| match demand {
        Demand::Flag(flag) | Demand::NoFlag(flag) => Some(Tag::from(&**flag)),
        Demand::Has(item, _) => Some(Tag::from(&**item)),
        Demand::Counter(counter, _) => Some(Tag::from(&**counter)),
        Demand::Quest(quest, _) => Some(Tag::from(&**quest)),
        _ => None,
    })
}

pub(super) fn check(model: &Model, faults: &mut Faults) {
    let data = &model.campaign.data;
    let choices = data.speeches.values().flat_map(|speech| &speech.choices);
    let replies: BTreeSet<_> = choices.filter_map(|choice| choice.next.as_ref()).collect();
    for (kind, character) in &data.characters {
        // Each speech is filed under one subject, so that a long list is not searched for each.
        let mut earlier: BTreeMap<Option<Tag>, Vec<(&SpeechId, &Condition)>> = BTreeMap::new();
        for (nth, id) in character.talk.iter().enumerate() {
            let Some(speech) = data.speeches.get(id) else {
                continue;
            };
            let own = speech.when.demands();
            let known = [set_before(model, &own), own.clone()].concat();
            let hider = (subjects(&known).map(Some).chain([None]))
                .flat_map(|subject| earlier.get(&subject).into_iter().flatten())
                .find(|(_, when)| when.follows_from(&known))
                .map(|(hider, _)| *hider);
            match hider {
                Some(hider) if hider == id || replies.contains(id) => {}
                Some(hider) => {
                    let origin = Origin::entry(Referent::Character, "characters", kind);
                    let cause = format!(
                        "the speech \"{id}\" is never said, because \"{hider}\" comes first and applies whenever it does"
                    );
                    faults
                        .push_with(|| model.fault(&origin.at(format_args!(".talk[{nth}]")), cause));
                }
                None => {
                    let filed = |subject: &Tag| earlier.get(&Some(*subject)).map_or(0, Vec::len);
                    let subject = subjects(&own).min_by_key(filed);
                    earlier.entry(subject).or_default().push((id, &speech.when));
                }
            }
        }
    }
}

/// Flags that stay set, and that the only way to set the flags that are demanded needs.
fn set_before(model: &Model, demands: &[Demand]) -> Vec<Demand> {
    let graph = &model.graph;
    let ids = demands.iter().filter_map(|demand| match demand {
        Demand::Flag(flag) => graph.find(&Fact::flag(flag)),
        _ => None,
    });
    let (mut facts, mut found): (Vec<_>, _) = (ids.collect(), Vec::new());
    for step in 0..MOST_STEPS {
        let Some(node) = facts.get(step).map(|id| &graph.nodes[*id]) else {
            break;
        };
        if let Fact::Did(Deed::Flag(flag)) = &node.fact
            && !model.cleared.contains(flag)
        {
            found.push(Demand::Flag(*flag));
        }
        if let [only] = node.sources[..] {
            facts.extend(graph.rules[only].needs.iter().map(|need| need.fact));
        }
    }
    found
}
