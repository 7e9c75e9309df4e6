//! Which of the files in a game's folder a player gets.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;

use crate::content::{Faults, Files, names};
use crate::game::{Campaign, Setup, Source};

/// The game's own folders, which go whole.
const WHOLE: [&str; 3] = ["assets/", "maps/", "scenarios/"];
/// What editors, artists and cargo work with.
const WORKSHOP: [&str; 3] = ["schemas/", "assets/source/", "target/"];
const NOTICES: [&str; 5] = ["license", "licence", "copying", "credits", "readme"];

/// Whether a file is one for people to read, at the top of the folder.
pub fn is_notice(path: &str) -> bool {
    let path = path.to_lowercase();
    !path.contains('/') && NOTICES.iter().any(|it| path.starts_with(it))
}

fn is_shipped(path: &str) -> bool {
    let path = path.to_lowercase();
    let is_in = |folders: &[&str]| folders.iter().any(|it| path.starts_with(it));
    // A map may draw on pictures and tilesets anywhere, and on its project's classes.
    let may_be_read = names::is_content(&path) || path.ends_with(".tiled-project");
    !is_in(&WORKSHOP) && (is_in(&WHOLE) || may_be_read || is_notice(&path))
}

/// The files to ship, by their paths, once a copy with only those has been seen to pass `check`.
pub fn gather(files: &Files, setup: Setup) -> Result<BTreeMap<String, Vec<u8>>, Box<dyn Error>> {
    let (copy, mut gathered) = (tempfile::tempdir()?, BTreeMap::new());
    let all = files.list(".");
    for path in all.iter().map(|it| &it[2..]).filter(|it| is_shipped(it)) {
        let (bytes, to) = (files.bytes(path)?, copy.path().join(path));
        fs::create_dir_all(to.parent().unwrap_or(&to))?;
        fs::write(to, &bytes)?;
        gathered.insert(path.to_owned(), bytes);
    }
    let faults = Campaign::review(Source::at(copy.path()), setup, &mut Faults::default());
    faults.or_ok(gathered).map_err(|faults| {
        let faults = (faults.to_string()).replace(&*copy.path().to_string_lossy(), "game");
        format!("the game reads files that are not shipped; move them into `assets` or `maps`, outside `assets/source`:\n{faults}").into()
    })
}
