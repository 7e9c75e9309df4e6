//! A hand-made map as one look uses it.

use std::ops::Deref;
use std::sync::Arc;

use super::drawing::Drawing;
use super::palette::Palette;
use super::variants::varies;
use crate::content::data::Depths;
use crate::content::map::Layer;

#[derive(Debug)]
pub struct Piece {
    /// Looks that read a map alike share it.
    drawing: Arc<Drawing>,
    /// Its weights, of which the last for a depth counts.
    pub weights: Vec<(Depths, u32)>,
    /// The level's layer for each of its own.
    pub slots: Vec<usize>,
}

impl Deref for Piece {
    type Target = Drawing;

    fn deref(&self) -> &Drawing {
        &self.drawing
    }
}

impl Piece {
    pub fn new(
        drawing: Arc<Drawing>,
        weights: Vec<(Depths, u32)>,
        palette: &mut Palette,
        is_in_cave: bool,
    ) -> Self {
        let (layers, mut floor) = (&drawing.map.layers, 0);
        let is_plain = |it: &Layer| !(it.chunks().is_empty() || varies(it) || it.is_collision());
        // The lowest tiles of all rooms are one ground, whatever each calls it.
        let base = layers.iter().position(is_plain).filter(|_| !is_in_cave);
        let slot = |(index, layer): (usize, &Layer)| {
            let ground = palette
                .ground()
                .map(|it| palette.blank.layers[it].names.clone());
            match ground.filter(|it| base == Some(index) || it.last() == layer.names.last()) {
                Some(names) => palette.slot_for(
                    &Layer {
                        names,
                        ..layer.clone()
                    },
                    &mut floor,
                ),
                None => {
                    floor = floor.max(usize::from(is_in_cave));
                    palette.slot_for(layer, &mut floor)
                }
            }
        };
        let slots = layers.iter().enumerate().map(slot).collect();
        Self {
            drawing,
            weights,
            slots,
        }
    }

    pub fn weight_at(&self, depth: u32) -> u32 {
        let last = self
            .weights
            .iter()
            .rfind(|(depths, _)| depths.contains(depth));
        last.map_or(0, |(_, weight)| *weight)
    }
}
