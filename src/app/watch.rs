//! Notices when a game's files are saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::content::{Files, names};
use crate::game::Source;

/// An editor saves in several steps, and a checkout changes many files, so changes must settle first.
/// A game would lose whatever is defined in a file that was caught missing.
const SETTLE: Duration = Duration::from_millis(150);
/// A map or a sheet that is caught half written is only tried again, so it waits less.
const GLANCE: Duration = Duration::from_millis(5);

pub struct Watch {
    _watcher: RecommendedWatcher,
    events: Receiver<(Instant, PathBuf)>,
    last_change: Option<Instant>,
    changed: BTreeSet<PathBuf>,
    /// Something that changed earlier is still to be read.
    is_behind: bool,
}

/// What has been saved.
#[derive(Debug, PartialEq)]
pub enum Saved {
    /// By their [keys](names::key).
    Sheets(BTreeSet<String>),
    /// Maps, tilesets and their images, by their files' names.
    Maps(BTreeSet<String>),
    /// Files in `assets/data`.
    Data,
    Anything,
}

impl Watch {
    /// Watches a game's content, its mods', and the folder of a loose map. Each change calls `wake`,
    /// on another thread.
    pub fn new(
        source: &Source,
        files: &Files,
        wake: impl Fn() + Send + 'static,
    ) -> notify::Result<Self> {
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let changes = event.into_iter().filter(|it| !it.kind.is_access());
            for path in changes.flat_map(|it| it.paths).filter(|it| is_content(it)) {
                sender.send((Instant::now(), path)).ok();
                wake();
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
            events,
            last_change: None,
            changed: BTreeSet::new(),
            is_behind: false,
        })
    }

    /// What has changed, and then been left alone, since this last gave anything.
    pub fn saved(&mut self) -> Option<Saved> {
        for (time, path) in self.events.try_iter() {
            self.last_change = Some(time);
            self.changed.insert(path);
        }
        let quiet = self.last_change?.elapsed();
        let saved = match self.is_behind {
            true => Saved::Anything,
            false => Saved::of(&self.changed),
        };
        let wait = match saved {
            Saved::Sheets(_) | Saved::Maps(_) => GLANCE,
            Saved::Data | Saved::Anything => SETTLE,
        };
        (quiet > wait).then(|| {
            (self.last_change, self.changed, self.is_behind) = Default::default();
            saved
        })
    }

    /// Whether `saved` has changes in hand, and must soon be asked again.
    pub fn is_settling(&self) -> bool {
        self.last_change.is_some()
    }

    /// Notes that what was saved could not be read. Everything is then read, once it has settled
    /// if it has not been given the time, and otherwise after the next change.
    pub fn fall_behind(&mut self, unread: &Saved) {
        self.is_behind = true;
        self.last_change = (*unread != Saved::Anything).then(Instant::now);
    }
}

impl Saved {
    fn of(paths: &BTreeSet<PathBuf>) -> Self {
        let lower = |path: &PathBuf| path.to_string_lossy().to_lowercase().replace('\\', "/");
        let all = |is_one: fn(&str) -> bool, name: fn(&str) -> String| {
            let one = |path| Some(lower(path)).filter(|it| is_one(it) && path.is_file());
            (paths.iter().map(|it| Some(name(&one(it)?)))).collect::<Option<BTreeSet<_>>>()
        };
        let sheets = all(|it| it.contains("assets/sprites/"), names::key).map(Self::Sheets);
        let is_of_maps = |it: &str| {
            names::is_of_maps(it) && !it.contains("assets/ui/") && !it.contains("assets/sprites/")
        };
        let name = |it: &str| it.rsplit('/').next().unwrap_or(it).to_owned();
        let is_data = |it: &str| it.contains("assets/data/") && names::json_stem(it).is_some();
        let data = all(is_data, name).map(|_| Self::Data);
        (all(is_of_maps, name).map(Self::Maps).or(sheets).or(data)).unwrap_or(Self::Anything)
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
        let (waker, woken) = channel();
        let watch = Watch::new(&Source::Demo, &files, move || _ = waker.send(())).unwrap();
        std::fs::write(folder.path().join("assets/imp.aseprite"), "").unwrap();

        woken.recv_timeout(Duration::from_secs(60)).unwrap();
        assert!(watch.events.try_recv().unwrap().1.ends_with("imp.aseprite"));
    }

    #[test]
    fn only_files_of_one_sort_that_are_still_there_are_read_by_themselves() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(folder.path().join("assets/sprites")).unwrap();
        std::fs::create_dir_all(folder.path().join("assets/data")).unwrap();
        let (sheet, map, data) = ("assets/sprites/Imp.ase", "cave.tmx", "assets/data/imp.json");
        let manifest = "assets/game.json";
        let tiles = ["Cave.tsx", "cave.png"];
        for path in [sheet, map, data, manifest].into_iter().chain(tiles) {
            std::fs::write(folder.path().join(path), "").unwrap();
        }
        let saved =
            |paths: &[&str]| Saved::of(&paths.iter().map(|it| folder.path().join(it)).collect());

        assert_eq!(saved(&[sheet]), Saved::Sheets(["imp".into()].into()));
        assert_eq!(saved(&[map]), Saved::Maps(["cave.tmx".into()].into()));
        assert_eq!(
            saved(&tiles),
            Saved::Maps(tiles.map(str::to_lowercase).into())
        );
        assert_eq!(saved(&[data]), Saved::Data);
        for paths in [&[sheet, map][..], &[data, manifest], &["gone.tmj"]] {
            assert_eq!(saved(paths), Saved::Anything);
        }
    }
}
