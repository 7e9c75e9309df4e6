//! The waypoints that have been found.

use crate::app::hud::Hud;
use crate::app::ui::{Pen, palette};
use crate::app::widget::Widget;

const ROW: f32 = 42.0;

impl Hud<'_> {
    pub(super) fn waypoints(&mut self) {
        let all: Vec<_> = self.game.destinations().collect();
        let wanted = [self.canvas.widened(380.0), all.len().max(1) as f32 * ROW];
        let mut room = self.open_page("title_waypoints", wanted, 0.3, Widget::EndTalk);
        if all.is_empty() {
            let pen = Pen::new(14.0).centred().colour(palette::DIM);
            self.canvas
                .text(self.phrases.get("waypoint_none"), room, pen);
        }
        for index in self.scrolled(0, &mut room, all.len(), ROW) {
            let (place, row) = (all[index], room.cut_top(ROW).inset(2.0));
            let [label, title] = [place.label, place.title].map(|it| self.phrases.text(it));
            let name = match label.is_empty() || label == title {
                true => title.into_owned(),
                false => format!("{label}  ·  {title}"),
            };
            if place.is_here {
                let pen = Pen::new(15.0).centred().colour(palette::GOLD);
                self.canvas
                    .text(&name, row.part(0.0, 2.0, row.w, 20.0), pen);
                let pen = Pen::new(11.0).centred().colour(palette::DIM);
                self.canvas.text(
                    self.phrases.get("waypoint_here"),
                    row.part(0.0, 21.0, row.w, 14.0),
                    pen,
                );
            } else {
                self.canvas
                    .button(row, &name, Widget::Destination(index), false);
            }
        }
    }
}
