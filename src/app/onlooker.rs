//! A game's frames as far as the render queue, with no window and no graphics device.

use super::window::Fallible;
use super::world::{CameraRig, Emphasis, WorldView};
use crate::game::{Event, Game};
use crate::scene::Scene;
use crate::space::{GroundPoint, WorldRect};

/// Does a frame's work on the world as the window does, so that it can be timed.
pub struct Onlooker {
    view: WorldView,
    camera: CameraRig,
    size: [u32; 2],
}

impl Onlooker {
    /// Looks at a point of the party's map, or else at the hero, through a window of `size`, with the wheel turned by
    /// `notches` from the game's usual zoom.
    pub fn new(
        game: &Game,
        at: Option<GroundPoint>,
        size: [u32; 2],
        notches: f32,
    ) -> Fallible<Self> {
        let view = WorldView::new(game)?;
        let mut camera = CameraRig::new(game.campaign().manifest.rules.army);
        camera.free = at.map(|at| view.frame.to_world(at));
        camera.zoom_by(notches);
        camera.advance(f32::INFINITY);
        Ok(Self { view, camera, size })
    }

    /// Takes in the tick that has just been played, and lays out the sprites.
    pub fn arrange(&mut self, game: &Game, events: &[Event]) {
        self.view.tick(game, events);
        (self.view).arrange(game, Emphasis::default(), &self.camera, self.size, 1.0);
    }

    /// Culls and sorts them, and gives the number of quads.
    pub fn queue(&mut self, game: &Game) -> usize {
        self.view.build(game, false);
        self.view.queue.quads().len()
    }

    /// The sprites as they were laid out.
    pub fn scene(&mut self) -> &Scene {
        self.view.scene()
    }

    /// The part of the world that is in the window.
    pub fn view(&self) -> WorldRect {
        self.view.camera.view()
    }

    /// Whether a point of the ground is in the window.
    pub fn sees(&self, at: GroundPoint) -> bool {
        self.view().contains(self.view.frame.to_world(at))
    }
}
