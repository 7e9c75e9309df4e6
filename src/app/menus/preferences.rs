//! The settings and the key bindings.

use super::{BUTTON_HEIGHT, Choice, Painter};
use crate::app::keys::{Action, Page};
use crate::app::settings::Slider;
use crate::app::ui::{Area, Pen};
use crate::app::widget::Widget;
use crate::content::data::Quest;
use crate::game::{Button, Game};
use crate::space::Colour;

const ROW: f32 = 44.0;
const KEY_ROW: f32 = 34.0;

impl Painter<'_> {
    pub(super) fn settings(&mut self) {
        let mut room = self.panel(
            "menu_settings",
            460.0,
            5.0 * ROW + 2.0 * BUTTON_HEIGHT + 10.0,
        );
        for slider in Slider::ALL {
            let row = room.cut_top(ROW);
            let (value, (least, most)) = (
                *self.services.settings.value(slider),
                slider.range().into_inner(),
            );
            let (canvas, share) = (&mut self.services.canvas, (value - least) / (most - least));
            canvas.text(
                self.services.phrases.of("setting", slider),
                row.part(10.0, 0.0, 160.0, ROW),
                Pen::new(16.0),
            );
            let track = row.part(180.0, 0.0, 200.0, ROW);
            canvas.widget(
                track.part(-12.0, 0.0, track.w + 24.0, ROW),
                Widget::Slider(slider),
            );
            canvas.bar(
                Area::around(track.middle(), track.w, 12.0),
                share,
                Colour::rgb(190, 150, 70),
            );
            canvas.image(
                "assets/ui/knob.png",
                Area::around([track.x + track.w * share, track.middle()[1]], 24.0, 24.0),
                Colour::WHITE,
            );
            canvas.text(
                &format!("{:.0}%", value * 100.0),
                row.part(0.0, 0.0, row.w - 10.0, ROW),
                Pen::new(15.0).right(),
            );
        }
        let settings = &self.services.settings;
        let state = self.phrase(if settings.full_screen {
            "setting_on"
        } else {
            "setting_off"
        });
        let filter = settings.loot_filter_name(self.campaign, &self.services.phrases);
        for (name, value, choice) in [
            ("setting_full_screen", state, Choice::FullScreen),
            ("setting_loot_filter", filter, Choice::LootFilter),
        ] {
            let (row, name) = (room.cut_top(ROW), self.phrase(name));
            (self.services.canvas).text(&name, row.part(10.0, 0.0, 160.0, ROW), Pen::new(16.0));
            self.button(row.part(180.0, 5.0, 200.0, ROW - 10.0), &value, choice);
        }
        room.cut_top(10.0);
        self.column(
            &mut room,
            &[("menu_keys", Choice::Keys), ("menu_back", Choice::Back)],
        );
    }

    pub(super) fn keys(&mut self, waiting: Option<Action>) {
        let keys = self.services.settings.keys(self.campaign);
        let actions: Vec<_> = (keys.actions())
            .filter_map(|(action, name)| Some((action, self.name_of(action, name)?)))
            .collect();
        let (columns, width) = match actions.len() {
            ..=30 => (3, 300.0),
            _ => (4, 240.0),
        };
        let (rows, foot) = (actions.len().div_ceil(columns), 2.0 * BUTTON_HEIGHT + 10.0);
        let height = KEY_ROW.min((self.services.canvas.screen.h - foot - 90.0) / rows as f32);
        let mut room = self.panel(
            "menu_keys",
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
        self.column(
            &mut room,
            &[
                ("menu_usual_keys", Choice::UsualKeys),
                ("menu_back", Choice::Back),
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
                Some(game) => game.skills().nth(key)?.skill.name.clone(),
                None => data.skills.get(hero.get(key)?)?.name.clone(),
            },
            Action::Group(number) => phrases.fill("key_group", &[("number", &number)]),
            Action::Belt(slot) => data.items.get(manifest.belt.get(slot)?)?.name.clone(),
            _ => is_of_use.then(|| phrases.of("key", name).to_owned())?,
        })
    }
}
