//! The statuses that a character is under.

use serde::{Deserialize, Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

use crate::content::data::StatusId;
use crate::game::entity::EntityId;

/// One application of a status.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Applied {
    pub id: StatusId,
    pub stacks: u32,
    /// The ticks that it has left, unless it lasts for good, and those that it began with.
    pub left: Option<u32>,
    pub total: u32,
    /// The ticks until its effects next run, or 0 if it has none.
    pub pulse: u32,
    /// As in the [`Cause`](super::Cause) that applied it. What it absorbs comes off the amount.
    pub source: Option<EntityId>,
    pub team: u8,
    pub amount: u32,
}

impl Applied {
    /// A save gets them whole. The state's hash, which is taken on every tick, gets a digest, since
    /// a character's statuses have more fields than all the rest of it.
    pub(super) fn write_all<S: Serializer>(all: &[Self], output: S) -> Result<S::Ok, S::Error> {
        if output.is_human_readable() {
            return all.serialize(output);
        }
        let fold = |digest: u64, it: &Self| digest.rotate_left(7).wrapping_add(it.digest());
        output.serialize_u64(all.iter().fold(0, fold))
    }

    fn digest(&self) -> u64 {
        let Self {
            id,
            stacks,
            left,
            total,
            pulse,
            source,
            team,
            amount,
        } = *self;
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let words = [
            xxh3_64(id.as_bytes()) ^ u64::from(team),
            pair(stacks, amount),
            pair(left.unwrap_or(u32::MAX), total),
            pair(pulse, source.map_or(0, |it| it.0)),
        ];
        xxh3_64(words.map(u64::to_le_bytes).as_flattened())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn every_field_counts_in_the_digest() {
        let plain = json!({ "id": "a", "stacks": 1, "left": null, "total": 1, "pulse": 1, "source": null, "team": 1, "amount": 1 });
        let changed = plain.as_object().unwrap().keys().map(|key| {
            let mut other = plain.clone();
            other[key] = if key == "id" { json!("b") } else { json!(2) };
            other
        });
        let all = changed.chain([plain.clone()]);
        let digests: BTreeSet<_> = all
            .map(|it| from_value::<Applied>(it).unwrap().digest())
            .collect();

        assert_eq!(digests.len(), 9);
    }
}
