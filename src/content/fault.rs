//! What is wrong with a file, and where.

use std::fmt::{self, Display};

/// One thing wrong with one file. It prints as `file:line: place: cause`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    /// The file, as the user would name it.
    pub file: String,
    /// The line in it, counted from 1.
    pub line: Option<u32>,
    /// The layer, object or key path. It is empty if the fault concerns the whole file.
    pub place: String,
    /// What is wrong.
    pub cause: String,
}

impl Fault {
    /// A fault of a whole file. [`Files::fault`](super::Files::fault) names the file for you.
    pub fn new(file: impl Display, cause: impl Display) -> Self {
        Self {
            file: file.to_string(),
            line: None,
            place: String::new(),
            cause: cause.to_string(),
        }
    }

    /// The same fault, at a layer, an object or a key path.
    pub fn at(self, place: impl Display) -> Self {
        let place = place.to_string();
        Self { place, ..self }
    }

    /// Another fault of the same place.
    pub(crate) fn because(&self, cause: impl Display) -> Self {
        let cause = cause.to_string();
        Self {
            cause,
            ..self.clone()
        }
    }

    /// The same fault, on a line.
    pub fn on_line(self, line: u32) -> Self {
        let line = Some(line);
        Self { line, ..self }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.file)?;
        if let Some(line) = self.line {
            write!(out, ":{line}")?;
        }
        if !self.place.is_empty() {
            write!(out, ": {}", self.place)?;
        }
        write!(out, ": {}", self.cause)
    }
}

impl std::error::Error for Fault {}

/// Every fault found so far, so that one run reports them all. It prints one to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    listed: Vec<Fault>,
    unlisted: usize,
}

impl Faults {
    /// Faults past this many are only counted.
    const MOST_LISTED: usize = 200;

    /// Adds a fault, unless it is already there.
    pub fn push(&mut self, fault: Fault) {
        self.push_with(|| fault);
    }

    /// Adds a fault that is costly to word, such as one from [`unknown`](super::unknown). Past those that are
    /// listed, it is only counted.
    pub fn push_with(&mut self, fault: impl FnOnce() -> Fault) {
        if self.listed.len() == Self::MOST_LISTED {
            self.unlisted += 1;
        } else if let Some(new) = Some(fault()).filter(|it| !self.listed.contains(it)) {
            self.listed.push(new);
        }
    }

    /// Adds all of another list's faults.
    pub fn append(&mut self, more: Self) {
        self.unlisted += more.unlisted;
        self.extend(more.listed);
    }

    /// The value of a result. If it failed, its faults are added and there is no value.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|more| self.append(more.into())).ok()
    }

    /// Whether nothing is wrong.
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// The faults, in the order in which they were found.
    pub fn iter(&self) -> impl Iterator<Item = &Fault> {
        self.listed.iter()
    }

    /// `value` if nothing is wrong, and otherwise the faults.
    pub fn or_ok<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}

impl Extend<Fault> for Faults {
    fn extend<I: IntoIterator<Item = Fault>>(&mut self, faults: I) {
        faults.into_iter().for_each(|fault| self.push(fault));
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self {
            listed: vec![fault],
            unlisted: 0,
        }
    }
}

impl Display for Faults {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let [only] = &self.listed[..] {
            return only.fmt(out);
        }
        write!(out, "{} faults", self.listed.len() + self.unlisted)?;
        for fault in &self.listed {
            write!(out, "\n{fault}")?;
        }
        if self.unlisted > 0 {
            write!(out, "\nand {} more", self.unlisted)?;
        }
        Ok(())
    }
}

impl std::error::Error for Faults {}
