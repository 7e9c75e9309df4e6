//! All the words that a player of a game may see.

use std::collections::HashSet;

use super::Campaign;
use crate::content::data::{Referent, Verb};
use crate::content::language::{self, Line};
use crate::content::{Fault, Faults, Fonts, Map, Phrases};

/// The properties of a map's objects that hold words.
pub(super) const WORDY: [&str; 2] = ["says", "label"];

impl Campaign {
    /// Each line of the game and of its scenarios, once.
    pub(crate) fn lines(&self) -> Result<Vec<Line>, Faults> {
        let mut all = Phrases::load(&self.files)?.lines();
        all.extend(self.own_lines());
        for id in &self.manifest.scenarios {
            let scenario =
                Self::load_with(self.source.clone(), self.setup.clone().with_scenario(id))?;
            all.extend(Phrases::load(&scenario.files)?.lines());
            all.extend(scenario.own_lines());
        }
        let mut seen = HashSet::new();
        all.retain(|it| seen.insert(it.mark()));
        Ok(all)
    }

    /// Those of its manifest, its data and its maps.
    pub(super) fn own_lines(&self) -> Vec<Line> {
        let (manifest, data, mut all) = (&self.manifest, &self.data, Vec::new());
        let mut add = |place: &str, text: &str| all.push(Line::text(place, text));
        add("game-title", &manifest.title);
        add("game-tagline", &manifest.tagline);
        add("game-prologue", &manifest.prologue);
        for it in &manifest.attributes {
            add(&format!("attributes-{}-name", it.id), &it.name);
        }
        macro_rules! fields {
            ($($section:ident: $($field:ident)*;)*) => {$(
                for (id, it) in &data.$section {
                    $(add(&format!("{}-{id}-{}", stringify!($section), stringify!($field)), &it.$field);)*
                }
            )*};
        }
        fields! {
            resources: name; stats: name; damage_types: name; slots: name; rarities: name; factions: name;
            difficulties: name description; characters: name description; elites: description;
            skills: name description; talents: name description tree;
            items: name description; sets: name; recipes: name description;
        }
        for (id, it) in data.statuses.iter().filter(|it| !it.1.secret) {
            add(&format!("statuses-{id}-name"), &it.name);
            add(&format!("statuses-{id}-description"), &it.description);
        }
        for (id, it) in &data.characters {
            it.lines
                .iter()
                .for_each(|line| add(&format!("characters-{id}-lines"), line));
        }
        for (id, it) in &data.sets {
            it.bonuses
                .iter()
                .for_each(|it| add(&format!("sets-{id}-bonuses"), &it.description));
        }
        for (id, it) in &data.quests {
            add(&format!("quests-{id}-name"), &it.name);
            add(&format!("quests-{id}-description"), &it.description);
            for step in &it.steps {
                add(&format!("quests-{id}-steps"), &step.text);
                let endings = step.or.iter().map(|it| &it.journal).chain([&step.journal]);
                endings.for_each(|it| add(&format!("quests-{id}-journal"), it));
            }
        }
        for (id, it) in &data.speeches {
            add(&format!("speeches-{id}-text"), &it.text);
            it.choices
                .iter()
                .for_each(|it| add(&format!("speeches-{id}-choices"), &it.text));
        }
        for effect in data.effects(manifest) {
            match &effect.verb {
                Verb::Say(text) => add("say", text),
                Verb::Note(text) => add("note", text),
                Verb::Win(text) | Verb::Lose(text) => add("ending", text),
                Verb::Timer(timer) => add("timer", &timer.label),
                _ => {}
            }
        }
        // Tooltips call these by their ids.
        let named = [
            Referent::Skill,
            Referent::Status,
            Referent::Character,
            Referent::DamageType,
            Referent::Faction,
        ];
        let is_nameless = |word: &&str| {
            named
                .iter()
                .all(|it| self.index.origin_of(*it, word).is_none())
        };
        let words = [Referent::Tag, Referent::Tally].map(|it| self.index.mentions(it));
        (words
            .into_iter()
            .flatten()
            .map(|it| &*it.name)
            .filter(is_nameless))
        .for_each(|it| add("tags", it));
        for (id, it) in &data.dungeons {
            add(&format!("dungeons-{id}-name"), &it.title(1));
        }
        for (id, site) in self.sites.iter().filter(|it| !it.1.is_outline) {
            add(&format!("maps-{id}-title"), &site.title);
        }
        for map in self.drawn_maps() {
            let place = format!("maps-{}", map.path.trim_start_matches("maps/"));
            for properties in map.objects().map(|(_, it)| map.properties_of(it)) {
                for key in WORDY {
                    add(
                        &format!("{place}-{key}"),
                        properties.text(key).unwrap_or_default(),
                    );
                }
            }
        }
        all.extend(data.forms().map(|(place, form)| Line::form(&place, form)));
        all.retain(|it| {
            it.source
                .chars()
                .any(|it| it.is_alphabetic() || !it.is_ascii())
        });
        all
    }

    /// Its places, and the rooms that its dungeons are made from.
    pub(super) fn drawn_maps(&self) -> impl Iterator<Item = &Map> {
        let sites = self.sites.values().filter(|it| !it.is_outline);
        (sites.map(|it| &it.map)).chain(self.dungeons.values().flat_map(|it| it.maps()))
    }

    /// The fonts of the game's own words.
    pub fn fonts(&self) -> Result<Fonts, Fault> {
        Fonts::load(&self.files, self.manifest.font.as_deref())
    }

    /// The language that it is written in, and then each that it is translated into.
    pub fn languages(&self) -> Vec<String> {
        language::offered(&self.files, &self.manifest.language)
    }
}
