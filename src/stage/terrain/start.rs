//! Where the hero appears.

use super::raster::Raster;
use super::{Marker, Terrain};
use crate::content::map::Content;
use crate::content::{Fault, Map, unknown};
use crate::nav::{Occupancy, Router};
use crate::space::{Cell, GroundPoint, WorldRect};
use crate::stage::is_one_of;
use crate::stage::plan::{Placing, plan};

impl Terrain {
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
            .ok_or_else(|| {
                let causes = self.causes.as_deref().unwrap_or_default();
                self.fault(format!(
                    "the whole map is solid, so there is nowhere to stand{causes}"
                ))
            })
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
    pub(super) fn walls_and_void(&self, map: &Map) -> Option<Occupancy> {
        let area = map.area;
        let span = (map.plot_box().width() / map.square().x) as i32;
        let mut painted = vec![false; area.width as usize * area.height as usize];
        for Placing { layer, .. } in
            plan(map).filter(|placing| placing.can_block() && !placing.is_collision())
        {
            if let Content::Image(..) = layer.content {
                return None;
            }
            for (x, y, _) in layer.chunks().iter().flat_map(|chunk| chunk.tiles()) {
                let squares = (0..span * span).map(|it| [x + it % span, y - it / span]);
                (squares.filter_map(|it| area.index(it))).for_each(|it| painted[it] = true);
            }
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
