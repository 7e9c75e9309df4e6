//! Puts a map's layers into a scene.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::art::{Art, Pieces, Tinting};
use super::lamps::{Lamp, Lamps};
use super::markup::Markup;
use super::plan::{Placing, plan};
use super::scenery::{Prop, Sprites};
use super::{Scenery, Setting, Slots};
use crate::content::map::{Chunk, Content, DrawOrder, Gid, Image, Layer, Object, Tile};
use crate::content::{Fault, Faults, Map};
use crate::scene::{
    Backdrop, Band, LayerId, Order, Parallax, Quad, RenderOrder, Role, Scene, Sprite, SpriteKey,
    Style, TileGrid,
};
use crate::space::{self, Affine, Colour, WorldPoint, WorldRect};

/// A footprint no wider than this is ordered by its foot alone, which is cheaper.
const NARROW: f32 = 40.0;

/// All that is needed to draw one tile.
struct Look {
    body: Pieces,
    shadow: Option<(Pieces, Affine)>,
    markup: Markup,
}

/// Where the things of one of the map's layers go.
#[derive(Clone, Copy)]
struct Target<'a> {
    layer: &'a Layer,
    bodies: LayerId,
    shadows: LayerId,
    is_by_foot: bool,
    role: Role,
    tint: Colour,
    tinting: Tinting,
    parallax: Parallax,
}

impl Target<'_> {
    fn drifts(&self) -> bool {
        self.parallax.factor != Parallax::NONE.factor
    }

    fn quad(&self, picture: crate::scene::PictureId, place: Affine) -> Quad {
        Quad {
            place,
            picture,
            tint: self.tint,
            style: Style::empty(),
        }
    }
}

pub struct Dresser<'a> {
    map: &'a Map,
    setting: Setting,
    scene: Scene,
    art: Art<'a>,
    looks: FxHashMap<(u32, Tinting), Rc<Look>>,
    lamps: Vec<Lamp>,
    props: FxHashMap<u32, Prop>,
    /// Markup that makes no sense.
    nonsense: Faults,
}

impl<'a> Dresser<'a> {
    pub fn dress(map: &'a Map, setting: Setting) -> Result<Scenery, Faults> {
        let mut dresser = Self {
            map,
            setting,
            scene: Scene::new(map.bounds()),
            art: Art::new(map),
            looks: FxHashMap::default(),
            lamps: Vec::new(),
            props: FxHashMap::default(),
            nonsense: Faults::default(),
        };
        let (targets, slots) = dresser.stack();
        let mut faults = Faults::default();
        for target in targets {
            let added = match &target.layer.content {
                Content::Tiles(chunks) => dresser.add_tiles(target, chunks),
                Content::Objects(objects, order) => dresser.add_objects(target, objects, *order),
                Content::Image(image, repeats) => dresser.add_image(target, image, *repeats),
            };
            faults.keep(added.map_err(|fault| map.layer_fault(target.layer, fault)));
        }
        let Self {
            scene,
            mut lamps,
            props,
            mut nonsense,
            ..
        } = dresser;
        let ambient = nonsense
            .keep(ambient(map))
            .flatten()
            .filter(|_| setting != Setting::Export);
        if setting == Setting::Game {
            lamps.extend(Lamp::of_objects(map, &mut nonsense));
            faults.keep(nonsense.or_ok(()));
        }
        faults.or_ok(Scenery {
            scene,
            slots,
            background: map.background.unwrap_or(Colour::CLEAR),
            ambient: ambient.unwrap_or(Colour::WHITE),
            lamps: Lamps::new(lamps),
            props,
        })
    }

    /// Adds the scene's layers: the map's ground, the floor and the shadows, then the rest.
    fn stack(&mut self) -> (Vec<Target<'a>>, Slots) {
        let (map, scene, is_export) = (self.map, &mut self.scene, self.setting == Setting::Export);
        let drawn = plan(map)
            .filter(|placing| placing.layer.visible && (is_export || !placing.is_collision()));
        let (ground, raised): (Vec<_>, Vec<_>) =
            drawn.partition(|placing| placing.band == Band::Ground);
        let target = |scene: &mut Scene, placing: Placing<'a>, shadows| {
            let Placing {
                layer,
                band,
                has_characters,
            } = placing;
            let is_by_foot = has_characters && !is_export;
            Target {
                layer,
                bodies: scene.add_layer(
                    band,
                    if is_by_foot {
                        Order::ByFoot
                    } else {
                        Order::AsAdded
                    },
                ),
                shadows,
                is_by_foot,
                role: if band == Band::Ground {
                    Role::Plain
                } else {
                    Role::Scenery
                },
                tint: layer.tint.faded(layer.opacity),
                tinting: if layer.tint == Colour::WHITE {
                    Tinting::Plain
                } else {
                    Tinting::Tinted
                },
                parallax: Parallax {
                    factor: layer.parallax,
                    origin: map.parallax_origin,
                },
            }
        };
        let mut targets = Vec::new();
        for placing in ground {
            let under_it = scene.add_layer(Band::Ground, Order::AsAdded);
            targets.push(target(scene, placing, under_it));
        }
        let [floor, shadows] = [(); 2].map(|()| scene.add_layer(Band::Ground, Order::ByFoot));
        targets.extend(
            raised
                .into_iter()
                .map(|placing| target(scene, placing, shadows)),
        );
        let joined = targets.iter().find(|target| target.is_by_foot);
        let characters = joined.map_or_else(
            || scene.add_layer(Band::Object, Order::ByFoot),
            |target| target.bodies,
        );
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

    fn look(&mut self, tile: Tile, tinting: Tinting) -> Result<Rc<Look>, Fault> {
        let key = (tile.gid.id(), tinting);
        if let Some(look) = self.looks.get(&key) {
            return Ok(Rc::clone(look));
        }
        let markup = match self.setting {
            Setting::Export => Markup::default(),
            Setting::Loose | Setting::Game => Markup::of(self.map, tile, &mut self.nonsense),
        };
        let pictures = &mut self.scene.pictures;
        let body = self.art.tile(pictures, tile, tinting)?;
        let shadow = match &markup.shadow {
            Some((image, within)) => {
                Some((self.art.image(pictures, image, Tinting::Plain)?, *within))
            }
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

    fn add_image(
        &mut self,
        target: Target,
        image: &Image,
        repeats: [bool; 2],
    ) -> Result<(), Fault> {
        let (pieces, size) =
            self.art
                .pattern(&mut self.scene.pictures, image, repeats, target.tinting)?;
        let period = [0, 1].map(|axis| repeats[axis].then_some(size[axis] as f32));
        for piece in pieces.iter() {
            let quad = target.quad(piece.picture, piece.within.moved(target.layer.offset));
            self.scene.add_backdrop(
                target.bodies,
                Backdrop {
                    quad,
                    period,
                    parallax: target.parallax,
                },
            );
        }
        Ok(())
    }

    fn add_tiles(&mut self, target: Target, chunks: &[Chunk]) -> Result<(), Fault> {
        let map = self.map;
        let (gids, cells) = number_tiles(chunks);
        let mut looks = Vec::new();
        for tile in gids.iter().filter_map(|gid| map.tile(*gid)) {
            looks.push((
                self.look(tile, target.tinting)?,
                tile.fill(tile.box_on_grid(map.square())),
            ));
        }
        // A grid holds one plain picture a square. A layer with more than that becomes sprites.
        let is_plain = |Look {
                            body,
                            shadow,
                            markup,
                        }: &Look| {
            let is_ordered = target.is_by_foot && markup.stance.foot.is_some();
            body.len() == 1 && shadow.is_none() && markup.lamps.is_empty() && !is_ordered
        };
        let [across, down] = map.render_order.steps();
        if looks.iter().all(|(look, _)| is_plain(look)) {
            let grid = TileGrid {
                origin: target.layer.offset,
                tile_width: map.square().x,
                tile_height: map.square().y,
                order: render_order(map.render_order),
                parallax: target.parallax,
                looks: looks
                    .iter()
                    .map(|(look, place)| target.quad(look.body[0].picture, *place))
                    .collect(),
            };
            let grid = self.scene.add_tile_grid(target.bodies, grid);
            for Chunk { area, gids } in cells {
                self.scene.add_tiles(
                    grid,
                    [area.x, area.y],
                    area.width as usize,
                    bytemuck::cast_slice(&gids),
                );
            }
            return Ok(());
        }
        let mut tiles: Vec<_> = cells.iter().flat_map(Chunk::tiles).collect();
        tiles.sort_by_key(|(column, row, _)| (row * down, column * across));
        for (column, row, Gid(number)) in tiles {
            let (look, place) = &looks[number as usize - 1];
            let corner = map.corner(column, row) + target.layer.offset;
            let place = place.moved(corner);
            let bottom = corner + WorldPoint::new(map.square().x / 2.0, map.square().y);
            let foot = look
                .markup
                .stance
                .foot
                .map_or(bottom, |foot| place.apply(foot));
            self.put(target, look, place, foot, None);
            self.light(look, place);
        }
        Ok(())
    }

    fn add_objects(
        &mut self,
        target: Target,
        objects: &[Object],
        order: DrawOrder,
    ) -> Result<(), Fault> {
        let (map, offset) = (self.map, target.layer.offset);
        let mut drawn: Vec<&Object> = objects.iter().filter(|object| object.visible).collect();
        if order == DrawOrder::TopDown {
            // Adding 0 makes -0 sort as 0.
            drawn.sort_by(|a, b| (a.at.y + 0.0).total_cmp(&(b.at.y + 0.0)));
        }
        for object in drawn {
            let class = map.class_of(object);
            let Some(tile) = map
                .tile_of(object)
                .filter(|_| !self.setting.is_actor(class))
            else {
                continue;
            };
            let target = Target {
                tint: target.tint.faded(object.opacity),
                ..target
            };
            let (look, place) = (
                self.look(tile, target.tinting)?,
                tile.place_as(object).moved(offset),
            );
            let foot = look.markup.stance.foot_as(tile, object) + offset;
            self.light(&look, place);
            if !self.setting.is_fixture(class) && object.name().is_empty() {
                self.put(target, &look, place, foot, None);
                continue;
            }
            let mut prop = Prop::default();
            self.put(target, &look, place, foot, Some(&mut prop.fresh));
            if let Some(used) = look.markup.used.and_then(|gid| map.tile(gid)) {
                let look = self.look(used, target.tinting)?;
                let foot = look
                    .markup
                    .stance
                    .foot
                    .map_or(foot, |foot| place.apply(foot));
                self.put(
                    target,
                    &look,
                    place,
                    foot,
                    Some(prop.used.insert(Sprites::default())),
                );
                prop.show(&mut self.scene);
            }
            self.props.insert(object.id, prop);
        }
        Ok(())
    }

    /// Adds a tile's sprites, and notes their keys in `keys`.
    fn put(
        &mut self,
        target: Target,
        look: &Look,
        place: Affine,
        foot: WorldPoint,
        mut keys: Option<&mut Sprites>,
    ) {
        if target.drifts() {
            for piece in look.body.iter() {
                let quad = target.quad(piece.picture, piece.within.then(place));
                let backdrop = Backdrop {
                    quad,
                    period: [None; 2],
                    parallax: target.parallax,
                };
                self.scene.add_backdrop(target.bodies, backdrop);
            }
            return;
        }
        // From a whole pixel, the way to the picture and back is exact.
        let foot = WorldPoint::new(foot.x.floor(), foot.y.floor());
        let place = place.moved(foot * -1.0);
        let corners = look
            .markup
            .stance
            .footprint
            .iter()
            .map(|corner| place.apply(*corner));
        let is_wide = target.is_by_foot && WorldRect::around(corners.clone()).width() > NARROW;
        let footprint: Vec<WorldPoint> = if is_wide {
            corners.collect()
        } else {
            Vec::new()
        };
        let mut note = |list: fn(&mut Sprites) -> &mut Vec<SpriteKey>, key| {
            keys.iter_mut().for_each(|keys| list(keys).push(key));
        };
        for piece in look.body.iter() {
            let sprite = Sprite {
                place: piece.within.then(place),
                tint: target.tint,
                role: target.role,
                ..Sprite::new(target.bodies, piece.picture, foot)
            };
            note(
                |keys| &mut keys.body,
                self.scene.insert_wide(sprite, &footprint),
            );
        }
        if let Some((pieces, within)) = &look.shadow {
            for piece in pieces.iter() {
                let sprite = Sprite {
                    place: piece.within.then(*within).then(place),
                    tint: Colour::WHITE.with_alpha(target.tint.a),
                    ..Sprite::new(target.shadows, piece.picture, foot)
                };
                note(|keys| &mut keys.shadow, self.scene.insert(sprite));
            }
        }
    }

    fn light(&mut self, look: &Look, place: Affine) {
        self.lamps
            .extend(look.markup.lamps.iter().copied().map(|mut lamp| {
                lamp.light.at = place.apply(lamp.light.at);
                lamp
            }));
    }
}

pub fn ambient(map: &Map) -> Result<Option<Colour>, Fault> {
    map.properties
        .colour("ambient")
        .map_err(|cause| map.fault(cause))
}

/// The different tiles in some chunks, and the chunks with each tile's number in that list,
/// counted from 1.
fn number_tiles(chunks: &[Chunk]) -> (Vec<Gid>, Vec<Chunk>) {
    let (mut different, mut numbers) = (Vec::new(), FxHashMap::default());
    let mut number = |gid: &Gid| match gid.id() {
        0 => Gid(0),
        _ => *numbers.entry(*gid).or_insert_with(|| {
            different.push(*gid);
            Gid(different.len() as u32)
        }),
    };
    let renumber = |chunk: &Chunk| Chunk {
        area: chunk.area,
        gids: chunk.gids.iter().map(&mut number).collect(),
    };
    let chunks = chunks.iter().map(renumber).collect();
    (different, chunks)
}

fn render_order(order: space::RenderOrder) -> RenderOrder {
    match order {
        space::RenderOrder::RightDown => RenderOrder::RightDown,
        space::RenderOrder::RightUp => RenderOrder::RightUp,
        space::RenderOrder::LeftDown => RenderOrder::LeftDown,
        space::RenderOrder::LeftUp => RenderOrder::LeftUp,
    }
}
