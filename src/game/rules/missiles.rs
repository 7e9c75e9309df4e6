//! What lands some time after it was sent: missiles and blasts.

use std::sync::Arc;

use super::fan::Fan;
use super::motion::MONSTERS;
use crate::content::data::Shape;
use crate::game::state::{Blast, Blow, HERO, Missile};
use crate::game::{CELL, Game};
use crate::nav::{Hit, Unit};
use crate::space::{Facing, GroundPoint};

/// Half the width of a missile.
const HALF_WIDTH: i32 = CELL / 8;
/// A missile that passes this near to an enemy's body hits it, since figures are wider than cells.
const GRAZE: i32 = CELL / 2;
/// A missile flies on this far past its skill's range, after a target that is backing away.
const OVERSHOOT: i32 = 4 * CELL;
/// Neighbours in a fan of missiles drift apart by one part in this many of their flight.
const FAN_SPREAD: i32 = 4;
/// Later blasts of one skill land within this many of their radii from the first, at the first of
/// so many random places that is clear of the others.
const BLAST_SCATTER: i32 = 4;
const BLAST_TRIES: usize = 16;

impl Game {
    pub(super) fn launch(
        &mut self,
        blow: &Blow,
        from: GroundPoint,
        ahead: GroundPoint,
        count: u32,
        range: i32,
    ) {
        let across = GroundPoint::new(-ahead.y, ahead.x);
        for nth in 0..count as i32 {
            let way = ahead * (2 * FAN_SPREAD) + across * (2 * nth + 1 - count as i32);
            let missile = Missile {
                id: self.world.new_id(),
                blow: blow.clone(),
                position: from,
                velocity: way.with_length(ahead.length()),
                range: range + OVERSHOOT,
            };
            self.world.area.missiles.push(missile);
        }
    }

    pub(super) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.world.area.missiles);
        missiles.retain_mut(|missile| self.fly(missile));
        self.world.area.missiles = missiles;
    }

    /// Says whether the missile flies on.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let (from, hostile) = (missile.position, missile.blow.hostile);
        let is_enemy = |unit: &Unit| match hostile {
            true => (self.party.iter()).any(|who| self.actor(*who).body == Some(unit.id())),
            false => unit.body().team == MONSTERS,
        };
        let shot = (self.crowd).shoot(from, from + missile.velocity, HALF_WIDTH, is_enemy);
        missile.position = shot.end;
        missile.range -= missile.velocity.length().max(CELL / 64);
        let victim = match shot.hit {
            Some(Hit::Unit(id)) => self.those(|actor| actor.body == Some(id)).pop(),
            _ => self.caught_in(Fan::circle(shot.end, GRAZE), hostile).pop(),
        };
        if victim.is_none() && shot.hit.is_none() && missile.range > 0 {
            return true;
        }
        let skill = Arc::clone(&self.data().skills[&missile.blow.skill]);
        let facing = Facing::along(missile.velocity).unwrap_or_default();
        self.show(&skill.impact, shot.end, facing);
        match (&skill.shape, victim) {
            (Shape::Missile { burst, .. }, _) if burst.steps() > 0 => {
                self.hit_all(&missile.blow, Fan::circle(shot.end, burst.steps()));
            }
            (_, Some(victim)) => self.hit(&missile.blow, victim, from - missile.velocity),
            (_, None) => {
                if let (Some(Hit::Wall(cell)), true) =
                    (shot.hit, missile.blow.by == self.actor(HERO).id)
                {
                    self.break_barrel_on(cell);
                }
            }
        }
        false
    }

    /// Later blasts land a little later and keep apart, so that one misstep costs one hit.
    pub(super) fn mark_blasts(
        &mut self,
        blow: &Blow,
        first: GroundPoint,
        radius: i32,
        delay: u32,
        count: u32,
    ) {
        let mut centres = vec![first];
        for _ in 1..count {
            let radii = std::iter::repeat_n(radius * BLAST_SCATTER, BLAST_TRIES);
            centres.push(self.spaced_point_near(first, radii, &centres, 2 * radius));
        }
        let blasts = (0..).zip(centres).map(|(nth, centre)| Blast {
            blow: blow.clone(),
            centre,
            radius,
            elapsed: 0,
            delay: delay + nth * delay / 8,
        });
        self.world.area.blasts.extend(blasts);
    }

    pub(super) fn land_blasts(&mut self) {
        let blasts = &mut self.world.area.blasts;
        blasts.iter_mut().for_each(|blast| blast.elapsed += 1);
        let due: Vec<_> = blasts.extract_if(.., |it| it.elapsed > it.delay).collect();
        for blast in due {
            let skill = Arc::clone(&self.data().skills[&blast.blow.skill]);
            self.show(&skill.impact, blast.centre, Facing::East);
            self.hit_all(&blast.blow, Fan::circle(blast.centre, blast.radius));
        }
    }
}
