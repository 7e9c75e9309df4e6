//! What the menus' buttons do.

use super::{Shell, games};
use crate::app::keys::Keys;
use crate::app::menus::{Choice, Exit, Menu};
use crate::game::{Command, SaveSlot, Wanted};

impl Shell {
    pub(super) fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Back => self.back(),
            Choice::Continue => self.load(Wanted::Newest),
            Choice::NewGame => {
                let begun = games::new_game(&self.campaign, &self.options)
                    .and_then(|script| self.begin(script));
                begun.unwrap_or_else(|error| self.kit.toasts.warn(error));
            }
            Choice::ListLoads => {
                let listings = self.listings();
                self.open(Menu::Load(listings, 0));
            }
            Choice::ListSaves => {
                let listings = self.listings();
                self.open(Menu::Save(listings));
            }
            Choice::Page(page) => {
                if let Some(Menu::Load(_, shown)) = self.menus.last_mut() {
                    *shown = page;
                }
            }
            Choice::Load(index) => {
                if let Some(Menu::Load(listings, _)) = self.menus.last()
                    && let Some(listing) = listings.get(index).cloned()
                {
                    self.load(Wanted::Listed(&listing));
                }
            }
            Choice::SaveIn(number)
                if self
                    .listings()
                    .iter()
                    .any(|it| it.slot == Some(SaveSlot::Manual(number))) =>
            {
                let slot = self
                    .kit
                    .phrases
                    .fill("slot_numbered", &[("number", &number)]);
                self.open(Menu::Ask(
                    self.kit.phrases.fill("ask_overwrite", &[("slot", &slot)]),
                    Choice::Overwrite(number),
                ));
            }
            Choice::SaveIn(number) | Choice::Overwrite(number) => {
                self.save(SaveSlot::Manual(number));
                self.menus.clear();
            }
            Choice::Settings => self.open(Menu::Settings),
            Choice::FullScreen => self.kit.settings.full_screen ^= true,
            Choice::Keys => self.open(Menu::Keys(None)),
            Choice::Bind(action) => {
                if let Some(Menu::Keys(waiting)) = self.menus.last_mut() {
                    *waiting = Some(action);
                }
            }
            Choice::UsualKeys => self.kit.settings.keys = Keys::default(),
            Choice::Respawn => {
                self.play
                    .iter_mut()
                    .for_each(|play| play.controls.send(Command::Respawn));
                self.back();
            }
            Choice::Leave(exit) => {
                self.save(SaveSlot::Auto);
                match self.report_saves(true) {
                    Some(Err(fault)) => {
                        let question = self
                            .kit
                            .phrases
                            .fill("ask_leave_unsaved", &[("reason", &fault)]);
                        self.open(Menu::Ask(question, Choice::LeaveUnsaved(exit)));
                    }
                    _ => self.choose(Choice::LeaveUnsaved(exit)),
                }
            }
            Choice::LeaveUnsaved(Exit::Title) => self.show_title(),
            Choice::LeaveUnsaved(Exit::Desktop) => {
                // Not every system lets the program run on to its end, so the files are closed now.
                self.archive = None;
                self.has_quit = true;
            }
        }
    }

    fn back(&mut self) {
        self.menus.pop();
        self.focus = 0;
        self.kit.canvas.forget_widgets();
    }

    pub(super) fn show_title(&mut self) {
        self.play = None;
        self.menus.clear();
        let has_saves = !self.listings().is_empty();
        self.open(Menu::Title { has_saves });
        self.kit
            .speaker
            .set_ambience(self.campaign.manifest.music.as_deref());
    }
}
