//! The countdowns and the quests in hand, under the minimap.

use super::Hud;
use super::console::MENU_ROW;
use super::map::MINIMAP;
use crate::app::ui::{Area, Pen, clock_time, palette};
use crate::space::TICKS_PER_SECOND;

const MOST_SHOWN: usize = 4;
/// The quests keep this far above the bottom of the window, clear of the buttons for points to spend.
const FOOT: f32 = 216.0;

impl Hud<'_> {
    pub(super) fn tracker(&mut self) {
        let mut room = Area::new(
            self.canvas.screen.w - MINIMAP[0] - 10.0,
            if self.is_army() {
                MENU_ROW
            } else {
                MINIMAP[1] + 16.0
            },
            MINIMAP[0],
            0.0,
        );
        for timer in self.game.timers().take(MOST_SHOWN) {
            let card = room.cut_top(28.0);
            self.canvas.fill(card, palette::SHADE.with_alpha(175));
            let label = card.part(8.0, 0.0, card.w - 70.0, card.h);
            self.canvas
                .text(&self.phrases.text(timer.label), label, Pen::new(13.0));
            let is_urgent = timer.left <= 10 * TICKS_PER_SECOND;
            let colour = if is_urgent {
                palette::BAD
            } else {
                palette::GOLD
            };
            let time = clock_time(timer.left.next_multiple_of(TICKS_PER_SECOND).into());
            self.canvas.text(
                &time,
                card.inset(8.0),
                Pen::new(16.0).bold().right().colour(colour),
            );
            room.cut_top(4.0);
        }
        for view in self.game.active_quests().iter().take(MOST_SHOWN) {
            let Some(step) = view.step else {
                continue;
            };
            let text = self.told(&step.text);
            let text = match view.progress {
                Some((done, needed)) => format!("{text} ({done}/{needed})"),
                None => text,
            };
            let title = Pen::new(14.0).bold().colour(if view.quest.side {
                palette::TEXT
            } else {
                palette::GOLD
            });
            let name = self.phrases.text(&view.quest.name).into_owned();
            let lines = [(&name, title), (&text, Pen::new(13.0))];
            let width = room.w - 16.0;
            let height: f32 = lines
                .iter()
                .map(|(text, pen)| self.canvas.paragraph_height(text, width, *pen))
                .sum();
            let card = room.cut_top(height + 12.0);
            if card.bottom() > self.canvas.screen.h - FOOT {
                break;
            }
            self.canvas.fill(card, palette::SHADE.with_alpha(175));
            let mut inside = card.part(8.0, 6.0, width, height);
            for (text, pen) in lines {
                self.canvas.paragraph(text, &mut inside, pen);
            }
            room.cut_top(4.0);
        }
    }
}
