//! Walks over the patterns of Fluent's messages.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// What a message or a term is made of, in all its variants.
#[derive(Default)]
pub(super) struct Parts<'a> {
    pub text: String,
    pub values: BTreeSet<&'a str>,
    /// The ids of the messages and the terms that it quotes.
    pub references: BTreeSet<String>,
    pub choices: Vec<Choice<'a>>,
}

/// A choice among variants by a value.
pub(super) struct Choice<'a> {
    pub value: &'a str,
    /// The keys that are words, and that of the default if it is one.
    pub keys: Vec<&'a str>,
    pub default: Option<&'a str>,
}

pub(super) fn parts_of(entry: &Entry<String>) -> Option<(String, Parts<'_>)> {
    let (id, value, attributes) = match entry {
        Entry::Message(it) => (it.id.name.clone(), it.value.as_ref(), &it.attributes),
        Entry::Term(it) => (format!("-{}", it.id.name), Some(&it.value), &it.attributes),
        _ => return None,
    };
    Some((
        id,
        Parts::of(
            value
                .into_iter()
                .chain(attributes.iter().map(|it| &it.value)),
        ),
    ))
}

impl<'a> Parts<'a> {
    pub fn of(patterns: impl IntoIterator<Item = &'a Pattern<String>>) -> Self {
        let mut parts = Self::default();
        patterns.into_iter().for_each(|it| parts.add_pattern(it));
        parts
    }

    fn add_pattern(&mut self, pattern: &'a Pattern<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &'a Expression<String>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|it| self.add_pattern(&it.value));
                if let InlineExpression::VariableReference { id } = selector {
                    let word = |key: &'a VariantKey<String>| match key {
                        VariantKey::Identifier { name } => Some(name.as_str()),
                        VariantKey::NumberLiteral { .. } => None,
                    };
                    self.choices.push(Choice {
                        value: &id.name,
                        keys: variants.iter().filter_map(|it| word(&it.key)).collect(),
                        default: variants
                            .iter()
                            .find(|it| it.default)
                            .and_then(|it| word(&it.key)),
                    });
                }
                selector
            }
        };
        match inline {
            InlineExpression::StringLiteral { value } => self.text += value,
            InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => self.values.extend([&*id.name]),
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::FunctionReference { id, .. } => {
                self.references.extend([id.name.clone()])
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.extend([format!("-{}", id.name)])
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
        }
    }
}

/// The serialiser may put a pattern at the start of a line, where `[`, `*` and `.` would be syntax.
pub(super) fn guard(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        if let PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        } = element
        {
            variants.iter_mut().for_each(|it| guard(&mut it.value));
        }
    }
    if let [PatternElement::TextElement { value }, _, ..] = &pattern.elements[..]
        && value.starts_with(['[', '*', '.'])
    {
        let expression = Expression::Inline(InlineExpression::StringLiteral {
            value: String::new(),
        });
        pattern
            .elements
            .insert(0, PatternElement::Placeable { expression });
    }
}
