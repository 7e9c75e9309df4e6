//! The sprite pool, and the small numbers by which the rest of the scene knows a sprite.

use std::ops::{Index, IndexMut};

use slotmap::{DefaultKey, SlotMap};

/// Names a sprite. Once the sprite is removed, the scene ignores its key, as it does the default one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpriteKey {
    /// What the tree's lists and the dense arrays go by.
    pub(super) slot: u32,
    /// Tells apart the sprites that have had one slot. It is never 0.
    pub(super) version: u32,
}

impl Default for SpriteKey {
    fn default() -> Self {
        Self {
            slot: u32::MAX,
            version: 1,
        }
    }
}

/// Values by slot. A slot map's own keys are opaque, so the slots are dealt here.
#[derive(Debug)]
pub(super) struct Pool<T> {
    values: SlotMap<DefaultKey, T>,
    keys: Vec<DefaultKey>,
    /// The last key of each slot that is empty.
    spent: Vec<SpriteKey>,
}

impl<T> Pool<T> {
    pub fn new() -> Self {
        Self {
            values: SlotMap::new(),
            keys: Vec::new(),
            spent: Vec::new(),
        }
    }

    pub fn insert(&mut self, value: T) -> SpriteKey {
        let SpriteKey { slot, version } = self.spent.pop().unwrap_or_else(|| {
            self.keys.push(DefaultKey::default());
            let slot = self.keys.len() as u32 - 1;
            SpriteKey { slot, version: 0 }
        });
        self.keys[slot as usize] = self.values.insert(value);
        let version = version.checked_add(1).unwrap_or(1);
        SpriteKey { slot, version }
    }

    /// The key must be that of a sprite which is there.
    pub fn remove(&mut self, key: SpriteKey) {
        self.values.remove(self.keys[key.slot as usize]);
        self.spent.push(key);
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, slot: u32) -> &T {
        &self.values[self.keys[slot as usize]]
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, slot: u32) -> &mut T {
        &mut self.values[self.keys[slot as usize]]
    }
}
