//! Finds what a text would show wrongly: a `{name}` that nothing fills in, or a letter that no font has.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::content::data::{MANIFEST, Measure, formulas_in};
use crate::content::{Faults, Files, Phrases, is_near_miss, language, unknown};
use crate::game::campaign::Campaign;
use crate::game::campaign::lines::WORDY;

/// What a maker might hope that the story fills in, beside the names that the interface does.
const HOPED_FOR: [&str; 7] = ["hero", "player", "class", "npc", "item", "quest", "monster"];

/// Each single word in braces.
fn names(text: &str) -> impl Iterator<Item = &str> {
    language::placeholders(text).map(|(_, name)| name)
}

pub(super) fn check(campaign: &Campaign, faults: &mut Faults) {
    let files = &campaign.files;
    let phrases = |files: &Files| files.json::<BTreeMap<String, String>>(Phrases::PATH);
    let usual = phrases(&Files::demo()).unwrap_or_default();
    for (key, text) in phrases(files).unwrap_or_default() {
        let known: Vec<_> = match usual.get(&key) {
            Some(_) if key.starts_with("hint_") => Phrases::KEY_NAMES.into(),
            // A stat's amount goes by any name.
            Some(usual) if !key.starts_with("stat_") => names(usual).collect(),
            _ => continue,
        };
        let blank = (text.contains("{}") && !known.is_empty()).then_some("");
        for name in names(&text)
            .chain(blank)
            .filter(|name| !known.contains(name))
        {
            let cause = match known[..] {
                [] => {
                    format!("\"{{{name}}}\" is shown as it is written: this phrase has no values")
                }
                _ => unknown("value", &braced(&name), known.iter().map(braced)),
            };
            faults.push(files.fault_at(Phrases::PATH, &key, cause));
        }
    }

    let counters = campaign.counters();
    let values = usual.values().flat_map(|text| names(text));
    let values = values.chain(counters.iter().copied());
    let values: Vec<_> = (values.chain(Phrases::KEY_NAMES).chain(HOPED_FOR)).collect();
    let paths: BTreeSet<_> = files.list("assets/data").into_iter().collect();
    for path in paths.iter().map(String::as_str).chain([MANIFEST]) {
        each_text(
            &files.json(path).unwrap_or_default(),
            "",
            &mut |keys, text| {
                if !text.contains('{') {
                    return;
                }
                let is_form = keys.starts_with("rare_names")
                    || keys.starts_with("rarities.")
                    || keys.ends_with(".name")
                        && (keys.starts_with("elites.") || keys.starts_with("affixes."));
                let cause = match is_form {
                    true => (names(text).next()).map(|name| {
                        format!("unknown value \"{{{name}}}\"; write {{}} for the plain name")
                    }),
                    false => unfilled(text, &values),
                };
                let cause = cause.or_else(|| bad_formula(text, takes_formulas(keys)));
                faults.extend(cause.map(|cause| files.fault_at(path, keys, cause)));
            },
        );
    }
    for site in campaign.sites.values() {
        let cause = unfilled(&site.title, &values).or_else(|| bad_formula(&site.title, false));
        faults.extend(cause.map(|cause| site.map.fault(format!("property title: {cause}"))));
        for marker in &site.terrain.markers {
            for property in WORDY {
                let cause = (marker.properties.text(property)).and_then(|it| {
                    unfilled(it, &values)
                        .or_else(|| bad_formula(it, property == "says"))
                        .or_else(|| idle_counter(it, &counters))
                });
                faults.extend(cause.map(|it| marker.fault(format!("property {property}: {it}"))));
            }
        }
    }
}

/// Reports each text of the game's own that has letters which no font has.
pub(super) fn check_letters(campaign: &Campaign, faults: &mut Faults) {
    let (files, tag) = (&campaign.files, &campaign.manifest.language);
    // A manifest that could not be read has no id, and nothing else.
    let objection = language::objection(tag).filter(|_| !campaign.manifest.id.is_empty());
    faults.extend(objection.map(|it| files.fault_at(MANIFEST, "language", it)));
    // A font that cannot be read is reported with the art, or with the translations.
    let Ok(fonts) = campaign.fonts().and_then(|it| it.for_language(files, tag)) else {
        return;
    };
    let lines = Phrases::load(files).map_or(Vec::new(), |it| it.lines());
    let lines = lines.into_iter().chain(campaign.own_lines());
    let cause = |letters| {
        format!("no font has the letters \"{letters}\": name one as \"font\" in game.json")
    };
    let causes = lines.filter_map(|it| Some((cause(fonts.lacking(&it.source)?), it)));
    let causes: BTreeMap<_, _> = causes
        .map(|(cause, it)| (it.source, (it.place, cause)))
        .collect();
    if causes.is_empty() {
        return;
    }
    let mut unplaced = causes.clone();
    let mut cause_in = |text: &str| {
        causes
            .get(text)
            .inspect(|_| drop(unplaced.remove(text)))
            .map(|it| &it.1)
    };
    for path in files
        .list("assets/data")
        .iter()
        .map(String::as_str)
        .chain([MANIFEST, Phrases::PATH])
    {
        each_text(
            &files.json(path).unwrap_or_default(),
            "",
            &mut |keys, text| {
                faults.extend(cause_in(text).map(|it| files.fault_at(path, keys, it)));
            },
        );
    }
    for map in campaign.drawn_maps() {
        let title = map.properties.text("title").and_then(&mut cause_in);
        faults.extend(title.map(|it| map.property_fault(format!("property title: {it}"))));
        for ((layer, _), object) in map.objects() {
            for key in WORDY {
                let cause = map.properties_of(object).text(key).and_then(&mut cause_in);
                faults.extend(cause.map(|it| {
                    map.object_fault(&map.layers[layer], object, format!("property {key}: {it}"))
                }));
            }
        }
    }
    // What is left is made from an id or from the name of a file.
    faults.extend(
        unplaced
            .into_values()
            .map(|(place, cause)| files.fault("", cause).at(place)),
    );
}

fn braced(name: &&str) -> String {
    format!("{{{name}}}")
}

/// A bare word in braces is shown as it is written. `{sighs}` is meant to be, but `{hero}` is not.
fn unfilled(text: &str, values: &[&str]) -> Option<String> {
    let is_value = |name: &&str| {
        name.trim_matches(['_', '.']).contains(['_', '.'])
            || values.contains(&&*name.to_lowercase())
            || is_near_miss(name, &["hero", "name", "player"])
    };
    let name = names(text).find(is_value)?;
    Some(format!(
        "\"{{{name}}}\" is shown as it is written: to show a number in the story, write a formula such as {{=counter(ID)}} or {{=gold}}"
    ))
}

/// Whether the text at a key path has its formulas filled in.
fn takes_formulas(keys: &str) -> bool {
    let (outer, last) = keys.rsplit_once('.').unwrap_or_default();
    match last {
        "say" | "note" | "win" | "lose" | "text" | "journal" => true,
        "description" => outer.starts_with("quests."),
        "label" => outer.ends_with(".timer"),
        _ => last.starts_with("lines["),
    }
}

fn bad_formula(text: &str, takes_formulas: bool) -> Option<String> {
    formulas_in(text).find_map(|(place, formula)| {
        let cause = match takes_formulas {
            true => formula.err()?,
            false => "only talk, messages, notes and the lines of quests have formulas".into(),
        };
        Some(format!(
            "\"{}\" is shown as it is written: {cause}",
            &text[place]
        ))
    })
}

/// The formulas of a map are not in the index, by which those of the data are checked.
fn idle_counter(text: &str, counters: &BTreeSet<&str>) -> Option<String> {
    let mut cause = None;
    for formula in formulas_in(text).flat_map(|it| it.1) {
        formula.reads(&mut |it| {
            let is_idle = it.measure == Measure::Counter && !counters.contains(&*it.of);
            if is_idle {
                cause = Some(format!("nothing changes the counter \"{}\"", it.of));
            }
            is_idle
        });
    }
    cause
}

/// Visits every string, with its key path.
fn each_text(value: &Value, keys: &str, visit: &mut impl FnMut(&str, &str)) {
    match value {
        Value::String(text) => visit(keys.trim_start_matches('.'), text),
        Value::Array(items) => {
            for (nth, item) in items.iter().enumerate() {
                each_text(item, &format!("{keys}[{nth}]"), visit);
            }
        }
        Value::Object(members) => {
            for (key, member) in members {
                each_text(member, &format!("{keys}.{key}"), visit);
            }
        }
        _ => {}
    }
}
