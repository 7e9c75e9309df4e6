//! Tiled maps, from JSON or TMX of any version.
//!
//! ```no_run
//! use flagstone::content::{Files, Map};
//!
//! let (files, path) = Files::around("maps/village.tmj");
//! let map = Map::load(&files, &path)?;
//! for layer in &map.layers {
//!     println!("{} has {} objects", layer.name(), layer.objects().len());
//! }
//! # Ok::<(), flagstone::content::Faults>(())
//! ```
//!
//! Loading resolves groups, templates, tilesets, class defaults and the maker's conventions, lays
//! diamonds on a rectangular grid, and measures images without decoding them.
//! What the layers and objects mean to a game is decided in [`stage`](crate::stage).

mod cache;
mod conventions;
mod csv;
mod extent;
mod format;
mod image;
mod isometric;
mod layer;
mod lifting;
mod load;
mod missing_tiles;
mod object;
mod project;
mod properties;
mod terrain_set;
mod tile;
mod tile_data;
mod tileset;
mod write;

use std::fmt::Display;

pub use self::image::Image;
pub use cache::Tilesets;
pub(crate) use conventions::{CONVENTIONS, Doubt, misplaced};
pub use layer::{Chunk, Content, DrawOrder, Layer, TileArea};
pub use object::{Object, Shape};
pub use properties::Properties;
pub use terrain_set::{Sides, TerrainSet, TerrainTile};
pub use tile::{Gid, Tile, TileFrame, TileNotes};
pub use tileset::Tileset;

use super::document::Document;
use super::{Fault, Faults, Files, limits};
use crate::space::{Affine, Colour, RenderOrder, WorldPoint, WorldRect};

/// The ground that each tile of a layer covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plots {
    /// Its square of the grid.
    Squares,
    /// The diamond within two squares by two, of which its own is the bottom left.
    Diamonds,
}

/// A Tiled map. Every tile that it names exists.
#[derive(Clone, Debug)]
pub struct Map {
    /// The files that it came from.
    pub files: Files,
    /// Its path among them.
    pub path: String,
    /// The width and height of the ground that one tile covers.
    pub tile_size: [u32; 2],
    /// The shape of that ground.
    pub plots: Plots,
    /// The squares that it covers.
    pub area: TileArea,
    /// The order in which each layer's tiles are drawn.
    pub render_order: RenderOrder,
    /// The colour behind everything.
    pub background: Option<Colour>,
    /// The point at which, in the middle of the view, parallax moves no layer.
    pub parallax_origin: WorldPoint,
    /// Its properties.
    pub properties: Properties,
    /// Its tilesets, by rising first id.
    pub tilesets: Vec<Tileset>,
    /// Its layers, bottom first, without the groups.
    pub layers: Vec<Layer>,
    /// Faults that change nothing on the map, such as an unused tileset that is missing.
    pub flaws: Faults,
}

impl Map {
    /// Where Tiled shows what concerns the whole map.
    const HEADER: &str = "map properties";

    /// Loads a map, or reports every fault in it.
    pub fn load(files: &Files, path: &str) -> Result<Self, Faults> {
        Self::load_sharing(files, path, &Tilesets::default())
    }

    /// The same, reading no tileset that has been read for another map of these files.
    pub fn load_sharing(files: &Files, path: &str, tilesets: &Tilesets) -> Result<Self, Faults> {
        // Tiled writes strict JSON, so a large map of its own is not scanned for anything else.
        let mut file = Document::verbatim(files, path)?;
        match load::load(&file, tilesets, false) {
            Ok(map) if map.flaws.is_empty() => Ok(map),
            loaded if !file.make_strict() => loaded,
            loaded => {
                drop(loaded);
                load::load(&file, tilesets, false)
            }
        }
    }

    /// Reads what [`Self::to_json`] wrote, as if that were in a file at `path`. Its layers already
    /// say what the maker's conventions mean.
    pub fn parse(
        files: &Files,
        path: &str,
        text: &str,
        tilesets: &Tilesets,
    ) -> Result<Self, Faults> {
        load::load(
            &Document::of_text(files, path, text.to_owned()),
            tilesets,
            true,
        )
    }

    /// A copy with nothing on it.
    pub fn without_layers(&self) -> Self {
        Self {
            files: self.files.clone(),
            path: self.path.clone(),
            properties: self.properties.clone(),
            tilesets: self.tilesets.clone(),
            layers: Vec::new(),
            flaws: self.flaws.clone(),
            ..*self
        }
    }

    /// Every object, with the index of its layer and its own in that.
    pub fn objects(&self) -> impl Iterator<Item = ((usize, usize), &Object)> + Clone {
        self.layers.iter().enumerate().flat_map(|(nth, layer)| {
            let objects = layer.objects().iter().enumerate();
            objects.map(move |(index, object)| ((nth, index), object))
        })
    }

    /// The size of one square of the grid.
    pub fn square(&self) -> WorldPoint {
        let size = WorldPoint::new(self.tile_size[0] as f32, self.tile_size[1] as f32);
        match self.plots {
            Plots::Squares => size,
            Plots::Diamonds => size * 0.5,
        }
    }

    /// The box round the ground that a tile covers, from the top-left corner of its square.
    pub fn plot_box(&self) -> WorldRect {
        let [width, height] = self.tile_size.map(|side| side as f32);
        WorldRect::new(0.0, self.square().y - height, width, height)
    }

    /// The outline of that ground.
    pub fn plot(&self) -> [WorldPoint; 4] {
        let corners = self.plot_box().corners();
        match self.plots {
            Plots::Squares => corners,
            Plots::Diamonds => [0, 1, 2, 3].map(|it| corners[it].lerp(corners[(it + 1) % 4], 0.5)),
        }
    }

    /// Where on it a tile stands: at the bottom of a square, or in the middle of a diamond.
    pub fn plot_foot(&self) -> WorldPoint {
        let whole = self.plot_box();
        match self.plots {
            Plots::Squares => WorldPoint::new(whole.centre().x, whole.max.y),
            Plots::Diamonds => whole.centre(),
        }
    }

    /// Maps the pixels of a tile on a tile layer to offsets from the top-left corner of its square.
    pub fn place_on_grid(&self, tile: Tile) -> Affine {
        let whole = self.plot_box();
        tile.fill(tile.box_on_grid(whole.max - whole.min).moved(whole.min))
    }

    /// The top-left corner of a square of the grid.
    #[inline]
    pub fn corner(&self, column: i32, row: i32) -> WorldPoint {
        WorldPoint::new(
            column as f32 * self.square().x,
            row as f32 * self.square().y,
        )
    }

    /// The box that the grid covers, in Tiled's pixels.
    pub fn bounds(&self) -> WorldRect {
        let TileArea {
            x,
            y,
            width,
            height,
        } = self.area;
        WorldRect {
            min: self.corner(x, y),
            max: self.corner(x + width as i32, y + height as i32),
        }
    }

    /// A note on each tileset whose image has changed its width since it was saved.
    pub(crate) fn reflows(&self) -> impl Iterator<Item = Fault> {
        self.tilesets.iter().filter_map(|it| {
            let fault = self.files.fault(&it.path, it.reflow()?);
            Some(fault.at(format!("tileset \"{}\"", it.name)))
        })
    }

    /// Whether it would load differently, now that the files whose paths pass a test have been saved.
    pub(crate) fn is_outdated(&self, is_saved: &dyn Fn(&str) -> bool) -> bool {
        let is_resized = |it: &Layer| matches!(&it.content, Content::Image(image, _) if image.is_resized(&self.files, is_saved));
        is_saved(&self.path)
            || !self.flaws.is_empty()
            || self.layers.iter().any(is_resized)
            || (self.tilesets.iter()).any(|it| it.is_outdated(&self.files, is_saved))
    }

    /// Looks up a tile.
    pub fn tile(&self, gid: Gid) -> Option<Tile<'_>> {
        self.tileset_of(gid)?.tile(gid)
    }

    /// The tiles that their tilesets say something about.
    pub fn noted_tiles(&self) -> impl Iterator<Item = Tile<'_>> {
        self.tilesets.iter().flat_map(|tileset| {
            let ids = tileset
                .notes
                .keys()
                .map(|id| id.saturating_add(tileset.first_gid));
            ids.filter(|id| *id <= Gid::ID_BITS)
                .filter_map(|id| self.tile(Gid(id)))
        })
    }

    /// The tile that an object shows.
    pub fn tile_of(&self, object: &Object) -> Option<Tile<'_>> {
        match object.shape {
            Shape::Tile(gid) => self.tile(gid),
            _ => None,
        }
    }

    /// An object's class, or else its tile's.
    pub fn class_of<'a>(&'a self, object: &'a Object) -> &'a str {
        match object.class() {
            "" => self.tile_of(object).map_or("", |tile| &tile.notes.class),
            own => own,
        }
    }

    /// An object's properties, over its tile's.
    pub fn properties_of(&self, object: &Object) -> Properties {
        match self.tile_of(object) {
            Some(tile) => object.properties().over(&tile.notes.properties),
            None => object.properties().clone(),
        }
    }

    /// A fault of the whole map.
    pub fn fault(&self, cause: impl Display) -> Fault {
        self.files.fault(&self.path, cause)
    }

    /// A fault of its sizes or its own properties.
    pub fn property_fault(&self, cause: impl Display) -> Fault {
        self.fault(cause).at(Self::HEADER)
    }

    /// A fault of one of its properties, in the conventions if they set it.
    pub fn fault_of(&self, property: &str, cause: impl Display) -> Fault {
        let (cause, origin) = (cause.to_string(), self.properties.origin(property));
        match origin.cloned() {
            Some(origin) => Fault { cause, ..origin },
            None => self.property_fault(cause),
        }
    }

    /// A fault of one layer.
    pub fn layer_fault(&self, layer: &Layer, cause: impl Display) -> Fault {
        self.fault(cause).on_line(layer.line).at(layer.place())
    }

    /// A fault of one object.
    pub fn object_fault(&self, layer: &Layer, object: &Object, cause: impl Display) -> Fault {
        layer.pin(object, self.fault(cause))
    }

    fn tileset_of(&self, gid: Gid) -> Option<&Tileset> {
        let next = (self.tilesets).partition_point(|tileset| tileset.first_gid <= gid.id());
        self.tilesets[..next].last()
    }
}

/// The paths of the maps that a name in a game's folder `maps` stands for: a file, or all below a folder.
pub fn find(files: &Files, name: &str) -> Vec<String> {
    let path = Files::resolve("maps/", name);
    let is_map = |it: &String| {
        [".tmj", ".tmx"]
            .iter()
            .any(|end| it.to_lowercase().ends_with(end))
    };
    if files.has_exactly(&path) {
        return vec![path];
    }
    let maps = files.list(&path).into_iter().filter(is_map);
    maps.map(|it| {
        format!(
            "maps/{}",
            files.spelling(&it).split_once('/').unwrap_or_default().1
        )
    })
    .collect()
}

/// Tiled leaves a colour that is not set empty.
fn optional_colour(text: &str) -> Result<Option<Colour>, String> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

/// Refuses numbers so large, or so far from being numbers, that nothing could be placed by them.
fn check_reach(what: &str, numbers: impl IntoIterator<Item = f32>) -> Result<(), String> {
    let limit = limits::MAP_PIXELS as f32;
    match numbers
        .into_iter()
        .find(|number| !(-limit..=limit).contains(number))
    {
        Some(number) => Err(format!(
            "its {what}, {number:?}, is past the limit of {limit}"
        )),
        None => Ok(()),
    }
}
