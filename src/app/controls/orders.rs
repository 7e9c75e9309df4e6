//! Giving orders to the selection: by a click, by a drag, and by a key or a button and then a click.

use super::pointing::armed;
use super::{Controls, Hold, Situation};
use crate::app::keys::Verb;
use crate::game::{Command, FormationView, Order};
use crate::space::{GroundPoint, ScreenPoint};

/// A drag makes a line once it is this many units long and has lasted so many seconds, or at once
/// from the second length. A hasty click slides a little, and must stay a click.
const LEAST_LINE: [f32; 2] = [24.0, 100.0];
const LEAST_DRAG_SECONDS: f64 = 0.18;
const MOST_SIGNALS: usize = 8;

/// An order whose button is still down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Drag {
    clicked: Order,
    from: GroundPoint,
    pointer: ScreenPoint,
    since: f64,
}

impl Drag {
    /// The order that letting go would give.
    pub fn order(self, clock: f64, now: Situation) -> Order {
        let ScreenPoint { x, y } = now.held.pointer.unwrap_or(self.pointer) - self.pointer;
        let least = LEAST_LINE[usize::from(clock - self.since < LEAST_DRAG_SECONDS)];
        if x.hypot(y) * now.canvas.pixel() < least {
            return self.clicked;
        }
        Order::Line {
            from: self.from.cell().centre(),
            to: now.ground().cell().centre(),
            attack: self.clicked.is_attack_move() || matches!(self.clicked, Order::Attack(_)),
        }
    }
}

/// The sign that an order was heard.
#[derive(Clone, Debug)]
pub struct Signal {
    pub order: Order,
    /// Where it sends each.
    pub places: Vec<GroundPoint>,
    /// From 0, when it was given, to 1.
    pub age: f32,
}

impl Signal {
    pub(super) const SECONDS: f32 = 0.7;
}

impl Controls {
    /// Gives an order that needs no more said, or else waits for a click.
    pub(super) fn press_order(&mut self, verb: Verb, now: Situation) {
        match verb {
            _ if now.is_aimed() => self.order_ahead(verb, now),
            _ if self.selection.is_empty() => {}
            Verb::Hold => self.give(Order::Hold, now),
            Verb::Stop => self.give(Order::Stop, now),
            _ => (self.armed, self.is_queueing, self.is_casual) = (Some(verb), false, false),
        }
    }

    /// With no pointer, an order is for what the hero faces, and with nobody selected, for all.
    fn order_ahead(&mut self, verb: Verb, now: Situation) {
        if let Some(order) = armed(verb, now.ahead()) {
            let selected = self.selection.clone();
            if selected.is_empty() {
                self.selection = now.units();
            }
            self.give(order, now);
            self.selection = selected;
        }
    }

    pub(super) fn begin_order(&mut self, order: Order, now: Situation) -> Option<Hold> {
        let can_be_line = matches!(
            order,
            Order::Move(_) | Order::AttackMove(_) | Order::Attack(_)
        );
        if !can_be_line || now.chart().is_some() || now.is_aimed() {
            self.give(order, now);
            return None;
        }
        Some(Hold::Order(Drag {
            clicked: order,
            from: now.ground(),
            pointer: now.held.pointer?,
            since: self.clock,
        }))
    }

    /// With Shift the order is queued, and stays armed for the next click.
    pub(super) fn give(&mut self, order: Order, now: Situation) {
        let units = self.selection.clone();
        if units.is_empty() {
            return;
        }
        self.signals.truncate(MOST_SIGNALS - 1);
        let (places, age) = (Vec::new(), 0.0);
        self.signals.insert(0, Signal { order, places, age });
        (self.is_queueing, self.is_casual) = (now.held.shift(), false);
        self.armed.take_if(|_| !self.is_queueing);
        self.send(match self.is_queueing {
            true => Command::Queue { units, order },
            false => Command::Order { units, order },
        });
    }

    /// Shows where the line that is being dragged would put each, and where the last order has.
    pub(super) fn preview_orders(&mut self, now: Situation) {
        let line = match self.hold {
            Some((_, Hold::Order(drag))) => Some(drag.order(self.clock, now)),
            _ => None,
        };
        self.preview = match (line, self.preview.take()) {
            (Some(line), Some(known)) if known.0 == line => Some(known),
            (Some(line @ Order::Line { .. }), _) => {
                Some((line, now.game.formation(&self.selection, line)))
            }
            _ => None,
        };
        if let Some(signal) = self.signals.first_mut().filter(|it| it.places.is_empty()) {
            let place = |id: &_| match signal.order {
                Order::Hold | Order::Stop => now.game.glimpse(*id).map(|it| it.position),
                Order::Attack(_) | Order::Escort(_) | Order::Follow => None,
                order => (now
                    .game
                    .orders_of(*id)
                    .filter(|it| it.order == order)
                    .last())
                .map(|it| it.place),
            };
            signal.places = self.selection.iter().filter_map(place).collect();
        }
    }

    pub fn preview(&self) -> Option<&(Order, FormationView)> {
        self.preview.as_ref()
    }
}
