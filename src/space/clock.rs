//! Turns the time between frames into whole ticks.

use std::time::Duration;

use super::TICKS_PER_SECOND;

/// Paces a fixed-tick simulation under any frame rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Time that no tick has used yet.
    spare: Duration,
}

impl Clock {
    const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
    /// A longer frame is a stall. Its time is dropped, so the game does not race to catch up.
    const LONGEST_FRAME: Duration = Duration::from_millis(150);

    /// How many ticks to run for a frame that took `elapsed`.
    pub fn ticks(&mut self, elapsed: Duration) -> u32 {
        self.spare += elapsed.min(Self::LONGEST_FRAME);
        let ticks = (self.spare.as_nanos() / Self::TICK.as_nanos()) as u32;
        self.spare -= Self::TICK * ticks;
        ticks
    }

    /// How far to draw things from where they were a tick ago to where they are, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.spare.div_duration_f32(Self::TICK)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_frame_rate() {
        for rate in [10, 60, 144] {
            let (mut clock, frame) = (
                Clock::default(),
                Duration::from_secs_f64(1.000_01 / f64::from(rate)),
            );
            assert_eq!((0..10 * rate).map(|_| clock.ticks(frame)).sum::<u32>(), 600);
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        assert_eq!(clock.ticks(Duration::from_secs(30)), 9);
        assert_eq!(clock.ticks(Duration::from_millis(17)), 1);
    }
}
