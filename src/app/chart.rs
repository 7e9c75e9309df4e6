//! Where the world lies on a map, both for drawing it and for clicking it.

use super::ui::Area;
use super::widget::Widget;
use super::world::WorldView;
use crate::game::Game;
use crate::space::{WorldPoint, WorldRect};

#[derive(Clone, Copy)]
pub struct Chart {
    pub window: Area,
    /// The world point in the window's middle.
    centre: WorldPoint,
    /// Units to a world pixel.
    scale: f32,
}

impl Chart {
    /// The map that a widget is, if any. A `pixel` of the window is that many units.
    pub fn of(
        (window, widget): (Area, Widget),
        game: &Game,
        view: &WorldView,
        pixel: f32,
    ) -> Option<Self> {
        let (centre, scale) = match widget {
            Widget::Minimap if !game.campaign().manifest.rules.army => {
                // Moving by whole pixels keeps the patches from shimmering.
                let scale = 3.0 / view.frame.width;
                let (step, hero) = (pixel / scale, view.frame.to_world(game.hero().position));
                ((hero * (1.0 / step)).round() * step, scale)
            }
            Widget::Minimap | Widget::FullMap => {
                let bounds = view.bounds();
                let scale = (window.w / bounds.width()).min(window.h / bounds.height());
                (bounds.centre(), scale)
            }
            _ => return None,
        };
        Some(Self {
            window,
            centre,
            scale,
        })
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
