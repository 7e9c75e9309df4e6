//! What a tileset says about a prop: its foot, footprint, lights, shadow and used state.

use super::is_one_of;
use super::lamps::Lamp;
use super::outline::Outline;
use super::solidity::{Saying, is_solid_shape};
use crate::content::map::{Gid, Image, Layer, Object, Shape, Tile};
use crate::content::{Fault, Faults, Files, Map, limits};
use crate::space::{Affine, WorldPoint, WorldRect};

/// The ground that a tile stands on, in its own pixels.
#[derive(Clone, Debug, Default)]
pub struct Stance {
    /// Its point of class `foot`, or else the middle of its footprint.
    pub foot: Option<WorldPoint>,
    /// Polygons, of which a tile with no shapes has none.
    pub footprint: Vec<Vec<WorldPoint>>,
}

impl Stance {
    pub fn of(tile: Tile) -> Self {
        let outlines = footprint_shapes(tile).into_iter();
        let footprint = Vec::from_iter(outlines.map(Outline::into_polygon));
        let corners = footprint.iter().flatten().copied();
        let middle = (!footprint.is_empty()).then(|| WorldRect::around(corners).centre());
        let foot = shapes_of_class(tile, "foot")
            .next()
            .map(middle_of)
            .or(middle);
        Self { foot, footprint }
    }

    /// Where an object that shows the tile stands, in its layer. With no markup that is the middle
    /// of its bottom edge, by which Tiled orders it too.
    pub fn foot_as(&self, tile: Tile, object: &Object) -> WorldPoint {
        if let Some(foot) = self.foot {
            return tile.place_as(object).apply(foot);
        }
        let (corners, frame) = (tile.box_as_object(object.size).corners(), object.frame());
        let whole = WorldRect::around(corners.map(|corner| frame.apply(corner)));
        WorldPoint::new(whole.centre().x, whole.max.y)
    }
}

/// Where any object stands in its layer, and what it covers.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub foot: WorldPoint,
    /// The boxes round its picture, and round what it blocks.
    pub picture: WorldRect,
    pub blocks: Option<WorldRect>,
}

impl Footing {
    /// As [`Self::of`], with what a layer says of all that is on it.
    pub fn on(map: &Map, layer: &Layer, object: &Object) -> Self {
        let (own, of_layer) = (Self::of(map, object), Saying::of("", &layer.properties));
        let blocks = match of_layer.solid {
            Some(false) => None,
            Some(true) if map.tile_of(object).is_some() => own.blocks.or(Some(own.picture)),
            _ => own.blocks,
        };
        Self { blocks, ..own }
    }

    pub fn of(map: &Map, object: &Object) -> Self {
        let Some(tile) = map.tile_of(object) else {
            let foot = middle_of(object);
            return Self {
                foot,
                picture: WorldRect::around([foot]),
                blocks: None,
            };
        };
        let (place, size) = (tile.place_as(object), tile.size());
        let corners = WorldRect::new(0.0, 0.0, size.x, size.y).corners();
        let picture = WorldRect::around(corners.map(|it| place.apply(it)));
        let points = Outline::on_tile(tile, is_solid_shape)
            .into_iter()
            .flat_map(|it| it.points);
        let points: Vec<_> = points.map(|it| place.apply(it)).collect();
        let is_solid = Saying::of_object(map, object).solid == Some(true);
        Self {
            foot: Stance::of(tile).foot_as(tile, object),
            picture,
            blocks: match is_solid {
                true => Some(picture),
                false => (!points.is_empty()).then(|| WorldRect::around(points)),
            },
        }
    }
}

/// The shapes that give a tile its place in the order: those of class `footprint`, or else the
/// solid ones.
fn footprint_shapes(tile: Tile) -> Vec<Outline> {
    let marked = Outline::on_tile(tile, |shape| is_one_of(shape.class(), &["footprint"]));
    if marked.is_empty() {
        Outline::on_tile(tile, is_solid_shape)
    } else {
        marked
    }
}

/// All of a tile's markup. Places are in its own pixels.
#[derive(Clone, Debug, Default)]
pub struct Markup {
    pub stance: Stance,
    pub lamps: Vec<Lamp>,
    /// The image of its shadow, and how that lies against the tile's.
    pub shadow: Option<(Image, Affine)>,
    /// The tile shown in its place once it is opened or broken.
    pub used: Option<Gid>,
}

impl Markup {
    /// Reads a tile's markup. What makes no sense is left out, and noted in `faults`.
    pub fn of(map: &Map, tile: Tile, faults: &mut Faults) -> Self {
        let refuse = |cause| tile_fault(map, tile, cause);
        let lamp = |shape: &Object| {
            let lamp = Lamp::read(middle_of(shape), shape.properties());
            faults.keep(lamp.map_err(|cause| refuse(cause).on_line(shape.line)))
        };
        Self {
            stance: Stance::of(tile),
            lamps: shapes_of_class(tile, "light").filter_map(lamp).collect(),
            shadow: faults
                .keep(shadow(&map.files, tile).map_err(refuse))
                .flatten(),
            used: faults.keep(used(tile).map_err(refuse)).flatten(),
        }
    }
}

/// The lamps that objects of class `light` stand for.
pub fn placed_lamps(map: &Map, faults: &mut Faults) -> Vec<Lamp> {
    let mut lamps = Vec::new();
    for layer in &map.layers {
        let objects = layer.objects().iter();
        for object in objects.filter(|object| is_one_of(map.class_of(object), &["light"])) {
            let at = match map.tile_of(object) {
                Some(tile) => Stance::of(tile).foot_as(tile, object),
                None => middle_of(object),
            };
            let lamp = Lamp::read(at + layer.offset, &map.properties_of(object));
            lamps.extend(faults.keep(lamp.map_err(|cause| map.object_fault(layer, object, cause))));
        }
    }
    lamps
}

/// A fault of one tile, in its tileset's file.
pub fn tile_fault(map: &Map, tile: Tile, cause: String) -> Fault {
    let place = format!("tileset \"{}\", tile {}", tile.tileset.name, tile.id());
    map.files.fault(&tile.tileset.path, cause).at(place)
}

fn shadow(files: &Files, tile: Tile) -> Result<Option<(Image, Affine)>, String> {
    let properties = &tile.notes.properties;
    let Some(reference) = properties.text("shadow") else {
        return Ok(None);
    };
    let image = Image::open(files, Files::resolve(&tile.tileset.path, reference));
    let image = image.map_err(|fault| format!("property shadow: {fault}"))?;
    let reach = limits::IMAGE_SIDE as f32;
    let [x, y] = ["shadow_x", "shadow_y"].map(|name| properties.number(name, -reach..=reach));
    Ok(Some((
        image,
        Affine::shift(x?.unwrap_or(0.0), y?.unwrap_or(0.0)),
    )))
}

fn used(tile: Tile) -> Result<Option<Gid>, String> {
    let find = |id| {
        tile.sibling(id)
            .ok_or_else(|| format!("property used: there is no tile {id}"))
    };
    let id = tile.notes.properties.whole("used", 0..=Gid::ID_BITS)?;
    Ok(id.map(find).transpose()?.map(|used| used.gid))
}

fn shapes_of_class<'a>(tile: Tile<'a>, class: &'a str) -> impl Iterator<Item = &'a Object> {
    (tile.notes.shapes.iter()).filter(move |shape| shape.class().eq_ignore_ascii_case(class))
}

/// The middle of a point or of a shape, in its layer.
pub fn middle_of(shape: &Object) -> WorldPoint {
    let middle = match &shape.shape {
        Shape::Polygon(points) | Shape::Polyline(points) if !points.is_empty() => {
            WorldRect::around(points.iter().copied()).centre()
        }
        _ => shape.size * 0.5,
    };
    shape.frame().apply(middle)
}
