//! The timeline of an `.aseprite` file.

use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::slice::SliceChunk;
use aseprite_loader::binary::chunks::tags::AnimationDirection::{
    PingPong, PingPongReverse, Reverse,
};

use super::{Block, Cel, Slice, SliceKey, Tag, Timeline, check_tags};
use crate::content::aseprite::Drawing;
use crate::content::sheet::Source;
use crate::content::{Bitmap, Fault, Files, Sheet};
use crate::space::{PixelRect, WorldPoint};

/// The sheet's image is the file itself, as a [`Bitmap`] of one frame below the other.
pub fn load(files: &Files, path: &str) -> Result<Sheet, Fault> {
    files.drawing(path, |drawing| {
        let (timeline, [width, height]) = (timeline(drawing)?, drawing.size());
        let size = [width, height * drawing.frames.len() as u32];
        check_tags(&timeline.tags)
            .and_then(|()| {
                timeline.into_sheet(Source {
                    path: files.spelling(path),
                    size,
                })
            })
            .map_err(|(_, cause)| cause)
    })
}

fn timeline(drawing: &Drawing) -> Result<Timeline, String> {
    let (mut timeline, stack, canvas) = (Timeline::default(), drawing.stack()?, drawing.size());
    for (number, frame) in drawing.frames.iter().enumerate() {
        let part = stack.bounds(number)?;
        let in_strip = |part: PixelRect| PixelRect {
            y: part.y + number as u32 * canvas[1],
            ..part
        };
        let PixelRect { x, y, .. } = part.unwrap_or_default();
        timeline.cels.push(Some(Cel {
            rect: part.map_or(Bitmap::BLANK, in_strip),
            corner: WorldPoint::new(x as f32, y as f32),
            canvas,
            milliseconds: frame.duration.into(),
        }));
    }
    // The tags are followed by their user data, one chunk for each.
    let mut awaiting = 0..0;
    for chunk in drawing.chunks() {
        let known = timeline.tags.len();
        match chunk {
            Chunk::UserData(data) => {
                if let Some((index, text)) = awaiting.next().zip(data.text) {
                    timeline.tags[index].data = text.to_owned();
                }
                continue;
            }
            Chunk::Tags(chunk) => timeline.tags.extend(chunk.tags.iter().map(|tag| {
                let [from, to] = [*tag.frames.start(), *tag.frames.end()].map(usize::from);
                Tag {
                    name: tag.name.to_owned(),
                    from,
                    to: to.min(drawing.frames.len() - 1).max(from),
                    start: from,
                    reverses: matches!(tag.animation_direction, Reverse | PingPongReverse),
                    bounces: matches!(tag.animation_direction, PingPong | PingPongReverse),
                    repeats_forever: tag.animation_repeat == 0,
                    ..Tag::default()
                }
            })),
            Chunk::Slice(chunk) => timeline.slices.push(slice(chunk)),
            _ => {}
        }
        awaiting = known..timeline.tags.len();
    }
    Ok(timeline)
}

fn slice(chunk: &SliceChunk) -> Slice {
    let point = |x, y| Block { x, y, w: 0, h: 0 };
    let keys = chunk.slice_keys.iter().map(|key| SliceKey {
        frame: key.frame_number as usize,
        bounds: point(key.x, key.y),
        pivot: key.pivot.map(|it| point(it.x, it.y)),
    });
    Slice {
        keys: keys.collect(),
    }
}
