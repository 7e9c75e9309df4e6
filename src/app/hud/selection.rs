//! The panel of an army's selection: one in detail, each of one kind, or a card for each kind.

use super::{Hud, draw_face};
use crate::app::controls::Squad;
use crate::app::keys::Verb;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::game::{CharacterView, EntityId};
use crate::space::Colour;

/// The width of a kind's card, and the most for one among several.
const CARD: f32 = 76.0;
const WIDEST_CARD: f32 = 120.0;
const TILE: [f32; 2] = [26.0, 29.0];
const DETAIL: Pen = Pen::new(13.0).colour(palette::DIM);

/// Green when whole, and red when nearly dead.
pub(super) fn vigour(share: f32) -> Colour {
    match share {
        ..0.3 => Colour::rgb(235, 110, 40),
        ..0.6 => Colour::rgb(215, 190, 60),
        _ => Colour::rgb(80, 190, 75),
    }
}

impl Hud<'_> {
    pub(super) fn selection_panel(&mut self, panel: Area) {
        self.canvas.widget(panel, Widget::Panel);
        self.canvas.border(Border::Tooltip, panel);
        let (room, controls) = (panel.inset(8.0), self.controls);
        match (&controls.selection[..], &controls.muster.squads[..]) {
            ([], _) => {
                let text = self.instruction("selection_empty", &[]);
                self.canvas.text(&text, room, DETAIL.centred());
            }
            ([one], _) => (self.game.character(*one).iter()).for_each(|it| self.unit(room, it)),
            (units, [squad]) => {
                self.squad(Area { w: CARD, ..room }, squad);
                self.tiles(
                    room.part(CARD + 6.0, 0.0, room.w - CARD - 6.0, room.h),
                    units,
                );
            }
            (_, squads) => {
                let width = WIDEST_CARD.min(room.w / squads.len() as f32);
                for (index, squad) in squads.iter().enumerate() {
                    self.squad(room.part(index as f32 * width, 0.0, width, room.h), squad);
                }
            }
        }
    }

    /// All of one kind: a face, their number, and their health together.
    fn squad(&mut self, card: Area, squad: &Squad) {
        let is_pointed = self.canvas.widget(card, Widget::Squad(squad.kind));
        let kind = &self.game.campaign().data.characters[&squad.kind];
        let side = (card.w - 4.0).min(card.h - 26.0);
        let face = card.part((card.w - side) / 2.0, 0.0, side, side);
        self.canvas.border(Border::Slot, face);
        draw_face(self.canvas, face.inset(4.0), kind, Colour::WHITE);
        if is_pointed {
            self.canvas.stroke(face, 2.0, palette::GOLD);
        }
        self.corner_number(face, squad.count);
        let share = super::share(squad.health, squad.full_health);
        self.canvas
            .bar(face.part(0.0, side, side, 10.0), share, vigour(share));
        let name = card.part(2.0, side + 11.0, card.w - 4.0, 15.0);
        (self.canvas).text(
            &self.phrases.text(&kind.name),
            name,
            Pen::new(11.0).centred(),
        );
    }

    /// A small face for each, as far as there is room.
    fn tiles(&mut self, room: Area, units: &[EntityId]) {
        let columns = (room.w / TILE[0]) as usize;
        let fit = columns * (room.h / TILE[1]) as usize;
        let shown = if units.len() > fit {
            fit - 2
        } else {
            units.len()
        };
        let tile = |index: usize| {
            let [x, y] = [index % columns, index / columns].map(|it| it as f32);
            room.part(x * TILE[0], y * TILE[1], TILE[0] - 2.0, TILE[1] - 2.0)
        };
        let glimpses = units[..shown]
            .iter()
            .filter_map(|id| self.game.glimpse(*id));
        for (index, unit) in glimpses.enumerate() {
            let (area, kind) = (
                tile(index),
                &self.game.campaign().data.characters[&unit.kind],
            );
            let is_pointed = self.canvas.widget(area, Widget::Unit(unit.id));
            draw_face(self.canvas, Area { h: area.w, ..area }, kind, Colour::WHITE);
            let share = super::share(unit.health, unit.full_health);
            self.canvas
                .fill(area.part(0.0, area.w, area.w * share, 3.0), vigour(share));
            if is_pointed {
                self.canvas.stroke(area, 1.5, palette::GOLD);
            }
        }
        if shown < units.len() {
            let (more, w) = (format!("+{}", units.len() - shown), 2.0 * TILE[0]);
            self.canvas.text(
                &more,
                Area { w, ..tile(shown) },
                Pen::new(13.0).bold().centred(),
            );
        }
    }

    fn unit(&mut self, room: Area, unit: &CharacterView) {
        let face = Area { w: room.h, ..room };
        self.canvas.widget(face, Widget::Unit(unit.id));
        self.portrait(face, unit);
        let mut facts = room.part(face.w + 10.0, 0.0, 200.0, room.h);
        let title = Pen::new(16.0).bold().colour(palette::GOLD);
        self.canvas
            .text(&self.phrases.text(&unit.name), facts.cut_top(24.0), title);
        let (bar, share) = (facts.cut_top(18.0), super::health_share(unit));
        self.canvas
            .bar(bar, share, vigour(share).times(Colour::rgb(190, 190, 190)));
        let health = format!("{} / {}", unit.health, unit.full_health);
        self.canvas
            .text(&health, bar, Pen::new(12.0).bold().centred());
        let damage = self.game.damage_of(unit.id);
        let values: [(_, &dyn std::fmt::Display); 3] = [
            ("level", &unit.level),
            ("least", &damage.least),
            ("most", &damage.most),
        ];
        facts.cut_top(4.0);
        self.canvas.text(
            &self.phrases.fill("selection_stats", &values),
            facts.cut_top(20.0),
            DETAIL,
        );
        let doing = match self.game.orders_of(unit.id).next() {
            Some(first) => self.phrases.of("doing", Verb::of(first.order)),
            None if unit.fighting => self.phrases.get("doing_focus"),
            None => self.phrases.get("doing_stop"),
        };
        self.canvas.text(doing, facts.cut_top(20.0), DETAIL);

        let left = facts.right() + 12.0;
        let mut rest = Area::new(left, room.y, room.right() - left, room.h - 28.0);
        self.canvas.paragraphs(
            rest,
            &[(self.phrases.text(&unit.kind.description).into(), DETAIL)],
        );
        rest = rest.part(0.0, rest.h + 2.0, rest.w, 26.0);
        self.statuses(unit.id, rest, 0.0);
    }
}
