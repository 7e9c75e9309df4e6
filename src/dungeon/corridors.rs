//! Every corridor that a look's passages make, filed by its two ends, so that a loop can be closed
//! with one look-up.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::doorway::Socket;
use super::layout::Role;
use super::piece::Piece;
use crate::space::Cell;

const MOST_PASSAGES: usize = 4;
/// Longer corridors are not sought once so many are known.
const ENOUGH: usize = 30_000;

/// Passages that are alike but for their looks, walked one way.
#[derive(Debug)]
pub struct Stretch {
    /// The doorway that it leaves from, and its own at the far end.
    pub from: Socket,
    to: Socket,
    /// From the one to the other, in half cells.
    span: Cell,
    /// Each passage, and the doorway by which it is entered.
    pub passages: Vec<(usize, usize)>,
}

#[derive(Debug, Default)]
pub struct Corridors {
    pub stretches: Vec<Stretch>,
    shortest: FxHashMap<(Socket, Socket, Cell), Vec<usize>>,
    /// The most cells that one spans along either axis.
    pub reach: i32,
}

impl Corridors {
    pub fn of(pieces: &[Piece]) -> Self {
        let mut all = Self::default();
        let passages = pieces
            .iter()
            .enumerate()
            .filter(|(_, it)| it.role == Role::Passage);
        for ((index, piece), near) in passages.flat_map(|it| [(it, 0), (it, 1)]) {
            let (first, last) = (&piece.doorways[near], &piece.doorways[1 - near]);
            let (from, to, span) = (first.socket.mate(), last.socket, last.anchor - first.anchor);
            let is_alike = |it: &&mut Stretch| (it.from, it.to, it.span) == (from, to, span);
            match all.stretches.iter_mut().find(is_alike) {
                Some(alike) => alike.passages.push((index, near)),
                None => {
                    let passages = vec![(index, near)];
                    all.stretches.push(Stretch {
                        from,
                        to,
                        span,
                        passages,
                    });
                }
            }
        }
        let mut tips = Vec::new();
        for socket in pieces
            .iter()
            .flat_map(|it| &it.doorways)
            .map(|it| it.socket)
        {
            let none = (socket, socket, Cell::default());
            tips.extend(
                all.shortest
                    .insert(none, Vec::new())
                    .is_none()
                    .then_some(none),
            );
        }
        for _ in 0..MOST_PASSAGES {
            for tip @ (start, end, span) in std::mem::take(&mut tips) {
                let before = all.shortest[&tip].clone();
                let has_space = all.shortest.len() < ENOUGH;
                for (index, next) in all.stretches.iter().enumerate() {
                    let longer = (start, next.to, span + next.span);
                    if next.from == end
                        && has_space
                        && let Entry::Vacant(entry) = all.shortest.entry(longer)
                    {
                        entry.insert([&before[..], &[index]].concat());
                        all.reach = all.reach.max(longer.2.x.abs().max(longer.2.y.abs()) / 2);
                        tips.push(longer);
                    }
                }
            }
        }
        all
    }

    /// The stretches from one doorway to another that lies so many half cells away.
    pub fn between(&self, from: Socket, to: Socket, span: Cell) -> Option<&[usize]> {
        Some(self.shortest.get(&(from, to.mate(), span))?)
    }
}
