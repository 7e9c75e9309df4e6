//! Opening a window that fits its screen.

use ggez::winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize, Size};
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Window;

use super::Fallible;
use crate::gfx::{Backend, Surface};

/// In logical pixels.
const USUAL: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
/// What is left of the screen for borders, a title bar and a task bar, in logical pixels.
const MARGINS: [f64; 2] = [20.0, 100.0];
const SMALLEST: [u32; 2] = [640, 360];

const NO_DISPLAY: &str = "no display was found: run this on a desktop, or under Xvfb with `scripts/play` \
    (under X11 a window needs libx11-xcb1, libxcursor1, libxi6 and libxkbcommon-x11-0)";

/// Opens a window. With no `size` it is 1280×720 at the display's scale, or as near as fits.
pub fn open(
    title: &str,
    size: Option<[u32; 2]>,
    backend: Backend,
) -> Fallible<(Surface, EventLoop<()>)> {
    let events = EventLoop::new().map_err(|_| NO_DISPLAY)?;
    let [width, height] = size.unwrap_or(SMALLEST);
    let smallest = PhysicalSize::new(width.min(SMALLEST[0]), height.min(SMALLEST[1]));
    let attributes = Window::default_attributes()
        .with_title(title)
        .with_visible(false)
        .with_min_inner_size(smallest)
        .with_inner_size(size.map_or(USUAL.into(), |it| Size::Physical(it.into())));
    // The class under X11, and the app id under Wayland.
    #[cfg(all(unix, not(target_vendor = "apple")))]
    let attributes = ggez::winit::platform::x11::WindowAttributesExtX11::with_name(
        attributes,
        "flagstone",
        "flagstone",
    );
    // Its use of COM clashes with the sound card's.
    #[cfg(windows)]
    let attributes = ggez::winit::platform::windows::WindowAttributesExtWindows::with_drag_and_drop(
        attributes, false,
    );
    #[expect(
        deprecated,
        reason = "a missing driver is reported before the loop runs"
    )]
    let window = events.create_window(attributes)?;
    if size.is_none() {
        fit_monitor(&window);
    }
    window.set_visible(true);
    Ok((Surface::new(window, backend)?, events))
}

fn fit_monitor(window: &Window) {
    // Under Wayland a window is on no monitor until it has been drawn.
    let monitor = (window.current_monitor()).or_else(|| window.available_monitors().next());
    let Some(monitor) = monitor.filter(|it| it.size().height >= SMALLEST[1]) else {
        return;
    };
    let (screen, scale) = (monitor.size(), monitor.scale_factor());
    let room: LogicalSize<f64> = screen.to_logical(scale);
    let share = ((room.width - MARGINS[0]) / USUAL.width)
        .min((room.height - MARGINS[1]) / USUAL.height)
        .clamp(0.25, 1.0);
    let size = LogicalSize::new(USUAL.width * share, USUAL.height * share);
    if share < 1.0 {
        _ = window.request_inner_size(size);
    }
    // Windows lays new windows in a cascade, which would take this one past the edge.
    if cfg!(windows) {
        let (corner, outer) = (monitor.position(), window.outer_size());
        window.set_outer_position(PhysicalPosition::new(
            corner.x + screen.width.saturating_sub(outer.width) as i32 / 2,
            corner.y + screen.height.saturating_sub(outer.height) as i32 / 4,
        ));
    }
}
