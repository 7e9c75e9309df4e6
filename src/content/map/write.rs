//! Writes a map as Tiled's JSON, leaving out whatever is the default.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Content, DrawOrder, Gid, Image, Layer, Map, Object, Properties, Shape, Tileset};
use crate::space::{Colour, WorldPoint};

/// Turns the path of a file into a reference from the file that is being written.
type Locate<'a> = &'a dyn Fn(&str) -> String;

/// A number with no fraction if it has none.
#[derive(Clone, Copy, PartialEq)]
struct Number(f32);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0.fract() == 0.0 {
            true => out.serialize_i64(self.0 as i64),
            false => out.serialize_f32(self.0),
        }
    }
}

/// Most objects are only a tile and a place, so they have a plain struct, which is quick.
#[derive(Serialize)]
struct SavedObject {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gid: Option<u32>,
    x: Number,
    y: Number,
    #[serde(flatten)]
    rest: serde_json::Map<String, Value>,
}

#[derive(Serialize)]
struct SavedLayer {
    #[serde(flatten)]
    header: serde_json::Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    objects: Option<Vec<SavedObject>>,
}

#[derive(Serialize)]
struct SavedMap {
    #[serde(flatten)]
    header: serde_json::Map<String, Value>,
    layers: Vec<SavedLayer>,
}

/// Members, less those that are null.
fn members<const N: usize>(all: [(&str, Value); N]) -> serde_json::Map<String, Value> {
    let set = all.into_iter().filter(|(_, value)| !value.is_null());
    set.map(|(key, value)| (key.to_owned(), value)).collect()
}

fn unless<T: PartialEq + Serialize>(usual: T, value: T) -> Value {
    if value == usual {
        Value::Null
    } else {
        json!(value)
    }
}

fn number_unless(usual: f32, value: f32) -> Value {
    unless(Number(usual), Number(value))
}

impl Map {
    /// A map of squares as a `.tmj` file of fixed size, with no groups or templates. `locate` turns the path
    /// of a tileset, an image or another map into the reference to write.
    pub fn to_json(&self, locate: &dyn Fn(&str) -> String) -> String {
        let last_id = self.objects().map(|(_, it)| it.id).max().unwrap_or(0);
        let tilesets = self.tilesets.iter().map(|it| it.to_json(locate));
        let header = members([
            ("type", json!("map")),
            ("version", json!("1.10")),
            ("orientation", json!("orthogonal")),
            ("renderorder", json!(self.render_order)),
            ("infinite", json!(false)),
            ("width", json!(self.area.width)),
            ("height", json!(self.area.height)),
            ("tilewidth", json!(self.tile_size[0])),
            ("tileheight", json!(self.tile_size[1])),
            ("backgroundcolor", json!(self.background.map(String::from))),
            (
                "parallaxoriginx",
                number_unless(0.0, self.parallax_origin.x),
            ),
            (
                "parallaxoriginy",
                number_unless(0.0, self.parallax_origin.y),
            ),
            ("nextlayerid", json!(self.layers.len() + 1)),
            ("nextobjectid", json!(last_id + 1)),
            ("properties", self.properties.to_json(locate)),
            ("tilesets", tilesets.collect()),
        ]);
        let layers = self
            .layers
            .iter()
            .zip(1..)
            .map(|(it, id)| self.layer(it, id, locate));
        let saved = SavedMap {
            header,
            layers: layers.collect(),
        };
        serde_json::to_string(&saved).expect("every key is text")
    }

    fn layer(&self, layer: &Layer, id: u32, locate: Locate) -> SavedLayer {
        let mut header = members([
            ("id", json!(id)),
            ("name", json!(layer.name())),
            ("x", json!(0)),
            ("y", json!(0)),
            ("visible", json!(layer.visible)),
            ("opacity", json!(Number(layer.opacity))),
            (
                "tintcolor",
                unless(String::from(Colour::WHITE), layer.tint.into()),
            ),
            ("offsetx", number_unless(0.0, layer.offset.x)),
            ("offsety", number_unless(0.0, layer.offset.y)),
            ("parallaxx", number_unless(1.0, layer.parallax.x)),
            ("parallaxy", number_unless(1.0, layer.parallax.y)),
            ("properties", layer.properties.to_json(locate)),
        ]);
        let (mut data, mut objects) = (None, None);
        header.extend(match &layer.content {
            Content::Tiles(chunks) => {
                let area = self.area;
                let gids = data.insert(vec![0; area.width as usize * area.height as usize]);
                for (x, y, Gid(gid)) in chunks.iter().flat_map(|it| it.tiles()) {
                    area.index([x, y])
                        .into_iter()
                        .for_each(|index| gids[index] = gid);
                }
                members([
                    ("type", json!("tilelayer")),
                    ("width", json!(area.width)),
                    ("height", json!(area.height)),
                ])
            }
            Content::Objects(all, order) => {
                let own_size =
                    |it: &Object| self.tile_of(it).map(|it| it.size()).unwrap_or_default();
                objects = Some(
                    all.iter()
                        .map(|it| object(it, own_size(it), locate))
                        .collect(),
                );
                let order = if *order == DrawOrder::Index {
                    "index"
                } else {
                    "topdown"
                };
                members([("type", json!("objectgroup")), ("draworder", json!(order))])
            }
            Content::Image(image, [across, down]) => {
                let mut all = picture(image, locate);
                all.extend(members([
                    ("type", json!("imagelayer")),
                    ("repeatx", json!(across)),
                    ("repeaty", json!(down)),
                ]));
                all
            }
        });
        SavedLayer {
            header,
            data,
            objects,
        }
    }
}

/// `own_size` is the size that it has if none is written.
fn object(object: &Object, own_size: WorldPoint, locate: Locate) -> SavedObject {
    let points = |all: &[WorldPoint]| {
        all.iter()
            .map(|it| json!({"x": Number(it.x), "y": Number(it.y)}))
            .collect()
    };
    let (mut gid, is_sized) = (None, object.size != own_size);
    let shape = match &object.shape {
        Shape::Tile(tile) => {
            gid = Some(tile.0);
            ("gid", Value::Null)
        }
        Shape::Rectangle => ("rectangle", Value::Null),
        Shape::Ellipse => ("ellipse", json!(true)),
        Shape::Capsule => ("capsule", json!(true)),
        Shape::Point => ("point", json!(true)),
        Shape::Polygon(all) => ("polygon", points(all)),
        Shape::Polyline(all) => ("polyline", points(all)),
        Shape::Text => ("text", json!({ "text": "" })),
    };
    SavedObject {
        id: Some(object.id).filter(|it| *it > 0),
        gid,
        x: Number(object.at.x),
        y: Number(object.at.y),
        rest: members([
            shape,
            ("width", json!(is_sized.then_some(Number(object.size.x)))),
            ("height", json!(is_sized.then_some(Number(object.size.y)))),
            ("rotation", number_unless(0.0, object.rotation)),
            ("opacity", number_unless(1.0, object.opacity)),
            ("visible", unless(true, object.visible)),
            ("name", unless("", object.name())),
            ("type", unless("", object.class())),
            ("properties", object.properties().to_json(locate)),
        ]),
    }
}

fn picture(image: &Image, locate: Locate) -> serde_json::Map<String, Value> {
    members([
        ("image", json!(locate(&image.path))),
        ("imagewidth", json!(image.size[0])),
        ("imageheight", json!(image.size[1])),
        (
            "transparentcolor",
            json!(image.clear_colour.map(String::from)),
        ),
    ])
}

impl Properties {
    /// A value gets the type that its text has, so that Tiled offers the right control for it.
    fn to_json(&self, locate: Locate) -> Value {
        let typed = |(name, text, path): (&str, &str, Option<&str>)| {
            let (kind, value) = match (path, serde_json::from_str::<Value>(text)) {
                (Some(path), _) => ("file", json!(locate(path))),
                (_, Ok(value @ Value::Bool(_))) if value.to_string().len() == text.len() => {
                    ("bool", value)
                }
                (_, Ok(Value::Number(it)))
                    if it.to_string().as_str() == text && text.len() < 10 =>
                {
                    (if it.is_f64() { "float" } else { "int" }, Value::Number(it))
                }
                _ if text.len() == 9 && text.starts_with('#') && text.parse::<Colour>().is_ok() => {
                    ("color", json!(text))
                }
                _ => ("string", json!(text)),
            };
            json!({ "name": name, "type": kind, "value": value })
        };
        if self.is_empty() {
            Value::Null
        } else {
            self.settled().map(typed).collect()
        }
    }
}

impl Tileset {
    /// Why it could not be written into another map.
    pub(crate) fn unwritable(&self) -> Option<String> {
        let is_inside = self.is_embedded && self.images().any(|it| it.path == self.path);
        is_inside.then(|| {
            format!(
                "the picture of tileset \"{}\" is inside the map; save it as a file",
                self.name
            )
        })
    }

    fn to_json(&self, locate: Locate) -> Value {
        if !self.is_embedded {
            return json!({ "firstgid": self.first_gid, "source": locate(&self.path) });
        }
        let tile = |(id, notes): (&u32, &super::TileNotes)| {
            let shapes = Vec::from_iter(
                notes
                    .shapes
                    .iter()
                    .map(|it| object(it, WorldPoint::default(), locate)),
            );
            let frames = notes
                .frames
                .iter()
                .map(|it| json!({ "tileid": it.tile, "duration": it.duration }));
            let group = json!({ "type": "objectgroup", "draworder": "index", "opacity": 1, "visible": true, "objects": shapes });
            let mut all = members([
                ("id", json!(id)),
                ("type", unless("", &notes.class)),
                (
                    "properties",
                    notes
                        .properties
                        .rooted("shadow", &self.path)
                        .to_json(locate),
                ),
                ("objectgroup", json!((!shapes.is_empty()).then_some(group))),
                ("animation", unless(Vec::new(), frames.collect())),
            ]);
            if let Some((image, rect)) = self.collection.get(id) {
                all.extend(picture(image, locate));
                all.extend(members([
                    ("x", json!(rect.x)),
                    ("y", json!(rect.y)),
                    ("width", json!(rect.width)),
                    ("height", json!(rect.height)),
                ]));
            }
            Value::Object(all)
        };
        let anchors = [
            "topleft",
            "top",
            "topright",
            "left",
            "center",
            "right",
            "bottomleft",
            "bottom",
            "bottomright",
        ];
        let mut all = members([
            ("firstgid", json!(self.first_gid)),
            ("name", json!(self.name)),
            ("tilewidth", json!(1)),
            ("tileheight", json!(1)),
            (
                "tileoffset",
                json!({ "x": Number(self.offset.x), "y": Number(self.offset.y) }),
            ),
            (
                "objectalignment",
                json!(anchors[(self.anchor.x * 2.0 + self.anchor.y * 6.0) as usize]),
            ),
            ("tilerendersize", json!(self.fits_grid.then_some("grid"))),
            (
                "fillmode",
                json!(self.keeps_aspect.then_some("preserve-aspect-fit")),
            ),
            ("tiles", self.notes.iter().map(tile).collect()),
        ]);
        if let Some(grid) = &self.grid {
            all.extend(picture(&grid.image, locate));
            all.extend(members([
                ("tilewidth", json!(grid.first.width)),
                ("tileheight", json!(grid.first.height)),
                ("margin", json!(grid.first.x)),
                ("spacing", json!(grid.spacing)),
                ("columns", json!(grid.columns)),
                ("tilecount", json!(grid.columns * grid.rows)),
            ]));
        }
        Value::Object(all)
    }
}
