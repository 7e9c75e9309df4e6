//! `flagstone route` and `flagstone walk`, run as a user runs them.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const ROOMS: &str = "...#.
                     .#.#.
                     ...#.";

/// The exit code, the lines of output and the error text of one run.
struct Outcome {
    code: Option<i32>,
    lines: Vec<String>,
    error: String,
}

/// A map of one cell a tile. `corner` makes it infinite, with its first cell there.
fn map(picture: &str, corner: Option<i32>) -> Value {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let (width, height) = (rows[0].len(), rows.len());
    let data: Vec<_> = rows
        .concat()
        .chars()
        .map(|sign| u8::from(sign == '#'))
        .collect();
    let mut layer = json!({
        "id": 1, "type": "tilelayer", "name": "Collision", "width": width, "height": height,
    });
    match corner {
        None => layer["data"] = json!(data),
        Some(at) => {
            layer["chunks"] =
                json!([{ "x": at, "y": at, "width": width, "height": height, "data": data }]);
        }
    }
    json!({
        "type": "map", "orientation": "orthogonal", "infinite": corner.is_some(),
        "width": width, "height": height, "tilewidth": 32, "tileheight": 16, "layers": [layer],
        "tilesets": [{
            "firstgid": 1, "name": "wall", "image": "wall.png", "imagewidth": 32,
            "imageheight": 16, "tilewidth": 32, "tileheight": 16, "tilecount": 1, "columns": 1,
        }],
    })
}

fn run(arguments: &[&str], map: &Value, input: impl Into<Vec<u8>>) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.tmj");
    fs::write(&path, map.to_string()).unwrap();
    let wall = image::RgbImage::new(32, 16);
    wall.save(folder.path().join("wall.png")).unwrap();
    let mut command = cargo_bin_cmd!("flagstone");
    let output = command
        .args(arguments)
        .arg(path)
        .write_stdin(input)
        .output()
        .unwrap();
    Outcome {
        code: output.status.code(),
        lines: String::from_utf8_lossy(&output.stdout)
            .lines()
            .map(str::to_owned)
            .collect(),
        error: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

#[test]
fn route_and_walk_go_round_a_marsh_and_refuse_a_cost_that_makes_no_sense() {
    let marsh = |cost: Value| {
        let mut map = map("..... ..#.. ..#..", None);
        map["layers"][0]["name"] = "Marsh".into();
        map["layers"][0]["properties"] = json!([{ "name": "cost", "value": cost }]);
        map
    };
    for command in ["route", "walk"] {
        let passes = |cost, cell| {
            run(&[command], &marsh(cost), "0 1 4 1\n")
                .lines
                .concat()
                .contains(cell)
        };
        assert!(
            passes(json!(1.5), "[2,1]") && !passes(json!(3), "[2,1]") && passes(json!(3), "[2,0]")
        );
        let outcome = run(&[command], &marsh(json!("deep")), "0 1 4 1\n");
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.error.contains("property cost"), "{}", outcome.error);
    }
}

#[test]
fn route_prints_every_cell_or_stops_at_the_nearest() {
    let outcome = run(
        &["route"],
        &map(ROOMS, None),
        "0 0 2 1\n0 0 4 0\n2 2 2147483647 2\n",
    );

    assert_eq!(outcome.code, Some(0), "{}", outcome.error);
    assert_eq!(
        outcome.lines,
        [
            r#"{"reached":true,"cells":[[0,0],[1,0],[2,0],[2,1]]}"#,
            r#"{"reached":false,"cells":[[0,0],[1,0],[2,0]]}"#,
            r#"{"reached":false,"cells":[[2,2]]}"#,
        ]
    );
}

#[test]
fn input_as_editors_save_it_gives_the_same_answers() {
    for command in ["route", "walk"] {
        let [clean, untidy] = ["0 0 2 1\n2 2 0 2\n", "\u{feff}0\t0  2 1 \r\n\r\n 2 2 0 2"]
            .map(|input| run(&[command], &map(ROOMS, None), input));
        assert_eq!((untidy.code, untidy.lines), (Some(0), clean.lines));
    }
}

#[test]
fn cells_of_an_infinite_map_are_numbered_as_in_tiled() {
    let outcome = run(&["route"], &map(ROOMS, Some(-16)), "-16 -16 -15 -16");
    assert_eq!(
        outcome.lines,
        [r#"{"reached":true,"cells":[[-16,-16],[-15,-16]]}"#]
    );
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    let endless = "1".repeat(5000);
    let both = ["route", "walk"].as_slice();
    for (commands, line, cause) in [
        (both, b"0 0 1".as_slice(), "found 3 numbers"),
        (both, b"0 0 1 x", "\"x\" is not"),
        (both, b"0 0 1 99999999999", "too large"),
        (both, b"1 1 0 0", "the start 1 1 is solid"),
        (both, b"-1 0 0 0", "outside the map of 5×3 cells"),
        (both, b"\xff", "UTF-8"),
        (both, endless.as_bytes(), "4096 bytes"),
        (&["route"], b"0 0", "found 2 numbers"),
        (&["walk"], b"2 2 0 0", "the start 2 2 is taken"),
    ] {
        for command in commands {
            let outcome = run(
                &[command],
                &map(ROOMS, None),
                [b"2 2 2 0\n\n", line].concat(),
            );
            assert_eq!(outcome.code, Some(1));
            for part in ["standard input:3", cause] {
                assert!(outcome.error.contains(part), "{}", outcome.error);
            }
        }
    }
}

#[test]
fn walk_prints_each_tick_until_all_have_settled() {
    let outcome = run(&["walk"], &map(ROOMS, None), "0 0 2 0\n1 0\n");

    assert_eq!(outcome.code, Some(0), "{}", outcome.error);
    assert_eq!(outcome.lines[0], "[[0,0],[1,0]]");
    assert_eq!(outcome.lines[outcome.lines.len() - 1], "[[2,0],[1,0]]");
    // Six cells round the pillar, at eight a second.
    assert_eq!(outcome.lines.len(), 46);
}

#[test]
fn walk_stops_after_the_ticks_that_it_is_given() {
    let outcome = run(&["walk", "--ticks", "5"], &map(ROOMS, None), "0 0 2 2\n");
    assert_eq!((outcome.code, outcome.lines.len()), (Some(0), 5));
}
