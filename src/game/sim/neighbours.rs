//! Finds who is near a point without looking at everyone. No answer depends on the order in which
//! the grid offers them.

use rustc_hash::FxHashMap;

use super::grid::Pin;
use super::{Fan, Sim};
use crate::content::data::{Affects, Aura};
use crate::game::state::{Actor, Cause};
use crate::game::units::CELL;
use crate::space::GroundPoint;

/// The living of one team that have one aura.
pub(in crate::game) struct Bearers {
    pub aura: Aura,
    pub team: u8,
    /// How many times each holds it.
    pub held: FxHashMap<usize, u32>,
}

fn pin_of(actor: &Actor) -> Pin {
    Pin {
        at: actor.position,
        radius: actor.radius() as i16,
        team: actor.stats.team,
        has_aura: !actor.stats.auras.is_empty(),
    }
}

impl Sim {
    /// Notes that an actor has come, jumped, or changed its side or its auras; or that it is going.
    pub(super) fn note_change(&mut self, who: usize, is_here: bool) {
        let pin = is_here.then(|| pin_of(&self[who]));
        let bears = |pin: Option<&Pin>| pin.filter(|it| it.has_aura).map(|it| it.team);
        if bears(self.grid.pin(who)) != bears(pin.as_ref()) {
            self.auras.take();
        }
        self.grid.set(who, pin);
        self.sleepers.is_stirred |= is_here;
    }

    /// The same, of everyone.
    pub(super) fn note_everyone(&mut self) {
        self.grid.clear();
        self.auras.take();
        self.wake_all();
        for (who, actor) in self.world.area.actors.iter().enumerate() {
            self.grid.set(who, actor.is_alive().then(|| pin_of(actor)));
        }
    }

    /// Where a living actor stands.
    #[inline]
    pub fn place_of(&self, who: usize) -> Option<GroundPoint> {
        Some(self.grid.pin(who)?.at)
    }

    /// Offers everyone of some teams whose body may be within `reach` of a point.
    #[inline]
    pub fn each_near(
        &self,
        teams: u64,
        centre: GroundPoint,
        reach: i32,
        mut offer: impl FnMut(usize, &Pin),
    ) {
        self.grid.any_near(teams, centre, reach, |who, pin| {
            offer(who, pin);
            false
        });
    }

    /// The one of some teams that passes a test and whose body is nearest to a point, within
    /// `reach`. The test is made only of those who would be the nearest so far.
    pub fn nearest(
        &self,
        teams: u64,
        centre: GroundPoint,
        reach: i32,
        test: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        // In a crowd the nearest is close by, so the search widens by steps.
        let mut radii = [2, 8, 32]
            .map(|cells| cells * CELL)
            .into_iter()
            .filter(|it| *it < reach)
            .chain([reach]);
        radii.find_map(|radius| {
            let mut best = (radius, usize::MAX);
            self.each_near(teams, centre, radius, |who, pin| {
                let rank = (pin.at.distance(centre) - i32::from(pin.radius), who);
                if rank < best && test(who) {
                    best = rank;
                }
            });
            (best.1 != usize::MAX).then_some(best.1)
        })
    }

    /// Those that a cause affects, and that a fan touches and no wall shields, in order.
    pub fn caught_in(&self, fan: Fan, cause: &Cause, affects: Affects) -> Vec<usize> {
        let is_caught = |actor: &Actor| {
            self.is_affected(cause, affects, actor)
                && fan.touches(actor.position, actor.radius())
                && (self
                    .sweep_out_of(fan.centre, fan.centre, actor.position, 0)
                    .hit)
                    .is_none()
        };
        if affects == Affects::Corpses {
            return self.those(is_caught);
        }
        let mut caught = Vec::new();
        self.each_near(
            self.teams_for(cause.team, affects),
            fan.centre,
            fan.radius,
            |who, pin| {
                let is_in = fan.touches(pin.at, pin.radius.into()) && is_caught(&self[who]);
                caught.extend(is_in.then_some(who));
            },
        );
        caught.sort_unstable();
        caught
    }

    /// Every aura in the area.
    pub fn auras(&self) -> &[Bearers] {
        self.auras.get_or_init(|| {
            let mut all: Vec<Bearers> = Vec::new();
            for (who, actor) in self
                .actors()
                .iter()
                .enumerate()
                .filter(|(_, it)| it.is_alive())
            {
                for &(aura, count) in &actor.stats.auras {
                    let team = actor.stats.team;
                    let known = all.iter().position(|it| (it.aura, it.team) == (aura, team));
                    let index = known.unwrap_or_else(|| {
                        let held = FxHashMap::default();
                        all.push(Bearers { aura, team, held });
                        all.len() - 1
                    });
                    let held = all[index].held.entry(who).or_default();
                    *held = count.max(*held);
                }
            }
            all
        })
    }
}
