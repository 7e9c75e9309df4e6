//! `flagstone translate`: starts a translation, or brings one up to date.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use super::{Outcome, replace};
use crate::content::Files;
use crate::content::language::{self, Catalogue, Line};
use crate::game::{Campaign, Setup, Source};

/// Writes all of a game's words to assets/lang/LANGUAGE.ftl, keeping what is translated there.
#[derive(clap::Args)]
pub struct Arguments {
    /// The game's folder.
    game: PathBuf,
    /// Language tags, such as de or pt-BR. By default, each that has a translation.
    languages: Vec<String>,
    /// Translate what this mod adds to the game, in the mod's own folder.
    #[arg(long = "mod", value_name = "DIR")]
    mod_folder: Option<PathBuf>,
}

pub fn run(arguments: Arguments, setup: Setup) -> Outcome {
    let lines_of =
        |setup| Campaign::load_with(Source::Folder(arguments.game.clone()), setup)?.lines();
    let mut lines = lines_of(setup.clone())?;
    if let Some(folder) = &arguments.mod_folder {
        let own: HashSet<_> = lines.iter().map(Line::mark).collect();
        lines = lines_of(setup.with_mod(folder))?;
        lines.retain(|it| !own.contains(&it.mark()));
    }
    // What the file is called in Settings, and how it writes numbers, come first.
    lines.sort_by_key(|it| (it.place != "language_name", it.place != "decimal_mark"));
    let root = arguments.mod_folder.as_ref().unwrap_or(&arguments.game);
    let files = Files::folder(root)?;
    let had = language::translated(&files);
    let tags = match &arguments.languages[..] {
        [] => had,
        tags => tags.iter().map(|it| language::spelling(it, &had)).collect(),
    };
    if tags.is_empty() {
        return Err(format!(
            "{} has no translation yet: name a language, such as de",
            root.display()
        )
        .into());
    }
    if let Some(cause) = tags.iter().find_map(|it| language::objection(it)) {
        return Err(cause.into());
    }
    for tag in tags {
        let mut catalogue = Catalogue::read(&files, &tag)?;
        let built_in = language::offered(&Files::demo(), "en");
        let built_in = language::choose(&built_in, [tag.clone()]);
        catalogue.update(&lines, &Catalogue::read(&Files::demo(), built_in)?);
        let path = language::path(&tag);
        let place = files.real(&path).unwrap_or_else(|| {
            root.join(files.spelling("assets"))
                .join(&path["assets/".len()..])
        });
        replace(&place, |it| it.write_all(catalogue.to_text().as_bytes()))?;
        let it = catalogue.progress(&lines);
        println!(
            "{}: {} translated, {} to do, {} stale",
            root.join(files.spelling(&path)).display(),
            it.translated,
            it.to_do,
            it.stale
        );
    }
    Ok(())
}
