//! Every grant and every effect of a campaign, and where the grants are written.

use std::collections::BTreeSet;

use super::Campaign;
use crate::content::data::{Effect, Grants, Referent, Verb};

/// Something that gives grants.
pub(in crate::game) struct Holder<'a> {
    /// The definition that it is, or is a part of.
    pub referent: Referent,
    pub id: &'a str,
    /// The key path of the grants.
    pub keys: String,
    pub grants: &'a Grants,
}

impl Campaign {
    pub(in crate::game) fn holders<'a>(&'a self) -> Vec<Holder<'a>> {
        let (data, mut all) = (&self.data, Vec::new());
        let mut add = |referent, id: &'a str, keys: String, grants: &'a Grants| {
            if !grants.is_empty() {
                all.push(Holder {
                    referent,
                    id,
                    keys,
                    grants,
                });
            }
        };
        for (id, kind) in &data.characters {
            add(
                Referent::Character,
                id,
                format!("characters.{id}"),
                &kind.grants,
            );
            for (nth, phase) in kind.phases.iter().enumerate() {
                add(
                    Referent::Character,
                    id,
                    format!("characters.{id}.phases[{nth}]"),
                    &phase.grants,
                );
            }
        }
        for (id, item) in &data.items {
            add(Referent::Item, id, format!("items.{id}"), &item.grants);
            for (nth, inset) in item.gem.iter().enumerate() {
                add(
                    Referent::Item,
                    id,
                    format!("items.{id}.gem[{nth}]"),
                    &inset.grants,
                );
            }
        }
        for (id, set) in &data.sets {
            for (nth, bonus) in set.bonuses.iter().enumerate() {
                add(
                    Referent::Set,
                    id,
                    format!("sets.{id}.bonuses[{nth}]"),
                    &bonus.grants,
                );
            }
        }
        for (id, elite) in &data.elites {
            add(Referent::Elite, id, format!("elites.{id}"), &elite.grants);
        }
        for (id, status) in &data.statuses {
            add(
                Referent::Status,
                id,
                format!("statuses.{id}"),
                &status.grants,
            );
        }
        for (id, talent) in &data.talents {
            add(
                Referent::Talent,
                id,
                format!("talents.{id}"),
                &talent.grants,
            );
        }
        for (id, affix) in &data.affixes {
            add(Referent::Affix, id, format!("affixes.{id}"), &affix.grants);
        }
        for (id, it) in &data.difficulties {
            for (side, grants) in [("party", &it.party), ("monsters", &it.monsters)] {
                add(
                    Referent::Difficulty,
                    id,
                    format!("difficulties.{id}.{side}"),
                    grants,
                );
            }
        }
        for (nth, it) in self.manifest.attributes.iter().enumerate() {
            add(
                Referent::Attribute,
                &it.id,
                format!("attributes[{nth}]"),
                &it.grants,
            );
        }
        all
    }

    /// Every effect of the data and of the maps, those within others too.
    pub(super) fn effects(&self) -> impl Iterator<Item = &Effect> {
        let in_maps = self.placements().flat_map(|it| it.actions.iter());
        self.data.effects(&self.manifest).chain(in_maps)
    }

    /// The counters that some effect changes.
    pub(super) fn counters(&self) -> BTreeSet<&str> {
        let changes = self.effects().filter_map(|it| match &it.verb {
            Verb::Add(all) | Verb::Assign(all) => Some(all.keys()),
            _ => None,
        });
        changes.flatten().map(|it| &**it).collect()
    }

    /// Whether it uses an effect written in Rust, which may do anything.
    pub(super) fn has_custom_effects(&self) -> bool {
        self.effects().any(|it| matches!(it.verb, Verb::Custom(_)))
    }
}
