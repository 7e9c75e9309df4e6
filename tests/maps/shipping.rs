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

fn ship(folder: &Folder, engine: &[u8]) -> Command {
    fs::write(folder.path("engine"), engine).unwrap();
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

fn refusal(folder: &Folder, engine: &[u8]) -> String {
    let outcome = ship(folder, engine).assert().code(1);
    assert!(!folder.path("garden-linux.zip").exists());
    String::from_utf8_lossy(&outcome.get_output().stderr).into_owned()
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
        "old.zip",
    ];
    for path in left_out.into_iter().chain(["LICENSE.md", "art/wall.png"]) {
        put(&folder, path, "mine");
    }

    let files = shipped(&folder, ELF, "linux");

    assert_eq!(files["garden.bin"], (ELF.to_vec(), true));
    assert_eq!(files["LICENSE.md"], (b"mine".to_vec(), false));
    for path in ["assets/game.json", "art/wall.png", "game.tiled-project"] {
        assert!(files.contains_key(&format!("game/{path}")), "{path}");
    }
    let is_left_out =
        |path: &String| path.contains("schemas/") || left_out.iter().any(|it| path.ends_with(it));
    assert_eq!(files.keys().find(|it| is_left_out(it)), None);
    let licences = String::from_utf8_lossy(&files["LICENSES.txt"].0);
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
    let files = shipped(&garden(), b"\xcf\xfa\xed\xfe", "macos");

    let file = |path: &str| &files[&format!("Thorn & Rose Why.app/Contents/{path}")];
    assert!(file("MacOS/flagstone").1 && !file("MacOS/game/assets/game.json").1);
    assert!(String::from_utf8_lossy(&file("Info.plist").0).contains("Thorn &amp; Rose"));
    assert!(image::load_from_memory(&file("Resources/icon.icns").0[16..]).is_ok());
}

#[test]
fn a_game_or_an_engine_that_would_not_run_is_refused() {
    let folder = garden();
    assert!(refusal(&folder, b"#!/bin/sh").contains("engine: is not a program"));
    assert!(refusal(&folder, b"MZ").contains("engine: "));

    let mut sheet = read(&folder, "garden/assets/sprites/pip.json");
    sheet["image"] = "../source/pip.png".into();
    put(&folder, "assets/sprites/pip.json", sheet.to_string());
    assert!(refusal(&folder, ELF).contains("no such file"));

    let image = fs::read(folder.path("garden/assets/sprites/pip.png")).unwrap();
    put(&folder, "assets/source/pip.png", image);
    assert!(refusal(&folder, ELF).contains("files that are not shipped"));
}
