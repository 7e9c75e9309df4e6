//! Sprite sheets: packed frames, plain grids and Aseprite's exports, in one model.

mod aseprite;
mod own;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::names::json_stem;
use super::{Fault, Files, limits};
use crate::space::{Facing, PixelRect, WorldPoint};

/// The animations of one character or effect. Loading one measures its image but decodes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The path of its image.
    pub image: String,
    /// Whether it adds light to what is behind it, as fire does.
    pub glow: bool,
    /// World pixels to one of its own.
    pub scale: f32,
    /// Whether animations with one direction are flipped to face west.
    pub mirror: bool,
    /// Its animations, by name.
    pub animations: BTreeMap<String, Animation>,
}

/// The frames of one action, in 1, 4 or 8 directions.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// Whether it starts again at its end.
    pub loops: bool,
    /// The cells that a walker covers in one cycle.
    pub stride: Option<f32>,
    /// The frame on which a blow lands.
    pub strike: Option<usize>,
    /// All of the first direction's frames, then the next's, clockwise from east.
    frames: Vec<Frame>,
    /// The second at which each frame ends.
    ends: Vec<f32>,
}

/// One picture of a sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Its pixels in the image.
    pub rect: PixelRect,
    /// The point that stands on the ground, from its top-left corner.
    pub foot: WorldPoint,
}

/// A key path in a sheet's file, and what is wrong there.
type Flaw = (String, String);

impl Sheet {
    /// Loads a sheet in any of its formats.
    pub fn load(files: &Files, path: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(expecting = "a sprite sheet")]
        struct Kind {
            meta: Option<IgnoredAny>,
        }

        let refuse = |(keys, cause): Flaw| files.fault_at(path, &keys, cause);
        let measure = |keys: &str, image: &str| {
            let image = Files::resolve(path, image);
            let size = files.image_size(&image);
            Ok((
                image,
                size.map_err(|fault| files.fault_at(path, keys, fault))?,
            ))
        };
        if files.json::<Kind>(path)?.meta.is_some() {
            let export: aseprite::Export = files.json(path)?;
            let (image, size) = measure("meta.image", export.image())?;
            export.into_sheet(image, size).map_err(refuse)
        } else {
            let file: own::SheetFile = files.json(path)?;
            let (image, size) = measure("image", &file.image)?;
            file.into_sheet(image, size).map_err(refuse)
        }
    }

    /// A game's sheet, or else the demo's, and the files that hold its image. A game may repaint
    /// one of the demo's sheets by bringing only the image.
    pub fn of_game(game: &Files, path: &str) -> Result<(Self, Files), Fault> {
        let holder = game.or_demo(path);
        let sheet = Self::load(&holder, path)?;
        let shows_it = |other: &String| {
            let own = json_stem(other).and_then(|_| Self::load(game, other).ok());
            own.is_some_and(|own| game.spelling(&own.image) == game.spelling(&sheet.image))
        };
        if game.claims(path)
            || !game.claims(&sheet.image)
            || game.list("assets/sprites").iter().any(shows_it)
        {
            return Ok((sheet, holder));
        }
        let [width, height] = holder.image_size(&sheet.image)?;
        if game.image_size(&sheet.image)? != [width, height] {
            let cause =
                format!("needs a sheet {path}; the demo's is for an image of {width}x{height}");
            return Err(game.fault(&sheet.image, cause));
        }
        Ok((sheet, game.clone()))
    }

    /// The JSON Schema of a sheet in the engine's own format.
    pub fn schema() -> schemars::Schema {
        schemars::schema_for!(own::SheetFile)
    }
}

impl Animation {
    /// An animation of `seconds.len()` frames in each direction.
    fn new(frames: Vec<Frame>, seconds: impl Iterator<Item = f32>) -> Self {
        let ends = seconds.scan(0.0, |end, length| {
            *end += length;
            Some(*end)
        });
        Self {
            loops: true,
            stride: None,
            strike: None,
            frames,
            ends: ends.collect(),
        }
    }

    /// The frames in one direction. There is at least one.
    pub fn frame_count(&self) -> usize {
        self.ends.len()
    }

    /// 1, 4 or 8.
    pub fn directions(&self) -> usize {
        self.frames.len() / self.ends.len()
    }

    /// How long one cycle takes.
    pub fn seconds(&self) -> f32 {
        self.ends[self.ends.len() - 1]
    }

    /// The frame shown so long after the start. If it does not loop, it stays on its last.
    pub fn frame_at(&self, seconds: f32) -> usize {
        let time = if self.loops {
            seconds.rem_euclid(self.seconds())
        } else {
            seconds
        };
        (self.ends.partition_point(|end| *end <= time)).min(self.ends.len() - 1)
    }

    /// Every frame of every direction.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Where a frame is among [`Self::frames`]. A number past the end gives the last. With four
    /// directions, a diagonal shows the side view.
    pub fn index(&self, facing: Facing, frame: usize) -> usize {
        let direction = match self.directions() {
            8 => facing as usize,
            4 => [0, 0, 1, 2, 2, 2, 3, 0][facing as usize],
            _ => 0,
        };
        direction * self.frame_count() + frame.min(self.frame_count() - 1)
    }

    fn with_cues(self, stride: Option<f32>, strike: Option<usize>) -> Result<Self, String> {
        let count = self.frame_count();
        match (stride, strike) {
            (Some(stride), _) if !(0.01..=1000.0).contains(&stride) => {
                Err("stride must be from 0.01 to 1000 cells".to_owned())
            }
            (_, Some(strike)) if strike >= count => Err(format!(
                "strike is {strike}, but the frames are numbered 0 to {}",
                count - 1
            )),
            _ => Ok(Self {
                stride,
                strike,
                ..self
            }),
        }
    }
}

impl Frame {
    fn checked(
        rect: PixelRect,
        foot: WorldPoint,
        [width, height]: [u32; 2],
    ) -> Result<Self, String> {
        let (side, reach) = (limits::FRAME_SIDE, limits::IMAGE_SIDE as f32);
        let fits =
            |start: u32, length: u32, room: u32| length > 0 && length <= room.saturating_sub(start);
        if !(fits(rect.x, rect.width, width) && fits(rect.y, rect.height, height)) {
            let PixelRect { x, y, .. } = rect;
            let size = format!("{}x{}", rect.width, rect.height);
            Err(format!(
                "the {size} frame at {x}, {y} is not within the {width}x{height} image"
            ))
        } else if rect.width.max(rect.height) > side {
            Err(format!("a frame is past the limit of {side} pixels a side"))
        } else if foot.x.abs().max(foot.y.abs()) > reach {
            Err(format!(
                "a foot is past the limit of {reach} pixels from its frame"
            ))
        } else {
            Ok(Self { rect, foot })
        }
    }
}

/// Counts frames against the limit for one sheet, before they are made.
fn count_frames(total: &mut usize, more: usize) -> Result<(), String> {
    *total = total.saturating_add(more);
    if *total > limits::SHEET_FRAMES {
        return Err(format!(
            "the sheet is past the limit of {} frames",
            limits::SHEET_FRAMES
        ));
    }
    Ok(())
}

/// The directions of a sheet that has so many, in the model's order.
fn facings(directions: usize) -> impl Iterator<Item = Facing> + Clone {
    Facing::ALL.into_iter().step_by(8 / directions)
}
