//! Tilesets: one image cut into a grid, or a collection of images.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::format::{self, Alignment, Part};
use super::object::Templates;
use super::{Gid, Image, Object, TerrainSet, Tile, TileNotes, Tilesets, check_reach, isometric};
use crate::content::document::Document;
use crate::content::{Fault, Faults, Files};
use crate::space::{PixelRect, WorldPoint};

/// A tileset, as one map uses it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tileset {
    /// Its name.
    pub name: String,
    /// The file that describes it, which is the map's if it is embedded.
    pub path: String,
    /// The map's id for its tile 0.
    pub first_gid: u32,
    /// What it says about its tiles, by their ids.
    pub notes: Arc<BTreeMap<u32, TileNotes>>,
    /// Its terrain sets.
    pub terrain_sets: Arc<[TerrainSet]>,
    pub(super) is_embedded: bool,
    pub(super) offset: WorldPoint,
    /// The point of a tile that lies at an object's position, as a fraction of its size.
    pub(super) anchor: WorldPoint,
    /// Whether that was chosen.
    pub(super) is_aligned: bool,
    /// How many tiles it had when it was saved.
    pub(super) saved_count: u32,
    /// How many of them were in a row, or 0 if it does not say.
    pub(super) saved_columns: u32,
    pub(super) fits_grid: bool,
    pub(super) keeps_aspect: bool,
    /// Whether some of it failed to load, which then explains a tile that it lacks.
    pub(super) is_flawed: bool,
    pub(super) grid: Option<Grid>,
    pub(super) collection: Arc<BTreeMap<u32, (Image, PixelRect)>>,
}

/// One image cut into equal tiles.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grid {
    pub image: Image,
    pub first: PixelRect,
    pub spacing: u32,
    pub columns: u32,
    pub rows: u32,
}

impl Grid {
    /// Tiled cuts the image as it finds it, and ignores the saved `columns` and `tilecount`.
    fn cut(image: Image, saved: &format::Tileset) -> Result<Self, String> {
        let (margin, spacing) = (saved.margin, saved.spacing);
        let first = PixelRect::new(margin, margin, saved.tilewidth, saved.tileheight);
        let fitting = |side: u32, tile: u32| {
            let spare = side.checked_sub(margin)?.checked_sub(tile)?;
            (tile > 0).then(|| 1 + spare / tile.saturating_add(spacing))
        };
        let [width, height] = image.size;
        match (fitting(width, first.width), fitting(height, first.height)) {
            (Some(columns), Some(rows)) => Ok(Self {
                image,
                first,
                spacing,
                columns,
                rows,
            }),
            _ => Err(format!(
                "no tile of size {}x{} fits its {width}x{height} image with a margin of {margin}",
                first.width, first.height
            )),
        }
    }

    fn rect(&self, id: u32) -> Option<PixelRect> {
        let along = |index: u32, side: u32| index * side + index * self.spacing;
        (id < self.columns * self.rows).then(|| PixelRect {
            x: self.first.x + along(id % self.columns, self.first.width),
            y: self.first.y + along(id / self.columns, self.first.height),
            ..self.first
        })
    }
}

impl Tileset {
    /// The images that its tiles are cut from.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        let loose = self.collection.values().map(|(image, _)| image);
        self.grid.iter().map(|grid| &grid.image).chain(loose)
    }

    /// The tile with this id of the map, if it is one of this tileset's.
    pub fn tile(&self, gid: Gid) -> Option<Tile<'_>> {
        static NO_NOTES: LazyLock<TileNotes> = LazyLock::new(TileNotes::default);
        let id = gid.id().checked_sub(self.first_gid)?;
        let (image, rect) = match (self.collection.get(&id), &self.grid) {
            (Some((image, rect)), _) => (image, *rect),
            (None, grid) => (&grid.as_ref()?.image, grid.as_ref()?.rect(id)?),
        };
        let notes = self.notes.get(&id).unwrap_or(&NO_NOTES);
        Some(Tile {
            gid,
            tileset: self,
            image,
            rect,
            notes,
        })
    }

    /// Whether another map's tileset is this one, or an embedded copy of it.
    pub fn is_same(&self, other: &Self) -> bool {
        let placed = |it: &Self| (it.offset, it.anchor, it.fits_grid, it.keeps_aspect);
        let marked = |it: &Self| {
            let shapes = |it: &TileNotes| {
                Vec::from_iter(
                    it.shapes
                        .iter()
                        .map(|it| (it.shape.clone(), it.at, it.size)),
                )
            };
            Vec::from_iter(
                it.notes
                    .iter()
                    .map(|(id, it)| (*id, it.class.clone(), it.properties.clone(), shapes(it))),
            )
        };
        match (self.is_embedded, other.is_embedded) {
            (false, false) => self.path == other.path,
            _ => {
                (&self.grid, &self.collection, placed(self))
                    == (&other.grid, &other.collection, placed(other))
                    && marked(self) == marked(other)
            }
        }
    }

    /// What has become of its tiles, if its image has changed its width since it was saved.
    pub(super) fn reflow(&self) -> Option<String> {
        let (grid, saved) = (self.grid.as_ref()?, self.saved_columns);
        let is_reflowed =
            saved != grid.columns && saved > 0 && grid.rows > 1 && self.saved_count != saved;
        is_reflowed.then(|| {
            format!(
                "it was saved with {saved} tiles in a row, but {} now has {}, so those past the first \
                 row show other pictures. Open it and its maps in Tiled, agree to adjust the tiles, and save them",
                grid.image.path, grid.columns
            )
        })
    }

    /// Whether it would load differently, now that the files whose paths pass a test have been saved.
    pub(super) fn is_outdated(&self, files: &Files, is_saved: &dyn Fn(&str) -> bool) -> bool {
        self.is_flawed
            || is_saved(&self.path)
            || self.images().any(|it| it.is_resized(files, is_saved))
    }

    /// One more than its highest id.
    pub fn id_count(&self) -> u32 {
        self.ids().map(|ids| ids.end).max().unwrap_or(1)
    }

    /// The ids that it has tiles for.
    pub(super) fn ids(&self) -> impl Iterator<Item = Range<u32>> {
        let cut = self.grid.iter().map(|grid| 0..grid.columns * grid.rows);
        cut.chain(self.collection.keys().map(|id| *id..id.saturating_add(1)))
    }

    /// Reads one of a map's tilesets. What fails to load is left out, and noted in `flaws`.
    pub(super) fn read(
        map: &Document,
        Part(text): Part,
        shared: &Tilesets,
        flaws: &mut Faults,
    ) -> Result<Self, Fault> {
        let saved: format::Tileset = map.tiled(text)?;
        if !(1..=Gid::ID_BITS).contains(&saved.firstgid) {
            return Err(map.fault(text, "a tileset's firstgid is missing, or past the limit"));
        }
        let mut causes = Vec::new();
        let first_gid = saved.firstgid;
        let conventions = shared.conventions(&map.files, &map.path)?;
        let settled = |mut tileset| {
            conventions.settle_tileset(&mut tileset);
            tileset
        };
        let tileset = match saved.source.as_str() {
            "" => Self {
                is_embedded: true,
                ..settled(Self::build(map, saved, &mut causes))
            },
            source => {
                let mut shared = shared.read();
                let read = || {
                    (
                        settled(Self::external(map, source, &mut causes)),
                        causes.clone(),
                    )
                };
                let (tileset, its_causes) = shared.entry(map.resolve(source)).or_insert_with(read);
                causes.clone_from(its_causes);
                tileset.clone()
            }
        };
        let place = format!("tileset \"{}\"", tileset.name);
        // The flaws of a tileset's own file read the same from every map, and so are listed once.
        let fault = |cause| match tileset.is_embedded || !map.files.claims(&tileset.path) {
            true => map.fault(text, cause),
            false => map.files.fault(&tileset.path, cause),
        };
        flaws.extend(causes.iter().map(|cause| fault(cause).at(&place)));
        Ok(Self {
            first_gid,
            ..tileset
        })
    }

    /// Reads the tileset file that `from` refers to as `source`.
    pub(super) fn external(from: &Document, source: &str, causes: &mut Vec<String>) -> Self {
        let path = from.resolve(source);
        let read = Document::read(&from.files, &path)
            .and_then(|file| Ok(Self::build(&file, file.tiled(&file.text)?, causes)));
        read.unwrap_or_else(|fault| {
            causes.push(fault.to_string());
            Self {
                name: source.to_owned(),
                path,
                is_flawed: true,
                ..Self::default()
            }
        })
    }

    fn build(file: &Document, saved: format::Tileset, causes: &mut Vec<String>) -> Self {
        let offset = WorldPoint::new(saved.tileoffset.x, saved.tileoffset.y);
        let grid = check_reach("tile offset", [offset.x, offset.y])
            .and_then(|()| Image::read(file, &saved.image, &saved.transparentcolor))
            .and_then(|image| image.map(|image| Grid::cut(image, &saved)).transpose());
        let mut tileset = Self {
            name: saved.name,
            path: file.path.clone(),
            offset,
            anchor: anchor(saved.objectalignment),
            is_aligned: !matches!(saved.objectalignment, Alignment::Unspecified),
            saved_count: saved.tilecount,
            saved_columns: saved.columns,
            fits_grid: saved.tilerendersize == "grid",
            keeps_aspect: saved.fillmode == "preserve-aspect-fit",
            ..Self::default()
        };
        match grid {
            Ok(grid) => tileset.grid = grid,
            Err(cause) => {
                causes.push(cause);
                return Self {
                    is_flawed: true,
                    ..tileset
                };
            }
        }
        let mut odds = BTreeMap::new();
        for tile in saved.tiles {
            let id = tile.id;
            odds.extend(tile.probability.map(|it| (id, it)));
            causes.extend(
                tileset
                    .add(file, tile)
                    .err()
                    .map(|cause| format!("tile {id}: {cause}")),
            );
        }
        for (id, properties) in saved.tileproperties {
            Arc::make_mut(&mut tileset.notes)
                .entry(id)
                .or_default()
                .properties = properties;
        }
        tileset.drop_missing_frames(causes);
        if saved.grid.orientation == "isometric" && saved.grid.height > 0 {
            tileset.project_shapes([saved.grid.width, saved.grid.height].map(|it| it as f32));
        }
        let odds = |id| {
            tileset
                .has(id)
                .then(|| odds.get(&id).copied().unwrap_or(1.0))
        };
        let sets = saved
            .wangsets
            .into_iter()
            .map(|it| TerrainSet::read(it, odds));
        Self {
            terrain_sets: sets.collect(),
            is_flawed: !causes.is_empty(),
            ..tileset
        }
    }

    fn add(&mut self, file: &Document, tile: format::Tile) -> Result<(), String> {
        let group = tile.objectgroup.unwrap_or_default();
        let mut templates = Templates::default();
        let shapes = (group.objects.iter())
            .map(|part| Object::read(file, *part, &mut templates, &mut Vec::new()))
            .collect::<Result<_, _>>();
        // A tile without its shapes could be walked through, so the whole grid is withheld.
        let shapes = shapes
            .inspect_err(|_| self.grid = None)
            .map_err(|fault| fault.to_string())?;
        if let Some(image) = Image::read(file, &tile.image, "")? {
            let [width, height] = image.size;
            let (x, y) = (tile.x.min(width), tile.y.min(height));
            let side = |saved: u32, room: u32| if saved == 0 { room } else { saved.min(room) };
            let rect = PixelRect::new(
                x,
                y,
                side(tile.width, width - x),
                side(tile.height, height - y),
            );
            if rect.width == 0 || rect.height == 0 {
                return Err(format!(
                    "its rectangle lies outside its {width}x{height} image"
                ));
            }
            Arc::make_mut(&mut self.collection).insert(tile.id, (image, rect));
        }
        let notes = TileNotes {
            class: if tile.class.is_empty() {
                tile.kind
            } else {
                tile.class
            },
            // Before Tiled 1.1 the collision editor could hold properties too.
            properties: tile
                .properties
                .over(&group.properties)
                .written_in(&file.path),
            shapes,
            frames: tile.animation,
        };
        Arc::make_mut(&mut self.notes).insert(tile.id, notes);
        Ok(())
    }

    /// With an isometric grid, the collision editor measures from a diamond at a tile's bottom left.
    fn project_shapes(&mut self, grid: [f32; 2]) {
        for (id, notes) in Arc::make_mut(&mut self.notes) {
            let cut = self.grid.as_ref().map(|it| it.first);
            let rect = self.collection.get(id).map(|it| it.1).or(cut);
            let height = rect.map_or(0.0, |it| it.height as f32);
            let top = WorldPoint::new(grid[0] / 2.0, height - grid[1]);
            (notes.shapes.iter_mut()).for_each(|it| isometric::project(it, grid, top));
        }
    }

    fn has(&self, id: u32) -> bool {
        self.collection.contains_key(&id)
            || (self.grid.as_ref()).is_some_and(|grid| grid.rect(id).is_some())
    }

    fn drop_missing_frames(&mut self, causes: &mut Vec<String>) {
        let mut all = std::mem::take(&mut self.notes);
        for (id, notes) in Arc::make_mut(&mut all) {
            for frame in notes.frames.extract_if(.., |frame| !self.has(frame.tile)) {
                causes.push(format!(
                    "tile {id}: its animation shows tile {}, which is missing",
                    frame.tile
                ));
            }
        }
        self.notes = all;
    }
}

fn anchor(alignment: Alignment) -> WorldPoint {
    let alignment = match alignment {
        Alignment::Unspecified => Alignment::BottomLeft,
        chosen => chosen,
    };
    // The variants are listed row by row.
    let (column, row) = (alignment as u8 % 3, alignment as u8 / 3);
    WorldPoint::new(f32::from(column), f32::from(row)) * 0.5
}
