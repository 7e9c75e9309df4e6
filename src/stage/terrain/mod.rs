//! The half of a map that the rules need.

mod causes;
mod costs;
mod marker;
mod marks;
mod raster;
mod solids;
mod start;

pub(crate) use costs::cost_of;
pub use marker::Marker;

use pathfinding::directed::bfs::bfs_reach;

use super::Setting;
use super::plan::{Placing, plan};
use crate::content::map::Properties;
use crate::content::{Fault, Faults, Map, limits};
use crate::nav::Occupancy;
use crate::space::{Cell, CellFrame, Tile, WorldPoint};
use marks::Mark;
use raster::Raster;
use solids::Solids;

/// The share of a cell's side that a shape may reach into without blocking it.
const OVERHANG: f32 = 0.1;

/// The ground of one map: its solid cells, and the objects that may mean something to a game.
#[derive(Clone, Debug)]
pub struct Terrain {
    /// The cells that are solid for good, and what the rest cost to cross.
    pub walls: Occupancy,
    /// Those that also stop sight, missiles and fliers, if the ground has anything that fliers
    /// ignore: water, a chasm, or costs.
    pub tall: Option<Occupancy>,
    /// Where the cells lie in the world. Cell (0, 0) is the map's top-left one.
    pub frame: CellFrame,
    /// The map's properties.
    pub properties: Properties,
    /// In file order: every object with a name, every shape with a class, and the tile objects of
    /// the classes that the setting knows.
    pub markers: Vec<Marker>,
    /// The costs that make no sense, and were left out.
    pub flaws: Faults,
    /// If the map has no start: the walls, and the squares where no ground is painted.
    void: Option<Occupancy>,
    /// If there is next to no room to walk: what blocks, and what to do about it.
    pub(super) causes: Option<String>,
    /// The map's file, as a fault names it.
    file: String,
}

impl Terrain {
    /// Finds a map's walls and markers.
    pub fn new(map: &Map, setting: Setting) -> Result<Self, Fault> {
        let (frame, mut walls) = grid(map)?;
        let (file, rows) = (map.fault("").file, walls.height());
        let overhang = map.properties.number("overhang", 0.0..=0.5);
        let overhang = overhang.map_err(|cause| map.fault_of("overhang", cause))?;
        let raster = || Raster::new(frame, rows);
        let mut solids = Solids::new(
            map,
            setting,
            raster().ignoring(overhang.unwrap_or(OVERHANG)),
        );
        // Until something stops only feet, the tall walls are all the walls.
        let (mut markers, mut tall) = (Vec::new(), None::<Occupancy>);
        // No bridge crosses a collision layer, so those come last.
        let drawn = plan(map).filter(|it| !it.is_collision());
        for placing in drawn.chain(plan(map).filter(|it| it.is_collision())) {
            solids.of_layer(placing, &mut |mark, row, columns| match mark {
                Mark::Bridge => (tall.iter_mut().chain([&mut walls]))
                    .for_each(|it| it.remove_wall_row(row, columns.clone())),
                Mark::Low => {
                    tall.get_or_insert_with(|| walls.clone());
                    walls.add_wall_row(row, columns);
                }
                Mark::Wall => {
                    if let Some(tall) = &mut tall {
                        tall.add_wall_row(row, columns.clone());
                    }
                    walls.add_wall_row(row, columns);
                }
            });
        }
        for placing in plan(map) {
            for object in placing.layer.objects() {
                let class = map.class_of(object);
                let is_known = setting.is_actor(class) || setting.is_fixture(class);
                let is_shape = || map.tile_of(object).is_none();
                if is_known || !object.name().is_empty() || (!class.is_empty() && is_shape()) {
                    let mut marker = Marker::new(map, placing.layer, object, frame, &file);
                    if setting == Setting::Game && !class.is_empty() {
                        marker.cells = solids.cells_of(placing, object, walls.width());
                    }
                    markers.push(marker);
                }
            }
        }
        let unpaved = walls.clone();
        let flaws = costs::pave(map, setting, raster(), &mut walls);
        let tall = tall.or(walls.has_costs().then_some(unpaved));
        let mut terrain = Self {
            walls,
            tall,
            flaws,
            frame,
            properties: map.properties.clone(),
            markers,
            void: None,
            causes: None,
            file,
        };
        if terrain.default_start().is_none() {
            terrain.void = terrain.walls_and_void(map);
        }
        if terrain.is_cramped() {
            let shares = plan(map).map(|it| (it.layer, terrain.share_of(&mut solids, it)));
            terrain.causes = Some(causes::what_blocks(shares));
        }
        Ok(terrain)
    }

    /// Whether walls shut the start in a few cells or, with no start on open ground, leave no more anywhere.
    fn is_cramped(&self) -> bool {
        const ROOM: usize = 5;
        let (walls, is_open) = (&self.walls, |cell: Cell| !self.walls.is_solid(cell));
        let cells =
            || (0..walls.height()).flat_map(|y| (0..walls.width()).map(move |x| Cell::new(x, y)));
        let sides = [[1, 0], [0, 1], [-1, 0], [0, -1]].map(Cell::from);
        let beside = |&cell: &Cell| {
            sides
                .map(|it| cell + it)
                .into_iter()
                .filter(|it| is_open(*it))
        };
        let has_room = |from: Cell| bfs_reach(from, beside).take(ROOM).count() == ROOM;
        let start = self.default_start().map(|it| it.at.cell());
        let has_room = match start.filter(|it| is_open(*it)) {
            Some(start) => has_room(start),
            None => cells().filter(|it| is_open(*it)).any(has_room),
        };
        !has_room && !cells().all(is_open)
    }

    /// The share of the cells that one layer blocks.
    fn share_of(&self, solids: &mut Solids, placing: Placing) -> f32 {
        let (width, height) = (self.walls.width(), self.walls.height());
        let (mut own, mut count) = (Occupancy::new(width, height), 0_u32);
        solids.of_layer(placing, &mut |mark, y, columns| {
            let cells = (columns.start.max(0)..columns.end.min(width)).map(|x| Cell::new(x, y));
            if mark != Mark::Bridge {
                count += cells.filter(|it| !own.is_solid(*it)).count() as u32;
                own.add_wall_row(y, columns);
            }
        });
        count as f32 / (width * height) as f32
    }

    /// Where a map's cells lie.
    pub fn frame_of(map: &Map) -> Result<CellFrame, Fault> {
        Ok(grid(map)?.0)
    }

    /// Whether a cell stops feet, but not sight, missiles or fliers.
    pub fn is_low(&self, cell: Cell) -> bool {
        self.tall
            .as_ref()
            .is_some_and(|tall| self.walls.is_solid(cell) && !tall.is_solid(cell))
    }

    /// Tiled's own column and row of cell (0, 0). Only on an infinite map is it not (0, 0).
    pub fn corner(&self) -> Cell {
        let CellFrame {
            origin,
            width,
            height,
        } = self.frame;
        Cell::new(
            (origin.x / width).round() as i32,
            (origin.y / height).round() as i32,
        )
    }

    /// The scale at which characters drawn for 32×16 cells suit this map. They are one cell wide
    /// on foreshortened ground, and smaller where cells are square, as in top-down art.
    pub fn character_scale(&self) -> f32 {
        let (own, usual) = (self.frame, CellFrame::default());
        own.width / usual.width * (own.width / (2.0 * own.height)).clamp(0.55, 1.0)
    }

    /// A fault of the whole map.
    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault::new(&self.file, cause)
    }
}

/// Where a map's cells lie, and all of them open.
fn grid(map: &Map) -> Result<(CellFrame, Occupancy), Fault> {
    let (square, bounds, usual) = (map.square(), map.bounds(), CellFrame::default());
    let [width, height] = match square == WorldPoint::new(Tile::WIDTH, Tile::HEIGHT) {
        true => [usual.width, usual.height],
        false => [square.x, square.y],
    };
    let side = |name| {
        let side = map.properties.number(name, 1.0..=limits::IMAGE_SIDE as f32);
        side.map_err(|cause| map.fault_of(name, cause))
    };
    let (width, height) = (
        side("cell_width")?.unwrap_or(width),
        side("cell_height")?.unwrap_or(height),
    );
    let origin = WorldPoint::new(
        (bounds.min.x / width).floor() * width,
        (bounds.min.y / height).floor() * height,
    );
    let size = bounds.max - origin;
    let (columns, rows, limit) = (
        (size.x / width).ceil(),
        (size.y / height).ceil(),
        limits::MAP_SIDE,
    );
    if columns.max(rows) > limit as f32 {
        return Err(map.property_fault(format!(
            "{columns}x{rows} cells is past the limit of {limit} a side"
        )));
    }
    Ok((
        CellFrame {
            origin,
            width,
            height,
        },
        Occupancy::new(columns as i32, rows as i32),
    ))
}
