//! Whether a game's art and sound are there, whole, and have the animations that are asked of them.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::data::{
    IconId, ImagePath, Index, MANIFEST, Mention, Referent, SheetId, SoundId,
};
use crate::content::{Fault, Faults, Files, Phrases, Sheet, is_nearly_one, names, unknown};
use crate::game::campaign::Campaign;

/// The sheets that the interface uses, though no data names them.
const INTERFACE_SHEETS: [&str; 3] = [SheetId::ITEMS, SheetId::CLICK, SheetId::PORTAL];
/// What a character shows, besides what its skills name.
const FIGURE_ANIMATIONS: [&str; 5] = ["idle", "walk", "attack", "hit", "death"];

/// The sheets that could be loaded, by id.
type Sheets<'a> = BTreeMap<&'a str, Sheet>;

pub(super) fn check(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let files = &campaign.files;
    let mut sheets = Sheets::new();
    for referent in [
        Referent::Sheet,
        Referent::Sound,
        Referent::Icon,
        Referent::Image,
    ] {
        let mut found = BTreeMap::new();
        for mention in index.mentions(referent) {
            let id = mention.name.as_str();
            let look = || open(files, referent, id, &mut sheets, faults);
            if !*found.entry(id).or_insert_with(look) {
                faults.push_with(|| mention.fault(why_missing(files, referent, id)));
            }
        }
    }
    for mention in index.mentions(Referent::Sheet) {
        if let Some(cause) = lacks_animation(files, &sheets, mention) {
            faults.push_with(|| mention.fault(cause));
        }
    }
    check_figures(campaign, index, &sheets, faults);
    check_layers(campaign, index, &sheets, faults);
    for id in INTERFACE_SHEETS {
        open(files, Referent::Sheet, id, &mut sheets, faults);
    }
    check_interface(campaign, faults);
    faults.extend(files.survey("maps").1);
}

/// Says whether an id has a file, and reports that file's faults.
fn open<'a>(
    files: &Files,
    referent: Referent,
    id: &'a str,
    sheets: &mut Sheets<'a>,
    faults: &mut Faults,
) -> bool {
    let path = path_of(referent, id);
    let holder = files.or_demo(&path);
    if !holder.claims(&path) {
        return false;
    }
    match referent {
        Referent::Sheet if sheets.contains_key(id) => {}
        Referent::Sheet => {
            if let Some((sheet, holder)) = faults.keep(Sheet::of_game(files, &path)) {
                faults.keep(holder.bitmap(&sheet.image));
                faults.extend(sheet.flaw.clone());
                sheets.insert(id, sheet);
            }
        }
        Referent::Sound => drop(faults.keep(holder.sound(&path))),
        _ => drop(faults.keep(holder.image(&path))),
    }
    true
}

/// A sheet without the animation that shows it at all would be invisible.
fn lacks_animation(files: &Files, sheets: &Sheets, mention: &Mention) -> Option<String> {
    let is_figure = mention.keys.starts_with("characters.") && mention.last_key() == "sheet"
        || ["form", "layer"].contains(&mention.last_key())
        || is_layer_of_kind(mention);
    let needed: &[&str] = if is_figure {
        &["idle", "walk"]
    } else {
        &["play"]
    };
    let (id, needed_names) = (mention.name.as_str(), needed.join(" or "));
    let animations = &sheets.get(id)?.animations;
    (!needed.iter().any(|name| animations.contains_key(*name))).then(|| {
        let (file, own) = (
            file_of(files, id),
            Vec::from_iter(animations.keys().cloned()),
        );
        format!(
            "sheet {id} has no animation named {needed_names}; those in {file} are {}",
            own.join(", ")
        )
    })
}

/// A sheet's file, as a fault names it.
fn file_of(files: &Files, id: &str) -> String {
    let path = SheetId::from(id).path();
    files.or_demo(&path).fault(&path, "").file
}

/// A character may lack an animation, so only a near miss of one that it has is a fault.
fn check_figures(campaign: &Campaign, index: &Index, sheets: &Sheets, faults: &mut Faults) {
    const OTHER_WORDS: [&str; 5] = ["talk", "wall", "isle", "depth", "heath"];
    let (files, skills) = (&campaign.files, &campaign.data.skills);
    let named: BTreeSet<_> = skills.values().map(|it| &*it.animation).collect();
    for character in campaign.data.characters.values() {
        let sheet = character.look.sheet;
        let Some(Sheet { animations, .. }) = sheets.get(&*sheet) else {
            continue;
        };
        // The engine's own names are spelt rightly, so there the slip is the sheet's.
        for name in animations.keys().filter(|it| !named.contains(it.as_str())) {
            let verb = name.rsplit('_').next().unwrap_or(name);
            let is_meant = |it: &&str| !animations.contains_key(*it) && is_nearly_one(verb, [*it]);
            let meant = FIGURE_ANIMATIONS.into_iter().find(is_meant);
            if let Some(meant) = meant.filter(|it| *it != verb && !OTHER_WORDS.contains(&verb)) {
                let cause =
                    format!("nothing shows the animation \"{name}\"; did you mean \"{meant}\"?");
                faults.push(Fault::new(file_of(files, &sheet), cause));
            }
        }
        let ids = character.attack.iter().chain(&character.grants.skills);
        // A skill that is unknown, or too faulty to load, has been reported.
        for (id, skill) in ids.filter_map(|id| skills.get_key_value(id)) {
            let wanted = &skill.animation;
            let is_near = |name: &String| strsim::osa_distance(name, wanted) == 1;
            let is_there =
                animations.contains_key(wanted) || FIGURE_ANIMATIONS.contains(&&**wanted);
            if !is_there && animations.keys().any(is_near) {
                let (cause, file) = (
                    unknown("animation", wanted, animations.keys()),
                    file_of(files, &sheet),
                );
                let cause = format!("sheet {sheet}: {cause} If not, rename that in {file}");
                let keys = format!("skills.{id}.animation");
                faults.push(index.fault(Referent::Skill, id, &keys, cause));
            }
        }
    }
}

/// Whether a sheet is named in a grant's `layers`, and not by an entry that is called so.
fn is_layer_of_kind(mention: &Mention) -> bool {
    let mut keys = mention.keys.rsplit('.');
    keys.nth(1) == Some("layers") && keys.count() > 1
}

/// A layer vanishes during an animation that it lacks. It must suit one of those who may show it.
fn check_layers(campaign: &Campaign, index: &Index, sheets: &Sheets, faults: &mut Faults) {
    let (characters, classes) = (&campaign.data.characters, &campaign.manifest.hero);
    let of_skills = campaign.data.skills.values().map(|it| &*it.animation);
    let shown: BTreeSet<_> = of_skills.chain(FIGURE_ANIMATIONS).collect();
    for mention in index.mentions(Referent::Sheet) {
        let is_for_one = is_layer_of_kind(mention);
        if !is_for_one && mention.last_key() != "layer" {
            continue;
        }
        let Some(layer) = sheets.get(mention.name.as_str()) else {
            continue;
        };
        let mut keys = mention.keys.split('.');
        let (section, owner) = (keys.next().unwrap_or_default(), keys.next());
        let bearers = characters.iter().filter(|(id, kind)| match section {
            _ if is_for_one => ***id == *mention.last_key(),
            "characters" => owner == Some(id),
            "talents" => kind.talents.iter().any(|it| owner == Some(it)),
            "items" | "affixes" | "sets" => {
                classes.contains(id) || kind.playable || kind.slots.is_some()
            }
            _ => true,
        });
        let gaps = bearers.filter_map(|(_, kind)| {
            let names = sheets.get(&*kind.look.sheet)?.animations.keys();
            let lacking = names
                .filter(|it| shown.contains(it.as_str()) && !layer.animations.contains_key(*it));
            Some((
                lacking.map(String::as_str).collect::<Vec<_>>(),
                kind.look.sheet,
            ))
        });
        let nearest = gaps.min_by_key(|(lacking, _)| lacking.len());
        if let Some((lacking, body)) = nearest.filter(|(lacking, _)| !lacking.is_empty()) {
            let (id, lacking) = (&mention.name, lacking.join(", "));
            faults.push(mention.fault(format!("sheet {id} lacks these animations of the sheet {body}, which it is drawn over: {lacking}")));
        }
    }
}

fn check_interface(campaign: &Campaign, faults: &mut Faults) {
    let files = &campaign.files;
    if let (Some(font), Err(fault)) = (&campaign.manifest.font, campaign.fonts()) {
        faults.push(files.fault_at(MANIFEST, "font", format!("assets/{font}: {}", fault.cause)));
    }
    faults.keep(Phrases::load(files));
    // The game's own pictures, and whatever it has in place of the demo's.
    let (own, closed) = files.survey("assets/ui");
    faults.extend(closed);
    let paths: BTreeSet<_> = (own.into_iter().chain(Files::demo().list("assets/ui")))
        .filter(|path| path.ends_with(".png") || path.ends_with(".jpg"))
        .collect();
    for path in paths.iter().filter(|path| files.claims(path)) {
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

/// Why an id of art or sound cannot be used, if its file is not there or is no sound.
pub(super) fn missing(files: &Files, referent: Referent, id: &str) -> Option<String> {
    let mut faults = Faults::default();
    if open(files, referent, id, &mut Sheets::new(), &mut faults) {
        return faults.iter().next().map(ToString::to_string);
    }
    Some(why_missing(files, referent, id))
}

fn why_missing(files: &Files, referent: Referent, id: &str) -> String {
    let (path, image) = (path_of(referent, id), format!("assets/sprites/{id}.png"));
    if referent == Referent::Sheet && files.exists(&image) {
        return format!(
            "there is no {path} to say where the frames of {image} are; write one with a \"grid\", \
             or tick JSON Data in Aseprite's export"
        );
    }
    let pattern = path_of(referent, "*");
    let (folder, ending) = pattern.split_once('*').unwrap_or_default();
    let all = [files.list(folder), Files::demo().list(folder)].concat();
    let ids = all
        .iter()
        .filter_map(|path| match path.strip_prefix(folder)? {
            name if ending.is_empty() => Some(name),
            name if referent == Referent::Sheet => names::sheet_stem(name),
            name => names::stem(name),
        });
    let ids: BTreeSet<_> = ids.collect();
    let name = id.rsplit(['/', '\\']).next().unwrap_or(id);
    let bare = names::stem(name).unwrap_or(name);
    if bare != id && ids.iter().any(|it| it.eq_ignore_ascii_case(bare)) {
        return format!("write \"{bare}\", with no folder and no ending");
    }
    let cause = unknown(referent.noun(), id, ids);
    format!("there is no {path}: {cause}")
}
