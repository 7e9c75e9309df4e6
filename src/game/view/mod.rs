//! Read-only views of a running game: everything that an interface draws.

mod area;
mod hero;
mod items;
mod markers;
mod sheets;
mod story;

pub use area::{
    ActionView, CharacterView, ExitView, FixtureKind, FixtureView, LootView, MissileView, Telegraph,
};
pub use hero::{BeltView, HeroView, SkillView};
pub use items::{ItemView, ShopView, Ware};
pub use markers::{Goal, Impasse, Spot, SpotKind, Waypoint};
pub use story::{QuestView, TalkView};
