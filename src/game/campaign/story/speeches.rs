//! Finds speeches that an earlier one of the same character always hides.

use std::collections::{BTreeMap, BTreeSet};

use super::fact::{Fact, Origin};
use super::model::Model;
use crate::content::Faults;
use crate::content::data::{Condition, Deed, Flag, Plain, Referent, SpeechId, Test};

/// How many facts are looked at to learn which flags are set before those of a condition.
const MOST_STEPS: usize = 64;

/// Whether `other` surely holds whenever `known` does.
pub(super) fn implies(known: &Condition, other: &Condition) -> bool {
    let (known, other) = (Plain::of(known), Plain::of(other));
    !other.has_more
        && other.flags.iter().all(|flag| known.flags.contains(flag))
        && other.not.iter().all(|flag| known.not.contains(flag))
        && (other.has.iter()).all(|(item, count)| known.has.get(item) >= Some(count))
        && other.gold <= known.gold
        && other.level <= known.level.max(1)
}

/// The ids that a condition names. One that it [`implies`] names no others.
fn subjects(condition: &Condition) -> impl Iterator<Item = &str> {
    condition.0.iter().filter_map(|test| match test {
        Test::Flag(flag) => Some(&**flag),
        Test::Not(Condition(tests)) if let [Test::Flag(flag)] = &tests[..] => Some(&**flag),
        Test::Has(item, _) => Some(&**item),
        _ => None,
    })
}

pub(super) fn check(model: &Model, faults: &mut Faults) {
    let data = &model.campaign.data;
    let choices = data.speeches.values().flat_map(|speech| &speech.choices);
    let replies: BTreeSet<_> = choices.filter_map(|choice| choice.next.as_ref()).collect();
    for (kind, character) in &data.characters {
        // Each speech is filed under one subject, so that a long list is not searched for each.
        let mut earlier: BTreeMap<Option<&str>, Vec<(&SpeechId, &Condition)>> = BTreeMap::new();
        for (nth, id) in character.talk.iter().enumerate() {
            let Some(speech) = data.speeches.get(id) else {
                continue;
            };
            let mut known = speech.when.clone();
            known.0.extend(
                set_before(model, &Plain::of(&speech.when).flags)
                    .into_iter()
                    .map(Test::Flag),
            );
            let hider = (subjects(&known).map(Some).chain([None]))
                .flat_map(|subject| earlier.get(&subject).into_iter().flatten())
                .find(|(_, when)| implies(&known, when))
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
                    let filed = |subject: &&str| earlier.get(&Some(*subject)).map_or(0, Vec::len);
                    let subject = subjects(&speech.when).min_by_key(filed);
                    earlier.entry(subject).or_default().push((id, &speech.when));
                }
            }
        }
    }
}

/// Flags that stay set, and that the only way to set these needs.
fn set_before(model: &Model, flags: &[Flag]) -> Vec<Flag> {
    let graph = &model.graph;
    let ids = flags
        .iter()
        .filter_map(|flag| graph.find(&Fact::flag(flag)));
    let (mut facts, mut found): (Vec<_>, _) = (ids.collect(), Vec::new());
    for step in 0..MOST_STEPS {
        let Some(node) = facts.get(step).map(|id| &graph.nodes[*id]) else {
            break;
        };
        if let Fact::Did(Deed::Flag(flag)) = &node.fact
            && !model.cleared.contains(flag)
        {
            found.push(*flag);
        }
        if let [only] = node.sources[..] {
            facts.extend(graph.rules[only].needs.iter().map(|need| need.fact));
        }
    }
    found
}
