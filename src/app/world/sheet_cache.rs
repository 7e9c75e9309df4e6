//! The sprite sheets of one area.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::app::heap;
use crate::app::ui::is_blocky;
use crate::content::data::{IconId, SheetId};
use crate::content::{Fault, Files, Sheet};
use crate::game::Appearance;
use crate::scene::{Pictures, Style};
use crate::space::{Affine, PixelRect, TICKS_PER_SECOND, WorldPoint};
use crate::stage::{Outfit, Pose, SheetLayer};

/// The side of an icon that stands in for an item's picture on the ground.
const ICON_ON_GROUND: f32 = 30.0;

/// Frames that have not been shown lately are freed past this, and cut again when they are.
const FRAME_BYTES: usize = 8 << 20;
/// A sheet's image is freed when it has not been shown for one or two such spells.
const REST_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct SheetCache {
    files: Files,
    sheets: FxHashMap<SheetId, Option<Rc<SheetLayer>>>,
    icons: HashMap<IconId, Option<Pose>>,
    /// By their sheets.
    outfits: HashMap<Vec<SheetId>, Outfit>,
    faults: Vec<Fault>,
}

impl SheetCache {
    pub fn new(files: &Files) -> Self {
        Self {
            files: files.clone(),
            sheets: FxHashMap::default(),
            icons: HashMap::new(),
            outfits: HashMap::new(),
            faults: Vec::new(),
        }
    }

    /// A sheet of the game's, or else the demo's of that name.
    pub fn sheet(&mut self, id: SheetId) -> Option<Rc<SheetLayer>> {
        let load = || {
            let (sheet, files) = (Sheet::of_game(&self.files, &id.path()))
                .map_err(|fault| self.faults.push(fault))
                .ok()?;
            Some(Rc::new(SheetLayer::unread(&files, sheet)))
        };
        self.sheets.entry(id).or_insert_with(load).clone()
    }

    /// Why a sheet or its image cannot be read.
    pub fn fault_of(&self, id: SheetId) -> Option<Fault> {
        self.read(id).err()
    }

    fn read(&self, id: SheetId) -> Result<SheetLayer, Fault> {
        let (sheet, files) = Sheet::of_game(&self.files, &id.path())?;
        SheetLayer::new(&files, sheet)
    }

    /// Reads again those of its own sheets and of `others` whose files have been saved.
    pub fn reload(
        &mut self,
        others: impl Iterator<Item = SheetId>,
        is_saved: &dyn Fn(&str) -> bool,
    ) -> Result<(), Fault> {
        let image = |id| Some(self.sheets.get(&id)?.as_ref()?.image());
        let ids: BTreeSet<_> = (self.sheets.keys().copied().chain(others))
            .filter(|id| is_saved(&id.path()) || image(*id).is_some_and(is_saved))
            .collect();
        let fresh = ids.iter().map(|id| Ok((*id, Rc::new(self.read(*id)?))));
        for (id, sheet) in fresh.collect::<Result<Vec<_>, Fault>>()? {
            self.sheets.insert(id, Some(sheet));
        }
        (self.outfits).retain(|sheets, _| !sheets.iter().any(|it| ids.contains(it)));
        Ok(())
    }

    /// Why sheets could not be loaded, since the last call.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        for sheet in self.sheets.values_mut() {
            if let Some(fault) = sheet.as_ref().and_then(|it| it.fault()) {
                self.faults.push(fault);
                *sheet = None;
            }
        }
        std::mem::take(&mut self.faults)
    }

    pub fn tick(&self, tick: u32, pictures: &mut Pictures) {
        if tick.is_multiple_of(REST_TICKS) {
            self.sheets.values().flatten().for_each(|it| it.rest());
            pictures.evict(FRAME_BYTES);
            heap::trim();
        }
    }

    /// A body with its layers, if it has any. A layer that cannot be loaded is left out.
    pub fn outfit(&mut self, appearance: &Appearance) -> Option<&mut Outfit> {
        if appearance.layers.is_empty() {
            return None;
        }
        self.sheet(appearance.sheet)?;
        let sheets = [&[appearance.sheet], &appearance.layers[..]].concat();
        let layers = sheets.iter().filter_map(|id| self.sheet(*id)).collect();
        Some((self.outfits.entry(sheets)).or_insert_with(|| Outfit::new(layers)))
    }

    /// An item on the ground: its animation in the sheet of items, or else its icon. Among pixel
    /// art, an icon that is pixel art too keeps its size, and comes before a painted sheet.
    pub fn item(
        &mut self,
        art: &IconId,
        is_pixel_art: bool,
        pictures: &mut Pictures,
    ) -> Option<Pose> {
        let drawn = self
            .sheet(SheetId::ITEMS.into())
            .and_then(|sheet| sheet.pose(art, Default::default(), 0, pictures));
        if drawn.is_some_and(|it| !(is_pixel_art && it.fit)) {
            return drawn;
        }
        let load = || {
            let image = self.files.or_demo(&art.path()).image(&art.path()).ok()?;
            let [width, height] =
                [image.width(), image.height()].map(|side| side.min(Pictures::MAX_SIDE));
            let fit = !(is_pixel_art && is_blocky(&image));
            let scale = ICON_ON_GROUND / width.max(height) as f32;
            let corner = WorldPoint::new(width as f32 * -0.5, height as f32 * -0.7).round();
            let place = Affine::shift(corner.x, corner.y);
            Some(Pose {
                picture: pictures.add(&image, PixelRect::new(0, 0, width, height)),
                place: if fit {
                    place.then(Affine::scale(scale, scale))
                } else {
                    place
                },
                style: if fit { Style::SMOOTH } else { Style::empty() },
                fit,
            })
        };
        let icon = *self.icons.entry(*art).or_insert_with(load);
        icon.filter(|it| !it.fit).or(drawn).or(icon)
    }
}
