//! Layers, with their groups folded into them.

use serde::Deserialize;

use super::{Gid, Image, Object, Properties};
use crate::content::{Fault, limits};
use crate::space::{Colour, WorldPoint};

/// A layer of tiles, of objects or with an image. What its groups set is already applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// The names of the groups round it, outermost first, and last its own.
    pub names: Vec<String>,
    /// The line of the file on which it is declared.
    pub line: u32,
    /// Whether it and all its groups are shown.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f32,
    /// Multiplies its colours.
    pub tint: Colour,
    /// How far it is moved.
    pub offset: WorldPoint,
    /// How fast it scrolls on each axis: 1 is with the map, 0 is not at all.
    pub parallax: WorldPoint,
    /// Its properties, over those of its groups.
    pub properties: Properties,
    /// What is on it.
    pub content: Content,
}

impl Layer {
    /// A plain, visible layer.
    pub fn new(name: &str, content: Content) -> Self {
        Self {
            names: vec![name.to_owned()],
            line: 0,
            visible: true,
            opacity: 1.0,
            tint: Colour::WHITE,
            offset: WorldPoint::default(),
            parallax: WorldPoint::new(1.0, 1.0),
            properties: Properties::default(),
            content,
        }
    }

    /// Whether it or a group round it is named so that everything on it is solid.
    pub fn is_collision(&self) -> bool {
        let is_word = |name: &str| {
            ["collision", "collisions"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))
        };
        self.names.iter().any(|name| is_word(name.trim()))
    }

    /// Whether it or a group round it is named as being over the characters: `Above Player`,
    /// `overhead` or `Foreground2`, but not `Overworld` or `Frontier`.
    pub fn is_named_above(&self) -> bool {
        const STARTS: [&str; 4] = ["above", "over", "front", "foreground"];
        const ENDS: [&str; 12] = [
            "head", "lay", "hang", "top", "all", "player", "hero", "char", "sprite", "tile", "obj",
            "deco",
        ];
        let is_above = |name: &str, start: &str| {
            let (first, rest) = name.trim().split_at_checked(start.len())?;
            let letters = rest.trim_start_matches([' ', '_', '-']).to_lowercase();
            let goes_on = |words: &[&str]| words.iter().any(|it| letters.starts_with(it));
            let is_word = !rest.starts_with(char::is_lowercase)
                && (first.contains(char::is_lowercase) || !rest.starts_with(char::is_alphabetic));
            let is_meant = is_word || letters == "s" || goes_on(&ENDS);
            Some(first.eq_ignore_ascii_case(start) && is_meant && !goes_on(&["world", "land"]))
        };
        let mut pairs = self
            .names
            .iter()
            .flat_map(|it| STARTS.map(|start| (it, start)));
        pairs.any(|(name, start)| is_above(name, start) == Some(true))
    }

    /// Its own name.
    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// Its blocks of tiles, if it is a tile layer.
    pub fn chunks(&self) -> &[Chunk] {
        match &self.content {
            Content::Tiles(chunks) => chunks,
            _ => &[],
        }
    }

    /// Its objects, if it is an object layer.
    pub fn objects(&self) -> &[Object] {
        match &self.content {
            Content::Objects(objects, _) => objects,
            _ => &[],
        }
    }

    /// A fault of its map, placed at one of its objects.
    pub fn pin(&self, object: &Object, fault: Fault) -> Fault {
        let place = match object.name() {
            "" => format!("{}, object {}", self.place(), object.id),
            name => format!("{}, object {} \"{name}\"", self.place(), object.id),
        };
        fault.on_line(object.line).at(place)
    }

    /// How a fault names it.
    pub fn place(&self) -> String {
        format!("layer \"{}\"", self.name())
    }
}

/// What is on a layer.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Blocks of tiles: one on a map of fixed size, any number on an infinite one.
    Tiles(Vec<Chunk>),
    /// Objects in file order, and the order in which they are drawn.
    Objects(Vec<Object>, DrawOrder),
    /// One image, and whether it repeats across and down.
    Image(Image, [bool; 2]),
}

/// A block of a map's grid, in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileArea {
    /// The first column, which may be negative.
    pub x: i32,
    /// The first row, which may be negative.
    pub y: i32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl TileArea {
    /// The place of a column and row among its squares, row by row, if it is one of them.
    pub fn index(self, [x, y]: [i32; 2]) -> Option<usize> {
        let (x, y) = (x.wrapping_sub(self.x) as u32, y.wrapping_sub(self.y) as u32);
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }
}

/// A block of tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Chunk {
    /// Where it lies.
    pub area: TileArea,
    /// Its tiles, row by row.
    pub gids: Vec<Gid>,
}

impl Chunk {
    /// What is at a column and row, if that is in the block.
    pub fn get(&self, square: [i32; 2]) -> Option<Gid> {
        Some(self.gids[self.area.index(square)?])
    }

    /// The column, row and tile of each square that is not empty, row by row.
    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = (i32, i32, Gid)> {
        let TileArea { x, y, width, .. } = self.area;
        let rows = self.gids.chunks(width.max(1) as usize).enumerate();
        rows.flat_map(move |(row, gids)| {
            let filled = gids.iter().enumerate().filter(|(_, gid)| gid.id() != 0);
            filled.map(move |(column, gid)| (x + column as i32, y + row as i32, *gid))
        })
    }
}

/// The order in which the objects of a layer are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DrawOrder {
    /// By the y of their positions, and then in file order.
    #[default]
    TopDown,
    /// In file order.
    Index,
}

pub(super) fn too_deep() -> String {
    format!(
        "groups are nested deeper than the limit of {}",
        limits::GROUP_DEPTH
    )
}
