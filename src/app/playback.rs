//! A recording as its player saw it, at the caller's pace.

use super::play::{Play, Script, Turn};
use super::services::Services;
use super::window::Fallible;
use crate::game::Replay;
use crate::gfx::{Frame, Gpu, Renderer};

/// Does all of a frame's work as the window does, interface included, but makes no sound.
pub struct Playback {
    services: Services,
    play: Play,
}

impl Playback {
    /// Stands at the start of a recording.
    pub fn new(gpu: &Gpu, replay: Replay) -> Fallible<Self> {
        let mut services = Services::new(gpu, replay.game().campaign(), Default::default())?;
        let play = Play::new(Script::Recorded(Box::new(replay)), &mut services)?;
        Ok(Self { services, play })
    }

    /// Plays a tick, and says whether there was one.
    pub fn tick(&mut self) -> Fallible<bool> {
        Ok(self.play.tick(&mut self.services, None)? != Some(Turn::RecordingEnded))
    }

    /// What a window of `size` would show now, and the renderer that has its pictures.
    pub fn frame(&mut self, size: [u32; 2]) -> Fallible<(&mut Renderer, Frame<'_>)> {
        let Self { services, play } = self;
        // It clears with the window's time, of which there is none.
        play.controls.curtain = 0.0;
        services.begin_frame(size);
        play.draw(services, size)?;
        services.upload()?;
        let frame = play.view.frame(services.canvas.quads());
        Ok((&mut services.renderer, frame))
    }
}
