//! Fits hand-made rooms and passages together, doorway to doorway.

use super::doorway::{Doorway, State};
use super::draft::Placer;
use super::layout::{Gate, Role};
use super::look::Look;
use super::piece::Piece;
use super::region::{Bounds, Buckets};
use crate::dice::Dice;
use crate::space::Cell;

/// The corridors that are tried for one room, and the rooms at the end of each.
const CORRIDOR_TRIES: u32 = 10;
const ROOM_TRIES: u32 = 4;

/// One use of a piece.
#[derive(Clone, Debug)]
pub struct Placed {
    pub piece: usize,
    /// Where its top-left cell lies.
    pub origin: Cell,
    /// For each doorway that is joined, what stands in it.
    pub gates: Vec<Option<Gate>>,
    /// Its index in the layout, unless it is a passage.
    pub room: Option<usize>,
}

/// A doorway of something that has been placed.
type End = (usize, usize);

pub struct Assembly<'a> {
    look: &'a Look,
    depth: u32,
    weights: Vec<u32>,
    /// How often each piece is in the level.
    uses: Vec<u32>,
    pub placed: Vec<Placed>,
    pub halos: Buckets,
    /// For each room: its place in `placed`, and where the corridor to it begins.
    rooms: Vec<(usize, Corridor)>,
}

/// A corridor in the making. Only its own pieces and its two rooms may come near each other, and
/// only round its joints.
#[derive(Clone, Default)]
struct Corridor {
    from: End,
    to: Option<usize>,
    /// The first of `placed` that is its own.
    first: usize,
    joints: Vec<Bounds>,
}

pub fn state_of(gate: Option<Gate>) -> State {
    match gate {
        None => State::Shut,
        Some(Gate::Open) => State::Open,
        Some(Gate::Secret) => State::Secret,
        Some(Gate::Locked(_) | Gate::Boss) => State::Locked,
    }
}

impl<'a> Assembly<'a> {
    pub fn new(look: &'a Look, depth: u32) -> Self {
        Self {
            look,
            depth,
            weights: look.pieces.iter().map(|it| it.weight_at(depth)).collect(),
            uses: vec![0; look.pieces.len()],
            placed: Vec::new(),
            halos: Buckets::default(),
            rooms: Vec::new(),
        }
    }

    fn piece(&self, placed: usize) -> &'a Piece {
        &self.look.pieces[self.placed[placed].piece]
    }

    /// A doorway, and its anchor in the level.
    fn doorway(&self, (placed, index): End) -> (&'a Doorway, Cell) {
        let doorway = &self.piece(placed).doorways[index];
        (doorway, doorway.anchor + self.placed[placed].origin * 2)
    }

    fn unused(&self, placed: usize) -> impl Iterator<Item = End> + Clone {
        let gates = self.placed[placed].gates.iter().enumerate();
        gates.filter_map(move |(index, gate)| gate.is_none().then_some((placed, index)))
    }

    fn joint(&self, end: End) -> Bounds {
        (self.doorway(end).0.surroundings(self.look.gap)).moved(self.placed[end.0].origin)
    }

    fn weight(&self, piece: usize) -> u32 {
        freshness(self.weights[piece], self.uses[piece])
    }

    fn corridor(&self, from: End) -> Corridor {
        let first = self.placed.len();
        Corridor {
            from,
            to: None,
            first,
            joints: Vec::new(),
        }
    }

    fn push(&mut self, index: usize, origin: Cell) {
        let piece = &self.look.pieces[index];
        self.halos.push(piece.halo.bounds.moved(origin));
        self.uses[index] += 1;
        let is_passage = piece.role == Role::Passage;
        self.placed.push(Placed {
            piece: index,
            origin,
            gates: vec![is_passage.then_some(Gate::Open); piece.doorways.len()],
            room: (!is_passage).then_some(self.rooms.len()),
        });
    }

    fn truncate(&mut self, length: usize) {
        self.halos.truncate(length);
        (self.placed.drain(length..)).for_each(|it| self.uses[it.piece] -= 1);
    }

    /// Joins a piece by one of its doorways to the tip of a corridor, if there is space for it.
    fn attach(&mut self, corridor: &mut Corridor, tip: End, (index, by): (usize, usize)) -> bool {
        let piece = &self.look.pieces[index];
        let origin = piece.doorways[by].origin_at(self.doorway(tip).1);
        corridor.joints.push(self.joint(tip));
        let joints = corridor.joints.iter().filter(|_| self.look.gap > 0);
        let joints: Vec<_> = joints.map(|it| it.moved(origin * -1)).collect();
        let is_in_the_way = |other: usize| {
            let is_own = other >= corridor.first
                || [Some(corridor.from.0), corridor.to].contains(&Some(other));
            let except = if is_own { &joints[..] } else { &[] };
            let (theirs, shift) = (self.piece(other), self.placed[other].origin - origin);
            piece.floor.meets(&theirs.halo, shift, except)
                || piece.halo.meets(&theirs.floor, shift, except)
        };
        let near = self.halos.near(piece.halo.bounds.moved(origin));
        let fits = !near.into_iter().any(is_in_the_way);
        if fits {
            self.push(index, origin);
        }
        fits
    }

    /// Adds a passage to a corridor, and gives the new tip.
    fn lengthen(
        &mut self,
        corridor: &mut Corridor,
        tip: End,
        stretch: usize,
        dice: &mut Dice,
    ) -> Option<End> {
        let passages = self.look.corridors.stretches[stretch].passages.iter();
        let passage = dice.weighted(passages.map(|it| (*it, self.weight(it.0))))?;
        (self.attach(corridor, tip, passage)).then(|| (self.placed.len() - 1, 1 - passage.1))
    }

    /// Tries one corridor from a doorway, with a room at its end.
    fn reach_out(
        &mut self,
        from: End,
        (role, gate): (Role, Gate),
        (passages, most_uses): (u32, u32),
        dice: &mut Dice,
    ) -> Option<()> {
        let (look, mut corridor, mut tip) = (self.look, self.corridor(from), from);
        for _ in 0..passages {
            let socket = self.doorway(tip).0.socket;
            let fitting = look.corridors.stretches.iter().enumerate();
            let fitting = fitting
                .filter(|(_, it)| it.from == socket)
                .map(|(index, it)| (index, it.passages.iter().map(|it| self.weights[it.0]).sum()));
            let stretch = dice.weighted(fitting)?;
            tip = self.lengthen(&mut corridor, tip, stretch, dice)?;
        }
        let (socket, state) = (self.doorway(tip).0.socket.mate(), state_of(Some(gate)));
        let is_gated = self.piece(from.0).is_dressed(from.1, state);
        let mut choices = Vec::new();
        for (index, piece) in look
            .pieces
            .iter()
            .enumerate()
            .filter(|(index, it)| it.role == role && self.uses[*index] <= most_uses)
        {
            let ways = piece.doorways.iter().enumerate();
            let ways = ways.filter(|(by, it)| {
                it.socket == socket && (is_gated || piece.is_dressed(*by, state))
            });
            choices.extend(ways.map(|(by, _)| ((index, by), self.weight(index))));
        }
        for _ in 0..ROOM_TRIES {
            let choice = dice.weighted(choices.iter().copied())?;
            if self.attach(&mut corridor, tip, choice) {
                let new = self.placed.len() - 1;
                let [near, far] = if is_gated {
                    [gate, Gate::Open]
                } else {
                    [Gate::Open, gate]
                };
                self.placed[from.0].gates[from.1] = Some(near);
                self.placed[new].gates[choice.1] = Some(far);
                self.rooms.push((new, corridor));
                return Some(());
            }
            choices.retain(|(it, _)| *it != choice);
        }
        None
    }
}

/// The weight of a piece that has been used so often, so that a level repeats itself as late as it can.
pub fn freshness(weight: u32, uses: u32) -> u32 {
    (weight * 256).div_ceil(1 + 24 * uses.min(10))
}

impl Placer for Assembly<'_> {
    fn has(&self, role: Role) -> bool {
        self.look.has_role(role, self.depth)
    }

    fn begin(&mut self, dice: &mut Dice) {
        let pieces = self.look.pieces.iter().enumerate();
        let entrances = pieces.filter(|(_, it)| it.role == Role::Entrance);
        let entrance = dice.weighted(entrances.map(|(index, _)| (index, self.weights[index])));
        self.push(
            entrance.expect("a look has an entrance at each of its depths"),
            Cell::default(),
        );
        self.rooms.push((0, Corridor::default()));
    }

    fn extend(&mut self, from: usize, wish: (Role, Gate), heading: Cell, dice: &mut Dice) -> bool {
        let (placed, before) = (self.rooms[from].0, self.placed.len());
        let has_passages = self.has(Role::Passage);
        let mut of_role = (0..self.uses.len())
            .filter(|it| self.look.pieces[*it].role == wish.0 && self.weights[*it] > 0);
        let has_unused = of_role.any(|it| self.uses[it] == 0);
        for tries in 0..CORRIDOR_TRIES {
            let doorways = self.unused(placed).map(|end| {
                let facing = self.doorway(end).0.socket.facing;
                let agreement = (facing.x * heading.x + facing.y * heading.y).signum();
                let is_dressed = self.piece(end.0).is_dressed(end.1, state_of(Some(wish.1)));
                (
                    end,
                    [1, 6, 18][(agreement + 1) as usize] * if is_dressed { 8 } else { 1 },
                )
            });
            let Some(end) = dice.weighted(doorways) else {
                break;
            };
            // Longer corridors are for getting out of a tight place.
            let most = if tries < CORRIDOR_TRIES / 2 {
                1 + u32::from(dice.chance(25))
            } else {
                1 + dice.below(3)
            };
            let is_direct = !has_passages || self.look.gap == 0 && dice.chance(25);
            // Not every corridor suits every room, so a room is repeated only after a few.
            let most_uses = if has_unused && tries < CORRIDOR_TRIES / 2 {
                0
            } else {
                u32::MAX
            };
            if self
                .reach_out(
                    end,
                    wish,
                    (if is_direct { 0 } else { most }, most_uses),
                    dice,
                )
                .is_some()
            {
                return true;
            }
            self.truncate(before);
        }
        false
    }

    fn close(&mut self, allows: &dyn Fn(usize) -> bool, dice: &mut Dice) -> Option<usize> {
        let (look, last) = (self.look, self.placed.len() - 1);
        let around = self.piece(last).halo.bounds.moved(self.placed[last].origin);
        let near = self
            .halos
            .near(around.grown(look.corridors.reach + 1))
            .into_iter();
        let near = near.filter(|it| *it != last && self.placed[*it].room.is_some_and(allows));
        let mut ways = Vec::new();
        for to in near.flat_map(|it| self.unused(it)) {
            for from in self.unused(last) {
                let [(first, start), (second, end)] = [from, to].map(|it| self.doorway(it));
                let stretches = look
                    .corridors
                    .between(first.socket, second.socket, end - start);
                ways.extend(stretches.map(|it| (from, to, it)));
            }
        }
        ways.sort_by_key(|(.., stretches)| stretches.len());
        for (from, to, stretches) in ways {
            let mut corridor = self.corridor(from);
            (corridor.to, corridor.joints) = (Some(to.0), vec![self.joint(to)]);
            let lengthen = |tip, stretch: &usize| self.lengthen(&mut corridor, tip, *stretch, dice);
            if stretches.iter().try_fold(from, lengthen).is_some() {
                for (placed, doorway) in [from, to] {
                    self.placed[placed].gates[doorway] = Some(Gate::Open);
                }
                return self.placed[to.0].room;
            }
            self.truncate(last + 1);
        }
        None
    }

    fn undo(&mut self) {
        if let Some((_, Corridor { from, first, .. })) = self.rooms.pop() {
            self.placed[from.0].gates[from.1] = None;
            self.truncate(first);
        }
    }

    fn middle(&self, room: usize) -> Cell {
        let placed = self.rooms[room].0;
        self.piece(placed).floor.bounds.middle() + self.placed[placed].origin
    }
}
