//! One slip anywhere in a real game gives a game that plays, or a fault that says where it is.
//!
//! `FLAGSTONE_SLIPS=5000` tries that many.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use flagstone::content::data::SheetId;
use flagstone::content::{Fault, Files, Sheet};
use flagstone::game::{Campaign, Game, Source};
use flagstone::scene::Pictures;
use flagstone::stage::{Poses, Scenery};
use serde_json::{Value, json};

use crate::dice::Dice;
use crate::monkey::Monkey;
use crate::sketch::SECOND;

/// The sheets that slips are made in. The starter shows all of them.
const SHEETS: [&str; 3] = ["hero", "wolf", "blood"];

impl Dice {
    /// A word with a letter dropped, doubled or in the other case.
    fn misspell(&mut self, word: &str) -> String {
        let mut letters: Vec<char> = word.chars().chain(word.is_empty().then_some('x')).collect();
        let at = self.below(letters.len());
        match self.below(3) {
            0 => drop(letters.remove(at)),
            1 => letters.insert(at, letters[at]),
            _ => letters[at] = letters[at].to_ascii_uppercase(),
        }
        letters.into_iter().collect()
    }

    /// A value of the same type, or else of any.
    fn instead_of(&mut self, value: &Value, all: &[(String, Value)]) -> Value {
        let numbers = json!([
            0,
            1,
            -1,
            0.5,
            1e-9,
            200,
            65_536,
            1_000_000,
            4_294_967_295_u32,
            -3e9,
            1e30
        ]);
        let others = json!([null, true, 7, "", "wolf", [], {}, [value], { "a": value }]);
        match (value, self.below(4)) {
            (_, 0) => self.pick(all).1,
            (Value::Number(_), 1 | 2) => self.pick(numbers.as_array().unwrap()),
            (Value::String(word), 1 | 2) => self.misspell(word).into(),
            (Value::Bool(is_so), 1 | 2) => (!is_so).into(),
            _ => self.pick(others.as_array().unwrap()),
        }
    }

    /// The text with one slip, and what that is.
    fn slip(&mut self, text: &str) -> (String, String) {
        let mut file: Value = serde_json::from_str(text).unwrap();
        if self.below(6) == 0 {
            let mut lines: Vec<&str> = text.lines().collect();
            let line = self.below(lines.len());
            lines.remove(line);
            return (lines.join("\n"), format!("line {} deleted", line + 1));
        }
        let mut all = Vec::new();
        gather(&file, "", &mut all);
        let (pointer, old) = self.pick(&all);
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        let what = match (file.pointer_mut(parent).unwrap(), self.below(5)) {
            (Value::Object(members), 0) => {
                let (value, wrong) = (members.remove(key).unwrap(), self.misspell(key));
                members.insert(wrong.clone(), value);
                format!("renamed {wrong}")
            }
            (Value::Object(members), 1) => format!("deleted: {:.40}", members.remove(key).unwrap()),
            (Value::Array(items), 1) => {
                format!("deleted: {:.40}", items.remove(key.parse().unwrap()))
            }
            _ => {
                let new = self.instead_of(&old, &all);
                let what = format!("set to {:.80}", new.to_string());
                *file.pointer_mut(&pointer).unwrap() = new;
                what
            }
        };
        (format!("{file:#}"), format!("{pointer} {what}"))
    }
}

/// Every value by its pointer. A long list gives only its first few, or slips would fall nowhere else.
fn gather(value: &Value, pointer: &str, all: &mut Vec<(String, Value)>) {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(members) => members.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            let most = if items.len() > 40 { 4 } else { 40 };
            (0..most).map(|at| at.to_string()).zip(items).collect()
        }
        _ => Vec::new(),
    };
    for (key, value) in inner {
        let pointer = format!("{pointer}/{key}");
        gather(value, &pointer, all);
        all.push((pointer, value.clone()));
    }
}

/// Checks a game, and plays it if it loads. Gives its faults.
fn try_out(folder: &Path, seed: u64) -> Vec<Fault> {
    let mut faults = Campaign::check(Source::at(folder));
    let checked: Vec<Fault> = faults.iter().cloned().collect();
    if let Some(campaign) = faults.keep(Campaign::load(Source::at(folder))) {
        for site in campaign.sites.values() {
            faults.keep(Scenery::new(&site.map, site.setting));
        }
        for id in SHEETS {
            if let Some((sheet, files)) =
                faults.keep(Sheet::of_game(&campaign.files, &SheetId::from(id).path()))
            {
                faults.keep(Poses::new(&files, &sheet, &mut Pictures::default()));
            }
        }
        let (mut game, mut monkey) = (Game::new(campaign, seed, None).unwrap(), Monkey::new(seed));
        for _ in 0..3 * SECOND {
            game.tick(&monkey.commands(&game));
        }
    }
    assert!(
        faults.is_empty() || !checked.is_empty(),
        "`check` missed {faults}"
    );
    checked
}

#[test]
fn any_one_slip_in_a_new_game_plays_or_is_reported_with_its_place() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("game");
    let mut new = assert_cmd::Command::new(env!("CARGO_BIN_EXE_flagstone"));
    new.arg("new").arg(&folder).assert().success();
    assert_eq!(try_out(&folder, 0), []);
    let files = Files::folder(&folder).unwrap();
    let tilesets = &Campaign::load(Source::at(&folder)).unwrap().sites["glade.tmj"]
        .map
        .tilesets
        .clone();
    let kinds: [Vec<String>; 7] = [
        vec!["assets/game.json".into()],
        files.list("assets/data"),
        files.list("assets/data"),
        vec!["maps/glade.tmj".into()],
        tilesets.iter().map(|it| it.path.clone()).collect(),
        SHEETS.map(|id| SheetId::from(id).path()).into(),
        vec!["assets/ui/text.json".into()],
    ];

    let cases = std::env::var("FLAGSTONE_SLIPS").map_or(42, |count| count.parse().unwrap());
    let (mut failures, mut reported) = (Vec::new(), 0);
    for (seed, paths) in (0..cases).zip(kinds.iter().cycle()) {
        let mut dice = Dice::new(seed);
        let path = dice.pick(paths);
        let sound = files.text(&path).unwrap();
        let (slipped, what) = dice.slip(&sound);
        fs::write(folder.join(&path), slipped).unwrap();
        let is_placed = |it: &&Fault| {
            Path::new(&it.file).starts_with(&folder) && (it.line.is_some() || !it.place.is_empty())
        };
        match catch_unwind(AssertUnwindSafe(|| try_out(&folder, seed))) {
            Ok(faults) if faults.is_empty() => {}
            Ok(faults) if faults.iter().any(|it| is_placed(&it)) => reported += 1,
            Ok(faults) => {
                failures.push(format!("{seed}: {path} {what}: no place in {}", faults[0]))
            }
            Err(_) => failures.push(format!("{seed}: {path} {what}: panic")),
        }
        fs::write(folder.join(&path), sound).unwrap();
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!((cases / 4..cases).contains(&reported), "{reported}");
}
