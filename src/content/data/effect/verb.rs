//! What an effect does.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use schemars::{JsonSchema, schema_for};
use serde::Deserialize;

use super::{Alteration, Custom, Destination, EachItem, Effects, Whom};
use crate::content::data::{
    Amount, Cells, CounterId, DamageTypeId, DifficultyId, FactionId, Flag, Flourish, Gear,
    ItemCounts, KindId, LootId, MapId, Name, Place, QuestId, RecipeId, ResourceId, SkillId,
    SpeechId, StatusId, Tag, TimerId, keyed,
};

/// What an effect does.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Verb {
    /// Hurts the target.
    Damage(Damage),
    /// Heals the target.
    Heal(Amount),
    /// Restores the party's health and resources. It is written as the bare word `heal`.
    #[serde(skip)]
    HealParty,
    /// Gives the target resources or, if negative, takes them.
    #[schemars(schema_with = "keyed::<ResourceId, Amount>")]
    Gain(BTreeMap<ResourceId, Amount>),
    /// Puts the target under a status.
    Apply(Apply),
    /// Ends statuses on the target.
    Dispel(Dispel),
    /// Copies the target's statuses onto others.
    Spread(Spread),
    /// Throws the target this many cells away or, if negative, pulls it.
    Push(Amount),
    /// Moves the target to the place where this happens.
    Teleport,
    /// The target and the one who acts change places.
    Swap,
    /// Brings in creatures that serve the one who acts.
    Summon(Summon),
    /// The one who acts lets fly a skill at the target, at once and for nothing.
    Cast(Cast),
    /// Lets fly again the skill that a proc's moment is about, with this percentage of its damage.
    Recast(Recast),
    /// Takes away the missiles and the lasting ground near the place.
    Erase(Erase),
    /// Brings a dead target back to life.
    Revive(Revive),
    /// Kills the target or, if it is dead, uses up its corpse.
    Kill,
    /// The target vanishes, with no death, reward or deed. A member of the party does not.
    Remove,
    /// Shortens the target's cooldowns.
    Recharge(Recharge),
    /// The target changes sides. In `party` it becomes a companion.
    Join(FactionId),
    /// Tells the target where to be.
    Order(Errand),
    /// Runs all of these.
    Do(Effects),
    /// Runs one of these at random, among those whose `when` holds.
    Pick(Effects),

    /// Sets a flag.
    Set(Flag),
    /// Clears a flag.
    Clear(Flag),
    /// Adds to counters.
    #[schemars(schema_with = "keyed::<CounterId, Amount>")]
    Add(BTreeMap<CounterId, Amount>),
    /// Sets counters.
    #[schemars(schema_with = "keyed::<CounterId, Amount>")]
    Assign(BTreeMap<CounterId, Amount>),
    /// Starts a countdown, or starts it again.
    Timer(Timer),
    /// Stops a countdown.
    Stop(TimerId),
    /// Fails a quest that has begun and not ended.
    Fail(QuestId),
    /// Writes a line in the journal.
    Note(String),
    /// Opens a conversation with this speech, in which the target speaks.
    Speech(SpeechId),
    /// Shows a message.
    Say(String),
    /// Shows an effect or plays a sound.
    Show(Flourish),
    /// Wins the game, with these closing words.
    Win(String),
    /// Loses the game, with these closing words, unless it has been won.
    Lose(String),

    /// Gives items. What does not fit in the bag falls at the hero's feet.
    Give(ItemCounts),
    /// Takes items.
    Take(ItemCounts),
    /// Runs effects with each of some items as the item in question.
    EachItem(EachItem),
    /// Changes the item in question.
    Alter(Alteration),
    /// Uses up the item in question, and the target has its grants for good.
    Consume,
    /// The target has the grants of the item in question for good, and the item stays.
    Lend,
    /// Moves the item in question.
    Put(Destination),
    /// What the target wears in each of these slots changes places with what is in the other.
    #[schemars(schema_with = "keyed::<Gear, Gear>")]
    Exchange(BTreeMap<Gear, Gear>),
    /// Gives gold or, if negative, takes it.
    Gold(Amount),
    /// Gives experience or, if negative, takes it. No level is lost.
    Experience(Amount),
    /// Gives the target points to spend on attributes.
    Points(Amount),
    /// Gives the target points to spend on talents.
    TalentPoints(Amount),
    /// Gives the target back the points that it spent on talents and attributes.
    Respec,
    /// Rolls a loot table onto the ground.
    Drop(LootId),
    /// Rolls the target's own loot onto the ground.
    Loot,
    /// Opens the shop of the character being talked to.
    Shop,
    /// Opens the party's stash.
    Stash,
    /// Offers these recipes.
    Craft(Vec<RecipeId>),
    /// Offers a journey to any waypoint that has been found.
    Waypoints,

    /// Brings in characters.
    Spawn(Spawn),
    /// Opens the doors and chests of this name, in any map.
    Open(Name),
    /// Shuts the doors and chests of this name, in any map, until the story opens them.
    Close(Name),
    /// Takes the party to another place.
    Travel(Place),
    /// Takes the party to town, and leaves a portal there that leads back.
    Town,
    /// Makes two factions enemies.
    War([FactionId; 2]),
    /// Makes them enemies no more.
    Peace([FactionId; 2]),
    /// Changes the difficulty.
    Difficulty(DifficultyId),
    /// Brings back a map's monsters, and shuts its chests and mends its barrels.
    Restock(MapId),

    /// An effect written in Rust.
    #[serde(skip)]
    Custom(Custom),
}

impl Verb {
    /// Whether its place stays where it is when it is for someone else, and does not move to them.
    pub fn needs_place(&self) -> bool {
        matches!(self, Self::Teleport)
    }

    /// The words of those that are built in.
    pub fn words() -> &'static BTreeSet<String> {
        static WORDS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
            let schema = schema_for!(Verb).to_value();
            let forms = schema["oneOf"].as_array().into_iter().flatten();
            let words = forms.filter_map(|it| it["const"].as_str().or(it["required"][0].as_str()));
            words.map(str::to_owned).collect()
        });
        &WORDS
    }
}

/// Hurts the target.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Damage {
    /// How much, before the target's defences.
    pub amount: Amount,
    /// Its type. By default the skill's, or else `physical`.
    #[serde(rename = "type")]
    pub kind: Option<DamageTypeId>,
}

/// Puts the target under a status.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Apply {
    /// Which.
    pub status: StatusId,
    /// For how long. By default, the status's own time.
    pub seconds: Option<Amount>,
    /// How many stacks. By default, one.
    pub stacks: Option<Amount>,
    /// What the status reads as `amount`, and can absorb. By default, the damage just dealt.
    pub amount: Option<Amount>,
}

/// Ends statuses on the target.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dispel {
    /// A status's id, one of its tags, or `harmful` or `helpful`.
    pub tag: Tag,
    /// The most stacks taken away. By default, all.
    pub stacks: Option<Amount>,
}

/// Brings in creatures that serve the one who acts, until it dies. They drop and teach nothing.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    /// What appears.
    pub kind: KindId,
    /// How many. By default, one.
    pub count: Option<Amount>,
    /// How many of this kind can serve at once; the oldest give way. By default, `count`.
    pub most: Option<Amount>,
    /// How long they last. By default, for good.
    pub seconds: Option<Amount>,
    /// What happens to each as it appears.
    #[serde(default, rename = "do")]
    pub effects: Effects,
}

/// Lets fly a skill at the target, at once and for nothing.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    /// Which.
    pub skill: SkillId,
    /// It starts at the place where this happens, and not at the one who acts.
    #[serde(default)]
    pub from_here: bool,
    /// It starts at the object of this name.
    pub from: Option<Name>,
    /// It is cast once at each of these.
    pub aim: Option<Whom>,
    /// The percentage of its damage that it has. By default, 100.
    pub power: Option<Amount>,
}

/// Lets fly again the skill in question.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recast {
    /// The percentage of its damage that it has.
    pub power: Amount,
    /// It starts at the place where this happens, and not at the one who acts.
    #[serde(default)]
    pub from_here: bool,
    /// It is cast once at each of these.
    pub aim: Option<Whom>,
}

/// Takes away the missiles and the lasting ground near the place.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Erase {
    /// How near.
    pub radius: Cells,
    /// Those of the one who acts, and not those of its enemies.
    #[serde(default)]
    pub own: bool,
    /// Only those of skills with this id or tag.
    pub tag: Option<Tag>,
    /// What happens where each was.
    #[serde(default, rename = "do")]
    pub effects: Effects,
}

/// Copies the target's statuses, with their stacks and amounts, as if the one who acts applied them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spread {
    /// A status's id, one of its tags, or `harmful` or `helpful`.
    pub tag: Tag,
    /// Who gets them.
    pub onto: Whom,
    /// For how long. By default, as long as each has left.
    pub seconds: Option<Amount>,
}

/// Brings a dead target back to life.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Revive {
    /// The percentage of its health that it gets.
    pub health: Amount,
    /// It serves the one who acts, as if summoned.
    #[serde(default)]
    pub serves: bool,
    /// How long it serves. By default, for good.
    pub seconds: Option<Amount>,
}

/// Shortens the target's cooldowns.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Recharge {
    /// A skill's id or one of its tags. By default, every skill.
    pub tag: Option<Tag>,
    /// By how much. By default, wholly.
    pub seconds: Option<Amount>,
}

/// Where a character is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    /// With the hero, into other maps too.
    Follow,
    /// Where it stands.
    Stay,
    /// At the object of this name, which it walks to.
    Go(Name),
}

/// A countdown. When it runs out, the deed `timer` is done.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timer {
    /// What it is called.
    pub name: TimerId,
    /// How long it runs.
    pub seconds: Amount,
    /// With a label, it is shown to the player.
    #[serde(default)]
    pub label: String,
}

/// Brings in characters. Enemies go straight for the hero.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    /// What appears.
    pub kind: KindId,
    /// How many. By default, one.
    pub count: Option<Amount>,
    /// The object beside which they appear. By default, where this happens.
    pub at: Option<Name>,
    /// The map in which they appear, when the party is next there. By default, this one.
    pub map: Option<MapId>,
    /// What the story calls them, beside their kind.
    #[schemars(with = "Option<crate::content::data::GivenName>")]
    pub name: Option<Name>,
    /// Their level. By default, the map's.
    pub level: Option<Amount>,
    /// The first is an elite.
    #[serde(default)]
    pub elite: bool,
    /// Their side. By default their kind's, or else `monsters`.
    pub faction: Option<FactionId>,
    /// What happens to each that appears at once.
    #[serde(default, rename = "do")]
    pub effects: Effects,
}
