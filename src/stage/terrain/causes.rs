//! Which layers leave a map with no room to walk.

use crate::content::map::Layer;

/// So many layers are named.
const MOST_LAYERS: usize = 8;

/// The rest of a sentence about a map with no room, from the share of it that each layer blocks.
pub fn what_blocks<'a>(shares: impl Iterator<Item = (&'a Layer, f32)>) -> String {
    let mut shares = Vec::from_iter(shares.filter(|(layer, share)| layer.line > 0 && *share > 0.0));
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    let worded = shares.iter().take(MOST_LAYERS).map(|(layer, share)| {
        format!(
            "{} blocks {:.0}% of it",
            layer.place(),
            (share * 100.0).max(1.0)
        )
    });
    format!(
        ": {}. Set \"solid\" to false on a layer that should not block, or \"bridge\" to true on one \
         that leads over it. For narrow gaps, give the map a smaller \"cell_width\" and \"cell_height\"",
        Vec::from_iter(worded).join(", ")
    )
}
