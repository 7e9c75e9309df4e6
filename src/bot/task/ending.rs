//! How a task ends, and what is remembered of it.

use super::{Motive, Task, VIGIL};
use crate::bot::memory::Setback;
use crate::bot::{Bot, SECOND};
use crate::game::{Game, SpotKind};

/// A task is given up after so long without getting any nearer.
const PATIENCE: u64 = 15 * SECOND;

impl Bot {
    /// Ends the task in hand, if it is done or cannot be.
    pub(in crate::bot) fn settle_task(&mut self, game: &Game) {
        let Some(task) = self.task.take() else {
            return;
        };
        if task.is_refused || task.in_vain > PATIENCE {
            let tries = self.memory.tries_mut(&task.end.0, task.end.1);
            tries.setback = Some(Setback::Blocked(task.name));
        } else if task.is_done(game) {
            self.talks.is_bold = task.is_exploring();
            match task.kind {
                SpotKind::Waypoint => self.bound_for = Some(task.end),
                SpotKind::Vigil => self.memory.note_wait(game, VIGIL),
                _ => self.count_try(game, &task),
            }
        } else if task.map == *game.map()
            && self.memory.tries(&task.end.0, task.end.1).setback.is_none()
        {
            self.task = Some(task);
        }
    }

    fn count_try(&mut self, game: &Game, task: &Task) {
        let (map, id) = (&task.end.0, task.end.1);
        if !task.is_last() {
            return self.memory.note_progress(game);
        }
        let tries = self.memory.tries_mut(map, id);
        tries.count += 1;
        tries.is_explored |= task.is_exploring();
        self.memory.note_progress(game);
        if matches!(task.kind, SpotKind::Monster | SpotKind::Loot) {
            self.memory.forget(map, id);
        }
    }

    /// The party has come to a map, whether or not the task meant it to.
    pub(in crate::bot) fn arrive(&mut self, game: &Game) {
        let Some(task) = self.task.take() else {
            return;
        };
        if let Some(exit) = task.exit_across {
            let tries = self.memory.tries_mut(&task.end.0, task.end.1);
            tries.exit_across = Some(format!("the exit (object {exit} of {})", task.map));
        }
        let is_way_out = matches!(
            task.kind,
            SpotKind::Exit | SpotKind::Portal | SpotKind::Waypoint
        );
        if task.is_last() && (is_way_out || task.is_under_way && task.nearest <= 8) {
            self.count_try(game, &task);
        } else if !is_way_out {
            let tries = self.memory.tries_mut(&task.end.0, task.end.1);
            tries.count += 1;
            if tries.count > 1 {
                tries.setback = Some(Setback::Blocked(task.name));
            }
        }
    }

    /// The hero has died. Only a quest is worth dying for again.
    pub(in crate::bot) fn abandon_task(&mut self) {
        if let Some(task) = self.task.take().filter(|it| it.motive != Motive::Quest) {
            let tries = self.memory.tries_mut(&task.end.0, task.end.1);
            tries.count += 1;
            tries.is_explored |= task.is_exploring();
        }
    }
}
