//! How hard ground is to cross.

/// How long a cell takes to cross, beside plain ground: less for a road, more for mud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(super) u8);

impl Cost {
    /// That of ground which says nothing else: 100%.
    pub const PLAIN: Self = Self(20);
    /// The least: 25%.
    pub const MIN: Self = Self(5);
    /// The most: 1,000%.
    pub const MAX: Self = Self(200);

    /// The cost that is nearest to this percentage of plain ground's. Costs go in steps of 5%.
    pub fn from_percent(percent: u32) -> Self {
        let steps = percent.saturating_add(2) / 5;
        Self(steps.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u8)
    }

    /// As a percentage of plain ground's.
    pub fn percent(self) -> u32 {
        5 * u32::from(self.0)
    }

    /// What a speed on plain ground comes to on this. Whatever moves at all still moves.
    #[inline]
    pub(super) fn slow(self, speed: i32) -> i32 {
        (speed * i32::from(Self::PLAIN.0) / i32::from(self.0)).max(speed.min(1))
    }
}
