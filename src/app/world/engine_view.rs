//! The engine's own view, drawn over the game's.

use super::WorldView;
use crate::game::Game;
use crate::space::{Colour, WorldRect};

impl WorldView {
    /// Puts solid cells, leaves, held cells and routes over the picture.
    pub(super) fn show_engine(&mut self, game: &Game) {
        let (area, crowd, quads) = (self.camera.view(), game.crowd(), &mut self.debugged);
        quads.extend_from_slice(self.queue.quads());
        self.overlays
            .walls(&game.site().terrain, crowd.walls(), area, quads);
        self.overlays.leaves(&self.scenery.scene, area, quads);
        for unit in crowd.units() {
            let held = Colour::rgb(60, 150, 255).with_alpha(140);
            quads.extend(
                unit.cells()
                    .map(|cell| self.overlays.fill(self.frame.rect_of(cell), held)),
            );
            let mut from = self.frame.to_world(unit.position());
            for to in unit.route().map(|point| self.frame.to_world(point)) {
                let dots = (from.distance(to) / 10.0).ceil();
                for at in (0..dots as u32)
                    .map(|dot| to.lerp(from, dot as f32 / dots))
                    .filter(|at| area.contains(*at))
                {
                    quads.push(self.overlays.fill(
                        WorldRect { min: at, max: at }.grown(2.0),
                        Colour::rgb(255, 255, 80),
                    ));
                }
                from = to;
            }
        }
    }
}
