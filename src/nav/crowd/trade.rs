//! Within a gathering nobody cares who has which place. So two who get in each other's way exchange
//! them, as in target swapping (Okumura and Défago), and one who cannot get to its own stays put.

use super::claims::flanks;
use super::leg::length_of;
use super::order::Order;
use super::tuning::{CELL, PACKED_TICKS, Tick};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::nav::route::{DIAGONAL, octile, square};
use crate::space::{Cell, GroundPoint};

/// The most waypoints of a route that is exchanged for another.
const TRADED_WAYPOINTS: usize = 6;

impl Unit {
    /// Whether `other` is of its gathering, and may be given its place.
    #[inline]
    pub(super) fn trades_with(&self, other: &Self) -> bool {
        self.gathers_with(other)
            && self.has_place()
            && other.has_place()
            && other.yields_to(self)
            && self.body.width == other.body.width
            && other.stage != Stage::Thwarted
    }
}

impl Crowd {
    /// Exchanges places and routes with a fellow who is in the way, if that evens out what the two
    /// have left to walk. Returns whether they did.
    pub(super) fn trade_places(&mut self, slot: Slot, cell: Cell, blocker: Slot) -> bool {
        if !self[slot].placed {
            return false;
        }
        let flanks =
            flanks(self[slot].anchor(), cell).map(|it| it.map(|it| self.stander(slot, it)));
        let mut others = flanks.into_iter().flatten().flatten().chain([blocker]);
        others.any(|other| self.trade_with(slot, other))
    }

    fn trade_with(&mut self, slot: Slot, other: Slot) -> bool {
        let (unit, fellow) = (&self[slot], &self[other]);
        let can_trade = |it: &Unit| {
            !it.wants_route
                && it.sought.is_none()
                && it.route.first().is_none_or(|&end| end == it.home)
                && it.route.len() <= TRADED_WAYPOINTS
        };
        if !(unit.trades_with(fellow) && can_trade(unit) && can_trade(fellow)) {
            return false;
        }
        let stays = [fellow.home.cell().centre()];
        let theirs = if fellow.route.is_empty() {
            &stays[..]
        } else {
            &fellow.route
        };
        // Measured between the middles of cells, no two trades can undo each other.
        let effort = |it: &Unit, route: &[GroundPoint]| {
            let mut middles = [GroundPoint::default(); TRADED_WAYPOINTS];
            (middles.iter_mut().zip(route)).for_each(|(to, from)| *to = from.cell().centre());
            i128::from(length_of(
                it.origin().cell().centre(),
                &middles[..route.len()],
            ))
            .pow(2)
        };
        let gain = effort(unit, &unit.route) + effort(fellow, theirs)
            - effort(unit, theirs)
            - effort(fellow, &unit.route);
        // A diagonal step is worth exactly two straight ones, and one who has arrived must be passed.
        let passes = !fellow.is_under_way() && fellow.home.cell() != unit.home.cell();
        if gain < i128::from(CELL * CELL / 2) * if passes { -1 } else { 1 } {
            return false;
        }
        let deals = [
            (slot, theirs[0], theirs.to_vec()),
            (other, unit.home, unit.route.clone()),
        ];
        let now = self.state.now;
        for (slot, home, route) in deals {
            self.splice(slot, 0, &route);
            let unit = &mut self[slot];
            unit.set_off(now);
            (unit.home, unit.rest_until, unit.trouble.nearest) = (home, 0, None);
        }
        true
    }

    /// Whether a unit has a gathering all round it. There, one who insisted on its own cell would
    /// push others off theirs without end.
    pub(super) fn is_amid_a_gathering(&self, slot: Slot) -> bool {
        let unit = &self[slot];
        let has_come =
            |it: &&Unit| it.is_gathered() && octile(it.anchor(), it.home.cell()) < 8 * DIAGONAL;
        let around = square(unit.anchor() - Cell::new(2, 2), unit.body.width + 4);
        let around = around.filter_map(|cell| self.stander_at(cell));
        (unit.is_gathered() || unit.order == Order::Stand && unit.place_in_ranks.is_none())
            && around.filter(has_come).count() >= 7
    }

    /// Whether a unit that has been `stuck` for so long is as well off where it is.
    pub(super) fn is_packed_in(&self, slot: Slot, blocker: Slot, stuck: Tick) -> bool {
        let (unit, other) = (&self[slot], &self[blocker]);
        let has_lost_its_place = !other.is_under_way() && other.home.cell() == unit.home.cell();
        // Those who queue at a door by the gathering are not in it yet.
        let is_stuck = stuck >= PACKED_TICKS && self.is_clear(slot, unit.at, unit.home);
        (has_lost_its_place || is_stuck) && self.is_amid_a_gathering(slot)
    }
}
