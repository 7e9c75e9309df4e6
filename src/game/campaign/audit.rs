//! The faults that do not stop the rules from running, and that take longer to find.

use std::collections::BTreeSet;

use super::reader::{CLASSES, PROPERTIES};
use super::site::{all_maps, map_id};
use super::{Campaign, Site, reach};
use crate::content::data::{
    IconId, ImagePath, Index, MANIFEST, Mention, Referent, SheetId, SoundId,
};
use crate::content::{Fault, Faults, Files, Phrases, Sheet, unknown};
use crate::stage::{self, Setting};

/// The sheet whose animations show items on the ground.
const ITEM_SHEET: &str = "items";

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
    let mut opened = BTreeSet::new();
    for referent in [
        Referent::Sheet,
        Referent::Sound,
        Referent::Icon,
        Referent::Image,
    ] {
        for mention in index.mentions(referent) {
            match missing(files, referent, &mention.name) {
                Some(cause) => faults.push(mention.fault(files, cause)),
                None if opened.insert((referent, &mention.name)) => {
                    faults.keep(open(files, mention));
                }
                None => {}
            }
        }
    }
    if let Some(font) = &campaign.manifest.font
        && !files.exists(&format!("assets/{font}"))
    {
        faults.push(files.fault_at(MANIFEST, "font", format!("there is no assets/{font}")));
    }
    faults.keep(Phrases::load(files));
    check_item_art(campaign, index, faults);
    reach::check(campaign, index, faults);
}

fn path_of(referent: Referent, id: &str) -> String {
    match referent {
        Referent::Sheet => SheetId::from(id).path(),
        Referent::Sound => SoundId::from(id).path(),
        Referent::Icon => IconId::from(id).path(),
        _ => ImagePath::from(id).path(),
    }
}

/// Why an id of art or sound cannot be used, if its file is not there.
fn missing(files: &Files, referent: Referent, id: &str) -> Option<String> {
    let path = path_of(referent, id);
    if files.or_demo(&path).exists(&path) {
        return None;
    }
    let pattern = path_of(referent, "*");
    let (folder, ending) = pattern.split_once('*')?;
    let all = [files.list(folder), Files::demo().list(folder)].concat();
    let ids = (all.iter()).filter_map(|path| path.strip_prefix(folder)?.strip_suffix(ending));
    let cause = unknown(referent.noun(), id, ids.collect::<BTreeSet<_>>());
    Some(format!("there is no {path}: {cause}"))
}

fn open(files: &Files, mention: &Mention) -> Result<(), Fault> {
    let path = path_of(mention.referent, &mention.name);
    let files = &files.or_demo(&path);
    match mention.referent {
        Referent::Sheet => files.image(&Sheet::load(files, &path)?.image).map(drop),
        Referent::Sound if files.bytes(&path)?.starts_with(b"OggS") => Ok(()),
        Referent::Sound => Err(files.fault(&path, "is not an Ogg file")),
        _ => files.image(&path).map(drop),
    }
}

fn check_item_art(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let files = &campaign.files;
    let path = SheetId::from(ITEM_SHEET).path();
    let Some(sheet) = faults.keep(Sheet::load(&files.or_demo(&path), &path)) else {
        return;
    };
    let arts = index
        .mentions(Referent::Icon)
        .filter(|it| it.last_key() == "art");
    for art in arts.filter(|it| missing(files, Referent::Icon, &it.name).is_none()) {
        if !sheet.animations.contains_key(&art.name) {
            let cause = unknown("animation", &art.name, sheet.animations.keys());
            faults.push(art.fault(files, format!("sheet {ITEM_SHEET}: {cause}")));
        }
    }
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
