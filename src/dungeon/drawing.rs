//! One hand-made map, read for use in a dungeon.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::OnceLock;

use super::brush::Brush;
use super::doorway::{Doorway, State};
use super::layout::Role;
use super::noise::{key_of, mix};
use super::palette::Palette;
use super::region::{Bounds, Field, Region, divided, times};
use super::variants::{self, Groups, Odds, state_of, varies};
use crate::content::data::DungeonLook;
use crate::content::map::{Content, Gid, Layer, Object};
use crate::content::{Fault, Faults, Map, unknown};
use crate::space::{Cell, WorldRect};
use crate::stage::{self, Footing, Setting, Terrain};

/// How one of a drawing's layers is used.
#[derive(Debug)]
pub struct Sheet {
    pub state: Option<State>,
    pub odds: Odds,
    /// For each of its objects that is used at all: its index, odds and doorway.
    pub objects: Vec<(usize, Odds, Option<usize>)>,
}

#[derive(Debug)]
pub struct Drawing {
    /// With the look's numbers for its tiles, and its corner at (0, 0).
    pub map: Map,
    pub role: Role,
    pub sheets: Vec<Sheet>,
    pub groups: Groups,
    pub doorways: Vec<Doorway>,
    /// For each doorway, the states that it has dressing for.
    dressings: Vec<Vec<State>>,
    /// The ground that can be stood on, with no furniture.
    pub floor: Region,
    /// What a cave must leave open for it: the cells under its objects, and under tiles of no terrain.
    pub furniture: Region,
    /// Where no other piece's floor may be.
    pub halo: Region,
    /// The flags and the names of doors that mean something only within one use of it.
    pub local_words: BTreeSet<String>,
    /// The objects that have a name or a class.
    pub notable: Vec<(usize, usize)>,
    clearing: OnceLock<Cell>,
}

impl Drawing {
    /// The map must have been adopted by the palette.
    pub fn new(
        mut map: Map,
        palette: &Palette,
        (look, brush): (&DungeonLook, Option<&Brush>),
        faults: &mut Faults,
    ) -> Option<Self> {
        let word = map.properties.text("role").unwrap_or("room").trim();
        let role =
            (Role::NAMES.iter()).find(|(it, _)| it.eq_ignore_ascii_case(&word.replace(' ', "_")));
        let role = faults.keep(role.map(|it| it.1).ok_or_else(|| {
            let cause = unknown("value", word, Role::NAMES.map(|it| it.0));
            map.property_fault(format!("property role: {cause}"))
        }))?;
        mark_bands(&mut map);
        let (floor, body) = faults.keep(extent(&map, palette, brush))?;
        let under = map.objects().flat_map(|((layer, _), object)| {
            let Footing { foot, blocks, .. } = Footing::on(&map, &map.layers[layer], object);
            palette
                .cells_under(blocks.unwrap_or(WorldRect::around([foot])))
                .cells()
        });
        let mut drawing = Self {
            furniture: Region::of(under).grown(0, &body),
            halo: floor.grown(look.gap as i32, &body),
            notable: (map
                .objects()
                .filter(|(_, it)| !(it.name().is_empty() && map.class_of(it).is_empty()))
                .map(|it| it.0))
            .collect(),
            map,
            role,
            sheets: Vec::new(),
            groups: Groups::default(),
            doorways: Vec::new(),
            dressings: Vec::new(),
            floor,
            local_words: BTreeSet::new(),
            clearing: OnceLock::new(),
        };
        let mut own = Faults::default();
        drawing.read_doorways(palette, &mut own);
        drawing.read_sheets(palette, &mut own);
        drawing.find_local_words();
        faults.keep(own.or_ok(drawing))
    }

    fn read_doorways(&mut self, palette: &Palette, faults: &mut Faults) {
        let grid = (palette.frame, palette.tile);
        for (source, object) in self.map.objects() {
            if is_of_class(&self.map, object, "doorway") {
                let doorway = Doorway::read(object, source, grid, &self.floor);
                (self.doorways).extend(faults.keep(doorway.map_err(|it| self.fault(source, it))));
            }
        }
        self.dressings = vec![vec![State::Open]; self.doorways.len()];
    }

    fn read_sheets(&mut self, palette: &Palette, faults: &mut Faults) {
        let map = &self.map;
        for layer in &map.layers {
            let (state, name) = (state_of(layer), key_of(layer.name()));
            let odds = self
                .groups
                .odds(&layer.properties, name, state.map_or(4, |it| it as u64));
            let Some(odds) = faults.keep(odds.map_err(|it| map.layer_fault(layer, it))) else {
                continue;
            };
            let owner = |cell| state.and(Doorway::nearest(&self.doorways, cell));
            let mut objects = Vec::new();
            for (index, object) in layer.objects().iter().enumerate() {
                let doorway =
                    state.and_then(|_| owner(palette.cell_at(Footing::of(map, object).foot)));
                let scope = mix(name, doorway.map_or(u64::MAX, |it| it as u64));
                let odds = self
                    .groups
                    .odds(object.properties(), object.id.into(), scope);
                let odds = faults.keep(odds.map_err(|it| map.object_fault(layer, object, it)));
                let odds = odds.filter(|_| !is_of_class(map, object, "doorway"));
                objects.extend(odds.map(|odds| (index, odds, doorway)));
                let is_door = is_of_class(map, object, "door");
                if let (Some(doorway), Some(state)) = (doorway, state)
                    && (is_door || state == State::Shut)
                {
                    self.dressings[doorway].push(state);
                }
            }
            for (square, _) in tiles_of(layer).filter(|_| state == Some(State::Shut)) {
                if let Some(doorway) = owner(times(square, palette.tile)) {
                    self.dressings[doorway].push(State::Shut);
                }
            }
            objects.shrink_to_fit();
            (self.sheets).push(Sheet {
                state,
                odds,
                objects,
            });
        }
        for (layer, sheet) in self.map.layers.iter_mut().zip(&self.sheets) {
            if let Content::Objects(objects, _) = &mut layer.content {
                for (index, ..) in &sheet.objects {
                    let own = objects[*index].properties().without(&variants::WORDS);
                    objects[*index].set_properties(own.rooted("map", &self.map.path));
                }
            }
        }
    }

    /// A flag that it both sets and waits for, and a door that it opens or shuts itself.
    fn find_local_words(&mut self) {
        let words = |properties: &[&str]| -> BTreeSet<String> {
            let objects = self.map.objects().map(|(_, it)| it.properties());
            let values = objects.flat_map(|it| properties.iter().filter_map(|name| it.text(name)));
            values.map(|it| it.trim().to_lowercase()).collect()
        };
        let names = self
            .map
            .objects()
            .map(|(_, it)| it.name().trim().to_lowercase());
        let flags = &words(&["sets"]) & &words(&["when"]);
        self.local_words = &flags | &(&words(&["opens", "closes"]) & &names.collect());
    }

    pub fn is_dressed(&self, doorway: usize, state: State) -> bool {
        self.dressings[doorway].contains(&state)
    }

    pub fn object(&self, (layer, index): (usize, usize)) -> &Object {
        &self.map.layers[layer].objects()[index]
    }

    pub fn fault(&self, source: (usize, usize), cause: impl Display) -> Fault {
        (self.map).object_fault(&self.map.layers[source.0], self.object(source), cause)
    }

    /// The free cell nearest to its middle that is most in the open, however it is furnished.
    pub fn clearing(&self) -> Cell {
        *self.clearing.get_or_init(|| {
            let middle = self.floor.bounds.middle();
            let Ok(Terrain { walls, .. }) = Terrain::new(&self.map, Setting::Loose) else {
                return middle;
            };
            let is_free = |cell: Cell| !walls.is_solid(cell) && self.floor.contains(cell);
            let rank = |cell: &Cell| {
                let free = (0..3).take_while(|it| Bounds::round(*cell, *it).cells().all(is_free));
                (3 - free.count(), cell.centre().distance(middle.centre()))
            };
            self.floor.cells().min_by_key(rank).unwrap_or(middle)
        })
    }

    /// The tiles that wall up a doorway that has no dressing for that: those beside it, by layer.
    pub fn plug(&self, opening: Bounds, facing: Cell, tile: Cell) -> Vec<(usize, Cell, Gid)> {
        let squares = opening.in_squares(tile);
        let beside = |it: Cell| match facing.x {
            0 => Cell::new(squares.min.x - 1, it.y),
            _ => Cell::new(it.x, squares.min.y - 1),
        };
        let layers = self.map.layers.iter().zip(0..);
        let layers = layers.filter(|(layer, _)| !varies(layer) && !layer.chunks().is_empty());
        let copies = layers.flat_map(|(layer, index)| {
            squares.cells().map(move |square| {
                let model = layer
                    .chunks()
                    .iter()
                    .find_map(|it| it.get(beside(square).into()));
                (index, square, model.unwrap_or_default())
            })
        });
        copies.collect()
    }
}

pub fn is_of_class(map: &Map, object: &Object, class: &str) -> bool {
    map.class_of(object).eq_ignore_ascii_case(class)
}

/// The squares of a layer that are not empty.
pub fn tiles_of(layer: &Layer) -> impl Iterator<Item = (Cell, Gid)> {
    let tiles = layer.chunks().iter().flat_map(|it| it.tiles());
    tiles.map(|(x, y, gid)| (Cell::new(x, y), gid))
}

/// Writes on each layer whether it is under, among or over the characters, which in a level cannot
/// be told from its place. Objects that come and go stand among them, unless they are marked.
fn mark_bands(map: &mut Map) {
    let is_loose = |it: &Layer| varies(it) && matches!(it.content, Content::Objects(..));
    // A layer that is not used every time may well be hidden, to keep it out of the maker's way.
    (map.layers
        .iter_mut()
        .filter(|it| varies(it) && !it.is_collision()))
    .for_each(|it| it.visible = true);
    let bands = stage::bands(map, is_loose);
    for (layer, band) in map.layers.iter_mut().zip(bands) {
        layer.properties = layer.properties.with("layer", band);
    }
}

/// The open ground of a map's tiles, with its doorways open, and all that it paints but for a wall
/// terrain, which can be shared.
fn extent(map: &Map, palette: &Palette, brush: Option<&Brush>) -> Result<(Region, Region), Fault> {
    let is_base = |it: &&Layer| !varies(it) || state_of(it) == Some(State::Open);
    let unfurnished = |layer: &Layer| {
        let mut bare = layer.clone();
        if let (Content::Objects(objects, _), false) = (&mut bare.content, layer.is_collision()) {
            let always = |it: &Object| it.properties().only(&variants::WORDS).is_empty();
            objects.retain(|it| stage::shapes_the_ground(map, layer, it) && always(it));
        }
        bare
    };
    let bare = Map {
        layers: map.layers.iter().filter(is_base).map(unfurnished).collect(),
        ..map.without_layers()
    };
    let walls = Terrain::new(&bare, Setting::Loose)?.walls;
    let cells = palette.cells_of(map);
    // 1 is ground of the terrain set, and 2 any other.
    let mut painted = Field::new(divided(cells.size(), palette.tile), 0u8);
    for layer in bare
        .layers
        .iter()
        .filter(|it| it.properties.text("layer") != Some("sky"))
    {
        for (square, gid) in tiles_of(layer) {
            let paint = 2 - u8::from(brush.is_some_and(|it| it.sides_of(gid).is_some()));
            painted.set(square, paint.max(painted.get(square).unwrap_or(0)));
        }
    }
    // A map of objects alone stands on all of its ground.
    let least = u8::from(bare.layers.iter().all(|it| tiles_of(it).next().is_none()));
    let paint = |cell| {
        painted
            .get(divided(cell, palette.tile))
            .unwrap_or(0)
            .max(least)
    };
    let floor = cells
        .cells()
        .filter(|it| !walls.is_solid(*it) && paint(*it) > 0);
    let floor = Region::of(floor);
    if floor.runs().is_empty() {
        return Err(map.fault("it has no ground to stand on"));
    }
    Ok((floor, Region::of(cells.cells().filter(|it| paint(*it) > 1))))
}
