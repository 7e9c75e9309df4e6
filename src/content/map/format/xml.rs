//! A streaming walk over XML elements, whose attributes serde reads as it would JSON members.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;
use serde::de::value::{BytesDeserializer, Error};
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{FromXml, Part};
use crate::content::Fault;
use crate::content::document::{Document, offset_in};

/// The opening tag of an element.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub tag: &'a str,
    attributes: &'a str,
    /// The elements open round its content, itself included. An empty element has no content.
    depth: Option<usize>,
}

pub struct Reader<'a> {
    document: &'a Document,
    part: &'a str,
    events: quick_xml::Reader<&'a [u8]>,
    depth: usize,
}

enum Node<'a> {
    Element(Element<'a>),
    Text(Cow<'a, str>),
    Other,
}

impl<'a> Reader<'a> {
    /// Reads the first element in a part of the document.
    pub fn parse<T: FromXml<'a>>(document: &'a Document, part: &'a str) -> Result<T, Fault> {
        let mut reader = Self {
            document,
            part,
            events: quick_xml::Reader::from_str(part),
            depth: 0,
        };
        loop {
            match reader.next()? {
                Node::Element(root) if root.tag == T::TAG => return T::read(&mut reader, root),
                Node::Element(root) => {
                    let cause = format!("expected <{}>, but this is <{}>", T::TAG, root.tag);
                    return Err(reader.fault(root, cause));
                }
                Node::Text(_) | Node::Other => {}
            }
        }
    }

    /// How many elements are open.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The element's attributes, as the fields of a `T`.
    pub fn attributes<T: Deserialize<'a>>(&self, element: Element<'a>) -> Result<T, Fault> {
        let mut all = Attributes::new(element.attributes, 0);
        all.with_checks(false);
        let members = Members { all, next: None };
        T::deserialize(de::value::MapAccessDeserializer::new(members))
            .map_err(|error| self.fault(element, error))
    }

    /// Visits each child of an element, and returns the text between them. Whatever `visit`
    /// leaves unread is skipped.
    pub fn children(
        &mut self,
        parent: Element<'a>,
        mut visit: impl FnMut(&mut Self, Element<'a>) -> Result<(), Fault>,
    ) -> Result<Cow<'a, str>, Fault> {
        let mut text = Cow::Borrowed("");
        while parent.depth.is_some_and(|depth| self.depth >= depth) {
            let is_direct = parent.depth == Some(self.depth);
            match self.next()? {
                Node::Element(child) if is_direct => visit(self, child)?,
                Node::Text(more) if is_direct && !more.trim_start().is_empty() => text += more,
                _ => {}
            }
        }
        Ok(text)
    }

    /// Skips an element, and returns its whole text.
    pub fn skip(&mut self, element: Element<'a>) -> Result<Part<'a>, Fault> {
        self.children(element, |_, _| Ok(()))?;
        let start = offset_in(self.part, element.tag) - "<".len();
        Ok(Part(&self.part[start..self.position()]))
    }

    pub fn fault(&self, element: Element<'a>, cause: impl Display) -> Fault {
        self.document.fault(element.tag, cause)
    }

    fn position(&self) -> usize {
        self.events.buffer_position() as usize
    }

    fn next(&mut self) -> Result<Node<'a>, Fault> {
        let (part, start) = (self.part, self.position());
        let fault = |offset: usize, cause: &dyn Display| {
            let document = self.document;
            let line = document.line_at(offset_in(&document.text, part) + offset);
            document.files.fault(&document.path, cause).on_line(line)
        };
        // Events borrow from the text, so slicing it again spares checking their UTF-8 again.
        let slice =
            |bytes: &[u8]| &part[bytes.as_ptr().addr() - part.as_ptr().addr()..][..bytes.len()];
        let element = |inside: &[u8], tag_length, depth| {
            let (tag, attributes) = slice(inside).split_at(tag_length);
            Node::Element(Element {
                tag,
                attributes,
                depth,
            })
        };
        Ok(match self.events.read_event() {
            Ok(Event::Empty(tag)) => element(&tag, tag.name().0.len(), None),
            Ok(Event::Start(tag)) => {
                self.depth += 1;
                element(&tag, tag.name().0.len(), Some(self.depth))
            }
            Ok(Event::End(_)) => {
                self.depth -= 1;
                Node::Other
            }
            Ok(Event::Text(text)) => Node::Text(slice(&text).into()),
            Ok(Event::CData(text)) => Node::Text(slice(&text).into()),
            Ok(Event::GeneralRef(name)) => {
                let reference = format!("&{};", slice(&name));
                let text = quick_xml::escape::unescape(&reference);
                Node::Text(
                    text.map_err(|error| fault(start, &error))?
                        .into_owned()
                        .into(),
                )
            }
            Ok(Event::Eof) => return Err(fault(part.len(), &"the file ends too early")),
            Ok(_) => Node::Other,
            Err(error) => return Err(fault(self.events.error_position() as usize, &error)),
        })
    }
}

/// Attributes, as the members of a map.
struct Members<'a> {
    all: Attributes<'a>,
    next: Option<(&'a [u8], Cow<'a, str>)>,
}

impl<'a> MapAccess<'a> for Members<'a> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        let Some(attribute) = self.all.next() else {
            return Ok(None);
        };
        let attribute = attribute.map_err(de::Error::custom)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        self.next = Some((attribute.key.0, value.map_err(de::Error::custom)?));
        seed.deserialize(BytesDeserializer::new(attribute.key.0))
            .map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let (key, value) = self.next.take().unwrap_or_default();
        seed.deserialize(Text(value)).map_err(|error| {
            de::Error::custom(format!("{}: {error}", String::from_utf8_lossy(key)))
        })
    }
}

/// An attribute's value, read as whatever its field asks for.
struct Text<'a>(Cow<'a, str>);

impl Text<'_> {
    fn number<T: FromStr>(&self, kind: &str) -> Result<T, Error> {
        (self.0.trim().parse())
            .map_err(|_| de::Error::custom(format!("\"{}\" is not {kind}", self.0)))
    }
}

impl<'a> Deserializer<'a> for Text<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Cow::Borrowed(text) => visitor.visit_borrowed_str(text),
            Cow::Owned(text) => visitor.visit_string(text),
        }
    }

    fn deserialize_u32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.number("a whole number")?)
    }

    fn deserialize_i32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_f32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        // By way of f64, as JSON goes, so that both formats round alike.
        visitor.visit_f64(self.number("a number")?)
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
