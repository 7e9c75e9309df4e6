//! A campaign's dungeons, and the sites of their levels.

use std::sync::Arc;

use super::{Campaign, Site};
use crate::content::data::{Index, LevelId, Referent};
use crate::content::{Faults, Map};
use crate::dungeon::{Cache, Dungeon, paths_of_maps};
use crate::stage::Terrain;

impl Campaign {
    /// Loads the dungeons that it lacks, with an outline of each level down to the last that anything speaks of.
    pub(super) fn load_dungeons(&mut self, index: &Index, faults: &mut Faults) {
        let cache = Cache::default();
        for (id, data) in &self.data.dungeons {
            if self.dungeons.contains_key(id) {
                continue;
            }
            let dungeon = Dungeon::load(
                (*id, data),
                (&self.files, &self.tilesets, &cache),
                index,
                faults,
            );
            self.dungeons.extend(dungeon.map(|it| (*id, it)));
            self.rooms.extend(paths_of_maps(data, &self.files));
        }
        drop(cache);
        let mentions = [Referent::Map, Referent::Name]
            .into_iter()
            .flat_map(|it| index.mentions(it));
        let mut levels: Vec<_> = mentions
            .filter_map(|it| self.data.level(&it.name))
            .collect();
        for dungeon in self.dungeons.values() {
            let data = &dungeon.data;
            let firsts = data.depths().into_iter().map(|(_, it)| it.first());
            // The second level of an endless dungeon is the first with stairs up to another.
            let deepest = if data.endless {
                firsts.fold(2, u32::max)
            } else {
                data.depth
            };
            levels.push(dungeon.level(deepest));
        }
        levels
            .into_iter()
            .for_each(|it| self.outline_down_to(it, faults));
    }

    pub(super) fn outline_down_to(&mut self, last: LevelId, faults: &mut Faults) {
        let Some(dungeon) = self.dungeons.get(&last.dungeon) else {
            return;
        };
        let levels = (1..=last.depth).rev().map(|it| dungeon.level(it));
        let lacking: Vec<_> = levels
            .take_while(|it| !self.sites.contains_key(&it.map()))
            .collect();
        for level in lacking {
            let site = self.read_outline(level, &|_| true, faults);
            self.sites.insert(level.map(), site);
        }
    }

    /// What a level may hold, of the things whose names or kinds pass a test.
    pub(in crate::game) fn outline(
        &self,
        level: LevelId,
        is_left: &dyn Fn(&str) -> bool,
    ) -> Arc<Site> {
        self.read_outline(level, is_left, &mut Faults::default())
    }

    fn read_outline(
        &self,
        level: LevelId,
        is_left: &dyn Fn(&str) -> bool,
        faults: &mut Faults,
    ) -> Arc<Site> {
        let (map, terrain) = self.dungeons[&level.dungeon].outline(level.depth, is_left);
        let mut site = Site::new(map, terrain, Some(&self.index), faults);
        site.is_outline = true;
        Arc::new(site)
    }

    /// A saved level may name what has since been edited away, and such objects are left out.
    pub(in crate::game) fn site_of_level(&self, map: Map, terrain: Terrain) -> Arc<Site> {
        let mut site = Site::new(map, terrain, Some(&self.index), &mut Faults::default());
        site.keep_sound(self);
        Arc::new(site)
    }

    /// Whether there is such a map, or such a level of a dungeon.
    pub fn has_map(&self, map: &str) -> bool {
        self.sites.contains_key(map) || self.data.level(map).is_some()
    }
}
