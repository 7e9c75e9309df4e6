//! Selecting and ordering an army, in a small game that has one.

use std::path::Path;

use KeyCode::{ControlLeft, Digit1, F2, ShiftLeft};

use super::*;
use crate::game::Order;

const RIGHT: [Input; 2] = [Input::Press(Button::Right), Input::Release(Button::Right)];

fn to(x: f32, y: f32) -> Input {
    Input::Move(ScreenPoint::new(x, y))
}

impl Table {
    fn army() -> Self {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/army");
        Self::of(Source::at(Path::new(folder)))
    }

    /// With the 32 soldiers in view selected, and the hero.
    fn mustered() -> Self {
        let mut table = Self::army();
        table.input(&[to(250.0, 150.0), PRESS, to(1050.0, 520.0), RELEASE]);
        table.run(1);
        table
    }

    fn holding(&mut self, key: KeyCode, inputs: &[Input]) -> Vec<Command> {
        self.input(&[&[Input::KeyDown(key)], inputs, &[Input::KeyUp(key)]].concat());
        self.run(1)
    }

    fn selected(&self) -> usize {
        assert_eq!(self.controls.selection, self.game.selection());
        self.controls.selection.len()
    }

    fn ground(&self, x: f32, y: f32) -> GroundPoint {
        self.view.ground_at(ScreenPoint::new(x, y))
    }

    /// The one order that some inputs give, which is to the whole selection.
    fn order_of(&mut self, inputs: &[Input]) -> Order {
        self.input(inputs);
        match self.run(1)[..] {
            [Command::Order { ref units, order }] if *units == self.game.selection() => order,
            ref other => panic!("{other:?}"),
        }
    }

    fn sees(&self, id: EntityId) -> bool {
        let at = self
            .view
            .frame
            .to_world(self.game.glimpse(id).unwrap().position);
        self.view.camera.view().contains(at)
    }
}

#[test]
fn a_click_a_box_a_double_click_and_shift_select() {
    let mut table = Table::mustered();
    assert_eq!(table.selected(), 33);
    let [spear, bow] = ["spear", "bow"].map(|it| Input::Move(table.in_front(table.kind(it))));

    table.input(&[spear, PRESS, RELEASE]);
    assert_eq!(table.selected(), 1);
    table.input(&[PRESS, RELEASE]);
    assert_eq!(table.selected(), 20, "those out of view are left");
    table.holding(ShiftLeft, &[bow, PRESS, RELEASE]);
    assert_eq!(table.selected(), 21);
    table.holding(ShiftLeft, &[spear, PRESS, RELEASE]);
    assert_eq!(table.selected(), 20);
    table.holding(ControlLeft, &[bow, PRESS, RELEASE]);
    assert_eq!(table.selected(), 12);
    table.input(&[to(640.0, 120.0), PRESS, RELEASE]);
    assert_eq!(table.selected(), 12, "a slip on the ground loses nothing");
    table.tap(F2);
    assert_eq!(table.selected(), 36);
}

#[test]
fn the_panel_narrows_the_selection_to_a_kind_and_then_to_one() {
    let mut table = Table::mustered();
    table.point_at(Widget::Squad("captain".into()));
    table.holding(ShiftLeft, &[PRESS, RELEASE]);
    assert_eq!(table.selected(), 32);

    table.click(Widget::Squad("bow".into()));
    assert_eq!(table.count(|it| matches!(it, Widget::Unit(_))), 12);
    let bow = table.kind("bow");
    table.click(Widget::Unit(bow));
    assert_eq!(table.game.selection(), [bow]);
}

#[test]
fn a_group_is_set_added_to_and_recalled_and_twice_takes_the_camera_there() {
    let (mut table, one) = (
        Table::mustered(),
        [Input::KeyDown(Digit1), Input::KeyUp(Digit1)],
    );
    table.click(Widget::Squad("bow".into()));
    table.holding(ControlLeft, &one);
    table.tap(KeyCode::F1);
    table.holding(ShiftLeft, &one);
    assert_eq!(table.game.group(1).len(), 13);

    table.input(&[Input::KeyDown(KeyCode::ArrowRight)]);
    table.run(90);
    table.input(&[Input::KeyUp(KeyCode::ArrowRight)]);
    table.tap(Digit1);
    assert!(table.selected() == 13 && !table.sees(table.kind("bow")));
    table.tap(Digit1);
    assert!(table.sees(table.kind("bow")));
}

#[test]
fn each_order_is_given_by_its_key_and_by_its_button_and_has_its_cursor() {
    let mut table = Table::mustered();
    let (ground, goal) = (to(640.0, 150.0), table.ground(640.0, 150.0));
    for (key, order) in [
        (KeyCode::KeyM, Order::Move(goal)),
        (KeyCode::KeyA, Order::AttackMove(goal)),
        (KeyCode::KeyP, Order::Patrol(goal)),
        (KeyCode::KeyF, Order::Follow),
        (KeyCode::KeyH, Order::Hold),
        (KeyCode::KeyS, Order::Stop),
    ] {
        let verb = Verb::of(order);
        let button = Input::Move(table.middle_of(Widget::Button(Action::Order(verb))));
        for begin in [
            &[Input::KeyDown(key), Input::KeyUp(key)][..],
            &[button, PRESS, RELEASE],
        ] {
            table.input(&[begin, &[ground]].concat());
            if !matches!(verb, Verb::Hold | Verb::Stop) {
                assert_eq!(table.with_hands(Controls::refresh), Shape::Order(verb));
                table.input(&[PRESS, RELEASE]);
            }
            assert_eq!((table.order_of(&[]), table.controls.armed), (order, None));
        }
    }
}

#[test]
fn escape_and_the_right_button_put_an_armed_order_away() {
    let mut table = Table::mustered();
    table.tap(KeyCode::KeyA);
    table.input(&RIGHT);
    assert_eq!((table.run(1), table.controls.armed), (vec![], None));

    table.tap(KeyCode::KeyP);
    assert!(table.controls.back_out(&table.game));
    assert!(!table.controls.back_out(&table.game), "then comes the menu");
    assert_eq!((table.controls.armed, table.selected()), (None, 33));
}

#[test]
fn queued_orders_of_many_are_drawn_as_one_route() {
    let mut table = Table::mustered();
    table.order_of(&[to(640.0, 150.0), RIGHT[0], RIGHT[1]]);
    table.tap(KeyCode::KeyA);
    let clicks = [
        to(900.0, 150.0),
        PRESS,
        RELEASE,
        to(900.0, 450.0),
        PRESS,
        RELEASE,
    ];
    let queued = table.holding(ShiftLeft, &clicks);

    assert!(matches!(
        queued[..],
        [Command::Queue { .. }, Command::Queue { .. }]
    ));
    assert_eq!(table.controls.armed, None);
    let [route] = &table.controls.muster.routes[..] else {
        panic!("{:?}", table.controls.muster.routes);
    };
    let verbs: Vec<_> = route.legs.iter().map(|it| Verb::of(it.0)).collect();
    assert_eq!(
        (route.count, verbs),
        (33, vec![Verb::Move, Verb::AttackMove, Verb::AttackMove])
    );
}

#[test]
fn a_patrol_is_one_loop_wherever_each_has_got_to() {
    let mut table = Table::mustered();
    let points = [(640.0, 150.0), (900.0, 450.0)].map(|(x, y)| Order::Patrol(table.ground(x, y)));
    for order in points {
        let units = table.game.selection();
        table.controls.send(Command::Queue { units, order });
    }
    let mut is_spread = false;
    for _ in 0..20 {
        table.run(30);
        let units = table.game.selection().into_iter();
        let next: Vec<_> = units
            .map(|id| table.game.orders_of(id).next().unwrap().order)
            .collect();
        is_spread |= next.iter().any(|it| *it != next[0]);

        let routes = table.controls.muster.routes.iter();
        assert_eq!(
            Vec::from_iter(routes.map(|it| (it.count, it.legs.len()))),
            [(33, 3)]
        );
    }
    assert!(is_spread);
}

#[test]
fn the_curtain_opens_in_a_pause_and_a_reload_does_not_close_it() {
    let mut table = Table::army();
    table.controls.is_paused = true;
    let blacks = |table: &mut Table| {
        table.draw([1280, 720], 1.0);
        let tints = table.canvas.quads().iter().map(|it| it.tint);
        tints
            .filter(|it| *it == crate::space::Colour::BLACK)
            .count()
    };
    let with_curtain = blacks(&mut table);

    (0..5).for_each(|_| table.with_hands(|controls, now| controls.advance(0.1, now)));
    table.view = WorldView::new(&table.game).unwrap();
    assert_eq!(
        (blacks(&mut table), table.controls.curtain),
        (with_curtain - 1, 0.0)
    );
}

#[test]
fn a_fight_raises_no_alert_before_the_first_frame() {
    let mut table = Table::mustered();
    let (units, foe) = (table.game.selection(), table.kind("bones"));
    let order = Order::AttackMove(table.game.glimpse(foe).unwrap().position);
    table.controls.send(Command::Order { units, order });
    let mut unseen = WorldView::new(&table.game).unwrap();
    table.tick();
    while table.view.alerts().next().is_none() {
        let events = table.game.tick(&[]);
        table.view.tick(&table.game, &events);
        unseen.tick(&table.game, &events);
        assert!(table.game.ticks() < 3600);
    }

    assert_eq!(unseen.alerts().count(), 0);
}

#[test]
fn a_right_drag_gives_the_line_that_it_previews_and_a_hasty_click_does_not() {
    let mut table = Table::mustered();
    let goal = table.ground(500.0, 150.0);
    let slid = table.order_of(&[to(500.0, 150.0), RIGHT[0], to(540.0, 160.0), RIGHT[1]]);
    assert_eq!(slid, Order::Move(goal));

    table.input(&[to(500.0, 150.0), RIGHT[0], to(800.0, 150.0)]);
    assert_eq!(table.run(1), []);
    let (line, preview) = table.controls.preview().cloned().unwrap();
    table.input(&[RIGHT[1]]);

    assert_eq!(preview.places.len(), 33);
    for (id, place) in preview.places {
        let given = table.game.orders_of(id).next().unwrap();
        assert_eq!((given.order, given.place), (line, place));
    }
}

#[test]
fn the_minimap_takes_orders_moves_the_camera_and_warns_of_a_fight_out_of_view() {
    let mut table = Table::mustered();
    let foe = table.game.glimpse(table.kind("bones")).unwrap();
    table.point_at(Widget::Minimap);
    let chart = table.with_hands(|_, now| now.chart()).unwrap();
    let [x, y] = chart.place(table.view.frame.to_world(foe.position));

    let order = table.order_of(&[Input::KeyDown(KeyCode::KeyA), to(x, y), PRESS, RELEASE]);
    assert!(matches!(order, Order::AttackMove(it) if it.cell() == foe.position.cell()));
    while table.view.alerts().next().is_none() {
        table.tick();
        assert!(table.game.ticks() < 3600);
    }
    table.run(120);
    assert_eq!(table.view.alerts().count(), 1);

    assert!(!table.sees(foe.id));
    table.tap(KeyCode::Backspace);
    assert!(table.sees(foe.id));
    table.click(Widget::Minimap);
    assert_eq!(table.view.camera.centre, table.view.bounds().centre());
    table.input(&[to(x, y), PRESS, RELEASE]);
    table.run(1);
    let focus = table.order_of(&[Input::Move(table.on(foe.id)), RIGHT[0], RIGHT[1]]);
    assert!(matches!(focus, Order::Attack(_)));
}

#[test]
fn the_camera_moves_by_the_edges_and_the_middle_button_and_comes_back() {
    let mut table = Table::army();
    let start = table.view.camera.centre;
    table.input(&[to(1279.0, 300.0)]);
    table.run(10);
    let east = table.view.camera.centre;
    assert!(east.x > start.x + 100.0 && east.y == start.y);
    table.input(&[Input::Leave]);
    table.run(10);
    assert_eq!(table.view.camera.centre, east);

    let held = table.ground(600.0, 300.0);
    let [press, release] = [Input::Press, Input::Release].map(|it| it(Button::Middle));
    table.input(&[
        to(600.0, 300.0),
        press,
        to(700.0, 200.0),
        to(900.0, 400.0),
        release,
    ]);
    table.run(1);
    assert!(table.ground(900.0, 400.0).distance(held) < GroundPoint::PER_CELL / 4);

    table.tap(KeyCode::Home);
    assert!(table.view.camera.centre.distance(start) < 40.0);
}

#[test]
fn only_those_in_view_are_drawn_and_a_jump_in_a_pause_finds_the_others() {
    let mut table = Table::army();
    table.run(10);
    let (spear, foe) = (
        table.kind("spear"),
        table.game.glimpse(table.kind("bones")).unwrap(),
    );
    assert_eq!(
        (table.view.in_view.len(), table.view.body_of(foe.id)),
        (33, None)
    );

    table.controls.camera.free = Some(table.view.frame.to_world(foe.position));
    table.draw([1280, 720], 1.0);
    assert_eq!(table.view.in_view.len(), 10);
    assert!(
        table
            .view
            .body_of(foe.id)
            .is_some_and(|it| it.height() > 20.0)
    );
    table.run(1);
    assert_eq!(table.view.body_of(spear), None);
}

#[test]
fn a_lone_hero_is_shown_none_of_it() {
    let (game, _folder) = crate::app::workshop::workshop(|files| {
        files["map"]["layers"][0]["objects"]
            .as_array_mut()
            .unwrap()
            .truncate(1);
    });
    let mut table = Table::with(game);
    for key in [
        KeyCode::Space,
        KeyCode::ArrowLeft,
        KeyCode::KeyX,
        KeyCode::KeyH,
    ] {
        table.input(&[Input::KeyDown(key)]);
        assert_eq!(table.run(2), []);
    }

    let controls = &table.controls;
    assert!(!controls.is_paused && controls.camera.free.is_none() && controls.armed.is_none());
    assert_eq!(
        table.count(|it| matches!(it, Widget::Button(it) if it.needs_units())),
        0
    );
}

#[test]
fn every_part_of_the_console_is_on_screen_and_uncovered() {
    let mut table = Table::mustered();
    for number in 1..=Action::GROUPS {
        let units = table.game.selection();
        table.controls.send(Command::Group { number, units });
    }
    table.run(30);
    for (size, scale) in [
        ([1024, 600], 1.25),
        ([1280, 1024], 1.0),
        ([3840, 2160], 0.7),
    ] {
        table.draw(size, scale);
        let canvas = &table.canvas;
        for (area, widget) in canvas.widgets().filter(|it| it.1 != Widget::Panel) {
            let [x, y] = area.middle().map(|units| units / canvas.pixel());
            assert_eq!(area.kept_in(canvas.screen), area, "{widget:?} at {size:?}");
            assert_eq!(
                canvas.widget_at(ScreenPoint::new(x, y)),
                Some((area, widget))
            );
        }
        assert_eq!(canvas.skin.faults, []);
    }
}
