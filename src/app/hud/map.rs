//! The minimap, the full map and the map over the view. A hero's show a plan of what has been
//! explored, and an army's a small picture of the whole field.

use super::Hud;
use super::console::RISE;
use super::spacing::Spacing;
use crate::app::chart::Chart;
use crate::app::keys::Action;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::app::world::Ground;
use crate::game::LandmarkKind;
use crate::space::{Colour, GroundPoint};

pub(super) const MINIMAP: [f32; 2] = [216.0, 140.0];
/// On the overlay, the name of anything nearer would lie across the hero.
const NEAR_HERO: i32 = 16 * GroundPoint::PER_CELL;
pub(super) const GOAL: Colour = Colour::rgb(255, 205, 50);
const WAY: Colour = Colour::rgb(120, 200, 255);
const WALL: Colour = Colour::rgb(226, 208, 168);
const GROUNDS: [(Ground, Colour); 2] = [
    (Ground::Floor, Colour::rgb(74, 66, 58)),
    (Ground::Low, Colour::rgb(38, 62, 92)),
];
/// The width of a cell on the map over the view.
const OVERLAY_CELL: f32 = 6.0;
/// Where a cell is narrower than this, walls would run together, and only the floor is drawn.
const LEAST_WITH_WALLS: f32 = 1.5;

/// Where a quest leads, and whether it is a side quest.
pub(super) type Goal = (GroundPoint, bool);

impl Hud<'_> {
    /// The goals of the quests, the main one last. They take a search, so all maps share them.
    pub(super) fn goals(&self) -> Vec<Goal> {
        let quests = self.game.active_quests().into_iter().rev();
        (quests.filter_map(|it| Some((self.game.goal_of(it.step?)?, it.quest.side)))).collect()
    }

    /// Thin lines over the view, which take no click.
    pub(super) fn overlay(&mut self, goals: &[Goal]) {
        let screen = self.canvas.screen;
        let window = screen.part(20.0, 60.0, screen.w - 40.0, screen.h - 160.0);
        let chart = Chart::round_hero(
            window,
            OVERLAY_CELL,
            self.game,
            self.view,
            self.canvas.pixel(),
        );
        // A fight is watched, and the map only glanced at.
        let opacity = if self.view.fight.is_on() { 0.45 } else { 0.9 };
        for strip in self.view.survey.strips(chart.shown(), Ground::Floor, 1) {
            (self.canvas).fill(
                chart.clip(strip),
                Colour::rgb(8, 12, 28).faded(0.4 * opacity),
            );
        }
        self.walls(chart, 3.0, Colour::BLACK.faded(0.6 * opacity));
        self.walls(chart, 1.1, Colour::rgb(205, 228, 255).faded(opacity));
        self.landmarks(chart, Some(NEAR_HERO));
        self.quest_marks(chart, goals);
        self.mark(
            chart,
            self.game.hero().position,
            "●",
            Colour::WHITE.faded(opacity),
            11.0,
        );
    }

    pub(super) fn minimap(&mut self, goals: &[Goal]) {
        let [w, h] = MINIMAP;
        let frame = Area::new(self.canvas.screen.w - w - 10.0, 10.0, w, h);
        self.minimap_in(frame, goals);
        let caption = frame.part(4.0, frame.h - 21.0, frame.w - 8.0, 17.0);
        self.canvas.fill(caption, palette::SHADE.with_alpha(130));
        self.canvas.text(
            &self.phrases.text(&self.game.site().title),
            caption,
            Pen::new(12.0).centred(),
        );
    }

    pub(super) fn minimap_in(&mut self, frame: Area, goals: &[Goal]) {
        self.canvas.widget(frame, Widget::Panel);
        self.canvas.border(Border::Tooltip, frame);
        self.chart(frame.inset(4.0), Widget::Minimap, goals);
    }

    pub(super) fn full_map(&mut self, goals: &[Goal]) {
        let (screen, bounds) = (self.canvas.screen, self.view.bounds());
        let tallest = screen.h - 200.0 - if self.is_army() { RISE } else { 0.0 };
        let scale = ((screen.w - 120.0) / bounds.width()).min(tallest / bounds.height());
        let (w, h) = match self.is_army() {
            true => ((bounds.width() * scale).max(300.0), bounds.height() * scale),
            false => (screen.w - 240.0, tallest),
        };
        let frame = Area::around([screen.w / 2.0, tallest / 2.0 + 54.0], w + 40.0, h + 79.0);
        let window = self.canvas.panel(
            frame,
            &self.phrases.text(&self.game.site().title),
            Widget::Panel,
        );
        self.close_button(frame, Widget::Button(Action::Map));
        self.chart(window, Widget::FullMap, goals);
    }

    fn chart(&mut self, window: Area, widget: Widget, goals: &[Goal]) -> Option<()> {
        let chart = Chart::of((window, widget), self.game, self.view, self.canvas.pixel())?;
        self.canvas.widget(window, widget);
        match self.overview {
            // A commander knows the ground. It is dimmed a little, for the dots to stand out.
            Some(picture) => (self.canvas).picture(
                picture,
                chart.clip(self.view.bounds()),
                Colour::rgb(225, 225, 225),
            ),
            None => self.plan(chart),
        }
        self.landmarks(chart, (widget == Widget::FullMap).then_some(0));
        self.quest_marks(chart, goals);
        match self.is_army() {
            true => self.armies(chart),
            false => self.neighbours(chart),
        }
        self.mark(chart, self.game.hero().position, "●", Colour::WHITE, 10.0);
        self.orders_on(chart);
        Some(())
    }

    fn plan(&mut self, chart: Chart) {
        let [width, height] =
            [self.view.frame.width, self.view.frame.height].map(|it| it * chart.scale);
        let step = ((0.9 / height).ceil() as u32)
            .clamp(1, 16)
            .next_power_of_two();
        for (ground, colour) in GROUNDS {
            for strip in self.view.survey.strips(chart.shown(), ground, step as i32) {
                self.canvas.fill(chart.clip(strip), colour);
            }
        }
        if width >= LEAST_WITH_WALLS {
            self.walls(chart, (0.2 * width).min(1.0), WALL);
        }
    }

    fn walls(&mut self, chart: Chart, width: f32, colour: Colour) {
        let lines = self.view.survey.walls(chart.shown());
        for [from, to] in lines.filter_map(|it| chart.cut(it)) {
            self.canvas.line(from, to, width, colour);
        }
    }

    /// On a large map, those beyond some distance from the hero are named.
    fn landmarks(&mut self, chart: Chart, named_beyond: Option<i32>) {
        let size = if named_beyond.is_some() { 15.0 } else { 11.0 };
        let mut spacing = Spacing::new(chart.window);
        for it in self.game.found_landmarks() {
            let (sign, colour, usual) = match it.kind {
                LandmarkKind::Exit => ("■", WAY, ""),
                LandmarkKind::Waypoint => ("▲", Colour::rgb(205, 160, 255), "map_waypoint"),
                LandmarkKind::LockedDoor => ("▬", palette::BAD, "map_locked"),
                LandmarkKind::UnlockedDoor => ("▬", palette::GOOD, "map_unlocked"),
                LandmarkKind::Door => {
                    self.mark(
                        chart,
                        it.position,
                        "▬",
                        Colour::rgb(200, 160, 100),
                        size * 0.8,
                    );
                    continue;
                }
            };
            self.mark(chart, it.position, sign, colour, size);
            let [x, y] = chart.place(self.view.frame.to_world(it.position));
            let distance = it.position.distance(self.game.hero().position);
            if named_beyond.is_some_and(|it| distance >= it) && chart.window.contains([x, y]) {
                let name = &match it.label {
                    "" => self.phrases.get(usual).into(),
                    label => self.phrases.text(label),
                };
                let pen = Pen::new(12.0).bold().centred().colour(colour);
                let label =
                    Area::around([x, y - 16.0], self.canvas.text_width(name, pen) + 8.0, 16.0);
                if let Some(label) = spacing.above(label.kept_in(chart.window), 20.0) {
                    self.canvas.text(name, label, pen);
                }
            }
        }
        if let Some((_, at)) = self.game.portal() {
            self.mark(chart, at, "●", WAY, size);
        }
    }

    /// A goal beyond the window waits at its edge, in the right direction.
    fn quest_marks(&mut self, chart: Chart, goals: &[Goal]) {
        let (middle, room) = (chart.window.middle(), chart.window.inset(7.0));
        for &(goal, is_side) in goals {
            let [x, y] = chart.place(self.view.frame.to_world(goal));
            let (x, y) = (x - middle[0], y - middle[1]);
            let fit = (room.w / 2.0 / x.abs())
                .min(room.h / 2.0 / y.abs())
                .min(1.0);
            let (colour, size) = if is_side {
                (palette::TEXT, 12.0)
            } else {
                (GOAL, 17.0)
            };
            let at = Area::around([middle[0] + x * fit, middle[1] + y * fit], 0.0, 0.0);
            self.canvas
                .text("◆", at, Pen::new(size).centred().colour(colour));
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
