//! The names by which one piece of content refers to another. Their text is interned, so they
//! are free to copy.

use std::borrow::{Borrow, Cow};
use std::fmt;
use std::ops::Deref;
use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashSet};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize};

/// The schema keyword that marks a string as an id, and says of what.
pub(super) const NAMES_KEYWORD: &str = "x-names";

/// The one copy of a text, which lasts as long as the program.
fn intern(text: &str) -> &'static str {
    static TEXTS: Mutex<FxHashSet<&str>> = Mutex::new(FxHashSet::with_hasher(FxBuildHasher));
    let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    texts.get(text).copied().unwrap_or_else(|| {
        let kept: &str = String::leak(text.to_owned());
        texts.insert(kept);
        kept
    })
}

/// Any of the ids.
pub trait Id {
    /// The id with this text, as it stands.
    fn of_interned(text: &'static str) -> Self;
}

macro_rules! ids {
    ($($id:ident, $referent:ident, $noun:literal, $doc:literal;)*) => {
        /// What an id names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Referent {
            $(#[doc = $doc] $referent,)*
        }

        impl Referent {
            /// The word for it in a message.
            pub fn noun(self) -> &'static str {
                match self {
                    $(Self::$referent => $noun,)*
                }
            }
        }

        $(
            #[doc = $doc]
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
            pub struct $id(&'static str);

            impl From<&str> for $id {
                fn from(text: &str) -> Self {
                    // The names of map objects match in any letter case.
                    Self(match Referent::$referent {
                        Referent::Name => intern(&text.to_lowercase()),
                        _ => intern(text),
                    })
                }
            }

            impl<'de> Deserialize<'de> for $id {
                fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                    String::deserialize(input).map(Self::from)
                }
            }

            impl Id for $id {
                fn of_interned(text: &'static str) -> Self {
                    Self(text)
                }
            }

            impl From<String> for $id {
                fn from(text: String) -> Self {
                    text.as_str().into()
                }
            }

            impl Deref for $id {
                type Target = str;
                fn deref(&self) -> &str {
                    self.0
                }
            }

            impl Borrow<str> for $id {
                fn borrow(&self) -> &str {
                    self
                }
            }

            impl fmt::Display for $id {
                fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                    self.0.fmt(out)
                }
            }

            impl JsonSchema for $id {
                fn schema_name() -> Cow<'static, str> {
                    stringify!($id).into()
                }

                fn json_schema(_: &mut SchemaGenerator) -> Schema {
                    json_schema!({
                        "type": "string",
                        "description": $doc,
                        NAMES_KEYWORD: Referent::$referent,
                    })
                }
            }
        )*
    };
}

ids! {
    KindId, Character, "character", "A key of the `characters` section.";
    EliteId, Elite, "elite", "A key of the `elites` section.";
    SkillId, Skill, "skill", "A key of the `skills` section.";
    ItemId, Item, "item", "A key of the `items` section.";
    AffixId, Affix, "affix", "A key of the `affixes` section.";
    LootId, Loot, "loot table", "A key of the `loot` section.";
    SpeechId, Speech, "speech", "A key of the `speeches` section.";
    QuestId, Quest, "quest", "A key of the `quests` section.";
    TriggerId, Trigger, "trigger", "A key of the `triggers` section.";
    DungeonId, Dungeon, "dungeon", "A key of the `dungeons` section.";
    Stat, Stat, "stat", "A key of the `stats` section.";
    ResourceId, Resource, "resource", "A key of the `resources` section.";
    DamageTypeId, DamageType, "damage type", "A key of the `damage_types` section.";
    StatusId, Status, "status", "A key of the `statuses` section.";
    TalentId, Talent, "talent", "A key of the `talents` section.";
    Gear, Slot, "slot", "A key of the `slots` section.";
    Rarity, Rarity, "rarity", "A key of the `rarities` section.";
    SetId, Set, "set", "A key of the `sets` section.";
    RecipeId, Recipe, "recipe", "A key of the `recipes` section.";
    FactionId, Faction, "faction", "A key of the `factions` section.";
    DifficultyId, Difficulty, "difficulty", "A key of the `difficulties` section.";
    Tag, Tag, "tag", "A word that groups skills, statuses, characters or items. Any will do.";
    CounterId, Counter, "counter", "A number that the story remembers. Any word will do.";
    TallyId, Tally, "tally", "A number that one item remembers. Any word will do.";
    TimerId, Timer, "timer", "A countdown of the story. Any word will do.";
    AttributeId, Attribute, "attribute", "The id of one of the manifest's attributes.";
    Flag, Flag, "flag", "A fact that the story remembers. Any word will do.";
    Name, Name, "name", "The name of objects in a map, a kind of character, or a map's file name.";
    GivenName, Given, "name", "A name that is given here, by which the story knows what is spawned.";
    MapId, Map, "map", "The name of a file in `maps`, such as `village.tmj`, or a level of a dungeon, such as `deep` or `deep:2`.";
    StartName, Start, "start", "The name of an object in the map.";
    SheetId, Sheet, "sprite sheet", "The sprite sheet `assets/sprites/ID.json`, or `ID.aseprite`.";
    SoundId, Sound, "sound", "The sound `assets/sounds/ID.ogg`.";
    IconId, Icon, "icon", "The picture `assets/ui/icons/ID.png`.";
    ImagePath, Image, "image", "The path of a picture, from the `assets` folder.";
}

/// Names the ids that the engine knows by their role. Each is defined in `usual.json`.
macro_rules! roles {
    ($($id:ident { $($name:ident $text:literal)* })*) => {$(
        #[expect(non_upper_case_globals, reason = "they are used as the words of an enum are")]
        impl $id {
            $(#[doc = concat!("`", $text, "`")] pub const $name: Self = Self($text);)*

            /// Those that the engine knows by their role.
            pub const ALL: [Self; [$($text),*].len()] = [$(Self::$name),*];
        }
    )*};
}

roles! {
    Stat {
        Damage "damage" Might "might" SpellPower "spell_power" AttackSpeed "attack_speed"
        Critical "critical" LifeSteal "life_steal" Armour "armour" Health "health" Mana "mana"
        HealthRegen "health_regen" ManaRegen "mana_regen" MoveSpeed "move_speed"
        CastSpeed "cast_speed" ActionSpeed "action_speed" CriticalDamage "critical_damage"
        Dodge "dodge" Accuracy "accuracy" Block "block" Reflect "reflect" BlockAmount "block_amount"
        Penetration "penetration" DamageDealt "damage_dealt" DamageTaken "damage_taken"
        Healing "healing" StatusTime "status_time" Luck "luck" GoldFind "gold_find"
        Experience "experience" Rank "rank" Count "count" Radius "radius" Range "range"
        Pierce "pierce" Chain "chain" Seek "seek" MissileSpeed "missile_speed"
        Duration "duration" Cooldown "cooldown" Cost "cost" Charges "charges"
        Sight "sight_range" BuyPrice "buy_price" SellPrice "sell_price" Drops "drops"
    }
    ResourceId { Health "health" Mana "mana" }
    DamageTypeId { Physical "physical" }
    StatusId { Stun "stun" Slow "slow" }
    Gear {
        Weapon "weapon" Shield "shield" Head "head" Body "body" Feet "feet" Ring "ring"
        Amulet "amulet"
    }
    Rarity { Common "common" Magic "magic" Rare "rare" Unique "unique" Quest "quest" }
    FactionId { Party "party" Monsters "monsters" Villagers "villagers" }
}

impl Tag {
    /// The same word as an id of another sort.
    pub fn cast<T: Id>(self) -> T {
        T::of_interned(self.0)
    }
}

impl ResourceId {
    /// The stat that is its full amount.
    pub fn stat(self) -> Stat {
        Stat(self.0)
    }
}

impl MapId {
    /// The map's file.
    pub fn path(&self) -> String {
        format!("maps/{self}")
    }
}

impl SheetId {
    /// The interface's sheet of items on the ground.
    pub const ITEMS: &str = "items";
    /// The interface's effect that marks a click.
    pub const CLICK: &str = "click";
    /// The sheet of the portal, unless the game gives it another look.
    pub const PORTAL: &str = "portal";

    /// The sheet's file.
    pub fn path(&self) -> String {
        format!("assets/sprites/{self}.json")
    }
}

impl SoundId {
    /// The sound's file.
    pub fn path(&self) -> String {
        format!("assets/sounds/{self}.ogg")
    }
}

impl IconId {
    /// The icon's file.
    pub fn path(&self) -> String {
        format!("assets/ui/icons/{self}.png")
    }
}

impl ImagePath {
    /// The picture's file.
    pub fn path(&self) -> String {
        format!("assets/{self}")
    }
}
