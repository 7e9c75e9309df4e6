//! Where the world lies on a map, both for drawing it and for clicking it.

use super::ui::Area;
use super::widget::Widget;
use super::world::WorldView;
use crate::game::Game;
use crate::space::{WorldPoint, WorldRect};

/// The width of a cell on the minimap, and the most on the full map.
const MINIMAP_CELL: f32 = 2.6;
const LARGEST_CELL: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct Chart {
    pub window: Area,
    /// The world point in the window's middle.
    centre: WorldPoint,
    /// Units to a world pixel.
    pub scale: f32,
}

impl Chart {
    /// The map that a widget is, if any. A `pixel` of the window is that many units.
    pub fn of(
        (window, widget): (Area, Widget),
        game: &Game,
        view: &WorldView,
        pixel: f32,
    ) -> Option<Self> {
        let is_army = game.campaign().manifest.rules.army;
        let bounds = match widget {
            Widget::Minimap if !is_army => {
                return Some(Self::round_hero(window, MINIMAP_CELL, game, view, pixel));
            }
            Widget::FullMap if !is_army => view.survey.bounds.grown(4.0 * view.frame.width),
            Widget::Minimap | Widget::FullMap => view.bounds(),
            _ => return None,
        };
        let scale = (window.w / bounds.width()).min(window.h / bounds.height());
        let most = if is_army {
            scale
        } else {
            LARGEST_CELL / view.frame.width
        };
        Some(Self {
            window,
            centre: bounds.centre(),
            scale: scale.min(most),
        })
    }

    /// A map with the hero in its middle, on which a `cell` is so many units wide.
    pub fn round_hero(window: Area, cell: f32, game: &Game, view: &WorldView, pixel: f32) -> Self {
        // Moving by whole pixels keeps the lines from shimmering.
        let scale = cell / view.frame.width;
        let (step, hero) = (pixel / scale, view.frame.to_world(game.hero().position));
        Self {
            window,
            centre: (hero * (1.0 / step)).round() * step,
            scale,
        }
    }

    /// The part of the world in the window.
    pub fn shown(self) -> WorldRect {
        let Area { x, y, w, h } = self.window;
        WorldRect::around([[x, y], [x + w, y + h]].map(|it| self.point(it)))
    }

    /// As much of a line of the world as lies in the window.
    pub fn cut(self, ends: [WorldPoint; 2]) -> Option<[[f32; 2]; 2]> {
        let ([from, to], Area { x, y, w, h }) = (ends.map(|it| self.place(it)), self.window);
        let (mut first, mut last) = (0.0_f32, 1.0_f32);
        for (axis, sides) in [[x, x + w], [y, y + h]].into_iter().enumerate() {
            // Along a side these are infinite, and so let all or nothing through.
            let [one, other] = sides.map(|side| (side - from[axis]) / (to[axis] - from[axis]));
            (first, last) = (first.max(one.min(other)), last.min(one.max(other)));
        }
        let at = |share: f32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        (first < last).then(|| [at(first), at(last)])
    }

    pub fn place(self, at: WorldPoint) -> [f32; 2] {
        let (offset, [x, y]) = ((at - self.centre) * self.scale, self.window.middle());
        [x + offset.x, y + offset.y]
    }

    /// The world point that is shown at a place.
    pub fn point(self, [x, y]: [f32; 2]) -> WorldPoint {
        let middle = self.window.middle();
        self.centre + WorldPoint::new(x - middle[0], y - middle[1]) * (1.0 / self.scale)
    }

    /// The part of the window that shows a box of the world.
    pub fn clip(self, rect: WorldRect) -> Area {
        let ([left, top], [right, bottom]) = (self.place(rect.min), self.place(rect.max));
        let (x, y) = (left.max(self.window.x), top.max(self.window.y));
        Area::new(
            x,
            y,
            right.min(self.window.right()) - x,
            bottom.min(self.window.bottom()) - y,
        )
    }
}
