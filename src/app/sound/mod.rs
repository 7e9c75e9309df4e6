//! Sound effects and ambience. With no sound card, everything here does nothing.

mod device;

use maudio::data_source::sources::decoder::{Decoder, Owned};
use maudio::engine::Engine;
use maudio::sound::Sound;

use crate::content::{Fault, Files};
use crate::space::GroundPoint;

/// Sounds are at full volume within the first distance and silent past the second, in cells.
const EARSHOT: [f32; 2] = [8.0, 45.0];
const MOST_VOICES: usize = 24;
/// More of one sound at once only makes it louder.
const MOST_OF_A_KIND: usize = 3;
const CROSS_FADE_MILLISECONDS: u64 = 1200;
/// How long the music of a fight takes to rise and to fall.
const THEME_MILLISECONDS: [u64; 2] = [700, 3000];
/// The share of its volume that the ambience keeps under it.
const UNDER_THEME: f32 = 0.15;
/// A fade from this begins at the volume that the last one has come to.
const AS_IT_IS: f32 = -1.0;

struct Voice {
    name: String,
    sound: Sound,
    /// The sound reads from this without borrowing it, so it is declared, and dropped, after.
    _source: Decoder<f32, Owned>,
}

/// Plays a game's sounds.
pub struct Speaker {
    effects: Vec<Voice>,
    ambience: Option<Voice>,
    /// The last ambience, while it fades.
    fading: Option<Voice>,
    /// The music that is over the ambience. Each goes on in silence, so that not every fight has its opening bars.
    theme: Option<String>,
    themes: Vec<Voice>,
    engine: Option<Engine>,
    /// The game's files as they were last loaded.
    pub files: Files,
    effects_volume: f32,
    music_volume: f32,
    played: u32,
    /// Why sounds could not be played, until someone takes these to show them.
    pub faults: Vec<Fault>,
}

impl Speaker {
    pub fn new(files: &Files) -> Self {
        Self {
            effects: Vec::new(),
            ambience: None,
            fading: None,
            theme: None,
            themes: Vec::new(),
            engine: None,
            files: files.clone(),
            effects_volume: 1.0,
            music_volume: 1.0,
            played: 0,
            faults: Vec::new(),
        }
    }

    /// Opens the sound card, if there is one.
    pub fn switch_on(&mut self) {
        self.engine = device::open();
        if self.engine.is_none() {
            super::toasts::print("note: no sound card was found, so the game is silent");
        }
    }

    /// Sets both volumes, each from 0 to 1.
    pub fn set_volumes(&mut self, effects: f32, music: f32) {
        // Squared, a slider's halfway sounds about half as loud.
        (self.effects_volume, self.music_volume) = (effects * effects, music * music);
        for voice in self.ambience.iter().chain(&self.themes) {
            voice.sound.set_volume(self.music_volume);
        }
    }

    /// Plays a sound that has no place.
    pub fn play(&mut self, name: &str) {
        self.start(
            name,
            Placement {
                volume: 1.0,
                pan: 0.0,
            },
            1.0,
        );
    }

    /// Plays a sound from a place, given as its offset from the listener.
    pub fn play_at(&mut self, name: &str, offset: GroundPoint) {
        // A slightly different pitch each time keeps a run of blows from sounding mechanical.
        self.played += 1;
        self.start(
            name,
            Placement::of(offset),
            0.95 + (self.played * 7 % 11) as f32 / 100.0,
        );
    }

    fn start(&mut self, name: &str, placement: Placement, pitch: f32) {
        self.effects.retain(|voice| !voice.sound.ended());
        let alike = self
            .effects
            .iter()
            .filter(|voice| voice.name == name)
            .count();
        let volume = placement.volume * self.effects_volume;
        if volume > 0.0
            && alike < MOST_OF_A_KIND
            && self.effects.len() < MOST_VOICES
            && let Some(voice) = self.voice(name)
        {
            voice.sound.set_volume(volume);
            voice.sound.set_pan(placement.pan);
            voice.sound.set_pitch(pitch);
            self.effects
                .extend(voice.sound.play_sound().ok().map(|()| voice));
        }
    }

    /// Fades to another looping ambience, unless it is playing already.
    pub fn set_ambience(&mut self, name: Option<&str>) {
        if self.ambience.as_ref().map(|voice| voice.name.as_str()) == name {
            return;
        }
        self.fading = self.ambience.take();
        if let Some(old) = &self.fading {
            old.sound
                .set_fade_mili(AS_IT_IS, 0.0, CROSS_FADE_MILLISECONDS);
            old.sound.set_looping(false);
        }
        self.ambience = name.and_then(|name| self.rise(name, CROSS_FADE_MILLISECONDS));
    }

    /// Brings music up over the ambience or, with none, lets it fall.
    pub fn set_theme(&mut self, name: Option<&str>) {
        if self.theme.as_deref() == name {
            return;
        }
        self.theme = name.map(str::to_owned);
        let time = THEME_MILLISECONDS[usize::from(name.is_none())];
        for voice in &self.themes {
            (voice.sound).set_fade_mili(AS_IT_IS, f32::from(name == Some(&*voice.name)), time);
        }
        if let Some(name) = name.filter(|name| self.themes.iter().all(|it| it.name != *name)) {
            let voice = self.rise(name, time);
            self.themes.extend(voice);
        }
        if let Some(ambience) = &self.ambience {
            (ambience.sound).set_fade_mili(AS_IT_IS, name.map_or(1.0, |_| UNDER_THEME), time);
        }
    }

    /// Starts a loop at the volume of music, and fades it in.
    fn rise(&mut self, name: &str, milliseconds: u64) -> Option<Voice> {
        self.voice(name).filter(|voice| {
            voice.sound.set_looping(true);
            voice.sound.set_volume(self.music_volume);
            voice.sound.set_fade_mili(0.0, 1.0, milliseconds);
            voice.sound.play_sound().is_ok()
        })
    }

    /// A sound of the game's, or else the demo's of that name, ready to start.
    fn voice(&mut self, name: &str) -> Option<Voice> {
        let engine = self.engine.as_ref()?;
        let path = format!("assets/sounds/{name}.ogg");
        let source = device::decode(&self.files.or_demo(&path), &path);
        let source = source.map_err(|fault| self.faults.push(fault)).ok()?;
        let sound = engine.new_sound_from_source(&source).ok()?;
        sound.set_spatialization(false);
        Some(Voice {
            name: name.to_owned(),
            sound,
            _source: source,
        })
    }
}

#[derive(Debug, PartialEq)]
struct Placement {
    volume: f32,
    pan: f32,
}

impl Placement {
    fn of(offset: GroundPoint) -> Self {
        let cells = |steps: i32| steps as f32 / GroundPoint::PER_CELL as f32;
        let [near, far] = EARSHOT;
        let nearness = ((far - cells(offset.length())) / (far - near)).clamp(0.0, 1.0);
        Self {
            volume: nearness * nearness,
            pan: (cells(offset.x) / 25.0).clamp(-0.8, 0.8),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_fades_with_distance_and_comes_from_its_side() {
        let at = |x: i32| Placement::of(GroundPoint::new(x * GroundPoint::PER_CELL, 0));

        assert_eq!(
            at(0),
            Placement {
                volume: 1.0,
                pan: 0.0
            }
        );
        assert!(at(-20).pan < 0.0 && at(20).pan > 0.0);
        assert!(at(20).volume > at(30).volume && at(30).volume > 0.0);
        assert_eq!(at(50).volume, 0.0);
    }
}
