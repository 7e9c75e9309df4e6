//! Holds each translation against the words of its game.

use crate::content::Faults;
use crate::content::language::{self, Catalogue};
use crate::game::campaign::Campaign;

/// Checks the translations of the game or, if it has mods, those of the last.
pub(super) fn check(campaign: &Campaign, faults: &mut Faults, notes: &mut Faults) {
    let Some(layer) = campaign.files.game_layers().last() else {
        return;
    };
    let tags = language::translated(layer);
    // What cannot be loaded has been reported.
    let (false, Ok(fonts)) = (tags.is_empty(), campaign.fonts()) else {
        return;
    };
    let Ok(lines) = campaign.lines() else { return };
    for tag in tags {
        let path = language::path(&tag);
        faults.extend(language::objection(&tag).map(|it| layer.fault(&path, it)));
        let fonts = faults.keep(fonts.for_language(&campaign.files, &tag));
        let Some((fonts, catalogue)) = fonts.zip(faults.keep(Catalogue::read(layer, &tag))) else {
            continue;
        };
        catalogue.check(&lines, &fonts, faults, notes);
        let to_do = catalogue.progress(&lines).to_do;
        if to_do > 0 && campaign.mods.is_empty() && tag != campaign.manifest.language {
            notes.push(layer.fault(
                &path,
                format!("{to_do} of {} lines are not translated", lines.len()),
            ));
        }
    }
}
