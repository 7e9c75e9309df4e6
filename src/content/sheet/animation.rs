//! The frames of one action, and their timing.

use super::Frame;
use crate::space::Facing;

/// The frames of one action, in 1, 4 or 8 directions.
///
/// Directions may differ in length. What asks for no direction tells of the first, which is east;
/// [`Self::towards`] tells of any.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// Whether it starts again at its end.
    pub loops: bool,
    /// The cells that a walker covers in one cycle.
    pub stride: Option<f32>,
    /// The frame on which a blow lands.
    pub strike: Option<usize>,
    /// All of the first direction's frames, then the next's, clockwise from east.
    frames: Vec<Frame>,
    /// The second at which each of them ends.
    ends: Vec<f32>,
    directions: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Direction {
    first: usize,
    count: usize,
    strike: Option<usize>,
    is_flipped: bool,
}

/// An animation as it is seen in one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cycle<'a> {
    /// The cells that a walker covers in one cycle.
    pub stride: Option<f32>,
    /// The frame on which a blow lands.
    pub strike: Option<usize>,
    loops: bool,
    ends: &'a [f32],
}

impl Animation {
    /// One that has no direction yet, and must be given 1, 4 or 8.
    pub(super) fn new(loops: bool, stride: Option<f32>) -> Result<Self, String> {
        if stride.is_some_and(|stride| !(0.01..=1000.0).contains(&stride)) {
            return Err("stride must be from 0.01 to 1000 cells".to_owned());
        }
        Ok(Self {
            loops,
            stride,
            strike: None,
            frames: Vec::new(),
            ends: Vec::new(),
            directions: Vec::new(),
        })
    }

    /// Adds the next direction: at least one frame, each with its seconds.
    pub(super) fn add_direction(
        &mut self,
        frames: impl Iterator<Item = Result<(Frame, f32), String>>,
        strike: Option<usize>,
        is_flipped: bool,
    ) -> Result<(), String> {
        let (first, mut end) = (self.frames.len(), 0.0);
        for timed in frames {
            let (frame, seconds) = timed?;
            end += seconds;
            self.frames.push(frame);
            self.ends.push(end);
        }
        let count = self.frames.len() - first;
        if let Some(strike) = strike.filter(|strike| *strike >= count) {
            let last = count - 1;
            return Err(format!(
                "strike is {strike}, but the frames are numbered 0 to {last}"
            ));
        }
        self.directions.push(Direction {
            first,
            count,
            strike,
            is_flipped,
        });
        self.strike = self.directions[0].strike;
        Ok(())
    }

    /// Its timing in one direction.
    pub fn towards(&self, facing: Facing) -> Cycle<'_> {
        let direction = self.direction(facing);
        Cycle {
            stride: self.stride,
            strike: direction.strike,
            loops: self.loops,
            ends: &self.ends[direction.first..][..direction.count],
        }
    }

    /// 1, 4 or 8.
    pub fn directions(&self) -> usize {
        self.directions.len()
    }

    /// How long one cycle takes.
    pub fn seconds(&self) -> f32 {
        self.towards(Facing::East).seconds()
    }

    /// The frame shown so long after the start. If it does not loop, it stays on its last.
    pub fn frame_at(&self, seconds: f32) -> usize {
        self.towards(Facing::East).frame_at(seconds)
    }

    /// Every frame of every direction.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Where a frame is among [`Self::frames`]. A number past the end gives the last. With four
    /// directions, a diagonal shows the side view.
    pub fn index(&self, facing: Facing, frame: usize) -> usize {
        let Direction { first, count, .. } = self.direction(facing);
        first + frame.min(count - 1)
    }

    /// Whether a direction's frames are drawn mirrored about the foot, in a sheet whose
    /// [`mirror`](super::Sheet::mirror) is as given.
    pub fn is_flipped(&self, facing: Facing, mirror: bool) -> bool {
        self.direction(facing).is_flipped || mirror && self.directions() == 1 && facing.step().x < 0
    }

    fn direction(&self, facing: Facing) -> Direction {
        self.directions[match self.directions() {
            8 => facing as usize,
            4 => [0, 0, 1, 2, 2, 2, 3, 0][facing as usize],
            _ => 0,
        }]
    }
}

impl Cycle<'_> {
    /// There is at least one.
    pub fn frame_count(&self) -> usize {
        self.ends.len()
    }

    /// How long it takes.
    pub fn seconds(&self) -> f32 {
        self.ends[self.ends.len() - 1]
    }

    /// The frame shown so long after the start. If it does not loop, it stays on its last.
    pub fn frame_at(&self, seconds: f32) -> usize {
        let time = if self.loops {
            seconds.rem_euclid(self.seconds())
        } else {
            seconds
        };
        (self.ends.partition_point(|end| *end <= time)).min(self.ends.len() - 1)
    }
}
