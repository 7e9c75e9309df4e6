//! Saved states: sound, outdated and damaged.

use flagstone::nav::{Crowd, CrowdState, Occupancy};
use serde_json::Value;

use crate::board::Board;
use crate::dice::Dice;
use crate::mayhem::Mayhem;
use crate::rules;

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
