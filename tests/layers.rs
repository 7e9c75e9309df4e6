//! Modules import one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;

/// Folders of `src`, and their parts from the bottom up. Each may use only those before it.
const LAYERS: [(&str, &str); 3] = [
    (
        "",
        "space scene nav content dice stage dungeon game bot gfx app cli",
    ),
    (
        "game",
        "units entity command event campaign state sim rules view save replay extend",
    ),
    (
        "game/rules",
        "items party world combat story effects ai player tick",
    ),
];
/// Folders whose parts have no set order, but must have one.
const WITHOUT_CIRCLES: [&str; 6] = ["app", "content", "dungeon", "gfx", "nav", "stage"];
/// The rules never read the scene, and what is headless never needs a window.
const APART: [(&str, &str); 4] = [
    ("game", "scene"),
    ("bot", "scene"),
    ("nav", "scene"),
    ("gfx", "game"),
];

/// The source of each module, less its comments and its tests.
fn sources(folder: &Path, module: Module, found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = [module.clone(), vec![name.clone()]].concat();
        if name.ends_with("tests") {
            continue;
        }
        if path.is_dir() {
            sources(&path, own, found);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .lines();
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            let is_parent = ["mod", "lib"].contains(&&*name);
            found.insert(
                if is_parent { module.clone() } else { own },
                code.collect::<Vec<_>>().join(" "),
            );
        }
    }
}

/// The paths at the start of some text, such as `a::{b, c::d}`, and the text after them.
fn paths(text: &str) -> (Vec<Module>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        while !rest.trim_start().starts_with('}') {
            let (more, after) = paths(rest);
            all.extend(more);
            rest = &after[after.find([',', '}']).unwrap()..];
            rest = rest.strip_prefix(',').unwrap_or(rest);
        }
        return (all, &rest.trim_start()[1..]);
    }
    let end = text
        .find(|it: char| !it.is_alphanumeric() && it != '_')
        .unwrap_or(text.len());
    let (word, rest) = text.split_at(end);
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![vec![]], rest), paths);
    (
        tails
            .into_iter()
            .map(|tail| [vec![word.to_owned()], tail].concat())
            .collect(),
        rest,
    )
}

/// Each module, and the modules that define what it names.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    sources(Path::new("src"), Vec::new(), &mut modules);
    let definer = |mut path: Module| {
        let depth = (0..=path.len())
            .rfind(|depth| modules.contains_key(&path[..*depth]))
            .unwrap();
        let name = path.get(depth).cloned().unwrap_or_default();
        path.truncate(depth);
        // What a folder exports is defined by one of its parts.
        let exports = ["pub use ", ") use "].map(|it| modules[&path].split(it).skip(1));
        let exports = exports.into_iter().flatten().flat_map(|it| paths(it).0);
        let part = exports
            .filter(|it| it.last() == Some(&name))
            .map(|it| [path.clone(), vec![it[0].clone()]].concat());
        part.into_iter()
            .find(|it| modules.contains_key(it))
            .unwrap_or(path)
    };
    let named = |module: &Module, code: &str| {
        let starts = code
            .match_indices("crate::")
            .chain(code.match_indices("super::"));
        let starts =
            starts.filter(|(at, _)| !code[..*at].ends_with("::") && !code[..*at].ends_with("(in "));
        let absolute = |path: Module| {
            let ups = path.iter().take_while(|it| *it == "super").count();
            let base = if ups == 0 {
                &[]
            } else {
                &module[..module.len() - ups]
            };
            [base, &path[ups.max(1)..]].concat()
        };
        starts
            .flat_map(|(at, _)| paths(&code[at..]).0)
            .map(absolute)
            .map(definer)
            .collect()
    };
    modules
        .iter()
        .map(|(module, code)| (module.clone(), named(module, code)))
        .collect()
}

/// Which parts of a folder use which.
fn uses(imports: &BTreeMap<Module, BTreeSet<Module>>, folder: &str) -> BTreeSet<(String, String)> {
    let folder: Module = folder.split_terminator('/').map(str::to_owned).collect();
    let part = |module: &Module| module.strip_prefix(&folder[..])?.first().cloned();
    let pairs = imports
        .iter()
        .flat_map(|(user, used)| used.iter().map(move |it| (user, it)));
    pairs
        .filter_map(|(user, used)| part(user).zip(part(used)))
        .filter(|(user, used)| user != used)
        .collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let imports = imports();
    for (folder, order) in LAYERS {
        let rank = |part: &str| {
            order
                .split(' ')
                .position(|it| it == part)
                .unwrap_or_else(|| panic!("{folder}/{part} has no layer"))
        };
        let uses = uses(&imports, folder);
        let upward: Vec<_> = uses
            .iter()
            .filter(|(user, used)| user != "main" && rank(user) < rank(used))
            .collect();

        assert!(uses.len() > order.split(' ').count(), "{folder}: {uses:?}");
        assert!(upward.is_empty(), "{folder}: {upward:?}");
    }
    for (user, used) in APART {
        assert!(
            !uses(&imports, "").contains(&(user.to_owned(), used.to_owned())),
            "{user} uses {used}"
        );
    }
}

#[test]
fn no_parts_of_a_folder_import_each_other_in_a_circle() {
    let (imports, mut circles) = (imports(), Vec::new());
    for folder in WITHOUT_CIRCLES {
        let mut left = uses(&imports, folder);
        assert!(!left.is_empty(), "{folder}");
        // What uses nothing, or is used by nothing, is in no circle.
        while let Some(edge) = (left.iter())
            .find(|(user, used)| {
                !left.iter().any(|it| it.0 == *used) || !left.iter().any(|it| it.1 == *user)
            })
            .cloned()
        {
            left.remove(&edge);
        }
        circles.extend(
            left.into_iter()
                .map(|(user, used)| format!("{folder}: {user} > {used}")),
        );
    }
    assert!(circles.is_empty(), "{circles:#?}");
}
