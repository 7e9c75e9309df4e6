//! The names by which one piece of content refers to another.

use std::borrow::{Borrow, Cow};
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// The schema keyword that marks a string as an id, and says of what.
pub(super) const NAMES_KEYWORD: &str = "x-names";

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
            #[derive(
                Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
            )]
            #[serde(from = "String")]
            pub struct $id(Arc<str>);

            impl From<&str> for $id {
                fn from(text: &str) -> Self {
                    // The names of map objects match in any letter case.
                    match Referent::$referent {
                        Referent::Name => Self(text.to_lowercase().into()),
                        _ => Self(text.into()),
                    }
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
                    &self.0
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
    AttributeId, Attribute, "attribute", "The id of one of the manifest's attributes.";
    Flag, Flag, "flag", "A fact that the story remembers. Any word will do.";
    Name, Name, "name", "The name of objects in a map, a kind of character, or a map's file name.";
    MapId, Map, "map", "The name of a file in `maps`, such as `village.tmj`.";
    StartName, Start, "start", "The name of an object in the map.";
    SheetId, Sheet, "sprite sheet", "The sprite sheet `assets/sprites/ID.json`.";
    SoundId, Sound, "sound", "The sound `assets/sounds/ID.ogg`.";
    IconId, Icon, "icon", "The picture `assets/ui/icons/ID.png`.";
    ImagePath, Image, "image", "The path of a picture, from the `assets` folder.";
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
