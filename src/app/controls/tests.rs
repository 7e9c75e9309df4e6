//! The controls and the interface on the demo, with no window and no renderer.

mod army;
mod captions;
mod comforts;
mod focus;
mod gamepad;
mod heroes;
mod items;
mod pages;
mod pointing;
mod table;

use ggez::winit::keyboard::KeyCode;

use super::holding::HOLD_TICKS;
use super::*;
use crate::app::cursor::Shape;
use crate::app::hud::{Hud, Notices};
use crate::app::keys::Action;
use crate::content::data::Gear;
use crate::game::{Campaign, Side, Source};
use table::Table;

const PRESS: Input = Input::Press(Button::Left);
const RELEASE: Input = Input::Release(Button::Left);

#[test]
fn a_click_walks_once_and_a_hold_keeps_walking() {
    let mut table = Table::new();
    let at = ScreenPoint::new(700.0, 520.0);
    let walk = Command::Walk(table.view.ground_at(at));

    table.input(&[Input::Move(at), PRESS, RELEASE]);
    assert_eq!(
        (0..30).flat_map(|_| table.tick()).collect::<Vec<_>>(),
        std::slice::from_ref(&walk)
    );

    table.input(&[PRESS]);
    assert_eq!((0..30).map(|_| table.tick()).last(), Some(vec![walk]));
}

#[test]
fn in_a_fight_a_monster_wins_the_click_over_a_friend_in_front_of_it() {
    let mut table = Table::in_a_fight();
    let mut contested = 0;
    for _ in 0..40 {
        (0..6).for_each(|_| drop(table.tick()));
        table.draw([1280, 720], 1.0);
        for at in (60..100)
            .flat_map(|x| (30..55).map(move |y| ScreenPoint::new(x as f32, y as f32) * 8.0))
        {
            table.input(&[Input::Move(at)]);
            table.with_hands(|_, now| {
                let front = now
                    .view
                    .pick(at, 0.0, |_| true)
                    .and_then(|id| now.side_of(id));
                if front == Some(Side::Companion)
                    && now.view.pick(at, 0.0, |id| now.is_foe(id)).is_some()
                {
                    contested += 1;
                    assert!(now.foe().is_some());
                }
            });
        }
    }
    assert!(contested > 0);
}

#[test]
fn a_label_takes_a_click_from_the_ground_but_not_from_a_monster() {
    let mut table = Table::in_a_fight();
    let ((monster, _), loot) = (table.monster().unwrap(), EntityId(9999));
    table
        .canvas
        .widget(table.canvas.screen, Widget::Label(loot));

    table.input(&[
        Input::Move(table.on(monster)),
        PRESS,
        RELEASE,
        Input::Move(ScreenPoint::new(5.0, 300.0)),
        PRESS,
        RELEASE,
    ]);

    let commands = table.tick();
    assert!(
        matches!(commands[..], [Command::Interact(first), Command::Interact(second)] if first != loot && second == loot)
    );
}

#[test]
fn holding_keeps_the_target_and_shift_stands_and_attacks() {
    let mut table = Table::in_a_fight();
    table.input(&[Input::Move(table.on(table.monster().unwrap().0)), PRESS]);
    let attack = table.tick();
    assert!(matches!(attack[..], [Command::Interact(_)]));

    let corner = ScreenPoint::new(5.0, 300.0);
    table.input(&[Input::Move(corner)]);
    assert_eq!(
        (0..HOLD_TICKS + 1).map(|_| table.tick()).last(),
        Some(attack)
    );

    table.input(&[Input::KeyDown(KeyCode::ShiftLeft)]);
    assert_eq!(
        table.tick(),
        [Command::AttackAt(
            table.view.ground_at(corner).cell().centre()
        )]
    );
}

#[test]
fn tab_selects_each_companion_then_both_then_none() {
    let mut table = Table::new();
    let companions = table.with_hands(|_, now| now.companions());

    for expected in [&companions[..1], &companions[1..], &companions, &[]] {
        table.input(&[Input::KeyDown(KeyCode::Tab), Input::KeyUp(KeyCode::Tab)]);
        assert_eq!(table.controls.selection, expected);
    }
}

#[test]
fn an_item_is_dragged_to_a_slot_or_the_ground_and_a_slip_onto_a_panel_does_nothing() {
    let mut table = Table::new();
    table.input(&[Input::KeyDown(KeyCode::KeyI)]);
    table.draw([1280, 720], 1.0);
    let (from, to) = (Slot::Worn(Gear::Weapon), Slot::Bag(3));
    let drag = |table: &mut Table, from, end| {
        table.input(&[
            Input::Move(table.middle_of(Widget::Slot(from))),
            PRESS,
            Input::Move(end),
            RELEASE,
        ]);
        table.tick()
    };

    assert_eq!(drag(&mut table, from, ScreenPoint::new(1100.0, 30.0)), []);
    let slot = table.middle_of(Widget::Slot(to));
    assert_eq!(
        drag(&mut table, from, slot),
        [Command::MoveItem { from, to }]
    );
    assert_eq!(
        drag(&mut table, to, ScreenPoint::new(600.0, 300.0)),
        [Command::DropItem(to)]
    );
}

#[test]
fn every_button_is_on_screen_and_uncovered_from_1024_by_600_to_4k() {
    let mut table = Table::new();
    (table.controls.open.bag, table.controls.open.character) = (true, true);
    for (size, scale) in [[1024, 600], [1280, 1024], [3440, 1440], [3840, 2160]]
        .into_iter()
        .flat_map(|size| [(size, 0.7), (size, 1.25)])
    {
        table.draw(size, scale);
        let canvas = &table.canvas;
        for (area, widget) in canvas.widgets().filter(|(_, widget)| {
            matches!(
                widget,
                Widget::Slot(_) | Widget::Bar(_) | Widget::Button(_) | Widget::Pause
            )
        }) {
            let [x, y] = area.middle().map(|units| units / canvas.pixel());
            assert_eq!(area.kept_in(canvas.screen), area, "{widget:?} at {size:?}");
            assert_eq!(
                canvas.widget_at(ScreenPoint::new(x, y)).map(|(_, it)| it),
                Some(widget),
                "{size:?}"
            );
        }
        assert_eq!(canvas.skin.faults, []);
    }
}
