//! Views of what is otherwise unseen, as plain quads to draw over a frame's own.

use image::{Rgba, RgbaImage};
use rustc_hash::FxHashSet;

use super::Terrain;
use crate::nav::Occupancy;
use crate::scene::{PictureId, Pictures, Quad, Scene, Sprite, Style};
use crate::space::{Affine, Cell, CellFrame, Colour, PixelRect, WorldPoint, WorldRect};

/// The digits, three pixels wide and five tall: one octal digit for each row.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
/// Feet that are further apart are never taken for those of one thing.
const MOST_REACH: u32 = 64;

/// Draws solid cells, leaves and draw order. Each method adds to a list of quads.
#[derive(Clone, Copy, Debug)]
pub struct Overlays {
    white: PictureId,
    digits: [PictureId; 10],
    /// World pixels to one pixel of a digit.
    scale: f32,
    /// How far apart the feet of one painted thing are.
    reach: f32,
}

impl Overlays {
    const SOLID: Colour = Colour::rgb(255, 40, 40).with_alpha(120);
    const LOW: Colour = Colour::rgb(255, 190, 30).with_alpha(120);
    const LEAF: Colour = Colour::rgb(80, 220, 255);
    const ORDER: Colour = Colour::rgb(255, 230, 80);

    /// Adds the few pictures that overlays are made of to a scene's.
    pub fn new(pictures: &mut Pictures) -> Self {
        let mut add = |width, height, bits: u16| {
            let is_lit = |x, y| bits >> (width * height - 1 - y * width - x) & 1 == 1;
            let pixel = |x, y| Rgba([255, 255, 255, 255 * u8::from(is_lit(x, y))]);
            let image = RgbaImage::from_fn(width, height, pixel);
            pictures.add(&image, PixelRect::new(0, 0, width, height))
        };
        Self {
            white: add(1, 1, 1),
            digits: DIGITS.map(|bits| add(3, 5, bits)),
            scale: 2.0,
            reach: 0.0,
        }
    }

    /// The same, suited to a map whose tiles are so wide.
    pub fn for_tiles(self, width: u32) -> Self {
        Self {
            scale: if width < 32 { 1.0 } else { 2.0 },
            reach: width.min(MOST_REACH) as f32,
            ..self
        }
    }

    /// A box of one colour.
    pub fn fill(&self, area: WorldRect, tint: Colour) -> Quad {
        let place = Affine::scale(area.width(), area.height()).moved(area.min);
        Quad {
            place,
            picture: self.white,
            tint,
            style: Style::empty(),
        }
    }

    /// Marks the solid cells in `area`: amber where the terrain stops only feet, and otherwise red.
    pub fn walls(
        &self,
        terrain: &Terrain,
        walls: &Occupancy,
        area: WorldRect,
        quads: &mut Vec<Quad>,
    ) {
        let is_solid = |cell| walls.contains(cell) && walls.is_solid(cell);
        let is_tall = |cell| is_solid(cell) && !terrain.is_low(cell);
        self.collision(terrain.frame, area, is_tall, quads);
        let first = quads.len();
        self.collision(
            terrain.frame,
            area,
            |cell| is_solid(cell) && terrain.is_low(cell),
            quads,
        );
        quads[first..]
            .iter_mut()
            .for_each(|quad| quad.tint = Self::LOW);
    }

    /// Red over each cell in `area` that is solid.
    pub fn collision(
        &self,
        frame: CellFrame,
        area: WorldRect,
        is_solid: impl Fn(Cell) -> bool,
        quads: &mut Vec<Quad>,
    ) {
        let [first, last] = [area.min, area.max].map(|corner| frame.to_ground(corner).cell());
        for y in first.y..=last.y {
            let mut start = None;
            for x in first.x..=last.x + 1 {
                let cell = Cell::new(x, y);
                if x <= last.x && is_solid(cell) {
                    start.get_or_insert(cell);
                } else if let Some(start) = start.take() {
                    let run = frame
                        .rect_of(start)
                        .union(frame.rect_of(Cell::new(x - 1, y)));
                    quads.push(self.fill(run, Self::SOLID));
                }
            }
        }
    }

    /// The borders of the leaves in `area`, and the number of sprites listed in each.
    pub fn leaves(&self, scene: &Scene, area: WorldRect, quads: &mut Vec<Quad>) {
        for (leaf, sprites) in scene.leaves(area) {
            let WorldPoint { x, y } = leaf.min;
            let borders = [(leaf.width(), 1.0), (1.0, leaf.height())];
            quads.extend(
                borders.map(|(width, height)| {
                    self.fill(WorldRect::new(x, y, width, height), Self::LEAF)
                }),
            );
            self.number(
                sprites,
                leaf.min + WorldPoint::new(1.0, 1.0),
                Self::LEAF,
                quads,
            );
        }
    }

    /// A cross on each thing's foot, and its turn to be drawn, counted from 1. Sprites that stand
    /// side by side are one thing, with a line under it. A number that would cover another is left out.
    pub fn order(&self, sprites: impl Iterator<Item = Sprite>, quads: &mut Vec<Quad>) {
        let mut feet = Vec::from_iter(sprites.map(|it| it.foot).enumerate());
        feet.sort_by(|(_, a), (_, b)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        let things = feet.chunk_by(|(_, a), (_, b)| a.y == b.y && b.x - a.x <= self.reach);
        let mut things = Vec::from_iter(things);
        things.sort_by_cached_key(|it| it.iter().map(|(turn, _)| *turn).min());

        let (scale, mut numbers, mut taken) = (self.scale, Vec::new(), FxHashSet::default());
        for (thing, turn) in things.into_iter().zip(1..) {
            let (left, right) = (thing[0].1, thing[thing.len() - 1].1);
            let (arm, middle) = (
                2.0 * scale + 1.0,
                WorldPoint::new(left.lerp(right, 0.5).x.floor(), left.y),
            );
            let arms = [
                WorldRect::new(-arm, -1.0, right.x - left.x + 5.0 * scale, scale).moved(left),
                WorldRect::new(-1.0, -arm, scale, 5.0 * scale).moved(middle),
            ];
            quads.extend(arms.map(|arm| self.fill(arm, Self::ORDER)));
            let plate = self.plate(
                turn,
                middle + WorldPoint::new(scale + 1.0, -8.0 * scale - 1.0),
            );
            let blocks = plate
                .pixels(scale as _)
                .map(|it| [it.x, it.y].map(|it| (it / scale).floor() as i32));
            let blocks = Vec::from_iter(blocks);
            if !blocks.iter().any(|it| taken.contains(it)) {
                taken.extend(blocks);
                self.number(turn, plate.min, Self::ORDER, &mut numbers);
            }
        }
        quads.append(&mut numbers);
    }

    /// The box round a number whose top-left corner is `at`.
    fn plate(&self, number: usize, at: WorldPoint) -> WorldRect {
        let width = (number.max(1).ilog10() + 1) * 4 + 1;
        WorldRect::new(at.x, at.y, width as f32 * self.scale, 7.0 * self.scale)
    }

    /// A number on a dark plate whose top-left corner is `at`.
    fn number(&self, number: usize, at: WorldPoint, tint: Colour, quads: &mut Vec<Quad>) {
        quads.push(self.fill(self.plate(number, at), Colour::BLACK.with_alpha(180)));
        let digits = number.to_string();
        quads.extend(digits.bytes().enumerate().map(|(column, digit)| {
            Quad {
                place: Affine::shift((column * 4 + 1) as f32, 1.0)
                    .then(Affine::scale(self.scale, self.scale))
                    .moved(at),
                picture: self.digits[usize::from(digit - b'0')],
                tint,
                style: Style::empty(),
            }
        }));
    }
}
