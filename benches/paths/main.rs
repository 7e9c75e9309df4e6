//! The `route` group: the time of one route, long or short, against two peers. The `upkeep` group:
//! the time to prepare a map, and to follow a door.
//!
//! Set `MOVING_AI` to a folder of `.map` files to measure on those as well.

mod lands;
mod moving_ai;
mod peers;
#[path = "../ratios/mod.rs"]
mod ratios;

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode};
use flagstone::nav::{Occupancy, Route, Router};
use flagstone::space::Cell;

use lands::Dice;
use peers::{CellByCell, JumpPoints, octile, weight};

const SIDE: i32 = 512;
const LONG_QUERIES: usize = 64;
const SHORT_QUERIES: usize = 4096;
/// The most cells in a short route: about half a screen.
const SHORT: i32 = 24;

type Query = (Cell, Cell);
/// Draws a query, which may turn out not to be of its kind.
type Draw = fn(&Router, &mut Dice) -> Option<Query>;

fn main() {
    ratios::run(&[route, upkeep]);
}

/// A route of more cells than half the map's side.
fn long(router: &Router, dice: &mut Dice) -> Option<Query> {
    let walls = router.walls();
    let (start, goal) = (dice.cell(walls), dice.cell(walls));
    let least = walls.width().min(walls.height()) as usize / 2;
    let is_long =
        router.connected(start, goal) && router.route(start, goal).cells().count() > least;
    is_long.then_some((start, goal))
}

fn short(router: &Router, dice: &mut Dice) -> Option<Query> {
    let start = dice.cell(router.walls());
    let goal = dice.cell_near(start, SHORT);
    let is_short = || (2..=SHORT as usize).contains(&router.route(start, goal).cells().count());
    (router.connected(start, goal) && is_short()).then_some((start, goal))
}

fn cost(walls: &Occupancy, route: &Route) -> u32 {
    let step = |(a, b): (Cell, Cell)| {
        let rate = u32::from(weight(walls, a)) + u32::from(weight(walls, b));
        octile(a.x.abs_diff(b.x), a.y.abs_diff(b.y)) * if walls.has_costs() { rate } else { 1 }
    };
    route.cells().zip(route.cells().skip(1)).map(step).sum()
}

/// One map and its queries, ready for each contender.
struct Case {
    queries: Vec<Query>,
    router: Router,
    cell_by_cell: CellByCell,
    jump_points: JumpPoints,
}

impl Case {
    fn new(walls: &Occupancy, draw: Draw, count: usize) -> Self {
        let (router, mut dice) = (Router::new(walls.clone()), Dice::new(7));
        let draws = (0..count * 10_000).filter_map(|_| draw(&router, &mut dice));
        let case = Self {
            queries: draws.take(count).collect(),
            cell_by_cell: CellByCell::new(walls),
            jump_points: JumpPoints::new(walls),
            router,
        };
        assert_eq!(case.queries.len(), count, "the map has too few such routes");
        for &(start, goal) in &case.queries {
            let ours = case.router.route(start, goal);
            let shortest = case.cell_by_cell.route(start, goal).map(|(_, cost)| cost);
            assert_eq!(Some(cost(walls, &ours)), shortest);
            // This peer cuts corners, so its lengths differ.
            assert_eq!(ours.reached, case.jump_points.route(start, goal).is_some());
        }
        case
    }

    /// Times whole rounds of the queries, so every contender answers the same ones, and reports
    /// the mean for one.
    fn time<T>(&self, bencher: &mut Bencher, route: impl Fn(Cell, Cell) -> T) {
        bencher.iter_custom(|rounds| {
            let started = Instant::now();
            for &(start, goal) in (0..rounds).flat_map(|_| &self.queries) {
                black_box(route(start, goal));
            }
            started.elapsed() / self.queries.len() as u32
        });
    }

    /// Times routes that each come just after a door, which makes the router forget its jumps.
    fn time_cold(&self, bencher: &mut Bencher) {
        let mut router = self.router.clone();
        bencher.iter_custom(|rounds| {
            let time = |&(start, goal): &Query| {
                router.block(start);
                router.unblock(start);
                black_box(router.connected(start, goal));
                let started = Instant::now();
                black_box(router.route(start, goal));
                started.elapsed()
            };
            let queries = (0..rounds).flat_map(|_| &self.queries);
            queries.map(time).sum::<Duration>() / self.queries.len() as u32
        });
    }
}

fn upkeep(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("upkeep");
    group.sampling_mode(SamplingMode::Flat);
    for (name, make) in lands::KINDS
        .into_iter()
        .chain([("noise", lands::noise as _)])
    {
        let case = LazyCell::new(|| Case::new(&make(SIDE), long, LONG_QUERIES));
        let id = |job| BenchmarkId::new("flagstone", format!("{job}-{name}"));
        group.bench_function(id("prepare"), |bencher| {
            let is_searched = |it: &&Query| case.router.route(it.0, it.1).corners.len() > 3;
            let &(start, goal) = case
                .queries
                .iter()
                .find(is_searched)
                .expect("a winding route");
            bencher.iter(|| Router::new(case.router.walls().clone()).route(start, goal));
        });
        // A cell closes or opens, and the next question labels the regions round it afresh.
        group.bench_function(id("door"), |bencher| {
            let mut router = case.router.clone();
            let mut doors = case
                .queries
                .iter()
                .flat_map(|it| [(it, true), (it, false)])
                .cycle();
            bencher.iter(|| {
                let (&(door, far), closes) = doors.next()?;
                if closes {
                    router.block(door)
                } else {
                    router.unblock(door)
                }
                Some(router.connected(door, far) | router.connected(far, door))
            });
        });
    }
    group.finish();
}

fn route(criterion: &mut Criterion) {
    let mut maps = Vec::from(lands::KINDS.map(|(name, make)| (name.to_owned(), make(SIDE))));
    maps.push(("noise".into(), lands::noise(SIDE)));
    maps.push((
        "paved-open".into(),
        lands::paved(Occupancy::new(SIDE, SIDE)),
    ));
    maps.push(("paved-field".into(), lands::paved(lands::field(SIDE))));
    maps.extend(moving_ai::maps());
    let lengths: [(_, Draw, _); 2] = [
        ("long", long, LONG_QUERIES),
        ("short", short, SHORT_QUERIES),
    ];

    let mut group = criterion.benchmark_group("route");
    group.sampling_mode(SamplingMode::Flat);
    for (length, draw, count) in lengths {
        for (name, walls) in &maps {
            // A case that the command line filters out is never prepared.
            let case = LazyCell::new(|| Case::new(walls, draw, count));
            let id = |contender| BenchmarkId::new(contender, format!("{length}-{name}"));
            group.bench_function(id("flagstone"), |bencher| {
                case.time(bencher, |start, goal| case.router.route(start, goal));
            });
            if length == "long" {
                group.bench_function(id("flagstone-cold"), |bencher| case.time_cold(bencher));
            }
            group.bench_function(id("astar"), |bencher| {
                case.time(bencher, |start, goal| case.cell_by_cell.route(start, goal));
            });
            // This peer knows nothing of costs.
            if walls.has_costs() {
                continue;
            }
            group.bench_function(id("grid_pathfinding"), |bencher| {
                case.time(bencher, |start, goal| case.jump_points.route(start, goal));
            });
        }
    }
    group.finish();
}
