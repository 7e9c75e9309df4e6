//! What the story remembers, and the quests and triggers that go by it.

pub mod memory;
pub mod quests;
