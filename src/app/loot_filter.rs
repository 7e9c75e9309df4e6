//! Which loot has a label while the key that shows all of them is up.

use serde::{Deserialize, Serialize};

use crate::content::Phrases;
use crate::content::data::{Data, Rarity};
use crate::game::ItemView;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LootFilter {
    #[default]
    All,
    /// Gear of this rarity or a better, and all that is not gear.
    From(Rarity),
    Nothing,
}

impl LootFilter {
    /// A rarity that the game no longer has hides nothing.
    pub fn passes(self, data: &Data, item: &ItemView) -> bool {
        let order = |id| data.rarities.get(&id).map(|it| it.order);
        match self {
            Self::All => true,
            Self::From(least) => item.item.worn.is_none() || order(item.rarity) >= order(least),
            Self::Nothing => false,
        }
    }

    /// The next stricter one, and after the strictest the first.
    pub fn next(self, data: &Data) -> Self {
        let rarities = data.rarities_in_order().into_iter().skip(1);
        let ladder = rarities
            .filter(|id| !data.rarities[id].counted)
            .map(Self::From);
        let all = [Self::All].into_iter().chain(ladder).chain([Self::Nothing]);
        all.skip_while(|it| *it != self).nth(1).unwrap_or_default()
    }

    /// Its name, where `key` shows all labels.
    pub fn name(self, data: &Data, phrases: &Phrases, key: &str) -> String {
        match self {
            Self::From(id) if let Some(rarity) = data.rarities.get(&id) => {
                let name = phrases
                    .reworded(&Phrases::key("rarity", id))
                    .map_or_else(|| phrases.text(&rarity.name), Into::into);
                phrases.fill("loot_from", &[("rarity", &name)])
            }
            Self::Nothing => phrases.fill("loot_nothing", &[("key", &key)]),
            _ => phrases.get("loot_all").to_owned(),
        }
    }
}
