//! One game on screen: each tick's commands go in, and its events come out as sight and sound.

mod music;
mod presenting;

use std::time::{Duration, Instant};

use super::archive::Archive;
use super::controls::{Controls, Situation};
use super::cursor::Shape;
use super::hints;
use super::hud::Notices;
use super::input::Input;
use super::keys::Keys;
use super::services::Services;
use super::window::Fallible;
use super::world::{CameraRig, WorldView};
use crate::game::{Command, Event, Game, Replay, ReplayStep, SaveSlot};
use crate::space::{Clock, TICKS_PER_SECOND};
use music::Music;

/// The game saves by itself after each such stretch of play.
const AUTOSAVE_TICKS: u64 = 3 * 60 * TICKS_PER_SECOND as u64;
/// Room for an area of about 70 million pixels of palette art.
const ATLAS_PAGES: u32 = 5;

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
    keys: Keys,
    /// What the game has obeyed since the last tick, and what came of it. Both go with the next.
    obeyed: Vec<Command>,
    unheard: Vec<Event>,
    notices: Notices,
    music: Music,
    /// The ending, and the tick at which to show it.
    ending: Option<(Turn, u64)>,
}

impl Play {
    pub fn new(script: Script, services: &mut Services) -> Fallible<Self> {
        let view = stage(script.game(), services)?;
        let mut play = Self {
            controls: Controls::new(script.game()),
            keys: services.keys(script.game().campaign()),
            script,
            view,
            clock: Clock::default(),
            is_mid_tick: false,
            obeyed: Vec::new(),
            unheard: Vec::new(),
            notices: Notices::default(),
            music: Music::default(),
            ending: None,
        };
        play.arrive();
        let game = play.script.game();
        play.notices.arrive(game, &services.phrases);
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
        if game.campaign().manifest.rules.army != self.game().campaign().manifest.rules.army {
            self.controls = Controls::new(&game);
        }
        (self.script, self.view) = (Script::Player(Box::new(game)), view);
        // The recording starts afresh, from a game that has obeyed them.
        self.obeyed.clear();
        self.set_ambience(services);
    }

    pub fn game_and_view(&mut self) -> (&Game, &mut WorldView) {
        (self.script.game(), &mut self.view)
    }

    /// A recording has no player to look about, so its camera stays with the hero.
    fn arrive(&mut self) {
        self.controls.arrive(self.script.game(), &self.view);
        self.music = Music::default();
        if let Script::Recorded(_) = self.script {
            self.controls.camera.free = None;
        }
    }

    /// Opens a loaded game at the zoom of the one before. An army waits for its player to look round.
    pub fn take_up(&mut self, earlier: Option<CameraRig>) {
        if let Some(earlier) = earlier {
            self.controls.camera.keep_zoom(&earlier);
        }
        if self.game().campaign().manifest.rules.army {
            self.controls.is_paused = true;
            self.notices.settle();
        }
    }

    fn set_ambience(&self, services: &mut Services) {
        services.speaker.set_theme(None);
        services
            .speaker
            .set_ambience(self.game().site().terrain.properties.text("ambience"));
    }

    pub fn input(&mut self, input: Input, services: &mut Services) {
        let now = situation(&self.script, &self.view, services);
        self.controls.input(input, now);
        self.obey(services);
    }

    /// Has the game obey what need not wait for a tick, so that the next input meets its outcome.
    fn obey(&mut self, services: &mut Services) {
        let commands = self.controls.take_urgent();
        if let (Script::Player(game), false) = (&mut self.script, commands.is_empty()) {
            self.is_mid_tick = true;
            self.unheard.extend(game.obey(&commands));
            self.is_mid_tick = false;
            if (commands.iter())
                .any(|it| matches!(it, Command::Order { .. } | Command::Queue { .. }))
            {
                services.speaker.play("order");
            }
            if self.controls.is_paused {
                self.view.take_census(game);
            }
            self.obeyed.extend(commands);
        }
    }

    /// Moves the camera on by the time of a frame, and gives the number of ticks that are due.
    pub fn advance(&mut self, elapsed: Duration, services: &mut Services) -> u32 {
        self.keys = services.keys(self.game().campaign());
        let now = situation(&self.script, &self.view, services);
        self.controls.advance(elapsed.as_secs_f32(), now);
        self.obey(services);
        let (game, phrases) = (self.script.game(), &services.phrases);
        let refusals = (self.unheard).extract_if(.., |it| matches!(it, Event::Refused(_)));
        let news = refusals.filter(|it| self.notices.hear(it, game, phrases));
        if news.count() > 0 {
            services.speaker.play("refuse");
        }
        // Another area cannot be shown until a tick has been heard.
        let has_left = (self.unheard.iter()).any(|it| matches!(it, Event::Entered(_)));
        self.controls.is_paused &= !has_left;
        match self.controls.is_paused {
            true => 0,
            false => self.clock.ticks(elapsed).max(has_left.into()),
        }
    }

    pub fn scrolls_at_edges(&self) -> bool {
        (self.controls).scrolls_at_edges(self.game().campaign().manifest.rules.army)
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
                    self.notices.hint(hint, &services.phrases);
                    commands.push(Command::NoteHint(hint.to_owned()));
                }
                self.is_mid_tick = true;
                let mut events = std::mem::take(&mut self.unheard);
                events.extend(game.tick(&commands));
                self.is_mid_tick = false;
                commands.splice(..0, self.obeyed.drain(..));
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
            self.view.leave(game);
            services.renderer.clear()?;
            self.view = stage(game, services)?;
            super::heap::trim();
            self.arrive();
            self.set_ambience(services);
        }
        let started = Instant::now();
        self.present(&events, services);
        services.timings.note_since("follow", started);
        let now = self.script.game().ticks();
        Ok(self
            .ending
            .take_if(|(_, due)| now >= *due)
            .map(|(turn, _)| turn))
    }

    /// Looks at what the pointer is on, and gives its shape.
    pub fn point(&mut self, services: &mut Services) -> Shape {
        let started = Instant::now();
        let now = situation(&self.script, &self.view, services);
        let shape = self.controls.refresh(now);
        services.timings.note_since("point", started);
        shape
    }
}

/// The view of the party's area, whose pictures replace all that the renderer had.
fn stage(game: &Game, services: &mut Services) -> Fallible<WorldView> {
    services.canvas.skin.forget();
    services.renderer.reserve(ATLAS_PAGES);
    WorldView::new(game)
}

fn situation<'a>(script: &'a Script, view: &'a WorldView, services: &'a Services) -> Situation<'a> {
    Situation {
        game: script.game(),
        view,
        canvas: &services.canvas,
        held: &services.hands.held,
        settings: &services.settings,
    }
}
