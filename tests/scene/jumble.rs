//! Seeded scenes with every kind of sprite in them, and a plain list of what they hold.

use flagstone::scene::{Band, LayerId, Order, PictureId, Scene, Sprite, SpriteKey};
use flagstone::space::{Affine, WorldPoint, WorldRect};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::paint::{block, label, picture};

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 7))
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.0.next_u32() % count
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// A point that is often on a coarse grid, so that rows tie and feet land on leaves' edges.
    pub fn point_in(&mut self, area: WorldRect) -> WorldPoint {
        let grain = self.one_of(&[0.25, 1.0, 32.0]);
        let mut along = |side: f32| self.below((side / grain) as u32 + 1) as f32 * grain;
        area.min + WorldPoint::new(along(area.width()), along(area.height()))
    }

    /// A box of whole pixels with its corner in `area`.
    pub fn view(&mut self, area: WorldRect, longest: u32) -> WorldRect {
        let size = [(); 2].map(|()| 1.0 + self.below(longest) as f32);
        WorldRect::new(0.0, 0.0, size[0], size[1]).moved(self.point_in(area).round())
    }
}

/// One sprite, as the oracles know it.
#[derive(Clone, Copy)]
pub struct Member {
    pub key: SpriteKey,
    pub number: u32,
    pub sprite: Sprite,
    /// When it joined its layer.
    pub joined: u32,
}

pub struct Jumble {
    pub scene: Scene,
    pub dice: Dice,
    pub members: Vec<Member>,
    pub layers: Vec<(LayerId, Band, Order)>,
    /// Where sprites are put: a little more than the scene's bounds.
    pub area: WorldRect,
    /// One sprite in so many has a footprint.
    pub wide_every: Option<u32>,
    /// Whether footprints lie along one row, so that no three things are each in front of the next.
    pub is_level: bool,
    pictures: Vec<PictureId>,
    events: u32,
}

impl Jumble {
    /// An empty scene of up to `longest` pixels a side.
    pub fn new(seed: u64, longest: u32) -> Self {
        let mut dice = Dice::new(seed);
        let bounds = dice.view(
            WorldRect::new(-5_000.0, -5_000.0, 10_000.0, 10_000.0),
            longest,
        );
        let mut scene = Scene::new(bounds);
        let layer = |_| {
            let band = dice.one_of(&[Band::Ground, Band::Object, Band::Sky]);
            let order = dice.one_of(&[Order::ByFoot, Order::ByFoot, Order::AsAdded]);
            (scene.add_layer(band, order), band, order)
        };
        let layers = (0..[1, 3, 6, 300][seed as usize % 4]).map(layer).collect();
        let art = &mut scene.pictures;
        let mut pictures = vec![
            block(art, [24, 40]),
            block(art, [128, 96]),
            picture(art, [70, 50], |x, y| {
                if (x / 5 + y / 7) % 3 == 0 { 255 } else { 0 }
            }),
            picture(art, [40, 90], |x, y| if x * 2 < y { 255 } else { 30 }),
            picture(art, [150, 130], |x, y| {
                if x + y > 60 && (x, y) != (90, 70) && x != 140 {
                    255
                } else {
                    0
                }
            }),
        ];
        pictures.push(art.animate(&[(pictures[2], 100), (pictures[3], 50)]));
        Self {
            scene,
            dice,
            members: Vec::new(),
            layers,
            area: bounds.grown(150.0),
            wide_every: None,
            is_level: false,
            pictures,
            events: 0,
        }
    }

    /// Adds sprites that are flipped, scaled, turned, far from their feet or huge.
    pub fn add(&mut self, count: usize) {
        for _ in 0..count {
            self.events += 1;
            let (number, sprite) = (self.events, self.any_sprite(self.events));
            let key = match self.wide_every {
                Some(every) if self.dice.one_in(every) => {
                    let near = WorldRect::new(-90.0, -45.0, 180.0, 90.0);
                    let mut corners = [(); 3].map(|()| self.dice.point_in(near));
                    if self.is_level {
                        corners = corners.map(|it| WorldPoint::new(it.x, corners[0].y.round()));
                    }
                    self.scene.insert_wide(sprite, &corners)
                }
                _ => self.scene.insert(sprite),
            };
            self.members.push(Member {
                key,
                number,
                sprite,
                joined: number,
            });
        }
    }

    fn any_sprite(&mut self, number: u32) -> Sprite {
        let dice = &mut self.dice;
        let picture = dice.one_of(&self.pictures);
        let [width, height] = self.scene.pictures.size(picture).map(|side| side as f32);
        let scales = [1.0, 1.0, -1.0, 0.5, 1.5, -2.0];
        let twist = match dice.below(40) {
            0 => Affine::scale(16.0, 16.0),
            1 => Affine::shift(dice.one_of(&[-700.0, 90.0]), dice.one_of(&[-300.0, 200.0])),
            2..6 => Affine::turn(dice.one_of(&[90.0, 270.0, 33.0, 200.0])),
            6..20 => Affine::scale(dice.one_of(&scales), dice.one_of(&scales)),
            _ => Affine::IDENTITY,
        };
        Sprite {
            place: Affine::shift(-width / 2.0, -height).then(twist),
            tint: label(number),
            selectable: dice.one_in(2).then_some(number),
            visible: !dice.one_in(12),
            ..Sprite::new(
                dice.one_of(&self.layers).0,
                picture,
                dice.point_in(self.area),
            )
        }
    }

    /// Moves, changes, removes and adds sprites, in every way that the scene offers.
    pub fn stir(&mut self, count: usize) {
        for _ in 0..count {
            let index = self.dice.below(self.members.len() as u32) as usize;
            let Member {
                key,
                number,
                sprite,
                ..
            } = self.members[index];
            match self.dice.below(5) {
                0 => {
                    assert_eq!(self.scene.remove(key), Some(sprite));
                    self.members.swap_remove(index);
                    self.add(1);
                    // The slot is in use again, and the old key must not reach it.
                    self.scene.move_to(key, WorldPoint::default());
                    self.scene.move_all(&[(key, WorldPoint::default())]);
                    assert_eq!(self.scene.remove(key), None);
                }
                1 => {
                    let new = self.any_sprite(number);
                    self.scene.update(key, |sprite| *sprite = new);
                    self.events += 1;
                    if new.layer != sprite.layer {
                        self.members[index].joined = self.events;
                    }
                    self.members[index].sprite = new;
                }
                2 => {
                    let (key, foot) = self.any_move();
                    self.scene.move_to(key, foot);
                }
                _ => {
                    let moves: Vec<_> = (0..self.dice.one_of(&[0, 3, 3, 3, 9, 300]))
                        .map(|_| self.any_move())
                        .collect();
                    self.scene.move_all(&moves);
                }
            }
        }
    }

    fn any_move(&mut self) -> (SpriteKey, WorldPoint) {
        let index = self.dice.below(self.members.len() as u32) as usize;
        let Member { key, sprite, .. } = &mut self.members[index];
        let near = WorldRect::new(-20.0, -20.0, 40.0, 40.0).moved(sprite.foot);
        let range = self.dice.one_of(&[near, near, self.area]);
        sprite.foot = self.dice.point_in(range);
        (*key, sprite.foot)
    }
}
