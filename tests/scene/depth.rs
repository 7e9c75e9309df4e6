//! Crowded yards, against asking of every two things which is in front.

use flagstone::scene::{Band, LayerId, Order, Scene, Sprite};
use flagstone::space::{Affine, WorldPoint, WorldRect};

use crate::jumble::Dice;
use crate::paint::{block, label, number, quads};

const AREA: WorldRect = WorldRect::new(-2_000.0, -2_000.0, 4_000.0, 4_000.0);
const YARD: WorldRect = WorldRect::new(-330.0, -200.0, 660.0, 400.0);

/// Corners on the ground, in cells, turned and foreshortened.
fn ground(corners: &[[f32; 2]], degrees: f32, at: WorldPoint) -> Vec<WorldPoint> {
    let place = Affine::turn(degrees)
        .then(Affine::scale(32.0, 16.0))
        .moved(at);
    Vec::from_iter(
        corners
            .iter()
            .map(|[x, y]| place.apply(WorldPoint::new(*x, *y))),
    )
}

fn oblong([left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Vec<[f32; 2]> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The rows at which a column crosses an outline.
fn crossings(outline: &[WorldPoint], x: f32) -> Vec<f32> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| (a.x < x) != (b.x < x));
    Vec::from_iter(crossed.map(|(a, b)| a.lerp(*b, (x - a.x) / (b.x - a.x)).y))
}

fn holds(outline: &[WorldPoint], at: WorldPoint) -> bool {
    crossings(outline, at.x)
        .iter()
        .filter(|y| **y < at.y)
        .count()
        % 2
        == 1
}

/// A foot, or the corners of a footprint that no column crosses twice.
struct Thing(Vec<WorldPoint>);

impl Thing {
    fn is_wide(&self) -> bool {
        self.0.len() > 1
    }

    /// The middle of its ground in the column nearest to `x`.
    fn row(&self, x: f32) -> f32 {
        let WorldRect { min, max } = WorldRect::around(self.0.clone());
        match crossings(&self.0, x.max(min.x + 0.01).min(max.x - 0.01))[..] {
            [one, other] => one.midpoint(other),
            _ => self.0[0].y,
        }
    }

    /// How far it is in front of another, where their pictures overlap in the column `x`.
    fn lead(&self, other: &Self, x: f32) -> f32 {
        let [ours, theirs] = [self, other].map(|it| WorldRect::around(it.0.clone()));
        let WorldRect { min, max } = ours.intersection(theirs);
        let x = x.clamp(min.x.min(max.x), min.x.max(max.x));
        self.row(x) - other.row(x)
    }
}

struct Yard {
    scene: Scene,
    layer: LayerId,
    things: Vec<Thing>,
}

impl Yard {
    fn new() -> Self {
        let mut scene = Scene::new(AREA);
        let layer = scene.add_layer(Band::Object, Order::ByFoot);
        let things = Vec::new();
        Self {
            scene,
            layer,
            things,
        }
    }

    /// Adds a thing whose picture reaches so far beside and above its ground.
    fn add(&mut self, corners: Vec<WorldPoint>, eaves: f32, height: f32) {
        let WorldRect { min, max } = WorldRect::around(corners.clone());
        let size = [max.x - min.x + 2.0 * eaves, max.y - min.y + height].map(|it| it.ceil() as u32);
        let (own, foot) = (self.things.len() as u32, corners[0].round());
        let sprite = Sprite {
            place: Affine::shift(
                (min.x - eaves - foot.x).floor(),
                (min.y - height - foot.y).floor(),
            ),
            tint: label(own),
            selectable: Some(own),
            ..Sprite::new(self.layer, block(&mut self.scene.pictures, size), foot)
        };
        self.scene
            .insert_wide(sprite, &Vec::from_iter(corners.iter().map(|it| *it - foot)));
        self.things.push(Thing(corners));
    }

    fn is_free(&self, at: WorldPoint) -> bool {
        let near = WorldRect::new(-8.0, -4.0, 16.0, 8.0).moved(at).corners();
        !self
            .things
            .iter()
            .any(|it| near.iter().any(|at| holds(&it.0, *at)))
    }

    /// Houses with long eaves, Ls and pairs of close walls, and among them people and broad trees.
    fn crowded(seed: u64) -> Self {
        let (mut dice, mut yard) = (Dice::new(seed), Self::new());
        let ell = vec![
            [-3.0, -3.0],
            [4.0, -3.0],
            [4.0, -1.5],
            [-1.5, -1.5],
            [-1.5, 4.0],
            [-3.0, 4.0],
        ];
        for _ in 0..12 {
            let (parts, eaves) = match dice.below(3) {
                0 => (
                    vec![oblong([-2.0, -1.5], [2.0, 1.5])],
                    dice.one_of(&[0.0, 40.0, 120.0]),
                ),
                1 => (vec![ell.clone()], 10.0),
                _ => (
                    [0.0, 1.3]
                        .map(|y| oblong([-6.0, y], [6.0, y + 0.3]))
                        .to_vec(),
                    0.0,
                ),
            };
            let degrees = dice.one_of(if parts[0].len() > 4 {
                &[45.0, 225.0]
            } else {
                &[45.0, 135.0, 20.0]
            });
            let at = dice.point_in(YARD).round();
            let parts = Vec::from_iter(parts.iter().map(|it| ground(it, degrees, at)));
            let mut inside = WorldRect::around(parts.concat()).pixels(3);
            if inside.all(|at| !parts.iter().any(|it| holds(it, at)) || yard.is_free(at)) {
                parts.into_iter().for_each(|it| yard.add(it, eaves, 110.0));
            }
        }
        for _ in 0..45 {
            let (foot, is_tree) = (dice.point_in(YARD).round(), dice.one_in(7));
            if yard.is_free(foot) {
                let [reach, height] = if is_tree {
                    [140.0, 220.0]
                } else {
                    [36.0, 90.0]
                };
                yard.add(vec![foot], reach, height);
            }
        }
        yard
    }
}

/// For each thing, all that a chain of `pairs` puts in front of it.
fn closure(count: usize, pairs: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<bool>> {
    let mut leads = vec![vec![false; count]; count];
    pairs.for_each(|(back, front)| leads[back][front] = true);
    for via in 0..count {
        let onward = leads[via].clone();
        for row in leads.iter_mut().filter(|it| it[via]) {
            row.iter_mut()
                .zip(&onward)
                .for_each(|(own, more)| *own |= more);
        }
    }
    leads
}

#[test]
fn every_two_things_that_overlap_are_in_the_order_that_their_ground_gives() {
    let (mut checked, mut against_rows, mut rings, mut picks) = (0, 0, 0, 0);
    for seed in 0..60 {
        let yard = Yard::crowded(seed);
        let quads = quads(&yard.scene, AREA);
        let boxes = Vec::from_iter(quads.iter().map(|it| it.bounds(&yard.scene.pictures)));
        let thing = |quad: usize| &yard.things[number(&quads[quad]) as usize];
        // The places in the queue of the one behind and the one in front, and by how much.
        let mut pairs = Vec::new();
        for (a, b) in (0..quads.len()).flat_map(|a| (a + 1..quads.len()).map(move |b| (a, b))) {
            if boxes[a].overlaps(boxes[b]) && number(&quads[a]) != number(&quads[b]) {
                let lead = thing(b).lead(thing(a), boxes[a].intersection(boxes[b]).centre().x);
                let is_wall = thing(a).is_wide() || thing(b).is_wide();
                pairs.push(if lead < 0.0 {
                    (b, a, -lead, is_wall)
                } else {
                    (a, b, lead, is_wall)
                });
            }
        }
        // Three things can each be in front of the next. Then feet give way to footprints.
        let by_all = closure(quads.len(), pairs.iter().map(|it| (it.0, it.1)));
        let by_walls = closure(
            quads.len(),
            pairs.iter().filter(|it| it.3).map(|it| (it.0, it.1)),
        );
        for &(back, front, _, is_wall) in pairs.iter().filter(|it| it.2 > 1.5) {
            if [&by_all, &by_walls][usize::from(is_wall)][front][back] {
                rings += 1;
                continue;
            }
            let [behind, before] = [back, front].map(|it| &thing(it).0);
            assert!(
                back < front,
                "seed {seed}: {behind:?} is drawn over {before:?}"
            );
            let row = |quad: usize| thing(quad).row(boxes[quad].centre().x);
            (checked, against_rows) = (
                checked + 1,
                against_rows + usize::from(row(back) > row(front)),
            );
        }
        for at in YARD.pixels(23) {
            let here = Vec::from_iter((0..quads.len()).filter(|it| boxes[*it].contains(at)));
            if let Some(last) = here
                .last()
                .filter(|_| here.iter().all(|it| !by_all[*it][*it]))
            {
                let hit = yard.scene.pick(at, 0.0).map(|it| it.tag);
                assert_eq!(hit, Some(number(&quads[*last])), "seed {seed}, {at:?}");
                picks += 1;
            }
        }
    }
    let counts = format!(
        "{checked} pairs, {against_rows} against their rows, {rings} in rings, {picks} picks"
    );
    assert!(
        against_rows > 250 && rings * 100 < checked && picks > 5_000,
        "{counts}"
    );
}

#[test]
fn in_a_courtyard_a_unit_is_before_the_far_wing_and_behind_the_near_one() {
    let court = [
        [0, 0],
        [12, 0],
        [12, 1],
        [1, 1],
        [1, 11],
        [12, 11],
        [12, 12],
        [0, 12],
    ];
    let court = ground(
        &court.map(|it| it.map(|it| it as f32)),
        0.0,
        WorldPoint::default(),
    );
    // The far wing's picture spans the rows from -60 to 16, and the near one's from 116 to 192.
    for (foot, row, shows) in [
        (-4.0, -9.5, false),
        (30.0, 0.5, true),
        (170.0, 100.5, true),
        (170.0, 130.5, false),
        (200.0, 180.5, true),
    ] {
        let mut own = Yard::new();
        own.add(court.clone(), 0.0, 60.0);
        own.add(vec![WorldPoint::new(200.0, foot)], 20.0, 90.0);
        let (at, quads) = (WorldPoint::new(200.5, row), quads(&own.scene, AREA));
        let top = quads
            .iter()
            .rfind(|it| it.shows_at(&own.scene.pictures, at));
        assert_eq!(
            top.map(number),
            Some(shows.into()),
            "a foot at {foot}, seen at {row}"
        );
        assert_eq!(own.scene.pick(at, 0.0).map(|it| it.tag), Some(shows.into()));
    }
}
