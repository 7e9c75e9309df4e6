//! Read-only views of a running game: everything that an interface draws.

mod characters;
mod glimpses;
mod ground;
mod hero;
mod items;
mod markers;
mod members;
mod orders;
mod sheets;
mod skills;
mod story;

pub use characters::{ActionView, Appearance, CharacterView, StatusView};
pub use glimpses::Glimpse;
pub use ground::{ExitView, FixtureView, LootView, MissileView, PatchView, Telegraph};
pub use hero::{BeltView, HeroView};
pub use items::{ItemView, RecipeView, ShopView, Ware};
pub use markers::{Goal, Impasse, Spot, SpotKind, Waypoint};
pub use members::{About, ResourceView, TalentView};
pub use orders::{FormationView, OrderView};
pub use skills::SkillView;
pub use story::{Destination, Offering, QuestView, TalkView, TimerView};
