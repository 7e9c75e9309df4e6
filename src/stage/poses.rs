//! A sprite sheet, brought into a scene.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::content::{Animation, Fault, Files, Frame, Sheet};
use crate::scene::{PictureId, Pictures, Style};
use crate::space::{Affine, Facing, PixelRect};

/// One frame of a sheet, as the fields of a [`Sprite`](crate::scene::Sprite).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The frame.
    pub picture: PictureId,
    /// Puts the frame's ground point on the sprite's foot, at the sheet's scale.
    pub place: Affine,
    /// Glowing, if the sheet is.
    pub style: Style,
    /// Whether its sheet asks to be [scaled to suit the map](Sheet::fit).
    pub fit: bool,
}

/// Every frame of a sheet, in one table of pictures.
#[derive(Clone, Debug)]
pub struct Poses {
    animations: BTreeMap<String, (Animation, Vec<Pose>)>,
    mirror: bool,
}

impl Poses {
    /// Decodes a sheet's image, and adds its frames to `pictures`.
    pub fn new(files: &Files, sheet: &Sheet, pictures: &mut Pictures) -> Result<Self, Fault> {
        let (bitmap, mut added) = (files.bitmap(&sheet.image)?, FxHashMap::default());
        for Frame { rect, .. } in sheet.animations.values().flat_map(Animation::frames) {
            if let Entry::Vacant(entry) = added.entry(*rect) {
                let shrank =
                    || files.fault(&sheet.image, "the image shrank after its sheet was loaded");
                let whole = PixelRect::new(0, 0, rect.width, rect.height);
                entry.insert(pictures.add(&bitmap.cut(*rect).ok_or_else(shrank)?, whole));
            }
        }
        let pose = |Frame { rect, foot }: &Frame| Pose {
            picture: added[rect],
            fit: sheet.fit,
            place: Affine::shift(-foot.x, -foot.y).then(Affine::scale(sheet.scale, sheet.scale)),
            style: if sheet.glow {
                Style::GLOW
            } else {
                Style::empty()
            },
        };
        let animations = sheet.animations.iter().map(|(name, animation)| {
            let poses = animation.frames().iter().map(pose).collect();
            (name.clone(), (animation.clone(), poses))
        });
        Ok(Self {
            animations: animations.collect(),
            mirror: sheet.mirror,
        })
    }

    /// The timing of an animation, if the sheet has it.
    pub fn animation(&self, name: &str) -> Option<&Animation> {
        self.animations.get(name).map(|(animation, _)| animation)
    }

    /// One frame of an animation, if the sheet has it. A number past the end gives the last.
    pub fn pose(&self, name: &str, facing: Facing, frame: usize) -> Option<Pose> {
        let (animation, poses) = self.animations.get(name)?;
        let mut pose = poses[animation.index(facing, frame)];
        if animation.is_flipped(facing, self.mirror) {
            pose.place = pose.place.then(Affine::scale(-1.0, 1.0));
        }
        Some(pose)
    }
}
