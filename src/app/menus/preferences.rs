//! The settings and the key bindings.

use super::{BUTTON_HEIGHT, Choice, Painter};
use crate::app::keys::{Action, Page};
use crate::app::settings::Slider;
use crate::app::ui::{Area, Pen};
use crate::app::widget::Widget;
use crate::content::Phrases;
use crate::content::data::Quest;
use crate::game::{Button, Game};
use crate::space::Colour;

const ROW: f32 = 40.0;
/// The height of all the settings' rows in the least window.
const TALLEST: f32 = 410.0;
/// The widths of a setting's name, and of its slider or its button.
const LABEL: f32 = 240.0;
const TRACK: f32 = 220.0;
const KEY_ROW: f32 = 34.0;

impl Painter<'_> {
    pub(super) fn settings(&mut self) {
        let settings = &self.services.settings;
        let either = |is_second, phrases: [&str; 2]| self.phrase(phrases[usize::from(is_second)]);
        let (on, toggle) = (
            ["setting_off", "setting_on"],
            ["setting_hold", "setting_toggle"],
        );
        let choices = [
            (
                "setting_full_screen",
                either(settings.full_screen, on),
                Choice::FullScreen,
            ),
            (
                "setting_loot_filter",
                self.services.loot_filter_name(self.campaign),
                Choice::LootFilter,
            ),
            (
                "setting_toggles",
                either(settings.toggles, toggle),
                Choice::Toggles,
            ),
            ("setting_cues", either(settings.cues, on), Choice::Cues),
            (
                "setting_backend",
                self.phrase(&Phrases::key("backend", settings.backend)),
                Choice::Backend,
            ),
        ];
        let language = settings.language_name(self.campaign, &self.services.phrases);
        let language = language.map(|it| ("setting_language", it, Choice::Language));
        let choices = Vec::from_iter(choices.into_iter().chain(language));
        let (rows, foot) = (
            (Slider::ALL.len() + choices.len()) as f32,
            BUTTON_HEIGHT + 10.0,
        );
        let height = ROW.min(TALLEST / rows);
        let mut room = self.panel("menu_settings", LABEL + 320.0, rows * height + foot);
        for slider in Slider::ALL {
            let row = self.labelled(&Phrases::key("setting", slider), room.cut_top(height));
            self.slider(row, slider);
        }
        for (name, value, choice) in choices {
            let row = self.labelled(name, room.cut_top(height));
            self.button(row.part(0.0, 2.0, TRACK, row.h - 4.0), &value, choice);
        }
        room.cut_top(10.0);
        let keys = (self.services.hands.held.pad).map_or("menu_keys", |_| "menu_buttons");
        self.pair(room, [("menu_back", Choice::Back), (keys, Choice::Keys)]);
    }

    /// Writes a phrase at the left of a row, and gives the rest.
    fn labelled(&mut self, phrase: &str, row: Area) -> Area {
        let (name, area) = (
            self.phrase(phrase),
            row.part(10.0, 0.0, LABEL - 30.0, row.h),
        );
        self.services.canvas.text(&name, area, Pen::new(16.0));
        row.part(LABEL, 0.0, row.w - LABEL - 10.0, row.h)
    }

    fn slider(&mut self, row: Area, slider: Slider) {
        let value = *self.services.settings.value(slider);
        let (least, most) = slider.range().into_inner();
        let (canvas, share) = (&mut self.services.canvas, (value - least) / (most - least));
        canvas.widget(
            row.part(-12.0, 0.0, TRACK + 24.0, row.h),
            Widget::Slider(slider),
        );
        let track = row.part(0.0, row.h / 2.0 - 6.0, TRACK, 12.0);
        canvas.bar(track, share, Colour::rgb(190, 150, 70));
        let knob = Area::around([row.x + TRACK * share, row.middle()[1]], 24.0, 24.0);
        canvas.image("assets/ui/knob.png", knob, Colour::WHITE);
        let percent = (value * 100.0).round();
        let percent = self
            .services
            .phrases
            .fill("percent", &[("percent", &percent)]);
        canvas.text(
            &percent,
            row.part(TRACK + 14.0, 0.0, row.w - TRACK - 14.0, row.h),
            Pen::new(15.0).right(),
        );
    }

    pub(super) fn keys(&mut self, waiting: Option<Action>) {
        let keys = self.services.keys(self.campaign);
        let actions: Vec<_> = (keys.actions())
            .filter_map(|(action, name)| Some((action, self.name_of(action, name)?)))
            .collect();
        let (columns, width) = match actions.len() {
            ..=30 => (3, 300.0),
            _ => (4, 240.0),
        };
        let width = self.services.canvas.widened(columns as f32 * width) / columns as f32;
        let (rows, foot) = (actions.len().div_ceil(columns), BUTTON_HEIGHT + 10.0);
        let height = KEY_ROW.min((self.services.canvas.screen.h - foot - 120.0) / rows as f32);
        let mut room = self.panel(
            keys.pad.map_or("menu_keys", |_| "menu_buttons"),
            columns as f32 * width,
            rows as f32 * height + foot,
        );
        let table = room.cut_top(rows as f32 * height + 10.0);
        for (index, (action, name)) in actions.into_iter().enumerate() {
            let [x, y] = [index / rows, index % rows].map(|it| it as f32);
            let cell = table.part(x * width, y * height, width, height);
            let label = cell.part(10.0, 0.0, 0.6 * width - 15.0, height);
            self.services.canvas.text(&name, label, Pen::new(14.0));
            let key = if waiting == Some(action) {
                self.phrase("setting_press_key")
            } else {
                keys.label(action)
            };
            self.button(
                cell.part(0.6 * width, 2.0, 0.4 * width - 10.0, height - 4.0),
                &key,
                Choice::Bind(action),
            );
        }
        self.pair(
            room,
            [
                ("menu_back", Choice::Back),
                ("menu_usual_keys", Choice::UsualKeys),
            ],
        );
    }

    /// What an action is called, unless it is of no use in this game.
    fn name_of(&self, action: Action, name: &str) -> Option<String> {
        let (manifest, data) = (&self.campaign.manifest, &self.campaign.data);
        let is_offered = |action: Action| self.game.is_some_and(|game| action.is_offered(game));
        let hero = &data.characters.get(&manifest.hero[0])?.grants.skills;
        let is_bar_free = is_offered(Action::Page(Page::Skills))
            || manifest.rules.free_bar
            || !data.talents.is_empty()
            || hero.len() > Button::KEYS;
        let has_playable = data.characters.values().any(|it| it.playable);
        let is_of_use = match action {
            _ if action.needs_units() => {
                let has_allies = |game: &Game| game.glimpses().any(|it| game.takes_orders(it.id));
                manifest.rules.army
                    || self.game.is_some_and(has_allies)
                    || data
                        .characters
                        .values()
                        .any(|it| it.companion || it.soldier)
            }
            Action::TakeControl => has_playable,
            Action::Page(Page::Skills) => is_bar_free,
            Action::Page(Page::Talents) => !data.talents.is_empty(),
            Action::Page(Page::Journal) => {
                is_offered(action) || data.quests.values().any(Quest::needs_journal)
            }
            _ => true,
        };
        let phrases = &self.services.phrases;
        Some(match action {
            Action::Skill(key) if is_bar_free || has_playable || manifest.hero.len() > 1 => {
                phrases.fill("key_skill", &[("number", &(key + 1))])
            }
            Action::Skill(key) => match self.game {
                Some(game) => self.text(&game.skills().nth(key)?.skill.name),
                None => self.text(&data.skills.get(hero.get(key)?)?.name),
            },
            Action::Group(number) => phrases.fill("key_group", &[("number", &number)]),
            Action::Belt(slot) => self.text(&data.items.get(manifest.belt.get(slot)?)?.name),
            _ => is_of_use.then(|| phrases.of("key", name).to_owned())?,
        })
    }
}
