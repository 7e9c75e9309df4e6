//! What the menus' buttons do.

use super::{Shell, games};
use crate::app::hands::focus::Focus;
use crate::app::menus::{Menu, Pages, Picked};
use crate::app::widget::{Choice, Exit};
use crate::game::{Command, Listing, SaveSlot, Wanted};

impl Shell {
    pub(super) fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Back => self.back(),
            Choice::Continue => self.load(Wanted::Newest),
            Choice::Scenario(index) => {
                let id = index.and_then(|it| self.campaign.manifest.scenarios.get(it).cloned());
                (self.turn_to(id)).unwrap_or_else(|error| self.services.toasts.warn(error));
            }
            Choice::NewGame => match Picked::usual(&self.campaign, &self.options) {
                picked if picked == Picked::default() => self.choose(Choice::Begin),
                picked => self.open(Menu::NewGame(picked)),
            },
            Choice::Class(_) | Choice::Difficulty(_) => {
                if let Some(Menu::NewGame(picked)) = self.menus.last_mut() {
                    picked.change(choice);
                    self.services.hands.focus = Focus::default();
                }
            }
            Choice::Begin => {
                let picked = match self.menus.last() {
                    Some(Menu::NewGame(picked)) => *picked,
                    _ => Picked::default(),
                };
                let begun = games::new_game(&self.campaign, &self.options, &picked)
                    .and_then(|script| self.begin_new(script));
                begun.unwrap_or_else(|error| self.services.toasts.warn(error));
            }
            Choice::ListLoads => {
                let listings = self.listings();
                self.open(Menu::Load(Pages::new(listings)));
            }
            Choice::ListSaves => {
                let mut listings = self.listings();
                listings
                    .retain(|it| matches!(it.slot, Some(SaveSlot::Manual(_))) && !it.is_earlier);
                listings.iter_mut().for_each(Listing::verify);
                self.open(Menu::Save(listings));
            }
            Choice::Page(page) => {
                if let Some(Menu::Load(pages)) = self.menus.last_mut() {
                    pages.turn_to(page);
                    self.services.canvas.forget_widgets();
                }
            }
            Choice::Load(index) => {
                if let Some(Menu::Load(pages)) = self.menus.last()
                    && let Some(listing) = pages.get(index).cloned()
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
                    .services
                    .phrases
                    .fill("slot_numbered", &[("number", &number)]);
                self.open(Menu::Ask(
                    self.services
                        .phrases
                        .fill("ask_overwrite", &[("slot", &slot)]),
                    Choice::Overwrite(number),
                ));
            }
            Choice::SaveIn(number) | Choice::Overwrite(number) => {
                self.save(SaveSlot::Manual(number));
                self.menus.clear();
            }
            Choice::Settings => self.open(Menu::Settings),
            Choice::FullScreen => self.services.settings.full_screen ^= true,
            Choice::Toggles => self.services.settings.toggles ^= true,
            Choice::Cues => self.services.settings.cues ^= true,
            Choice::Backend => {
                self.services.settings.backend = self.services.settings.backend.next()
            }
            Choice::LootFilter => {
                let filter = &mut self.services.settings.loot_filter;
                *filter = filter.next(&self.campaign.data);
            }
            Choice::Language => {
                self.services.settings.next_language(&self.campaign);
                let dressed = self.services.redress(&self.campaign);
                dressed.unwrap_or_else(|faults| self.services.toasts.warn(faults));
            }
            Choice::Keys => self.open(Menu::Keys(None)),
            Choice::Bind(action) => {
                if let Some(Menu::Keys(waiting)) = self.menus.last_mut() {
                    *waiting = Some(action);
                }
            }
            Choice::UsualKeys => {
                let layout = self.services.layout(&self.campaign);
                *self.services.settings.chosen(layout) = Default::default();
            }
            Choice::Respawn => {
                self.play
                    .iter_mut()
                    .for_each(|play| play.controls.send(Command::Respawn));
                self.back();
            }
            Choice::Leave(exit) => match self.save_and_wait() {
                Ok(()) => self.choose(Choice::LeaveUnsaved(exit)),
                Err(fault) => {
                    let phrase = match exit {
                        Exit::Load => "ask_load_unsaved",
                        Exit::Title | Exit::Desktop => "ask_leave_unsaved",
                    };
                    let question = self.services.phrases.fill(phrase, &[("reason", &fault)]);
                    self.menus.pop_if(|it| matches!(it, Menu::Ask(..)));
                    self.open(Menu::Ask(question, Choice::LeaveUnsaved(exit)));
                }
            },
            Choice::LeaveUnsaved(Exit::Load) => self.begin_incoming(),
            Choice::LeaveUnsaved(Exit::Title) => self.show_title(),
            Choice::LeaveUnsaved(Exit::Desktop) => {
                // With the files closed, nothing more is saved.
                self.archive = None;
                self.has_quit = true;
            }
        }
    }

    fn back(&mut self) {
        self.menus.pop();
        self.incoming = None;
        self.services.hands.focus = Focus::default();
        self.services.canvas.forget_widgets();
    }

    pub(super) fn show_title(&mut self) {
        self.play = None;
        self.services.speaker.set_theme(None);
        self.menus.clear();
        let has_saves = !self.listings().is_empty();
        let scenarios = match self.campaign.scenario() {
            Some(_) => Vec::new(),
            None => self.campaign.scenarios(),
        };
        self.open(Menu::Title {
            has_saves,
            scenarios,
        });
        self.services
            .speaker
            .set_ambience(self.campaign.manifest.music.as_deref());
    }
}
