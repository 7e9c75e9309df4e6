//! Read-only views of a running game: everything that an interface draws.

mod characters;
mod explored;
mod glimpses;
mod ground;
mod hero;
mod items;
mod junk;
mod markers;
mod members;
mod orders;
mod record;
mod repertoire;
mod sheets;
mod skills;
mod story;
mod worth;

pub use characters::{ActionView, Appearance, CharacterView, StatusView};
pub use explored::{Landmark, LandmarkKind};
pub use glimpses::Glimpse;
pub use ground::{ExitView, FixtureView, LootView, MissileView, PatchView, Telegraph};
pub use hero::{BeltView, HeroView};
pub use items::{ItemView, RecipeView, ShopView, Ware};
pub use markers::{Goal, Impasse, Spot, SpotKind, Waypoint};
pub use members::{About, ResourceView, TalentView};
pub use orders::{FormationView, OrderView};
pub use record::{RecordView, WoundView};
pub use skills::SkillView;
pub use story::{Destination, Offering, QuestView, TalkView, TimerView};
pub use worth::Appraiser;
