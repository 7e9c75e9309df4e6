//! What is written in the world: names, damage, loot and exits.

use super::Hud;
use crate::app::describe::rarity_colour;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::Widget;
use crate::game::{EntityId, FixtureKind, Side};
use crate::space::{Colour, WorldPoint};

pub(super) const NAME: Pen = Pen::new(14.0).bold().centred();
const LOOT: Pen = Pen::new(12.0).centred();

impl Hud<'_> {
    pub(super) fn labels(&mut self) {
        // A door's name would be written over that of the exit behind it.
        if !self
            .game
            .fixtures()
            .any(|fixture| self.controls.is_pointed(fixture.id))
        {
            self.exits();
        }
        self.loot_labels();
        self.over_heads();
        self.floating_numbers();
        if let Some(id) = self.controls.pointed.into_iter().flatten().next() {
            self.name_of_thing(id);
        }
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

    fn exits(&mut self) {
        let pen = NAME.colour(palette::GOLD);
        for exit in self.game.exits() {
            let at = self.on_canvas(self.view.frame.to_world(exit.position));
            if self.canvas.screen.inset(-40.0).contains(at) {
                let label = Area::around(at, self.canvas.text_width(exit.label, pen) + 24.0, 24.0);
                self.canvas
                    .text(exit.label, label.kept_in(self.canvas.screen), pen);
            }
        }
    }

    fn loot_labels(&mut self) {
        let (mut placed, mut foes) = (Vec::new(), None);
        for loot in self.game.loot().filter(|loot| self.view.has_landed(loot)) {
            let [x, y] = self.on_canvas(self.view.frame.to_world(loot.position));
            let Some(item) = loot.item.filter(|_| self.canvas.screen.contains([x, y])) else {
                continue;
            };
            let wanted = Area::around(
                [x, y - 26.0],
                self.canvas.text_width(&item.name, LOOT) + 14.0,
                19.0,
            );
            let label = free_place(wanted.kept_in(self.canvas.screen), &placed);
            placed.push(label);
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
                &item.name,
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

    /// Names a door, a chest, a prop or the portal beside the pointer.
    fn name_of_thing(&mut self, id: EntityId) {
        let name = match self.game.fixtures().find(|fixture| fixture.id == id) {
            Some(fixture) => {
                let name = match (fixture.label, fixture.kind) {
                    ("", FixtureKind::Door) => self.phrases.get("fixture_door"),
                    ("", FixtureKind::Chest) => self.phrases.get("fixture_chest"),
                    (label, _) => label,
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
            None => return,
        };
        if let Some([x, y]) = self.canvas.pointer() {
            self.write_at(&name, [x, y - 16.0], NAME);
        }
    }

    fn floating_numbers(&mut self) {
        for (number, age) in self.view.numbers() {
            let [x, y] = self.on_canvas(number.at);
            let rise = 1.0 - (1.0 - age).powi(2);
            let pen = Pen::new(number.size).bold().centred();
            let pen = pen.colour(number.colour.faded(((1.0 - age) * 3.0).min(1.0)));
            self.write_at(
                &number.text,
                [
                    x + number.drift * (8.0 + 18.0 * rise),
                    y - 14.0 - 40.0 * rise,
                ],
                pen,
            );
        }
    }
}

/// The nearest place straight above or below `wanted` that overlaps no other label.
fn free_place(wanted: Area, placed: &[Area]) -> Area {
    let upwards = (0..)
        .map(|step| Area {
            y: wanted.y - step as f32 * 4.0,
            ..wanted
        })
        .take_while(|area| area.y >= 0.0);
    let downwards = (1..).map(|step| Area {
        y: wanted.y + step as f32 * 4.0,
        ..wanted
    });
    let mut places = upwards.chain(downwards);
    places
        .find(|area| !placed.iter().any(|other| other.overlaps(*area)))
        .unwrap_or(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heap_of_loot_gets_labels_that_do_not_overlap() {
        let mut placed: Vec<Area> = Vec::new();
        for item in 0..30 {
            let label = free_place(Area::new(item as f32 * 3.0, 100.0, 90.0, 19.0), &placed);
            assert!(label.y >= 0.0 && placed.iter().all(|other| !other.overlaps(label)));
            placed.push(label);
        }
        assert_eq!(placed[0].y, 100.0);
    }
}
