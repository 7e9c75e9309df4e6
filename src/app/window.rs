//! The ggez window and its event loop.
//!
//! The loop is our own because ggez's draws without pause: this one sleeps while nothing moves or
//! the window is minimised.

use std::error::Error;
use std::time::{Duration, Instant};

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use ggez::winit::window::{CustomCursor, CustomCursorSource, WindowId};
use ggez::{Context, ContextBuilder, GameError};

use super::input::Input;
use crate::gfx::GraphicsError;

/// How often a still or hidden window looks for news that is not input, such as an edited file.
const IDLE_POLL: Duration = Duration::from_millis(250);
const SMALLEST_WINDOW: [f32; 2] = [640.0, 360.0];

/// The result of anything that can end the program.
pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Whether the picture is changing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Draw it now.
    Moving,
    /// Draw it again only after input.
    Still,
}

/// What runs in the window.
pub trait Program {
    /// Takes one input.
    fn input(&mut self, input: Input);

    /// Moves on by `elapsed`. Time for which the window was minimised is left out.
    fn advance(&mut self, window: &mut Window, elapsed: Duration) -> Fallible<Pace>;

    /// Draws onto the window's frame.
    fn draw(&mut self, window: &mut Window) -> Fallible;

    /// Whether the window should close.
    fn has_quit(&self) -> bool;

    /// Finishes up, however the loop has ended. Nothing more can be asked of the player.
    fn end(&mut self) -> Fallible {
        Ok(())
    }
}

/// An open window.
pub struct Window<'a> {
    pub ggez: &'a mut Context,
    events: &'a ActiveEventLoop,
}

impl Window<'_> {
    /// The size of the picture in physical pixels.
    pub fn size(&self) -> [u32; 2] {
        let frame = self.ggez.gfx.frame();
        [frame.width(), frame.height()]
    }

    pub fn make_cursor(&self, source: CustomCursorSource) -> CustomCursor {
        self.events.create_custom_cursor(source)
    }
}

/// Opens a window. With no `size` it is 1280×720 at the display's scale.
pub fn open(title: &str, size: Option<[u32; 2]>) -> Fallible<(Context, EventLoop<()>)> {
    let [width, height] = size.unwrap_or([1280, 720]).map(|side| side as f32);
    let mode = WindowMode {
        logical_size: size.is_none().then_some([width, height].into()),
        resize_on_scale_factor_change: true,
        ..WindowMode::default()
            .dimensions(width, height)
            .resizable(true)
    };
    let built = ContextBuilder::new("flagstone", "flagstone")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title(title))
        .window_mode(mode.min_dimensions(
            SMALLEST_WINDOW[0].min(width),
            SMALLEST_WINDOW[1].min(height),
        ))
        .build();
    built.map_err(|error| match error {
        GameError::GraphicsInitializationError => GraphicsError::NoDriver.into(),
        GameError::EventLoopError(_) => NO_DISPLAY.into(),
        other => other.into(),
    })
}

const NO_DISPLAY: &str = "no display was found: run this on a desktop, or under Xvfb with `scripts/play` \
    (under X11 a window needs libx11-xcb1, libxcursor1, libxi6 and libxkbcommon-x11-0)";

/// Runs a program until it quits, fails, or its window is closed.
pub fn run((ggez, events): (Context, EventLoop<()>), program: &mut impl Program) -> Fallible {
    let monitor = ggez.gfx.window().current_monitor();
    let millihertz = monitor
        .and_then(|monitor| monitor.refresh_rate_millihertz())
        .unwrap_or(0);
    let mut runner = Runner {
        ggez,
        program,
        // A little faster than the display, so that vertical sync sets the pace where there is any.
        frame_time: Duration::from_secs(950) / millihertz.max(60_000),
        advanced: Instant::now(),
        due: Instant::now(),
        stale: true,
        focused: true,
        occluded: false,
        outcome: Ok(()),
    };
    events.run_app(&mut runner)?;
    runner.outcome
}

struct Runner<'a, P> {
    ggez: Context,
    program: &'a mut P,
    frame_time: Duration,
    advanced: Instant,
    due: Instant,
    /// Whether anything has happened since the last picture.
    stale: bool,
    focused: bool,
    occluded: bool,
    outcome: Fallible,
}

impl<P: Program> Runner<'_, P> {
    /// Advances and draws, and returns how long to wait before the next time.
    fn frame(&mut self, events: &ActiveEventLoop) -> Fallible<Duration> {
        let elapsed = std::mem::replace(&mut self.advanced, Instant::now()).elapsed();
        if self.program.has_quit() {
            events.exit();
            return Ok(Duration::ZERO);
        }
        if self.occluded || (!self.focused && self.ggez.gfx.window().is_minimized() == Some(true)) {
            return Ok(IDLE_POLL);
        }
        let window = &mut Window {
            ggez: &mut self.ggez,
            events,
        };
        match self.program.advance(window, elapsed)? {
            Pace::Still if !self.stale => return Ok(IDLE_POLL),
            Pace::Still | Pace::Moving => {
                self.stale = false;
                window.ggez.gfx.begin_frame()?;
                self.program.draw(window)?;
                window.ggez.gfx.end_frame()?;
            }
        }
        Ok(self.frame_time)
    }
}

impl<P: Program> ApplicationHandler for Runner<'_, P> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, events: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        if event == WindowEvent::Destroyed {
            return events.exit();
        }
        ggez::event::process_window_event(&mut self.ggez, &mut id, &mut event);
        match event {
            WindowEvent::Focused(focused) => self.focused = focused,
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            _ => {}
        }
        if let Some(input) = Input::of(&event) {
            self.program.input(input);
        }
        self.stale = true;
        self.due = self.due.min(self.advanced + self.frame_time);
    }

    /// Some systems quit without asking the window to close, as macOS does on Cmd+Q.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let ended = self.program.end();
        if self.outcome.is_ok() {
            self.outcome = ended;
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if Instant::now() >= self.due && !events.exiting() {
            match self.frame(events) {
                Ok(pause) => self.due = self.advanced + pause,
                Err(error) => {
                    self.outcome = Err(error);
                    events.exit();
                }
            }
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.due));
    }
}
