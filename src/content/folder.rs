//! A game's folder, which gives the same files on every system and nothing from outside itself.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use super::names::{is_litter, stand_ins};

/// The names in one folder, by their lower case.
type Names = BTreeMap<String, BTreeSet<String>>;

#[derive(Debug)]
pub(super) struct Folder {
    /// The real path that no read may leave.
    fence: PathBuf,
    /// Each folder is read once, so that looking for many missing files stays linear.
    listed: Mutex<HashMap<String, Names>>,
}

/// What lies in a folder and below it.
#[derive(Default)]
pub(super) struct Listing {
    pub files: Vec<String>,
    /// The folders that cannot be looked into.
    pub closed: Vec<(String, io::Error)>,
}

impl Listing {
    /// The files below a folder that is in no game, with `top` before their paths.
    pub fn of_loose(folder: &Path, top: &str) -> Self {
        let real = Path::new(".").join(folder).canonicalize();
        let mut listing = real.map_or_else(|_| Self::default(), |it| Folder::new(it).list("."));
        let closed = listing.closed.iter_mut().map(|(path, _)| path);
        for path in listing.files.iter_mut().chain(closed) {
            path.replace_range(..1, top);
        }
        listing
    }
}

impl Folder {
    pub fn new(fence: PathBuf) -> Self {
        let listed = Mutex::default();
        Self { fence, listed }
    }

    /// The file that `path` means, as it is spelt on disk. Letter case does not count, and the
    /// ending may be one that [stands in](stand_ins). A step that is not there stays as it is.
    pub fn spelling(&self, path: &str) -> String {
        let mut listed = self.listed.lock().unwrap_or_else(PoisonError::into_inner);
        let mut spelt = String::new();
        for step in path.split_inclusive('/') {
            let names = (listed.entry(spelt.clone())).or_insert_with(|| self.names_in(&spelt));
            let find = |name: &str| {
                let alike = names.get(&name.to_lowercase())?;
                alike.get(name).or(alike.first())
            };
            match step.strip_suffix('/') {
                Some(folder) => spelt.extend([find(folder).map_or(folder, |it| it), "/"]),
                None => {
                    let found = find(step).or_else(|| stand_ins(path).find_map(|it| find(&it)));
                    spelt.push_str(found.map_or(step, |it| it));
                }
            }
        }
        spelt
    }

    pub fn forget_names(&self) {
        (self.listed.lock().unwrap_or_else(PoisonError::into_inner)).clear();
    }

    fn names_in(&self, folder: &str) -> Names {
        let mut names = Names::new();
        let entries = self.inside(folder).and_then(fs::read_dir);
        for entry in entries.into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            names.entry(name.to_lowercase()).or_default().insert(name);
        }
        names
    }

    /// The real path of a file or a folder. "Not found" means that nothing at all is there.
    pub fn real(&self, path: &str) -> io::Result<PathBuf> {
        self.inside(&self.spelling(path))
    }

    fn inside(&self, spelt: &str) -> io::Result<PathBuf> {
        let outside = || io::Error::other("lies outside the game's folder");
        if spelt.split('/').next() == Some("..") {
            return Err(outside());
        }
        let whole = self.fence.join(spelt);
        match whole.canonicalize() {
            Ok(real) if real.starts_with(&self.fence) => Ok(real),
            Ok(_) => Err(outside()),
            Err(error) => Err(self.bad_link(&whole).unwrap_or(error)),
        }
    }

    /// Why nothing can be at a path, if a link on the way is to blame.
    fn bad_link(&self, whole: &Path) -> Option<io::Error> {
        let mut steps = whole
            .ancestors()
            .take_while(|it| it.starts_with(&self.fence));
        let last = steps.find(|it| it.symlink_metadata().is_ok())?;
        Some(io::Error::other(match last.canonicalize() {
            Ok(real) if real.starts_with(&self.fence) => return None,
            Ok(_) => "lies outside the game's folder",
            Err(_) => "is reached by a link that leads nowhere",
        }))
    }

    /// Links are followed last, and no folder is entered twice, so a loop ends and a folder with two
    /// names is listed under its own.
    pub fn list(&self, top: &str) -> Listing {
        let (mut listing, mut entered) = (Listing::default(), BTreeSet::new());
        let mut waiting = VecDeque::from([top.to_owned()]);
        while let Some(folder) = waiting.pop_front() {
            let entries = match self.real(&folder) {
                Ok(real) if !entered.insert(real.clone()) => continue,
                real => real.and_then(|real| fs::read_dir(real)?.collect::<io::Result<Vec<_>>>()),
            };
            let mut entries = match entries {
                Ok(entries) => entries,
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => {
                    listing.closed.push((folder, error));
                    continue;
                }
            };
            entries.sort_by_cached_key(fs::DirEntry::file_name);
            for entry in entries {
                let (name, real) = (entry.file_name(), entry.path());
                let path = format!("{folder}/{}", name.to_string_lossy());
                // A link that leads nowhere can only be judged by its name.
                let is_folder =
                    (real.metadata()).map_or(real.extension().is_none(), |it| it.is_dir());
                match (is_litter(&name.to_string_lossy()), is_folder) {
                    (true, _) => {}
                    (false, false) => listing.files.push(path),
                    (false, true) if real.is_symlink() => waiting.push_back(path),
                    (false, true) => waiting.push_front(path),
                }
            }
        }
        listing
    }
}
