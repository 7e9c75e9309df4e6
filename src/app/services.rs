//! What every screen works with.

use super::hands::Hands;
use super::keys::{Action, Keys, Layout};
use super::settings::Settings;
use super::sound::Speaker;
use super::timings::Timings;
use super::toasts::Toasts;
use super::ui::Skin;
use super::widget::Canvas;
use crate::content::{Faults, Phrases};
use crate::game::Campaign;
use crate::gfx::{Gpu, GraphicsError, Renderer};

/// The means of drawing and sounding, and the player's preferences. It outlasts any one game.
pub struct Services {
    pub renderer: Renderer,
    pub canvas: Canvas,
    pub phrases: Phrases,
    pub speaker: Speaker,
    pub settings: Settings,
    pub hands: Hands,
    pub toasts: Toasts,
    pub timings: Timings,
}

impl Services {
    /// A services that is silent until its speaker is switched on.
    pub fn new(gpu: &Gpu, campaign: &Campaign, settings: Settings) -> Result<Self, Faults> {
        let (skin, phrases) = Self::dress(campaign, &settings.language(campaign))?;
        Ok(Self {
            renderer: Renderer::new(gpu),
            canvas: Canvas::new(skin),
            phrases,
            speaker: Speaker::new(&campaign.files),
            settings,
            hands: Hands::default(),
            toasts: Toasts::default(),
            timings: Timings::default(),
        })
    }

    /// A game's fonts, interface images and words, in a language. A flaw in a translation is shown,
    /// but does not stop the game.
    pub fn dress(campaign: &Campaign, tag: &str) -> Result<(Skin, Phrases), Faults> {
        let (files, fonts, mut flaws) = (&campaign.files, campaign.fonts()?, Faults::default());
        let phrases = Phrases::load(files)?.translated(files, &campaign.data, tag, &mut flaws);
        let fonts = flaws.keep(fonts.for_language(files, tag)).unwrap_or(fonts);
        let mut skin = Skin::new(files, &fonts, tag);
        skin.faults.extend(flaws.iter().next().cloned());
        Ok((skin, phrases))
    }

    /// Takes up a game's dress, in the player's language.
    pub fn redress(&mut self, campaign: &Campaign) -> Result<(), Faults> {
        (self.canvas.skin, self.phrases) =
            Self::dress(campaign, &self.settings.language(campaign))?;
        Ok(())
    }

    pub fn layout(&self, campaign: &Campaign) -> Layout {
        Layout {
            is_army: campaign.manifest.rules.army,
            pad: self.hands.held.pad,
        }
    }

    /// The keys of a game, or its buttons while the player holds a gamepad.
    pub fn keys(&self, campaign: &Campaign) -> Keys {
        self.settings
            .keys(self.layout(campaign))
            .worded(&self.phrases)
    }

    /// What the loot filter is called.
    pub fn loot_filter_name(&self, campaign: &Campaign) -> String {
        let key = self.keys(campaign).label(Action::Labels);
        (self.settings.loot_filter).name(&campaign.data, &self.phrases, &key)
    }

    pub fn begin_frame(&mut self, size: [u32; 2]) {
        self.canvas.text_size = self.settings.text;
        self.canvas
            .begin(size, self.settings.scale, self.hands.held.pointer);
    }

    /// Sends what the canvas has newly drawn from to the renderer, and reports what it lacked.
    pub fn upload(&mut self) -> Result<(), GraphicsError> {
        for fault in self
            .canvas
            .skin
            .faults
            .drain(..)
            .chain(self.speaker.faults.drain(..))
        {
            self.toasts.warn(fault);
        }
        self.renderer.upload_overlay(&mut self.canvas.skin.pictures)
    }

    /// Warns with a phrase that has a `{reason}`.
    pub fn warn(&mut self, phrase: &str, reason: impl std::fmt::Display) {
        self.toasts
            .warn(self.phrases.fill(phrase, &[("reason", &reason)]));
    }
}
