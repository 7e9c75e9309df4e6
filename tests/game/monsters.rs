//! Marked lanes, rewards, scenery, elites' traits, and growth.

use flagstone::game::{Campaign, Command};
use serde_json::{Value, json};

use crate::sketch::{SECOND, Sketch, at};

fn with_rat(picture: &str, keys: Value) -> Sketch {
    Sketch::new(picture).data(json!({ "characters": { "rat": keys } }))
}

#[test]
fn a_marked_lane_is_as_long_and_as_wide_as_what_comes_down_it() {
    let side = format!("{} ", ".".repeat(16)).repeat(6);
    let picture = format!("{side} r....@.......... {side}");
    for (shape, length) in [
        (json!({ "beam": { "width": 4 } }), 12),
        (json!({ "dash": { "speed": 20, "through": true } }), 6),
        (
            json!({ "dash": { "speed": 20, "through": true, "full": true } }),
            12,
        ),
    ] {
        let rush =
            json!({ "telegraph": true, "wind_up": 2, "cooldown": 60, "range": 12, "shape": shape });
        let sketch = with_rat(&picture, json!({ "attack": "gore", "speed": 0 }))
            .data(json!({ "skills": { "gore": rush } }));
        for aside in 0..5 {
            let mut play = sketch.play();
            play.until(|play| play.telegraphs().count() == 1);
            let lane = play.telegraphs().next().unwrap();
            play.walk(at(5, 6 + aside));
            play.wait(3 * SECOND);

            let cell = at(1, 0).x - at(0, 0).x;
            let gap = (play.hero().position.y - lane.centre.y).abs() - cell / 2;
            assert_eq!((lane.degrees, lane.radius), (0, length * cell), "{shape}");
            assert_eq!(
                play.hero().health < 100,
                gap <= lane.half_width,
                "{shape} {aside}"
            );
        }
    }
}

#[test]
fn what_an_enemys_blast_kills_beside_the_hero_gives_its_reward() {
    let burst =
        json!({ "damage": 5000, "to": { "around": { "radius": 3, "affects": "friends" } } });
    let mut play = with_rat(
        "@r.d",
        json!({ "procs": [{ "on": "death", "do": [burst] }] }),
    )
    .play();
    play.interact(play.the("rat").id);
    play.until(|play| play.count("dummy") == 0);

    assert_eq!((play.hero().kills, play.hero().experience), (2, 20));
}

#[test]
fn scenery_can_be_struck_but_is_no_kill_and_no_enemy_that_is_left() {
    let mut play = Sketch::new("@r..k..k")
        .object('k', json!({ "class": "monster", "kind": "keg" }))
        .data(json!({
            "characters": { "keg": { "scenery": true, "health": 1 } },
            "triggers": { "t": { "on": { "clear": "home.tmj" }, "do": [{ "set": "clear" }] } },
        }))
        .play();
    play.interact(play.the("rat").id);
    play.until(|play| play.flags().count() == 1 && !play.in_combat());
    assert_eq!(play.the("keg").position, at(4, 0));

    play.interact(play.the("keg").id);
    let hero = play.hero();
    assert_eq!((play.count("keg"), hero.kills, hero.experience), (1, 1, 10));
}

#[test]
fn an_elite_draws_the_traits_that_suit_it_and_more_at_higher_levels() {
    let elites = json!({
        "quick": { "name": "Quick {}", "bonus": { "armour": 1 } },
        "old": { "name": "Old {}", "level": 5, "bonus": { "armour": 10 } },
        "wooden": { "name": "Wooden {}", "only": ["dummy"] },
        "clean": { "name": "Clean {}", "never": ["vermin"] },
    });
    for (level, armour) in [(1, 1), (4, 1), (5, 11), (9, 11)] {
        let mut play = with_rat("@#e", json!({ "tags": ["vermin"] }))
            .object(
                'e',
                json!({ "class": "monster", "kind": "rat", "elite": true, "level": level }),
            )
            .data(json!({ "elites": elites }))
            .manifest(json!({ "rules": { "elite_levels": [4, 9] } }))
            .play()
            .with_twin();
        play.wait(20);
        let rat = play.the("rat");

        assert_eq!(play.stat_of(rat.id, "armour".into()), armour);
        assert_eq!(rat.name.split(' ').count(), 1 + play.traits(rat.id).count());
        assert!(!rat.name.contains("Wooden") && !rat.name.contains("Clean"));
    }
}

#[test]
fn curves_bend_the_growth_of_those_outside_the_party() {
    let sketch = |curve| {
        let rules = json!({ "health_growth": 0, "damage_growth": 0, "health_curve": curve, "damage_curve": "100 * level" });
        Sketch::new("@e")
            .object(
                'e',
                json!({ "class": "monster", "kind": "rat", "level": 3 }),
            )
            .manifest(json!({ "rules": rules }))
    };
    let mut play = sketch("50 * level * level").play();
    play.until(|play| play.hero().health < 100);

    assert_eq!((play.the("rat").full_health, play.hero().health), (90, 85));
    assert_eq!(play.hero().full_health, 100);
    let faults = Campaign::load(sketch("gold").source())
        .unwrap_err()
        .to_string();
    assert!(
        faults.contains("health_curve") && faults.contains("only \"level\""),
        "{faults}"
    );
}

#[test]
fn the_shape_summon_takes_formulas() {
    let call = json!({ "shape": { "summon": { "kind": "dummy", "count": "level + 2" } } });
    let mut play = Sketch::new("....... ...@... .......")
        .data(
            json!({ "skills": { "call": call }, "characters": { "hero": { "skills": ["call"] } } }),
        )
        .play();
    let aim = flagstone::game::Aim::Point(at(3, 1));
    play.send(Command::Cast { slot: 0, aim });
    play.wait(SECOND);

    assert_eq!(play.count("dummy"), 3);
}
