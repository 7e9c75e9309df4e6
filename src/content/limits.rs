//! The largest input that is loaded. Anything past these is refused before it is allocated.

/// Bytes in one file.
pub const FILE_BYTES: u64 = 512 << 20;
/// Pixels along one side of an image.
pub const IMAGE_SIDE: u32 = 65_536;
/// Pixels in one image.
pub const IMAGE_PIXELS: u64 = 1 << 27;
/// Tiles, and cells, along one side of a map.
pub const MAP_SIDE: u32 = 16_384;
/// World pixels along one side of a map, and from its origin to anything on it.
pub const MAP_PIXELS: u32 = 1 << 22;
/// Tiles in all layers of one map, which also bounds inflated data.
pub const MAP_TILES: u64 = 1 << 27;
/// Groups within groups.
pub const GROUP_DEPTH: usize = 50;
/// Layers in one map.
pub const MAP_LAYERS: usize = 10_000;
/// Pixels in all the images that one map shows.
pub const MAP_IMAGE_PIXELS: u64 = 1 << 28;
/// Frames in one sprite sheet.
pub const SHEET_FRAMES: usize = 1 << 16;
/// Tags in one of Aseprite's files or exports.
pub const SHEET_TAGS: usize = 4096;
/// Pixels along one side of a frame.
pub const FRAME_SIDE: u32 = 2048;
/// Pixels in one picture from `flagstone render`.
pub const RENDERED_PIXELS: u64 = 1 << 30;
