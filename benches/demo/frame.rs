//! Whole frames, from the tick until the driver has finished, while the hero walks in the village.

use std::time::{Duration, Instant};

use flagstone::app::Playback;
use flagstone::game::{Campaign, Command, Game, Recorder, Replay, Source};
use flagstone::gfx::Gpu;
use flagstone::space::GroundPoint;
use ggez::conf::WindowMode;
use ggez::graphics::{Canvas, Color};

use super::{Fallible, open};

const WINDOW: [u32; 2] = [1280, 720];
/// The two take turns, so that both meet the same load from outside.
const ROUNDS: usize = 16;
const FRAMES_IN_A_ROUND: usize = 30;

/// The hero walks round a square, a side in each two seconds.
fn walk(path: &std::path::Path) -> Fallible<Replay> {
    let mut game = Game::new(Campaign::load(Source::Demo)?, 1, None)?;
    let mut recorder = Recorder::create(path, &game)?;
    for tick in 0..ROUNDS * FRAMES_IN_A_ROUND {
        let (x, y) = [(1, 0), (0, 1), (-1, 0), (0, -1)][tick / 120 % 4];
        let commands = [Command::Steer(GroundPoint::new(x, y))];
        game.tick(&commands);
        recorder.record(&commands, &game)?;
    }
    drop(recorder);
    Ok(Replay::open(path, None)?)
}

fn time(gpu: &Gpu, times: &mut Vec<Duration>, mut frame: impl FnMut() -> Fallible) -> Fallible {
    for _ in 0..FRAMES_IN_A_ROUND {
        let started = Instant::now();
        frame()?;
        gpu.finish(None)?;
        times.push(started.elapsed());
    }
    Ok(())
}

pub fn compare() -> Fallible {
    let (mut ggez, events) = ggez::ContextBuilder::new("flagstone-demo", "flagstone")
        .with_conf_file(false)
        .window_mode(WindowMode::default().dimensions(WINDOW[0] as f32, WINDOW[1] as f32))
        .build()?;
    let (mut surface, folder) = (open(&events, WINDOW)?, tempfile::tempdir()?);
    let mut playback = Playback::new(surface.gpu(), walk(&folder.path().join("walk"))?)?;
    let (mut empty, mut village) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        // Each is shown alone, as the display does less for a covered window.
        surface.window().set_visible(false);
        time(&Gpu::of_window(&ggez.gfx), &mut empty, || {
            ggez.gfx.begin_frame()?;
            Canvas::from_frame(&ggez, Color::BLACK).finish(&mut ggez)?;
            Ok(ggez.gfx.end_frame()?)
        })?;
        surface.window().set_visible(true);
        time(&surface.gpu().clone(), &mut village, || {
            let mut target = surface.acquire()?.ok_or("the window is covered")?;
            assert!(playback.tick()?);
            let (renderer, frame) = playback.frame(WINDOW)?;
            renderer.draw(&mut target.commands, &target.view, &frame);
            surface.present(target);
            Ok(())
        })?;
    }
    let [empty, village] = [empty, village].map(|mut times| {
        times.sort_unstable();
        times[times.len() / 2]
    });
    let ratio = village.div_duration_f64(empty);
    println!("village {village:.2?}, empty ggez frame {empty:.2?}: {ratio:.2} times (medians)");
    Ok(())
}
