//! Aseprite's timeline as a sheet, whether it comes from its own file or from an export.
//!
//! Each tag is an animation, or one direction of one.

mod export;
mod file;
mod numbering;
mod tags;

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;

use super::{Animation, Flaw, Frame, Sheet, Source, count_frames};
use crate::content::{Bitmap, limits};
use crate::space::{PixelRect, WorldPoint};
pub use export::load as load_export;
pub use file::load as load_file;

#[derive(Default)]
struct Timeline {
    /// By frame. One that is not here is blank.
    cels: Vec<Option<Cel>>,
    tags: Vec<Tag>,
    slices: Vec<Slice>,
}

/// A frame with its layers flattened.
#[derive(Clone, Copy)]
struct Cel {
    /// Its pixels in the sheet's image.
    rect: PixelRect,
    /// Where they lie on the canvas.
    corner: WorldPoint,
    canvas: [u32; 2],
    milliseconds: u32,
}

#[derive(Clone, Default)]
struct Tag {
    name: String,
    /// Its place in the file.
    index: usize,
    from: usize,
    to: usize,
    /// Where its frames begin among the timeline's cels.
    start: usize,
    reverses: bool,
    bounces: bool,
    repeats_forever: bool,
    /// Its user data, such as `strike=3`.
    data: String,
}

#[derive(Deserialize)]
struct Slice {
    #[serde(default)]
    keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
struct SliceKey {
    frame: usize,
    bounds: Block,
    pivot: Option<Block>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Block {
    x: i32,
    y: i32,
    w: u32,
    h: u32,
}

impl Block {
    fn corner(self) -> WorldPoint {
        WorldPoint::new(self.x as f32, self.y as f32)
    }
}

impl Timeline {
    fn into_sheet(mut self, image: Source) -> Result<Sheet, Flaw> {
        if self.tags.is_empty() {
            self.tags.push(Tag {
                name: "play".to_owned(),
                to: self.cels.len().saturating_sub(1),
                repeats_forever: true,
                ..Tag::default()
            });
        }
        let (mut total, mut animations) = (0, BTreeMap::new());
        for (name, directions) in tags::animations(&self.tags)? {
            let animation = self.animation(&directions, &image, &mut total)?;
            animations.insert(name, animation);
        }
        Ok(Sheet {
            image: image.path,
            flaw: None,
            glow: (self.tags.iter()).any(|tag| tag.words().any(|word| word == "glow")),
            scale: 1.0,
            mirror: false,
            fit: false,
            animations,
        })
    }

    fn animation(
        &self,
        directions: &[tags::View],
        image: &Source,
        total: &mut usize,
    ) -> Result<Animation, Flaw> {
        let all = || directions.iter().map(|view| view.tag);
        let first = directions[0].tag;
        let stride = cue(all(), "stride")?.map(|(_, stride)| stride);
        let loops = all().all(|tag| tag.repeats_forever);
        let mut animation = Animation::new(loops, stride).map_err(|cause| first.flaw(cause))?;
        for &tags::View { tag, is_flipped } in directions {
            count_frames(total, tag.steps()).map_err(|cause| tag.flaw(cause))?;
            // A direction with no cue of its own strikes as far through as one that has.
            let strike = cue::<usize>([tag].into_iter().chain(all()), "strike")?;
            let strike = strike.map(|(cued, it)| it.saturating_mul(tag.steps()) / cued.steps());
            let frames = (0..tag.steps()).map(|step| self.frame(tag, tag.offset_at(step), image));
            (animation.add_direction(frames, strike, is_flipped))
                .map_err(|cause| tag.flaw(cause))?;
        }
        Ok(animation)
    }

    /// One of a tag's frames, with its seconds.
    fn frame(&self, tag: &Tag, offset: usize, image: &Source) -> Result<(Frame, f32), String> {
        let seconds = |milliseconds: u32| milliseconds.max(1) as f32 / 1000.0;
        let cel_at = |offset: usize| *self.cels.get(tag.start + offset)?;
        let blank = Frame {
            rect: Bitmap::BLANK,
            foot: WorldPoint::default(),
        };
        let Some(cel) = cel_at(offset) else {
            // An export does not say how long the frames last that it leaves out.
            let neighbour = cel_at(offset.saturating_sub(1)).or(cel_at(0));
            return Ok((blank, seconds(neighbour.map_or(100, |it| it.milliseconds))));
        };
        if cel.rect == Bitmap::BLANK {
            return Ok((blank, seconds(cel.milliseconds)));
        }
        let pivot = self.slices.iter().find_map(|Slice { keys }| {
            let key = keys.iter().rfind(|key| key.frame <= tag.from + offset);
            let key = key.or(keys.first())?;
            Some(key.bounds.corner() + key.pivot?.corner())
        });
        let [width, height] = cel.canvas;
        let foot = pivot.unwrap_or(WorldPoint::new((width / 2) as f32, height as f32));
        let frame = Frame::checked(cel.rect, foot - cel.corner, image)?;
        Ok((frame, seconds(cel.milliseconds)))
    }
}

impl Tag {
    fn length(&self) -> usize {
        self.to - self.from + 1
    }

    /// The frames shown in one cycle. A ping-pong does not show its ends twice.
    fn steps(&self) -> usize {
        match self.bounces {
            true => (2 * self.length() - 2).max(1),
            false => self.length(),
        }
    }

    fn offset_at(&self, step: usize) -> usize {
        let last = self.length() - 1;
        let along = step.min(2 * last - step);
        if self.reverses { last - along } else { along }
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.data.split([' ', ',', ';', '\n'])
    }

    fn flaw(&self, cause: impl std::fmt::Display) -> Flaw {
        let keys = format!("meta.frameTags[{}]", self.index);
        (keys, format!("the tag {}: {cause}", self.name))
    }
}

/// Refuses tags that could not be on any timeline.
fn check_tags(tags: &[Tag]) -> Result<(), Flaw> {
    let (most, frames) = (limits::SHEET_TAGS, limits::SHEET_FRAMES);
    if let Some(tag) = tags.get(most) {
        return Err(tag.flaw(format!("the sheet is past the limit of {most} tags")));
    }
    match tags.iter().find(|it| it.from > it.to || it.to >= frames) {
        Some(tag) => Err(tag.flaw(format!("it cannot span frames {} to {}", tag.from, tag.to))),
        None => Ok(()),
    }
}

/// The first of the tags that has `key=value` in its user data, and that value.
fn cue<'a, T: FromStr>(
    tags: impl Iterator<Item = &'a Tag>,
    key: &str,
) -> Result<Option<(&'a Tag, T)>, Flaw> {
    let mut words = tags.flat_map(|tag| tag.words().map(move |word| (tag, word)));
    let found = words.find_map(|(tag, it)| Some((tag, it.strip_prefix(key)?.strip_prefix('=')?)));
    let parse = |(tag, text): (&'a Tag, &str)| match text.parse() {
        Ok(value) => Ok((tag, value)),
        Err(_) => Err(tag.flaw(format!("{key}={text} is not a fit number"))),
    };
    found.map(parse).transpose()
}
