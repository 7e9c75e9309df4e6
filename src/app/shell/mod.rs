//! The program in the window: a stack of menus over a game, or over the title's picture.

mod choices;
mod games;
mod reloading;
mod routing;
mod starting;

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ggez::winit::event_loop::EventLoopProxy;
use ggez::winit::window::Fullscreen;

use super::Options;
use super::archive::Archive;
use super::cursor::{Cursors, Shape};
use super::gamepads::Gamepads;
use super::hands::focus::Focus;
use super::input::{Guide, Input};
use super::menus::{Menu, Painter};
use super::play::{Play, Script, Turn};
use super::services::Services;
use super::settings::{Settings, Slider};
use super::signals::Signals;
use super::watch::Watch;
use super::window::{Fallible, Pace, Program, Window};
use crate::game::{Campaign, Loaded};
use crate::gfx::{Frame, Target};
use crate::space::{Camera, Colour, TICKS_PER_SECOND, WorldRect};

/// The hero is seen to fall before the death screen comes.
const MOURNING_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;

pub struct Shell {
    campaign: Arc<Campaign>,
    options: Options,
    services: Services,
    /// There is none while a recording is watched.
    archive: Option<Archive>,
    play: Option<Play>,
    /// A game that has been read, and waits for the one on screen to be saved.
    incoming: Option<Loaded>,
    menus: Vec<Menu>,
    gamepads: Gamepads,
    /// The slider being dragged, and the pixels that its track spanned when it was taken.
    slider: Option<(Slider, Range<f32>)>,
    /// The settings as they are on disk.
    stored: Settings,
    is_full_screen: bool,
    /// The window's title, in the game's own words.
    title: String,
    watch: Option<Watch>,
    /// Wakes the loop from another thread.
    waker: EventLoopProxy<()>,
    cursors: Cursors,
    has_quit: bool,
    signals: Signals,
}

impl Shell {
    fn open(&mut self, menu: Menu) {
        self.menus.push(menu);
        self.services.hands.focus = Focus::default();
        // Clicks must not reach the buttons of the screen before.
        self.services.canvas.forget_widgets();
        if let Some(play) = &mut self.play {
            play.controls.let_go();
        }
    }

    /// Plays the ticks that are due, unless a menu has stopped the game.
    fn run_ticks(&mut self, elapsed: Duration) -> Fallible {
        let Some(play) = self.play.as_mut().filter(|_| self.menus.is_empty()) else {
            return Ok(());
        };
        let mut turn = None;
        for _ in 0..play.advance(elapsed, &mut self.services) {
            turn = turn.or(play.tick(&mut self.services, self.archive.as_mut())?);
        }
        let (game, is_live) = (play.game(), matches!(play.script, Script::Player(_)));
        let dead_for = game
            .character(game.hero().id)
            .and_then(|hero| hero.dead_for);
        match turn {
            Some(Turn::RecordingEnded) => self.open(Menu::Ended),
            Some(Turn::Won(words)) if is_live => self.open(Menu::Victory(words)),
            Some(Turn::Lost(words)) if is_live => self.open(Menu::Defeat {
                words,
                can_load: self.can_save(),
            }),
            _ if is_live
                && !game.is_lost()
                && dead_for.is_some_and(|ticks| ticks > MOURNING_TICKS)
                && !play.controls.has_commands() =>
            {
                self.open(Menu::Death {
                    can_load: self.can_save(),
                })
            }
            _ => {}
        }
        Ok(())
    }

    /// Brings the window, the speaker and the file in line with the settings.
    fn apply_settings(&mut self, window: &Window) {
        let settings = &self.services.settings;
        self.services
            .speaker
            .set_volumes(settings.effects, settings.music);
        if std::mem::replace(&mut self.is_full_screen, settings.full_screen) != settings.full_screen
        {
            window
                .surface
                .window()
                .set_fullscreen(settings.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if settings.language != self.stored.language {
            (window.surface.window()).set_title(&self.services.phrases.text(&self.title));
        }
        if *settings != self.stored && self.slider.is_none() {
            self.stored = settings.clone();
            if let Some(Err(fault)) = self
                .archive
                .as_ref()
                .map(|archive| settings.save(&archive.folder))
            {
                self.services.warn("settings_not_saved", fault);
            }
        }
    }
}

impl Program for Shell {
    fn input(&mut self, input: Input) {
        self.hear(|hands, screen| hands.hear(input, screen));
    }

    fn advance(&mut self, window: &mut Window, elapsed: Duration) -> Fallible<Pace> {
        self.services.timings.note("frame", elapsed);
        let mut changed = self.work_hands(window, elapsed);
        changed |= self.services.toasts.advance(elapsed) | self.report_saves(false).is_some();
        if let Some(saved) = self.watch.as_mut().and_then(Watch::saved) {
            self.reload(&saved);
            changed = true;
        }
        self.apply_settings(window);
        changed |= self.menus.is_empty();
        if let Err(error) = self.run_ticks(elapsed) {
            if self.archive.is_none() {
                return Err(error);
            }
            // The next area cannot be shown. The autosave has it, for when its files are mended.
            self.services.toasts.warn(error);
            self.show_title();
        }
        Ok(match &self.watch {
            _ if changed => Pace::Moving,
            Some(watch) if watch.is_settling() => Pace::Waiting,
            _ => Pace::Still,
        })
    }

    fn draw(&mut self, window: &mut Window, target: &mut Target) -> Fallible {
        let has_back = self.way_back().is_some();
        let (size, services) = (window.size(), &mut self.services);
        let shape = self
            .play
            .as_mut()
            .map_or(Shape::Arrow, |play| play.point(services));
        self.cursors.show(shape, window, &services.canvas.skin);
        let is_commanding = self.play.as_ref().is_some_and(Play::scrolls_at_edges);
        let held = &services.hands.held;
        let has_mouse = held.guide == Guide::Mouse;
        self.cursors.hide(!has_mouse, window);
        let is_inside = has_mouse && held.pointer.is_some() && !held.is_away;
        (self.cursors).confine(is_commanding && is_inside && self.menus.is_empty(), window);
        services.begin_frame(size);
        if let Some(play) = &mut self.play {
            play.draw(services, size)?;
        }
        if let Some(menu) = self.menus.last() {
            Painter {
                services,
                campaign: &self.campaign,
                game: self.play.as_ref().map(Play::game),
            }
            .draw(menu);
        }
        let (canvas, phrases) = (&mut services.canvas, &services.phrases);
        (services.hands).draw(canvas, phrases, &shape.image(), has_back);
        services.toasts.draw(&mut services.canvas);
        services.upload()?;

        let (started, overlay) = (Instant::now(), services.canvas.quads());
        let nothing = Frame::new(
            Camera::showing(WorldRect::new(0.0, 0.0, size[0] as f32, size[1] as f32)),
            &[],
        );
        let frame = match &self.play {
            Some(play) => play.view.frame(overlay),
            None => Frame {
                overlay,
                background: Colour::BLACK,
                ..nothing
            },
        };
        (services.renderer).draw(&mut target.commands, &target.view, &frame);
        services.timings.note_since("submit", started);
        Ok(())
    }

    fn has_quit(&self) -> bool {
        self.has_quit || self.signals.has_come()
    }

    fn end(&mut self) -> Fallible {
        self.play.take_if(|play| play.is_mid_tick);
        let saved = self.save_and_wait();
        // Not every system lets the program run on to its end, so the files are closed now.
        self.archive = None;
        saved.map_err(|_| "the game has ended without being saved".into())
    }
}

impl Drop for Shell {
    /// After a panic, or a failure of the event loop itself, this is the last chance to save.
    fn drop(&mut self) {
        self.end().ok();
    }
}
