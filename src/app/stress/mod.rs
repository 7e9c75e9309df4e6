//! The live benchmark: a crowd, the time of each stage, and a switch for each optimisation.

mod crowd;

use std::time::{Duration, Instant};

use ggez::winit::keyboard::KeyCode;

use super::input::Input;
use super::keys::Keys;
use super::timings::Timings;
use super::ui::{Canvas, Skin};
use super::window::{self, Fallible, Pace, Program, Window};
use crate::content::Files;
use crate::gfx::{Backend, Frame, Renderer, Target};
use crate::scene::{Optimisations, RenderQueue, View};
use crate::space::{Camera, Colour, WorldPoint};
use crowd::Crowd;

/// The most sprites that the stress test makes.
pub const MOST_SPRITES: u32 = 4_000_000;

struct Stress {
    crowd: Crowd,
    wanted: usize,
    queue: RenderQueue,
    renderer: Renderer,
    canvas: Canvas<()>,
    timings: Timings,
    camera: Camera,
    dirty_rectangles: bool,
    is_panning: bool,
    /// How far round its circle the camera is, in radians.
    turn: f32,
    frames_left: Option<u64>,
}

/// Shows a crowd until the window is closed or `frames` have been drawn, then prints the median
/// time of each stage.
pub fn stress(sprites: u32, frames: Option<u64>) -> Fallible {
    let window = window::open("Flagstone stress test", None, Backend::Auto)?;
    let crowd = Crowd::new(sprites as usize)?;
    let mut stress = Stress {
        camera: Camera::showing(crowd.scene.bounds()),
        wanted: crowd.len(),
        crowd,
        queue: RenderQueue::default(),
        renderer: Renderer::new(window.0.gpu()),
        canvas: Canvas::new(Skin::new(&Files::demo(), &Default::default(), "en")),
        timings: Timings::default(),
        dirty_rectangles: true,
        is_panning: true,
        turn: 0.0,
        frames_left: frames,
    };
    window::run(window, &mut stress)?;
    println!(
        "{} sprites, {} in view; medians in milliseconds:",
        stress.crowd.len(),
        stress.queue.stats().sprites
    );
    for (stage, median) in stress.timings.medians() {
        println!("{stage:<8}{median:>10.3}");
    }
    Ok(())
}

impl Stress {
    fn switches(&mut self) -> [(&'static str, &mut bool); 6] {
        let Optimisations {
            quadtree,
            counting_sort,
            skip_covered,
            mark_opaque,
        } = &mut self.queue.optimisations;
        [
            ("quadtree", quadtree),
            ("vector sort", counting_sort),
            ("skip covered", skip_covered),
            ("opaque ground", mark_opaque),
            ("dirty rectangles", &mut self.dirty_rectangles),
            ("moving camera", &mut self.is_panning),
        ]
    }

    fn draw_table(&mut self) {
        let facts = [
            ("sprites  (keys ↑ ↓)", self.crowd.len().to_string()),
            ("in view  (wheel)", self.queue.stats().sprites.to_string()),
            ("quads covered", self.queue.stats().covered.to_string()),
            (
                "world redrawn",
                format!("{:.0}%", self.renderer.redrawn() * 100.0),
            ),
        ];
        let mut facts = Vec::from(facts.map(|(name, value)| (name.to_owned(), value)));
        for (key, (name, on)) in (1..).zip(self.switches()) {
            facts.push((
                format!("{name}  (key {key})"),
                if *on { "on" } else { "off" }.to_owned(),
            ));
        }
        self.timings.draw(&mut self.canvas, [10.0, 10.0], &facts);
    }
}

impl Program for Stress {
    fn input(&mut self, input: Input) {
        match input {
            Input::Close | Input::KeyDown(KeyCode::Escape) => self.frames_left = Some(0),
            Input::Wheel(notches) => {
                self.camera.zoom =
                    (self.camera.zoom * (notches / 2.0).exp2()).clamp(1.0 / 128.0, 2.0)
            }
            Input::KeyDown(KeyCode::ArrowUp | KeyCode::Equal | KeyCode::NumpadAdd) => {
                self.wanted = (self.wanted * 2).clamp(1, MOST_SPRITES as usize)
            }
            Input::KeyDown(KeyCode::ArrowDown | KeyCode::Minus | KeyCode::NumpadSubtract) => {
                self.wanted = self.wanted.div_ceil(2)
            }
            Input::KeyDown(key) => {
                if let Some((_, on)) =
                    Keys::digit(key).and_then(|digit| self.switches().into_iter().nth(digit - 1))
                {
                    *on ^= true;
                }
            }
            _ => {}
        }
    }

    fn advance(&mut self, window: &mut Window, elapsed: Duration) -> Fallible<Pace> {
        self.timings.note("frame", elapsed);
        if self.wanted != self.crowd.len() {
            self.crowd = Crowd::new(self.wanted)?;
            self.timings = Timings::default();
        }
        let (seconds, bounds) = (elapsed.as_secs_f32().min(0.1), self.crowd.scene.bounds());
        self.turn += if self.is_panning { seconds * 0.2 } else { 0.0 };
        let orbit = WorldPoint::new(self.turn.cos(), self.turn.sin() / 2.0)
            * (bounds.width() / 4.0).min(1200.0);
        [self.camera.width, self.camera.height] = window.size();
        self.camera.centre = bounds.centre() + orbit;

        let started = Instant::now();
        self.crowd.advance(seconds, self.camera.view());
        self.timings.note_since("move", started);
        Ok(Pace::Moving)
    }

    fn draw(&mut self, window: &mut Window, target: &mut Target) -> Fallible {
        self.queue
            .build(&self.crowd.scene, &View::new(self.camera.view()));
        self.timings.note_queue(self.queue.stats());
        self.canvas.begin(window.size(), 1.0, None);
        self.draw_table();
        self.renderer.upload(&mut self.crowd.scene.pictures)?;
        self.renderer
            .upload_overlay(&mut self.canvas.skin.pictures)?;

        let started = Instant::now();
        self.renderer.set_dirty_rectangles(self.dirty_rectangles);
        let frame = Frame {
            background: Colour::BLACK,
            overlay: self.canvas.quads(),
            ..Frame::new(self.camera, self.queue.quads())
        };
        (self.renderer).draw(&mut target.commands, &target.view, &frame);
        self.timings.note_since("submit", started);
        self.frames_left = self.frames_left.map(|frames| frames.saturating_sub(1));
        Ok(())
    }

    fn has_quit(&self) -> bool {
        self.frames_left == Some(0)
    }
}
