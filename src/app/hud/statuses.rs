//! The icons of the statuses that a character is under.

use super::{Hud, Icon, draw_icon};
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::Widget;
use crate::content::data::{Stacking, StatusId};
use crate::game::{EntityId, StatusView};
use crate::space::{Colour, TICKS_PER_SECOND};

/// An icon smaller than this has no room for its seconds.
const LEAST_WITH_TIME: f32 = 30.0;

impl<'a> Hud<'a> {
    pub(super) fn has_own_statuses(&self) -> bool {
        let mut kinds = self.game.campaign().data.statuses.iter();
        kinds.any(|(id, it)| !it.secret && ![StatusId::Stun, StatusId::Slow].contains(id))
    }

    /// The statuses to show, curses first. A game with none of its own to show has the two that are built
    /// in only if it gives them icons, since they can be seen on their bearer.
    pub(super) fn shown_statuses(&self, id: EntityId) -> Vec<StatusView<'a>> {
        let has_own = self.has_own_statuses();
        let is_shown = |it: &StatusView| !it.status.secret && (has_own || it.status.icon.is_some());
        let mut all: Vec<_> = self.game.statuses(id).filter(is_shown).collect();
        all.sort_by_key(|it| !it.status.harmful);
        all
    }

    /// A row of icons as high as `room`: at its left if `align` is 0, and in its middle at 0.5.
    pub(super) fn statuses(&mut self, id: EntityId, room: Area, align: f32) {
        let (all, pitch) = (self.shown_statuses(id), room.h + 3.0);
        let fit = ((room.w / pitch) as usize).max(1);
        let shown = if all.len() > fit { fit - 1 } else { all.len() };
        let spare = room.w - all.len().min(fit) as f32 * pitch;
        let mut area = room.part(spare * align, 0.0, room.h, room.h);
        for view in &all[..shown] {
            self.canvas.widget(area, Widget::Status(id, view.id));
            self.status(area, view);
            area.x += pitch;
        }
        if shown < all.len() {
            let more = format!("+{}", all.len() - shown);
            self.canvas
                .text(&more, area, Pen::new(13.0).bold().centred());
        }
    }

    fn status(&mut self, area: Area, view: &StatusView) {
        let status = view.status;
        let (rim, ground) = match status.harmful {
            true => (Colour::rgb(210, 60, 50), Colour::rgb(92, 30, 28)),
            false => (Colour::rgb(100, 180, 90), Colour::rgb(32, 70, 40)),
        };
        let mut icon = Icon::of(status.icon, &status.name, self.phrases);
        icon.ground = ground;
        self.canvas.fill(area, Colour::rgb(20, 18, 22));
        draw_icon(self.canvas, area.inset(1.5), icon, Colour::WHITE);
        if let Some((left, total)) = view.time {
            let h = area.h * (1.0 - super::share(left, total)).max(0.0);
            self.canvas
                .fill(Area { h, ..area }, palette::SHADE.with_alpha(140));
        }
        self.canvas.stroke(area, 1.5, rim);
        if let Some((left, _)) = view.time.filter(|_| area.h >= LEAST_WITH_TIME) {
            let time = match left.div_ceil(TICKS_PER_SECOND) {
                seconds @ ..100 => seconds.to_string(),
                seconds => self
                    .phrases
                    .fill("status_minutes", &[("minutes", &seconds.div_ceil(60))]),
            };
            let above = area.part(0.0, -13.0, area.w, 12.0);
            self.canvas
                .text(&time, above, Pen::new(11.0).bold().centred());
        }
        if status.absorbs {
            self.corner_number(area, view.amount);
        } else if view.stacks > 1 && status.stacking != Stacking::Strongest {
            self.corner_number(area, view.stacks);
        }
    }
}
