//! How each system wants a program laid out, named and given its icon.

use std::borrow::Cow;
use std::collections::HashMap;
use std::error::Error;
use std::io::{self, Cursor};
use std::path::PathBuf;

use editpe::constants::{IMAGE_SUBSYSTEM_WINDOWS_GUI, VS_FILE_DESCRIPTION, VS_PRODUCT_NAME};
use editpe::{VersionInfo, VersionStringTable};
use image::imageops::{FilterType, resize};
use image::{ImageFormat, ImageResult, RgbaImage};
use quick_xml::escape::escape;

/// One file of the archive.
pub struct Entry {
    pub path: String,
    body: Body,
    pub is_program: bool,
}

enum Body {
    Bytes(Vec<u8>),
    /// It is read only as it is packed, so a game need not fit in memory.
    File(PathBuf),
}

impl Entry {
    pub fn file(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            path: path.into(),
            body: Body::Bytes(bytes.into()),
            is_program: false,
        }
    }

    pub fn copy(path: String, of: PathBuf) -> Self {
        Self {
            body: Body::File(of),
            ..Self::file(path, [])
        }
    }

    pub fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        match &self.body {
            Body::Bytes(bytes) => Ok(bytes.into()),
            Body::File(path) => std::fs::read(path).map(Cow::from),
        }
    }

    fn program(path: String, bytes: Vec<u8>) -> Self {
        Self {
            is_program: true,
            ..Self::file(path, bytes)
        }
    }
}

/// What a game is known by.
pub struct Identity<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub icon: RgbaImage,
}

impl Identity<'_> {
    /// The title, less what some system cannot have in a file's name.
    pub fn file_name(&self) -> String {
        let name: String = self.title.replace(is_barred, "").chars().take(60).collect();
        let names = [name.trim_matches([' ', '.']), self.id];
        let name = names.into_iter().find(|it| suits_windows(it));
        name.unwrap_or("Game").to_owned()
    }

    /// The icon as a PNG of 256×256, which all three systems take. Pixel art stays sharp.
    fn png(&self) -> ImageResult<Vec<u8>> {
        let filter = match self.icon.width() {
            ..=32 => FilterType::Nearest,
            _ => FilterType::CatmullRom,
        };
        let mut png = Cursor::new(Vec::new());
        resize(&self.icon, 256, 256, filter).write_to(&mut png, ImageFormat::Png)?;
        Ok(png.into_inner())
    }
}

#[derive(Clone, Copy)]
pub enum System {
    Linux,
    Windows,
    MacOs,
}

impl System {
    /// The system that a program was built for.
    pub fn of(program: &[u8]) -> Option<Self> {
        match program {
            [0x7f, b'E', b'L', b'F', ..] => Some(Self::Linux),
            [b'M', b'Z', ..] => Some(Self::Windows),
            [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, ..] => Some(Self::MacOs),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Windows => "windows",
            Self::MacOs => "macos",
        }
    }

    /// The paths that could not be unpacked on it, each with the cause.
    pub fn objections<'a>(
        self,
        paths: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = (&'a str, String)> {
        let mut seen = HashMap::new();
        paths.filter_map(move |path| {
            let twin = seen
                .insert(path.to_lowercase(), path)
                .filter(|it| *it != path);
            let cause = match self {
                Self::Linux => return None,
                Self::Windows if !path.split('/').all(suits_windows) => {
                    "Windows allows no file of this name".to_owned()
                }
                _ => format!("on the player's system this is the same file as {}", twin?),
            };
            Some((path, cause))
        })
    }

    /// The engine under the game's name and icon.
    pub fn dress(self, engine: Vec<u8>, game: &Identity) -> Result<Vec<Entry>, Box<dyn Error>> {
        let (name, png) = (game.file_name(), game.png()?);
        Ok(match self {
            // The ending keeps a game whose id is `game` apart from its folder.
            Self::Linux => vec![
                Entry::program(format!("{}.bin", game.id), engine),
                Entry::file("icon.png", png),
            ],
            Self::Windows => vec![Entry::program(
                format!("{name}.exe"),
                windowed(engine, game.title, &png)?,
            )],
            Self::MacOs => {
                let path = |rest: &str| format!("{name}.app/Contents/{rest}");
                vec![
                    Entry::program(path("MacOS/flagstone"), engine),
                    Entry::file(path("Info.plist"), plist(game)),
                    Entry::file(path("Resources/icon.icns"), icns(&png)),
                ]
            }
        })
    }
}

fn is_barred(letter: char) -> bool {
    letter.is_control() || r#"<>:"/\|?*"#.contains(letter)
}

/// Whether Windows, which is the strictest, lets a file or a folder have a name.
fn suits_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    let is_device = matches!(
        stem.trim_end().as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    !(name.is_empty() || is_device || name.contains(is_barred) || name.ends_with([' ', '.']))
}

/// A Windows program with a name and an icon, which opens no console.
fn windowed(program: Vec<u8>, title: &str, png: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut image = editpe::Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(ico(png))?;
    let names = [VS_PRODUCT_NAME, VS_FILE_DESCRIPTION].map(|key| (key.into(), title.into()));
    resources.set_version_info(&VersionInfo {
        strings: vec![VersionStringTable {
            // American English in UTF-16, which is where Windows looks last.
            key: "040904B0".into(),
            strings: names.into_iter().collect(),
        }],
        ..Default::default()
    })?;
    image.set_resource_directory(resources)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(image.data().to_vec())
}

/// A Windows icon of one picture, with 256×256 pixels of 32 bits.
fn ico(png: &[u8]) -> Vec<u8> {
    let head = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let [size, offset] = [png.len() as u32, head.len() as u32 + 8].map(u32::to_le_bytes);
    [&head[..], &size, &offset, png].concat()
}

/// The same for macOS.
fn icns(png: &[u8]) -> Vec<u8> {
    let [whole, part] = [16, 8].map(|head| (png.len() as u32 + head).to_be_bytes());
    [&b"icns"[..], &whole, b"ic08", &part, png].concat()
}

fn plist(game: &Identity) -> String {
    let (title, id) = (escape(game.title), game.id.replace('_', "-"));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>CFBundleName</key><string>{title}</string>
<key>CFBundleIdentifier</key><string>flagstone.{id}</string>
<key>CFBundleExecutable</key><string>flagstone</string>
<key>CFBundleIconFile</key><string>icon</string>
<key>CFBundlePackageType</key><string>APPL</string>
<key>NSHighResolutionCapable</key><true/>
</dict></plist>
"#
    )
}
