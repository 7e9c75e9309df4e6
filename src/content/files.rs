//! Where content comes from: the binary, a game's folder, or anywhere on disk.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs;
use std::io::{self, BufRead, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rust_embed::Embed;

use super::{Fault, limits};

#[derive(Embed)]
#[folder = "assets"]
#[prefix = "assets/"]
#[exclude = "source/*"]
struct DemoAssets;

#[derive(Embed)]
#[folder = "maps"]
#[prefix = "maps/"]
#[allow_missing = true]
struct DemoMaps;

/// A tree of files to read content from. Cloning is cheap.
///
/// Paths are relative to its root and use forward slashes, as in `assets/game.json`.
#[derive(Clone, Debug)]
pub struct Files(Arc<Source>);

#[derive(Debug)]
enum Source {
    Demo,
    Disk {
        /// As the user typed it, for messages.
        root: PathBuf,
        /// If set, the real path that no read may leave.
        fence: Option<PathBuf>,
    },
}

impl Files {
    /// The demo that is built into the binary.
    pub fn demo() -> Self {
        Self(Arc::new(Source::Demo))
    }

    /// A game's folder. Nothing outside it can be read, by `..`, absolute path or link.
    pub fn folder(root: impl AsRef<Path>) -> Result<Self, Fault> {
        let root = root.as_ref().to_owned();
        let real = (root.canonicalize()).map_err(|error| Fault::new(root.display(), why(error)))?;
        if !real.is_dir() {
            return Err(Fault::new(root.display(), "is not a folder"));
        }
        let fence = Some(real);
        Ok(Self(Arc::new(Source::Disk { root, fence })))
    }

    /// The files round one loose file, such as a map, and that file's path among them. It may
    /// refer to any other file on disk.
    pub fn around(file: impl AsRef<Path>) -> (Self, String) {
        let file = file.as_ref();
        let (root, name) = match (file.parent(), file.file_name()) {
            (Some(parent), Some(name)) => (parent.to_owned(), name),
            _ => (PathBuf::new(), file.as_os_str()),
        };
        let files = Self(Arc::new(Source::Disk { root, fence: None }));
        (files, name.to_string_lossy().into_owned())
    }

    /// The game that has a map in its folder `maps`, and the map's path in it. A game's folder is
    /// one with an `assets/game.json`. A map anywhere else in that folder is no part of the game.
    pub fn game_holding(file: impl AsRef<Path>) -> Option<(Self, String)> {
        let file = file.as_ref().canonicalize().ok()?;
        let is_game = |folder: &&Path| {
            file.starts_with(folder.join("maps")) && folder.join("assets/game.json").is_file()
        };
        let root = file.ancestors().skip(1).find(is_game)?;
        let path = Self::resolve("", file.strip_prefix(root).ok()?.to_str()?);
        Some((Self::folder(root).ok()?, path))
    }

    /// These files, unless only the demo has one at `path`. So a game need not bring its own copy
    /// of the interface's art, or of any sheet or sound that it is content with.
    pub fn or_demo(&self, path: &str) -> Self {
        if !self.exists(path) && embedded(path).is_some() {
            Self::demo()
        } else {
            self.clone()
        }
    }

    /// The root on disk. The built-in demo has none.
    pub fn root(&self) -> Option<&Path> {
        match &*self.0 {
            Source::Demo => None,
            Source::Disk { root, .. } => Some(root),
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
        match self.root() {
            Some(root) => Fault::new(root.join(path).display(), cause),
            None => Fault::new(path, cause),
        }
    }

    /// Whether there is such a file.
    pub fn exists(&self, path: &str) -> bool {
        match self.root() {
            Some(_) => self.on_disk(path).is_ok_and(|real| real.is_file()),
            None => embedded(path).is_some(),
        }
    }

    /// The paths of all files in a folder and the folders below it, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{}/", folder.trim_end_matches('/'));
        let mut paths: Vec<String> = Vec::new();
        if self.root().is_none() {
            let all = DemoAssets::iter().chain(DemoMaps::iter());
            paths.extend(all.filter(|path| path.starts_with(&prefix)).map(Cow::into));
        } else if let Ok(entries) = self.on_disk(folder).and_then(fs::read_dir) {
            for entry in entries.flatten() {
                let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    paths.extend(self.list(&path));
                } else {
                    paths.push(path);
                }
            }
        }
        paths.sort();
        paths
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
        let mut bytes = self.bytes(path)?;
        if let (text, _, false) = encoding_rs::UTF_8.decode(&bytes)
            && text.as_ptr() != bytes.as_ptr()
        {
            bytes = text.into_owned().into_bytes();
        }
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
        let opened = match self.root() {
            Some(_) => self.on_disk(path).and_then(open_limited),
            None => match embedded(path) {
                Some(bytes) => Ok(Box::new(io::Cursor::new(bytes)) as Box<dyn Input>),
                None => Err(io::ErrorKind::NotFound.into()),
            },
        };
        opened.map_err(|error| self.fault(path, why(error)))
    }

    fn on_disk(&self, path: &str) -> io::Result<PathBuf> {
        match &*self.0 {
            Source::Demo => Err(io::ErrorKind::NotFound.into()),
            Source::Disk { root, fence: None } => Ok(root.join(path)),
            Source::Disk {
                fence: Some(fence), ..
            } => {
                let outside = || io::Error::other("lies outside the game's folder");
                let path = Self::resolve("", path);
                if path.split('/').next() == Some("..") {
                    return Err(outside());
                }
                let real = fence.join(path).canonicalize()?;
                real.starts_with(fence).then_some(real).ok_or_else(outside)
            }
        }
    }
}

/// An open file.
pub(super) trait Input: BufRead + Seek {}

impl<T: BufRead + Seek> Input for T {}

/// The number of line ends in some text.
pub(super) fn count_lines(text: &[u8]) -> u32 {
    memchr::memchr_iter(b'\n', text).count() as u32
}

fn embedded(path: &str) -> Option<Cow<'static, [u8]>> {
    let path = Files::resolve("", path);
    let file = DemoAssets::get(&path).or_else(|| DemoMaps::get(&path))?;
    Some(file.data)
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
