//! The fonts that text is written in. Those of the system are never used, so every player sees the same.

use std::collections::BTreeSet;
use std::sync::Arc;

use ab_glyph::{Font, FontRef};

use super::FOLDER;
use crate::content::{Fault, Files};

/// The most letters that one fault lists.
const MOST_LISTED: usize = 12;

/// The bytes of a font.
pub type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// A game's own fonts, the first choice first. By default there are none.
#[derive(Clone, Default)]
pub struct Fonts(Vec<FontFile>);

impl Fonts {
    /// The manifest's `font`, if it has one.
    pub fn load(files: &Files, font: Option<&str>) -> Result<Self, Fault> {
        let own = font.map(|it| read(files, &format!("assets/{it}")));
        Ok(Self(own.into_iter().collect::<Result<_, _>>()?))
    }

    /// These, after the font beside a language's translation: `assets/lang/ar.ttf`.
    pub fn for_language(&self, files: &Files, tag: &str) -> Result<Self, Fault> {
        let paths = ["ttf", "otf", "ttc"].map(|ending| format!("{FOLDER}/{tag}.{ending}"));
        let own = paths
            .iter()
            .find(|it| files.claims(it))
            .map(|it| read(files, it));
        Ok(Self(
            own.transpose()?.into_iter().chain(self.0.clone()).collect(),
        ))
    }

    /// Each in turn, and last the one that is built in.
    pub fn faces(&self, is_bold: bool) -> Vec<FontFile> {
        let built_in = match is_bold {
            true => dejavu::serif::bold(),
            false => dejavu::serif::regular(),
        };
        self.0
            .iter()
            .cloned()
            .chain([Arc::new(built_in) as FontFile])
            .collect()
    }

    /// The first of the letters of a text that none of these has, if there are any.
    pub fn lacking(&self, text: &str) -> Option<String> {
        let mut lacking: BTreeSet<_> = text
            .chars()
            .filter(|it| !it.is_ascii() && !is_unseen(*it))
            .collect();
        for file in self.faces(false) {
            if !lacking.is_empty()
                && let Ok(face) = FontRef::try_from_slice((*file).as_ref())
            {
                lacking.retain(|it| face.glyph_id(*it).0 == 0);
            }
        }
        let listed: String = lacking.iter().take(MOST_LISTED).collect();
        let more = if lacking.len() > MOST_LISTED {
            "…"
        } else {
            ""
        };
        (!lacking.is_empty()).then(|| listed + more)
    }
}

fn read(files: &Files, path: &str) -> Result<FontFile, Fault> {
    let bytes = files.bytes(path)?;
    match FontRef::try_from_slice(&bytes) {
        Ok(_) => Ok(Arc::new(bytes)),
        Err(_) => Err(files.fault(path, "is not a TrueType or OpenType font")),
    }
}

/// Spaces, joiners, marks of direction and selectors of variants need no glyph.
fn is_unseen(letter: char) -> bool {
    letter.is_whitespace()
        || letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
