//! File > Export Sprite Sheet, with each of its options.

use flagstone::content::{Fault, Sheet};
use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Picture, pictures};
use crate::support::*;

const USUAL: &str = "hero {frame}.aseprite";

/// What the artist drew on a canvas of 8×8: in frame `n` one pixel of its own, unless it is blank.
#[derive(Clone, Debug)]
struct Sprite {
    is_drawn: Vec<bool>,
    tags: Vec<(&'static str, usize, usize)>,
}

#[derive(Clone, Debug, Default)]
struct Options {
    item_name: &'static str,
    is_array: bool,
    trims: bool,
    padding: u32,
    ignores_empty: bool,
    splits_tags: bool,
    /// Split Layers, if there are any.
    layers: &'static [&'static str],
    meta: Value,
}

fn dot(frame: usize) -> ([u32; 2], [u8; 4]) {
    let place = [frame as u32 % 8, frame as u32 / 8 + 2];
    (place, [frame as u8, 9, 9, 255])
}

impl Sprite {
    fn pictures(&self, from: usize, to: usize) -> Vec<Picture> {
        let picture = |frame| {
            let ([x, y], colour) = dot(frame);
            let pixel = ([x as i32 - 4, y as i32 - 8], colour);
            Vec::from_iter(self.is_drawn[frame].then_some(pixel))
        };
        (from..=to).map(picture).collect()
    }

    /// Does as Aseprite's `doc_exporter.cpp` does.
    fn export(&self, folder: &Folder, options: &Options) -> Result<Sheet, Fault> {
        let spans = match options.splits_tags {
            true => self.tags.clone(),
            false => vec![("", 0, self.is_drawn.len() - 1)],
        };
        let layers = options.layers.iter().chain(&[""]);
        let layers: Vec<_> = layers.take(options.layers.len().max(1)).collect();
        let (mut image, mut items) = (RgbaImage::new(1024, 16), Vec::new());
        for (&(own, from, to), layer) in spans
            .iter()
            .flat_map(|it| layers.iter().map(move |layer| (it, layer)))
        {
            for frame in (from..=to).filter(|it| self.is_drawn[*it] || !options.ignores_empty) {
                let within = |it: &&(_, _, _)| (it.1..=it.2).contains(&frame);
                let inner = self.tags.iter().filter(within).min_by_key(|it| it.2 - it.1);
                let inner = inner.map_or(("", 0), |it| (it.0, it.1));
                let (tag, start) = if own.is_empty() { inner } else { (own, from) };
                let lone = if from == to { " {frame}." } else { "." };
                let name = (options.item_name.replace(lone, ".").replace("{tag}", tag))
                    .replace("{layer}", layer)
                    .replace("{frame}", &(frame - from).to_string())
                    .replace("{frame1}", &(frame - from + 1).to_string())
                    .replace("{tagframe}", &(frame - start).to_string());
                let (([x, y], colour), pad) = (dot(frame), options.padding);
                let [left, top, side] = if options.trims { [x, y, 1] } else { [0, 0, 8] };
                let across = 16 * items.len() as u32;
                if self.is_drawn[frame] {
                    image[(across + pad + x - left, pad + y - top)] = Rgba(colour);
                }
                let item = json!({
                    "frame": {"x": across, "y": 0, "w": side + 2 * pad, "h": side + 2 * pad},
                    "spriteSourceSize": {"x": left, "y": top, "w": side, "h": side},
                    "sourceSize": {"w": 8, "h": 8}, "duration": 100,
                });
                items.push(match options.is_array {
                    true => with(item, json!({"filename": name})).to_string(),
                    false => format!("{name:?}: {item}"),
                });
            }
        }
        let tags = self.tags.iter();
        let tags = tags.map(|(name, from, to)| json!({"name": name, "from": from, "to": to}));
        let mut meta = json!({"image": "hero.png", "frameTags": Value::from_iter(tags)});
        if options.meta.is_object() {
            meta = with(meta, options.meta.clone());
        }
        let ([open, close], items) = (
            if options.is_array {
                ['[', ']']
            } else {
                ['{', '}']
            },
            items.join(",\n"),
        );
        image.save(folder.path("hero.png")).unwrap();
        let text = format!("{{\"frames\": {open}{items}{close},\n\"meta\": {meta}}}");
        folder.write("hero.json", text);
        Sheet::load(&folder.files(), "hero.json")
    }

    fn assert_exports_whole(&self, options: &Options) {
        let folder = Folder::new();
        let sheet = self.export(&folder, options).unwrap();
        for &(name, from, to) in &self.tags {
            let seen = pictures(&folder.files(), &sheet, name);
            assert_eq!(seen, self.pictures(from, to), "{name} with {options:?}");
        }
    }
}

fn knight() -> Sprite {
    Sprite {
        is_drawn: vec![true, true, true, false, true, true, false],
        tags: vec![("idle", 0, 1), ("walk", 2, 4), ("death", 5, 6)],
    }
}

fn named(item_name: &'static str) -> Options {
    Options {
        item_name,
        ..Options::default()
    }
}

/// Tags with gaps between them, each of which begins with a frame that is drawn.
fn sprites() -> impl Strategy<Value = Sprite> {
    let tag = (
        0..2_usize,
        prop::collection::vec(prop::bool::weighted(0.7), 0..4),
    );
    (prop::collection::vec(tag, 2..5), 0..2_usize).prop_map(|(spans, tail)| {
        let (mut is_drawn, mut tags) = (Vec::new(), Vec::new());
        for ((gap, rest), name) in spans.into_iter().zip(["idle", "cast2", "walk", "death"]) {
            is_drawn.extend(vec![true; gap + 1]);
            tags.push((name, is_drawn.len() - 1, is_drawn.len() - 1 + rest.len()));
            is_drawn.extend(rest);
        }
        is_drawn.extend(vec![true; tail]);
        Sprite { is_drawn, tags }
    })
}

#[test]
fn with_the_usual_names_every_mix_of_options_shows_what_was_drawn() {
    proptest!(seeded(200), |(sprite in sprites(), ticks: [bool; 4], padding in 0..4_u32)| {
        let [is_array, trims, ignores_empty, splits_tags] = ticks;
        let name = if splits_tags { "hero #{tag} {frame}.aseprite" } else { USUAL };
        let options = Options { is_array, trims, padding, ignores_empty, splits_tags, ..named(name) };
        sprite.assert_exports_whole(&options);
    });
}

#[test]
fn items_may_be_named_in_any_way_or_all_alike() {
    let names = &[
        "x",
        "{tag}",
        "{frame1}",
        "hero{frame1}.png",
        "{tag}_{tagframe}",
        "{tag} {frame}",
    ];
    proptest!(seeded(100), |(sprite in sprites(), name in prop::sample::select(&names[..]))| {
        sprite.assert_exports_whole(&named(name));
    });
}

#[test]
fn frames_that_are_left_out_are_found_by_any_name_that_counts_them() {
    let ignoring = |name| Options {
        ignores_empty: true,
        ..named(name)
    };
    for name in ["{frame}", "{tag}:{tagframe}", "{tag} {frame}"] {
        knight().assert_exports_whole(&ignoring(name));
    }
    for name in ["x", "{tag}"] {
        let sheet = knight().export(&Folder::new(), &ignoring(name));
        assert_says(sheet, &["meta.frameTags", "Ignore Empty"]);
    }
}

#[test]
fn a_first_item_numbered_one_is_a_fault_only_if_it_could_be_either_frame() {
    let (mut sprite, options) = (knight(), named("hero {frame1}.ase"));
    sprite.assert_exports_whole(&options);
    sprite.is_drawn.push(true);

    let sheet = sprite.export(&Folder::new(), &options);
    assert_says(sheet, &["Ignore Empty", "Item Filename"]);
}

#[test]
fn the_tags_of_an_old_version_already_make_up_for_blank_frames() {
    let tags = json!([{"name": "idle", "to": 1}, {"name": "death", "from": 4, "to": 4}]);
    let options = Options {
        ignores_empty: true,
        meta: json!({"version": "1.2.25-x64", "frameTags": tags}),
        ..named(USUAL)
    };
    let folder = Folder::new();
    let sheet = knight().export(&folder, &options).unwrap();

    let seen = pictures(&folder.files(), &sheet, "death");
    assert_eq!(seen, knight().pictures(5, 5));
}

#[test]
fn split_tags_needs_no_list_of_tags() {
    knight().assert_exports_whole(&Options {
        splits_tags: true,
        meta: json!({"frameTags": []}),
        ..named("hero #{tag} {frame}.aseprite")
    });
}

#[test]
fn split_layers_is_named_unless_there_is_one_layer() {
    for (name, splits_tags) in [
        ("hero ({layer}) {frame}.aseprite", false),
        ("hero ({layer}) #{tag} {frame}.aseprite", true),
        ("{layer}_{frame}", false),
        ("{layer}_{tag}_{tagframe}", false),
    ] {
        let options = |layers| Options {
            layers,
            splits_tags,
            ..named(name)
        };
        let sheet = knight().export(&Folder::new(), &options(&["body", "sword"]));
        assert_says(sheet, &["hero.json", "Split Layers"]);
        knight().assert_exports_whole(&options(&["body"]));
    }
}

#[test]
fn the_image_is_found_beside_the_export_if_its_path_is_stale_or_missing() {
    let imaged = |image| Options {
        meta: json!({"image": image}),
        ..named(USUAL)
    };
    for image in ["C:\\art\\hero.png", "/home/me/hero.png", "Sprite-0001.png"] {
        knight().assert_exports_whole(&imaged(json!(image)));
    }
    let folder = Folder::new();
    knight().export(&folder, &imaged(Value::Null)).unwrap();
    std::fs::remove_file(folder.path("hero.png")).unwrap();
    assert_says(Sheet::load(&folder.files(), "hero.json"), &["Output File"]);
}

#[test]
fn an_image_of_another_size_than_was_exported_is_named() {
    let (folder, size) = (Folder::new(), json!({"size": {"w": 1024, "h": 16}}));
    let options = Options {
        meta: size,
        ..named(USUAL)
    };
    assert_eq!(knight().export(&folder, &options).unwrap().flaw, None);
    let resized = |size| {
        folder.image("hero.png", size, [9; 4]);
        Sheet::load(&folder.files(), "hero.json")
    };
    let flaw = resized([2048, 32]).unwrap().flaw.unwrap().to_string();
    assert!(
        flaw.contains("at 1024x16, but hero.png is 2048x32"),
        "{flaw}"
    );
    assert_says(resized([20, 8]), &["meta.size", "hero.png is 20x8"]);

    knight().export(&folder, &named(USUAL)).unwrap();
    assert_says(resized([20, 8]), &["not within the 20x8 image hero.png"]);
}
