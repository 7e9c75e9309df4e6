//! A member's talent trees: side by side if they fit, and else one at a time.

use std::ops::Range;

use super::page::SCROLL_BAR;
use super::talent_layout::{Node, lay_out};
use crate::app::hud::{Hud, Icon, draw_icon};
use crate::app::keys::{Action, Page};
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::game::{EntityId, Refusal, TalentView};
use crate::space::Colour;

/// The least and the most distance between the middles of two talents.
const PITCH: [f32; 2] = [52.0, 68.0];
const WIDEST_ROW: usize = 12;
const TABS: f32 = 36.0;
const HEADING: f32 = 26.0;
const FOOTER: f32 = 46.0;

struct Tree<'a> {
    name: &'a str,
    talents: Vec<TalentView<'a>>,
    cells: Vec<[usize; 2]>,
    /// Its columns and rows.
    size: [usize; 2],
}

impl<'a> Tree<'a> {
    /// The trees in the order in which they are first named.
    fn all(mut rest: Vec<TalentView<'a>>) -> Vec<Self> {
        let mut trees = Vec::new();
        while let Some(name) = rest.first().map(|it| it.talent.tree.as_str()) {
            let talents: Vec<_> = rest.extract_if(.., |it| it.talent.tree == name).collect();
            let index_of = |id: &_| talents.iter().position(|it| it.id == *id);
            let node = |it: &TalentView| Node {
                level: it.talent.level,
                parents: it.talent.requires.keys().filter_map(index_of).collect(),
            };
            let cells = lay_out(&Vec::from_iter(talents.iter().map(node)), WIDEST_ROW);
            let size = [0, 1].map(|side| cells.iter().map(|it| it[side] + 1).max().unwrap_or(0));
            trees.push(Self {
                name,
                talents,
                cells,
                size,
            });
        }
        trees
    }

    /// Its width in columns, with a margin, and with room for its heading.
    fn span(&self) -> f32 {
        self.size[0].max(2) as f32 + 0.5
    }
}

impl Hud<'_> {
    pub(super) fn talents(&mut self) -> Option<()> {
        let (game, reading) = (self.game, &self.controls.reading);
        let learners: Vec<_> = game
            .members()
            .filter(|id| game.talents(*id).next().is_some())
            .collect();
        let mut wanted = reading.learner.into_iter().chain([game.hero().id]);
        let member = wanted
            .find(|id| learners.contains(id))
            .or(learners.first().copied())?;
        let trees = Tree::all(game.talents(member).collect());

        let [most_w, most_h] = self.page_room();
        let most_w = most_w - SCROLL_BAR;
        let together: f32 = trees.iter().map(Tree::span).sum();
        let is_tabbed = trees.len() > 1 && together * PITCH[0] > most_w;
        let span = if is_tabbed {
            trees.iter().map(Tree::span).fold(0.0, f32::max)
        } else {
            together
        };
        let rows = trees.iter().map(|it| it.size[1]).max()? as f32;
        let has_headings = !is_tabbed && trees.iter().any(|it| !it.name.is_empty());
        let has_learners = learners != [game.hero().id];
        let fixed = FOOTER
            + f32::from(u8::from(has_learners) + u8::from(is_tabbed)) * TABS
            + f32::from(has_headings) * HEADING;
        let pitch = ((most_h - fixed) / rows)
            .clamp(PITCH[0], PITCH[1])
            .min(most_w / span);
        let tabs = trees.iter().filter(|_| is_tabbed);
        let tabs: f32 = tabs
            .map(|it| self.tab_width(&self.phrases.text(it.name)))
            .sum();
        let width = (span * pitch + SCROLL_BAR).max(tabs).max(480.0);
        let wanted = [width, fixed + rows * pitch];
        let close = Widget::Button(Action::Page(Page::Talents));
        let mut room = self.open_page("key_talents", wanted, 0.5, close);

        if has_learners {
            let tab = |id: &EntityId| {
                let name = game.character(*id).map(|it| it.name).unwrap_or_default();
                let name = self.phrases.text(&name);
                let label = match game.talent_points(*id) {
                    0 => name.into_owned(),
                    points => format!("{name}  +{points}"),
                };
                (label, Widget::Learner(*id), *id == member)
            };
            self.tab_row(room.cut_top(TABS), learners.iter().map(tab).collect());
        }
        let chosen = reading.tree.min(trees.len() - 1);
        if is_tabbed {
            let tabs = trees.iter().enumerate().map(|(at, it)| {
                (
                    self.phrases.text(it.name).into_owned(),
                    Widget::Tree(at),
                    at == chosen,
                )
            });
            self.tab_row(room.cut_top(TABS), tabs.collect());
        }
        let shown = if is_tabbed {
            &trees[chosen..=chosen]
        } else {
            &trees[..]
        };
        let heading = room.cut_top(f32::from(has_headings) * HEADING);
        let mut grid = room.cut_top(room.h - FOOTER);
        let rows = self.scrolled(
            0,
            &mut grid,
            shown.iter().map(|it| it.size[1]).max()?,
            pitch,
        );
        let (unit, mut x) = (grid.w / shown.iter().map(Tree::span).sum::<f32>(), 0.0);
        for tree in shown {
            let area = grid.part(x, 0.0, tree.span() * unit, grid.h);
            let ground = Area::new(area.x + 3.0, heading.y, area.w - 6.0, heading.h + area.h);
            self.canvas.fill(ground, palette::SHADE.with_alpha(90));
            if has_headings {
                let pen = Pen::new(14.0).bold().centred().colour(palette::GOLD);
                self.canvas.text(
                    &self.phrases.text(tree.name),
                    Area {
                        h: HEADING,
                        ..ground
                    },
                    pen,
                );
            }
            self.tree(member, tree, area, pitch, &rows);
            x += area.w;
        }
        room.cut_top(12.0);
        self.talent_footer(member, room);
        Some(())
    }

    /// The least in which a tab's label is written at its full size.
    fn tab_width(&self, label: &str) -> f32 {
        self.canvas.text_width(label, Pen::new(14.0)) + 24.0
    }

    fn tab_row(&mut self, row: Area, tabs: Vec<(String, Widget, bool)>) {
        let wanted: f32 = tabs.iter().map(|it| self.tab_width(&it.0)).sum();
        let spare = (row.w - wanted).clamp(0.0, 80.0 * tabs.len() as f32);
        let (extra, squeeze) = (spare / tabs.len() as f32, (row.w / wanted).min(1.0));
        let margin = (row.w - wanted - spare).max(0.0) / 2.0;
        let mut area = row.part(margin, 0.0, 0.0, row.h - 5.0);
        for (label, widget, is_chosen) in tabs {
            area.w = self.tab_width(&label) * squeeze + extra;
            self.canvas.button(area, &label, widget, is_chosen);
            area.x += area.w;
        }
    }

    fn tree(&mut self, member: EntityId, tree: &Tree, area: Area, pitch: f32, rows: &Range<usize>) {
        let left = area.middle()[0] - tree.size[0] as f32 * pitch / 2.0;
        let middle = |[column, row]: [usize; 2]| {
            [
                left + (column as f32 + 0.5) * pitch,
                area.y + (row as f32 - rows.start as f32 + 0.5) * pitch,
            ]
        };
        let placed = || tree.talents.iter().zip(tree.cells.iter().copied());
        let mut lines = Vec::new();
        for (view, cell) in placed() {
            let needs = |(parent, from): (&TalentView, _)| {
                Some((
                    parent.rank >= *view.talent.requires.get(&parent.id)?,
                    middle(from),
                    middle(cell),
                ))
            };
            lines.extend(placed().filter_map(needs));
        }
        lines.sort_by_key(|(is_met, ..)| *is_met);
        let shown = [area.y, area.y + rows.len() as f32 * pitch];
        for (is_met, [x, y], [to_x, to_y]) in lines {
            // Lines from neighbouring columns bend at different heights, so that they do not merge.
            let stagger = ((x - left) / pitch).floor() % 3.0 * 3.0 - 2.0;
            let (colour, bend) = (
                if is_met {
                    palette::GOLD
                } else {
                    Colour::rgb(100, 94, 86)
                },
                to_y - pitch / 2.0 + stagger,
            );
            for (xs, ys) in [
                ([x, x], [y, bend]),
                ([x, to_x], [bend, bend]),
                ([to_x, to_x], [bend, to_y]),
            ] {
                let (top, bottom) = (
                    (ys[0].min(ys[1]) - 1.0).max(shown[0]),
                    (ys[0].max(ys[1]) + 1.0).min(shown[1]),
                );
                let line = Area::new(
                    xs[0].min(xs[1]) - 1.0,
                    top,
                    (xs[0] - xs[1]).abs() + 2.0,
                    bottom - top,
                );
                self.canvas.fill(line, colour);
            }
        }
        for (view, cell) in placed().filter(|(_, [_, row])| rows.contains(row)) {
            let side = pitch * 0.74;
            self.talent(member, view, Area::around(middle(cell), side, side));
        }
    }

    fn talent(&mut self, member: EntityId, view: &TalentView, area: Area) {
        let pointed = self.canvas.widget(area, Widget::Talent(member, view.id));
        let grey = match (view.rank, view.next) {
            (0, Err(Refusal::NotAllowed)) => 80,
            (0, Err(_)) => 160,
            _ => 255,
        };
        // One that has no icon borrows that of the skill it teaches.
        let skills = &self.game.campaign().data.skills;
        let taught = || {
            view.talent
                .grants
                .skills
                .iter()
                .find_map(|id| skills.get(id)?.icon)
        };
        let icon = Icon::of(
            view.talent.icon.or_else(taught),
            &view.talent.name,
            self.phrases,
        );
        self.canvas.border(Border::Slot, area);
        draw_icon(
            self.canvas,
            area.inset(4.0),
            icon,
            Colour::rgb(grey, grey, grey),
        );
        let colour = match (view.rank, view.next) {
            (_, Ok(())) => palette::GOOD,
            (1.., _) => palette::GOLD,
            (0, _) => palette::DIM,
        };
        if pointed || colour != palette::DIM {
            self.canvas.stroke(
                area.inset(1.0),
                1.5,
                if pointed { Colour::WHITE } else { colour },
            );
        }
        let (text, pen) = (
            format!("{}/{}", view.rank, view.talent.ranks),
            Pen::new(10.0).bold().centred(),
        );
        let w = self.canvas.text_width(&text, pen) + 5.0;
        let badge = area.part(area.w - w + 4.0, area.h - 9.0, w, 13.0);
        self.canvas.fill(badge, Colour::rgb(14, 12, 16));
        self.canvas.text(&text, badge, pen.colour(colour));
    }

    fn talent_footer(&mut self, member: EntityId, row: Area) {
        let points = self.game.talent_points(member);
        let text = self.phrases.fill("talent_points", &[("points", &points)]);
        let colour = if points > 0 {
            palette::GOLD
        } else {
            palette::DIM
        };
        self.canvas
            .text(&text, row.inset(6.0), Pen::new(15.0).bold().colour(colour));
        let is_resetting = self.controls.reading.is_resetting;
        let phrase = match self.game.campaign().manifest.rules.respec_price {
            None => return,
            Some(_) if is_resetting => self.instruction("talent_reset_sure", &[]),
            Some(0) => self.phrases.fill("talent_reset_free", &[]),
            Some(gold) => self.phrases.fill("talent_reset", &[("gold", &gold)]),
        };
        let button = row.part(row.w - 194.0, 0.0, 190.0, row.h);
        self.canvas
            .button(button, &phrase, Widget::Respec(member), is_resetting);
    }
}
