//! What every rule works on: the world, its content and its bodies, and the queue of what has yet
//! to happen in this tick. It holds no rule of any subject.

mod actors;
mod agenda;
mod bodies;
mod fan;
mod grants;
mod grid;
mod items;
mod levels;
mod motion;
mod neighbours;
mod pools;
mod procs;
mod queue;
mod reach;
mod readings;
mod scope;
mod sides;
mod sleepers;
mod stats;

use std::collections::{BTreeMap, VecDeque};
use std::ops::{Index, IndexMut};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

pub(super) use agenda::Agenda;
pub(super) use bodies::{Bodies, spot};
pub(super) use fan::{Fan, turned};
pub(super) use grants::{each_grant, piece_grants, set_pieces, standing};
pub(super) use items::{piece, wearer};
pub(super) use levels::site_of;
pub(super) use procs::Occasion;
pub(super) use queue::Job;
pub use scope::Scope;
pub(super) use scope::TestHandler;

use super::campaign::{Campaign, Site};
use super::entity::EntityId;
use super::event::{Event, Refusal};
use super::state::{Actor, Piece, World};
use super::units::CELL;
use crate::content::data::{Cue, Data, Flourish, ItemId, MapId, Rules, SoundId};
use crate::space::{Facing, GroundPoint};
use grid::Grid;
pub(super) use neighbours::Bearers;
pub(super) use sleepers::GLANCE_TICKS;
use sleepers::Sleepers;

/// Where the party is bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Journey {
    pub map: MapId,
    pub at: GroundPoint,
    pub cue: Option<Cue>,
}

/// It is indexed by an actor's place in the area, which holds until the tick ends.
pub(super) struct Sim {
    pub campaign: Arc<Campaign>,
    pub world: World,
    /// The map that the party is in, and the bodies that move in it.
    pub site: Arc<Site>,
    pub bodies: Bodies,
    /// Every map, and the one that was last asked for in full, which is where a journey leads.
    pub sites: BTreeMap<MapId, Arc<Site>>,
    pub next_site: Option<(MapId, Arc<Site>)>,
    /// The last item that was used up, for its effects to read.
    pub in_use: Option<Piece>,
    /// Whoever is being played.
    pub hero: usize,
    pub events: Vec<Event>,
    /// Delayed flourishes, and the tick of each. No rule reads them, so a save leaves them out.
    pub later: Vec<(u64, Event)>,
    /// It is empty between ticks.
    pub queue: VecDeque<Job>,
    /// The depth of the job being done, which all that it sets off inherits.
    pub depth: u8,
    /// What loops have cost in this tick: shallow ones, and deep ones.
    pub spent: [usize; 2],
    /// Where the party goes when the tick ends.
    pub journey: Option<Journey>,
    /// What the end of a tick may have to see to. Each saves a look at everyone.
    pub chores: Chores,
    pub trace: Trace,
    pub agenda: Agenda,
    indices: FxHashMap<EntityId, u32>,
    /// Those that each map object has placed. Some may since have left it.
    packs: FxHashMap<u32, Vec<usize>>,
    /// For each team, a bit for each team that it fights.
    enemies: [u64; 64],
    grid: Grid,
    auras: OnceLock<Vec<Bearers>>,
    sleepers: Sleepers,
}

/// A digest of who has moved where in this tick, and been hurt how much, in whatever order.
#[derive(Clone, Copy, Default)]
pub(super) struct Trace(pub u64);

impl Trace {
    #[inline]
    pub fn note(&mut self, id: EntityId, [one, other]: [u32; 2]) {
        let word = (u64::from(one) << 32 | u64::from(other)).wrapping_add(u64::from(id.0) << 20);
        let mixed = word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = self.0.wrapping_add(mixed ^ mixed >> 29);
    }
}

/// Each is true whenever there is such an actor, and may be when there is not.
#[derive(Clone, Copy)]
pub(super) struct Chores {
    /// Its numbers depend on the situation.
    pub changeable: bool,
    /// It is alive, and has no body.
    pub bodiless: bool,
    /// It is a corpse that will not lie for good.
    pub litter: bool,
    pub gone: bool,
}

impl Chores {
    const ALL: Self = Self {
        changeable: true,
        bodiless: true,
        litter: true,
        gone: false,
    };
}

impl Index<usize> for Sim {
    type Output = Actor;

    fn index(&self, who: usize) -> &Actor {
        &self.world.area.actors[who]
    }
}

impl IndexMut<usize> for Sim {
    fn index_mut(&mut self, who: usize) -> &mut Actor {
        &mut self.world.area.actors[who]
    }
}

impl Sim {
    /// One with no bodies yet, in the site of the world's map.
    pub fn new(campaign: Arc<Campaign>, world: World, site: Arc<Site>) -> Self {
        let mut sim = Self {
            site,
            sites: BTreeMap::new(),
            next_site: None,
            in_use: None,
            bodies: Bodies::default(),
            agenda: Agenda::of(&campaign.data, &world.story),
            campaign,
            world,
            hero: 0,
            events: Vec::new(),
            later: Vec::new(),
            queue: VecDeque::new(),
            depth: 0,
            spent: [0; 2],
            journey: None,
            chores: Chores::ALL,
            trace: Trace::default(),
            indices: FxHashMap::default(),
            packs: FxHashMap::default(),
            grid: Grid::default(),
            auras: OnceLock::new(),
            sleepers: Sleepers::default(),
            enemies: [0; 64],
        };
        sim.chart();
        sim.declare_wars();
        sim.reindex();
        sim
    }

    pub fn data(&self) -> &Data {
        &self.campaign.data
    }

    pub fn rules(&self) -> &Rules {
        &self.campaign.manifest.rules
    }

    pub fn now(&self) -> u64 {
        self.world.tick
    }

    pub fn actors(&self) -> &[Actor] {
        &self.world.area.actors
    }

    pub fn hero(&self) -> &Actor {
        &self[self.hero]
    }

    /// The portal back from town, if it stands in this area and leads somewhere.
    pub fn portal(&self) -> Option<(EntityId, GroundPoint)> {
        let portal = self.world.portal.as_ref()?;
        let is_here = self.world.map == self.campaign.town().map;
        (is_here && self.sites.contains_key(&portal.to_map)).then_some((portal.id, portal.position))
    }

    /// How many of a kind of item the party carries or the hero wears.
    pub fn held(&self, kind: ItemId) -> u32 {
        let party = &self.world.party;
        party.pouch.get(&kind).copied().unwrap_or_else(|| {
            let worn = self.hero().member.iter().flat_map(|it| it.worn.values());
            let pieces = party.bag.iter().flatten().chain(worn);
            pieces.filter(|it| it.kind == kind).map(|it| it.count).sum()
        })
    }

    pub fn ticks_since(&self, tick: u64) -> u32 {
        u32::try_from(self.now().saturating_sub(tick)).unwrap_or(u32::MAX)
    }

    pub fn ticks_until(&self, tick: Option<&u64>) -> u32 {
        tick.map_or(0, |tick| tick.saturating_sub(self.now()) as u32)
    }

    /// Whether it is an actor's turn for something that each does once in so many ticks.
    #[inline]
    pub fn is_turn_of(&self, who: usize, every: u64) -> bool {
        self.ticks_to_turn_of(who, every) == 0
    }

    #[inline]
    pub fn ticks_to_turn_of(&self, who: usize, every: u64) -> u64 {
        let count = self.now() + u64::from(self[who].id.0);
        count.next_multiple_of(every) - count
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.events.push(Event::Refused(refusal));
    }

    pub fn show(&mut self, flourish: &Flourish, at: GroundPoint, facing: Facing) {
        if *flourish == Flourish::default() {
            return;
        }
        let [right, down] = flourish.offset;
        let event = Event::Flourish {
            flourish: flourish.clone(),
            at: at + GroundPoint::new(right, down) * CELL,
            facing,
        };
        match u64::from(flourish.delay.ticks()) {
            0 => self.events.push(event),
            delay => self.later.push((self.now() + delay, event)),
        }
    }

    pub fn voice(&mut self, who: usize, sound: Option<SoundId>) {
        let flourish = Flourish {
            sound,
            ..Flourish::default()
        };
        self.show(&flourish, self[who].position, self[who].facing);
    }

    pub fn cue(&mut self, cue: Cue, at: GroundPoint) {
        if let Some(flourish) = self.campaign.manifest.cues.get(&cue).cloned() {
            self.show(&flourish, at, Facing::East);
        }
    }

    pub fn cue_at_hero(&mut self, cue: Cue) {
        self.cue(cue, self.hero().position);
    }
}
