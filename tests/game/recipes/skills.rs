use flagstone::game::{Command, Refusal, Side};
use serde_json::json;

use super::{FIELD, Rig, recipe};
use crate::sketch::{SECOND, at};

/// How often each dummy is hit by a missile that is shot along the top row.
fn hits_of(skill: &str, picture: &str) -> Vec<usize> {
    let sketch = recipe("Missiles that pierce, chain or seek", picture);
    let mut play = sketch.knowing(&[skill]).trial();
    play.use_at(skill, at(12, 0));
    play.until(|play| play.missiles().count() == 0);
    play.hits_on_each("dummy").iter().map(Vec::len).collect()
}

#[test]
fn missiles_pierce_chain_and_seek() {
    assert_eq!(hits_of("spear", "@..d..d..d..d"), [1, 1, 1, 0]);
    let scattered = "
        @....d.......
        .............
        .............
        .....d.......
        .............
        .d.......d..d";
    assert_eq!(hits_of("spear", scattered), [1, 0, 0, 0, 0]);
    assert_eq!(hits_of("lightning", scattered).iter().sum::<usize>(), 3);
    assert_eq!(hits_of("lightning", "@..d..d"), [1, 1]);
    let aside = scattered.replace('d', ".") + " ...........d.";
    assert_eq!(hits_of("spear", &aside), [0]);
    assert_eq!(hits_of("wisp", &aside), [1]);
}

#[test]
fn a_beam_hits_all_on_its_line_up_to_a_wall() {
    let picture = "
        @..d..d.#.d
        ...........
        ....d......";
    let mut play = recipe("A beam", picture).knowing(&["ray"]).trial();
    play.use_at("ray", at(2, 0));
    let hits: [&[u32]; 4] = [&[15], &[15], &[], &[]];
    assert_eq!(play.hits_on_each("dummy"), hits);
}

#[test]
fn ground_burns_where_the_flask_fell() {
    let sketch = recipe("Burning ground", "@.......d.d.....d");
    let mut play = sketch.knowing(&["flask"]).trial();
    play.use_at("flask", at(8, 0));
    play.until(|play| play.patches().count() == 1);
    play.until(|play| play.patches().count() == 0);
    let hits: [&[u32]; 3] = [&[10, 3, 3, 3, 3, 3, 3], &[3; 6], &[]];
    assert_eq!(play.hits_on_each("dummy"), hits);
}

#[test]
fn a_teleport_passes_walls_but_enters_no_sealed_room() {
    let picture = "
        @..#.....#..
        ...#.....#..
        .........#..";
    let sketch = recipe("Teleports", picture);
    let mut play = sketch.knowing(&["blink", "pearl"]).trial();
    play.use_at("blink", at(5, 0));
    assert_eq!(play.hero().position.cell(), at(5, 0).cell());
    play.use_at("blink", at(11, 0));
    assert_eq!(play.hero().position.cell(), at(8, 0).cell());
    play.use_at("pearl", at(0, 0));
    play.wait(SECOND);
    assert_eq!(play.hero().position.cell(), at(4, 0).cell());
}

#[test]
fn summons_give_way_past_their_cap_and_expire() {
    let sketch = recipe("Summons with a lifetime and a cap", FIELD);
    let mut play = sketch.knowing(&["whistle"]).trial();
    (0..3).for_each(|_| play.use_here("whistle"));
    let hounds = play.ids("hound").into_iter();
    let alive = hounds.map(|id| play.character(id).unwrap().dead_for.is_none());
    assert_eq!(alive.collect::<Vec<_>>(), [false, true, true]);
    play.wait(9 * SECOND + SECOND / 2);
    assert_eq!(play.count("hound"), 1);
    play.wait(SECOND / 2);
    assert_eq!(play.count("hound"), 0);
}

#[test]
fn a_raised_corpse_serves_for_a_time_and_gives_no_second_reward() {
    let sketch = recipe("Raising a corpse", "@r...d .......");
    let mut play = sketch.knowing(&["raise", "bolt"]).trial();
    let (rat, dummy) = (play.id("rat"), play.id("dummy"));
    play.slay(rat);
    play.use_on("raise", rat);
    let risen = play.the("rat");
    assert_eq!((risen.side, risen.health), (Side::Companion, 10));
    play.obey(Command::Interact(dummy));
    play.until(|play| play.hits_on(dummy).contains(&5));
    play.until(|play| play.count("rat") == 0);
    assert_eq!((play.hero().kills, play.hero().experience), (1, 10));
}

#[test]
fn a_corpse_is_blown_up_once() {
    let mut play = recipe("Blowing a corpse up", "@r..d....d")
        .character("rat", json!({ "speed": 0 }))
        .knowing(&["detonate"])
        .trial();
    play.slay(play.id("rat"));
    play.use_at("detonate", at(1, 0));
    assert_eq!(play.refusal_of("detonate"), Some(Refusal::NoCorpse));
    let hits: [&[u32]; 2] = [&[20], &[]];
    assert_eq!(play.hits_on_each("dummy"), hits);
    assert_eq!(play.ids("rat"), []);
}

#[test]
fn an_orb_sheds_shards_to_its_sides() {
    let mut play = recipe("A missile that sheds others", "....p....p.......... .................... @................... .................... .........p..........")
        .character("post", json!({ "health": 500, "speed": 0 }))
        .monster('p', "post")
        .knowing(&["orb"])
        .trial();
    play.use_at("orb", at(12, 2));
    play.wait(3 * SECOND);

    let were_hit = play
        .hits_on_each("post")
        .into_iter()
        .map(|it| !it.is_empty());
    assert_eq!(Vec::from_iter(were_hit), [true; 3]);
    assert_eq!(play.missiles().count(), 0);
}

#[test]
fn a_spell_echoes_once_and_is_paid_for_in_health() {
    let zap = json!({ "spell": true, "mana": 30, "cost": { "health": 10 }, "range": 5 });
    let mut play = recipe("Echoes, and paying in blood", "@..p")
        .data(json!({ "skills": { "zap": zap } }))
        .character(
            "hero",
            json!({ "health": 100, "mana": 0, "damage": [10, 10] }),
        )
        .character("post", json!({ "health": 500, "speed": 0 }))
        .monster('p', "post")
        .manifest(json!({ "rules": { "rest_percent": 0 } }))
        .owning(json!({ "torc": 1 }))
        .knowing(&["zap"])
        .trial();
    let post = play.id("post");
    play.use_on("zap", post);
    play.use_on("zap", post);
    play.wait(SECOND);

    assert_eq!(
        (play.hits_on(post), play.hero().health),
        (vec![10, 5, 10, 5], 20)
    );
    assert_eq!(
        play.refusal_of("zap"),
        Some(Refusal::NoResource("health".into()))
    );
}
