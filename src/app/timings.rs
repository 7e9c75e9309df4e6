//! The time that each stage of a frame takes, for the engine view and the stress test.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::ui::{Area, Canvas, Pen, palette};
use crate::scene::Stats;

/// Medians on screen are of this many frames. Those printed are of up to the second number.
const RECENT: usize = 30;
const KEPT: usize = 10_000;

/// Each stage's times, in the order in which the stages first ran.
#[derive(Default)]
pub struct Timings(Vec<(&'static str, VecDeque<Duration>)>);

impl Timings {
    pub fn note(&mut self, stage: &'static str, time: Duration) {
        let known = self.0.iter().position(|(name, _)| *name == stage);
        let index = known.unwrap_or_else(|| {
            self.0.push((stage, VecDeque::new()));
            self.0.len() - 1
        });
        let times = &mut self.0[index].1;
        times.truncate(KEPT - 1);
        times.push_front(time);
    }

    pub fn note_since(&mut self, stage: &'static str, started: Instant) {
        self.note(stage, started.elapsed());
    }

    pub fn note_queue(&mut self, stats: Stats) {
        for (stage, time) in [
            ("cull", stats.cull),
            ("sort", stats.sort),
            ("emit", stats.emit),
            ("cover", stats.cover),
        ] {
            self.note(stage, time);
        }
    }

    /// Each stage and its median in milliseconds.
    pub fn medians(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.medians_of(KEPT)
    }

    fn medians_of(&self, frames: usize) -> impl Iterator<Item = (&'static str, f64)> {
        self.0.iter().map(move |(stage, times)| {
            let mut times: Vec<_> = times.iter().take(frames).collect();
            times.sort_unstable();
            (*stage, times[times.len() / 2].as_secs_f64() * 1000.0)
        })
    }

    /// Draws a table of the recent medians, and then `facts`, with its top-left corner at `at`.
    pub fn draw<W: Copy + PartialEq>(
        &self,
        canvas: &mut Canvas<W>,
        at: [f32; 2],
        facts: &[(String, String)],
    ) {
        let times = self
            .medians_of(RECENT)
            .map(|(stage, time)| (stage.to_owned(), format!("{time:.3} ms")));
        let rows: Vec<_> = times.chain(facts.iter().cloned()).collect();
        let table = Area::new(at[0], at[1], 270.0, rows.len() as f32 * 17.0 + 16.0);
        canvas.fill(table, palette::SHADE);
        let mut room = table.inset(8.0);
        for (name, value) in rows {
            let row = room.cut_top(17.0);
            canvas.text(&name, row, Pen::new(13.0).colour(palette::DIM));
            canvas.text(&value, row, Pen::new(13.0).right());
        }
    }
}
