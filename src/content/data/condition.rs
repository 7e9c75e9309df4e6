//! The one kind of test, for the story and for combat.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{
    Amount, Custom, DifficultyId, Flag, ItemCounts, ItemId, KindId, QuestId, StatusId, Tag,
};

/// Tests that must all pass. They are of the one who acts, who in the story is the hero.
#[derive(Clone, Debug, Default)]
pub struct Condition(pub Vec<Test>);

/// One part of a [`Condition`].
#[derive(Clone, Debug)]
pub enum Test {
    /// A flag is set.
    Flag(Flag),
    /// The party has so many of an item.
    Has(ItemId, u32),
    /// The party has this much gold.
    Gold(u32),
    /// It has reached this level.
    Level(u32),
    /// It is of this kind.
    Class(KindId),
    /// It is under this status.
    Status(StatusId),
    /// It has this tag.
    Tag(Tag),
    /// Its health is below this percentage.
    HealthBelow(u32),
    /// A roll with this percent chance succeeds.
    Chance(Amount),
    /// A quest stands so.
    Quest(QuestId, QuestState),
    /// The game is played on this difficulty.
    Difficulty(DifficultyId),
    /// A formula is not zero.
    Formula(Amount),
    /// A condition does not hold.
    Not(Condition),
    /// At least one of these holds.
    Any(Vec<Condition>),
    /// A condition holds of the target.
    Target(Condition),
    /// A test written in Rust passes.
    Custom(Custom),
}

impl Condition {
    /// Whether it can never hold of someone, for want of a class or a tag. A level or a stat that is
    /// too low may rise, so only those are put to `passes`.
    pub fn rules_out(&self, passes: &dyn Fn(&Test) -> bool) -> bool {
        self.0.iter().any(|test| match test {
            Test::Class(_) | Test::Tag(_) => !passes(test),
            Test::Any(ways) => ways.iter().all(|it| it.rules_out(passes)),
            Test::Not(inner) => match &inner.0[..] {
                [class @ Test::Class(_)] => passes(class),
                _ => false,
            },
            _ => false,
        })
    }
}

/// How a quest stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum QuestState {
    /// It has not begun.
    Waiting,
    /// It has begun, and not ended.
    Active,
    /// Its last step is done.
    Done,
    /// It has failed.
    Failed,
}

/// A test of the game's state. It holds if all of its parts do.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
struct ConditionKeys {
    /// These flags are set.
    flags: Vec<Flag>,
    /// None of these flags is set, and none of these conditions holds.
    not: Negations,
    /// All of these hold.
    all: Vec<Condition>,
    /// At least one of these holds.
    any: Vec<Condition>,
    /// The party carries these.
    has: ItemCounts,
    /// The party has this much gold.
    gold: u32,
    /// It has reached this level.
    level: u32,
    /// It is of this kind of character.
    class: Option<KindId>,
    /// It is under this status.
    status: Option<StatusId>,
    /// It has this tag, or is of this kind or faction.
    tag: Option<Tag>,
    /// Its health is below this percentage.
    health_below: Option<u32>,
    /// The percent chance that this holds.
    chance: Option<Amount>,
    /// How these quests stand.
    #[schemars(schema_with = "super::keyed::<QuestId, QuestState>")]
    quests: BTreeMap<QuestId, QuestState>,
    /// The game is played on this difficulty.
    difficulty: Option<DifficultyId>,
    /// A formula that is true, such as `counter(waves) >= 3`.
    test: Option<Amount>,
    /// This holds of the target.
    target: Option<Condition>,
    #[serde(flatten)]
    #[schemars(skip)]
    custom: BTreeMap<String, Value>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum Negations {
    List(Vec<Negation>),
    One(Negation),
}

impl Default for Negations {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum Negation {
    Flag(Flag),
    Condition(Condition),
}

impl From<ConditionKeys> for Condition {
    fn from(keys: ConditionKeys) -> Self {
        let negations = match keys.not {
            Negations::List(list) => list,
            Negations::One(negation) => vec![negation],
        };
        let mut tests: Vec<_> = keys.flags.into_iter().map(Test::Flag).collect();
        tests.extend(negations.into_iter().map(|negation| match negation {
            Negation::Flag(flag) => Test::Not(Self(vec![Test::Flag(flag)])),
            Negation::Condition(condition) => Test::Not(condition),
        }));
        tests.extend(keys.all.into_iter().flat_map(|condition| condition.0));
        tests.extend((!keys.any.is_empty()).then_some(Test::Any(keys.any)));
        tests.extend(
            keys.has
                .0
                .into_iter()
                .map(|(item, count)| Test::Has(item, count)),
        );
        tests.extend((keys.gold > 0).then_some(Test::Gold(keys.gold)));
        tests.extend((keys.level > 0).then_some(Test::Level(keys.level)));
        tests.extend(keys.class.map(Test::Class));
        tests.extend(keys.status.map(Test::Status));
        tests.extend(keys.tag.map(Test::Tag));
        tests.extend(keys.health_below.map(Test::HealthBelow));
        tests.extend(
            keys.quests
                .into_iter()
                .map(|(id, state)| Test::Quest(id, state)),
        );
        tests.extend(keys.difficulty.map(Test::Difficulty));
        tests.extend(keys.test.map(Test::Formula));
        tests.extend(keys.target.map(Test::Target));
        tests.extend(
            keys.custom
                .into_iter()
                .map(|(name, it)| Test::Custom(Custom::new(name, it))),
        );
        tests.extend(keys.chance.map(Test::Chance));
        Self(tests)
    }
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match Value::deserialize(input)? {
            Value::String(text) => {
                let formula = text.parse().map_err(D::Error::custom)?;
                Ok(Self(vec![Test::Formula(formula)]))
            }
            keys => (ConditionKeys::deserialize(keys).map(Self::from)).map_err(D::Error::custom),
        }
    }
}

impl JsonSchema for Condition {
    fn schema_name() -> Cow<'static, str> {
        "Condition".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let keys = generator.subschema_for::<ConditionKeys>();
        json_schema!({ "anyOf": [keys, { "type": "string", "format": "formula" }] })
    }
}
