//! What the names of tags mean: which animation each belongs to, and which way it faces.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Tag;
use crate::content::sheet::{Flaw, facings};
use crate::space::Facing;

/// The words for each [`Facing`], in lower case and run together.
const DIRECTIONS: [&[&str]; 8] = [
    &["e", "east", "r", "right", "side"],
    &[
        "se",
        "southeast",
        "dr",
        "downright",
        "rightdown",
        "frontright",
        "downside",
    ],
    &["s", "south", "d", "down", "front"],
    &["sw", "southwest", "dl", "downleft", "leftdown", "frontleft"],
    &["w", "west", "l", "left"],
    &["nw", "northwest", "ul", "upleft", "leftup", "backleft"],
    &["n", "north", "u", "up", "back"],
    &[
        "ne",
        "northeast",
        "ur",
        "upright",
        "rightup",
        "backright",
        "upside",
    ],
];

/// The animations that the engine asks for, each followed by what serves for it, the best first.
/// Tags that name only a direction have the empty name.
const STANDARD: [&[&str]; 6] = [
    &["idle", "idling", "stand", "standing"],
    &[
        "walk", "walking", "run", "running", "move", "moving", "fly", "flying", "",
    ],
    &["attack", "attacking", "atk", "slash", "swing"],
    &["hit", "hurt", "damage", "damaged"],
    &["death", "die", "dying", "dead"],
    &["play"],
];

/// One direction of an animation.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub tag: &'a Tag,
    pub is_flipped: bool,
}

#[derive(Clone)]
struct Meaning {
    animation: String,
    /// The last word of that, without any number: `attack` for `KnightAttack2`.
    verb: String,
    facing: Option<Facing>,
}

/// The tags of one animation.
#[derive(Default)]
struct Family<'a> {
    verb: String,
    /// By their directions, and last those with none.
    members: [Vec<&'a Tag>; 9],
}

/// Every animation by its name, with its 1, 4 or 8 directions.
pub fn animations(tags: &[Tag]) -> Result<BTreeMap<String, Vec<View<'_>>>, Flaw> {
    let own: Vec<_> = tags.iter().map(|tag| meaning(&tag.name)).collect();
    let mut families = BTreeMap::<String, Family>::new();
    for (tag, index) in tags.iter().zip(0..) {
        let Meaning {
            animation,
            verb,
            facing,
        } = in_context(index, tags, &own);
        let family = families.entry(animation).or_default();
        family.verb = verb;
        let members = &mut family.members[facing.map_or(8, |it| it as usize)];
        if !(members.first()).is_some_and(|it| holds(it, tag) && holds(tag, it)) {
            members.push(tag);
        }
    }
    let mut animations = BTreeMap::new();
    for (name, family) in families.iter().filter(|(name, _)| !name.is_empty()) {
        animations.insert(name.clone(), family.views());
    }
    // `power_up` may not be a direction of `power` at all.
    for family in families.values() {
        let facing = || family.members[..8].iter().filter_map(|it| it.first());
        for tag in facing().take(if facing().count() < 3 { 2 } else { 0 }) {
            (animations.entry(plain(&tag.name))).or_insert(vec![View::of(tag)]);
        }
    }
    for names in STANDARD {
        let exact = names.iter().filter_map(|name| families.get(*name));
        let alike = |name: &&str| families.values().find(|it| it.verb == *name);
        if let Some(family) = exact.chain(names.iter().filter_map(alike)).next() {
            if let Some(twin) = family.members.iter().find_map(|it| it.get(1)) {
                return Err(twin.flaw("an earlier tag means the same; rename one of them"));
            }
            animations.insert(names[0].to_owned(), family.views());
        }
    }
    // With nothing to choose from, one sheet serves for an effect or for a character.
    if let (Some(only), 1) = (families.values().next(), families.len()) {
        let is_figure = animations.contains_key("walk");
        for name in ["play", "idle"]
            .into_iter()
            .take(if is_figure { 1 } else { 2 })
        {
            animations.entry(name.to_owned()).or_insert(only.views());
        }
    }
    Ok(animations)
}

/// Whether the engine itself may ask for a tag's animation.
pub fn is_standard(tag: &str) -> bool {
    STANDARD.concat().contains(&meaning(tag).verb.as_str())
}

impl<'a> View<'a> {
    fn of(tag: &'a Tag) -> Self {
        let is_flipped = false;
        Self { tag, is_flipped }
    }
}

impl<'a> Family<'a> {
    /// A direction that is not drawn is the mirror of its opposite, or else the tag that names no
    /// direction, or else the nearest that there is, a side view if two are as near.
    fn views(&self) -> Vec<View<'a>> {
        let own = |facing: Facing| self.members[facing as usize].first().copied();
        let drawn = || Facing::ALL.into_iter().filter_map(own);
        // One that spans the directions is only a heading over them.
        let plain = self.members[8].first().copied();
        let plain = plain.filter(|plain| !drawn().any(|it| holds(plain, it)));
        let near = |facing: Facing| {
            let mirrored = own(Facing::West.turned(-(facing as i32)));
            let is_flipped = true;
            (own(facing).map(View::of)).or(mirrored.map(|tag| View { tag, is_flipped }))
        };
        let view = |facing: Facing| {
            let apart = |other: &Facing| {
                let turn = (*other as i32 - facing as i32).rem_euclid(8);
                (turn.min(8 - turn), other.step().y.abs(), -other.step().x)
            };
            let mut others = Facing::ALL;
            others.sort_by_key(apart);
            (near(facing).or(plain.map(View::of))).or(others.into_iter().find_map(near))
        };
        let has_diagonal = (Facing::ALL.into_iter().skip(1).step_by(2)).any(|it| own(it).is_some());
        let count = match (drawn().count(), has_diagonal) {
            (0, _) => 1,
            (_, false) => 4,
            (_, true) => 8,
        };
        facings(count).filter_map(view).collect()
    }
}

fn holds(outer: &Tag, inner: &Tag) -> bool {
    outer.from <= inner.from && inner.to <= outer.to
}

/// A tag `down` within a tag `walk` is `walk_down`, and so is `walk` within `down`.
fn in_context(index: usize, tags: &[Tag], meanings: &[Meaning]) -> Meaning {
    let (tag, own) = (&tags[index], &meanings[index]);
    let is_bare = |it: &Meaning| it.animation.is_empty() && it.facing.is_some();
    let completes = |outer: &Meaning| match own.facing {
        None => is_bare(outer),
        Some(_) => is_bare(own) && outer.facing.is_none(),
    };
    let outers = tags.iter().zip(meanings);
    let outers = outers.filter(|(outer, meaning)| holds(outer, tag) && completes(meaning));
    match outers.min_by_key(|(outer, _)| outer.length()) {
        Some((_, outer)) => Meaning {
            facing: own.facing.or(outer.facing),
            ..if is_bare(own) { outer } else { own }.clone()
        },
        None => own.clone(),
    }
}

/// A name in lower case, with `_` for spaces and hyphens.
fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

fn meaning(name: &str) -> Meaning {
    let (rest, facing) = match direction_in(name) {
        Some((span, facing)) => {
            let parts = [&name[..span.start], &name[span.end..]].into_iter();
            let parts = parts.map(|it| it.trim_matches(|it: char| !it.is_alphanumeric()));
            let parts: Vec<_> = parts.filter(|it| !it.is_empty()).collect();
            (parts.join("_"), Some(facing))
        }
        None => (name.to_owned(), None),
    };
    let mut words = words(&rest).into_iter().map(|span| &rest[span]);
    let verb = words.rfind(|word| !word.starts_with(char::is_numeric));
    Meaning {
        animation: plain(&rest),
        verb: verb.unwrap_or(&rest).to_lowercase(),
        facing,
    }
}

/// The last direction that a name has in it. Initials count only at its end.
fn direction_in(name: &str) -> Option<(Range<usize>, Facing)> {
    let facing = |word: &str| {
        let is_meant = |it: &Facing| DIRECTIONS[*it as usize].contains(&word);
        Facing::ALL.into_iter().find(is_meant)
    };
    let words = words(name);
    let spans = (1..=words.len()).rev();
    let mut spans = spans.flat_map(|end| [end.saturating_sub(2)..end, end - 1..end]);
    let apart = spans.find_map(|span| {
        let joined: String = (words[span.clone()].iter().map(|it| &name[it.clone()])).collect();
        let counts =
            joined.len() > 2 || span.end == words.len() || joined.eq_ignore_ascii_case("up");
        let facing = facing(&joined.to_lowercase()).filter(|_| counts)?;
        Some((words[span.start].start..words[span.end - 1].end, facing))
    });
    // As in `walkdown`. An initial would make `hits` a direction of `hit`.
    let run_on = |verb: &&str| {
        let (start, rest) = name.split_at_checked(verb.len())?;
        let counts = start.eq_ignore_ascii_case(verb) && rest.len() > 1;
        let facing = facing(&rest.to_lowercase()).filter(|_| counts)?;
        Some((verb.len()..name.len(), facing))
    };
    apart.or_else(|| STANDARD.iter().copied().flatten().find_map(run_on))
}

/// Where the words of a name are. They are parted by signs, by capitals and by numbers.
fn words(name: &str) -> Vec<Range<usize>> {
    let (mut words, mut last) = (Vec::<Range<usize>>::new(), ' ');
    for (at, letter) in name.char_indices() {
        let goes_on = last.is_alphanumeric()
            && last.is_numeric() == letter.is_numeric()
            && !(last.is_lowercase() && letter.is_uppercase());
        let end = at + letter.len_utf8();
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if goes_on => word.end = end,
            _ => words.push(at..end),
        }
        last = letter;
    }
    words
}
