//! The table of everything that can be drawn.

mod cache;

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::Texels;
use crate::space::{Mask, PixelRect};
use cache::Cache;

/// Names one entry of a [`Pictures`] table. Ids count up from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct PictureId(u32);

impl PictureId {
    /// The picture's place in its table.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a new picture's pixels are, for a renderer to upload.
#[derive(Clone, Debug)]
pub enum Pixels {
    /// It has its own.
    Own(Texels),
    /// Within an earlier picture.
    Part(PictureId, PixelRect),
}

/// The least alpha of a pixel that can be clicked, or that hides a unit. Soft shadows and halos
/// stay below it.
const DRAWN_ALPHA: u8 = 96;
/// The fewest solid pixels for which a picture with clear parts is used to hide others.
const LEAST_CORE: usize = 4096;

/// What the queue needs to know of every picture that it draws.
#[derive(Clone, Copy, Debug)]
struct Entry {
    size: [u32; 2],
    opaque: bool,
    /// Its place in the list of animations.
    animation: Option<u32>,
}

/// Which pixels of a picture are there.
#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    /// The pixels that can be clicked.
    pub drawn: Mask,
    /// The pixels that nothing shows through.
    solid: Mask,
    /// The longest run of solid pixels in each row. It is empty for a picture that is too small
    /// to be worth hiding things behind.
    pub core: Vec<Range<u16>>,
}

impl Shape {
    fn new(drawn: Mask, solid: Mask, height: u32) -> Self {
        let runs = (0..height).map(|y| solid.longest_run(y));
        let mut core: Vec<_> = runs.map(|run| run.start as u16..run.end as u16).collect();
        if core.iter().map(|run| run.len()).sum::<usize>() < LEAST_CORE {
            core = Vec::new();
        }
        Self { drawn, solid, core }
    }
}

/// Tiles, frames and props, each a block of some image.
#[derive(Debug, Default)]
pub struct Pictures {
    entries: Vec<Entry>,
    shapes: Vec<Shape>,
    /// The frames of each animation, each with the time at which it ends.
    animations: Vec<Vec<(PictureId, u64)>>,
    parts: FxHashMap<(PictureId, PixelRect), PictureId>,
    fresh: Vec<(PictureId, Pixels)>,
    cache: Cache,
    clock: u64,
}

impl Pictures {
    /// The longest side of one picture. Larger images are added in pieces.
    pub const MAX_SIDE: u32 = 2048;

    /// Copies in a block of an image. It must lie within the image and within [`Self::MAX_SIDE`].
    pub fn add(&mut self, image: &RgbaImage, rect: PixelRect) -> PictureId {
        let (pixels, _) = image.as_raw().as_chunks::<4>();
        let stride = image.width() as usize;
        let at_least = |alpha: u8| {
            Mask::from_fn(rect.width, rect.height, |x, y| {
                pixels[(rect.y + y) as usize * stride + (rect.x + x) as usize][3] >= alpha
            })
        };
        let shape = Shape::new(at_least(DRAWN_ALPHA), at_least(u8::MAX), rect.height);
        self.push(rect, shape, Pixels::Own(Texels::new(image, rect)))
    }

    /// A block of another picture, sharing its pixels. What lies outside that picture is left
    /// out. Asking again gives the same id, and a block of an animation is an animation.
    pub fn part(&mut self, whole: PictureId, rect: PixelRect) -> PictureId {
        let [width, height] = self.size(whole);
        let (x, y) = (rect.x.min(width), rect.y.min(height));
        let rect = PixelRect::new(x, y, rect.width.min(width - x), rect.height.min(height - y));
        if [rect.width, rect.height] == [width, height] {
            return whole;
        }
        if let Some(&known) = self.parts.get(&(whole, rect)) {
            return known;
        }
        let part = if let Some(animation) = self.entries[whole.index()].animation {
            let frames = self.animations[animation as usize].clone().into_iter();
            let frames = frames
                .map(|(frame, end)| (self.part(frame, rect), end))
                .collect();
            self.push_animation(frames)
        } else {
            let Shape { drawn, solid, .. } = self.shape(whole);
            let shape = Shape::new(drawn.cropped(rect), solid.cropped(rect), rect.height);
            self.push(rect, shape, Pixels::Part(whole, rect))
        };
        self.parts.insert((whole, rect), part);
        part
    }

    /// Adds a picture that loops through still `frames`, each shown for its milliseconds. Frames
    /// share their top-left corner.
    ///
    /// # Panics
    /// If there are no frames.
    pub fn animate(&mut self, frames: &[(PictureId, u32)]) -> PictureId {
        let timed = frames.iter().scan(0, |end, &(frame, milliseconds)| {
            *end += u64::from(milliseconds);
            Some((self.frame(frame), *end))
        });
        self.push_animation(timed.collect())
    }

    fn push_animation(&mut self, frames: Vec<(PictureId, u64)>) -> PictureId {
        let (first, _) = frames[0];
        let [width, height] = self.size(first);
        let rect = PixelRect::new(0, 0, width, height);
        let id = self.push(rect, Shape::default(), Pixels::Part(first, rect));
        let sizes = frames.iter().map(|&(frame, _)| self.size(frame));
        self.entries[id.index()] = Entry {
            size: sizes.fold([0, 0], |[x, y], [width, height]| {
                [x.max(width), y.max(height)]
            }),
            opaque: false,
            animation: Some(self.animations.len() as u32),
        };
        self.animations.push(frames);
        id
    }

    fn push(&mut self, rect: PixelRect, shape: Shape, pixels: Pixels) -> PictureId {
        let id = PictureId(self.entries.len() as u32);
        self.entries.push(Entry {
            size: [rect.width, rect.height],
            opaque: (0..rect.height).all(|y| shape.solid.longest_run(y) == (0..rect.width)),
            animation: None,
        });
        self.shapes.push(shape);
        self.fresh.push((id, pixels));
        id
    }

    /// Sets the time that animations show. It starts at 0, which shows every first frame.
    pub fn set_clock(&mut self, milliseconds: u64) {
        self.clock = milliseconds;
    }

    /// The time that animations show, in milliseconds.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// The still picture that `picture` shows now.
    #[inline]
    pub fn frame(&self, picture: PictureId) -> PictureId {
        let Some(animation) = self.entries[picture.index()].animation else {
            return picture;
        };
        let frames = &self.animations[animation as usize];
        match self.clock.checked_rem(frames[frames.len() - 1].1) {
            None | Some(0) => frames[0].0,
            Some(time) => frames[frames.partition_point(|&(_, end)| end <= time)].0,
        }
    }

    /// A picture's width and height. An animation has the largest of its frames'.
    #[inline]
    pub fn size(&self, picture: PictureId) -> [u32; 2] {
        self.entries[picture.index()].size
    }

    /// The pixels that can be clicked in what `picture` shows now.
    #[inline]
    pub fn mask(&self, picture: PictureId) -> &Mask {
        &self.shape(self.frame(picture)).drawn
    }

    #[inline]
    pub(super) fn is_opaque(&self, still: PictureId) -> bool {
        self.entries[still.index()].opaque
    }

    #[inline]
    pub(super) fn shape(&self, still: PictureId) -> &Shape {
        &self.shapes[still.index()]
    }

    /// Hands over the pixels added since the last call. They are freed as the caller drops
    /// them, so a game does not hold its art twice.
    pub fn take_pixels(&mut self) -> Vec<(PictureId, Pixels)> {
        std::mem::take(&mut self.fresh)
    }
}
