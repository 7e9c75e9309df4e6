//! The minimap and the full map: a small picture of the area, shown where the hero has been.

use super::Hud;
use super::console::RISE;
use crate::app::chart::Chart;
use crate::app::keys::Action;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::space::{Colour, GroundPoint, PixelRect, WorldPoint, WorldRect};

pub(super) const MINIMAP: [f32; 2] = [216.0, 140.0];
/// The picture is uncovered in squares of this many of its pixels.
const PATCH: u32 = 16;
pub(super) const GOAL: Colour = Colour::rgb(255, 205, 50);

impl Hud<'_> {
    pub(super) fn minimap(&mut self) {
        let [w, h] = MINIMAP;
        let frame = Area::new(self.canvas.screen.w - w - 10.0, 10.0, w, h);
        self.minimap_in(frame);
        let caption = frame.part(4.0, frame.h - 21.0, frame.w - 8.0, 17.0);
        self.canvas.fill(caption, palette::SHADE.with_alpha(130));
        self.canvas
            .text(&self.game.site().title, caption, Pen::new(12.0).centred());
    }

    pub(super) fn minimap_in(&mut self, frame: Area) {
        self.canvas.widget(frame, Widget::Panel);
        self.canvas.border(Border::Tooltip, frame);
        self.chart(frame.inset(4.0), Widget::Minimap);
    }

    pub(super) fn full_map(&mut self) {
        let (screen, bounds) = (self.canvas.screen, self.view.bounds());
        let tallest = screen.h - 200.0 - if self.is_army() { RISE } else { 0.0 };
        let scale = ((screen.w - 120.0) / bounds.width()).min(tallest / bounds.height());
        let (w, h) = ((bounds.width() * scale).max(300.0), bounds.height() * scale);
        let frame = Area::around([screen.w / 2.0, tallest / 2.0 + 54.0], w + 40.0, h + 79.0);
        let window = self
            .canvas
            .panel(frame, &self.game.site().title, Widget::Panel);
        self.close_button(frame, Widget::Button(Action::Map));
        let Some(chart) = self.chart(window, Widget::FullMap) else {
            return;
        };
        let pen = Pen::new(13.0).centred().colour(palette::GOLD);
        for exit in self
            .game
            .exits()
            .filter(|exit| self.game.is_explored(exit.position.cell()))
        {
            let [x, y] = chart.place(self.view.frame.to_world(exit.position));
            let label = Area::around(
                [x, y - 16.0],
                self.canvas.text_width(exit.label, pen) + 8.0,
                16.0,
            );
            self.canvas.text(exit.label, label.kept_in(window), pen);
        }
    }

    fn chart(&mut self, window: Area, widget: Widget) -> Option<Chart> {
        let chart = Chart::of((window, widget), self.game, self.view, self.canvas.pixel())?;
        self.canvas.widget(window, widget);
        self.terrain(chart);
        let (game, hero) = (self.game, self.game.hero().position);
        for exit in game
            .exits()
            .filter(|exit| game.is_explored(exit.position.cell()))
        {
            self.mark(chart, exit.position, "■", Colour::rgb(120, 200, 255), 11.0);
        }
        if let Some((_, at)) = game.portal() {
            self.mark(chart, at, "●", Colour::rgb(120, 200, 255), 12.0);
        }
        for quest in game.quests().iter().rev() {
            if let Some(goal) = quest.step.and_then(|step| game.goal_of(step)) {
                // A goal beyond the window waits at its edge, in the right direction.
                let ([x, y], middle) = (
                    chart.place(self.view.frame.to_world(goal)),
                    chart.window.middle(),
                );
                let (x, y, room) = (x - middle[0], y - middle[1], chart.window.inset(7.0));
                let fit = (room.w / 2.0 / x.abs())
                    .min(room.h / 2.0 / y.abs())
                    .min(1.0);
                let (colour, size) = if quest.quest.side {
                    (palette::TEXT, 12.0)
                } else {
                    (GOAL, 17.0)
                };
                let at = Area::around([middle[0] + x * fit, middle[1] + y * fit], 0.0, 0.0);
                self.canvas
                    .text("◆", at, Pen::new(size).centred().colour(colour));
            }
        }
        match self.is_army() {
            true => self.armies(chart),
            false => self.neighbours(chart),
        }
        self.mark(chart, hero, "●", Colour::WHITE, 10.0);
        self.orders_on(chart);
        Some(chart)
    }

    fn terrain(&mut self, chart: Chart) {
        let bounds = self.view.bounds();
        if self.is_army() {
            // A commander knows the ground. It is dimmed a little, for the dots to stand out.
            let tint = Colour::rgb(225, 225, 225);
            return self.canvas.picture(self.overview, chart.clip(bounds), tint);
        }
        let [width, height] = self.canvas.skin.pictures.size(self.overview);
        let (across, down) = (
            bounds.width() / width as f32,
            bounds.height() / height as f32,
        );
        for y in (0..height).step_by(PATCH as usize) {
            for x in (0..width).step_by(PATCH as usize) {
                let patch = PixelRect::new(x, y, PATCH.min(width - x), PATCH.min(height - y));
                let rect = WorldRect::new(
                    x as f32 * across,
                    y as f32 * down,
                    patch.width as f32 * across,
                    patch.height as f32 * down,
                );
                let rect = rect.moved(bounds.min);
                // A patch at the window's edge is squeezed, not cut, so each needs only one picture.
                let area = chart.clip(rect);
                if area.w > 0.0 && area.h > 0.0 {
                    let is_seen = |at: &WorldPoint| {
                        self.game.is_explored(self.view.frame.to_ground(*at).cell())
                    };
                    let seen = rect.corners().iter().filter(|at| is_seen(at)).count();
                    if seen > 0 {
                        let part = self.canvas.skin.pictures.part(self.overview, patch);
                        self.canvas
                            .picture(part, area, Colour::WHITE.faded(seen as f32 / 4.0));
                    }
                }
            }
        }
    }

    pub(super) fn mark(
        &mut self,
        chart: Chart,
        at: GroundPoint,
        sign: &str,
        colour: Colour,
        size: f32,
    ) {
        let at = chart.place(self.view.frame.to_world(at));
        if chart.window.inset(3.0).contains(at) {
            self.canvas.text(
                sign,
                Area::around(at, 0.0, 0.0),
                Pen::new(size).bold().centred().colour(colour),
            );
        }
    }
}
