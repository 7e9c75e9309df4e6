//! The ground that a wide thing stands on, column by column.

use crate::space::{WorldPoint, WorldRect};

/// Nobody fits in a gap narrower than this, between two columns or two arms.
const LEAST_GAP: f32 = 6.0;
/// An arm is followed across the columns in steps of this.
const STEP: f32 = 8.0;

/// A piece of a footprint with upright sides. Each pair is for its left and its right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    x: [f32; 2],
    back: [f32; 2],
    front: [f32; 2],
}

impl Span {
    /// Its back and its front in a column.
    pub fn at(&self, x: f32) -> [f32; 2] {
        let share = ((x - self.x[0]) / (self.x[1] - self.x[0])).clamp(0.0, 1.0);
        [self.back, self.front].map(|[left, right]| left + (right - left) * share)
    }

    pub fn middle(&self, x: f32) -> f32 {
        let [back, front] = self.at(x);
        back.midpoint(front)
    }
}

#[derive(Debug)]
pub(super) struct Footprint {
    /// From left to right, and from back to front. Every column between the ends has one.
    spans: Vec<Span>,
    /// Its leftmost and rightmost columns.
    pub ends: [f32; 2],
    /// Whether some column crosses it more than once, as with a courtyard.
    pub has_arms: bool,
}

impl Footprint {
    /// All that some polygons cover, unless that has no width.
    pub fn new(polygons: &[impl AsRef<[WorldPoint]>]) -> Option<Self> {
        let corners = || polygons.iter().flat_map(|it| it.as_ref().iter().copied());
        let bounds = Some(WorldRect::around(corners())).filter(|it| it.width() > 0.0)?;
        let mut columns = Vec::from_iter(corners().map(|it| it.x));
        columns.sort_by(f32::total_cmp);
        // A curve has far more corners than its depth needs.
        let grain = if columns.len() > 16 { LEAST_GAP } else { 0.0 };
        columns.dedup_by(|next, last| *next - *last <= grain);
        columns.truncate(columns.len().max(2) - 1);
        columns.push(bounds.max.x);
        let (mut spans, mut has_arms) = (Vec::<Span>::new(), false);
        let (mut crossings, mut found) = (Vec::new(), Vec::new());
        for x in columns.windows(2).map(|it| [it[0], it[1]]) {
            let centre = x[0].midpoint(x[1]);
            for points in polygons.iter().map(AsRef::as_ref) {
                let edges = points.iter().zip(points.iter().cycle().skip(1));
                let crossed = edges.filter(|(a, b)| (a.x < centre) != (b.x < centre));
                crossings.extend(crossed.map(|(a, b)| {
                    let row = |x: f32| a.lerp(*b, (x - a.x) / (b.x - a.x)).y;
                    (
                        row(centre),
                        x.map(|x| row(x).max(bounds.min.y).min(bounds.max.y)),
                    )
                }));
                crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
                let pairs = crossings.as_chunks().0.iter();
                found.extend(pairs.map(|&[(_, back), (_, front)]| Span { x, back, front }));
                crossings.clear();
            }
            found.sort_by(|a, b| a.at(centre)[0].total_cmp(&b.at(centre)[0]));
            found.dedup_by(|next, last| {
                let joins = next.at(centre)[0] - last.at(centre)[1] < LEAST_GAP;
                if joins && next.at(centre)[1] > last.at(centre)[1] {
                    last.front = next.front;
                }
                joins
            });
            // Between the posts of an arch, it stands on the line from one to the other.
            if let (Some(&last), Some(next)) = (spans.last(), found.last())
                && last.x[1] < x[0]
            {
                let line = [last.middle(last.x[1]), next.middle(x[0])];
                let (x, back, front) = ([last.x[1], x[0]], line, line);
                spans.push(Span { x, back, front });
            }
            has_arms |= found.len() > 1;
            spans.append(&mut found);
        }
        Some(Self {
            ends: [spans.first()?.x[0], spans.last()?.x[1]],
            spans,
            has_arms,
        })
    }

    /// The column of it that is nearest to `x`.
    pub fn nearest(&self, x: f32) -> f32 {
        x.max(self.ends[0]).min(self.ends[1])
    }

    /// The arms in the column nearest to `x`, from back to front.
    pub fn arms(&self, x: f32) -> &[Span] {
        let x = self.nearest(x);
        let rest = &self.spans[self.spans.partition_point(|it| it.x[1] < x)..];
        &rest[..rest.partition_point(|it| it.x == rest[0].x)]
    }

    /// The middle, in the column `x`, of the arm that passes through `from`.
    pub fn follow(&self, mut from: WorldPoint, x: f32) -> f32 {
        let x = self.nearest(x);
        from.x = if self.has_arms {
            self.nearest(from.x)
        } else {
            x
        };
        let steps = ((x - from.x).abs() / STEP).ceil().clamp(1.0, 256.0) as u16;
        (1..=steps).fold(from.y, |row, step| {
            let x = from.x + (x - from.x) * f32::from(step) / f32::from(steps);
            let gap = |arm: &Span| {
                let [back, front] = arm.at(x);
                (back - row).max(row - front)
            };
            let nearest = self.arms(x).iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
            nearest.map_or(row, |it| it.middle(x))
        })
    }
}
