//! The engine's own format for sheets: frames listed one by one, or cut from a grid.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Animation, Flaw, Frame, Sheet, Source, count_frames, facings};
use crate::space::{PixelRect, WorldPoint};

/// A sprite sheet: one image, and the animations cut from it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a sprite sheet")]
#[schemars(title = "Sprite sheet")]
pub struct SheetFile {
    /// Where editors find this schema.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The image, relative to this file.
    pub image: String,
    /// 1, 4 or 8. The default is 1, or as many as `order` lists.
    directions: Option<usize>,
    /// The order of the directions in the sheet. The default starts east and turns clockwise.
    order: Option<Vec<Direction>>,
    /// Cuts the image into equal frames, with one row for each direction of an animation.
    grid: Option<Grid>,
    /// World pixels to one pixel of the image. The default is 1.
    scale: Option<f32>,
    /// The art is drawn for cells of 32×16, and is scaled to suit a map with others. The default is
    /// false for a grid, and true for packed frames.
    fit: Option<bool>,
    /// Flips animations that have one direction, drawn facing east, when they face west.
    #[serde(default)]
    mirror: bool,
    /// Adds light to what is behind it, as fire does.
    #[serde(default)]
    glow: bool,
    /// The animations, by name.
    animations: BTreeMap<String, AnimationEntry>,
}

/// Which way a row of frames faces on the screen.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Direction {
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    North,
    NorthEast,
}

/// Equal frames in rows and columns.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a grid")]
struct Grid {
    /// A frame's width in pixels.
    width: u32,
    /// A frame's height in pixels.
    height: u32,
    /// The point of a frame that stands on the ground. The default is the middle of its bottom.
    foot: Option<[f32; 2]>,
    /// Pixels above and to the left of the first frame.
    #[serde(default)]
    margin: u32,
    /// Pixels between frames.
    #[serde(default)]
    spacing: u32,
}

type FrameEntry = (u32, u32, u32, u32, f32, f32);

/// One action.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an animation")]
struct AnimationEntry {
    /// Frames a second. The default is 10.
    fps: Option<f32>,
    /// Whether it starts again at its end. The default is true.
    #[serde(rename = "loop")]
    loops: Option<bool>,
    /// Cells covered by one cycle of a walk, so that feet do not slide.
    stride: Option<f32>,
    /// The frame, counted from 0, on which the blow lands.
    strike: Option<usize>,
    /// Set this to 1 for an animation that is the same in every direction.
    directions: Option<usize>,
    /// Without a grid: each frame as [x, y, width, height, foot x, foot y], direction after
    /// direction.
    frames: Option<Vec<FrameEntry>>,
    /// With a grid: the row of the first direction, counted from 0.
    #[serde(default)]
    row: u32,
    /// With a grid: the column of the first frame, counted from 0.
    #[serde(default)]
    column: u32,
    /// With a grid: the frames in each direction. The default is the rest of the row.
    count: Option<u32>,
}

impl SheetFile {
    pub fn into_sheet(self, image: Source) -> Result<Sheet, Flaw> {
        let flaw = |keys: &str, cause: &str| Err((keys.to_owned(), cause.to_owned()));
        let listed = self.order.as_ref().map(Vec::len);
        let directions = self.directions.or(listed).unwrap_or(1);
        if ![1, 4, 8].contains(&directions) {
            return flaw("directions", "a sheet has 1, 4 or 8 directions");
        }
        let places: Option<Vec<usize>> = match &self.order {
            Some(order) if directions > 1 => facings(directions)
                .map(|facing| order.iter().position(|way| *way as u8 == facing as u8))
                .collect(),
            _ => Some((0..directions).collect()),
        };
        let Some(places) = places.filter(|_| listed.is_none_or(|listed| listed == directions))
        else {
            return flaw("order", "it must name each of the sheet's directions once");
        };
        let scale = self.scale.unwrap_or(1.0);
        if !(0.01..=100.0).contains(&scale) {
            return flaw("scale", "it must be from 0.01 to 100");
        }
        if self.animations.is_empty() {
            return flaw("animations", "the sheet has no animation");
        }
        let mut total = 0;
        let mut animations = BTreeMap::new();
        for (name, entry) in &self.animations {
            let animation = entry.build(self.grid.as_ref(), &places, &image, &mut total);
            let animation = animation.map_err(|cause| (format!("animations.{name}"), cause))?;
            animations.insert(name.clone(), animation);
        }
        Ok(Sheet {
            image: image.path,
            flaw: None,
            glow: self.glow,
            scale,
            mirror: self.mirror,
            fit: self.fit.unwrap_or(self.grid.is_none()),
            animations,
        })
    }
}

impl AnimationEntry {
    /// `places` tells where in the file's order each of the model's directions is.
    fn build(
        &self,
        grid: Option<&Grid>,
        places: &[usize],
        image: &Source,
        total: &mut usize,
    ) -> Result<Animation, String> {
        let places = match self.directions {
            Some(1) => &[0],
            Some(own) if own != places.len() => {
                return Err("directions must be 1, or the same as the sheet's".to_owned());
            }
            _ => places,
        };
        let count = match (&self.frames, grid) {
            (Some(listed), _) if listed.len() % places.len() != 0 => {
                return Err(format!(
                    "{} frames do not fill {} directions",
                    listed.len(),
                    places.len()
                ));
            }
            (Some(listed), _) => listed.len() / places.len(),
            (None, Some(grid)) => {
                let rest_of_row = grid.columns(image.size).saturating_sub(self.column);
                self.count.unwrap_or(rest_of_row) as usize
            }
            (None, None) => return Err("it needs frames, or the sheet needs a grid".to_owned()),
        };
        let fps = self.fps.unwrap_or(10.0);
        if count == 0 {
            return Err("it has no frame within the image".to_owned());
        } else if !(0.01..=1000.0).contains(&fps) {
            return Err("fps must be from 0.01 to 1000".to_owned());
        }
        count_frames(total, count.saturating_mul(places.len()))?;

        let frame = |place: usize, step: usize| match (&self.frames, grid) {
            (None, Some(grid)) => grid.frame(
                u64::from(self.row) + place as u64,
                u64::from(self.column) + step as u64,
                image,
            ),
            (listed, _) => {
                let (x, y, width, height, foot_x, foot_y) =
                    listed.as_deref().unwrap_or_default()[place * count + step];
                Frame::checked(
                    PixelRect::new(x, y, width, height),
                    WorldPoint::new(foot_x, foot_y),
                    image,
                )
            }
        };
        let mut animation = Animation::new(self.loops.unwrap_or(true), self.stride)?;
        for place in places {
            let frames = (0..count).map(|step| Ok((frame(*place, step)?, 1.0 / fps)));
            animation.add_direction(frames, self.strike, false)?;
        }
        Ok(animation)
    }
}

impl Grid {
    fn columns(&self, [width, _]: [u32; 2]) -> u32 {
        let room = width
            .saturating_sub(self.margin)
            .saturating_add(self.spacing);
        room / self.width.saturating_add(self.spacing).max(1)
    }

    /// A column past the last goes on in the next row.
    fn frame(&self, row: u64, column: u64, image: &Source) -> Result<Frame, String> {
        let columns = u64::from(self.columns(image.size).max(1));
        let start = |index: u64, side: u32| {
            let pixels = index.saturating_mul(u64::from(side) + u64::from(self.spacing));
            u32::try_from(pixels)
                .unwrap_or(u32::MAX)
                .saturating_add(self.margin)
        };
        let (x, y) = (
            start(column % columns, self.width),
            start(row + column / columns, self.height),
        );
        let [foot_x, foot_y] = (self.foot).unwrap_or([(self.width / 2) as f32, self.height as f32]);
        Frame::checked(
            PixelRect::new(x, y, self.width, self.height),
            WorldPoint::new(foot_x, foot_y),
            image,
        )
    }
}
