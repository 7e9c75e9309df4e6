//! An XML element's attributes, which serde reads as it would the members of a JSON object.

use std::borrow::Cow;
use std::str::FromStr;

use serde::de::value::{BorrowedStrDeserializer, Error, MapAccessDeserializer};
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Reads the text of a tag after its name, such as ` x="3" y='4'`.
pub fn parse<'a, T: Deserialize<'a>>(attributes: &'a str) -> Result<T, Error> {
    let (rest, key) = (attributes, "");
    T::deserialize(MapAccessDeserializer::new(Members { rest, key }))
}

struct Members<'a> {
    rest: &'a str,
    key: &'a str,
}

impl<'a> Members<'a> {
    /// The text before the next `end`. Keys and values are so short that a plain loop beats a
    /// vectorised search.
    fn take_until(&mut self, end: u8) -> Option<&'a str> {
        let length = self.rest.bytes().position(|byte| byte == end)?;
        let taken = &self.rest[..length];
        self.rest = &self.rest[length + 1..];
        Some(taken)
    }

    fn take_value(&mut self) -> Option<&'a str> {
        self.rest = self.rest.trim_ascii_start();
        let quote = (self.rest.bytes().next()).filter(|byte| matches!(byte, b'"' | b'\''))?;
        self.rest = &self.rest[1..];
        self.take_until(quote)
    }
}

impl<'a> MapAccess<'a> for Members<'a> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        self.rest = self.rest.trim_ascii_start();
        if self.rest.is_empty() {
            return Ok(None);
        }
        match self.take_until(b'=').map(str::trim_ascii_end) {
            Some(key) if key.bytes().all(|byte| byte > b' ') => self.key = key,
            _ => return Err(de::Error::custom("an attribute has no value")),
        }
        seed.deserialize(BorrowedStrDeserializer::new(self.key))
            .map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let value = match self.take_value() {
            Some(value) => seed.deserialize(Text(value)),
            None => Err(de::Error::custom("its value is not in quotes")),
        };
        value.map_err(|error| de::Error::custom(format!("{}: {error}", self.key)))
    }
}

/// An attribute's value, read as whatever its field asks for.
struct Text<'a>(&'a str);

impl Text<'_> {
    fn number<T: FromStr>(&self, kind: &str) -> Result<T, Error> {
        (self.0.trim_ascii().parse())
            .map_err(|_| de::Error::custom(format!("\"{}\" is not {kind}", self.0)))
    }
}

impl<'a> Deserializer<'a> for Text<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match quick_xml::escape::unescape(self.0).map_err(de::Error::custom)? {
            Cow::Borrowed(text) => visitor.visit_borrowed_str(text),
            Cow::Owned(text) => visitor.visit_string(text),
        }
    }

    fn deserialize_u32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let whole = self.0.parse().or_else(|_| {
            let zeros = self
                .0
                .split_once('.')
                .filter(|(_, rest)| rest.bytes().all(|it| it == b'0'));
            Text(zeros.map_or(self.0, |(whole, _)| whole)).number("a whole number")
        });
        visitor.visit_i64(whole?)
    }

    fn deserialize_i32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_f32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        // Most are whole. The rest go by way of f64, as JSON's do, so both formats round alike.
        match self.0.parse() {
            Ok(whole) => visitor.visit_i32(whole),
            Err(_) => visitor.visit_f64(self.number("a number")?),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(self.0.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i64 u8 u16 u64 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}
