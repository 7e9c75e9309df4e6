//! Formulas within a text, such as `Heat {=counter(heat)}`.

use std::borrow::Cow;
use std::ops::Range;

use super::{Amount, ONE};

const OPENING: &str = "{=";

/// Where each formula of a text stands, with its braces, and what it is or why it is none. What has
/// no word in it, such as `{=_=}`, is only text.
pub fn formulas_in(text: &str) -> impl Iterator<Item = (Range<usize>, Result<Amount, String>)> {
    text.match_indices(OPENING).filter_map(|(start, _)| {
        let rest = &text[start + OPENING.len()..];
        let (inside, after) = rest.split_at(rest.find(['{', '}'])?);
        let end = text.len() - after.strip_prefix('}')?.len();
        let has_word = inside.contains(char::is_alphabetic);
        has_word.then(|| (start..end, inside.parse()))
    })
}

/// A text with each formula replaced by its `value`, which is given in thousandths.
pub fn fill_in(text: &str, mut value: impl FnMut(&Amount) -> i64) -> Cow<'_, str> {
    let (mut filled, mut done) = (String::new(), 0);
    for (place, formula) in formulas_in(text) {
        if let Ok(formula) = formula {
            filled += &text[done..place.start];
            filled += &(value(&formula) as f64 / ONE as f64).to_string();
            done = place.end;
        }
    }
    match done {
        0 => text.into(),
        _ => (filled + &text[done..]).into(),
    }
}
