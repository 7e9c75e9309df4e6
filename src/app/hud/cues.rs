//! Signs for what is otherwise told by colour alone: rarity and danger.

use super::Hud;
use crate::app::ui::{Area, Pen};
use crate::app::world::is_winding_up;
use crate::game::{ItemView, Side};
use crate::space::Colour;

impl Hud<'_> {
    /// A diamond for each step that gear is above the commonest.
    pub fn rarity_sign(&self, item: &ItemView) -> String {
        if !self.settings.cues || item.item.worn.is_none() {
            return String::new();
        }
        let data = &self.game.campaign().data;
        let mut ladder = data.rarities_in_order();
        ladder.retain(|id| !data.rarities[id].counted);
        "◆".repeat(ladder.iter().position(|it| *it == item.rarity).unwrap_or(0))
    }

    /// Marks each enemy whose heavy blow is coming, and the ground that will hurt or does.
    pub(super) fn dangers(&mut self) {
        let (game, view) = (self.game, self.view);
        if !self.settings.cues {
            return;
        }
        let foes = view
            .in_view
            .iter()
            .filter(|it| it.side == Side::Monster && !it.hidden);
        let strikers = foes.filter(|it| {
            view.fight.is_on() && game.character(it.id).is_some_and(|it| is_winding_up(&it))
        });
        for head in strikers.filter_map(|it| view.top_of(it.id)) {
            let [x, y] = self.on_canvas(head);
            self.warning([x, y - 24.0]);
        }
        let warned = game
            .telegraphs()
            .filter(|it| it.hostile)
            .map(|it| match it.degrees {
                360.. => it.centre,
                _ => it.centre + it.direction.with_length(it.radius / 2),
            });
        let patches = game.patches().filter(|it| it.hostile).map(|it| it.centre);
        for at in warned.chain(patches) {
            self.warning(self.on_canvas(view.frame.to_world(at)));
        }
    }

    fn warning(&mut self, at: [f32; 2]) {
        let sign = Area::around(at, 18.0, 20.0);
        if self.canvas.screen.overlaps(sign) {
            self.canvas.fill(sign, Colour::BLACK);
            self.canvas.stroke(sign, 1.5, Colour::WHITE);
            let pen = Pen::new(15.0).bold().centred().colour(Colour::WHITE);
            self.canvas.text("!", sign, pen);
        }
    }
}
