//! The custom properties of a map, a layer, a tile or an object.

use std::ops::RangeInclusive;

use crate::space::Colour;

/// Named values. Names match in any letter case, and an empty value counts as unset.
///
/// Values are kept as text and parsed when asked for, so `"3"` and `3` mean the same whichever
/// type was picked in Tiled. A parse error is the cause for a fault.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(Vec<(String, String)>);

impl Properties {
    /// The text of a property.
    pub fn text(&self, name: &str) -> Option<&str> {
        let (_, value) = self
            .iter()
            .rfind(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(value).filter(|value| !value.is_empty())
    }

    /// Whether a property is set, and true.
    pub fn flag(&self, name: &str) -> bool {
        let is_true = |text: &str| text.eq_ignore_ascii_case("true") || text == "1";
        self.text(name).map(str::trim).is_some_and(is_true)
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
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These properties, and those of `inherited` that they do not set.
    pub fn over(&self, inherited: &Self) -> Self {
        Self([&inherited.0[..], &self.0[..]].concat())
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
        Self(entries.into_iter().collect())
    }
}
