//! A game, its view and its controls, worked as the window works them.

use super::*;
use crate::app::hands::{Hands, Screen};
use crate::app::keys::Layout;
use crate::app::services::Services;
use crate::app::settings::Settings;
use crate::app::widget::Canvas;
use crate::content::Phrases;
use crate::space::TICKS_PER_SECOND;

pub struct Table {
    pub game: Game,
    pub view: WorldView,
    pub canvas: Canvas,
    pub phrases: Phrases,
    pub settings: Settings,
    pub hands: Hands,
    pub controls: Controls,
    pub notices: Notices,
    obeyed: Vec<Command>,
}

impl Table {
    pub fn new() -> Self {
        Self::of(Source::Demo)
    }

    pub fn of(source: Source) -> Self {
        Self::with(Game::new(Campaign::load(source).unwrap(), 1, None).unwrap())
    }

    pub fn with(game: Game) -> Self {
        let (view, (skin, phrases)) = (
            WorldView::new(&game).unwrap(),
            Services::dress(game.campaign(), "en").unwrap(),
        );
        let mut controls = Controls::new(&game);
        controls.arrive(&game, &view);
        let mut table = Self {
            settings: Settings::default(),
            game,
            view,
            canvas: Canvas::new(skin),
            phrases,
            hands: Hands::default(),
            notices: Notices::default(),
            obeyed: Vec::new(),
            controls,
        };
        table.draw([1280, 720], 1.0);
        table
    }

    /// The party has walked to its first goal, and a monster is within reach.
    pub fn in_a_fight() -> Self {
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

    pub fn monster(&self) -> Option<(EntityId, GroundPoint)> {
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

    pub fn with_hands<T>(&mut self, act: impl FnOnce(&mut Controls, Situation) -> T) -> T {
        let now = Situation {
            game: &self.game,
            view: &self.view,
            canvas: &self.canvas,
            held: &self.hands.held,
            settings: &self.settings,
        };
        act(&mut self.controls, now)
    }

    pub fn layout(&self) -> Layout {
        Layout {
            is_army: self.game.campaign().manifest.rules.army,
            pad: self.hands.held.pad,
        }
    }

    pub fn input(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.hear(|hands, screen| hands.hear(input, screen));
        }
    }

    fn hear(&mut self, ask: impl FnOnce(&mut Hands, Screen) -> Vec<Input>) {
        let screen = Screen {
            canvas: &self.canvas,
            settings: &self.settings,
            mode: self.controls.mode(&self.game),
            is_army: self.layout().is_army,
        };
        for input in ask(&mut self.hands, screen) {
            match input {
                Input::KeyDown(KeyCode::Escape) => _ = self.controls.back_out(&self.game),
                _ => self.with_hands(|controls, now| controls.input(input, now)),
            }
            self.obey();
        }
    }

    fn obey(&mut self) {
        let commands = self.controls.take_urgent();
        self.game.obey(&commands);
        self.obeyed.extend(commands);
    }

    pub fn tick(&mut self) -> Vec<Command> {
        let seconds = 1.0 / TICKS_PER_SECOND as f32;
        self.hear(|hands, screen| hands.advance(seconds, screen));
        self.with_hands(|controls, now| controls.advance(seconds, now));
        self.obey();
        let commands = self.with_hands(Controls::commands);
        let events = self.game.tick(&commands);
        self.view.tick(&self.game, &events);
        [std::mem::take(&mut self.obeyed), commands].concat()
    }

    fn arrange(&mut self, size: [u32; 2]) {
        let (emphasis, camera) = (self.controls.emphasis(), &self.controls.camera);
        self.view.arrange(&self.game, emphasis, camera, size, 1.0);
    }

    pub fn draw(&mut self, size: [u32; 2], scale: f32) {
        self.with_hands(Controls::refresh);
        self.arrange(size);
        self.canvas.begin(size, scale, None);
        self.hud(|hud| hud.draw());
    }

    pub fn hud<T>(&mut self, act: impl FnOnce(&mut Hud) -> T) -> T {
        let keys = self.settings.keys(self.layout());
        act(&mut Hud {
            canvas: &mut self.canvas,
            phrases: &self.phrases,
            keys: &keys,
            held: &self.hands.held,
            settings: &self.settings,
            game: &self.game,
            view: &self.view,
            controls: &self.controls,
            notices: &self.notices,
            overview: Default::default(),
        })
    }

    /// A place in the window at which this entity is drawn.
    pub fn on(&self, id: EntityId) -> ScreenPoint {
        self.find(|at| self.view.pick(at, 0.0, |it| it == id).is_some())
    }

    /// One at which nothing is drawn in front of it.
    pub fn in_front(&self, id: EntityId) -> ScreenPoint {
        self.find(|at| self.view.pick(at, 0.0, |_| true) == Some(id))
    }

    fn find(&self, is_wanted: impl Fn(ScreenPoint) -> bool) -> ScreenPoint {
        let mut points = (0..1280 / 4)
            .flat_map(|x| (0..720 / 4).map(move |y| ScreenPoint::new(x as f32, y as f32) * 4.0));
        points.find(|at| is_wanted(*at)).unwrap()
    }

    pub fn middle_of(&self, widget: Widget) -> ScreenPoint {
        let [x, y] = self
            .canvas
            .widgets()
            .find(|(_, it)| *it == widget)
            .unwrap()
            .0
            .middle();
        ScreenPoint::new(x, y)
    }

    pub fn warrior() -> Self {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/classes");
        Self::of(Source::at(std::path::Path::new(folder)))
    }

    /// Plays some ticks, draws, and gives all their commands.
    pub fn run(&mut self, ticks: u32) -> Vec<Command> {
        let mut commands = Vec::new();
        for _ in 0..ticks {
            commands.extend(self.tick());
            self.arrange([1280, 720]);
        }
        self.draw([1280, 720], 1.0);
        commands
    }

    pub fn tap(&mut self, key: KeyCode) -> Vec<Command> {
        self.input(&[Input::KeyDown(key), Input::KeyUp(key)]);
        self.run(1)
    }

    pub fn point_at(&mut self, widget: Widget) {
        self.input(&[Input::Move(self.middle_of(widget))]);
    }

    pub fn click(&mut self, widget: Widget) -> Vec<Command> {
        self.point_at(widget);
        self.input(&[PRESS, RELEASE]);
        self.run(1)
    }

    pub fn bind(&mut self, button: crate::game::Button, slot: usize) {
        let skill = self.game.skills().nth(slot).map(|it| it.skill.id);
        self.game.tick(&[Command::Bind { button, skill }]);
    }

    pub fn kind(&self, kind: &str) -> EntityId {
        self.game
            .characters()
            .find(|it| **it.kind_id == *kind)
            .unwrap()
            .id
    }

    pub fn count(&self, wanted: fn(&Widget) -> bool) -> usize {
        self.canvas.widgets().filter(|(_, it)| wanted(it)).count()
    }
}
