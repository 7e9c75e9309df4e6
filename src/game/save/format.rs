//! The text of a save: a header with the version and a checksum, a summary, and the state.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use xxhash_rust::xxh3::xxh3_64;

use super::{Loaded, Snapshot, Summary, migrate};
use crate::game::state::World;
use crate::game::{Campaign, Side};

const MAGIC: &str = "flagstone save ";
/// The newest format that this build reads, and the one that it writes.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct State<World, Crowd> {
    world: World,
    crowd: Crowd,
    air: Option<Crowd>,
}

fn checksum(body: &str) -> String {
    format!("{:016x}", xxh3_64(body.as_bytes()))
}

fn damaged(how: impl std::fmt::Display) -> String {
    format!("the save is damaged: {how}")
}

/// Checks a save's version and checksum, and gives its summary, and its state's version and text.
pub(super) fn open(bytes: &[u8]) -> Result<(Summary, (u32, &str)), String> {
    let end = bytes.iter().position(|byte| *byte == b'\n');
    let (header, body) = bytes.split_at(end.map_or(0, |end| end + 1));
    let fields = str::from_utf8(header).ok().and_then(|header| {
        let (version, sum) = header.strip_prefix(MAGIC)?.split_once(' ')?;
        Some((version.parse::<u32>().ok()?, sum.strip_suffix('\n')?))
    });
    let (version, sum) = fields.ok_or_else(|| damaged("it does not begin as a save does"))?;
    if version > VERSION {
        return Err(format!(
            "the save is from a newer Flagstone: its format is {version}, and this one reads up to {VERSION}"
        ));
    }
    let body = str::from_utf8(body)
        .ok()
        .filter(|body| version > 0 && checksum(body) == sum);
    let (summary, state) = (body.and_then(|body| body.split_once('\n')))
        .ok_or_else(|| damaged("it is cut short or altered"))?;
    Ok((
        serde_json::from_str(summary).map_err(damaged)?,
        (version, state),
    ))
}

/// The world in a state that [`open`] gave, and the text of its crowds.
pub(super) fn decode(
    (version, state): (u32, &str),
) -> Result<(World, [Option<&RawValue>; 2]), String> {
    let State::<&RawValue, &RawValue> { world, crowd, air } =
        serde_json::from_str(state).map_err(damaged)?;
    let world: World = match version {
        VERSION => serde_json::from_str(world.get()),
        _ => serde_json::from_str(world.get())
            .map(migrate::from_version_1)
            .and_then(serde_json::from_value),
    }
    .map_err(damaged)?;
    Ok((world, [Some(crowd), air]))
}

impl Snapshot {
    /// The text of a save file.
    pub fn to_text(&self) -> String {
        fn json(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("every key of the state is text or a number")
        }
        let (world, crowd, air) = (&self.world, &self.crowd, self.air.as_ref());
        let body = format!(
            "{}\n{}\n",
            json(&self.summary),
            json(&State { world, crowd, air })
        );
        format!("{MAGIC}{VERSION} {}\n{body}", checksum(&body))
    }
}

impl Loaded {
    /// Takes up the game in a save file's contents, or says why that cannot be done.
    pub fn from_bytes(campaign: &Arc<Campaign>, bytes: &[u8]) -> Result<Self, String> {
        let (summary, state) = open(bytes)?;
        if summary.game != campaign.manifest.id {
            return Err(format!("the save belongs to the game \"{}\"", summary.game));
        }
        if summary.scenario.as_deref() != campaign.scenario() {
            return Err(match summary.scenario {
                Some(id) => format!("the save belongs to the scenario \"{id}\""),
                None => "the save belongs to the game's own story, not to a scenario".to_owned(),
            });
        }
        let (world, crowds) = decode(state)?;
        if !world.area.actors.iter().any(|it| it.side == Side::Hero) {
            return Err(damaged("it has no hero"));
        }
        // The crowd holds only who is on their way where. If a later build keeps that in another
        // form, everyone starts from where they stand.
        let [crowd, air] = crowds.map(|it| serde_json::from_str(it?.get()).ok());
        let snapshot = Snapshot {
            summary,
            world,
            crowd: crowd.unwrap_or_default(),
            air,
        };
        Ok(snapshot.restore(Arc::clone(campaign)))
    }
}
