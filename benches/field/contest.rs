//! Timing a contender in whichever of its forms is fastest.

use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId};

/// How long each of a form's trials lasts, at least.
const TRIAL: Duration = Duration::from_millis(8);
const TRIALS: usize = 3;

/// Does a job a number of times, and returns how long that took.
pub type Timed<'a> = Box<dyn FnMut(u64) -> Duration + 'a>;

/// Times `job`, which is given 0, 1, 2 and so on, up to `period` and then from 0 again.
pub fn timed<'a>(period: usize, mut job: impl FnMut(usize) + 'a) -> Timed<'a> {
    let mut turns = (0..period).cycle();
    Box::new(move |count| {
        let started = Instant::now();
        turns.by_ref().take(count as usize).for_each(&mut job);
        started.elapsed()
    })
}

/// Measures the fastest of a contender's forms. They are built one at a time, and only if the case
/// passes the command line's filter.
pub fn enter<'a>(
    group: &mut BenchmarkGroup<WallTime>,
    contender: &str,
    case: &str,
    forms: impl IntoIterator<Item = Timed<'a>>,
) {
    let (mut forms, mut chosen) = (forms.into_iter(), None);
    group.bench_function(BenchmarkId::new(contender, case), |bencher| {
        let tried = forms.by_ref().map(|mut form| (trial(&mut form), form));
        if let Some((_, fastest)) = tried.min_by(|a, b| a.0.total_cmp(&b.0)) {
            chosen = Some(fastest);
        }
        bencher.iter_custom(chosen.as_mut().expect("a contender has a form"));
    });
}

/// The seconds for one job, in the best of a few trials.
fn trial(form: &mut Timed) -> f64 {
    let mut count = 1;
    while form(count) < TRIAL {
        count *= 2;
    }
    (0..TRIALS)
        .map(|_| form(count).as_secs_f64() / count as f64)
        .fold(f64::INFINITY, f64::min)
}
