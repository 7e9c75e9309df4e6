//! Group `queue`: one frame's moves, culling, keys and sort.
//!
//! The answer is the sprites in view by layer, then pixel row, then number. Each peer ends with the
//! fastest of the `sort` group's peers.

use std::cell::LazyCell;
use std::hint::black_box;
use std::iter::{once, once_with};

use criterion::Criterion;
use flagstone::scene::{RenderQueue, View};
use flagstone::space::{WorldPoint, WorldRect};

use crate::field::{Dice, Field, Index, Move, Peer, Timed, Visit, enter, keyed, short, timed};
use crate::scan::{Boxes, Lanes, Scan};
use crate::sort::{Halves, Packed, fastest_sort};

const COUNTS: [usize; 3] = [10_000, 100_000, 1_000_000];
const PERCENTS_MOVING: [usize; 2] = [1, 10];
/// The name of each view of a 1280×720 window, and the world pixels to one of its pixels.
const ZOOMS: [(&str, f32); 2] = [("panning", 1.0), ("zoomed", 4.0)];
/// How far the camera goes in a frame, in the window's pixels.
const PAN: WorldPoint = WorldPoint::new(4.0, 2.0);
/// One sprite in so many can be picked.
const SELECTABLE_EVERY: u32 = 2;
/// No sprite is taller, so no foot is further below a view that shows it.
const TALLEST: f32 = 120.0;
/// The frames whose answers are compared before timing.
const CHECKED: usize = 2;
const SCANS: [fn(&Film) -> Timed; 3] = [scan::<Boxes<true>>, scan::<Boxes<false>>, scan::<Lanes>];

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("queue");
    for (name, zoom) in ZOOMS {
        for count in COUNTS {
            for percent in PERCENTS_MOVING {
                let case = format!("{name}-{}-{percent}%", short(count));
                let film = LazyCell::new(|| Film::new(count, percent, zoom));
                enter(&mut group, "flagstone", &case, once_with(|| ours(&film)));
                enter(
                    &mut group,
                    "scan",
                    &case,
                    SCANS.into_iter().map(|scan| scan(&film)),
                );
                for (contender, peer) in Peer::ALL {
                    let forms = |peer: Peer| peer.forms(&film.field, |id, _| id, &*film);
                    enter(&mut group, contender, &case, once(peer).flat_map(forms));
                }
            }
        }
    }
}

/// A loop of frames, each with its moves and its view.
struct Film {
    field: Field,
    script: Vec<Vec<Move>>,
    views: Vec<WorldRect>,
    answers: Vec<Vec<u32>>,
}

impl Film {
    fn new(count: usize, percent: usize, zoom: f32) -> Self {
        let field = Field::new(count);
        let script = field.script(count * percent / 100, Dice::step);
        let middle = WorldRect::new(-640.0 * zoom, -360.0 * zoom, 1280.0 * zoom, 720.0 * zoom)
            .moved(field.bounds.centre());
        // There and back, over at most 1,600 of the window's pixels.
        let frames = script.len() * 400_usize.div_ceil(script.len());
        let view = |frame: usize| {
            middle.moved(
                PAN * zoom * (frame.min(frames - frame) as f32 - frames as f32 / 4.0).round(),
            )
        };
        let views: Vec<_> = (0..frames).map(view).collect();

        let mut bodies = field.bodies.clone();
        let answer = |frame: usize| {
            script[frame]
                .iter()
                .for_each(|step| bodies[step.id as usize].foot = step.to);
            let seen = (0..)
                .zip(&bodies)
                .filter(|(_, body)| body.extent.moved(body.foot).overlaps(views[frame]));
            let mut seen: Vec<_> = seen
                .map(|(id, body)| (body.layer, body.foot.y.floor() as i32, id))
                .collect();
            seen.sort_unstable();
            seen.into_iter().map(|(.., id)| id).collect()
        };
        let answers = (0..CHECKED).map(answer).collect();
        Self {
            field,
            script,
            views,
            answers,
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

fn ours(film: &Film) -> Timed<'_> {
    let (scene, keys) = film.field.scene(SELECTABLE_EVERY);
    let script = keyed(&film.script, &keys);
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

/// A peer's last steps: keys with only the bits that the view needs, and the sort.
struct Finish {
    layers: Vec<u8>,
    entries: Vec<Halves>,
    sort: Option<fn(&mut [Halves])>,
}

impl Finish {
    fn new(field: &Field) -> Self {
        let layers = field.bodies.iter().map(|body| body.layer).collect();
        Self {
            layers,
            entries: Vec::new(),
            sort: None,
        }
    }

    /// `seen` is in ascending order.
    fn run(&mut self, view: WorldRect, seen: &[u32], foot_y: impl Fn(usize) -> f32) {
        let rows = (view.height() + TALLEST) as u32 + 1;
        let key = |id: usize| u32::from(self.layers[id]) * rows + (foot_y(id) - view.min.y) as u32;
        self.entries.clear();
        self.entries
            .extend(seen.iter().map(|&id| Halves::new(key(id as usize), id)));
        let sort = self
            .sort
            .get_or_insert_with(|| fastest_sort(&self.entries, 3 * rows - 1));
        sort(&mut self.entries);
    }

    fn answer(&self) -> Vec<u32> {
        self.entries.iter().map(|entry| entry.index()).collect()
    }
}

fn scan<S: Scan + 'static>(film: &Film) -> Timed<'_> {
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
    film.check_and_time(
        (
            vec![0; boxes.len()],
            S::new(boxes.collect()),
            Finish::new(&film.field),
        ),
        move |(seen, boxes, finish), frame, view| {
            script[frame]
                .iter()
                .for_each(|&(id, rect)| boxes.set(id as usize, rect));
            let count = boxes.cull(view, seen);
            finish.run(view, &seen[..count], |id| boxes.bottom(id));
        },
        |(.., finish)| finish.answer(),
    )
}

/// An index gives its sprites in no fixed order. Like the engine, a peer puts them in order of
/// number with a set of bits, which is cheaper than sorting a wider key.
impl<'a> Visit<u32> for &'a Film {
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
                Finish::new(&film.field),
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
