//! Group `pick`: the front-most sprite with a pixel at one point, anywhere on the map or, in a real
//! frame, in the view.
//!
//! A peer finds the boxes, and then uses the engine's own pixel test.

use std::cell::LazyCell;
use std::hint::black_box;
use std::iter::{once, once_with};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion};
use flagstone::scene::{Quad, Scene};
use flagstone::space::{WorldPoint, WorldRect};

use crate::COUNTS;
use crate::field::{Body, CAPTURES, Dice, Field, Index, Peer, Timed, Visit, enter, short, timed};

const POINTS: usize = 1 << 18;
/// The points whose answers are compared before timing.
const CHECKED: usize = 5_000;

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("pick");
    for count in COUNTS {
        let field = LazyCell::new(|| Field::new(count));
        contest(&mut group, &short(count), || {
            Clicks::new(&field, field.bounds)
        });
    }
    for (case, footage) in &CAPTURES {
        // A peer would index no others.
        let field = LazyCell::new(|| Field {
            bounds: footage.field.bounds,
            bodies: Vec::from_iter(
                footage
                    .field
                    .bodies
                    .iter()
                    .copied()
                    .filter(|it| it.selectable),
            ),
        });
        contest(&mut group, case, || Clicks::new(&field, footage.views[0]));
    }
}

fn contest<'a>(
    group: &mut BenchmarkGroup<WallTime>,
    case: &str,
    clicks: impl FnOnce() -> Clicks<'a>,
) {
    let clicks = LazyCell::new(clicks);
    enter(
        group,
        "flagstone",
        case,
        once_with(|| clicks.time(|at| clicks.ours(at))),
    );
    for (contender, peer) in Peer::ALL {
        let forms = |peer: Peer| {
            let in_a_table = peer.forms(clicks.field, |id, _| id, &*clicks);
            in_a_table.chain(peer.forms(clicks.field, Target::new, &*clicks))
        };
        enter(group, contender, case, once(peer).flat_map(forms));
    }
}

/// What a peer needs to know of a sprite. It is kept in the index, or in a table beside it.
#[derive(Clone, Copy)]
struct Target {
    quad: Quad,
    /// The layer, the row and the number.
    place: (u8, i32, u32),
}

impl Target {
    fn new(id: u32, body: &Body) -> Self {
        Self {
            quad: body.quad.moved(body.foot),
            place: (body.layer, body.foot.y.floor() as i32, id),
        }
    }
}

trait Payload {
    fn target<'a>(&'a self, table: &'a [Target]) -> &'a Target;
}

impl Payload for u32 {
    fn target<'a>(&'a self, table: &'a [Target]) -> &'a Target {
        &table[*self as usize]
    }
}

impl Payload for Target {
    fn target<'a>(&'a self, _: &'a [Target]) -> &'a Target {
        self
    }
}

struct Clicks<'f> {
    field: &'f Field,
    scene: Scene,
    table: Vec<Target>,
    /// The middles of pixels.
    points: Vec<WorldPoint>,
}

impl<'f> Clicks<'f> {
    fn new(field: &'f Field, area: WorldRect) -> Self {
        let mut dice = Dice::new(4);
        let point = |_| dice.point_in(area).round() + WorldPoint::new(0.5, 0.5);
        Self {
            scene: field.scene(1).0,
            table: (0..)
                .zip(&field.bodies)
                .map(|(id, body)| Target::new(id, body))
                .collect(),
            points: (0..POINTS).map(point).collect(),
            field,
        }
    }

    fn ours(&self, at: WorldPoint) -> Option<u32> {
        self.scene.pick(at, 0.0).map(|hit| hit.tag)
    }

    fn time<'a>(&'a self, pick: impl Fn(WorldPoint) -> Option<u32> + 'a) -> Timed<'a> {
        timed(POINTS, move |turn| _ = black_box(pick(self.points[turn])))
    }
}

impl<'a, P: Payload> Visit<P> for &'a Clicks<'_> {
    type Output = Timed<'a>;

    fn visit(&self, index: impl Index<P> + 'static) -> Timed<'a> {
        let clicks: &'a Clicks = self;
        let pick = move |at: WorldPoint| {
            let mut front = None;
            index.query(WorldRect { min: at, max: at }.grown(0.125), |payload| {
                let Target { quad, place } = payload.target(&clicks.table);
                if Some(*place) > front && quad.shows_at(&clicks.scene.pictures, at) {
                    front = Some(*place);
                }
            });
            front.map(|(.., id)| id)
        };
        for &at in &clicks.points[..CHECKED] {
            assert_eq!(pick(at), clicks.ours(at));
        }
        clicks.time(pick)
    }
}
