//! Monsters at rest are passed over, which changes nothing: a twin that has just been loaded has
//! everyone awake.

use flagstone::game::{Aim, Command};
use serde_json::{Value, json};

use crate::sketch::{Play, SECOND, Sketch, at};

/// The hero, and a rat that cannot walk sixty cells to the east. The hero's one skill does this.
fn far_rat(skill: Value, more: Value) -> Play {
    let mut play = Sketch::new(&format!("@{}r..", ".".repeat(59)))
        .data(json!({
            "characters": { "hero": { "skills": ["trick"] }, "rat": { "speed": 0 } },
            "skills": { "trick": skill },
        }))
        .data(more)
        .play()
        .with_twin();
    play.wait(SECOND);
    assert!(!play.the("rat").fighting);
    play
}

fn cast(play: &mut Play) {
    let aim = Aim::Point(at(55, 0));
    assert_eq!(play.send(Command::Cast { slot: 0, aim }), None);
    play.wait(SECOND);
}

#[test]
fn a_sleeper_sees_one_who_walks_up() {
    let mut play = far_rat(json!({}), json!({}));
    play.send(Command::Walk(at(59, 0)));
    play.until(|play| play.the("rat").fighting);

    assert!((44..=46).contains(&play.hero().position.cell().x));
}

#[test]
fn a_sleeper_sees_one_who_appears_in_any_tick() {
    for delay in 0..8 {
        let blink = json!({ "range": 60, "power": 0, "shape": { "teleport": {} } });
        let mut play = far_rat(blink, json!({}));
        play.wait(delay);
        cast(&mut play);

        assert!(play.the("rat").fighting);
    }
}

#[test]
fn a_sleeper_that_is_given_keener_sight_uses_it() {
    let skill = json!({ "shape": "self", "do": [{ "apply": "keen", "to": { "named": "rat" } }] });
    let keen =
        json!({ "statuses": { "keen": { "modifiers": [{ "stat": "sight_range", "add": 60 }] } } });
    let mut play = far_rat(skill, keen);
    cast(&mut play);

    assert!(play.the("rat").fighting);
}

#[test]
fn a_sleeper_feels_an_aura_from_further_than_it_sees() {
    let skill = json!({ "shape": "self", "do": [{ "apply": "dread" }] });
    let aura = json!({ "status": "cowed", "radius": 70, "affects": "enemies" });
    let mut play = far_rat(
        skill,
        json!({ "statuses": { "dread": { "auras": [aura] }, "cowed": {} } }),
    );
    cast(&mut play);

    assert_eq!(play.statuses(play.the("rat").id).count(), 1);
}

#[test]
fn those_at_the_back_of_a_throng_nap_and_still_get_their_turn() {
    let rows = format!("{} ", ".".repeat(41)).repeat(20);
    let mut play = Sketch::new(&format!("{rows} {0}@{0} {rows} r{0}{0}", ".".repeat(20)))
        .object(
            'r',
            json!({ "class": "monster", "kind": "rat", "count": 520 }),
        )
        .data(json!({ "characters": {
            "hero": { "health": 1_000_000, "steady": true, "skills": ["chill"] },
            "rat": { "health": 1, "speed": 12, "tactics": { "sight": 60, "leash": 200 } },
        } }))
        .play();
    play.wait(4 * SECOND);
    let mut play = play.with_twin();
    let aim = Aim::Point(at(20, 20));
    play.wait(SECOND / 2);
    play.send(Command::Cast { slot: 0, aim });
    play.wait(SECOND / 2);

    let left = play.count("rat");
    assert!((300..480).contains(&left), "{left}");
    play.events.clear();
    play.until(|play| !play.hits_on(play.hero().id).is_empty());
}
