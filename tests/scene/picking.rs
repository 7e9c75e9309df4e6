//! Picking, against a picture of ids drawn from the queue's own quads.

use flagstone::scene::{Band, Order, Role, Scene, Sprite};
use flagstone::space::{Affine, WorldPoint, WorldRect};

use crate::jumble::Jumble;
use crate::paint::{Painter, block, number, place_of, quads};

/// A crowded jumble, a part of it, and for each pixel there the selectable sprites that draw it,
/// from back to front.
fn picture_of_ids(seed: u64) -> (Jumble, WorldRect, Vec<Vec<u32>>) {
    let (mut jumble, mut painter) = (Jumble::new(seed, 1_200), Painter::default());
    // A layer with nothing wide in it is ordered by a shorter path.
    (jumble.wide_every, jumble.is_level) = ((seed % 4 != 3).then_some(5), true);
    jumble.add([30, 100, 400][seed as usize % 3]);
    jumble.stir(30);
    jumble.scene.pictures.set_clock(seed * 40);
    painter.upload(&mut jumble.scene.pictures);
    let area =
        WorldRect::new(-80.0, -60.0, 160.0, 120.0).moved(jumble.dice.point_in(jumble.area).round());
    let mut ids = vec![Vec::new(); area.pixels(1).count()];
    for quad in quads(&jumble.scene, area) {
        if jumble
            .members
            .iter()
            .any(|member| member.sprite.selectable == Some(number(&quad)))
        {
            painter.rasterise(&quad, area, |place, texel| {
                if texel[3] == 255 {
                    ids[place].push(number(&quad));
                }
            });
        }
    }
    (jumble, area, ids)
}

#[test]
fn every_drawn_pixel_picks_the_sprite_in_front() {
    let mut contested = 0;
    for seed in 0..36 {
        let (jumble, area, ids) = picture_of_ids(seed);
        for (at, ids) in area.pixels(1).zip(ids) {
            let hit = jumble.scene.pick(at + WorldPoint::new(0.4, -0.5), 0.0);
            assert_eq!(
                hit.map(|hit| hit.tag),
                ids.last().copied(),
                "seed {seed}, {at:?}"
            );
            contested += usize::from(ids.len() > 1);
        }
    }
    assert!(
        contested > 50_000,
        "only {contested} pixels had two sprites"
    );
}

#[test]
fn a_near_miss_falls_to_the_nearest_pixel() {
    const SLOP: f32 = 5.0;
    let mut misses = 0;
    for seed in 0..36 {
        let (jumble, area, ids) = picture_of_ids(seed);
        for at in area.grown(-SLOP).pixels(3) {
            let around = WorldRect { min: at, max: at }.grown(SLOP + 0.5).pixels(1);
            let drawn = around.flat_map(|near| {
                ids[place_of(near, area)]
                    .iter()
                    .map(move |&id| (near.distance(at), id))
            });
            let drawn: Vec<_> = drawn.filter(|&(distance, _)| distance <= SLOP).collect();
            let nearest = drawn.iter().map(|&(distance, _)| distance).reduce(f32::min);

            let hit = jumble.scene.pick(at, SLOP).map(|hit| hit.tag);
            assert_eq!(hit.is_some(), nearest.is_some(), "seed {seed}, {at:?}");
            assert!(
                nearest.zip(hit).is_none_or(|found| drawn.contains(&found)),
                "seed {seed}, {at:?}"
            );
            misses += usize::from(nearest > Some(0.0));
        }
    }
    assert!(misses > 1_000, "only {misses} near misses");
}

#[test]
fn a_box_selects_the_sprites_with_a_pixel_in_it() {
    for seed in 0..36 {
        let (jumble, area, ids) = picture_of_ids(seed);
        let mut expected = ids.concat();
        expected.sort_unstable();
        expected.dedup();
        let mut found: Vec<_> = jumble
            .scene
            .select(area)
            .iter()
            .map(|hit| hit.tag)
            .collect();
        found.sort_unstable();
        assert_eq!(found, expected, "seed {seed}");
    }
}

#[test]
fn each_of_a_pile_in_one_leaf_is_picked_where_it_is_in_front() {
    for count in [15, 16, 17, 64, 65, 200] {
        let mut scene = Scene::new(WorldRect::new(0.0, -100.0, 600.0, 500.0));
        let layer = scene.add_layer(Band::Object, Order::ByFoot);
        let picture = block(&mut scene.pictures, [20, 200]);
        // Each is a pixel to the right of the one before, and on the same row or the next.
        for tag in 0..count {
            let foot = WorldPoint::new(tag as f32, (tag / 2) as f32 - 80.0);
            scene.insert(Sprite {
                place: Affine::shift(0.0, -100.0),
                selectable: Some(tag),
                ..Sprite::new(layer, picture, foot)
            });
        }
        for tag in 0..count {
            let hit = scene.pick(WorldPoint::new(tag as f32, 0.0), 0.0);
            assert_eq!(hit.map(|hit| hit.tag), Some(tag), "{count}");
        }
    }
}

#[test]
fn a_sprite_that_was_parked_far_away_is_picked_when_it_returns() {
    for far in [1e8, -1e30, f32::NAN] {
        let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 500.0, 500.0));
        let layer = scene.add_layer(Band::Object, Order::ByFoot);
        let parked = Sprite::new(
            layer,
            block(&mut scene.pictures, [20, 20]),
            WorldPoint::new(far, far),
        );
        let key = scene.insert(Sprite {
            place: Affine::shift(-99.0, -99.0),
            selectable: Some(1),
            ..parked
        });
        scene.move_to(key, WorldPoint::new(300.0, 300.0));

        let drawn = WorldRect::new(201.0, 201.0, 20.0, 20.0);
        assert!(
            drawn.pixels(1).all(|at| scene.pick(at, 0.0).is_some()),
            "{far}"
        );
    }
}

#[test]
fn a_rank_prefers_a_monster_behind_a_friend_and_a_wall_but_not_one_that_was_missed() {
    let [monster, friend] = [1, 2];
    let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 500.0, 500.0));
    let layer = scene.add_layer(Band::Object, Order::ByFoot);
    let picture = block(&mut scene.pictures, [40, 40]);
    for (selectable, role, offset) in [
        (Some(monster), Role::Plain, 0.0),
        (Some(friend), Role::Plain, 10.0),
        (None, Role::Scenery, 20.0),
    ] {
        scene.insert(Sprite {
            selectable,
            role,
            ..Sprite::new(layer, picture, WorldPoint::new(offset, offset))
        });
    }
    let pick = |x, rank: &dyn Fn(u32) -> Option<u8>| {
        scene
            .pick_by(WorldPoint::new(x, 30.0), 6.0, rank)
            .map(|hit| hit.tag)
    };

    assert_eq!(pick(30.0, &|_| Some(0)), Some(friend));
    assert_eq!(
        pick(30.0, &|tag| Some(u8::from(tag == monster))),
        Some(monster)
    );
    assert_eq!(
        pick(42.0, &|tag| Some(u8::from(tag == monster))),
        Some(friend)
    );
    assert_eq!(
        pick(42.0, &|tag| (tag == monster).then_some(0)),
        Some(monster)
    );
    assert_eq!(pick(30.0, &|_| None), None);
}
