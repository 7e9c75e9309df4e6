//! A streaming walk over XML elements.

use std::borrow::Cow;
use std::fmt::Display;

use quick_xml::events::Event;
use serde::Deserialize;

use super::{FromXml, Part, attributes};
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
        attributes::parse(element.attributes).map_err(|error| self.fault(element, error))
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
                // The indentation between elements is not worth gathering.
                Node::Text(more) if text.is_empty() && more.trim_ascii_start().is_empty() => {}
                Node::Text(more) if is_direct => text += more,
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
