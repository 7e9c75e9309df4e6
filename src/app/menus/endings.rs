//! Death, with what killed the hero; and victory and defeat, with a table of the run.

use super::{Painter, QUIT, offered};
use crate::app::ui::{Area, Pen, clock_time, palette};
use crate::app::widget::{Choice, Exit};
use crate::content::Phrases;
use crate::game::{Game, WoundView};
use crate::space::Colour;

const ROW: f32 = 22.0;
const MOST_WOUNDS: usize = 6;
/// The room under a table.
const FOOT: f32 = 14.0;

/// A name and its value.
type Row = (String, String);

/// Who hurt the hero, and with what.
fn culprit(wound: &WoundView, phrases: &Phrases) -> String {
    // What has no name of its own goes by its id.
    let with = wound.with.map(|it| phrases.text(it).replace('_', " "));
    match (
        wound.by.as_ref().map(|it| phrases.text(it)),
        with.as_deref(),
    ) {
        (Some(by), Some(with)) => phrases.fill("wound_with", &[("name", &by), ("with", &with)]),
        (Some(by), None) => by.into_owned(),
        (None, with) => with.unwrap_or(phrases.get("wound_unknown")).to_owned(),
    }
}

/// The figures of the run. What has come to nothing is left out.
fn run_table(game: &Game, phrases: &Phrases) -> Vec<Row> {
    let (record, data) = (game.record(), &game.campaign().data);
    let done = game
        .quests()
        .into_iter()
        .filter(|it| it.step.is_none() && !it.failed);
    let count = |number: u64| (number > 0).then(|| number.to_string());
    let rows = [
        (
            "run_hero",
            game.character(game.hero().id)
                .map(|it| phrases.text(&it.name).into_owned()),
        ),
        (
            "run_difficulty",
            game.difficulty()
                .map(|id| phrases.text(&data.difficulties[&id].name).into_owned()),
        ),
        ("run_quests", count(done.count() as u64)),
        ("run_bosses", count(record.bosses.into())),
        ("run_elites", count(record.elites.into())),
        ("run_items", count(record.items.into())),
        ("run_gold", count(record.gold)),
        ("run_dealt", count(record.dealt)),
        ("run_taken", count(record.taken)),
        ("run_best_blow", count(record.best_blow.into())),
        (
            "run_best_skill",
            record
                .best_skill
                .map(|it| phrases.text(&it.name).into_owned()),
        ),
        ("run_potions", count(record.potions.into())),
    ];
    let row = |(key, value): (&str, Option<String>)| Some((phrases.get(key).to_owned(), value?));
    rows.into_iter().filter_map(row).collect()
}

impl Painter<'_> {
    pub(super) fn death(&mut self, can_load: bool) {
        let (toll, phrases) = (
            self.campaign.manifest.rules.death_toll,
            &self.services.phrases,
        );
        let mut wounds: Vec<_> = self.game.iter().flat_map(|it| it.wounds()).collect();
        // After the killer come those who did most.
        if let Some((_, others)) = wounds.split_first_mut() {
            others.sort_by_key(|it| std::cmp::Reverse(it.amount));
        }
        wounds.truncate(MOST_WOUNDS);
        let killer = (wounds.first())
            .map(|it| phrases.fill("death_by", &[("name", &culprit(it, phrases))]) + "\n");
        let text = killer.unwrap_or_default() + &phrases.fill("death_text", &[("percent", &toll)]);
        let buttons = [
            (true, ("menu_respawn", Choice::Respawn)),
            (can_load, ("menu_load", Choice::ListLoads)),
            (true, QUIT),
        ];
        let height = wounds.len() as f32 * ROW + if wounds.is_empty() { 0.0 } else { ROW + FOOT };
        let room = self.dialog_with("title_death", &text, height, &offered(buttons));
        let mut room = room.part(30.0, 0.0, room.w - 60.0, room.h);
        if !wounds.is_empty() {
            let heading = self.phrase("death_wounds");
            let pen = Pen::new(13.0).centred().colour(palette::DIM);
            self.services.canvas.text(&heading, room.cut_top(ROW), pen);
        }
        for (index, wound) in wounds.iter().enumerate() {
            let (phrases, kind) = (&self.services.phrases, wound.damage_type);
            let name = kind.map_or("".into(), |it| phrases.text(&it.name));
            let amount = format!("{} {name}", wound.amount);
            let phrase = if wound.hits == 1 {
                "wound_one"
            } else {
                "wound_many"
            };
            let value = phrases.fill(
                phrase,
                &[("damage", &amount.trim_end()), ("hits", &wound.hits)],
            );
            let colour = kind
                .and_then(|it| it.color)
                .map_or(palette::TEXT, palette::legible);
            let row = (culprit(wound, phrases), value);
            self.table_row(room.cut_top(ROW), index, &row, colour);
        }
    }

    pub(super) fn victory(&mut self, words: &str) {
        let is_scenario = self.campaign.scenario().is_some();
        let buttons = [
            (true, ("menu_play_on", Choice::Back)),
            (is_scenario, ("menu_to_title", Choice::Leave(Exit::Title))),
            (true, QUIT),
        ];
        self.ending("title_victory", words, &offered(buttons));
    }

    pub(super) fn defeat(&mut self, words: &str, can_load: bool) {
        let buttons = [
            (true, ("menu_try_again", Choice::NewGame)),
            (can_load, ("menu_load", Choice::ListLoads)),
            (can_load, ("menu_leave", Choice::Leave(Exit::Title))),
            (true, QUIT),
        ];
        self.ending("title_defeat", words, &offered(buttons));
    }

    fn ending(&mut self, title: &str, words: &str, buttons: &[(&str, Choice)]) {
        let Some(game) = self.game else {
            return;
        };
        let hero = game.hero();
        let time = clock_time(game.ticks());
        let tally = self.services.phrases.fill(
            "victory_tally",
            &[
                ("level", &hero.level),
                ("kills", &hero.kills),
                ("deaths", &hero.deaths),
                ("time", &time),
            ],
        );
        let rows = run_table(game, &self.services.phrases);
        let words = self.text(words);
        let (text, each) = (format!("{words}\n\n{tally}"), rows.len().div_ceil(2));
        let room = self.dialog_with(title, &text, each as f32 * ROW + FOOT, buttons);
        for (index, row) in rows.iter().enumerate() {
            let [x, y] = [index / each, index % each].map(|it| it as f32);
            let area = room.part(8.0 + x * room.w / 2.0, y * ROW, room.w / 2.0 - 16.0, ROW);
            self.table_row(area, index % each, row, palette::GOLD);
        }
    }

    fn table_row(&mut self, area: Area, index: usize, (name, value): &Row, colour: Colour) {
        let (canvas, pen) = (&mut self.services.canvas, Pen::new(14.0));
        if index.is_multiple_of(2) {
            canvas.fill(area, palette::GOLD.with_alpha(16));
        }
        let (inside, figure) = (
            area.part(6.0, 0.0, area.w - 12.0, area.h),
            pen.right().colour(colour),
        );
        let width = (canvas.text_width(value, figure) + 1.0).min(inside.w * 0.6);
        canvas.text(
            name,
            Area {
                w: inside.w - width - 8.0,
                ..inside
            },
            pen,
        );
        canvas.text(
            value,
            inside.part(inside.w - width, 0.0, width, inside.h),
            figure,
        );
    }
}
