//! The lists of saves.

use std::time::UNIX_EPOCH;

use super::pages::{Pages, ROWS};
use super::{BUTTON_HEIGHT, Choice, Painter};
use crate::app::ui::{Area, Pen, clock_time, palette};
use crate::game::{Listing, SaveSlot, Summary};

const WIDTH: f32 = 660.0;
const ROW: f32 = 48.0;
const NUMBERED_SLOTS: u32 = 6;

impl Painter<'_> {
    pub(super) fn loads(&mut self, pages: &Pages) {
        let (page, count) = (pages.page(), pages.count());
        // The buttons stay in place on a short last page.
        let rows = if count > 1 {
            ROWS
        } else {
            pages.shown().len().max(1)
        };
        let height = rows as f32 * ROW + 8.0;
        let mut room = self.panel(
            "menu_load",
            self.services.canvas.widened(WIDTH),
            height + BUTTON_HEIGHT,
        );
        let mut list = room.cut_top(height);
        let dim = Pen::new(15.0).centred().colour(palette::DIM);
        if pages.shown().is_empty() {
            self.services
                .canvas
                .text(self.services.phrases.get("slot_empty"), list, dim);
        }
        for (index, listing) in pages.shown().filter_map(|it| Some((it, pages.get(it)?))) {
            let name = self.listing_name(listing);
            self.row(list.cut_top(ROW), &name, Some(listing), Choice::Load(index));
        }
        if count > 1 {
            let turner = |x| room.part(x, 3.0, 44.0, 40.0);
            self.button(turner(2.0), "‹", Choice::Page((page + count - 1) % count));
            self.button(turner(140.0), "›", Choice::Page((page + 1) % count));
            let numbers = self
                .services
                .phrases
                .fill("slot_page", &[("page", &(page + 1)), ("pages", &count)]);
            self.services
                .canvas
                .text(&numbers, room.part(48.0, 3.0, 90.0, 40.0), dim);
        }
        self.column(&mut room, &[("menu_back", Choice::Back)]);
    }

    pub(super) fn saves(&mut self, listings: &[Listing]) {
        let mut room = self.panel(
            "menu_save",
            self.services.canvas.widened(WIDTH),
            NUMBERED_SLOTS as f32 * ROW + BUTTON_HEIGHT + 8.0,
        );
        for number in 1..=NUMBERED_SLOTS {
            let slot = SaveSlot::Manual(number);
            let listing = listings.iter().find(|listing| listing.slot == Some(slot));
            self.row(
                room.cut_top(ROW),
                &self.slot_name(slot),
                listing,
                Choice::SaveIn(number),
            );
        }
        room.cut_top(8.0);
        self.column(&mut room, &[("menu_back", Choice::Back)]);
    }

    fn listing_name(&self, listing: &Listing) -> String {
        match listing.slot {
            Some(slot) if listing.is_earlier && slot != SaveSlot::Auto => {
                let name = self.slot_name(slot);
                self.services
                    .phrases
                    .fill("slot_earlier", &[("slot", &name)])
            }
            Some(slot) => self.slot_name(slot),
            None => (listing
                .path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy())
            .into_owned(),
        }
    }

    fn slot_name(&self, slot: SaveSlot) -> String {
        match slot {
            SaveSlot::Quick => self.phrase("slot_quick"),
            SaveSlot::Auto => self.phrase("slot_auto"),
            SaveSlot::Manual(number) => self
                .services
                .phrases
                .fill("slot_numbered", &[("number", &number)]),
        }
    }

    /// How long ago a save was made, from its seconds since 1970.
    fn age_of(&self, saved_at: u64) -> String {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let (phrase, count) = match now.saturating_sub(saved_at) / 60 {
            0 => ("age_now", 0),
            minutes @ 1..120 => ("age_minutes", minutes),
            minutes @ 120..2880 => ("age_hours", minutes / 60),
            minutes => ("age_days", minutes / 1440),
        };
        self.services.phrases.fill(phrase, &[("count", &count)])
    }

    /// The first of the mods that a save and the game do not share.
    fn other_mods(&self, save: &Summary) -> Option<String> {
        let missing = save
            .missing_mods(self.campaign)
            .map(|it| ("slot_mod_missing", it));
        let new = save.new_mods(self.campaign).map(|it| ("slot_mod_new", it));
        let mut others = missing.chain(new);
        let (phrase, name) = others.next()?;
        let more = others.next().map_or("", |_| " …");
        Some(self.services.phrases.fill(phrase, &[("mod", name)]) + more)
    }

    fn row(&mut self, row: Area, name: &str, listing: Option<&Listing>, choice: Choice) {
        let (summary, colour) = match listing.map(|listing| &listing.summary) {
            None => (self.phrase("slot_empty"), palette::DIM),
            Some(Err(_)) => (self.phrase("slot_unreadable"), palette::BAD),
            Some(Ok(save)) => {
                let text = self.services.phrases.fill(
                    "slot_summary",
                    &[
                        ("area", &self.text(&save.area)),
                        ("level", &save.level),
                        ("time", &clock_time(save.ticks)),
                        ("age", &self.age_of(save.saved_at)),
                    ],
                );
                (text, palette::TEXT)
            }
        };
        self.button(row.inset(2.0), "", choice);
        let mut label = row.part(18.0, 0.0, 0.26 * row.w, ROW);
        if listing.is_some_and(|listing| listing.is_furthest) {
            self.services.canvas.text(
                self.services.phrases.get("slot_furthest"),
                label.part(0.0, 25.0, label.w, 14.0),
                Pen::new(12.0),
            );
            label.h -= 14.0;
        }
        self.services
            .canvas
            .text(name, label, Pen::new(16.0).bold().colour(palette::GOLD));
        let mut line = row.part(label.w + 24.0, 0.0, row.w - label.w - 42.0, ROW);
        let save = listing.and_then(|it| it.summary.as_ref().ok());
        let class = save.and_then(|it| Some(self.text(it.class.as_ref()?).to_string()));
        let mods = save.and_then(|it| self.other_mods(it));
        let notes = Vec::from_iter(class.into_iter().chain(mods)).join("   ·   ");
        if !notes.is_empty() {
            let pen = Pen::new(12.0).right().colour(palette::GOLD);
            self.services
                .canvas
                .text(&notes, line.part(0.0, 25.0, line.w, 14.0), pen);
            line.h -= 14.0;
        }
        self.services
            .canvas
            .text(&summary, line, Pen::new(14.0).right().colour(colour));
    }
}
