//! What moves on a map: the characters, the view's frame, orders and alerts.

use super::Hud;
use super::map::GOAL;
use super::orders::{order_colour, stretches};
use crate::app::chart::Chart;
use crate::app::ui::{Area, palette};
use crate::game::Side;
use crate::space::{Colour, GroundPoint};

const BYSTANDER: Colour = Colour::rgb(170, 190, 230);
/// How long an alert flashes, and each of its rings takes to close.
const ALERT_SECONDS: [f32; 2] = [6.0, 0.75];

impl Hud<'_> {
    /// Those whom the hero knows of.
    pub(super) fn neighbours(&mut self, chart: Chart) {
        let (game, hero) = (self.game, self.game.hero().position);
        for blip in (self.view.census.blips.iter()).filter(|it| game.is_explored(it.at.cell())) {
            let (sign, colour, size) = match blip.side {
                Side::Monster if blip.at.distance(hero) > 24 * GroundPoint::PER_CELL => continue,
                Side::Monster => ("●", palette::BAD, 7.0),
                Side::Companion | Side::Soldier => ("●", palette::GOOD, 7.0),
                _ if game.character(blip.id).is_some_and(|it| it.has_news) => ("!", GOAL, 14.0),
                _ => ("●", BYSTANDER, 6.0),
            };
            self.mark(chart, blip.at, sign, colour, size);
        }
    }

    /// Everyone on the field, as a dot.
    pub(super) fn armies(&mut self, chart: Chart) {
        let side = (chart.window.w / 160.0).max(2.0);
        for blip in &self.view.census.blips {
            let colour = match blip.side {
                Side::Monster => Colour::rgb(255, 55, 45),
                Side::Villager => BYSTANDER,
                _ if self.controls.is_selected(blip.id) => Colour::rgb(235, 255, 225),
                _ => Colour::rgb(50, 235, 70),
            };
            let at = chart.place(self.view.frame.to_world(blip.at));
            self.canvas.fill(Area::around(at, side, side), colour);
        }
    }

    /// The view's frame, where the selection is going, and where there is trouble.
    pub(super) fn orders_on(&mut self, chart: Chart) {
        let (controls, window) = (self.controls, chart.window);
        let seen = chart.clip(self.view.camera.view());
        if (self.is_army() || controls.camera.free.is_some()) && seen.w > 2.0 && seen.h > 2.0 {
            self.canvas.stroke(seen, 1.0, Colour::WHITE.with_alpha(220));
        }
        for (order, ends) in controls.muster.routes.iter().flat_map(stretches) {
            let [from, to] = ends.map(|it| chart.place(it));
            if window.contains(from) && window.contains(to) {
                self.canvas
                    .line(from, to, 0.5, order_colour(order).faded(0.8));
            }
        }
        let signals = controls.signals.iter().filter_map(|it| {
            Some((
                self.goal_of(it.order)?,
                14.0 - 10.0 * it.age,
                order_colour(it.order),
            ))
        });
        let alerts = self
            .view
            .alerts()
            .filter(|(_, age)| *age < ALERT_SECONDS[0]);
        let alerts = alerts.map(|(at, age)| {
            let side = 44.0 - 32.0 * (age / ALERT_SECONDS[1]).fract();
            (self.view.frame.to_world(at), side, GOAL)
        });
        for (at, side, colour) in signals.chain(alerts).collect::<Vec<_>>() {
            if window.contains(chart.place(at)) {
                self.canvas
                    .ring(Area::around(chart.place(at), side, side), colour);
            }
        }
    }
}
