//! A translation's file with its comments, as a maker keeps it up to date.

use std::collections::HashMap;

use fluent_syntax::ast::{Comment, Entry, Message, Resource};
use fluent_syntax::parser::parse;
use fluent_syntax::serializer::serialize;

use super::line::{Line, Mark, split_id};
use super::patterns::{Parts, guard};
use super::review::syntax_faults;
use crate::content::{Fault, Faults, Files};

/// The comments that mark a message which is still its source, and one whose source is gone.
const TO_DO: &str = "TODO";
const STALE: &str = "STALE: the game no longer says this. Use it for the new line, and delete it.";

pub(crate) struct Catalogue {
    files: Files,
    pub(super) path: String,
    pub(super) entries: Vec<Entry<String>>,
    /// The line of the file at which each id stands.
    pub(super) rows: HashMap<String, u32>,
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

    /// Adds the lines that it lacks, as `known` has them or else to do, and marks the stale, or drops those never begun. Nothing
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
                    if is_untouched(&message, place) {
                        entries.extend(successors.into_iter().map(Entry::Message));
                        continue;
                    }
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

    pub(super) fn fault(&self, id: &str, cause: impl std::fmt::Display) -> Fault {
        let row = self.rows.get(id).copied().unwrap_or(1);
        self.files.fault(&self.path, cause).on_line(row).at(id)
    }

    pub(super) fn messages(&self) -> impl Iterator<Item = &Message<String>> {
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

pub(super) fn by_mark(lines: &[Line]) -> HashMap<Mark, &Line> {
    lines.iter().map(|it| (it.mark(), it)).collect()
}

/// A line's source as a message, with no comment.
pub(super) fn untranslated(line: &Line) -> Message<String> {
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
    comments.any(|it| it.trim_end() == TO_DO) && text(message) == text(&untranslated(line))
}

/// Whether a message is still just as it was written for the source in its comment.
fn is_untouched(message: &Message<String>, place: &str) -> bool {
    let Some((_, source)) = (message.comment.as_ref()).and_then(|it| it.content.split_last())
    else {
        return false;
    };
    let lines = [Line::phrase, Line::text, Line::form].map(|it| it(place, &source.join("\n")));
    lines.iter().any(|it| new_message(it, None) == *message)
}

fn set_comment(message: &mut Message<String>, comment: &str, is_wanted: bool) {
    let mut content = message.comment.take().map_or(Vec::new(), |it| it.content);
    content.retain(|it| it.trim_end() != comment);
    content.extend(is_wanted.then(|| comment.to_owned()));
    message.comment = (!content.is_empty()).then_some(Comment { content });
}
