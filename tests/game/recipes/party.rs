use flagstone::content::data::Stat;
use flagstone::game::{Command, Event, Order, Refusal, Side};
use serde_json::json;

use super::{Rig, recipe};

#[test]
fn a_companion_wears_gear_learns_talents_and_uses_skills() {
    let mut play = recipe("A companion with gear, skills and talents", "@.1.....d")
        .data(json!({ "items": { "boots": { "worn": "feet" } } }))
        .opening(json!([{ "give": { "cap": 1, "boots": 1 } }, { "experience": 100 }]))
        .trial();
    let (member, dummy) = (play.id("archer"), play.id("dummy"));
    let refusals = ["cap", "boots"].map(|kind| {
        let item = play.in_bag(kind);
        play.send(Command::Equip { item, member })
    });
    assert_eq!(refusals, [None, Some(Refusal::DoesNotFit)]);
    assert_eq!(play.stat_of(member, Stat::Armour), 100);
    let talent = "aim".into();
    play.obey(Command::Learn { member, talent });
    let (units, order) = (vec![member], Order::Attack(dummy));
    play.obey(Command::Order { units, order });
    play.until(|play| play.hits_on(dummy).len() == 3);
    assert_eq!(play.hits_on(dummy), [30, 10, 10]);
}

#[test]
fn any_playable_member_is_played_and_takes_over_from_the_fallen() {
    let mut play = recipe("Taking control of any member", "q.@.1.d ....... .......")
        .belt(&[json!(["kill"])])
        .trial();
    let [first, monk, squire, dummy] = ["hero", "monk", "squire", "dummy"].map(|it| play.id(it));
    assert_eq!(play.send(Command::Control(squire)), Some(Refusal::Invalid));
    play.obey(Command::Control(monk));
    play.use_on("palm", dummy);
    assert_eq!((play.hero().id, play.hero().mana), (monk, 25));
    assert!(play.hits_on(dummy).contains(&18));
    assert_eq!(play.the("hero").side, Side::Companion);

    play.obey(Command::UseBelt(0));
    assert!(play.saw(Event::Died(monk)));
    let hero = play.hero();
    assert_eq!((hero.id, hero.mana, hero.deaths), (first, 30, 0));
}

#[test]
fn a_hireling_joins_and_leaves() {
    let sketch = recipe("A hireling", "@.1. ....").manifest(json!({ "gold": 50 }));
    let mut play = sketch.trial();
    for (side, members) in [(Side::Companion, 2), (Side::Villager, 1)] {
        play.talk_to("sellsword");
        play.obey(Command::Choose(0));
        play.wait(10);
        assert_eq!(play.the("sellsword").side, side);
        assert_eq!((play.members().count(), play.hero().gold), (members, 20));
    }
    play.talk_to("sellsword");
    assert_eq!(play.talk().unwrap().choices, ["No."]);
}
