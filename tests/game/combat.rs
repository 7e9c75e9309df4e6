//! Blows, skills, and how monsters behave.

use flagstone::game::{Aim, Command, Event, Refusal};
use flagstone::space::{Cell, GroundPoint};
use serde_json::json;

use crate::sketch::{SECOND, Sketch, at};

const SWEEP: usize = 0;
const BOLT: usize = 1;
const CHILL: usize = 2;
const RUSH: usize = 3;

fn cast(slot: usize, x: i32, y: i32) -> Command {
    let aim = Aim::Point(at(x, y));
    Command::Cast { slot, aim }
}

#[test]
fn one_click_walks_up_and_strikes_until_the_monster_dies() {
    let mut play = Sketch::new("@........r").play();
    let rat = play.the("rat").id;
    play.interact(rat);

    assert_eq!(play.hits_on(rat), [10, 10]);
    assert!(play.saw(Event::Died(rat)) && play.saw(Event::Experience(10)));
    assert_eq!(play.send(Command::Interact(rat)), Some(Refusal::Invalid));
}

#[test]
fn the_blow_lands_when_the_wind_up_ends() {
    let mut play = Sketch::new("@d").play();
    let dummy = play.the("dummy").id;
    play.send(Command::Interact(dummy));
    play.until(|play| !play.hits_on(dummy).is_empty());

    let action = play.the("hero").action.unwrap();
    assert_eq!((action.elapsed, action.wind_up, action.total), (15, 15, 30));
}

#[test]
fn an_order_given_during_a_swing_is_kept() {
    let mut play = Sketch::new("......@d").play();
    let dummy = play.the("dummy").id;
    play.send(Command::Interact(dummy));
    play.walk(at(0, 0));

    assert_eq!(play.hits_on(dummy), [10]);
}

#[test]
fn a_held_button_does_not_swallow_a_tapped_skill() {
    let mut play = Sketch::new("@d").play();
    let dummy = play.the("dummy").id;
    play.send(Command::Interact(dummy));
    play.send(cast(BOLT, 1, 0));
    for _ in 0..2 * SECOND {
        play.send(Command::Interact(dummy));
    }

    assert_eq!(play.hits_on(dummy)[..3], [10, 20, 10]);
}

#[test]
fn a_standing_attack_hits_what_is_in_front_and_takes_no_step() {
    let mut play = Sketch::new("d@.d.....").play();
    play.send(Command::AttackAt(at(8, 0)));
    play.wait(SECOND);

    let health: Vec<u32> = play.characters().map(|it| it.health).collect();
    assert_eq!(
        (health, play.hero().position),
        (vec![100, 1000, 990], at(1, 0))
    );
}

#[test]
fn an_arc_spares_those_behind_too_far_or_past_a_wall() {
    let mut play = Sketch::new(
        "....d....
         .........
         d.@..d..d
         ..###....
         ...d.....",
    )
    .play();
    play.send(cast(SWEEP, 8, 2));
    play.wait(SECOND);

    let hurt = play.characters().filter(|it| it.health < it.full_health);
    let hurt: Vec<_> = hurt.map(|it| it.position).collect();
    assert_eq!(hurt, [at(4, 0), at(5, 2)]);
}

#[test]
fn a_skill_costs_mana_and_then_must_cool_down() {
    let mut play = Sketch::new("@..").play();
    for _ in 0..3 {
        assert_eq!(play.send(cast(SWEEP, 2, 0)), None);
        assert_eq!(play.send(cast(SWEEP, 2, 0)), Some(Refusal::NotReady));
        play.wait(2 * SECOND);
    }

    assert_eq!(play.hero().mana, 0);
    assert_eq!(play.send(cast(SWEEP, 2, 0)), Some(Refusal::NoMana));
    assert_eq!(play.send(cast(9, 2, 0)), Some(Refusal::Invalid));
}

#[test]
fn a_missile_passes_friends_and_stops_at_the_first_enemy() {
    let mut play = Sketch::new("@..s...d.d").play();
    play.send(cast(BOLT, 9, 0));
    play.until(|play| play.missiles().count() == 1);
    play.until(|play| play.missiles().count() == 0);

    let health: Vec<u32> = play.characters().map(|it| it.health).collect();
    assert_eq!(health, [100, 980, 1000, 20]);
}

#[test]
fn the_fastest_missile_does_not_tunnel_through_a_wall() {
    let swift = json!({ "skills": { "bolt": { "shape": { "missile": { "speed": 200 } } } } });
    let mut play = Sketch::new("@...#.d").data(swift).play();
    play.send(cast(BOLT, 6, 0));
    play.wait(SECOND);

    assert_eq!(
        (play.the("dummy").health, play.missiles().count()),
        (1000, 0)
    );
}

#[test]
fn a_slowed_monster_covers_half_the_ground_until_it_wears_off() {
    let mut play = Sketch::new("r.....@.........................")
        .data(json!({ "characters": { "rat": { "tactics": { "sight": 0 } } } }))
        .play();
    play.send(cast(CHILL, 0, 0));
    play.until(|play| play.the("rat").slowed);
    play.send(Command::Walk(at(31, 0)));
    play.wait(SECOND / 2);
    let before = play.the("rat").position;
    play.wait(2 * SECOND);

    let cells = play.the("rat").position.distance(before) as f32 / 4096.0;
    assert!((cells - 5.0).abs() < 0.3, "{cells}");
    play.wait(SECOND);
    assert!(!play.the("rat").slowed);
}

#[test]
fn a_dash_covers_its_range_and_stops_at_a_wall() {
    let mut play = Sketch::new("@.........#...").play();
    for stop in [6, 9] {
        play.send(cast(RUSH, 13, 0));
        play.wait(SECOND);
        assert_eq!(play.hero().position.cell(), Cell::new(stop, 0));
    }
}

#[test]
fn a_dash_swerves_round_a_companion_but_not_round_a_monster() {
    let stop = |blocker: &str| {
        let open = "............ ".repeat(6);
        let mut play = Sketch::new(&format!("{open} @..{blocker}........ {open}")).play();
        play.send(cast(RUSH, 11, 6));
        play.wait(SECOND);
        play.hero().position.cell()
    };

    assert!(stop("q").x >= 5, "{:?}", stop("q"));
    assert_eq!(stop("d"), Cell::new(2, 6));
}

#[test]
fn steering_lasts_one_tick() {
    let mut play = Sketch::new("@.........").play();
    for _ in 0..SECOND / 2 {
        play.send(Command::Steer(GroundPoint::new(1, 0)));
    }
    play.wait(SECOND);

    assert_eq!(play.hero().position.cell(), Cell::new(4, 0));
}

#[test]
fn a_monster_needs_a_line_of_sight_and_rouses_its_pack() {
    let mut play = Sketch::new(
        "..@..#..r..
         .....#.....
         .....#.....
         ...........",
    )
    .object(
        'r',
        json!({ "class": "monster", "kind": "rat", "count": 3 }),
    )
    .play();
    play.wait(2 * SECOND);
    assert!(!play.in_combat());

    play.send(Command::Walk(at(6, 3)));
    play.until(|play| play.in_combat());
    assert_eq!(play.characters().filter(|it| it.fighting).count(), 3);
}

#[test]
fn a_monster_gives_up_a_long_chase_and_goes_home_to_heal() {
    let mut play = Sketch::new(&format!("r.@{}", ".".repeat(60)))
        .data(json!({ "characters": { "rat": { "health": 90, "tactics": { "leash": 12 } } } }))
        .play();
    play.send(Command::Interact(play.the("rat").id));
    play.walk(at(62, 0));
    play.wait(3 * SECOND);

    let rat = play.the("rat");
    assert_eq!(play.hits_on(rat.id), [10]);
    assert_eq!(
        (rat.position.cell(), rat.health, rat.fighting),
        (Cell::new(0, 0), 90, false)
    );
}

#[test]
fn a_monster_that_strikes_without_a_pause_never_loses_interest() {
    // Blows of 32 ticks keep step with the monster's glances, whichever of their ticks is its own.
    for wait in 0..8 {
        let mut play = Sketch::new("@r")
            .data(json!({
                "skills": { "jab": { "recovery": 17.0 / 60.0 } },
                "characters": { "rat": { "health": 900, "damage": [1, 1], "tactics": { "sight": 0 } } },
            }))
            .play();
        play.wait(wait);
        play.send(Command::Interact(play.the("rat").id));
        play.wait(20 * SECOND);

        let rat = play.the("rat");
        assert_eq!(rat.health, 900 - play.hits_on(rat.id).iter().sum::<u32>());
    }
}

#[test]
fn an_archer_shoots_from_afar_and_backs_away_when_pressed() {
    let archer = json!({ "attack": "bolt", "damage": [1, 1], "tactics": { "keep_away": 5 } });
    let mut play = Sketch::new("@.........r..............")
        .data(json!({ "characters": { "rat": archer } }))
        .play();
    play.until(|play| play.hero().health < 100);
    assert_eq!(play.the("rat").position, at(10, 0));

    play.walk(at(8, 0));
    play.until(|play| play.the("rat").position.cell().x >= 12);
}

#[test]
fn a_telegraphed_blow_misses_whoever_leaves_the_marked_ground() {
    let slam = json!({ "telegraph": true, "wind_up": 1, "cooldown": 60, "shape": { "nova": { "radius": 4 } } });
    let sketch = Sketch::new("r@..........").data(json!({
        "skills": { "slam": slam },
        "characters": { "rat": { "attack": "slam", "speed": 0 } },
    }));
    for (flees, health) in [(false, 95), (true, 100)] {
        let mut play = sketch.play();
        play.until(|play| {
            play.telegraphs()
                .any(|it| it.hostile && it.centre == at(0, 0))
        });
        if flees {
            play.send(Command::Walk(at(11, 0)));
        }
        play.until(|play| play.telegraphs().count() == 0);
        assert_eq!(play.hero().health, health);
    }
}

#[test]
fn of_many_blasts_only_one_lands_on_a_hero_who_stands_still() {
    let hail = json!({ "range": 9, "cooldown": 60, "shape": { "blast": { "radius": 2, "delay": 1, "count": 5 } } });
    let rows = format!("{} ", ".".repeat(21)).repeat(10);
    let mut play = Sketch::new(&format!("{rows} r.........@.......... {rows}"))
        .data(json!({ "skills": { "hail": hail }, "characters": { "rat": { "attack": "hail", "speed": 0 } } }))
        .play();
    play.until(|play| play.telegraphs().count() == 5);
    play.until(|play| play.telegraphs().count() == 0);

    assert_eq!(play.hits_on(play.hero().id), [5]);
}

#[test]
fn a_boss_changes_phase_and_its_summons_die_with_it() {
    let phase = json!({ "below": 50, "skills": ["call"], "do": [{ "say": "Enough!" }] });
    let mut play = Sketch::new("....... ...@B.. .......")
        .object('B', json!({ "class": "monster", "kind": "king" }))
        .data(json!({
            "skills": { "call": { "range": 9, "shape": { "summon": { "kind": "dummy", "count": 2 } } } },
            "characters": { "king": { "health": 80, "steady": true, "phases": [phase] } },
        }))
        .play();
    play.send(Command::Interact(play.the("king").id));
    play.until(|play| play.count("dummy") == 2);
    assert!(play.saw(Event::Message("Enough!".into())) && play.the("king").health <= 40);

    play.until(|play| play.count("king") == 0);
    assert_eq!((play.count("dummy"), play.hero().experience), (0, 10));
    play.wait(10 * SECOND);
    assert_eq!(play.characters().count(), 2);
}

#[test]
fn an_elite_leads_its_pack_and_levels_make_monsters_stronger() {
    let pack = json!({ "class": "monster", "kind": "rat", "count": 2, "elite": true, "level": 3 });
    let play = Sketch::new("@#...r...")
        .object('r', pack)
        .data(json!({ "elites": { "big": { "name": "Big {}" } } }))
        .play();

    let rats: Vec<_> = play
        .characters()
        .skip(1)
        .map(|it| (it.name, it.health))
        .collect();
    assert_eq!(rats, [("Big rat".into(), 96), ("rat".into(), 32)]);
}

#[test]
fn a_level_brings_points_to_spend() {
    let mut play = Sketch::new("@r")
        .manifest(json!({
            "attributes": [{ "id": "arm", "name": "Arm", "bonus": { "might": 50 } }],
            "rules": { "levels": [8], "points_per_level": 1 },
        }))
        .play();
    assert_eq!(play.send(Command::Spend(0)), Some(Refusal::NoPoints));
    play.interact(play.the("rat").id);
    assert!(play.saw(Event::LevelUp(2)));

    assert_eq!(play.send(Command::Spend(0)), None);
    let hero = play.hero();
    assert_eq!(
        (hero.damage.most, hero.health, hero.next_level),
        (15, 110, None)
    );
}
