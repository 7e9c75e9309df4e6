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
    /// For the tiles that lie flat, if the layer is among the characters and has a floor.
    pub floor: Option<LayerId>,
    /// Whether no tile layer is drawn below it.
    pub is_lowest: bool,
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
    let lowest = drawn.clone().find(|it| !it.layer.chunks().is_empty());
    let is_by_foot = |placing: Placing| placing.has_characters && !is_export;
    let mut characters = None;
    let mut add = |scene: &mut Scene, placing: Placing<'a>, shadows, floor| {
        let (layer, band, is_by_foot) = (placing.layer, placing.band, is_by_foot(placing));
        Target {
            layer,
            bodies: match is_by_foot {
                true => *characters.get_or_insert_with(|| scene.add_layer(band, Order::ByFoot)),
                false => scene.add_layer(band, Order::AsAdded),
            },
            floor,
            is_lowest: lowest.is_some_and(|it| std::ptr::eq(it.layer, layer)),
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
    let mut raised = Vec::new();
    for placing in drawn {
        let has_floor = is_by_foot(placing) && placing.layer.properties.flag("has_floor");
        let mut under = || scene.add_layer(Band::Ground, Order::AsAdded);
        if placing.band == Band::Ground {
            let shadows = under();
            targets.push(add(scene, placing, shadows, None));
        } else {
            raised.push((placing, has_floor.then(under)));
        }
    }
    let [floor, shadows] = [(); 2].map(|()| scene.add_layer(Band::Ground, Order::ByFoot));
    for (placing, its_floor) in raised {
        targets.push(add(scene, placing, shadows, its_floor));
    }
    let characters = characters.unwrap_or_else(|| scene.add_layer(Band::Object, Order::ByFoot));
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
