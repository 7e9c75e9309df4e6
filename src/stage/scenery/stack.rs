//! The scene's layers: the map's ground, the floor and the shadows, then everything raised.

use super::Slots;
use super::art::Tinting;
use crate::content::Map;
use crate::content::map::Layer;
use crate::scene::{Band, LayerId, Order, Parallax, PictureId, Quad, Role, Scene, Style};
use crate::space::{Affine, Colour};
use crate::stage::Setting;
use crate::stage::plan::{Placing, plan};

/// Where the things of one of the map's layers go, and how they look there.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub layer: &'a Layer,
    pub bodies: LayerId,
    pub shadows: LayerId,
    /// Whether they are ordered among the characters.
    pub is_by_foot: bool,
    pub role: Role,
    pub tint: Colour,
    pub parallax: Parallax,
}

impl Target<'_> {
    pub fn tinting(&self) -> Tinting {
        match self.layer.tint {
            Colour::WHITE => Tinting::Plain,
            _ => Tinting::Tinted,
        }
    }

    pub fn has_parallax(&self) -> bool {
        self.parallax.factor != Parallax::NONE.factor
    }

    pub fn quad(&self, picture: PictureId, place: Affine) -> Quad {
        let (tint, style) = (self.tint, Style::empty());
        Quad {
            place,
            picture,
            tint,
            style,
        }
    }
}

/// Adds layers to a scene for those of the map that are drawn, and for a game's own sprites.
pub fn stack<'a>(map: &'a Map, setting: Setting, scene: &mut Scene) -> (Vec<Target<'a>>, Slots) {
    let is_export = setting == Setting::Export;
    let is_drawn =
        |placing: &Placing| placing.layer.visible && (is_export || !placing.is_collision());
    let drawn = plan(map).filter(is_drawn);
    let add = |scene: &mut Scene, placing: Placing<'a>, shadows| {
        let (layer, band) = (placing.layer, placing.band);
        let is_by_foot = placing.has_characters && !is_export;
        let order = if is_by_foot {
            Order::ByFoot
        } else {
            Order::AsAdded
        };
        Target {
            layer,
            bodies: scene.add_layer(band, order),
            shadows,
            is_by_foot,
            role: match band {
                Band::Ground => Role::Plain,
                Band::Object | Band::Sky => Role::Scenery,
            },
            tint: layer.tint.faded(layer.opacity),
            parallax: Parallax {
                factor: layer.parallax,
                origin: map.parallax_origin,
            },
        }
    };

    let mut targets = Vec::new();
    for ground in drawn.clone().filter(|placing| placing.band == Band::Ground) {
        let under_it = scene.add_layer(Band::Ground, Order::AsAdded);
        targets.push(add(scene, ground, under_it));
    }
    let [floor, shadows] = [(); 2].map(|()| scene.add_layer(Band::Ground, Order::ByFoot));
    for raised in drawn.filter(|placing| placing.band != Band::Ground) {
        targets.push(add(scene, raised, shadows));
    }
    let characters = match targets.iter().find(|target| target.is_by_foot) {
        Some(joined) => joined.bodies,
        None => scene.add_layer(Band::Object, Order::ByFoot),
    };
    let air = scene.add_layer(Band::Object, Order::ByFoot);
    (
        targets,
        Slots {
            floor,
            shadows,
            characters,
            air,
        },
    )
}
