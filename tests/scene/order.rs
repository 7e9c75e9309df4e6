//! Culling and order, against testing and sorting every sprite.

use flagstone::scene::{Band, Optimisations, Order, Scene, Sorter, Sprite, View};
use flagstone::space::{Affine, WorldPoint, WorldRect};

use crate::jumble::{Dice, Jumble, Member};
use crate::paint::{block, full_queue, label, number, numbers};

fn brute_force(jumble: &Jumble, area: WorldRect) -> Vec<u32> {
    let shown = |member: &&Member| {
        member.sprite.visible
            && member
                .sprite
                .quad()
                .bounds(&jumble.scene.pictures)
                .overlaps(area)
    };
    let mut seen: Vec<_> = jumble.members.iter().filter(shown).collect();
    seen.sort_by_cached_key(|member| {
        let layer = jumble
            .layers
            .iter()
            .position(|layer| layer.0 == member.sprite.layer)
            .unwrap();
        let depth = match jumble.layers[layer].2 {
            Order::ByFoot => member.sprite.foot.y.floor() as i64,
            Order::AsAdded => member.joined.into(),
        };
        (jumble.layers[layer].1, layer, depth, member.key)
    });
    seen.iter().map(|member| member.number).collect()
}

#[test]
fn the_queue_equals_brute_force_while_sprites_come_go_and_move() {
    let mut seen = 0;
    for seed in 0..60 {
        let mut jumble = Jumble::new(seed, [300, 3_000, 9_000][seed as usize % 3]);
        let mut queue = full_queue();
        jumble.add(700);
        for round in 0..12 {
            jumble.stir(40);
            let area = jumble.dice.view(jumble.area.grown(500.0), 3_000);
            queue.optimisations = Optimisations {
                quadtree: round % 4 != 1,
                counting_sort: round % 4 != 2,
                ..queue.optimisations
            };
            queue.build(&jumble.scene, &View::new(area));

            let expected = brute_force(&jumble, area);
            assert_eq!(
                queue.quads().iter().map(number).collect::<Vec<_>>(),
                expected,
                "seed {seed}"
            );
            seen += expected.len();
        }
    }
    assert!(seen > 20_000, "only {seen} sprites were in view");
}

#[test]
fn the_queue_equals_brute_force_while_the_view_drifts_and_sprites_walk_into_it() {
    let mut seen = 0;
    for seed in 0..24 {
        let mut jumble = Jumble::new(seed, [900, 6_000][seed as usize % 2]);
        let (mut queue, mut area) = (full_queue(), jumble.dice.view(jumble.area, 900));
        jumble.add(500);
        for round in 0..60 {
            jumble.stir(3);
            let step = jumble
                .dice
                .point_in(WorldRect::new(-40.0, -20.0, 80.0, 40.0));
            let walkers = jumble.dice.one_of(&[0, 20, 500]);
            let walk = |member: &mut Member| {
                member.sprite.foot = member.sprite.foot + step;
                (member.key, member.sprite.foot)
            };
            let moves = Vec::from_iter(jumble.members[..walkers].iter_mut().map(walk));
            jumble.scene.move_all(&moves);
            if round == 30 {
                let layer = jumble.scene.add_layer(Band::Ground, Order::ByFoot);
                jumble.layers.push((layer, Band::Ground, Order::ByFoot));
            }
            area = area.moved((step * -0.1).round());
            queue.build(&jumble.scene, &View::new(area));

            let expected = brute_force(&jumble, area);
            let shown = Vec::from_iter(queue.quads().iter().map(number));
            assert_eq!(shown, expected, "seed {seed}, round {round}");
            seen += expected.len();
        }
    }
    assert!(seen > 20_000, "only {seen} sprites were in view");
}

#[test]
fn sprites_drawn_clear_of_their_feet_are_culled_by_their_boxes() {
    for (seed, [x, y]) in (0..).zip([[60.0, 0.0], [-90.0, 0.0], [0.0, 40.0], [0.0, -70.0]]) {
        let mut jumble = Jumble::new(seed * 4, 1);
        jumble.area = WorldRect::new(0.0, 0.0, 2_048.0, 1_024.0);
        jumble.add(4_000);
        // A new scene, so that no other shape has widened the tree's queries.
        jumble.scene = Scene::new(jumble.area);
        let (_, band, order) = jumble.layers[0];
        let layer = jumble.scene.add_layer(band, order);
        let picture = block(&mut jumble.scene.pictures, [4, 4]);
        for member in &mut jumble.members {
            member.sprite = Sprite {
                layer,
                picture,
                place: Affine::shift(x, y),
                ..member.sprite
            };
            member.key = jumble.scene.insert(member.sprite);
        }
        for _ in 0..200 {
            let area = jumble.dice.view(jumble.area.grown(200.0), 1_200);
            assert!(
                numbers(&jumble.scene, area) == brute_force(&jumble, area),
                "{area:?}"
            );
        }
    }
}

#[test]
fn sprites_that_did_not_move_never_change_places() {
    for seed in 0..30 {
        let mut jumble = Jumble::new(seed, 900);
        (jumble.wide_every, jumble.is_level) = (Some(6), true);
        jumble.add(150);
        // From here on only narrow newcomers move. A house that moved would be a reason to reorder.
        jumble.wide_every = None;
        let still = std::mem::take(&mut jumble.members).len() as u32;
        jumble.add(100);
        let everything = numbers(&jumble.scene, jumble.area.grown(5_000.0));
        for _ in 0..8 {
            jumble.stir(20);
            let area = jumble.dice.view(jumble.area, 600);
            let mut earlier = everything.iter();
            for now in numbers(&jumble.scene, area)
                .into_iter()
                .filter(|&number| number <= still)
            {
                assert!(
                    earlier.any(|&then| then == now),
                    "seed {seed}: {now} changed places"
                );
            }
        }
    }
}

#[test]
fn sprites_too_far_apart_for_one_key_are_still_in_order() {
    let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 1e9, 1e9));
    let layers = [(); 9].map(|()| scene.add_layer(Band::Object, Order::ByFoot));
    let picture = block(&mut scene.pictures, [512, 512]);
    for (number, layer, y) in [(3, 8, 9e8), (1, 0, 8e8), (2, 8, -9e8), (0, 0, 0.0)] {
        scene.insert(Sprite {
            tint: label(number),
            ..Sprite::new(layers[layer], picture, WorldPoint::new(0.0, y))
        });
    }
    assert_eq!(
        numbers(&scene, WorldRect::new(0.0, -1e9, 100.0, 2e9)),
        [0, 1, 2, 3]
    );
}

#[test]
fn a_foot_that_is_no_number_harms_no_other_sprite() {
    let mut jumble = Jumble::new(2, 2_000);
    jumble.add(200);
    let area = jumble.area;
    for (member, lost) in jumble
        .members
        .iter_mut()
        .zip([f32::NAN, f32::INFINITY, -1e30].repeat(20))
    {
        member.sprite.foot = WorldPoint::new(lost, lost);
        jumble.scene.move_to(member.key, member.sprite.foot);
    }
    assert_eq!(numbers(&jumble.scene, area), brute_force(&jumble, area));
}

#[test]
fn the_leaves_count_the_sprites_whose_feet_they_hold() {
    let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 700.0, 200.0));
    let layer = scene.add_layer(Band::Object, Order::ByFoot);
    let picture = block(&mut scene.pictures, [8, 8]);
    let keys = [0.0, 255.5, 256.0, 600.0]
        .map(|x| scene.insert(Sprite::new(layer, picture, WorldPoint::new(x, 10.0))));
    scene.move_to(keys[3], WorldPoint::new(600.0, 128.0));

    let (rects, counts): (Vec<_>, Vec<_>) = scene.leaves(scene.bounds().grown(900.0)).unzip();
    assert_eq!(counts, [2, 1, 0, 0, 0, 1]);
    assert_eq!(rects[5], WorldRect::new(512.0, 128.0, 256.0, 128.0));
}

#[test]
fn the_counting_sort_equals_a_stable_sort_at_every_width() {
    let (mut dice, mut sorter, mut order) = (Dice::new(1), Sorter::default(), Vec::new());
    for count in [0, 1, 2, 7, 255, 256, 257, 3_000, 65_535, 65_536] {
        for greatest in [
            0,
            1,
            15,
            16,
            2_543,
            393_215,
            (1 << 22) - 1,
            1 << 22,
            u32::MAX,
        ] {
            let any = |_| {
                if dice.one_in(9) {
                    greatest
                } else {
                    dice.below(greatest.max(1))
                }
            };
            let keys: Vec<u32> = (0..count).map(any).collect();
            let mut expected: Vec<u32> = (0..count).collect();
            expected.sort_by_key(|&index| keys[index as usize]);

            sorter.sort(&keys, greatest, &mut order);
            assert!(order == expected, "{count} keys up to {greatest}");
        }
    }
}
