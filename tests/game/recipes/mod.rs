//! Plays each recipe of `docs/data/recipes` as it is printed there, beside a twin that is saved and
//! loaded again and again.

mod aiming;
mod army;
mod combat;
mod corners;
mod crafting;
mod endings;
mod heroes;
mod items;
mod moments;
mod party;
mod placing;
mod skills;
mod statuses;
mod story;
mod trial;
mod words;
mod world;

use std::fs;

use serde_json::{Value, json};

use crate::sketch::Sketch;
use trial::{Rig, Trial};

const FIELD: &str = "
    ................................
    ................................
    ................................
    ..@.............................
    ................................
    ................................
    ................................";

/// The text of each file of a folder.
fn files_in(folder: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let texts = paths.filter(|it| it.is_file()).map(fs::read_to_string);
    texts.map(|it| it.unwrap().replace('\r', "")).collect()
}

/// Each recipe's title and text.
fn all_recipes() -> Vec<(String, String)> {
    let pages = files_in("docs/data/recipes");
    let sections = pages.iter().flat_map(|page| page.split("\n## ").skip(1));
    let parts = sections.map(|section| section.split_once('\n').unwrap());
    parts.map(|(a, b)| (a.to_owned(), b.to_owned())).collect()
}

/// The blocks of JSON that follow an opening.
fn blocks<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = Value> + 'a {
    let blocks = text.split(opening).skip(1);
    blocks.map(|rest| serde_json::from_str(rest.split_once("```").unwrap().0).unwrap())
}

/// The objects of a table whose columns are class, name and properties.
fn objects(text: &str) -> impl Iterator<Item = Value> {
    let rows = text.lines().filter(|line| line.starts_with('|')).skip(2);
    rows.map(|row| {
        let row = row.replace('`', "");
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let mut object = json!({ "class": cells[1], "name": cells[2] });
        for (key, value) in cells[3].split(", ").filter_map(|it| it.split_once(": ")) {
            object[key] = serde_json::from_str(value).unwrap_or(value.into());
        }
        object
    })
}

/// A game with a recipe in it. The digits of the picture place the objects of its table.
fn recipe(title: &str, picture: &str) -> Sketch {
    Sketch::new(picture).with_recipe(title)
}

#[test]
fn every_recipe_is_played() {
    let (tests, recipes) = (files_in("tests/game/recipes").concat(), all_recipes());
    assert!(recipes.len() > 50);
    let titles = recipes.iter().map(|(title, _)| title);
    let unplayed: Vec<_> = titles
        .filter(|title| !tests.contains(&format!("\"{title}\"")))
        .collect();
    assert_eq!(unplayed, [""; 0]);
}

#[test]
fn every_example_of_the_reference_loads() {
    let mut pages = files_in("docs/data");
    pages.push(
        fs::read_to_string("docs/data.md")
            .unwrap()
            .replace('\r', ""),
    );
    let examples: Vec<_> = (pages.iter().flat_map(|it| blocks(it, "```json\n"))).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let data = match &example {
            Value::Array(list) if list[0].get("stat").is_some() => {
                json!({ "items": { "cap": { "modifiers": example } } })
            }
            Value::Array(_) => json!({ "skills": { "jab": { "do": example } } }),
            _ => example,
        };
        Sketch::new("@.b")
            .object(
                'b',
                json!({ "class": "zone", "name": "bridge", "sets": "paid" }),
            )
            .data(json!({ "characters": { "wolf": {} } }))
            .data(data)
            .campaign();
    }
}

#[test]
fn the_reference_links_to_no_source_file() {
    let mut pages = [files_in("docs/data"), files_in("docs/data/recipes")].concat();
    pages.push(fs::read_to_string("docs/data.md").unwrap());
    assert!(!pages.concat().contains("../src/"));
}
