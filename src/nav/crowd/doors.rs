//! A crowd shares the width of a door, and the doors beside it.
//!
//! A unit that is held up books its turn at one cell of the next door. Whoever books next knows
//! that at once, so a crowd divides evenly, and does not swing from one door to the other. The
//! ground beside any corner counts as a wide door.

use super::aside::beside;
use super::bookings::Lane;
use super::leg::{Leg, length_of};
use super::plan::pull_taut;
use super::tuning::{CELL, DOOR_LANES, LONG_QUEUE_TICKS, OTHER_DOOR_LIMIT, REROUTE_TICKS, Tick};
use super::{Crowd, Slot};
use crate::nav::route::Attempt;
use crate::nav::{Cost, Router};
use crate::space::{Cell, GroundPoint};

/// Waypoints ahead at which a door is looked for.
const WAYPOINTS: usize = 4;
/// How many cells from a waypoint its door may be.
const NEAR: i32 = 3;
/// Other doors that a unit tries.
const TRIES: usize = 3;
/// How far past the door a way round it joins the route again.
const REJOIN: i32 = 48 * CELL;

/// A row of open cells that a route crosses, from a wall on.
#[derive(Clone, Copy)]
struct Door {
    /// The cell by the wall, which the route leads through.
    first: Cell,
    across: Cell,
    width: i32,
    /// Whether the route leads through it to the east or the south.
    is_forwards: bool,
    /// The index of the waypoint that lies by it.
    waypoint: usize,
}

impl Door {
    fn lanes(self) -> impl Iterator<Item = Cell> {
        (0..self.width).map(move |lane| self.first + self.across * lane)
    }
}

impl Crowd {
    /// Books a queueing unit's turn at its next door. Returns whether it has changed its route for
    /// a shorter queue.
    pub(super) fn book_door(&mut self, slot: Slot, work: &mut u32) -> bool {
        let (now, unit) = (self.state.now, &self[slot]);
        if now < unit.trouble.booked_until || unit.wants_route || unit.is_player() {
            return false;
        }
        self[slot].trouble.booked_until = now + REROUTE_TICKS;
        let Some(door) = self.doors_on(slot, &self[slot].route, work).next() else {
            return false;
        };
        let other = self.take_another_door(slot, door, work);
        let door = other.unwrap_or(door);
        let lane = self.take_best_lane(slot, door, work);

        let body = self[slot].body;
        let turn = self.ticks_for(slot, i64::from(body.width * body.width * CELL * 5 / 4));
        let booking = self.state.bookings.get_mut(lane);
        booking.busy_until = booking.busy_until.max(now).saturating_add(turn);
        booking.is_forwards = door.is_forwards;
        let until = booking
            .busy_until
            .clamp(now + REROUTE_TICKS, now + 10 * REROUTE_TICKS);
        self[slot].trouble.booked_until = until;
        other.is_some() || lane != door.first
    }

    /// The length of plain ground that takes a unit as long as these waypoints do.
    fn effort(&self, slot: Slot, route: &[GroundPoint]) -> i64 {
        let origin = self[slot].origin();
        if !self.walls().has_costs() {
            return length_of(origin, route);
        }
        let starts = route.iter().skip(1).chain([&origin]);
        let tolls =
            (starts.zip(route)).map(|(&from, &to)| self.floor_of(slot).toll(from, to).total);
        (tolls.sum::<u64>() / u64::from(Cost::PLAIN.0)) as i64
    }

    fn ticks_for(&self, slot: Slot, length: i64) -> Tick {
        length.max(0) as Tick / self[slot].body.speed.max(1) as Tick
    }

    /// How long the wait at a cell of a door is. Going against the stream takes far longer.
    fn queue_at(&self, door: Door, cell: Cell) -> Tick {
        let lane = self.state.bookings.get(cell);
        match (lane.busy_until.saturating_sub(self.state.now)).min(u32::MAX.into()) {
            queue if queue == 0 || lane.is_forwards == door.is_forwards => queue,
            queue => 4 * (queue + LONG_QUEUE_TICKS),
        }
    }

    fn shortest_queue(&self, door: Door) -> Tick {
        door.lanes()
            .map(|it| self.queue_at(door, it))
            .min()
            .unwrap_or(0)
    }

    /// The narrowest place by each of the first waypoints of a route that bend round a wall.
    fn doors_on(
        &self,
        slot: Slot,
        route: &[GroundPoint],
        work: &mut u32,
    ) -> impl Iterator<Item = Door> {
        *work += 4;
        let (floor, origin) = (self.floor_of(slot), self[slot].origin());
        (1..route.len())
            .rev()
            .take(WAYPOINTS)
            .filter_map(move |waypoint| {
                let (at, before) = (route[waypoint], *route.get(waypoint + 1).unwrap_or(&origin));
                let towards = |to| Leg::new(at, to).cells().take(NEAR as usize - 1);
                let cells =
                    (towards(before).chain([at.cell()])).chain(towards(route[waypoint - 1]));
                let doors = cells.filter(|&it| !floor.is_solid(it)).flat_map(|first| {
                    beside(first)
                        .filter(|&post| floor.is_solid(post))
                        .map(move |post| {
                            let across = first - post;
                            let width =
                                (1..DOOR_LANES).find(|&it| floor.is_solid(first + across * it));
                            let width = width.unwrap_or(DOOR_LANES);
                            let way = route[waypoint - 1] - before;
                            let is_forwards = if across.x == 0 { way.x > 0 } else { way.y > 0 };
                            Door {
                                first,
                                across,
                                width,
                                is_forwards,
                                waypoint,
                            }
                        })
                });
                // Both sides of a door must name the same cells.
                doors.min_by_key(|door| (door.width, door.first))
            })
    }

    /// Moves the waypoints by a door over to the cell with the shortest wait, and returns that.
    fn take_best_lane(&mut self, slot: Slot, door: Door, work: &mut u32) -> Cell {
        // Two crowds that both filled the door would leave each other no way out of it.
        let is_opposed =
            |it: Lane| it.busy_until > self.state.now && it.is_forwards != door.is_forwards;
        if door
            .lanes()
            .any(|it| is_opposed(self.state.bookings.get(it)))
        {
            return door.first;
        }
        let wait = |lane: i32| {
            self.queue_at(door, door.first + door.across * lane)
                + self.ticks_for(slot, i64::from(lane * CELL))
        };
        let unit = &self[slot];
        let is_by_door =
            |&index: &usize| unit.route[index].distance(door.first.centre()) < NEAR * CELL;
        let last = (1..door.waypoint).rev().take_while(is_by_door).last();
        let last = last.unwrap_or(door.waypoint);
        let mut lanes: Vec<_> = (1..door.width).filter(|&it| wait(it) < wait(0)).collect();
        lanes.sort_by_key(|&lane| wait(lane));
        let (before, after) = (unit.route.get(door.waypoint + 1), unit.route[last - 1]);
        let before = before.copied().unwrap_or(unit.origin());
        let through = Cell::new(door.across.y.abs(), door.across.x.abs())
            * if door.is_forwards { 1 } else { -1 };
        let ground = |cells: Cell| GroundPoint::new(cells.x, cells.y) * CELL;
        let cost = |cell| self.floor_of(slot).cost(cell);
        for lane in lanes {
            let (cell, offset) = (door.first + door.across * lane, ground(door.across * lane));
            // Those who come along the wall must also keep out from it, or the lanes would all be one.
            let wide = [lane + 1, -lane - 1].map(|out| (cell + through * out).centre());
            let is_far = before.distance(cell.centre()) > (lane + NEAR) * CELL;
            let moved = unit.route[last..=door.waypoint]
                .iter()
                .map(|&it| it + offset);
            let is_clear = |bends: &Vec<GroundPoint>| {
                let points = || {
                    [after]
                        .into_iter()
                        .chain(bends.iter().copied())
                        .chain([before])
                };
                (points().skip(1).zip(points())).all(|(from, to)| self.is_clear(slot, from, to))
            };
            *work += 12;
            let ways = is_far
                .then(|| wide.to_vec())
                .into_iter()
                .chain([moved.collect()]);
            if let Some(mut legs) = ways
                .into_iter()
                .find(is_clear)
                .filter(|_| cost(cell) <= cost(door.first))
            {
                legs.extend(&unit.route[door.waypoint + 1..]);
                self.splice(slot, last, &legs);
                self[slot].trouble.nearest = None;
                return cell;
            }
        }
        door.first
    }

    /// Sends a unit by another door, if the walk there and its queue take less time.
    fn take_another_door(&mut self, slot: Slot, door: Door, work: &mut u32) -> Option<Door> {
        let queue = self.shortest_queue(door);
        let known = self.state.bookings.get(door.first).way_round;
        if door.width == DOOR_LANES || queue < known.saturating_add(LONG_QUEUE_TICKS) {
            return None;
        }
        let unit = &self[slot];
        let is_beyond = |&index: &usize| unit.route[index].distance(door.first.centre()) > REJOIN;
        let keep = (0..door.waypoint).rev().find(is_beyond).unwrap_or(0);
        let (ends, width) = ([unit.origin(), unit.route[keep]], unit.body.width);
        let length = self.effort(slot, &unit.route[keep..]);
        let mut shut: Vec<_> = door.lanes().collect();
        let mut way_round = Tick::MAX;
        for _ in 0..TRIES {
            let cells = ends.map(|end| end.cell());
            let seen: Vec<_> = shut
                .iter()
                .filter(|it| !cells.contains(it))
                .map(|&it| (it, true))
                .collect();
            let search = |router: &Router| router.attempt(width, cells, OTHER_DOOR_LIMIT, work);
            let Attempt::Found(corners) = self.router.seeing(width, &seen, search) else {
                break;
            };
            let crosses = |a, b| Leg::new(a, b).cells().any(|cell| shut.contains(&cell));
            let legs = pull_taut(self.floor_of(slot), ends, &corners, work, |a, b| {
                self.is_clear(slot, a, b) && !crosses(a, b)
            });
            let extra = self.ticks_for(slot, self.effort(slot, &legs) - length);
            way_round = way_round.min(extra);
            let doors = self.doors_on(slot, &legs, work);
            let worst = doors.min_by_key(|&it| (Tick::MAX - self.shortest_queue(it), it.width));
            let Some(other) = worst.filter(|_| extra < queue) else {
                break;
            };
            if extra + self.shortest_queue(other) < queue {
                self.splice(slot, keep, &legs);
                self[slot].trouble.nearest = None;
                return Some(Door {
                    waypoint: other.waypoint + keep,
                    ..other
                });
            }
            shut.extend(other.lanes());
        }
        self.state.bookings.get_mut(door.first).way_round = way_round;
        None
    }
}
