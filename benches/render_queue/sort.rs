//! Group `sort`: putting sprites in the stable order of their layer and pixel row.
//!
//! Every contender starts from the same keys, with no more bits than the case needs. A peer gets
//! each key already packed with its index, in the word that it sorts fastest, and the packing is
//! not timed.

use std::cell::LazyCell;
use std::hint::black_box;
use std::iter::{once, once_with};
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion};
use flagstone::scene::Sorter;
use flagstone::space::WorldRect;
use voracious_radix_sort::{RadixSort, Radixable};

use crate::field::{CAPTURES, Dice, Footage, Timed, enter, short, timed};
use crate::queue::seen;
use crate::vqsort::{self, Word};

const COUNTS: [usize; 5] = [200, 2_000, 20_000, 200_000, 1_000_000];
/// Each scope's name, the rows of feet in it, and how many of them one clump spans. A view is 720
/// rows and a sprite's height; a map is 1,024 tiles.
const SCOPES: [(&str, u32, f32); 2] = [("view", 848, 80.0), ("map", 131_072, 1_300.0)];
const CLUMPS: usize = 8;
const LAYERS: u32 = 3;

fn peers() -> impl Iterator<Item = &'static str> {
    let crates = ["std_stable", "std_unstable", "radsort", "voracious"];
    (crates.into_iter()).chain(vqsort::is_installed().then_some("vqsort"))
}

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("sort");
    for (scope, rows, clump) in SCOPES {
        for (layout, clump) in [("spread", None), ("clumped", Some(clump))] {
            for count in COUNTS {
                let case = format!("{scope}-{layout}-{}", short(count));
                contest(&mut group, &case, || Input::new(count, rows, clump));
            }
        }
    }
    for (case, footage) in &CAPTURES {
        contest(&mut group, case, || Input::captured(footage));
    }
}

fn contest(group: &mut BenchmarkGroup<WallTime>, case: &str, input: impl FnOnce() -> Input) {
    let input = LazyCell::new(input);
    enter(group, "flagstone", case, once_with(|| ours(&input)));
    for peer in peers() {
        enter(
            group,
            peer,
            case,
            once(peer).flat_map(|peer| forms(peer, &input)),
        );
    }
}

struct Input {
    /// So many lists of keys that the branch predictor cannot learn them.
    lists: Vec<Vec<u32>>,
    greatest: u32,
    /// The right order of the first list.
    answer: Vec<u32>,
}

impl Input {
    fn new(count: usize, rows: u32, clump: Option<f32>) -> Self {
        let mut dice = Dice::new(3);
        let list = |_| {
            let width = clump.unwrap_or_default();
            let tops = [(); CLUMPS].map(|()| dice.unit() * (rows as f32 - width));
            let key = |_| {
                let row = match clump {
                    Some(width) => {
                        tops[dice.below(CLUMPS)] + (dice.unit() + dice.unit()) * width / 2.0
                    }
                    None => dice.unit() * rows as f32,
                };
                u32::from(dice.layer()) * rows + (row as u32).min(rows - 1)
            };
            (0..count).map(key).collect()
        };
        let lists = (0..(100_000 / count).max(2)).map(list).collect();
        Self::of(lists, LAYERS * rows - 1)
    }

    /// The keys of real frames, in the order of their sprites' numbers.
    fn captured(footage: &Footage) -> Self {
        let reach = footage.field.reach();
        let rows = (footage.views[0].height() + reach.height()) as u32 + 2;
        let keys = |(seen, view): (Vec<(u8, i32, u32)>, &WorldRect)| {
            let top = (view.min.y - reach.max.y).floor() as i32;
            let key = |(layer, row, _): (u8, i32, u32)| u32::from(layer) * rows + row.abs_diff(top);
            seen.into_iter().map(key).collect()
        };
        let lists = seen(footage).zip(&footage.views).map(keys).collect();
        Self::of(lists, footage.field.layers() as u32 * rows - 1)
    }

    fn of(lists: Vec<Vec<u32>>, greatest: u32) -> Self {
        let mut answer: Vec<u32> = (0..lists[0].len() as u32).collect();
        answer.sort_by_key(|&index| lists[0][index as usize]);
        Self {
            lists,
            greatest,
            answer,
        }
    }
}

fn ours(input: &Input) -> Timed<'_> {
    let (mut sorter, mut order) = (Sorter::default(), Vec::new());
    sorter.sort(&input.lists[0], input.greatest, &mut order);
    assert_eq!(order, input.answer);
    timed(input.lists.len(), move |turn| {
        sorter.sort(&input.lists[turn], input.greatest, &mut order);
        black_box(&order);
    })
}

/// A way to pack a key above an index, and the peers' ways to sort that.
pub trait Packed: Copy + 'static {
    fn new(key: u32, index: u32) -> Self;
    fn index(self) -> u32;
    /// Whether keys up to `greatest` and indices below `count` fit.
    fn holds(greatest: u32, count: usize) -> bool;
    fn sorts(peer: &str, greatest: u32) -> Vec<fn(&mut [Self])>;
}

macro_rules! packed {
    ($name:ident, $word:ty, $shift:literal) => {
        #[derive(
            Clone, Copy, PartialEq, Eq, PartialOrd, Ord, bytemuck::Pod, bytemuck::Zeroable,
        )]
        #[repr(transparent)]
        pub struct $name($word);

        impl Radixable<u32> for $name {
            type Key = u32;

            fn key(&self) -> u32 {
                (self.0 >> $shift) as u32
            }
        }

        impl Packed for $name {
            fn new(key: u32, index: u32) -> Self {
                Self(<$word>::from(key) << $shift | <$word>::from(index))
            }

            fn index(self) -> u32 {
                (self.0 & ((1 << $shift) - 1)) as u32
            }

            fn holds(greatest: u32, count: usize) -> bool {
                <$word>::from(greatest) <= <$word>::MAX >> $shift && count as u64 <= 1 << $shift
            }

            fn sorts(peer: &str, greatest: u32) -> Vec<fn(&mut [Self])> {
                match peer {
                    "std_stable" => vec![|all| all.sort(), |all| all.sort_by_key(Self::key)],
                    "std_unstable" => vec![|all| all.sort_unstable()],
                    "vqsort" => vec![|all| <$word>::vqsort(bytemuck::cast_slice_mut(all))],
                    "radsort" if greatest <= 0xffff => {
                        vec![|all| radsort::sort_by_key(all, |one| one.key() as u16)]
                    }
                    "radsort" => vec![|all| radsort::sort_by_key(all, Self::key), |all| {
                        radsort::sort_by_key(all, |one| ((one.key() >> 16) as u8, one.key() as u16))
                    }],
                    _ => vec![
                        |all| all.voracious_stable_sort(),
                        |all| bytemuck::cast_slice_mut::<_, $word>(all).voracious_sort(),
                        |all| bytemuck::cast_slice_mut::<_, $word>(all).voracious_stable_sort(),
                    ],
                }
            }
        }
    };
}
packed!(ShortKey, u32, 20);
packed!(Even, u32, 17);
packed!(ShortIndex, u32, 13);
packed!(Tight, u64, 20);
packed!(Halves, u64, 32);

fn forms<'a>(peer: &'a str, input: &'a Input) -> impl Iterator<Item = Timed<'a>> {
    let short = forms_of::<ShortKey>(peer, input).chain(forms_of::<ShortIndex>(peer, input));
    short
        .chain(forms_of::<Even>(peer, input))
        .chain(forms_of::<Tight>(peer, input))
        .chain(forms_of::<Halves>(peer, input))
}

fn forms_of<'a, P: Packed>(
    peer: &str,
    input: &'a Input,
) -> impl Iterator<Item = Timed<'a>> + use<'a, P> {
    let fits = (input.lists.iter()).all(|list| P::holds(input.greatest, list.len()));
    let sorts = P::sorts(peer, input.greatest)
        .into_iter()
        .filter(move |_| fits);
    sorts.map(|sort| -> Timed {
        let pack = |keys: &Vec<u32>| {
            keys.iter()
                .zip(0..)
                .map(|(&key, index)| P::new(key, index))
                .collect()
        };
        let unsorted: Vec<Vec<P>> = input.lists.iter().map(pack).collect();
        let mut lists = unsorted.clone();
        sort(&mut lists[0]);
        assert!(
            lists[0]
                .iter()
                .map(|one| one.index())
                .eq(input.answer.iter().copied())
        );
        Box::new(move |count| {
            let mut total = Duration::ZERO;
            for done in (0..count as usize).step_by(lists.len()) {
                let round = &mut lists[..unsorted.len().min(count as usize - done)];
                round
                    .iter_mut()
                    .zip(&unsorted)
                    .for_each(|(list, fresh)| list.copy_from_slice(fresh));
                let started = Instant::now();
                round.iter_mut().for_each(|list| sort(black_box(list)));
                total += started.elapsed();
            }
            total
        })
    })
}

/// The peers' sort that is fastest on `sample`.
pub fn fastest_sort<P: Packed>(sample: &[P], greatest: u32) -> fn(&mut [P]) {
    let time = |sort: fn(&mut [P])| {
        let mut list = sample.to_vec();
        let trial = |turn: usize| {
            list.copy_from_slice(sample);
            // Another order each time, which the branch predictor has not seen.
            list.rotate_left(turn * sample.len() / 9);
            let started = Instant::now();
            sort(black_box(&mut list));
            started.elapsed()
        };
        (0..9).map(trial).min()
    };
    let sorts = peers().flat_map(|peer| P::sorts(peer, greatest));
    sorts
        .min_by_key(|&sort| time(sort))
        .expect("there are peers")
}
