//! Beginning, saving, loading and reloading games.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

use super::Shell;
use crate::app::Options;
use crate::app::archive::Archive;
use crate::app::menus::Picked;
use crate::app::play::{Play, Script};
use crate::app::watch::Watch;
use crate::app::widget::{Choice, Exit};
use crate::app::window::Fallible;
use crate::content::Fault;
use crate::game::{Campaign, Game, Listing, Loaded, NewGame, SaveSlot, Source, Wanted};

/// Begins a game, with what the player has picked wherever the options leave it open.
pub(super) fn new_game(
    campaign: &Arc<Campaign>,
    options: &Options,
    picked: &Picked,
) -> Fallible<Script> {
    let choices = NewGame {
        seed: (options.seed).unwrap_or_else(|| RandomState::new().hash_one(0)),
        start: options.start.as_deref(),
        class: options.class.as_deref().or(picked.class.as_deref()),
        difficulty: (options.difficulty.as_deref()).or(picked.difficulty.as_deref()),
    };
    Ok(Script::Player(Box::new(Game::begin(
        campaign.clone(),
        choices,
    )?)))
}

impl Shell {
    /// Opens the folder of saves, and starts to watch the game's own.
    pub(super) fn open_folders(&mut self, folder: PathBuf) {
        let (archive, crash) = Archive::open(folder, self.options.record.clone(), &self.campaign);
        self.archive = Some(archive);
        if let Some(recording) = crash {
            self.services.toasts.warn(
                self.services
                    .phrases
                    .fill("crashed", &[("file", &recording.display())]),
            );
        }
        self.watch_files();
    }

    fn watch_files(&mut self) {
        if self.campaign.source != Source::Demo || !self.campaign.mods.is_empty() {
            let waker = self.waker.clone();
            let wake = move || _ = waker.send_event(());
            match Watch::new(&self.campaign.source, &self.campaign.files, wake) {
                Ok(watch) => self.watch = Some(watch),
                Err(error) => self.services.warn("not_watched", error),
            }
        }
    }

    /// Goes from one title screen to another: a scenario's, or with none the game's own.
    pub(super) fn turn_to(&mut self, scenario: Option<String>) -> Fallible {
        let mut setup = self.campaign.setup.clone();
        setup.scenario = scenario;
        let campaign = Campaign::load_with(self.campaign.source.clone(), setup)?;
        self.services.redress(&campaign)?;
        self.services.speaker.files = campaign.files.clone();
        self.report_saves(true);
        if let Some(archive) = &mut self.archive {
            archive.turn_to(&campaign);
        }
        // These name things of the story that the command line asked for.
        let options = &mut self.options;
        (options.start, options.class, options.difficulty) = (None, None, None);
        self.campaign = campaign;
        self.watch_files();
        self.show_title();
        Ok(())
    }

    /// Puts a game that no save holds on screen, and saves it.
    pub(super) fn begin_new(&mut self, script: Script) -> Fallible {
        self.begin(script).map(|()| self.save(SaveSlot::Auto))
    }

    /// Puts a game on screen. If it cannot be shown, the title is.
    fn begin(&mut self, script: Script) -> Fallible {
        self.play = None;
        self.play = Some(Play::new(script, &mut self.services).inspect_err(|_| self.show_title())?);
        self.menus.clear();
        self.services.canvas.forget_widgets();
        self.record();
        Ok(())
    }

    pub(super) fn record(&mut self) {
        let Some((archive, play)) = self.archive.as_mut().zip(self.play.as_ref()) else {
            return;
        };
        let services = &mut self.services;
        match archive.record_from(play.game()) {
            Ok(None) => {}
            Ok(Some(earlier)) => {
                let words =
                    (services.phrases).fill("recording_kept", &[("file", &earlier.display())]);
                services.toasts.warn(words);
            }
            Err(fault) => services.warn("not_recorded", fault),
        }
    }

    pub(super) fn can_save(&self) -> bool {
        self.archive
            .as_ref()
            .is_some_and(|archive| archive.saves.is_some())
    }

    pub(super) fn save(&mut self, slot: SaveSlot) {
        let Some((archive, play)) = self.archive.as_mut().zip(self.play.as_ref()) else {
            return;
        };
        // A key pressed a moment too late must not replace the save that the player would go back to.
        if slot != SaveSlot::Auto && play.game().hero().health == 0 {
            return self
                .services
                .toasts
                .tell(self.services.phrases.get("not_saved_dead"));
        }
        archive.save(slot, play.game());
    }

    /// Makes the game on screen, if there is one, the one that Continue picks.
    pub(super) fn save_and_wait(&mut self) -> Result<(), Fault> {
        self.report_saves(true);
        self.save(SaveSlot::Auto);
        self.report_saves(true).transpose().map(drop)
    }

    /// Tells the player of the saves that have been written, or waits for all. Gives the last.
    pub(super) fn report_saves(&mut self, wait: bool) -> Option<Result<PathBuf, Fault>> {
        let finished = self.archive.as_mut()?.finished(wait);
        for (slot, written) in &finished {
            match written {
                Ok(_) if *slot == SaveSlot::Auto => {}
                Ok(_) => self
                    .services
                    .toasts
                    .tell(self.services.phrases.get("saved")),
                Err(fault) => self.services.warn("not_saved", fault),
            }
        }
        finished.into_iter().next_back().map(|(_, written)| written)
    }

    pub(super) fn listings(&mut self) -> Vec<Listing> {
        self.report_saves(true);
        self.archive
            .iter()
            .flat_map(|archive| &archive.saves)
            .flat_map(|saves| saves.history())
            .collect()
    }

    /// Reads a save, and goes over to it once the game on screen is safe.
    pub(super) fn load(&mut self, wanted: Wanted) {
        self.report_saves(true);
        let Some(saves) = self
            .archive
            .as_ref()
            .and_then(|archive| archive.saves.as_ref())
        else {
            return;
        };
        // It is read first, because a new autosave may push it out of the history.
        match saves.load(&self.campaign, wanted) {
            Ok(loaded) => self.incoming = Some(loaded),
            Err(fault) => return self.services.warn("not_loaded", fault),
        }
        let on_screen = self.archive.as_ref().zip(self.play.as_ref());
        if on_screen.is_some_and(|(archive, play)| !archive.is_saved(play.game())) {
            self.choose(Choice::Leave(Exit::Load));
        } else {
            self.begin_incoming();
        }
    }

    pub(super) fn begin_incoming(&mut self) {
        let Some(Loaded { game, notes }) = self.incoming.take() else {
            return;
        };
        if let Some(archive) = &mut self.archive {
            archive.note_saved(&game);
        }
        let camera = self.play.as_ref().map(|play| play.controls.camera.clone());
        let begun = self.begin(Script::Player(Box::new(game)));
        if let Some(play) = &mut self.play {
            play.take_up(camera);
        }
        match begun.map(|()| notes) {
            Ok(notes) if notes.is_empty() => self
                .services
                .toasts
                .tell(self.services.phrases.get("loaded")),
            Ok(notes) => self.services.toasts.warn(notes.join("\n")),
            Err(error) => self.services.warn("not_loaded", error),
        }
    }
}
