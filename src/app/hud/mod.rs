//! What is drawn over the world during play. It reads the game and changes nothing.

mod bar;
mod blips;
mod captions;
mod console;
mod cues;
mod frames;
mod heads;
mod icons;
mod instructions;
mod labels;
mod map;
mod notices;
mod orders;
mod resources;
mod selection;
mod skills;
mod spacing;
mod statuses;
mod tips;
mod tracker;

pub use icons::{Icon, draw_face, draw_icon};
pub use notices::Notices;

use super::controls::Controls;
use super::input::Held;
use super::keys::Keys;
use super::settings::Settings;
use super::ui::palette;
use super::widget::Canvas;
use super::world::WorldView;
use crate::content::Phrases;
use crate::game::{CharacterView, Game, Side};
use crate::scene::PictureId;
use crate::space::Colour;

/// All that the interface shows, and the canvas that it is drawn on.
pub struct Hud<'a> {
    pub canvas: &'a mut Canvas,
    pub phrases: &'a Phrases,
    pub keys: &'a Keys,
    pub held: &'a Held,
    pub settings: &'a Settings,
    pub game: &'a Game,
    pub view: &'a WorldView,
    pub controls: &'a Controls,
    pub notices: &'a Notices,
    /// A small picture of the whole map, for an army.
    pub overview: Option<PictureId>,
}

impl Hud<'_> {
    pub fn draw(&mut self) {
        let goals = self.goals();
        self.orders();
        if self.controls.open.overlay && !self.controls.open.map {
            self.overlay(&goals);
        }
        self.labels();
        self.dangers();
        self.curtain();
        self.frames();
        if self.controls.open.map {
            self.full_map(&goals);
        } else {
            if !self.is_army() {
                self.minimap(&goals);
            }
            self.tracker();
        }
        self.notices();
        match self.is_army() {
            true => self.console(&goals),
            false => self.bar(),
        }
        self.pause_sign();
        self.page();
        self.panels();
        self.tips();
        self.refusal();
    }

    fn is_army(&self) -> bool {
        self.game.campaign().manifest.rules.army
    }

    /// Fades an area in from black.
    fn curtain(&mut self) {
        let closed = self.controls.curtain;
        if closed > 0.0 {
            self.canvas
                .fill(self.canvas.screen, Colour::BLACK.faded(closed));
        }
    }
}

/// How full a bar is.
fn share(part: impl Into<u64>, whole: impl Into<u64>) -> f32 {
    part.into() as f32 / whole.into().max(1) as f32
}

fn health_share(character: &CharacterView) -> f32 {
    share(character.health, character.full_health)
}

fn health_colour(character: &CharacterView) -> Colour {
    match character.side {
        Side::Monster => palette::HEALTH,
        _ => Colour::rgb(70, 160, 65),
    }
}
