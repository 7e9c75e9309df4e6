//! The half of a map that is seen.

mod art;
mod builder;
mod painted;
mod stack;
mod tile_layers;

use rustc_hash::FxHashMap;

use super::Setting;
use super::lamps::{Lamps, ambient};
use super::markup::placed_lamps;
use crate::content::{Faults, Map};
use crate::scene::{LayerId, Light, Pictures, Scene, Sprite, SpriteKey};
use crate::space::{Colour, WorldRect};
use art::Stills;
use builder::SceneryBuilder;

/// A map's scene and light, ready for characters to be added.
#[derive(Debug)]
pub struct Scenery {
    /// The tiles, props and shadows. Its pictures still hold their pixels, for a renderer.
    pub scene: Scene,
    /// The layers that a game's own sprites go in.
    pub slots: Slots,
    /// The map's background colour, which is clear if it has none.
    pub background: Colour,
    /// The map's `ambient` light, which is white if it has none.
    pub ambient: Colour,
    lamps: Lamps,
    stills: Stills,
    /// The pixels of pictures whose images have since been saved.
    forgotten: u64,
    /// The tile objects that have a marker, by id.
    props: FxHashMap<u32, Prop>,
}

/// The layers for a game's own sprites, from back to front. Each is ordered by foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slots {
    /// On the ground: stains, corpses, dropped items and rings.
    pub floor: LayerId,
    /// Shadows, which fall on all of those.
    pub shadows: LayerId,
    /// Characters and missiles, among the props.
    pub characters: LayerId,
    /// Over every character and prop, and under the map's sky layers.
    pub air: LayerId,
}

/// The sprites of a tile object, when fresh and when used.
#[derive(Debug, Default)]
struct Prop {
    fresh: Sprites,
    used: Option<Sprites>,
    is_used: bool,
    is_hidden: bool,
}

#[derive(Debug, Default)]
struct Sprites {
    body: Vec<SpriteKey>,
    shadow: Vec<SpriteKey>,
}

impl Prop {
    fn states(&self) -> impl Iterator<Item = (&Sprites, bool)> {
        let used = self.used.iter().map(|used| (used, self.is_used));
        used.chain([(&self.fresh, !self.is_used || self.used.is_none())])
    }

    fn show(&self, scene: &mut Scene) {
        for (sprites, is_current) in self.states() {
            for key in sprites.body.iter().chain(&sprites.shadow) {
                scene.update(*key, |sprite| {
                    sprite.visible = is_current && !self.is_hidden
                });
            }
        }
    }
}

impl Scenery {
    /// Decodes the images that a map shows, and puts its layers into a scene.
    pub fn new(map: &Map, setting: Setting) -> Result<Self, Faults> {
        Self::with(
            map,
            setting,
            &mut Pictures::default(),
            &mut Stills::default(),
        )
    }

    /// The same for an edited map. It takes over this one's pictures, unless it fails, and decodes
    /// only what is not among them.
    pub fn restaged(&mut self, map: &Map, setting: Setting) -> Result<Self, Faults> {
        let fresh = Self::with(map, setting, &mut self.scene.pictures, &mut self.stills)?;
        Ok(Self {
            forgotten: self.forgotten,
            ..fresh
        })
    }

    /// Whether its pictures are cut from any image whose path passes a test.
    pub fn shows(&self, is_meant: &dyn Fn(&str) -> bool) -> bool {
        self.stills.keys().any(|(image, ..)| is_meant(&image.path))
    }

    /// Has [`Self::restaged`] decode again the images whose paths pass a test. Their old pictures
    /// are never freed, so it returns how many pixels of those there now are.
    pub fn forget(&mut self, is_saved: &dyn Fn(&str) -> bool) -> u64 {
        let old = self
            .stills
            .extract_if(|(image, ..), _| is_saved(&image.path));
        let pixels = old.map(|((_, rect, _), _)| u64::from(rect.width) * u64::from(rect.height));
        self.forgotten += pixels.sum::<u64>();
        self.forgotten
    }

    fn with(
        map: &Map,
        setting: Setting,
        pictures: &mut Pictures,
        stills: &mut Stills,
    ) -> Result<Self, Faults> {
        let mut scene = Scene::new(map.bounds());
        scene.pictures = std::mem::take(pictures);
        let (targets, slots) = stack::stack(map, setting, &mut scene);
        let mut builder = SceneryBuilder::new(map, setting, &mut scene, stills);
        let mut faults = Faults::default();
        for target in targets {
            let added = builder.add_layer(target);
            faults.keep(added.map_err(|fault| map.layer_fault(target.layer, fault)));
        }
        let (mut lamps, mut nonsense) = (builder.lamps, builder.nonsense);
        let ambient = match setting {
            Setting::Export => None,
            Setting::Loose | Setting::Game => nonsense.keep(ambient(map)).flatten(),
        };
        if setting == Setting::Game {
            lamps.extend(placed_lamps(map, &mut nonsense));
            faults.append(nonsense);
        }
        let props = builder.props;
        if !faults.is_empty() {
            *pictures = scene.pictures;
            return Err(faults);
        }
        Ok(Self {
            props,
            stills: std::mem::take(stills),
            forgotten: 0,
            lamps: Lamps::new(lamps),
            scene,
            slots,
            background: map.background.unwrap_or(Colour::CLEAR),
            ambient: ambient.unwrap_or(Colour::WHITE),
        })
    }

    /// The map's lights that reach into `area`, flickering by the clock of the scene's pictures.
    pub fn lights(&self, area: WorldRect) -> impl Iterator<Item = Light> {
        self.lamps.shining_on(area, self.scene.pictures.clock())
    }

    /// Shows a marker's tile object as opened or broken, or as fresh again. Returns whether its
    /// tile has a `used` tile; if not, it looks the same either way.
    pub fn set_used(&mut self, id: u32, is_used: bool) -> bool {
        self.props.get_mut(&id).is_some_and(|prop| {
            prop.is_used = is_used;
            prop.show(&mut self.scene);
            prop.used.is_some()
        })
    }

    /// Hides a marker's tile object and its shadow, or shows them again.
    pub fn set_hidden(&mut self, id: u32, is_hidden: bool) {
        if let Some(prop) = self.props.get_mut(&id) {
            prop.is_hidden = is_hidden;
            prop.show(&mut self.scene);
        }
    }

    /// Changes the sprites of a marker's tile object, fresh and used alike: to make it
    /// selectable, say, or to outline it. Its shadow is left alone.
    pub fn restyle(&mut self, id: u32, mut change: impl FnMut(&mut Sprite)) {
        let states = self.props.get(&id).into_iter().flat_map(Prop::states);
        for key in states.flat_map(|(sprites, _)| &sprites.body) {
            self.scene.update(*key, &mut change);
        }
    }
}
