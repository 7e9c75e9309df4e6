//! The half of a map that the rules need.

use std::ops::Range;

use super::markup::{Stance, middle_of};
use super::plan::{Placing, plan};
use super::raster::Raster;
use super::solids::Solids;
use super::{Marker, Setting, is_one_of};
use crate::content::map::{Content, Object, Properties};
use crate::content::{Fault, Map, limits, unknown};
use crate::nav::{Occupancy, Router};
use crate::space::{Cell, CellFrame, GroundPoint, Tile, WorldPoint, WorldRect};

/// The ground of one map: its solid cells, and the objects that may mean something to a game.
#[derive(Clone, Debug)]
pub struct Terrain {
    /// The cells that are solid for good.
    pub walls: Occupancy,
    /// Where the cells lie in the world. Cell (0, 0) is the map's top-left one.
    pub frame: CellFrame,
    /// The map's properties.
    pub properties: Properties,
    /// In file order: every object with a name, every shape with a class, and the tile objects of
    /// the classes that the setting knows.
    pub markers: Vec<Marker>,
    /// If the map has no start: the walls, and the squares where no ground is painted.
    void: Option<Occupancy>,
    /// A fault of the map with no cause yet.
    source: Fault,
}

impl Terrain {
    /// Finds a map's walls and markers.
    pub fn new(map: &Map, setting: Setting) -> Result<Self, Fault> {
        let (frame, mut walls) = grid(map).map_err(|cause| map.fault(cause))?;
        let mut solids = Solids::new(map, Raster::new(frame, walls.height()));
        let mut markers = Vec::new();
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
                    let cells = match setting {
                        Setting::Game => cells_of(map, placing, object, &mut solids, walls.width()),
                        Setting::Export | Setting::Loose => Vec::new(),
                    };
                    markers.push(Marker {
                        cells,
                        ..marker(map, placing, object, frame)
                    });
                }
            }
        }
        let mut terrain = Self {
            walls,
            frame,
            properties: map.properties.clone(),
            markers,
            void: None,
            source: map.fault(""),
        };
        if terrain.default_start().is_none() {
            terrain.void = terrain.walls_and_void(map);
        }
        Ok(terrain)
    }

    /// Where the hero appears: at the object with this name or, with no name given, at the map's
    /// start. On a map with no start, that is in the largest open area.
    pub fn start(&self, name: Option<&str>) -> Result<GroundPoint, Fault> {
        if let Some(name) = name {
            let named = self.markers.iter().filter(|marker| marker.is_named(name));
            let marker = named.min_by_key(|marker| marker.class != "start");
            let names = self
                .markers
                .iter()
                .map(|marker| &marker.name)
                .filter(|name| !name.is_empty());
            return (marker.map(|marker| marker.at))
                .ok_or_else(|| self.fault(unknown("object", name, names)));
        }
        let open = || {
            let mut choices = self.void.iter().chain([&self.walls]);
            choices.find_map(|walls| Router::new(walls.clone()).largest_area())
        };
        (self.default_start().map(|marker| marker.at))
            .or_else(|| open().map(Cell::centre))
            .ok_or_else(|| self.fault("the whole map is solid, so there is nowhere to stand"))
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
        Fault::new(&self.source.file, cause)
    }

    /// Best is an object of the class and the name `start`, then one of the class, then the name.
    pub(super) fn default_start(&self) -> Option<&Marker> {
        let misses = |marker: &&Marker| {
            (
                marker.class != "start",
                !is_one_of(marker.name.trim(), &["start"]),
            )
        };
        (self.markers.iter().min_by_key(misses)).filter(|marker| misses(marker) != (true, true))
    }

    /// The empty space round a walled room is open too, but is no place to start.
    fn walls_and_void(&self, map: &Map) -> Option<Occupancy> {
        let area = map.area;
        let mut painted = vec![false; area.width as usize * area.height as usize];
        for Placing { layer, .. } in
            plan(map).filter(|placing| placing.can_block() && !placing.is_collision())
        {
            if let Content::Image(..) = layer.content {
                return None;
            }
            layer
                .chunks()
                .iter()
                .flat_map(|chunk| chunk.tiles())
                .for_each(|(x, y, _)| {
                    let (x, y) = ((x - area.x) as u32, (y - area.y) as u32);
                    if x < area.width && y < area.height {
                        painted[(y * area.width + x) as usize] = true;
                    }
                });
        }
        if !painted.contains(&true) || !painted.contains(&false) {
            return None;
        }
        let (mut void, raster) = (
            self.walls.clone(),
            Raster::new(self.frame, self.walls.height()),
        );
        for (squares, row) in painted.chunks(area.width as usize).zip(area.y..) {
            let mut column = area.x;
            for stretch in squares.chunk_by(|a, b| a == b) {
                let end = column + stretch.len() as i32;
                if !stretch[0] {
                    let bare = WorldRect {
                        min: map.corner(column, row),
                        max: map.corner(end, row + 1),
                    };
                    raster.fill_box(bare, |row, columns| void.add_wall_row(row, columns));
                }
                column = end;
            }
        }
        Some(void)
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

fn marker(map: &Map, placing: Placing, object: &Object, frame: CellFrame) -> Marker {
    let at = match map.tile_of(object).map(|tile| (tile, Stance::of(tile))) {
        None => middle_of(object),
        Some((tile, stance)) if stance.foot.is_some() => stance.foot_as(tile, object),
        // A bottom edge on the grid belongs to the next row, so the point goes half a cell up.
        Some((tile, stance)) => {
            stance.foot_as(tile, object)
                - WorldPoint::new(0.0, frame.height.min(object.size.y) / 2.0)
        }
    };
    Marker {
        id: object.id,
        class: map.class_of(object).to_lowercase(),
        name: object.name().to_owned(),
        properties: map.properties_of(object),
        at: frame.to_ground(at + placing.layer.offset),
        cells: Vec::new(),
        source: map.object_fault(placing.layer, object, ""),
    }
}

/// The cells under a shape, or those that a fixture blocks.
fn cells_of(
    map: &Map,
    placing: Placing,
    object: &Object,
    solids: &mut Solids,
    width: i32,
) -> Vec<Cell> {
    let mut cells = Vec::new();
    let add = |cells: &mut Vec<Cell>, row, columns: Range<i32>| {
        cells.extend((columns.start.max(0)..columns.end.min(width)).map(|x| Cell::new(x, row)));
    };
    let class = map.class_of(object);
    let is_shape = map.tile_of(object).is_none();
    if !is_shape && Setting::Game.is_fixture(class) {
        solids.of_object(placing, object, |row, columns| {
            add(&mut cells, row, columns)
        });
    }
    // A door whose tile has no shapes would otherwise keep nobody out.
    if is_shape || (cells.is_empty() && is_one_of(class, &["door"]) && placing.can_block()) {
        solids.under(placing, object, |row, columns| {
            add(&mut cells, row, columns)
        });
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}
