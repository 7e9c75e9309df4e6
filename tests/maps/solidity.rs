//! Which cells block, by example and against plain geometry.

use flagstone::space::Cell;
use flagstone::stage::Setting;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

type Point = [f64; 2];

fn solid_cells(map: &Value) -> String {
    board(&Folder::new().terrain(map, Setting::Loose))
}

fn solid_tile() -> Value {
    json!([with(json!({"id": 0}), properties(json!({"solid": true})))])
}

fn shaped_tile(shapes: Value) -> Value {
    json!([{"id": 0, "objectgroup": objects("", shapes)}])
}

fn with_cells(map: Value, side: u32) -> Value {
    with(
        map,
        properties(json!({"cell_width": side, "cell_height": side})),
    )
}

#[test]
fn a_tile_is_solid_by_either_property_or_by_its_class_in_any_case() {
    let notes = json!([
        with(json!({"id": 0}), properties(json!({"Solid": true}))),
        with(json!({"id": 1}), properties(json!({"COLLIDES": "true"}))),
        {"id": 2, "class": "Solid"},
        {"id": 3, "type": "solid"},
        with(json!({"id": 4}), properties(json!({"solid": false}))),
    ]);
    assert_eq!(
        solid_cells(&map([7, 1], notes, json!([drawn_tiles("A", "123456.")]))),
        "####..."
    );
}

#[test]
fn hidden_and_sky_layers_block_nothing_but_a_collision_layer_always_does() {
    let hidden = |layer| with(layer, json!({"visible": false}));
    let layers = json!([
        hidden(drawn_tiles("A", "1....")),
        with(drawn_tiles("B", "1...."), json!({"offsetx": 8})),
        drawn_tiles("Above", "..1.."),
        hidden(drawn_tiles("collision", "...2.")),
    ]);
    assert_eq!(solid_cells(&map([5, 1], solid_tile(), layers)), ".#.#.");
}

#[test]
fn a_solid_tile_object_blocks_all_under_it_unless_it_says_otherwise() {
    let open = with(
        json!({"gid": 1, "x": 24, "y": 8}),
        properties(json!({"solid": false})),
    );
    let props = json!([{"gid": 1, "x": 4, "y": 16, "width": 8, "height": 12}, open]);
    assert_eq!(
        solid_cells(&map([4, 2], solid_tile(), json!([objects("A", props)]))),
        "##.. ##.."
    );
}

#[test]
fn shapes_block_only_on_a_collision_layer() {
    let square = |x| json!([{"x": x, "y": 0, "width": 8, "height": 8}]);
    let layers = json!([objects("Zones", square(0)), objects("Collision", square(8))]);
    assert_eq!(solid_cells(&map([3, 1], json!([]), layers)), ".#.");
}

#[test]
fn a_tile_s_shape_follows_each_of_its_flips() {
    let notes = shaped_tile(json!([{"x": 2, "y": 0, "width": 2, "height": 2}]));
    let cells = [
        [1, 0],
        [0, 1],
        [1, 3],
        [0, 2],
        [2, 0],
        [3, 1],
        [2, 3],
        [3, 2],
    ];
    for (flips, [x, y]) in (0..).zip(cells) {
        let map = map(
            [1, 1],
            notes.clone(),
            json!([tiles("A", &[1 | flips << 29])]),
        );
        let terrain = Folder::new().terrain(&with_cells(map, 2), Setting::Loose);
        assert_eq!(board(&terrain).matches('#').count(), 1);
        assert!(terrain.walls.is_solid(Cell::new(x, y)), "flips {flips:03b}");
    }
}

#[test]
fn a_tile_s_shape_is_scaled_and_turned_with_its_object() {
    let notes = shaped_tile(json!([{"x": 0, "y": 4, "width": 8, "height": 4}]));
    let prop = json!([{"gid": 1, "x": 8, "y": 0, "width": 24, "height": 16, "rotation": 90}]);
    assert_eq!(
        solid_cells(&map([3, 4], notes, json!([objects("A", prop)]))),
        ".#. .#. .#. ..."
    );
}

#[test]
fn footprints_feet_and_lights_do_not_block() {
    let shapes =
        ["footprint", "foot", "light"].map(|class| json!({"type": class, "width": 8, "height": 8}));
    assert_eq!(
        solid_cells(&map(
            [1, 1],
            shaped_tile(json!(shapes)),
            json!([tiles("A", &[1])])
        )),
        "."
    );
}

#[test]
fn an_ellipse_leaves_the_corners_of_its_box_open() {
    let shape = json!([{"x": 0, "y": 0, "width": 64, "height": 64, "ellipse": true}]);
    let cells = solid_cells(&map(
        [8, 2],
        json!([]),
        json!([objects("Collision", shape)]),
    ));
    assert_eq!(cells, ".######. ########");
}

#[test]
fn a_line_along_the_grid_still_makes_a_wall() {
    let points = json!([{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 16, "y": 16}]);
    let line = json!([{"x": 0, "y": 8, "polyline": points}]);
    assert_eq!(
        solid_cells(&map([3, 3], json!([]), json!([objects("Collision", line)]))),
        "... ### ..#"
    );
}

#[test]
fn cells_are_32_by_16_on_our_own_tiles_and_otherwise_one_to_a_tile() {
    let cells = |width: u32, height: u32| {
        let size = json!({"tilewidth": width, "tileheight": height});
        let terrain = Folder::new().terrain(
            &with(map([3, 2], json!([]), json!([])), size),
            Setting::Loose,
        );
        [terrain.walls.width(), terrain.walls.height()]
    };
    assert_eq!(
        [cells(256, 128), cells(32, 32), cells(128, 64)],
        [[24, 16], [3, 2], [3, 2]]
    );
}

/// The part of a path that lies within a cell, by clipping it to each side in turn.
fn clip(mut points: Vec<Point>, cell: Cell) -> Vec<Point> {
    let [x, y] = [cell.x, cell.y].map(|index| f64::from(index) * 8.0);
    for (axis, edge, side) in [
        (0, x, 1.0),
        (0, x + 8.0, -1.0),
        (1, y, 1.0),
        (1, y + 8.0, -1.0),
    ] {
        let depth = |point: Point| (point[axis] - edge) * side;
        let mut kept = Vec::new();
        for (&a, &b) in points.iter().zip(points.iter().cycle().skip(1)) {
            kept.extend((depth(a) >= 0.0).then_some(a));
            let share = depth(a) / (depth(a) - depth(b));
            let crossing = [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share);
            kept.extend((depth(a) * depth(b) < 0.0).then_some(crossing));
        }
        points = kept;
    }
    points
}

fn area(points: &[Point]) -> f64 {
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    edges
        .map(|(a, b)| a[0] * b[1] - a[1] * b[0])
        .sum::<f64>()
        .abs()
        / 2.0
}

/// Checks each cell of a 6×6 map with one shape against `overlaps`.
fn compare(folder: &Folder, kind: &str, points: &[Point], overlaps: impl Fn(Cell) -> bool) {
    let listed: Vec<_> = points
        .iter()
        .map(|[x, y]| json!({"x": x, "y": y}))
        .collect();
    let layer = objects("Collision", json!([{kind: listed}]));
    let terrain = folder.terrain(&map([6, 6], json!([]), json!([layer])), Setting::Loose);
    for cell in (0..36).map(|index| Cell::new(index % 6, index / 6)) {
        assert_eq!(
            terrain.walls.is_solid(cell),
            overlaps(cell),
            "{cell:?} in {}",
            board(&terrain)
        );
    }
}

#[test]
fn a_polygon_blocks_exactly_the_cells_that_it_overlaps() {
    let folder = Folder::new();
    // Corners in order round a centre make a polygon that may be concave but never crosses itself.
    let rays = [
        [1, 0],
        [2, 1],
        [1, 1],
        [0, 1],
        [-1, 1],
        [-1, 0],
        [-2, -1],
        [-1, -1],
        [0, -1],
        [1, -1],
    ];
    proptest!(seeded(300), |(centre in [0..24, 0..24], lengths in vec(1..9, rays.len()))| {
        let corner = |(ray, length): (&[i32; 2], &i32)| {
            [0, 1].map(|axis| f64::from(centre[axis] + ray[axis] * length) * 2.0)
        };
        let points: Vec<Point> = rays.iter().zip(&lengths).map(corner).collect();
        compare(&folder, "polygon", &points, |cell| area(&clip(points.clone(), cell)) > 1e-9);
    });
}

#[test]
fn a_polyline_blocks_exactly_the_cells_that_it_crosses() {
    let folder = Folder::new();
    let odd = |half: i32| f64::from(half * 2 + 1);
    proptest!(seeded(300), |(halves in vec([-4..28, -4..28], 2..5))| {
        let points: Vec<Point> = halves.iter().map(|point| point.map(odd)).collect();
        compare(&folder, "polyline", &points, |cell| {
            points.windows(2).any(|segment| {
                let inside = clip(segment.to_vec(), cell);
                inside.iter().any(|[x, y]| (x - inside[0][0]).hypot(y - inside[0][1]) > 1e-6)
            })
        });
    });
}

/// `#` for a wall, and `~` for a cell that stops only feet.
fn heights(map: &Value) -> String {
    let terrain = Folder::new().terrain(map, Setting::Loose);
    let letter = |x| match Cell::new(x, 0) {
        cell if terrain.is_low(cell) => '~',
        cell if terrain.walls.is_solid(cell) => '#',
        _ => '.',
    };
    (0..terrain.walls.width()).map(letter).collect()
}

fn low(thing: Value) -> Value {
    with(thing, properties(json!({"blocks_feet": true})))
}

#[test]
fn a_tile_or_one_of_its_shapes_may_stop_only_feet() {
    let half = |x| json!({"x": x, "y": 0, "width": 4, "height": 8});
    let notes = json!([
        low(json!({"id": 0})),
        low(json!({"id": 1, "objectgroup": objects("", json!([half(0)]))})),
        {"id": 2, "objectgroup": objects("", json!([low(half(0)), half(4)]))},
        {"id": 3, "class": "solid"},
    ]);
    let layers = json!([drawn_tiles("A", "1231"), drawn_tiles("B", "...4")]);
    assert_eq!(
        heights(&with_cells(map([4, 1], notes.clone(), layers), 4)),
        "~~~.~###"
    );

    let placed = |gid, x| json!({"gid": gid, "x": x, "y": 8});
    let props = json!([
        with(placed(1, 0), properties(json!({"label": "Pool"}))),
        with(placed(1, 8), properties(json!({"blocks_feet": false}))),
        low(placed(2, 16)),
        low(placed(4, 24)),
    ]);
    assert_eq!(
        heights(&with_cells(
            map([4, 1], notes, json!([objects("A", props)])),
            4
        )),
        "~~..~.~~"
    );
}

#[test]
fn a_shape_a_layer_or_a_group_may_stop_only_feet() {
    let square = |x| json!({"x": x, "y": 0, "width": 8, "height": 8});
    let exempt = with(
        drawn_tiles("Lilies", "....2."),
        properties(json!({"blocks_feet": false})),
    );
    let layers = json!([
        objects("Pits", json!([low(square(0))])),
        objects("Collision", json!([low(square(8)), square(40)])),
        low(drawn_tiles("Water", "..2..2")),
        low(
            json!({"type": "group", "name": "Lake", "layers": [drawn_tiles("Deep", "...2.."), exempt]})
        ),
    ]);
    assert_eq!(heights(&map([6, 1], solid_tile(), layers)), "~~~~.#");
}

fn saying(thing: Value, name: &str, value: bool) -> Value {
    with(thing, properties(json!({name: value})))
}

#[test]
fn a_layer_a_group_or_a_shape_may_be_solid_or_never_block() {
    let square = |x| json!({"x": x * 8, "y": 0, "width": 8, "height": 8});
    let group = json!({"type": "group", "name": "G", "visible": false, "layers": [drawn_tiles("B", ".2.....")]});
    let layers = json!([
        saying(drawn_tiles("A", "2......"), "solid", true),
        saying(group, "solid", true),
        saying(drawn_tiles("C", "2.1...."), "solid", false),
        objects(
            "D",
            json!([
                saying(square(3), "solid", true),
                with(square(4), json!({"type": "Solid"}))
            ])
        ),
        saying(
            objects("E", json!([square(5), saying(square(6), "solid", false)])),
            "collides",
            true
        ),
    ]);
    assert_eq!(solid_cells(&map([7, 1], solid_tile(), layers)), "##.###.");
}

#[test]
fn a_bridge_opens_the_layers_below_it_but_no_collision_layer() {
    let notes = json!([
        {"id": 0, "type": "solid"},
        saying(json!({"id": 1}), "solid", false),
        saying(json!({"id": 2}), "collides", false),
        low(json!({"id": 3})),
    ]);
    let deck = saying(
        json!({"x": 32, "y": 0, "width": 8, "height": 8}),
        "bridge",
        true,
    );
    let layers = json!([
        drawn_tiles("Collision", ".....1.."),
        drawn_tiles("Water", "14111114"),
        drawn_tiles("Planks", "223..22."),
        saying(drawn_tiles("Ford", "...5...."), "bridge", true),
        objects("Decks", json!([deck])),
        drawn_tiles("Crates", "......1."),
    ]);
    assert_eq!(heights(&map([8, 1], notes, layers)), "..#..##~");
}

#[test]
fn a_sliver_of_a_shape_shuts_no_cell_unless_the_map_asks() {
    let corners =
        [[-0.3, 4.0], [4.0, -0.4], [8.5, 4.0], [4.0, 8.2]].map(|[x, y]| json!({"x": x, "y": y}));
    let boxed = json!({"x": 7.7, "y": 7.5, "width": 8.6, "height": 9});
    for (shape, layer) in [
        (
            json!({"width": 8.09, "height": 8.09}),
            drawn_tiles("A", "... .1. ..."),
        ),
        (json!({"polygon": corners}), drawn_tiles("A", "... .1. ...")),
        (
            json!({"width": 8.4, "height": 8.4}),
            objects("A", json!([{"gid": 1, "x": 8, "y": 16}])),
        ),
        (json!({}), objects("Collision", json!([boxed]))),
    ] {
        let map = map([3, 3], shaped_tile(json!([shape])), json!([layer]));
        assert_eq!(solid_cells(&map), "... .#. ...");
        let exact = solid_cells(&with(map, properties(json!({"overhang": 0}))));
        assert!(exact.matches('#').count() > 3, "{exact}");
    }
    let fence = objects(
        "Collision",
        json!([{"x": 7.5, "y": 0, "width": 0.4, "height": 8}]),
    );
    assert_eq!(solid_cells(&map([2, 1], json!([]), json!([fence]))), "#.");
}

#[test]
fn tiles_that_an_image_has_lost_are_a_flaw_and_keep_their_walls() {
    let layers = json!([
        drawn_tiles("A", "17."),
        drawn_tiles("Collision", "..8"),
        objects("B", json!([{"gid": 7}]))
    ]);
    let mut map = map([3, 1], solid_tile(), layers);
    map["tilesets"][0]["tilecount"] = json!(8);
    assert_eq!(solid_cells(&map), "#.#");
    let flaws = Folder::new().load(&map).unwrap().flaws;
    assert_says(
        flaws.or_ok(()),
        &["3 faults", "column 1, row 0, tile 7 lies past the end"],
    );
}
