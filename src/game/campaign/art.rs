//! Whether a game's art and sound are there, whole, and have the animations that are asked of them.

use std::collections::BTreeSet;

use super::Campaign;
use crate::content::data::{
    IconId, ImagePath, Index, MANIFEST, Mention, Referent, SheetId, SoundId,
};
use crate::content::{Fault, Faults, Files, Phrases, Sheet, unknown};

/// The sheets that the interface uses, though no data names them.
const INTERFACE_SHEETS: [&str; 3] = [SheetId::ITEMS, SheetId::CLICK, SheetId::PORTAL];
/// How TrueType and OpenType files begin.
const FONT_SIGNATURES: [&[u8]; 4] = [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf"];

pub(super) fn check(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let files = &campaign.files;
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
    faults.extend(
        index
            .mentions(Referent::Sheet)
            .filter_map(|mention| lacks_animation(files, mention)),
    );
    check_skill_animations(campaign, faults);
    check_interface(campaign, faults);
}

fn sheet(files: &Files, id: &str) -> Result<Sheet, Fault> {
    let path = SheetId::from(id).path();
    Sheet::load(&files.or_demo(&path), &path)
}

fn open_sheet(files: &Files, id: &str) -> Result<(), Fault> {
    let image = sheet(files, id)?.image;
    files
        .or_demo(&SheetId::from(id).path())
        .image(&image)
        .map(drop)
}

/// A sheet without the animation that shows it at all would be invisible.
fn lacks_animation(files: &Files, mention: &Mention) -> Option<Fault> {
    let is_figure = mention.keys.starts_with("characters.") && mention.last_key() == "sheet";
    let needed: &[&str] = if is_figure {
        &["idle", "walk"]
    } else {
        &["play"]
    };
    let animations = sheet(files, &mention.name).ok()?.animations;
    let cause = format!(
        "sheet {} has no animation named {}",
        mention.name,
        needed.join(" or ")
    );
    (!needed.iter().any(|name| animations.contains_key(*name))).then(|| mention.fault(files, cause))
}

/// A character may lack a skill's animation, so only a near miss of one that it has is a fault.
fn check_skill_animations(campaign: &Campaign, faults: &mut Faults) {
    for character in campaign.data.characters.values() {
        let Ok(Sheet { animations, .. }) = sheet(&campaign.files, &character.look.sheet) else {
            continue;
        };
        for id in character.attack.iter().chain(&character.skills) {
            let wanted = &campaign.data.skills[id].animation;
            if !animations.contains_key(wanted)
                && animations
                    .keys()
                    .any(|name| strsim::osa_distance(name, wanted) == 1)
            {
                let cause = unknown("animation", wanted, animations.keys());
                faults.push(
                    campaign
                        .files
                        .fault(&character.look.sheet.path(), format!("skill {id}: {cause}")),
                );
            }
        }
    }
}

fn check_interface(campaign: &Campaign, faults: &mut Faults) {
    let files = &campaign.files;
    if let Some(font) = &campaign.manifest.font {
        let cause = match files.bytes(&format!("assets/{font}")) {
            Ok(bytes) if FONT_SIGNATURES.iter().any(|start| bytes.starts_with(start)) => None,
            Ok(_) => Some(format!("assets/{font} is not a TrueType or OpenType font")),
            Err(_) => Some(format!("there is no assets/{font}")),
        };
        faults.extend(cause.map(|cause| files.fault_at(MANIFEST, "font", cause)));
    }
    faults.keep(Phrases::load(files));
    for id in INTERFACE_SHEETS {
        faults.keep(open_sheet(files, id));
    }
    for path in files
        .list("assets/ui")
        .iter()
        .filter(|path| path.ends_with(".png") || path.ends_with(".jpg"))
    {
        faults.keep(files.image(path));
    }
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
pub(super) fn missing(files: &Files, referent: Referent, id: &str) -> Option<String> {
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
        Referent::Sheet => open_sheet(files, &mention.name),
        Referent::Sound if files.bytes(&path)?.starts_with(b"OggS") => Ok(()),
        Referent::Sound => Err(files.fault(&path, "is not an Ogg file")),
        _ => files.image(&path).map(drop),
    }
}
