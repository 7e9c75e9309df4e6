//! Opening the window, and all that is set up before its first frame.

use std::sync::Arc;

use super::{Shell, games};
use crate::app::cursor::{Cursors, window_icon};
use crate::app::gamepads::Gamepads;
use crate::app::keys::typed_letters;
use crate::app::menus::Picked;
use crate::app::play::Script;
use crate::app::services::Services;
use crate::app::settings::Settings;
use crate::app::signals::Signals;
use crate::app::window::{self, Fallible};
use crate::app::{Options, toasts};
use crate::game::{Campaign, Replay, Saves, Source};
use crate::stage;

impl Shell {
    /// Opens the window on a game's title, on a new game, or on a recording.
    pub fn run(campaign: Arc<Campaign>, options: Options, replay: Option<Replay>) -> Fallible {
        let folder = options
            .data_dir
            .clone()
            .or_else(|| Saves::usual_folder(&campaign.manifest));
        let folder = folder.ok_or("there is no home folder for saves: name one with --data-dir")?;
        let is_map = matches!(campaign.source, Source::Map(_));
        let begin = || games::new_game(&campaign, &options, &Picked::default());
        let script = match replay {
            Some(replay) => Some(Script::Recorded(Box::new(replay))),
            None if is_map || options.start.is_some() => Some(begin()?),
            // A wrong id is reported before the window opens.
            None if options.class.is_some() || options.difficulty.is_some() => {
                begin().map(|_| None)?
            }
            None => None,
        };
        let loose_map = (script.as_ref().filter(|_| is_map)).map(|it| it.game().site());
        let title = (loose_map.map_or(&campaign.manifest.title, |it| &it.title)).clone();
        let signals = Signals::catch()?;
        let loaded = Settings::load(&folder);
        let stored = loaded.clone().unwrap_or_default();
        let (surface, events) = window::open(&title, options.window, stored.backend)?;

        let mut services = Services::new(surface.gpu(), &campaign, stored)?;
        surface.window().set_title(&services.phrases.text(&title));
        (surface.window()).set_window_icon(window_icon(&services.canvas.skin));
        for (key, letter) in typed_letters() {
            services.settings.letters.learn(key, letter);
        }
        let stored = services.settings.clone();
        services.speaker.switch_on();
        services.speaker.set_volumes(stored.effects, stored.music);
        if let Err(fault) = loaded {
            services.warn("settings_not_read", fault);
        }
        match loose_map {
            Some(site) => {
                let mut notes = stage::advice(&site.map, &site.terrain);
                notes.extend(campaign.doubts().into_iter().map(|it| it.fault));
                notes.iter().for_each(|it| services.toasts.warn(it));
            }
            None => campaign.advice().iter().for_each(toasts::print),
        }
        let mut shell = Self {
            campaign,
            options,
            services,
            archive: None,
            play: None,
            incoming: None,
            menus: Vec::new(),
            gamepads: Gamepads::watch(),
            slider: None,
            stored,
            is_full_screen: false,
            title,
            watch: None,
            waker: events.create_proxy(),
            cursors: Cursors::default(),
            has_quit: false,
            signals,
        };
        if !matches!(script, Some(Script::Recorded(_))) {
            shell.open_folders(folder);
        }
        match script {
            Some(script) => shell.begin_new(script)?,
            None => shell.show_title(),
        }
        window::run((surface, events), &mut shell)
    }
}
