//! Where content comes from: the binary, a game's folder, or anywhere on disk.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::fs;
use std::io::{self, BufRead, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::folder::{Folder, Listing};
use super::tokens::{Outline, count_lines, end_lines_in_feeds};
use super::{Fault, embedded, limits};

/// The file that makes a folder a game.
pub const MANIFEST: &str = "assets/game.json";

/// A tree of files to read content from. Cloning is cheap.
///
/// Paths are relative to its root and use forward slashes, as in `assets/game.json`.
#[derive(Clone, Debug)]
pub struct Files(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    source: Source,
    /// Those of the files that a line has been asked of since they were last read.
    outlines: Mutex<HashMap<String, Outline>>,
    /// The paths that have been opened.
    opened: Mutex<BTreeSet<String>>,
}

/// Each root is as the user typed it, for messages.
#[derive(Debug)]
enum Source {
    /// What is embedded, below a folder that is empty or ends in a slash.
    Demo(String),
    Game {
        root: PathBuf,
        folder: Folder,
    },
    Loose {
        root: PathBuf,
    },
    /// A game, the mods that are laid over it, and then a scenario's folders.
    Layers {
        layers: Vec<Files>,
        /// The scenario's id, and the first of its layers.
        scenario: Option<(String, usize)>,
    },
}

impl Files {
    fn of(source: Source) -> Self {
        Self(Arc::new(Shared {
            source,
            outlines: Mutex::default(),
            opened: Mutex::default(),
        }))
    }

    /// A game, its mods and a scenario's parts, of which the last to have a path serves for it.
    pub(super) fn layered(mut layers: Vec<Self>, scenario: Option<&str>, parts: Vec<Self>) -> Self {
        let scenario = scenario.map(|id| (id.to_owned(), layers.len()));
        layers.extend(parts);
        match &layers[..] {
            [only] => only.clone(),
            _ => Self::of(Source::Layers { layers, scenario }),
        }
    }

    /// The game's own files, then each mod's, and then a scenario's.
    pub fn layers(&self) -> &[Self] {
        match &self.0.source {
            Source::Layers { layers, .. } => layers,
            _ => std::slice::from_ref(self),
        }
    }

    /// The same without the scenario's.
    pub fn game_layers(&self) -> &[Self] {
        match &self.0.source {
            Source::Layers {
                layers,
                scenario: Some((_, first)),
            } => &layers[..*first],
            _ => self.layers(),
        }
    }

    /// The id of the scenario that is laid over these files.
    pub fn scenario(&self) -> Option<&str> {
        match &self.0.source {
            Source::Layers { scenario, .. } => scenario.as_ref().map(|(id, _)| id.as_str()),
            _ => None,
        }
    }

    /// A folder of one layer as a tree of its own, if it is there.
    pub(super) fn within(&self, top: &str) -> Result<Option<Self>, Fault> {
        let Some(root) = self.root() else {
            let folder = || Self::of(Source::Demo(format!("{top}/")));
            return Ok((!self.list(top).is_empty()).then(folder));
        };
        match self.on_disk(top) {
            Ok(_) => Self::folder(root.join(self.spelling(top))).map(Some),
            Err(error) if self.claims(top) => Err(self.fault(top, error)),
            Err(_) => Ok(None),
        }
    }

    /// The demo that is built into the binary.
    pub fn demo() -> Self {
        Self::of(Source::Demo(String::new()))
    }

    /// A game's folder. Nothing outside it can be read, by `..`, absolute path or link.
    ///
    /// Names match in any letter case, and `swing.wav` serves for `swing.ogg`. To see files that
    /// have come or gone since they were looked for, call [`Self::forget_names`].
    pub fn folder(root: impl AsRef<Path>) -> Result<Self, Fault> {
        let root = root.as_ref().to_owned();
        let real = (root.canonicalize()).map_err(|error| Fault::new(root.display(), why(error)))?;
        if !real.is_dir() {
            return Err(Fault::new(root.display(), "is not a folder"));
        }
        let folder = Folder::new(real);
        Ok(Self::of(Source::Game { root, folder }))
    }

    /// Has folders listed afresh, so that files which have come or gone are seen.
    pub fn forget_names(&self) {
        for layer in self.layers() {
            if let Source::Game { folder, .. } = &layer.0.source {
                folder.forget_names();
            }
        }
    }

    /// The files round one loose file, such as a map, and that file's path among them. It may
    /// refer to any other file on disk.
    pub fn around(file: impl AsRef<Path>) -> (Self, String) {
        let file = file.as_ref();
        let (root, name) = match (file.parent(), file.file_name()) {
            (Some(parent), Some(name)) => (parent.to_owned(), name),
            _ => (PathBuf::new(), file.as_os_str()),
        };
        let files = Self::of(Source::Loose { root });
        (files, name.to_string_lossy().into_owned())
    }

    /// The game that has a map in its folder `maps`, and the map's path in it. A game's folder is
    /// one with an `assets/game.json`. A map anywhere else in that folder is no part of the game,
    /// unless it is in the `maps` of one of its scenarios.
    pub fn game_holding(file: impl AsRef<Path>) -> Option<(Self, String)> {
        let file = file.as_ref().canonicalize().ok()?;
        file.ancestors().skip(1).find_map(|root| {
            let path = Self::resolve("", file.strip_prefix(root).ok()?.to_str()?);
            let (top, rest) = path.split_once('/')?;
            let game = Self::game_at(top.eq_ignore_ascii_case("maps").then_some(root)?)?;
            Some((game, format!("maps/{rest}")))
        })
    }

    /// These files, unless only the demo has one at `path`. So a game need not bring its own copy
    /// of the interface's art, or of any sheet or sound that it is content with.
    pub fn or_demo(&self, path: &str) -> Self {
        if !self.claims(path) && built_in(path).is_some() {
            Self::demo()
        } else {
            self.clone()
        }
    }

    /// Whether these are the files round a loose one, and not a game's.
    pub(super) fn is_loose(&self) -> bool {
        matches!(self.0.source, Source::Loose { .. })
    }

    /// The root on disk. The built-in demo has none.
    pub fn root(&self) -> Option<&Path> {
        match &self.0.source {
            Source::Demo(_) => None,
            Source::Game { root, .. } | Source::Loose { root } => Some(root),
            Source::Layers { layers, .. } => layers[0].root(),
        }
    }

    /// The path that `reference` means when it is written in the file `from`. Backslashes count
    /// as slashes.
    pub fn resolve(from: &str, reference: &str) -> String {
        let reference = reference.replace('\\', "/");
        let joined = match from.rfind('/') {
            Some(end) if !Path::new(&reference).has_root() => [&from[..=end], &reference].concat(),
            _ => reference,
        };
        let mut parts: Vec<&str> = Vec::new();
        for part in joined.split('/') {
            match (part, parts.last()) {
                (".", _) | ("", Some(_)) => {}
                ("..", Some(&last)) if !matches!(last, ".." | "") => drop(parts.pop()),
                _ => parts.push(part),
            }
        }
        parts.join("/")
    }

    /// A fault in one of these files.
    pub fn fault(&self, path: &str, cause: impl Display) -> Fault {
        let (layer, path) = self.layer(path);
        match layer.root() {
            Some(root) => Fault::new(root.join(layer.spelling(path)).display(), cause),
            None => Fault::new(layer.embedded_path(path), cause),
        }
    }

    /// Where a file is on disk, unless it is built into the binary.
    pub fn real(&self, path: &str) -> Option<PathBuf> {
        self.on_disk(path).ok()
    }

    /// Whether there is such a file.
    pub fn exists(&self, path: &str) -> bool {
        let (layer, path) = self.layer(path);
        match layer.root() {
            Some(_) => layer.on_disk(path).is_ok_and(|real| real.is_file()),
            None => built_in(&layer.embedded_path(path)).is_some(),
        }
    }

    /// Whether anything is meant to be at a path, even if it cannot be read, as with a link that
    /// leads out of a game's folder.
    pub fn claims(&self, path: &str) -> bool {
        let is_absent = |error: &io::Error| {
            use io::ErrorKind::{NotADirectory, NotFound};
            matches!(error.kind(), NotFound | NotADirectory)
        };
        self.exists(path) || self.on_disk(path).is_err_and(|error| !is_absent(&error))
    }

    /// The path of the file that is read for `path`, which in a game's folder may have another
    /// letter case or ending.
    pub fn spelling(&self, path: &str) -> String {
        match &self.0.source {
            Source::Game { folder, .. } => folder.spelling(&Self::resolve("", path)),
            Source::Demo(_) | Source::Loose { .. } => path.to_owned(),
            Source::Layers { .. } => {
                let (layer, path) = self.layer(path);
                layer.spelling(path)
            }
        }
    }

    /// Whether there is such a file, spelt just so below the top folder.
    pub fn has_exactly(&self, path: &str) -> bool {
        let (wanted, found) = (Self::resolve("", path), self.spelling(path));
        self.exists(path) && wanted.split('/').skip(1).eq(found.split('/').skip(1))
    }

    /// The paths of all files in a folder and the folders below it, sorted. What systems and
    /// editors leave there is passed over.
    pub fn list(&self, folder: &str) -> Vec<String> {
        self.survey(folder).0
    }

    /// What [`Self::list`] gives, and a fault for each folder that it cannot look into.
    pub fn survey(&self, top: &str) -> (Vec<String>, Vec<Fault>) {
        let top = top.trim_end_matches('/');
        let Listing { mut files, closed } = match &self.0.source {
            Source::Game { folder, .. } => folder.list(top),
            Source::Loose { root } => Listing::of_loose(&root.join(top), top),
            Source::Layers { layers, .. } => {
                let (files, closed): (Vec<_>, Vec<_>) =
                    layers.iter().map(|it| it.survey(top)).unzip();
                let files: BTreeSet<_> = files.into_iter().flatten().collect();
                return (files.into_iter().collect(), closed.concat());
            }
            Source::Demo(root) => {
                let prefix = format!("{root}{top}/");
                let files = embedded::paths().filter(|path| path.starts_with(&prefix));
                let files = files.map(|path| path[root.len()..].to_owned());
                let (files, closed) = (files.collect(), Vec::new());
                Listing { files, closed }
            }
        };
        files.sort();
        let fault = |(path, error): (String, io::Error)| self.fault(&path, error);
        (files, closed.into_iter().map(fault).collect())
    }

    /// A file's contents.
    pub fn bytes(&self, path: &str) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        let read = self.open(path)?.read_to_end(&mut bytes);
        read.map_err(|error| self.fault(path, error))?;
        Ok(bytes)
    }

    /// A text file's contents, without its byte-order mark.
    pub fn text(&self, path: &str) -> Result<String, Fault> {
        self.outlines().remove(path);
        let mut bytes = self.bytes(path)?;
        if let (text, _, false) = encoding_rs::UTF_8.decode(&bytes)
            && text.as_ptr() != bytes.as_ptr()
        {
            bytes = text.into_owned().into_bytes();
        }
        end_lines_in_feeds(&mut bytes);
        let text = String::from_utf8(bytes).map_err(|error| {
            let fault = self.fault(path, "the text is not UTF-8; save the file as UTF-8");
            fault.on_line(1 + count_lines(&error.as_bytes()[..error.utf8_error().valid_up_to()]))
        })?;
        if text.trim_start().is_empty() {
            return Err(self.fault(path, "the file is empty"));
        }
        Ok(text)
    }

    pub(super) fn open(&self, path: &str) -> Result<Box<dyn Input>, Fault> {
        let (layer, path) = self.layer(path);
        let opened = match layer.root() {
            Some(_) => layer.on_disk(path).and_then(open_limited),
            None => match built_in(&layer.embedded_path(path)) {
                Some(bytes) => Ok(Box::new(io::Cursor::new(bytes)) as Box<dyn Input>),
                None => Err(io::ErrorKind::NotFound.into()),
            },
        };
        let input = opened.map_err(|error| layer.fault(path, why(error)))?;
        (layer
            .0
            .opened
            .lock()
            .unwrap_or_else(PoisonError::into_inner))
        .insert(path.to_owned());
        Ok(input)
    }

    /// The files of one layer that have been read so far, as they are spelt on disk.
    #[cfg(feature = "graphics")]
    pub(crate) fn opened(&self) -> BTreeSet<String> {
        let opened = self.0.opened.lock().unwrap_or_else(PoisonError::into_inner);
        opened.iter().map(|it| self.spelling(it)).collect()
    }

    pub(super) fn outlines(&self) -> MutexGuard<'_, HashMap<String, Outline>> {
        (self.0.outlines.lock()).unwrap_or_else(PoisonError::into_inner)
    }

    fn embedded_path(&self, path: &str) -> String {
        match &self.0.source {
            Source::Demo(root) => format!("{root}{path}"),
            _ => path.to_owned(),
        }
    }

    fn on_disk(&self, path: &str) -> io::Result<PathBuf> {
        match &self.0.source {
            Source::Demo(_) => Err(io::ErrorKind::NotFound.into()),
            Source::Game { folder, .. } => folder.real(&Self::resolve("", path)),
            Source::Loose { root } => Ok(root.join(path)),
            Source::Layers { .. } => {
                let (layer, path) = self.layer(path);
                layer.on_disk(path)
            }
        }
    }
}

/// An open file.
pub(super) trait Input: BufRead + Seek {}

impl<T: BufRead + Seek> Input for T {}

fn built_in(path: &str) -> Option<Cow<'static, [u8]>> {
    embedded::bytes(&Files::resolve("", path))
}

fn open_limited(path: PathBuf) -> io::Result<Box<dyn Input>> {
    let metadata = fs::metadata(&path)?;
    if !metadata.is_file() {
        Err(io::Error::other("is not a file"))
    } else if metadata.len() > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 20;
        Err(io::Error::other(format!(
            "is larger than the limit of {limit} MiB"
        )))
    } else {
        Ok(Box::new(io::BufReader::new(fs::File::open(path)?)))
    }
}

fn why(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file".to_owned(),
        _ => error.to_string(),
    }
}
