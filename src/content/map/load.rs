//! From a map as it is saved to a [`Map`], noting every fault on the way.

use rustc_hash::FxHashSet;

use super::conventions::{Conventions, STARTS};
use super::format::{self, Flag};
use super::isometric::Diamonds;
use super::missing_tiles::{KnownIds, is_lost, is_unloaded, why_missing};
use super::object::Templates;
use super::{
    Chunk, Content, Image, Layer, Map, Object, Plots, Properties, Shape, TileArea, Tileset,
    Tilesets, check_reach, extent, layer, optional_colour, tile_data,
};
use crate::content::document::Document;
use crate::content::{Faults, limits};
use crate::space::WorldPoint;

/// If it `is_settled`, its layers already say what the maker's conventions mean.
pub fn load(file: &Document, shared: &Tilesets, is_settled: bool) -> Result<Map, Faults> {
    let saved: format::Map = file.tiled(&file.text)?;
    check_kind(&saved).map_err(|cause| file.fault(&file.text, cause))?;
    let refuse = |cause| file.files.fault(&file.path, cause).at(Map::HEADER);
    check_header(&saved).map_err(refuse)?;
    let (conventions, none) = (
        shared.conventions(&file.files, &file.path)?,
        Conventions::default(),
    );
    let diamonds = Diamonds::of(&saved);
    let mut loader = Loader {
        file,
        conventions: if is_settled { &none } else { conventions },
        map: Map {
            files: file.files.clone(),
            path: file.path.clone(),
            tile_size: [saved.tilewidth, saved.tileheight],
            plots: Plots::Squares,
            area: TileArea {
                x: 0,
                y: 0,
                width: saved.width,
                height: saved.height,
            },
            render_order: saved.renderorder,
            background: optional_colour(&saved.backgroundcolor).map_err(refuse)?,
            parallax_origin: WorldPoint::new(saved.parallaxoriginx, saved.parallaxoriginy),
            properties: conventions.of_map(&saved.class, &saved.properties),
            tilesets: Vec::new(),
            layers: Vec::new(),
            flaws: conventions.flaws.clone(),
        },
        templates: Templates::default(),
        known_ids: KnownIds::of(&[]),
        tiles_left: limits::MAP_TILES,
        faults: Faults::default(),
        lacks_tiles: false,
    };
    for part in saved.tilesets {
        let tileset = Tileset::read(file, part, shared, &mut loader.map.flaws);
        loader.map.tilesets.extend(loader.faults.keep(tileset));
    }
    loader.map.tilesets.sort_by_key(|tileset| tileset.first_gid);
    loader.known_ids = KnownIds::of(&loader.map.tilesets);
    loader.add_layers(saved.layers, &top_group());

    let Loader {
        mut map,
        mut faults,
        lacks_tiles,
        ..
    } = loader;
    if conventions.lifts() {
        super::lifting::lift(&mut map);
    }
    if let Some(diamonds) = diamonds {
        faults.keep(diamonds.convert(&mut map, saved.infinite.0).map_err(refuse));
    } else if saved.infinite.0 {
        map.area = faults
            .keep(extent::of_content(&map).map_err(refuse))
            .unwrap_or_default();
    }
    number_objects(&mut map.layers);
    if faults.is_empty() && !lacks_tiles {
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
        Some(other) if !["orthogonal", "isometric", "staggered"].contains(&other) => Err(format!(
            "the map is {other}, and only orthogonal, isometric and staggered maps can be drawn"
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
    conventions: &'a Conventions,
    map: Map,
    templates: Templates,
    known_ids: KnownIds,
    tiles_left: u64,
    faults: Faults,
    /// It shows tiles that did not load. The flaws of their tilesets say why, and are all that is said.
    lacks_tiles: bool,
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
            ..within(group, &saved, self.conventions)?
        };
        if let Some(mode) = saved.mode.as_ref().filter(|mode| *mode != "normal") {
            self.note(
                &layer,
                format!("the blend mode \"{mode}\" cannot be drawn; set it to Normal"),
            );
        }
        layer.content = match saved.kind {
            "tilelayer" | "layer" => Content::Tiles(self.chunks(saved, &layer)?),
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

    fn chunks(&mut self, mut saved: format::Layer, layer: &Layer) -> Result<Vec<Chunk>, String> {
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
            self.tiles_left =
                (self.tiles_left.checked_sub(count)).ok_or_else(extent::too_many_tiles)?;
            let gids =
                tile_data::decode(data, &saved.encoding, &saved.compression, count as usize)?;
            let mut chunk = Chunk { area, gids };
            self.lacks_tiles |= self.known_ids.drop_unloaded(&self.map, &mut chunk);
            if let Some(cause) =
                (self.known_ids).check(&self.map, &mut chunk, layer.is_collision())?
            {
                self.map.flaws.push(self.map.layer_fault(layer, cause));
            }
            chunks.push(chunk);
        }
        Ok(chunks)
    }

    fn objects(&mut self, saved: &format::Layer, layer: &Layer) -> Vec<Object> {
        let mut objects = Vec::with_capacity(saved.objects.len());
        let holds_starts = layer.properties.flag(STARTS);
        for part in &saved.objects {
            let (listed, tilesets) = (self.map.tilesets.len(), &mut self.map.tilesets);
            let read = Object::read(self.file, *part, &mut self.templates, tilesets);
            for added in &mut tilesets[listed..] {
                self.conventions.settle_tileset(added);
            }
            match read {
                Ok(object) => objects.extend(self.settled(object, layer, holds_starts)),
                Err(fault) => {
                    let place = format!("{}, {}", layer.place(), fault.place);
                    self.faults
                        .push(fault.at(place.trim_end_matches([',', ' '])));
                }
            }
        }
        objects
    }

    /// An object with what its tile and its class give it, unless its tile is missing.
    #[inline]
    fn settled(&mut self, mut object: Object, layer: &Layer, is_start: bool) -> Option<Object> {
        let mut of_tile = &Properties::default();
        if let Shape::Tile(gid) = object.shape {
            let Some(tile) = self.map.tile(gid) else {
                if is_unloaded(&self.map, gid) {
                    self.lacks_tiles = true;
                    return None;
                }
                let fault = self
                    .map
                    .object_fault(layer, &object, why_missing(&self.map, gid));
                // One with words may be a door, which a game cannot do without.
                match is_lost(&self.map, gid) && !object.has_words() {
                    true => self.map.flaws.push(fault),
                    false => self.faults.push(fault),
                }
                return None;
            };
            // Before Tiled 0.12 a tile object had no size of its own.
            let (whole, or) = (
                tile.size(),
                |own: f32, whole| if own == 0.0 { whole } else { own },
            );
            object.size = WorldPoint::new(or(object.size.x, whole.x), or(object.size.y, whole.y));
            of_tile = &tile.notes.properties;
        }
        self.conventions
            .settle_object(&mut object, of_tile, is_start);
        Some(object)
    }
}

fn top_group() -> Layer {
    Layer {
        names: Vec::new(),
        ..Layer::new("", Content::Tiles(Vec::new()))
    }
}

/// An empty layer with the settings of `saved`, on top of those of its group.
fn within(
    group: &Layer,
    saved: &format::Layer,
    conventions: &Conventions,
) -> Result<Layer, String> {
    let own_offset = WorldPoint::new(saved.offsetx.unwrap_or(0.0), saved.offsety.unwrap_or(0.0));
    let offset = group.offset + own_offset;
    let parallax = WorldPoint::new(
        group.parallax.x * saved.parallaxx.unwrap_or(1.0),
        group.parallax.y * saved.parallaxy.unwrap_or(1.0),
    );
    check_reach("offset", [offset.x, offset.y])?;
    check_reach("parallax", [parallax.x, parallax.y])?;
    let (own, is_collision) = conventions.of_layer(&saved.name, &saved.class, &saved.properties);
    let mut names = group.names.clone();
    names.extend(is_collision.then(|| "collision".into()));
    names.push(saved.name.clone());
    Ok(Layer {
        names,
        visible: group.visible && saved.visible.is_none_or(|Flag(visible)| visible),
        opacity: group.opacity * saved.opacity.unwrap_or(1.0).clamp(0.0, 1.0),
        tint: optional_colour(&saved.tintcolor)?.map_or(group.tint, |tint| tint.times(group.tint)),
        offset,
        parallax,
        properties: own.over(&group.properties),
        ..top_group()
    })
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
