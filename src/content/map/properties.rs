//! The custom properties of a map, a layer, a tile or an object.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::content::{Fault, Files};
use crate::space::Colour;

/// Named values. Names match in any letter case, and an empty value counts as unset.
///
/// Values are kept as text and parsed when asked for, so `"3"` and `3` mean the same whichever
/// type was picked in Tiled. A parse error is the cause for a fault.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(Vec<Property>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Property {
    name: String,
    value: String,
    /// Whether its type in Tiled is `file`.
    is_file: bool,
    /// The file that it names, if it is written in a template or a tileset.
    path: Option<Box<str>>,
    /// Where it is written, if that is in the conventions: a fault with no cause yet.
    origin: Option<Arc<Fault>>,
}

impl Property {
    /// `kind` is its type in Tiled.
    pub fn new(name: String, kind: &str, value: String) -> Self {
        Self {
            name,
            value,
            is_file: kind == "file",
            path: None,
            origin: None,
        }
    }
}

impl Properties {
    /// The text of a property.
    pub fn text(&self, name: &str) -> Option<&str> {
        Some(&self.find(name)?.value)
    }

    /// The path of the file that a property names. As in Tiled, one of type `file` starts from the
    /// template or tileset that sets it. Any other starts from the file `from`.
    pub fn path(&self, name: &str, from: &str) -> Option<String> {
        let Property { value, path, .. } = self.find(name)?;
        let written = Some(value.trim()).filter(|it| !it.is_empty())?;
        Some(
            path.as_deref()
                .map_or_else(|| Files::resolve(from, written), Into::into),
        )
    }

    /// Notes the template or tileset that these are written in.
    pub(super) fn written_in(mut self, file: &str) -> Self {
        for property in self.0.iter_mut().filter(|it| it.is_file) {
            property.path = Some(Files::resolve(file, property.value.trim()).into());
        }
        self
    }

    /// Notes where each is written, by its name.
    pub(super) fn set_at(mut self, origin: impl Fn(&str) -> Fault) -> Self {
        (self.0.iter_mut()).for_each(|it| it.origin = Some(Arc::new(origin(&it.name))));
        self
    }

    pub(super) fn origin(&self, name: &str) -> Option<&Fault> {
        self.find(name)?.origin.as_deref()
    }

    pub(super) fn of(properties: Vec<Property>) -> Self {
        Self(properties)
    }

    fn find(&self, name: &str) -> Option<&Property> {
        let last = self.0.iter().rfind(|it| it.name.eq_ignore_ascii_case(name));
        last.filter(|it| !it.value.is_empty())
    }

    /// Whether a property is set, and true.
    pub fn flag(&self, name: &str) -> bool {
        let is_true = |text: &str| text.eq_ignore_ascii_case("true") || text == "1";
        self.text(name).map(str::trim).is_some_and(is_true)
    }

    /// Whether a property is set, and false.
    pub fn denies(&self, name: &str) -> bool {
        let is_false = |text: &str| text.eq_ignore_ascii_case("false") || text == "0";
        self.text(name).map(str::trim).is_some_and(is_false)
    }

    /// A property that must be a number within `range`.
    pub fn number(&self, name: &str, range: RangeInclusive<f32>) -> Result<Option<f32>, String> {
        let kind = format_args!("a number from {} to {}", range.start(), range.end());
        self.parse(name, kind, |text| {
            text.parse().ok().filter(|number| range.contains(number))
        })
    }

    /// A property that must be a whole number within `range`.
    pub fn whole(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        let kind = format_args!("a whole number from {} to {}", range.start(), range.end());
        self.parse(name, kind, |text| {
            let number: f64 = text.parse().ok()?;
            Some(number as u32).filter(|whole| f64::from(*whole) == number && range.contains(whole))
        })
    }

    /// A property that must be a colour.
    pub fn colour(&self, name: &str) -> Result<Option<Colour>, String> {
        self.parse(name, format_args!("a colour such as #ffd9a0"), |text| {
            text.parse().ok()
        })
    }

    /// Every name and value, inherited ones first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|it| (it.name.as_str(), it.value.as_str()))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These properties, and those of `inherited` that they do not set.
    pub fn over(&self, inherited: &Self) -> Self {
        Self([&inherited.0[..], &self.0[..]].concat())
    }

    /// The same, with one more property or another value for one.
    pub fn with(&self, name: &str, value: impl ToString) -> Self {
        let mut all = self.without(&[name]);
        all.0
            .push(Property::new(name.to_owned(), "", value.to_string()));
        all
    }

    /// The same, less some.
    pub fn without(&self, names: &[&str]) -> Self {
        self.sifted(names, false)
    }

    /// Some of them.
    pub fn only(&self, names: &[&str]) -> Self {
        self.sifted(names, true)
    }

    fn sifted(&self, names: &[&str], keeps: bool) -> Self {
        let is_named = |it: &Property| names.iter().any(|name| it.name.eq_ignore_ascii_case(name));
        Self(
            self.0
                .iter()
                .filter(|it| is_named(it) == keeps)
                .cloned()
                .collect(),
        )
    }

    /// The same, in which one that names a file from the file `from` does so wherever it is written.
    pub fn rooted(&self, name: &str, from: &str) -> Self {
        let (mut all, path) = (self.clone(), self.path(name, from));
        let own = all
            .0
            .iter_mut()
            .rfind(|it| it.name.eq_ignore_ascii_case(name));
        own.into_iter()
            .for_each(|it| it.path = path.as_deref().map(Into::into));
        all
    }

    /// The name and value of each that counts, and the file that it is known to name.
    pub(super) fn settled(&self) -> impl Iterator<Item = (&str, &str, Option<&str>)> {
        let is_last = |(index, it): &(usize, &Property)| {
            !self.0[index + 1..]
                .iter()
                .any(|later| later.name.eq_ignore_ascii_case(&it.name))
        };
        let last = self.0.iter().enumerate().filter(is_last);
        last.map(|(_, it)| {
            (
                &*it.name,
                &*it.value,
                it.path.as_deref().filter(|_| !it.value.is_empty()),
            )
        })
    }

    fn parse<T>(
        &self,
        name: &str,
        kind: std::fmt::Arguments,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let parse = |text: &str| {
            read(text.trim()).ok_or_else(|| format!("property {name}: \"{text}\" is not {kind}"))
        };
        self.text(name).map(parse).transpose()
    }
}

impl FromIterator<(String, String)> for Properties {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(entries: I) -> Self {
        let property = |(name, value)| Property::new(name, "", value);
        Self(entries.into_iter().map(property).collect())
    }
}
