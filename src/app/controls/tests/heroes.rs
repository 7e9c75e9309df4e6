//! The bar, the pages and the party, in a small game that has them all.

use super::*;
use crate::content::data::{ResourceId, TalentId};
use crate::game::{Aim, Button as Place, Event, Refusal};

/// The warrior's skills, which start on the keys in this order.
const SMITE: usize = 0;
const STANCE: usize = 1;
const MEND: usize = 2;
const RAISE: usize = 3;
const DRAW: usize = 4;
const GROUND: Input = Input::Move(ScreenPoint::new(500.0, 200.0));

fn cast(slot: usize, id: EntityId) -> Command {
    Command::Cast {
        slot,
        aim: Aim::Target(id),
    }
}

#[test]
fn a_plain_game_has_a_fixed_bar_and_no_pages() {
    let (mut table, _folder) = items::workshop_table(|files| {
        files["data"]["characters"]["hero"]["talents"] = serde_json::json!([]);
    });
    table.run(1);
    for key in [KeyCode::KeyK, KeyCode::KeyN, KeyCode::KeyJ, KeyCode::KeyG] {
        assert_eq!(table.tap(key), []);
        assert_eq!(table.controls.open.page, None);
    }
    assert_eq!(
        table.count(|it| matches!(it, Widget::Bar(_))),
        table.game.skills().count()
    );
    assert_eq!(
        table.count(|it| matches!(it, Widget::Button(Action::Page(_)))),
        0
    );
}

#[test]
fn a_right_click_repeats_the_last_skill_until_it_has_its_own() {
    let mut table = Table::warrior();
    let right_click = |table: &mut Table| {
        table.input(&[
            GROUND,
            Input::Press(Button::Right),
            Input::Release(Button::Right),
        ]);
        table.tick()
    };
    table.tap(KeyCode::Digit5);
    assert!(matches!(
        right_click(&mut table)[..],
        [Command::Cast { slot: DRAW, .. }]
    ));

    table.bind(Place::Right, STANCE);
    assert!(matches!(
        right_click(&mut table)[..],
        [Command::Cast { slot: STANCE, .. }]
    ));
}

#[test]
fn a_key_charges_for_as_long_as_it_is_down_and_a_held_toggle_switches_once() {
    let mut table = Table::warrior();
    table.input(&[GROUND, Input::KeyDown(KeyCode::Digit5)]);
    assert_eq!(table.run(100).len(), 100);
    let hero = table.game.character(table.game.hero().id).unwrap();
    assert_eq!(hero.action.unwrap().charge, Some(1.0));
    table.input(&[Input::KeyUp(KeyCode::Digit5)]);
    assert_eq!(table.run(60), []);

    table.bind(Place::Right, STANCE);
    table.input(&[Input::Press(Button::Right)]);
    assert_eq!(table.run(100).len(), 1);
    assert!(table.game.skills().nth(STANCE).unwrap().is_on);
    assert_eq!(table.count(|it| matches!(it, Widget::Status(..))), 1);
}

#[test]
fn the_left_button_uses_its_skill_while_that_can_be_paid_for() {
    let mut table = Table::warrior();
    table.bind(Place::Left, SMITE);
    table.input(&[GROUND, Input::KeyDown(KeyCode::ShiftLeft), PRESS]);

    let commands = table.run(60);

    assert!(matches!(
        commands[..],
        [Command::Cast { slot: SMITE, .. }, .., Command::AttackAt(_)]
    ));
}

#[test]
fn a_skill_is_aimed_at_the_friend_or_the_corpse_that_it_is_for() {
    let mut table = Table::warrior();
    let (hero, squire, dummy) = (
        table.game.hero().id,
        table.kind("squire"),
        table.kind("dummy"),
    );
    table.input(&[Input::Move(table.on(squire))]);
    assert_eq!(table.tap(KeyCode::Digit3), [cast(MEND, squire)]);
    table.input(&[Input::Move(table.on(dummy))]);
    assert_eq!(table.tap(KeyCode::Digit3), [cast(MEND, hero)]);
    table.point_at(Widget::Party(squire));
    assert_eq!(table.tap(KeyCode::Digit3), [cast(MEND, squire)]);

    table.run(120);
    table.controls.send(Command::Interact(dummy));
    table.run(180);
    let corpse = table
        .view
        .frame
        .to_world(table.game.character(dummy).unwrap().position);
    table.input(&[Input::Move(table.view.camera.to_screen(corpse))]);
    assert_eq!(table.tap(KeyCode::Digit4), [cast(RAISE, dummy)]);
}

#[test]
fn the_bar_is_filled_by_picking_dragging_and_keys_and_emptied_by_dragging_off() {
    let mut table = Table::warrior();
    let on = |table: &mut Table, place| table.with_hands(|_, now| now.slot_on(place));
    table.click(Widget::Bar(Place::Left));
    table.click(Widget::Known(DRAW));
    assert_eq!(
        (on(&mut table, Place::Left), table.controls.open.page),
        (Some(DRAW), None)
    );

    table.tap(KeyCode::KeyK);
    table.point_at(Widget::Known(MEND));
    table.tap(KeyCode::Digit1);
    assert_eq!(on(&mut table, Place::Key(0)), Some(MEND));

    let right = Input::Move(table.middle_of(Widget::Bar(Place::Right)));
    table.input(&[PRESS, right, RELEASE]);
    table.run(1);
    assert_eq!(on(&mut table, Place::Right), Some(MEND));

    table.input(&[PRESS, GROUND, RELEASE]);
    table.run(1);
    assert_eq!(on(&mut table, Place::Right), None);
}

#[test]
fn talents_are_learned_in_order_and_reset_by_two_clicks() {
    let mut table = Table::warrior();
    let hero = table.game.hero().id;
    let [first, second] = ["beaming", "mastery"].map(|id| Widget::Talent(hero, TalentId::from(id)));
    let ranks = |table: &Table| Vec::from_iter(table.game.talents(hero).map(|it| it.rank));
    table.tap(KeyCode::KeyN);

    assert_eq!(table.click(second), []);
    table.click(first);
    table.click(second);
    table.click(Widget::Respec(hero));
    assert_eq!(ranks(&table), [1, 1]);
    table.click(Widget::Respec(hero));
    assert_eq!((ranks(&table), table.game.hero().gold), (vec![0, 0], 20));
}

#[test]
fn a_double_click_or_a_key_plays_a_member_and_summons_share_a_frame() {
    let mut table = Table::warrior();
    let (warrior, squire) = (table.game.hero().id, table.kind("squire"));
    table.tap(KeyCode::Digit6);
    table.run(60);
    assert_eq!(
        table.count(|it| matches!(it, Widget::Party(_) | Widget::Followers(_))),
        2
    );
    table.click(Widget::Followers("pup".into()));
    assert_eq!(table.controls.selection.len(), 12);
    let pup = table.kind("pup");
    table.input(&[Input::Move(table.on(pup))]);
    table.run(1);
    assert!(!table.controls.is_pointed(pup));

    table.click(Widget::Party(squire));
    table.run(60);
    assert_eq!(table.click(Widget::Party(squire)), []);
    table.click(Widget::Party(squire));
    assert_eq!(table.game.hero().id, squire);
    table.tap(KeyCode::KeyG);
    assert_eq!(table.game.hero().id, warrior);
}

#[test]
fn a_refusal_names_the_resource_that_is_lacking() {
    let table = Table::warrior();
    let mut notices = Notices::default();
    let mut hear = |why| notices.hear(&Event::Refused(why), &table.game, &table.phrases);

    assert!(hear(Refusal::NoMana));
    assert!(!hear(Refusal::NoResource(ResourceId::Mana)));
    assert!(hear(Refusal::NoResource("rage".into())));
}

#[test]
fn every_button_of_a_page_and_a_free_bar_can_be_reached_in_the_least_window() {
    let mut table = Table::warrior();
    for page in [Page::Skills, Page::Talents] {
        table.controls.open.page = Some(page);
        table.draw([1024, 600], 1.25);
        let canvas = &table.canvas;
        let is_button = |it| {
            matches!(
                it,
                Widget::Bar(_) | Widget::Known(_) | Widget::Talent(..) | Widget::Pause
            )
        };
        for (area, widget) in canvas.widgets().filter(|(_, it)| is_button(*it)) {
            let [x, y] = area.middle().map(|units| units / canvas.pixel());
            assert_eq!(area.kept_in(canvas.screen), area);
            assert_eq!(
                canvas.widget_at(ScreenPoint::new(x, y)),
                Some((area, widget))
            );
        }
        assert_eq!(canvas.skin.faults, []);
    }
}
