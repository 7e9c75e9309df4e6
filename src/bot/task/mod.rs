//! One task: walking up to something in this map, and dealing with it.

mod ending;
mod work;

use super::{CELL, SECOND, walking};
use crate::content::data::MapId;
use crate::game::{Command, EntityId, FixtureKind, Game, Refusal, Spot, SpotKind, Waypoint};
use crate::space::GroundPoint;

/// While it waits, it looks for something better to do this often.
const VIGIL: u64 = SECOND;
/// Within this of a landmark, the hero is there.
const ARRIVAL: i32 = 3 * CELL;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motive {
    Quest,
    Exploring,
    Errand,
    Supplies,
}

pub(super) struct Task {
    motive: Motive,
    /// The spot that it is all for, which may be maps away.
    end: (MapId, EntityId),
    /// What to deal with first.
    map: MapId,
    id: EntityId,
    kind: SpotKind,
    object: Option<u32>,
    position: GroundPoint,
    name: String,
    /// The fewest cells that were left to walk, and the ticks since.
    nearest: usize,
    in_vain: u64,
    /// The hero has been told to deal with it, or has been outside the area to be entered.
    is_under_way: bool,
    is_refused: bool,
    /// The tick at which it was taken up.
    began: u64,
    /// It is to stay by someone.
    is_escort: bool,
    /// It has dropped something to make room, which an errand would pick up again.
    has_made_room: bool,
    /// The exit that it is about to walk into, having found no way round.
    exit_across: Option<u32>,
}

impl Task {
    pub fn new(game: &Game, motive: Motive, way: &Waypoint) -> Self {
        let Spot {
            id,
            kind,
            object,
            position,
            ..
        } = way.barrier.unwrap_or(way.next);
        let area = object.filter(|_| is_area(kind) && !walking::is_connected(game, position));
        let way_in = area.and_then(|it| walking::way_in(game, walking::marker(game, it)?));
        Self {
            motive,
            end: (*way.spot.map, way.spot.id),
            map: *game.map(),
            id,
            kind,
            object,
            position: way_in.unwrap_or(position),
            name: way.barrier.unwrap_or(way.next).to_string(),
            nearest: usize::MAX,
            in_vain: 0,
            is_under_way: false,
            is_refused: false,
            began: game.ticks(),
            has_made_room: false,
            exit_across: None,
            is_escort: kind == SpotKind::Vigil
                && game.character(id).is_some()
                && !way.is_anywhere(),
        }
    }

    pub fn is_errand(&self) -> bool {
        matches!(self.motive, Motive::Errand | Motive::Supplies)
    }

    pub fn is_for_supplies(&self) -> bool {
        self.motive == Motive::Supplies
    }

    /// Whether an errand may come first.
    pub fn can_wait(&self) -> bool {
        !(self.is_errand() || self.is_escort || self.has_made_room)
    }

    pub fn is_exploring(&self) -> bool {
        self.motive == Motive::Exploring
    }

    fn is_last(&self) -> bool {
        (&self.map, self.id) == (&self.end.0, self.end.1)
    }

    /// A fight or a dodge calls the hero away, perhaps far.
    pub fn interrupt(&mut self) {
        self.is_under_way &= is_area(self.kind);
        (self.nearest, self.in_vain) = (usize::MAX, self.in_vain / 2);
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.is_refused |= self.is_under_way
            && matches!(
                refusal,
                Refusal::Unreachable | Refusal::Locked | Refusal::BagFull
            );
    }

    fn is_inside(&self, game: &Game) -> bool {
        let area = self.object.and_then(|object| walking::marker(game, object));
        area.is_some_and(|it| it.covers(game.hero().position.cell()))
    }

    fn is_done(&self, game: &Game) -> bool {
        let hero = game.hero();
        let is_gone = || game.check(&Command::Interact(self.id)).is_err();
        match self.kind {
            SpotKind::Zone => self.is_under_way && self.is_inside(game),
            SpotKind::Exit => false,
            SpotKind::Waypoint => game.offering().is_some(),
            SpotKind::Vigil => game.ticks() >= self.began + VIGIL,
            SpotKind::Landmark | SpotKind::Map => {
                self.nearest <= 1 || hero.position.distance(self.position) <= ARRIVAL
            }
            SpotKind::Person => is_gone() || self.is_under_way && hero.target.is_none(),
            SpotKind::Fixture(FixtureKind::Prop) => self.is_under_way && hero.target.is_none(),
            _ => is_gone(),
        }
    }
}

fn is_area(kind: SpotKind) -> bool {
    matches!(kind, SpotKind::Zone | SpotKind::Exit)
}
