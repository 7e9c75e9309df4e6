//! Notices when a game's files are saved.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::content::{Files, names};
use crate::game::Source;

/// An editor saves in several steps, and Tiled saves several files, so changes must settle first.
const SETTLE: Duration = Duration::from_millis(150);

pub struct Watch {
    _watcher: RecommendedWatcher,
    changes: Receiver<Instant>,
    last_change: Option<Instant>,
}

impl Watch {
    /// Watches a game's content, its mods', and the folder of a loose map.
    pub fn new(source: &Source, files: &Files) -> notify::Result<Self> {
        let (sender, changes) = channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| {
                !event.kind.is_access() && event.paths.iter().any(|path| is_content(path))
            }) {
                sender.send(Instant::now()).ok();
            }
        })?;
        match (files.root(), source) {
            (Some(root), _) => {
                for top in ["assets", "maps"] {
                    watcher.watch(&root.join(files.spelling(top)), RecursiveMode::Recursive)?;
                }
            }
            (None, Source::Map(map)) => {
                let map = std::path::absolute(map)?;
                watcher.watch(map.parent().unwrap_or(&map), RecursiveMode::NonRecursive)?;
            }
            (None, _) => {}
        }
        // A mod may get its `assets` or its `maps` only later, so the whole of it is watched.
        for root in files.layers()[1..].iter().filter_map(Files::root) {
            watcher.watch(root, RecursiveMode::Recursive)?;
        }
        Ok(Self {
            _watcher: watcher,
            changes,
            last_change: None,
        })
    }

    /// Whether files have changed, and then been left alone, since this last said so.
    pub fn has_changed(&mut self) -> bool {
        self.last_change = self.changes.try_iter().last().or(self.last_change);
        self.last_change
            .take_if(|change| change.elapsed() > SETTLE)
            .is_some()
    }
}

fn is_content(path: &Path) -> bool {
    (path.file_name()).is_some_and(|name| names::is_content(&name.to_string_lossy()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_saved_in_a_mod_of_the_demo_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("assets")).unwrap();
        let files = Files::demo().with_mods(&[folder.path().into()]).unwrap();
        let watch = Watch::new(&Source::Demo, &files).unwrap();
        std::fs::write(folder.path().join("assets/game.json"), "{}").unwrap();
        watch.changes.recv_timeout(Duration::from_secs(60)).unwrap();
    }
}
