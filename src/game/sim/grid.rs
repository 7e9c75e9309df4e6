//! Who stands where, kept up to date as they move. It costs nothing for those who do not.

use crate::game::units::CELL;
use crate::space::{GroundPoint, set_bits};

/// The side of a square.
const SQUARE: i32 = 4 * CELL;
/// Half the width of the widest character.
const WIDEST: i32 = 2 * CELL;

/// What a search needs to know of an actor. These lie close together in memory, as actors do not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::game) struct Pin {
    pub at: GroundPoint,
    pub radius: i16,
    pub team: u8,
    pub has_aura: bool,
}

/// One team's members, by rows of squares, and in each row by column.
#[derive(Default)]
struct Rows {
    /// A column and an actor.
    rows: Vec<Vec<(u32, u32)>>,
    /// A bit for each row that has anyone.
    peopled: Vec<u64>,
}

#[derive(Default)]
pub(super) struct Grid {
    /// By actor. The dead have none.
    pins: Vec<Option<Pin>>,
    teams: Vec<Rows>,
}

fn line_of(steps: i32) -> u32 {
    (steps / SQUARE).clamp(0, u16::MAX.into()) as u32
}

impl Pin {
    fn square(&self) -> (usize, usize, u32) {
        (
            self.team.into(),
            line_of(self.at.y) as usize,
            line_of(self.at.x),
        )
    }
}

impl Grid {
    pub fn clear(&mut self) {
        self.pins.clear();
        for team in &mut self.teams {
            team.rows.iter_mut().for_each(Vec::clear);
            team.peopled.clear();
        }
    }

    #[inline]
    pub fn pin(&self, who: usize) -> Option<&Pin> {
        self.pins.get(who)?.as_ref()
    }

    /// Adds, moves or removes an actor.
    #[inline]
    pub fn set(&mut self, who: usize, pin: Option<Pin>) {
        if who >= self.pins.len() {
            self.pins.resize(who + 1, None);
        }
        let [old, new] =
            [std::mem::replace(&mut self.pins[who], pin), pin].map(|it| Some(it?.square()));
        if old != new {
            self.relist(who as u32, old, new);
        }
    }

    fn relist(
        &mut self,
        who: u32,
        old: Option<(usize, usize, u32)>,
        new: Option<(usize, usize, u32)>,
    ) {
        if let Some((team, y, x)) = old {
            let Rows { rows, peopled } = &mut self.teams[team];
            let place = rows[y].partition_point(|it| *it < (x, who));
            rows[y].remove(place);
            peopled[y / 64] ^= u64::from(rows[y].is_empty()) << (y % 64);
        }
        if let Some((team, y, x)) = new {
            self.teams
                .resize_with(self.teams.len().max(team + 1), Rows::default);
            let Rows { rows, peopled } = &mut self.teams[team];
            rows.resize_with(rows.len().max(y + 1), Vec::new);
            peopled.resize(peopled.len().max(y / 64 + 1), 0);
            let place = rows[y].partition_point(|it| *it < (x, who));
            rows[y].insert(place, (x, who));
            peopled[y / 64] |= 1 << (y % 64);
        }
    }

    /// Tests, until one passes, everyone of some teams whose body may be within `reach` of a point.
    #[inline]
    pub fn any_near(
        &self,
        teams: u64,
        centre: GroundPoint,
        reach: i32,
        mut test: impl FnMut(usize, &Pin) -> bool,
    ) -> bool {
        let reach = reach + WIDEST;
        let (left, right) = (line_of(centre.x - reach), line_of(centre.x + reach));
        let [top, bottom] = [-reach, reach].map(|it| line_of(centre.y + it) as usize);
        for Rows { rows, peopled } in set_bits(teams).map_while(|team| self.teams.get(team)) {
            for (word, bits) in peopled
                .iter()
                .enumerate()
                .take(bottom / 64 + 1)
                .skip(top / 64)
            {
                let from_top = u64::MAX << top.saturating_sub(word * 64);
                let to_bottom = u64::MAX >> (word * 64 + 63).saturating_sub(bottom);
                for row in set_bits(bits & from_top & to_bottom).map(|it| &rows[word * 64 + it]) {
                    let row = &row[row.partition_point(|it| it.0 < left)..];
                    for (_, who) in row.iter().take_while(|it| it.0 <= right) {
                        if let Some(pin) = &self.pins[*who as usize]
                            && (pin.at.x - centre.x).abs().max((pin.at.y - centre.y).abs()) <= reach
                            && test(*who as usize, pin)
                        {
                            return true;
                        }
                    }
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn point() -> impl Strategy<Value = GroundPoint> {
        [-9 * CELL..40 * CELL, -9 * CELL..600 * CELL].prop_map(|[x, y]| GroundPoint::new(x, y))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn it_finds_those_that_a_scan_does(
            moves in prop::collection::vec((0..60usize, prop::option::weighted(0.9, (point(), 0..3u8))), 0..200),
            (teams, centre, reach) in (0..16u64, point(), 0..300 * CELL),
        ) {
            let (mut grid, mut pins) = (Grid::default(), [None; 60]);
            for (who, place) in moves {
                pins[who] = place.map(|(at, team)| Pin { at, radius: 0, team, has_aura: false });
                grid.set(who, pins[who]);
            }
            let mut found = Vec::new();
            grid.any_near(teams, centre, reach, |who, _| { found.push(who); false });
            found.sort();

            let is_near = |it: Pin| {
                let apart = it.at - centre;
                teams >> it.team & 1 != 0 && apart.x.abs().max(apart.y.abs()) <= reach + WIDEST
            };
            prop_assert_eq!(found, Vec::from_iter((0..60).filter(|it| pins[*it].is_some_and(is_near))));
        }
    }
}
