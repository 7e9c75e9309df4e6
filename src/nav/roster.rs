//! A list that knows which of its members have been changed lately, so that a tick need visit no other.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The visits for which a member stays awake after it was last changed.
const AWAKE: u8 = 2;

/// Whatever can change a member wakes it, so no caller can forget to. Sleep is not saved, and no
/// result may depend on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Roster<T> {
    members: Vec<T>,
    /// 0 for one who sleeps, and more than [`AWAKE`] for one who naps. Members past its end are awake.
    #[serde(skip)]
    wakefulness: Vec<u8>,
}

impl<T> Roster<T> {
    #[inline]
    pub fn wake(&mut self, index: usize) {
        if let Some(it) = self.wakefulness.get_mut(index) {
            *it = AWAKE;
        }
    }

    pub fn wake_all(&mut self) {
        self.wakefulness.clear();
    }

    /// Notes that a visit found nothing to do. After two of them, the member sleeps.
    #[inline]
    pub fn lull(&mut self, index: usize) {
        self.wakefulness.resize(self.members.len(), AWAKE);
        self.wakefulness[index] = self.wakefulness[index].saturating_sub(1);
    }

    /// The same, but it only naps through at most so many of the next visits.
    #[inline]
    pub fn nap(&mut self, index: usize, visits: u64) {
        self.lull(index);
        if self.wakefulness[index] == 0 {
            self.wakefulness[index] = match visits {
                0 => 1,
                _ => AWAKE + visits.min(100) as u8,
            };
        }
    }

    /// Counts a visit off a member's nap, if it is in one.
    #[inline]
    pub fn naps_on(&mut self, index: usize) -> bool {
        let nap = self.wakefulness.get_mut(index).filter(|it| **it > AWAKE);
        nap.map(|it| *it = if *it == AWAKE + 1 { 1 } else { *it - 1 })
            .is_some()
    }

    /// The first member from `start` on that is awake, or only naps.
    #[inline]
    pub fn next_awake(&self, start: usize) -> Option<usize> {
        const RUN: [u8; 32] = [0; 32];
        let mut rest = self.wakefulness.get(start..).unwrap_or_default();
        let mut index = start;
        while let [0, ..] = rest {
            let step = if rest.starts_with(&RUN) { RUN.len() } else { 1 };
            (index, rest) = (index + step, &rest[step..]);
        }
        (index < self.members.len()).then_some(index)
    }

    /// Those who are wide awake.
    pub fn awake(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.next_awake(0), |it| self.next_awake(it + 1))
            .filter(|it| self.wakefulness.get(*it).is_none_or(|it| *it <= AWAKE))
            .map(|it| &self.members[it])
    }

    pub fn push(&mut self, member: T) {
        self.members.push(member);
    }

    pub fn swap_remove(&mut self, index: usize) -> T {
        self.wake(index);
        self.wakefulness.truncate(self.members.len() - 1);
        self.members.swap_remove(index)
    }
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self {
            members: Vec::new(),
            wakefulness: Vec::new(),
        }
    }
}

impl<T: PartialEq> PartialEq for Roster<T> {
    fn eq(&self, other: &Self) -> bool {
        self.members == other.members
    }
}

impl<T: Eq> Eq for Roster<T> {}

impl<T> Deref for Roster<T> {
    type Target = Vec<T>;

    #[inline]
    fn deref(&self) -> &Vec<T> {
        &self.members
    }
}

/// It wakes everyone.
impl<T> DerefMut for Roster<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        self.wake_all();
        &mut self.members
    }
}

impl<T> Index<usize> for Roster<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.members[index]
    }
}

impl<T> IndexMut<usize> for Roster<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        self.wake(index);
        &mut self.members[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn awake(roster: &Roster<u32>) -> Vec<u32> {
        roster.awake().copied().collect()
    }

    #[test]
    fn only_those_who_were_changed_moved_or_added_are_awake() {
        let mut roster = Roster::default();
        (0..100).for_each(|it| roster.push(it));
        (0..200).for_each(|it| roster.lull(it / 2));
        assert_eq!(awake(&roster), [0; 0]);

        roster[70] += 1000;
        roster.swap_remove(3);
        roster.push(500);
        assert_eq!(awake(&roster), [99, 1070, 500]);

        roster.retain(|it| *it < 3);
        assert_eq!(awake(&roster), [0, 1, 2]);
    }

    #[test]
    fn a_nap_lasts_for_its_visits_or_until_a_change() {
        let mut roster = Roster::default();
        (0..2).for_each(|it| roster.push(it));
        (0..4).for_each(|it| roster.nap(it / 2, 3));
        roster[1] += 1;

        assert_eq!(
            [0; 4].map(|it| roster.naps_on(it)),
            [true, true, true, false]
        );
        assert!(!roster.naps_on(1));
    }
}
