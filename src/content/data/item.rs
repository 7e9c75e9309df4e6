//! Items, their random bonuses, and sets.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Amount, Condition, Effect, Effects, Gear, Grants, IconId, ItemId, Measure, Operator, Rarity,
    Reading, ResourceId, SetId, Span, Stat, Tag, Verb, Who,
};

/// Items and how many of each, such as `{"health_potion": 2}`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(extend(
    "propertyNames" = { "$ref": "#/$defs/ItemId" },
    "additionalProperties" = { "type": "integer", "minimum": 1, "maximum": 1000 },
))]
pub struct ItemCounts(pub BTreeMap<ItemId, u32>);

impl ItemCounts {
    /// Each item, as often as it is counted.
    pub fn each(&self) -> impl Iterator<Item = ItemId> {
        (self.0.iter()).flat_map(|(kind, count)| std::iter::repeat_n(*kind, *count as usize))
    }
}

/// A kind of item.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// A line for its tooltip.
    pub description: String,
    /// Its icon, which is also its animation in the sheet `items`. By default, the id.
    pub art: IconId,
    /// Only `common` gear is rolled into magic and rare items.
    pub rarity: Rarity,
    /// Where it is worn.
    pub worn: Option<Gear>,
    /// Slots that must be empty while it is worn, as for a two-handed weapon.
    pub covers: Vec<Gear>,
    /// It can be put on or used only by one of whom this holds.
    pub requires: Condition,
    /// A weapon's damage.
    pub damage: Option<Span>,
    /// The set that it is a piece of.
    pub set: Option<SetId>,
    /// How many sockets it has. Random gear rolls for them, and any other has the most.
    pub sockets: Span,
    /// It can be set in a socket, where it gives the first of these that suits the gear.
    pub gem: Vec<Inset>,
    /// How many share a place in the bag.
    #[schemars(range(min = 1, max = 10000))]
    pub stack: u32,
    /// It gives its grants from the bag, as a charm does.
    pub carried: bool,
    /// What using it up does.
    #[serde(rename = "use")]
    pub on_use: Option<Use>,
    /// What a merchant asks for it.
    pub price: u32,
    /// The hero's level from which it drops as random gear.
    pub level: u32,
    /// The hero's level from which it does so no more, unless nothing else is left.
    pub until: Option<u32>,
    /// How often it is drawn as random gear, against 100 for most. At 0, never.
    pub weight: u32,
    /// What it gives while it is worn.
    #[serde(flatten)]
    pub grants: Grants,
}

impl Default for Item {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            art: IconId::default(),
            rarity: Rarity::Common,
            worn: None,
            covers: Vec::new(),
            requires: Condition::default(),
            damage: None,
            set: None,
            sockets: Span::default(),
            gem: Vec::new(),
            stack: 1,
            carried: false,
            on_use: None,
            price: 0,
            level: 0,
            until: None,
            weight: usual_weight(),
            grants: Grants::default(),
        }
    }
}

fn usual_weight() -> u32 {
    100
}

impl Item {
    /// What it gives as a gem in some gear, if it can be set in that.
    pub fn inset_in(&self, gear: &Item) -> Option<&Grants> {
        let suits = |inset: &&Inset| gear.is_among(&inset.worn);
        self.gem.iter().find(suits).map(|inset| &inset.grants)
    }

    /// Whether it is worn in one of some slots, of which none means any.
    pub fn is_among(&self, slots: &[Gear]) -> bool {
        slots.is_empty() || self.worn.is_some_and(|worn| slots.contains(&worn))
    }
}

/// What a gem gives in some gear.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Inset {
    /// The gear. By default, any.
    pub worn: Vec<Gear>,
    /// What it gives there.
    #[serde(flatten)]
    pub grants: Grants,
}

/// What a potion or a scroll does.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Use {
    /// The percentage of full health restored.
    pub health: u32,
    /// The percentage of full mana restored.
    pub mana: u32,
    /// Takes the party to town, and leaves a portal there that leads back.
    pub town: bool,
    /// It is not used up.
    pub lasting: bool,
    /// Anything else.
    #[serde(rename = "do")]
    pub actions: Effects,
}

impl Use {
    /// All that it does, the short keys included.
    pub fn effects(&self) -> Effects {
        let share = |resource: ResourceId, percent: u32| {
            let full = Amount::Reading(Reading {
                who: Who::Target,
                measure: Measure::Full,
                of: Tag::from(&*resource),
            });
            Amount::of(
                Operator::Multiply,
                full,
                (f64::from(percent) / 100.0).into(),
            )
        };
        let short = [
            (self.health > 0).then(|| Verb::Heal(share(ResourceId::Health, self.health))),
            (self.mana > 0).then(|| {
                Verb::Gain([(ResourceId::Mana, share(ResourceId::Mana, self.mana))].into())
            }),
            self.town.then_some(Verb::Town),
        ];
        let short = short.into_iter().flatten().map(Effect::from);
        short.chain(self.actions.iter().cloned()).collect()
    }
}

/// A random bonus of magic and rare gear.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Affix {
    /// Its name, with `{}` for the item's own: `Keen {}` or `{} of the Bear`.
    pub name: String,
    /// A stat that it raises by its roll.
    pub stat: Option<Stat>,
    /// Its roll, at level 1. It gives its other grants as many times. With none, once.
    pub amount: Option<Span>,
    /// The gear that can have it. By default, any.
    #[serde(default)]
    pub worn: Vec<Gear>,
    /// The hero's level from which it is rolled.
    #[serde(default)]
    pub level: u32,
    /// The hero's level from which it is rolled no more.
    pub until: Option<u32>,
    /// How often it is drawn, against 100 for most.
    #[serde(default = "usual_weight")]
    pub weight: u32,
    /// An item has one affix of a group at most. By default its `stat`, or else its id.
    pub group: Option<String>,
    /// What sort it is, such as `prefix`, for a rarity's `most`.
    pub sort: Option<String>,
    /// It is a runeword, and is never rolled: plain gear has it while its sockets hold just these,
    /// in this order.
    #[serde(default)]
    #[schemars(length(max = 12))]
    pub gems: Vec<ItemId>,
    /// What it gives.
    #[serde(flatten)]
    pub grants: Grants,
}

/// Items that give more when they are worn together.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Set {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// What is given for so many different pieces. These add up.
    pub bonuses: Vec<SetBonus>,
}

/// What so many pieces of a set give.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetBonus {
    /// How many.
    #[schemars(range(min = 1))]
    pub pieces: u32,
    /// What its line in a tooltip says, in place of the sentence made from its grants.
    #[serde(default)]
    pub description: String,
    /// What they give.
    #[serde(flatten)]
    pub grants: Grants,
}
