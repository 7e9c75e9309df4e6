//! What is wrong with a dungeon that can be played: rooms that are never used or sometimes blocked,
//! and rules that are never met.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::Dungeon;
use super::assembly::Placed;
use super::building::Plan;
use super::doorway::{Doorway, State};
use super::layout::{Gate, Layout, Role};
use super::look::Look;
use super::piece::Piece;
use super::reachability::Reachability;
use super::region::{Bounds, divided};
use crate::content::data::Span;
use crate::content::{Faults, Map};
use crate::dice::Dice;
use crate::space::{Cell, CellFrame};
use crate::stage::{self, Setting, Terrain};

/// The dressings of each room that are walked through, and the levels of each kind that are made.
const DRESSINGS: u64 = 6;
const SAMPLES: u64 = 4;

impl Dungeon {
    /// Every map that it is made from.
    pub fn maps(&self) -> impl Iterator<Item = &Map> {
        (self.looks.iter())
            .flat_map(|look| look.kit.iter().chain(look.pieces.iter().map(|it| &it.map)))
    }

    /// For each look, a map with its tilesets and nothing else.
    pub(crate) fn blank_maps(&self) -> impl Iterator<Item = Map> {
        (self.looks.iter()).map(|it| it.palette.blank.without_layers())
    }

    /// Reports what would make its levels other than their maker meant. It decodes no image.
    pub fn audit(&self, faults: &mut Faults) {
        for map in self.maps() {
            faults.append(map.flaws.clone());
            faults.append(stage::check_layers(map));
        }
        for look in &*self.looks {
            let before = faults.clone();
            look.check_doorways(faults);
            (0..look.pieces.len()).for_each(|it| self.walk_through(look, it, faults));
            // One blocked room would be blamed again for every level that has it.
            if *faults == before {
                let depths = self
                    .kinds_of_level()
                    .into_iter()
                    .filter(|it| std::ptr::eq(it.0, look));
                depths.for_each(|(_, depth)| self.sample(look, depth, faults));
            }
        }
    }

    /// Dresses one piece by itself in several ways, with its doorways open.
    fn walk_through(&self, look: &Look, index: usize, faults: &mut Faults) {
        let piece = &look.pieces[index];
        let Some(depth) = (1..=self.data.last_depth()).find(|it| piece.weight_at(*it) > 0) else {
            return faults.push(piece.map.fault("it is used at no depth of its dungeon"));
        };
        let Some(first) = piece.doorways.first().filter(|_| look.data.cave.is_none()) else {
            return;
        };
        let gates = vec![Some(Gate::Open); piece.doorways.len()];
        let placed = Placed {
            piece: index,
            origin: Default::default(),
            gates,
            room: None,
        };
        let cells = look.palette.cells_of(&piece.map);
        let mut plan = Plan::new_within(look, Layout::default(), vec![placed], Vec::new(), cells);
        plan.is_crowded = true;
        let origin = plan.placed[0].origin;
        for seed in 0..DRESSINGS {
            let canvas = self.paint(look, self.level(depth), &plan, seed);
            let walked = Terrain::new(&canvas.to_map(), Setting::Game).and_then(|mut terrain| {
                // From the room's middle, the doorway that is cut off gets the blame, and not the rest.
                let ahead = (0..3).map(|it| first.inside - first.socket.facing * it);
                let is_open = |cell: &Cell| !terrain.walls.is_solid(*cell + origin);
                let from = ahead.chain([piece.clearing()]).filter(is_open).map(|it| it + origin);
                let from = from.max_by_key(|it| Reachability::new(&terrain, *it, |_| false).floor.len());
                let from = from.unwrap_or_default();
                self.inspect(look, &plan, &canvas.sources, &terrain, &Reachability::new(&terrain, from, |_| false))?;
                let Some(openings) = piece.doorways.iter().map(|it| it.opening).collect::<Option<Vec<_>>>() else {
                    return Ok(());
                };
                (openings.into_iter().flat_map(Bounds::cells)).for_each(|it| terrain.walls.add_wall(it + origin));
                let floor = Reachability::new(&terrain, from, |_| false).floor.into_iter();
                floor.map(|it| it - origin).find(|it| !piece.floor.contains(*it)).map_or(Ok(()), |leak| {
                    let Cell { x, y } = divided(leak, look.palette.tile);
                    Err(piece.map.fault(format!("it is open to the outside at column {x}, row {y}; wall that up, or mark a doorway")))
                })
            });
            faults.keep(walked);
        }
    }

    fn sample(&self, look: &Look, depth: u32, faults: &mut Faults) {
        let mut layouts = Vec::new();
        for seed in 0..SAMPLES {
            let dice = &mut Dice::new(seed);
            let brief = self.brief(look, depth, dice);
            if let Some(plan) = Plan::new(look, depth, brief, dice) {
                layouts.push(plan.layout.clone());
                faults.keep(self.build(look, self.level(depth), plan, dice));
            }
        }
        let (data, is_cave) = (&self.data, look.data.cave.is_some());
        let most = |count: &dyn Fn(&Layout) -> usize| layouts.iter().map(count).max().unwrap_or(0);
        let asks = |count: Option<_>| count.is_some_and(|it| Span::from(it).least > 0);
        let rooms = most(&|it| it.rooms.len());
        let gate = |state, noun| match look.has_dressing(state, depth) {
            true => "there is no space for one; raise \"size\"".to_owned(),
            false => format!("no doorway has a door on a layer named \"{noun}\""),
        };
        let lacks = [
            ("size", rooms < Span::from(data.size).least as usize, format!("its rooms fit together only as far as {rooms}; give them more doorways, or add passages")),
            ("loops", asks(data.loops) && most(&Layout::loops) == 0, "no loop closes; raise \"size\", give rooms doorways on all sides, or add passages with bends".to_owned()),
            ("locks", asks(data.locks) && data.keys.is_empty(), "there are no \"keys\"".to_owned()),
            ("locks", asks(data.locks) && !is_cave && !data.keys.is_empty() && most(&|it| it.gates(|it| matches!(it, Gate::Locked(_)))) == 0, gate(State::Locked, "locked")),
            ("secrets", asks(data.secrets) && !is_cave && most(&|it| it.gates(|it| it == Gate::Secret)) == 0, gate(State::Secret, "secret")),
        ];
        for (key, _, cause) in lacks.into_iter().filter(|it| it.1) {
            let name = look.keys.trim_start_matches('.');
            faults.push(self.fault(
                &format!(".{key}"),
                format!("{name} cannot meet this: {cause}"),
            ));
        }
    }
}

impl Look {
    /// Reports the first of each kind of doorway that fits no other.
    pub(super) fn check_doorways(&self, faults: &mut Faults) {
        let all = || {
            self.pieces
                .iter()
                .flat_map(|piece| piece.doorways.iter().map(move |it| (piece, it)))
        };
        // Two of a kind that a level has only one of never meet.
        let may_meet = |one: &Piece, other: &Piece| {
            one.role != other.role || matches!(one.role, Role::Room | Role::Passage)
        };
        let mut seen = FxHashSet::default();
        for (piece, doorway) in all().filter(|_| self.data.cave.is_none()) {
            let others = all().filter(|it| may_meet(piece, it.0)).map(|it| it.1);
            let cause =
                misfit(doorway, others, self.palette.frame).filter(|_| seen.insert(doorway.socket));
            faults.extend(cause.map(|it| piece.fault(doorway.source, it)));
        }
    }
}

/// Why a doorway fits none of some others.
fn misfit<'a>(
    doorway: &Doorway,
    others: impl Iterator<Item = &'a Doorway>,
    frame: CellFrame,
) -> Option<String> {
    let wanted = doorway.socket.mate();
    let opposite: Vec<_> = others
        .map(|it| it.socket)
        .filter(|it| it.facing == wanted.facing)
        .collect();
    let alike: Vec<_> = opposite
        .iter()
        .filter(|it| it.kind == wanted.kind)
        .collect();
    let widths: BTreeSet<_> = alike.iter().map(|it| it.width).collect();
    let way = wanted.direction();
    let cause = match () {
        () if opposite.contains(&wanted) => return None,
        () if opposite.is_empty() => format!("none faces {way}"),
        () if alike.is_empty() => format!("none that faces {way} has the kind \"{}\"", wanted.kind),
        () if !widths.contains(&wanted.width) => {
            let widths = Vec::from_iter(widths.iter().map(i32::to_string)).join(" or ");
            format!(
                "it is {} cells wide, and those that face {way} are {widths}",
                wanted.width
            )
        }
        () => {
            let other = alike.iter().find(|it| it.width == wanted.width)?;
            let off = other.phase - wanted.phase;
            let (x, y) = (
                off.x as f32 * frame.width / 2.0,
                off.y as f32 * frame.height / 2.0,
            );
            format!(
                "maps are joined on whole tiles, and those that face {way} lie ({x}, {y}) pixels further within theirs"
            )
        }
    };
    Some(format!(
        "this doorway faces {}, and fits no other: {cause}",
        doorway.socket.direction()
    ))
}
