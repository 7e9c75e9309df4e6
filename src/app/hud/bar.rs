//! The bar along the bottom: orbs, skills, belt, experience and the buttons of the panels.

use super::Hud;
use crate::app::keys::Action;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::content::data::Seconds;
use crate::space::Colour;

const SLOT: f32 = 50.0;
const BUTTON: f32 = 34.0;
const GAP: f32 = 14.0;
const ORB: f32 = 132.0;
/// The orb's liquid fills this much of its frame's width.
const ORB_HOLE: f32 = 208.0 / 288.0;

const BUTTONS: [(Widget, &str); 4] = [
    (Widget::Button(Action::Bag), "assets/ui/icons/bag.png"),
    (
        Widget::Button(Action::Character),
        "assets/ui/icons/character.png",
    ),
    (Widget::Button(Action::Map), "assets/ui/icons/map.png"),
    (Widget::Pause, "assets/ui/icons/menu.png"),
];

impl Hud<'_> {
    pub(super) fn bar(&mut self) {
        let (screen, hero) = (self.canvas.screen, self.game.hero());
        let slots = (self.game.skills().count() + self.game.belt().count()) as f32;
        let fixed = BUTTON * BUTTONS.len() as f32 + 2.0 * GAP + 64.0;
        let side = SLOT.min((screen.w - 2.0 * ORB - fixed) / slots);
        let width = fixed + slots * side;
        let bar = Area::new((screen.w - width) / 2.0, screen.h - 84.0, width, 110.0);
        self.canvas.panel(bar, "", Widget::Panel);

        let experience = bar.part(32.0, 13.0, bar.w - 64.0, 11.0);
        let share = hero
            .next_level
            .map_or(1.0, |needed| hero.experience as f32 / needed.max(1) as f32);
        self.canvas
            .bar(experience, share, Colour::rgb(200, 160, 70));
        self.canvas.widget(experience, Widget::Experience);

        let mut slot = bar.part(32.0, 28.0, side, side);
        self.skills(&mut slot);
        slot.x += GAP;
        self.belt(&mut slot);
        self.buttons(Area::new(
            slot.x + GAP,
            bar.y + 28.0 + (SLOT - BUTTON) / 2.0,
            BUTTON,
            BUTTON,
        ));

        if hero.points > 0 && !self.controls.open.character {
            let points = self
                .phrases
                .fill("points_waiting", &[("points", &hero.points)]);
            let area = Area::new(screen.w - 150.0, screen.h - 176.0, 140.0, 34.0);
            self.canvas
                .button(area, &points, Widget::Button(Action::Character), true);
        }
        let orb = |x| Area::new(x, screen.h - ORB, ORB, ORB);
        self.orb(
            orb(bar.x - ORB + 22.0),
            hero.health,
            hero.full_health,
            palette::HEALTH,
        );
        self.orb(
            orb(bar.right() - 22.0),
            hero.mana,
            hero.full_mana,
            palette::MANA,
        );
    }

    fn skills(&mut self, slot: &mut Area) {
        let mana = self.game.hero().mana;
        for (index, view) in self.game.skills().enumerate() {
            let tint = match (view.learned, view.skill.mana <= mana) {
                (false, _) => Colour::rgb(55, 55, 55),
                (true, false) => Colour::rgb(90, 100, 190),
                (true, true) => Colour::WHITE,
            };
            let icon = view.skill.icon.as_ref().map(|icon| icon.path());
            self.slot(
                *slot,
                Action::Skill(index),
                icon,
                tint,
                (view.wait, view.skill.cooldown),
            );
            if view.skill.icon.is_none() {
                let initial: String = view.skill.name.chars().take(2).collect();
                self.canvas.text(
                    &initial,
                    *slot,
                    Pen::new(18.0).bold().centred().colour(tint),
                );
            }
            if index == self.controls.last_skill && view.learned {
                self.canvas.stroke(slot.inset(2.0), 1.5, palette::GOLD);
            }
            slot.x += slot.w;
        }
    }

    fn belt(&mut self, slot: &mut Area) {
        let cooldown = self.game.campaign().manifest.rules.belt_cooldown;
        for (index, view) in self.game.belt().enumerate() {
            let tint = if view.count > 0 {
                Colour::WHITE
            } else {
                Colour::rgb(70, 70, 70)
            };
            self.slot(
                *slot,
                Action::Belt(index),
                Some(view.item.art.path()),
                tint,
                (view.wait, cooldown),
            );
            let corner = slot.part(0.0, slot.h - 20.0, slot.w - 6.0, 16.0);
            self.canvas.text(
                &view.count.to_string(),
                corner,
                Pen::new(13.0).bold().right(),
            );
            slot.x += slot.w;
        }
    }

    /// One place in the bar, shaded from the top while it has ticks to `wait`.
    fn slot(
        &mut self,
        area: Area,
        action: Action,
        icon: Option<String>,
        tint: Colour,
        (wait, cooldown): (u32, Seconds),
    ) {
        self.canvas.widget(area, Widget::Button(action));
        self.canvas.border(Border::Slot, area);
        let inside = area.inset(4.0);
        if let Some(icon) = icon {
            self.canvas.image(&icon, inside, tint);
        }
        let waiting = (wait as f32 / cooldown.ticks().max(1) as f32).min(1.0);
        self.canvas.fill(
            Area {
                h: inside.h * waiting,
                ..inside
            },
            palette::SHADE,
        );
        let pen = Pen::new(12.0).bold().colour(palette::GOLD);
        self.canvas.text(
            &self.keys.label(action),
            inside.part(2.0, 0.0, inside.w - 4.0, 15.0),
            pen,
        );
    }

    fn buttons(&mut self, mut area: Area) {
        for (widget, icon) in BUTTONS {
            let beckons =
                widget == Widget::Button(Action::Character) && self.game.hero().points > 0;
            self.canvas.button(area, "", widget, beckons);
            self.canvas.image(icon, area.inset(4.0), Colour::WHITE);
            area.x += area.w;
        }
    }

    fn orb(&mut self, area: Area, now: u32, full: u32, colour: Colour) {
        let hole = Area::around(area.middle(), ORB * ORB_HOLE + 2.0, ORB * ORB_HOLE + 2.0);
        self.canvas.widget(area.inset(8.0), Widget::Panel);
        self.canvas
            .image("assets/ui/orb_fill.png", hole, Colour::rgb(26, 24, 30));
        self.canvas.image_bottom(
            "assets/ui/orb_fill.png",
            hole,
            colour,
            now as f32 / full.max(1) as f32,
        );
        self.canvas
            .image("assets/ui/orb_frame.png", area, Colour::WHITE);
        self.canvas.text(
            &format!("{now} / {full}"),
            hole,
            Pen::new(13.0).bold().centred(),
        );
    }
}
