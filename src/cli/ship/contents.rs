//! Which of the files in a game's folder a player gets.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;

use tempfile::TempDir;

use crate::cli::new::ART;
use crate::content::{Faults, Files, names};
use crate::game::{Campaign, Setup, Source};

/// The game's own folders. Of any other, only what it reads goes.
const OWN: [&str; 3] = ["assets", "maps", "scenarios"];
/// What artists work with: their folder, and the endings of their documents and of archives.
const WORKSHOP: &str = "assets/source/";
const DRAFTS: [&str; 9] = [
    "psd", "xcf", "kra", "clip", "blend", "blend1", "zip", "7z", "rar",
];
const NOTICES: [&str; 5] = ["license", "licence", "copying", "credits", "readme"];
const NOTICE_FOLDERS: [&str; 2] = ["licenses", "licences"];

/// The paths of what is shipped.
pub struct Contents {
    pub game: BTreeSet<String>,
    /// What people read, which goes beside the program.
    pub notices: Vec<String>,
}

impl Contents {
    pub fn of(campaign: &Campaign) -> Result<Self, Faults> {
        // This comes first, since comparing files reads them too.
        let mut game = campaign.files_read()?;
        let files = &campaign.files.layers()[0];
        let own = OWN.iter().flat_map(|it| files.list(&files.spelling(it)));
        let own = own.filter(|it| !is_workshop(it));
        let (copied, made): (Vec<_>, Vec<_>) = own.partition(|it| is_the_demos(files, it));
        // A sheet of the maker's own may be cut from one of the demo's pictures.
        let stems: BTreeSet<_> = made.iter().filter_map(|it| names::stem(it)).collect();
        let is_paired = |path: &String| names::stem(path).is_some_and(|it| stems.contains(it));
        game.extend(copied.into_iter().filter(is_paired));
        game.extend(made);
        game.retain(|it| !it.to_lowercase().starts_with(WORKSHOP));
        let all = files.list(".").into_iter().map(|it| it[2..].to_owned());
        let notices = all.filter(|it| is_notice(it)).collect();
        Ok(Self { game, notices })
    }

    /// A name for the game's folder, which changes whenever a file comes or goes. So an update that is
    /// unpacked over an earlier one is not played with that one's leftovers.
    pub fn folder(&self) -> String {
        let paths = Vec::from_iter(self.game.iter().map(String::as_str)).join("\n");
        format!("game-{:08x}", crc32fast::hash(paths.as_bytes()))
    }

    /// A copy of the game with only these files, once that has been seen to pass `check`.
    pub fn checked_copy(&self, files: &Files, setup: Setup) -> Result<TempDir, Box<dyn Error>> {
        let copy = tempfile::tempdir()?;
        for path in &self.game {
            let to = copy.path().join(path);
            fs::create_dir_all(to.parent().unwrap_or(&to))?;
            fs::write(to, files.bytes(path)?)?;
        }
        let faults = Campaign::check_with(Source::at(copy.path()), setup);
        if faults.is_empty() {
            return Ok(copy);
        }
        let faults = (faults.to_string()).replace(&*copy.path().to_string_lossy(), "game");
        Err(format!(
            "the game reads files that are not shipped; move them out of `assets/source`:\n{faults}"
        )
        .into())
    }
}

fn is_notice(path: &str) -> bool {
    let path = path.to_lowercase();
    match path.split_once('/') {
        Some((folder, _)) => NOTICE_FOLDERS.contains(&folder),
        None => NOTICES.iter().any(|it| path.starts_with(it)),
    }
}

fn is_workshop(path: &str) -> bool {
    let path = path.to_lowercase();
    path.starts_with(WORKSHOP) || (path.rsplit_once('.')).is_some_and(|it| DRAFTS.contains(&it.1))
}

/// Whether a file is still as `flagstone new` copied it from the demo, which the program holds.
fn is_the_demos(files: &Files, path: &str) -> bool {
    let demo = Files::demo();
    ART.iter().any(|it| path.starts_with(it))
        && demo.exists(path)
        && match names::json_stem(path) {
            // These were given a `$schema`.
            Some(_) => files.json::<serde_json::Value>(path) == demo.json(path),
            None => files.bytes(path) == demo.bytes(path),
        }
}
