//! A game's rules and text, as a maker writes them: `assets/game.json` and `assets/data/*.json`.
//!
//! Any data file may hold any of the sections of [`Data`]. The types here are the format, and the
//! JSON Schemas generated from them both guide editors and drive the checks made on loading.

mod character;
mod ids;
mod item;
mod load;
mod manifest;
mod numbers;
mod review;
mod skill;
mod story;

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema, schema_for};
use serde::Deserialize;
use serde_json::{Map, Value, json};

pub use character::{Character, Elite, Light, Look, Phase, Sounds, Tactics};
pub use ids::{
    AffixId, AttributeId, EliteId, Flag, IconId, ImagePath, ItemId, KindId, LootId, MapId, Name,
    QuestId, Referent, SheetId, SkillId, SoundId, SpeechId, StartName, TriggerId,
};
pub use item::{Affix, Bonuses, Drop, Gear, Item, Rarity, Stat, Use};
pub(crate) use load::{Index, Mention, Reading};
pub use manifest::{Attribute, Cue, Flourish, Manifest, Place, Rules};
pub use numbers::{Cells, Seconds, Span};
pub use skill::{Shape, Skill, Slow};
pub use story::{Action, Choice, Condition, Deed, ItemCounts, Quest, Speech, Step, Trigger};

/// The file that makes a folder a game.
pub const MANIFEST: &str = "assets/game.json";

/// One data file, or all of a game's data files merged. Each section maps ids to definitions.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Data {
    /// Kinds of hero, companion, villager and monster.
    pub characters: BTreeMap<KindId, Arc<Character>>,
    /// What can make a monster the leader of its pack. One is drawn for each elite.
    pub elites: BTreeMap<EliteId, Elite>,
    /// Attacks and spells, of the hero and of everyone else.
    pub skills: BTreeMap<SkillId, Arc<Skill>>,
    /// Kinds of item.
    pub items: BTreeMap<ItemId, Item>,
    /// Random bonuses of magic and rare gear.
    pub affixes: BTreeMap<AffixId, Affix>,
    /// What monsters, chests and barrels drop. Every line of a table is rolled.
    pub loot: BTreeMap<LootId, Vec<Drop>>,
    /// What characters say, and the answers on offer.
    pub speeches: BTreeMap<SpeechId, Speech>,
    /// Quests.
    pub quests: BTreeMap<QuestId, Quest>,
    /// Things that happen when the hero does something.
    pub triggers: BTreeMap<TriggerId, Trigger>,
}

/// The JSON Schema of `assets/game.json`.
pub fn manifest_schema() -> Schema {
    allowing_schema_key(schema_for!(Manifest))
}

/// The JSON Schema of every file in `assets/data`.
pub fn data_schema() -> Schema {
    allowing_schema_key(schema_for!(Data))
}

fn allowing_schema_key(mut schema: Schema) -> Schema {
    if let Some(keys) = schema.get_mut("properties") {
        keys["$schema"] = json!({ "type": "string" });
    }
    schema
}

/// The schema of a table whose keys are the words of an enum. Left to itself, schemars would allow
/// any key, so editors could offer none and a misspelt one would have no nearest.
fn keyed<Word: JsonSchema, T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    let words = Word::json_schema(generator).to_value();
    let property = |word: &Value| {
        let mut schema = generator.subschema_for::<T>();
        schema.insert("description".to_owned(), word["description"].clone());
        Some((word["const"].as_str()?.to_owned(), schema.to_value()))
    };
    let words = words["oneOf"].as_array().into_iter().flatten();
    let properties: Map<_, _> = words.filter_map(property).collect();
    json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
}
