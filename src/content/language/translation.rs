//! One language's messages, as a running game uses them.

use std::collections::HashMap;
use std::fmt;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};

use super::line::{Mark, number_name, split_id, take_apart};
use super::review::syntax_faults;
use crate::content::{Faults, Files};

/// The most forms that are looked for round one name.
const MOST_FORMS: usize = 8;

pub(super) struct Translation {
    bundle: FluentBundle<FluentResource>,
    ids: HashMap<Mark, String>,
    /// The sources of the forms that names are built with, outermost first.
    forms: Vec<String>,
    pub decimal_mark: String,
}

impl Translation {
    /// The game's messages, and over them each mod's. What is broken is reported and left out.
    pub fn load<'a>(
        files: &Files,
        tag: &str,
        forms: impl Iterator<Item = &'a str>,
        faults: &mut Faults,
    ) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![super::identify(tag).unwrap_or_default()]);
        bundle.set_use_isolating(false);
        let (path, mut ids) = (super::path(tag), HashMap::new());
        for layer in files.layers().iter().filter(|it| it.claims(&path)) {
            let Some(text) = faults.keep(layer.text(&path)) else {
                continue;
            };
            let resource = FluentResource::try_new(text).unwrap_or_else(|(rest, errors)| {
                faults.append(syntax_faults(layer, &path, rest.source(), &errors));
                rest
            });
            ids.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(it) => Some((split_id(it.id.name)?.1, it.id.name.to_owned())),
                _ => None,
            }));
            bundle.add_resource_overriding(resource);
        }
        let mut forms: Vec<_> = forms
            .filter(|it| it.contains("{}") && *it != "{}")
            .map(str::to_owned)
            .collect();
        // "Keen Sword of the Bear" is "{} of the Bear" round "Keen {}": an adjective stays by its noun.
        forms.sort_by_key(|it| (!it.starts_with("{}"), it.clone()));
        forms.dedup();
        Self {
            bundle,
            ids,
            forms,
            decimal_mark: ".".to_owned(),
        }
    }

    /// The message with a mark, given its values.
    pub fn fill<'a>(
        &self,
        mark: Mark,
        values: impl Iterator<Item = (&'a str, String)>,
    ) -> Option<String> {
        let values = values.map(|(name, value)| (name, self.value(value)));
        Some(self.format(self.message(mark)?.value()?, &values.collect()))
    }

    /// A text of the data, as the rules have filled it in or put it together.
    pub fn text(&self, source: &str) -> Option<String> {
        Some(self.name(source, MOST_FORMS)?.0)
    }

    /// The same, and the message of the name at its heart.
    fn name(&self, source: &str, most_forms: usize) -> Option<(String, FluentMessage<'_>)> {
        if let Some((message, values)) = self.find(source) {
            return Some((self.format(message.value()?, &values), message));
        }
        let most_forms = most_forms.checked_sub(1)?;
        self.forms.iter().find_map(|form| {
            let (before, after) = form.split_once("{}")?;
            let (name, noun) = self.name(
                source.strip_prefix(before)?.strip_suffix(after)?,
                most_forms,
            )?;
            let (message, mut values) = self.find(form)?;
            for attribute in noun.attributes() {
                values.set(
                    attribute.id().to_owned(),
                    self.format(attribute.value(), &FluentArgs::new()),
                );
            }
            values.set("name", name);
            Some((self.format(message.value()?, &values), noun))
        })
    }

    fn find(&self, source: &str) -> Option<(FluentMessage<'_>, FluentArgs<'static>)> {
        let (mark, numbers) = take_apart(source);
        let values = numbers.into_iter().enumerate();
        let values = values.map(|(index, it)| (number_name(index), self.value(it.to_owned())));
        let name = ("name".to_owned(), "{}".into());
        Some((self.message(mark)?, values.chain([name]).collect()))
    }

    fn message(&self, mark: Mark) -> Option<FluentMessage<'_>> {
        self.bundle.get_message(self.ids.get(&mark)?)
    }

    /// A value that is lacking shows as its name, and `check` says where.
    fn format(&self, pattern: &Pattern<&str>, values: &FluentArgs) -> String {
        self.bundle
            .format_pattern(pattern, Some(values), &mut Vec::new())
            .into_owned()
    }

    /// A whole number can choose a plural, and any other gets the language's decimal mark.
    fn value(&self, text: String) -> FluentValue<'static> {
        match text.parse::<i32>() {
            Ok(whole) if whole.to_string() == text => whole.into(),
            _ if text.parse::<f64>().is_ok() => text.replace('.', &self.decimal_mark).into(),
            _ => text.into(),
        }
    }
}

impl fmt::Debug for Translation {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        write!(output, "Translation into {:?}", self.bundle.locales)
    }
}
