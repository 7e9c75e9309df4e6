//! Aseprite's files and exports. What a player would see is held against what the artist drew.

mod exports;
mod files;
mod tags;
mod writer;

use flagstone::content::{Files, Sheet};
use flagstone::space::Facing;

/// Each pixel that is not clear, by its place from the foot.
type Picture = Vec<([i32; 2], [u8; 4])>;

/// The frames of an animation, as they are seen from the south.
fn pictures(files: &Files, sheet: &Sheet, name: &str) -> Vec<Picture> {
    let (animation, bitmap) = (&sheet.animations[name], files.bitmap(&sheet.image).unwrap());
    let picture = |step| {
        let frame = animation.frames()[animation.index(Facing::South, step)];
        let image = bitmap.cut(frame.rect).unwrap();
        let drawn = image.enumerate_pixels().filter(|it| it.2[3] > 0);
        let place = |x, y| {
            [
                x as i32 - frame.foot.x as i32,
                y as i32 - frame.foot.y as i32,
            ]
        };
        drawn.map(|(x, y, it)| (place(x, y), it.0)).collect()
    };
    let count = animation.towards(Facing::South).frame_count();
    (0..count).map(picture).collect()
}
