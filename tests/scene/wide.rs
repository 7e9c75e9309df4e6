//! Units round houses and walls, against rays cast on the ground.

use flagstone::scene::{Band, LayerId, Order, Quad, Scene, Sprite, SpriteKey, Style};
use flagstone::space::{Affine, Colour, WorldPoint, WorldRect};

use crate::paint::{Painter, block, label, number, picture, quads};

const AREA: WorldRect = WorldRect::new(-900.0, -700.0, 1_800.0, 1_400.0);
const WALL_HEIGHT: f32 = 160.0;
/// A unit's picture, sword and all.
const UNIT: [u32; 2] = [72, 90];
/// A cell's side on the ground, where one pixel down the screen counts as two.
const CELL: f32 = 32.0;
/// Parts are numbered from 0, and units from this.
const FIRST_UNIT: u32 = 100;

type Footprint = [WorldPoint; 4];

/// A rectangle of ground from `from` to `to`, in cells, turned about the origin and foreshortened.
fn footprint(from: [f32; 2], to: [f32; 2], degrees: f32) -> Footprint {
    let place = Affine::turn(degrees).then(Affine::scale(CELL, CELL / 2.0));
    WorldRect::new(from[0], from[1], to[0] - from[0], to[1] - from[1])
        .corners()
        .map(|corner| place.apply(corner))
}

fn buildings() -> Vec<Vec<Footprint>> {
    let shapes = |degrees| {
        let part = |from, to| footprint(from, to, degrees);
        let house = vec![part([-7.0, -4.0], [7.0, 4.0])];
        let wall = vec![part([-16.0, -0.3], [16.0, 0.3])];
        let ell = vec![
            part([-7.0, -7.0], [9.0, -2.0]),
            part([-7.0, -2.0], [-2.0, 8.0]),
        ];
        [house, wall, ell]
    };
    [45.0, 135.0, 225.0, 315.0, 0.0, 20.0]
        .into_iter()
        .flat_map(shapes)
        .collect()
}

fn edges(part: &Footprint) -> impl Iterator<Item = (WorldPoint, WorldPoint)> {
    (0..4).map(|index| (part[index], part[(index + 1) % 4]))
}

/// Whether a unit one cell wide can stand here.
fn is_free(parts: &[Footprint], at: WorldPoint) -> bool {
    let ground = |offset: WorldPoint| (offset.x, offset.y * 2.0);
    let beyond = |(a, b): (WorldPoint, WorldPoint)| {
        let ((x, y), (dx, dy)) = (ground(at - a), ground(b - a));
        (x * dy - y * dx) / dx.hypot(dy) >= CELL / 2.0
    };
    parts.iter().all(|part| edges(part).any(beyond))
}

/// Whether a unit is in front of a part: a ray from its foot away from the viewer meets the part.
/// Beside the part, only a foot that is clear of the nearest corner's row has a right answer.
fn is_in_front(part: &Footprint, at: WorldPoint) -> Option<bool> {
    let crossed = edges(part).find(|(a, b)| (a.x < at.x) != (b.x < at.x));
    if let Some((a, b)) = crossed {
        return Some(a.lerp(b, (at.x - a.x) / (b.x - a.x)).y < at.y);
    }
    let reached = part
        .iter()
        .filter(|corner| (corner.x - at.x).abs() < UNIT[0] as f32 / 2.0);
    let WorldRect { min, max } = WorldRect::around(reached.copied());
    (min.y <= max.y && !(min.y - 8.0..max.y + 8.0).contains(&at.y)).then_some(at.y > max.y)
}

struct Yard {
    scene: Scene,
    layer: LayerId,
    parts: Vec<Footprint>,
    units: Vec<SpriteKey>,
}

impl Yard {
    fn new(parts: Vec<Footprint>) -> Self {
        let mut scene = Scene::new(AREA);
        let layer = scene.add_layer(Band::Object, Order::ByFoot);
        for (number, part) in (0..).zip(&parts) {
            let WorldRect { min, max } = WorldRect::around(*part);
            let size = [max.x - min.x, max.y - min.y + WALL_HEIGHT].map(|side| side.ceil() as u32);
            let sprite = Sprite {
                place: Affine::shift(min.x.floor(), min.y.floor() - WALL_HEIGHT),
                tint: label(number),
                ..Sprite::new(
                    layer,
                    block(&mut scene.pictures, size),
                    WorldPoint::default(),
                )
            };
            scene.insert_wide(sprite, part);
        }
        Self {
            scene,
            layer,
            parts,
            units: Vec::new(),
        }
    }

    fn add_unit(&mut self) {
        let sprite = Sprite {
            place: Affine::shift(UNIT[0] as f32 / -2.0, -(UNIT[1] as f32)),
            tint: label(FIRST_UNIT + self.units.len() as u32),
            ..Sprite::new(self.layer, block(&mut self.scene.pictures, UNIT), AREA.min)
        };
        self.units.push(self.scene.insert(sprite));
    }

    /// Puts the units down, checks each against every strip that it overlaps, and returns their
    /// places in the queue.
    fn check(&mut self, feet: &[WorldPoint]) -> Vec<usize> {
        self.units
            .iter()
            .zip(feet)
            .for_each(|(&unit, &foot)| self.scene.move_to(unit, foot));
        let quads = quads(&self.scene, AREA);
        let bounds = |quad: &Quad| quad.bounds(&self.scene.pictures);
        let check_unit = |(unit, &foot): (u32, &WorldPoint)| {
            let place = quads.iter().position(|quad| number(quad) == unit).unwrap();
            for (index, strip) in quads.iter().enumerate() {
                if let Some(part) = self.parts.get(number(strip) as usize)
                    && let Some(in_front) = is_in_front(part, foot)
                    && bounds(strip).overlaps(bounds(&quads[place]))
                {
                    assert_eq!(place > index, in_front, "a unit at {foot:?} by {part:?}");
                }
            }
            place
        };
        (FIRST_UNIT..).zip(feet).map(check_unit).collect()
    }
}

#[test]
fn a_unit_is_on_the_right_side_all_round_a_house_a_wall_and_an_l() {
    for parts in buildings() {
        let round = WorldRect::around(parts.concat()).grown(70.0);
        let mut yard = Yard::new(parts.clone());
        yard.add_unit();
        for foot in round.pixels(7).filter(|&foot| is_free(&parts, foot)) {
            yard.check(&[foot]);
        }
    }
}

#[test]
fn two_units_are_right_at_once_on_one_side_of_a_wall_or_on_both() {
    let mut opposite = 0;
    for degrees in [45.0, 135.0] {
        let wall = footprint([-16.0, -0.3], [16.0, 0.3], degrees);
        let mut yard = Yard::new(vec![wall]);
        (0..2).for_each(|_| yard.add_unit());
        let near = WorldRect::new(-40.0, -50.0, 80.0, 100.0).pixels(9);
        let feet: Vec<_> = near.filter(|&foot| is_free(&[wall], foot)).collect();
        for (&one, &other) in feet
            .iter()
            .flat_map(|one| feet.iter().map(move |other| (one, other)))
        {
            let places = yard.check(&[one, other]);
            let sides = [one, other].map(|foot| is_in_front(&wall, foot));
            if (one.x - other.x).abs() >= UNIT[0] as f32 {
                continue;
            } else if sides[0] != sides[1] {
                assert_eq!(
                    places[0] > places[1],
                    sides[0] == Some(true),
                    "{one:?} and {other:?}"
                );
                opposite += 1;
            } else if (one.y - other.y).abs() >= CELL / 2.0 {
                assert_eq!(
                    places[0] > places[1],
                    one.y > other.y,
                    "{one:?} and {other:?}"
                );
            }
        }
    }
    assert!(
        opposite > 1_000,
        "only {opposite} pairs were on opposite sides"
    );
}

#[test]
fn units_that_wait_for_one_wall_keep_the_order_of_their_feet() {
    let mut yard = Yard::new(vec![footprint([-16.0, -0.3], [16.0, 0.3], 45.0)]);
    (0..2).for_each(|_| yard.add_unit());
    for side in [1.0, -1.0] {
        for rows in [[16.0, 18.0], [18.0, 16.0]] {
            let feet = rows.map(|row| WorldPoint::new(14.0, row) * side);
            let places = yard.check(&feet);
            assert_eq!(places[0] > places[1], feet[0].y > feet[1].y, "{feet:?}");
        }
    }
}

#[test]
fn a_standing_unit_keeps_its_depth_while_its_frames_change_width() {
    let mut yard = Yard::new(vec![footprint([-16.0, -0.3], [16.0, 0.3], 45.0)]);
    yard.add_unit();
    let (unit, foot) = (yard.units[0], WorldPoint::new(0.0, 20.0));
    let frames = [100, 40].map(|width| block(&mut yard.scene.pictures, [width, UNIT[1]]));
    let places = [0, 1, 0, 1].map(|frame| {
        yard.scene.update(unit, |sprite| {
            (sprite.foot, sprite.picture) = (foot, frames[frame])
        });
        yard.check(&[foot])
    });
    assert!(places.iter().all(|place| *place == places[0]), "{places:?}");
}

#[test]
fn strips_add_up_to_the_whole_picture_however_it_is_placed_or_changed() {
    let area = WorldRect::new(-200.0, -200.0, 400.0, 400.0);
    let (mut scene, mut painter) = (Scene::new(area), Painter::default());
    let layer = scene.add_layer(Band::Object, Order::ByFoot);
    let [shut, open] =
        [150, 131].map(|width| picture(&mut scene.pictures, [width, 60], |x, y| (x * 7 + y) as u8));
    let swinging = scene.pictures.animate(&[(open, 10), (shut, 10)]);
    let door = scene.insert_wide(
        Sprite::new(layer, shut, area.centre()),
        &footprint([-9.0, -0.3], [9.0, 0.3], 45.0),
    );
    for place in [
        Affine::IDENTITY,
        Affine::scale(-1.0, 1.0),
        Affine::scale(0.5, -1.5),
        Affine::turn(30.0),
    ] {
        for picture in [shut, open, swinging] {
            scene.update(door, |sprite| {
                (sprite.picture, sprite.place) = (picture, place)
            });
            painter.upload(&mut scene.pictures);
            let whole = Quad::new(scene.pictures.frame(picture), place);
            assert!(
                painter.draw(&quads(&scene, area), area) == painter.draw(&[whole], area),
                "{whole:?}"
            );
        }
    }
}

#[test]
fn a_wide_thing_gets_one_outline_behind_its_strips() {
    let mut scene = Scene::new(AREA);
    let layer = scene.add_layer(Band::Object, Order::ByFoot);
    let picture = block(&mut scene.pictures, [96, 60]);
    let sprite = Sprite {
        style: Style::OUTLINE,
        tint: label(5),
        ..Sprite::new(layer, picture, AREA.centre())
    };
    scene.insert_wide(sprite, &footprint([-9.0, -0.3], [9.0, 0.3], 45.0));

    let quads = quads(&scene, AREA);
    assert_eq!((quads.len(), quads[0]), (4, sprite.quad()));
    assert!(
        quads[1..]
            .iter()
            .all(|strip| strip.tint == Colour::WHITE && !strip.style.contains(Style::OUTLINE))
    );
}
