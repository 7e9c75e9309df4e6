//! A sprite sheet whose frames are cut out as they are first shown.
//!
//! Most frames of most sheets are never seen in any one area, so this is what keeps a change of area
//! quick and its pictures few.

use std::cell::{Cell, RefCell};

use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::Pose;
use crate::content::{Animation, Bitmap, Fault, Files, Frame, Sheet};
use crate::scene::{PictureId, Pictures, Style};
use crate::space::{Affine, Facing, PixelRect, WorldRect};

/// A sheet with its pixels, to be shown alone or as one layer of outfits.
pub struct SheetLayer {
    pub(super) sheet: Sheet,
    files: Files,
    bitmap: RefCell<Option<Result<Bitmap, Fault>>>,
    pictures: RefCell<FxHashMap<PixelRect, PictureId>>,
    standing: Cell<Option<Pose>>,
    was_wanted: Cell<bool>,
}

/// One frame of a layer: its place among the animation's frames, and whether it is flipped.
pub(super) type Choice = (usize, bool);

impl SheetLayer {
    /// Decodes a sheet's image.
    pub fn new(files: &Files, sheet: Sheet) -> Result<Self, Fault> {
        let layer = Self::unread(files, sheet);
        layer
            .bitmap
            .replace(Some(Ok(files.bitmap(&layer.sheet.image)?)));
        Ok(layer)
    }

    /// Leaves the image until a frame is wanted.
    pub fn unread(files: &Files, sheet: Sheet) -> Self {
        Self {
            sheet,
            files: files.clone(),
            bitmap: RefCell::default(),
            pictures: RefCell::default(),
            standing: Cell::default(),
            was_wanted: Cell::default(),
        }
    }

    /// Why the image could not be decoded.
    pub fn fault(&self) -> Option<Fault> {
        self.bitmap.borrow().as_ref()?.as_ref().err().cloned()
    }

    /// Frees the image, unless a frame has been wanted since the last call.
    pub fn rest(&self) {
        let is_idle = !self.was_wanted.take();
        self.bitmap.borrow_mut().take_if(|it| is_idle && it.is_ok());
    }

    /// The timing of an animation, if the sheet has it.
    pub fn animation(&self, name: &str) -> Option<&Animation> {
        self.sheet.animations.get(name)
    }

    /// One frame of an animation, if the sheet has it. A number past the end gives the last. Always
    /// pass the same `pictures`.
    pub fn pose(
        &self,
        name: &str,
        facing: Facing,
        frame: usize,
        pictures: &mut Pictures,
    ) -> Option<Pose> {
        let animation = self.animation(name)?;
        let (index, is_flipped) = self.choice(animation, facing, frame);
        let frame = animation.frames()[index];
        let known = self.pictures.borrow().get(&frame.rect).copied();
        let picture = pictures.cached(known, || self.pixels(frame.rect))?;
        if known.is_none() {
            self.pictures.borrow_mut().insert(frame.rect, picture);
        }
        Some(Pose {
            picture,
            place: self.place(frame, is_flipped),
            style: self.style(),
            fit: self.fits(),
        })
    }

    /// Whether it asks to be [scaled to suit the map](Sheet::fit).
    pub fn fits(&self) -> bool {
        self.sheet.fit
    }

    /// The path of its image.
    pub fn image(&self) -> &str {
        &self.sheet.image
    }

    /// The figure as it stands, with no clear margin: a grid's frames have room for a sword's swing.
    pub fn standing(&self, pictures: &mut Pictures) -> Option<Pose> {
        let mut find = || {
            let mut names = ["idle", "walk"].into_iter();
            let pose = names.find_map(|name| self.pose(name, Facing::South, 0, pictures))?;
            pictures.pin(pose.picture);
            let drawn = pictures
                .mask(pose.picture)
                .bounds()
                .filter(|_| !self.fits());
            Some(drawn.map_or(pose, |drawn| Pose {
                picture: pictures.part(pose.picture, drawn),
                place: Affine::shift(drawn.x as f32, drawn.y as f32).then(pose.place),
                ..pose
            }))
        };
        self.standing.set(self.standing.get().or_else(&mut find));
        self.standing.get()
    }

    /// The box round all of an animation's frames towards one way, from the foot.
    pub fn bounds(&self, name: &str, facing: Facing) -> Option<WorldRect> {
        let animation = self.animation(name)?;
        let boxes = (0..animation.towards(facing).frame_count()).map(|frame| {
            let (index, is_flipped) = self.choice(animation, facing, frame);
            let frame = animation.frames()[index];
            let place = self.place(frame, is_flipped);
            place.bounds(frame.rect.width as f32, frame.rect.height as f32)
        });
        boxes.reduce(WorldRect::union)
    }

    pub(super) fn style(&self) -> Style {
        match self.sheet.glow {
            true => Style::GLOW,
            false => Style::empty(),
        }
    }

    /// The frame that goes with one of the `count` that the body has.
    pub(super) fn choose(
        &self,
        name: &str,
        facing: Facing,
        frame: usize,
        count: usize,
    ) -> Option<Choice> {
        let animation = self.animation(name)?;
        let frame = frame.min(count - 1) * animation.towards(facing).frame_count() / count;
        Some(self.choice(animation, facing, frame))
    }

    fn choice(&self, animation: &Animation, facing: Facing, frame: usize) -> Choice {
        self.was_wanted.set(true);
        let is_flipped = animation.is_flipped(facing, self.sheet.mirror);
        (animation.index(facing, frame), is_flipped)
    }

    /// A frame's pixels, and where they lie from the foot.
    pub(super) fn cut(
        &self,
        name: &str,
        (index, is_flipped): Choice,
    ) -> Option<(RgbaImage, Affine)> {
        let frame = self.sheet.animations[name].frames()[index];
        Some((self.pixels(frame.rect)?, self.place(frame, is_flipped)))
    }

    fn place(&self, frame: Frame, is_flipped: bool) -> Affine {
        let scale = self.sheet.scale;
        let across = if is_flipped { -scale } else { scale };
        Affine::shift(-frame.foot.x, -frame.foot.y).then(Affine::scale(across, scale))
    }

    fn pixels(&self, rect: PixelRect) -> Option<RgbaImage> {
        let mut bitmap = self.bitmap.borrow_mut();
        let bitmap = bitmap.get_or_insert_with(|| self.files.bitmap(&self.sheet.image));
        bitmap.as_ref().ok()?.cut(rect)
    }
}
