//! Remembering a press that comes during an animation.
//!
//! The rules keep one skill and one order until the hero is free. This sees to the rest: a press that
//! they would refuse only for being early, and one that a held button would replace.

use crate::game::{Command, Game, Refusal};
use crate::space::TICKS_PER_SECOND;

/// A skill that is ready this soon after the animation ends is still waited for.
const GRACE_TICKS: u32 = TICKS_PER_SECOND / 5;
/// Nobody still wants what was pressed longer ago than this.
const MOST_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Debug, Default)]
pub(super) struct Presses {
    /// A press that came too early, and the ticks for which it has waited.
    early: Option<(Command, u32)>,
    /// The skill that was pressed last, until it has begun.
    skill: Option<usize>,
}

impl Presses {
    /// Whether what is held may send a command now.
    pub fn allows(&mut self, held: &Command, game: &Game) -> bool {
        self.skill.take_if(|it| game.next_skill() != Some(*it));
        !matches!(held, Command::Cast { slot, .. } if self.skill.is_some_and(|it| it != *slot))
    }

    /// Takes what was pressed since the last tick, and gives what to send now.
    pub fn time(&mut self, pressed: Vec<Command>, game: &Game) -> Vec<Command> {
        let mut due = Vec::new();
        for command in pressed {
            let is_blow = matches!(command, Command::Cast { .. } | Command::AttackAt(_));
            let is_order = matches!(
                command,
                Command::Walk(_) | Command::Interact(_) | Command::Steer(_)
            );
            (self.early)
                .take_if(|it| is_blow || (is_order && matches!(it.0, Command::AttackAt(_))));
            match is_early(&command, game) {
                true => self.early = Some((command, 0)),
                false => due.push(command),
            }
        }
        if let Some((command, ticks)) = self.early.take().filter(|it| it.1 < MOST_TICKS) {
            match is_early(&command, game) {
                true => self.early = Some((command, ticks + 1)),
                false => due.push(command),
            }
        }
        for command in &due {
            if let Command::Cast { slot, .. } = command {
                self.skill = Some(*slot);
            }
        }
        due
    }
}

fn is_early(command: &Command, game: &Game) -> bool {
    let Some(action) = game.character(game.hero().id).and_then(|it| it.action) else {
        return false;
    };
    match command {
        Command::AttackAt(_) => action.elapsed < action.wind_up,
        Command::Cast { slot, .. } if game.check(command) == Err(Refusal::NotReady) => {
            let left = action.total.saturating_sub(action.elapsed);
            (game.skills().nth(*slot)).is_some_and(|it| it.wait <= left + GRACE_TICKS)
        }
        _ => false,
    }
}
