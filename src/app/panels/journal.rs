//! The journal: the quests and the notes on the left, and the chosen one's story on the right.

use crate::app::hud::Hud;
use crate::app::keys::{Action, Page};
use crate::app::ui::{Area, Line, Pen, palette};
use crate::app::widget::Widget;
use crate::content::data::QuestId;
use crate::game::QuestView;

use super::page::SCROLL_BAR;

const LIST: f32 = 250.0;
const ROW: f32 = 26.0;
const BODY: Pen = Pen::new(14.0);

/// A row of the list.
enum Row<'a> {
    Heading(&'a str),
    /// A quest, or with none, the notes.
    Entry(Option<QuestId>, &'a str),
}

impl Hud<'_> {
    pub(super) fn journal(&mut self) {
        let (game, phrases) = (self.game, self.phrases);
        let close = Widget::Button(Action::Page(Page::Journal));
        let room = self.open_page("key_journal", [780.0, 420.0], 0.5, close);
        let (quests, mut rows) = (game.quests(), Vec::new());
        for heading in ["journal_active", "journal_done", "journal_failed"] {
            let mut group = quests.iter().filter(|it| state(it) == heading).peekable();
            rows.extend(group.peek().map(|_| Row::Heading(phrases.get(heading))));
            rows.extend(group.map(|it| Row::Entry(Some(*it.id), &it.quest.name)));
        }
        if !game.notes().is_empty() {
            rows.extend((!rows.is_empty()).then_some(Row::Heading("")));
            rows.push(Row::Entry(None, phrases.get("journal_notes")));
        }
        let first = rows.iter().find_map(|row| match row {
            Row::Entry(entry, _) => Some(*entry),
            Row::Heading(_) => None,
        });
        let Some(chosen) = self.controls.reading.entry.or(first) else {
            return self
                .canvas
                .text(phrases.get("journal_empty"), room, BODY.centred());
        };

        let mut list = Area { w: LIST, ..room };
        for index in self.scrolled(0, &mut list, rows.len(), ROW) {
            let area = list.cut_top(ROW);
            match rows[index] {
                Row::Heading(text) => {
                    self.canvas
                        .text(text, area, Pen::new(13.0).bold().colour(palette::GOLD))
                }
                Row::Entry(entry, name) => {
                    self.list_row(area, Widget::Entry(entry), entry == chosen);
                    let name = entry.map_or(name.into(), |_| phrases.text(name));
                    self.canvas
                        .text(&name, area.part(10.0, 0.0, area.w - 14.0, ROW), BODY);
                }
            }
        }
        self.canvas.fill(
            room.part(LIST + 8.0, 0.0, 1.0, room.h),
            palette::GOLD.with_alpha(70),
        );

        let (title, paragraphs) = match quests.iter().find(|it| Some(*it.id) == chosen) {
            Some(view) => (phrases.text(&view.quest.name), self.story_of(view)),
            None => (
                phrases.get("journal_notes").into(),
                game.notes()
                    .iter()
                    .rev()
                    .map(|it| (phrases.text(it).into(), BODY))
                    .collect(),
            ),
        };
        let mut page = room.part(LIST + 24.0, 0.0, room.w - LIST - 24.0, room.h);
        self.canvas
            .flush_text(&title, page.cut_top(ROW), Pen::new(17.0).bold());
        page.cut_top(8.0);
        self.scrolled_text(page, &paragraphs);
    }

    fn story_of(&self, view: &QuestView) -> Vec<Line> {
        let mut lines = vec![(self.told(&view.quest.description), BODY)];
        lines.extend(
            self.game
                .steps_done(*view.id)
                .map(|(_, words)| (self.told(words), BODY.colour(palette::DIM))),
        );
        let ending = self.phrases.get(state(view)).to_owned();
        lines.push(match (view.step, view.progress) {
            (Some(step), Some((done, needed))) => (
                format!("{} ({done}/{needed})", self.told(&step.text)),
                BODY.colour(palette::GOLD),
            ),
            (Some(step), None) => (self.told(&step.text), BODY.colour(palette::GOLD)),
            (None, _) if view.failed => (ending, BODY.colour(palette::BAD)),
            (None, _) => (ending, BODY.colour(palette::GOOD)),
        });
        lines
    }

    fn scrolled_text(&mut self, mut room: Area, paragraphs: &[Line]) {
        let mut lines = Vec::new();
        for (text, pen) in paragraphs.iter().filter(|(text, _)| !text.is_empty()) {
            lines.extend((!lines.is_empty()).then_some(("", *pen)));
            let wrapped = self.canvas.wrap(text, room.w - SCROLL_BAR, *pen);
            lines.extend(wrapped.into_iter().map(|line| (line, *pen)));
        }
        let height = self.canvas.line_height(BODY);
        for (line, pen) in &lines[self.scrolled(1, &mut room, lines.len(), height)] {
            self.canvas.flush_text(line, room.cut_top(height), *pen);
        }
    }
}

/// The key of the phrase for how a quest stands.
fn state(view: &QuestView) -> &'static str {
    match (view.failed, view.step) {
        (true, _) => "journal_failed",
        (false, Some(_)) => "journal_active",
        (false, None) => "journal_done",
    }
}
