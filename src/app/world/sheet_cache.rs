//! The sprite sheets of one area.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::app::ui::is_blocky;
use crate::content::data::{IconId, SheetId};
use crate::content::{Fault, Files, Sheet};
use crate::game::Appearance;
use crate::scene::{Pictures, Style};
use crate::space::{Affine, PixelRect, TICKS_PER_SECOND, WorldPoint};
use crate::stage::{Outfit, Pose, SheetLayer};

/// The side of an icon that stands in for an item's picture on the ground.
const ICON_ON_GROUND: f32 = 30.0;

/// An outfit that has not been seen for this long counts as cast off.
const OUTFIT_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// The most pixels that cast-off outfits may hold.
const MOST_CAST_OFF: u64 = 3 << 20;
/// A sheet's image is freed when it has not been shown for one or two such spells.
const REST_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct SheetCache {
    files: Files,
    sheets: FxHashMap<SheetId, Option<Rc<SheetLayer>>>,
    icons: HashMap<IconId, Option<Pose>>,
    /// By their sheets, each with the tick at which it was last seen.
    outfits: HashMap<Vec<SheetId>, (Outfit, u32)>,
    /// The pixels in the pictures of sheets that have since been read again.
    outdated: u64,
    faults: Vec<Fault>,
}

impl SheetCache {
    pub fn new(files: &Files) -> Self {
        Self {
            files: files.clone(),
            sheets: FxHashMap::default(),
            icons: HashMap::new(),
            outfits: HashMap::new(),
            outdated: 0,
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
            let old = self.sheets.insert(id, Some(sheet)).flatten();
            self.outdated += old.map_or(0, |it| it.area());
        }
        let worn = (self.outfits).extract_if(|sheets, _| sheets.iter().any(|it| ids.contains(it)));
        self.outdated += worn.map(|(_, (outfit, _))| outfit.pixels()).sum::<u64>();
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

    pub fn tick(&self, tick: u32) {
        if tick.is_multiple_of(REST_TICKS) {
            self.sheets.values().flatten().for_each(|it| it.rest());
        }
    }

    /// A body with its layers, if it has any. A layer that cannot be loaded is left out.
    pub fn outfit(&mut self, appearance: &Appearance, tick: u32) -> Option<&mut Outfit> {
        if appearance.layers.is_empty() {
            return None;
        }
        self.sheet(appearance.sheet)?;
        let sheets = [&[appearance.sheet], &appearance.layers[..]].concat();
        let layers = sheets.iter().filter_map(|id| self.sheet(*id)).collect();
        let (outfit, seen_at) =
            (self.outfits.entry(sheets)).or_insert_with(|| (Outfit::new(layers), tick));
        *seen_at = tick;
        Some(outfit)
    }

    /// Whether so much gear has been tried on, or art redrawn, that the pictures should be made afresh.
    pub fn is_cluttered(&self, tick: u32) -> bool {
        let cast_off = self
            .outfits
            .values()
            .filter(|(_, seen_at)| tick - seen_at > OUTFIT_TICKS);
        cast_off.map(|(outfit, _)| outfit.pixels()).sum::<u64>() + self.outdated > MOST_CAST_OFF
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
