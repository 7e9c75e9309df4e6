//! Finds monsters that are sent in at an object of some other map than the one where that happens.

use std::collections::BTreeSet;

use super::fact::Fact;
use super::model::Model;
use crate::content::Faults;
use crate::content::data::Deed;

/// An action with more causes than this is taken to run in any map.
const MOST_CAUSES: usize = 1000;

pub(super) fn check(model: &Model, faults: &mut Faults) {
    for (rule, spawn, origin) in &model.ambushes {
        let name = &spawn.at.unwrap_or_default();
        let Some(homes) = model.homes.get(name) else {
            faults.push_with(|| {
                model.fault(origin, format!("no map has an object named \"{name}\""))
            });
            continue;
        };
        if let Some(map) = spawn.map {
            if model.map_index(&map).is_some_and(|it| !homes.contains(&it)) {
                faults.push_with(|| {
                    model.fault(origin, format!("{map} has no object named \"{name}\""))
                });
            }
            continue;
        }
        let scenes = scenes(model, *rule).filter(|scenes| scenes.is_disjoint(homes));
        if let (Some(here), Some(there)) =
            (scenes.and_then(|it| it.first().copied()), homes.first())
        {
            let (here, there) = (model.sites[here].0, model.sites[*there].0);
            let cause = format!(
                "this happens in {here}, but \"{name}\" is in {there}; give the spawn a \"map\" if they are to wait there"
            );
            faults.push_with(|| model.fault(origin, cause));
        }
    }
}

/// The maps in which a rule can run, unless it can in any.
fn scenes(model: &Model, rule: usize) -> Option<BTreeSet<usize>> {
    let graph = &model.graph;
    let (mut open, mut seen, mut maps) = (vec![rule], BTreeSet::new(), BTreeSet::new());
    while let Some(rule) = open.pop().map(|it| &graph.rules[it]) {
        let prompts = rule.needs.iter().take(rule.prompts?);
        for need in prompts.filter(|need| seen.insert(need.fact)) {
            let node = &graph.nodes[need.fact];
            match node.fact {
                Fact::Friend(_) if node.sources.is_empty() => {}
                Fact::Friend(_) | Fact::Did(Deed::Timer(_)) => return None,
                Fact::Begun => maps.extend(model.map_index(&model.campaign.opening.map)),
                Fact::In(map) => drop(maps.insert(map)),
                Fact::Ready(object) => drop(maps.insert(object.map)),
                _ => open.extend(&node.sources),
            }
        }
        if seen.len() > MOST_CAUSES {
            return None;
        }
    }
    Some(maps)
}
