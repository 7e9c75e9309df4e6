//! Maps from the Moving AI benchmark sets, in the folder that `MOVING_AI` names.

use std::path::Path;
use std::{env, fs};

use flagstone::nav::Occupancy;
use flagstone::space::Cell;

/// The name and the walls of each `.map` file, in order of name.
pub fn maps() -> Vec<(String, Occupancy)> {
    let Some(folder) = env::var_os("MOVING_AI") else {
        return Vec::new();
    };
    let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    assert!(!paths.is_empty(), "{folder:?} has no .map file");
    paths.sort();
    let name = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
    paths.iter().map(|path| (name(path), read(path))).collect()
}

fn read(path: &Path) -> Occupancy {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let rows: Vec<_> = text
        .split_whitespace()
        .skip_while(|&word| word != "map")
        .skip(1)
        .collect();
    let mut walls = Occupancy::new(
        rows.first().map_or(0, |row| row.len() as i32),
        rows.len() as i32,
    );
    for (y, row) in (0..).zip(rows) {
        for (x, _) in (0..)
            .zip(row.chars())
            .filter(|(_, sign)| !".GS".contains(*sign))
        {
            walls.add_wall(Cell::new(x, y));
        }
    }
    walls
}
