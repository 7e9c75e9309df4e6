//! A frame at the height of the demo's siege: its tick with the hash, its view and its queue.

#[path = "../../tests/game/siege/captain.rs"]
mod captain;

use std::hint::black_box;
use std::time::{Duration, Instant};

use captain::{Captain, begin, place};
use flagstone::app::Onlooker;
use flagstone::game::{Game, Source};
use flagstone::space::GroundPoint;

const ON_THE_FIELD: usize = 2_000;
const IN_VIEW: usize = 500;
const WINDOW: [u32; 2] = [1920, 1080];
/// The wheel's notches from an army's usual zoom.
const ZOOM: f32 = -2.0;

fn living(game: &Game) -> impl Iterator<Item = GroundPoint> {
    (game.characters()).filter_map(|it| (it.health > 0).then_some(it.position))
}

fn main() {
    let (mut game, mut captain) = (begin(Source::Demo, 1), Captain::default());
    while !game.ticks().is_multiple_of(30) || living(&game).count() < ON_THE_FIELD {
        assert!(!game.is_won() && !game.is_lost(), "the field never filled");
        captain.tick(&mut game);
    }
    let mut onlooker = Onlooker::new(&game, place(&game, "south_gate"), WINDOW, ZOOM).unwrap();
    // Every frame is played, and those with enough on the field and in view are counted.
    let (mut frames, mut most) = (Vec::new(), [0; 3]);
    while living(&game).count() >= ON_THE_FIELD {
        let started = Instant::now();
        let events = captain.tick(&mut game);
        black_box(game.state_hash());
        let ticked = started.elapsed();
        onlooker.arrange(&game, &events);
        let arranged = started.elapsed();
        let quads = onlooker.queue(&game);
        let whole = started.elapsed();
        let in_view = living(&game).filter(|it| onlooker.sees(*it)).count();
        if in_view >= IN_VIEW {
            frames.push([ticked, arranged - ticked, whole - arranged, whole]);
            let counts = [living(&game).count(), in_view, quads];
            most = std::array::from_fn(|it| most[it].max(counts[it]));
        }
    }
    assert!(!frames.is_empty(), "{IN_VIEW} were never in view");
    let ([field, in_view, quads], count) = (most, frames.len());
    println!(
        "{count} frames, with up to {field} on the field, {in_view} in view and {quads} quads\n"
    );
    println!("| stage |      mean |    median |      99th |");
    println!("| ----- | --------: | --------: | --------: |");
    for (stage, name) in ["tick", "view", "queue", "frame"].into_iter().enumerate() {
        let mut times: Vec<_> = frames.iter().map(|it| it[stage]).collect();
        times.sort_unstable();
        let mean = times.iter().sum::<Duration>() / count as u32;
        let [median, slow] = [50, 99].map(|percentile| times[count * percentile / 100]);
        println!("| {name:<5} | {mean:>9.2?} | {median:>9.2?} | {slow:>9.2?} |");
    }
}
