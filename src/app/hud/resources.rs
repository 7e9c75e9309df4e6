//! Health and the first resource in orbs, and any other resources as small bars.

use super::Hud;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::Widget;
use crate::content::data::ResourceId;
use crate::game::ResourceView;
use crate::space::Colour;

pub const ORB: f32 = 132.0;
/// The orb's liquid fills this much of its frame's width.
const ORB_HOLE: f32 = 208.0 / 288.0;
const SMALL_BAR: [f32; 2] = [130.0, 17.0];

impl<'a> Hud<'a> {
    /// The hero's resources, led by the one that most of its skills cost.
    pub(super) fn own_resources(&self) -> Vec<ResourceView<'a>> {
        let game = self.game;
        let mut all: Vec<_> = game
            .resources(game.hero().id)
            .filter(|it| it.full > 0)
            .collect();
        // Those that its kind can learn count too, so that the orb does not change as it does.
        let (data, kind) = (
            &game.campaign().data,
            game.character(game.hero().id).map(|it| it.kind),
        );
        let skills = kind.iter().flat_map(|kind| {
            let taught = kind
                .talents
                .iter()
                .flat_map(|id| &data.talents[id].grants.skills);
            kind.grants.skills.iter().chain(&kind.attack).chain(taught)
        });
        let uses = |id| {
            skills
                .clone()
                .filter(|it| data.skills[*it].cost.contains_key(&id))
                .count()
        };
        all.sort_by_cached_key(|it| std::cmp::Reverse(uses(it.id)));
        all
    }

    /// The small bars stand two high, over the right end of the bar.
    pub(super) fn small_bars_width(&self) -> f32 {
        (self.own_resources().len() / 2) as f32 * SMALL_BAR[0]
    }

    pub(super) fn resources(&mut self, bar: Area) {
        let (hero, top) = (self.game.hero(), self.canvas.screen.h - ORB);
        let health = self.game.campaign().data.resources.get(&ResourceId::Health);
        let colour = health.map_or(palette::HEALTH, |it| it.color);
        let orb = |x| Area::new(x, top, ORB, ORB);
        self.orb(
            orb(bar.x - ORB + 22.0),
            hero.health,
            hero.full_health,
            colour,
        );

        let mut resources = self.own_resources().into_iter();
        if let Some(first) = resources.next() {
            self.orb(
                orb(bar.right() - 22.0),
                first.amount,
                first.full,
                first.resource.color,
            );
        }
        let [w, h] = SMALL_BAR;
        for (index, view) in resources.enumerate() {
            let [column, row] = [index / 2 + 1, index % 2 + 1].map(|it| it as f32);
            let area = bar.part(
                bar.w - 32.0 - column * w + 3.0,
                -row * (h + 1.0),
                w - 3.0,
                h,
            );
            let colour = view.resource.color.times(Colour::rgb(140, 140, 140));
            self.canvas
                .bar(area, view.amount as f32 / view.full as f32, colour);
            let text = format!(
                "{} / {} {}",
                view.amount,
                view.full,
                self.phrases.text(&view.resource.name)
            );
            self.canvas
                .text(&text, area.inset(3.0), Pen::new(11.0).bold().centred());
        }
    }

    fn orb(&mut self, area: Area, now: u32, full: u32, colour: Colour) {
        let hole = Area::around(area.middle(), ORB * ORB_HOLE + 2.0, ORB * ORB_HOLE + 2.0);
        let (canvas, liquid) = (&mut *self.canvas, "assets/ui/orb_fill.png");
        canvas.widget(area.inset(8.0), Widget::Panel);
        canvas.image(liquid, hole, Colour::rgb(26, 24, 30));
        canvas.image_bottom(liquid, hole, colour, super::share(now, full));
        canvas.image("assets/ui/orb_frame.png", area, Colour::WHITE);
        canvas.text(
            &format!("{now} / {full}"),
            hole,
            Pen::new(13.0).bold().centred(),
        );
    }
}
