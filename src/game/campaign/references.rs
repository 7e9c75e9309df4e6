//! Checks what a game's data and maps say of each other.

use std::collections::{BTreeMap, BTreeSet};

use super::site::map_id;
use super::{Campaign, Placement, Role};
use crate::content::data::{Index, MANIFEST, Name, Place, Referent, Verb};
use crate::content::{Fault, Faults, is_nearly_one, unknown};

pub(super) const NOT_PLAIN: &str = "must be 1 to 64 letters, digits, hyphens and underscores";

/// Whether an id can name a folder on every system.
pub(super) fn is_plain(id: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    (1..=64).contains(&id.len()) && id.chars().all(is_plain)
}

impl Campaign {
    /// Reports each name that means nothing. `is_whole` says whether every map could be read.
    pub(super) fn check_references(&self, index: &Index, is_whole: bool, faults: &mut Faults) {
        self.check_manifest(faults);
        self.check_scenarios(faults);
        self.check_starts(index, faults);
        // What seems unknown may be in a file that could not be read.
        if is_whole && !index.is_partial {
            self.check_names(index, faults);
            if !self.has_custom_effects() {
                self.check_flags(index, faults);
            }
        }
    }

    /// The objects of the maps that something leads to.
    fn linked_placements(&self) -> impl Iterator<Item = &Placement> {
        let linked = self
            .sites
            .iter()
            .filter(|(map, _)| !self.unlinked.contains(*map));
        linked.flat_map(|(_, site)| &site.placements)
    }

    fn check_manifest(&self, faults: &mut Faults) {
        let manifest = &self.manifest;
        let mut fault = |keys: &str, cause| faults.push(self.files.fault_at(MANIFEST, keys, cause));
        if !is_plain(&manifest.id) && !manifest.start.map.is_empty() {
            fault("id", NOT_PLAIN);
        }
        for (at, item) in manifest.belt.iter().enumerate() {
            if self
                .data
                .items
                .get(item)
                .is_some_and(|it| it.on_use.is_none())
            {
                fault(&format!("belt[{at}]"), "this item has no \"use\"");
            }
        }
        for (at, attribute) in manifest.attributes.iter().enumerate() {
            if manifest.attributes[..at]
                .iter()
                .any(|it| it.id == attribute.id)
            {
                fault(
                    &format!("attributes[{at}].id"),
                    "another attribute has this id",
                );
            }
        }
    }

    fn check_starts(&self, index: &Index, faults: &mut Faults) {
        let objection = |place: &Place| {
            let terrain = &self.sites.get(&place.map)?.terrain;
            let fault = terrain.start(Some(place.start.as_ref()?)).err()?;
            Some(format!("{}: {}", place.map, fault.cause))
        };
        for (place, start) in index.places() {
            let flaw = start.zip(objection(&place));
            faults.extend(flaw.map(|(start, cause)| start.fault(cause)));
        }
        for exit in self.linked_placements() {
            if let Role::Exit(place) = &exit.role {
                let fault = |cause| exit.fault(format!("property start: {cause}"));
                faults.extend(objection(place).map(fault));
            }
        }
    }

    /// What a name may be, by the key under which it is written.
    fn names_for(&self, key: &str, index: &Index) -> (&'static str, BTreeSet<Name>) {
        let objects = |test: fn(&Placement) -> bool| {
            (self.placements().filter(move |it| test(it))).flat_map(Placement::names)
        };
        let kinds = index.ids(Referent::Character).map(Name::from);
        let maps = self.all_maps().map(|path| Name::from(&*map_id(&path)));
        let maps = maps.chain(self.sites.keys().map(|map| Name::from(&**map)));
        let spawned = index
            .mentions(Referent::Given)
            .map(|it| Name::from(&*it.name));
        let markers = self.sites.values().flat_map(|site| &site.terrain.markers);
        let markers = markers.map(|marker| Name::from(marker.name.trim()));
        // One that the story brings in can be talked to if it is, or comes to be, on another side.
        let has_sides = index
            .mentions(Referent::Faction)
            .any(|it| !it.keys.starts_with("factions."));
        match key {
            "kill" | "arrive" | "named" | "formula" => (
                if key == "kill" {
                    "monster"
                } else {
                    "character"
                },
                objects(|it| matches!(it.role, Role::Pack(_) | Role::Npc { .. }))
                    .chain(kinds)
                    .chain(spawned)
                    .collect(),
            ),
            "talk" => (
                "npc",
                objects(|it| matches!(it.role, Role::Npc { .. } | Role::Pack(_)))
                    .chain(spawned)
                    .chain(kinds.filter(|_| has_sides))
                    .collect(),
            ),
            "enter" | "leave" => (
                "zone or map",
                objects(Placement::is_area).chain(maps).collect(),
            ),
            "use" => (
                "prop, door, chest or barrel",
                objects(|it| it.fixture().is_some()).collect(),
            ),
            "open" | "close" => ("door or chest", objects(Placement::has_lock).collect()),
            _ => (
                "object",
                markers
                    .filter(|it| !it.is_empty())
                    .chain(kinds)
                    .chain(spawned)
                    .chain(maps)
                    .collect(),
            ),
        }
    }

    fn check_names(&self, index: &Index, faults: &mut Faults) {
        let mut known = BTreeMap::new();
        let mut check = |key: &str, name: &str, fault: &dyn Fn(String) -> Fault| {
            let entry = known.entry(key.to_owned());
            let (noun, names) = entry.or_insert_with(|| self.names_for(key, index));
            let dungeon = name
                .split_once(':')
                .filter(|it| self.data.dungeons.contains_key(it.0));
            if dungeon.is_some() && !names.contains(&Name::from(name)) {
                faults.push(fault(self.objection_to(name.into())));
            } else if !names.contains(&Name::from(name)) {
                faults.push_with(|| fault(unknown(noun, name, names.iter().map(|it| &**it))));
            }
        };
        for mention in index.own_mentions(Referent::Name) {
            let fault = |cause| mention.fault(cause);
            // A point can be measured from any object.
            let is_of_point = [".from.named", ".towards.named"]
                .iter()
                .any(|it| mention.keys.ends_with(it));
            check(
                if is_of_point {
                    "at"
                } else {
                    mention.last_key()
                },
                &mention.name,
                &fault,
            );
        }
        let (_, doors) = self.names_for("close", index);
        for placement in self.linked_placements() {
            for action in placement.actions.iter() {
                let (property, door) = match &action.verb {
                    Verb::Open(door) => ("opens", door),
                    // Anything else is the maker's own use of the name, and shuts nothing.
                    Verb::Close(door)
                        if !doors.contains(door)
                            && is_nearly_one(door, doors.iter().map(|it| &**it)) =>
                    {
                        ("closes", door)
                    }
                    _ => continue,
                };
                let fault = |cause| placement.fault(format!("property {property}: {cause}"));
                check("open", door, &fault);
            }
        }
    }

    /// A flag that nothing sets is as good as misspelt.
    fn check_flags(&self, index: &Index, faults: &mut Faults) {
        let in_data = index
            .mentions(Referent::Flag)
            .filter(|it| it.last_key() == "set");
        let in_maps = self.placements().flat_map(|it| it.actions.iter());
        let in_maps = in_maps.filter_map(|action| match &action.verb {
            Verb::Set(flag) => Some(&**flag),
            _ => None,
        });
        let set: BTreeSet<&str> = in_data.map(|it| it.name.as_str()).chain(in_maps).collect();
        let cause = |flag| unknown("flag", flag, &set).replacen("unknown", "nothing sets the", 1);
        for mention in index.own_mentions(Referent::Flag) {
            if !set.contains(mention.name.as_str()) {
                faults.push_with(|| mention.fault(cause(&mention.name)));
            }
        }
        for placement in self.linked_placements() {
            if let Some(flag) = placement.when.as_deref().filter(|it| !set.contains(it)) {
                faults.push_with(|| placement.fault(format!("property when: {}", cause(flag))));
            }
        }
    }
}
