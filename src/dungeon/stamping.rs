//! Copies one use of a piece into a level, dressed as its rolls and its doorways say.

use super::assembly::{Placed, state_of};
use super::canvas::Canvas;
use super::doorway::{Doorway, State};
use super::drawing::tiles_of;
use super::layout::Gate;
use super::noise::mix;
use super::region::{divided, times};
use crate::content::map::{Content, Object};

/// An object of a piece, moved into the level.
pub struct Copy {
    pub object: Object,
    pub slot: usize,
    pub source: (usize, usize),
    /// What stands in the doorway that it dresses.
    pub gate: Option<Gate>,
}

/// Paints the tiles, and gives the objects.
pub fn stamp(canvas: &mut Canvas, placed: &Placed, seed: u64, is_crowded: bool) -> Vec<Copy> {
    let look = canvas.look;
    let (piece, tile) = (&look.pieces[placed.piece], look.palette.tile);
    let (corner, shift) = (
        divided(placed.origin, tile),
        look.palette.corner(placed.origin),
    );
    let gate_of = |doorway: Option<usize>| *placed.gates.get(doorway?)?;
    // Each doorway has rolls of its own.
    let seed_of = |doorway: Option<usize>| doorway.map_or(seed, |it| mix(seed, it as u64));
    let mut copies = Vec::new();
    for (index, (layer, sheet)) in piece.map.layers.iter().zip(&piece.sheets).enumerate() {
        let shows = |doorway: Option<usize>| {
            sheet
                .state
                .is_none_or(|it| it == state_of(gate_of(doorway)))
                && piece.groups.shows(sheet.odds, seed_of(doorway), is_crowded)
        };
        for (square, gid) in tiles_of(layer) {
            let doorway = sheet
                .state
                .and_then(|_| Doorway::nearest(&piece.doorways, times(square, tile)));
            if shows(doorway) {
                canvas.paint(piece.slots[index], corner + square, gid);
            }
        }
        for &(place, odds, doorway) in &sheet.objects {
            if shows(doorway) && piece.groups.shows(odds, seed_of(doorway), is_crowded) {
                let mut object = layer.objects()[place].clone();
                object.at = object.at + shift;
                let (slot, source, gate) = (piece.slots[index], (index, place), gate_of(doorway));
                copies.push(Copy {
                    object,
                    slot,
                    source,
                    gate,
                });
            }
        }
        if matches!(layer.content, Content::Image(..)) && shows(None) {
            canvas.add_image(piece.slots[index], shift);
        }
    }
    for (index, (doorway, gate)) in piece.doorways.iter().zip(&placed.gates).enumerate() {
        if let (Some(opening), None, false) =
            (doorway.opening, gate, piece.is_dressed(index, State::Shut))
        {
            for (layer, square, gid) in piece.plug(opening, doorway.socket.facing, tile) {
                canvas.set(piece.slots[layer], corner + square, gid);
            }
            canvas.block(opening.moved(placed.origin));
        }
    }
    copies
}
