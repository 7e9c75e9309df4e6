//! Who is where in the whole area, for the minimap and the frames. It is taken a few times a second,
//! so that no frame has to look at those out of view.

use rustc_hash::FxHashSet;

use super::WorldView;
use crate::game::{EntityId, Event, Game, Side};
use crate::space::{GroundPoint, TICKS_PER_SECOND};

const CENSUS_TICKS: u32 = 6;
/// An area with no more characters than this is counted every tick.
const FEW: usize = 200;
/// One blip stands for all of a side in a square. This many squares span the area.
const SQUARES: f32 = 160.0;
/// Blows within this distance and time of an alert are part of it.
const ALERT_RADIUS: i32 = 40 * GroundPoint::PER_CELL;
const ALERT_TICKS: u32 = 15 * TICKS_PER_SECOND;

/// Someone on the map.
#[derive(Clone, Copy)]
pub struct Blip {
    pub id: EntityId,
    pub side: Side,
    pub at: GroundPoint,
}

#[derive(Default)]
pub struct Census {
    /// The living that the player can know of.
    pub blips: Vec<Blip>,
    pub companions: Vec<EntityId>,
    /// The living enemies who are bosses.
    pub bosses: Vec<EntityId>,
    /// How many soldiers and companions are standing.
    pub army: usize,
    heads: usize,
    /// Where the player's side was attacked out of view, and the tick. The latest is last.
    alerts: Vec<(GroundPoint, u32)>,
}

impl WorldView {
    pub(super) fn is_census_due(&self) -> bool {
        self.census.heads <= FEW || self.tick.is_multiple_of(CENSUS_TICKS)
    }

    pub fn take_census(&mut self, game: &Game) {
        let bounds = self.bounds();
        let cells = (bounds.width() / self.frame.width).max(bounds.height() / self.frame.height);
        let square = ((cells / SQUARES) as i32).max(1) * GroundPoint::PER_CELL;
        let (mut taken, alerts) = (FxHashSet::default(), &mut self.census.alerts);
        let mut census = Census {
            alerts: std::mem::take(alerts),
            ..Census::default()
        };
        for it in game.glimpses() {
            let (id, side, at) = (it.id, it.side, it.position);
            census.heads += 1;
            match side {
                Side::Companion => census.companions.push(id),
                Side::Monster if it.boss && it.health > 0 => census.bosses.push(id),
                _ => {}
            }
            if it.health == 0 || it.scenery || (it.hidden && side == Side::Monster) {
                continue;
            }
            census.army += usize::from(matches!(side, Side::Companion | Side::Soldier));
            if side == Side::Villager || taken.insert((at.x / square, at.y / square, side as u8)) {
                census.blips.push(Blip { id, side, at });
            }
        }
        self.census = census;
    }

    /// Raises an alert when an army or what it guards is hit out of view, unless one was raised there lately.
    pub(super) fn watch(&mut self, game: &Game, event: &Event) {
        let (Event::Hit { target, .. }, true) = (event, game.campaign().manifest.rules.army) else {
            return;
        };
        let Some(at) = (game.glimpse(*target))
            .and_then(|it| (it.side != Side::Monster).then_some(it.position))
        else {
            return;
        };
        let is_recent = |tick: u32| self.tick - tick < ALERT_TICKS;
        let mut alerts = self.census.alerts.iter();
        // Until a frame has been laid out, the camera is nowhere.
        if !self.glances.is_empty()
            && !self.camera.view().contains(self.frame.to_world(at))
            && !alerts.any(|(it, tick)| is_recent(*tick) && it.distance(at) < ALERT_RADIUS)
        {
            self.census.alerts.retain(|(_, tick)| is_recent(*tick));
            self.census.alerts.push((at, self.tick));
        }
    }

    /// The last alerts with their ages in seconds, the latest first.
    pub fn alerts(&self) -> impl Iterator<Item = (GroundPoint, f32)> {
        let alerts = self.census.alerts.iter().rev();
        alerts.map(|(at, tick)| (*at, self.seconds_since(*tick)))
    }

    /// Whether the last tick raised one.
    pub fn has_new_alert(&self) -> bool {
        (self.census.alerts.last()).is_some_and(|(_, tick)| *tick == self.tick)
    }
}
