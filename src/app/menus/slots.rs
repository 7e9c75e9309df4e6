//! The lists of saves.

use std::time::UNIX_EPOCH;

use super::{BUTTON_HEIGHT, Choice, Painter, clock_time};
use crate::app::ui::{Area, Pen, palette};
use crate::game::{Listing, SaveSlot};

const WIDTH: f32 = 660.0;
const ROW: f32 = 48.0;
const ROWS: usize = 7;
const NUMBERED_SLOTS: u32 = 6;

impl Painter<'_> {
    pub(super) fn loads(&mut self, listings: &[Listing], page: usize) {
        let rows = listings.len().clamp(1, ROWS) as f32;
        let mut room = self.panel("menu_load", WIDTH, rows * ROW + BUTTON_HEIGHT + 8.0);
        let mut list = room.cut_top(rows * ROW + 8.0);
        if listings.is_empty() {
            self.kit.canvas.text(
                self.kit.phrases.get("slot_empty"),
                list,
                Pen::new(15.0).centred().colour(palette::DIM),
            );
        }
        for (index, listing) in listings.iter().enumerate().skip(page * ROWS).take(ROWS) {
            let file = || {
                listing
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned()
            };
            let name = listing.slot.map_or_else(file, |slot| self.slot_name(slot));
            self.row(list.cut_top(ROW), &name, Some(listing), Choice::Load(index));
        }
        if page > 0 {
            self.button(room.part(0.0, 3.0, 60.0, 40.0), "‹", Choice::Page(page - 1));
        }
        if (page + 1) * ROWS < listings.len() {
            self.button(
                room.part(room.w - 60.0, 3.0, 60.0, 40.0),
                "›",
                Choice::Page(page + 1),
            );
        }
        self.column(&mut room, &[("menu_back", Choice::Back)]);
    }

    pub(super) fn saves(&mut self, listings: &[Listing]) {
        let mut room = self.panel(
            "menu_save",
            WIDTH,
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

    fn slot_name(&self, slot: SaveSlot) -> String {
        match slot {
            SaveSlot::Quick => self.phrase("slot_quick"),
            SaveSlot::Auto => self.phrase("slot_auto"),
            SaveSlot::Manual(number) => self
                .kit
                .phrases
                .fill("slot_numbered", &[("number", &number)]),
        }
    }

    /// How long ago a save was made, from its seconds since 1970.
    fn age_of(&self, saved_at: u64) -> String {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let (phrase, count) = match now.saturating_sub(saved_at) / 60 {
            minutes @ ..120 => ("age_minutes", minutes),
            minutes @ ..2880 => ("age_hours", minutes / 60),
            minutes => ("age_days", minutes / 1440),
        };
        self.kit.phrases.fill(phrase, &[("count", &count)])
    }

    fn row(&mut self, row: Area, name: &str, listing: Option<&Listing>, choice: Choice) {
        let (summary, colour) = match listing.map(|listing| &listing.summary) {
            None => (self.phrase("slot_empty"), palette::DIM),
            Some(Err(_)) => (self.phrase("slot_unreadable"), palette::BAD),
            Some(Ok(save)) => {
                let text = self.kit.phrases.fill(
                    "slot_summary",
                    &[
                        ("area", &save.area),
                        ("level", &save.level),
                        ("time", &clock_time(save.ticks)),
                        ("age", &self.age_of(save.saved_at)),
                    ],
                );
                (text, palette::TEXT)
            }
        };
        self.button(row.inset(2.0), "", choice);
        self.kit.canvas.text(
            name,
            row.part(18.0, 0.0, 170.0, ROW),
            Pen::new(16.0).bold().colour(palette::GOLD),
        );
        self.kit.canvas.text(
            &summary,
            row.part(190.0, 0.0, row.w - 208.0, ROW),
            Pen::new(14.0).right().colour(colour),
        );
    }
}
