//! The sprite sheets of one area.

use std::collections::HashMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::content::data::{IconId, SheetId};
use crate::content::{Fault, Files, Sheet};
use crate::game::Appearance;
use crate::scene::{Pictures, Style};
use crate::space::{Affine, PixelRect, TICKS_PER_SECOND};
use crate::stage::{Outfit, Pose, Poses, SheetLayer};

/// The side of an icon that stands in for an item's picture on the ground.
const ICON_ON_GROUND: f32 = 30.0;

/// An outfit that has not been seen for this long counts as cast off.
const OUTFIT_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// The most pixels that cast-off outfits may hold.
const MOST_CAST_OFF: u64 = 16 << 20;

pub struct SheetCache {
    files: Files,
    sheets: FxHashMap<SheetId, Option<Rc<Poses>>>,
    icons: HashMap<IconId, Option<Pose>>,
    layers: HashMap<SheetId, Option<Rc<SheetLayer>>>,
    /// By their sheets, each with the tick at which it was last seen.
    outfits: HashMap<Vec<SheetId>, (Outfit, u32)>,
    pub faults: Vec<Fault>,
}

impl SheetCache {
    pub fn new(files: &Files) -> Self {
        Self {
            files: files.clone(),
            sheets: FxHashMap::default(),
            icons: HashMap::new(),
            layers: HashMap::new(),
            outfits: HashMap::new(),
            faults: Vec::new(),
        }
    }

    /// A sheet of the game's, or else the demo's of that name.
    pub fn sheet(&mut self, id: &SheetId, pictures: &mut Pictures) -> Option<Rc<Poses>> {
        let load = || {
            let poses = Sheet::of_game(&self.files, &id.path())
                .and_then(|(sheet, files)| Poses::new(&files, &sheet, pictures));
            poses
                .map(Rc::new)
                .map_err(|fault| self.faults.push(fault))
                .ok()
        };
        self.sheets.entry(*id).or_insert_with(load).clone()
    }

    /// A body with its layers, if it has any. A layer that cannot be loaded is left out.
    pub fn outfit(&mut self, appearance: &Appearance, tick: u32) -> Option<&mut Outfit> {
        if appearance.layers.is_empty() {
            return None;
        }
        self.layer(appearance.sheet)?;
        let sheets = [&[appearance.sheet], &appearance.layers[..]].concat();
        let layers = sheets.iter().filter_map(|id| self.layer(*id)).collect();
        let (outfit, seen_at) =
            (self.outfits.entry(sheets)).or_insert_with(|| (Outfit::new(layers), tick));
        *seen_at = tick;
        Some(outfit)
    }

    fn layer(&mut self, id: SheetId) -> Option<Rc<SheetLayer>> {
        let load = || {
            let layer = Sheet::of_game(&self.files, &id.path())
                .and_then(|(sheet, files)| SheetLayer::new(&files, sheet));
            layer
                .map(Rc::new)
                .map_err(|fault| self.faults.push(fault))
                .ok()
        };
        self.layers.entry(id).or_insert_with(load).clone()
    }

    /// Whether so much gear has been tried on that the pictures should be made afresh.
    pub fn is_cluttered(&self, tick: u32) -> bool {
        let cast_off = self
            .outfits
            .values()
            .filter(|(_, seen_at)| tick - seen_at > OUTFIT_TICKS);
        cast_off.map(|(outfit, _)| outfit.pixels()).sum::<u64>() > MOST_CAST_OFF
    }

    /// An item on the ground: its animation in the sheet of items, or else its icon.
    pub fn item(&mut self, art: &IconId, pictures: &mut Pictures) -> Option<Pose> {
        let drawn = self
            .sheet(&SheetId::ITEMS.into(), pictures)
            .and_then(|sheet| sheet.pose(art, Default::default(), 0));
        let load = || {
            let image = self.files.or_demo(&art.path()).image(&art.path()).ok()?;
            let [width, height] =
                [image.width(), image.height()].map(|side| side.min(Pictures::MAX_SIDE));
            let scale = ICON_ON_GROUND / width.max(height) as f32;
            Some(Pose {
                picture: pictures.add(&image, PixelRect::new(0, 0, width, height)),
                place: Affine::shift(width as f32 * -0.5, height as f32 * -0.7)
                    .then(Affine::scale(scale, scale)),
                style: Style::SMOOTH,
            })
        };
        drawn.or_else(|| *self.icons.entry(*art).or_insert_with(load))
    }
}
