//! The demo in a window: a frame of the village beside an empty frame of ggez, and the peak of
//! memory over the whole campaign. Name `frame` or `memory` to run only that.

mod frame;
mod memory;

use std::process::Command;

use flagstone::gfx::{Backend, Surface};
use ggez::winit::dpi::PhysicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn open(events: &EventLoop<()>, size: [u32; 2]) -> Fallible<Surface> {
    let attributes = Window::default_attributes().with_inner_size(PhysicalSize::<u32>::from(size));
    #[expect(deprecated, reason = "no loop runs")]
    let window = events.create_window(attributes)?;
    Ok(Surface::new(window, Backend::Auto)?)
}

fn main() -> Fallible {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    match words.first().map(String::as_str) {
        Some("frame") => frame::compare(),
        Some("memory") => memory::measure(&words[1..]),
        // A process has one event loop and one peak.
        _ => ["frame", "memory"].into_iter().try_for_each(|part| {
            let status = Command::new(std::env::current_exe()?).arg(part).status()?;
            assert!(status.success());
            Ok(())
        }),
    }
}
