//! The default properties of classes, which Tiled keeps in a project and not in its maps.

use std::collections::HashMap;
use std::path::Path;

use serde::Deserialize;

use super::Properties;
use crate::content::{Fault, Files};

const ENDING: &str = "tiled-project";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a Tiled project")]
struct Saved {
    property_types: Vec<Class>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a class")]
struct Class {
    name: String,
    use_as: Option<Vec<String>>,
    members: Properties,
}

/// The classes that have defaults, by their names in lower case.
#[derive(Debug, Default)]
pub struct Classes(HashMap<String, Class>);

impl Classes {
    /// Adds those of a project.
    pub fn read(&mut self, files: &Files, path: &str) -> Result<(), Fault> {
        for mut class in files.json::<Saved>(path)?.property_types {
            // These are what a member has until it is given a default, so they say nothing.
            let is_blank = |value: &str| ["", "false", "0", "0.0"].contains(&value);
            let blank = class.members.iter().filter(|it| is_blank(it.1));
            class.members = (class.members).without(&Vec::from_iter(blank.map(|it| it.0)));
            if !class.members.is_empty() {
                self.0.insert(class.name.to_lowercase(), class);
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The defaults of a class, as a `map`, a `layer`, a `tile` or an `object` has it.
    pub fn defaults(&self, class: &str, user: &str) -> Option<&Properties> {
        let class = self.0.get(&class.to_lowercase())?;
        // A tile lends its class to the objects that show it.
        let is_meant = |it: &String| it == user || (it == "object" && user == "tile");
        let is_for_it = (class.use_as.as_ref()).is_none_or(|all| all.iter().any(is_meant));
        is_for_it.then_some(&class.members)
    }
}

/// The name of a folder's Tiled project: the first, if it has several.
pub fn project_in(folder: &Path) -> Option<String> {
    let names = folder.read_dir().ok()?.flatten();
    let names = names.filter_map(|it| it.file_name().into_string().ok());
    let is_project = |it: &String| {
        !it.starts_with('.') && Path::new(it).extension().is_some_and(|it| it == ENDING)
    };
    names.filter(is_project).min()
}
