//! From a map as it is saved to a [`Map`], noting every fault on the way.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::format::{self, Flag};
use super::object::Templates;
use super::{
    Chunk, Content, Gid, Image, Layer, Map, Object, Shape, TileArea, Tileset, Tilesets,
    check_reach, extent, layer, optional_colour, tile_data,
};
use crate::content::document::Document;
use crate::content::{Fault, Faults, limits};
use crate::space::WorldPoint;

pub fn load(file: &Document, shared: &Tilesets) -> Result<Map, Faults> {
    let saved: format::Map = file.tiled(&file.text)?;
    check_kind(&saved).map_err(|cause| file.fault(&file.text, cause))?;
    let refuse = |cause| file.files.fault(&file.path, cause).at(Map::HEADER);
    check_header(&saved).map_err(refuse)?;
    let mut loader = Loader {
        file,
        map: Map {
            files: file.files.clone(),
            path: file.path.clone(),
            tile_size: [saved.tilewidth, saved.tileheight],
            area: TileArea {
                x: 0,
                y: 0,
                width: saved.width,
                height: saved.height,
            },
            render_order: saved.renderorder,
            background: optional_colour(&saved.backgroundcolor).map_err(refuse)?,
            parallax_origin: WorldPoint::new(saved.parallaxoriginx, saved.parallaxoriginy),
            properties: saved.properties,
            tilesets: Vec::new(),
            layers: Vec::new(),
            flaws: Faults::default(),
        },
        templates: Templates::default(),
        known_ids: Vec::new(),
        tiles_left: limits::MAP_TILES,
        faults: Faults::default(),
    };
    for part in saved.tilesets {
        let tileset = Tileset::read(file, part, shared, &mut loader.map.flaws);
        loader.map.tilesets.extend(loader.faults.keep(tileset));
    }
    loader.map.tilesets.sort_by_key(|tileset| tileset.first_gid);
    loader.known_ids = known_ids(&loader.map.tilesets);
    loader.add_layers(saved.layers, &top_group());

    let Loader {
        mut map,
        mut faults,
        ..
    } = loader;
    if saved.infinite.0 {
        map.area = faults
            .keep(extent::of_content(&map).map_err(refuse))
            .unwrap_or_default();
    }
    number_objects(&mut map.layers);
    if faults.is_empty() {
        return Ok(map);
    }
    map.flaws.append(faults);
    Err(map.flaws)
}

fn check_kind(saved: &format::Map) -> Result<(), String> {
    match (&saved.orientation, saved.kind.as_str()) {
        (_, kind @ ("tileset" | "template" | "world")) => Err(format!("is a {kind}, not a map")),
        (None, _) => Err("is not a Tiled map: it has no orientation".to_owned()),
        _ => Ok(()),
    }
}

fn check_header(saved: &format::Map) -> Result<(), String> {
    let tile_size = [saved.tilewidth, saved.tileheight];
    match saved.orientation.as_deref() {
        Some(other) if other != "orthogonal" => Err(format!(
            "the map is {other}, and only orthogonal maps can be drawn"
        )),
        _ if tile_size.contains(&0) => {
            Err("the tile width and height must be at least 1".to_owned())
        }
        _ if saved.infinite.0 => Ok(()),
        _ if saved.width == 0 || saved.height == 0 => {
            Err("the map's width and height must be at least 1".to_owned())
        }
        _ => extent::area(
            [0, 0],
            [saved.width, saved.height].map(i64::from),
            tile_size,
        )
        .map(drop),
    }?;
    check_reach(
        "parallax origin",
        [saved.parallaxoriginx, saved.parallaxoriginy],
    )
}

struct Loader<'a> {
    file: &'a Document,
    map: Map,
    templates: Templates,
    /// The ids that name a tile or no tile, in order.
    known_ids: Vec<Range<u32>>,
    tiles_left: u64,
    faults: Faults,
}

impl Loader<'_> {
    fn add_layers(&mut self, layers: Vec<format::Layer>, group: &Layer) {
        for saved in layers {
            let (line, place) = (
                self.file.line_of(saved.kind),
                format!("layer \"{}\"", saved.name),
            );
            if let Err(cause) = self.add_layer(saved, group, line) {
                self.faults
                    .push(self.map.fault(cause).on_line(line).at(place));
            }
        }
    }

    fn add_layer(&mut self, saved: format::Layer, group: &Layer, line: u32) -> Result<(), String> {
        let mut layer = Layer {
            line,
            ..within(group, &saved)?
        };
        if let Some(mode) = saved.mode.as_ref().filter(|mode| *mode != "normal") {
            self.note(
                &layer,
                format!("the blend mode \"{mode}\" cannot be drawn; set it to Normal"),
            );
        }
        layer.content = match saved.kind {
            "tilelayer" | "layer" => Content::Tiles(self.chunks(saved)?),
            "objectgroup" => Content::Objects(self.objects(&saved, &layer), saved.draworder),
            "imagelayer" => {
                let image = Image::read(self.file, &saved.image, &saved.transparentcolor);
                let Ok(Some(image)) = image.map_err(|cause| self.note(&layer, cause)) else {
                    return Ok(());
                };
                Content::Image(image, [saved.repeatx.0, saved.repeaty.0])
            }
            "group" if layer.names.len() > limits::GROUP_DEPTH => return Err(layer::too_deep()),
            "group" => {
                self.add_layers(saved.layers, &layer);
                return Ok(());
            }
            other => return Err(format!("unknown type of layer \"{other}\"")),
        };
        if self.map.layers.len() == limits::MAP_LAYERS {
            return Err(format!(
                "is past the limit of {} layers",
                limits::MAP_LAYERS
            ));
        }
        self.map.layers.push(layer);
        Ok(())
    }

    /// Notes what stops a layer from being drawn. That is only a flaw while it is hidden.
    fn note(&mut self, layer: &Layer, cause: String) {
        let fault = self.map.layer_fault(layer, cause);
        if layer.visible {
            &mut self.faults
        } else {
            &mut self.map.flaws
        }
        .push(fault);
    }

    fn chunks(&mut self, mut saved: format::Layer) -> Result<Vec<Chunk>, String> {
        if saved.data.is_some() {
            saved.chunks = vec![format::Chunk {
                x: saved.startx,
                y: saved.starty,
                width: saved.width.unwrap_or(self.map.area.width),
                height: saved.height.unwrap_or(self.map.area.height),
                data: saved.data,
            }];
        }
        let mut chunks = Vec::new();
        for format::Chunk {
            x,
            y,
            width,
            height,
            data,
        } in saved.chunks
        {
            let Some(data) = data else { continue };
            let corner = [(saved.x, x), (saved.y, y)]
                .map(|(layer, own)| i64::from(layer as i32) + i64::from(own));
            let area = extent::area(corner, [width, height].map(i64::from), self.map.tile_size)?;
            let count = u64::from(width) * u64::from(height);
            self.tiles_left = self.tiles_left.checked_sub(count).ok_or_else(|| {
                format!(
                    "the layers hold more than the limit of {} tiles",
                    limits::MAP_TILES
                )
            })?;
            let gids =
                tile_data::decode(data, &saved.encoding, &saved.compression, count as usize)?;
            let chunk = Chunk { area, gids };
            self.check_ids(&chunk)?;
            chunks.push(chunk);
        }
        Ok(chunks)
    }

    fn check_ids(&self, chunk: &Chunk) -> Result<(), String> {
        // Ids seldom have gaps, and then one vectorised pass for the largest settles it.
        let largest = chunk
            .gids
            .iter()
            .fold(0, |largest, gid| largest.max(gid.id() as i32));
        if self.known_ids[0].contains(&(largest as u32)) {
            return Ok(());
        }
        let is_known = |id| {
            let next = self.known_ids.partition_point(|ids| ids.start <= id);
            id < self.known_ids[next - 1].end
        };
        let mut strays = chunk.tiles().filter(|(_, _, gid)| !is_known(gid.id()));
        let Some((x, y, gid)) = strays.next() else {
            return Ok(());
        };
        let others = match strays.count() {
            0 => String::new(),
            count => format!(" (and {count} more tiles are missing)"),
        };
        Err(format!(
            "at column {x}, row {y}, {}{others}",
            self.why_missing(gid)
        ))
    }

    fn why_missing(&self, gid: Gid) -> String {
        match self.map.tileset_of(gid) {
            Some(Tileset {
                is_flawed: true,
                name,
                ..
            }) => {
                format!("tile {} did not load from tileset \"{name}\"", gid.id())
            }
            _ => format!("tile {} is in none of the tilesets", gid.id()),
        }
    }

    fn objects(&mut self, saved: &format::Layer, layer: &Layer) -> Vec<Object> {
        let mut objects = Vec::with_capacity(saved.objects.len());
        for part in &saved.objects {
            let read = Object::read(
                self.file,
                *part,
                &mut self.templates,
                &mut self.map.tilesets,
            );
            let read = read.map_err(|fault| {
                let place = format!("{}, {}", layer.place(), fault.place);
                fault.at(place.trim_end_matches([',', ' ']))
            });
            let sized = read.and_then(|object| self.size_to_tile(object, layer));
            objects.extend(self.faults.keep(sized));
        }
        objects
    }

    /// Before Tiled 0.12 a tile object had no size of its own.
    fn size_to_tile(&self, mut object: Object, layer: &Layer) -> Result<Object, Fault> {
        if let Shape::Tile(gid) = object.shape {
            let missing = || self.map.object_fault(layer, &object, self.why_missing(gid));
            let whole = self.map.tile(gid).ok_or_else(missing)?.size();
            let or = |own: f32, whole| if own == 0.0 { whole } else { own };
            object.size = WorldPoint::new(or(object.size.x, whole.x), or(object.size.y, whole.y));
        }
        Ok(object)
    }
}

fn top_group() -> Layer {
    Layer {
        names: Vec::new(),
        ..Layer::new("", Content::Tiles(Vec::new()))
    }
}

/// An empty layer with the settings of `saved`, on top of those of its group.
fn within(group: &Layer, saved: &format::Layer) -> Result<Layer, String> {
    let own_offset = WorldPoint::new(saved.offsetx.unwrap_or(0.0), saved.offsety.unwrap_or(0.0));
    let offset = group.offset + own_offset;
    let parallax = WorldPoint::new(
        group.parallax.x * saved.parallaxx.unwrap_or(1.0),
        group.parallax.y * saved.parallaxy.unwrap_or(1.0),
    );
    check_reach("offset", [offset.x, offset.y])?;
    check_reach("parallax", [parallax.x, parallax.y])?;
    Ok(Layer {
        names: [&group.names[..], std::slice::from_ref(&saved.name)].concat(),
        visible: group.visible && saved.visible.is_none_or(|Flag(visible)| visible),
        opacity: group.opacity * saved.opacity.unwrap_or(1.0).clamp(0.0, 1.0),
        tint: optional_colour(&saved.tintcolor)?.map_or(group.tint, |tint| tint.times(group.tint)),
        offset,
        parallax,
        properties: saved.properties.over(&group.properties),
        ..top_group()
    })
}

/// The ids that are empty or name a tile, as sorted ranges that do not touch. The first holds 0.
fn known_ids(tilesets: &[Tileset]) -> Vec<Range<u32>> {
    let mut known: Vec<Range<u32>> = Vec::new();
    let mut run = 0..1;
    for (index, tileset) in tilesets.iter().enumerate() {
        let next = tilesets
            .get(index + 1)
            .map_or(u32::MAX, |next| next.first_gid);
        let global = |id: u32| id.saturating_add(tileset.first_gid).min(next);
        for ids in tileset.ids().map(|ids| global(ids.start)..global(ids.end)) {
            if ids.start <= run.end {
                run.end = run.end.max(ids.end);
            } else {
                known.push(std::mem::replace(&mut run, ids));
            }
        }
    }
    known.push(run);
    known
}

/// Gives a free id to each object that has none, as before Tiled 0.11, or has another's.
fn number_objects(layers: &mut [Layer]) {
    let ids = || {
        layers
            .iter()
            .flat_map(Layer::objects)
            .map(|object| object.id)
    };
    if [0]
        .into_iter()
        .chain(ids())
        .is_sorted_by(|earlier, later| earlier < later)
    {
        return;
    }
    let mut unclaimed: FxHashSet<u32> = ids().filter(|id| *id != 0).collect();
    let taken = unclaimed.clone();
    let mut free = (1..).filter(|id| !taken.contains(id));
    for layer in layers {
        if let Content::Objects(objects, _) = &mut layer.content {
            for object in objects
                .iter_mut()
                .filter(|object| !unclaimed.remove(&object.id))
            {
                object.id = free.next().unwrap_or_default();
            }
        }
    }
}
