//! The window and its event loop.
//!
//! The loop is our own because ggez's draws without pause: this one sleeps while nothing moves or
//! the window is hidden.

mod opening;

use std::error::Error;
use std::time::{Duration, Instant};

use ggez::timer::TimeContext;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use ggez::winit::window::{CustomCursor, CustomCursorSource, WindowId};

use super::input::Input;
use crate::gfx::{Surface, Target};
pub use opening::open;

/// How often a still or hidden window looks for news that does not wake it: a signal, or a gamepad.
const IDLE_POLL: Duration = Duration::from_millis(250);
/// The same while the program is [waiting](Pace::Waiting).
const BUSY_POLL: Duration = Duration::from_millis(5);

/// The result of anything that can end the program.
pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Whether the picture is changing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Draw it now.
    Moving,
    /// Draw it again only after input.
    Still,
    /// The same, but something is about to happen, so move on again soon.
    Waiting,
}

/// What runs in the window.
pub trait Program {
    /// Takes one input.
    fn input(&mut self, input: Input);

    /// Moves on by `elapsed`. Time for which the window was hidden is left out.
    fn advance(&mut self, window: &mut Window, elapsed: Duration) -> Fallible<Pace>;

    /// Draws the window's next picture.
    fn draw(&mut self, window: &mut Window, target: &mut Target) -> Fallible;

    /// Whether the window should close.
    fn has_quit(&self) -> bool;

    /// Finishes up, however the loop has ended. Nothing more can be asked of the player.
    fn end(&mut self) -> Fallible {
        Ok(())
    }
}

/// An open window.
pub struct Window<'a> {
    pub surface: &'a Surface,
    events: &'a ActiveEventLoop,
}

impl Window<'_> {
    /// The size of the picture in physical pixels.
    pub fn size(&self) -> [u32; 2] {
        self.surface.size()
    }

    pub fn make_cursor(&self, source: CustomCursorSource) -> CustomCursor {
        self.events.create_custom_cursor(source)
    }
}

/// Runs a program until it quits, fails, or its window is closed.
pub fn run((surface, events): (Surface, EventLoop<()>), program: &mut impl Program) -> Fallible {
    let mut runner = Runner {
        surface,
        program,
        time: TimeContext::new(),
        frame_time: Duration::ZERO,
        monitor_due: Instant::now(),
        advanced: Instant::now(),
        due: Instant::now(),
        stale: true,
        asked: false,
        focused: true,
        occluded: false,
        outcome: Ok(()),
    };
    events.run_app(&mut runner)?;
    runner.outcome
}

struct Runner<'a, P> {
    surface: Surface,
    program: &'a mut P,
    time: TimeContext,
    frame_time: Duration,
    /// When to look again at which monitor the window is on: Wayland does not tell of a move.
    monitor_due: Instant,
    advanced: Instant,
    due: Instant,
    /// Whether anything has happened since the last picture.
    stale: bool,
    /// Whether the system has been asked for a turn to draw, and has not yet given it. Wayland
    /// gives none to a hidden window, and has no other way to say that it is.
    asked: bool,
    focused: bool,
    occluded: bool,
    outcome: Fallible,
}

impl<P: Program> Runner<'_, P> {
    /// The time since the last call.
    fn lap(&mut self) -> Duration {
        self.time.tick();
        self.advanced = Instant::now();
        self.time.delta()
    }

    fn advance(&mut self, events: &ActiveEventLoop) -> Fallible {
        let (elapsed, surface) = (self.lap(), &self.surface);
        let pace = (self.program).advance(&mut Window { surface, events }, elapsed)?;
        self.stale = pace == Pace::Moving;
        if pace == Pace::Waiting {
            self.due = self.advanced + BUSY_POLL;
        }
        Ok(())
    }

    /// Asks for a turn to draw, if there is anything new to show.
    fn poll(&mut self, events: &ActiveEventLoop) -> Fallible {
        self.due = Instant::now() + IDLE_POLL;
        if self.program.has_quit() {
            events.exit();
            return Ok(());
        }
        let is_hidden =
            self.occluded || (!self.focused && self.surface.window().is_minimized() == Some(true));
        if is_hidden || self.asked {
            self.lap();
        } else if !self.stale {
            self.advance(events)?;
        }
        self.asked = self.stale && !is_hidden;
        if self.asked {
            self.surface.window().request_redraw();
        }
        Ok(())
    }

    /// Takes a turn to draw, which the system also gives unasked when the picture is damaged.
    fn frame(&mut self, events: &ActiveEventLoop) -> Fallible {
        (self.asked, self.stale) = (false, true);
        let Some(mut target) = self.surface.acquire()? else {
            self.lap();
            return Ok(());
        };
        self.advance(events)?;
        let surface = &self.surface;
        (self.program).draw(&mut Window { surface, events }, &mut target)?;
        surface.present(target);
        if self.advanced >= self.monitor_due {
            self.monitor_due = self.advanced + Duration::from_secs(1);
            let monitor = surface.window().current_monitor();
            let millihertz = monitor.and_then(|it| it.refresh_rate_millihertz());
            // A little faster than the monitor, so that vertical sync sets the pace where there is any.
            self.frame_time = Duration::from_secs(950) / millihertz.unwrap_or(0).max(60_000);
        }
        self.due = self.advanced + self.frame_time;
        Ok(())
    }

    /// Ends a sleep as soon as another frame may follow the last.
    fn hurry(&mut self) {
        if !self.asked {
            self.due = self.due.min(self.advanced + self.frame_time);
        }
    }

    /// Takes a step unless the loop is ending, and ends it if the step fails.
    fn attempt(
        &mut self,
        events: &ActiveEventLoop,
        step: fn(&mut Self, &ActiveEventLoop) -> Fallible,
    ) {
        if !events.exiting() {
            self.outcome = step(self, events).inspect_err(|_| events.exit());
        }
    }
}

impl<P: Program> ApplicationHandler for Runner<'_, P> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    /// Another thread has news.
    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.hurry();
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::Destroyed => return events.exit(),
            WindowEvent::RedrawRequested => return self.attempt(events, Self::frame),
            WindowEvent::Resized(_) => self.surface.fit(),
            WindowEvent::Focused(focused) => self.focused = focused,
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            _ => {}
        }
        for input in Input::of(&event) {
            self.program.input(input);
        }
        self.stale = true;
        self.hurry();
    }

    /// Some systems quit without asking the window to close, as macOS does on Cmd+Q.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let ended = self.program.end();
        if self.outcome.is_ok() {
            self.outcome = ended;
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if Instant::now() >= self.due {
            self.attempt(events, Self::poll);
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.due));
    }
}
