//! Monsters at rest cost nothing until someone comes near.
//!
//! One at rest looks round only on the ticks of the square that it stands in. So one test for the
//! whole square says whether any of them could notice anything, and if not, none is visited. That
//! changes no result: a game that was just loaded has everyone awake, and plays the same.

use rustc_hash::FxHashMap;

use super::Sim;
use crate::content::data::{Affects, Moment, State};
use crate::game::state::{Actor, Mind, Side};
use crate::game::units::CELL;
use crate::space::GroundPoint;

/// Looking round is done once in this many ticks, and not by everyone in the same one.
pub const GLANCE_TICKS: u64 = 8;
const SQUARE: i32 = 8 * CELL;
/// From the middle of a square to the edge of any body that stands in it.
const MARGIN: i32 = SQUARE / 2 + 2 * CELL;

/// A square, and a team.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Bed(i32, i32, u8);

impl Bed {
    fn of(actor: &Actor) -> Self {
        let at = actor.position;
        Self(at.x / SQUARE, at.y / SQUARE, actor.stats.team)
    }

    fn turn(self) -> usize {
        (self.0 + 3 * self.1) as usize % GLANCE_TICKS as usize
    }
}

#[derive(Default)]
struct Camp {
    /// The furthest that any of them sees.
    sight: i32,
    who: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Sleepers {
    /// By their turn.
    camps: [FxHashMap<Bed, Camp>; GLANCE_TICKS as usize],
    /// By actor: the camp that lists it, and how far it saw then.
    beds: Vec<Option<(Bed, i32)>>,
    /// Someone has appeared since this tick's camps were tested.
    pub is_stirred: bool,
}

impl Sim {
    /// Whether time does nothing to a living actor, and it does nothing but keep watch.
    #[inline]
    pub fn is_at_rest(&self, actor: &Actor) -> bool {
        let stats = &actor.stats;
        let is_whole = || {
            let is_full = |id| matches!(actor.pool(id), (now, full) if now == full);
            (actor.health == actor.full_health || stats.health_regen == 0 && self.is_hostile(actor))
                && (stats.pools.iter()).all(|it| it.regen >= 0 && it.rest >= 0 && is_full(it.id))
        };
        let upsets = [State::Afraid, State::Taunted, State::Stunned];
        actor.mind == Mind::Idle
            && actor.side == Side::Monster
            && actor.action.is_none()
            && actor.errand.is_none()
            && actor.expires.is_none()
            && !(stats.is_conditional || stats.is_changeable || stats.awaits(Moment::Time))
            && !upsets.iter().any(|it| stats.is(*it))
            && (actor.statuses.iter()).all(|it| it.left.is_none() && it.pulse == 0)
            && is_whole()
    }

    /// Whether one at rest looks round in this tick.
    pub fn is_watch_of(&self, who: usize) -> bool {
        Bed::of(&self[who]).turn() == (self.now() % GLANCE_TICKS) as usize
    }

    /// Lets one who is at rest, or dead, be passed over until something may concern it.
    pub fn lull(&mut self, who: usize) {
        self.world.area.actors.lull(who);
        let (actor, Sleepers { camps, beds, .. }) =
            (&self.world.area.actors[who], &mut self.sleepers);
        beds.resize(beds.len().max(who + 1), None);
        let (bed, sight) = (Bed::of(actor), actor.stats.sight);
        if actor.is_alive() && beds[who].replace((bed, sight)) != Some((bed, sight)) {
            let camp = camps[bed.turn()].entry(bed).or_default();
            camp.sight = camp.sight.max(sight);
            camp.who.push(who);
        }
    }

    pub(super) fn wake_all(&mut self) {
        self.world.area.actors.wake_all();
        self.sleepers = Sleepers::default();
    }

    /// The first actor from `start` on who needs a turn in this tick.
    #[inline]
    pub fn next_awake(&mut self, start: usize) -> Option<usize> {
        if start == 0 || self.sleepers.is_stirred {
            self.wake_watchers();
        }
        let actors = &mut self.world.area.actors;
        let mut who = actors.next_awake(start)?;
        while actors.naps_on(who) {
            who = actors.next_awake(who + 1)?;
        }
        Some(who)
    }

    fn wake_watchers(&mut self) {
        let turn = (self.now() % GLANCE_TICKS) as usize;
        let mut camps = std::mem::take(&mut self.sleepers.camps[turn]);
        let woken: Vec<_> = camps
            .extract_if(|bed, camp| self.may_notice(*bed, camp.sight))
            .collect();
        for (bed, camp) in woken {
            for who in camp.who {
                self.sleepers.beds[who].take_if(|it| it.0 == bed);
                self.world.area.actors.wake(who);
            }
        }
        (self.sleepers.camps[turn], self.sleepers.is_stirred) = (camps, false);
    }

    /// Whether anyone in a square may have an enemy in sight, or be in reach of an aura.
    fn may_notice(&self, Bed(x, y, team): Bed, sight: i32) -> bool {
        let middle = GroundPoint::new(x * SQUARE + SQUARE / 2, y * SQUARE + SQUARE / 2);
        (self.grid).any_near(self.enemies_of(team), middle, sight + MARGIN, |_, _| true)
            || self.auras().iter().any(|it| {
                let reach = it.aura.radius.steps() + MARGIN;
                self.is_reached_by(it.team, it.aura.affects, team)
                    && (self.grid).any_near(1 << it.team, middle, reach, |_, pin| pin.has_aura)
            })
    }

    /// Whether the living of a team are among those that another team's aura affects.
    pub fn is_reached_by(&self, bearers: u8, affects: Affects, team: u8) -> bool {
        affects != Affects::Corpses && self.teams_for(bearers, affects) >> team & 1 != 0
    }
}
