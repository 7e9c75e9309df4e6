//! What all the maps of one look share: a grid, tilesets, and the layers of a level.

use super::region::Bounds;
use crate::content::map::{
    Chunk, Content, DrawOrder, Gid, Layer, Plots, Properties, Shape, TileArea,
};
use crate::content::{Fault, Map};
use crate::space::{Cell, CellFrame, WorldPoint, WorldRect};
use crate::stage::{GROUND_WORDS, Terrain};

/// The name of the layers of objects among the characters.
const OBJECTS: &str = "objects";

#[derive(Debug)]
pub struct Palette {
    /// A level with nothing on its layers yet.
    pub blank: Map,
    /// The indices of those layers, from the bottom up.
    pub order: Vec<usize>,
    pub frame: CellFrame,
    /// The size of a tile in cells.
    pub tile: Cell,
}

impl Palette {
    /// Starts from the map that gives a level its properties.
    pub fn new(kit: &Map) -> Result<Self, Fault> {
        let frame = CellFrame {
            origin: WorldPoint::default(),
            ..Terrain::frame_of(kit)?
        };
        let (across, down) = (kit.square().x / frame.width, kit.square().y / frame.height);
        if across.fract() != 0.0 || down.fract() != 0.0 {
            return Err(kit.property_fault("in a dungeon, a tile must be a whole number of cells"));
        }
        let blank = Map {
            properties: kit.properties.without(&["role", "title", "level"]),
            tilesets: Vec::new(),
            layers: Vec::new(),
            flaws: Default::default(),
            ..kit.clone()
        };
        Ok(Self {
            blank,
            order: Vec::new(),
            frame,
            tile: Cell::new(across as i32, down as i32),
        })
    }

    /// Gives a map the look's numbers for its tiles, and moves its top-left corner to (0, 0).
    pub fn adopt(&mut self, mut map: Map) -> Result<Map, Fault> {
        if map.plots != Plots::Squares {
            return Err(map.property_fault("the maps of a dungeon must be orthogonal"));
        }
        let own = Terrain::frame_of(&map)?;
        let grid = |map: &Map, it: CellFrame| {
            let [width, height] = map.tile_size;
            format!("{width}x{height} with cells of {}x{}", it.width, it.height)
        };
        let (found, wanted) = (grid(&map, own), grid(&self.blank, self.frame));
        if found != wanted {
            let kit = &self.blank.path;
            let cause = format!("its tiles are {found}, but those of {kit} are {wanted}");
            return Err(map.property_fault(cause));
        }
        let shared = &mut self.blank.tilesets;
        let mut moves = Vec::new();
        for tileset in &map.tilesets {
            if let Some(cause) = tileset.unwritable() {
                return Err(map.fault(cause));
            }
            let known = shared.iter().find(|it| it.is_same(tileset));
            let end = shared.last().map_or(1, |it| it.first_gid + it.id_count());
            let first_gid = known.map_or(end, |it| it.first_gid);
            if known.is_none() {
                shared.push(tileset.clone());
                shared
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.first_gid = first_gid);
            }
            moves.push((tileset.first_gid, first_gid));
        }
        let renumber = |gid: &mut Gid| {
            if let Some((from, to)) = moves.iter().rfind(|(from, _)| *from <= gid.id()) {
                *gid = gid.with_id(gid.id() - from + to);
            }
        };
        let (area, corner) = (map.area, map.bounds().min);
        for layer in &mut map.layers {
            match &mut layer.content {
                Content::Tiles(chunks) => {
                    for chunk in chunks {
                        (chunk.area.x, chunk.area.y) =
                            (chunk.area.x - area.x, chunk.area.y - area.y);
                        chunk.gids.iter_mut().for_each(renumber);
                    }
                }
                Content::Objects(objects, _) => {
                    let shift = std::mem::take(&mut layer.offset) - corner;
                    for object in objects {
                        object.at = object.at + shift;
                        if let Shape::Tile(gid) = &mut object.shape {
                            renumber(gid);
                        }
                    }
                }
                Content::Image(..) => layer.offset = layer.offset - corner,
            }
        }
        (map.area.x, map.area.y) = (0, 0);
        map.tilesets.clone_from(shared);
        Ok(map)
    }

    /// The level's layer for a layer of a room, which must be marked with its band. `floor` is how
    /// many of the level's layers it must lie above, and is raised to lie above it in turn.
    pub fn slot_for(&mut self, own: &Layer, floor: &mut usize) -> usize {
        let mut layer = Layer {
            names: vec![own.name().to_owned()],
            line: 0,
            properties: (own.properties).without(&["chance", "one_of"]),
            content: match &own.content {
                Content::Tiles(_) => Content::Tiles(Vec::new()),
                Content::Objects(_, order) => Content::Objects(Vec::new(), *order),
                image => image.clone(),
            },
            ..*own
        };
        let is_objects = matches!(layer.content, Content::Objects(..));
        if own.is_collision() {
            layer.names = vec!["collision".into()];
        } else if is_objects && own.visible && own.properties.text("layer") == Some("object") {
            layer = Self::object_layer(OBJECTS, "object");
            layer.properties = layer.properties.over(&own.properties.only(&GROUND_WORDS));
            layer.content = Content::Objects(Vec::new(), DrawOrder::TopDown);
        }
        let layers = &mut self.blank.layers;
        // A tile layer of one name serves again only if that keeps the room's own order.
        let lowest = if is_objects { 0 } else { *floor };
        let found = (lowest..self.order.len()).find(|it| layers[self.order[*it]] == layer);
        let place = found.unwrap_or_else(|| {
            self.order.insert(*floor, layers.len());
            layers.push(layer);
            *floor
        });
        *floor = (place + 1).max(*floor);
        self.order[place]
    }

    /// The same for a layer that goes over all others of its band.
    pub fn slot_on_top(&mut self, own: &Layer) -> usize {
        self.slot_for(own, &mut self.order.len())
    }

    /// An empty layer of objects in a band.
    pub fn object_layer(name: &str, band: &str) -> Layer {
        Layer {
            properties: Properties::default().with("layer", band),
            ..Layer::new(name, Content::Objects(Vec::new(), DrawOrder::Index))
        }
    }

    /// The lowest layer of tiles, on which terrains are painted.
    pub fn ground(&self) -> Option<usize> {
        let is_tiles = |it: &usize| matches!(self.blank.layers[*it].content, Content::Tiles(_));
        self.order.iter().copied().find(is_tiles)
    }

    /// The top-left corner of a cell.
    pub fn corner(&self, cell: Cell) -> WorldPoint {
        self.frame.rect_of(cell).min
    }

    pub fn cell_at(&self, at: WorldPoint) -> Cell {
        self.frame.to_ground(at).cell()
    }

    pub fn cells_under(&self, rect: WorldRect) -> Bounds {
        let [min, max] = [rect.min, rect.max].map(|it| Bounds::round(self.cell_at(it), 0));
        min.union(max)
    }

    /// The cells of a map that it has adopted.
    pub fn cells_of(&self, map: &Map) -> Bounds {
        let (width, height) = (map.area.width as i32, map.area.height as i32);
        Bounds::of_size(Cell::new(width * self.tile.x, height * self.tile.y))
    }
}

/// A block of so many empty squares.
pub fn empty_chunk(size: Cell) -> Chunk {
    let (width, height) = (size.x as u32, size.y as u32);
    Chunk {
        area: TileArea {
            x: 0,
            y: 0,
            width,
            height,
        },
        gids: vec![Gid(0); width as usize * height as usize],
    }
}
