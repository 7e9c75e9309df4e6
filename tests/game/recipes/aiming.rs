//! Points, paths, and the choice of targets.

use flagstone::game::{Aim, Event};
use serde_json::json;

use super::{FIELD, Rig, Trial, recipe};
use crate::sketch::{SECOND, Sketch, at};

/// A field with the hero at (2, 7), and dummies on some cells.
fn field(title: &str, skill: &str, dummies: &[(usize, usize)]) -> Sketch {
    let mut rows = vec![vec!['.'; 24]; 15];
    rows[7][2] = '@';
    dummies.iter().for_each(|(x, y)| rows[*y][*x] = 'd');
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    recipe(title, &rows.join(" ")).knowing(&[skill])
}

/// The hits on each dummy, in reading order, after a skill is used at a cell of the hero's row.
fn hits(title: &str, skill: &str, x: i32, dummies: &[(usize, usize)]) -> Vec<Vec<u32>> {
    let mut play = field(title, skill, dummies).trial();
    play.use_at(skill, at(x, 7));
    play.wait(4 * SECOND);
    play.hits_on_each("dummy")
}

#[test]
fn bones_stand_in_a_ring_and_fires_in_a_row() {
    let mut play = field("A ring and a wall", "prison", &[]).trial();
    play.use_at("prison", at(10, 7));
    let places: Vec<_> = play
        .ids("bone")
        .into_iter()
        .map(|id| play.place_of(id))
        .collect();
    let ring = [
        (12, 7),
        (11, 8),
        (10, 9),
        (9, 8),
        (8, 7),
        (9, 6),
        (10, 5),
        (11, 6),
    ];
    assert_eq!(places, ring.map(|(x, y)| at(x, y)));

    let dummies = [(10, 3), (10, 5), (8, 7), (10, 9)];
    assert_eq!(
        hits("A ring and a wall", "firewall", 10, &dummies),
        [vec![], vec![10], vec![], vec![10]]
    );
}

#[test]
fn a_cascade_marches_on_and_an_ambush_comes_out_behind() {
    let title = "A cascade, and a step behind";
    let dummies = [(5, 7), (8, 7), (11, 7), (14, 7)];
    assert_eq!(
        hits(title, "cascade", 4, &dummies),
        [vec![10], vec![10], vec![10], vec![]]
    );

    let mut play = field(title, "ambush", &[(9, 7)]).trial();
    play.use_on("ambush", play.id("dummy"));
    assert_eq!(play.hero().position.cell(), at(10, 7).cell());
}

#[test]
fn a_point_stops_short_of_a_wall_and_needs_its_start() {
    let spawn = |point| json!({ "spawn": "dummy", "at": point });
    let far = spawn(json!({ "towards": { "named": "post" }, "ahead": 50 }));
    let mut play = Sketch::new("@.x..#...")
        .object('x', json!({ "class": "start", "name": "post" }))
        .opening(json!([far, spawn(json!({ "from": "master" }))]))
        .trial();
    play.wait(1);
    let places: Vec<_> = play
        .ids("dummy")
        .into_iter()
        .map(|id| play.place_of(id).cell())
        .collect();
    assert_eq!(places, [at(4, 0).cell()]);
}

#[test]
fn a_missile_forks_and_a_blow_splits_to_the_weakest() {
    let title = "Forking and splitting";
    let dummies = [(11, 4), (8, 7), (12, 7), (11, 10)];
    assert_eq!(
        hits(title, "fork", 8, &dummies),
        [vec![10], vec![10], vec![], vec![10]]
    );

    let mut play = field(title, "fury", &[(8, 3), (8, 7), (10, 7), (8, 11)]).trial();
    let ids = play.ids("dummy");
    for (target, expected) in [
        (0, [1, 1, 1, 0]),
        (3, [1, 2, 2, 1]),
        (3, [1, 3, 3, 2]),
        (1, [1, 4, 4, 3]),
    ] {
        play.use_on("fury", ids[target]);
        play.wait(SECOND);
        let counts: Vec<_> = play.hits_on_each("dummy").iter().map(Vec::len).collect();
        assert_eq!(counts, expected);
    }
}

#[test]
fn missiles_spiral_rebound_and_are_lobbed() {
    let title = "Spirals, ricochets and grenades";
    assert_eq!(
        hits(title, "grenade", 10, &[(5, 7), (10, 7), (13, 7)]),
        [vec![], vec![10], vec![]]
    );

    let mut play = recipe(title, "@..d..#..d").knowing(&["ricochet"]).trial();
    play.use_at("ricochet", at(5, 0));
    play.wait(SECOND);
    assert_eq!(play.hits_on_each("dummy"), [vec![10, 15], vec![]]);

    let rows = format!("{} ", ".".repeat(21)).repeat(10);
    let picture = format!("{rows} ..........@.......... {rows}");
    let mut play = recipe(title, &picture).knowing(&["hammer"]).trial();
    play.use_at("hammer", at(15, 10));
    let mut quarters = Vec::new();
    let way_of = |play: &Trial| play.missiles().next().map(|it| it.velocity);
    while let Some(way) = way_of(&play) {
        quarters.push((way.x > 0, way.y > 0));
        play.wait(1);
    }
    quarters.dedup();
    assert!(
        quarters
            .windows(4)
            .any(|it| it == [(false, true), (false, false), (true, false), (true, true)])
    );
}

#[test]
fn a_wide_missile_hits_what_a_thin_one_passes() {
    for (width, count) in [(0, 0), (4, 1)] {
        let wave = json!({ "shape": { "missile": { "speed": 20, "width": width } } });
        let sketch =
            Sketch::new("@....... ........ .....d..").data(json!({ "skills": { "bolt": wave } }));
        let mut play = sketch.trial();
        play.use_at("bolt", at(7, 0));
        play.wait(SECOND);
        assert_eq!(play.hits_on_each("dummy")[0].len(), count);
    }
}

#[test]
fn an_orbit_goes_with_its_user() {
    let orbit = json!({ "range": 100, "shape": { "missile": { "speed": 6, "curve": 360, "follows": true } } });
    let mut play = Sketch::new(FIELD)
        .data(json!({ "skills": { "bolt": orbit } }))
        .trial();
    play.use_at("bolt", at(7, 3));
    play.walk(at(25, 3));
    let apart = play
        .missiles()
        .next()
        .unwrap()
        .position
        .distance(play.hero().position);
    assert!(apart < at(0, 0).distance(at(3, 0)));
}

#[test]
fn a_dash_passes_enemies_even_in_a_corridor_but_no_wall() {
    for (picture, end) in [("@..d.dd.....d", 10), ("@..d.dd.#...d", 7)] {
        let mut play = recipe("A dash through enemies", picture)
            .knowing(&["lunge"])
            .trial();
        play.use_at("lunge", at(12, 0));
        play.wait(SECOND);
        assert_eq!(play.hero().position.cell(), at(end, 0).cell());
        let counts: Vec<_> = play.hits_on_each("dummy").iter().map(Vec::len).collect();
        assert_eq!(counts, [1, 1, 1, 0]);
    }
}

#[test]
fn the_last_two_mines_go_off_once_and_a_parry_stops_an_arrow() {
    let title = "Mines, and cutting missiles down";
    let sketch = field(title, "mine", &[(5, 7), (9, 7), (13, 7)]);
    let mut play = sketch.knowing(&["mine", "detonate"]).trial();
    [5, 9, 13]
        .into_iter()
        .for_each(|x| play.use_at("mine", at(x, 7)));
    (0..2).for_each(|_| play.use_here("detonate"));
    assert_eq!(play.hits_on_each("dummy"), [vec![], vec![10], vec![10]]);

    let archer = json!({ "attack": "bolt", "speed": 0 });
    let mut play = recipe(title, "@..........r")
        .character("rat", archer)
        .knowing(&["parry"])
        .trial();
    play.until(|play| play.missiles().any(|it| it.position.x < at(4, 0).x));
    play.use_here("parry");
    assert_eq!(play.hero().health, 100);
}

#[test]
fn only_a_release_just_after_a_full_draw_is_perfect() {
    let shot = |ticks| {
        let mut play: Trial = recipe("A perfect release", "@..d")
            .knowing(&["draw"])
            .trial();
        let key = play.key("draw", Aim::Target(play.id("dummy")));
        (0..ticks).for_each(|_| _ = play.send(key.clone()));
        play.until(|play| play.events.iter().any(|it| matches!(it, Event::Hit { .. })));
        play.hits_on_each("dummy")[0][0]
    };
    assert_eq!([28, 64, 100].map(shot), [5, 30, 10]);
}

#[test]
fn a_cyclone_travels_while_it_is_held_and_a_totem_repeats_a_bolt() {
    let title = "Moving while channelling, and totems";
    let mut play = field(title, "cyclone", &[(8, 8)]).trial();
    let key = play.key("cyclone", Aim::Point(at(20, 7)));
    (0..SECOND).for_each(|_| _ = play.send(key.clone()));
    assert!(play.hero().position.x > at(10, 7).x && play.hits_on_each("dummy")[0].len() > 2);

    let mut play = field(title, "totem", &[(7, 7)])
        .knowing(&["totem", "bolt"])
        .trial();
    play.use_here("totem");
    play.use_on("bolt", play.id("dummy"));
    play.wait(SECOND);
    assert_eq!(play.hits_on_each("dummy")[0].iter().sum::<u32>(), 30);
}
