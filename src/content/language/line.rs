//! One thing to translate, and the id of its message.

use std::ops::Range;

use xxhash_rust::xxh3::Xxh3;

use super::Phrases;
use crate::content::data::fill_in;

/// What a message is found by: the hash that ends its id.
pub(crate) type Mark = u64;
const MARK_DIGITS: usize = 10;

/// Some words that a player may see.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// Where it is written, such as `items-sword-name`. It begins the id, and is only for people.
    pub place: String,
    pub source: String,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// A phrase of the interface, whose `place` is its key.
    Phrase,
    /// A text of the data or of a map. Each number in it is a value, so that one translation serves
    /// whatever a formula comes to.
    Text,
    /// The same, with `{}` for a name: `Keen {}`.
    Form,
}

impl Line {
    pub fn phrase(key: &str, source: &str) -> Self {
        Self::new(key, source, Kind::Phrase)
    }

    pub fn text(place: &str, source: &str) -> Self {
        Self::new(place, source, Kind::Text)
    }

    pub fn form(place: &str, source: &str) -> Self {
        Self::new(place, source, Kind::Form)
    }

    fn new(place: &str, source: &str, kind: Kind) -> Self {
        let plain = |letter: char| {
            if letter.is_ascii_alphanumeric() || letter == '-' {
                letter
            } else {
                '_'
            }
        };
        Self {
            place: place.chars().map(plain).collect(),
            source: source.to_owned(),
            kind,
        }
    }

    pub fn mark(&self) -> Mark {
        match self.kind {
            Kind::Phrase => hash([&*self.place, &self.source].into_iter()),
            Kind::Text | Kind::Form => take_apart(&fill_in(&self.source, |_| 0)).0,
        }
    }

    pub fn id(&self) -> String {
        format!("{}-{:0MARK_DIGITS$x}", self.place, self.mark())
    }

    /// Whether its translation may choose by whatever the name in it has, such as `$gender`.
    pub fn is_form(&self) -> bool {
        self.kind == Kind::Form
    }

    /// The names of the values that its translation is given.
    pub fn values(&self) -> Vec<String> {
        match self.kind {
            Kind::Phrase if self.place.starts_with("hint_") => {
                Phrases::KEY_NAMES.iter().map(|it| it.to_string()).collect()
            }
            _ => self.holes().1.into_iter().map(|(_, name)| name).collect(),
        }
    }

    /// The source as a Fluent message.
    pub fn message(&self) -> String {
        let escaped = |text: &str| -> String {
            let letter = |letter| match letter {
                '{' | '}' => format!("{{\"{letter}\"}}"),
                '\r' => String::new(),
                // An empty placeable keeps what begins a line from being read as syntax.
                '\n' => "\n    {\"\"}".to_owned(),
                _ => letter.to_string(),
            };
            text.chars().map(letter).collect()
        };
        let ((text, holes), mut pattern, mut done) = (self.holes(), String::new(), 0);
        for (place, name) in holes {
            pattern += &format!("{}{{${name}}}", escaped(&text[done..place.start]));
            done = place.end;
        }
        pattern += &escaped(&text[done..]);
        let guard = |is_needed| if is_needed { "{\"\"}" } else { "" };
        let [start, end] = [text.starts_with([' ', '\n']), text.ends_with(' ')].map(guard);
        format!("{} = {start}{pattern}{end}\n", self.id())
    }

    /// The source, and each place in it where a value goes, in order.
    fn holes(&self) -> (String, Vec<(Range<usize>, String)>) {
        if self.kind == Kind::Phrase {
            let holes = placeholders(&self.source).map(|(place, name)| (place, name.to_owned()));
            let is_variable = |name: &str| {
                name.starts_with(|it: char| it.is_ascii_alphabetic())
                    && name.is_ascii()
                    && !name.contains('.')
            };
            return (
                self.source.clone(),
                holes.filter(|it| is_variable(&it.1)).collect(),
            );
        }
        let text = fill_in(&self.source, |_| 0).into_owned();
        let mut holes: Vec<_> = numbers(&text).zip((0..).map(number_name)).collect();
        let names = text.match_indices("{}").filter(|_| self.is_form());
        holes.extend(names.map(|(at, _)| (at..at + 2, "name".to_owned())));
        holes.sort_by_key(|it| it.0.start);
        (text, holes)
    }
}

/// Each single word in braces, and where it stands with them.
pub(crate) fn placeholders(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let is_letter = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    text.match_indices('{').filter_map(move |(at, _)| {
        let rest = &text[at + 1..];
        let (name, after) = rest.split_at(rest.find(|it| !is_letter(it))?);
        (after.starts_with('}') && name.contains(char::is_alphanumeric))
            .then(|| (at..at + name.len() + 2, name))
    })
}

/// The place and the mark in a message's id.
pub(super) fn split_id(id: &str) -> Option<(&str, Mark)> {
    let (place, digits) = id.rsplit_once('-').filter(|it| it.1.len() == MARK_DIGITS)?;
    Some((place, Mark::from_str_radix(digits, 16).ok()?))
}

/// The mark of a text as it is shown, and the numbers in it.
pub(super) fn take_apart(text: &str) -> (Mark, Vec<&str>) {
    let (mut words, mut values, mut done) = (Vec::new(), Vec::new(), 0);
    for place in numbers(text) {
        words.push(&text[done..place.start]);
        done = place.end;
        values.push(&text[place]);
    }
    (hash(words.into_iter().chain([&text[done..]])), values)
}

/// What a text's numbers are called: `n1`, `n2` and so on.
pub(super) fn number_name(index: usize) -> String {
    format!("n{}", index + 1)
}

/// Where each number stands, with its sign and its decimals.
fn numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let past_digits =
        |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(|it: char| it.is_ascii_digit())?;
        let signed = text[..start]
            .strip_suffix('-')
            .filter(|it| !it.ends_with(char::is_alphanumeric));
        end = past_digits(start);
        if text[end..].starts_with('.') && past_digits(end + 1) > end + 1 {
            end = past_digits(end + 1);
        }
        Some(signed.map_or(start, str::len)..end)
    })
}

fn hash<'a>(parts: impl Iterator<Item = &'a str>) -> Mark {
    let mut hasher = Xxh3::new();
    for part in parts {
        hasher.update(part.as_bytes());
        hasher.update(&[0]);
    }
    hasher.digest() >> (64 - 4 * MARK_DIGITS)
}
