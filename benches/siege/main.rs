//! A frame at the height of the demo's siege: its tick with the hash, its view and its queue.

mod height;

use std::hint::black_box;
use std::time::{Duration, Instant};

use height::{ON_THE_FIELD, at_its_height, living, onlooker_at_the_gate};

const IN_VIEW: usize = 500;

fn main() {
    let (mut game, mut captain) = at_its_height();
    let mut onlooker = onlooker_at_the_gate(&game);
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
