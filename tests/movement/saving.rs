//! Saved states: sound, outdated and damaged.

use flagstone::nav::{Body, Crowd, CrowdState, Occupancy};
use flagstone::space::Cell;
use serde_json::Value;

use crate::board::Board;
use crate::dice::{Dice, cells};
use crate::mayhem::Mayhem;
use crate::{blocks, mazes, rules, trips};

fn run(mayhem: &mut Mayhem, ticks: u32) {
    for _ in 0..ticks {
        mayhem.stir();
        mayhem.crowd.tick();
    }
}

#[test]
fn going_on_after_a_load_equals_never_having_stopped() {
    for seed in 0..30 {
        let [mut steady, mut stopping] = [seed; 2].map(Mayhem::new);
        for _ in 0..25 {
            let text = serde_json::to_string(stopping.crowd.state()).unwrap();
            let state = serde_json::from_str(&text).unwrap();
            stopping.crowd = Crowd::restore(stopping.crowd.walls().clone(), state);
            for (loaded, unit) in stopping.crowd.units().iter().zip(steady.crowd.units()) {
                assert_eq!(loaded, unit, "seed {seed}");
            }
            assert_eq!(stopping.crowd.state(), steady.crowd.state(), "seed {seed}");

            run(&mut steady, 23);
            run(&mut stopping, 23);
        }
    }
}

#[test]
fn a_unit_that_a_wall_has_moved_onto_steps_out_and_goes_on() {
    let mut board = Board::parse(
        "A.....a
         .......",
    );
    let state = board.run(15).crowd.state().clone();
    let mut walls = board.crowd.walls().clone();
    walls.add_wall_row(0, 1..5);

    board.crowd = Crowd::restore(walls, state);
    board.assert_all_get_home();
}

#[test]
fn a_state_opens_on_any_other_map() {
    for seed in 0..60 {
        let mut mayhem = Mayhem::new(seed);
        run(&mut mayhem, 100);
        let walls = if seed == 0 {
            Occupancy::new(0, 0)
        } else {
            Dice::new(!seed).walls(1..30)
        };
        let mut crowd = Crowd::restore(walls, mayhem.crowd.state().clone());
        (0..100).for_each(|_| rules::tick(&mut crowd));
    }
}

/// Replaces some of the numbers in a saved state by ones that are slightly or wildly wrong.
fn damage(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| damage(item, dice)),
        Value::Object(fields) => fields.values_mut().for_each(|field| damage(field, dice)),
        Value::Number(number) if dice.one_in(150) => {
            let near = number.as_i64().unwrap_or(0) + i64::from(dice.roll(-3..4));
            let wrong = [
                near,
                near * 2,
                0,
                -1,
                i32::MIN.into(),
                i32::MAX.into(),
                i64::MAX,
            ];
            *value = dice.pick(&wrong).into();
        }
        _ => {}
    }
}

#[test]
fn a_damaged_state_is_refused_or_made_sound() {
    let mut opened = 0;
    for seed in 0..40 {
        let (mut mayhem, mut dice) = (Mayhem::new(seed), Dice::new(seed));
        run(&mut mayhem, 100);
        let sound = serde_json::to_value(mayhem.crowd.state()).unwrap();
        for _ in 0..40 {
            let mut value = sound.clone();
            damage(&mut value, &mut dice);
            if let Ok(state) = serde_json::from_value::<CrowdState>(value) {
                let mut crowd = Crowd::restore(mayhem.crowd.walls().clone(), state);
                (0..40).for_each(|_| crowd.tick());
                rules::check_places(&crowd);
                opened += 1;
            }
        }
    }
    assert!(opened > 100);
}

/// Crowds that will gather, queue at a door, open ranks and be led out of a knot.
fn throngs() -> [Crowd; 4] {
    let mut dice = Dice::new(7);
    let maze = mazes::maze(&mut dice, 6);
    let in_the_maze = mazes::random_trips(&mut dice, &maze, 14);
    let starts = trips::spots(&mut dice, 0..18, 0..21, 60).into_iter();
    let gathering = starts.map(|start| (start, Cell::new(30, 9))).collect();
    let block = || blocks::scrambled(1, cells(50..58, 20..28));
    let scenes = [
        (trips::two_rooms(2, 1), gathering),
        (Occupancy::new(70, 50), block()),
        (blocks::tight_room(), block()),
        (maze, in_the_maze),
    ];
    scenes.map(|(walls, trips)| {
        let mut crowd = Crowd::new(walls);
        trips::send(&mut crowd, &trips, &[Body::default()]);
        crowd
    })
}

#[test]
fn a_throng_goes_on_after_a_load_as_if_it_had_never_stopped() {
    let mut unseen = vec!["bookings", "open_ranks", "knots"];
    for mut steady in throngs() {
        let mut stopping = steady.clone();
        while !steady.is_settled() {
            let saved = serde_json::to_value(stopping.state()).unwrap();
            unseen.retain(|&key| saved[key].to_string().len() == 2);
            let state = serde_json::from_str(&saved.to_string()).unwrap();
            stopping = Crowd::restore(steady.walls().clone(), state);
            for crowd in [&mut steady, &mut stopping] {
                (0..53).for_each(|_| crowd.tick());
            }
            assert_eq!(stopping.state(), steady.state());
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn a_throng_whose_shared_plans_are_lost_or_damaged_still_settles() {
    let mut dice = Dice::new(1);
    for mut crowd in throngs() {
        for round in 0..12 {
            (0..110).for_each(|_| crowd.tick());
            let mut saved = serde_json::to_value(crowd.state()).unwrap();
            for key in ["bookings", "open_ranks", "knots"] {
                match round % 2 {
                    0 => drop(saved.as_object_mut().unwrap().remove(key)),
                    _ => damage(&mut saved[key], &mut dice),
                }
            }
            if let Ok(state) = serde_json::from_value(saved) {
                rules::settle(&mut Crowd::restore(crowd.walls().clone(), state), 300 * 60);
            }
        }
    }
}
