//! The half of a map that the rules need.

mod costs;
mod marker;
mod raster;
mod solids;
mod start;

pub(crate) use costs::cost_of;
pub use marker::Marker;
pub(crate) use solids::is_blocker;

use super::Setting;
use super::plan::plan;
use crate::content::map::Properties;
use crate::content::{Fault, Faults, Map, limits};
use crate::nav::Occupancy;
use crate::space::{Cell, CellFrame, Tile, WorldPoint};
use raster::Raster;
use solids::Solids;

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
    /// The map's file, as a fault names it.
    file: String,
}

impl Terrain {
    /// Finds a map's walls and markers.
    pub fn new(map: &Map, setting: Setting) -> Result<Self, Fault> {
        let (frame, mut walls) = grid(map).map_err(|cause| map.property_fault(cause))?;
        let file = map.fault("").file;
        let mut solids = Solids::new(map, Raster::new(frame, walls.height()));
        let (mut markers, mut tall) = (Vec::new(), walls.clone());
        for placing in plan(map) {
            solids.of_tiles(placing, |row, columns| walls.add_wall_row(row, columns));
            for object in placing.layer.objects() {
                let class = map.class_of(object);
                let is_known = setting.is_actor(class) || setting.is_fixture(class);
                if !is_known {
                    solids.of_object(placing, object, |row, columns| {
                        walls.add_wall_row(row, columns)
                    });
                }
                let is_shape = map.tile_of(object).is_none();
                if is_known || !object.name().is_empty() || (is_shape && !class.is_empty()) {
                    let mut marker = Marker::new(map, placing.layer, object, frame, &file);
                    if setting == Setting::Game && !class.is_empty() {
                        marker.cells = solids.cells_of(placing, object, walls.width());
                    }
                    markers.push(marker);
                }
            }
        }
        let flaws = costs::pave(map, setting, Raster::new(frame, walls.height()), &mut walls);
        let has_air = solids.has_low || walls.has_costs();
        solids.skips_low = true;
        for placing in plan(map).take(if has_air { usize::MAX } else { 0 }) {
            solids.of_tiles(placing, |row, columns| tall.add_wall_row(row, columns));
            for object in placing.layer.objects() {
                let class = map.class_of(object);
                if !(setting.is_actor(class) || setting.is_fixture(class)) {
                    solids.of_object(placing, object, |row, columns| {
                        tall.add_wall_row(row, columns)
                    });
                }
            }
        }
        let mut terrain = Self {
            walls,
            tall: has_air.then_some(tall),
            flaws,
            frame,
            properties: map.properties.clone(),
            markers,
            void: None,
            file,
        };
        if terrain.default_start().is_none() {
            terrain.void = terrain.walls_and_void(map);
        }
        Ok(terrain)
    }

    /// Where a map's cells lie.
    pub fn frame_of(map: &Map) -> Result<CellFrame, Fault> {
        Ok(grid(map).map_err(|cause| map.property_fault(cause))?.0)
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
fn grid(map: &Map) -> Result<(CellFrame, Occupancy), String> {
    let (square, bounds, usual) = (map.square(), map.bounds(), CellFrame::default());
    let [width, height] = match square == WorldPoint::new(Tile::WIDTH, Tile::HEIGHT) {
        true => [usual.width, usual.height],
        false => [square.x, square.y],
    };
    let side = |name| map.properties.number(name, 1.0..=limits::IMAGE_SIDE as f32);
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
        return Err(format!(
            "{columns}x{rows} cells is past the limit of {limit} a side"
        ));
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
