//! Every way of saving a layer's tiles gives the same tiles.

use std::io::Write;

use base64::prelude::*;
use flagstone::content::{Faults, Map};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

const COMPRESSIONS: [&str; 4] = ["", "zlib", "gzip", "zstd"];

fn pack(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes),
        "zstd" => zstd::stream::copy_encode(&bytes[..], &mut packed, 1),
        _ => packed.write_all(&bytes),
    }
    .unwrap();
    BASE64_STANDARD.encode(packed)
}

/// A map of one row, whose tileset has 40,000 tiles of one pixel.
fn tmx(folder: &Folder, width: usize, attributes: &str, data: &str) -> Result<Map, Faults> {
    let text = format!(
        r#"<map orientation="orthogonal" width="{width}" height="1" tilewidth="1" tileheight="1">
         <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="dots.png"/></tileset>
         <layer name="Row"><data {attributes}>{data}</data></layer></map>"#
    );
    load(folder.write("map.tmx", text))
}

fn dotted_folder() -> Folder {
    let folder = Folder::new();
    folder.image("dots.png", [200, 200], [0, 0, 0, 255]);
    folder
}

fn tiles_of(map: Result<Map, Faults>) -> Vec<u32> {
    map.unwrap().layers[0].chunks()[0]
        .gids
        .iter()
        .map(|gid| gid.0)
        .collect()
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let folder = dotted_folder();
    let id = prop_oneof![0..10_u32, 0..=40_000_u32];
    let gid = (id, prop_oneof![Just(0), 0..16_u32]).prop_map(|(id, flags)| id | flags << 28);
    let gap = prop::sample::select(vec![",", ", ", ",\n", ",\r\n\t", ",&#10;"]);
    proptest!(seeded(100), |(entries in vec((gid, gap), 1..200))| {
        let gids: Vec<u32> = entries.iter().map(|(gid, _)| *gid).collect();
        let read = |attributes: &str, data: &str| tiles_of(tmx(&folder, gids.len(), attributes, data));

        let csv: String = entries.iter().map(|(gid, gap)| format!("{gap}{gid}")).collect();
        prop_assert_eq!(&read(r#"encoding="csv""#, &csv[1..]), &gids);
        let elements: String = gids.iter().map(|gid| format!(r#"<tile gid="{gid}"/>"#)).collect();
        prop_assert_eq!(&read("", &elements), &gids);
        for compression in COMPRESSIONS {
            let attributes = format!(r#"encoding="base64" compression="{compression}""#);
            let data = format!("\n   {}\n  ", pack(&gids, compression));
            prop_assert_eq!(&read(&attributes, &data), &gids);
        }
    });
}

#[test]
fn base64_may_be_wrapped_or_have_its_slashes_escaped() {
    let gids = [0xf000_0001, 0xf000_003f, 0x0000_0fff];
    let (folder, data) = (dotted_folder(), pack(&gids, ""));
    assert!(data.contains('/'));

    let wrapped = format!("<![CDATA[{}\r\n {}]]>", &data[..6], &data[6..]);
    assert_eq!(
        tiles_of(tmx(&folder, 3, r#"encoding="base64""#, &wrapped)),
        gids
    );

    let layer = json!({"type": "tilelayer", "encoding": "base64", "data": data});
    let dots = json!([{"firstgid": 1, "tilewidth": 1, "tileheight": 1, "image": "dots.png"}]);
    let map = with(
        map([3, 1], json!([]), json!([layer])),
        json!({"tilesets": dots}),
    );
    let escaped = map.to_string().replace('/', r"\/");
    assert_eq!(tiles_of(load(folder.write("map.tmj", escaped))), gids);
}

#[test]
fn too_few_or_too_many_tiles_are_refused_in_every_encoding() {
    let folder = dotted_folder();
    for count in [3, 5, 100_000] {
        let gids = vec![1; count];
        let csv = vec!["1"; count].join(",");
        assert_says(
            tmx(&folder, 4, r#"encoding="csv""#, &csv),
            &["layer \"Row\"", "4"],
        );
        for compression in COMPRESSIONS {
            let attributes = format!(r#"encoding="base64" compression="{compression}""#);
            let result = tmx(&folder, 4, &attributes, &pack(&gids, compression));
            assert_says(result, &["layer \"Row\"", "4"]);
        }
    }
}

#[test]
fn an_entry_that_is_no_tile_id_is_named() {
    let folder = dotted_folder();
    for entry in ["-1", "1.5", "x", "4294967296", "10000000000000001", "é"] {
        let result = tmx(&folder, 3, r#"encoding="csv""#, &format!("1,{entry},1"));
        assert_says(result, &["entry 2", entry]);
    }
}

#[test]
fn a_plain_object_is_read_as_one_with_more_attributes_is() {
    let (folder, number) = (Folder::new(), "-?[0-9]{1,6}(\\.[0-9]{0,11})?");
    proptest!(seeded(40), |(all in vec([number, number, number, number], 50))| {
        let [plain, named] = ["", " name=\"\""].map(|more| {
            let object = |([x, y, width, height], id): (&[String; 4], u32)| {
                format!(r#"<object id="{id}" x="{x}" y="{y}" width="{width}" height="{height}"{more}/>"#)
            };
            let objects: String = all.iter().zip(1..).map(object).collect();
            let header = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">"#;
            let text = format!("{header}<objectgroup>{objects}</objectgroup></map>");
            load(folder.write("map.tmx", text)).unwrap().layers
        });
        assert_eq!(plain, named);
    });
}
