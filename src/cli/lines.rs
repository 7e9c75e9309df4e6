//! What `route` and `walk` share: a map's walls, and cells that go in and out as lines of text.

use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use serde::Serialize;

use super::Outcome;
use crate::content::{Fault, Faults, Files, Map};
use crate::nav::Occupancy;
use crate::space::Cell;
use crate::stage::{Setting, Terrain};

/// The most bytes in a line of input.
const LINE_LIMIT: u64 = 4096;

/// How the cells of the text, which are numbered as in Tiled, lie on the grid.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// Tiled's number for the grid's first cell. It is not zero on an infinite map.
    corner: Cell,
}

/// One line of input, in the grid's cells.
pub struct Line {
    pub start: Cell,
    pub goal: Option<Cell>,
    number: u32,
    written_start: Cell,
}

/// Loads the walls of a map.
pub fn load(path: &Path) -> Result<(Occupancy, Numbering), Faults> {
    let (files, name) = Files::around(path);
    let terrain = Terrain::new(&Map::load(&files, &name)?, Setting::Loose)?;
    let corner = terrain.corner();
    terrain.flaws.or_ok((terrain.walls, Numbering { corner }))
}

fn fault(number: u32, cause: impl std::fmt::Display) -> Fault {
    Fault::new("standard input", cause).on_line(number)
}

impl Numbering {
    /// The cell as it is written.
    pub fn written(self, cell: Cell) -> Cell {
        cell + self.corner
    }

    /// The lines of standard input that are not blank, each as soon as it has come.
    pub fn lines(self) -> impl Iterator<Item = Result<Line, Fault>> {
        let mut input = io::stdin().lock();
        let read = move |number| {
            let mut text = String::new();
            match input.by_ref().take(LINE_LIMIT).read_line(&mut text) {
                Ok(0) => None,
                Ok(length) if length as u64 == LINE_LIMIT => Some(Err(fault(
                    number,
                    format!("the line is {LINE_LIMIT} bytes or longer"),
                ))),
                Ok(_) => Some(self.parse(number, text.trim_start_matches('\u{feff}'))),
                Err(error) => Some(Err(fault(number, error))),
            }
        };
        (1..).map_while(read).filter_map(Result::transpose)
    }

    fn parse(self, number: u32, text: &str) -> Result<Option<Line>, Fault> {
        let coordinate = |word: &str| {
            let cause = |error| format!("{word:?} is not a cell's column or row: {error}");
            word.parse().map_err(|error| fault(number, cause(error)))
        };
        let numbers: Vec<i32> = text
            .split_whitespace()
            .map(coordinate)
            .collect::<Result<_, _>>()?;
        let (start, goal) = match numbers[..] {
            [] => return Ok(None),
            [x, y] => (Cell::new(x, y), None),
            [x1, y1, x2, y2] => (Cell::new(x1, y1), Some(Cell::new(x2, y2))),
            _ => {
                let cause = format!("expected `x1 y1 x2 y2`, found {} numbers", numbers.len());
                return Err(fault(number, cause));
            }
        };
        let on_grid = |cell: Cell| {
            Cell::new(
                cell.x.saturating_sub(self.corner.x),
                cell.y.saturating_sub(self.corner.y),
            )
        };
        Ok(Some(Line {
            start: on_grid(start),
            goal: goal.map(on_grid),
            number,
            written_start: start,
        }))
    }
}

impl Line {
    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        fault(self.number, cause)
    }

    /// A fault of the start cell, where `cause` completes "the start …".
    pub fn start_fault(&self, cause: impl std::fmt::Display) -> Fault {
        let Cell { x, y } = self.written_start;
        self.fault(format!("the start {x} {y} {cause}"))
    }

    /// Refuses a start on which nobody can stand.
    pub fn check_start(&self, walls: &Occupancy) -> Result<(), Fault> {
        if !walls.contains(self.start) {
            let (width, height) = (walls.width(), walls.height());
            Err(self.start_fault(format!("is outside the map of {width}×{height} cells")))
        } else if walls.is_solid(self.start) {
            Err(self.start_fault("is solid"))
        } else {
            Ok(())
        }
    }
}

/// Prints each answer as a line of JSON. A reader that has seen enough ends it quietly.
pub fn print(answers: impl Iterator<Item = Result<impl Serialize, Fault>>) -> Outcome {
    let json = |answer| serde_json::to_string(&answer).expect("every key is text");
    print_text(answers.map(|answer| answer.map(json)))
}

/// As [`print`], for answers that are text already.
pub fn print_text(answers: impl Iterator<Item = Result<String, Fault>>) -> Outcome {
    let mut output = io::stdout().lock();
    for answer in answers {
        match output.write_all((answer? + "\n").as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            result => result.map_err(|error| Fault::new("standard output", error))?,
        }
    }
    Ok(())
}
