//! Group `queue`: one frame's moves, culling, keys and sort.
//!
//! The answer is the sprites in view by layer, then pixel row, then number. Each peer ends with the
//! fastest of the `sort` group's peers.

use std::cell::LazyCell;
use std::hint::black_box;
use std::iter::{once, once_with};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion};
use flagstone::scene::{RenderQueue, View};
use flagstone::space::{WorldPoint, WorldRect};

use crate::field::{
    CAPTURES, Dice, Field, Footage, Index, Move, Peer, Timed, Visit, enter, keyed, short, timed,
};
use crate::scan::{Boxes, Lanes, Scan};
use crate::sort::{Even, Halves, Packed, ShortKey, fastest_sort};

const COUNTS: [usize; 3] = [10_000, 100_000, 1_000_000];
const PERCENTS_MOVING: [usize; 2] = [1, 10];
/// The name of each view of a 1280×720 window, and the world pixels to one of its pixels.
const ZOOMS: [(&str, f32); 2] = [("panning", 1.0), ("zoomed", 4.0)];
/// How far the camera goes in a frame, in the window's pixels.
const PAN: WorldPoint = WorldPoint::new(4.0, 2.0);
/// One sprite in so many of a generated field can be picked.
const SELECTABLE_EVERY: u32 = 2;
/// The frames whose answers are compared before timing.
const CHECKED: usize = 2;
const SCANS: [for<'a> fn(&'a Film<'a>) -> Timed<'a>; 3] =
    [scan::<Boxes<true>>, scan::<Boxes<false>>, scan::<Lanes>];

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("queue");
    for (name, zoom) in ZOOMS {
        for count in COUNTS {
            for percent in PERCENTS_MOVING {
                let case = format!("{name}-{}-{percent}%", short(count));
                let footage = LazyCell::new(|| panning(count, percent, zoom));
                contest(&mut group, &case, || &*footage);
            }
        }
    }
    for (case, footage) in &CAPTURES {
        contest(&mut group, case, || &**footage);
    }
}

fn contest<'a>(
    group: &mut BenchmarkGroup<WallTime>,
    case: &str,
    footage: impl FnOnce() -> &'a Footage,
) {
    let film = LazyCell::new(|| Film::new(footage()));
    enter(group, "flagstone", case, once_with(|| ours(&film)));
    enter(
        group,
        "scan",
        case,
        SCANS.into_iter().map(|scan| scan(&film)),
    );
    for (contender, peer) in Peer::ALL {
        let forms = |peer: Peer| peer.forms(film.field, |id, _| id, &*film);
        enter(group, contender, case, once(peer).flat_map(forms));
    }
}

fn panning(count: usize, percent: usize, zoom: f32) -> Footage {
    let field = Field::new(count);
    let script = field.script(count * percent / 100, Dice::step);
    let middle = WorldRect::new(-640.0 * zoom, -360.0 * zoom, 1280.0 * zoom, 720.0 * zoom)
        .moved(field.bounds.centre());
    // There and back, over at most 1,600 of the window's pixels.
    let frames = script.len() * 400_usize.div_ceil(script.len());
    let view = |frame: usize| {
        middle.moved(PAN * zoom * (frame.min(frames - frame) as f32 - frames as f32 / 4.0).round())
    };
    let views = (0..frames).map(view).collect();
    Footage {
        field,
        script,
        views,
    }
}

/// For each frame, the layer, the row and the number of each sprite in view, by number.
pub fn seen(footage: &Footage) -> impl Iterator<Item = Vec<(u8, i32, u32)>> {
    let mut bodies = footage.field.bodies.clone();
    (footage.script.iter().zip(&footage.views)).map(move |(moves, view)| {
        (moves.iter()).for_each(|step| bodies[step.id as usize].foot = step.to);
        (0..)
            .zip(&bodies)
            .filter(|(_, body)| body.extent.moved(body.foot).overlaps(*view))
            .map(|(id, body)| (body.layer, body.foot.y.floor() as i32, id))
            .collect()
    })
}

/// Footage, and the right answers for its first frames.
struct Film<'a> {
    field: &'a Field,
    script: &'a [Vec<Move>],
    views: &'a [WorldRect],
    answers: Vec<Vec<u32>>,
}

impl<'f> Film<'f> {
    fn new(footage: &'f Footage) -> Self {
        let answer = |mut seen: Vec<(u8, i32, u32)>| {
            seen.sort_unstable();
            seen.into_iter().map(|(.., id)| id).collect()
        };
        Self {
            field: &footage.field,
            script: &footage.script,
            views: &footage.views,
            answers: seen(footage).take(CHECKED).map(answer).collect(),
        }
    }

    /// Checks a contender's first frames, and times the rest. `play` is given the frame of the
    /// script and the view.
    fn check_and_time<'a, S: 'a>(
        &'a self,
        mut state: S,
        play: impl Fn(&mut S, usize, WorldRect) + 'a,
        answer: impl Fn(&S) -> Vec<u32>,
    ) -> Timed<'a> {
        for (frame, expected) in self.answers.iter().enumerate() {
            play(&mut state, frame, self.views[frame]);
            assert_eq!(&answer(&state), expected);
        }
        timed(self.views.len(), move |turn| {
            let frame = (turn + CHECKED) % self.views.len();
            play(&mut state, frame % self.script.len(), self.views[frame]);
            black_box(&state);
        })
    }
}

fn ours<'a>(film: &'a Film<'a>) -> Timed<'a> {
    let (scene, keys) = film.field.scene(SELECTABLE_EVERY);
    let script = keyed(film.script, &keys);
    film.check_and_time(
        (scene, RenderQueue::default()),
        move |(scene, queue), frame, view| {
            scene.move_all(&script[frame]);
            queue.arrange(scene, &View::new(view));
        },
        |(scene, queue)| {
            let number = |key| keys.binary_search(&key).expect("it was inserted") as u32;
            queue.sprites(scene).map(number).collect()
        },
    )
}

/// A peer's last steps: keys with only the bits that the view needs, and the sort. Each key is packed
/// with its sprite's number in the narrowest word that holds both.
struct Finish {
    layers: Vec<u8>,
    /// How far above a view's top the first row of feet lies, and how many rows there are.
    above: f32,
    rows: u32,
    words: Words,
}

enum Words {
    ShortKey(Sorted<ShortKey>),
    Even(Sorted<Even>),
    Halves(Sorted<Halves>),
}

struct Sorted<P> {
    entries: Vec<P>,
    greatest: u32,
    sort: Option<fn(&mut [P])>,
}

impl<P: Packed> Sorted<P> {
    fn new(greatest: u32, count: usize) -> Option<Self> {
        P::holds(greatest, count).then_some(Self {
            entries: Vec::new(),
            greatest,
            sort: None,
        })
    }

    fn run(&mut self, seen: &[u32], key: impl Fn(usize) -> u32) {
        self.entries.clear();
        (self.entries).extend(seen.iter().map(|&id| P::new(key(id as usize), id)));
        let fastest = || fastest_sort(&self.entries, self.greatest);
        self.sort.get_or_insert_with(fastest)(&mut self.entries);
    }

    fn answer(&self) -> Vec<u32> {
        self.entries.iter().map(|entry| entry.index()).collect()
    }
}

impl Finish {
    fn new(film: &Film) -> Self {
        let (field, reach) = (film.field, film.field.reach());
        let rows = (film.views[0].height() + reach.height().ceil()) as u32 + 2;
        let (greatest, count) = (field.layers() as u32 * rows - 1, field.bodies.len());
        let words = (Sorted::new(greatest, count).map(Words::ShortKey))
            .or_else(|| Sorted::new(greatest, count).map(Words::Even))
            .or_else(|| Sorted::new(greatest, count).map(Words::Halves));
        Self {
            layers: field.bodies.iter().map(|body| body.layer).collect(),
            above: reach.max.y.ceil(),
            rows,
            words: words.expect("halves hold anything"),
        }
    }

    /// `seen` is in ascending order.
    fn run(&mut self, view: WorldRect, seen: &[u32], foot_y: impl Fn(usize) -> f32) {
        let top = view.min.y.floor() - self.above;
        let key = |id: usize| u32::from(self.layers[id]) * self.rows + (foot_y(id) - top) as u32;
        match &mut self.words {
            Words::ShortKey(words) => words.run(seen, key),
            Words::Even(words) => words.run(seen, key),
            Words::Halves(words) => words.run(seen, key),
        }
    }

    fn answer(&self) -> Vec<u32> {
        match &self.words {
            Words::ShortKey(words) => words.answer(),
            Words::Even(words) => words.answer(),
            Words::Halves(words) => words.answer(),
        }
    }
}

fn scan<'a, S: Scan + 'static>(film: &'a Film<'a>) -> Timed<'a> {
    let boxes = film
        .field
        .bodies
        .iter()
        .map(|body| body.extent.moved(body.foot));
    let frame = |moves: &Vec<Move>| {
        moves
            .iter()
            .map(|step| (step.id, step.extent.moved(step.to)))
            .collect()
    };
    let script: Vec<Vec<_>> = film.script.iter().map(frame).collect();
    // How far each box reaches below its foot.
    let below = Vec::from_iter(film.field.bodies.iter().map(|body| body.extent.max.y));
    let on_feet = below.iter().all(|below| *below == 0.0);
    film.check_and_time(
        (
            vec![0; boxes.len()],
            S::new(boxes.collect()),
            Finish::new(film),
        ),
        move |(seen, boxes, finish), frame, view| {
            script[frame]
                .iter()
                .for_each(|&(id, rect)| boxes.set(id as usize, rect));
            let count = boxes.cull(view, seen);
            match on_feet {
                true => finish.run(view, &seen[..count], |id| boxes.bottom(id)),
                false => finish.run(view, &seen[..count], |id| boxes.bottom(id) - below[id]),
            }
        },
        |(.., finish)| finish.answer(),
    )
}

/// An index gives its sprites in no fixed order. Like the engine, a peer puts them in order of
/// number with a set of bits, which is cheaper than sorting a wider key.
impl<'a> Visit<u32> for &'a Film<'_> {
    type Output = Timed<'a>;

    fn visit(&self, index: impl Index<u32> + 'static) -> Timed<'a> {
        let film: &'a Film = self;
        let feet: Vec<f32> = film.field.bodies.iter().map(|body| body.foot.y).collect();
        film.check_and_time(
            (
                index,
                vec![0_u64; feet.len().div_ceil(64)],
                Vec::new(),
                feet,
                Finish::new(film),
            ),
            move |(index, marks, seen, feet, finish), frame, view| {
                index.relocate(&film.script[frame]);
                film.script[frame]
                    .iter()
                    .for_each(|step| feet[step.id as usize] = step.to.y);
                index.query(view, |&id| marks[id as usize / 64] |= 1 << (id % 64));
                seen.clear();
                for (word, bits) in (0..).zip(marks.iter_mut()) {
                    while *bits != 0 {
                        seen.push(word * 64 + bits.trailing_zeros());
                        *bits &= *bits - 1;
                    }
                }
                finish.run(view, seen, |id| feet[id]);
            },
            |(.., finish)| finish.answer(),
        )
    }
}
