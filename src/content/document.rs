//! A text file in memory, which knows the line of any slice of its text.

use std::cell::Cell;
use std::fmt::Display;

use super::tokens::count_lines;
use super::{Fault, Files, tokens};

pub(super) struct Document {
    pub files: Files,
    pub path: String,
    pub text: String,
    /// The offset and line last asked for. Counting on from there keeps a pass over a million
    /// objects linear.
    cursor: Cell<(usize, u32)>,
}

impl Document {
    /// Reads a file. If it is JSON, it is [made strict](Self::make_strict).
    pub fn read(files: &Files, path: &str) -> Result<Self, Fault> {
        let mut document = Self::verbatim(files, path)?;
        document.make_strict();
        Ok(document)
    }

    pub fn verbatim(files: &Files, path: &str) -> Result<Self, Fault> {
        Ok(Self::of_text(files, path, files.text(path)?))
    }

    pub fn of_text(files: &Files, path: &str, text: String) -> Self {
        Self {
            files: files.clone(),
            path: path.to_owned(),
            text,
            cursor: Cell::new((0, 1)),
        }
    }

    /// Rewrites the JSON that people type as the JSON that serde reads. Says whether that differs.
    pub fn make_strict(&mut self) -> bool {
        let is_xml = self.text.trim_ascii_start().starts_with('<');
        let strict = (!is_xml).then(|| tokens::strict(&self.text)).flatten();
        self.cursor.set((0, 1));
        strict.map(|strict| self.text = strict).is_some()
    }

    /// The line on which a slice of the text starts.
    pub fn line_of(&self, part: &str) -> u32 {
        self.line_at(offset_in(&self.text, part))
    }

    /// The line that holds a byte of the text.
    pub fn line_at(&self, offset: usize) -> u32 {
        let (bytes, (from, line)) = (self.text.as_bytes(), self.cursor.get());
        let offset = offset.min(bytes.len());
        let line = if offset >= from {
            line + count_lines(&bytes[from..offset])
        } else {
            line - count_lines(&bytes[offset..from])
        };
        self.cursor.set((offset, line));
        line
    }

    /// A fault in a slice of the text.
    pub fn fault(&self, part: &str, cause: impl Display) -> Fault {
        (self.files.fault(&self.path, cause)).on_line(self.line_of(part))
    }

    /// The path of a file that this one refers to.
    pub fn resolve(&self, reference: &str) -> String {
        Files::resolve(&self.path, reference)
    }
}

/// Where in `whole` its slice `part` starts, or 0 if it is a slice of something else.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    let offset = part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
    if offset <= whole.len() { offset } else { 0 }
}
