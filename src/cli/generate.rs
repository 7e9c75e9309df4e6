//! `flagstone generate`: writes one level of a dungeon as a Tiled map.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Mods, Outcome, source_at};
use crate::content::data::MANIFEST;
use crate::content::{Fault, Files, Map, unknown};
use crate::game::{Campaign, Setup};

/// Writes one generated level as a Tiled map, to look at or to edit.
#[derive(clap::Args)]
pub struct Arguments {
    /// A game's folder. By default, the folder `game` beside the binary, or else the demo.
    game: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
    /// A key of the data's `dungeons`. By default, the first.
    #[arg(long, value_name = "ID")]
    dungeon: Option<String>,
    /// Which of its levels.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
    /// The level is the one that a new game with this seed has.
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The map to write.
    #[arg(short, long, value_name = "OUT.tmj")]
    output: PathBuf,
}

pub fn run(arguments: Arguments, setup: Setup) -> Outcome {
    let campaign = Campaign::load_with(source_at(arguments.game)?, arguments.mods.over(setup))?;
    let (files, output) = (&campaign.files, &arguments.output);
    let refuse = |cause: String| files.fault(MANIFEST, cause);
    let dungeon = match &arguments.dungeon {
        Some(id) => (campaign.dungeons.get(id.as_str())).ok_or_else(|| {
            refuse(unknown(
                "dungeon",
                id,
                campaign.dungeons.keys().map(|it| &**it),
            ))
        }),
        None => (campaign.first_dungeon())
            .ok_or_else(|| refuse("this game's data has no \"dungeons\"".into())),
    }?;
    let last = dungeon.data.last_depth();
    if arguments.depth > last {
        let cause = format!("the dungeon \"{}\" ends at depth {last}", dungeon.id);
        return Err(dungeon.fault("", cause).into());
    }
    if output
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("tmx"))
    {
        return Err(Fault::new(
            output.display(),
            "a level is written as JSON, so its name must end in .tmj",
        )
        .into());
    }
    let mut made_from = campaign.dungeons.values().flat_map(|it| it.maps());
    let is_it = |it: &Map| {
        (files.real(&it.path))
            .is_some_and(|it| same_file::is_same_file(it, output).unwrap_or(false))
    };
    if made_from.any(is_it) {
        return Err(Fault::new(
            output.display(),
            "is one of the dungeon's own maps, so nothing was written",
        )
        .into());
    }
    let level = dungeon.generate(arguments.depth, arguments.seed);
    write(&level.map, output).map_err(|error| Fault::new(output.display(), error))?;
    let (rooms, loops) = (level.layout.rooms.len(), level.layout.loops());
    println!("Wrote {}: {rooms} rooms, {loops} loops", output.display());
    Ok(())
}

/// Writes a map that finds its tilesets from where it lies. Those that are built into the binary
/// are written beside it, unless it lies in a game that has them.
fn write(map: &Map, output: &Path) -> std::io::Result<()> {
    let whole = std::path::absolute(output)?;
    let folder = whole.parent().unwrap_or(&whole).canonicalize()?;
    let game = folder.ancestors().find(|it| it.join(MANIFEST).is_file());
    let beside = folder.join(format!(
        "{}_files",
        whole.file_stem().unwrap_or_default().display()
    ));
    let built_in = RefCell::new(BTreeSet::new());
    let locate = |path: &str| {
        let at_home = game
            .map(|it| it.join(path))
            .filter(|it| it.is_file() || !map.files.exists(path));
        let place = at_home.or_else(|| map.files.real(path)).unwrap_or_else(|| {
            built_in.borrow_mut().insert(path.to_owned());
            beside.join(path)
        });
        let reference = pathdiff::diff_paths(&place, &folder).unwrap_or(place);
        reference.to_string_lossy().replace('\\', "/")
    };
    // An object to a line gives faults a line to name.
    let text = map.to_json(&locate).replace("{\"id\":", "\n{\"id\":");
    let built_in = built_in.into_inner();
    for tileset in map.tilesets.iter().filter(|it| built_in.contains(&it.path)) {
        let shadows = tileset
            .notes
            .values()
            .filter_map(|it| it.properties.text("shadow"));
        let images = tileset.images().map(|it| it.path.clone());
        for path in shadows
            .map(|it| Files::resolve(&tileset.path, it))
            .chain(images)
            .chain([tileset.path.clone()])
        {
            let (copy, bytes) = (
                beside.join(&path),
                map.files.bytes(&path).map_err(std::io::Error::other)?,
            );
            copy.parent().map(std::fs::create_dir_all).transpose()?;
            std::fs::write(copy, bytes)?;
        }
    }
    super::replace(output, |it| writeln!(it, "{text}"))
        .map_err(|it| std::io::Error::other(it.cause))
}
