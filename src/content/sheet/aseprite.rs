//! The JSON that Aseprite exports beside a sheet, as a hash or as an array.
//!
//! Each tag is an animation. A tag whose name ends in a direction, as `walk_ne` does, is one
//! direction of the animation `walk`.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor, value::SeqAccessDeserializer};
use serde::{Deserialize, Deserializer};

use super::{Animation, Flaw, Frame, Sheet, count_frames, facings};
use crate::space::{Facing, PixelRect, WorldPoint};

/// The endings of tag names for each [`Facing`], the usual one first.
const ENDINGS: [&[&str]; 8] = [
    &["e", "east", "right"],
    &["se", "southeast", "south_east", "down_right"],
    &["s", "south", "down"],
    &["sw", "southwest", "south_west", "down_left"],
    &["w", "west", "left"],
    &["nw", "northwest", "north_west", "up_left"],
    &["n", "north", "up"],
    &["ne", "northeast", "north_east", "up_right"],
];

#[derive(Deserialize)]
pub struct Export {
    #[serde(deserialize_with = "in_file_order")]
    frames: Vec<Cel>,
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cel {
    frame: Block,
    #[serde(default)]
    rotated: bool,
    /// Where the trimmed frame lay on the canvas.
    sprite_source_size: Block,
    source_size: Block,
    duration: u32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Block {
    x: i32,
    y: i32,
    w: u32,
    h: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Meta {
    image: String,
    #[serde(default)]
    frame_tags: Vec<Tag>,
    #[serde(default)]
    slices: Vec<Slice>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
    direction: String,
    repeat: Option<IgnoredAny>,
    /// The tag's user data, such as `strike=3`.
    data: String,
}

#[derive(Deserialize)]
struct Slice {
    keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
struct SliceKey {
    frame: usize,
    bounds: Block,
    pivot: Option<Block>,
}

impl Export {
    pub fn image(&self) -> &str {
        &self.meta.image
    }

    pub fn into_sheet(mut self, image: String, size: [u32; 2]) -> Result<Sheet, Flaw> {
        if self.meta.frame_tags.is_empty() {
            let to = self.frames.len().saturating_sub(1);
            let whole = |name: &str| Tag {
                name: name.to_owned(),
                to,
                ..Tag::default()
            };
            self.meta.frame_tags = vec![whole("idle"), whole("play")];
        }
        let mut groups: BTreeMap<String, Vec<(Option<Facing>, usize)>> = BTreeMap::new();
        for (index, tag) in self.meta.frame_tags.iter().enumerate() {
            let (name, facing) = split_direction(&tag.name);
            groups.entry(name).or_default().push((facing, index));
        }
        let mut total = 0;
        let mut animations = BTreeMap::new();
        for (name, tags) in groups {
            let animation = (self.directions_of(&name, &tags))
                .and_then(|tags| self.animation(&tags, size, &mut total))
                .map_err(|cause| (format!("meta.frameTags[{}]", tags[0].1), cause))?;
            animations.insert(name, animation);
        }
        Ok(Sheet {
            image,
            glow: false,
            scale: 1.0,
            mirror: false,
            animations,
        })
    }

    /// The tag for each direction of one animation, in the model's order.
    fn directions_of(
        &self,
        name: &str,
        tags: &[(Option<Facing>, usize)],
    ) -> Result<Vec<&Tag>, String> {
        let all = &self.meta.frame_tags;
        let find = |facing: Facing| {
            let tag = tags.iter().find(|(own, _)| *own == Some(facing));
            let missing = || {
                format!(
                    "the tag {name}_{} is missing: an animation has 1, 4 or 8 directions",
                    ENDINGS[facing as usize][0]
                )
            };
            tag.map(|(_, index)| &all[*index]).ok_or_else(missing)
        };
        let is_diagonal =
            |(facing, _): &(Option<Facing>, _)| facing.is_some_and(|way| way as u8 % 2 == 1);
        match tags {
            [(_, only)] => Ok(vec![&all[*only]]),
            _ if tags.iter().all(|(facing, _)| facing.is_none()) => {
                Err(format!("two tags are named {name}"))
            }
            _ => facings(if tags.iter().any(is_diagonal) { 8 } else { 4 })
                .map(find)
                .collect(),
        }
    }

    fn animation(
        &self,
        tags: &[&Tag],
        size: [u32; 2],
        total: &mut usize,
    ) -> Result<Animation, String> {
        let first = tags[0];
        let timing = self.sequence(first)?;
        count_frames(total, timing.len() * tags.len())?;
        let mut frames = Vec::new();
        for tag in tags {
            let sequence = self.sequence(tag)?;
            if sequence.len() != timing.len() {
                return Err(format!(
                    "the tags {} and {} differ in length",
                    first.name, tag.name
                ));
            }
            for index in sequence {
                frames.push(self.frame(index, size)?);
            }
        }
        let seconds = timing
            .iter()
            .map(|index| self.frames[*index].duration.max(1) as f32 / 1000.0);
        let animation = Animation {
            loops: first.repeat.is_none(),
            ..Animation::new(frames, seconds)
        };
        animation.with_cues(cue(tags, "stride")?, cue(tags, "strike")?)
    }

    /// The frames that a tag plays in one cycle.
    fn sequence(&self, tag: &Tag) -> Result<Vec<usize>, String> {
        let Tag { name, from, to, .. } = tag;
        if from > to || *to >= self.frames.len() {
            let count = self.frames.len();
            return Err(format!(
                "the tag {name} spans frames {from} to {to}, but there are {count}"
            ));
        }
        let mut order: Vec<usize> = (*from..=*to).collect();
        if tag.direction.ends_with("reverse") {
            order.reverse();
        }
        if tag.direction.starts_with("pingpong") {
            let back: Vec<usize> = order[1..].iter().rev().skip(1).copied().collect();
            order.extend(back);
        }
        Ok(order)
    }

    fn frame(&self, index: usize, size: [u32; 2]) -> Result<Frame, String> {
        let Cel {
            frame,
            rotated,
            sprite_source_size: trim,
            source_size: canvas,
            ..
        } = self.frames[index];
        if rotated {
            return Err("its frames are packed rotated; export them without rotation".to_owned());
        }
        let corner = |block: Block| WorldPoint::new(block.x as f32, block.y as f32);
        let pivot = self.meta.slices.iter().find_map(|slice| {
            let key = slice
                .keys
                .iter()
                .rfind(|key| key.frame <= index)
                .or(slice.keys.first())?;
            Some(corner(key.bounds) + corner(key.pivot?))
        });
        let foot = pivot.unwrap_or(WorldPoint::new((canvas.w / 2) as f32, canvas.h as f32));
        let rect = PixelRect::new(frame.x as u32, frame.y as u32, frame.w, frame.h);
        Frame::checked(rect, foot - corner(trim), size)
    }
}

/// A tag's name in lower case, less the direction that it ends in.
fn split_direction(tag: &str) -> (String, Option<Facing>) {
    let name = tag.trim().to_lowercase().replace([' ', '-'], "_");
    let stems = Facing::ALL.into_iter().flat_map(|facing| {
        let stem = |ending: &&str| name.strip_suffix(ending)?.strip_suffix('_');
        ENDINGS[facing as usize]
            .iter()
            .filter_map(stem)
            .map(move |stem| (stem, facing))
    });
    match stems.min_by_key(|(stem, _)| stem.len()) {
        Some((stem, facing)) => (stem.to_owned(), Some(facing)),
        None => (name, None),
    }
}

/// The value of `key=value` in the user data of any of the tags.
fn cue<T: std::str::FromStr>(tags: &[&Tag], key: &str) -> Result<Option<T>, String> {
    let mut words = tags.iter().flat_map(|tag| tag.data.split([' ', ',']));
    let value = words.find_map(|word| word.strip_prefix(key)?.strip_prefix('='));
    let parse = |text: &str| {
        text.parse()
            .map_err(|_| format!("{key}={text} is not a fit number"))
    };
    value.map(parse).transpose()
}

/// The items of an array, or the values of an object as they are written.
fn in_file_order<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Cel>, D::Error> {
    struct Cels;

    impl<'de> Visitor<'de> for Cels {
        type Value = Vec<Cel>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("Aseprite's frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(list))
        }

        fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| members.next_entry().transpose());
            entries
                .map(|entry| entry.map(|(IgnoredAny, cel)| cel))
                .collect()
        }
    }

    input.deserialize_any(Cels)
}
