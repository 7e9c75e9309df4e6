//! Orders on the ground: the selection's routes, the line being dragged, and the sign of an order.

use super::Hud;
use crate::app::controls::{Route, Signal};
use crate::app::keys::Verb;
use crate::app::ui::{Area, palette};
use crate::game::{FormationView, Order};
use crate::space::{Colour, GroundPoint, WorldPoint};

/// How many times as long as its barbs the arrow of a line is.
const ARROW: i32 = 4;

pub(super) fn order_colour(order: Order) -> Colour {
    match Verb::of(order) {
        Verb::Move => Colour::rgb(110, 255, 120),
        Verb::AttackMove | Verb::Focus => Colour::rgb(255, 85, 60),
        Verb::Patrol | Verb::Follow => Colour::rgb(110, 200, 255),
        Verb::Hold | Verb::Stop => Colour::rgb(255, 215, 90),
    }
}

/// Each stretch of a route with its order. A patrol comes round again, and once begun is only its loop.
pub(super) fn stretches(route: &Route) -> impl Iterator<Item = (Order, [WorldPoint; 2])> {
    let is_patrol = |it: &&(Order, WorldPoint)| matches!(it.0, Order::Patrol(_));
    let goes =
        |it: &&(Order, WorldPoint)| !matches!(it.0, Order::Follow | Order::Hold | Order::Stop);
    let legs = route
        .legs
        .iter()
        .filter(goes)
        .chain(route.legs.iter().find(is_patrol));
    let all = legs.scan(route.from, |from, &(order, to)| {
        Some((order, [std::mem::replace(from, to), to]))
    });
    all.skip(usize::from(
        route.legs.first().is_some_and(|it| is_patrol(&it)),
    ))
}

impl Hud<'_> {
    pub(super) fn orders(&mut self) {
        let controls = self.controls;
        for (order, [from, to]) in controls.muster.routes.iter().flat_map(stretches) {
            let colour = order_colour(order);
            let ends = [from, to].map(|it| self.on_canvas(it));
            self.canvas
                .line(ends[0], ends[1], 4.0, palette::SHADE.faded(0.5));
            self.canvas.line(ends[0], ends[1], 2.0, colour.faded(0.9));
            self.ring(to, 0.6, colour);
            if let Order::Line { from, to, .. } = order {
                self.ground_line(from, to, 2.0, colour.faded(0.75));
            }
        }
        controls.signals.iter().for_each(|it| self.signal(it));
        if let Some((order, formation)) = controls.preview() {
            self.preview(*order, formation);
        }
    }

    /// A ring closes on the goal, and each one's place shows for a moment.
    fn signal(&mut self, signal: &Signal) {
        let colour = order_colour(signal.order).faded((2.0 - 2.0 * signal.age).min(1.0));
        self.places_of(
            signal.places.iter().copied(),
            Colour::WHITE.with_alpha(colour.a).faded(0.6),
        );
        if let Some(goal) = self.goal_of(signal.order) {
            let left = (1.0 - 2.0 * signal.age).max(0.0);
            self.ring(goal, 0.9 + 1.5 * left * left, colour);
            self.ring(goal, 0.5 + 0.7 * left, colour);
        }
    }

    pub(super) fn goal_of(&self, order: Order) -> Option<WorldPoint> {
        let frame = self.view.frame;
        Some(match order {
            Order::Move(at) | Order::AttackMove(at) | Order::Patrol(at) => frame.to_world(at),
            Order::Line { from, to, .. } => frame.to_world(from).lerp(frame.to_world(to), 0.5),
            Order::Attack(id) | Order::Escort(id) => {
                frame.to_world(self.game.glimpse(id)?.position)
            }
            Order::Follow => frame.to_world(self.game.hero().position),
            Order::Hold | Order::Stop => return None,
        })
    }

    /// The front, an arrow the way that it faces, and everyone's place.
    fn preview(&mut self, order: Order, formation: &FormationView) {
        let (Order::Line { from, to, .. }, colour) = (order, order_colour(order)) else {
            return;
        };
        self.places_of(formation.places.iter().map(|it| it.1), Colour::WHITE);
        let along =
            (to - from).with_length((GroundPoint::PER_CELL as f32 * self.view.pixel()) as i32);
        let ahead = GroundPoint::new(along.y, -along.x);
        let middle = GroundPoint::new(from.x.midpoint(to.x), from.y.midpoint(to.y));
        let tip = middle + ahead * ARROW;
        let strokes = [
            (from, to),
            (middle, tip),
            (tip, tip - ahead + along),
            (tip, tip - ahead - along),
        ];
        for (width, colour) in [(4.5, palette::SHADE.faded(0.5)), (2.5, colour)] {
            for (from, to) in strokes {
                self.ground_line(from, to, width, colour);
            }
        }
    }

    fn places_of(&mut self, places: impl Iterator<Item = GroundPoint>, colour: Colour) {
        let (view, frame) = (self.view.camera.view(), self.view.frame);
        for at in places
            .map(|it| frame.to_world(it))
            .filter(|it| view.contains(*it))
        {
            self.ring(at, 0.45, colour);
        }
    }

    fn ground_line(&mut self, from: GroundPoint, to: GroundPoint, width: f32, colour: Colour) {
        let [from, to] = [from, to].map(|it| self.on_canvas(self.view.frame.to_world(it)));
        self.canvas.line(from, to, width, colour);
    }

    /// A ring that lies on the ground, and reaches so many cells from its middle.
    pub(super) fn ring(&mut self, at: WorldPoint, cells: f32, colour: Colour) {
        let (frame, scale) = (self.view.frame, self.view.camera.zoom * self.canvas.pixel());
        let [w, h] = [frame.width, frame.height].map(|side| 2.0 * cells * side * scale);
        self.canvas
            .ring(Area::around(self.on_canvas(at), w, h), colour);
    }
}
