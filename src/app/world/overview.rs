//! The picture for the minimap.

use image::RgbaImage;

use super::WorldView;
use crate::game::Game;
use crate::gfx::{Frame, GraphicsError, Renderer};
use crate::scene::{self, RenderQueue};
use crate::space::{Camera, Colour};

/// The longest side of the picture for the minimap.
const OVERVIEW_PIXELS: f32 = 1024.0;
/// Drawing the whole of a map with more tiles than this would hold up its start.
const MOST_OVERVIEW_TILES: f32 = 250_000.0;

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
        let mut queue = RenderQueue::default();
        if (bounds.width() / tile_width) * (bounds.height() / tile_height) <= MOST_OVERVIEW_TILES {
            queue.build(
                &self.scenery.scene,
                &scene::View {
                    parallax: false,
                    ..scene::View::new(bounds)
                },
            );
        }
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
}
