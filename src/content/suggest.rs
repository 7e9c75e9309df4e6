//! "Did you mean": the known name that is nearest to a misspelt one.

use std::collections::BTreeSet;

/// The cause for a name that is not one of `known`, with the nearest that is, or else the choices:
/// `unknown monster "wlof"; did you mean "wolf"?` It looks at every known name, so where faults may
/// be many, call it within [`Faults::push_with`](super::Faults::push_with).
pub fn unknown<S: AsRef<str>>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = S>,
) -> String {
    const MOST_OFFERED: usize = 50;
    let known: Vec<S> = known.into_iter().collect();
    let mut known: Vec<&str> = known.iter().map(S::as_ref).collect();
    let is_listed = (1..=MOST_OFFERED).contains(&known.len());
    let slip = nearest(name, &known).filter(|it| is_slip(name, it));
    let longer = || {
        let fuller = known.iter().filter(|it| !is_listed && has_word(it, name));
        fuller.min_by_key(|it| it.len()).copied()
    };
    let hint = match slip.or_else(longer) {
        Some(nearest) => format!("; did you mean \"{nearest}\"?"),
        None if is_listed => {
            let mut seen = BTreeSet::new();
            known.retain(|it| seen.insert(*it));
            format!("; the choices are {}", known.join(", "))
        }
        None => String::new(),
    };
    format!("unknown {what} \"{name}\"{hint}")
}

/// Whether an id such as `health_potion` or `maps/cave.tmj` has a word.
fn has_word(id: &str, word: &str) -> bool {
    let mut words = id.split(|it: char| !it.is_alphanumeric());
    !word.is_empty() && words.any(|it| it.eq_ignore_ascii_case(word))
}

/// Whether a name is so like another that it is a slip of the hand, and not a different word.
pub(super) fn is_slip(name: &str, other: &str) -> bool {
    let (name, other) = (name.to_lowercase(), other.to_lowercase());
    let length = name.chars().count().max(other.chars().count());
    let starts_alike = name.chars().next() == other.chars().next();
    is_within(
        &name,
        &other,
        ((length + usize::from(starts_alike)) / 3).max(1),
    )
}

/// Whether so many edits turn one word into the other. Most pairs are told apart by length alone.
fn is_within(word: &str, other: &str, edits: usize) -> bool {
    word.chars().count().abs_diff(other.chars().count()) <= edits
        && strsim::osa_distance(word, other) <= edits
}

/// Whether a word is none of those `known`, but nearly one.
pub(crate) fn is_near_miss(word: &str, known: &[&str]) -> bool {
    let word = word.to_lowercase();
    let is_near = |other: &&str| is_within(&word, other, other.chars().count().div_ceil(5));
    !known.contains(&word.as_str()) && known.iter().any(is_near)
}

/// Whether a value is one of some ids, but for its letter case or one slip.
pub(crate) fn is_nearly_one<'a>(value: &str, ids: impl IntoIterator<Item = &'a str>) -> bool {
    let value = value.to_lowercase();
    ids.into_iter()
        .any(|id| is_within(&value, &id.to_lowercase(), usize::from(id.len() > 3)))
}

/// The first of the names that take the fewest edits to reach, of those that keep half their letters.
fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    /// The length of a text, and a bit for each letter in it.
    fn sketch(text: &str) -> (usize, u128) {
        let letters = text.chars().flat_map(char::to_lowercase);
        letters.fold((0, 0), |(n, bits), it| {
            (n + 1, bits | 1 << (it as u32 % 128))
        })
    }
    let (lower, (length, letters)) = (name.to_lowercase(), sketch(name));
    let (mut best, mut fewest) = (None, usize::MAX);
    for other in known {
        // An edit changes the length by one at most, and brings or takes one letter at most.
        let (other_length, other_letters) = sketch(other);
        let lacking = |a: u128, b: u128| (a & !b).count_ones() as usize;
        let floor = (length.abs_diff(other_length))
            .max(lacking(letters, other_letters))
            .max(lacking(other_letters, letters));
        let bar = fewest.min(other_length / 2 + 1);
        if floor < bar {
            let edits = strsim::osa_distance(&lower, &other.to_lowercase());
            if edits < bar {
                (best, fewest) = (Some(*other), edits);
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn among_many_names_only_a_slip_or_a_fuller_name_is_offered() {
        let names = ["frenzy", "health_potion", "волк", "крыса"].map(String::from);
        let known = Vec::from_iter((0..60).map(|it| format!("mob{it}")).chain(names));
        for (name, meant) in [
            ("wrench", None),
            ("крсыа", Some("крыса")),
            ("полка", None),
            ("frenyz", Some("frenzy")),
            ("Potion", Some("health_potion")),
            ("", None),
        ] {
            let hint = meant.map_or(String::new(), |it| format!("; did you mean \"{it}\"?"));
            let cause = format!("unknown id \"{name}\"{hint}");
            assert_eq!(unknown("id", name, &known), cause);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_nearest_name_is_what_measuring_every_one_finds(
            name in "[a-dAé]{0,7}",
            known in prop::collection::vec("[a-eBÉ]{0,7}", 0..30),
        ) {
            let known: Vec<&str> = known.iter().map(String::as_str).collect();
            let edits = |it: &&str| strsim::osa_distance(&name.to_lowercase(), &it.to_lowercase());
            let near = known.iter().copied().filter(|it| edits(it) * 2 <= it.chars().count());

            prop_assert_eq!(nearest(&name, &known), near.min_by_key(edits));
        }
    }
}
