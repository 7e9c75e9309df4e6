//! The state of one unit.
//!
//! Inside the crowd, a body is placed by its top-left cell, its *anchor*, and by a point in that
//! cell. For a one-cell body those are simply its cell and its position.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::far::Sought;
use super::gait::Gait;
use super::leg::{Leg, dot};
use super::order::{Body, Manner, Order, UnitId};
use super::tuning::{CALM_TICKS, Tick};
use crate::nav::route::square;
use crate::space::{Cell, Facing, GroundPoint};

/// When a convoy's oldest order was given, and to whom. A unit on its own is a convoy of one.
pub type Convoy = (Tick, UnitId);

/// Who goes first in a jam: the older convoy, then the older unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    convoy: Convoy,
    id: UnitId,
    /// How often it was passed on. A borrower outranks its lender.
    loans: u32,
}

impl Rank {
    pub fn beats(self, other: Self) -> bool {
        let key = |rank: Self| (rank.convoy, rank.id, Reverse(rank.loans));
        key(self) < key(other)
    }

    pub fn lent(self) -> Self {
        let loans = self.loans.saturating_add(1);
        Self { loans, ..self }
    }
}

/// A step that a unit could not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    pub cell: Cell,
    pub blocker: UnitId,
    pub since: Tick,
}

/// How a unit has fared against others since it set off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trouble {
    /// The least that has been left of its route, as waypoints and then the way to the next.
    pub nearest: Option<(usize, i32)>,
    /// When it got that near.
    pub gained_at: Tick,
    pub hindered_at: Tick,
    pub may_reroute_at: Tick,
    /// Whether its last search for a long way round found one, if it has made any.
    pub has_way_round: Option<bool>,
    /// When its turn at a door should have come.
    pub booked_until: Tick,
    /// When it may next make a knot of its jam.
    pub may_tie_at: Tick,
    /// The knots that have left it short of its goal.
    pub failed_knots: u8,
    /// The knots that have taken it there, only for it to be jammed again.
    pub vain_knots: u8,
}

impl Trouble {
    /// Notes a long way round. The first one starts the measure of progress afresh.
    pub fn note_way_round(&mut self) {
        if self.has_way_round.replace(true) != Some(true) {
            self.nearest = None;
        }
    }
}

/// What is left of a knock-back or a dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shove {
    pub offset: GroundPoint,
    pub ticks: u16,
}

/// How far a unit has got with its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// On its way.
    Going,
    /// Leaving a dead end to let a friend in.
    BackingOut,
    /// Making the moves that a knot gives it.
    Led,
    /// Where it was sent, or as near as it gets.
    Arrived,
    /// Stopped short, by someone who will not yield or by a jam with no way out.
    Thwarted,
}

/// One member of a [`Crowd`](super::Crowd).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
// The fields that every tick of walking reads come first, and so share three cache lines.
#[repr(C, align(64))]
pub struct Unit {
    pub(super) order: Order,
    pub(super) body: Body,
    pub(super) at: GroundPoint,
    pub(super) stage: Stage,
    /// Whether it is stepping off its route, to the middle of the cell that it claimed.
    pub(super) hopping: bool,
    pub(super) wants_route: bool,
    pub(super) wants_way: bool,
    /// The speed of a slower unit that it is walking behind.
    pub(super) pace: Option<i32>,
    pub(super) shove: Option<Shove>,
    pub(super) leg: Option<Leg>,
    /// The neighbouring anchor that it has the sole right to enter next.
    pub(super) claim: Option<Cell>,
    pub(super) gait: Gait,
    pub(super) wait: Option<Wait>,
    pub(super) entered_at: Tick,
    /// When a chaser next looks at its target.
    pub(super) look_at: Tick,
    pub(super) id: UnitId,
    pub(super) came_from: Cell,

    /// The ends of the legs that are left, last first.
    pub(super) route: Vec<GroundPoint>,
    pub(super) convoy: Convoy,
    /// Where it means to stand in the end.
    pub(super) home: GroundPoint,
    /// The cell that the route was planned for, which others may share.
    pub(super) aim: Cell,
    /// Until when it leaves the way open for a file that is coming through.
    pub(super) defers_until: Tick,
    pub(super) rest_until: Tick,

    /// Whether its home was dealt to it, and counts in place of the point of its order.
    #[serde(default)]
    pub(super) placed: bool,
    /// Its own place, while its home is a post in open ranks.
    #[serde(default)]
    pub(super) place_in_ranks: Option<GroundPoint>,
    /// When it may next ask its block to open ranks, and how often they have been opened of late.
    #[serde(default)]
    pub(super) may_open_at: Tick,
    #[serde(default)]
    pub(super) openings: u8,
    /// The long search that it is waiting for.
    #[serde(default)]
    pub(super) sought: Option<Sought>,
    pub(super) loan: Option<(Rank, Tick)>,
    pub(super) trouble: Trouble,
    /// Until when a chaser that others hold up sets off only if it has room to.
    #[serde(default)]
    pub(super) bides_until: Tick,
    /// Whether walls keep a chaser from its target.
    pub(super) shut_out: bool,
    /// Which way steering is turned while it slides along a wall: an eighth, either way.
    pub(super) glide: i8,
}

impl Unit {
    pub(super) fn new(id: UnitId, body: Body, at: GroundPoint) -> Self {
        Self {
            id,
            body,
            order: Order::Stand,
            convoy: (0, id),
            stage: Stage::Arrived,
            gait: Gait::default(),
            at,
            claim: None,
            came_from: at.cell(),
            entered_at: 0,
            leg: None,
            hopping: false,
            pace: None,
            route: Vec::new(),
            home: at,
            aim: at.cell(),
            placed: false,
            place_in_ranks: None,
            may_open_at: 0,
            openings: 0,
            wants_route: false,
            wants_way: false,
            sought: None,
            wait: None,
            rest_until: 0,
            defers_until: 0,
            loan: None,
            trouble: Trouble::default(),
            look_at: 0,
            bides_until: 0,
            shut_out: false,
            shove: None,
            glide: 0,
        }
    }

    /// Its name in the crowd.
    pub fn id(&self) -> UnitId {
        self.id
    }

    /// Its size, speed, team and manner.
    pub fn body(&self) -> Body {
        self.body
    }

    /// What it is doing.
    pub fn order(&self) -> Order {
        self.order
    }

    /// The middle of its body.
    pub fn position(&self) -> GroundPoint {
        self.at + self.body.middle()
    }

    /// The cell under its position, which it holds.
    pub fn cell(&self) -> Cell {
        self.position().cell()
    }

    /// Every cell that it holds.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        square(self.anchor(), self.body.width)
    }

    /// The way it looks. It does not flicker on a course between two directions.
    pub fn facing(&self) -> Facing {
        self.gait.facing
    }

    /// Whether to draw it walking. A hitch of a tick or two does not count as a stop.
    pub fn is_moving(&self) -> bool {
        self.gait.moving
    }

    /// Whether it has done what it can of its order, and stands still.
    pub fn is_settled(&self) -> bool {
        !self.is_under_way()
            && !self.hopping
            && self.shove.is_none()
            && self.place_in_ranks.is_none()
    }

    /// Whether a knock-back or a dash is carrying it.
    pub fn is_shoved(&self) -> bool {
        self.shove.is_some()
    }

    /// The points that it has yet to walk through.
    pub fn route(&self) -> impl Iterator<Item = GroundPoint> + '_ {
        self.route
            .iter()
            .rev()
            .map(|&point| point + self.body.middle())
    }

    #[inline]
    pub(super) fn anchor(&self) -> Cell {
        self.at.cell()
    }

    #[inline]
    pub(super) fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Going | Stage::BackingOut | Stage::Led)
    }

    /// The first tick that could change anything of it, if it is left alone.
    #[inline]
    pub(super) fn idle_until(&self) -> Tick {
        let is_idle =
            self.is_settled() && self.gait.is_steady() && !(self.wants_route || self.wants_way);
        match self.order {
            Order::Stand | Order::Hold if is_idle => Tick::MAX,
            Order::Approach { .. } | Order::Follow { .. } if is_idle => self.look_at,
            _ => 0,
        }
    }

    /// Starts it on its way, behind all who are on theirs already.
    pub(super) fn set_off(&mut self, now: Tick) {
        if !self.is_under_way() {
            self.convoy = (now + 1, self.id);
            // One who is disturbed again and again is still in the same trouble.
            if now.saturating_sub(self.trouble.hindered_at) > CALM_TICKS {
                self.trouble = Trouble::default();
            }
        }
        self.stage = Stage::Going;
    }

    /// Whether its home is its own, and not just the point that it was sent to.
    pub(super) fn has_place(&self) -> bool {
        self.placed || !matches!(self.order, Order::Walk(_))
    }

    /// Whether the two were sent to one point, so that either may have the other's place.
    pub(super) fn gathers_with(&self, other: &Self) -> bool {
        let gathers = |unit: &Self| matches!(unit.order, Order::Stand | Order::Walk(_));
        self.aim == other.aim && gathers(self) && gathers(other)
    }

    /// Whether both are on their way, and their next waypoints lie in the same general direction.
    pub(super) fn heads_with(&self, other: &Self) -> bool {
        let next = self.route.last().zip(other.route.last());
        next.is_some_and(|(&mine, &theirs)| dot(mine - self.at, theirs - other.at) > 0)
    }

    /// Whether a route is what moves it, and not steering or a shove.
    pub(super) fn follows_a_route(&self) -> bool {
        matches!(self.stage, Stage::Going | Stage::BackingOut)
            && self.shove.is_none()
            && !matches!(self.order, Order::Steer(_))
    }

    /// Whether it is not walking at the moment, for whatever reason.
    #[inline]
    pub(super) fn is_still(&self) -> bool {
        self.claim.is_none() && (self.leg.is_none() || self.wait.is_some())
    }

    /// Whether it stands still and is not about to move.
    #[inline]
    pub(super) fn is_resting(&self, now: Tick) -> bool {
        let steered = matches!(self.order, Order::Steer(_));
        let idle = !self.is_under_way() || now < self.rest_until || self.body.speed == 0;
        self.is_still() && (idle || steered && !self.gait.moving)
    }

    #[inline]
    pub(super) fn is_player(&self) -> bool {
        self.body.manner == Manner::Player
    }

    /// Whether `asker` may ask it aside.
    #[inline]
    pub(super) fn yields_to(&self, asker: &Self) -> bool {
        self.body.manner == Manner::Yields
            && self.body.team == asker.body.team
            && self.body.speed > 0
            && self.stage != Stage::Led
            && self.shove.is_none()
            && !matches!(self.order, Order::Hold | Order::Steer(_))
    }

    pub(super) fn rank(&self, now: Tick) -> Rank {
        let gives_way =
            self.body.manner == Manner::Yields && !matches!(self.order, Order::Steer(_));
        let own = Rank {
            convoy: if gives_way { self.convoy } else { (0, self.id) },
            id: self.id,
            loans: 0,
        };
        match self.loan {
            Some((rank, until)) if now < until && rank.beats(own) => rank,
            _ => own,
        }
    }

    /// Whether it must make way if `asker` insists.
    pub(super) fn gives_way_to(&self, asker: &Self, now: Tick) -> bool {
        self.yields_to(asker) && (!self.is_under_way() || asker.rank(now).beats(self.rank(now)))
    }

    /// Where a new route starts: a step aside is finished first.
    pub(super) fn origin(&self) -> GroundPoint {
        if self.hopping {
            self.claim.unwrap_or(self.anchor()).centre()
        } else {
            self.at
        }
    }
}
