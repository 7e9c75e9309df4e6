//! The generated levels that the party has been to.

use std::collections::BTreeSet;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::{Area, World};
use crate::content::data::{MapId, Name};

/// A level is kept whole, so it is the same whatever becomes of its rooms or of the generator.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Level {
    /// What it was generated from.
    pub seed: u64,
    /// It as a Tiled map, unless it is to be generated again.
    pub map: Option<Packed>,
    /// What has become of it, while the party is away.
    pub area: Option<Packed>,
    /// The names and kinds of all that is left to deal with in it, for markers.
    pub left: BTreeSet<Name>,
    /// Of its packed area: the fixtures that are open, and the patches that have been seen.
    pub progress: [u64; 2],
}

/// Text, compressed with Zstandard and written in base64.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::game) struct Packed(Arc<str>);

impl Packed {
    pub fn new(text: &str) -> Self {
        let bytes = zstd::bulk::compress(text.as_bytes(), 3).expect("memory can always be written");
        Self(BASE64_STANDARD.encode(bytes).into())
    }

    pub fn text(&self) -> Option<String> {
        let bytes = BASE64_STANDARD.decode(&*self.0).ok()?;
        String::from_utf8(zstd::decode_all(&bytes[..]).ok()?).ok()
    }
}

impl Level {
    pub fn unpacked(&self) -> Option<Area> {
        serde_json::from_str(&self.area.as_ref()?.text()?).ok()
    }

    pub fn pack(&mut self, area: &Area) {
        let text = serde_json::to_string(area).expect("every key of the state is text or a number");
        self.area = Some(Packed::new(&text));
        self.progress = [area.opened.len() as u64, area.explored.patches()];
    }
}

impl World {
    /// Takes out what has become of a map that the party is not in.
    pub fn take_area(&mut self, map: &MapId) -> Area {
        let packed = self.levels.get_mut(map).and_then(|level| {
            let area = level.unpacked();
            (level.area, level.progress) = Default::default();
            area
        });
        self.elsewhere.remove(map).or(packed).unwrap_or_default()
    }

    /// Packs the areas of levels, but for those in which a member of the party waits.
    pub fn pack_levels(&mut self) {
        let levels = &mut self.levels;
        self.elsewhere.retain(|map, area| {
            let has_member = area
                .actors
                .iter()
                .chain(&area.waiting)
                .any(|it| it.member.is_some());
            let level = levels.get_mut(map).filter(|_| !has_member);
            level.map(|it| it.pack(area)).is_none()
        });
    }
}
