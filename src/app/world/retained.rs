//! Keeps the scene's sprites in step with a list that is made afresh for each frame.

use rustc_hash::FxHashMap;

use crate::game::EntityId;
use crate::scene::{Scene, Sprite, SpriteKey};

/// Names a sprite from one frame to the next, which keeps its place among its equals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Body(EntityId),
    Shadow(EntityId),
    /// The dark patch right under something.
    Contact(EntityId),
    Ring(EntityId),
    /// The outline of one who stands out.
    Rim(EntityId),
    /// A copy of one of a body's sprites, over those in front of it.
    Ghost(EntityId, usize),
    /// The light of a blow on it.
    Flash(EntityId),
    /// A telegraph's whole area and the part that fills, by the telegraph's place in the list.
    Warning(usize),
    Countdown(usize),
    /// The same area, over those who stand in it.
    Veil(usize),
    Effect(u32),
    /// What loops on a character, by its place in the list.
    Loop(EntityId, usize),
    /// A piece of a beam, by the beam's place in the list and its own along it.
    Beam(usize, u32),
}

#[derive(Default)]
pub struct RetainedSprites {
    /// Each sprite, and whether this frame has named it.
    sprites: FxHashMap<Part, (SpriteKey, bool)>,
    unnamed: Vec<SpriteKey>,
}

impl RetainedSprites {
    pub fn put(&mut self, scene: &mut Scene, part: Part, sprite: Sprite) {
        let (key, named) = self
            .sprites
            .entry(part)
            .or_insert_with(|| (scene.insert(sprite), true));
        *named = true;
        scene.update(*key, |old| *old = sprite);
    }

    pub fn key(&self, part: Part) -> Option<SpriteKey> {
        self.sprites.get(&part).map(|(key, _)| *key)
    }

    /// A sprite that has been put since the last sweep.
    pub fn named(&self, scene: &Scene, part: Part) -> Option<Sprite> {
        scene.get(self.sprites.get(&part).filter(|it| it.1)?.0)
    }

    /// Removes the sprites that were not put since the last sweep.
    pub fn sweep(&mut self, scene: &mut Scene) {
        let unnamed = self
            .sprites
            .extract_if(|_, (_, named)| !std::mem::take(named));
        self.unnamed.extend(unnamed.map(|(_, (key, _))| key));
        // The order of removal decides which slots are used next, and so the order of ties.
        self.unnamed.sort_unstable();
        for key in self.unnamed.drain(..) {
            scene.remove(key);
        }
    }
}
