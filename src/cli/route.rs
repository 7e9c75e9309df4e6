//! `flagstone route`: prints cheapest routes.

use std::path::PathBuf;

use serde::Serialize;

use super::{Outcome, lines};
use crate::nav::Router;
use crate::space::Cell;

/// Prints a cheapest route for each line `x1 y1 x2 y2` (cells) of standard input.
///
/// Each answer is a line like {"reached":true,"cells":[[0,0],[1,1]]}. If the goal cannot be
/// reached, the route ends at the reachable cell that is nearest to it.
#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map.
    map: PathBuf,
}

#[derive(Serialize)]
struct Answer {
    reached: bool,
    cells: Vec<Cell>,
}

pub fn run(Arguments { map }: Arguments) -> Outcome {
    let (walls, numbering) = lines::load(&map)?;
    let router = Router::new(walls);
    lines::print(numbering.lines().map(|line| {
        let line = line?;
        let goal =
            (line.goal).ok_or_else(|| line.fault("expected `x1 y1 x2 y2`, found 2 numbers"))?;
        line.check_start(router.walls())?;
        let route = router.route(line.start, goal);
        Ok(Answer {
            reached: route.reached,
            cells: route.cells().map(|cell| numbering.written(cell)).collect(),
        })
    }))
}
