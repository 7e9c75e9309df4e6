//! Puts the game's data into words, so that a tooltip cannot disagree with it.
//!
//! A [`Describer`] gives the lines for a skill, a status, a talent, an item or a recipe, as they
//! are for one character. Every word comes from a phrase or from a name in the data.

mod amounts;
mod conditions;
mod deeds;
mod effects;
mod formulas;
mod grants;
mod items;
mod modifiers;
mod names;
mod procs;
mod recipes;
mod skills;
mod stats;
mod statuses;
mod talents;
#[cfg(test)]
mod tests;
mod verbs;

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use super::ui::{Line, Pen, palette};
use crate::content::Phrases;
use crate::content::data::{Data, SkillId, StatusId};
use crate::game::{About, EntityId, Game};
pub use names::rarity_colour;

pub const TITLE: Pen = Pen::new(15.0).bold();
pub const BODY: Pen = Pen::new(13.0);
pub const ASIDE: Pen = Pen::new(12.0).colour(palette::DIM);
/// The most statuses and skills that are explained under the lines that name them.
const MOST_EXPLAINED: usize = 5;

/// Words for things, as they are for one character.
#[derive(Clone)]
pub struct Describer<'a> {
    game: &'a Game,
    phrases: &'a Phrases,
    who: EntityId,
    setting: Setting,
    /// What has been named so far, and has yet to be explained.
    mentions: Rc<RefCell<Vec<(Mention, Setting)>>>,
    /// What the numbers of the clause in hand depend on.
    remarks: Rc<RefCell<Vec<String>>>,
}

/// What the words and the formulas in hand refer to.
#[derive(Clone, Copy)]
struct Setting {
    source: Person,
    target: Person,
    about: About,
    /// How many times the grant in question is held.
    stacks: u32,
    /// What formulas read by these names, where that is known.
    rank: Option<u32>,
    blow: Option<Bounds>,
    amount: Option<Bounds>,
    /// `amount` is the damage of a hit.
    is_hit: bool,
    /// How much of that hit it is.
    part_of_hit: f64,
    /// The damage of the skill in question has been given already.
    has_damage: bool,
    /// The target has just been named, and is now "it".
    is_target_named: bool,
    /// The status in question is a monster's. The player sees what it gives, but not how it is run.
    hides_script: bool,
}

/// The least and the most that a number can be.
type Bounds = [f64; 2];

/// Someone whom a sentence is about. Only the numbers of `You` are known.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Person {
    You,
    Target,
    /// Each of several targets.
    Them,
    Attacker,
    Bearer,
    Giver,
    Hero,
    Master,
}

#[derive(Clone, Copy, PartialEq)]
enum Mention {
    Status(StatusId),
    Skill(SkillId),
}

impl<'a> Describer<'a> {
    pub fn new(game: &'a Game, phrases: &'a Phrases, who: EntityId) -> Self {
        Self {
            game,
            phrases,
            who,
            setting: Setting::PLAIN,
            mentions: Rc::default(),
            remarks: Rc::default(),
        }
    }

    fn data(&self) -> &'a Data {
        &self.game.campaign().data
    }

    /// The same describer in another setting.
    fn with(&self, change: impl FnOnce(&mut Setting)) -> Self {
        let mut other = self.clone();
        change(&mut other.setting);
        other
    }

    fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        debug_assert!(self.phrases.has(key), "there is no phrase {key}");
        self.phrases.fill(key, values)
    }

    /// The phrase `FAMILY_WORD`, where the word is what `variant` serialises to.
    fn word(&self, family: &str, variant: impl serde::Serialize) -> String {
        self.say(&Phrases::key(family, variant), &[])
    }

    /// A phrase as a line.
    pub fn line(&self, key: &str, values: &[(&str, &dyn Display)], pen: Pen) -> Line {
        (self.say(key, values), pen)
    }

    /// Joins some words with a phrase such as `{one} and {other}`.
    fn join(&self, key: &str, words: impl IntoIterator<Item = String>) -> String {
        let pair = |one, other| self.say(key, &[("one", &one), ("other", &other)]);
        let words = words.into_iter().filter(|it| !it.is_empty());
        words.reduce(pair).unwrap_or_default()
    }

    /// "A, B and C" or, unless it is of `all`, "A, B or C".
    fn list(&self, all: bool, words: impl IntoIterator<Item = String>) -> String {
        let mut words: Vec<_> = words.into_iter().filter(|it| !it.is_empty()).collect();
        let last = words.pop().unwrap_or_default();
        let key = if all { "list_and" } else { "list_or" };
        self.join(key, [self.join("list_comma", words), last])
    }

    fn mention(&self, mention: Mention) {
        let mut mentions = self.mentions.borrow_mut();
        if mentions.iter().all(|(known, _)| *known != mention) {
            mentions.push((mention, self.setting));
        }
    }

    /// The lines that `write` makes, and then what the statuses and skills that they name are.
    fn explained(&self, write: impl FnOnce(&Self) -> Vec<Line>) -> Vec<Line> {
        let mut fresh = self.clone();
        fresh.mentions = Rc::default();
        let mut lines = write(&fresh);
        let mention = |index| fresh.mentions.borrow().get(index).copied();
        for (mention, setting) in (0..MOST_EXPLAINED).map_while(mention) {
            let inner = fresh.with(|it| *it = setting);
            let (name, facts) = match mention {
                Mention::Status(id) if setting.about.status == Some(id) => continue,
                Mention::Status(id) => (inner.status_name(id), inner.status_in_brief(id)),
                Mention::Skill(id) => (inner.skill_name(id), inner.skill_in_brief(id)),
            };
            let facts = self.join("list_sentences", facts);
            if !facts.is_empty() {
                let values: [(_, &dyn Display); 2] = [("name", &name), ("facts", &facts)];
                lines.push(self.line("explained", &values, ASIDE.apart()));
            }
        }
        lines.retain(|(text, _)| !text.is_empty());
        lines
    }
}

impl Setting {
    const PLAIN: Self = Self {
        source: Person::You,
        target: Person::Target,
        about: About::NOTHING,
        stacks: 1,
        rank: None,
        blow: None,
        amount: None,
        is_hit: false,
        part_of_hit: 1.0,
        has_damage: false,
        is_target_named: false,
        hides_script: false,
    };
}

/// Each of some clauses as a line of its own.
fn lines(clauses: impl IntoIterator<Item = String>, pen: Pen) -> impl Iterator<Item = Line> {
    clauses.into_iter().map(move |it| (capital(&it), pen))
}

/// The same words, with a capital first.
pub fn capital(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A number with at most two decimals.
fn number(value: f64) -> String {
    // Adding zero turns -0 into 0.
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}
