//! What is written in the world: names, damage, loot and exits.

use super::Hud;
use super::selection::vigour;
use super::spacing::Spacing;
use crate::app::describe::rarity_colour;
use crate::app::keys::Action;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::app::world::HERO_RIM;
use crate::game::{EntityId, FixtureKind, ItemView, Side};
use crate::space::{Colour, WorldPoint};

pub(super) const NAME: Pen = Pen::new(14.0).bold().centred();
const LOOT: Pen = Pen::new(12.0).centred();
/// Labels keep this far above the bottom of the window, clear of the bar.
const FOOT: f32 = 90.0;
/// A number that newer ones have pushed further up than this is left out.
const TALLEST_STACK: f32 = 90.0;

impl Hud<'_> {
    pub(super) fn labels(&mut self) {
        let screen = self.canvas.screen;
        let mut spacing = Spacing::new(Area {
            h: screen.h - FOOT,
            ..screen
        });
        // A door's name would be written over that of the exit behind it.
        if !self
            .game
            .fixtures()
            .any(|fixture| self.controls.is_pointed(fixture.id))
        {
            self.exits(&mut spacing);
        }
        self.loot_labels(&mut spacing);
        self.over_heads();
        self.floating_numbers();
        if let Some(id) = self.controls.pointed.into_iter().flatten().next() {
            self.name_of_thing(id);
        }
        self.prompt();
        if let Some([from, to]) = self.controls.selection_box() {
            let area = self.area_of(from, to);
            self.canvas.fill(area, palette::GOOD.with_alpha(28));
            self.canvas.stroke(area, 1.0, palette::GOOD);
        }
    }

    pub(super) fn on_canvas(&self, at: WorldPoint) -> [f32; 2] {
        self.canvas.to_units(self.view.camera.to_screen(at))
    }

    /// Writes centred on a point, if that is near the window.
    pub(super) fn write_at(&mut self, text: &str, at: [f32; 2], pen: Pen) {
        if self.canvas.screen.inset(-150.0).contains(at) {
            self.canvas.text(text, Area::around(at, 0.0, 0.0), pen);
        }
    }

    fn exits(&mut self, spacing: &mut Spacing) {
        for exit in self.game.exits() {
            let pen = NAME.colour(match self.controls.is_pointed(exit.id) {
                true => Colour::WHITE,
                false => palette::GOLD,
            });
            let at = self.on_canvas(self.view.frame.to_world(exit.position));
            if self.canvas.screen.inset(-40.0).contains(at) {
                let name = self.phrases.text(exit.label);
                let label = Area::around(at, self.canvas.text_width(&name, pen) + 24.0, 24.0);
                if let Some(label) = spacing.near(label) {
                    self.canvas.widget(label, Widget::Label(exit.id));
                    self.canvas.text(&name, label, pen);
                }
            }
        }
    }

    /// None lies across a fight, unless the player asks for them all.
    fn loot_labels(&mut self, spacing: &mut Spacing) {
        let (game, view, controls) = (self.game, self.view, self.controls);
        if view.fight.is_on() && !controls.shows_all_labels {
            return;
        }
        let (seen, mut foes) = (view.camera.view(), None);
        let in_view = game.loot_where(|at| seen.contains(view.frame.to_world(at)));
        for loot in in_view.filter(|loot| view.has_landed(loot)) {
            let is_wanted = |item: &ItemView| {
                controls.shows_all_labels
                    || self
                        .settings
                        .loot_filter
                        .passes(&game.campaign().data, item)
            };
            let [x, y] = self.on_canvas(view.frame.to_world(loot.position));
            let Some(item) = loot
                .item
                .filter(|it| is_wanted(it) && !spacing.is_crowded(x))
            else {
                continue;
            };
            let name = format!(
                "{} {}",
                self.rarity_sign(&item),
                self.phrases.text(&item.name)
            );
            let name = name.trim_start();
            let width = self.canvas.text_width(name, LOOT) + 14.0;
            let Some(label) = spacing.near(Area::around([x, y - 26.0], width, 19.0)) else {
                continue;
            };
            let foes = foes.get_or_insert_with(|| self.foes_on_canvas());
            self.canvas.widget(label, Widget::Label(loot.id));
            let pointed = self.controls.is_pointed(loot.id);
            // It must not hide an enemy, who takes the click there.
            let opacity = match !pointed && foes.iter().any(|it| it.overlaps(label)) {
                true => 0.3,
                false => 1.0,
            };
            let ground = match pointed {
                true => Colour::rgb(60, 52, 44),
                false => palette::SHADE,
            };
            self.canvas.fill(label, ground.faded(opacity));
            self.canvas.text(
                name,
                label,
                LOOT.colour(rarity_colour(&self.game.campaign().data, item.rarity).faded(opacity)),
            );
        }
    }

    /// The box round each enemy in view.
    fn foes_on_canvas(&self) -> Vec<Area> {
        let foes = self
            .view
            .in_view
            .iter()
            .filter(|it| it.side == Side::Monster);
        let boxes = foes.filter_map(|it| self.view.body_of(it.id));
        boxes.map(|it| self.area_of(it.min, it.max)).collect()
    }

    fn area_of(&self, from: WorldPoint, to: WorldPoint) -> Area {
        let ([left, top], [right, bottom]) = (self.on_canvas(from), self.on_canvas(to));
        Area::new(left, top, right - left, bottom - top)
    }

    /// Names a door, a chest, a prop, the portal or loot with no label beside the pointer.
    fn name_of_thing(&mut self, id: EntityId) {
        if self.game.glimpse(id).is_some() {
            return;
        }
        let name = match self.game.fixtures().find(|fixture| fixture.id == id) {
            Some(fixture) => {
                let name = match (fixture.label, fixture.kind) {
                    ("", FixtureKind::Door) => self.phrases.get("fixture_door"),
                    ("", FixtureKind::Chest) => self.phrases.get("fixture_chest"),
                    (label, _) => &self.phrases.text(label),
                };
                if fixture.locked {
                    self.phrases.fill("locked", &[("name", &name)])
                } else {
                    name.to_owned()
                }
            }
            None if self.game.portal().is_some_and(|(portal, _)| portal == id) => {
                self.phrases.get("portal").to_owned()
            }
            None if self.canvas.widgets().any(|it| it.1 == Widget::Label(id)) => return,
            None => match self
                .game
                .loot()
                .find(|it| it.id == id)
                .and_then(|it| it.item)
            {
                Some(item) => self.phrases.text(&item.name).into_owned(),
                None => return,
            },
        };
        let thing = (self.controls.prompt).map(|at| self.on_canvas(self.view.frame.to_world(at)));
        if let Some([x, y]) = self.canvas.pointer().or(thing) {
            self.write_at(&name, [x, y - 16.0], NAME);
        }
    }

    /// With no pointer, marks where the stick aims, and names the button under what it would use.
    fn prompt(&mut self) {
        if let Some(at) = self.controls.aim {
            self.ring(self.view.frame.to_world(at), 0.7, Colour::WHITE);
        }
        if let Some(at) = self.controls.prompt {
            let action = self.keys.pad.map_or(Action::Interact, |_| Action::Primary);
            let (key, pen) = (self.keys.label(action), NAME.colour(palette::GOLD));
            let [x, y] = self.on_canvas(self.view.frame.to_world(at));
            let sign = Area::around(
                [x, y + 22.0],
                self.canvas.text_width(&key, pen) + 16.0,
                26.0,
            );
            self.canvas.border(Border::Tooltip, sign);
            self.canvas.text(&key, sign, pen);
        }
    }

    /// In a fight, puts an arrow and a bar of health over the hero. Gives the box round both and the hero.
    fn hero_mark(&mut self) -> Option<Area> {
        let hero = self.game.hero();
        let body =
            (self.view.body_of(hero.id)).filter(|_| self.view.fight.is_on() && hero.health > 0)?;
        let body = self.area_of(body.min, body.max);
        let bar = Area::around([body.middle()[0], body.y - 7.0], 36.0, 7.0);
        let (inside, share) = (bar.inset(1.5), super::share(hero.health, hero.full_health));
        self.canvas.fill(bar, Colour::BLACK);
        self.canvas.fill(
            Area {
                w: inside.w * share,
                ..inside
            },
            vigour(share),
        );
        self.canvas.stroke(bar, 1.0, HERO_RIM);
        self.write_at("▼", [bar.middle()[0], bar.y - 8.0], NAME.colour(HERO_RIM));
        Some(Area::new(
            bar.x,
            bar.y - 14.0,
            bar.w,
            body.bottom() - bar.y + 14.0,
        ))
    }

    /// The latest keeps its place, and pushes those before it up.
    fn floating_numbers(&mut self) {
        let mut spacing = Spacing::new(self.canvas.screen);
        if let Some(hero) = self.hero_mark() {
            spacing.keep_clear(hero);
        }
        // Where the world is drawn smaller than the interface, so are its numbers.
        let scale = (self.view.camera.zoom * self.canvas.pixel()).clamp(0.75, 1.0);
        for (number, age) in self.view.numbers() {
            let [x, y] = self.on_canvas(number.at);
            let rise = 1.0 - (1.0 - age).powi(2);
            let pen = Pen::new(number.size * scale).bold().centred();
            let pen = pen.colour(number.colour.faded(((1.0 - age) * 3.0).min(1.0)));
            let width = self.canvas.text_width(&number.text, pen) + 6.0;
            let wanted = Area::around(
                [x, y - (18.0 + 36.0 * rise) * scale],
                width,
                number.size * scale * 0.9,
            );
            if self.canvas.screen.overlaps(wanted)
                && let Some(area) = spacing.above(wanted, TALLEST_STACK)
            {
                self.canvas.text(&number.text, area, pen);
            }
        }
    }
}
