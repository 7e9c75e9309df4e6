//! Scratch folders, small maps, and a plain painter.

use std::fs;
use std::path::{Path, PathBuf};

use flagstone::content::{Faults, Files, Map};
use flagstone::scene::{Pixels, Quad, RenderQueue, Scene, View};
use flagstone::space::{Cell, WorldPoint, WorldRect};
use flagstone::stage::{Setting, Terrain};
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};
use tempfile::TempDir;

/// The fixtures that Tiled saved in both formats and drew, with the map pixel at the picture's
/// top-left corner.
pub const DRAWN_BY_TILED: [(&str, [i32; 2]); 8] = [
    ("flips", [0, 0]),
    ("spacing", [0, 0]),
    ("oversized", [0, 0]),
    ("groups", [-2, -2]),
    ("images", [0, 0]),
    ("objects", [0, 0]),
    ("templates", [0, 0]),
    ("infinite", [-128, -128]),
];

pub fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/maps/fixtures")
}

pub fn load(path: impl AsRef<Path>) -> Result<Map, Faults> {
    let (files, name) = Files::around(path);
    Map::load(&files, &name)
}

pub fn fixture(name: &str) -> Map {
    load(fixtures().join(name)).unwrap()
}

/// A scratch folder that starts with the fixtures' `parts`.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        for part in fs::read_dir(fixtures().join("parts")).unwrap().flatten() {
            let name = format!("parts/{}", part.file_name().display());
            folder.write(&name, fs::read(part.path()).unwrap());
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn files(&self) -> Files {
        Files::folder(self.0.path()).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// Writes an image of one colour.
    pub fn image(&self, name: &str, [width, height]: [u32; 2], colour: [u8; 4]) {
        let image = RgbaImage::from_pixel(width, height, Rgba(colour));
        image.save(self.path(name)).unwrap();
    }

    pub fn load(&self, map: &Value) -> Result<Map, Faults> {
        load(self.write("map.tmj", format!("{map:#}")))
    }

    pub fn terrain(&self, map: &Value, setting: Setting) -> Terrain {
        Terrain::new(&self.load(map).unwrap(), setting).unwrap()
    }
}

/// `base` with the members of `more` set.
pub fn with(mut base: Value, more: Value) -> Value {
    for (key, value) in more.as_object().unwrap() {
        base[key] = value.clone();
    }
    base
}

/// A map of 8×8 tiles. Its tileset has six, with `notes` on them.
pub fn map([width, height]: [u32; 2], notes: Value, layers: Value) -> Value {
    json!({
        "orientation": "orthogonal", "width": width, "height": height,
        "tilewidth": 8, "tileheight": 8, "layers": layers,
        "tilesets": [{
            "firstgid": 1, "name": "letters", "image": "parts/letters.png",
            "tilewidth": 8, "tileheight": 8, "tiles": notes,
        }],
    })
}

pub fn tiles(name: &str, data: &[u32]) -> Value {
    json!({"type": "tilelayer", "name": name, "data": data})
}

/// A tile layer drawn in digits, with dots for no tile.
pub fn drawn_tiles(name: &str, board: &str) -> Value {
    let squares = board.split_whitespace().flat_map(str::chars);
    let data: Vec<u32> = squares
        .map(|square| square.to_digit(10).unwrap_or(0))
        .collect();
    tiles(name, &data)
}

pub fn objects(name: &str, objects: Value) -> Value {
    json!({"type": "objectgroup", "name": name, "objects": objects})
}

/// The member `properties`, from an object of names and values.
pub fn properties(values: Value) -> Value {
    let entries = values.as_object().unwrap().iter();
    let list = entries.map(|(name, value)| json!({"name": name, "value": value}));
    json!({"properties": list.collect::<Vec<_>>()})
}

/// The solid cells, as rows of `#` and `.` parted by spaces.
pub fn board(Terrain { walls, .. }: &Terrain) -> String {
    let mark = |x, y| {
        if walls.is_solid(Cell::new(x, y)) {
            '#'
        } else {
            '.'
        }
    };
    let row = |y| (0..walls.width()).map(|x| mark(x, y)).collect::<String>();
    (0..walls.height()).map(row).collect::<Vec<_>>().join(" ")
}

/// What the queue holds for a view, with nothing left out for being covered.
pub fn quads(scene: &Scene, view: &View) -> Vec<Quad> {
    let mut queue = RenderQueue::default();
    queue.optimisations.skip_covered = false;
    queue.build(scene, view);
    queue.quads().to_vec()
}

/// Draws a scene pixel by pixel, with no graphics driver, over opaque grey.
pub fn paint(scene: &mut Scene, [x, y]: [i32; 2], (width, height): (u32, u32)) -> RgbaImage {
    let area = WorldRect::new(x as f32, y as f32, width as f32, height as f32);
    let quads = quads(
        scene,
        &View {
            parallax: false,
            ..View::new(area)
        },
    );
    let sources = scene.pictures.take_pixels();
    let texel = |quad: &Quad, at: WorldPoint| {
        let local = quad.place.unapply(at);
        let [across, down] = scene.pictures.size(quad.picture);
        let is_inside = WorldRect::new(0.0, 0.0, across as f32, down as f32).contains(local);
        // Between two texels, Tiled takes the first.
        let (mut x, mut y) = ((local.x - 0.001) as u32, (local.y - 0.001) as u32);
        let mut picture = quad.picture;
        is_inside.then(|| {
            loop {
                match &sources[picture.index()].1 {
                    Pixels::Own(texels) => break texels.pixel(x, y),
                    Pixels::Part(whole, rect) => (picture, x, y) = (*whole, x + rect.x, y + rect.y),
                }
            }
        })
    };
    RgbaImage::from_fn(width, height, |x, y| {
        let at = area.min + WorldPoint::new(x as f32 + 0.5, y as f32 + 0.5);
        let layers = quads
            .iter()
            .filter_map(|quad| Some((texel(quad, at)?, quad.tint.to_unit())));
        layers.fold(GREY, |behind, (texel, tint)| blend(behind, texel, tint))
    })
}

const GREY: Rgba<u8> = Rgba([128, 128, 128, 255]);

fn blend(mut behind: Rgba<u8>, front: Rgba<u8>, tint: [f32; 4]) -> Rgba<u8> {
    let alpha = f32::from(front[3]) / 255.0 * tint[3];
    for channel in 0..3 {
        let (own, other) = (
            f32::from(front[channel]) * tint[channel],
            f32::from(behind[channel]),
        );
        behind[channel] = (own * alpha + other * (1.0 - alpha)).round() as u8;
    }
    behind
}

/// Tiled's own picture of a fixture.
pub fn tiled_picture(name: &str) -> RgbaImage {
    image::open(fixtures().join(format!("pictures/{name}.png")))
        .unwrap()
        .into_rgba8()
}

/// The pixels at which two pictures, laid over grey, differ by more than rounding.
pub fn differences(a: &RgbaImage, b: &RgbaImage) -> Vec<(u32, u32)> {
    assert_eq!(a.dimensions(), b.dimensions());
    let differs = |(x, y): &(u32, u32)| {
        let [a, b] = [a, b].map(|picture| blend(GREY, picture[(*x, *y)], [1.0; 4]));
        (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 4)
    };
    a.enumerate_pixels()
        .map(|(x, y, _)| (x, y))
        .filter(differs)
        .collect()
}

/// Checks that some input was refused, and that the message holds each of `words`.
#[track_caller]
pub fn assert_says<T>(result: Result<T, impl ToString>, words: &[&str]) {
    let Err(error) = result else {
        panic!("accepted, though it should say {words:?}");
    };
    let message = error.to_string();
    for word in words {
        assert!(message.contains(word), "no {word:?} in: {message}");
    }
}

/// A runner whose cases are the same on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    }
}
