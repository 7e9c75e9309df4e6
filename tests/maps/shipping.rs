//! `flagstone ship`: what goes into the archive for each system.
#![cfg(feature = "graphics")]

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;

use assert_cmd::Command;

use crate::command_line::flagstone;
use crate::new_game::read;
use crate::support::Folder;

const ELF: &[u8] = b"\x7fELF";
const MACH_O: &[u8] = b"\xcf\xfa\xed\xfe";

/// A program with these headers, as much like Flagstone as `ship` asks, that plays a folder.
fn engine(headers: &[u8], folder: &str) -> Vec<u8> {
    let stamp = format!(
        "\0Flagstone {} plays {folder:16}",
        env!("CARGO_PKG_VERSION")
    );
    [headers, stamp.as_bytes()].concat()
}

/// A small game whose title no file could have.
fn garden() -> Folder {
    let folder = Folder::new();
    let mut new = flagstone("new");
    new.arg("--pixel")
        .arg(folder.path("garden"))
        .assert()
        .success();
    let mut manifest = read(&folder, "garden/assets/game.json");
    manifest["title"] = "Thorn & Rose: Why?".into();
    put(&folder, "assets/game.json", manifest.to_string());
    folder
}

fn put(folder: &Folder, path: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.path(&format!("garden/{path}"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn ship(folder: &Folder, headers: &[u8]) -> Command {
    fs::write(folder.path("engine"), engine(headers, "")).unwrap();
    let mut command = flagstone("ship");
    command.current_dir(folder.path(""));
    command.args(["garden", "--engine", "engine"]);
    command
}

/// The files below the archive's one folder, each with whether it can be run.
fn shipped(folder: &Folder, engine: &[u8], system: &str) -> BTreeMap<String, (Vec<u8>, bool)> {
    ship(folder, engine).assert().success();
    let file = fs::File::open(folder.path(&format!("garden-{system}.zip"))).unwrap();
    let mut archive = zip::ZipArchive::new(file).unwrap();
    let count = archive.len();
    let entry = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        let path = file.name().strip_prefix("Thorn & Rose Why/").unwrap();
        (path.to_owned(), (bytes, file.unix_mode().unwrap() & 1 == 1))
    };
    (0..count).map(entry).collect()
}

/// The name of the game's folder among those files.
fn game_folder<T>(files: &BTreeMap<String, T>) -> &str {
    let manifest = |it| str::strip_suffix(it, "/assets/game.json");
    files.keys().find_map(|it| manifest(it)).unwrap()
}

fn refusal(folder: &Folder, engine: &[u8]) -> String {
    let said = said(&mut ship(folder, engine), 1);
    assert!(!folder.path("garden-linux.zip").exists());
    said
}

fn said(command: &mut Command, code: i32) -> String {
    crate::command_line::refusal(command, code).unwrap_err()
}

/// The headers of a 64-bit Windows console program, and one empty section.
fn console_program() -> Vec<u8> {
    let mut bytes = vec![0; 0x600];
    let fields: [(usize, &[u8]); 9] = [
        (0, b"MZ"),
        (0x3c, b"\x40\0\0\0PE\0\0\x64\x86\x01"),
        (0x54, b"\xf0\0\x22\0\x0b\x02"),
        (0x78, b"\0\x10\0\0\0\x02"),
        (0x90, b"\0\x20\0\0\0\x04"),
        (0x9c, b"\x03"),
        (0xc4, b"\x10"),
        (0x148, b".text"),
        (0x150, b"\0\x02\0\0\0\x10\0\0\0\x02\0\0\0\x04"),
    ];
    for (at, field) in fields {
        bytes[at..][..field.len()].copy_from_slice(field);
    }
    bytes
}

#[test]
fn the_archive_has_the_game_and_its_notices_and_nothing_of_the_workshop() {
    let folder = garden();
    let left_out = [
        ".git/a.json",
        "assets/source/pip.png",
        "maps/a.tmj~",
        "src/main.rs",
        "assets/old.zip",
        "assets/ui/title.PSD",
        "store-token.json",
        "art/concept.png",
        "unpacked/maps/old.tmj",
    ];
    let notices = ["LICENSE.md", "LICENSES.txt", "LICENSES/font.txt"];
    for path in left_out
        .into_iter()
        .chain(notices)
        .chain(["assets/OFL.txt"])
    {
        put(&folder, path, "mine");
    }
    let mut sheet = read(&folder, "garden/assets/sprites/pip.json");
    sheet["image"] = "../../Art/Pip.png".into();
    put(&folder, "assets/sprites/pip.json", sheet.to_string());
    let [from, to] = ["assets/sprites/pip.png", "art/pip.png"].map(|it| format!("garden/{it}"));
    fs::rename(folder.path(&from), folder.path(&to)).unwrap();

    let files = shipped(&folder, ELF, "linux");

    let game = game_folder(&files);
    assert_eq!(files["garden.bin"], (engine(ELF, game), true));
    for path in notices {
        assert_eq!(files[path], (b"mine".to_vec(), false));
    }
    for path in ["assets/OFL.txt", "art/pip.png", "game.tiled-project"] {
        assert!(files.contains_key(&format!("{game}/{path}")), "{path}");
    }
    let is_left_out =
        |path: &String| path.contains("schemas/") || left_out.iter().any(|it| path.ends_with(it));
    assert_eq!(files.keys().find(|it| is_left_out(it)), None);
    let licences = String::from_utf8_lossy(&files["THIRD-PARTY-LICENSES.txt"].0);
    assert!(
        ["MIT", "wgpu", "Bitstream"]
            .iter()
            .all(|it| licences.contains(it))
    );
    assert!(image::load_from_memory(&files["icon.png"].0).is_ok());
}

#[test]
fn for_windows_the_program_has_a_name_and_an_icon_and_no_console() {
    let files = shipped(&garden(), &console_program(), "windows");

    let program = editpe::Image::parse(&files["Thorn & Rose Why.exe"].0[..]).unwrap();
    let resources = program.resource_directory().unwrap();
    let about = resources.get_version_info().unwrap().unwrap();
    assert_eq!(program.subsystem(), 2);
    assert_eq!(
        about.strings[0].strings["ProductName"],
        "Thorn & Rose: Why?"
    );
    assert!(image::load_from_memory(resources.get_main_icon().unwrap().unwrap()).is_ok());
}

#[test]
fn for_macos_it_is_a_bundle_with_the_game_beside_its_program() {
    let files = shipped(&garden(), MACH_O, "macos");

    let file = |path: &str| &files[&format!("Thorn & Rose Why.app/Contents/{path}")];
    assert_eq!(*file("MacOS/flagstone"), (engine(MACH_O, ""), true));
    assert!(!file("MacOS/game/assets/game.json").1);
    assert!(String::from_utf8_lossy(&file("Info.plist").0).contains("Thorn &amp; Rose"));
    assert!(image::load_from_memory(&file("Resources/icon.icns").0[16..]).is_ok());
}

#[test]
fn a_game_or_an_engine_that_would_not_run_is_refused() {
    let folder = garden();
    assert!(refusal(&folder, b"#!/bin/sh").contains("engine: is not a program"));
    assert!(refusal(&folder, b"MZ").contains("engine: "));
    let mut other = ship(&folder, ELF);
    fs::write(folder.path("engine"), ELF).unwrap();
    assert!(said(&mut other, 1).contains("engine: is not Flagstone"));

    let mut sheet = read(&folder, "garden/assets/sprites/pip.json");
    sheet["image"] = "../source/pip.png".into();
    put(&folder, "assets/sprites/pip.json", sheet.to_string());
    assert!(refusal(&folder, ELF).contains("no such file"));

    let image = fs::read(folder.path("garden/assets/sprites/pip.png")).unwrap();
    put(&folder, "assets/source/pip.png", image);
    assert!(refusal(&folder, ELF).contains("files that are not shipped"));
}

#[test]
fn the_demos_art_is_shipped_only_if_the_game_uses_it_or_has_changed_it() {
    let (folder, demo) = (garden(), flagstone::content::Files::demo());
    let copied = [
        "sprites/wolf.json",
        "sprites/wolf.png",
        "sprites/rat.png",
        "sounds/swing.ogg",
        "sounds/boss.ogg",
    ];
    for path in copied.map(|it| format!("assets/{it}")) {
        put(&folder, &path, demo.bytes(&path).unwrap());
    }
    put(
        &folder,
        "assets/sprites/rat.json",
        r#"{"image": "rat.png"}"#,
    );
    put(
        &folder,
        "assets/data/more.json",
        r#"{"skills": {"a": {"release": {"sound": "swing"}}}}"#,
    );

    let files = shipped(&folder, ELF, "linux");

    let has = |path| files.contains_key(&format!("{}/assets/{path}", game_folder(&files)));
    assert_eq!(copied.map(has), [false, false, true, true, false]);
}

#[test]
fn an_update_with_other_files_is_not_unpacked_among_the_old_ones() {
    let folder = garden();
    let name = || game_folder(&shipped(&folder, ELF, "linux")).to_owned();
    put(&folder, "assets/data/more.json", "{}");
    let first = name();

    put(&folder, "assets/data/more.json", r#"{"items": {}}"#);
    assert_eq!(name(), first);
    fs::remove_file(folder.path("garden/assets/data/more.json")).unwrap();
    assert_ne!(name(), first);
}

#[test]
fn only_an_archive_is_written_and_its_folder_is_made() {
    let folder = garden();
    let to = |output| {
        let mut command = ship(&folder, ELF);
        command.args(["-o", output]);
        command
    };

    assert!(said(&mut to("garden/assets/game.json"), 2).contains("ends in .zip"));
    for (output, written) in [
        ("a/b.zip", "a/b.zip"),
        ("a", "a/garden-linux.zip"),
        ("c/", "c/garden-linux.zip"),
    ] {
        to(output).assert().success();
        assert!(folder.path(written).is_file(), "{written}");
    }
    assert!(said(&mut flagstone("ship"), 2).contains("<GAME>"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_the_players_system_cannot_unpack_is_refused() {
    let folder = garden();
    for name in ["what?.txt", "aux.txt", "Notes.txt", "notes.txt"] {
        put(&folder, &format!("assets/{name}"), "mine");
    }
    let causes = [
        "what?.txt: Windows",
        "aux.txt: Windows",
        "same file as assets/Notes.txt",
    ];
    let refused = |headers: &[u8]| {
        let said = refusal(&folder, headers);
        causes.map(|it| said.contains(it))
    };

    assert_eq!(refused(&console_program()), [true; 3]);
    assert_eq!(refused(MACH_O), [false, false, true]);
    ship(&folder, ELF).assert().success();
}

#[test]
fn the_demo_is_not_taken_for_the_game_in_the_working_directory() {
    let folder = garden();
    let mut bot = flagstone("bot");
    bot.args(["--minutes", "0"])
        .current_dir(folder.path("garden"));

    assert!(said(&mut bot, 0).contains("this is the demo"));
}
