//! Working the panels with keys and buttons alone, and pressing in place of holding.

use super::*;
use crate::app::hands::focus::stops;
use crate::app::keys::Pad;

impl Table {
    /// Asserts that steps lead from where the focus starts to all that can have it.
    pub(super) fn assert_all_in_reach(&self) {
        let mut start = crate::app::hands::focus::Focus::default();
        start.settle(&self.canvas);
        let (mut found, mut next) = (vec![start], 0);
        while let Some(&from) = found.get(next) {
            for way in [[0, 1], [0, -1], [1, 0], [-1, 0]] {
                let mut to = from;
                to.step(way, &self.canvas);
                found.extend((!found.contains(&to)).then_some(to));
            }
            next += 1;
        }
        for stop in stops(&self.canvas) {
            assert!(found.iter().any(|it| it.stop == Some(stop)), "{stop:?}");
        }
    }

    fn focus_on(&mut self, widget: Widget) {
        for key in [KeyCode::ArrowUp, KeyCode::ArrowDown] {
            self.tap(key);
        }
        self.hands.focus.stop = self.canvas.widgets().find(|it| it.1 == widget);
    }
}

#[test]
fn every_widget_of_every_panel_is_reached_by_the_arrows() {
    use KeyCode::{KeyC, KeyI, KeyJ, KeyK, KeyN};
    for mut table in [Table::new(), Table::warrior()] {
        for key in [KeyI, KeyC, KeyK, KeyN, KeyJ] {
            table.tap(key);
            for (size, scale) in [([1280, 720], 1.0), ([1024, 600], 1.25), ([3440, 1440], 0.7)] {
                table.draw(size, scale);
                table.assert_all_in_reach();
            }
        }
    }
}

#[test]
fn an_item_is_carried_put_back_worn_and_dropped_by_keys() {
    let mut table = Table::new();
    let (worn, bag) = (Slot::Worn(Gear::Weapon), Slot::Bag(11));
    table.tap(KeyCode::KeyI);
    table.tap(KeyCode::ArrowDown);
    assert_eq!(table.hands.focus.widget(), Some(Widget::Slot(Slot::Bag(0))));

    table.focus_on(Widget::Slot(worn));
    table.tap(KeyCode::Enter);
    assert_eq!(table.controls.dragged(), Some(worn));
    assert_eq!(table.tap(KeyCode::Escape), []);
    assert!(table.controls.dragged().is_none() && table.controls.open.bag);

    table.tap(KeyCode::Enter);
    table.focus_on(Widget::Slot(bag));
    assert_eq!(
        table.tap(KeyCode::Enter),
        [Command::MoveItem {
            from: worn,
            to: bag
        }]
    );
    assert_eq!(table.tap(KeyCode::Space), [Command::UseItem(bag)]);
    table.focus_on(Widget::Slot(worn));
    assert_eq!(table.tap(KeyCode::Delete), [Command::DropItem(worn)]);
    assert!(!table.controls.is_paused);
}

#[test]
fn what_is_carried_stays_in_a_bag_that_is_shut() {
    let mut table = Table::new();
    table.push(&[Pad::Select]);
    table.run(1);
    let worn = Slot::Worn(Gear::Weapon);
    table.focus_on(Widget::Slot(worn));
    table.push(&[Pad::South]);
    assert_eq!(table.controls.dragged(), Some(worn));

    table.push(&[Pad::Select]);

    assert!(matches!(
        table.push(&[Pad::South])[..],
        [Command::AttackAt(_) | Command::Interact(_)]
    ));
}

#[test]
fn a_held_stick_steps_on_but_not_one_that_was_walking_the_hero() {
    let mut table = Table::new();
    let slot = |table: &Table| match table.hands.focus.widget() {
        Some(Widget::Slot(Slot::Bag(index))) => index,
        other => panic!("{other:?}"),
    };
    table.tilt(0, [1.0, 0.0]);
    table.push(&[Pad::Select]);
    assert_eq!((table.run(40), slot(&table)), (Vec::new(), 0));

    table.tilt(0, [0.0; 2]);
    table.tilt(0, [1.0, 0.0]);
    table.run(20);
    assert_eq!(slot(&table), 1);
    table.run(15);
    assert_eq!(slot(&table), 3);
}

#[test]
fn a_skill_is_carried_from_the_book_to_the_bar() {
    let mut table = Table::warrior();
    table.push(&[Pad::LeftTrigger, Pad::Left]);
    table.run(1);
    assert_eq!(table.hands.focus.widget(), Some(Widget::Known(0)));

    table.push(&[Pad::South]);
    (0..8).for_each(|_| {
        if !matches!(table.hands.focus.widget(), Some(Widget::Bar(_))) {
            table.push(&[Pad::Down]);
        }
    });

    let skill = table.game.skills().next().map(|it| it.skill.id);
    let Some(Widget::Bar(button)) = table.hands.focus.widget() else {
        panic!("the bar was not reached");
    };
    assert_eq!(table.push(&[Pad::South]), [Command::Bind { button, skill }]);
}

#[test]
fn with_toggles_a_held_skill_and_the_labels_last_from_press_to_press() {
    let mut table = Table::warrior();
    table.settings.toggles = true;
    let is_kept_up = |it: crate::game::SkillView| it.skill.held.or(it.skill.charged).is_some();
    let slot = table.game.skills().position(is_kept_up).unwrap();
    table.bind(crate::game::Button::Key(0), slot);
    table.bind(crate::game::Button::Right, slot);
    table.input(&[Input::Move(ScreenPoint::new(700.0, 300.0))]);

    let key = |key| [Input::KeyDown(key), Input::KeyUp(key)];
    let click = [Input::Press(Button::Right), Input::Release(Button::Right)];
    for (press, is_on) in [key(KeyCode::Digit1), click]
        .into_iter()
        .flat_map(|it| [(it, true), (it, false)])
    {
        table.input(&press);
        table.run(3);
        assert_eq!(matches!(table.run(1)[..], [Command::Cast { .. }]), is_on);
    }
    for is_on in [true, false] {
        table.tap(KeyCode::AltLeft);
        assert_eq!(table.controls.shows_all_labels, is_on);
    }
}

#[test]
fn the_focus_does_not_stay_on_what_a_panel_has_covered() {
    let mut table = Table::new();
    let companion = table.with_hands(|_, now| now.companions())[0];
    table.tap(KeyCode::KeyI);
    table.focus_on(Widget::Party(companion));

    table.tap(KeyCode::KeyC);
    table.run(1);

    assert!(stops(&table.canvas).any(|it| Some(it) == table.hands.focus.stop));
}
