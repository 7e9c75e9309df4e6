//! What `flagstone check` reports of a game.

mod advice;
mod art;
mod costs;
mod loops;
mod spelling;
mod story;
mod texts;
mod translations;
mod unmatched;

use std::panic::resume_unwind;
use std::thread;

use super::site::map_id;
use super::{Campaign, Setup, Site, Source, load};
use crate::content::data::{Index, Referent};
use crate::content::{Fault, Faults};
use crate::stage::{self, Decoded, Setting};
use art::missing;

impl Campaign {
    /// Every fault that [`Self::load`] finds, and also missing or damaged art and sound, flaws in
    /// the maps, and whatever a player could never reach or get.
    pub fn check(source: Source) -> Faults {
        Self::check_with(source, Setup::default())
    }

    /// The same, with mods or with rules of the game's own. Unless the setup names a scenario, the
    /// game's own story is checked, and then each scenario.
    pub fn check_with(source: Source, setup: Setup) -> Faults {
        Self::review(source, setup, &mut Faults::default())
    }

    /// Checks a game, and gathers the advice on its maps and translations too.
    pub(crate) fn review(source: Source, setup: Setup, advice: &mut Faults) -> Faults {
        let mut faults = Faults::default();
        let loaded = load::load(source.clone(), setup.clone(), &mut faults);
        let Some(campaign) = faults.keep(loaded) else {
            return faults;
        };
        // Conventions cannot be judged against maps that did not load.
        advice.append(match faults.is_empty() {
            true => campaign.advice(),
            false => campaign.advice_on_maps(),
        });
        // What stops the game from loading would stop each scenario too.
        let has_more = faults.is_empty() && campaign.scenario().is_none();
        thread::scope(|scope| {
            // Making sample levels takes as long as all the rest. Images stay on this thread, so
            // that only one is held at a time.
            let of_dungeons = scope.spawn(|| {
                let mut faults = Faults::default();
                (campaign.dungeons.values()).for_each(|it| it.audit(&mut faults));
                faults
            });
            audit(&campaign, &campaign.index, &mut faults);
            if has_more {
                translations::check(&campaign, &mut faults, advice);
            }
            for id in campaign.manifest.scenarios.iter().filter(|_| has_more) {
                faults.append(Self::check_with(
                    source.clone(),
                    setup.clone().with_scenario(id),
                ));
            }
            faults.append(of_dungeons.join().unwrap_or_else(|it| resume_unwind(it)));
        });
        faults
    }

    /// The files of the game's own folder that it and its scenarios read.
    #[cfg(feature = "graphics")]
    pub(crate) fn files_read(&self) -> Result<std::collections::BTreeSet<String>, Faults> {
        // The audit opens all that loading does not.
        audit(self, &self.index, &mut Faults::default());
        let mut paths = self.files.layers()[0].opened();
        for id in (self.manifest.scenarios.iter()).filter(|_| self.scenario().is_none()) {
            let setup = self.setup.clone().with_scenario(id);
            paths.extend(Self::load_with(self.source.clone(), setup)?.files_read()?);
        }
        Ok(paths)
    }
}

/// The faults that do not stop the rules from running, and that take longer to find.
fn audit(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let (files, is_whole) = (&campaign.files, faults.is_empty());
    // A map that nothing leads to yet may have faults too.
    // The rooms of a dungeon that does not load would seem to be such maps.
    let knows_rooms = index.ids(Referent::Dungeon).count() == campaign.dungeons.len();
    let unused = campaign
        .all_maps()
        .filter(|path| knows_rooms && !campaign.sites.contains_key(&map_id(path)));
    let load = |path: String| {
        let mut own = Faults::default();
        let site = campaign.load_site(&path, &mut own);
        let is_room = |site: &&Site| {
            site.terrain
                .markers
                .iter()
                .any(|it| it.class == "doorway" || it.properties.text("stairs").is_some())
        };
        let room = site.as_ref().filter(is_room).filter(|_| !own.is_empty());
        let cause = "it is drawn as a room, but no dungeon lists it under \"rooms\"";
        faults.append(room.map_or(own, |it| it.map.fault(cause).into()));
        site
    };
    let unused: Vec<_> = unused.filter_map(load).collect();
    let sites = campaign.sites.values().map(|site| &**site).chain(&unused);
    let sites = sites.filter(|it| !it.is_outline);
    let mut decoded = Decoded::default();
    for site in sites.clone() {
        faults.append(stage::check_sharing(&site.map, site.setting, &mut decoded));
    }
    for dungeon in campaign.dungeons.values() {
        (dungeon.maps()).for_each(|map| spelling::check_room(map, faults));
        for map in dungeon.blank_maps() {
            faults.append(stage::check_sharing(&map, Setting::Game, &mut decoded));
        }
    }
    let maps = sites
        .filter(|it| it.setting == Setting::Game)
        .map(|it| &it.map);
    for map in maps.chain(campaign.dungeons.values().flat_map(|it| it.maps())) {
        spelling::check(campaign, map, index, faults);
        costs::check(map, faults);
        faults.append(stage::typos(map));
        let ambience = map.properties.text("ambience");
        let cause = ambience.and_then(|id| missing(files, Referent::Sound, id));
        faults.extend(cause.map(|it| map.fault_of("ambience", format!("property ambience: {it}"))));
    }
    art::check(campaign, index, faults);
    texts::check(campaign, faults);
    texts::check_letters(campaign, faults);
    // A story with a part left out would seem broken in many other places.
    if is_whole {
        let slips = campaign.doubts().into_iter().filter(|it| it.is_slip);
        faults.extend(slips.map(|it| it.fault));
        let mut found = Faults::default();
        unmatched::check(campaign, index, &mut found);
        loops::check(campaign, index, &mut found);
        story::check(campaign, index, &mut found);
        faults.append(without_unused(campaign, found));
    }
}

/// A scenario need not make use of all that its game defines.
fn without_unused(campaign: &Campaign, found: Faults) -> Faults {
    if campaign.scenario().is_none() {
        return found;
    }
    let layers = campaign.files.story_layers().iter();
    let roots: Vec<_> = layers.map(|it| it.fault("", "").file).collect();
    let is_own = |fault: &&Fault| roots.iter().any(|root| fault.file.starts_with(root));
    let mut own = Faults::default();
    own.extend(found.iter().filter(is_own).cloned());
    own
}
