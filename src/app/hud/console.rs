//! What an army has in place of the hero's bar: the map, the groups, the selection and the orders
//! along the bottom, and the hero's own things in the top corners.

use super::map::Goal;
use super::{Hud, draw_face};
use crate::app::keys::{Action, Verb};
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::content::Phrases;
use crate::game::Button;
use crate::space::Colour;

const MARGIN: f32 = 6.0;
/// The least and the most width of the map, and its height. A wide field has a wide map.
const MAP: [f32; 3] = [150.0, 310.0, 150.0];
/// The side of an order's button, and of one beside a hero's companions.
const KEY: f32 = 46.0;
const SMALL_KEY: f32 = 40.0;
const CARD: [f32; 2] = [4.0 * KEY + 12.0, 2.0 * KEY + 12.0];
const WIDEST_PANEL: f32 = 620.0;
const TAB: [f32; 2] = [64.0, 30.0];
/// How far it rises over where the hero's bar would end.
pub(super) const RISE: f32 = 54.0;
/// The room that the buttons of the panels take at the top right.
pub(super) const MENU_ROW: f32 = 44.0;

impl Hud<'_> {
    pub(super) fn console(&mut self, goals: &[Goal]) {
        let floor = self.canvas.screen.h - MARGIN;
        let (field, [least, most, height]) = (self.view.bounds(), MAP);
        let width = (height - 8.0) * field.width() / field.height() + 8.0;
        let width = width.min(most).min(self.canvas.screen.w / 4.0).max(least);
        let map = Area::new(MARGIN, floor - height, width, height);
        self.minimap_in(map, goals);
        let right = self.canvas.screen.w - MARGIN;
        let card = Area::new(right - CARD[0], floor - CARD[1], CARD[0], CARD[1]);
        self.order_card(card, KEY);

        let room = card.x - map.right() - 2.0 * MARGIN;
        let middle = [(map.right() + card.x) / 2.0, card.middle()[1]];
        let panel = Area::around(middle, room.min(WIDEST_PANEL), card.h);
        self.selection_panel(panel);
        self.group_tabs(panel.part(0.0, -TAB[1] - 2.0, panel.w, TAB[1]));
        self.menu_row([right, MARGIN]);
    }

    /// The orders under a hero's frames, while any companion is selected.
    pub(super) fn companions_card(&mut self, [x, y]: [f32; 2]) {
        if !self.controls.selection.is_empty() {
            let card = Area::new(x, y, 4.0 * SMALL_KEY + 12.0, 2.0 * SMALL_KEY + 12.0);
            self.order_card(card, SMALL_KEY);
        }
    }

    /// A button for each order and for the pause. One is lit while it is armed or being carried out.
    fn order_card(&mut self, card: Area, side: f32) {
        self.canvas.widget(card, Widget::Panel);
        self.canvas.border(Border::Tooltip, card);
        let controls = self.controls;
        let in_hand =
            |verb| (controls.muster.routes.iter()).any(|it| Verb::of(it.legs[0].0) == verb);
        let actions = Verb::ALL
            .map(Action::Order)
            .into_iter()
            .chain([Action::Pause]);
        for (index, action) in actions.enumerate() {
            let [x, y] = [index % 4, index / 4].map(|it| 6.0 + it as f32 * side);
            let area = card.part(x, y, side, side);
            let (icon, is_on, is_of_use) = match action {
                Action::Order(verb) => (
                    Phrases::key("order", verb),
                    controls.armed.map_or(in_hand(verb), |it| it == verb),
                    !controls.selection.is_empty(),
                ),
                _ => ("pause".to_owned(), controls.is_paused, true),
            };
            let is_pointed = self.canvas.widget(area, Widget::Button(action));
            self.canvas.border(Border::Slot, area);
            let tint = Colour::WHITE.faded(if is_of_use { 1.0 } else { 0.3 });
            (self.canvas).image(
                &format!("assets/ui/icons/{icon}.png"),
                area.inset(5.0),
                tint,
            );
            if is_on || (is_pointed && is_of_use) {
                let colour = if is_on { palette::GOOD } else { palette::GOLD };
                self.canvas.stroke(area.inset(2.0), 1.5, colour);
            }
            self.key_label(area, action);
        }
    }

    /// A tab for the whole army, and one for each group that has anyone.
    fn group_tabs(&mut self, row: Area) {
        let groups = &self.controls.muster.groups;
        let width = TAB[0].min(row.w / (groups.len() + 1) as f32);
        let mut tab = row.part(0.0, 0.0, width, row.h);
        let face = self.tab(tab, Action::SelectArmy, self.view.census.army, false);
        self.canvas
            .image("assets/ui/icons/sword.png", face, Colour::WHITE);
        self.tab_key(face, Action::SelectArmy);
        for &(number, count, kind, is_selected) in groups {
            tab.x += width;
            let face = self.tab(tab, Action::Group(number), count, is_selected);
            let kind = &self.game.campaign().data.characters[&kind];
            draw_face(self.canvas, face, kind, Colour::WHITE);
            self.tab_key(face, Action::Group(number));
        }
    }

    /// Gives the place for its picture.
    fn tab(&mut self, tab: Area, action: Action, count: usize, is_selected: bool) -> Area {
        let is_pointed = self.canvas.widget(tab, Widget::Button(action));
        self.canvas.border(Border::Tooltip, tab);
        if is_selected || is_pointed {
            let colour = if is_selected {
                palette::GOOD
            } else {
                palette::GOLD
            };
            self.canvas.stroke(tab.inset(1.0), 1.5, colour);
        }
        let number = tab.part(tab.h - 3.0, 0.0, tab.w - tab.h, tab.h);
        self.canvas
            .text(&count.to_string(), number, Pen::new(13.0).centred());
        tab.part(4.0, 4.0, tab.h - 8.0, tab.h - 8.0)
    }

    fn tab_key(&mut self, face: Area, action: Action) {
        let pen = Pen::new(12.0).bold().colour(palette::GOLD);
        self.canvas.text(
            &self.keys.label(action),
            face.part(0.0, -7.0, 0.0, 12.0),
            pen,
        );
    }

    /// The hero's resources, skills and belt, under its frame. Gives the height that they take.
    pub(super) fn hero_keys(&mut self, frame: Area) -> f32 {
        let mut room = frame.part(0.0, frame.h + 2.0, frame.w, 0.0);
        for view in self.own_resources() {
            let share = view.amount as f32 / view.full as f32;
            self.canvas
                .bar(room.cut_top(11.0), share, view.resource.color);
        }
        let mut slot = room.part(0.0, 2.0, SMALL_KEY, SMALL_KEY);
        for (button, skill) in self.places() {
            if matches!(button, Button::Key(_)) {
                self.place(slot, button, skill);
                slot.x += slot.w;
            }
        }
        self.belt(&mut slot);
        let bottom = if slot.x > frame.x {
            slot.bottom()
        } else {
            slot.y
        };
        bottom - frame.bottom()
    }

    /// Says that time stands still, and how to go on.
    pub(super) fn pause_sign(&mut self) {
        if self.controls.is_paused {
            let (screen, key) = (self.canvas.screen, self.keys.label(Action::Pause));
            self.canvas
                .stroke(screen, 3.0, palette::GOLD.with_alpha(170));
            let text = self.phrases.fill("paused", &[("key", &key)]);
            let pen = Pen::new(16.0).bold().centred().colour(palette::GOLD);
            // It keeps clear of the full map's title.
            let y = if self.controls.open.map { 96.0 } else { 68.0 };
            let sign = Area::around(
                [screen.w / 2.0, y],
                self.canvas.text_width(&text, pen) + 32.0,
                32.0,
            );
            self.canvas.border(Border::Tooltip, sign);
            self.canvas.text(&text, sign, pen);
        }
    }
}
