//! Finds who is near a point without looking at everyone.
//!
//! A team's living are sorted by the square that they stand in, when that team is first asked
//! about after anyone has moved. The lists only offer candidates, so no answer depends on them.

use std::sync::OnceLock;

use super::{Fan, Sim};
use crate::content::data::{Affects, Aura};
use crate::game::state::{Actor, Cause};
use crate::game::units::CELL;
use crate::space::GroundPoint;

/// The side of a square.
const SQUARE: i32 = 4 * CELL;
/// Half the width of the widest character.
const WIDEST: i32 = 2 * CELL;
/// A list this short is simply scanned.
const FEW: usize = 32;

#[derive(Clone, Copy)]
struct Entry {
    /// The square's row, and then its column.
    square: u32,
    who: u32,
    at: GroundPoint,
}

/// The living of one team that have one aura.
pub(in crate::game) struct Bearers {
    pub aura: Aura,
    pub team: u8,
    pub who: Vec<usize>,
}

pub(super) struct Neighbours {
    teams: Vec<OnceLock<Vec<Entry>>>,
    /// Those who have appeared, jumped or changed sides since.
    strays: Vec<usize>,
    auras: OnceLock<Vec<Bearers>>,
}

impl Neighbours {
    pub fn new(teams: usize) -> Self {
        Self {
            teams: (0..teams).map(|_| OnceLock::new()).collect(),
            strays: Vec::new(),
            auras: OnceLock::new(),
        }
    }

    pub fn forget_places(&mut self) {
        self.teams.iter_mut().for_each(|team| drop(team.take()));
        self.strays.clear();
    }

    pub fn forget_auras(&mut self) {
        self.auras.take();
    }

    pub fn forget_all(&mut self) {
        self.forget_places();
        self.forget_auras();
    }

    pub fn note_stray(&mut self, who: usize) {
        match self.strays.len() < FEW {
            true => self.strays.push(who),
            false => self.forget_places(),
        }
    }
}

fn line_of(steps: i32) -> u32 {
    (steps / SQUARE).clamp(0, u16::MAX.into()) as u32
}

fn list_team(actors: &[Actor], team: usize) -> Vec<Entry> {
    let members = (0..)
        .zip(actors)
        .filter(|(_, it)| usize::from(it.stats.team) == team && it.is_alive());
    let entry = |(who, actor): (u32, &Actor)| Entry {
        square: line_of(actor.position.y) << 16 | line_of(actor.position.x),
        who,
        at: actor.position,
    };
    let mut entries: Vec<_> = members.map(entry).collect();
    entries.sort_unstable_by_key(|entry| entry.square);
    entries
}

impl Sim {
    /// Offers everyone of some teams whose body may be within `reach` of a point, and perhaps
    /// others, some of them twice.
    pub fn each_near(
        &self,
        teams: u64,
        centre: GroundPoint,
        reach: i32,
        mut offer: impl FnMut(usize),
    ) {
        let reach = reach + WIDEST;
        let mut scan = |entries: &[Entry]| {
            let is_near =
                |it: &&Entry| (it.at.x - centre.x).abs().max((it.at.y - centre.y).abs()) <= reach;
            entries
                .iter()
                .filter(is_near)
                .for_each(|it| offer(it.who as usize));
        };
        let lists = self.neighbours.teams.iter().enumerate();
        for (team, list) in lists.filter(|(team, _)| teams >> team & 1 != 0) {
            let mut entries = &list.get_or_init(|| list_team(self.actors(), team))[..];
            if entries.len() <= FEW {
                scan(entries);
                continue;
            }
            let (left, right) = (line_of(centre.x - reach), line_of(centre.x + reach));
            for row in line_of(centre.y - reach)..=line_of(centre.y + reach) {
                entries = &entries[entries.partition_point(|it| it.square < (row << 16 | left))..];
                scan(
                    &entries[..entries
                        .iter()
                        .take_while(|it| it.square <= (row << 16 | right))
                        .count()],
                );
            }
        }
        self.neighbours.strays.iter().copied().for_each(offer);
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
            self.each_near(teams, centre, radius, |who| {
                let rank = (
                    self[who].position.distance(centre) - self[who].radius(),
                    who,
                );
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
                && self.in_sight(fan.centre, actor.position)
        };
        if affects == Affects::Corpses {
            return self.those(is_caught);
        }
        let mut caught = Vec::new();
        self.each_near(
            self.teams_for(cause, affects),
            fan.centre,
            fan.radius,
            |who| {
                caught.extend(is_caught(&self[who]).then_some(who));
            },
        );
        caught.sort_unstable();
        caught.dedup();
        caught
    }

    /// Every aura in the area.
    pub fn auras(&self) -> &[Bearers] {
        self.neighbours.auras.get_or_init(|| {
            let mut all: Vec<Bearers> = Vec::new();
            for (who, actor) in self
                .actors()
                .iter()
                .enumerate()
                .filter(|(_, it)| it.is_alive())
            {
                for &(aura, _) in &actor.stats.auras {
                    let team = actor.stats.team;
                    match all.iter_mut().find(|it| (it.aura, it.team) == (aura, team)) {
                        Some(bearers) => bearers.who.push(who),
                        None => all.push(Bearers {
                            aura,
                            team,
                            who: vec![who],
                        }),
                    }
                }
            }
            all
        })
    }
}
