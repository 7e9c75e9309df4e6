//! The controls and the interface on the demo, with no window and no renderer.

mod heroes;
mod items;
mod pages;

use ggez::winit::keyboard::KeyCode;

use super::*;
use crate::app::hud::{Hud, Notices};
use crate::app::input::Held;
use crate::app::services::Services;
use crate::app::ui::Area;
use crate::app::widget::{Canvas, Widget};
use crate::app::world::{CameraRig, WorldView};
use crate::content::Phrases;
use crate::content::data::Gear;
use crate::game::{Campaign, Side, Source};
use crate::space::ScreenPoint;

struct Table {
    game: Game,
    view: WorldView,
    canvas: Canvas,
    phrases: Phrases,
    keys: Keys,
    held: Held,
    controls: Controls,
}

impl Table {
    fn new() -> Self {
        Self::of(Source::Demo)
    }

    fn of(source: Source) -> Self {
        let game = Game::new(Campaign::load(source).unwrap(), 1, None).unwrap();
        let (view, (skin, phrases)) = (
            WorldView::new(&game, None).unwrap(),
            Services::dress(game.campaign()).unwrap(),
        );
        let (keys, held, controls) = Default::default();
        let mut table = Self {
            game,
            view,
            canvas: Canvas::new(skin),
            phrases,
            keys,
            held,
            controls,
        };
        table.draw([1280, 720], 1.0);
        table
    }

    /// The party has walked to its first goal, and a monster is within reach.
    fn in_a_fight() -> Self {
        let mut table = Self::new();
        let goal = table
            .game
            .goal_of(table.game.quests()[0].step.unwrap())
            .unwrap();
        table.controls.send(Command::Walk(goal));
        while table.monster().is_none() {
            table.tick();
            assert!(table.game.ticks() < 3600);
        }
        table.draw([1280, 720], 1.0);
        table
    }

    fn monster(&self) -> Option<(EntityId, GroundPoint)> {
        let is_near =
            |at: GroundPoint| at.distance(self.game.hero().position) < 3 * GroundPoint::PER_CELL;
        let mut monsters = self
            .game
            .characters()
            .filter(|it| it.side == Side::Monster && it.health > 0);
        monsters
            .find(|it| is_near(it.position))
            .map(|it| (it.id, it.position))
    }

    fn with_hands<T>(&mut self, act: impl FnOnce(&mut Controls, Situation) -> T) -> T {
        let Self {
            game,
            view,
            canvas,
            keys,
            held,
            controls,
            ..
        } = self;
        act(
            controls,
            Situation {
                game,
                view,
                canvas,
                keys,
                held,
            },
        )
    }

    fn input(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.held.note(input);
            self.with_hands(|controls, now| controls.input(input, now));
        }
    }

    fn tick(&mut self) -> Vec<Command> {
        let commands = self.with_hands(Controls::commands);
        let events = self.game.tick(&commands);
        self.view.tick(&self.game, &events);
        commands
    }

    fn draw(&mut self, size: [u32; 2], scale: f32) {
        let Self {
            game,
            view,
            canvas,
            phrases,
            keys,
            controls,
            ..
        } = self;
        view.arrange(game, controls.emphasis(), &CameraRig::default(), size, 1.0);
        canvas.begin(size, scale, None);
        Hud {
            canvas,
            phrases,
            keys,
            game,
            view,
            controls,
            notices: &Notices::default(),
            overview: Default::default(),
        }
        .draw();
    }

    /// A place in the window at which this entity is drawn.
    fn on(&self, id: EntityId) -> ScreenPoint {
        let mut points = (0..1280 / 4)
            .flat_map(|x| (0..720 / 4).map(move |y| ScreenPoint::new(x as f32, y as f32) * 4.0));
        points
            .find(|at| self.view.pick(*at, 0.0, |it| it == id).is_some())
            .unwrap()
    }

    fn middle_of(&self, widget: Widget) -> ScreenPoint {
        let [x, y] = self
            .canvas
            .widgets()
            .find(|(_, it)| *it == widget)
            .unwrap()
            .0
            .middle();
        ScreenPoint::new(x, y)
    }
}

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
                    assert!(now.target().is_some_and(|id| now.is_foe(id)));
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
        [Command::AttackAt(table.view.ground_at(corner))]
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
        let is_minimap = |area: Area| area.w > 100.0;
        for (area, widget) in canvas.widgets().filter(|(area, widget)| {
            matches!(
                widget,
                Widget::Slot(_) | Widget::Bar(_) | Widget::Button(_) | Widget::Pause
            ) && !is_minimap(*area)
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
