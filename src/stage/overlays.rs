//! Views of what is otherwise unseen, as plain quads to draw over a frame's own.

use image::{Rgba, RgbaImage};

use super::Terrain;
use crate::nav::Occupancy;
use crate::scene::{PictureId, Pictures, Quad, Scene, Sprite, Style};
use crate::space::{Affine, Cell, CellFrame, Colour, PixelRect, WorldPoint, WorldRect};

/// The digits, three pixels wide and five tall: one octal digit for each row.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
/// World pixels to one pixel of a digit.
const DIGIT_SCALE: f32 = 2.0;

/// Draws solid cells, leaves and draw order. Each method adds to a list of quads.
#[derive(Clone, Copy, Debug)]
pub struct Overlays {
    white: PictureId,
    digits: [PictureId; 10],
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

    /// A cross on each sprite's foot, and its turn to be drawn, counted from 1.
    pub fn order(&self, sprites: impl Iterator<Item = Sprite>, quads: &mut Vec<Quad>) {
        for (Sprite { foot, .. }, turn) in sprites.zip(1..) {
            let arms = [
                WorldRect::new(-5.0, -1.0, 10.0, 2.0),
                WorldRect::new(-1.0, -5.0, 2.0, 10.0),
            ];
            quads.extend(arms.map(|arm| self.fill(arm.moved(foot), Self::ORDER)));
            self.number(turn, foot + WorldPoint::new(3.0, -17.0), Self::ORDER, quads);
        }
    }

    /// A number on a dark plate whose top-left corner is `at`.
    fn number(&self, number: usize, at: WorldPoint, tint: Colour, quads: &mut Vec<Quad>) {
        let count = number.max(1).ilog10() + 1;
        let plate = WorldRect::new(
            at.x,
            at.y,
            (count * 4 + 1) as f32 * DIGIT_SCALE,
            7.0 * DIGIT_SCALE,
        );
        quads.push(self.fill(plate, Colour::BLACK.with_alpha(180)));
        quads.extend((0..count).map(|column| {
            Quad {
                place: Affine::shift((column * 4 + 1) as f32, 1.0)
                    .then(Affine::scale(DIGIT_SCALE, DIGIT_SCALE))
                    .moved(at),
                picture: self.digits[number / 10_usize.pow(count - 1 - column) % 10],
                tint,
                style: Style::empty(),
            }
        }));
    }
}
