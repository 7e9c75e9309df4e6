//! Playing with a gamepad, and with keys and mouse buttons that have been rebound.

use super::*;
use crate::app::input::{Guide, Touch};
use crate::app::keys::{Brand, Key, Pad};
use crate::game::{Aim, Order};

impl Table {
    pub(super) fn hold(&mut self, button: Pad, is_down: bool) {
        self.input(&[Input::Pad(Brand::Xbox, Touch::Button(button, is_down))]);
    }

    /// Presses the last of some buttons while the others are held.
    pub(super) fn push(&mut self, buttons: &[Pad]) -> Vec<Command> {
        buttons.iter().for_each(|it| self.hold(*it, true));
        buttons.iter().for_each(|it| self.hold(*it, false));
        self.run(1)
    }

    pub(super) fn tilt(&mut self, stick: usize, to: [f32; 2]) {
        let tilt = |axis: usize| Touch::Tilt {
            stick,
            axis,
            by: to[axis],
        };
        self.input(&[0, 1].map(|axis| Input::Pad(Brand::Xbox, tilt(axis))));
    }

    /// The tilt that points from the hero at someone, on the screen.
    fn towards(&self, id: EntityId) -> [f32; 2] {
        let foot = |id| (self.view.frame).to_world(self.game.glimpse(id).unwrap().position);
        let way = foot(id) - foot(self.game.hero().id);
        [way.x, way.y].map(|it| it / way.x.hypot(way.y))
    }
}

#[test]
fn the_hero_walks_the_way_that_the_stick_points_on_the_screen_and_a_worn_stick_rests() {
    for step in 0..16 {
        let (mut table, angle) = (Table::warrior(), step as f32 * std::f32::consts::TAU / 16.0);
        table.tilt(0, [0.15, -0.15]);
        assert_eq!((table.run(2), table.hands.held.pad), (Vec::new(), None));

        table.tilt(0, [angle.cos(), angle.sin()]);
        let [Command::Steer(way)] = table.run(1)[..] else {
            panic!("no step at {angle}");
        };

        let seen =
            table.view.frame.to_world(way) - table.view.frame.to_world(GroundPoint::default());
        let agreement = (seen.x * angle.cos() + seen.y * angle.sin()) / seen.x.hypot(seen.y);
        assert!(agreement > 0.98, "{angle}");
    }
}

#[test]
fn the_right_stick_finds_an_enemy_that_it_nearly_points_at_and_else_aims_at_the_ground() {
    let mut table = Table::brawl(1, "knight", "range.tmj");
    let post = table.kind("post");
    let [x, y] = table.towards(post);

    table.tilt(1, [x - 0.1 * y, y + 0.1 * x]);
    let cast = table.push(&[Pad::West]);
    let Some(Command::Cast {
        aim: Aim::Target(id),
        ..
    }) = cast.last()
    else {
        panic!("{cast:?}");
    };
    assert_eq!(table.controls.pointed[0], Some(*id));
    let [at_x, at_y] = table.towards(*id);
    assert!(at_x * x + at_y * y > 0.8);

    let mut table = Table::warrior();
    table.tilt(1, [0.0, -1.0]);
    let (here, strike) = (table.game.hero().position, table.push(&[Pad::South]));
    assert!(matches!(strike[..], [Command::AttackAt(at)] if at.x == here.x && at.y < here.y));
}

#[test]
fn one_held_button_fights_on_from_enemy_to_enemy() {
    let mut table = Table::in_a_fight();
    table.hold(Pad::South, true);

    let mut attacked = table.run(600);

    attacked.retain(|it| matches!(it, Command::Interact(_)));
    attacked.dedup();
    assert!(attacked.len() > 1 && table.game.hero().kills > 0);
}

#[test]
fn a_villager_is_walked_up_to_talked_to_and_left() {
    let mut table = Table::new();
    let here = table.game.hero().position;
    let villagers = table.game.glimpses().filter(|it| it.side == Side::Villager);
    let villager = villagers
        .min_by_key(|it| it.position.distance(here))
        .unwrap()
        .id;
    while !table.controls.is_pointed(villager) || table.controls.prompt.is_none() {
        table.tilt(0, table.towards(villager));
        table.run(4);
        assert!(table.game.ticks() < 600);
    }
    table.tilt(0, [0.0; 2]);

    assert_eq!(table.push(&[Pad::South]), [Command::Interact(villager)]);
    table.run(120);
    table.run(1);
    let focus = table.hands.focus.widget();
    assert!(matches!(focus, Some(Widget::Answer(0) | Widget::EndTalk)));
    assert_eq!(table.push(&[Pad::East]), [Command::EndTalk]);
}

#[test]
fn the_cross_orders_the_whole_party_and_selects_nobody() {
    let mut table = Table::in_a_fight();
    let units = table.with_hands(|_, now| now.units());

    let orders = [Pad::Up, Pad::Right, Pad::Down].map(|it| match &table.push(&[it])[..] {
        [Command::Order { units: sent, order }] if *sent == units => *order,
        other => panic!("{other:?}"),
    });

    assert!(matches!(
        orders,
        [Order::Attack(_), Order::Hold, Order::Follow]
    ));
    assert_eq!(table.controls.selection, []);
}

#[test]
fn in_a_pause_the_stick_moves_a_pointer_that_sends_the_selection() {
    let mut table = Table::new();
    table.push(&[Pad::LeftTrigger, Pad::RightBumper]);
    table.push(&[Pad::RightStick]);
    table.tilt(0, [1.0, 0.0]);
    let walked = table.run(10);
    table.tilt(0, [0.0; 2]);

    let pointer = table.hands.held.pointer.unwrap();
    assert!(walked.is_empty() && pointer.x > 750.0 && pointer.y == 360.0);
    let (units, order) = (
        table.controls.selection.clone(),
        Order::Move(table.view.ground_at(pointer)),
    );
    assert_eq!(table.push(&[Pad::West]), [Command::Order { units, order }]);
}

#[test]
fn hints_name_the_buttons_of_whatever_was_last_touched_and_unplugging_lets_go() {
    let mut table = Table::new();
    let hints =
        |table: &mut Table| table.hud(|hud| ["potion", "attack"].map(|it| hud.hint(it)).join(" "));
    assert!(hints(&mut table).contains("Press Q to drink a potion. Click on a monster"));

    table.input(&[Input::Pad(
        Brand::PlayStation,
        Touch::Button(Pad::South, true),
    )]);
    assert!(hints(&mut table).contains("Press L1 to drink a potion. Hold × to"));

    table.tilt(0, [1.0, 0.0]);
    table.input(&[Input::Unplug]);
    table.run(60);
    assert_eq!(table.run(30), []);

    table.input(&[5.0, 6.0].map(|x| Input::Move(ScreenPoint::new(x, 300.0))));
    assert_eq!(table.hands.held.guide, Guide::Mouse);
    assert!(hints(&mut table).contains("Press Q"));
}

#[test]
fn no_hint_for_a_gamepad_speaks_of_the_mouse_or_of_an_action_with_no_button() {
    let table = Table::new();
    for is_army in [false, true] {
        let (settings, pad) = (&table.settings, Some(Brand::Xbox));
        let keys = settings.keys(crate::app::keys::Layout { is_army, pad });
        for (name, _) in crate::app::hints::all(is_army) {
            let phrases = &table.phrases;
            let twin = format!("hint_{name}_pad");
            let key = if phrases.has(&twin) {
                twin
            } else {
                format!("hint_{name}")
            };
            let labels = keys.actions().map(|(it, name)| (name, keys.label(it)));
            let labels = Vec::from_iter(labels.filter(|it| !it.1.is_empty()));
            let text = phrases.fill(
                &key,
                &Vec::from_iter(labels.iter().map(|it| (it.0, &it.1 as _))),
            );
            let words = ["{", "lick", "mouse", "wheel", "Shift", "Ctrl"];
            assert!(!words.iter().any(|it| text.contains(it)), "{text}");
        }
    }
}

#[test]
fn rebound_mouse_buttons_act_in_the_world_and_still_click_in_the_interface() {
    let mut table = Table::new();
    let layout = table.layout();
    let chosen = table.settings.chosen(layout);
    chosen.bind(layout, Action::Primary, Key::Mouse(Button::Right));
    chosen.bind(layout, Action::Character, Key::Mouse(Button::Back));
    let mut click = |button| {
        table.input(&[Input::Move(ScreenPoint::new(700.0, 520.0))]);
        table.input(&[Input::Press(button), Input::Release(button)]);
        table.run(1)
    };

    assert!(matches!(click(Button::Right)[..], [Command::Walk(_)]));
    assert!(matches!(click(Button::Left)[..], [Command::Cast { .. }]));
    click(Button::Back);
    table.click(Widget::Button(Action::Bag));
    assert!(table.controls.open.character && table.controls.open.bag);
}
