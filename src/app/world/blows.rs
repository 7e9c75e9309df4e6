//! The weight of a blow: a flash, a recoil, a short hold of the picture, and a death to suit it.
//!
//! The rules go on meanwhile, and never hear of any of it.

use super::WorldView;
use crate::content::data::DamageTypeId;
use crate::game::{CharacterView, EntityId, Event, Game, Side};
use crate::space::{Colour, GroundPoint, WorldPoint};
use crate::stage::Pose;

/// A blow is heavy if it is critical, or takes this percentage of full health.
const HEAVY_PERCENT: u64 = 50;
/// The ticks for which an ordinary blow holds the picture, and a heavy or a killing one.
const HOLD_TICKS: [u32; 2] = [3, 6];
/// Nobody is held again this soon, or a flurry of blows would freeze them.
const FREE_TICKS: u32 = 10;
/// One who strikes from further than this is not held.
const MELEE: i32 = 4 * GroundPoint::PER_CELL;
const FLASH_TICKS: f32 = 7.0;
/// The flash of a type that has no colour.
const PLAIN_FLASH: Colour = Colour::rgb(140, 130, 120);
/// How many pixels each sort of blow jolts its victim.
const RECOIL: [f32; 2] = [4.0, 8.0];
/// How far a heavy blow throws the one that it kills, for how long, and how many pixels high.
const THROW: i32 = GroundPoint::PER_CELL * 5 / 4;
const THROW_TICKS: f32 = 16.0;
const THROW_HEIGHT: f32 = 22.0;

/// The last damage that a character took.
#[derive(Clone, Copy)]
pub struct Blow {
    tick: u32,
    kind: DamageTypeId,
    /// From whoever dealt it.
    away: GroundPoint,
    is_heavy: bool,
}

/// A blow that shows on its victim.
#[derive(Clone, Copy)]
pub struct Jolt {
    tick: u32,
    colour: Colour,
    recoil: WorldPoint,
}

/// A picture that stands still: the first that is drawn after the blow.
#[derive(Clone, Copy)]
pub struct Hold {
    until: u32,
    pose: Option<Pose>,
}

/// How a corpse lies.
#[derive(Clone, Copy)]
pub struct Remains {
    tick: u32,
    tint: Colour,
    thrown: WorldPoint,
}

impl WorldView {
    pub(super) fn feel(&mut self, game: &Game, event: &Event) -> Option<()> {
        let (target, by, amount, kind, critical, direct) = match *event {
            Event::Died(id) => return self.fall(game, id),
            Event::Hit {
                target,
                by,
                amount: amount @ 1..,
                kind,
                critical,
                direct,
                ..
            } => (target, by, amount, kind, critical, direct),
            _ => return None,
        };
        self.motions.get(&target)?;
        let (victim, hero) = (game.glimpse(target)?, self.followed.0);
        let away =
            (game.glimpse(by)).map_or(GroundPoint::default(), |it| victim.position - it.position);
        let is_heavy = direct
            && (critical
                || 100 * u64::from(amount) >= HEAVY_PERCENT * u64::from(victim.full_health));
        let (tick, recoil) = (
            self.tick,
            self.across(away.with_length(GroundPoint::PER_CELL)),
        );
        let recoil =
            recoil * (RECOIL[usize::from(is_heavy)] * self.sizing.scale / self.frame.width);
        let motion = self.motions.get_mut(&target)?;
        motion.blow = Some(Blow {
            tick,
            kind,
            away,
            is_heavy,
        });
        // A flash for every companion's blow would hide what a large monster is about to do.
        if direct && (victim.side.is_party() || by == hero) {
            let colour = game
                .campaign()
                .data
                .damage_types
                .get(&kind)
                .and_then(|it| it.color);
            motion.jolt = Some(Jolt {
                tick,
                colour: colour.unwrap_or(PLAIN_FLASH),
                recoil,
            });
        }
        if direct && [target, by].contains(&hero) {
            let ticks = HOLD_TICKS[usize::from(is_heavy || victim.health == 0)];
            self.hold(target, ticks);
            if away.length() <= MELEE {
                self.hold(by, ticks);
            }
        }
        Some(())
    }

    /// A step on the ground, in pixels.
    fn across(&self, step: GroundPoint) -> WorldPoint {
        self.frame.to_world(step) - self.frame.to_world(GroundPoint::default())
    }

    fn hold(&mut self, id: EntityId, ticks: u32) {
        let (now, until) = (self.tick, self.tick + ticks);
        if let Some(motion) = self.motions.get_mut(&id)
            && motion.hold.is_none_or(|it| now >= it.until + FREE_TICKS)
        {
            motion.hold = Some(Hold { until, pose: None });
        }
    }

    fn fall(&mut self, game: &Game, id: EntityId) -> Option<()> {
        self.remains.remove(&id);
        let blow = self
            .motions
            .get(&id)?
            .blow
            .filter(|it| it.tick == self.tick)?;
        let victim = game.character(id).filter(|it| it.side == Side::Monster)?;
        let (from, is_light) = (victim.position, victim.kind.size == 1 && !victim.kind.boss);
        let to = from
            + blow
                .away
                .with_length(THROW * i32::from(blow.is_heavy && is_light));
        let end = game.crowd().walls().sweep(from, to, THROW / 4).end;
        let tint = game
            .campaign()
            .data
            .damage_types
            .get(&blow.kind)
            .and_then(|it| it.corpse);
        if tint.is_some() || end != from {
            let remains = Remains {
                tick: self.tick,
                tint: tint.unwrap_or(Colour::WHITE),
                thrown: self.across(end - from),
            };
            self.remains.retain(|id, _| game.glimpse(*id).is_some());
            self.remains.insert(id, remains);
        }
        if blow.is_heavy {
            self.bleed(game, id, |kind| kind.gore);
        }
        Some(())
    }

    /// The picture to show in place of `pose`. One who walks on is let go, or its feet would slide.
    pub(super) fn held_pose(&mut self, character: &CharacterView, pose: Pose) -> Pose {
        let hold = (self.motions.get_mut(&character.id)).and_then(|it| it.hold.as_mut());
        match hold.filter(|it| self.tick < it.until && !character.moving) {
            Some(hold) => *hold.pose.get_or_insert(pose),
            None => pose,
        }
    }

    /// While a blow shows on someone: the light that it adds, and how far it has moved them.
    pub(super) fn jolt_of(&self, jolt: Option<Jolt>) -> Option<(Colour, WorldPoint)> {
        let Jolt {
            tick,
            colour,
            recoil,
        } = jolt?;
        let left = 1.0 - (self.tick - tick) as f32 / FLASH_TICKS;
        (left > 0.0).then(|| (colour.faded(left), (recoil * left).round()))
    }

    /// A corpse's tint, how far it has been thrown, and how high it is on its way.
    pub(super) fn remains_of(&self, character: &CharacterView) -> (Colour, WorldPoint, f32) {
        let Some(it) = character
            .dead_for
            .and_then(|_| self.remains.get(&character.id))
        else {
            return (Colour::WHITE, WorldPoint::default(), 0.0);
        };
        let ticks = (self.tick - it.tick) as f32 + self.between - HOLD_TICKS[1] as f32;
        let flown = (ticks / THROW_TICKS).clamp(0.0, 1.0);
        let is_thrown = it.thrown != WorldPoint::default();
        let height = 4.0 * flown * (1.0 - flown) * THROW_HEIGHT * f32::from(is_thrown);
        let way = it.thrown * (1.0 - (1.0 - flown).powi(2));
        (it.tint, way.round(), (height * self.sizing.scale).round())
    }
}
