//! What things are called. The data names them, unless the game has reworded a phrase that does.

use super::{Describer, capital, number};
use crate::app::ui::palette;
use crate::content::Phrases;
use crate::content::data::{
    Data, Gear, ItemId, KindId, Rarity, ResourceId, SkillId, Stat, StatusId, Tag,
};
use crate::space::Colour;

/// The colour of the names of a rarity's items.
pub fn rarity_colour(data: &Data, rarity: Rarity) -> Colour {
    let colour = data.rarities.get(&rarity).and_then(|it| it.color);
    colour.unwrap_or(palette::TEXT)
}

impl Describer<'_> {
    /// A text of the data, in the player's language.
    pub(super) fn text(&self, source: &str) -> String {
        self.phrases.text(source).into_owned()
    }

    /// A name or, with none, an id as words.
    pub(super) fn or_id(&self, name: Option<&String>, id: &str) -> String {
        match self.text(name.map_or(id, String::as_str)) {
            same if same == id => id.replace('_', " "),
            name => name,
        }
    }

    fn reworded(&self, family: &str, id: &str) -> Option<&str> {
        self.phrases.reworded(&format!("{family}_{id}"))
    }

    pub fn slot_name(&self, id: Gear) -> String {
        let own = || self.or_id(self.data().slots.get(&id).map(|it| &it.name), &id);
        self.reworded("gear", &id).map_or_else(own, str::to_owned)
    }

    pub(super) fn rarity_name(&self, id: Rarity) -> String {
        let own = || self.or_id(self.data().rarities.get(&id).map(|it| &it.name), &id);
        self.reworded("rarity", &id).map_or_else(own, str::to_owned)
    }

    pub fn stat_name(&self, id: Stat) -> String {
        match self.reworded("stat", &id) {
            Some(phrase) => {
                (phrase.replace("{amount}", "").trim_matches([' ', '%', ':'])).to_owned()
            }
            None => self.or_id(self.data().stats.get(&id).map(|it| &it.name), &id),
        }
    }

    pub fn resource_name(&self, id: ResourceId) -> String {
        match self.reworded("stat", &id) {
            Some(_) => self.stat_name(id.stat()),
            None => self.or_id(self.data().resources.get(&id).map(|it| &it.name), &id),
        }
    }

    pub(super) fn item_name(&self, id: ItemId) -> String {
        self.or_id(self.data().items.get(&id).map(|it| &it.name), &id)
    }

    pub(super) fn kind_name(&self, id: KindId) -> String {
        self.or_id(self.data().characters.get(&id).map(|it| &it.name), &id)
    }

    pub(super) fn skill_name(&self, id: SkillId) -> String {
        self.or_id(self.data().skills.get(&id).map(|it| &it.name), &id)
    }

    pub(super) fn status_name(&self, id: StatusId) -> String {
        self.or_id(self.data().statuses.get(&id).map(|it| &it.name), &id)
    }

    /// Whether this is the id of a status that the player is not shown.
    pub(super) fn is_secret(&self, id: &str) -> bool {
        self.data().statuses.get(id).is_some_and(|it| it.secret)
    }

    /// Whether a tag means only such a status.
    pub(super) fn is_secret_tag(&self, tag: Tag) -> bool {
        let data = self.data();
        self.is_secret(&tag)
            && !data.damage_types.contains_key(&*tag)
            && !data.skills.values().any(|it| it.tags.contains(&tag))
    }

    /// A tag may be the id of nearly anything, whose name it then has.
    pub(super) fn tag_name(&self, tag: Tag) -> String {
        let (data, key) = (self.data(), format!("tag_{tag}"));
        let name = (data.damage_types.get(&*tag).map(|it| &it.name))
            .filter(|name| !name.is_empty())
            .or(data.skills.get(&*tag).map(|it| &it.name))
            .or(data.statuses.get(&*tag).map(|it| &it.name))
            .or(data.characters.get(&*tag).map(|it| &it.name))
            .or(data.factions.get(&*tag).map(|it| &it.name));
        match name {
            None if self.phrases.has(&key) => self.say(&key, &[]),
            None if data.skills.values().any(|it| it.tags.contains(&tag)) => self.say(
                "skills_tagged",
                &[("name", &capital(&self.or_id(None, &tag)))],
            ),
            _ => self.or_id(name, &tag),
        }
    }

    /// What a character with a tag is.
    pub(super) fn sort_name(&self, tag: Tag) -> String {
        match format!("sort_{tag}") {
            key if self.phrases.has(&key) => self.say(&key, &[]),
            _ => self.tag_name(tag),
        }
    }

    /// So many of something, such as "3 × Ruby". One needs no number.
    pub(super) fn counted(&self, count: &str, name: String) -> String {
        match count {
            "1" => name,
            _ => self.say("counted", &[("count", &count), ("name", &name)]),
        }
    }

    /// An amount added to a stat, such as "+5% speed".
    pub fn bonus(&self, stat: Stat, amount: f64) -> String {
        self.added(stat, &self.signed([amount; 2]))
    }

    pub(super) fn added(&self, stat: Stat, amount: &str) -> String {
        if let Some(phrase) = self.reworded("stat", &stat) {
            return Phrases::substitute(phrase, |_| Some(amount.to_owned()));
        }
        self.added_as(stat, &self.stat_name(stat), amount)
    }

    /// The same, where the stat goes by another name.
    pub(super) fn added_as(&self, stat: Stat, name: &str, amount: &str) -> String {
        let key = match stat {
            Stat::Cooldown | Stat::Duration => "bonus_seconds",
            _ if self.data().stats.get(&stat).is_some_and(|it| it.percent) => "bonus_percent",
            _ => "bonus_plain",
        };
        self.say(key, &[("amount", &amount), ("stat", &name)])
    }

    pub(super) fn signed(&self, bounds: [f64; 2]) -> String {
        match bounds {
            [least, most] if most < 0.0 => format!("-{}", self.range([-most, -least])),
            [least, _] if least < 0.0 => self.range(bounds),
            _ => format!("+{}", self.range(bounds)),
        }
    }

    pub(super) fn range(&self, bounds: [f64; 2]) -> String {
        match bounds.map(number) {
            [least, most] if least == most => least,
            [least, most] => self.say("range", &[("least", &least), ("most", &most)]),
        }
    }
}
