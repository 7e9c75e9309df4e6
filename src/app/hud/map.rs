//! The minimap and the full map: a small picture of the area, shown where the hero has been.

use super::Hud;
use crate::app::keys::Action;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::game::Side;
use crate::space::{Colour, GroundPoint, PixelRect, WorldPoint, WorldRect};

pub(super) const MINIMAP: [f32; 2] = [216.0, 140.0];
/// The picture is uncovered in squares of this many of its pixels.
const PATCH: u32 = 16;
const GOAL: Colour = Colour::rgb(255, 205, 50);

/// Where a map is drawn.
#[derive(Clone, Copy)]
struct Chart {
    window: Area,
    /// The world point in the window's middle.
    centre: WorldPoint,
    /// Units to a world pixel.
    scale: f32,
}

impl Chart {
    fn place(self, at: WorldPoint) -> [f32; 2] {
        let (offset, [x, y]) = ((at - self.centre) * self.scale, self.window.middle());
        [x + offset.x, y + offset.y]
    }

    /// The part of the window that shows a box of the world.
    fn clip(self, rect: WorldRect) -> Area {
        let ([left, top], [right, bottom]) = (self.place(rect.min), self.place(rect.max));
        let (x, y) = (left.max(self.window.x), top.max(self.window.y));
        Area::new(
            x,
            y,
            right.min(self.window.right()) - x,
            bottom.min(self.window.bottom()) - y,
        )
    }
}

impl Hud<'_> {
    pub(super) fn minimap(&mut self) {
        let frame = Area::new(
            self.canvas.screen.w - MINIMAP[0] - 10.0,
            10.0,
            MINIMAP[0],
            MINIMAP[1],
        );
        self.canvas.widget(frame, Widget::Button(Action::Map));
        self.canvas.border(Border::Tooltip, frame);
        // Moving by whole pixels keeps the patches from shimmering.
        let scale = 3.0 / self.view.frame.width;
        let step = self.canvas.pixel() / scale;
        let centre =
            (self.view.frame.to_world(self.game.hero().position) * (1.0 / step)).round() * step;
        self.chart(Chart {
            window: frame.inset(4.0),
            centre,
            scale,
        });
        let caption = frame.part(4.0, frame.h - 21.0, frame.w - 8.0, 17.0);
        self.canvas.fill(caption, palette::SHADE.with_alpha(130));
        self.canvas
            .text(&self.game.site().title, caption, Pen::new(12.0).centred());
    }

    pub(super) fn full_map(&mut self) {
        let (screen, bounds) = (self.canvas.screen, self.view.bounds());
        let scale = ((screen.w - 120.0) / bounds.width()).min((screen.h - 200.0) / bounds.height());
        let (w, h) = ((bounds.width() * scale).max(300.0), bounds.height() * scale);
        let frame = Area::around([screen.w / 2.0, screen.h / 2.0 - 46.0], w + 40.0, h + 79.0);
        let window = self
            .canvas
            .panel(frame, &self.game.site().title, Widget::Panel);
        self.close_button(frame, Widget::Button(Action::Map));
        let chart = Chart {
            window,
            centre: bounds.centre(),
            scale,
        };
        self.chart(chart);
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

    fn chart(&mut self, chart: Chart) {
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
        for character in game
            .characters()
            .filter(|it| !(it.hidden && it.side == Side::Monster))
            .filter(|it| it.health > 0 && game.is_explored(it.position.cell()))
        {
            let (sign, colour, size) = match character.side {
                Side::Monster if character.position.distance(hero) > 24 * GroundPoint::PER_CELL => {
                    continue;
                }
                Side::Monster => ("●", palette::BAD, 7.0),
                Side::Companion => ("●", palette::GOOD, 7.0),
                _ if character.has_news => ("!", GOAL, 14.0),
                _ => ("●", Colour::rgb(170, 190, 230), 6.0),
            };
            self.mark(chart, character.position, sign, colour, size);
        }
        self.mark(chart, hero, "●", Colour::WHITE, 10.0);
    }

    fn terrain(&mut self, chart: Chart) {
        let bounds = self.view.bounds();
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

    fn mark(&mut self, chart: Chart, at: GroundPoint, sign: &str, colour: Colour, size: f32) {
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
