//! The widget that keys and buttons act on. It is found among those of the last frame, so it serves
//! every menu and panel, and none of them knows of it.

use crate::app::ui::Area;
use crate::app::widget::{Canvas, Widget};
use crate::space::ScreenPoint;

/// A widget that lies to one side of the way counts as this many times as far.
const SIDE_COST: f32 = 4.0;

type Stop = (Area, Widget);

#[derive(Debug, Default, PartialEq, Clone, Copy)]
pub struct Focus {
    pub stop: Option<Stop>,
    /// The front-most panel's place from the middle and its size, by which it is noticed that
    /// another has opened. A menu keeps both while the interface is resized.
    panel: [i32; 3],
}

fn middle(area: Area, canvas: &Canvas) -> ScreenPoint {
    let [x, y] = area.middle().map(|units| units / canvas.pixel());
    ScreenPoint::new(x, y)
}

fn is_seen(stop: Stop, canvas: &Canvas) -> bool {
    canvas.widget_at(middle(stop.0, canvas)) == Some(stop)
}

/// The widgets that can have the focus, from back to front.
pub fn stops(canvas: &Canvas) -> impl Iterator<Item = Stop> {
    (canvas.widgets()).filter(|stop| stop.1.takes_focus() && is_seen(*stop, canvas))
}

impl Focus {
    pub fn widget(&self) -> Option<Widget> {
        self.stop.map(|it| it.1)
    }

    /// Where the pointer is put for it.
    pub fn point(&self, canvas: &Canvas) -> Option<ScreenPoint> {
        self.stop.map(|it| middle(it.0, canvas))
    }

    /// Goes to what the mouse is on.
    pub fn hover(&mut self, at: ScreenPoint, canvas: &Canvas) {
        self.settle(canvas);
        let under = canvas.widget_at(at).filter(|it| it.1.takes_focus());
        self.stop = under.or(self.stop);
    }

    /// Keeps to its widget, or takes the nearest to one that has gone. A new panel draws it in.
    pub fn settle(&mut self, canvas: &Canvas) {
        let Some((panel, _)) = canvas.widgets().filter(|it| it.1.is_backdrop()).last() else {
            return;
        };
        let is_there = self.stop.is_some_and(|it| is_seen(it, canvas));
        let shape = [panel.x - canvas.screen.w / 2.0, panel.w, panel.h].map(|it| it.round() as i32);
        let is_new = std::mem::replace(&mut self.panel, shape) != shape;
        self.stop = match self.stop {
            Some((area, _)) if is_there && (!is_new || panel.contains(area.middle())) => return,
            Some((old, widget)) if !is_new => stops(canvas).min_by_key(|it| {
                let ([x, y], [old_x, old_y]) = (it.0.middle(), old.middle());
                (it.1 != widget, (x - old_x).hypot(y - old_y) as u32)
            }),
            _ => {
                stops(canvas).min_by_key(|it| (!panel.contains(it.0.middle()), !it.1.is_content()))
            }
        };
    }

    /// Moves to the nearest widget that lies one way, or round to the far side.
    pub fn step(&mut self, way: [i8; 2], canvas: &Canvas) {
        let Some((from, _)) = self.stop else {
            return;
        };
        let (along, sign) = (usize::from(way[0] == 0), f32::from(way[0] + way[1]));
        let round = 2.0 * SIDE_COST * (canvas.screen.w + canvas.screen.h);
        let cost = |to: Area| {
            let (a, b) = (from.middle(), to.middle());
            let (ahead, aside) = (sign * (b[along] - a[along]), b[1 - along] - a[1 - along]);
            let reach = [from.w + to.w, from.h + to.h].map(|sides| sides / 2.0);
            let gap = (aside.abs() - reach[1 - along] + 1.0).max(0.0);
            let is_ahead = ahead > reach[along] / 2.0;
            let lap = if is_ahead { 0.0 } else { round };
            lap + ahead - reach[along] + SIDE_COST * gap + aside.abs() / SIDE_COST
        };
        let others = stops(canvas).filter(|it| it.0 != from);
        let next = others.min_by(|a, b| cost(a.0).total_cmp(&cost(b.0)));
        // Sideways from a lone column, there is nowhere to go.
        let is_level = |it: &Stop| (it.0.middle()[along] - from.middle()[along]).abs() < 1.0;
        self.stop = next.filter(|it| !is_level(it)).or(self.stop);
    }
}
