//! The faults that do not stop the rules from running, and that take longer to find.

use super::art::{self, missing};
use super::reader::{CLASSES, PROPERTIES};
use super::site::{all_maps, map_id};
use super::{Campaign, Site, reach};
use crate::content::data::{Index, Referent};
use crate::content::{Faults, unknown};
use crate::stage::{self, Setting};

pub(super) fn audit(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let files = &campaign.files;
    // A map that nothing leads to yet may have faults too.
    let unused = all_maps(files).filter(|path| !campaign.sites.contains_key(&map_id(path)));
    let unused: Vec<_> =
        (unused.filter_map(|path| Site::load(files, &path, Some(index), faults))).collect();
    for site in campaign.sites.values().map(|site| &**site).chain(&unused) {
        faults.keep(stage::check(&site.map, site.setting).or_ok(()));
        if site.setting == Setting::Game {
            check_spelling(site, faults);
            let ambience = site.map.properties.text("ambience");
            let cause = ambience.and_then(|id| missing(files, Referent::Sound, id));
            faults.extend(cause.map(|it| site.map.fault(format!("property ambience: {it}"))));
        }
    }
    art::check(campaign, index, faults);
    reach::check(campaign, index, faults);
}

/// A maker may use classes and properties of their own, so only near misses are faults.
fn check_spelling(site: &Site, faults: &mut Faults) {
    let is_near_miss = |word: &str, known: &[&str]| {
        let word = word.to_lowercase();
        let is_near = |other: &&str| strsim::osa_distance(&word, other) <= other.len().div_ceil(5);
        !known.contains(&word.as_str()) && known.iter().any(is_near)
    };
    for marker in &site.terrain.markers {
        let mut names = marker.properties.iter().map(|(name, _)| name);
        if CLASSES.contains(&marker.class.as_str()) {
            for name in names.filter(|name| is_near_miss(name, &PROPERTIES)) {
                faults.push(marker.fault(unknown("property", name, PROPERTIES)));
            }
        } else if is_near_miss(&marker.class, &CLASSES)
            && (!marker.name.is_empty() || names.any(|name| PROPERTIES.contains(&name)))
        {
            faults.push(marker.fault(unknown("class", &marker.class, CLASSES)));
        }
    }
}
