//! Objects, and the templates that they may come from.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::format::{self, Flag, Part};
use super::{Gid, Properties, Tileset, check_reach};
use crate::content::Fault;
use crate::content::document::Document;
use crate::space::{Affine, WorldPoint};

/// What an object is.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A tile, stretched to the object's size.
    Tile(Gid),
    /// A box to the right of and below the object's position.
    Rectangle,
    /// The ellipse within that box.
    Ellipse,
    /// That box with its shorter sides rounded.
    Capsule,
    /// The position alone.
    Point,
    /// A closed outline, from the position.
    Polygon(Arc<[WorldPoint]>),
    /// An open line, from the position.
    Polyline(Arc<[WorldPoint]>),
    /// A note, which is never drawn.
    Text,
}

/// An object of a layer, or a shape in a tile's collision editor.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Unique among the objects of a map's layers.
    pub id: u32,
    /// The line of the file on which it starts.
    pub line: u32,
    /// What it is.
    pub shape: Shape,
    /// Its position in its layer.
    pub at: WorldPoint,
    /// Its width and height.
    pub size: WorldPoint,
    /// Degrees clockwise round its position.
    pub rotation: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether it is shown, if its layer is.
    pub visible: bool,
    /// Most objects of a large map have none, and stay small.
    words: Option<Arc<Words>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Words {
    name: String,
    class: String,
    properties: Properties,
}

/// The templates read so far, by path. Each has its tile renumbered for the map.
#[derive(Default)]
pub(super) struct Templates(HashMap<String, Result<Object, String>>);

impl Object {
    const BLANK: Self = Self {
        id: 0,
        line: 0,
        shape: Shape::Rectangle,
        at: WorldPoint::new(0.0, 0.0),
        size: WorldPoint::new(0.0, 0.0),
        rotation: 0.0,
        opacity: 1.0,
        visible: true,
        words: None,
    };

    /// A visible object with no id, name, class or properties.
    pub fn new(shape: Shape, at: WorldPoint, size: WorldPoint) -> Self {
        Self {
            shape,
            at,
            size,
            ..Self::BLANK
        }
    }

    /// The same, with another name, class and properties.
    pub fn worded(self, name: &str, class: &str, properties: Properties) -> Self {
        let has_words = !(name.is_empty() && class.is_empty() && properties.is_empty());
        let words = has_words.then(|| {
            let (name, class) = (name.to_owned(), class.to_owned());
            Arc::new(Words {
                name,
                class,
                properties,
            })
        });
        Self { words, ..self }
    }

    /// Replaces its own properties.
    pub fn set_properties(&mut self, properties: Properties) {
        if properties != *self.properties() {
            *self = self.clone().worded(self.name(), self.class(), properties);
        }
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.words().name
    }

    /// Its own class. [`Map::class_of`](super::Map::class_of) also asks its tile.
    pub fn class(&self) -> &str {
        &self.words().class
    }

    /// Its own properties. [`Map::properties_of`](super::Map::properties_of) adds its tile's.
    pub fn properties(&self) -> &Properties {
        &self.words().properties
    }

    /// Maps points measured from its position, before its rotation, into its layer.
    pub fn frame(&self) -> Affine {
        if self.rotation == 0.0 {
            Affine::shift(self.at.x, self.at.y)
        } else {
            Affine::turn(self.rotation).moved(self.at)
        }
    }

    /// Whether it has a name, a class or properties.
    pub fn has_words(&self) -> bool {
        self.words.is_some()
    }

    fn words(&self) -> &Words {
        static NO_WORDS: LazyLock<Words> = LazyLock::new(Words::default);
        self.words.as_deref().unwrap_or(&NO_WORDS)
    }

    /// Reads an object. Its template may add a tileset to `tilesets`.
    pub(super) fn read(
        file: &Document,
        Part(text): Part,
        templates: &mut Templates,
        tilesets: &mut Vec<Tileset>,
    ) -> Result<Self, Fault> {
        let saved: format::Object = file.object(text)?;
        let id = saved.id;
        let object = match saved.template.as_str() {
            "" => Self::BLANK.overridden(saved),
            source => {
                let entry = templates.0.entry(file.resolve(source));
                let template = entry.or_insert_with_key(|path| {
                    Self::template(file, path, tilesets).map_err(|fault| fault.to_string())
                });
                template
                    .clone()
                    .and_then(|template| template.overridden(saved))
            }
        };
        let line = file.line_of(text);
        let object = object.map_err(|cause| file.fault(text, cause).at(format!("object {id}")))?;
        Ok(Self { line, ..object })
    }

    fn template(map: &Document, path: &str, tilesets: &mut Vec<Tileset>) -> Result<Self, Fault> {
        let file = Document::read(&map.files, path)?;
        let refuse = |cause: &str| map.files.fault(path, cause);
        let format::Template { tileset, object } = file.tiled(&file.text)?;
        let mut saved = object.ok_or_else(|| refuse("the template holds no object"))?;
        if !saved.template.is_empty() {
            return Err(refuse("a template cannot be made from a template"));
        }
        saved.properties = saved.properties.written_in(path);
        let gid = Gid(saved.gid);
        if gid.id() != 0 {
            let own = tileset.filter(|own| own.firstgid <= gid.id());
            let own = own.ok_or_else(|| refuse("the template names no tileset for its tile"))?;
            let first_gid =
                first_gid_in_map(&file, &own.source, tilesets).map_err(|cause| refuse(&cause))?;
            saved.gid = gid.with_id(first_gid + (gid.id() - own.firstgid)).0;
        }
        Self::BLANK
            .overridden(saved)
            .map_err(|cause| refuse(&cause))
    }

    /// This object with whatever the file sets in place of its own.
    fn overridden(mut self, saved: format::Object) -> Result<Self, String> {
        self.id = saved.id;
        self.at = WorldPoint::new(saved.x, saved.y);
        let or = |own: f32, inherited| if own == 0.0 { inherited } else { own };
        self.size = WorldPoint::new(or(saved.width, self.size.x), or(saved.height, self.size.y));
        self.rotation = saved.rotation.unwrap_or(self.rotation);
        self.opacity = saved.opacity.unwrap_or(self.opacity).clamp(0.0, 1.0);
        self.visible = saved.visible.map_or(self.visible, |Flag(visible)| visible);
        self.shape = shape(&saved)?.unwrap_or(self.shape);
        check_reach("position", [saved.x, saved.y])?;
        check_reach(
            "size or rotation",
            [saved.width, saved.height, self.rotation],
        )?;

        let class = if saved.class.is_empty() {
            saved.kind
        } else {
            saved.class
        };
        if !(saved.name.is_empty() && class.is_empty() && saved.properties.is_empty()) {
            let or = |own: String, inherited: &str| {
                if own.is_empty() {
                    inherited.to_owned()
                } else {
                    own
                }
            };
            self.words = Some(Arc::new(Words {
                name: or(saved.name, self.name()),
                class: or(class, self.class()),
                properties: saved.properties.over(self.properties()),
            }));
        }
        Ok(self)
    }
}

fn shape(saved: &format::Object) -> Result<Option<Shape>, String> {
    let corners = |points: &[format::Point]| {
        check_reach(
            "outline",
            points.iter().flat_map(|point| [point.x, point.y]),
        )
        .map(|()| {
            points
                .iter()
                .map(|point| WorldPoint::new(point.x, point.y))
                .collect()
        })
    };
    Ok(Some(match saved {
        format::Object { gid, .. } if Gid(*gid).id() != 0 => Shape::Tile(Gid(*gid)),
        format::Object {
            polygon: Some(points),
            ..
        } => Shape::Polygon(corners(points)?),
        format::Object {
            polyline: Some(points),
            ..
        } => Shape::Polyline(corners(points)?),
        format::Object { text: Some(_), .. } => Shape::Text,
        format::Object {
            point: Flag(true), ..
        } => Shape::Point,
        format::Object {
            ellipse: Flag(true),
            ..
        } => Shape::Ellipse,
        format::Object {
            capsule: Flag(true),
            ..
        } => Shape::Capsule,
        _ => return Ok(None),
    }))
}

/// The map's number for a template's tileset, which is added if the map does not list it.
fn first_gid_in_map(
    template: &Document,
    source: &str,
    tilesets: &mut Vec<Tileset>,
) -> Result<u32, String> {
    /// Far past any id that the map's own layers use.
    const FIRST_SPARE: u32 = 1 << 27;
    let path = template.resolve(source);
    if let Some(listed) = tilesets.iter().find(|tileset| tileset.path == path) {
        return Ok(listed.first_gid);
    }
    let mut causes = Vec::new();
    let mut added = Tileset::external(template, source, &mut causes);
    let end_of = |last: &Tileset| last.first_gid.saturating_add(last.id_count());
    added.first_gid = tilesets
        .last()
        .map_or(0, end_of)
        .clamp(FIRST_SPARE, Gid::ID_BITS);
    let first_gid = added.first_gid;
    tilesets.push(added);
    causes.into_iter().next().map_or(Ok(first_gid), Err)
}
