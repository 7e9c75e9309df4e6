//! Puts a map's images, tiles and objects into a scene.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::art::{Art, Pieces, Stills, Tinting};
use super::stack::Target;
use super::{Prop, Sprites};
use crate::content::map::{Content, DrawOrder, Image, Object, Tile};
use crate::content::{Fault, Faults, Map};
use crate::scene::{Backdrop, Scene, Sprite, SpriteKey};
use crate::space::{Affine, Colour, WorldPoint, WorldRect};
use crate::stage::Setting;
use crate::stage::lamps::Lamp;
use crate::stage::markup::Markup;

/// A footprint no wider than this is ordered by its foot alone, which is cheaper.
const NARROW: f32 = 40.0;

/// All that is needed to draw one tile.
pub struct Look {
    pub body: Pieces,
    pub shadow: Option<(Pieces, Affine)>,
    pub markup: Markup,
}

/// One tile on the map.
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub look: &'a Look,
    /// Maps its pixels to the world.
    pub place: Affine,
    pub foot: WorldPoint,
}

impl Standing<'_> {
    /// The foot on a whole pixel, from which the way to the picture and back is exact, and the
    /// placement from there.
    fn split(self) -> (WorldPoint, Affine) {
        let foot = WorldPoint::new(self.foot.x.floor(), self.foot.y.floor());
        (foot, self.place.moved(foot * -1.0))
    }
}

pub(super) struct SceneryBuilder<'a> {
    pub map: &'a Map,
    pub scene: &'a mut Scene,
    pub lamps: Vec<Lamp>,
    pub props: FxHashMap<u32, Prop>,
    /// Markup that makes no sense.
    pub nonsense: Faults,
    /// The row at which the front-most tile in each square stands, on the layers so far.
    pub painted: FxHashMap<[i32; 2], f32>,
    setting: Setting,
    art: Art<'a>,
    looks: FxHashMap<(u32, Tinting), Rc<Look>>,
}

impl<'a> SceneryBuilder<'a> {
    pub fn new(
        map: &'a Map,
        setting: Setting,
        scene: &'a mut Scene,
        stills: &'a mut Stills,
    ) -> Self {
        Self {
            map,
            scene,
            lamps: Vec::new(),
            props: FxHashMap::default(),
            nonsense: Faults::default(),
            painted: FxHashMap::default(),
            setting,
            art: Art::new(map, stills),
            looks: FxHashMap::default(),
        }
    }

    pub fn add_layer(&mut self, target: Target) -> Result<(), Fault> {
        match &target.layer.content {
            Content::Tiles(chunks) => self.add_tiles(target, chunks),
            Content::Objects(objects, order) => self.add_objects(target, objects, *order),
            Content::Image(image, repeats) => self.add_image(target, image, *repeats),
        }
    }

    fn add_image(
        &mut self,
        target: Target,
        image: &Image,
        repeats: [bool; 2],
    ) -> Result<(), Fault> {
        let (pictures, parallax) = (&mut self.scene.pictures, target.parallax);
        let (pieces, size) = (self.art).pattern(pictures, image, repeats, target.tinting())?;
        let period = [0, 1].map(|axis| repeats[axis].then_some(size[axis] as f32));
        for piece in pieces.iter() {
            let quad = target.quad(piece.picture, piece.within.moved(target.layer.offset));
            let backdrop = Backdrop {
                quad,
                period,
                parallax,
            };
            self.scene.add_backdrop(target.bodies, backdrop);
        }
        Ok(())
    }

    fn add_objects(
        &mut self,
        target: Target,
        objects: &[Object],
        order: DrawOrder,
    ) -> Result<(), Fault> {
        let mut drawn: Vec<&Object> = objects.iter().filter(|object| object.visible).collect();
        if order == DrawOrder::TopDown {
            // Adding 0 makes -0 sort as 0.
            drawn.sort_by(|a, b| (a.at.y + 0.0).total_cmp(&(b.at.y + 0.0)));
        }
        for object in drawn {
            if let Some(tile) = self.map.tile_of(object)
                && !self.setting.is_actor(self.map.class_of(object))
            {
                let tint = target.tint.faded(object.opacity);
                self.add_object(Target { tint, ..target }, object, tile)?;
            }
        }
        Ok(())
    }

    fn add_object(&mut self, target: Target, object: &Object, tile: Tile) -> Result<(), Fault> {
        let (look, offset) = (&*self.look(tile, target.tinting())?, target.layer.offset);
        let place = tile.place_as(object).moved(offset);
        let foot = look.markup.stance.foot_as(tile, object) + offset;
        self.add_lamps(look, place);
        let fresh = Standing { look, place, foot };
        if object.name().is_empty() && !self.setting.is_fixture(self.map.class_of(object)) {
            self.add_body(target, fresh, drop);
            self.add_shadow(target, fresh, drop);
            return Ok(());
        }
        let mut prop = Prop {
            fresh: self.add_kept(target, fresh),
            ..Prop::default()
        };
        if let Some(used) = look.markup.used.and_then(|gid| self.map.tile(gid)) {
            let look = &*self.look(used, target.tinting())?;
            let foot = (look.markup.stance.foot).map_or(foot, |foot| place.apply(foot));
            prop.used = Some(self.add_kept(target, Standing { look, place, foot }));
            prop.show(self.scene);
        }
        self.props.insert(object.id, prop);
        Ok(())
    }

    /// Adds a tile whose sprites a game may want to change.
    fn add_kept(&mut self, target: Target, tile: Standing) -> Sprites {
        let mut sprites = Sprites::default();
        self.add_body(target, tile, |key| sprites.body.push(key));
        self.add_shadow(target, tile, |key| sprites.shadow.push(key));
        sprites
    }

    pub fn add_body(&mut self, target: Target, tile: Standing, mut keep: impl FnMut(SpriteKey)) {
        if target.has_parallax() {
            for piece in tile.look.body.iter() {
                let backdrop = Backdrop {
                    quad: target.quad(piece.picture, piece.within.then(tile.place)),
                    period: [None; 2],
                    parallax: target.parallax,
                };
                self.scene.add_backdrop(target.bodies, backdrop);
            }
            return;
        }
        let ((foot, place), stance) = (tile.split(), &tile.look.markup.stance);
        let corners = stance.footprint.iter().flatten().map(|it| place.apply(*it));
        let is_wide = target.is_by_foot && WorldRect::around(corners).width() > NARROW;
        let placed = |all: &Vec<WorldPoint>| Vec::from_iter(all.iter().map(|it| place.apply(*it)));
        let footprint = Vec::from_iter(stance.footprint.iter().filter(|_| is_wide).map(placed));
        for piece in tile.look.body.iter() {
            let sprite = Sprite {
                place: piece.within.then(place),
                tint: target.tint,
                role: target.role,
                ..Sprite::new(target.bodies, piece.picture, foot)
            };
            keep(self.scene.insert_on(sprite, &footprint));
        }
    }

    pub fn add_shadow(&mut self, target: Target, tile: Standing, mut keep: impl FnMut(SpriteKey)) {
        let shadow = tile.look.shadow.as_ref();
        let Some((pieces, within)) = shadow.filter(|_| !target.has_parallax()) else {
            return;
        };
        let (foot, place) = tile.split();
        for piece in pieces.iter() {
            keep(self.scene.insert(Sprite {
                place: piece.within.then(*within).then(place),
                tint: Colour::WHITE.with_alpha(target.tint.a),
                ..Sprite::new(target.shadows, piece.picture, foot)
            }));
        }
    }

    pub fn add_lamps(&mut self, look: &Look, place: Affine) {
        for mut lamp in look.markup.lamps.iter().copied() {
            lamp.light.at = place.apply(lamp.light.at);
            self.lamps.push(lamp);
        }
    }

    pub fn look(&mut self, tile: Tile, tinting: Tinting) -> Result<Rc<Look>, Fault> {
        let key = (tile.gid.id(), tinting);
        if let Some(look) = self.looks.get(&key) {
            return Ok(Rc::clone(look));
        }
        let markup = match self.setting {
            Setting::Export => Markup::default(),
            Setting::Loose | Setting::Game => Markup::of(self.map, tile, &mut self.nonsense),
        };
        let (art, pictures) = (&mut self.art, &mut self.scene.pictures);
        let body = art.tile(pictures, tile, tinting)?;
        let shadow = match &markup.shadow {
            Some((image, within)) => Some((art.image(pictures, image, Tinting::Plain)?, *within)),
            None => None,
        };
        let look = Rc::new(Look {
            body,
            shadow,
            markup,
        });
        self.looks.insert(key, Rc::clone(&look));
        Ok(look)
    }
}
