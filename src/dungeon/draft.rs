//! Draws up a layout: a main way with locks on it, loops, and short side ways that pay.

use super::layout::{Gate, Layout, Link, Role, Room};
use crate::dice::Dice;
use crate::space::{Cell, Facing};

/// The tries at each room of a loop, and the most rooms in one.
const LOOP_TRIES: usize = 8;
const LOOP_ROOMS: u32 = 3;

/// What a layout should have.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Brief {
    pub size: usize,
    pub loops: usize,
    pub locks: usize,
    pub secrets: usize,
    pub has_boss: bool,
}

/// Finds space for rooms, which it numbers as it adds them.
pub(super) trait Placer {
    fn has(&self, role: Role) -> bool;
    /// Starts afresh with an entrance.
    fn begin(&mut self, dice: &mut Dice);
    /// Joins a new room to one that is there, most likely in the direction `heading`.
    fn extend(&mut self, from: usize, wish: (Role, Gate), heading: Cell, dice: &mut Dice) -> bool;
    /// Joins the last room to another that is allowed, and says which.
    fn close(&mut self, allows: &dyn Fn(usize) -> bool, dice: &mut Dice) -> Option<usize>;
    /// Takes back the last `extend`.
    fn undo(&mut self);
    fn middle(&self, room: usize) -> Cell;
}

impl Layout {
    /// Lays out as much of a brief as there is space for, unless even the main way has none.
    /// `slack` is the percentage of the side ways that the main way takes over.
    pub(super) fn new(
        brief: Brief,
        slack: usize,
        placer: &mut dyn Placer,
        dice: &mut Dice,
    ) -> Option<Self> {
        let mut draft = Draft {
            layout: Self::default(),
            placer,
            dice,
            size: brief.size,
            farthest: u32::MAX,
        };
        draft.main_way(brief, slack)?;
        draft.hide_keys();
        draft.repeat(brief.loops, brief.secrets, Draft::add_loop);
        draft.repeat(brief.secrets, 0, |it, from| {
            it.side_way(from, 1, Gate::Secret)
        });
        draft.repeat(brief.size, 0, |it, from| {
            let rooms = 1 + it.dice.below(2);
            it.side_way(from, rooms, Gate::Open)
        });
        Some(draft.layout)
    }

    /// How far it falls short of a brief.
    pub(super) fn shortfall(&self, brief: Brief) -> usize {
        let lacks = |wanted: usize, found: usize| (wanted - wanted / 4).saturating_sub(found);
        brief.size.saturating_sub(self.rooms.len()) * 2
            + lacks(brief.loops, self.loops())
            + lacks(brief.locks, self.gates(|it| matches!(it, Gate::Locked(_))))
            + lacks(brief.secrets, self.gates(|it| it == Gate::Secret))
    }
}

struct Draft<'a> {
    layout: Layout,
    placer: &'a mut dyn Placer,
    dice: &'a mut Dice,
    size: usize,
    /// The distance of the boss, or else of the exit, which no side way passes.
    farthest: u32,
}

impl Draft<'_> {
    /// The role of each room of the main way after the entrance, and the gate before it.
    fn plan_main_way(&mut self, brief: Brief, slack: usize) -> Vec<(Role, Gate)> {
        // A long way would make a large level mostly empty space, so it grows as the root.
        let usual = (brief.size * 11)
            .div_ceil(20)
            .min((brief.size * 5).isqrt())
            .max(3);
        let length = (usual + brief.size.saturating_sub(usual) * slack / 100).min(brief.size);
        let plain = length.saturating_sub(2 + usize::from(brief.has_boss));
        let plain = if self.placer.has(Role::Room) {
            plain
        } else {
            0
        };
        let mut steps = vec![(Role::Room, Gate::Open); plain];
        if plain >= 2 && self.placer.has(Role::SetPiece) {
            steps[plain / 2 + self.dice.below(plain as u32 / 4) as usize].0 = Role::SetPiece;
        }
        steps.push((
            if brief.has_boss {
                Role::Boss
            } else {
                Role::Exit
            },
            Gate::Open,
        ));
        // Each lock has a stretch of the way to itself, in the later half of which it stands.
        let locks = brief.locks.min(steps.len() / 2);
        for nth in 1..=locks {
            let early = self.dice.below((steps.len() / locks / 2) as u32) as usize;
            let step = steps.len() * nth / locks - 1 - early;
            steps[step].1 = Gate::Locked(0);
        }
        steps.extend(brief.has_boss.then_some((Role::Exit, Gate::Boss)));
        steps
    }

    fn main_way(&mut self, brief: Brief, slack: usize) -> Option<()> {
        let steps = self.plan_main_way(brief, slack);
        self.placer.begin(self.dice);
        self.layout.rooms.push(Room {
            role: Role::Entrance,
            middle: self.placer.middle(0),
            distance: 0,
            key: None,
            is_reward: false,
            zone: 0,
            is_hub: true,
        });
        let (bearing, mut setbacks) = (self.dice.below(8) as usize, 0);
        while let Some(&(role, gate)) = steps.get(self.last()) {
            // It swings from side to side, but never turns back.
            let swing = [0, 1, 2, 1, 0, 7, 6, 7][(self.last() / 2 + bearing) % 8];
            let heading = Facing::ALL[(bearing + swing) % 8].step();
            let from = self.last();
            let gate = match gate {
                Gate::Locked(_) => Gate::Locked(self.layout.rooms[from].zone),
                gate => gate,
            };
            if self.add(from, (role, gate), heading)
                || gate != Gate::Open && self.add(from, (role, Gate::Open), heading)
            {
                self.layout.rooms[from + 1].is_hub = !matches!(role, Role::Boss | Role::Exit);
                continue;
            }
            setbacks += 1;
            if from == 0 || setbacks > 8 + steps.len() {
                return None;
            }
            let back = 1 + self.dice.below(1 + setbacks.min(4) as u32) as usize;
            self.take_back_to(from + 1 - back.min(from));
        }
        self.farthest = (steps.len() - usize::from(brief.has_boss)) as u32;
        Some(())
    }

    fn last(&self) -> usize {
        self.layout.rooms.len() - 1
    }

    fn add(&mut self, from: usize, (role, gate): (Role, Gate), heading: Cell) -> bool {
        let is_added = self.placer.extend(from, (role, gate), heading, self.dice);
        if is_added {
            let (before, new) = (self.layout.rooms[from], self.layout.rooms.len());
            self.layout.rooms.push(Room {
                role,
                middle: self.placer.middle(new),
                distance: before.distance + 1,
                key: None,
                is_reward: false,
                zone: before.zone + usize::from(matches!(gate, Gate::Locked(_))),
                is_hub: false,
            });
            let rooms = [from, new];
            self.layout.links.push(Link { rooms, gate });
        }
        is_added
    }

    fn take_back_to(&mut self, rooms: usize) {
        while self.layout.rooms.len() > rooms {
            self.placer.undo();
            self.layout.rooms.pop();
            self.layout.links.pop();
        }
    }

    /// Each key lies just off the way shortly before its lock, or else on it.
    fn hide_keys(&mut self) {
        for link in self.layout.links.clone() {
            let Gate::Locked(key) = link.gate else {
                continue;
            };
            let is_before = |room: &usize| self.layout.rooms[*room].zone == key;
            let before: Vec<_> = (0..=link.rooms[0])
                .rev()
                .take(3)
                .filter(is_before)
                .collect();
            let first = self.dice.below(before.len().min(2) as u32) as usize;
            let mut hosts = before.iter().cycle().skip(first).take(before.len());
            let is_aside = hosts.any(|from| self.side_way(*from, 1, Gate::Open));
            let room = if is_aside { self.last() } else { before[0] };
            self.layout.rooms[room].key = Some(key);
        }
    }

    /// Adds so many of something to hubs, each tried a few times, while `spare` rooms are left.
    fn repeat(&mut self, count: usize, spare: usize, add: impl Fn(&mut Self, usize) -> bool) {
        const ROUNDS: usize = 3;
        let (mut hubs, mut seen, mut left) = (Vec::new(), 0, count);
        let size = self.size;
        self.size = size.saturating_sub(spare);
        while left > 0 && self.layout.rooms.len() < self.size {
            let rooms = &self.layout.rooms;
            let new = (seen..rooms.len()).filter(|it| rooms[*it].is_hub);
            hubs.extend(new.flat_map(|it| [it; ROUNDS]));
            seen = rooms.len();
            if hubs.is_empty() {
                break;
            }
            let from = hubs.swap_remove(self.dice.below(hubs.len() as u32) as usize);
            left -= usize::from(add(self, from));
        }
        self.size = size;
    }

    /// How many rooms a way from this one may have.
    fn room_for(&self, from: usize) -> u32 {
        let left = self.size.saturating_sub(self.layout.rooms.len()) as u32;
        left.min(
            self.farthest
                .saturating_sub(self.layout.rooms[from].distance),
        )
    }

    fn side_way(&mut self, mut from: usize, rooms: u32, gate: Gate) -> bool {
        let (before, rooms) = (self.layout.rooms.len(), rooms.min(self.room_for(from)));
        if rooms == 2 && self.add(from, (Role::Room, Gate::Open), Cell::default()) {
            from = self.last();
        }
        let has_treasure = self.placer.has(Role::Treasure);
        let end = if has_treasure {
            Role::Treasure
        } else {
            Role::Room
        };
        let is_added = rooms > 0 && self.add(from, (end, gate), Cell::default());
        match is_added {
            true => self.layout.rooms[from.max(before - 1) + 1].is_reward = true,
            false => self.take_back_to(before),
        }
        is_added
    }

    /// A way that leaves one hub and comes to another. It passes no lock, and is no short cut.
    fn add_loop(&mut self, from: usize) -> bool {
        let (before, start) = (self.layout.rooms.len(), self.layout.rooms[from]);
        let mut tip = from;
        for length in 1..=LOOP_ROOMS.min(self.room_for(from)) {
            for tries in (0..LOOP_TRIES).rev() {
                if !self.add(tip, (Role::Room, Gate::Open), Cell::default()) {
                    break;
                }
                let rooms = &self.layout.rooms;
                let allows = |other: usize| {
                    let room = rooms[other];
                    room.is_hub
                        && other != tip
                        && room.zone == start.zone
                        && room.distance.abs_diff(start.distance) <= length + 1
                };
                if let Some(other) = self.placer.close(&allows, self.dice) {
                    let (rooms, gate) = ([self.last(), other], Gate::Open);
                    self.layout.links.push(Link { rooms, gate });
                    let end = self.layout.rooms[other].distance;
                    for (room, back) in self.layout.rooms[before..].iter_mut().rev().zip(1..) {
                        (room.distance, room.is_hub) = (room.distance.min(end + back), true);
                    }
                    return true;
                }
                if tries > 0 {
                    self.take_back_to(self.last());
                }
            }
            if self.layout.rooms.len() < before + length as usize {
                break;
            }
            tip = self.last();
        }
        self.take_back_to(before);
        false
    }
}
