//! Finds parts of the rules that can never do anything, because their other half is missing.

mod fighters;
mod idle;
mod things;
mod words;

use std::collections::BTreeSet;
use std::fmt::Display;

use crate::content::data::{Index, Referent, ResourceId, Verb};
use crate::content::{Faults, unknown};
use crate::game::campaign::Campaign;

/// The tags that the rules give, beside ids, names and the words of shapes.
const USUAL_TAGS: [&str; 9] = [
    "spell", "attack", "harmful", "helpful", "boss", "elite", "summoned", "hero", "scenery",
];

struct Audit<'a> {
    campaign: &'a Campaign,
    index: &'a Index,
    faults: &'a mut Faults,
}

pub(super) fn check(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let mut audit = Audit {
        campaign,
        index,
        faults,
    };
    let attributes = campaign.manifest.attributes.iter().map(|it| &*it.id);
    audit.mentions(Referent::Attribute, "unknown", &attributes.collect());
    if !campaign.has_custom_effects() {
        audit.tags();
        audit.story_words();
        audit.soldiers();
    }
    audit.idle_grants();
    audit.idle_effects();
    audit.empty_words();
    audit.ranges();
    audit.prices();
    audit.talents();
    audit.resources();
    audit.items();
    audit.loot();
    audit.packs();
}

impl Audit<'_> {
    fn report(&mut self, referent: Referent, id: &str, keys: String, cause: impl Display) {
        self.faults
            .push_with(|| self.index.fault(referent, id, &keys, cause));
    }

    fn mentions(&mut self, referent: Referent, lack: &str, known: &BTreeSet<&str>) {
        // A character is known by its name in any letter case.
        let is_known = |name: &str| {
            known.contains(name)
                || referent == Referent::Tag && known.contains(&*name.to_lowercase())
        };
        for mention in self
            .index
            .mentions(referent)
            .filter(|it| !is_known(&it.name))
        {
            let cause =
                || unknown(referent.noun(), &mention.name, known).replacen("unknown", lack, 1);
            self.faults.push_with(|| mention.fault(cause()));
        }
    }

    fn tags(&mut self) {
        let (campaign, index) = (self.campaign, self.index);
        let given = (index.mentions(Referent::Tag)).filter(|it| it.last_key().starts_with("tags["));
        let given = given
            .chain(index.mentions(Referent::Given))
            .map(|it| &*it.name);
        let ids = [
            Referent::Character,
            Referent::Status,
            Referent::DamageType,
            Referent::Resource,
            Referent::Faction,
        ];
        let of_skills = campaign.data.skills.values().flat_map(|it| &it.tags);
        let known: BTreeSet<&str> = (given.chain(ids.into_iter().flat_map(|it| index.ids(it))))
            .chain(of_skills.map(|tag| &**tag))
            .chain(campaign.placements().filter_map(|it| it.name.as_deref()))
            .chain(USUAL_TAGS)
            .collect();
        self.mentions(Referent::Tag, "nothing has the", &known);
    }

    fn story_words(&mut self) {
        let data = &self.campaign.data;
        let (counters, mut timers) = (self.campaign.counters(), BTreeSet::new());
        let mut offered: BTreeSet<_> = data
            .characters
            .values()
            .flat_map(|it| &it.recipes)
            .collect();
        for effect in self.campaign.effects() {
            match &effect.verb {
                Verb::Timer(timer) => _ = timers.insert(&*timer.name),
                Verb::Craft(recipes) => offered.extend(recipes),
                _ => {}
            }
        }
        self.mentions(Referent::Counter, "nothing changes the", &counters);
        let tallies = self.index.mentions(Referent::Tally);
        let tallies = tallies.filter(|it| it.last_key() != "formula");
        let tallies = tallies.map(|it| &*it.name).collect();
        self.mentions(Referent::Tally, "nothing adds to the", &tallies);
        self.mentions(Referent::Timer, "nothing starts the", &timers);
        for (id, _) in
            (data.recipes.iter()).filter(|(id, it)| !it.anywhere && !offered.contains(id))
        {
            let cause = "nobody offers this recipe; name it in a \"recipes\", a \"craft\" or a prop's \"crafts\", or make it \"anywhere\"";
            self.report(Referent::Recipe, id, format!("recipes.{id}"), cause);
        }
    }

    /// Only a recipe that alters gear has an item for its price to read.
    fn prices(&mut self) {
        for (id, recipe) in &self.campaign.data.recipes {
            if recipe.alters.is_none() && (recipe.gold).reads(&mut |it| it.measure.is_of_item()) {
                let cause = "there is no item to read, since this recipe has no \"alters\"";
                self.report(Referent::Recipe, id, format!("recipes.{id}.gold"), cause);
            }
        }
    }

    fn talents(&mut self) {
        let data = &self.campaign.data;
        let listed: BTreeSet<_> = data
            .characters
            .values()
            .flat_map(|it| &it.talents)
            .collect();
        for (id, talent) in &data.talents {
            if !listed.contains(id) {
                self.report(
                    Referent::Talent,
                    id,
                    format!("talents.{id}"),
                    "no character has this in its \"talents\"",
                );
            }
            for (other, asked) in &talent.requires {
                let most = data.talents[other].ranks;
                if *asked > most {
                    let cause = format!("this needs rank {asked}, but the top rank is {most}");
                    self.report(
                        Referent::Talent,
                        id,
                        format!("talents.{id}.requires.{other}"),
                        cause,
                    );
                }
            }
        }
        for (id, kind) in &data.characters {
            let own: BTreeSet<_> = kind.talents.iter().collect();
            for (nth, talent) in kind.talents.iter().enumerate() {
                let mut needed = data.talents[talent].requires.iter();
                if let Some((other, _)) =
                    needed.find(|(it, ranks)| **ranks > 0 && !own.contains(it))
                {
                    let cause =
                        format!("\"{talent}\" requires \"{other}\", which is not in this list");
                    self.report(
                        Referent::Character,
                        id,
                        format!("characters.{id}.talents[{nth}]"),
                        cause,
                    );
                }
            }
        }
    }

    /// Only those who can be played must pay in a resource that they lack.
    fn resources(&mut self) {
        let (data, manifest) = (&self.campaign.data, &self.campaign.manifest);
        let holders = self.campaign.holders();
        let heroes =
            (data.characters.iter()).filter(|(id, it)| it.playable || manifest.hero.contains(id));
        for (id, kind) in heroes {
            let within_reach = holders.iter().filter(|it| match it.referent {
                Referent::Character => it.id == &**id,
                Referent::Talent => kind.talents.iter().any(|own| **own == *it.id),
                _ => true,
            });
            let raised: BTreeSet<_> = within_reach
                .flat_map(|it| {
                    (it.grants.bonus.keys()).chain(it.grants.modifiers.iter().map(|it| &it.stat))
                })
                .chain(manifest.rules.level_bonus.keys())
                .collect();
            let has = |resource: ResourceId| {
                resource == ResourceId::Health
                    || holders
                        .iter()
                        .any(|it| it.grants.pays.contains_key(&resource))
                    || resource == ResourceId::Mana && kind.mana > 0
                    || data
                        .stats
                        .get(&resource.stat())
                        .is_some_and(|it| it.base > 0)
                    || raised.contains(&resource.stat())
            };
            let learned = kind
                .talents
                .iter()
                .flat_map(|it| &data.talents[it].grants.skills);
            for skill in kind.attack.iter().chain(&kind.grants.skills).chain(learned) {
                let mut costs = data.skills[skill].cost.iter();
                if let Some((resource, _)) =
                    costs.find(|(it, cost)| cost.constant() > Some(0) && !has(**it))
                {
                    let cause = format!(
                        "the skill \"{skill}\" costs {resource}, and nothing gives this character any; add a \"bonus\" of it"
                    );
                    self.report(Referent::Character, id, format!("characters.{id}"), cause);
                }
            }
        }
    }
}
