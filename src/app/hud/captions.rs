//! Where the notices are written: down the middle, clear of the feed, the tracker and the side panels.

use super::Hud;
use crate::app::ui::{Area, Pen, palette};

const MOST_MESSAGES: usize = 2;
const BANNER_WIDTH: f32 = 540.0;
const BANNER_FOOT: f32 = 148.0;
const HINT_WIDTH: f32 = 520.0;
const MESSAGE_WIDTH: f32 = 660.0;
/// The share of the window's width that is left at each side, for the feed and for the tracker.
const MARGIN: f32 = 0.23;

impl Hud<'_> {
    pub(super) fn notices(&mut self) {
        let (screen, [left, right]) = (self.canvas.screen, self.side_panel_widths());
        let margin = MARGIN * screen.w;
        self.feed(margin);
        if self.controls.open.covers_middle() {
            return;
        }
        let (left, right) = (margin.max(left), margin.max(right));
        let mut lane = screen.part(left + 8.0, 0.0, screen.w - left - right - 16.0, screen.h);
        self.banner(lane);
        lane.cut_top(BANNER_FOOT + 10.0);
        // The story is told low on the screen, clear of the fight, unless a conversation is there.
        let floor = screen.h - self.shelf_height();
        let bottom = match self.game.talk() {
            Some(_) => lane.y,
            None => (self.hint_note(lane, floor - 96.0) - 10.0).min(floor - 146.0),
        };
        self.messages(lane, bottom);
    }

    /// A box over `bottom`, as near to the middle of the window as the lane allows.
    fn in_lane(&self, lane: Area, bottom: f32, [w, h]: [f32; 2]) -> Area {
        let middle = [self.canvas.screen.w / 2.0, bottom - h / 2.0];
        Area::around(middle, w.min(lane.w), h).kept_in(lane)
    }

    fn banner(&mut self, lane: Area) {
        if let Some(banner) = self.notices.banners.front() {
            let mut room = self.in_lane(lane, BANNER_FOOT, [BANNER_WIDTH, 64.0]);
            let pen = Pen::new(15.0).centred();
            let pen = pen.colour(banner.colour(palette::TEXT));
            self.canvas.text(&banner.heading, room.cut_top(20.0), pen);
            let pen = Pen::new(30.0).bold().centred();
            let pen = pen.colour(banner.colour(palette::GOLD));
            self.canvas.text(&banner.text, room, pen);
        }
    }

    /// Gives the top of the hint, or `bottom` if there is none.
    fn hint_note(&mut self, lane: Area, bottom: f32) -> f32 {
        let hint = self.notices.hint.as_ref().map(|it| self.hint(&it.text));
        let Some(hint) = hint.filter(|it| !it.is_empty()) else {
            return bottom;
        };
        let lines = [(hint, Pen::new(14.0).centred())];
        let widest = self.canvas.widened(HINT_WIDTH).min(self.inner_bar_width());
        let size = self.canvas.note_size(&lines, widest.min(lane.w - 22.0));
        let note = self.in_lane(lane, bottom, size);
        self.canvas.note(note, &lines);
        note.y
    }

    fn messages(&mut self, lane: Area, mut bottom: f32) {
        let width = self.canvas.widened(MESSAGE_WIDTH).min(lane.w);
        let latest = self.notices.messages.iter().rev().take(MOST_MESSAGES);
        for (age, message) in latest.enumerate() {
            let pen = Pen::new(15.0).centred();
            let pen = pen.colour(message.colour(palette::TEXT));
            let height = self.canvas.paragraph_height(&message.text, width, pen);
            // An earlier one is not piled up over the hero.
            if age > 0 && bottom - height < self.canvas.screen.h / 2.0 + 40.0 {
                break;
            }
            let mut area = self.in_lane(lane, bottom, [width, height]);
            let ground = message.colour(palette::SHADE.with_alpha(170));
            self.canvas.fill(area.inset(-6.0), ground);
            self.canvas.paragraph(&message.text, &mut area, pen);
            bottom -= height + 15.0;
        }
    }

    fn feed(&mut self, right: f32) {
        let foot = if self.is_army() { 182.0 } else { 160.0 };
        let mut row = Area::new(14.0, self.canvas.screen.h - foot, right - 16.0, 19.0);
        for line in self.notices.feed.iter().rev() {
            let text = match line.times {
                1 => line.text.clone(),
                times => format!("{}  ×{times}", line.text),
            };
            let pen = Pen::new(13.0).colour(line.colour(palette::TEXT));
            self.canvas.text(&text, row, pen);
            row.y -= row.h;
        }
    }

    /// Why the last command was refused. It is drawn over the panels, where many are given.
    pub(super) fn refusal(&mut self) {
        if let Some(refusal) = &self.notices.refusal {
            let row = Area::new(20.0, 170.0, self.canvas.screen.w - 40.0, 0.0);
            let pen = Pen::new(17.0).bold().centred();
            (self.canvas).text(&refusal.text, row, pen.colour(refusal.colour(palette::BAD)));
        }
    }
}
