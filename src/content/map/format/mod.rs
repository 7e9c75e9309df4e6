//! Tiled's files as they are saved, in one shape for JSON and XML and for every version.
//!
//! The field names are Tiled's. Serde fills them from JSON, and from the attributes of XML
//! elements; `tmx` adds what XML keeps in child elements. Tile data, objects and tilesets stay
//! unparsed slices of the text until they are wanted, so a map is never in memory twice, and one
//! bad object does not hide the next.

mod attributes;
mod json;
mod plain;
mod tmx;
mod xml;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{DrawOrder, Properties};
use crate::content::Fault;
use crate::content::document::Document;
use crate::space::RenderOrder;
use tmx::FromXml;

impl Document {
    /// Parses a part of a Tiled file, or all of it. The contents say which format it has.
    pub(super) fn tiled<'a, T: Deserialize<'a> + FromXml<'a>>(
        &'a self,
        part: &'a str,
    ) -> Result<T, Fault> {
        if part.trim_ascii_start().starts_with('<') {
            xml::Reader::parse(self, part)
        } else {
            (self.json(part)).map_err(|fault| json::name_the_layer(part, fault))
        }
    }

    /// Parses one object.
    #[inline]
    pub(super) fn object(&self, part: &str) -> Result<Object, Fault> {
        plain::object(part).map_or_else(|| self.tiled(part), Ok)
    }
}

/// The unparsed text of one value or element.
#[derive(Clone, Copy)]
pub struct Part<'a>(pub &'a str);

/// A truth value: `true` in JSON, `1` in XML and in what some other tools write.
#[derive(Clone, Copy, Default)]
pub struct Flag(pub bool);

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a map")]
pub struct Map<'a> {
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub orientation: Option<String>,
    pub staggeraxis: String,
    pub staggerindex: String,
    pub renderorder: RenderOrder,
    pub infinite: Flag,
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub backgroundcolor: String,
    pub parallaxoriginx: f32,
    pub parallaxoriginy: f32,
    pub properties: Properties,
    #[serde(borrow)]
    pub tilesets: Vec<Part<'a>>,
    pub layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a layer")]
pub struct Layer<'a> {
    /// Being a slice of the text, this also tells the layer's line.
    #[serde(rename = "type")]
    pub kind: &'a str,
    pub name: String,
    pub class: String,
    pub visible: Option<Flag>,
    pub opacity: Option<f32>,
    pub tintcolor: String,
    pub mode: Option<String>,
    pub offsetx: Option<f32>,
    pub offsety: Option<f32>,
    pub parallaxx: Option<f32>,
    pub parallaxy: Option<f32>,
    pub properties: Properties,

    pub x: f32,
    pub y: f32,
    pub startx: i32,
    pub starty: i32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub encoding: String,
    pub compression: String,
    pub data: Option<Data<'a>>,
    pub chunks: Vec<Chunk<'a>>,

    pub draworder: DrawOrder,
    pub objects: Vec<Part<'a>>,

    pub image: Picture,
    pub transparentcolor: String,
    pub repeatx: Flag,
    pub repeaty: Flag,

    pub layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a chunk")]
pub struct Chunk<'a> {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    #[serde(borrow)]
    pub data: Option<Data<'a>>,
}

/// The tiles of a layer or of a chunk.
pub enum Data<'a> {
    /// Numbers with commas, or base64.
    Text(Cow<'a, str>),
    /// The oldest format, with an XML element for each tile.
    Listed(Vec<u32>),
}

/// The image of a tileset, a tile or a layer.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub struct Picture {
    /// Empty if there is no image, or if it is embedded.
    pub source: String,
    /// The image file itself, in base64.
    pub embedded: String,
}

impl From<String> for Picture {
    fn from(source: String) -> Self {
        let embedded = String::new();
        Self { source, embedded }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct Object {
    pub id: u32,
    pub name: String,
    /// Every version but 1.9 writes the class here.
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub template: String,
    pub gid: u32,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub rotation: Option<f32>,
    pub opacity: Option<f32>,
    pub visible: Option<Flag>,
    pub point: Flag,
    pub ellipse: Flag,
    pub capsule: Flag,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub text: Option<IgnoredAny>,
    pub properties: Properties,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, expecting = "a point")]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a template")]
pub struct Template<'a> {
    #[serde(borrow)]
    pub tileset: Option<Tileset<'a>>,
    pub object: Option<Object>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a tileset")]
pub struct Tileset<'a> {
    pub firstgid: u32,
    pub source: String,
    pub name: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub tilecount: u32,
    pub columns: u32,
    pub grid: Grid,
    pub margin: u32,
    pub spacing: u32,
    pub tileoffset: Point,
    pub objectalignment: Alignment,
    pub tilerendersize: String,
    pub fillmode: String,
    pub image: Picture,
    pub transparentcolor: String,
    #[serde(borrow, deserialize_with = "json::tiles")]
    pub tiles: Vec<Tile<'a>>,
    /// Where versions before 1.2 keep the properties of tiles.
    pub tileproperties: BTreeMap<u32, Properties>,
    pub wangsets: Vec<WangSet>,
}

/// The grid of a tileset's collision editor.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a grid")]
pub struct Grid {
    pub orientation: String,
    pub width: u32,
    pub height: u32,
}

/// Before Tiled 1.5 these had another form, which leaves `colors` empty.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a terrain set")]
pub struct WangSet {
    pub name: String,
    pub colors: Vec<WangColour>,
    pub wangtiles: Vec<WangTile>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a terrain")]
pub struct WangColour {
    pub name: String,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a tile of a terrain set")]
pub struct WangTile {
    pub tileid: u32,
    pub wangid: Vec<u32>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Alignment {
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
    #[default]
    Unspecified,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a tile")]
pub struct Tile<'a> {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub image: Picture,
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    pub properties: Properties,
    #[serde(borrow)]
    pub objectgroup: Option<Box<Layer<'a>>>,
    pub probability: Option<f32>,
    pub animation: Vec<super::TileFrame>,
}
