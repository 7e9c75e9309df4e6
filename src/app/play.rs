//! One game on screen: each tick's commands go in, and its events come out as sight and sound.

use std::time::Instant;

use super::archive::Archive;
use super::controls::{Controls, Situation};
use super::cursor::Shape;
use super::hints;
use super::hud::{Hud, Notices};
use super::input::Input;
use super::services::Services;
use super::window::Fallible;
use super::world::{CameraRig, WorldView};
use crate::game::{Command, Event, Game, Replay, ReplayStep, SaveSlot, Side};
use crate::scene::Scene;
use crate::space::{Clock, TICKS_PER_SECOND, WorldRect};

/// The ending waits this long, so that the last deed is seen and heard.
const ENDING_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;
/// The game saves by itself after each such stretch of play.
const AUTOSAVE_TICKS: u64 = 3 * 60 * TICKS_PER_SECOND as u64;
/// Room for an area of about 40 million pixels of palette art.
const ATLAS_PAGES: u32 = 3;
const TICKS_PER_FOOTSTEP: u64 = 19;

/// Where a game's commands come from.
pub enum Script {
    Player(Box<Game>),
    Recorded(Box<Replay>),
}

impl Script {
    pub fn game(&self) -> &Game {
        match self {
            Self::Player(game) => game,
            Self::Recorded(replay) => replay.game(),
        }
    }
}

/// Something that calls for another screen.
#[derive(Debug, PartialEq)]
pub enum Turn {
    Won(String),
    Lost(String),
    RecordingEnded,
}

pub struct Play {
    pub script: Script,
    pub view: WorldView,
    pub controls: Controls,
    pub clock: Clock,
    /// It stays set if the rules panic, which leaves a state that is not fit to save.
    pub is_mid_tick: bool,
    camera_rig: CameraRig,
    notices: Notices,
    /// The ending, and the tick at which to show it.
    ending: Option<(Turn, u64)>,
}

impl Play {
    pub fn new(script: Script, services: &mut Services) -> Fallible<Self> {
        let view = stage(script.game(), services)?;
        let mut play = Self {
            script,
            view,
            controls: Controls::default(),
            clock: Clock::default(),
            is_mid_tick: false,
            camera_rig: CameraRig::default(),
            notices: Notices::default(),
            ending: None,
        };
        let game = play.script.game();
        play.notices.arrive(game);
        let prologue = &game.campaign().manifest.prologue;
        if game.ticks() == 0 && !prologue.is_empty() {
            play.notices
                .hear(&Event::Message(prologue.clone()), game, &services.phrases);
        }
        play.set_ambience(services);
        Ok(play)
    }

    pub fn game(&self) -> &Game {
        self.script.game()
    }

    /// Goes on with a game on edited content, with the same panels and zoom.
    pub fn replace(&mut self, game: Game, view: WorldView, services: &mut Services) {
        (self.script, self.view) = (Script::Player(Box::new(game)), view);
        self.set_ambience(services);
    }

    fn set_ambience(&self, services: &mut Services) {
        services
            .speaker
            .set_ambience(self.game().site().terrain.properties.text("ambience"));
    }

    pub fn input(&mut self, input: Input, services: &Services) {
        let now = situation(&self.script, &self.view, services);
        match input {
            Input::Wheel(notches) if !now.takes_wheel() => self.camera_rig.zoom_by(notches),
            _ => self.controls.input(input, now),
        }
    }

    /// Plays one tick.
    pub fn tick(
        &mut self,
        services: &mut Services,
        mut archive: Option<&mut Archive>,
    ) -> Fallible<Option<Turn>> {
        let started = Instant::now();
        let mut commands = self
            .controls
            .commands(situation(&self.script, &self.view, services));
        let events = match &mut self.script {
            Script::Player(game) => {
                if !self.notices.is_hinting()
                    && self.controls.open.page.is_none()
                    && let Some(hint) = hints::due(game)
                {
                    self.notices
                        .hint(services.phrases.of("hint", hint), &services.settings.keys);
                    commands.push(Command::NoteHint(hint.to_owned()));
                }
                self.is_mid_tick = true;
                let events = game.tick(&commands);
                self.is_mid_tick = false;
                if let Some(Err(fault)) = archive
                    .as_mut()
                    .map(|archive| archive.record(&commands, game))
                {
                    services.warn("not_recorded", fault);
                }
                events
            }
            Script::Recorded(replay) => match replay.step()? {
                ReplayStep::Tick(events) => events,
                ReplayStep::Loaded => vec![Event::Entered(*replay.game().map())],
                ReplayStep::End => return Ok(Some(Turn::RecordingEnded)),
            },
        };
        services.timings.note_since("tick", started);

        let game = self.script.game();
        let is_milestone = events
            .iter()
            .any(|event| matches!(event, Event::Entered(_) | Event::Won(_)));
        let is_due = is_milestone || game.ticks().is_multiple_of(AUTOSAVE_TICKS);
        if let Some(archive) = archive.filter(|_| is_due) {
            archive.save(SaveSlot::Auto, game);
        }
        if events
            .iter()
            .any(|event| matches!(event, Event::Entered(_)))
        {
            // The last area's memory is freed before the next one's is taken.
            *self.view.scene() = Scene::new(WorldRect::default());
            self.view = stage(game, services)?;
            self.controls.let_go();
            self.set_ambience(services);
        }
        self.present(&events, services);
        let now = self.script.game().ticks();
        Ok(self
            .ending
            .take_if(|(_, due)| now >= *due)
            .map(|(turn, _)| turn))
    }

    fn present(&mut self, events: &[Event], services: &mut Services) {
        let game = self.script.game();
        let hero = game.hero();
        self.view.tick(game, events);
        self.camera_rig.tick();
        self.notices.tick();
        if let Some(at) = self.controls.clicked.take() {
            self.view.mark_click(at);
        }
        if game.ticks().is_multiple_of(TICKS_PER_FOOTSTEP)
            && game.character(hero.id).is_some_and(|hero| hero.moving)
        {
            services.speaker.play_at("step", Default::default());
        }
        for event in events {
            if self.notices.hear(event, game, &services.phrases) {
                services.speaker.play("refuse");
            }
            match event {
                Event::Flourish { flourish, at, .. } => {
                    flourish
                        .sound
                        .iter()
                        .for_each(|sound| services.speaker.play_at(sound, *at - hero.position));
                    if self
                        .view
                        .camera
                        .view()
                        .contains(self.view.frame.to_world(*at))
                    {
                        self.camera_rig.shake(flourish.shake);
                    }
                }
                Event::Loop(id) => services.warn("looped", id),
                Event::Won(words) => {
                    self.ending = Some((Turn::Won(words.clone()), game.ticks() + ENDING_TICKS))
                }
                Event::Defeated(words) => {
                    self.ending = Some((Turn::Lost(words.clone()), game.ticks() + ENDING_TICKS))
                }
                _ => {}
            }
        }
        self.notices.watch_skills(game, &services.phrases);
    }

    /// Fills the view's queue and uploads its new pictures, and draws the interface on the canvas.
    pub fn draw(&mut self, services: &mut Services, size: [u32; 2]) -> Fallible {
        let (game, view) = (self.script.game(), &mut self.view);
        let overview = services.canvas.skin.made(&game.map().path(), || {
            view.overview(game, &mut services.renderer)
        })?;

        let started = Instant::now();
        view.arrange(
            game,
            self.controls.emphasis(),
            &self.camera_rig,
            size,
            self.clock.between(),
        );
        services.timings.note_since("arrange", started);
        view.build(game, self.controls.open.debug);
        services.timings.note_queue(view.queue.stats());
        services.renderer.upload(&mut view.scene().pictures)?;
        view.take_faults()
            .into_iter()
            .for_each(|fault| services.toasts.warn(fault));

        let started = Instant::now();
        let Services {
            canvas,
            phrases,
            settings,
            ..
        } = services;
        Hud {
            canvas,
            phrases,
            keys: &settings.keys,
            game,
            view,
            controls: &self.controls,
            notices: &self.notices,
            overview,
        }
        .draw();
        services.timings.note_since("interface", started);
        if self.controls.open.debug {
            let stats = view.queue.stats();
            let facts = [
                ("sprites in view", stats.sprites.to_string()),
                ("quads drawn", view.queue.quads().len().to_string()),
                ("quads covered", stats.covered.to_string()),
                (
                    "world redrawn",
                    format!("{:.0}%", services.renderer.redrawn() * 100.0),
                ),
            ];
            services.timings.draw(
                &mut services.canvas,
                [10.0, 130.0],
                &facts.map(|(name, value)| (name.to_owned(), value)),
            );
        }
        Ok(())
    }

    /// Looks at what the pointer is on, and gives its shape.
    pub fn point(&mut self, services: &Services) -> Shape {
        self.controls
            .refresh(situation(&self.script, &self.view, services));
        match self
            .controls
            .hover
            .map(|id| self.game().character(id).map(|it| it.side))
        {
            None | Some(Some(Side::Hero | Side::Companion | Side::Soldier)) => Shape::Arrow,
            Some(Some(Side::Monster)) => Shape::Attack,
            Some(Some(Side::Villager)) => Shape::Talk,
            Some(None) => Shape::Use,
        }
    }
}

/// The view of the party's area, whose pictures replace all that the renderer had.
fn stage(game: &Game, services: &mut Services) -> Fallible<WorldView> {
    services.canvas.skin.forget();
    services.renderer.reserve(ATLAS_PAGES);
    WorldView::new(game, Some(&mut services.renderer))
}

fn situation<'a>(script: &'a Script, view: &'a WorldView, services: &'a Services) -> Situation<'a> {
    Situation {
        game: script.game(),
        view,
        canvas: &services.canvas,
        keys: &services.settings.keys,
        held: &services.held,
    }
}
