//! Sprite sheets: packed frames, plain grids, and Aseprite's files and exports, in one model.

mod animation;
mod aseprite;
mod own;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::document::Document;
use super::names::{is_aseprite, json_stem};
use super::{Fault, Files, limits};
use crate::space::{Facing, PixelRect, WorldPoint};
pub use animation::{Animation, Cycle};

/// The animations of one character or effect. Loading one measures its image but decodes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The path of its image, to be read as a [`Bitmap`](super::Bitmap).
    pub image: String,
    /// Whether it adds light to what is behind it, as fire does.
    pub glow: bool,
    /// World pixels to one of its own.
    pub scale: f32,
    /// Whether animations with one direction are flipped to face west.
    pub mirror: bool,
    /// Whether it was drawn for cells of 32×16, and is scaled to suit a map with others.
    pub fit: bool,
    /// Its animations, by name.
    pub animations: BTreeMap<String, Animation>,
    /// A fault that does not stop it from being shown: an image of another size than was exported.
    pub flaw: Option<Fault>,
}

/// One picture of a sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Its pixels in the image.
    pub rect: PixelRect,
    /// The point that stands on the ground, from its top-left corner.
    pub foot: WorldPoint,
}

/// The image that a sheet's frames are cut from.
struct Source {
    path: String,
    size: [u32; 2],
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

        if is_aseprite(&files.spelling(path)) {
            return aseprite::load_file(files, path);
        }
        let document = Document::read(files, path)?;
        if document.json::<Kind>(&document.text)?.meta.is_some() {
            return aseprite::load_export(&document);
        }
        let file: own::SheetFile = document.whole()?;
        let image = Files::resolve(path, &file.image);
        let size = files.image_size(&image);
        let size = size.map_err(|fault| files.fault_at(path, "image", fault))?;
        (file.into_sheet(Source { path: image, size }))
            .map_err(|(keys, cause)| files.fault_at(path, &keys, cause))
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

impl Frame {
    fn checked(rect: PixelRect, foot: WorldPoint, image: &Source) -> Result<Self, String> {
        let (path, [width, height]) = (&image.path, image.size);
        let (side, reach) = (limits::FRAME_SIDE, limits::IMAGE_SIDE as f32);
        if !fits(rect, image.size) {
            let PixelRect { x, y, .. } = rect;
            let size = format!("{}x{}", rect.width, rect.height);
            Err(format!(
                "the {size} frame at {x}, {y} is not within the {width}x{height} image {path}"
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

/// Whether a block has pixels, and lies within an image of this size.
fn fits(rect: PixelRect, [width, height]: [u32; 2]) -> bool {
    let fits =
        |start: u32, length: u32, room: u32| length > 0 && length <= room.saturating_sub(start);
    fits(rect.x, rect.width, width) && fits(rect.y, rect.height, height)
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
