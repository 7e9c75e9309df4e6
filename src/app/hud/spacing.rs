//! Finding room for words in the world, so that none is written over another.

use crate::app::ui::Area;

/// How many columns to each side of its own a label may move to.
const COLUMNS: i32 = 3;
/// Where one label has found no place, no other is tried this far to each side.
const CROWD: f32 = 32.0;

/// The places that have been given out.
pub struct Spacing {
    room: Area,
    /// By their tops, and by their bottoms, so that one pass finds a way past all of them.
    by_top: Vec<Area>,
    by_bottom: Vec<Area>,
    /// How far across each label was that found no place.
    crowded: Vec<f32>,
}

impl Spacing {
    pub fn new(room: Area) -> Self {
        Self {
            room,
            by_top: Vec::new(),
            by_bottom: Vec::new(),
            crowded: Vec::new(),
        }
    }

    pub fn keep_clear(&mut self, area: Area) {
        let place = self.by_top.partition_point(|it| it.y < area.y);
        self.by_top.insert(place, area);
        let place = (self.by_bottom).partition_point(|it| it.bottom() > area.bottom());
        self.by_bottom.insert(place, area);
    }

    /// Takes the nearest free place straight above `wanted`, unless that is further than `most`.
    pub fn above(&mut self, wanted: Area, most: f32) -> Option<Area> {
        let place = self
            .slide(wanted, true)
            .filter(|it| wanted.y - it.y <= most)?;
        self.keep_clear(place);
        Some(place)
    }

    /// Whether there is no more room round a label whose middle is this far across. Asking first keeps
    /// the searches to about as many as there are labels that fit, however many are wanted.
    pub fn is_crowded(&self, x: f32) -> bool {
        self.crowded.iter().any(|it| (it - x).abs() < CROWD)
    }

    /// Takes the nearest free place above, below or beside `wanted`, if there is any.
    pub fn near(&mut self, wanted: Area) -> Option<Area> {
        let (middle, wanted) = (wanted.middle()[0], wanted.kept_in(self.room));
        let cost = |it: &Area| {
            (it.x - wanted.x).abs() + (it.y - wanted.y) * if it.y > wanted.y { 2.0 } else { -1.0 }
        };
        let mut best: Option<Area> = None;
        for column in (0..=COLUMNS).flat_map(|it| [it, -it]).skip(1) {
            let x = wanted.x + column as f32 * (wanted.w + 2.0);
            let start = Area { x, ..wanted }.kept_in(self.room);
            if best.is_none_or(|it| cost(&it) > cost(&start)) {
                let found = [true, false].map(|is_up| self.slide(start, is_up));
                let places = best.into_iter().chain(found.into_iter().flatten());
                best = places.min_by(|a, b| cost(a).total_cmp(&cost(b)));
            }
        }
        self.crowded.extend(best.is_none().then_some(middle));
        best.inspect(|it| self.keep_clear(*it))
    }

    /// Moves up or down past each place that is in the way.
    fn slide(&self, mut area: Area, is_up: bool) -> Option<Area> {
        for other in if is_up { &self.by_bottom } else { &self.by_top } {
            if !other.overlaps(area) {
                continue;
            }
            area.y = match is_up {
                true => other.y - area.h - 1.0,
                false => other.bottom() + 1.0,
            };
            if area.y < self.room.y || area.bottom() > self.room.bottom() {
                return None;
            }
        }
        Some(area)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heap_of_labels_stays_in_the_room_and_none_overlaps() {
        let room = Area::new(0.0, 0.0, 1280.0, 600.0);
        let mut spacing = Spacing::new(room);
        let wanted = |item: usize| {
            Area::new(
                600.0 + (item * 37 % 90) as f32,
                300.0,
                80.0 + (item % 7) as f32 * 9.0,
                19.0,
            )
        };
        let placed: Vec<_> = (0..400).filter_map(|it| spacing.near(wanted(it))).collect();

        assert!((100..400).contains(&placed.len()), "{}", placed.len());
        assert_eq!(placed[0], wanted(0));
        assert!(spacing.is_crowded(680.0) && !spacing.is_crowded(100.0));
        for (index, label) in placed.iter().enumerate() {
            assert_eq!(label.kept_in(room), *label);
            assert!(placed[..index].iter().all(|it| !it.overlaps(*label)));
        }
    }

    #[test]
    fn numbers_stack_upwards_only_so_far() {
        let mut spacing = Spacing::new(Area::new(0.0, 0.0, 1280.0, 720.0));
        let tops =
            [(); 4].map(|()| Some(spacing.above(Area::new(9.0, 300.0, 20.0, 15.0), 40.0)?.y));

        assert_eq!(tops, [Some(300.0), Some(284.0), Some(268.0), None]);
    }
}
