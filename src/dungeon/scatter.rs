//! Strews a kit's props over a level, by the rules on its layers.

use super::canvas::Canvas;
use super::noise::noise;
use super::reachability::SIDES;
use super::region::{Bounds, Field, divided, times};
use super::scatter_rules::{On, Rule, reach};
use crate::dice::Dice;
use crate::space::{Cell, WorldPoint, WorldRect};
use crate::stage::Terrain;

/// The free cells that are left all round a solid prop on the floor.
const ELBOW_ROOM: i32 = 2;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Use: u8 {
        /// It can be walked to.
        const FLOOR = 1;
        /// It is neither floor, nor water, nor under a room's furniture.
        const WALL = 2;
        /// A room's own ground.
        const ROOM = 4;
        /// Nothing solid may go on it.
        const KEPT = 8;
        /// A solid prop has gone on it.
        const TAKEN = 16;
        const SEEN = 32;
    }
}

pub struct Scatterer {
    cells: Field<Use>,
    /// Each cell, with its distance from where floor meets wall, as far as a rule cares.
    floor: Vec<(Cell, u32)>,
    walls: Vec<(Cell, u32)>,
}

impl Scatterer {
    /// `floor` is what can be walked to, and `rooms` the ground of the hand-made pieces.
    pub fn new(
        rules: &[Rule],
        terrain: &Terrain,
        floor: &[Cell],
        rooms: impl Iterator<Item = Cell>,
    ) -> Self {
        let size = Cell::new(terrain.walls.width(), terrain.walls.height());
        let mut all = Self {
            cells: Field::new(size, Use::empty()),
            floor: Vec::new(),
            walls: Vec::new(),
        };
        rooms.for_each(|cell| all.mark(cell, Use::ROOM));
        floor.iter().for_each(|cell| all.mark(*cell, Use::FLOOR));
        for marker in terrain
            .markers
            .iter()
            .filter(|it| !matches!(&*it.class, "light" | "zone"))
        {
            let round = Bounds::round(marker.at.cell(), ELBOW_ROOM).cells();
            round
                .chain(marker.cells.iter().copied())
                .for_each(|cell| all.mark(cell, Use::KEPT));
        }
        let is_wall =
            |own: Use, cell| !own.intersects(Use::FLOOR | Use::ROOM) && !terrain.is_low(cell);
        all.walls = all.spread(floor.iter().copied(), reach(rules, true), is_wall);
        all.walls
            .clone()
            .into_iter()
            .for_each(|(cell, _)| all.mark(cell, Use::WALL));
        let edge = all
            .walls
            .iter()
            .take_while(|it| it.1 == 1)
            .map(|it| it.0)
            .collect::<Vec<_>>();
        let is_floor = |own: Use, _| own.contains(Use::FLOOR);
        all.floor = all.spread(edge.into_iter(), reach(rules, false), is_floor);
        let inner = floor.iter().filter(|it| !all.has(**it, Use::SEEN));
        all.floor
            .extend(inner.map(|it| (*it, u32::MAX)).collect::<Vec<_>>());
        all
    }

    fn has(&self, cell: Cell, any: Use) -> bool {
        self.cells.get(cell).is_some_and(|it| it.intersects(any))
    }

    fn mark(&mut self, cell: Cell, with: Use) {
        self.cells
            .set(cell, self.cells.get(cell).map_or(with, |it| it | with));
    }

    /// The cells that pass a test within so many steps of some others, nearest first.
    fn spread(
        &mut self,
        from: impl Iterator<Item = Cell>,
        steps: u32,
        test: impl Fn(Use, Cell) -> bool,
    ) -> Vec<(Cell, u32)> {
        let (mut found, mut front): (_, Vec<_>) = (Vec::new(), from.collect());
        for step in 1..=steps {
            for cell in std::mem::take(&mut front)
                .into_iter()
                .flat_map(|it| SIDES.map(|side| it + side))
            {
                if self
                    .cells
                    .get(cell)
                    .is_some_and(|it| !it.contains(Use::SEEN) && test(it, cell))
                {
                    self.mark(cell, Use::SEEN);
                    front.push(cell);
                }
            }
            found.extend(front.iter().map(|it| (*it, step)));
        }
        found
    }

    pub fn strew(&mut self, canvas: &mut Canvas, rule: &Rule, terrain: &Terrain, dice: &mut Dice) {
        let (look, seed) = (canvas.look, dice.seed());
        let (frame, tile) = (look.palette.frame, look.palette.tile);
        let water: Vec<_>;
        let cells = match rule.on {
            On::Wall => &self.walls,
            On::Terrain(it)
                if look
                    .brush
                    .as_ref()
                    .is_some_and(|brush| look.blocks(brush.paint([it; 8], 0))) =>
            {
                water = (self
                    .cells
                    .cells()
                    .filter(|it| terrain.is_low(*it))
                    .map(|it| (it, 0)))
                .collect();
                &water
            }
            _ => &self.floor,
        };
        let count =
            cells.partition_point(|(_, distance)| rule.edge.is_none_or(|it| *distance <= it));
        let tries =
            (count as f32 * rule.density / 1000.0 + dice.below(100) as f32 / 100.0) as usize;
        let picks: Vec<_> = (0..tries.min(count * 4))
            .map(|_| cells[dice.below(count as u32) as usize].0)
            .collect();
        let mut crowded = Field::new(
            if rule.apart > 0 {
                self.cells.size
            } else {
                Cell::default()
            },
            false,
        );
        for cell in picks {
            let is_on = |terrain| {
                let square = divided(cell, tile);
                let found = look.brush.as_ref().zip(canvas.ground_at(square));
                found.and_then(|(brush, gid)| {
                    brush.terrain_at(gid, cell - times(square, tile), tile)
                }) == Some(terrain)
            };
            if crowded.get(cell) == Some(true)
                || rule.clumps && noise(seed, cell, 12) < 150
                || matches!(rule.on, On::Terrain(terrain) if !is_on(terrain))
            {
                continue;
            }
            let (object, footing) = &rule.things[dice.below(rule.things.len() as u32) as usize];
            let mut within = |side: f32| dice.below(side as u32) as f32;
            let foot = look.palette.corner(cell)
                + WorldPoint::new(within(frame.width), within(frame.height));
            let shift = (foot - footing.foot).round();
            let cells_of = |rect: WorldRect| look.palette.cells_under(rect.moved(shift));
            let is_hiding =
                || rule.is_backdrop && self.hides_floor(cells_of(footing.picture), cell);
            let under = footing.blocks.map(cells_of);
            if under.is_none_or(|it| self.has_room(it, rule.on)) && !is_hiding() {
                (under.into_iter().flat_map(Bounds::cells))
                    .for_each(|it| self.mark(it, Use::TAKEN));
                let near = Bounds::round(Cell::default(), rule.apart).cells();
                near.filter(|it| it.x * it.x + it.y * it.y < rule.apart.pow(2))
                    .for_each(|it| crowded.set(cell + it, true));
                let mut object = object.clone();
                object.at = object.at + shift;
                canvas.add(rule.slot, object, None);
            }
        }
    }

    /// Whether a solid prop can stand on some cells, and block no way.
    fn has_room(&self, under: Bounds, on: On) -> bool {
        // One that lines a cave may stand on the very edge of its floor, but no further in.
        let is_inland = |cell: Cell| {
            self.has(cell, Use::FLOOR)
                && !SIDES.iter().any(|side| self.has(cell + *side, Use::WALL))
        };
        let is_free = |cell| {
            self.cells
                .get(cell)
                .is_some_and(|it| it & (Use::FLOOR | Use::TAKEN) == Use::FLOOR)
        };
        let (middle, size) = (under.min + under.end - Cell::new(1, 1), under.size());
        // Few props fill the corners of their box.
        let is_under = |cell: &Cell| {
            let offset = times(*cell * 2 - middle, Cell::new(size.y, size.x));
            i64::from(offset.x).pow(2) + i64::from(offset.y).pow(2)
                <= i64::from(size.x * size.y).pow(2)
        };
        match on {
            On::Wall => !(under.cells().filter(is_under))
                .any(|it| is_inland(it) || self.has(it, Use::KEPT | Use::ROOM)),
            _ if under.cells().any(|it| self.has(it, Use::KEPT | Use::TAKEN)) => false,
            _ => {
                under.grown(ELBOW_ROOM).cells().all(is_free)
                    || !under.cells().any(|it| self.has(it, Use::FLOOR))
            }
        }
    }

    /// Whether there is floor behind the bulk of a picture that stands on a cell.
    fn hides_floor(&self, picture: Bounds, foot: Cell) -> bool {
        let (size, middle) = (picture.size(), picture.middle().x);
        let rows = (picture.min.y + size.y / 5..foot.y - 1).step_by(2);
        let mut behind =
            rows.flat_map(|y| [-1, 0, 1].map(|it| Cell::new(middle + it * size.x / 4, y)));
        behind.any(|it| self.has(it, Use::FLOOR))
    }
}
