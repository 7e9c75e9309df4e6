//! What a translation would show wrongly, and what it would never show.

use std::collections::{BTreeSet, HashMap, HashSet};

use fluent_syntax::parser::{ErrorKind, ParserError};

use super::catalogue::{Catalogue, by_mark, untranslated};
use super::line::{Line, split_id};
use super::patterns::{Choice, Parts, parts_of};
use crate::content::{Faults, Files, Fonts, is_nearly_one, unknown};

/// What a number chooses among, in any language.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

impl Catalogue {
    /// Reports what would be shown wrongly, and notes what may be, or is never shown.
    pub fn check(&self, lines: &[Line], fonts: &Fonts, faults: &mut Faults, notes: &mut Faults) {
        let wanted = by_mark(lines);
        let entries = Vec::from_iter(self.entries.iter().filter_map(parts_of));
        let quoted: HashSet<_> = entries.iter().flat_map(|it| &it.1.references).collect();
        let attributes = self.messages().flat_map(|it| &it.attributes);
        let attributes: BTreeSet<_> = attributes.map(|it| &*it.id.name).collect();
        let (mut seen, mut unwritable) = (HashSet::new(), Vec::new());
        for (id, parts) in &entries {
            let mark = split_id(id).map(|it| it.1);
            let line = mark.and_then(|it| wanted.get(&it));
            if line.is_none() && !quoted.contains(id) {
                let cause = match mark {
                    Some(_) => "is stale: the game no longer says this",
                    None => {
                        "is never shown: the game's ids end in a hash, as `flagstone translate` writes them"
                    }
                };
                notes.push(self.fault(id, cause));
                continue;
            }
            unwritable.extend(fonts.lacking(&parts.text).map(|it| (id, it)));
            let lost = (parts.references.iter()).filter(|it| !self.rows.contains_key(*it));
            let lost = lost.map(
                |name| match line.is_some_and(|it| it.values().contains(name)) {
                    true => format!("write {{ ${name} }} for the value, and not {{ {name} }}"),
                    false => format!("there is no \"{name}\" in this file"),
                },
            );
            let mut causes = Vec::from_iter(lost);
            if let Some(line) = line {
                causes.extend((!seen.insert(mark)).then(|| "this is translated twice".to_owned()));
                causes.extend(unknown_values(line, parts, &attributes));
                let choices = (parts.choices.iter()).filter(|it| !attributes.contains(it.value));
                causes.extend(choices.flat_map(unknown_plurals));
                if causes.is_empty() {
                    notes.extend(left_out(line, parts).map(|it| self.fault(id, it)));
                }
            }
            faults.extend(causes.into_iter().map(|it| self.fault(id, it)));
        }
        // One font is the cure for them all.
        if let [(id, letters), others @ ..] = &unwritable[..] {
            let others = match others.len() {
                0 => String::new(),
                count => format!(", or those of {count} more of its lines"),
            };
            let font = self.path.replace(".ftl", ".ttf");
            let cause = format!("no font has the letters \"{letters}\"{others}: put one at {font}");
            faults.push(self.fault(id, cause));
        }
        self.check_attributes(entries.iter().flat_map(|it| &it.1.choices), notes);
    }

    /// Notes each attribute that gets the default variant by what seems a slip, as `.gender = F` does.
    fn check_attributes<'a>(
        &self,
        choices: impl Iterator<Item = &'a Choice<'a>>,
        notes: &mut Faults,
    ) {
        let mut keys: HashMap<_, BTreeSet<_>> = HashMap::new();
        for choice in choices {
            keys.entry(choice.value).or_default().extend(&choice.keys);
        }
        for message in self.messages() {
            for attribute in &message.attributes {
                let (name, value) = (&*attribute.id.name, Parts::of([&attribute.value]).text);
                let is_slip = |it: &&&str| is_nearly_one(name, [**it]);
                let cause = match keys.get(name) {
                    Some(keys) if keys.contains(&*value) || keys.contains("other") => None,
                    Some(keys) => Some(unknown(name, &value, keys.iter().copied::<&str>())),
                    None => (keys.keys().find(is_slip)).map(|it| unknown("attribute", name, [it])),
                };
                notes.extend(cause.map(|it| self.fault(&message.id.name, it)));
            }
        }
    }
}

fn unknown_values(line: &Line, parts: &Parts, attributes: &BTreeSet<&str>) -> Vec<String> {
    let attributes = attributes.iter().filter(|_| line.is_form());
    let known = (line.values().into_iter()).chain(attributes.map(|it| it.to_string()));
    let known = Vec::from_iter(known.map(|it| format!("${it}")));
    let used = parts.values.iter().map(|it| format!("${it}"));
    (used.filter(|it| !known.contains(it)))
        .map(|it| unknown("value", &it, &known))
        .collect()
}

/// A choice among plurals never takes a variant of another name, unless that is its default.
fn unknown_plurals(choice: &Choice) -> Vec<String> {
    let is_plural = (choice.keys.iter()).any(|it| *it != "other" && PLURALS.contains(it))
        || choice
            .value
            .strip_prefix('n')
            .is_some_and(|it| it.parse::<u32>().is_ok());
    let keys = choice.keys.iter().filter(|it| Some(**it) != choice.default);
    (keys.filter(|it| is_plural && !PLURALS.contains(it)))
        .map(|it| unknown("plural", it, PLURALS))
        .collect()
}

/// A value that the source shows, and its translation does not use.
fn left_out(line: &Line, parts: &Parts) -> Option<String> {
    let source = untranslated(line);
    let shown = Parts::of(&source.value).values;
    let name = shown.difference(&parts.values).next()?;
    (parts.references.is_empty()).then(|| format!("leaves out {{ ${name} }}"))
}

pub(super) fn syntax_faults(
    files: &Files,
    path: &str,
    text: &str,
    errors: &[ParserError],
) -> Faults {
    let mut faults = Faults::default();
    for error in errors {
        faults.push_with(|| {
            let start = error.slice.as_ref().unwrap_or(&error.pos).start;
            let row = text.bytes().take(start).filter(|it| *it == b'\n').count() as u32 + 1;
            let cause = explain(error, text.get(start..).unwrap_or_default());
            (files.fault(path, format!("this is not Fluent: {cause}"))).on_line(row)
        });
    }
    faults
}

/// The parser's message in a translator's words. `rest` is the text from the broken entry on.
fn explain(error: &ParserError, rest: &str) -> String {
    let cause = match error.kind {
        _ if rest.starts_with('\t') => "indent with spaces, and not with tabs",
        ErrorKind::ExpectedCharRange { .. } => {
            "a line begins with an id or a #; indent one that goes on from the last"
        }
        ErrorKind::ExpectedToken('=') => {
            "an id is followed by =; indent a line that goes on from the last"
        }
        ErrorKind::ExpectedToken('}') => "a { is not closed; for the sign itself, write {\"{\"}",
        ErrorKind::UnbalancedClosingBrace => {
            "a } closes nothing; for the sign itself, write {\"}\"}"
        }
        ErrorKind::ExpectedMessageField { .. } => {
            "nothing follows the =; for no words, write {\"\"}"
        }
        ErrorKind::ExpectedInlineExpression => "braces hold a value, as in { $name }",
        ErrorKind::MissingDefaultVariant => "one variant must have a *, as in *[other]",
        _ => return error.to_string(),
    };
    cause.to_owned()
}
