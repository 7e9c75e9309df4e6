//! Turns a map into ground to walk on and a scene to look at.
//!
//! The two halves are built apart, because the rules never read the scene and never decode an
//! image. [`Terrain`] holds the solid cells and the objects that mean something. [`Scenery`] holds
//! the [`Scene`](crate::scene::Scene) and the light. [`Poses`] brings a sprite sheet into a scene.
//!
//! ```
//! # fn stage() -> Result<(), Box<dyn std::error::Error>> {
//! use flagstone::content::{Files, Map};
//! use flagstone::stage::{Scenery, Setting, Terrain};
//!
//! let (files, path) = Files::around("level.tmx");
//! let map = Map::load(&files, &path)?;
//! let terrain = Terrain::new(&map, Setting::Loose)?;
//! let scenery = Scenery::new(&map, Setting::Loose)?;
//! let hero = terrain.frame.to_world(terrain.start(None)?);
//! assert!(scenery.scene.bounds().contains(hero));
//! # Ok(()) }
//! ```

mod advice;
mod check;
mod lamps;
mod markup;
mod outfit;
mod outline;
mod overlays;
mod plan;
mod poses;
mod scenery;
mod sheet_layer;
mod solidity;
mod terrain;
mod typos;

pub use advice::advice;
pub use check::check;
pub(crate) use check::{Decoded, check_layers, check_sharing};
pub(crate) use markup::{Footing, tile_fault};
pub use outfit::Outfit;
pub use overlays::Overlays;
pub(crate) use plan::bands;
pub use poses::{Pose, Poses};
pub use scenery::{Scenery, Slots};
pub use sheet_layer::SheetLayer;
pub(crate) use solidity::COST;
pub(crate) use solidity::{GROUND_WORDS, is_blocker, shapes_the_ground};
pub(crate) use terrain::cost_of;
pub use terrain::{Marker, Terrain};
pub(crate) use typos::typos;

/// What a map is staged for, which decides what its objects mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// To look as Tiled exports it: collision layers are drawn, and there is no shadow or light.
    Export,
    /// To be walked round, outside any game. Only the start object has a meaning, and markup that
    /// makes no sense is taken for another engine's and ignored.
    Loose,
    /// To be played in a game.
    Game,
}

impl Setting {
    /// Classes that stand for something which the game itself draws.
    const ACTORS: [&str; 4] = ["start", "npc", "monster", "item"];
    /// Classes that the game can open or break, so that it must own their cells.
    const FIXTURES: [&str; 4] = ["door", "chest", "barrel", "prop"];

    fn is_actor(self, class: &str) -> bool {
        match self {
            Self::Export => false,
            Self::Loose => is_one_of(class, &["start"]),
            Self::Game => is_one_of(class, &Self::ACTORS),
        }
    }

    fn is_fixture(self, class: &str) -> bool {
        self == Self::Game && is_one_of(class, &Self::FIXTURES)
    }
}

/// Whether a name or a class is among `words`, in any letter case.
fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}
