//! What the program itself has to tell the player, over any screen: saves, reloads and errors.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use super::ui::{Area, Pen, palette};
use super::widget::Canvas;

const MOST_SHOWN: usize = 4;
const MOST_LINES: usize = 12;

/// Prints a problem. Unlike `eprintln!`, it does not panic when the terminal has been closed.
pub fn print(problem: impl Display) {
    writeln!(io::stderr(), "{problem}").ok();
}

struct Toast {
    text: String,
    is_warning: bool,
    left: Duration,
}

#[derive(Default)]
pub struct Toasts {
    passing: Vec<Toast>,
    /// Stays until it is taken away.
    standing: Option<String>,
}

impl Toasts {
    pub fn tell(&mut self, text: &str) {
        self.add(text.to_owned(), false, Duration::from_secs(2));
    }

    /// The same, in place of all else that was told.
    pub fn tell_latest(&mut self, text: &str) {
        self.passing.retain(|toast| toast.is_warning);
        self.tell(text);
    }

    /// Shows a problem for long enough to read, and prints it for whoever wants to copy it.
    pub fn warn(&mut self, problem: impl Display) {
        let text = problem.to_string();
        if !self.passing.iter().any(|toast| toast.text == text) {
            print(&text);
        }
        self.add(text, true, Duration::from_secs(12));
    }

    /// Shows a problem for as long as it lasts.
    pub fn set_standing(&mut self, problem: Option<String>) {
        self.standing = problem.inspect(|problem| print(problem));
    }

    fn add(&mut self, text: String, is_warning: bool, left: Duration) {
        self.passing.retain(|toast| toast.text != text);
        self.passing.push(Toast {
            text,
            is_warning,
            left,
        });
    }

    /// Lets time pass for those on screen, and says if any have gone.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        for toast in self.passing.iter_mut().take(MOST_SHOWN) {
            toast.left = toast.left.saturating_sub(elapsed);
        }
        self.passing
            .extract_if(.., |toast| toast.left.is_zero())
            .count()
            > 0
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let passing = self
            .passing
            .iter()
            .take(MOST_SHOWN)
            .map(|toast| (&toast.text, toast.is_warning));
        let mut top = 8.0;
        for (text, is_warning) in self.standing.iter().map(|text| (text, true)).chain(passing) {
            let pen = Pen::new(14.0).colour(if is_warning {
                palette::BAD
            } else {
                palette::TEXT
            });
            let lines: Vec<_> = text
                .lines()
                .take(MOST_LINES)
                .map(|line| (line.to_owned(), pen))
                .collect();
            let [w, h] = canvas.note_size(&lines, 760.0);
            canvas.note(Area::new((canvas.screen.w - w) / 2.0, top, w, h), &lines);
            top += h + 4.0;
        }
    }
}
