//! Selecting by click, by box and by group.

use super::{Controls, Situation};
use crate::app::keys::Action;
use crate::app::widget::Widget;
use crate::game::{Command, EntityId};
use crate::space::{WorldPoint, WorldRect};

const DOUBLE_CLICK_SECONDS: f64 = 0.42;
/// A box with no longer a diagonal, in pixels of a window of 720 lines, is a click.
const LEAST_BOX: f32 = 8.0;

impl Controls {
    /// Replaces the selection.
    pub(super) fn select(&mut self, mut units: Vec<EntityId>) {
        units.sort_unstable();
        units.dedup();
        self.is_casual = false;
        if units != self.selection {
            self.send(Command::Select(units.clone()));
            (self.selection, self.armed) = (units, None);
        }
    }

    /// Selects some. With Shift they are added, or taken out if all of them were in.
    pub(super) fn pick(&mut self, mut units: Vec<EntityId>, now: Situation) {
        if now.held.shift() {
            units.sort_unstable();
            let (had, others): (Vec<EntityId>, Vec<EntityId>) =
                (self.selection.iter()).partition(|id| units.binary_search(id).is_ok());
            if had.len() == units.len() {
                units.clear();
            }
            units.extend(others);
        }
        self.select(units);
    }

    /// Keeps a part of the selection, or with Shift, the rest.
    pub(super) fn narrow(&mut self, is_meant: impl Fn(EntityId) -> bool, now: Situation) {
        let kept = (self.selection.iter()).filter(|id| is_meant(**id) != now.held.shift());
        self.select(kept.copied().collect());
    }

    /// A companion who was clicked in passing, and never given an order, is let go as soon as the
    /// player turns to something else. The right button then casts, as the player expects.
    pub(super) fn drop_casual_selection(&mut self) {
        if self.is_casual {
            self.select(Vec::new());
        }
    }

    /// Notes a click or a key, and says if it is the second of two.
    pub(super) fn is_double(&mut self, on: Widget) -> bool {
        let last = self.last_click.replace((on, self.clock));
        last.is_some_and(|(it, then)| it == on && self.clock - then <= DOUBLE_CLICK_SECONDS)
    }

    pub(super) fn is_box([from, to]: [WorldPoint; 2], pixel: f32) -> bool {
        from.distance(to) > LEAST_BOX * pixel
    }

    pub(super) fn close_box(
        &mut self,
        corners: [WorldPoint; 2],
        clicked: Option<EntityId>,
        now: Situation,
    ) {
        // In a moving press, someone else may have come in front between two clicks.
        let first = match self.last_click {
            Some((Widget::Unit(id), then)) if self.clock - then <= DOUBLE_CLICK_SECONDS => Some(id),
            _ => None,
        };
        let is_still_there = |id: &_| {
            now.view
                .body_of(*id)
                .is_some_and(|it| it.contains(corners[0]))
        };
        let first = first.filter(|id| !now.held.shift() && is_still_there(id));
        let units = match first.or(clicked) {
            _ if Self::is_box(corners, now.view.pixel()) => {
                now.units_in(WorldRect::around(corners))
            }
            Some(id)
                if now.is_army() && (self.is_double(Widget::Unit(id)) || now.held.control()) =>
            {
                let kind = |id| now.game.glimpse(id).map(|it| it.kind);
                let mut alike = now.units_in(now.view.camera.view());
                alike.retain(|it| kind(*it) == kind(id));
                alike
            }
            _ => Vec::from_iter(clicked),
        };
        // An army's selection is too much work to lose by a slip on the bare ground.
        if !units.is_empty() || !now.is_army() {
            self.pick(units, now);
        }
    }

    /// With Ctrl the selection becomes the group, and with Shift it joins it. Else the group is selected.
    pub(super) fn press_group(&mut self, number: u8, now: Situation) {
        let mut units = now.game.group(number);
        if (now.held.control() || now.held.shift()) && !self.selection.is_empty() {
            units.retain(|id| !now.held.control() && self.selection.binary_search(id).is_err());
            units.extend(&self.selection);
            self.send(Command::Group { number, units });
        } else {
            self.recall(Action::Group(number), units, now);
        }
    }

    /// Selects those whom a key stands for. Pressed twice, it takes the camera to them.
    pub(super) fn recall(&mut self, key: Action, units: Vec<EntityId>, now: Situation) {
        if !units.is_empty() {
            self.pick(units, now);
            if self.is_double(Widget::Button(key)) {
                self.look_at_selection(now);
            }
        }
    }
}

impl Situation<'_> {
    /// Those who take orders, and have a pixel or their foot in a box. A box can be wider than the view.
    fn units_in(&self, area: WorldRect) -> Vec<EntityId> {
        let mut drawn: Vec<_> = self.view.select(area).collect();
        drawn.sort_unstable();
        let stands_in = |id| {
            let foot = self
                .game
                .glimpse(id)
                .map(|it| self.view.frame.to_world(it.position));
            foot.is_some_and(|it| area.contains(it))
        };
        let mut units = self.units();
        units.retain(|id| drawn.binary_search(id).is_ok() || stands_in(*id));
        units
    }
}
