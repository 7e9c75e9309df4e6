//! How far a game has come.

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::game::state::World;

/// What a player has achieved. Unlike the time played, none of it grows while the hero idles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Achieved {
    /// Whether the game has been won.
    pub won: bool,
    /// Quests begun, and their steps done.
    pub steps: u64,
    /// Experience gained in the hero's level.
    pub experience: u32,
    /// Monsters killed.
    pub kills: u32,
    /// Different deeds done, and doors, chests and barrels opened.
    pub deeds: u64,
    /// Patches of ground seen, in all maps.
    pub explored: u64,
    /// Gold carried.
    pub gold: u32,
}

impl Achieved {
    pub(super) fn in_world(world: &World) -> Self {
        let (story, hero) = (&world.story, &world.party);
        let areas = || world.areas().map(|(_, area)| area);
        let quests = story.quests.values().chain(world.limbo.quests.values());
        let opened: usize = areas().map(|area| area.opened.len()).sum();
        let packed = |nth: usize| {
            world
                .levels
                .values()
                .map(|it| it.progress[nth])
                .sum::<u64>()
        };
        Self {
            won: story.won,
            steps: quests.map(|it| 1 + it.step as u64).sum(),
            experience: hero.experience,
            kills: hero.kills,
            deeds: (story.deeds.len() + opened) as u64 + packed(0),
            explored: areas().map(|area| area.explored.patches()).sum::<u64>() + packed(1),
            gold: hero.gold,
        }
    }
}

pub(super) const MEASURES: usize = 7;

impl Summary {
    /// The ways in which one save can be further on than another, the weightiest first.
    pub(super) fn measures(&self) -> [(u64, u64); MEASURES] {
        let achieved = self.achieved.unwrap_or_default();
        [
            (achieved.won.into(), achieved.steps),
            (self.level.into(), achieved.experience.into()),
            (achieved.kills.into(), 0),
            (achieved.deeds, 0),
            (achieved.explored, 0),
            (self.ticks, 0),
            (achieved.gold.into(), 0),
        ]
    }
}
