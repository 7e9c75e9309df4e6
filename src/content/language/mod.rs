//! Translations: a [Fluent](https://projectfluent.org) file for each language, in `assets/lang`.
//!
//! The rules, saves and recordings know only a game's own words. These are translated as they are
//! shown, by [`Phrases`], which finds each one's message by a hash of its source.

mod catalogue;
mod fonts;
mod line;
mod patterns;
mod phrases;
mod review;
mod translation;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::{CharacterDirection, LanguageIdentifier};

pub(crate) use catalogue::Catalogue;
pub use fonts::{FontFile, Fonts};
pub(crate) use line::{Line, placeholders};
pub use phrases::Phrases;

use super::{Files, names};

/// Where translations and their fonts are.
pub const FOLDER: &str = "assets/lang";

/// The path of the translation into a language.
pub fn path(tag: &str) -> String {
    format!("{FOLDER}/{tag}.ftl")
}

/// The languages that a game is translated into, as its files name them.
pub fn translated(files: &Files) -> Vec<String> {
    let paths = files.list(FOLDER);
    let tags = paths
        .iter()
        .filter_map(|it| names::translation_stem(it)?.get(FOLDER.len() + 1..));
    let mut tags = Vec::from_iter(tags.map(str::to_owned));
    tags.dedup();
    tags
}

/// A language's tag as one of those `known` has it, or else as it is usually written.
pub(crate) fn spelling(tag: &str, known: &[String]) -> String {
    let Some(language) = identify(tag).filter(|_| objection(tag).is_none()) else {
        return tag.to_owned();
    };
    let same = known
        .iter()
        .find(|it| identify(it).as_ref() == Some(&language));
    same.cloned().unwrap_or_else(|| language.to_string())
}

/// The language that a game is written in, and then each other that it can be played in.
pub fn offered(files: &Files, source: &str) -> Vec<String> {
    let others = translated(files).into_iter();
    let others = others.filter(|it| it != source && objection(it).is_none());
    [source.to_owned()].into_iter().chain(others).collect()
}

/// The best of those offered for one who reads the `wanted`, best first. With none, the first.
pub fn choose(offered: &[String], wanted: impl IntoIterator<Item = String>) -> &str {
    let wanted: Vec<_> = wanted.into_iter().filter_map(|it| identify(&it)).collect();
    let known: Vec<_> = offered
        .iter()
        .map(|it| identify(it).unwrap_or_default())
        .collect();
    let matches = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Matching);
    let best = matches
        .first()
        .and_then(|best| known.iter().position(|it| it == *best));
    &offered[best.unwrap_or(0)]
}

/// Why a word cannot name a language, if it cannot.
pub fn objection(tag: &str) -> Option<String> {
    /// Countries' codes that are taken for their languages', and that no player's system would ask for.
    const COUNTRIES: [(&str, &str); 7] = [
        ("cn", "zh"),
        ("cz", "cs"),
        ("dk", "da"),
        ("gr", "el"),
        ("jp", "ja"),
        ("ua", "uk"),
        ("vn", "vi"),
    ];
    if let Some((_, meant)) = COUNTRIES.iter().find(|it| tag.eq_ignore_ascii_case(it.0)) {
        return Some(format!(
            "\"{tag}\" is a country; its language is \"{meant}\""
        ));
    }
    let is_sound = identify(tag).is_some_and(|it| it.language.as_str().len() <= 3);
    (!is_sound).then(|| format!("\"{tag}\" is not a language tag, such as de, pt-BR or zh-Hans"))
}

/// Whether a language is written from right to left.
pub fn is_right_to_left(tag: &str) -> bool {
    identify(tag).is_some_and(|it| it.character_direction() == CharacterDirection::RTL)
}

fn identify(tag: &str) -> Option<LanguageIdentifier> {
    tag.parse().ok()
}
