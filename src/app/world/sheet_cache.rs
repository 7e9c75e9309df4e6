//! The sprite sheets of one area.

use std::collections::HashMap;
use std::rc::Rc;

use crate::content::data::{IconId, SheetId};
use crate::content::{Fault, Files, Sheet};
use crate::scene::{Pictures, Style};
use crate::space::{Affine, PixelRect};
use crate::stage::{Pose, Poses};

/// The side of an icon that stands in for an item's picture on the ground.
const ICON_ON_GROUND: f32 = 30.0;

pub struct SheetCache {
    files: Files,
    sheets: HashMap<SheetId, Option<Rc<Poses>>>,
    icons: HashMap<IconId, Option<Pose>>,
    pub faults: Vec<Fault>,
}

impl SheetCache {
    pub fn new(files: &Files) -> Self {
        Self {
            files: files.clone(),
            sheets: HashMap::new(),
            icons: HashMap::new(),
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
