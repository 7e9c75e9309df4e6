//! Which frame of the artist's timeline each item of an export is.
//!
//! Tags hold frame numbers of the source file, but an export may leave frames out (Ignore Empty,
//! Split Tags, one tag alone) or list them again (Split Tags, Split Layers). Only the items' names
//! tell. By default those are `title (layer) #tag number.aseprite`, with just the parts needed.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cel, Tag, Timeline, check_tags, tags};
use crate::content::limits;
use crate::content::sheet::Flaw;

const SPLIT_LAYERS: &str = "each frame is here once for each layer or sprite; untick Split Layers, \
    or export one layer to a sheet";
const LEFT_OUT: &str = "some of its frames were left out, and the names of the rest do not say \
    which; untick Ignore Empty, and set Frames to All frames";
const FROM_ONE: &str = "the first is numbered 1, so frame 0 may have been left out; untick Ignore \
    Empty, and count with {frame} in Item Filename";

pub struct Item<'a> {
    /// Its name without the file's ending.
    stem: &'a str,
    /// The same without the number that it ends in.
    label: &'a str,
    number: Option<usize>,
    /// Whether it is named as Aseprite does by default, which counts from 0.
    is_usual: bool,
    cel: Cel,
}

pub struct Listing<'a> {
    pub items: Vec<Item<'a>>,
    pub layers: Vec<&'a str>,
    pub may_renumber_tags: bool,
}

impl<'a> Item<'a> {
    pub fn new(name: &'a str, cel: Cel) -> Self {
        const ENDINGS: [&str; 4] = ["aseprite", "ase", "png", "gif"];
        let stem = match name.rsplit_once('.') {
            Some((stem, end)) if ENDINGS.iter().any(|it| it.eq_ignore_ascii_case(end)) => stem,
            _ => name,
        };
        let label = stem.trim_end_matches(|it: char| it.is_ascii_digit());
        let number = stem[label.len()..].parse().ok();
        Self {
            stem,
            label,
            number: number.filter(|it| *it < limits::SHEET_FRAMES),
            is_usual: stem != name && label.ends_with(' '),
            cel,
        }
    }

    /// The tag that Split Tags has put in its name.
    fn tag(&self) -> Option<&'a str> {
        let is_numbered = self.label.ends_with(' ');
        let named = if is_numbered { self.label } else { self.stem };
        Some(named.split_once(" #")?.1.trim_end())
    }

    /// The layer that Split Layers has put in its name.
    fn layer(&self, layers: &[&'a str]) -> Option<&'a str> {
        let before_tag = self.label.split(" #").next()?.trim_end();
        let bracketed = before_tag
            .strip_suffix(')')
            .and_then(|it| it.split_once('('));
        let named = |it: &&str| !it.is_empty() && self.stem.contains(it);
        let listed = || {
            layers
                .iter()
                .copied()
                .filter(named)
                .max_by_key(|it| it.len())
        };
        bracketed.map(|(_, layer)| layer).or_else(listed)
    }
}

impl Listing<'_> {
    pub fn timeline(&self, mut tags: Vec<Tag>) -> Result<Timeline, Flaw> {
        let items = &self.items;
        let is_counted = count_up(items);
        let layers = &self.layers[..self.layers.len().min(limits::SHEET_TAGS)];
        // A layer may share its name with a tag, and then it is the tag that an item is named for.
        let is_untagged = |layer: &&str| !tags.iter().any(|tag| tag.name.contains(layer));
        let layers: Vec<_> = layers.iter().copied().filter(is_untagged).collect();
        let named: BTreeSet<_> = self.runs().filter_map(|it| it[0].layer(&layers)).collect();
        if named.len() > 1 && !is_counted {
            return Err(("frames".to_owned(), SPLIT_LAYERS.to_owned()));
        }
        let is_split = items.iter().all(|it| it.tag().is_some());
        if tags.is_empty() && is_split {
            tags = self.tags_from_names();
            check_tags(&tags)?;
            return Ok(self.in_order(tags));
        }
        let length = tags.iter().map(|tag| tag.to + 1).max().unwrap_or(0);
        let holds_tags = length <= items.len();
        let is_nameless = items.iter().all(|it| it.stem == items[0].stem);
        if is_split && let Some(timeline) = self.by_tag(&tags)? {
            Ok(timeline)
        } else if self.may_renumber_tags && holds_tags && is_counted {
            Ok(self.in_order(tags))
        } else if is_counted && self.counts_from_zero(length)? {
            self.by_number(tags)
        } else if length == items.len() || tags.is_empty() {
            Ok(self.in_order(tags))
        } else if !is_counted
            && !is_nameless
            && let Some(timeline) = self.by_tag(&tags)?
        {
            Ok(timeline)
        } else if !is_counted && !is_nameless && self.restarts() {
            Err(("frames".to_owned(), SPLIT_LAYERS.to_owned()))
        } else if let Some(tag) = tags.iter().find(|tag| tag.to >= items.len()) {
            Err(tag.flaw(LEFT_OUT))
        } else {
            Ok(self.in_order(tags))
        }
    }

    /// Item Filename may count from 1, as `{frame1}` does.
    fn counts_from_zero(&self, length: usize) -> Result<bool, Flaw> {
        let (first, count) = (&self.items[0], self.items.len());
        let is_from_one = first.number == Some(1) && self.items[count - 1].number == Some(count);
        match first.is_usual && is_from_one {
            true if (1..count).contains(&length) => Err(("frames".to_owned(), FROM_ONE.to_owned())),
            true => Ok(length > count),
            false => Ok(first.is_usual || first.number == Some(0)),
        }
    }

    /// The items in runs of one name.
    fn runs(&self) -> impl Iterator<Item = &[Item<'_>]> {
        self.items.chunk_by(|one, next| {
            one.stem == next.stem || one.label == next.label && one.number < next.number
        })
    }

    /// Whether the numbers are gone through twice over.
    fn restarts(&self) -> bool {
        let numbers = |run: &[Item]| run.iter().map(|it| it.number).collect::<Vec<_>>();
        let mut runs = self.runs().map(numbers);
        let first = runs.next().unwrap_or_default();
        first[0].is_some() && first.len() < self.items.len() && runs.all(|it| it == first)
    }

    fn in_order(&self, tags: Vec<Tag>) -> Timeline {
        Timeline {
            cels: self.items.iter().map(|it| Some(it.cel)).collect(),
            tags,
            slices: Vec::new(),
        }
    }

    fn by_number(&self, tags: Vec<Tag>) -> Result<Timeline, Flaw> {
        let mut timeline = Timeline::default();
        for item in &self.items {
            timeline.cels.resize(item.number.unwrap_or(0), None);
            timeline.cels.push(Some(item.cel));
        }
        // A tag past the end may be all blank, or else the export began in mid-timeline.
        for tag in tags {
            if tag.from < timeline.cels.len() {
                timeline.tags.push(tag);
            } else if tags::is_standard(&tag.name) {
                return Err(tag.flaw(LEFT_OUT));
            }
        }
        Ok(timeline)
    }

    /// For items that are named for their tags, and counted within them.
    fn by_tag(&self, tags: &[Tag]) -> Result<Option<Timeline>, Flaw> {
        // For each tag, the label of its items and those items by their places in it.
        let mut own = BTreeMap::<usize, (&str, Vec<Option<Cel>>)>::new();
        let mut total = 0;
        for run in self.runs() {
            // A number that never changes is part of the tag's name.
            let is_fixed = run.iter().all(|it| it.stem == run[0].stem);
            let name = if is_fixed { run[0].stem } else { run[0].label };
            let ends = |tag: &Tag| Some((name.rfind(&tag.name)? + tag.name.len(), tag.name.len()));
            let is_named = |tag: &&Tag| !tag.name.is_empty() && name.contains(&tag.name);
            let best = (tags.iter().rev().filter(is_named))
                .max_by_key(|tag| (ends(tag), !own.contains_key(&tag.index)));
            let Some(tag) = best else { continue };
            let is_whole = run.len() == tag.length();
            let places = (run.iter().enumerate())
                .map(|(place, item)| if is_whole { Some(place) } else { item.number });
            if !own.contains_key(&tag.index) {
                super::count_frames(&mut total, tag.length()).map_err(|it| tag.flaw(it))?;
            }
            let fresh = || (run[0].label, vec![None; tag.length()]);
            let (label, cels) = own.entry(tag.index).or_insert_with(fresh);
            if *label != run[0].label {
                return Err(("frames".to_owned(), SPLIT_LAYERS.to_owned()));
            }
            for (place, item) in places.zip(run) {
                let cel = place.and_then(|it| cels.get_mut(it));
                *cel.ok_or_else(|| tag.flaw(LEFT_OUT))? = Some(item.cel);
            }
        }
        // An item is named for its innermost tag only, so the others take theirs from it.
        let mut by_frame = BTreeMap::new();
        for (index, (_, cels)) in &own {
            let framed = (tags[*index].from..).zip(cels);
            by_frame.extend(framed.filter_map(|(frame, cel)| Some((frame, (*cel)?))));
        }
        let mut timeline = Timeline::default();
        for tag in tags {
            let cels = own.get(&tag.index).map(|(_, cels)| cels);
            if cels.is_some() || by_frame.range(tag.from..=tag.to).count() == tag.length() {
                let start = timeline.cels.len();
                super::count_frames(&mut { start }, tag.length()).map_err(|it| tag.flaw(it))?;
                timeline.cels.extend((0..tag.length()).map(|place| {
                    (cels.and_then(|it| it[place])).or(by_frame.get(&(tag.from + place)).copied())
                }));
                timeline.tags.push(Tag {
                    start,
                    ..tag.clone()
                });
            }
        }
        Ok((!own.is_empty()).then_some(timeline))
    }

    /// For Split Tags without the list of tags.
    fn tags_from_names(&self) -> Vec<Tag> {
        let mut end = 0;
        let runs = self.items.chunk_by(|one, next| one.tag() == next.tag());
        let tags = runs.map(|run| {
            end += run.len();
            Tag {
                name: run[0].tag().unwrap_or_default().to_owned(),
                from: end - run.len(),
                to: end - 1,
                start: end - run.len(),
                repeats_forever: true,
                ..Tag::default()
            }
        });
        tags.collect()
    }
}

/// Whether every item has a number, and a higher one than the last.
fn count_up(items: &[Item]) -> bool {
    items[0].number.is_some() && items.is_sorted_by(|one, next| one.number < next.number)
}
