//! Finds parts of the rules that can never do anything, because their other half is missing.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::{Campaign, Role};
use crate::content::data::{Character, Drop, Index, Item, Rarity, Referent, ResourceId, Verb};
use crate::content::{Faults, unknown};
use crate::nav::Occupancy;
use crate::space::Cell;

/// The tags that the rules give, beside ids, names and the words of shapes.
const USUAL_TAGS: [&str; 8] = [
    "spell", "attack", "harmful", "helpful", "boss", "elite", "summoned", "hero",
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
    }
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
            Referent::Faction,
        ];
        let of_skills = campaign.data.skills.values().flat_map(|it| &it.tags);
        let known: BTreeSet<&str> = (given.chain(ids.into_iter().flat_map(|it| index.ids(it))))
            .chain(of_skills.map(|tag| &**tag))
            .chain(campaign.placements().filter_map(|it| it.name.as_deref()))
            .chain(USUAL_TAGS)
            .collect();
        self.mentions(Referent::Tag, "nothing has the", &known);
        for zone in campaign.placements() {
            let is_unknown = |by: &&str| {
                *by != "anyone" && !known.contains(by) && !known.contains(&*by.to_lowercase())
            };
            if let Some(by) = zone.by.as_deref().filter(is_unknown) {
                let cause = || unknown("tag", by, &known).replacen("unknown", "nothing has the", 1);
                self.faults
                    .push_with(|| zone.fault(format!("property by: {}", cause())));
            }
        }
    }

    fn story_words(&mut self) {
        let data = &self.campaign.data;
        let (mut counters, mut timers) = (BTreeSet::new(), BTreeSet::new());
        let mut offered: BTreeSet<_> = data
            .characters
            .values()
            .flat_map(|it| &it.recipes)
            .collect();
        for effect in self.campaign.effects() {
            match &effect.verb {
                Verb::Add(all) | Verb::Assign(all) => counters.extend(all.keys().map(|it| &**it)),
                Verb::Timer(timer) => _ = timers.insert(&*timer.name),
                Verb::Craft(recipes) => offered.extend(recipes),
                _ => {}
            }
        }
        self.mentions(Referent::Counter, "nothing changes the", &counters);
        self.mentions(Referent::Timer, "nothing starts the", &timers);
        for (id, _) in
            (data.recipes.iter()).filter(|(id, it)| !it.anywhere && !offered.contains(id))
        {
            let cause = "nobody offers this recipe; name it in a \"recipes\", a \"craft\" or a prop's \"crafts\", or make it \"anywhere\"";
            self.report(Referent::Recipe, id, format!("recipes.{id}"), cause);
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

    fn items(&mut self) {
        let data = &self.campaign.data;
        for (id, set) in &data.sets {
            let pieces = data.items.values().filter(|it| it.set == Some(*id)).count();
            for (nth, bonus) in set.bonuses.iter().enumerate() {
                if bonus.pieces as usize > pieces {
                    let cause = format!(
                        "this needs {} pieces, but the set has {pieces}",
                        bonus.pieces
                    );
                    self.report(
                        Referent::Set,
                        id,
                        format!("sets.{id}.bonuses[{nth}].pieces"),
                        cause,
                    );
                }
            }
        }
        let drills = data.recipes.values().flat_map(|it| &it.alters);
        let drills: Vec<_> = drills.filter(|it| it.add_socket > 0).collect();
        let can_hold = |it: &&Item| {
            it.sockets.most > 0
                || it.worn.is_some() && drills.iter().any(|work| it.is_among(&work.worn))
        };
        let socketed: Vec<_> = data.items.values().filter(can_hold).collect();
        for (id, gem) in data.items.iter().filter(|(_, it)| !it.gem.is_empty()) {
            if !socketed.iter().any(|gear| gem.inset_in(gear).is_some()) {
                self.report(
                    Referent::Item,
                    id,
                    format!("items.{id}.gem"),
                    "no gear that this gem suits can have a socket",
                );
            }
        }
    }

    fn loot(&mut self) {
        let data = &self.campaign.data;
        let tables =
            (data.loot.iter()).map(|(id, it)| (Referent::Loot, &**id, format!("loot.{id}"), it));
        let recipes = (data.recipes.iter()).map(|(id, it)| {
            (
                Referent::Recipe,
                &**id,
                format!("recipes.{id}.gives"),
                &it.gives,
            )
        });
        let never = |line: &Drop| {
            let rarity = line.gear.filter(|_| line.of.is_none())?;
            let is_rolled = rarity == Rarity::Common || data.rarities[&rarity].affixes.is_some();
            let base = if is_rolled { Rarity::Common } else { rarity };
            let suits = |it: &Item| {
                it.rarity == base && it.weight > 0 && it.worn.is_some() && it.is_among(&line.worn)
            };
            let place = if line.worn.is_empty() { "" } else { " there" };
            (!data.items.values().any(suits)).then(|| {
                format!(
                    "{rarity} gear can never be rolled: no {base} item with a weight is worn{place}"
                )
            })
        };
        for (referent, id, keys, lines) in tables.chain(recipes) {
            for (nth, cause) in
                (lines.iter().enumerate()).filter_map(|(nth, it)| Some((nth, never(it)?)))
            {
                self.report(referent, id, format!("{keys}[{nth}].gear"), cause);
            }
        }
    }

    fn packs(&mut self) {
        let characters = &self.campaign.data.characters;
        for site in self.campaign.sites.values() {
            let (terrain, mut widest) = (&site.terrain, None);
            for placement in &site.placements {
                let Role::Pack(pack) = &placement.role else {
                    continue;
                };
                let Character { size, .. } = *characters[&pack.kind];
                let walls = terrain.tall.as_ref().unwrap_or(&terrain.walls);
                if size > 1 && size > *widest.get_or_insert_with(|| widest_square(walls)) {
                    let cause = format!(
                        "\"{}\" is {size} cells wide, and no place in this map has room for it",
                        pack.kind
                    );
                    self.faults.push(placement.fault(cause));
                }
            }
        }
    }
}

/// The side of the largest square of open cells.
fn widest_square(walls: &Occupancy) -> u32 {
    // For each column, the largest square that ends in its cell of the row above.
    let (mut sides, mut widest) = (vec![0; walls.width() as usize], 0);
    for y in 0..walls.height() {
        let (mut left, mut corner) = (0, 0);
        for (x, side) in (0..).zip(&mut sides) {
            left = u32::from(!walls.is_solid(Cell::new(x, y))) * (1 + left.min(corner).min(*side));
            corner = std::mem::replace(side, left);
            widest = left.max(widest);
        }
    }
    widest
}
