use flagstone::game::{Command, Event};
use serde_json::{Value, json};

use super::{Rig, recipe};
use crate::sketch::{SECOND, at};

#[test]
fn a_counter_adds_up_unlike_deeds() {
    let mut play = recipe("A counter", "1..@rr ......").trial();
    play.ids("rat").into_iter().for_each(|rat| play.slay(rat));
    assert_eq!(play.quests()[0].progress, Some((4, 5)));
    play.work('1');
    assert_eq!((play.counter("renown"), play.hero().gold), (5, 50));
}

#[test]
fn a_timer_is_beaten_or_fails_the_quest() {
    let race = |dawdle| {
        let mut play = recipe("A race against a timer", "1@......2").trial();
        play.work('1');
        assert_eq!(play.timers().next().unwrap().label, "Fuse");
        play.wait(dawdle);
        play.walk(at(8, 0));
        play.wait(6 * SECOND);
        let quest = play.quests()[0];
        (quest.failed, quest.done, play.hero().health)
    };
    assert_eq!(race(0), (false, 2, 100));
    assert_eq!(race(5 * SECOND), (true, 1, 40));
}

#[test]
fn conditions_nest() {
    let is_admitted = |effects: Value| {
        let mut play = recipe("Any, all and not", "@.o")
            .object('o', json!({ "class": "npc", "kind": "porter" }))
            .belt(&[json!([{ "set": "outlaw" }])])
            .opening(effects)
            .trial();
        play.talk_to("porter");
        play.talk().unwrap().text == "Come in."
    };
    let deeds = [
        json!({ "give": { "pass": 1 } }),
        json!({ "gold": 100 }),
        json!({ "experience": 100 }),
        json!({ "set": "outlaw" }),
    ];
    for bits in 0..16 {
        let is = |nth: usize| bits >> nth & 1 == 1;
        let done = (0..4).filter(|nth| is(*nth)).map(|nth| deeds[nth].clone());
        let expected = (is(0) || is(1) && is(2)) && !is(3);
        assert_eq!(is_admitted(done.collect()), expected, "{bits:04b}");
    }
}

#[test]
fn an_escort_arrives_or_dies() {
    let escort = |end: &str| {
        let picture = format!("@.1.....................{end}....2");
        let mut play = recipe("An escort", &picture).trial();
        play.talk_to("pilgrim");
        play.obey(Command::EndTalk);
        play.until(|play| play.tasks().is_empty());
        let has_failed = play.saw(Event::QuestFailed("escort".into()));
        (has_failed, play.count("pilgrim"), play.hero().gold)
    };
    assert_eq!(escort("."), (false, 1, 40));
    assert_eq!(escort("r"), (true, 0, 0));
}

#[test]
fn a_quest_takes_the_branch_that_was_played() {
    let sketch = || {
        let sketch = recipe("A quest that branches", "1.@.2.r .......");
        sketch.character("rat", json!({ "attack": null, "speed": 0 }))
    };
    let mut play = sketch().trial();
    play.slay(play.id("rat"));
    assert_eq!(play.tasks(), ["Claim the bounty"]);
    play.work('2');
    assert_eq!((play.hero().gold, play.hero().experience), (20, 10));
    assert!(play.saw(Event::QuestDone("vermin".into())));

    let mut play = sketch().trial();
    play.work('1');
    assert_eq!(play.tasks(), ["Take the notice down"]);
    play.work('2');
    assert_eq!((play.hero().gold, play.hero().experience), (0, 50));
    assert!(play.saw(Event::QuestDone("vermin".into())));
}

#[test]
fn the_journal_keeps_steps_and_notes() {
    let mut play = recipe("A journal", "@.1").trial();
    assert_eq!(play.steps_done("well".into()).count(), 0);
    (0..2).for_each(|_| play.work('1'));
    let lines: Vec<_> = (play.steps_done("well".into()).map(|it| it.1)).collect();
    assert_eq!(lines, ["Something has dammed the spring."]);
    assert_eq!(play.notes(), ["A wolf is carved on the well."]);
}

#[test]
fn the_journal_tells_the_way_in_which_a_step_was_finished() {
    let other = json!({ "goal": { "flag": "bribed" }, "journal": "We paid." });
    let step = json!({ "text": "Pass", "goal": { "flag": "fought" }, "journal": "We fought.", "or": [other] });
    for (button, words) in ["We fought.", "We paid."].into_iter().enumerate() {
        let mut play = crate::sketch::Sketch::new("@")
            .data(json!({ "quests": { "toll": { "name": "Toll", "steps": [step] } } }))
            .belt(&[json!([{ "set": "fought" }]), json!([{ "set": "bribed" }])])
            .trial();
        play.obey(Command::UseBelt(button));

        assert_eq!(
            Vec::from_iter(play.steps_done("toll".into()).map(|it| it.1)),
            [words]
        );
    }
}
