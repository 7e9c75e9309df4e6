//! The peak of memory while the bot's whole campaign is shown, as Linux counts it.

use std::process::Command;

use flagstone::app::Playback;
use flagstone::game::Replay;
use ggez::winit::event_loop::EventLoop;

use super::{Fallible, open};

const WINDOW: [u32; 2] = [1920, 1080];
/// Often enough to meet every frame of an animation, whose pixels are then sent to the device.
const TICKS_PER_LAYOUT: u32 = 4;
/// Drawing takes no more memory the second time, and would take hours on a software driver.
const TICKS_PER_PICTURE: u32 = 600;

/// `flags` are the bot's.
pub fn measure(flags: &[String]) -> Fallible {
    let folder = tempfile::tempdir()?;
    let recording = folder.path().join("campaign");
    let mut bot = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    let played = (bot.args(["bot", "--record"]).arg(&recording).args(flags)).output()?;
    assert!(played.status.success(), "{played:?}");

    let events = EventLoop::new()?;
    let mut surface = open(&events, WINDOW)?;
    let mut playback = Playback::new(surface.gpu(), Replay::open(&recording, None)?)?;
    let mut ticks = 0_u32;
    while playback.tick()? {
        ticks += 1;
        if !ticks.is_multiple_of(TICKS_PER_LAYOUT) {
            continue;
        }
        let (renderer, frame) = playback.frame(WINDOW)?;
        if ticks.is_multiple_of(TICKS_PER_PICTURE) {
            let mut target = surface.acquire()?.ok_or("the window is covered")?;
            renderer.draw(&mut target.commands, &target.view, &frame);
            surface.present(target);
        }
        surface.gpu().finish(None)?;
    }
    println!("after {ticks} ticks at {}×{}:", WINDOW[0], WINDOW[1]);
    let status = std::fs::read_to_string("/proc/self/status")?;
    let is_wanted = |line: &&str| line.starts_with("VmHWM") || line.starts_with("Rss");
    (status.lines().filter(is_wanted)).for_each(|line| println!("{line}"));
    Ok(())
}
