//! The bar along the bottom: orbs, skills, belt, experience and the buttons of the panels.

use super::Hud;
use super::console::RISE;
use super::resources::ORB;
use crate::app::keys::{Action, Page};
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::space::Colour;

const SLOT: f32 = 50.0;
const BUTTON: f32 = 34.0;
const GAP: f32 = 14.0;
/// The height of the row of statuses over the bar.
const SHELF: f32 = 38.0;

const BUTTONS: [(Widget, &str); 7] = [
    (Widget::Button(Action::Bag), "bag"),
    (Widget::Button(Action::Character), "character"),
    (Widget::Button(Action::Page(Page::Skills)), "skill_book"),
    (Widget::Button(Action::Page(Page::Talents)), "talents"),
    (Widget::Button(Action::Page(Page::Journal)), "quest"),
    (Widget::Button(Action::Map), "map"),
    (Widget::Pause, "menu"),
];

impl Hud<'_> {
    fn offered_buttons(&self) -> Vec<(Widget, &'static str)> {
        let mut buttons = BUTTONS.to_vec();
        buttons.retain(|(it, _)| !matches!(it, Widget::Button(it) if !it.is_offered(self.game)));
        buttons
    }

    /// The bar, and the side of each of its slots.
    fn bar_layout(&self) -> (Area, f32) {
        let screen = self.canvas.screen;
        let slots = (self.places().len() + self.game.belt().count()) as f32;
        let fixed = BUTTON * self.offered_buttons().len() as f32 + 2.0 * GAP + 64.0;
        let side = SLOT.min((screen.w - 2.0 * ORB - fixed) / slots);
        let width = fixed + slots * side;
        let bar = Area::new((screen.w - width) / 2.0, screen.h - 84.0, width, 110.0);
        (bar, side)
    }

    pub(super) fn inner_bar_width(&self) -> f32 {
        match self.is_army() {
            true => self.canvas.screen.w - 500.0,
            false => self.bar_layout().0.w - 64.0,
        }
    }

    pub(super) fn bar(&mut self) {
        let (hero, (bar, side)) = (self.game.hero(), self.bar_layout());
        self.canvas.panel(bar, "", Widget::Panel);

        let experience = bar.part(32.0, 13.0, bar.w - 64.0, 11.0);
        let share = hero
            .next_level
            .map_or(1.0, |needed| super::share(hero.experience, needed));
        self.canvas
            .bar(experience, share, Colour::rgb(200, 160, 70));
        self.canvas.widget(experience, Widget::Experience);

        let mut slot = bar.part(32.0, 28.0 + (SLOT - side) / 2.0, side, side);
        for (button, skill) in self.places() {
            self.place(slot, button, skill);
            slot.x += side;
        }
        slot.x += GAP;
        self.belt(&mut slot);
        let first = Area::new(
            slot.x + GAP,
            slot.middle()[1] - BUTTON / 2.0,
            BUTTON,
            BUTTON,
        );
        self.buttons(first, &self.offered_buttons());
        self.points_waiting();
        self.resources(bar);
        let shelf = bar.part(
            32.0,
            -SHELF,
            bar.w - 64.0 - self.small_bars_width(),
            SHELF - 4.0,
        );
        self.statuses(hero.id, shelf, 0.0);
    }

    /// The buttons of the panels, which end at a top right corner. It is for a game with no bar.
    pub(super) fn menu_row(&mut self, [right, top]: [f32; 2]) {
        let buttons = self.offered_buttons();
        let left = right - BUTTON * buttons.len() as f32;
        self.buttons(Area::new(left, top, BUTTON, BUTTON), &buttons);
        self.points_waiting();
    }

    /// How far notices keep above the bar, to clear the statuses and resources over it.
    pub(super) fn shelf_height(&self) -> f32 {
        if self.is_army() {
            return RISE;
        }
        let is_bare =
            self.small_bars_width() == 0.0 && self.shown_statuses(self.game.hero().id).is_empty();
        if is_bare { 0.0 } else { SHELF }
    }

    /// The most that the row over the bar can come to in this game, with its countdowns.
    pub fn tallest_shelf(&self) -> f32 {
        let mut statuses = self.game.campaign().data.statuses.values();
        let is_used = self.small_bars_width() > 0.0
            || self.has_own_statuses()
            || statuses.any(|it| it.icon.is_some());
        if is_used { SHELF + 6.0 } else { 0.0 }
    }

    /// The talent points that members could spend now.
    fn talent_points(&self) -> u32 {
        let game = self.game;
        let learners = game
            .members()
            .filter(|id| game.talents(*id).any(|it| it.next.is_ok()));
        learners.map(|id| game.talent_points(id)).sum()
    }

    fn points_waiting(&mut self) {
        let (screen, open) = (self.canvas.screen, &self.controls.open);
        let mut area = Area::new(screen.w - 150.0, screen.h - 176.0, 140.0, 34.0);
        let talents = Action::Page(Page::Talents);
        for (points, is_open, phrase, action) in [
            (
                self.game.hero().points,
                open.character,
                "points_waiting",
                Action::Character,
            ),
            (
                self.talent_points(),
                open.page == Some(Page::Talents),
                "talents_waiting",
                talents,
            ),
        ] {
            if points > 0 && !is_open {
                let label = self.phrases.fill(phrase, &[("points", &points)]);
                self.canvas
                    .button(area, &label, Widget::Button(action), true);
                area.y -= area.h + 2.0;
            }
        }
    }

    pub(super) fn belt(&mut self, slot: &mut Area) {
        let cooldown = self.game.campaign().manifest.rules.belt_cooldown;
        for (index, view) in self.game.belt().enumerate() {
            let tint = if view.count > 0 {
                Colour::WHITE
            } else {
                Colour::rgb(70, 70, 70)
            };
            let action = Action::Belt(index);
            self.canvas.widget(*slot, Widget::Button(action));
            self.canvas.border(Border::Slot, *slot);
            self.canvas
                .image(&view.item.art.path(), slot.inset(4.0), tint);
            self.shade(slot.inset(4.0), view.wait, cooldown.ticks());
            self.key_label(*slot, action);
            let corner = slot.part(0.0, slot.h - 20.0, slot.w - 6.0, 16.0);
            self.canvas.text(
                &view.count.to_string(),
                corner,
                Pen::new(13.0).bold().right(),
            );
            slot.x += slot.w;
        }
    }

    /// Darkens an icon from the top, by a part of the whole.
    pub(super) fn shade(&mut self, area: Area, part: u32, whole: u32) {
        let h = area.h * super::share(part, whole).min(1.0);
        self.canvas.fill(Area { h, ..area }, palette::SHADE);
    }

    pub(super) fn key_label(&mut self, slot: Area, action: Action) {
        let pen = Pen::new(12.0).bold().colour(palette::GOLD);
        let corner = slot.part(5.0, 4.0, slot.w - 8.0, 15.0);
        self.canvas.text(&self.keys.label(action), corner, pen);
    }

    fn buttons(&mut self, mut area: Area, buttons: &[(Widget, &str)]) {
        for &(widget, icon) in buttons {
            let beckons = match widget {
                Widget::Button(Action::Character) => self.game.hero().points > 0,
                Widget::Button(Action::Page(Page::Talents)) => self.talent_points() > 0,
                _ => false,
            };
            self.canvas.button(area, "", widget, beckons);
            let icon = format!("assets/ui/icons/{icon}.png");
            self.canvas.image(&icon, area.inset(4.0), Colour::WHITE);
            area.x += area.w;
        }
    }
}
