//! Takes in the files that a maker has saved, reading no more than has changed.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Shell;
use crate::app::archive::Archive;
use crate::app::menus::Menu;
use crate::app::services::Services;
use crate::app::watch::Saved;
use crate::app::window::Fallible;
use crate::app::world::WorldView;
use crate::content::names;
use crate::game::{Campaign, Game, Loaded};

impl Shell {
    /// If any file is broken, shows why and changes nothing.
    pub(super) fn reload(&mut self, saved: &Saved) {
        self.campaign.files.forget_names();
        let outcome = match saved {
            Saved::Sheets(keys) => self.reload_sheets(keys),
            Saved::Maps(names) => self.reload_maps(names),
            Saved::Data => self.reload_data(),
            Saved::Anything => self.reload_all(),
        };
        let Services {
            toasts, phrases, ..
        } = &mut self.services;
        match outcome {
            Ok(()) => {
                toasts.set_standing(None);
                toasts.tell(phrases.get("reloaded"));
            }
            Err(faults) => {
                self.watch.iter_mut().for_each(|it| it.fall_behind(saved));
                if *saved == Saved::Anything {
                    let problem = format!("{}\n{faults}", phrases.get("not_reloaded"));
                    toasts.set_standing(Some(problem));
                }
            }
        }
    }

    /// The rules read no sheet, so the game and its recording go on.
    fn reload_sheets(&mut self, keys: &BTreeSet<String>) -> Fallible {
        let is_saved = |path: &str| keys.contains(&names::key(path));
        if let Some(play) = &mut self.play {
            let (game, view) = play.game_and_view();
            if view.scenery_shows(&is_saved) {
                return self.reload_all();
            }
            view.reload_sheets(game, &is_saved)?;
        }
        self.services.canvas.skin.forget_where(&is_saved);
        Ok(())
    }

    fn reload_maps(&mut self, saved: &BTreeSet<String>) -> Fallible {
        let is_saved = |path: &str| saved.iter().any(|it| names::is_called(path, it));
        let campaign = self.campaign.with_maps_read_again(&is_saved)?;
        self.carry_on(&campaign, |game, (_, view)| {
            // A sheet's image may lie anywhere.
            view.reload_sheets(game, &is_saved)?;
            view.restaged(game, &is_saved)
        })?;
        self.services.canvas.skin.forget_where(&is_saved);
        self.take_up_campaign(campaign);
        Ok(())
    }

    /// No picture has changed, so only the sheets that the data newly names are read.
    fn reload_data(&mut self) -> Fallible {
        let campaign = self.campaign.with_data_read_again()?;
        let dress = Services::dress(&campaign, &self.services.settings.language(&campaign))?;
        self.carry_on(&campaign, |game, (earlier, view)| {
            view.check_sheets_ahead(game, Some(earlier))?;
            view.restaged(game, &|_| false)
        })?;
        (self.services.canvas.skin, self.services.phrases) = dress;
        self.take_up_campaign(campaign);
        Ok(())
    }

    fn reload_all(&mut self) -> Fallible {
        let campaign =
            Campaign::load_with(self.campaign.source.clone(), self.campaign.setup.clone())?;
        let dress = Services::dress(&campaign, &self.services.settings.language(&campaign))?;
        self.services.speaker.files = campaign.files.clone();
        self.carry_on(&campaign, |game, _| {
            let view = WorldView::new(game)?;
            view.check_sheets_ahead(game, None)?;
            Ok(view)
        })?;
        (self.services.canvas.skin, self.services.phrases) = dress;
        self.take_up_campaign(campaign);
        Ok(())
    }

    /// Moves the game in play, if there is one, to a campaign. `show` is given the game as it will
    /// be, and the game and the view as they are.
    fn carry_on(
        &mut self,
        campaign: &Arc<Campaign>,
        show: impl FnOnce(&Game, (&Game, &mut WorldView)) -> Fallible<WorldView>,
    ) -> Fallible {
        if let Some(play) = &mut self.play {
            let Loaded { game, notes } = play.game().reload(campaign.clone());
            let view = show(&game, play.game_and_view())?;
            play.replace(game, view, &mut self.services);
            (notes.into_iter()).for_each(|note| self.services.toasts.warn(note));
        }
        Ok(())
    }

    fn take_up_campaign(&mut self, campaign: Arc<Campaign>) {
        self.campaign = campaign;
        self.archive.iter_mut().for_each(Archive::end_recording);
        self.record();
        if let [Menu::Title { .. }] = self.menus[..] {
            self.show_title();
        }
    }
}
