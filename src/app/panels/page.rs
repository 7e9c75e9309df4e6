//! What the skill book, the talents, the journal and the waypoints share.

use std::ops::Range;

use crate::app::hud::Hud;
use crate::app::keys::{Action, Page};
use crate::app::ui::{Area, palette};
use crate::app::widget::Widget;
use crate::game::Offering;

/// The room at the bottom of the window that a page leaves to the bar.
const FOOT: f32 = 92.0;
/// What a panel's frame and title take from its width and its height.
const FRAME: [f32; 2] = [40.0, 79.0];
pub const SCROLL_BAR: f32 = 26.0;

impl Hud<'_> {
    pub fn page(&mut self) {
        match self.controls.open.page {
            _ if self.game.offering() == Some(Offering::Waypoints) => self.waypoints(),
            Some(page) if !Action::Page(page).is_offered(self.game) => {}
            Some(Page::Skills) => self.skill_book(),
            Some(Page::Talents) => _ = self.talents(),
            Some(Page::Journal) => self.journal(),
            None => {}
        }
    }

    /// The most room that a page can have inside it.
    pub(super) fn page_room(&self) -> [f32; 2] {
        let screen = self.canvas.screen;
        [screen.w - 16.0 - FRAME[0], screen.h - FOOT - 4.0 - FRAME[1]]
    }

    /// Draws a page with as much of `wanted` inside it as there is, and gives that room. It is at the
    /// top of the space over the bar if `sink` is 0, and at the bottom if 1.
    pub(super) fn open_page(
        &mut self,
        title: &str,
        wanted: [f32; 2],
        sink: f32,
        close: Widget,
    ) -> Area {
        let (screen, most) = (self.canvas.screen, self.page_room());
        let [w, h] = [0, 1].map(|side| wanted[side].min(most[side]) + FRAME[side]);
        let spare = screen.h - FOOT - h;
        // It keeps clear of the statuses if it can, and does not move as they come and go.
        let top = (spare * sink).min(spare - self.tallest_shelf()).max(0.0);
        let panel = Area::new((screen.w - w) / 2.0, top, w, h);
        let room = self
            .canvas
            .panel(panel, self.phrases.get(title), Widget::Panel);
        self.close_button(panel, close);
        room
    }

    /// The rows of a pane to show. If not all fit, a scroll bar is taken off the right of `room`.
    pub(super) fn scrolled(
        &mut self,
        pane: usize,
        room: &mut Area,
        rows: usize,
        height: f32,
    ) -> Range<usize> {
        let fit = (((room.h + 0.5) / height) as usize).max(1);
        let last = rows.saturating_sub(fit);
        if last == 0 {
            return 0..rows;
        }
        let (first, step) = (self.controls.reading.rows[pane].min(last), fit.div_ceil(7));
        room.w -= SCROLL_BAR;
        let side = SCROLL_BAR - 4.0;
        let strip = room.part(room.w + 4.0, 0.0, side, room.h);
        for (y, sign, to, is_down) in [
            (0.0, "▴", first.saturating_sub(step), false),
            (strip.h - side, "▾", last.min(first + step), true),
        ] {
            let arrow = Widget::Scroll { pane, to, is_down };
            self.canvas
                .button(strip.part(0.0, y, side, side), sign, arrow, false);
        }
        let track = strip.part(
            side / 2.0 - 2.0,
            side + 3.0,
            4.0,
            strip.h - 2.0 * side - 6.0,
        );
        let row = track.h / rows as f32;
        self.canvas.fill(track, palette::SHADE);
        let thumb = track.part(0.0, row * first as f32, track.w, row * fit as f32);
        self.canvas.fill(thumb, palette::GOLD.with_alpha(170));
        first..first + fit
    }

    /// A row of a list, lit while it is pointed at or chosen.
    pub(super) fn list_row(&mut self, row: Area, widget: Widget, is_chosen: bool) {
        let pointed = self.canvas.widget(row, widget);
        if pointed || is_chosen {
            self.canvas.fill(
                row,
                palette::GOLD.with_alpha(if is_chosen { 44 } else { 24 }),
            );
        }
    }
}
