//! What the ground costs to cross.

use flagstone::space::Cell;
use flagstone::stage::{Setting, check};
use serde_json::{Value, json};

use crate::support::*;

fn costing(thing: Value, cost: impl Into<Value>) -> Value {
    with(thing, properties(json!({"cost": cost.into()})))
}

/// The percentages of the first row, with 0 for a wall.
fn row(map: &Value) -> Vec<u32> {
    let walls = Folder::new().terrain(map, Setting::Game).walls;
    let percent = |cell| walls.cost(cell).percent() * u32::from(!walls.is_solid(cell));
    (0..walls.width())
        .map(|x| percent(Cell::new(x, 0)))
        .collect()
}

fn mud_and_road() -> Value {
    json!([
        costing(json!({"id": 0}), 3),
        costing(json!({"id": 1}), "0.72")
    ])
}

#[test]
fn a_later_cost_covers_an_earlier_one_and_a_tile_with_none_changes_nothing() {
    let bridge = costing(json!({"x": 24, "width": 8, "height": 8}), 1);
    let layers = json!([
        drawn_tiles("A", "1111."),
        drawn_tiles("B", ".23.."),
        objects("C", json!([bridge])),
    ]);
    assert_eq!(
        row(&map([5, 1], mud_and_road(), layers)),
        [300, 70, 300, 100, 100]
    );
}

#[test]
fn a_layer_gives_its_cost_to_all_on_it_even_if_hidden_and_other_hidden_things_have_none() {
    let hidden = |thing| with(thing, json!({"visible": false}));
    let shape = |x: i32| json!({"x": x, "width": 8, "height": 8});
    let layers = json!([
        hidden(costing(drawn_tiles("A", "32....."), 2)),
        hidden(drawn_tiles("B", "..1....")),
        hidden(costing(objects("C", json!([shape(24)])), 5)),
        objects(
            "D",
            json!([
                hidden(costing(shape(32), 2)),
                costing(with(shape(40), json!({"type": "chest"})), 90)
            ])
        ),
        drawn_tiles("Above", "......1"),
    ]);
    assert_eq!(
        row(&map([7, 1], mud_and_road(), layers)),
        [200, 70, 100, 500, 100, 100, 100]
    );
}

#[test]
fn a_shape_with_a_cost_in_a_tile_is_not_solid_and_flips_with_the_tile() {
    let shapes = json!([
        costing(json!({"width": 2, "height": 8}), 4),
        {"x": 2, "width": 2, "height": 8},
    ]);
    let notes = json!([{"id": 0, "objectgroup": objects("", shapes)}]);
    let placed = json!([{"gid": 1, "x": 16, "y": 8, "width": 8, "height": 8}]);
    let layers = json!([tiles("A", &[1, 0x8000_0001, 0]), objects("B", placed)]);
    let map = with(
        map([3, 1], notes, layers),
        properties(json!({"cell_width": 2})),
    );
    assert_eq!(
        row(&map),
        [400, 0, 100, 100, 100, 100, 0, 400, 400, 0, 100, 100]
    );
}

#[test]
fn fliers_get_plain_ground_with_the_same_walls() {
    let layers = json!([drawn_tiles("A", "1."), drawn_tiles("Collision", ".3")]);
    let terrain = Folder::new().terrain(&map([2, 1], mud_and_road(), layers), Setting::Game);
    let air = terrain.tall.unwrap();
    assert!(!air.has_costs() && air.is_solid(Cell::new(1, 0)) && !air.is_solid(Cell::new(0, 0)));
}

#[test]
fn check_reports_each_cost_that_makes_no_sense() {
    let shapes = objects("", json!([costing(json!({"width": 8, "height": 8}), -1)]));
    let notes = json!([costing(json!({"id": 0}), "slow"), {"id": 1, "objectgroup": shapes}]);
    let bog = costing(json!({"name": "bog", "width": 8, "height": 8}), 11);
    let layers = json!([
        costing(drawn_tiles("Mud", "1"), 0),
        objects("B", json!([bog]))
    ]);
    let folder = Folder::new();
    let faults = check(
        &folder.load(&map([1, 1], notes, layers)).unwrap(),
        Setting::Loose,
    );
    assert_says(
        faults.or_ok(()),
        &[
            "tile 0",
            "\"slow\" is not a number from 0.25 to 10",
            "tile 1",
            "\"-1\"",
            "Mud",
            "\"0\"",
            "bog",
            "\"11\"",
        ],
    );
}
