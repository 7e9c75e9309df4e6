//! `flagstone new`: writes a small working game to start from.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Outcome;
use crate::content::data::MANIFEST;
use crate::content::{Fault, Faults, Files, Sheet};
use crate::game::Setup;

/// The template among the built-in files, laid out as a game folder.
const TEMPLATE: &str = "assets/starter/";
/// The same for a game of 16-pixel art. It brings its own, and borrows the demo's sounds.
const PIXEL_TEMPLATE: &str = "assets/pixel_starter/";
const PROJECT: &str = "game.tiled-project";
/// The demo's folders of art and sound, which the new game gets its own copy of.
pub(super) const ART: [&str; 6] = [
    "maps/tilesets",
    "assets/tiles",
    "assets/props",
    "assets/sprites",
    "assets/ui",
    "assets/sounds",
];

/// Writes a small working game to start from. It never overwrites a file.
#[derive(clap::Args)]
pub struct Arguments {
    /// The game's folder, which also gives it its first title.
    dir: PathBuf,
    /// Starts from a game of 16-pixel art, seen from above.
    #[arg(long)]
    pixel: bool,
}

pub fn run(Arguments { dir, pixel }: Arguments, setup: Setup) -> Outcome {
    let whole = std::path::absolute(&dir).map_err(|error| Fault::new(dir.display(), error))?;
    let title = whole.file_name().unwrap_or_default().to_string_lossy();
    let files = game_files(&title, pixel, &setup)?;

    let mut paths = files.iter().map(|(path, _)| dir.join(path));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let cause = "is already there, so nothing was written; pick another folder";
        return Err(Fault::new(taken.display(), cause).into());
    }
    for (path, bytes) in files {
        let path = dir.join(path);
        create(&path, &bytes).map_err(|error| Fault::new(path.display(), error))?;
    }
    println!("Wrote a new game to {}", dir.display());
    println!("  play it:       flagstone play {}", dir.display());
    println!("  edit its map:  tiled {}", dir.join(PROJECT).display());
    println!("  edit its data: {}", dir.join("assets/data").display());
    Ok(())
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    File::create_new(path)?.write_all(bytes)
}

/// Every file of a new game, by its path.
fn game_files(
    title: &str,
    is_pixel: bool,
    setup: &Setup,
) -> Result<Vec<(String, Vec<u8>)>, Faults> {
    let demo = Files::demo();
    let sources = match is_pixel {
        true => [
            demo.list(PIXEL_TEMPLATE),
            vec![format!("{TEMPLATE}{PROJECT}")],
        ]
        .concat(),
        false => ([TEMPLATE].into_iter().chain(ART))
            .flat_map(|folder| demo.list(folder))
            .collect(),
    };
    let mut files = Vec::new();
    for source in sources {
        let path = (source.trim_start_matches(TEMPLATE)).trim_start_matches(PIXEL_TEMPLATE);
        let bytes = if path == MANIFEST {
            let named = (demo.text(&source)?).replace("my-game", &id_for(title));
            named
                .replace("\"My Game\"", &json!(title).to_string())
                .into()
        } else if source.starts_with("assets/sprites/") && path.ends_with(".json") {
            let opening = "{\n \"$schema\": \"../../schemas/sheet.json\",";
            demo.text(&source)?.replacen('{', opening, 1).into()
        } else {
            demo.bytes(&source)?
        };
        files.push((path.to_owned(), bytes));
    }
    let project: Value = demo.json(&format!("{TEMPLATE}{PROJECT}"))?;
    let generated = [
        ("game", setup.manifest_schema().to_value()),
        ("data", setup.data_schema().to_value()),
        ("sheet", Sheet::schema().to_value()),
        ("object-types", object_types(&project)),
    ];
    let as_file = |(name, value): (_, Value)| {
        (
            format!("schemas/{name}.json"),
            format!("{value:#}\n").into(),
        )
    };
    files.extend(generated.map(as_file));
    Ok(files)
}

/// The id names the folder of saves, so a title that loses letters gets a number to keep it apart.
fn id_for(title: &str) -> String {
    const LONGEST: usize = 48;
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut id = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
        .to_lowercase();
    if id.is_empty() || id.len() > LONGEST || !title.is_ascii() {
        id = format!(
            "game-{id:.LONGEST$}{:08x}",
            crc32fast::hash(title.as_bytes())
        );
    }
    id
}

/// The project's classes of object, in the separate file where Tiled before 1.9 looks for them.
fn object_types(project: &Value) -> Value {
    let types = project["propertyTypes"].as_array().into_iter().flatten();
    let describe = |class: &Value| json!({"name": class["name"], "color": class["color"], "properties": class["members"]});
    (types
        .filter(|class| class["useAs"][0] == "object")
        .map(describe))
    .collect()
}
