//! The picture for an army's maps.

use image::{Rgba, RgbaImage};

use super::WorldView;
use crate::game::Game;
use crate::gfx::{Frame, GraphicsError, Renderer};
use crate::scene::{self, RenderQueue};
use crate::space::{Camera, Cell, Colour, WorldPoint};

/// The longest side of the picture for the minimap.
const OVERVIEW_PIXELS: f32 = 1024.0;
/// Drawing the whole of a map with more tiles than this would hold up its start.
const MOST_OVERVIEW_TILES: f32 = 250_000.0;
/// The colours of a plan: open ground, walls, and what can be opened or broken.
pub(super) const PLAN: [Rgba<u8>; 3] = [
    Rgba([84, 98, 72, 255]),
    Rgba([16, 15, 18, 255]),
    Rgba([235, 160, 60, 255]),
];

impl WorldView {
    /// A small picture of the whole map. Take it before anyone is arranged on it.
    pub fn overview(
        &mut self,
        game: &Game,
        renderer: &mut Renderer,
    ) -> Result<RgbaImage, GraphicsError> {
        let (bounds, [tile_width, tile_height]) = (
            self.bounds(),
            game.site().map.tile_size.map(|side| side as f32),
        );
        let zoom =
            (OVERVIEW_PIXELS / bounds.width().max(bounds.height())).min(6.0 / self.frame.width);
        let [width, height] =
            [bounds.width(), bounds.height()].map(|side| ((side * zoom) as u32).max(1));
        if (bounds.width() / tile_width) * (bounds.height() / tile_height) > MOST_OVERVIEW_TILES {
            return Ok(self.plan(game, [width, height]));
        }
        let mut queue = RenderQueue::default();
        queue.build(
            &self.scenery.scene,
            &scene::View {
                parallax: false,
                ..scene::View::new(bounds)
            },
        );
        renderer.upload(&mut self.scene().pictures)?;
        let frame = Frame::new(
            Camera {
                centre: bounds.centre(),
                zoom,
                width,
                height,
            },
            queue.quads(),
        );
        renderer.picture(&Frame {
            background: Colour::rgb(40, 38, 42),
            ..frame
        })
    }

    /// The map's solid cells. Each takes every pixel that it touches, so that no thin wall is lost.
    pub(super) fn plan(&self, game: &Game, [width, height]: [u32; 2]) -> RgbaImage {
        let (bounds, lasting, solid) = (
            self.bounds(),
            &game.site().terrain.walls,
            game.crowd().walls(),
        );
        let corner = |x: u32, y: u32| {
            let (across, down) = (x as f32 / width as f32, y as f32 / height as f32);
            let at = bounds.min + WorldPoint::new(across * bounds.width(), down * bounds.height());
            self.frame.to_ground(at).cell()
        };
        let [ground, wall, gate] = PLAN;
        RgbaImage::from_fn(width, height, |x, y| {
            let (first, last) = (corner(x, y), corner(x + 1, y + 1));
            let cells =
                (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
            let mut solids = cells.filter(|it| solid.is_solid(*it)).peekable();
            if solids.peek().is_none() {
                ground
            } else if solids.all(|it| lasting.is_solid(it)) {
                wall
            } else {
                gate
            }
        })
    }
}
