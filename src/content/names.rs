//! What a file's name says of it.

/// How JSON files end, the usual way first. Notepad adds `.txt` unasked.
const JSON: &[&str] = &[".json", ".jsonc", ".json5", ".json.txt"];
/// How sounds end, in order of preference. Those after MP3 are found only to be named in a fault.
const SOUNDS: &[&str] = &[
    ".ogg", ".oga", ".flac", ".wav", ".mp3", ".opus", ".m4a", ".aac", ".aif", ".aiff", ".wma",
];
/// How pictures end, in order of preference. Those from SVG on are found only to be named in a fault.
const PICTURES: &[&str] = &[
    ".png",
    ".webp",
    ".jpg",
    ".jpeg",
    ".gif",
    ".bmp",
    ".tga",
    ".aseprite",
    ".ase",
    ".svg",
    ".tif",
    ".tiff",
    ".avif",
    ".heic",
];
/// How Aseprite's own files end.
const ASEPRITE: &[&str] = &[".aseprite", ".ase"];
/// How sprite sheets end, in order of preference.
const SHEETS: &[&str] = &[
    ".json",
    ".jsonc",
    ".json5",
    ".json.txt",
    ".aseprite",
    ".ase",
];
/// How translations end.
const FLUENT: &[&str] = &[".ftl", ".ftl.txt"];
/// The folders in which the engine, not the maker, chooses a file's ending.
const FAMILIES: [(&str, &[&str]); 5] = [
    ("assets/", JSON),
    ("assets/lang/", FLUENT),
    ("assets/sprites/", SHEETS),
    ("assets/sounds/", SOUNDS),
    ("assets/ui/", PICTURES),
];

fn without<'a>(path: &'a str, endings: &[&str]) -> Option<&'a str> {
    endings.iter().find_map(|ending| {
        let (stem, rest) = path.split_at_checked(path.len().checked_sub(ending.len())?)?;
        rest.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// A path less its ending, if it is that of a JSON file.
pub fn json_stem(path: &str) -> Option<&str> {
    without(path, JSON)
}

/// A path less its ending, if it could be that of a sprite sheet.
pub fn sheet_stem(path: &str) -> Option<&str> {
    without(path, SHEETS)
}

/// A path less its ending, if it is that of a translation.
pub(super) fn translation_stem(path: &str) -> Option<&str> {
    without(path, FLUENT)
}

/// Whether a path is that of one of Aseprite's own files.
pub(super) fn is_aseprite(path: &str) -> bool {
    without(path, ASEPRITE).is_some()
}

/// A path less its ending, if it is that of a JSON file, a translation, a sound or a picture.
pub fn stem(path: &str) -> Option<&str> {
    (FAMILIES.iter()).find_map(|(_, endings)| without(path, endings))
}

/// The names of the files that serve for `path` if it is not there: `swing.wav` for `swing.ogg`.
pub(super) fn stand_ins(path: &str) -> impl Iterator<Item = String> {
    let name = path.rsplit('/').next().unwrap_or(path);
    (FAMILIES.iter().filter(|(top, _)| path.starts_with(top)))
        .filter_map(move |(_, endings)| Some((without(name, endings)?, *endings)))
        .flat_map(|(stem, endings)| endings.iter().map(move |it| format!("{stem}{it}")))
}

/// Whether a file of this name could be part of a game.
#[cfg(feature = "graphics")]
pub fn is_content(name: &str) -> bool {
    /// How Tiled's files and fonts end.
    const OTHERS: &[&str] = &[
        ".tmj", ".tmx", ".tsj", ".tsx", ".tj", ".tx", ".ttf", ".otf", ".ttc",
    ];
    !is_litter(name) && stem(name).or(without(name, OTHERS)).is_some()
}

/// What all spellings of a file, and all that could stand in for it, have in common: its name in
/// lower case, with no folder and no ending.
#[cfg(feature = "graphics")]
pub fn key(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.split('.').next().unwrap_or(name).to_lowercase()
}

/// Whether a file of this name could be a map, a tileset or one of their images.
#[cfg(feature = "graphics")]
pub fn is_of_maps(name: &str) -> bool {
    (without(name, &[".tmj", ".tmx", ".tsj", ".tsx"]).or(without(name, PICTURES))).is_some()
}

/// Whether a path's file has a name, in any letter case.
#[cfg(feature = "graphics")]
pub fn is_called(path: &str, name: &str) -> bool {
    let own = path.rsplit('/').next().unwrap_or(path);
    own.eq_ignore_ascii_case(name) || !own.is_ascii() && own.to_lowercase() == name.to_lowercase()
}

/// Whether a file or a folder of this name was left by a system or an editor.
pub fn is_litter(name: &str) -> bool {
    const NAMES: [&str; 6] = [
        "__macosx",
        "thumbs.db",
        "desktop.ini",
        "icon\r",
        "@eadir",
        "$recycle.bin",
    ];
    const ENDINGS: &[&str] = &["~", ".swp", ".swo", ".bak", ".orig", ".tmp"];
    let name = name.to_lowercase();
    name.starts_with(['.', '~'])
        || name.starts_with('#') && name.ends_with('#')
        || NAMES.contains(&name.as_str())
        || without(&name, ENDINGS).is_some()
        || name.split('.').skip(1).any(|part| part == "autosave")
}
