//! The faults that do not stop the rules from running, and that take longer to find.

use super::art::{self, missing};
use super::site::{all_maps, map_id};
use super::{Campaign, Site, costs, loops, spelling, story, texts, unmatched};
use crate::content::data::{Index, Referent};
use crate::content::{Fault, Faults};
use crate::stage::{self, Setting};

pub(super) fn audit(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let (files, is_whole) = (&campaign.files, faults.is_empty());
    // A map that nothing leads to yet may have faults too.
    let unused = all_maps(files).filter(|path| !campaign.sites.contains_key(&map_id(path)));
    let unused: Vec<_> =
        (unused.filter_map(|path| Site::load(files, &path, Some(index), faults))).collect();
    for site in campaign.sites.values().map(|site| &**site).chain(&unused) {
        faults.keep(stage::check(&site.map, site.setting).or_ok(()));
        if site.setting == Setting::Game {
            spelling::check(campaign, site, index, faults);
            costs::check(&site.map, faults);
            let ambience = site.map.properties.text("ambience");
            let cause = ambience.and_then(|id| missing(files, Referent::Sound, id));
            faults.extend(
                cause.map(|it| site.map.property_fault(format!("property ambience: {it}"))),
            );
        }
    }
    art::check(campaign, index, faults);
    texts::check(campaign, faults);
    // A story with a part left out would seem broken in many other places.
    if is_whole {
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
