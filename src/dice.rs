//! The one random generator, of which a game has one and each level that is generated another.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::content::data::Span;
use crate::space::GroundPoint;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to but not including `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// The seed of the rolls of one formula or condition.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u32().into()
    }

    /// One of some choices, each as likely as its weight.
    pub fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let total = choices
            .clone()
            .fold(0u32, |sum, (_, weight)| sum.saturating_add(weight));
        let mut left = self.below(total);
        let mut choices = choices;
        let found =
            choices.find(|(_, weight)| left.checked_sub(*weight).map(|rest| left = rest).is_none());
        found.map(|(choice, _)| choice)
    }

    pub fn roll(&mut self, span: impl Into<Span>) -> u32 {
        let Span { least, most } = span.into();
        least + self.below((most - least).saturating_add(1))
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T>(&mut self, choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let index = self.below(choices.clone().count() as u32);
        choices.into_iter().nth(index as usize)
    }

    /// An offset of at most `radius`, evenly spread over the disc.
    pub fn offset(&mut self, radius: i32) -> GroundPoint {
        loop {
            let mut side = || self.below(2 * radius as u32 + 1) as i32 - radius;
            let offset = GroundPoint::new(side(), side());
            if offset.length() <= radius {
                return offset;
            }
        }
    }
}
