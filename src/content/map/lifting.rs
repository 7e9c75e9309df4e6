//! Single tiles and objects that are above the characters, whatever their layer.

use super::{Chunk, Content, Gid, Layer, Map, Properties};

/// Moves them to layers of their own.
pub fn lift(map: &mut Map) {
    let is_above = |it: &Properties| it.text("layer") == Some("sky");
    for mut layer in std::mem::take(&mut map.layers) {
        let stays = is_above(&layer.properties) || layer.is_collision();
        let lifted = match &mut layer.content {
            Content::Tiles(chunks) if !stays => {
                let is_high = |gid| {
                    map.tile(gid)
                        .is_some_and(|it| is_above(&it.notes.properties))
                };
                let take = |gid: &mut Gid| match is_high(*gid) {
                    true => std::mem::take(gid),
                    false => Gid(0),
                };
                let split = |it: &mut Chunk| Chunk {
                    area: it.area,
                    gids: it.gids.iter_mut().map(take).collect(),
                };
                let mut high = Vec::from_iter(chunks.iter_mut().map(split));
                high.retain(|it| it.tiles().next().is_some());
                (!high.is_empty()).then_some(Content::Tiles(high))
            }
            Content::Objects(objects, order) if !stays => {
                let high = objects.extract_if(.., |it| is_above(&map.properties_of(it)));
                let high = Vec::from_iter(high);
                (!high.is_empty()).then_some(Content::Objects(high, *order))
            }
            _ => None,
        };
        let lifted = lifted.map(|content| Layer {
            names: layer.names.clone(),
            properties: (layer
                .properties
                .without(&["solid", "collides", "blocks_feet"]))
            .with("layer", "sky"),
            content,
            ..layer
        });
        map.layers.push(layer);
        map.layers.extend(lifted);
    }
}
