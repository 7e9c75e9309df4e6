//! Notes on a game that loads, but is likely not as it was meant.

use crate::content::Faults;
use crate::content::map::{CONVENTIONS, Doubt, misplaced};
use crate::game::campaign::{Campaign, load};
use crate::stage;

impl Campaign {
    /// The conventions that do nothing, and the [advice](stage::advice) on each map.
    pub fn advice(&self) -> Faults {
        let mut notes = Faults::default();
        notes.extend(self.doubts().into_iter().map(|it| it.fault));
        notes.append(self.advice_on_maps());
        notes
    }

    pub(super) fn advice_on_maps(&self) -> Faults {
        let mut notes = Faults::default();
        for site in self.sites.values().filter(|it| !it.is_outline) {
            notes.append(stage::advice(&site.map, &site.terrain));
        }
        let rooms = self.dungeons.values().flat_map(|it| it.maps());
        notes.extend(rooms.flat_map(|it| it.reflows()));
        notes
    }

    /// The files of conventions that are not read, and the words that match nothing in any map.
    pub(crate) fn doubts(&self) -> Vec<Doubt> {
        let mut idle = self.tilesets.idle_words();
        if self.is_loose() {
            // The rest may be for the maps beside it.
            idle.retain(|it| it.is_slip);
            return idle;
        }
        if !self.has_own_conventions() {
            idle.clear();
        }
        let scenarios = self.manifest.scenarios.iter();
        for id in scenarios.filter(|_| self.scenario().is_none()) {
            let (source, setup) = (self.source.clone(), self.setup.clone().with_scenario(id));
            if !idle.is_empty()
                && let Ok(scenario) = load::load(source, setup, &mut Faults::default())
                && !scenario.has_own_conventions()
            {
                let there = scenario.tilesets.idle_words();
                idle.retain(|it| {
                    there
                        .iter()
                        .any(|other| other.fault.place == it.fault.place)
                });
            }
        }
        misplaced(&self.files).chain(idle).collect()
    }

    /// A scenario may go by those of its game.
    fn has_own_conventions(&self) -> bool {
        (self.files.story_layers().iter()).any(|it| it.claims(CONVENTIONS))
    }
}
