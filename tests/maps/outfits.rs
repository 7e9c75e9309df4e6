//! Gear that shows: a body and its layers as one picture.

use std::rc::Rc;

use flagstone::content::Sheet;
use flagstone::scene::{Band, Order, Scene, Sprite};
use flagstone::space::{Facing, WorldPoint, WorldRect};
use flagstone::stage::{Outfit, Poses, SheetLayer};
use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

/// A frame's width and height, its foot, its scale, whether it mirrors, and a seed for its pixels.
type Art = ([u32; 2], [i32; 2], u32, bool, u32);

fn art() -> impl Strategy<Value = Art> {
    (
        [1..7u32, 1..7],
        [-3..9i32, -3..9],
        1..3u32,
        any::<bool>(),
        0..1000u32,
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_outfit_is_its_layers_drawn_in_turn_and_is_picked_wherever_they_are(
        arts in proptest::collection::vec(art(), 2..4), frame in 0..2usize, facing in 0..8usize,
    ) {
        let (folder, foot, facing) = (Folder::new(), WorldPoint::new(24.0, 24.0), Facing::ALL[facing]);
        let [mut apart, mut whole] = [(); 2].map(|()| Scene::new(WorldRect::new(0.0, 0.0, 48.0, 48.0)));
        let mut layers = Vec::new();
        for (index, ([width, height], own_foot, scale, mirror, seed)) in arts.into_iter().enumerate() {
            let pixel = |x, y| Rgba([seed as u8, x as u8 * 20, y as u8 * 40, 255 * u8::from((x * 7 + y * 5 + seed) % 3 > 0)]);
            RgbaImage::from_fn(2 * width, height, pixel).save(folder.path(&format!("{index}.png"))).unwrap();
            let sheet = json!({
                "image": format!("{index}.png"), "scale": scale, "mirror": mirror,
                "grid": { "width": width, "height": height, "foot": own_foot }, "animations": { "walk": {} },
            });
            folder.write(&format!("{index}.json"), sheet.to_string());
            let files = folder.files();
            let sheet = Sheet::load(&files, &format!("{index}.json")).unwrap();
            let pose = Poses::new(&files, &sheet, &mut apart.pictures).unwrap().pose("walk", facing, frame).unwrap();
            let layer = apart.add_layer(Band::Object, Order::ByFoot);
            apart.insert(Sprite { place: pose.place, selectable: Some(1), ..Sprite::new(layer, pose.picture, foot) });
            layers.push(Rc::new(SheetLayer::new(&files, sheet).unwrap()));
        }
        let mut outfit = Outfit::new(layers);
        let pose = outfit.pose("walk", facing, frame, &mut whole.pictures).unwrap();
        prop_assert_eq!(outfit.pose("walk", facing, frame, &mut whole.pictures), Some(pose));
        let layer = whole.add_layer(Band::Object, Order::ByFoot);
        whole.insert(Sprite { place: pose.place, selectable: Some(1), ..Sprite::new(layer, pose.picture, foot) });

        for at in (0..48 * 48).map(|it| WorldPoint::new((it % 48) as f32, (it / 48) as f32)) {
            prop_assert_eq!(whole.pick(at, 0.0).is_some(), apart.pick(at, 0.0).is_some());
        }
        let [apart, whole] = [apart, whole].map(|mut scene| paint(&mut scene, [0, 0], (48, 48)));
        prop_assert!(apart == whole);
    }
}
