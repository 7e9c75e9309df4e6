//! Loading large TMX maps from disk, beside the `tiled` crate.
//!
//! Both read the same file and decode every tile on one thread. Neither decodes an image.

#[path = "../ratios/mod.rs"]
mod ratios;

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;
use std::{fs, iter};

use base64::prelude::*;
use criterion::{BenchmarkId, Criterion, SamplingMode};
use flagstone::content::{Files, Map};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const SIDE: usize = 1000;
const TILE_COUNT: u32 = 1024;
const OBJECTS: u32 = 100_000;

/// How a map's four layers are painted.
#[derive(Clone, Copy)]
enum Paint {
    /// As a person paints: ground in patches, with sparser detail on each layer above.
    Patches,
    /// Any tile anywhere, which hardly compresses.
    Noise,
}

fn layer(paint: Paint, index: usize, dice: &mut Pcg32) -> Vec<u32> {
    let mut below = |limit: u32| dice.next_u32() % limit;
    let mut tiles = Vec::new();
    while tiles.len() < SIDE * SIDE {
        let (tile, length) = (1 + below(TILE_COUNT - 4), 1 + below(24) as usize);
        match (paint, [100, 40, 15, 5][index] > below(100)) {
            (Paint::Noise, _) => tiles.push(tile),
            (Paint::Patches, false) => tiles.extend(iter::repeat_n(0, length)),
            (Paint::Patches, true) => {
                let flips = if below(20) == 0 { below(8) << 29 } else { 0 };
                tiles.extend((0..length).map(|_| (tile + below(4)) | flips));
            }
        }
    }
    tiles.truncate(SIDE * SIDE);
    tiles
}

/// A `data` element as Tiled writes it.
fn data(tiles: &[u32], encoding: &str) -> String {
    if encoding == "csv" {
        let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let rows: Vec<String> = tiles.chunks(SIDE).map(row).collect();
        return format!("<data encoding=\"csv\">\n{}\n</data>", rows.join(",\n"));
    }
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match encoding {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::default()).write_all(&bytes),
        "zstd" => zstd::stream::copy_encode(&bytes[..], &mut packed, 0),
        _ => packed.write_all(&bytes),
    }
    .unwrap();
    let compression = if encoding == "base64" {
        String::new()
    } else {
        format!(" compression=\"{encoding}\"")
    };
    format!(
        "<data encoding=\"base64\"{compression}>\n   {}\n  </data>",
        BASE64_STANDARD.encode(packed)
    )
}

fn tile_layers(paint: Paint, encoding: &str) -> String {
    let mut dice = Pcg32::new(5, 5);
    let element = |index| {
        let data = data(&layer(paint, index, &mut dice), encoding);
        format!(
            " <layer id=\"{index}\" name=\"{index}\" width=\"{SIDE}\" height=\"{SIDE}\">\n  {data}\n </layer>\n"
        )
    };
    (0..4).map(element).collect()
}

fn object_layer() -> String {
    let mut dice = Pcg32::new(5, 5);
    let mut text = String::from(" <objectgroup id=\"1\" name=\"Props\">\n");
    for id in 1..=OBJECTS {
        let [gid, x, y] = [TILE_COUNT, 128_000, 128_000].map(|limit| 1 + dice.next_u32() % limit);
        let (x, y) = (x as f32 / 4.0, y as f32 / 4.0);
        writeln!(
            text,
            r#"  <object id="{id}" gid="{gid}" x="{x}" y="{y}" width="32" height="32"/>"#
        )
        .unwrap();
    }
    text + " </objectgroup>\n"
}

fn write_map(path: &Path, layers: &str) {
    let text = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="{SIDE}" height="{SIDE}" tilewidth="32" tileheight="32">
 <tileset firstgid="1" name="tiles" tilewidth="32" tileheight="32" tilecount="{TILE_COUNT}" columns="32">
  <image source="tiles.png" width="1024" height="1024"/>
 </tileset>
{layers}</map>
"#
    );
    fs::write(path, text).unwrap();
}

fn ours(path: &Path) -> Map {
    let (files, name) = Files::around(path);
    Map::load(&files, &name).unwrap()
}

fn theirs(path: &Path) -> tiled::Map {
    tiled::Loader::new().load_tmx_map(path).unwrap()
}

fn assert_same(ours: &Map, theirs: &tiled::Map) {
    assert_eq!(ours.layers.len(), theirs.layers().len());
    for (ours, theirs) in ours.layers.iter().zip(theirs.layers()) {
        if let Some(tiles) = theirs.as_tile_layer() {
            let gid = |index: usize| {
                tiles
                    .get_tile((index % SIDE) as i32, (index / SIDE) as i32)
                    .map_or(0, |tile| {
                        let flips = [tile.flip_h, tile.flip_v, tile.flip_d];
                        flips
                            .iter()
                            .fold(0, |bits, flip| bits << 1 | u32::from(*flip))
                            << 29
                            | (tile.id() + 1)
                    })
            };
            assert!(
                ours.chunks()[0]
                    .gids
                    .iter()
                    .map(|gid| gid.0)
                    .eq((0..SIDE * SIDE).map(gid))
            );
        } else {
            let theirs = theirs.as_object_layer().unwrap().objects();
            let ours = ours
                .objects()
                .iter()
                .map(|object| (object.id, object.at.x, object.at.y));
            assert!(ours.eq(theirs.map(|object| (object.id(), object.x, object.y))));
        }
    }
}

fn load(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    image::GrayImage::new(1024, 1024)
        .save(folder.path().join("tiles.png"))
        .unwrap();
    let mut group = criterion.benchmark_group("load");
    group.sampling_mode(SamplingMode::Flat);
    let mut compare = |case: &str, layers: String| {
        let path = folder.path().join("map.tmx");
        write_map(&path, &layers);
        assert_same(&ours(&path), &theirs(&path));
        group.bench_function(BenchmarkId::new("flagstone", case), |timer| {
            timer.iter(|| ours(&path))
        });
        group.bench_function(BenchmarkId::new("tiled", case), |timer| {
            timer.iter(|| theirs(&path))
        });
    };
    for (name, paint) in [("painted", Paint::Patches), ("noise", Paint::Noise)] {
        for encoding in ["csv", "base64", "zlib", "zstd"] {
            compare(&format!("{name}-{encoding}"), tile_layers(paint, encoding));
        }
    }
    compare("objects-100k", object_layer());
}

fn main() {
    ratios::run(&[load]);
}
