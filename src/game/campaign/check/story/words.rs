//! The story's faults, in a maker's words.

use std::fmt::Display;

use super::fact::{Fact, Object, Origin};
use super::graph::Id;
use super::model::Model;
use crate::content::Fault;
use crate::content::data::{Deed, MANIFEST, Referent};
use crate::game::campaign::Role;

/// A longer ring is told only by its two ends.
const LONGEST_RING: usize = 10;

impl Model<'_> {
    pub fn fault(&self, origin: &Origin, cause: impl Display) -> Fault {
        let files = &self.campaign.files;
        match origin {
            Origin::Data(referent, id, keys) => self.index.fault(*referent, id, keys, cause),
            Origin::Property(object, property) => {
                (self.placement(*object)).fault(format!("property {property}: {cause}"))
            }
            Origin::Hero => files.fault_at(MANIFEST, "hero", cause),
        }
    }

    fn quest(&self, id: &str) -> String {
        let name = self.campaign.data.quests.get(id).map_or(id, |it| &it.name);
        format!("the quest \"{name}\"")
    }

    fn class(&self, object: Object) -> &'static str {
        match self.placement(object).role {
            Role::Npc { .. } => "npc",
            Role::Pack(_) => "monster",
            Role::Item(_) => "item",
            Role::Door => "door",
            Role::Chest(_) => "chest",
            Role::Barrel(_) => "barrel",
            Role::Prop => "prop",
            Role::Exit(_) => "exit",
            Role::Zone => "zone",
        }
    }

    /// A fact as something that is needed, unless it would mean nothing to a maker.
    fn noun(&self, fact: &Fact) -> Option<String> {
        Some(match fact {
            Fact::Won => "a win".to_owned(),
            Fact::Armed => "a way to do damage".to_owned(),
            Fact::Did(Deed::Kill(name)) => format!("the death of \"{name}\""),
            Fact::Did(Deed::Enter(name)) => format!("a visit to \"{name}\""),
            Fact::Did(Deed::Talk(name)) => format!("a talk with \"{name}\""),
            Fact::Did(Deed::Use(name)) => format!("the use of \"{name}\""),
            Fact::Did(Deed::Flag(flag)) => format!("the flag \"{flag}\""),
            Fact::Did(Deed::PickUp(item)) | Fact::Held(item) => format!("the item \"{item}\""),
            Fact::Did(Deed::Leave(name)) => format!("a step out of \"{name}\""),
            Fact::Did(Deed::Arrive(name)) => format!("the arrival of \"{name}\""),
            Fact::Did(Deed::Counter(id)) => format!("the counter \"{id}\""),
            Fact::Did(Deed::Timer(id)) => format!("the end of the timer \"{id}\""),
            Fact::Did(Deed::Craft(id)) => format!("the recipe \"{id}\""),
            Fact::Did(Deed::Buy(item)) => format!("the purchase of \"{item}\""),
            Fact::Did(Deed::Sell(item)) => format!("the sale of \"{item}\""),
            Fact::Did(Deed::Clear(map)) => format!("the clearing of {map}"),
            Fact::Played(kind) => format!("a hero of the class \"{kind}\""),
            Fact::Failed(id) => format!("{} to fail", self.quest(id)),
            Fact::Steps(id, 0) => format!("{} to begin", self.quest(id)),
            Fact::Steps(id, step) => format!("step {step} of {}", self.quest(id)),
            Fact::Heard(id) => format!("the speech \"{id}\""),
            Fact::Done(object) => {
                let (id, map) = (self.placement(*object).object, self.sites[object.map].0);
                format!("the {} (object {id}) in {map}", self.class(*object))
            }
            _ => return None,
        })
    }

    /// What is missing from a game in which nothing gives a fact.
    pub fn lack(&self, fact: &Fact) -> Option<String> {
        Some(match fact {
            Fact::Armed => "nobody in the party has an attack or a skill that does damage".into(),
            Fact::Lair(map, name) => {
                let place = name.map_or("the start".to_owned(), |it| format!("\"{it}\""));
                let map = self.sites[*map].0;
                format!("the hero has no way to reach what is spawned at {place} in {map}")
            }
            Fact::Shop => "its merchant always has a speech, and no speech opens the shop".into(),
            Fact::Trading | Fact::Stocked => "no merchant deals in it".into(),
            Fact::Contradiction(flag) => format!("the flag \"{flag}\" cannot be both set and not"),
            Fact::Did(Deed::PickUp(item)) => {
                let note = match self.campaign.manifest.items.0.contains_key(item) {
                    true => "; what the hero begins with is not picked up",
                    false => "",
                };
                format!("nothing places, gives, drops or sells \"{item}\"{note}")
            }
            Fact::Heard(id) => format!("no \"talk\" and no \"next\" names the speech \"{id}\""),
            Fact::Sent | Fact::Did(Deed::Arrive(_)) => {
                "no \"order\" tells anyone to \"go\" anywhere".into()
            }
            Fact::Played(kind) => {
                format!("\"{kind}\" is not among the manifest's \"hero\", and is not \"playable\"")
            }
            Fact::Failed(id) => format!("nothing fails {}", self.quest(id)),
            Fact::Under(id) => format!("nothing applies the status \"{id}\""),
            Fact::Wields(id) => format!("nobody has or casts the skill \"{id}\""),
            Fact::Rolled(table) => format!("nothing drops the loot \"{table}\""),
            Fact::Slain(kind) => {
                format!("no map has \"{kind}\" as a monster, and nothing spawns it")
            }
            // The trail of a phase's actions ends here too.
            Fact::Friend(kind) => match self.campaign.data.characters.get(kind)?.phases[..] {
                [] => format!("no map has \"{kind}\" as an npc"),
                _ => return self.lack(&Fact::Slain(*kind)),
            },
            _ => return None,
        })
    }

    /// Why a fact cannot come about, if the trail from it ends at `end` because of `root`.
    pub fn because(&self, fact: &Fact, end: &Fact, root: &str) -> String {
        match self.noun(fact) {
            Some(noun) if self.noun(end).as_ref() != Some(&noun) => {
                format!("{noun} is out of every player's reach: {root}")
            }
            _ => root.to_owned(),
        }
    }

    pub fn shortfall(&self, fact: &Fact, wanted: u32, most: u32) -> String {
        let noun = self.noun(fact).unwrap_or_default();
        match fact {
            Fact::Level => format!("this needs level {wanted}, but the top level is {most}"),
            Fact::Did(Deed::PickUp(item)) | Fact::Held(item) if most == 0 => {
                self.lack(&Fact::pick_up(item)).unwrap_or_default()
            }
            _ if most == 0 => format!("nothing that a player can do leads to {noun}"),
            Fact::Did(Deed::Counter(_)) => {
                format!("this needs {noun} to reach {wanted}, but it can reach only {most}")
            }
            Fact::Did(Deed::Kill(name)) => {
                format!("this needs {wanted} kills of \"{name}\", but the game has only {most}")
            }
            Fact::Did(Deed::PickUp(item)) | Fact::Held(item) => {
                format!("this needs {wanted} of \"{item}\", but a player can get only {most}")
            }
            _ => {
                format!("this needs {noun} {wanted} times, but the most that can be had is {most}")
            }
        }
    }

    /// The fault of an object that is walled off, and perhaps the source of a fact that is wanted.
    pub fn unreached_fault(&self, object: Object, wanted: Option<(&Origin, &Fact)>) -> Fault {
        let class = self.class(object);
        let what = match wanted.map(|(origin, fact)| (origin, self.noun(fact))) {
            Some((Origin::Data(Referent::Quest, id, keys), _)) if keys.ends_with(".goal") => {
                format!("goal of {}", self.quest(id))
            }
            Some((_, Some(noun))) => format!("{class}, which leads to {noun}"),
            _ => class.to_owned(),
        };
        (self.placement(object)).fault(format!("the hero has no way to reach this {what}"))
    }

    /// The fault of a gate that waits for the first of a ring of facts, and holds back the last.
    pub fn ring_fault(&self, origin: &Origin, ring: &[Id]) -> Fault {
        let facts = ring.iter().map(|id| &self.graph.nodes[*id].fact);
        let is_itself = |fact: &Fact| matches!((fact, origin), (Fact::Done(done), Origin::Property(own, _)) if done == own);
        let facts = facts.filter(|fact| !is_itself(fact));
        let mut nouns: Vec<_> = facts.filter_map(|fact| self.noun(fact)).collect();
        nouns.dedup();
        if nouns.len() > LONGEST_RING {
            let middle = LONGEST_RING / 2..nouns.len() - LONGEST_RING / 2 + 1;
            let rest = format!("{} more things in turn, the last of", middle.len());
            nouns.splice(middle, [rest]);
        }
        let chain = nouns
            .join(", which needs ")
            .replace("last of, which", "last of which");
        let cause = match origin {
            Origin::Property(object, property) => {
                let class = self.class(*object);
                let trouble = match *property {
                    "key" => format!("the key is behind its own {class}"),
                    _ => format!("this {class} waits on itself"),
                };
                format!("{trouble}: the {class} needs {chain}, which needs this {class}")
            }
            Origin::Data(Referent::Quest, id, _) => {
                format!("{} waits on itself: this needs {chain}", self.quest(id))
            }
            _ => format!("this waits on itself: it needs {chain}"),
        };
        self.fault(origin, cause)
    }
}
