//! However a file is cut short or garbled, it gives a map or a fault and never a panic.

use std::fs;

use flagstone::scene::View;
use flagstone::space::WorldRect;
use flagstone::stage::{self, Scenery, Setting, Terrain};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

/// What is put in place of a number.
const NUMBERS: [&str; 14] = [
    "0",
    "-1",
    "1",
    "3",
    "0.001",
    "1e-40",
    "255",
    "2000",
    "4000000",
    "268435455",
    "2147483647",
    "4294967295",
    "1e39",
    "NaN",
];

/// One change to a file.
#[derive(Clone, Debug)]
pub enum Damage {
    Cut(Index),
    Byte(Index, u8),
    Number(Index, &'static str),
    DropLine(Index),
    RepeatLine(Index),
}

pub fn damages() -> impl Strategy<Value = Vec<Damage>> {
    let at = any::<Index>;
    let damage = prop_oneof![
        1 => at().prop_map(Damage::Cut),
        1 => (at(), any::<u8>()).prop_map(|(at, byte)| Damage::Byte(at, byte)),
        8 => (at(), select(&NUMBERS[..])).prop_map(|(at, number)| Damage::Number(at, number)),
        1 => at().prop_map(Damage::DropLine),
        1 => at().prop_map(Damage::RepeatLine),
    ];
    vec(damage, 1..3)
}

pub fn damaged(mut bytes: Vec<u8>, damage: &Damage) -> Vec<u8> {
    if bytes.is_empty() {
        return bytes;
    }
    let lines = || {
        bytes
            .split_inclusive(|byte| *byte == b'\n')
            .collect::<Vec<_>>()
    };
    match damage {
        Damage::Cut(at) => bytes[..at.index(bytes.len())].to_vec(),
        Damage::Byte(at, byte) => {
            *at.get_mut(&mut bytes) = *byte;
            bytes
        }
        Damage::Number(at, number) => {
            let mut runs: Vec<_> = bytes
                .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
                .collect();
            let start = at.index(runs.len());
            if let Some(run) = runs[start..].iter_mut().find(|run| run[0].is_ascii_digit()) {
                *run = number.as_bytes();
            }
            runs.concat()
        }
        Damage::DropLine(at) => {
            let mut lines = lines();
            lines.remove(at.index(lines.len()));
            lines.concat()
        }
        Damage::RepeatLine(at) => {
            let mut lines = lines();
            lines.insert(at.index(lines.len()), *at.get(&lines));
            lines.concat()
        }
    }
}

/// Takes a map as far as it goes. Returns whether it loaded.
fn use_fully(folder: &Folder, name: &str) -> bool {
    let map = match load(folder.path(name)) {
        Ok(map) => map,
        Err(faults) => {
            assert!(faults.iter().count() > 0);
            assert!(faults.iter().all(|fault| (fault.file.ends_with(name)
                || fault.file.ends_with(".tsx"))
                && !fault.cause.is_empty()));
            return false;
        }
    };
    stage::check(&map, Setting::Game);
    if let Ok(terrain) = Terrain::new(&map, Setting::Loose) {
        assert!(terrain.start(None).is_ok() || !board(&terrain).contains('.'));
    }
    if let Ok(Scenery { scene, .. }) = Scenery::new(&map, Setting::Game) {
        quads(
            &scene,
            &View::new(WorldRect::new(-64.0, -64.0, 256.0, 256.0)),
        );
    }
    true
}

#[test]
fn no_damaged_fixture_panics() {
    let folder = Folder::new();
    let twins = DRAWN_BY_TILED
        .iter()
        .flat_map(|(name, _)| ["tmx", "tmj"].map(|end| format!("{name}.{end}")));
    let maps: Vec<String> = twins
        .chain(["old.json", "newest.tmx"].map(String::from))
        .collect();
    let original = |name: &str| fs::read(fixtures().join(name)).unwrap();
    for name in &maps {
        folder.write(name, original(name));
    }
    let parts =
        ["letters.tsx", "things.tsx", "post.tx", "post.png"].map(|part| format!("parts/{part}"));
    let users = [
        "objects.tmx",
        "objects.tmj",
        "templates.tmx",
        "oversized.tmx",
    ]
    .map(String::from);
    let cases: Vec<_> = maps
        .iter()
        .cloned()
        .zip(maps.clone())
        .chain(parts.into_iter().zip(users))
        .collect();

    let loaded = std::cell::Cell::new(0);
    proptest!(seeded(4000), |((victim, map) in select(cases), damages in damages())| {
        folder.write(&victim, damages.iter().fold(original(&victim), damaged));
        loaded.set(loaded.get() + u32::from(use_fully(&folder, &map)));
        folder.write(&victim, original(&victim));
    });
    assert!(
        (500..3500).contains(&loaded.get()),
        "{} loaded",
        loaded.get()
    );
}
