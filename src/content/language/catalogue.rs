//! A translation's file with its comments, as a maker keeps it up to date.

use std::collections::{BTreeSet, HashMap, HashSet};

use fluent_syntax::ast::{Comment, Entry, Message, Resource};
use fluent_syntax::parser::{ParserError, parse};
use fluent_syntax::serializer::serialize;

use super::line::{Line, Mark, split_id};
use super::patterns::{Parts, guard, parts_of};
use crate::content::{Fault, Faults, Files, Fonts, unknown};

/// The comments that mark a message which is still its source, and one whose source is gone.
const TO_DO: &str = "TODO";
const STALE: &str = "STALE: the game no longer says this. Use it for the new line, and delete it.";

pub(crate) struct Catalogue {
    files: Files,
    path: String,
    entries: Vec<Entry<String>>,
    /// The line of the file at which each id stands.
    rows: HashMap<String, u32>,
}

/// How many lines are in each state.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub translated: usize,
    pub to_do: usize,
    pub stale: usize,
}

impl Catalogue {
    /// One layer's translation into a language. With no file, it is empty.
    pub fn read(files: &Files, tag: &str) -> Result<Self, Faults> {
        let path = super::path(tag);
        let text = files.claims(&path).then(|| files.text(&path)).transpose()?;
        let text = text.unwrap_or_default().replace("\r\n", "\n");
        let resource = parse(text.clone())
            .map_err(|(_, errors)| syntax_faults(files, &path, &text, &errors))?;
        let rows = text.lines().zip(1..);
        let rows = rows.filter_map(|(row, number)| {
            Some((row.split_once('=')?.0.trim_end().to_owned(), number))
        });
        Ok(Self {
            files: files.clone(),
            path,
            entries: resource.body,
            rows: rows.collect(),
        })
    }

    pub fn to_text(&self) -> String {
        let mut body = self.entries.clone();
        for entry in &mut body {
            let (value, attributes) = match entry {
                Entry::Message(it) => (it.value.as_mut(), &mut it.attributes),
                Entry::Term(it) => (Some(&mut it.value), &mut it.attributes),
                _ => continue,
            };
            value
                .into_iter()
                .chain(attributes.iter_mut().map(|it| &mut it.value))
                .for_each(guard);
        }
        serialize(&Resource { body })
    }

    /// Adds the lines that it lacks, as `known` has them or else to do, and marks the stale. Nothing
    /// that a translator wrote is moved or lost.
    pub fn update(&mut self, lines: &[Line], known: &Self) {
        let (wanted, had, known) = (by_mark(lines), self.marked(), known.marked());
        let lacking = lines.iter().filter(|it| !had.contains_key(&it.mark()));
        let mut new: Vec<_> = lacking
            .map(|it| (&*it.place, new_message(it, known.get(&it.mark()).copied())))
            .collect();
        let mut entries = Vec::new();
        for entry in std::mem::take(&mut self.entries) {
            let Entry::Message(mut message) = entry else {
                entries.push(entry);
                continue;
            };
            let mut successors = Vec::new();
            if let Some((place, mark)) = split_id(&message.id.name.clone()) {
                let line = wanted.get(&mark);
                if line.is_none() {
                    successors.extend(new.extract_if(.., |it| it.0 == place).map(|it| it.1));
                }
                let is_to_do = line.is_some_and(|it| is_to_do(&message, it));
                set_comment(&mut message, TO_DO, is_to_do);
                set_comment(&mut message, STALE, line.is_none());
            }
            entries.extend([message].into_iter().chain(successors).map(Entry::Message));
        }
        entries.extend(new.into_iter().map(|it| Entry::Message(it.1)));
        self.entries = entries;
    }

    pub fn progress(&self, lines: &[Line]) -> Progress {
        let (wanted, had) = (by_mark(lines), self.marked());
        let is_done = |line: &&Line| had.get(&line.mark()).is_some_and(|it| !is_to_do(it, line));
        let translated = lines.iter().filter(is_done).count();
        let stale = had.keys().filter(|it| !wanted.contains_key(it)).count();
        Progress {
            translated,
            to_do: lines.len() - translated,
            stale,
        }
    }

    /// Reports what would be shown wrongly, and notes each message that is never shown.
    pub fn check(&self, lines: &[Line], fonts: &Fonts, faults: &mut Faults, notes: &mut Faults) {
        let (wanted, entries) = (
            by_mark(lines),
            Vec::from_iter(self.entries.iter().filter_map(parts_of)),
        );
        let quoted: HashSet<_> = entries.iter().flat_map(|it| &it.1.references).collect();
        let attributes = self.messages().flat_map(|it| &it.attributes);
        let attributes: BTreeSet<_> = attributes.map(|it| it.id.name.clone()).collect();
        for (id, parts) in &entries {
            let line = split_id(id).and_then(|it| wanted.get(&it.1));
            if line.is_none() && !quoted.contains(id) {
                notes.push(self.fault(id, "is stale: the game no longer says this"));
                continue;
            }
            faults.extend(fonts.objection(&parts.text).map(|it| self.fault(id, it)));
            for name in parts
                .references
                .iter()
                .filter(|it| !self.rows.contains_key(*it))
            {
                faults.push(self.fault(id, format!("there is no \"{name}\" in this file")));
            }
            let Some(line) = line else { continue };
            let mut known = line.values();
            known.extend(attributes.iter().filter(|_| line.is_form()).cloned());
            for name in parts
                .values
                .iter()
                .filter(|it| !known.iter().any(|name| name == *it))
            {
                let known = known.iter().map(|it| format!("${it}"));
                faults.push(self.fault(id, unknown("value", &format!("${name}"), known)));
            }
        }
    }

    fn fault(&self, id: &str, cause: impl std::fmt::Display) -> Fault {
        let row = self.rows.get(id).copied().unwrap_or(1);
        self.files.fault(&self.path, cause).on_line(row).at(id)
    }

    fn messages(&self) -> impl Iterator<Item = &Message<String>> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        })
    }

    fn marked(&self) -> HashMap<Mark, &Message<String>> {
        self.messages()
            .filter_map(|it| Some((split_id(&it.id.name)?.1, it)))
            .collect()
    }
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
            files
                .fault(path, format!("this is not Fluent: {error}"))
                .on_line(row)
        });
    }
    faults
}

fn by_mark(lines: &[Line]) -> HashMap<Mark, &Line> {
    lines.iter().map(|it| (it.mark(), it)).collect()
}

/// A line's source as a message, with no comment.
fn untranslated(line: &Line) -> Message<String> {
    match parse(line.message()).map(|mut it| it.body.pop()) {
        Ok(Some(Entry::Message(message))) => message,
        other => unreachable!("any source is escaped into a message, but not {other:?}"),
    }
}

fn new_message(line: &Line, known: Option<&Message<String>>) -> Message<String> {
    let mut message = untranslated(line);
    let known = known.filter(|it| !is_to_do(it, line));
    if let Some(known) = known {
        (message.value, message.attributes) = (known.value.clone(), known.attributes.clone());
    }
    message.comment = Some(Comment {
        content: line.source.lines().map(str::to_owned).collect(),
    });
    set_comment(&mut message, TO_DO, known.is_none());
    message
}

fn is_to_do(message: &Message<String>, line: &Line) -> bool {
    let mut comments = message.comment.iter().flat_map(|it| &it.content);
    let text = |message: &Message<String>| message.value.as_ref().map(|it| Parts::of([it]).text);
    comments.any(|it| it == TO_DO) && text(message) == text(&untranslated(line))
}

fn set_comment(message: &mut Message<String>, comment: &str, is_wanted: bool) {
    let mut content = message.comment.take().map_or(Vec::new(), |it| it.content);
    content.retain(|it| it != comment);
    content.extend(is_wanted.then(|| comment.to_owned()));
    message.comment = (!content.is_empty()).then_some(Comment { content });
}
