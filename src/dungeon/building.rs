//! From a brief to a finished level: lay out, paint, stock, scatter, and walk it.

use super::assembly::{Assembly, Placed};
use super::canvas::{Canvas, Source};
use super::carving::carve;
use super::caves::{Caves, Hollow};
use super::draft::Brief;
use super::layout::Layout;
use super::look::Look;
use super::noise::mix;
use super::populating::Populator;
use super::reachability::Reachability;
use super::region::{Bounds, times};
use super::scatter::Scatterer;
use super::scatter_rules::reach;
use super::stamping::stamp;
use super::{Dungeon, Level};
use crate::content::data::LevelId;
use crate::content::{Fault, Faults, Map, limits};
use crate::dice::Dice;
use crate::space::Cell;
use crate::stage::{Marker, Setting, Terrain};

/// The layouts that are tried for one that has all of its brief.
const DRAFTS: usize = 12;
/// The cells of wall round a cave.
const LEAST_MARGIN: i32 = 12;

/// Where everything goes.
pub struct Plan {
    pub layout: Layout,
    pub placed: Vec<Placed>,
    hollows: Vec<Hollow>,
    /// Whether all that has a chance of being there is.
    pub is_crowded: bool,
    /// In tiles.
    size: Cell,
}

impl Plan {
    /// The first draft that meets the brief, or else the one that comes nearest.
    pub fn new(look: &Look, depth: u32, brief: Brief, dice: &mut Dice) -> Option<Self> {
        let (mut best, mut slack) = (None::<Self>, 0);
        for _ in 0..DRAFTS {
            let Some(draft) = Self::draft(look, depth, (brief, slack), dice) else {
                continue;
            };
            // If the side ways have no space for all the rooms, the main way must take more of them.
            slack = (slack + 12 * usize::from(draft.layout.rooms.len() < brief.size)).min(100);
            best = best
                .into_iter()
                .chain([draft])
                .min_by_key(|it| it.layout.shortfall(brief));
            if best
                .as_ref()
                .is_some_and(|it| it.layout.shortfall(brief) == 0)
            {
                break;
            }
        }
        best
    }

    fn draft(
        look: &Look,
        depth: u32,
        (brief, slack): (Brief, usize),
        dice: &mut Dice,
    ) -> Option<Self> {
        let (layout, placed, hollows, cells) = match &look.data.cave {
            Some(cave) => {
                let mut caves = Caves::new(look, cave, depth);
                let layout = Layout::new(brief, slack, &mut caves, dice)?;
                (
                    layout,
                    caves.placed(),
                    caves.hollows,
                    caves
                        .bounds
                        .whole()
                        .grown((reach(&look.rules, true) as i32 / 2).max(LEAST_MARGIN)),
                )
            }
            None => {
                let mut rooms = Assembly::new(look, depth);
                let layout = Layout::new(brief, slack, &mut rooms, dice)?;
                (layout, rooms.placed, Vec::new(), rooms.halos.whole())
            }
        };
        let plan = Self::new_within(look, layout, placed, hollows, cells);
        let size = times(plan.size, look.palette.tile);
        let pixels = look.palette.corner(size);
        let fits = size.x.max(size.y) as u32 <= limits::MAP_SIDE
            && pixels.x.max(pixels.y) <= limits::MAP_PIXELS as f32;
        fits.then_some(plan)
    }

    /// Moves everything by whole tiles, so that a box of cells lies just inside the level.
    pub fn new_within(
        look: &Look,
        mut layout: Layout,
        mut placed: Vec<Placed>,
        mut hollows: Vec<Hollow>,
        cells: Bounds,
    ) -> Self {
        // A tall wall stands out above its floor, and its picture must lie on the map.
        let squares = cells.in_squares(look.palette.tile).grown(2);
        let shift = times(squares.min, look.palette.tile) * -1;
        (layout.rooms.iter_mut()).for_each(|it| it.middle = it.middle + shift);
        placed
            .iter_mut()
            .for_each(|it| it.origin = it.origin + shift);
        (hollows.iter_mut()).for_each(|it| it.ends = it.ends.map(|end| end + shift));
        Self {
            layout,
            placed,
            hollows,
            is_crowded: false,
            size: squares.size(),
        }
    }
}

impl Dungeon {
    /// Paints and stocks a plan.
    pub(super) fn paint<'a>(
        &self,
        look: &'a Look,
        level: LevelId,
        plan: &Plan,
        seed: u64,
    ) -> Canvas<'a> {
        let mut canvas = Canvas::new(look, plan.size, seed);
        if let Some(cave) = &look.data.cave {
            carve(&mut canvas, cave, &plan.hollows, &plan.placed, seed);
        }
        let mut populator = Populator::new(self, level, &plan.layout, seed);
        let mut is_bare = vec![true; plan.layout.rooms.len()];
        for (nth, placed) in plan.placed.iter().enumerate() {
            let copies = stamp(&mut canvas, placed, mix(seed, nth as u64), plan.is_crowded);
            let room = placed.room.map(|it| plan.layout.rooms[it]);
            populator.stock(&mut canvas, (nth + 1, placed), room, copies);
            placed.room.into_iter().for_each(|it| is_bare[it] = false);
        }
        for (room, _) in plan.layout.rooms.iter().zip(is_bare).filter(|it| it.1) {
            populator.stock_bare(&mut canvas, room.middle, room.is_reward);
        }
        canvas.fill();
        canvas
    }

    /// The level of a plan, or what a player could not get at in it.
    pub(super) fn build(
        &self,
        look: &Look,
        level: LevelId,
        plan: Plan,
        dice: &mut Dice,
    ) -> Result<Level, Fault> {
        let mut canvas = self.paint(look, level, &plan, dice.seed());
        let start = |terrain: &Terrain| terrain.start(None).map(|it| it.cell());
        if !look.rules.is_empty() {
            let terrain = Terrain::new(&canvas.to_map(), Setting::Game)?;
            let floor = Reachability::new(&terrain, start(&terrain)?, |_| false).floor;
            let rooms = plan.placed.iter().flat_map(|placed| {
                let piece = &look.pieces[placed.piece];
                let own = if look.data.cave.is_some() {
                    &piece.furniture
                } else {
                    &piece.floor
                };
                own.cells().map(|cell| cell + placed.origin)
            });
            let mut scatterer = Scatterer::new(&look.rules, &terrain, &floor, rooms);
            (look.rules.iter()).for_each(|rule| scatterer.strew(&mut canvas, rule, &terrain, dice));
        }
        let mut map = canvas.to_map();
        map.properties = self.properties(level.depth, &map.properties);
        // What is played is what is saved, so it is read back from its text.
        let text = map.to_json(&|path| format!("../{path}"));
        let (map, terrain) = self.read(level, &text).map_err(first)?;
        let waits = |door: &Marker| {
            let flag = door.properties.text("when");
            door.properties.flag("takes_key") || flag == Some(&level.local_word("boss", 0))
        };
        let survey = Reachability::new(&terrain, start(&terrain)?, waits);
        self.inspect(look, &plan, &canvas.sources, &terrain, &survey)?;
        Ok(Level {
            text,
            map,
            terrain,
            layout: plan.layout,
        })
    }

    /// The first doorway or object that a survey has not reached, blamed on the room that it is from.
    pub(super) fn inspect(
        &self,
        look: &Look,
        plan: &Plan,
        sources: &[Option<Source>],
        terrain: &Terrain,
        survey: &Reachability,
    ) -> Result<(), Fault> {
        let is_own = |it: &&Marker| survey.objection(it).is_some() && it.class != "barrel";
        let stray = terrain
            .markers
            .iter()
            .filter(is_own)
            .min_by_key(|it| it.class != "start");
        let blame = |marker: &Marker| {
            let cause = survey.objection(marker).unwrap_or_default();
            match sources
                .get((marker.id as usize).wrapping_sub(1))
                .copied()
                .flatten()
            {
                Some((piece, Some(source))) => {
                    look.pieces[piece].fault(source, format!("it {cause}"))
                }
                Some((piece, None)) => look.pieces[piece].map.fault(format!(
                    "it has no place for a {}, and one in its middle {cause}",
                    marker.class
                )),
                None => self.fault(
                    &look.keys,
                    format!(
                        "a {} that it places {cause}; are the tunnels wide enough?",
                        marker.class
                    ),
                ),
            }
        };
        if let Some(start) = stray.filter(|it| it.class == "start" && survey.floor.is_empty()) {
            return Err(blame(start));
        }
        for placed in &plan.placed {
            let piece = &look.pieces[placed.piece];
            let mut joined = piece
                .doorways
                .iter()
                .zip(&placed.gates)
                .filter(|it| it.1.is_some());
            if let Some((doorway, _)) = joined.find(|(it, _)| {
                !it.threshold()
                    .any(|it| survey.reaches(it + placed.origin, 0))
            }) {
                return Err(piece.fault(doorway.source, "there is no way through to this doorway"));
            }
        }
        stray.map(blame).map_or(Ok(()), Err)
    }

    /// A level from its text.
    pub fn read(&self, level: LevelId, text: &str) -> Result<(Map, Terrain), Faults> {
        let map = Map::parse(&self.files, &level.map().path(), text, &self.tilesets)?;
        let terrain = Terrain::new(&map, Setting::Game)?;
        Ok((map, terrain))
    }
}

fn first(faults: Faults) -> Fault {
    (faults.iter().next().cloned()).expect("a list of faults is never empty")
}
