//! `flagstone walk`: walks a crowd, and prints where everyone is on each tick.

use std::path::PathBuf;

use super::{Outcome, lines};
use crate::nav::{Body, Crowd, Manner, Order};
use crate::space::Cell;

/// Walks a party of units, one for each line `x1 y1 x2 y2` (cells) of standard input.
///
/// A line `x y` is a unit that stands there and never yields. Prints the cell of each unit, a line
/// a tick, until all have settled.
#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map.
    map: PathBuf,
    /// Stop after this many ticks (60 to a second), settled or not.
    #[arg(long, value_name = "N")]
    ticks: Option<usize>,
}

pub fn run(Arguments { map, ticks }: Arguments) -> Outcome {
    let (walls, numbering) = lines::load(&map)?;
    let mut crowd = Crowd::new(walls);
    for line in numbering.lines() {
        let line = line?;
        line.check_start(crowd.walls())?;
        let (manner, order) = match line.goal {
            Some(goal) => (Manner::Yields, Order::walk_to(goal)),
            None => (Manner::Firm, Order::Stand),
        };
        let is_free = crowd.unit_at(line.start).is_none();
        let body = Body {
            manner,
            ..Body::default()
        };
        let id = is_free
            .then(|| crowd.add(body, line.start.centre()))
            .flatten();
        crowd.order(
            id.ok_or_else(|| line.start_fault("is taken by an earlier line"))?,
            order,
        );
    }

    let mut settled = false;
    let next_tick = || {
        (!settled).then(|| {
            crowd.tick();
            settled = crowd.is_settled();
            let cells = crowd
                .units()
                .iter()
                .map(|unit| numbering.written(unit.cell()));
            Ok(cells.collect::<Vec<Cell>>())
        })
    };
    lines::print(std::iter::from_fn(next_tick).take(ticks.unwrap_or(usize::MAX)))
}
