//! Leading the units of a knot. Their moves are planned as a [`Puzzle`], a few on each tick, and
//! those that have no cell in common are made at the same time.

use rustc_hash::{FxHashMap, FxHashSet};

use super::aside::beside;
use super::claims::Obstacle;
use super::knot::Knot;
use super::order::UnitId;
use super::puzzle::{Ground, Move, Puzzle};
use super::tuning::{KNOT_BUDGET, KNOT_MOVES, STALL_TICKS, STANDOFF_TICKS};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::space::Cell;

impl Crowd {
    /// Plans a few more moves of one knot, and begins those of all knots that are due.
    pub(super) fn work_knots(&mut self) {
        let mut work = 0;
        for mut knot in std::mem::take(&mut self.state.knots) {
            let is_led =
                |it: &Unit| it.stage == Stage::Led && it.shove.is_none() && it.body.speed > 0;
            let members = knot
                .members
                .iter()
                .map(|it| self.slot(it.0).filter(|&it| is_led(&self[it])));
            let Some(members) = members.collect::<Option<Vec<_>>>() else {
                self.untie(&knot);
                continue;
            };
            let is_planned = knot.planned >= knot.members.len();
            let is_walking = members
                .iter()
                .any(|&it| self[it].hopping && self[it].wait.is_none());
            if is_walking || knot.moves.is_empty() {
                knot.moved_at = self.state.now;
            }
            if !is_planned && knot.moves.len() < KNOT_MOVES && work == 0 {
                work = self.plan_moves(&mut knot, &members);
            }
            let intruder = self.begin_moves(&mut knot);
            let stalled = self.state.now.saturating_sub(knot.moved_at);
            if let Some(intruder) = intruder.filter(|_| stalled >= STALL_TICKS && work == 0) {
                let members = self.untie(&knot);
                self.lead(
                    members.into_iter().chain([intruder]).collect(),
                    knot.tied_at,
                    &mut work,
                );
            } else if stalled >= STANDOFF_TICKS {
                self.untie(&knot);
            } else if is_planned && knot.moves.is_empty() && !is_walking {
                self.untie(&knot);
                for (slot, &(_, goal)) in members.into_iter().zip(&knot.members) {
                    self.judge(slot, goal, knot.tied_at);
                }
            } else {
                self.state.knots.push(knot);
            }
        }
    }

    /// Takes the next members towards their goals, and returns the work that this took.
    fn plan_moves(&mut self, knot: &mut Knot, members: &[Slot]) -> u32 {
        let mut ends: FxHashMap<_, _> = members
            .iter()
            .map(|&it| (self[it].id, self[it].origin().cell()))
            .collect();
        ends.extend(knot.moves.iter().map(|it| (it.who, it.to)));
        // Only a member's team and width matter to what is in its way.
        let member = Unit {
            stage: Stage::Going,
            ..self[members[0]].clone()
        };
        let floor = self.floor_of(members[0]);
        let ground = |cell| match self.stander_at(cell) {
            _ if floor.is_solid(cell) => Ground::Shut,
            None => Ground::Empty,
            Some(it) if ends.contains_key(&it.id) => Ground::Empty,
            Some(it) if it.is_biddable_by(&member) && it.is_settled() => Ground::Piece(it.id),
            Some(it) if it.is_settled() => Ground::Shut,
            Some(_) => Ground::Empty,
        };
        let is_home = |it: &&(UnitId, Cell)| {
            ends[&it.0] == it.1 && self.unit(it.0).is_some_and(|unit| unit.home.cell() == it.1)
        };
        let mut puzzle = Puzzle {
            ground,
            pieces: knot
                .members
                .iter()
                .map(|it| (ends[&it.0], Some(it.0)))
                .collect(),
            done: knot.members[..knot.planned]
                .iter()
                .filter(is_home)
                .map(|it| it.0)
                .collect(),
            moves: &mut knot.moves,
            work: 1 + members.len() as u32 / 4,
        };
        for member in &knot.members[knot.planned..] {
            let (at, goal) = (ends[&member.0], member.1);
            if at != goal {
                let end = puzzle.walk(at, goal, KNOT_BUDGET);
                knot.planned += usize::from(end.is_none_or(|end| end == goal));
                break;
            }
            puzzle.done.extend(is_home(&member).then_some(member.0));
            knot.planned += 1;
        }
        let work = puzzle.work;
        // Idle friends who were moved join the knot, to be brought back.
        for index in 0..knot.moves.len() {
            let who = knot.moves[index].who;
            if let Some(slot) = self.slot(who).filter(|&it| self[it].is_settled()) {
                knot.members.push((who, self[slot].home.cell()));
                self.take_in_hand(slot);
            }
        }
        work
    }

    /// Begins each move that waits for no earlier one. Returns a friend who is in the way of one.
    fn begin_moves(&mut self, knot: &mut Knot) -> Option<Slot> {
        let (mut busy, mut promised) = (FxHashSet::default(), FxHashSet::default());
        let (mut intruder, mut looks) = (None, KNOT_MOVES);
        knot.moves.retain(|&Move { who, from, to }| {
            looks = looks.saturating_sub(1);
            let is_next = looks > 0 && busy.insert(who) & promised.insert(to);
            let is_ready = |it: &Unit| it.stage == Stage::Led && !it.hopping && it.anchor() == from;
            let slot = is_next.then(|| self.slot(who)).flatten();
            let Some(slot) =
                slot.filter(|&it| is_ready(&self[it]) && beside(from).any(|it| it == to))
            else {
                return true;
            };
            match self.obstacle(slot, to) {
                None => self.hop(slot, to),
                Some(Obstacle::Unit(it)) if self[it].is_biddable_by(&self[slot]) => {
                    intruder = Some(it)
                }
                Some(_) => {}
            }
            !self[slot].hopping
        });
        intruder
    }
}
